"""All that a kind of contest supplies, for the menu, the screen, Put right and the tables."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from engine.house.commands import Rematch
from engine.house.house import House
from engine.house.organiser import Organiser
from engine.input.events import Moment, Tiles
from engine.language import later, tr
from engine.ledger.contests import Contests, OfKind
from engine.ledger.entries import Account, Correction, Turn
from engine.menus.page import Action, Actions, Entry, OpenPutRight, Page, Seen
from engine.play import players
from engine.view.pictures import Leaderboard
from engine.view.view import Picture, View

# Translators: Under a table. It explains the star beside a figure that the landlord has corrected.
CORRECTED = later("* Put right")
LATEST_PAPERS = 3  # how many nights, cups and so on a stick gets a page and a picture of


def starred(figure: object, corrected: bool) -> str:
    return f"{figure}{'*' * corrected}"


def star_explained(any_corrected: bool) -> str:
    return tr(CORRECTED) if any_corrected else ""


def put_right_entry(*first: Action) -> Entry:
    note = tr("Cancel a turn, or correct its name or score")
    return Entry(tr("Put right"), [*first, OpenPutRight()], note=note)


class NoSuchTable(Exception):
    """Its message says what there is."""


def asked_for(held: Sequence[OfKind], number: int | None, missing: str) -> OfKind | None:
    """The contest of that number, or else the latest, if any. Raises NoSuchTable(missing)."""
    if number is None:
        return held[-1] if held else None
    if not 1 <= number <= len(held):
        raise NoSuchTable(missing)
    return held[number - 1]


class Table(NamedTuple):
    """A contest's standing, for `shutbox table`. The names of its facts and columns are public."""

    facts: Mapping[str, Any]
    columns: tuple[str, ...]
    rows: Sequence[tuple[Any, ...]]  # the best first
    picture: Leaderboard  # the same rows, as the box shows them
    sheet: Picture | None = None  # what is printed and sent, if it is not that
    news: str = ""  # who is next or how it ended, if the picture's own words do not say

    @property
    def records(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


class Honour(NamedTuple):
    date: str | None  # such as 2026-12-25
    number: int  # the contest's
    title: str
    winner: str


class Remedy(NamedTuple):
    """A correction of a whole account, with the words that offer it."""

    label: str
    question: str
    yes: str
    correction: Correction


class ContestKind(ABC):
    organiser: ClassVar[Organiser]

    @property
    def name(self) -> str:
        return self.organiser.CONTEST.KIND

    @abstractmethod
    def entry(self, seen: Seen) -> Entry:
        """Its entry on the page of contests, which starts one or leads to the one that runs."""

    @abstractmethod
    def title(self, contests: Contests, account: Account) -> str:
        """Such as "Cup 2"."""

    @abstractmethod
    def table(self, contests: Contests, number: int | None, part: int | None) -> Table:
        """The table of that contest, or else of the latest. Raises NoSuchTable."""

    # What it may supply for the menu.

    def result_entries(self, seen: Seen) -> Sequence[Entry]:
        """Its tables and past contests, for the page of results."""
        return ()

    def further_entries(self, seen: Seen) -> Sequence[Entry]:
        """For the end of the page of contests."""
        return ()

    def entry_while_running(self, seen: Seen) -> Entry | None:
        """Its entry in the main menu. It is the marked one between games."""
        return None

    def after_game(self, house: House) -> Actions:
        """What ROLL does at the end of a game that it called for."""
        return [Rematch()]

    def goes_straight_on(self, house: House, down: Tiles) -> bool:
        """Whether that happens with no press of ROLL, now that those tiles lie down."""
        return False

    def question(self, house: House) -> Page | None:
        """A page that opens unasked, as soon as no other is open."""
        return None

    # What it may supply for the screen and for onlookers.

    def dressed(self, view: View, house: House, moment: Moment) -> View:
        """The game's view, with whatever the contest has to say."""
        return view

    def state_fields(self, house: House) -> Mapping[str, object]:
        """Its fields of a script's state line."""
        return {}

    def label(self) -> str:
        """What the link to its live page says, such as "Cup"."""
        return self.name.capitalize()

    def pictures(self, contests: Contests) -> Sequence[Picture]:
        """What attract mode and a television show, the most pressing first."""
        return ()

    def is_running(self, contests: Contests) -> bool:
        """Whether a turn could count for it now. A television then shows it before the rest."""
        return bool(self.pictures(contests))

    def honours(self, contests: Contests) -> Iterable[Honour]:
        return ()

    def papers(self, contests: Contests) -> Mapping[str, Table]:
        """The tables that go on a stick, by the names of their files."""
        latest = contests.of(self.organiser.CONTEST)[-LATEST_PAPERS:]
        return {f"{self.name}-{c.number}": self.table(contests, c.number, None) for c in latest}

    # What it may supply for Put right.

    def name_of(self, contests: Contests, account: Account, player: str) -> str:
        """How one of the ledger's players is shown."""
        return players.in_records(player)

    def describe(self, contests: Contests, account: Account, turn: Turn) -> str:
        """Where in the contest that turn was played, in a word or two."""
        return ""

    def is_spare(self, contests: Contests, account: Account, turn: Turn) -> bool:
        """Whether the turn is on record, but beyond its player's allowance."""
        return False

    def takers(self, house: House, account: Account, turn: Turn | None) -> Sequence[str]:
        """Who can be given that turn or, with None, all of a player's turns."""
        return house.listed

    def consequences(self, before: Contests, one: Correction, account: Account) -> Iterable[str]:
        """What a correction would do to the contest, in short sentences with no full stop.

        If it called for the game on the table, `before` has that among those that are put off.
        """
        return ()

    def remedies(self, contests: Contests, account: Account) -> Iterable[Remedy]:
        return ()

    def is_in_running(self, contests: Contests, names: tuple[str, str]) -> bool:
        """Whether both play in a contest that is running, and so cannot be merged."""
        return False

    def check(self, contests: Contests) -> None:
        """Raises if what was stored could not be played on. That must show at the start."""
        self.pictures(contests)
        list(self.honours(contests))
