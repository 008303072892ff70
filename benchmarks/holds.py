"""Finds the longest time for which painting any screen keeps the pins' thread waiting.

A call into C holds Python's interpreter lock until it returns, unless it lets go by itself. So
does a collection of garbage. A second thread asks for the lock all the time, and notes how much
CPU time the painting thread has used since it last got it.
"""

import compileall
import gc
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor

import display
from benchmarks.box.first_visits import TRIES, full_hd_window
from engine.view.view import View
from shutbox.commands.kiosk import GC_THRESHOLDS
from tools import scenes

_LOOK_SECONDS = 0.0002


def longest() -> tuple[float, str]:
    """The seconds, and the screen. Each try has a new process, since much is done only once."""
    # A game's painter is imported at its first screen. On a box, the installer has compiled it.
    compileall.compile_dir(display.__path__[0], quiet=1)
    views = {name: scenes.play(name) for name in scenes.NAMES}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as new:
        tries = list(new.map(_longest_of_each, [views] * TRIES))
    return max((min(one[name] for one in tries), name) for name in views)


def _longest_of_each(views: Mapping[str, tuple[View, float]]) -> dict[str, float]:
    window = full_hd_window()
    window.show(*views["start"])  # before its first frame, nobody is tapping
    gc.freeze()  # as the command line does, after its imports
    gc.set_threshold(*GC_THRESHOLDS)
    waits, longest_waits = _watch_this_thread(), {}
    for name, (view, now) in views.items():
        before = len(waits)
        for later in (0, 0.3, 1):
            window.show(view, now + later)
        time.sleep(5 * _LOOK_SECONDS)
        longest_waits[name] = max(waits[before:], default=0.0)
    return longest_waits


def _watch_this_thread() -> Sequence[float]:
    """A list that grows by the CPU seconds between each two of the watcher's turns."""
    if sys.platform != "linux":
        raise OSError("this benchmark needs Linux")
    clock, waits = time.pthread_getcpuclockid(threading.get_ident()), list[float]()

    def watch() -> None:
        last = time.clock_gettime(clock)
        while True:
            time.sleep(_LOOK_SECONDS)
            before, last = last, time.clock_gettime(clock)
            waits.append(last - before)

    # On one core, where this thread gives way, nothing but the lock can keep the watcher waiting.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    sys.setswitchinterval(_LOOK_SECONDS)
    threading.Thread(target=watch, daemon=True).start()
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    while len(waits) < 100:  # at first, the kernel still gives this thread whole turns on the core
        pass
    return waits
