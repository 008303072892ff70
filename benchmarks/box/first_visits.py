"""What the loop spends at 1920×1080 when a screen comes up for the first time, and on a review."""

import time
from collections.abc import Callable
from copy import copy
from functools import partial
from statistics import median
from typing import NamedTuple

from display.art import lettering
from display.art.cache import cached
from display.window.outputs import DesktopWindow
from display.window.window import Window
from engine.present.screen import present
from engine.view.view import View
from shutbox.loop import loop
from tools import scenes, staging
from tools.player import choose

SIZE = (1920, 1080)
TRIES = 3  # noise only ever adds, so the cheapest try of each thing counts


class Visit(NamedTuple):
    seconds: float  # of CPU time, from the engine's view to the finished screen
    name: str


def _seconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return time.thread_time() - began


def full_hd_window() -> Window:
    """A window opens no larger than its desktop, and the dummy driver's is 1024×768."""
    window = Window(kiosk=False, size=SIZE, buttons=False)
    assert isinstance(window.output, DesktopWindow)
    window.output.window.size = SIZE
    assert window.output.surface.get_size() == SIZE
    return window


def blit_and_flip(window: Window) -> float:
    """At the pace of a screen: one that follows another at once finds its pixels in the cache."""
    surface = window.output.surface
    picture, flip = surface.copy(), partial(window.output.present, [surface.get_rect()])
    time.sleep(1 / 60)
    return _seconds(partial(surface.blit, picture, (0, 0))) + _seconds(flip)


def _played(scene: staging.Scene) -> tuple[str, View, float, float]:
    """Its name, its view, the time at which to draw that, and the seconds that it took to make."""
    box = staging.staged(scene)
    make_view = partial(present, box.loop.engine, box.loop.moment())
    return scene.name, box.view, box.clock.now(), min(_seconds(make_view) for _ in range(TRIES))


def measure() -> tuple[list[Visit], float]:
    """Each screen follows the first of a game, with only that one's art ready. And the baseline."""
    window, (first, _) = full_hd_window(), scenes.play("start")
    while window.show(first, 0):
        pass
    blits, ready = [], {name: copy(part) for name, part in vars(cached).items()}
    tries: dict[str, list[float]] = {scene.name: [] for scene in scenes.SCENES}
    # A screen's tries lie far apart, so that one slow spell of the machine cannot spoil them all.
    for name, view, now, engine in list(map(_played, scenes.SCENES)) * TRIES:
        vars(cached).update({name: copy(part) for name, part in ready.items()})
        window.show(first, 0)
        lettering.fit.cache_clear()
        lettering.extent.cache_clear()
        tries[name].append(engine + _seconds(partial(window.show, view, now)))
        blits.append(blit_and_flip(window))
    visits = [Visit(min(own), name) for name, own in tries.items()]
    window.close()
    return visits, median(blits)


def longest_step_of_review() -> float:
    """Of eight players and 99 rounds."""
    box, _ = staging.start({"players": ["computer:easy"] * 8, "rounds": 99, "odds": False})
    while not box.loop.house.game.over:
        box.wait(600)
    step, tries = vars(loop)["advance"], list[list[float]]()

    def timed(*arguments: object) -> object:
        began = time.thread_time()
        outcome = step(*arguments)
        tries[-1].append(time.thread_time() - began)
        return outcome

    box.wait(3)
    for _ in range(TRIES):
        box.hold(2)
        tries.append([])
        box.loop.engine.reviewing = None  # or it would be found done, from the game's end
        vars(loop).update(advance=timed)
        choose(box, "Review")
        box.wait(20)
        vars(loop).update(advance=step)
        assert box.view.menu and hasattr(box.view.menu.picture, "rows")
        box.press()
    return float(max(map(min, zip(*tries, strict=False))))
