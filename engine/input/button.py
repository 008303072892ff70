"""Tells a tap of the ROLL button from a hold."""

from dataclasses import dataclass
from enum import Enum

from engine.input.events import Moment

SHORTEST_HOLD_SECONDS, LONGEST_HOLD_SECONDS = 1.5, 5.0  # for the menu
SERVICE_SECONDS = 8.0  # reaches the service screen even when the menu's tiles are broken
STUCK_SECONDS = 60.0


class Hold(Enum):
    """The lengths of hold that mean something, shortest first."""

    MENU = "menu"
    SERVICE = "service"
    STUCK = "stuck"


@dataclass(slots=True)
class Button:
    down_since: float = 0.0
    menu_seconds: float = SHORTEST_HOLD_SECONDS
    holds_to_come: tuple[Hold, ...] = ()
    may_be_tap: bool = False
    stuck: bool = False

    @property
    def ring_started_at(self) -> float | None:
        """When the ring on the screen began to fill. It goes once the menu's hold has acted."""
        return self.down_since if Hold.MENU in self.holds_to_come else None

    @property
    def next_hold_at(self) -> float | None:
        if not self.holds_to_come:
            return None
        seconds = {
            Hold.MENU: self.menu_seconds,
            Hold.SERVICE: SERVICE_SECONDS,
            Hold.STUCK: STUCK_SECONDS,
        }
        return self.down_since + seconds[self.holds_to_come[0]]

    def press(self, now: float, *, may_be_tap: bool, menu_seconds: float | None) -> None:
        """Notes a press. If `menu_seconds` is None, holding the button opens nothing."""
        self.down_since, self.may_be_tap = now, may_be_tap
        self.menu_seconds = menu_seconds or self.menu_seconds
        self.holds_to_come = tuple(Hold) if menu_seconds else (Hold.STUCK,)

    def release(self) -> bool:
        """Lets go, and says whether the press was a tap."""
        tapped = self.may_be_tap
        self.holds_to_come, self.may_be_tap, self.stuck = (), False, False
        return tapped

    def take_hold(self, moment: Moment) -> Hold | None:
        """Gives each length of hold once, when it is reached."""
        if self.next_hold_at is None or not moment.has_reached(self.next_hold_at):
            return None
        hold, self.holds_to_come = self.holds_to_come[0], self.holds_to_come[1:]
        self.may_be_tap, self.stuck = False, hold is Hold.STUCK
        return hold
