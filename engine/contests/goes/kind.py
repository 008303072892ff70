"""How one go follows another, on the screen and for the rest of the engine."""

from abc import abstractmethod

from engine.contests.goes.commands import PlayGo
from engine.contests.goes.contest import ContestOfGoes, owner_of
from engine.contests.kind import ContestKind
from engine.frozen import replace
from engine.house.house import House
from engine.input.events import Moment, Tiles
from engine.language import tr, words
from engine.ledger.contests import Contests
from engine.ledger.entries import OPEN, Account, Turn
from engine.menus.page import Actions, Open, Page
from engine.play import players
from engine.play.present import with_arrows
from engine.view.view import ButtonView, Mood, Phase, Tidy, View


def _start_of_turn(house: House) -> Tiles:
    tiles: Tiles = house.game.working - house.game.position.rules.start
    return tiles


def between_goes(view: View, house: House, moment: Moment, following: str | None) -> View:
    """A go's result is not the end of a game. `following` says who is next, if that is known."""
    mood = Mood.OVER if view.mood is Mood.WON else view.mood  # the night's best is no news here
    view = replace(view, banner="", fanfare=False, offer="", mood=mood)
    if view.phase is not Phase.GAME_OVER or view.idle:
        return view
    has_stayed = bool(view.button.tap)
    if following is None:
        prompt = tr("Press ROLL to go on") if has_stayed else ""
        return replace(view, prompt=prompt, button=ButtonView(tr("Go on") * has_stayed))
    lying, start = moment.down & house.game.working, _start_of_turn(house)
    if lying == start or moment.with_mouse:
        prompt = tr("Next up: {name}", name=following)
    else:
        prompt = words.put_right_for(following, lying, start)
    return replace(
        view,
        phase=Phase.TURN_OVER,
        prompt=prompt,
        button=ButtonView(tr("Go on") * has_stayed),
        tiles=with_arrows(view.tiles, start),
        wanted=start,
        tidy=Tidy.AT_ROLL if has_stayed else Tidy.NEVER,
    )


def before_its_end(contests: Contests) -> Contests:
    """The contests as they were before the go on the table had a score."""
    game = contests.on_table
    if not (game and game.called_by):
        return contests
    entry = contests.book(game.called_by).find(game.number, 0, 0)
    if not entry or entry.ending == OPEN:
        return contests
    ledger = contests.ledger.with_turn(game.called_by, entry._replace(ending=OPEN))
    return replace(contests, ledger=ledger)


def as_shown(contests: Contests, view: View) -> Contests:
    """The contests without the turn on the table, until its end is on the screen."""
    return contests if view.phase is Phase.GAME_OVER else before_its_end(contests)


class KindOfGoes(ContestKind):
    @abstractmethod
    def page(self, contest: ContestOfGoes) -> Page:
        """Where the contest is run from."""

    def after_game(self, house: House) -> Actions:
        assert house.contests.called_by
        contest = owner_of(house.contests, house.contests.called_by)
        go = contest.next_go(house.contests)
        return [PlayGo(contest.account(), go)] if go else [Open(self.page(contest))]

    def goes_straight_on(self, house: House, down: Tiles) -> bool:
        is_set = down & house.game.working == _start_of_turn(house)
        return is_set and isinstance(self.after_game(house)[0], PlayGo)

    def describe(self, contests: Contests, account: Account, turn: Turn) -> str:
        return tr("Play-off") if account.part else ""

    def name_of(self, contests: Contests, account: Account, player: str) -> str:
        return owner_of(contests, account).name_of(players.entrant_number(player))
