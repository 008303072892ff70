"""Practice: the pips counted out, and every way to make their sum from the open tiles."""

from pygame import Rect

from display.art.icons import Icon, icon
from display.art.shapes import outline, plate
from display.canvas import Canvas
from display.layout import centred, grid, inset, take_top
from display.parts.panels import panel
from display.parts.tiles import small_tile
from engine.shut.scene import Ways
from engine.view import Mark


def ways(canvas: Canvas, box: Rect, picture: Ways, player: str) -> None:
    box = take_top(box, min(box.h, canvas.px(76 + 56 * max(1, len(picture.ways)))))[0]
    room = panel(canvas, box)
    total = sum(picture.faces)
    added = " + ".join(map(str, picture.faces))
    added = f"{added} = {total}" if len(picture.faces) > 1 else added
    heading, room = take_top(room, canvas.px(34))
    canvas.text(f"{player}: {added}" if player else added, heading, 28, least=9)
    beads, room = take_top(room, canvas.px(20), canvas.px(6))
    _beads(canvas, beads, picture.faces)
    if not picture.ways:
        canvas.text(f"No tiles make {total}", room, 24, canvas.theme.quiet, lines=2)
        return
    longest = max(map(len, picture.ways))

    def shape(across: int) -> tuple[float, int, int]:
        down = -(-len(picture.ways) // across)
        return min(room.h / down, room.w / across / (longest + 0.5) * 1.15), -across, down

    size, fewest, down = max(shape(across) for across in range(1, 6))
    size = min(size, canvas.px(56))
    cells = grid(centred(room, room.w, size * down), -fewest, down)
    for way, cell in zip(picture.ways, cells, strict=False):
        _way(canvas, cell, way, size, sorted(way) == sorted(picture.chosen))


def _beads(canvas: Canvas, box: Rect, faces: tuple[int, ...]) -> None:
    """A bead to count for each pip: full ones for the first die, and rings for the second."""
    theme = canvas.theme
    pitch = min(box.h, box.w // 13)
    size = max(2, round(pitch * 0.8))
    x = box.centerx - pitch * (sum(faces) + (len(faces) - 1) / 2 - 1) / 2
    full = plate((size, size), size, theme.ivory)
    ring = outline((size, size), size, size / 4, theme.accent)
    for index, face in enumerate(faces):
        for _ in range(face):
            canvas.centre(ring if index % 2 else full, (x, box.centery))
            x += pitch
        x += pitch / 2


def _way(canvas: Canvas, cell: Rect, way: tuple[int, ...], size: float, chosen: bool) -> None:
    theme = canvas.theme
    row = centred(cell, size / 1.15 * len(way), size)
    for number, place in zip(way, grid(row, len(way), 1), strict=True):
        tile = inset(place, max(1, size * 0.03), size * 0.09)
        small_tile(canvas, tile, number, Mark.SELECTED if chosen else Mark.PLAIN)
    if chosen:
        around = row.inflate(size * 0.2, 0)
        canvas.put(outline(around.size, size / 6, canvas.px(2), theme.accent), around.topleft)
        sign = icon(Icon.POINTER, round(size * 0.3), theme.accent)
        canvas.centre(sign, (around.x - size * 0.12, row.centery))
