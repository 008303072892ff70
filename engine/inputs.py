"""What comes into the engine: events, and the moment at which they happen."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from engine.controls import Control
from engine.options import Options

Solved = TypeVar("Solved", covariant=True)
Faces = tuple[int, ...]
Tiles = frozenset[int]

ROLL_SWITCH = 0  # switches are numbered as their tiles, and ROLL is 0


class Moved(NamedTuple):
    """A switch has settled. Active is tile down, or ROLL pressed."""

    switch: int
    active: bool


class Touch(NamedTuple):
    control: Control


class Text(NamedTuple):
    """Typed characters. Backspace is "\\b"."""

    text: str


Event = Moved | Touch | Text


class Job(Protocol[Solved]):
    """A solve too long for a frame. It is picklable, and its bytes can be cached under `key`."""

    @property
    def key(self) -> str: ...

    def solve(self) -> bytes: ...

    def load(self, data: bytes) -> Solved: ...


class Tables(Protocol):
    def prepare(self, job: Job[object]) -> None:
        """Start on a table that may be wanted soon."""

    def get(self, job: Job[Solved]) -> Solved | None:
        """The table, or None while it is being made."""


class Inspection(NamedTuple):
    """What the service screen reports."""

    pins: Mapping[int, int]  # by switch
    bounce_ms: Mapping[int, int]
    facts: tuple[tuple[str, str], ...]


@dataclass(slots=True)
class Moment:
    now: float
    options: Options
    throw: Callable[[int], Faces]
    tables: Tables
    inspect: Callable[[], Inspection]
    down: Tiles = frozenset()
    pressed: bool = False
    closed_pins: frozenset[int] = frozenset()  # for the wizard, which has no pin map yet
    chattering: Tiles = frozenset()
    saved: bool = True  # every change so far is on the disk
    helped: bool = False  # the emulator is tidying the tiles
    trouble: str | None = None  # a standing warning from outside the engine
    wake_at: float = field(default=math.inf, init=False)

    def reached(self, deadline: float) -> bool:
        """Whether the time has come. If not, the loop calls again by then."""
        if self.now >= deadline - 1e-6:
            return True
        self.wake_at = min(self.wake_at, deadline)
        return False
