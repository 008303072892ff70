"""What the box remembers between nights, and the changes that the engine asks it to keep."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.game import SeatResult, Setup, Step
from engine.inputs import Faces

GUESTS = ""  # all guests share this row of the standings


@dataclass(frozen=True, slots=True)
class Standing:
    tonight: bool
    game: str
    rules: str  # the ranking key: see `GameFinished`
    name: str
    games: int = 0
    wins: int = 0
    cheers: int = 0
    streak: int = 0
    best_streak: int = 0
    scores: int = 0
    points: float = 0.0
    lowest: int | None = None
    highest: int | None = None


class PastGame(NamedTuple):
    id: int
    game: str
    totals: tuple[tuple[str, int], ...]
    hinted: bool
    struck: bool


class Records(NamedTuple):
    standings: tuple[Standing, ...] = ()
    night: int = 0  # the night that the `tonight` standings belong to
    recent: tuple[PastGame, ...] = ()


@dataclass(frozen=True, slots=True)
class Memory:
    """What the store hands the engine at start."""

    setup: Setup | None = None
    steps: tuple[Step, ...] = ()
    notes: Mapping[str, Any] = field(default_factory=dict)
    faces: tuple[int, ...] = (0,) * 6
    records: Records = field(default_factory=Records)
    night: int = 0
    played_at: float | None = None  # the calendar time of the last step, if it was known


class GameBegun(NamedTuple):
    setup: Setup


class GameSetAside:
    """The saved game cannot be loaded. Keep it, but out of the way."""


class Reseated(NamedTuple):
    setup: Setup


class StepTaken(NamedTuple):
    step: Step
    faces: Faces
    night: int


class GameFinished(NamedTuple):
    setup: Setup
    rules: str  # only games with the same key are ranked together
    seats: tuple[SeatResult, ...]
    night: int
    hinted: bool
    ranked: bool


class ResultTakenBack:
    """The last box was undone, so the game is no longer finished."""


class GameStruck(NamedTuple):
    id: int
    struck: bool


class RegularRenamed(NamedTuple):
    old: str
    new: str | None  # None takes them off the leaderboard; their games stay in the export


class SettingsChanged(NamedTuple):
    values: Mapping[str, Any]


class Noted(NamedTuple):
    key: str
    value: Any  # plain JSON; None forgets it


Change = (
    GameBegun
    | GameSetAside
    | Reseated
    | StepTaken
    | GameFinished
    | ResultTakenBack
    | GameStruck
    | RegularRenamed
    | SettingsChanged
    | Noted
)
