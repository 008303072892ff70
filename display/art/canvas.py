"""What a painter paints on: a list of images in their places, some of them moving.

A painter runs once for each new view and draws no pixels. The screen compares one frame's
list with the last, and redraws only where they differ.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from display.art import lettering
from display.art.theme import Colour, Theme
from engine.frozen import Frozen
from engine.input.controls import Control

LONG_AGO = -math.inf
NO_END = math.inf

Align = Literal["left", "centre", "right"]
Memory = dict[Hashable, tuple[object, float]]


class Sprite(NamedTuple):
    image: Surface
    x: int
    y: int

    @classmethod
    def around(cls, image: Surface, x: float, y: float) -> "Sprite":
        return cls(image, round(x - image.get_width() / 2), round(y - image.get_height() / 2))

    @property
    def rect(self) -> Rect:
        return self.image.get_rect(topleft=(self.x, self.y))


Actor = Callable[[float], Iterable[Sprite]]


class Written(Frozen):
    """A line of words as it was drawn, so that a test can see whether it clips or overlaps."""

    words: str
    ink: Rect
    box: Rect
    size: int
    colour: Colour
    cut_short: bool = False  # it did not fit, and ends in an ellipsis


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        theme: Theme,
        now: float = 0.0,
        controls: frozenset[Control] = frozenset(),
        *,
        buttons: bool = True,
        memory: Memory | None = None,
    ) -> None:
        self.rect = Rect((0, 0), size)
        self.theme = theme
        self.controls = controls
        self.buttons = buttons  # False: nobody can touch this screen
        self.portrait = size[1] > size[0] * 1.1
        across, down = (600, 1024) if self.portrait else (1024, 600)
        self.scale = min(size[0] / across, size[1] / down)
        self.written: list[Written] = []
        self.targets: list[tuple[Rect, Control]] = []
        self.chores: list[Callable[[], object]] = []  # art to draw before it is needed
        self.still_at = LONG_AGO
        self.memory: Memory = {}
        self._earlier = memory or {}
        self._now = now
        self._layers: list[Sprite | Actor] = []
        self._flying: list[Sprite | Actor] = []

    def px(self, length: float) -> int:
        """A length on a screen of 1024×600 (or 600×1024), in the pixels of this one."""
        return max(1, round(length * self.scale))

    def add(self, sprite: Sprite) -> None:
        self._layers.append(sprite)

    def put(self, image: Surface, at: tuple[int, int]) -> None:
        self.add(Sprite(image, *at))

    def centre(self, image: Surface, at: tuple[float, float]) -> None:
        self.add(Sprite.around(image, *at))

    def text(
        self,
        words: str,
        box: Rect,
        size: float,
        colour: Colour | None = None,
        *,
        align: Align = "centre",
        bold: bool = True,
        lines: int = 1,
        least: float = 13,
    ) -> Rect:
        """Fits words in the box, and returns the room that they took. Sizes are as for `px`."""
        if not words.strip() or box.w <= 0 or box.h <= 0:
            return Rect(box.topleft, (0, 0))
        points, fitted = lettering.fit(words, box.size, self.px(size), self.px(least), bold, lines)
        colour = colour or self.theme.text
        lift = round(points / 26) if points > self.px(30) and sum(colour) > 380 else 0
        pitch = lettering.pitch(fitted, points, bold)
        first = box.centery + (points * lettering.CAP_HEIGHT - pitch * (len(fitted) - 1)) / 2
        inks = []
        for index, line in enumerate(fitted):
            extent = lettering.extent(line, points, bold)
            spare = box.w - extent.w
            x = box.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
            baseline = math.floor(first + index * pitch + 0.5)
            inks.append(Rect((x, baseline - extent.y), extent.size))
        whole = inks[0].unionall(inks[1:])
        placed = whole.clamp(box)
        for line, ink in zip(fitted, inks, strict=True):
            ink.move_ip(placed.x - whole.x, placed.y - whole.y)
            self.put(lettering.lettering(line, points, colour, bold, lift), ink.topleft)
            cut_short = line.endswith("…") and line not in words
            self.written.append(Written(line, ink, box, points, colour, cut_short))
        return placed

    def text_width(self, words: str, size: float, *, bold: bool = True) -> int:
        """Room enough for the words on one line."""
        return math.ceil(lettering.width(words, self.px(size), bold) * 1.04) + 2

    def text_lines(self, words: str, size: float, width: int, *, bold: bool = True) -> int:
        """How many lines the words need in that width."""
        return len(lettering.fill(words, width / self.px(size) / 1.04, bold))

    def shared_size(self, texts: Iterable[str], width: float, size: float) -> float:
        """The largest size, up to `size`, at which each of the texts fits that width."""
        ems = max((lettering.width(text, 1) for text in texts), default=0.0)
        return min(size, int(width / ems / 1.03) / self.scale) if ems else size

    def target(self, control: Control, box: Rect) -> None:
        """Makes the box answer to a touch, if the control is enabled. Later targets lie on top."""
        if control in self.controls:
            self.targets.append((box, control))

    def animate(self, actor: Actor, until: float) -> None:
        """`actor(now)` gives the images of each frame. From `until` on they must not change."""
        if until <= self._now:
            self._layers += actor(self._now)
        else:
            self._layers.append(actor)
            self.still_at = max(self.still_at, until)

    def fly_over(self, actor: Actor, until: float) -> None:
        """Like `animate`, for many small images in front of all else, which are gone by `until`."""
        if until > self._now:
            self._flying.append(actor)
            self.still_at = max(self.still_at, until)

    @contextmanager
    def shifted(self, offset: Callable[[float], Iterable[float]], until: float) -> Iterator[None]:
        """Whatever is painted inside moves as one, by `offset(now)`."""
        first = len(self._layers)
        yield
        group = self._layers[first:]
        del self._layers[first:]

        def actor(now: float) -> list[Sprite]:
            dx, dy = map(round, offset(now))
            return [Sprite(image, x + dx, y + dy) for image, x, y in _flatten(group, now)]

        self.animate(actor, until)

    def track_change(self, key: Hashable, value: object) -> float:
        """Notes the value for the next view's canvas, and returns when it last changed.

        That is `LONG_AGO` if it already had this value when it came into sight.
        """
        earlier, since = self._earlier.get(key, (value, LONG_AGO))
        self.memory[key] = value, since if earlier == value else self._now
        return self.memory[key][1]

    def sprites(self, now: float) -> list[Sprite]:
        """The frame's layers, from the back to the front."""
        return _flatten(self._layers, now)

    def flying(self, now: float) -> list[Sprite]:
        """What lies in front of all the layers."""
        return _flatten(self._flying, now)


def progress(now: float, start: float, seconds: float) -> float:
    """How far a movement has come, from 0 to 1."""
    return 1.0 if now >= start + seconds else max(0.0, (now - start) / seconds)


def _flatten(layers: list[Sprite | Actor], now: float) -> list[Sprite]:
    sprites = []
    for layer in layers:
        if isinstance(layer, Sprite):
            sprites.append(layer)
        else:
            sprites += layer(now)
    return sprites
