"""Panels to write on, and buttons to press."""

from pygame import Rect, Surface

from display.art.cache import cached
from display.art.canvas import Canvas
from display.art.icons import Icon, icon
from display.art.layout import centred, inset, take_left
from display.art.pieces import put_wide
from display.art.shapes import Size, blurred, gradient, narrowed, plate, rim, round_off
from display.art.theme import Colour, mix, shade
from engine.input.controls import Control

_RADIUS = 10
_BUTTON_TEXT = 20
_SMALLEST_BESIDE_A_SIGN = 15


def panel(
    canvas: Canvas, box: Rect, colour: Colour | None = None, edge: Colour | None = None
) -> Rect:
    """Draws a dark panel with a brass edge on the cloth, and returns the room inside it."""
    theme, blur = canvas.theme, canvas.px(6)
    size = narrowed(box.size, _RADIUS * canvas.scale + blur)
    image = _panel(size, colour or theme.panel, edge or theme.brass, blur, canvas.scale)
    put_wide(canvas, image, (box.x - blur, box.y - blur // 2), box.w + 2 * blur)
    return inset(box, canvas.px(10), canvas.px(6))


def highlight(canvas: Canvas, box: Rect) -> None:
    """A gilded band. Words on it must be in the theme's `ink`."""
    gold = canvas.theme.accent
    canvas.put(plate(box.size, canvas.px(7), gold, shade(gold, 0.84)), box.topleft)


def divider(canvas: Canvas, x: int, y: int, width: int) -> None:
    """A faint line between rows."""
    canvas.put(plate((width, canvas.px(1)), 0, (*canvas.theme.brass, 70)), (x, y))


def button(
    canvas: Canvas, box: Rect, control: Control, label: str, sign: Icon | None = None
) -> None:
    """A labelled button. A disabled one fades, and loses its brass edge."""
    if not canvas.buttons:
        return
    theme, enabled = canvas.theme, control in canvas.controls
    ground = shade(theme.wood, 0.5)
    colour = theme.text if enabled else mix(theme.quiet, ground, 0.35)
    panel(canvas, box, ground, theme.brass if enabled else ground)
    if canvas.text_width(label, _SMALLEST_BESIDE_A_SIGN) + canvas.px(38) > box.w:
        sign = None  # the words need its room
    mark, gap = (canvas.px(17), canvas.px(7)) if sign else (0, 0)
    wanted = canvas.text_width(label, _BUTTON_TEXT) + mark + gap
    room = centred(inset(box, canvas.px(7), 0), wanted, box.h)
    if sign:
        place, room = take_left(room, mark, gap)
        canvas.centre(icon(sign, mark, theme.accent if enabled else colour), place.center)
    canvas.text(label, room, _BUTTON_TEXT, colour)
    canvas.target(control, box.inflate(canvas.px(6), canvas.px(14)))


def button_width(canvas: Canvas, label: str, sign: Icon | None = None) -> int:
    return canvas.text_width(label, _BUTTON_TEXT) + canvas.px(44 if sign else 22)


@cached
def _panel(size: Size, colour: Colour, edge: Colour, blur: int, scale: float) -> Surface:
    radius = _RADIUS * scale
    face = gradient(size, colour, shade(colour, 0.8))
    face.blit(rim(size, radius, 1.6 * scale, shade(edge, 0.9), shade(edge, 0.5)), (0, 0))
    image = blurred(size, blur, 120)
    image.blit(round_off(face, radius), (blur, blur // 2))
    return image
