"""The league's pages: tonight, the next players, the tables, and the landlord's questions."""

from collections.abc import Sequence

from engine.contests.kind import put_right_entry
from engine.contests.league import commands, pictures, tonight
from engine.contests.league.points import (
    PlayedNight,
    leaders,
    night_result,
    played_nights,
    season_table,
)
from engine.contests.league.seasons import Season
from engine.house.house import House
from engine.house.naming import Welcome
from engine.input.events import Tiles
from engine.input.idle import ATTRACT_SECONDS
from engine.language import listed, tr, tr_as, tr_count, words
from engine.menus.name_pad import NamePad
from engine.menus.page import (
    Actions,
    Back,
    Close,
    Content,
    Entry,
    LandlordsQuestion,
    Open,
    Page,
    Seen,
    Swap,
    Update,
    leads_to,
)
from engine.menus.picking import Picking
from engine.menus.starting import instead_of_this_game
from engine.menus.table_page import TablePage
from engine.play import players
from engine.view.pictures import Leaderboard

SEATED_AT_ONCE = 4  # how many of those waiting are seated, if nobody is picked


def _season(seen: Seen, number: int) -> Season:
    """With `league = true` the latest is shown with a night that is not on record yet."""
    latest = tonight.season_now(seen.house)
    return latest if latest and latest.number == number else _seasons(seen)[number - 1]


def _seasons(seen: Seen) -> list[Season]:
    return seen.house.contests.of(Season)


def _rules_of_next_season(house: House) -> str:
    return tr_count(
        "Its rules: {rules}, with {n} turn each night",
        "Its rules: {rules}, with {n} turns each night",
        house.options.league.league_turns,
        rules=tonight.next_season(house).rules.describe(),
    )


def _who(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= 4 else words.players(len(names))


def league_night_entry(seen: Seen) -> Entry:
    house = seen.house
    if tonight.tonight(house):
        return leads_to(
            tr("League night"),
            Tonight(),
            tr_as("a league night is under way", "Open"),
            tr("Who is next, and how it stands"),
        )
    if season := house.contests.latest(Season):
        night, rules = len(played_nights(season, house.contests)) + 1, season.rules.describe()
        title = tr("Open night {night} of season {season}?", night=night, season=season.number)
        subtitle = tr("Only turns under these rules count: {rules}", rules=rules)
    else:
        title, subtitle = tr("Start the league?"), _rules_of_next_season(house)
    opening = (commands.OpenNight(), Swap(Tonight()), Open(NextPlayers()))
    sure = LandlordsQuestion(title, subtitle, tr("Not now"), tr("Open the night"), opening)
    return leads_to(tr("League night"), sure, note=tr("Each regular's first turns count"))


def new_season_entry(seen: Seen) -> Entry:
    house, last = seen.house, seen.house.contests.latest(Season)
    number, rules = tonight.next_season(house).number, _rules_of_next_season(house)
    has_champion = last and played_nights(last, house.contests)
    start = (commands.StartSeason(), Swap(Champion(number - 1)) if has_champion else Back())
    sure = LandlordsQuestion(
        tr("Start season {number}?", number=number), rules, tr("Not now"), tr("Start it"), start
    )
    return leads_to(
        tr("New season"), sure, note=tr("The old one stays, and its winner is honoured")
    )


class Champion(Page):
    season: int

    def content(self, seen: Seen) -> Content:
        return Content(
            tr("The season has its champion"),
            [Entry(tr("The table"), [Swap(SeasonTable(self.season))])],
            picture=pictures.trophy(_season(seen, self.season), seen.house.contests),
            prompt=tr("Press ROLL when you are done"),
            roll=Entry(tr("Done"), [Back()]),
            cheered_at=seen.opened_at,
        )


def _open_night(seen: Seen) -> tuple[Season, PlayedNight]:
    season, night = tonight.season_now(seen.house), tonight.tonight(seen.house)
    assert season and night
    return season, night


class Tonight(TablePage):
    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        season, night = _open_night(seen)
        return tr("League night {number}", number=night.number), pictures.of_night(season, night)

    def entries(self, seen: Seen) -> Sequence[Entry]:
        season, night = _open_night(seen)
        names = (row.name for row in night_result(night) if not players.is_removed(row.name))
        short = list(filter(night.turns_left, names))
        warning = tr_count(
            "{players} will score a full box for each turn not played",
            "{players} will score a full box for each turn not played",
            len(short),
            players=_who(short),
        )
        result = Open(NightResult(season.number, night.number, just_ended=True))
        sure = LandlordsQuestion(
            tr("End the league night?"),
            warning if short else "",
            tr("Play on"),
            tr("End it"),
            (commands.CloseNight(), Close(), *([result] if night.book.counted else [])),
        )
        return [
            leads_to(tr("Next players"), NextPlayers()),
            leads_to(tr("The table"), SeasonTable(season.number)),
            leads_to(tr("End the night"), sure),
            put_right_entry(Back()),  # this page must close, since the night may be cancelled there
        ]


class NextPlayers(Picking):
    def heading(self, seen: Seen) -> tuple[str, str]:
        if not seen.house.regulars:
            return tr("Who is next?"), tr("The league is for regulars. Add a name")
        return tr("Who is next?"), "" if self.choices(seen) else tr("Everybody has had their turns")

    def choices(self, seen: Seen) -> Sequence[tuple[str, str]]:
        return [(name, words.turns(n)) for name, n in tonight.waiting(seen.house)]

    def leading(self, seen: Seen) -> Sequence[Entry]:
        return [leads_to(tr("New name"), Newcomer(self.picked))]

    def most(self) -> int:
        return players.MAX_PLAYERS

    def done(self, seen: Seen) -> Entry:
        here = [name for name, _ in self.choices(seen) if not tonight.has_left(seen.house, name)]
        names = self.picked or tuple(here[:SEATED_AT_ONCE])
        if not names:
            return Entry(tr("Back"), [Back()], note=tr("Press ROLL to go back"))
        actions = instead_of_this_game(seen.house, Close(), commands.SeatForLeague(names))
        return Entry(
            tr("Play"), actions, note=tr("Press ROLL to seat {players}", players=_who(names))
        )


class Newcomer(NamePad):
    picked: tuple[str, ...]  # those who had been picked before

    def named(self, name: str, seen: Seen) -> Actions:
        picked = (*self.picked, name)[: players.MAX_PLAYERS]
        return [Welcome(name), Back(), Update(NextPlayers(picked=picked))]


class NightResult(TablePage):
    season: int
    night: int
    just_ended: bool = False

    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        season = _season(seen, self.season)
        night = played_nights(season, seen.house.contests)[self.night - 1]
        winners = leaders(night_result(night))
        title = words.who_won(winners, range(len(winners))) if winners else tr("League night")
        return tr("So far") if night.is_open else title, pictures.of_night(season, night)

    def entries(self, seen: Seen) -> Sequence[Entry]:
        movers = Entry(tr("The table"), [Swap(SeasonTable(self.season, self.night))])
        return [movers, Entry(tr("Done"), [Back()])]

    def content(self, seen: Seen) -> Content:
        cheered = self.just_ended and not self.skipped
        return super().content(seen)._replace(cheered_at=seen.opened_at if cheered else None)


class SeasonTable(TablePage):
    season: int
    up_to_night: int | None = None

    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        season, contests = _season(seen, self.season), seen.house.contests
        return tr("The table"), pictures.of_season(season, contests, self.up_to_night)

    def entries(self, seen: Seen) -> Sequence[Entry]:
        return [Entry(tr("Done"), [Back()]), leads_to(tr("Its nights"), PastNights(self.season))]


class PastNights(Page):
    season: int

    def content(self, seen: Seen) -> Content:
        season = _season(seen, self.season)
        entries = [
            leads_to(
                tr("Night {number}", number=night.number),
                NightResult(season.number, night.number),
                tr_as("a league night is under way", "Open")
                if night.is_open
                else listed(leaders(night_result(night))),
                words.dated(night.date),
            )
            for night in reversed(played_nights(season, seen.house.contests))
        ]
        none = [Entry(tr("No nights yet"), [Back()], default=True)]
        return Content(
            tr("Nights of season {number}", number=season.number),
            entries or none,
            # Translators: The list also shows each winner.
            tr("With who won"),
        )


class PastSeasons(Page):
    def content(self, seen: Seen) -> Content:
        entries = [
            leads_to(
                tr("Season {number}", number=season.number),
                SeasonTable(season.number),
                listed(leaders(season_table(season, seen.house.contests))),
                pictures.dates_of(season, seen.house.contests),
            )
            for season in reversed(_seasons(seen)[:-1])
        ]
        return Content(tr("Past seasons"), entries, tr("With who won"))


class SameNight(Page):
    """Asks after a power cut whether the night goes on, if the box cannot know the time."""

    def content(self, seen: Seen) -> Content:
        end: Actions = [commands.LeaveNightBehind(), Close()]
        return Content(
            tr("Is it the same league night?"),
            (
                Entry(
                    tr("Yes, play on"),
                    self.go_back(),
                    note=tr("The power was only off"),
                    default=True,
                ),
                Entry(tr("No, that night is over"), end, note=tr("Its result goes in the table")),
            ),
            tr("The box has been switched off, and does not know for how long"),
        )

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        return () if _seasons(seen)[-1].in_doubt else [Close()]

    def go_back(self) -> Actions:
        return [commands.GoOnWithNight(), Close()]

    @property
    def patience(self) -> float:
        return ATTRACT_SECONDS  # and it is asked again when the box is woken
