"""A page of the menu: numbered entries, perhaps a picture, and what the tiles and ROLL will do."""

from collections.abc import Sequence

from pygame import Rect

from display.art.icons import Icon, badge
from display.canvas import Canvas
from display.layout import (
    centred,
    columns,
    grid,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from display.parts import words
from display.parts.dice import dice
from display.parts.panels import button, panel
from display.parts.roll import roll_button
from display.parts.tiles import small_tile, strip, tray
from display.pictures import paint_picture
from display.theme import mix
from engine.controls import HINT, UNDO, Control, Kind
from engine.view import EntryView, Mark, MenuView, View

_TALLEST_ENTRY = 92
_NOTED_ENTRY = 54  # an entry lower than this has no room for its note


def paint_menu(canvas: Canvas, box: Rect, view: View, menu: MenuView) -> None:
    gap = canvas.px(8)
    if menu.over_game:
        top, box = take_top(box, box.h * (0.2 if canvas.portrait else 0.39), gap)
        tray(canvas, top, view.tiles)
    foot, box = take_bottom(box, canvas.px(190 if canvas.portrait else 92), gap)
    question = menu.picture is None and len(menu.entries) <= 4 and menu.pages == 1
    box = (_question if question else _heading)(canvas, box, menu)
    noted = _body(canvas, box, menu)
    marked = next((entry.note for entry in menu.entries if entry.marked and not noted), "")
    _foot(canvas, foot, view, menu, marked or view.tip)


def _question(canvas: Canvas, box: Rect, menu: MenuView) -> Rect:
    """A short page stands in the middle, its title over it. Returns the room for the entries."""
    title = 150 if canvas.portrait else 70
    subtitle = (64 if canvas.portrait else 40) if menu.subtitle else 0
    down = 1 if menu.over_game and not canvas.portrait else len(menu.entries)
    answers = (_TALLEST_ENTRY + 14) * max(1, down)
    box = centred(box, box.w, canvas.px(title + subtitle + answers))
    first, second, box = rows(box, title, subtitle, answers)
    canvas.text(menu.title, first, 54, canvas.theme.accent, lines=2)
    canvas.text(menu.subtitle, second, 25, bold=False, lines=2)
    return box


def _heading(canvas: Canvas, box: Rect, menu: MenuView) -> Rect:
    """Returns the room below it."""
    theme, gap = canvas.theme, canvas.px(18)
    stacked = canvas.portrait and menu.subtitle
    box, body = take_top(box, canvas.px(116 if stacked else 60), canvas.px(4))
    box = inset(box, canvas.px(4), 0)
    subtitle = None
    if stacked:
        box, subtitle = rows(box, 60, 56)
    if menu.pages > 1:
        page, box = take_right(box, canvas.px(120), gap)
        count = f"Page {menu.page} of {menu.pages}"
        canvas.text(count, page, 20, theme.quiet, align="right", bold=False)
    if menu.subtitle and not stacked:
        box, subtitle = take_left(box, min(box.w * 0.6, canvas.text_width(menu.title, 48)), gap)
    canvas.text(menu.title, box, 48, theme.accent, align="left", lines=2)
    if subtitle:
        canvas.text(menu.subtitle, subtitle, 23, align="left", bold=False, lines=2)
    return body


def _body(canvas: Canvas, box: Rect, menu: MenuView) -> bool:
    """Lays out the picture and the entries. True if each entry had room for its note."""
    count, gap = len(menu.entries), canvas.px(8)
    across = 1 if canvas.portrait or count <= 4 else 2
    if menu.picture and count:
        if canvas.portrait:
            across = 1 if count <= 4 else 2
            height = canvas.px(66) * -(-count // across)
            box, picture = take_bottom(box, height, gap)
        elif count <= 4:
            across = count
            box, picture = take_bottom(box, canvas.px(56), gap)
        else:
            across = 1
            picture, box = columns(box, 1.7, 1, gap=gap * 2)
        paint_picture(canvas, picture, menu.picture)
    elif menu.picture:
        paint_picture(canvas, box, menu.picture)
    elif menu.over_game and not canvas.portrait:
        across = min(count, 3)
    return not count or _entries(canvas, box, menu.entries, across)


def _entries(canvas: Canvas, box: Rect, entries: Sequence[EntryView], across: int) -> bool:
    down = -(-len(entries) // across)
    gap = canvas.px(7 if down < 7 or canvas.portrait else 4)
    widest = canvas.px(720 if across == 1 else 490) * across
    box = centred(box, widest, (canvas.px(_TALLEST_ENTRY) + gap) * down - gap)
    cells = grid(box, across, down, gap)
    noted = cells[0].h >= canvas.px(_NOTED_ENTRY) and cells[0].w >= canvas.px(400)
    # Labels share a size, whether or not each has a note below it.
    crowded = noted and any(entry.note for entry in entries)
    size = min(31.0, cells[0].h / canvas.scale * 0.45) if crowded else 31
    for entry, cell in zip(entries, cells, strict=False):
        _entry(canvas, cell, entry, size, noted)
    return noted


def _entry(canvas: Canvas, box: Rect, entry: EntryView, size: float, noted: bool) -> None:
    theme, gap = canvas.theme, canvas.px(11)
    if entry.marked:
        panel(canvas, box, theme.accent, theme.text)
        strong = soft = value = theme.ink
    elif entry.enabled:
        panel(canvas, box)
        strong, soft, value = theme.text, theme.quiet, theme.accent
    else:
        panel(canvas, box, edge=theme.panel)
        strong = soft = value = mix(theme.quiet, theme.panel, 0.3)
    room = inset(box, canvas.px(8), canvas.px(2))
    height = min(box.h * 0.8, canvas.px(66))
    number, room = take_left(room, height * 0.82, gap)
    mark = Mark.PLAIN if entry.enabled else Mark.DIM
    small_tile(canvas, centred(number, number.w, height), entry.number, mark)
    room.w -= canvas.px(5)
    signs = [Icon.POINTER] * entry.marked + [Icon.TICK] * entry.chosen
    for sign in signs:
        place, room = take_right(room, min(canvas.px(30), room.h * 0.8), gap)
        colours = (theme.accent, theme.ink) if entry.marked else (theme.ink, theme.accent)
        canvas.centre(badge(sign, place.w, *colours), place.center)
    if noted and entry.note:
        room, note = rows(centred(room, room.w, canvas.px(74)), 3, 2)
        canvas.text(entry.note, note, 20, soft, align="left", bold=False, lines=2, least=11)
    if entry.value:
        wanted = canvas.text_width(entry.value, size * 0.88)
        share = wanted / (wanted + canvas.text_width(entry.label, size))
        place, room = take_right(room, min(wanted, room.w * min(0.65, share)), gap)
        canvas.text(entry.value, place, size * 0.88, value, align="right", lines=2)
    canvas.text(entry.label, room, size, strong, align="left", lines=2)
    canvas.target(Control(Kind.ENTRY, entry.number), box)


def _foot(canvas: Canvas, box: Rect, view: View, menu: MenuView, tip: str) -> None:
    gap = canvas.px(10)
    if canvas.portrait:
        said, box = rows(box, 1, 1)
        lie, roll = columns(box, 1.25, 1, gap=gap)
    else:
        roll, box = take_right(box, canvas.px(230), gap)
        lie, said = take_left(box, canvas.px(270), gap)
    for control, label in ((HINT, "Hint"), (UNDO, "Undo")):
        if control in view.controls:
            place, said = take_right(said, canvas.px(76), gap)
            button(canvas, centred(place, place.w, canvas.px(38)), control, label)
    if not menu.over_game:
        strip(canvas, centred(lie, lie.w, canvas.px(52)), view.tiles)
    elif not view.dice.inviting:
        dice(canvas, lie, view.dice)
    if tip or view.notice:
        said, second = rows(said, 1, 1)
        if view.notice:
            words.notice(canvas, second, view.notice)
        else:
            canvas.text(tip, second, 20, canvas.theme.quiet, bold=False, lines=2, least=11)
    with words.shaken(canvas, view):
        canvas.text(view.prompt, said, 28, lines=2)
    roll_button(canvas, roll, view.button)
