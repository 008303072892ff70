"""What passes between the house and the store: its memory at the start, and changes after that."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Any, NamedTuple

from engine.frozen import Frozen
from engine.games.shut.skill import Skill
from engine.house.options import Values
from engine.house.records import Records
from engine.input.events import Faces, Tiles
from engine.ledger.contests import Contest, Contests, CountedGame, PutOffGame
from engine.ledger.entries import Account, Correction, Turn
from engine.lock.state import Lock
from engine.play.game import Setup
from engine.play.position import SeatResult
from engine.play.steps import Step
from engine.practice.game.position import Answer


class SavedGame(NamedTuple):
    """The game on the table as plain JSON values. Nothing has checked them yet."""

    setup: Any
    steps: tuple[Any, ...]


def encoded_setup(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.game,
        "players": list(setup.players),
        "rules": setup.rules.values,
        "first": setup.first,
        "broken": list(setup.broken),
        "for_contest": setup.for_contest,
        **({"levels": list(setup.levels)} if setup.levels else {}),
        **({"merged": list(map(list, setup.merged))} if setup.merged else {}),
        **({"named": list(map(list, setup.named))} if setup.named else {}),
    }


class Memory(Frozen):
    """What the store hands the engine at the start. `House` explains the fields."""

    game: SavedGame | None = None
    regulars: tuple[str, ...] = ()
    lock: Lock = field(default_factory=Lock)
    tiles_before_menu: Tiles | None = None
    quiet_games: Mapping[int, int] = field(default_factory=dict)
    faces: tuple[int, ...] = (0,) * 6
    night: int = 0
    records: Records = field(default_factory=Records)
    played_at: float | None = None  # the calendar time of the last step, if it was known
    games_backed_up: int = 0
    contests: Contests = field(default_factory=Contests)
    has_stale_game: bool = False  # a rescue has left one on the store's table, and withholds it


class TableSet(NamedTuple):
    """A new game waits for its first roll. The one before leaves the table."""

    setup: Setup


class GameBegun(NamedTuple):
    """The game goes on record, as most do at their first roll. Its steps follow, from the first."""

    setup: Setup
    night: int


class StepTaken(NamedTuple):
    step: Step
    faces: Faces  # those thrown for it
    night: int


class GameFinished(NamedTuple):
    """The game has ended. If an earlier ending was undone, this result replaces it."""

    seats: tuple[SeatResult, ...]
    night: int
    hinted: bool
    ranked: bool


class GameThrownAway(NamedTuple):
    """The game was given up. A result that was filed for it earlier is not replaced."""

    seats: tuple[SeatResult, ...]
    hinted: bool


class GameSetAside(NamedTuple):
    """The saved game cannot be loaded. Keep it, but out of the way."""


class Reseated(NamedTuple):
    """The game's setup must be saved: it is not on record yet, or a name has changed."""

    setup: Setup


class GuestNamed(NamedTuple):
    """That seat of the game on the table belongs to this regular."""

    seat: int
    name: str


class GameStruck(NamedTuple):
    number: int
    struck: bool


class RegularSeen(NamedTuple):
    """This name is now the most recent of the regulars."""

    name: str


class RegularRenamed(NamedTuple):
    """If another regular has the new name, the two become one."""

    old: str
    new: str
    merge: int = 0  # the number of the correction by which that can be undone


class RegularsParted(NamedTuple):
    merge: Correction  # it is undone


class RegularRemoved(NamedTuple):
    """The name is erased. Their games stay in the export, and their turns in the ledger."""

    name: str
    stand_in: str
    everywhere: bool = True  # in the copies that were set aside, too


class SettingsChanged(NamedTuple):
    values: Values


class TilesRemembered(NamedTuple):
    down: Tiles | None


class QuietGamesCounted(NamedTuple):
    by_tile: Mapping[int, int]


class BackupNoted(NamedTuple):
    games: int


class GameJudged(NamedTuple):
    """The players' skill in the finished game on the table has been measured."""

    skills: tuple[Skill, ...]  # by seat


class NightNoted(NamedTuple):
    """The box's night is saved with each step. This saves it before one has been taken."""

    night: int


class ContestSaved(NamedTuple):
    contest: Contest


class TurnSaved(NamedTuple):
    """A turn has begun or changed. It keeps the player that it was first saved with."""

    account: Account
    turn: Turn


class CorrectionSaved(NamedTuple):
    correction: Correction


class GameCounted(NamedTuple):
    game: CountedGame | None  # see `Contests.on_table`


class GamesPutOff(NamedTuple):
    games: tuple[PutOffGame, ...]  # all that there are


class GameResumed(NamedTuple):
    """A game that was put off is on the table again, and is still one game in the records."""

    number: int  # in the ledger
    steps: tuple[Step, ...]
    night: int


class LevelSet(NamedTuple):
    name: str
    level: str


class Answered(NamedTuple):
    """A named child has answered a question of practice."""

    name: str
    answer: Answer


class SeatPractised(NamedTuple):
    """That seat of the game on the table has started to practise in mid-game."""

    seat: int
    level: str


Change = (
    TableSet
    | GameBegun
    | StepTaken
    | GameFinished
    | GameThrownAway
    | GameSetAside
    | Reseated
    | GuestNamed
    | GameStruck
    | RegularSeen
    | RegularRenamed
    | SettingsChanged
    | Lock
    | TilesRemembered
    | QuietGamesCounted
    | BackupNoted
    | GameJudged
    | RegularsParted
    | RegularRemoved
    | NightNoted
    | ContestSaved
    | TurnSaved
    | CorrectionSaved
    | GameCounted
    | GamesPutOff
    | GameResumed
    | LevelSet
    | Answered
    | SeatPractised
)


def between(old: Contests, new: Contests) -> Iterator[Change]:
    """What the store must write in order to go from the one to the other."""
    if new.held is not old.held:
        before = {contest.account(): _as_saved(contest) for contest in old.held}
        changed = (one for one in new.held if _as_saved(one) != before.get(one.account()))
        yield from map(ContestSaved, changed)
    if new.on_table != old.on_table:
        yield GameCounted(new.on_table)
    if new.put_off != old.put_off:
        yield GamesPutOff(new.put_off)
    if new.ledger is not old.ledger:
        for account, book in new.ledger.books.items():
            if book.turns is not (had := old.book(account).turns):
                yield from (TurnSaved(account, turn) for turn in sorted({*book.turns} - {*had}))
    if new.ledger.corrections is not old.ledger.corrections:
        known = set(old.ledger.corrections)
        yield from (CorrectionSaved(one) for one in new.ledger.corrections if one not in known)


def _as_saved(contest: Contest) -> object:
    return contest.rules, contest.names, contest.stored()
