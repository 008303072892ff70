"""What the stick's tests share."""

import io
from collections import deque
from concurrent.futures import Executor, Future

from PIL import Image

from tests.box import Box
from tests.shutbox.store.helpers import SCORE_43

CODE = "down 1 2 3 4; up all"
SAVED = "Saved. You can pull the stick out"
NOON = 1_798_200_000  # on 25 December 2026, in Greenwich
RED, BLUE = (200, 0, 0), (0, 0, 200)


def picture(path, colour):
    Image.new("RGB", (40, 20), colour).save(path, "PNG")


def logo_colour(box):
    logo = box.themes[box.view.theme].logo
    return Image.open(io.BytesIO(logo)).getpixel((5, 5)) if logo else None


class Pub(Box):
    """A box with a stick's socket."""

    def plug(self, folder):
        self.stick(folder)
        return self

    def use(self, folder):
        """Plugs the stick in, and tells the box to use it."""
        if not self.plug(folder).menu:
            self.play("hold 2; press")
        elif not self.loop.house.lock.code:
            self.press()
        return self.enter() if self.loop.house.lock.code else self

    def pull(self):
        return self.plug(None)

    @property
    def says(self):
        """How it went with the stick, on its page or over the game."""
        return f"{self.menu.title}. {self.view.prompt}" if self.menu else self.view.notice

    def games(self, count):
        return self.play(f"{SCORE_43}; press; " * count)

    def lock(self):
        return self.choose_code().leave_menu()

    @property
    def labels(self):
        return [entry.label for entry in self.menu.entries]

    def entry(self, label):
        return next(entry for entry in self.menu.entries if entry.label == label)


class SlowStick(Executor):
    """Holds every errand until the test lets it go."""

    def __init__(self):
        self.waiting = deque()

    def submit(self, fn, /, *args):
        self.waiting.append((future := Future(), fn, args))
        return future

    def finish(self):
        while self.waiting:
            future, fn, args = self.waiting.popleft()
            future.set_result(fn(*args))
