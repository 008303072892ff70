"""Draws small sprites that fly over the whole picture, and takes them off again.

Painting every layer again behind each piece of confetti costs several times as much as keeping the
few pixels that the piece hides.
"""

from collections.abc import Sequence

from pygame import Rect, Surface

from display.art.canvas import Sprite


class Overlay:
    def __init__(self) -> None:
        self._sheet = Surface((0, 0))  # the pixels under the sprites, one below another
        self._hidden: list[tuple[Rect, Rect]] = []  # each place, and its pixels on the sheet

    def put_on(self, surface: Surface, sprites: Sequence[Sprite], within: Rect) -> list[Rect]:
        """Returns the places that it drew on."""
        self._hidden, width, height = [], 0, 0
        for image, x, y in sprites:
            if place := within.clip((x, y), image.get_size()):
                self._hidden.append((place, Rect(0, height, place.w, place.h)))
                width, height = max(width, place.w), height + place.h
        if width > self._sheet.get_width() or height > self._sheet.get_height():
            size = self._sheet.get_rect().union(0, 0, width, height).size
            self._sheet = Surface(size, 0, 32)
        self._sheet.blits([(surface, kept, place) for place, kept in self._hidden], False)
        surface.set_clip(within)
        surface.fblits([(image, (x, y)) for image, x, y in sprites])
        surface.set_clip(None)
        return [place for place, _ in self._hidden]

    def take_off(self, surface: Surface) -> list[Rect]:
        """Leaves the surface as it was before `put_on`, and returns the places that changed."""
        hidden, self._hidden = self._hidden, []
        surface.blits([(self._sheet, place, kept) for place, kept in hidden], False)
        return [place for place, _ in hidden]
