"""A menu's entries, each with the tile that chooses it."""

import math
from collections.abc import Sequence

from pygame import Rect

from display.art.canvas import Canvas
from display.art.faces import face
from display.art.icons import Icon, badge, icon
from display.art.layout import centred, grid, inset, take_bottom, take_left, take_right
from display.art.lettering import LINE_HEIGHT
from display.art.theme import mix
from display.parts.panels import panel
from display.parts.roll import small_roll
from display.parts.tiles import small_tile
from engine.frozen import Frozen
from engine.input.controls import ROLL, Control, Kind
from engine.input.events import ROLL_SWITCH
from engine.view.view import EntryView, Mark

TALLEST_ENTRY = 108
_LABEL, _LEAST_LABEL = 38, 25
_TILE, _SIGN, _GAP = 70, 30, 10
_NOTE, _FINE_NOTE = 23, 18
_ABOVE_NOTE = 1.35  # a label is at least this much larger than its note
_VALUE = 0.85  # of the label's size


class _TextSizes(Frozen):
    """The sizes that all entries of a page share."""

    label: float
    note: float  # 0: the notes would be too small to read, and are left out


def is_keypad(entries: Sequence[EntryView]) -> bool:
    """Whether every label is only the number of its tile, as when a code is entered."""
    return bool(entries) and all(entry.label == str(entry.number) for entry in entries)


def keypad(canvas: Canvas, box: Rect, entries: Sequence[EntryView]) -> None:
    row = centred(box, box.h * 0.92 * len(entries), box.w / len(entries) * 1.2)
    for entry, place in zip(entries, grid(row, len(entries), 1, canvas.px(_GAP)), strict=True):
        small_tile(canvas, place, entry.number, Mark.PLAIN if entry.enabled else Mark.DIM)
        canvas.target(Control(Kind.ENTRY, entry.number), place)


def listing(
    canvas: Canvas, box: Rect, entries: Sequence[EntryView], across: int, *, tiles: bool
) -> bool:
    """Draws the entries in `across` columns. Returns whether notes are shown at full size."""
    down = -(-len(entries) // across)
    gap = canvas.px(7 if down < 7 or canvas.portrait else 4)
    widest = canvas.px(760 if across == 1 else 490) * across
    box = centred(box, widest, (canvas.px(TALLEST_ENTRY) + gap) * down - gap)
    cells = grid(box, across, down, gap)
    sizes = _text_sizes(canvas, _tile_and_words(canvas, cells[0], tiles)[1], entries)
    for entry, cell in zip(entries, cells, strict=False):
        _entry(canvas, cell, entry, sizes, tiles)
    return sizes.note == _NOTE


def _tile_and_words(canvas: Canvas, cell: Rect, tiles: bool) -> tuple[Rect, Rect]:
    height = min(cell.h * 0.8, canvas.px(_TILE))
    room = inset(cell, canvas.px(8), canvas.px(2))
    tile, room = take_left(room, height * 0.82 * tiles, canvas.px(_GAP))
    return centred(tile, tile.w, height), take_right(room, canvas.px(7))[1]


def _text_sizes(canvas: Canvas, room: Rect, entries: Sequence[EntryView]) -> _TextSizes:
    note, largest = 0, min(_LABEL, room.h / canvas.scale * 0.72)
    # Whoever touches an entry is close enough for fine print, and never sees it marked.
    fine = canvas.buttons and canvas.scale >= 1
    for size in (_NOTE, _FINE_NOTE)[: 1 + fine] if any(entry.note for entry in entries) else ():
        height = max(_note_height(canvas, entry.note, size, room.w) for entry in entries)
        spare = (room.h - height - 1) / canvas.scale / LINE_HEIGHT
        if spare >= size * _ABOVE_NOTE:
            note, largest = size, min(spare, _LABEL)
            break
    # Every label leaves room for the pointer, so that none shrinks as the mark moves.
    sign = canvas.px(_SIGN + _GAP)
    label = min(
        canvas.shared_size(
            [f"{e.label}  {e.value}"], room.w - sign * (1 + e.chosen + bool(e.face)), largest
        )
        for e in entries
    )
    return _TextSizes(max(label, min(largest, _LEAST_LABEL)), note)


def _note_height(canvas: Canvas, note: str, size: float, width: int) -> int:
    # A note that all but fits one line is squeezed onto it.
    single = canvas.text_width(note, size, bold=False) <= width * 1.12
    lines = 1 if single else canvas.text_lines(note, size, width, bold=False)
    return math.ceil(lines * canvas.px(size) * LINE_HEIGHT)


def _entry(canvas: Canvas, box: Rect, entry: EntryView, sizes: _TextSizes, tiles: bool) -> None:
    theme, gap = canvas.theme, canvas.px(_GAP)
    if entry.marked:
        panel(canvas, box, theme.accent, theme.text)
        strong = soft = value = theme.ink
    elif entry.enabled:
        panel(canvas, box)
        strong, soft, value = theme.text, theme.quiet, theme.accent
    else:
        panel(canvas, box, edge=theme.panel)
        strong = soft = value = mix(theme.quiet, theme.panel, 0.3)
    tile, room = _tile_and_words(canvas, box, tiles)
    if tiles and entry.number == ROLL_SWITCH:
        small_roll(canvas, tile.center, round(tile.h * 1.04))
    elif tiles:
        small_tile(canvas, tile, entry.number, Mark.PLAIN if entry.enabled else Mark.DIM)
    if entry.face:
        place, room = take_left(room, tile.h * 0.9, gap)
        canvas.centre(face(entry.face, place.w), place.center)
    if sizes.note and entry.note:
        height = _note_height(canvas, entry.note, sizes.note, room.w)
        both = centred(room, room.w, height + canvas.px(sizes.label * 1.3))
        note, room = take_bottom(both, height)
        canvas.text(entry.note, note, sizes.note, soft, align="left", bold=False, lines=3)
    for sign in [Icon.POINTER] * entry.marked + [Icon.TICK] * entry.chosen:
        place, room = take_right(room, min(canvas.px(_SIGN), room.h * 0.8), gap)
        colours = (theme.accent, theme.ink) if entry.marked else (theme.ink, theme.accent)
        canvas.centre(badge(sign, place.w, *colours), place.center)
    if entry.globe and not entry.marked:  # in the pointer's place, so that no label shrinks
        place, room = take_right(
            room, min(canvas.px(_SIGN + _GAP), room.h * 0.8), gap if entry.value else gap // 3
        )
        canvas.centre(icon(Icon.GLOBE, place.w, value), place.center)
    if entry.value:
        wanted = canvas.text_width(entry.value, sizes.label * _VALUE)
        spare = max(room.w * 0.4, room.w - gap - canvas.text_width(entry.label, sizes.label))
        place, room = take_right(room, min(wanted, spare), gap)
        canvas.text(entry.value, place, sizes.label * _VALUE, value, align="right", lines=2)
    canvas.text(entry.label, room, sizes.label, strong, align="left", lines=2)
    canvas.target(ROLL if entry.number == ROLL_SWITCH else Control(Kind.ENTRY, entry.number), box)
