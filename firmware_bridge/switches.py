"""Reads the switches through gpiozero.

It polls and debounces by itself: gpiozero's `bounce_time` can lose the last edge, and each
`Button` costs a thread.
"""

from collections.abc import Iterable
from typing import Any

from gpiozero import InputDevice

from firmware_bridge.debounce import Contact


class Switches:
    def __init__(self, factory: Any, pins: Iterable[int]) -> None:
        """A pin that cannot be claimed reads as open, and `problems` says why."""
        self._devices: dict[int, InputDevice] = {}
        self.problems: list[str] = []
        for pin in pins:
            try:
                self._devices[pin] = InputDevice(pin, pull_up=True, pin_factory=factory)
            except Exception as error:  # lgpio's errors share no base with gpiozero's
                self.problems.append(
                    f"GPIO {pin} cannot be read ({error}). Stop the program or turn off the "
                    "interface that uses it, or move that switch to another pin."
                )
        self.contacts = {pin: Contact(bool(device.value)) for pin, device in self._devices.items()}
        # Straight from the pin, which skips some layers that `device.value` goes through.
        self._lines = [(n, device.pin, self.contacts[n]) for n, device in self._devices.items()]
        self._raw = [contact.raw for contact in self.contacts.values()]
        self.closed = self._closed()
        self.chattering: frozenset[int] = frozenset()
        self.settling = False

    def _closed(self) -> frozenset[int]:
        return frozenset(pin for pin, contact in self.contacts.items() if contact.closed)

    def stirred(self) -> bool:
        """Whether any pin has changed since the last poll."""
        return [not line.state for _, line, _ in self._lines] != self._raw

    def poll(self, now: float) -> list[tuple[int, bool]]:
        """Sample every pin. Returns the raw edges, as (pin, closed)."""
        edges = []
        for pin, line, contact in self._lines:
            raw = not line.state
            if raw != contact.raw:
                edges.append((pin, raw))
                contact.sample(raw, now)
            elif self.settling:
                contact.sample(raw, now)
        if edges or self.settling or self.chattering:
            contacts = self.contacts.items()
            self._raw = [contact.raw for _, contact in contacts]
            self.closed = self._closed()
            self.settling = any(contact.settling for _, contact in contacts)
            self.chattering = frozenset(pin for pin, c in contacts if c.chatters(now))
        return edges

    def close(self) -> None:
        for device in self._devices.values():
            device.close()
        self._devices.clear()
        self._lines.clear()
