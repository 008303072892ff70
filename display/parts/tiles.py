"""The row of tiles in its tray, swinging on the rod."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect
from pygame.transform import scale

from display.art import tile as art
from display.art.canvas import LONG_AGO, Actor, Canvas, Sprite, progress
from display.art.icons import Icon, badge, icon
from display.art.layout import centred, grid, inset, take_bottom
from display.art.pieces import put_wide, put_wood
from display.art.shapes import outline, plate, shadow
from display.art.theme import Theme, shade
from engine.frozen import Frozen
from engine.input.controls import Control, Kind
from engine.view.view import Mark, TileView

SWING_SECONDS = 0.2
_CHASE_SECONDS = 2.4  # a cheer's golden light runs along the tiles, once in each lap
_LAP_SECONDS = 0.8
_GLOWING = (Mark.SELECTED, Mark.LIT, Mark.HINTED, Mark.RAISE, Mark.LOWER)
_SIGNS = {
    Mark.SELECTED: Icon.TICK,
    Mark.LIT: Icon.DIAMOND,
    Mark.HINTED: Icon.STAR,
    Mark.RAISE: Icon.UP,
    Mark.LOWER: Icon.DOWN,
    Mark.BROKEN: Icon.CROSS,
}


class _Hinge(Frozen):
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
    """Fills the box with the tray. From `cheer_at`, a light runs along the tiles.

    A tile swings if it has moved since the last tray that had the same `key`.
    """
    if not tiles:
        return
    theme, blur = canvas.theme, canvas.px(9)
    canvas.put(shadow((box.w, blur * 2), blur), (box.x - blur, box.bottom - round(blur * 2.2)))
    inner, labels = inset(box, canvas.px(15), canvas.px(12)), None
    if any(tile.label for tile in tiles):
        labels, inner = take_bottom(inner, min(canvas.px(38), inner.h * 0.26))
    slots = grid(inner, len(tiles), 1)
    hinges = [_hinge(slot) for slot in slots]
    rod = hinges[0].knuckle
    well = art.tray(theme, box.size, rod.centery - box.y, max(2, rod.h * 5 // 9), canvas.scale)
    put_wood(canvas, box, art.tray_corner(canvas.scale))
    put_wide(canvas, well, box.topleft, box.w)
    for index, (tile, slot, hinge) in enumerate(zip(tiles, slots, hinges, strict=True)):
        _sign(canvas, tile, hinge, starred=cheer_at > LONG_AGO)
        moved_at = canvas.track_change((key, tile.number), tile.down)
        lit_at = cheer_at + index / len(tiles) * _LAP_SECONDS * 0.7
        until = max(moved_at + SWING_SECONDS, lit_at + _CHASE_SECONDS)
        canvas.animate(_swinging(theme, tile, hinge, moved_at, lit_at), until)
        canvas.target(Control(Kind.TILE, tile.number), Rect(slot.x, box.y, slot.w, box.h))
        if labels:
            place = Rect(slot.x, labels.y + canvas.px(2), slot.w, labels.h + canvas.px(2))
            canvas.text(tile.label, inset(place, slot.w * 0.06, 0), 18, lines=2, least=10)
        for mark in (Mark.SELECTED, Mark.SHUT):
            canvas.chores.append(partial(art.face, theme, hinge.lying.size, tile.number, mark))


def tray_height(canvas: Canvas, cloth: Rect) -> float:
    """The tray's height at the top of the cloth, in a game or in a menu that opens over one."""
    if canvas.portrait:
        return min(cloth.h * 0.2, cloth.w * 0.36)
    return min(cloth.h * 0.35, canvas.px(260))


def strip(canvas: Canvas, box: Rect, tiles: Sequence[TileView]) -> None:
    """A slim row that shows how the tiles lie."""
    if not tiles:
        return
    theme = canvas.theme
    row = centred(box, box.h * 0.78 * len(tiles), box.h)
    well = row.inflate(canvas.px(8), canvas.px(6))
    canvas.put(plate(well.size, canvas.px(6), shade(theme.wood, 0.35)), well.topleft)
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
    thickness = max(2, round(min(4 * unit, width * 0.12)))
    knuckle = Rect(x, slot.y + round(57 * unit), width, max(3, round(8 * unit)))
    tuck = knuckle.h // 4
    standing = Rect(x, slot.y + thickness, width, knuckle.y + tuck - slot.y - thickness)
    top = knuckle.bottom - tuck
    lying = Rect(x, top, width, slot.bottom - top - thickness)
    return _Hinge(standing, lying, knuckle, thickness)


def _sign(canvas: Canvas, tile: TileView, hinge: _Hinge, starred: bool) -> None:
    """A mark's sign stands in the half of the tray that the tile has left empty."""
    sign = _SIGNS.get(tile.mark, Icon.STAR if starred and tile.down else None)
    if tile.mark is Mark.SELECTED and not tile.right:
        sign = None if tile.right is None else Icon.CROSS
    if sign is None:
        return
    theme = canvas.theme
    empty = hinge.standing if tile.down else hinge.lying.move(0, hinge.thickness)
    if tile.mark in (Mark.RAISE, Mark.LOWER):
        image = badge(sign, round(min(empty.size) * 0.8), theme.ink, theme.accent)
    elif tile.mark is Mark.SELECTED and sign is Icon.CROSS:
        image = badge(sign, round(min(empty.size) * 0.6), theme.text, theme.warning)
    else:
        size = min(hinge.lying.size) * (0.78 if sign is Icon.STAR else 0.58)
        image = icon(sign, round(size), theme.quiet if sign is Icon.CROSS else theme.accent)
    canvas.centre(image, empty.center)


def _swinging(theme: Theme, tile: TileView, hinge: _Hinge, moved_at: float, lit_at: float) -> Actor:
    """A tile falls faster and faster, and bounces once."""
    at_rest = _posed(theme, tile, hinge, tile.down)
    gilded = at_rest
    if lit_at > LONG_AGO:
        gilded = _posed(theme, replace(tile, mark=Mark.SELECTED), hinge, tile.down)

    def actor(now: float) -> list[Sprite]:
        share = progress(now, moved_at, SWING_SECONDS)
        if share == 1:
            chasing = lit_at <= now < lit_at + _CHASE_SECONDS
            return gilded if chasing and (now - lit_at) / _LAP_SECONDS % 1 < 0.45 else at_rest
        if share < 0.7:
            travel = 0.2 + 0.8 * (share / 0.7) ** 1.5  # the first frame already shows it moving
        else:
            travel = 1 - 0.13 * math.sin((share - 0.7) / 0.3 * math.pi)
        return _posed(theme, tile, hinge, travel if tile.down else 1 - travel)

    return actor


def _posed(theme: Theme, tile: TileView, hinge: _Hinge, fallen: float) -> list[Sprite]:
    """A tile's images, where `fallen` is 0 for standing, 0.5 for edge on, and 1 for lying."""
    upright = fallen < 0.5
    rest = hinge.standing if upright else hinge.lying
    size = rest.w, rest.h + hinge.thickness
    face = art.face(theme, rest.size, tile.number, tile.mark)
    body = art.body(theme, size, tile.mark)
    knuckle = Sprite(art.knuckle(theme, hinge.knuckle.size, tile.mark), *hinge.knuckle.topleft)
    if 0 < fallen < 1:
        # In flight it has no shadow, and only the end of its body is drawn: a sweep stays cheap.
        seen = abs(math.cos(fallen * math.pi))
        height, edge = max(1, round(rest.h * seen)), round(hinge.thickness * (2.2 - 1.2 * seen))
        top = rest.bottom - height if upright else rest.y
        depth = min(size[1], edge + min(height, round(art.corner(rest.w))))
        end = body.subsurface(0, 0 if upright else size[1] - depth, rest.w, depth)
        end_at = top - edge if upright else top + height + edge - depth
        squashed = scale(face, (rest.w, height))
        return [Sprite(end, rest.x, end_at), Sprite(squashed, rest.x, top), knuckle]
    top, blur = rest.y - hinge.thickness * upright, max(2, rest.w // 14)
    if tile.mark in _GLOWING:
        behind = Sprite(shadow(size, blur, 235, theme.accent), rest.x - blur, top - blur)
    else:
        behind = Sprite(shadow(size, blur, 190), rest.x - blur, top - blur // 3)
    sprites = [behind, Sprite(body, rest.x, top), Sprite(face, *rest.topleft)]
    if tile.mark in _GLOWING and tile.mark is not Mark.SELECTED:
        ring = outline(size, art.corner(rest.w), rest.w / 26, theme.accent)
        sprites.append(Sprite(ring, rest.x, top))
    return [*sprites, knuckle]
