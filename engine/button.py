"""ROLL: tells a tap from a hold."""

from enum import Enum

from engine.inputs import Moment
from engine.view import HOLD_SECONDS

SERVICE_SECONDS = 8.0  # reaches the service screen even when the menu's tiles are broken
STUCK_SECONDS = 60.0


class Hold(Enum):
    MENU = HOLD_SECONDS
    SERVICE = SERVICE_SECONDS
    STUCK = STUCK_SECONDS


class Button:
    def __init__(self) -> None:
        self._since: float | None = None
        self._holds: list[Hold] = []
        self._taps = False
        self.stuck = False

    @property
    def pressed_at(self) -> float | None:
        """When the ring began to fill. It goes once the hold has acted."""
        return self._since if Hold.MENU in self._holds else None

    def press(self, at: Moment, *, taps: bool, holds: bool) -> None:
        self._since, self._taps = at.now, taps
        self._holds = list(Hold) if holds else [Hold.STUCK]
        at.reached(at.now + self._holds[0].value)

    def release(self) -> bool:
        """Whether that was a tap."""
        tapped = self._taps
        self._since, self._taps, self._holds, self.stuck = None, False, [], False
        return tapped

    def held(self, at: Moment) -> Hold | None:
        """Each length of hold, once, as it is reached."""
        if self._since is None or not self._holds:
            return None
        if not at.reached(self._since + self._holds[0].value):
            return None
        hold = self._holds.pop(0)
        self._taps, self.stuck = False, hold is Hold.STUCK
        if self._holds:
            at.reached(self._since + self._holds[0].value)
        return hold
