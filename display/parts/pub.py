"""The pub's own logo, and the crest that fills spare cloth."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from display.art.shapes import Size, blank
from display.canvas import Canvas
from display.layout import centred, inset

_LARGEST_FILE = 8_000_000


def crest(canvas: Canvas, box: Rect) -> None:
    """The logo, where there is one and the box is large enough for it."""
    room = centred(inset(box, canvas.px(16), canvas.px(12)), canvas.px(200), canvas.px(150))
    if canvas.theme.logo and room.h >= canvas.px(70):
        image = logo(canvas.theme.logo, room.size)
        if image:
            canvas.centre(image, room.center)


@lru_cache(maxsize=6)
def logo(path: Path, room: Size) -> Surface | None:
    """The picture, scaled to fit. A file that cannot be read is left out."""
    original = _load(path)
    if original is None:
        return None
    width, height = original.get_size()
    zoom = min(room[0] / width, room[1] / height)
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    return pygame.transform.smoothscale(original, size)


@lru_cache(maxsize=1)
def _load(path: Path) -> Surface | None:
    """Read once and kept small, since a photograph would take longer than a frame each time."""
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST_FILE:
            return None
        loaded = pygame.image.load(path)
    except (OSError, pygame.error):
        return None
    image = blank(loaded.get_size())
    image.blit(loaded, (0, 0))
    zoom = min(1.0, 480 / max(image.get_size()))
    size = max(1, round(image.get_width() * zoom)), max(1, round(image.get_height() * zoom))
    return pygame.transform.smoothscale(image, size)
