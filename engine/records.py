"""What the box remembers between nights, and the changes that the engine asks it to keep."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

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


@dataclass(frozen=True, slots=True)
class PastGame:
    id: int
    game: str
    totals: tuple[tuple[str, int], ...]
    hinted: bool
    struck: bool


@dataclass(frozen=True, slots=True)
class Records:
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
    records: Records = Records()
    night: int = 0
    played_at: float | None = None  # the calendar time of the last step, if it was known


@dataclass(frozen=True, slots=True)
class GameBegun:
    setup: Setup


@dataclass(frozen=True, slots=True)
class GameSetAside:
    """The saved game cannot be loaded. Keep it, but out of the way."""


@dataclass(frozen=True, slots=True)
class Reseated:
    setup: Setup


@dataclass(frozen=True, slots=True)
class StepTaken:
    step: Step
    faces: Faces
    night: int


@dataclass(frozen=True, slots=True)
class GameFinished:
    setup: Setup
    rules: str  # only games with the same key are ranked together
    seats: tuple[SeatResult, ...]
    night: int
    hinted: bool
    ranked: bool


@dataclass(frozen=True, slots=True)
class ResultTakenBack:
    pass


@dataclass(frozen=True, slots=True)
class GameStruck:
    id: int
    struck: bool


@dataclass(frozen=True, slots=True)
class RegularRenamed:
    old: str
    new: str | None  # None takes them off the leaderboard; their games stay in the export


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    values: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Noted:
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
