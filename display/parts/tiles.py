"""The row of tiles in its tray, swinging on the rod."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect
from pygame.transform import scale

from display.art import tile as art
from display.art.icons import Icon, badge, icon
from display.art.shapes import outline, shadow
from display.canvas import LONG_AGO, Canvas, Sprite, progress
from display.layout import centred, grid, inset, take_bottom
from display.theme import Theme
from engine.controls import Control, Kind
from engine.view import Mark, TileView

SWING_SECONDS = 0.2
_WAVE_SECONDS = 2.0
_GLOWING = (Mark.SELECTED, Mark.LIT, Mark.HINTED, Mark.RAISE, Mark.LOWER)
_SIGNS = {
    Mark.SELECTED: Icon.TICK,
    Mark.LIT: Icon.DIAMOND,
    Mark.HINTED: Icon.STAR,
    Mark.RAISE: Icon.UP,
    Mark.LOWER: Icon.DOWN,
    Mark.BROKEN: Icon.CROSS,
}


@dataclass(frozen=True, slots=True)
class _Hinge:
    """Where one tile can be. It stands above the rod, and lies, foreshortened, below it."""

    standing: Rect
    lying: Rect
    knuckle: Rect
    thickness: int


def tray(
    canvas: Canvas,
    box: Rect,
    tiles: Sequence[TileView],
    cheer_at: float = LONG_AGO,
    key: str = "box",
) -> None:
    """Fills the box with the tray. From `cheer_at`, a wave runs along the tiles.

    A tile swings when it lies otherwise than in the last tray that had the same `key`.
    """
    if not tiles:
        return
    theme, blur = canvas.theme, canvas.px(9)
    canvas.centre(shadow(box.size, blur), (box.centerx, box.centery + blur * 0.7))
    inner, labels = inset(box, canvas.px(15), canvas.px(12)), None
    if any(tile.label for tile in tiles):
        labels, inner = take_bottom(inner, min(canvas.px(36), inner.h * 0.26))
    slots = grid(inner, len(tiles), 1)
    hinges = [_hinge(slot) for slot in slots]
    rod = hinges[0].knuckle
    well = art.tray(theme, box.size, rod.centery - box.y, max(2, rod.h * 5 // 9), canvas.scale)
    canvas.put(well, box.topleft)
    for index, (tile, slot, hinge) in enumerate(zip(tiles, slots, hinges, strict=True)):
        _sign(canvas, tile, hinge)
        moved_at = canvas.changed_at((key, tile.number), tile.down)
        wave_at = cheer_at + SWING_SECONDS + index * 0.05
        actor = partial(_swing, theme, tile, hinge, moved_at, wave_at)
        canvas.animate(actor, max(moved_at + SWING_SECONDS, wave_at + _WAVE_SECONDS))
        canvas.target(Control(Kind.TILE, tile.number), Rect(slot.x, box.y, slot.w, box.h))
        if labels:
            place = Rect(slot.x + 1, labels.y + canvas.px(3), slot.w - 2, labels.h)
            canvas.text(tile.label, place, 20, lines=2, least=10)
        for mark in (Mark.SELECTED, Mark.SHUT):
            canvas.chores.append(partial(art.face, theme, hinge.lying.size, tile.number, mark))


def strip(canvas: Canvas, box: Rect, tiles: Sequence[TileView]) -> None:
    """A slim row that shows how the tiles lie."""
    if not tiles:
        return
    theme = canvas.theme
    row = centred(box, box.h * 0.78 * len(tiles), box.h)
    for tile, slot in zip(tiles, grid(row, len(tiles), 1), strict=True):
        gap = max(1, slot.w // 14)
        place = Rect(slot.x + gap, slot.y, slot.w - 2 * gap, slot.h * 0.8)
        mark = tile.mark
        if tile.down:
            place = Rect(place.x, slot.y + slot.h * 0.44, place.w, slot.h * 0.56)
            mark = Mark.SELECTED if mark is Mark.SELECTED else Mark.SHUT
        small_tile(canvas, place, tile.number, mark)
        if tile.down and tile.mark in _SIGNS:
            sign = icon(_SIGNS[tile.mark], round(slot.h * 0.32), theme.accent)
            canvas.centre(sign, (slot.centerx, slot.y + slot.h * 0.2))
        canvas.target(Control(Kind.TILE, tile.number), slot)


def small_tile(canvas: Canvas, box: Rect, number: int, mark: Mark = Mark.PLAIN) -> None:
    """A loose tile, as beside a menu entry: flipping that tile does the thing that it labels."""
    edge = max(1, box.h // 14)
    canvas.centre(shadow(box.size, edge + 1, 130), (box.centerx, box.centery + edge))
    canvas.put(art.body(canvas.theme, box.size, mark), box.topleft)
    canvas.put(art.face(canvas.theme, (box.w, box.h - edge), number, mark), box.topleft)


def _hinge(slot: Rect) -> _Hinge:
    width = slot.w - 2 * max(1, round(slot.w * 0.055))
    x, unit = slot.centerx - width // 2, slot.h / 100
    thickness = max(2, round(min(4.5 * unit, width * 0.12)))
    knuckle = Rect(x, slot.y + round(57 * unit), width, max(3, round(8 * unit)))
    standing = Rect(x, slot.y + thickness, width, knuckle.centery - slot.y - thickness)
    lying = Rect(x, knuckle.centery, width, slot.bottom - knuckle.centery - thickness)
    return _Hinge(standing, lying, knuckle, thickness)


def _sign(canvas: Canvas, tile: TileView, hinge: _Hinge) -> None:
    """A mark's sign stands in the half of the tray that the tile has left empty."""
    if tile.mark not in _SIGNS:
        return
    theme = canvas.theme
    x, y = (hinge.standing if tile.down else hinge.lying.move(0, hinge.thickness)).center
    size = round(min(hinge.lying.w, hinge.lying.h) * 0.74)
    if tile.mark in (Mark.RAISE, Mark.LOWER):
        size = round(min(hinge.lying.w, (hinge.standing if tile.down else hinge.lying).h) * 0.84)
        canvas.centre(badge(_SIGNS[tile.mark], size, theme.ink, theme.accent), (x, y))
    else:
        colour = theme.quiet if tile.mark is Mark.BROKEN else theme.accent
        small = tile.mark in (Mark.LIT, Mark.SELECTED)
        canvas.centre(icon(_SIGNS[tile.mark], size * 3 // 4 if small else size, colour), (x, y))


def _swing(
    theme: Theme, tile: TileView, hinge: _Hinge, moved_at: float, wave_at: float, now: float
) -> list[Sprite]:
    """The tile at this moment: it falls faster and faster, and bounces once."""
    share = progress(now, moved_at, SWING_SECONDS)
    if share < 0.7:
        travel = 0.18 + 0.82 * (share / 0.7) ** 1.5  # the first frame already shows it moving
    else:
        travel = 1 - 0.1 * math.sin((share - 0.7) / 0.3 * math.pi)
    wave = progress(now, wave_at, _WAVE_SECONDS)
    if 0 < wave < 1:
        travel -= max(0.0, math.sin(wave * 5 * math.pi)) * (1 - wave) * 0.9
    return _posed(theme, tile, hinge, travel if tile.down else 1 - travel)


def _posed(theme: Theme, tile: TileView, hinge: _Hinge, fallen: float) -> list[Sprite]:
    """From standing (0), through pointing at the player, to lying (1)."""
    upright = fallen < 0.5
    rest = hinge.standing if upright else hinge.lying
    seen = abs(math.cos(fallen * math.pi))
    height = max(1, round(rest.h * seen))
    edge = round(hinge.thickness * (2.2 - 1.2 * seen))
    top = rest.bottom - height if upright else rest.y
    whole = Rect(rest.x, top - edge * upright, rest.w, height + edge)
    size, blur = (rest.w, rest.h + hinge.thickness), max(2, rest.w // 14)
    glowing = tile.mark in _GLOWING
    images = [
        shadow(size, blur, 235, theme.accent) if glowing else shadow(size, blur, 190),
        art.body(theme, size, tile.mark),
        art.face(theme, rest.size, tile.number, tile.mark),
    ]
    if height != rest.h:
        heights = whole.h + 2 * blur, whole.h, height
        images = [scale(i, (i.get_width(), h)) for i, h in zip(images, heights, strict=True)]
    sprites = [
        Sprite(images[0], whole.x - blur, whole.y - (blur if glowing else blur // 3)),
        Sprite(images[1], *whole.topleft),
        Sprite(images[2], rest.x, top),
    ]
    if glowing and tile.mark is not Mark.SELECTED and height == rest.h:
        ring = outline(size, art.corner(rest.w), rest.w / 26, theme.accent)
        sprites.append(Sprite(ring, *whole.topleft))
    knuckle = art.knuckle(theme, hinge.knuckle.size, tile.mark)
    return [*sprites, Sprite(knuckle, *hinge.knuckle.topleft)]
