"""Turns bouncing contacts into settled positions. It has no clock, and reads no pin."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

POLL_SECONDS = 0.01
DEBOUNCE_SECONDS = 0.02

# A contact chatters if it changes this often in every second, for this many seconds. No hand can.
CHATTER_EDGES = 8
CHATTER_SECONDS = 5

Pins = frozenset[int]


def poll_at(seconds: float) -> int:
    """The number of the last poll that was due by then. Poll N is due at N * POLL_SECONDS."""
    return math.floor(seconds / POLL_SECONDS + 1e-4)


def first_poll_from(seconds: float) -> int:
    return math.ceil(seconds / POLL_SECONDS - 1e-4)


@dataclass(slots=True)
class Contact:
    """One switch. It settles once its level has held, so its last position is never lost."""

    closed: bool  # the settled position
    raw: bool  # the last level that was sampled
    bounce: float | None = None  # the seconds from the first edge to the last, in its latest move
    first_edge_at: float | None = None  # None unless it is settling
    last_edge_at: float = 0.0
    second: int = 0  # the whole second of the last edge
    edges_in_second: int = 0
    busy_seconds: int = 0  # how many seconds in a row before this one had CHATTER_EDGES

    def sample(self, raw: bool, now: float) -> None:
        if raw != self.raw:
            self.raw, self.last_edge_at = raw, now
            if self.first_edge_at is None:
                self.first_edge_at = now
            self._count_edge(int(now + POLL_SECONDS / 2))
        # Half a poll of slack, so that rounding cannot cost a whole one.
        elif (
            self.first_edge_at is not None
            and now - self.last_edge_at >= DEBOUNCE_SECONDS - POLL_SECONDS / 2
        ):
            self.closed, self.bounce = raw, self.last_edge_at - self.first_edge_at
            self.first_edge_at = None

    def _count_edge(self, second: int) -> None:
        if second != self.second:
            goes_on = second == self.second + 1 and self.edges_in_second >= CHATTER_EDGES
            self.busy_seconds = self.busy_seconds + 1 if goes_on else 0
            self.second, self.edges_in_second = second, 0
        self.edges_in_second += 1

    def chatters(self, now: float) -> bool:
        return self.busy_seconds >= CHATTER_SECONDS and now < self.second + CHATTER_SECONDS


@dataclass(slots=True)
class Debouncer:
    """Every contact of the box, by pin."""

    contacts: dict[int, Contact]
    raw: Pins
    closed: Pins
    chattering: Pins = frozenset()
    settling: bool = False

    @classmethod
    def at_rest(cls, pins: Iterable[int], closed: Pins) -> "Debouncer":
        return cls({pin: Contact(pin in closed, pin in closed) for pin in pins}, closed, closed)

    @property
    def busy(self) -> bool:
        """Whether the next poll matters even if no level changes."""
        return self.settling or bool(self.chattering)

    def forget_moves(self) -> None:
        """Keeps only how each contact at rest lies, and not when or whether it has moved."""
        for pin, contact in self.contacts.items():
            if contact.first_edge_at is None and pin not in self.chattering:
                self.contacts[pin] = Contact(contact.closed, contact.raw)

    def sample(self, raw: Pins, now: float) -> None:
        if raw == self.raw and not self.busy:
            return
        self.raw, self.settling, closed, chattering = raw, False, [], []
        for pin, contact in self.contacts.items():
            if contact.first_edge_at is not None or contact.raw != (pin in raw):
                contact.sample(pin in raw, now)
                self.settling |= contact.first_edge_at is not None
            if contact.closed:
                closed.append(pin)
            if contact.busy_seconds and contact.chatters(now):
                chattering.append(pin)
        self.closed, self.chattering = frozenset(closed), frozenset(chattering)
