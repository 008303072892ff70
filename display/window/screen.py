"""Turns views into pixels, and redraws only what changed. It needs no window."""

import io
from collections.abc import Mapping
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Rect, Surface

from display.art.cache import cached
from display.art.canvas import Canvas, Sprite
from display.art.shapes import BAND
from display.art.theme import THEMES, Theme
from display.screens.painters import paint
from display.window.overlay import Overlay
from engine.input.controls import Control
from engine.view.view import View

_SMALLEST = 240  # a window smaller than this shows a corner of the picture
_CHORE_SECONDS = 0.002


class Screen:
    def __init__(
        self, size: tuple[int, int], *, buttons: bool = True, themes: Mapping[str, Theme] = THEMES
    ) -> None:
        self.size = max(_SMALLEST, size[0]), max(_SMALLEST, size[1])
        self.buttons = buttons
        self._themes = themes
        self._view: View | None = None
        self._canvas = Canvas(self.size, THEMES["baize"])
        self._surface: Surface | None = None
        self._shown: set[Sprite] = set()
        self._overlay = Overlay()
        self._drawn_at: float | None = None
        cached.set_limit_for(self.size)

    def draw(self, surface: Surface, view: View, now: float) -> list[Rect]:
        """Brings the surface up to date, and returns the parts of it that changed."""
        canvas = self.compose(view, now)
        fresh = surface is not self._surface
        if not fresh and self._drawn_at is not None and self._drawn_at >= canvas.still_at:
            return []
        sprites = canvas.sprites(now)
        shown = set(sprites)
        whole = canvas.rect.clip(surface.get_rect())
        changed = [whole] if fresh else _merged([s.rect for s in shown ^ self._shown], whole)
        uncovered = [] if fresh else self._overlay.take_off(surface)
        _repaint(surface, sprites, changed)
        covered = self._overlay.put_on(surface, canvas.flying(now), whole)
        self._surface, self._shown, self._drawn_at = surface, shown, now
        return changed if fresh else [*changed, *uncovered, *covered]

    def moving(self, view: View, now: float) -> bool:
        """Whether a later frame of this view would differ."""
        return now < self.compose(view, now).still_at

    def control_at(self, pos: tuple[int, int]) -> Control | None:
        """The enabled control at that point."""
        targets = reversed(self._canvas.targets)
        return next((control for box, control in targets if box.collidepoint(pos)), None)

    def compose(self, view: View, now: float) -> Canvas:
        """The view laid out, with its words and its controls."""
        if not self._has(view):
            theme, memory = self._themes.get(view.theme, THEMES["baize"]), self._canvas.memory
            canvas = Canvas(
                self.size, theme, now, view.controls, buttons=self.buttons, memory=memory
            )
            paint(canvas, view)
            self._canvas, self._drawn_at = canvas, None
        self._view = view
        return self._canvas

    def _has(self, view: View) -> bool:
        return (view is self._view or view == self._view) and self.buttons == self._canvas.buttons

    def prepare(self) -> bool:
        """Spends a moment on art that will be needed soon. True while there is more of it."""
        chores, until = self._canvas.chores, perf_counter() + _CHORE_SECONDS
        while chores and perf_counter() < until:
            chores.pop(0)()
        return bool(chores)

    def forget(self) -> None:
        """The surface lost its pixels: draw all of it next time."""
        self._surface = None


def screenshot(
    view: View,
    now: float,
    size: tuple[int, int],
    path: Path | str,
    themes: Mapping[str, Theme] = THEMES,
    *,
    buttons: bool = True,
) -> None:
    """Saves the view as a PNG file, or raises `OSError`."""
    surface = Surface(size, 0, 32)
    Screen(size, buttons=buttons, themes=themes).draw(surface, view, now)
    png = io.BytesIO()
    pygame.image.save(surface, png, "screen.png")
    Path(path).write_bytes(png.getvalue())


def _merged(rects: list[Rect], whole: Rect) -> list[Rect]:
    """The same area or a little more, in rectangles that do not overlap."""
    merged: list[Rect] = []
    for rect in rects:
        part = rect.clip(whole)
        while (other := part.collidelist(merged)) >= 0:
            part.union_ip(merged.pop(other))
        if part:
            merged.append(part)
    return merged


def _repaint(surface: Surface, sprites: list[Sprite], parts: list[Rect]) -> None:
    places = [Rect((x, y), image.get_size()) for image, x, y in sprites] if parts else []
    # A band and a sprite at a time: one long call would keep the pin sampler waiting.
    bands = (
        Rect(part.x, top, part.w, min(BAND, part.bottom - top))
        for part in parts
        for top in range(part.top, part.bottom, BAND)
    )
    for part in bands:
        surface.set_clip(part)
        for index in part.collidelistall(places):
            surface.blit(sprites[index].image, places[index])
    surface.set_clip(None)
