"""Runs the one loop for a page. worker.js passes on what happens, and calls `turn` when it is due.

Messages go both ways as JSON. types.d.ts describes them.
"""

import json
import math
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ModuleLoader

from browser.worker.clock import WakingClock
from browser.worker.coach import SolveElsewhere
from browser.worker.disk import BrowserDisk
from browser.worker.face import Face, control_from
from browser.worker.files import FilesVisit, Offering, Picker
from browser.worker.voice import ways_to_say
from display.sound.cues import cues, loudness
from display.window.inputs import Input, KeyDown, KeyUp, Lifted, Touched, Typed
from engine.caller.caller import Caller
from engine.caller.speech import Utterance
from engine.house.changes import TilesRemembered
from engine.input.controls import MENU
from engine.input.events import Dice, Event, InHand
from engine.play.players import MAX_NAME
from engine.stick.errands import FileOpened
from engine.view.view import Phase, View
from firmware_bridge.debounce import POLL_SECONDS, poll_at
from hw_mocks.box import MockBox
from shutbox.loop.loop import Loop
from shutbox.loop.router import Router
from shutbox.loop.seating import sit_down, tiles_to_keep
from shutbox.markup.render import colours
from shutbox.run.errands import ErrandRunner, Restart
from shutbox.settings.layers import Sources
from shutbox.start import startup
from shutbox.start.rig import Clock, Rig, fair_dice
from shutbox.store.folder import Folder
from shutbox.store.keeper import AtOnce
from shutbox.store.store import Store

LONGEST_WAIT_SECONDS = 5.0  # so that a new date, or a sleep, is noticed
_NO_SETTINGS = Sources({}, {})


def _inputs(message: dict[str, Any]) -> list[Input]:
    match message:
        case {"touched": str(control)}:
            return [Touched(control_from(control))]
        case {"lifted": True}:
            return [Lifted()]
        case {"key": str(key)}:
            return [KeyDown(key), KeyUp(key)]
        case {"back": True}:
            return [Touched(MENU, by_name=True)]
        case {"field": str(text)}:  # the whole of it, since a keyboard may change any part
            return [Typed("\b" * MAX_NAME + text)]
    raise ValueError(f"the page cannot mean {message}")


class Table:
    loop: Loop

    def __init__(
        self,
        home: Path,
        loader: BaseLoader,
        offer: Offering,
        language: str = "en",
        clock: Clock | None = None,
        dice: Dice = fair_dice,
    ) -> None:
        """The browser keeps `home/data`. `language` is offered, if none has been chosen yet."""
        self.home, self._face, self._caller = home, Face(loader), Caller()
        self._clock, self._dice, self._language = clock or WakingClock(), dice, language
        store = Store(folder := Folder(home / "data"))
        start = startup.start_from(_NO_SETTINGS, store.load())
        self.disk, self.solver = BrowserDisk(store), SolveElsewhere(folder.cache)
        self._picker, visit = Picker(home / "picked"), partial(FilesVisit, offer=offer)
        self._errands = ErrandRunner(
            self._picker, self.disk, self._clock, str, AtOnce(), visit=visit
        )
        self._touches: list[Event] = []
        self._to_say: list[Utterance] = []
        self._shown: View | None = None
        self._polled = -1
        self._begin(start)

    def _begin(self, start: startup.Start) -> None:
        box, self._themes = MockBox(start.settings.wiring), start.themes
        self.disk.tiles = start.memory.tiles_before_menu
        rig = Rig(box.factory, self._clock, self.disk, self.solver, self._dice)
        self.loop = Loop(
            rig._replace(errands=self._errands),
            start,
            keep_result=True,
            in_hand=InHand.BROWSER,
        )
        self._hands = sit_down(self.loop, box, self._language)
        self._router = Router(self._hands)
        # The loop holds a later view back until it is saved, but not its first.
        self._is_new = True

    def hear(self, message: str) -> None:
        for given in _inputs(json.loads(message)):
            self._touches += self._router.route(given, self.loop.view, self._clock.now())

    def open_file(self, name: str, content: bytes) -> None:
        self._picker.put(name, content)
        self.loop.tell(FileOpened())

    def turn(self) -> str:
        poll, before = poll_at(now := self._clock.now()), self.loop.view
        if is_due := poll > self._polled:
            self._polled = poll
            self._step(now)
        self._is_new &= not self.disk.saved
        is_still = self.loop.view is before and self._hands.wake_at == math.inf
        is_settled = is_due and is_still and not self.loop.busy
        due = max(self.loop.wake_at if is_settled else 0, (poll + 1) * POLL_SECONDS)
        frame = None if self._is_new or self.loop.view is self._shown else self._frame()
        return json.dumps(
            {
                "frame": frame,
                "isSettled": is_settled,
                "hasSpeech": bool(self._to_say),
                "jobs": self.solver.to_send(),
                "written": self.disk.written,
                "wait": min(due - self._clock.now(), LONGEST_WAIT_SECONDS),
            }
        )

    def _step(self, now: float) -> None:
        touches, self._touches = [*self._touches, *self._hands.work(self.loop.view, now)], []
        try:
            self.loop.step(touches)
        except Restart as restart:
            self.loop.close()
            start = startup.start_from(_NO_SETTINGS, self.disk.reload())
            self._begin(restart.with_same_night(start))
        if (tiles := tiles_to_keep(self.loop)) != self.disk.tiles:
            self.loop.save([TilesRemembered(tiles)])

    def _frame(self) -> dict[str, object]:
        before, view = self._shown, self.loop.view
        self._shown, theme = view, self._themes[view.theme]
        if (utterance := self._caller.hear(view)) and view.sound:
            self._to_say.append(utterance)
        return {
            "html": self._face.draw(view, theme),
            "title": theme.pub_name or view.title,
            "language": view.language,
            "colours": colours(theme),
            "depth": view.menu.depth if view.menu else 0,
            "cues": [cue.name for cue in cues(before, view)],
            "loudness": loudness(view.volume) if view.sound else 0,
            "isOver": view.phase is Phase.GAME_OVER,
        }

    def speech(self) -> str:
        """What is waiting to be said. The recordings must be in `home/clips` by now."""
        utterances, self._to_say = self._to_say, []
        return json.dumps(
            [
                {
                    "lines": [
                        ways_to_say(line, self.home / "clips" / one.language) for line in one.lines
                    ],
                    "language": one.language,
                    "interrupts": one.interrupts,
                }
                for one in utterances
            ]
        )


def open_table(home: str, compiled_templates: str, offer: Offering, language: str) -> Table:
    return Table(Path(home), ModuleLoader(compiled_templates), offer, language)
