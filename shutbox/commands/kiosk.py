"""The real box: GPIO, dice board, full screen."""

import gc
import logging
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
from functools import partial
from typing import Any

from display.window.window import NoScreen, Window
from engine.language import speak, tr
from engine.menus.present import apology
from engine.view.view import View
from firmware_bridge.board.link import Link
from firmware_bridge.chip import NoSwitches, open_chip
from firmware_bridge.sampler import ThreadedSampler
from shutbox.loop.loop import Loop
from shutbox.loop.solving import SolveApart
from shutbox.messages.bad_input import BadInput
from shutbox.run import realtime, unattended
from shutbox.run.errands import ErrandRunner, Restart, doctor_for
from shutbox.start import startup
from shutbox.start.rig import Rig
from shutbox.stick.ports import UsbPort
from shutbox.store.folder import Folder
from shutbox.store.keeper import Keeper
from shutbox.store.store import Store
from shutbox.system.caretaker import UPDATE_ON_TRIAL
from shutbox.system.host import RealClock, Watchdog
from shutbox.web.publisher import LiveSwitch

RETRY_SECONDS = 2.0
# A collection of garbage keeps the pin sampler waiting, so the box has many small ones.
GC_THRESHOLDS = 100, 3, 500

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--wait",
        action="store_true",
        help="wait for a missing screen or GPIO chip instead of exiting, as the service does",
    )


def _window(start: startup.Start, wait: bool, watchdog: Watchdog) -> Window:
    rotate, said = start.settings.values.get("rotate", 0), None
    while True:
        try:
            return Window(kiosk=True, rotate=rotate, buttons=False, themes=start.themes)
        except NoScreen as error:
            if not wait:
                raise BadInput(str(error)) from None
            if said != (said := str(error)):
                log.warning("waiting for a screen: %s", said)
                watchdog.status(f"Waiting for a screen: {said}")
            time.sleep(RETRY_SECONDS)


def no_switches_view(error: NoSwitches) -> View:
    return apology(tr("The tiles cannot be read"), [str(error)], tr("The box keeps trying"))


def _wait_for_chip(window: Window, clock: RealClock, watchdog: Watchdog) -> Any:
    """Say on the screen what is missing, until it is there. None if the program is told to stop."""

    def has_come(time: float) -> bool:
        return clock.now() >= time

    said = None
    while True:
        try:
            return open_chip()
        except NoSwitches as error:
            if said != (said := str(error)):
                log.warning("waiting for the GPIO chip: %s", said)
            view = no_switches_view(error)
        is_time = partial(has_come, clock.now() + RETRY_SECONDS)
        if not realtime.stand_by(window, view, clock.now, watchdog.feed, is_time):
            return None


def run(args: Namespace) -> int:
    gc.set_threshold(*GC_THRESHOLDS)
    config = unattended.read_config(args)
    try:
        pins = None if args.wait else open_chip()
    except NoSwitches as error:
        raise BadInput(str(error)) from None
    clock, watchdog = RealClock(real_box=True), Watchdog()
    folder = Folder(startup.data_dir(args.data_dir, real_box=True))
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(folder)))
        contents = store.load()
        start, problems = unattended.start_anyway(config, contents)
        keeper = stack.enter_context(closing(Keeper.threaded(store)))
        solver = stack.enter_context(closing(SolveApart(folder.cache)))
        errands = stack.enter_context(
            closing(ErrandRunner(UsbPort(), keeper, clock, doctor_for(args)))
        )
        while True:  # the loop starts again whenever something is taken from a stick
            with ExitStack() as parts:
                window = parts.enter_context(closing(_window(start, args.wait, watchdog)))
                speak(start.settings.options.preferences.language)
                pins = pins or _wait_for_chip(window, clock, watchdog)
                if pins is None:
                    return 0
                board = parts.enter_context(closing(Link(start.settings.board, folder.path)))
                rig = Rig(pins, clock, keeper, solver, board=board, sampler=ThreadedSampler)
                rig = rig._replace(errands=errands)
                loop = parts.enter_context(closing(Loop(rig, start, keep_result=True)))
                unattended.tell_engine_of_start(loop, problems, contents.markers, store.newer)
                live = LiveSwitch(folder.path, start.themes)
                recordings = startup.recordings_folder(real_box=True)
                on_trial = UPDATE_ON_TRIAL.exists
                try:
                    realtime.run(loop, window, None, watchdog.feed, live, recordings, on_trial)
                    return 0
                except Restart as restart:
                    with_same_night = restart.with_same_night
            start, problems = unattended.start_anyway(config, contents := keeper.reload())
            start = with_same_night(start)
