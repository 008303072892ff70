"""Draws the backgrounds of the pictures and the scorecard: a gilt-edged board, and paper."""

from pygame import BLEND_RGBA_SUB, Rect, Surface

from display.art.cache import cached
from display.art.canvas import Canvas
from display.art.icons import Icon, icon
from display.art.layout import inset
from display.art.materials import lit_from_above
from display.art.pieces import put_wide, put_wood
from display.art.shapes import (
    Size,
    bevel,
    blank,
    blurred,
    gradient,
    narrowed,
    plate,
    rim,
    round_off,
)
from display.art.theme import BLACK, WHITE, Colour, Theme, mix, shade

_BOARD_RADIUS = 12


def oak_board(canvas: Canvas, box: Rect) -> Rect:
    """Dark oak in a moulded frame, lined with gold. Returns the room inside it."""
    blur = canvas.px(7)
    put_wood(canvas, box, _BOARD_RADIUS * canvas.scale)
    image = _moulding(canvas.theme, narrowed(box.size, 18 * canvas.scale), blur, canvas.scale)
    put_wide(canvas, image, (box.x - blur, box.y - blur // 2), box.w + 2 * blur)
    return inset(box, canvas.px(24), canvas.px(16))


def paper(canvas: Canvas, box: Rect) -> Rect:
    """A printed card, for words in the theme's `ink`. Returns the room inside its border."""
    blur = canvas.px(7)
    image = _paper(canvas.theme, narrowed(box.size, 9 * canvas.scale + blur), blur, canvas.scale)
    put_wide(canvas, image, (box.x - blur, box.y - blur // 2), box.w + 2 * blur)
    return inset(box, canvas.px(10), canvas.px(8))


def print_ink(theme: Theme) -> Colour:
    """The colour of a card's printed lines and headings, as opposed to what is written on it."""
    return shade(theme.felt, 0.8)


def flourish(canvas: Canvas, box: Rect, colour: Colour) -> None:
    """Draws a decorative horizontal line with a diamond in its middle."""
    size, thick = canvas.px(11), canvas.px(1.5)
    arm = plate((max(1, box.w // 2 - size), thick), 0, (*colour, 190))
    canvas.put(arm, (box.x, box.centery - thick // 2))
    canvas.put(arm, (box.right - arm.get_width(), box.centery - thick // 2))
    canvas.centre(icon(Icon.DIAMOND, size, colour), box.center)


@cached
def _moulding(theme: Theme, size: Size, blur: int, scale: float) -> Surface:
    """What lies over the board's wood, and the shadow around it."""
    moulding, radius = blank(size), _BOARD_RADIUS * scale
    field = inset(moulding.get_rect(), 8 * scale, 8 * scale)
    stain = gradient(field.size, (*BLACK, 135), (*BLACK, 105), (*BLACK, 150))
    moulding.blit(round_off(stain, 5 * scale), field)
    gilt = mix(theme.brass, WHITE, 0.3), shade(theme.brass, 0.7), theme.brass
    moulding.blit(rim(field.size, 5 * scale, 2 * scale, *gilt), field)
    line = inset(field, 5 * scale, 5 * scale)
    moulding.blit(rim(line.size, 2 * scale, scale, (*theme.brass, 90)), line)
    image, at = blurred(size, blur, 160), (blur, blur // 2)
    image.blit(round_off(blank(size, BLACK), radius), at, special_flags=BLEND_RGBA_SUB)
    image.blit(bevel(moulding, radius, 2 * scale, 90), at)
    return image


@cached
def _paper(theme: Theme, size: Size, blur: int, scale: float) -> Surface:
    aged = mix(theme.ivory, theme.tile, 0.22)
    face = lit_from_above(gradient(size, theme.ivory, theme.ivory, aged), 0.97)
    border = inset(face.get_rect(), 4 * scale, 4 * scale)
    face.blit(rim(border.size, 4 * scale, 1.5 * scale, print_ink(theme)), border)
    image = blurred(size, blur, 170)
    image.blit(round_off(face, 7 * scale), (blur, blur // 2))
    return image
