"""The flight recorder: recent raw inputs and dice, kept as a script for `shutbox replay`."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from engine.house import House
from engine.inputs import Event, Faces, Text, Touch
from firmware_bridge.debounce import POLL_SECONDS
from firmware_bridge.switches import Switches
from firmware_bridge.wiring import Wiring
from shutbox.store.keeper import Keeper

FILES = ("flight.old", "flight.log")
FILE_BYTES = 256 * 1024  # at the next checkpoint past this, the log becomes the old one
FLUSH_SECONDS = 1.0
LONGEST_WAIT = 24 * 3600.0  # nothing in the engine waits longer


def _append(folder: Path, lines: list[str]) -> None:
    old, log = (folder / name for name in FILES)
    with suppress(OSError):  # the store reports a bad disk
        if lines[0].startswith("load") and log.exists() and log.stat().st_size > FILE_BYTES:
            log.replace(old)
        with log.open("a", encoding="utf-8") as file:
            # The first newline ends a line that a power cut may have left unfinished.
            file.write("\n" * lines[0].startswith("load") + "\n".join(lines) + "\n")


class Recorder:
    """It writes only after a person has done something, so an idle box leaves the card alone."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._lines: list[str] = []
        self._bytes = 0
        self._polls = 0  # the time that the lines have reached, in polls
        self._polled_at = 0.0
        self._flush_at: float | None = None

    @property
    def full(self) -> bool:
        return self._bytes > FILE_BYTES

    def _add(self, line: str, now: float | None = None) -> None:
        if self._keeper.store.folder is None or self._bytes > 2 * FILE_BYTES:
            return
        if now is not None and (polls := round(now / POLL_SECONDS)) > self._polls:
            self._add(f"wait {min((polls - self._polls) * POLL_SECONDS, LONGEST_WAIT):.2f}")
            self._polls = polls
        self._lines.append(line)
        self._bytes += len(line) + 1

    def checkpoint(self, house: House, active: frozenset[int], now: float) -> None:
        """Everything that a replay needs in order to go on from here."""
        if self._flush_at is not None:
            self.flush()
        state = {
            "settings": asdict(house.options),
            "setup": asdict(house.game.setup),
            "steps": house.game.steps,
            "notes": house.notes,
            "active": sorted(active),
        }
        self._lines, self._bytes, self._polls = [], 0, round(now / POLL_SECONDS)
        self._add(f"load {json.dumps(state)}")

    def threw(self, faces: Faces) -> None:
        self._add(f"dice {' '.join(map(str, faces))}")  # queued ahead of the wait that throws them
        if self._flush_at is None:
            self._flush_at = self._polled_at + FLUSH_SECONDS

    def polled(
        self,
        edges: Sequence[tuple[int, bool]],
        wiring: Wiring,
        switches: Switches,
        touches: Sequence[Event],
        now: float,
    ) -> None:
        noteworthy = bool(touches)
        for pin, closed in edges:
            for switch in (s for s, own in wiring.pins.items() if own == pin):
                active = closed != (switch in wiring.inverted)
                # A glitch that ended during a slow frame must stay too short to count.
                glitch = closed == switches.contacts[pin].closed
                at = self._polled_at if glitch else now - POLL_SECONDS
                self._add(f"contact {switch or 'roll'} {'closed' if active else 'open'}", at)
                noteworthy |= pin not in switches.chattering
        for touch in touches:
            if isinstance(touch, Touch):
                control = touch.control
                parts = (control.kind.value, control.name, control.number)
                self._add(
                    f"poke {' '.join(str(part) for part in parts if part)}", now - POLL_SECONDS
                )
            elif isinstance(touch, Text):
                self._add(f"type {json.dumps(touch.text)}", now - POLL_SECONDS)
        self._polled_at = now
        if noteworthy and self._flush_at is None:
            self._flush_at = now + FLUSH_SECONDS
        elif self._flush_at is not None and now >= self._flush_at:
            self.flush()

    def flush(self) -> None:
        folder = self._keeper.store.folder
        if folder and self._lines and self._flush_at is not None:
            self._keeper.writer.submit(_append, folder.path, self._lines)
            self._lines = []
        self._flush_at = None
