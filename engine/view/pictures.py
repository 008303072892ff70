"""The pictures that menu pages and the idle box can show."""

from typing import NamedTuple

from engine.view.view import DiceView, Picture, TileView


class Lesson(Picture):
    """One step of how to play. From step to step the tiles swing and the dice tumble."""

    words: str
    tiles: tuple[TileView, ...]
    dice: DiceView
    figure: str = ""  # such as "9 + 2 = 11"
    step: int = 1
    steps: int = 1


class RankRow(NamedTuple):
    place: str  # "1", or empty for a row that is not ranked
    name: str
    cells: tuple[str, ...]
    moved: int = 0  # places gained, or if negative lost


class Leaderboard(Picture):
    """Any table of names and figures."""

    heading: str  # such as "Tonight"
    rules: str
    columns: tuple[str, ...]
    rows: tuple[RankRow, ...]  # a screen has room for seven
    empty: str = ""  # what to say when there are no rows
    note: str = ""  # explains the figures, on a page that has room for it


class CupSeat(NamedTuple):
    name: str  # empty until it has been drawn
    total: str = ""
    won: bool = False
    out: bool = False


class CupHeat(NamedTuple):
    seats: tuple[CupSeat, ...]
    is_next: bool = False


class CupRound(NamedTuple):
    title: str
    heats: tuple[CupHeat, ...]


class CupTree(Picture):
    """A cup's bracket, drawn."""

    rounds: tuple[CupRound, ...]


class Trophy(Picture):
    name: str
    deed: str  # such as "wins the cup!"
    caption: str


class CardLine(NamedTuple):
    name: str
    turns: str  # such as "12 + 7", if there are several
    total: str
    is_next: bool = False


class CardSide(NamedTuple):
    team: str
    total: str
    lines: tuple[CardLine, ...]
    won: bool = False
    play_off: str = ""


class MatchCard(Picture):
    """A team match's scores. Its heading and the line about it are for whatever shows the card."""

    heading: str
    about: str
    sides: tuple[CardSide, ...]


class Figure(NamedTuple):
    label: str
    value: str
    note: str = ""


class Figures(Picture):
    """A regular's own page."""

    counts: tuple[Figure, ...]
    verdicts: tuple[Figure, ...]  # accuracy and luck


class Address(Picture):
    """Where the live pages are."""

    url: str
    code: tuple[str, ...]  # the rows of its QR code, with 1 for a dark square


class FairDice(Picture):
    counts: tuple[int, ...]  # faces 1 to 6
    expected: float
    margin: float  # a fair face stays this close to `expected` 19 times in 20
    verdict: str
    method: str


class ReviewRow(NamedTuple):
    """`par + luck + skill` is the score. Points run the game's own way."""

    name: str
    score: float
    par: float  # what best play expects
    luck: float
    skill: float
    turns: int = 1


class Blunder(NamedTuple):
    name: str
    dice: tuple[int, ...]
    situation: str  # "Open: 1 2 5 9"
    played: str
    better: str
    cost: float


class Review(Picture):
    rows: tuple[ReviewRow, ...]
    blunder: Blunder | None  # None: every decision was the best
    low_wins: bool
    estimate: bool = False  # the screen must say so


class TextField(Picture):
    """A name or a code being entered."""

    text: str
    limit: int
    secret: bool = False


class SwitchRow(NamedTuple):
    name: str  # "1" to "12", or "ROLL"
    pin: int | None  # BCM; None while the wizard has not learned it
    active: bool = False  # tile down, or button pressed
    bounce_ms: int | None = None
    state: str = ""  # in English: "ok", "off", a fault such as "stuck", or empty
    asked: bool = False  # the one to move now


class Switchboard(Picture):
    """The service screen, the tile test and the wiring wizard."""

    switches: tuple[SwitchRow, ...]
    facts: tuple[tuple[str, str], ...] = ()  # ("Dice board", "connected")


class DiceTest(Picture):
    dice: DiceView


class Message(Picture):
    """Something too long for a notice, such as a mistake in the config file."""

    paragraphs: tuple[str, ...]


class Download(NamedTuple):
    label: str
    file: str
    address: str


class Files(Picture):
    """What a browser has in place of a stick: files to download, and a way to open one."""

    downloads: tuple[Download, ...]
