"""What comes into the engine: events, and the moment at which they happen."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple

from engine.frozen import Frozen
from engine.input.controls import Control
from engine.input.jobs import Solutions

Faces = tuple[int, ...]
Tiles = frozenset[int]
Dice = Callable[[int], Faces]  # throws that many dice

ROLL_SWITCH = 0  # switches are numbered as their tiles, and ROLL is 0
MAX_TILES = 12
SIZES = (9, 10, MAX_TILES)  # the numbers of tiles that a box can have

SOON_SECONDS = 0.001  # a deadline this far off is met at the next poll
_ROUNDING_SECONDS = 1e-6


class Moved(NamedTuple):
    """A switch has settled. It is active if its tile is down, or if ROLL is pressed."""

    switch: int
    active: bool


class Touch(NamedTuple):
    control: Control


class Text(NamedTuple):
    """Typed characters. Backspace is "\\b"."""

    text: str


Event = Moved | Touch | Text


class InHand(Enum):
    """What the player works the box with. It changes the wording, and never the rules."""

    TILES = "tiles"  # real tiles and ROLL
    MOUSE = "mouse"  # a mouse and keys, while the emulator moves the tiles
    BROWSER = "browser"  # likewise, but perhaps a finger and no keys


class Inspection(NamedTuple):
    """What the service screen reports."""

    pins: Mapping[int, int]  # by switch
    bounce_ms: Mapping[int, int]
    facts: tuple[tuple[str, str], ...]


class Moment(Frozen):
    """The world outside the engine, at one instant."""

    now: float
    solutions: Solutions
    inspect: Callable[[], Inspection]
    down: Tiles = frozenset()
    pressed: bool = False
    closed_pins: frozenset[int] = frozenset()  # for the wizard, which has no pin map yet
    chattering: Tiles = frozenset()
    saved: bool = True  # every change from before this moment is on the disk
    in_hand: InHand = InHand.TILES
    trouble: str | None = None  # why nothing is being saved
    today: str | None = None  # such as 2026-12-25, if the box knows it

    def has_reached(self, time: float) -> bool:
        return self.now >= time - _ROUNDING_SECONDS

    def periods_since(self, start: float, seconds: float) -> int:
        """How many whole periods of that many seconds have passed, allowing for rounding."""
        return int((self.now - start + 1e-3) // seconds)

    @property
    def with_mouse(self) -> bool:
        """Whether the player points at a screen, and has no real tiles."""
        return self.in_hand is not InHand.TILES

    @property
    def in_browser(self) -> bool:
        return self.in_hand is InHand.BROWSER
