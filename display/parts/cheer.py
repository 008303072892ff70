"""For the great moments: rays of light on the cloth, and a fairground sign with running lamps."""

import cmath
import math
from itertools import product

from pygame import Rect, Surface
from pygame.transform import flip, smoothscale

from display.art.cache import cached
from display.art.canvas import Canvas, Sprite
from display.art.icons import Icon, icon
from display.art.layout import inset
from display.art.materials import polish
from display.art.shapes import Size, blank, glow, gradient, multiply, plate, polygons, round_off
from display.art.theme import WHITE, Colour, Theme, mix, shade
from display.parts import confetti

_RAYS = 18  # an even number, so that the quarters mirror each other
_WIDER = 2.2  # than high, as their room usually is
_LAMP_STEP_SECONDS = 0.11


def rays(canvas: Canvas, box: Rect) -> None:
    size = max(1, box.w // 2), max(1, box.h // 2)
    for left, up in product((False, True), repeat=2):
        quarter = _quarter_of_rays(size, canvas.theme.accent, left, up)
        canvas.put(quarter, (box.centerx - size[0] * left, box.centery - size[1] * up))


def sign(canvas: Canvas, box: Rect, words: str, lit_at: float) -> None:
    theme, edge, star = canvas.theme, canvas.px(4), round(min(box.h * 0.5, box.w * 0.06))
    face = inset(box, edge, edge)
    canvas.put(_board(theme, box.size, edge), box.topleft)
    _lamps(canvas, inset(face, edge * 4, edge * 2), lit_at)
    room = inset(face, star * 1.8, edge * 2)
    ink = canvas.text(words, room, 104, theme.accent, lines=2)
    for x in (ink.left - star * 0.9, ink.right + star * 0.9):
        canvas.centre(icon(Icon.STAR, star, theme.accent), (x, box.centery))


def _lamps(canvas: Canvas, box: Rect, lit_at: float) -> None:
    """Along the top and the foot. They run for as long as the confetti falls, then all stay on."""
    theme, size, until = canvas.theme, canvas.px(10), lit_at + confetti.SECONDS
    on = plate((size, size), size, WHITE, mix(theme.accent, WHITE, 0.3))
    off = plate((size, size), size, shade(theme.brass, 0.5))
    gaps = max(1, box.w // canvas.px(62))
    along = [box.x + box.w * step / gaps for step in range(gaps + 1)]
    places = [(x, box.top) for x in along] + [(x, box.bottom) for x in reversed(along)]
    dark, lit = ([Sprite.around(image, *at) for at in places] for image in (off, on))

    def running(now: float) -> list[Sprite]:
        return lit[int((now - lit_at) / _LAMP_STEP_SECONDS) % 3 :: 3] if now < until else []

    canvas.animate(lambda now: dark if now < until else lit, until)
    canvas.fly_over(running, until)  # so that a step repaints none of the layers under the lamps


@cached
def _board(theme: Theme, size: Size, edge: int) -> Surface:
    """Enamel in a brass rim."""
    image = round_off(gradient(size, *polish(theme.brass)[1:]), edge * 4)
    face = inset(image.get_rect(), edge, edge)
    enamel = gradient(face.size, shade(theme.button, 0.78), shade(theme.button, 0.42))
    image.blit(round_off(enamel, edge * 3), face)
    return image


@cached
def _quarter_of_rays(size: Size, colour: Colour, left: bool, up: bool) -> Surface:
    """They are drawn at half size with smooth edges, so that stretching shows no steps."""
    if left or up:
        return flip(_quarter_of_rays(size, colour, False, False), left, up)
    half = max(1, size[0] // 2), max(1, size[1] // 2)
    wedges = []
    for ray in range(math.ceil(_RAYS / 4)):
        tips = [cmath.rect(4, (ray + side) * math.tau / _RAYS) for side in (0.25, 0.75)]
        wedges.append([(p.real / _WIDER, p.imag) for p in (0j, *tips)])
    fan = blank(half, (*colour, 30))
    fan.blit(multiply(polygons(half, colour, *wedges), blank(half, (*WHITE, 135))), (0, 0))
    fading = glow((64, 64), WHITE, 255).subsurface(32, 32, 32, 32)
    return smoothscale(multiply(fan, smoothscale(fading, half)), size)
