"""All that differs between the kiosk, the emulator and a script: what the loop is plugged into."""

from collections.abc import Iterable, Sequence
from datetime import tzinfo
from random import SystemRandom
from typing import Any, NamedTuple, Protocol

from engine.advance import News
from engine.house.steward import Errand
from engine.input.events import Dice, Faces
from engine.input.jobs import Job, Solutions
from engine.view.view import View
from firmware_bridge.sampler import Sampler
from shutbox.start.startup import Start
from shutbox.store.contents import Write

_system = SystemRandom()


def fair_dice(count: int) -> Faces:
    return tuple(_system.randint(1, 6) for _ in range(count))


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that never jump. Every timer runs on these."""

    def calendar(self) -> float | None:
        """Seconds since 1970, or None if the box cannot know."""

    def today(self, zone: tzinfo | None) -> str | None:
        """The date, such as 2026-12-25, or None if it is unknown. It is called at every poll."""

    def guess(self) -> float:
        """Seconds since 1970 by the system's clock, even if that cannot be trusted."""

    def set_calendar(self, seconds: float) -> None:
        """Sets the date and time. It may block, and may raise `caretaker.Refused`."""

    @property
    def has_battery(self) -> bool: ...


class Disk(Protocol):
    """Saves without holding up the loop."""

    @property
    def saved(self) -> bool:
        """Whether everything is on the disk, or else the disk has been given up on."""

    @property
    def trouble(self) -> str | None:
        """Why nothing is being saved, or None if all is well."""

    @property
    def status(self) -> str: ...

    def save(self, changes: Sequence[Write], now: float, calendar: float | None) -> None: ...

    def collect(self, now: float) -> Sequence[News]:
        """Takes note of the saves that have finished, and returns their news."""

    def add_to_flight_log(self, lines: Sequence[str]) -> None: ...

    @property
    def has_flight_log(self) -> bool: ...


class Solver(Solutions, Protocol):
    def start(self, jobs: Iterable[Job[object]]) -> None: ...

    def collect(self) -> tuple[str, ...] | None:
        """The keys of the jobs solved so far, or None if `get` solves any job on demand."""


class Board(Protocol):
    @property
    def status(self) -> str: ...

    def show(self, view: View, now: float) -> None:
        """Called at every poll. It must never block."""


class Errands(Protocol):
    """Works the USB stick and the clock without holding up the loop."""

    @property
    def busy(self) -> bool: ...

    def start(self, errand: Errand, start: Start) -> None: ...

    def collect(self, now: float, *, is_attended: bool) -> Sequence[News]: ...


class Rig(NamedTuple):
    pin_factory: Any
    clock: Clock
    disk: Disk
    solver: Solver
    dice: Dice = fair_dice
    board: Board | None = None
    sampler: type[Sampler] = Sampler
    errands: Errands | None = None
