"""The whole box on mocked hardware and a virtual clock. Each method is a step of a script."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from pathlib import Path

from display.gestures import Gesture, KeyDown, KeyUp, Lifted, Touched, Typed
from display.theme import Theme
from engine.controls import Control
from engine.inputs import ROLL_SWITCH, Event, Faces, Text, Touch
from engine.records import GameBegun, Noted, StepTaken
from engine.view import View
from firmware_bridge.debounce import POLL_SECONDS
from hw_mocks.box import MockBox
from hw_mocks.clock import VirtualClock
from hw_mocks.hands import Hands
from shutbox import startup
from shutbox.keys import Router
from shutbox.loop import Board, Coach, Loop, Rig, fair_dice
from shutbox.mistakes import Mistake
from shutbox.script import Checkpoint
from shutbox.settings.layers import Sources
from shutbox.solving import SolveNow
from shutbox.store.folder import Folder
from shutbox.store.keeper import AtOnce, Keeper
from shutbox.store.store import Store

TAP_SECONDS = 0.1


class Playback:
    def __init__(
        self,
        sources: Sources,
        data_dir: Path | None = None,
        *,
        calendar: float | None = None,
        random_dice: Callable[[int], Faces] = fair_dice,
        coach: Coach | None = None,
        writer: Executor | None = None,
        board: Board | None = None,
        check: Callable[[int], None] | None = None,
    ) -> None:
        """`check` is told how many tiles are in play, before anything is saved."""
        self.clock = VirtualClock(calendar)
        self._sources, self._random_dice, self._board = sources, random_dice, board
        self._folder = Folder(data_dir) if data_dir else None
        self._coach = coach or SolveNow(self._folder.cache if self._folder else None)
        self._writer = writer or AtOnce()
        self._queued: deque[int] = deque()
        self._touches: list[Event] = []
        self._store = Store(self._folder)
        self.themes: Mapping[str, Theme] = {}
        try:
            self._boot(first=True, check=check)
        except BaseException:
            self._store.close()
            raise
        self.box.lay(self.view.wanted)
        self.loop.reread()
        self.loop.step()

    def _boot(self, *, first: bool = False, check: Callable[[int], None] | None = None) -> None:
        contents = self._store.load()
        if self._store.newer:
            raise Mistake(self._store.newer)
        start = startup.start_from(self._sources, contents)
        settings, self.themes = start.settings, start.themes
        if check:
            kept = contents.memory.setup.rules.get("tiles", 0) if contents.memory.setup else 0
            check(max(settings.options.tiles, kept if isinstance(kept, int) else 0))
        if first:
            self.box = MockBox(settings.wiring)
        keeper = Keeper(self._store, self._writer, AtOnce())
        rig = Rig(self.box.factory, self.clock, keeper, self._coach, self._throw, self._board)
        self.loop = Loop(rig, start, keep_result=not first)
        self._hands = Hands(self.box)
        self._router = Router(self._hands)
        self._stirred = True

    @property
    def view(self) -> View:
        return self.loop.view

    def _throw(self, count: int) -> Faces:
        queued = tuple(self._queued.popleft() for _ in range(min(count, len(self._queued))))
        return queued + self._random_dice(count - len(queued))

    def wait(self, seconds: float) -> None:
        """Poll as the real loop does, but skip the polls at which nothing can happen."""
        clock, loop, hands = self.clock, self.loop, self._hands
        end = clock.now() + seconds
        while True:
            busy = self._stirred or loop.busy
            due = clock.now() if busy else min(loop.wake_at, hands.wake_at, end + 1)
            first = math.floor(clock.now() / POLL_SECONDS + 1e-4) + 1
            poll = max(first, math.ceil(max(due, 0) / POLL_SECONDS - 1e-4)) * POLL_SECONDS
            if poll > end + 1e-7:
                break
            clock.move_to(poll)
            touches = [*self._touches, *hands.work(loop.view, poll)]
            self._touches.clear()
            if loop.helped != hands.helping:
                loop.helped = hands.helping
                loop.refresh()
            shown = loop.view
            loop.step(touches)
            self._stirred = hands.helping and loop.view is not shown
        clock.move_to(end)

    def dice(self, *faces: int) -> None:
        self._queued += faces

    def contact(self, switch: int, active: bool) -> None:
        self._hands.helping, self._stirred = False, True
        self.box.move(switch, active)

    def down(self, *tiles: int) -> None:
        for tile in tiles:
            self.contact(tile, True)
            self.wait(1)

    def up(self, *tiles: int) -> None:
        """With no tiles, all of them at once."""
        for together in [[tile] for tile in tiles] or [[1, *self.box.down]]:
            for tile in together:
                self.contact(tile, False)
            self.wait(1)

    def press(self) -> None:
        self.hold(TAP_SECONDS, then=1 - TAP_SECONDS)

    def hold(self, seconds: float, then: float = 1) -> None:
        self.contact(ROLL_SWITCH, True)
        self.wait(seconds)
        self.contact(ROLL_SWITCH, False)
        self.wait(then)

    def _gestures(self, *gestures: Gesture, then: float) -> None:
        for gesture in gestures:
            self._touches += self._router.route(gesture, self.view)
        self._stirred = True
        self.wait(then)

    def touch(self, control: Control) -> None:
        if control in self.view.controls or self.view.idle:
            self._gestures(Touched(control), then=TAP_SECONDS)
            self._gestures(Lifted(), then=1 - TAP_SECONDS)
        else:
            self.wait(1)

    def key(self, name: str) -> None:
        text = " " if name == "space" else name if len(name) == 1 else ""
        self._gestures(KeyDown(name, text), *([Typed(text)] if text else []), then=TAP_SECONDS)
        self._gestures(KeyUp(name), then=1 - TAP_SECONDS)

    def poke(self, control: Control) -> None:
        self._touches.append(Touch(control))
        self._stirred = True

    def type(self, text: str) -> None:
        self._touches.append(Text(text))
        self._stirred = True

    def power_cycle(self) -> None:
        self.loop.close()
        if self._folder:
            self._store.close()
            self._store = Store(self._folder)
        self._touches.clear()
        self._boot()
        self.wait(1)

    def load(self, checkpoint: Checkpoint) -> None:
        self.close()
        memory, self._store = checkpoint.memory, Store(None)
        begun = [GameBegun(memory.setup)] if memory.setup else []
        steps = (StepTaken(step, (), 1) for step in memory.steps)
        self._store.save([*begun, *steps, *(Noted(*note) for note in memory.notes.items())], None)
        self._sources = Sources(checkpoint.settings.values, {})
        self.box = MockBox(checkpoint.settings.wiring)
        for switch in checkpoint.active:
            self.box.move(switch, True)
        self._queued.clear()
        self._boot()

    def state(self) -> dict[str, object]:
        return self.loop.table.report(self.view, self.loop.moment())

    def close(self) -> None:
        self.loop.close()
        self._store.close()
