"""Paints the paper scorecard. Its halves are stacked, or on a portrait screen side by side.

A player can open the list of one half, which gives each of its rows a tile that marks it.
"""

from pygame import Rect, Surface
from pygame.transform import rotate, smoothscale

from display.art.cache import cached
from display.art.canvas import Canvas
from display.art.die import PIPS
from display.art.layout import centred, columns, grid, inset, rows, take_left, take_right, take_top
from display.art.lettering import SMALLEST, lettering
from display.art.shapes import plate, rim
from display.art.theme import Colour
from display.games.turtle_dice.cell import faint_ink, paint_cell
from display.games.turtle_dice.emblem import turtle
from display.parts.backdrops import paper, print_ink
from display.parts.tiles import small_tile
from engine.frozen import Frozen
from engine.games.turtle.card import BONUS, BONUS_AT, UPPER
from engine.games.turtle.scene import Row, TurtleScene
from engine.input.controls import Control, Kind
from engine.language import tr
from engine.view.view import Mark

_MARGIN, _LABELS = 46, 154
_OPEN, _RECEDED = 1.45, 0.68  # factors on a row's height in the open half, and in the other


class _Half(Frozen):
    name: str
    rows: tuple[Row, ...]
    tile: int | None
    open: bool  # this half's list is open
    receding: bool  # the other half's list is open
    only_shown: bool  # nothing can be scored on this card now


def card_width(canvas: Canvas, scene: TurtleScene) -> int:
    """The width that the card needs when its halves are stacked."""
    count = len(scene.sums)
    return canvas.px(20 + _MARGIN + _LABELS + min(92 * count, 90 + 30 * count, 250))


def paint_card(canvas: Canvas, box: Rect, scene: TurtleScene) -> None:
    def half(name: str, own: tuple[Row, ...], tile: int | None) -> _Half:
        opened = scene.listing and any(row.tile for row in own)
        return _Half(name, own, tile, opened, scene.listing and not opened, scene.whole)

    upper = half(tr("Upper"), scene.upper, scene.upper_tile)
    lower = half(tr("Lower"), scene.lower, scene.lower_tile)
    room = paper(canvas, box)
    (_side_by_side if canvas.portrait else _stacked)(canvas, room, scene, upper, lower)


def _stacked(canvas: Canvas, box: Rect, scene: TurtleScene, upper: _Half, lower: _Half) -> None:
    def height(half: _Half) -> float:
        return len(half.rows) * (_OPEN if half.open else _RECEDED if half.receding else 1)

    # The title and the total keep their places while a list is open.
    title, body, total = rows(box, 1.25, 14, 1.2)
    first, bonus, second = rows(body, height(upper), 1, height(lower))
    span = box.w - round(min(canvas.px(_MARGIN + _LABELS), box.w * 0.7))
    owner, heads = take_left(title, title.w - span) if len(scene.sums) > 1 else (title, None)
    paint_owner(canvas, owner, scene.owner)
    if heads:
        _column_numbers(canvas, heads, scene)
    for half, place in ((upper, first), (lower, second)):
        margin, rest = take_left(place, canvas.px(_MARGIN))
        if not scene.listing:
            _tab(canvas, margin, half)
        _boxes(canvas, place if half.open else rest, half, span)
        paint_divider(canvas, place, heavy=True)
    _bonus(canvas, bonus, scene, span)
    _total(canvas, total, scene, span)


def _side_by_side(
    canvas: Canvas, box: Rect, scene: TurtleScene, upper: _Half, lower: _Half
) -> None:
    title, body = rows(box, 1, 9)
    paint_owner(canvas, title, scene.owner)
    gap, count = canvas.px(10), len(scene.sums)
    # An open list needs room for its tiles; the upper half's labels are the shorter.
    widths = 0.95 + 0.2 * upper.open, 1.05 + 0.2 * lower.open
    left, right = columns(body, *widths, gap=gap)
    span = round(min(body.w * 0.335, canvas.px(30 + 40 * count)))
    canvas.put(
        plate((canvas.px(2), body.h), 0, print_ink(canvas.theme)), (left.right + gap // 2, body.y)
    )
    for half, side in ((upper, left), (lower, right)):
        own = min(span, round(side.w * 0.72))
        head, boxes, foot = rows(side, 1, 7, 1.1)
        paint_divider(canvas, head, heavy=True)
        heads, name = take_right(head, own)
        _heading(canvas, name, half)
        if count > 1:
            _column_numbers(canvas, heads, scene)
        _boxes(canvas, boxes, half, own)
        (_bonus if half is upper else _total)(canvas, foot, scene, own)


def paint_owner(canvas: Canvas, box: Rect, name: str) -> None:
    mark, box = take_left(box, min(box.h, canvas.px(_MARGIN)), canvas.px(6))
    canvas.centre(turtle(round(mark.w * 0.9), print_ink(canvas.theme)), mark.center)
    canvas.text(name, box, 30, canvas.theme.ink, align="left", lines=2, least=13)


def _column_numbers(canvas: Canvas, box: Rect, scene: TurtleScene) -> None:
    for number, place in enumerate(grid(box, len(scene.sums), 1), 1):
        canvas.text(str(number), place, 19, print_ink(canvas.theme), least=8)


def _tab(canvas: Canvas, box: Rect, half: _Half) -> None:
    """The margin of a half, with the tile that opens its list."""
    theme = canvas.theme
    band = inset(take_right(box, canvas.px(4))[1], 0, canvas.px(4))
    canvas.put(plate(band.size, canvas.px(5), print_ink(theme)), band.topleft)
    word = _upright(half.name, canvas.px(24), theme.text)
    room, tile = inset(band, canvas.px(3), 0), canvas.px(54) if half.tile else 0
    above, below = take_top(centred(room, room.w, word.get_height() + tile), tile)
    if half.tile:
        small_tile(canvas, take_top(above, canvas.px(44))[0], half.tile)
    canvas.centre(word, below.center)


def _heading(canvas: Canvas, box: Rect, half: _Half) -> None:
    if half.tile:
        tile, box = take_left(inset(box, 0, canvas.px(3)), box.h * 0.72, canvas.px(5))
        small_tile(canvas, tile, half.tile)
    canvas.text(half.name, box, 22, print_ink(canvas.theme), align="left", least=8)


def _boxes(canvas: Canvas, box: Rect, half: _Half, span: int) -> None:
    theme, lines = canvas.theme, grid(box, 1, len(half.rows))
    for index, (row, line) in enumerate(zip(half.rows, lines, strict=True)):
        if any(cell.marked for cell in row.cells):
            canvas.put(plate(line.size, canvas.px(6), theme.accent), line.topleft)
        elif index % 2:
            canvas.put(plate(line.size, 0, (*theme.tile, 60)), line.topleft)
        if index:
            paint_divider(canvas, line)
    cells = take_right(box, span)[0]
    for place in grid(cells, len(half.rows[0].cells), 1):
        canvas.put(plate((canvas.px(1), box.h), 0, (*print_ink(theme), 80)), place.topleft)
    for row, line in zip(half.rows, lines, strict=True):
        cells, label = take_right(line, span, canvas.px(5))
        _label(canvas, label, row, half)
        places = grid(cells, len(row.cells), 1)
        for number, (cell, place) in enumerate(zip(row.cells, places, strict=True), 1):
            paint_cell(canvas, place, cell, receding=half.receding)
            if not half.only_shown:
                canvas.target(Control(Kind.BOX, number, row.box), place)


def _label(canvas: Canvas, box: Rect, row: Row, half: _Half) -> None:
    theme, gap = canvas.theme, canvas.px(6)
    full = all(cell.points is not None for cell in row.cells)
    colour = faint_ink(theme) if half.receding or (half.open and full) else theme.ink
    if row.tile:
        canvas.target(Control(Kind.ENTRY, row.tile), box)
        tile, box = take_left(
            inset(box, canvas.px(2), canvas.px(2)), min(box.h * 0.8, box.w * 0.32), gap
        )
        small_tile(canvas, tile, row.tile, Mark.DIM if full else Mark.PLAIN)
    else:
        box = take_left(box, canvas.px(2))[1]
    if row.box in UPPER and box.w >= canvas.px(110):
        mark, box = take_right(box, min(box.h * 0.8, canvas.px(26)) + gap)
        canvas.centre(_face(UPPER.index(row.box) + 1, mark.w - gap, colour), mark.center)
    labels = [one.label for one in half.rows]
    size = canvas.shared_size(labels, box.w, 26 if half.open else 24)
    if size < 17:  # in a narrow column, a word to a line
        size = max(size, canvas.shared_size(" ".join(labels).split(), box.w, 19))
        size = min(size, box.h / canvas.scale / 2.5) if " " in "".join(labels) else size
    canvas.text(
        row.label, box, size, colour, align="left", bold=not half.receding, lines=2, least=7
    )


def _bonus(canvas: Canvas, box: Rect, scene: TurtleScene, span: int) -> None:
    """Each column fills a bar on its way to the bonus."""
    theme, printed = canvas.theme, print_ink(canvas.theme)
    cells, label = take_right(box, span, canvas.px(3))
    paint_divider(canvas, box, heavy=True)
    words = tr("Bonus {bonus} at {total}", bonus=BONUS, total=BONUS_AT)
    canvas.text(words, inset(label, canvas.px(3), 1), 21, printed, align="left", lines=2, least=8)
    for column, place in zip(scene.sums, grid(cells, len(scene.sums), 1), strict=True):
        place = inset(place, max(1, place.w * 0.05), canvas.px(3))
        if column.bonus:
            canvas.put(plate(place.size, canvas.px(4), printed), place.topleft)
            canvas.text(
                str(column.bonus), inset(place, place.w * 0.1, 0), 26, theme.accent, least=6
            )
            continue
        figure, bar = rows(place, 4, 1)
        words = f"{column.upper}/{BONUS_AT}" if place.w >= canvas.px(44) else str(column.upper)
        canvas.text(words, figure.inflate(0, canvas.px(4)), 18, printed, least=6)
        canvas.put(plate(bar.size, bar.h, (*printed, 50)), bar.topleft)
        if done := round(bar.w * min(1, column.upper / BONUS_AT)):
            canvas.put(plate((done, bar.h), bar.h, printed), bar.topleft)


def _total(canvas: Canvas, box: Rect, scene: TurtleScene, span: int) -> None:
    theme = canvas.theme
    box = Rect(box.x, box.y + canvas.px(1), box.w, box.h - canvas.px(2))
    canvas.put(plate(box.size, canvas.px(4), print_ink(theme)), box.topleft)
    cells, label = take_right(box, span, canvas.px(3))
    cells_by_column = zip(*(row.cells for row in scene.upper + scene.lower), strict=True)
    begun = [any(cell.points is not None for cell in own) for own in cells_by_column]
    totals = [str(one.total) if own else "–" for one, own in zip(scene.sums, begun, strict=True)]
    whole = f" {sum(column.total for column in scene.sums)}" * (len(totals) > 1 and any(begun))
    room = inset(label, canvas.px(6), 0)
    canvas.text(tr("Total") + whole, room, 29, theme.accent, align="left", lines=2, least=8)
    places = [inset(place, canvas.px(2), 0) for place in grid(cells, len(totals), 1)]
    size = canvas.shared_size(totals, places[0].w, 29)
    for total, place in zip(totals, places, strict=True):
        canvas.text(total, place, size, least=6)


def paint_divider(canvas: Canvas, below: Rect, *, heavy: bool = False) -> None:
    """Draws a printed line along the top edge of `below`."""
    paint = (*print_ink(canvas.theme), 255 if heavy else 70)
    canvas.put(plate((below.w, canvas.px(2 if heavy else 1)), 0, paint), below.topleft)


@cached
def _upright(word: str, size: int, colour: Colour) -> Surface:
    return rotate(lettering(word, max(SMALLEST, size), colour), 90)


@cached
def _face(number: int, size: int, colour: Colour) -> Surface:
    """A die's face, as a printer would draw it."""
    fine = max(4, size) * 4
    image, pip = rim((fine, fine), fine / 5, fine / 16, colour), fine // 5
    for x, y in PIPS[number]:
        at = (fine - pip) / 2 + x * fine * 0.235, (fine - pip) / 2 + y * fine * 0.235
        image.blit(plate((pip, pip), pip, colour), (round(at[0]), round(at[1])))
    return smoothscale(image, (fine // 4, fine // 4))
