"""All that the live pages may know. Each part is a file, so that a move rewrites only one."""

from dataclasses import replace
from typing import NamedTuple

from display.art.theme import Theme
from engine.contests.league import tonight
from engine.house.house import House
from engine.house.records import Records
from engine.input.events import Moment
from engine.ledger.contests import Contests
from engine.play.game import Ranking
from engine.present.onlookers import OnlookersView, onlookers_view
from engine.state import State
from shutbox.markup.render import colours


class People(NamedTuple):
    regulars: tuple[str, ...]
    records: Records  # only its standings
    ranking: Ranking  # of the game on the table
    night: int
    waiting: tuple[tuple[str, int], ...]  # who has league turns left tonight, and how many
    played_for: str  # the kind of contest that the game on the table is for, if any


class Site(NamedTuple):
    port: int
    colours: str  # CSS
    pub_name: str
    language: str


class Public(NamedTuple):
    """The files are written in this order, so all are there once `site` is."""

    game: OnlookersView
    contests: Contests
    people: People
    site: Site


def _played_for(house: House) -> str:
    if called_by := house.contests.called_by:
        return called_by.kind
    has_begun = house.game.steps and not house.game.over
    counting = (one for one in house.organisers if has_begun and one.is_at_stake(house))
    return next((organiser.CONTEST.KIND for organiser in counting), "")


def public(state: State, moment: Moment, theme: Theme, port: int) -> Public:
    """Gathers what the pages show. While dice tumble, any part but `game` may give them away."""
    house = state.house
    waiting = tuple(tonight.waiting(house, expected=True))
    standings = house.records._replace(recent=(), pupils=())
    # The box begins the next night only when somebody wakes it.
    night = house.night + moment.has_reached(state.idle.night_ends_at)
    return Public(
        onlookers_view(state, moment),
        replace(house.contests, on_table=None, put_off=()),
        People(
            house.regulars,
            standings,
            house.game.setup.ranking,
            night,
            waiting,
            _played_for(house),
        ),
        Site(port, colours(theme), theme.pub_name, house.preferences.language),
    )
