"""The maker's pictures: every switch live, and the pattern that the dice board should show."""

from collections.abc import Sequence

from pygame import Rect

from display.art.icons import Icon, badge
from display.art.shapes import glow
from display.canvas import LONG_AGO, Canvas
from display.layout import (
    centred,
    columns,
    grid,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
)
from display.parts.dice import dice
from display.parts.panels import highlight, panel, rule
from display.parts.roll import roll_button
from display.parts.tiles import tray
from engine.pictures import DiceTest, Switchboard, SwitchRow
from engine.view import ButtonView, Mark, TileView

_READINGS = ("GPIO", "Bounce", "State")
_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


def paint_dice_test(canvas: Canvas, box: Rect, test: DiceTest) -> None:
    box = centred(box, box.w, box.w / 5 + canvas.px(50))
    labels, box = take_bottom(box, canvas.px(50))
    for name, place in zip(_PLACES, dice(canvas, box, test.dice), strict=False):
        canvas.text(name, Rect(place.x, labels.y, place.w, labels.h), 34, canvas.theme.accent)


def paint_switchboard(canvas: Canvas, box: Rect, board: Switchboard) -> None:
    gap = canvas.px(8)
    if board.facts:
        facts, box = take_bottom(box, canvas.px(50 if canvas.portrait else 42), gap)
        _facts(canvas, panel(canvas, facts).inflate(0, canvas.px(8)), board.facts)
    banks = 2 if box.w < box.h * 2 else 1
    across = -(-len(board.switches) // banks)
    box = centred(box, box.w, canvas.px(330) * banks)
    for index, place in enumerate(grid(box, 1, banks, gap)):
        _bank(canvas, place, board.switches[index * across : (index + 1) * across], across)


def _bank(canvas: Canvas, box: Rect, switches: Sequence[SwitchRow], across: int) -> None:
    """A row of tiles, each above its own column of readings."""
    theme, lip = canvas.theme, canvas.px(15)
    slate, top = take_bottom(box, min(box.h * 0.48, canvas.px(130)), canvas.px(4))
    legend, room = take_left(panel(canvas, slate), canvas.px(66))
    slots = grid(take_right(room, lip)[1], across, 1)
    for index, (name, line) in enumerate(zip(_READINGS, _lines(legend), strict=True)):
        canvas.text(name, line, 17, theme.quiet, align="left", bold=False, least=9)
        if index:
            rule(canvas, legend.x, line.y, room.right - legend.x)
    tiles = [_tile(switch) for switch in switches if switch.name.isdigit()]
    # The tray's own walls lie outside the columns, so that each tile stands over its readings.
    tray(
        canvas,
        Rect(slots[0].x - lip, top.y, slots[0].w * len(tiles) + 2 * lip, top.h),
        tiles,
        key="switch",
    )
    for switch, slot in zip(switches, slots, strict=False):
        if not switch.name.isdigit():
            slot.x += lip
            _roll(canvas, Rect(slot.x, top.y, slot.w, top.h), switch)
        _readings(canvas, slot, switch)


def _lines(box: Rect) -> list[Rect]:
    return rows(box, 1.15, 0.9, 1.05)


def _tile(switch: SwitchRow) -> TileView:
    mark = Mark.PLAIN
    if switch.asked:
        mark = Mark.RAISE if switch.active else Mark.LOWER
    elif switch.state == "off":
        mark = Mark.BROKEN
    elif switch.active:
        mark = Mark.SELECTED
    return TileView(int(switch.name), switch.active, mark)


def _roll(canvas: Canvas, box: Rect, switch: SwitchRow) -> None:
    theme, size = canvas.theme, round(min(box.w, box.h * 0.62))
    place, above = take_bottom(box, size)
    place = centred(place, size, size)
    if switch.asked or switch.active:
        canvas.centre(glow((size * 2, size * 2), theme.accent, 255), place.center)
        sign = Icon.TICK if switch.active else Icon.DOWN
        mark = round(min(above.h * 0.9, size * 0.7))
        canvas.centre(
            badge(sign, mark, theme.ink, theme.accent), (place.centerx, place.y - mark * 0.55)
        )
    wordless = ButtonView(" ", "", LONG_AGO if switch.active else None)
    roll_button(canvas, Rect(place.topleft, (size, size + canvas.px(50))), wordless)


def _readings(canvas: Canvas, box: Rect, switch: SwitchRow) -> None:
    theme = canvas.theme
    faulty = switch.state not in ("", "ok", "off")
    box = inset(box, canvas.px(1), 0)
    if faulty:
        panel(canvas, box, theme.warning)
    elif switch.asked:
        highlight(canvas, box)
    colour = theme.ink if switch.asked and not faulty else theme.text
    pin, bounce, state = _lines(inset(box, canvas.px(3), 0))
    canvas.text("?" if switch.pin is None else str(switch.pin), pin, 30, colour)
    millis = "–" if switch.bounce_ms is None else f"{switch.bounce_ms} ms"
    canvas.text(millis, bounce, 19, colour, bold=False, least=8)
    if switch.state == "ok":
        canvas.centre(
            badge(Icon.TICK, round(state.h * 0.78), theme.ink, theme.accent), state.center
        )
    else:
        canvas.text(switch.state, state, 20, colour, least=7)


def _facts(canvas: Canvas, box: Rect, facts: Sequence[tuple[str, str]]) -> None:
    theme, gap = canvas.theme, canvas.px(8)
    wanted = [canvas.text_width(f"{name} {value}", 21) for name, value in facts]
    places = columns(box, *(min(width, box.w) + box.w / 8 for width in wanted), gap=gap * 2)
    for (name, value), place in zip(facts, places, strict=True):
        if canvas.portrait:
            label, said = rows(place, 1, 1.2)
        else:
            label, said = take_left(place, min(place.w * 0.6, canvas.text_width(name, 19)), gap)
        canvas.text(name, label, 19, theme.quiet, align="left", bold=False, least=9)
        canvas.text(value, said, 21, align="left", lines=2, least=9)
