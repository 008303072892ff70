"""The plug that a game fits: its log of steps, its referee, and what the table asks of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from engine import players, words
from engine.controls import Control
from engine.inputs import Faces, Moment, Tiles
from engine.options import Options
from engine.pictures import Lesson, Review
from engine.view import TUMBLE_SECONDS, Mark, Phase, Tidy, TileView, View

RESULT_SECONDS = 3.0
PATIENCE_SECONDS = 60.0  # a menu or list that is left alone closes
THINKING = "The coach is still thinking…"

# A name, then plain JSON values. Stored games are replayed from their steps, so a step's meaning
# is part of the store's format.
Step = tuple[Any, ...]


class IllegalStep(ValueError):
    """The rules do not allow that step now."""


@dataclass(frozen=True, slots=True)
class Setup:
    """What a game keeps from its first roll on."""

    game: str
    players: tuple[str, ...]
    rules: Mapping[str, str | int]
    first: int = 0
    broken: tuple[int, ...] = ()

    @property
    def order(self) -> tuple[int, ...]:
        count = len(self.players)
        return tuple((self.first + turn) % count for turn in range(count))

    @property
    def options(self) -> Options:
        return replace(Options(), **dict[str, Any](self.rules))


class SeatResult(NamedTuple):
    total: int
    won: bool
    left: bool
    scores: tuple[int, ...]  # what the leaderboard averages: turns, or the one card
    cheers: int  # shut boxes, or the like


class Ask(Enum):
    """What a game can ask of the table."""

    REMATCH = "rematch"
    KEEP_OR_NEW = "keep_or_new"


class Game(ABC):
    """A game in play. Only `record` changes its position, so the steps tell the whole story.

    Every game takes the steps ("leave", seat) and ("broken", every tile now out of service).
    """

    def __init__(self, setup: Setup, tile_count: int) -> None:
        self.setup = setup
        self.tile_count = tile_count
        self.steps: list[Step] = []
        self.broken = frozenset(setup.broken)
        self.ranked = len(self.working) == tile_count
        self.left: frozenset[int] = frozenset()
        self.hinted = False
        self.tumbling = False
        self.thrown_at = 0.0
        self.shown_at = 0.0  # when the present position reached the screen
        self.nudged_at: float | None = None
        self._unseen = True
        self._was_set = False
        self._resumed = True

    # What each game supplies.

    @abstractmethod
    def apply(self, step: Step) -> None:
        """Move the position on, or raise IllegalStep."""

    @abstractmethod
    def tick(self, at: Moment) -> None:
        """Act on the tiles as they lie, and on the time. Not called under a menu."""

    @abstractmethod
    def tap(self, at: Moment) -> Ask | None:
        """ROLL was pressed and released."""

    @abstractmethod
    def view(self, at: Moment) -> View: ...

    @abstractmethod
    def report(self, phase: Phase, at: Moment) -> dict[str, object]:
        """The game's own fields of a script's state line."""

    @abstractmethod
    def results(self) -> tuple[SeatResult, ...] | None:
        """None until the game is over."""

    @abstractmethod
    def review(self, at: Moment) -> Review | None:
        """None while the coach's table is being made."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def reads_tiles(self) -> bool:
        """Whether a tile flipped now could be part of a move."""

    @property
    @abstractmethod
    def busy_tiles(self) -> Tiles:
        """The tiles that ordinary play flips sooner or later."""

    @abstractmethod
    def touch(self, control: Control, at: Moment) -> None:
        """A control that the view offered was touched, or chosen in the menu."""

    @abstractmethod
    def dropped(self, tile: int, at: Moment) -> None:
        """A tile went down."""

    def back(self, at: Moment) -> bool:
        """ROLL was held. True if the game closed something of its own, so no menu opens."""
        return False

    def resume(self, at: Moment) -> None:
        """The game is in front again."""
        if self.level_of_player:
            self.shown_at = at.now  # so that its next move can be followed

    @property
    @abstractmethod
    def player(self) -> int: ...

    # What they share.

    @property
    def names(self) -> tuple[str, ...]:
        return players.shown_names(self.setup.players)

    def level_of(self, seat: int) -> str | None:
        """A computer's level, or None for a person."""
        return players.level_of(self.setup.players[seat])

    @property
    def level_of_player(self) -> str | None:
        return self.level_of(self.player)

    @property
    def still_in(self) -> tuple[int, ...]:
        """The seats still in the game."""
        return tuple(seat for seat in range(len(self.names)) if seat not in self.left)

    @property
    def working(self) -> Tiles:
        return frozenset(range(1, self.tile_count + 1)) - self.broken

    @property
    def under_way(self) -> bool:
        return bool(self.steps) and (self.tumbling or not self.over)

    def record(self, step: Step, at: Moment | None = None) -> None:
        if step[0] == "hint":
            self.hinted = True
        else:
            self.apply(step)
            self._unseen = True
            self._was_set = False
        if step[0] == "broken":
            self.broken = frozenset(step[1])
            self.ranked &= len(self.working) == self.tile_count
        elif step[0] == "leave":
            self.left |= {step[1]}
        self.steps.append(step)
        if at:
            at.saved = self._resumed = False
            self.shown_at = at.now

    def note_hint(self, at: Moment) -> None:
        if not self.hinted:
            self.record(("hint",), at)

    def throw(self, count: int, at: Moment) -> Faces:
        self.tumbling, self.thrown_at = True, at.now
        return at.throw(count)

    def settle(self, at: Moment) -> None:
        """Land the dice, once the roll is safe on the disk. Called under a menu too."""
        landed = not self.tumbling or at.reached(self.thrown_at + TUMBLE_SECONDS)
        if self._unseen and landed and at.saved:
            self.tumbling = self._unseen = False
            self.shown_at = at.now

    def has_stayed(self, seconds: float, at: Moment) -> bool:
        return not self._unseen and at.reached(self.shown_at + seconds)

    def result_has_stayed(self, at: Moment) -> bool:
        """A final result from before a power cut holds nobody up."""
        return (self.over and self._resumed) or self.has_stayed(RESULT_SECONDS, at)

    def whim(self) -> Random:
        """A computer's randomness. It follows from the log, so a replay makes the same moves."""
        return Random(repr((len(self.steps), self.steps[-3:])))

    def starting_tidy(self, in_place: bool) -> Tidy:
        """The emulator sets the tiles for a new turn once, then leaves them to the player."""
        self._was_set |= in_place
        return Tidy.AT_ROLL if self._was_set else Tidy.NOW


def with_arrows(tiles: tuple[TileView, ...], wanted: Tiles) -> tuple[TileView, ...]:
    """Mark the tiles that lie wrongly."""
    return tuple(
        replace(tile, mark=Mark.RAISE if tile.down else Mark.LOWER)
        if tile.down != (tile.number in wanted) and tile.mark is not Mark.BROKEN
        else tile
        for tile in tiles
    )


def waiting_notice(down: Tiles, wanted: Tiles) -> str:
    return f"ROLL is waiting for {words.tiles_named(down ^ wanted)}"


class GameKind(NamedTuple):
    """One line in `engine.games` plugs a game in."""

    name: str
    title: str
    note: str
    start: Callable[[Setup], Game]
    rule_keys: tuple[str, ...]  # the options that a game keeps
    describe: Callable[[Options], str]  # its rules in words; equal words are ranked together
    lesson: tuple[Lesson, ...]
    low_wins: bool
    cheers: str  # the leaderboard's heading for SeatResult.cheers
