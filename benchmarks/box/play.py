"""Measurements that need a player. Each is run in a process of its own, and prints JSON."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from threading import Event, Thread, get_native_id

import pygame

from benchmarks.box.kiosk import Kiosk
from engine.input import idle
from engine.input.events import ROLL_SWITCH
from engine.present import attract
from engine.view.view import Mood, View

FLIPS, FLIP_BLOCKS = 300, 4
TURNS = 6
BLOCK_FRAMES = 240
DIMMED_SECONDS, FIRST_TAPS = 20, 10
SHUTTING = (((6, 6), (9, 3)), ((6, 6), (8, 4)), ((6, 6), (7, 5)), ((4, 5), (6, 2, 1)))


def megabytes(pid: int | str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def _alongside(kiosk: Kiosk, data_dir: str, player: Callable[[], None]) -> None:
    def play() -> None:
        try:
            time.sleep(3)
            player()
        finally:
            kiosk.done = True

    Thread(target=play, daemon=True).start()
    kiosk.run(data_dir)


def _press(kiosk: Kiosk, seconds: float = 0.1) -> None:
    kiosk.box.move(ROLL_SWITCH, True)
    time.sleep(seconds)
    kiosk.box.move(ROLL_SWITCH, False)
    time.sleep(0.9)


def _shut_the_box(kiosk: Kiosk, turn: int) -> None:
    for faces, tiles in SHUTTING:
        kiosk.dice += faces
        _press(kiosk)
        for tile in tiles:
            kiosk.box.move(tile, True)
            time.sleep(0.25)
    time.sleep(4)
    kiosk.box.lay(frozenset())
    time.sleep(0.5)
    if turn % 2:
        _press(kiosk)  # the rematch


def latency(data_dir: str) -> list[list[float]]:
    """Seconds from a pin's last edge to the end of the first frame that shows it, in blocks."""
    waits: list[float] = []
    flip: list[tuple[int, bool, float]] = []

    def on_frame(view: View) -> None:
        if flip and view.tiles[flip[0][0] - 1].down == flip[0][1]:
            waits.append(time.perf_counter() - flip.pop()[2])

    def player() -> None:
        rng = Random(1)
        kiosk.dice += (5, 6)
        _press(kiosk)
        for _ in range(FLIPS * FLIP_BLOCKS):
            # Up to three tiles lie down, as in play.
            down = sorted(kiosk.box.down)
            tile = rng.choice(down) if len(down) == 3 else rng.randint(1, 9)
            flip.append((tile, tile not in down, time.perf_counter()))
            kiosk.box.move(tile, tile not in down)
            while flip:
                time.sleep(rng.uniform(0.05, 0.12))

    kiosk = Kiosk((1024, 600), on_frame)
    _alongside(kiosk, data_dir, player)
    return [waits[first : first + FLIPS] for first in range(0, len(waits), FLIPS)]


def frames(data_dir: str) -> list[dict[str, list[float]]]:
    """For each turn, the loop's CPU seconds from frame to frame, polls included, by animation.

    The first frame of a view also runs the engine and lays the view out, so it is kept apart.
    """
    turns: list[dict[str, list[float]]] = []
    baseline_due = Event()
    last, shown = 0.0, list[View]()

    def lap(name: str = "") -> None:
        nonlocal last
        before, last = last, time.thread_time()
        if name and turns:
            turns[-1][name].append(last - before)

    def on_frame(view: View) -> None:
        is_new, shown[:] = shown != [view], [view]
        cheering = view.mood is Mood.CHEER and time.perf_counter() < view.mood_at + 3
        name = "cheer" if cheering else "tumble" if view.dice.tumbling else ""
        lap("first frames" if name and is_new else name)
        if baseline_due.is_set() and (surface := pygame.display.get_surface()):
            picture, beat = surface.copy(), pygame.time.Clock()
            lap()
            for _ in range(BLOCK_FRAMES):
                surface.blit(picture, (0, 0))
                pygame.display.flip()
                beat.tick(60)
                lap("baseline")
            baseline_due.clear()

    def player() -> None:
        for turn in range(TURNS):
            turns.append(defaultdict(list))
            _shut_the_box(kiosk, turn)
            baseline_due.set()
            while baseline_due.is_set():
                time.sleep(0.5)

    kiosk = Kiosk((1920, 1080), on_frame)
    kiosk.on_still_poll = lap  # the stillness before an animation is no frame's cost
    _alongside(kiosk, data_dir, player)
    return turns


def _times_woken() -> int:
    """Of all this process's threads but the caller's."""
    others = (t for t in Path("/proc/self/task").iterdir() if t.name != str(get_native_id()))
    statuses = (thread.joinpath("status").read_text() for thread in others)
    return sum(int(one.partition("\nvoluntary_ctxt_switches:")[2].split()[0]) for one in statuses)


def wake_ups(data_dir: str) -> dict[str, float]:
    """A second, once the screen has dimmed, and how many of the first taps woke it."""
    views: list[View] = []
    counts = {"a second": 0.0, "woken": 0.0}

    def until_dimmed() -> None:
        while not (views and views[-1].is_dimmed):
            time.sleep(0.2)
        time.sleep(2)

    def player() -> None:
        rng = Random(1)
        until_dimmed()
        before = _times_woken()
        time.sleep(DIMMED_SECONDS)
        counts["a second"] = (_times_woken() - before) / DIMMED_SECONDS
        for _ in range(FIRST_TAPS):
            until_dimmed()
            time.sleep(rng.random() / 10)
            kiosk.box.move(ROLL_SWITCH, True)
            time.sleep(0.06)
            kiosk.box.move(ROLL_SWITCH, False)
            time.sleep(0.4)
            counts["woken"] += views[-1].idle is None

    idle.ATTRACT_SECONDS, attract.DIM_SECONDS = 1, 2  # in place of a quarter of an hour
    kiosk = Kiosk((1024, 600), views.append)
    _alongside(kiosk, data_dir, player)
    return counts


def memory(data_dir: str, size: tuple[int, int] | None = (1024, 600)) -> list[float]:
    """Resident megabytes after a game with two shut boxes, and the menu."""
    sizes: list[float] = []

    def player() -> None:
        for turn in range(2):
            _shut_the_box(kiosk, turn)
        _press(kiosk, 1.7)
        sizes.append(megabytes("self"))

    kiosk = Kiosk(size, lambda view: None)
    _alongside(kiosk, data_dir, player)
    return sizes


def memory_on_whole_screen(data_dir: str) -> list[float]:
    return memory(data_dir, None)


if __name__ == "__main__":
    measures: dict[str, Callable[[str], object]] = {
        f.__name__: f for f in (latency, frames, wake_ups, memory, memory_on_whole_screen)
    }
    print(json.dumps(measures[sys.argv[1]](sys.argv[2])))
