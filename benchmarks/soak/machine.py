"""What the soak needs of Linux: a cable to pull out, and a reading of what the process uses."""

import ctypes
import gc
import os
import sys
import threading
import time
import tty
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from firmware_bridge.pico.dice import Dice


class Cable:
    """The dice board's firmware at the far end of a pty that can be pulled out."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._ends: tuple[int, ...] = ()

    def plug(self) -> None:
        self._dice, self._at = Dice(lambda pips: None, lambda rows: None), time.monotonic()
        if sys.platform != "linux":
            raise SystemExit("The soak needs Linux")
        self._ends = os.openpty()
        tty.setraw(self._ends[1])
        os.set_blocking(self._ends[0], False)
        self._path.symlink_to(os.ttyname(self._ends[1]))

    def answer(self) -> None:
        before, self._at = self._at, time.monotonic()
        with suppress(BlockingIOError):
            heard = os.read(self._ends[0], 4096)
            os.write(self._ends[0], self._dice.turn(heard, round(1000 * (self._at - before))))

    def close(self) -> None:
        self._path.unlink()
        for end in self._ends:
            os.close(end)


@dataclass(frozen=True)
class Usage:
    megabytes: float
    threads: int
    descriptors: int
    modules: int  # code that is loaded late makes one step in the memory, which is no leak

    @classmethod
    def now(cls) -> "Usage":
        if sys.platform != "linux":
            raise SystemExit("The soak reads /proc")
        gc.collect()
        with suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)  # so that only what is in use counts
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        megabytes = round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1)
        descriptors = len(os.listdir("/proc/self/fd"))
        return cls(megabytes, threading.active_count(), descriptors, len(sys.modules))
