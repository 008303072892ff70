"""The one loop: switches and touches in, engine, save, view out. Every command runs this one."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any, NamedTuple, Protocol

from engine.house import House
from engine.inputs import ROLL_SWITCH, Event, Faces, Inspection, Moment, Moved, Tables
from engine.records import GameBegun, Memory, SettingsChanged
from engine.table import Table
from engine.view import View
from firmware_bridge.switches import Switches
from firmware_bridge.wiring import FREE_PINS
from shutbox import __version__
from shutbox.flight import Recorder
from shutbox.startup import Start
from shutbox.store.keeper import Keeper
from shutbox.store.tables import SettingsSaved, Write

_system = SystemRandom()


def fair_dice(count: int) -> Faces:
    return tuple(_system.randint(1, 6) for _ in range(count))


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that never jump. Every timer runs on these."""

    def calendar(self) -> float | None:
        """Seconds since 1970, or None if the box cannot know."""


class Coach(Tables, Protocol):
    def collect(self) -> bool: ...


class Board(Protocol):
    @property
    def status(self) -> str: ...

    def show(self, view: View, now: float) -> None:
        """Called at every turn of the loop. It must never block."""


class Rig(NamedTuple):
    """All that differs between the kiosk, the emulator and a script."""

    pin_factory: Any
    clock: Clock
    keeper: Keeper
    coach: Coach
    dice: Callable[[int], Faces] = fair_dice
    board: Board | None = None


class Loop:
    def __init__(self, rig: Rig, start: Start, *, keep_result: bool) -> None:
        """With `keep_result`, a finished game comes back on its result, as after a power cut."""
        settings, memory = start.settings, start.memory
        self.rig, self.settings, self._file = rig, settings, start.file
        self.helped = False  # the emulator's hands are at work
        self.complaint: str | None = None  # shown between games
        if start.writes:
            rig.keeper.save(start.writes, rig.clock.now(), None)
        self._wiring = settings.wiring
        self._scanning = False
        self.switches = Switches(rig.pin_factory, self._wiring.pins.values())
        self._active = self._wiring.active(self.switches.closed)
        self._chattering = self.switches.chattering
        self._recorder = Recorder(rig.keeper)
        self.house = House(settings.options, memory, keep_result=keep_result)
        at = self.moment()
        themes = {name: theme.label for name, theme in start.themes.items()}
        self.table = Table(self.house, at, away=self._away(memory), themes=themes)
        self._checkpoint(at.now)
        self.view = self._update((), at.now)

    def _away(self, memory: Memory) -> float | None:
        calendar = self.rig.clock.calendar()
        if calendar is None or memory.played_at is None or calendar < memory.played_at:
            return None
        return calendar - memory.played_at

    def moment(self) -> Moment:
        rig, pins = self.rig, self._wiring.pins
        return Moment(
            rig.clock.now(),
            self.house.options,
            self._throw,
            rig.coach,
            self._inspect,
            down=self._active - {ROLL_SWITCH},
            pressed=ROLL_SWITCH in self._active,
            closed_pins=self.switches.closed,
            chattering=frozenset(s for s, pin in pins.items() if s and pin in self._chattering),
            saved=rig.keeper.saved,
            helped=self.helped,
            trouble=rig.keeper.trouble or (None if self.house.game.under_way else self.complaint),
        )

    def step(self, touches: Sequence[Event] = ()) -> None:
        """Poll once. The engine runs only if something has happened, or is due."""
        rig, now, closed = self.rig, self.rig.clock.now(), self.switches.closed
        edges = self.switches.poll(now)
        self._recorder.polled(edges, self._wiring, self.switches, touches, now)
        news = rig.keeper.collect(now) | rig.coach.collect()
        news |= closed != self.switches.closed or self._chattering != self.switches.chattering
        if news or touches or now >= self.wake_at - 1e-6:
            self._chattering = self.switches.chattering
            before, self._active = self._active, self._wiring.active(self.switches.closed)
            moves = [Moved(s, s in self._active) for s in sorted(before ^ self._active)]
            view = self._update([*moves, *touches], now)
            self.view = view if rig.keeper.saved else _unsaved(self.view, view)
        if rig.board:
            rig.board.show(self.view, now)

    @property
    def busy(self) -> bool:
        """Whether the next poll matters even if no pin moves and nothing is due."""
        return self.switches.settling or bool(self._chattering) or not self.rig.keeper.saved

    def refresh(self) -> None:
        """Have the engine run at the next step."""
        self.wake_at = -math.inf

    def reread(self) -> None:
        """Take the switches as they lie, without counting that as moves."""
        self.switches.close()
        pins = FREE_PINS if self._scanning else self._wiring.pins.values()
        self.switches = Switches(self.rig.pin_factory, pins)
        self._active = self._wiring.active(self.switches.closed)
        self._checkpoint(self.rig.clock.now())
        self.refresh()

    def _update(self, events: Sequence[Event], now: float) -> View:
        keeper, house = self.rig.keeper, self.house
        if keeper.records:
            house.records, keeper.records = keeper.records, None
        if keeper.warning:
            self.table.warn(keeper.warning, now)
            keeper.warning = None
        at = self.moment()
        view = self.table.update(events, at)
        self.wake_at = at.wake_at
        if house.changes:
            self._save(now)
        if self.table.scanning != self._scanning:
            self._scanning = self.table.scanning
            self.reread()
        elif self._recorder.full and view.menu is None:
            self._checkpoint(now)
        return view

    def _save(self, now: float) -> None:
        changes, self.house.changes = self.house.changes, []
        writes: list[Write] = []
        for change in changes:
            if isinstance(change, SettingsChanged):
                self.settings = replace(
                    self.settings, values={**self.settings.values, **change.values}
                )
                self._wiring = self.settings.wiring
                writes.append(SettingsSaved(change.values, self._file))
            else:
                writes.append(change)
        self.rig.keeper.save(writes, now, self.rig.clock.calendar())
        self.rig.keeper.collect(now)
        if not self.house.game.steps and any(isinstance(change, GameBegun) for change in changes):
            self._checkpoint(now)
        self.refresh()

    def _checkpoint(self, now: float) -> None:
        raw = frozenset(pin for pin, contact in self.switches.contacts.items() if contact.raw)
        self._recorder.checkpoint(self.house, self._wiring.active(raw), now)

    def _throw(self, count: int) -> Faces:
        faces = self.rig.dice(count)
        self._recorder.threw(faces)
        return faces

    def _inspect(self) -> Inspection:
        rig, pins, contacts = self.rig, self._wiring.pins, self.switches.contacts
        bounces = {s: contacts[pin].bounce for s, pin in pins.items() if pin in contacts}
        facts = (
            ("Dice board", rig.board.status if rig.board else "none"),
            ("Store", rig.keeper.trouble or ("saving" if rig.keeper.store.folder else "in memory")),
            ("Version", __version__),
        )
        millis = {s: round(1000 * bounce) for s, bounce in bounces.items() if bounce is not None}
        return Inspection(pins, millis, facts)

    def close(self) -> None:
        self._recorder.flush()
        self.switches.close()


def _unsaved(shown: View, view: View) -> View:
    """While a save is on its way, only the tumble and how the wood lies reach the screen."""
    down = {tile.number for tile in view.tiles if tile.down}
    shown = replace(
        shown,
        tiles=tuple(replace(tile, down=tile.number in down) for tile in shown.tiles),
        button=replace(shown.button, pressed_at=view.button.pressed_at, countdown=None),
        wanted=view.wanted,
        tidy=view.tidy,
    )
    if view.dice.tumbling:
        return replace(
            shown,
            phase=view.phase,
            prompt=view.prompt,
            dice=view.dice,
            scene=shown.scene.paused(),
            menu=view.menu,
        )
    return shown
