"""Puts large things together from small images that they share.

One image of their whole size would be slow to make and would push other art out of the cache. Even
asking for its memory would keep the pin sampler waiting.
"""

from itertools import pairwise

from pygame import Rect, Surface
from pygame.transform import flip, smoothscale

from display.art.cache import cached
from display.art.canvas import Canvas
from display.art.materials import grain
from display.art.shapes import Size, blank, round_off, widened
from display.art.theme import Colour

_STRETCH_PIXELS = 120_000  # in the part of a wide image that repeats
_STRIP, _STRIPS = 64, 4  # the plank's breadth. A broader board goes on with its mirror image
_GRAIN_SEED = 3


def put_wide(canvas: Canvas, narrow: Surface, at: Size, width: int) -> None:
    """Shows `widened(narrow, width)`, as its two ends and one stretch that repeats between them."""
    (x, y), (own, height) = at, narrow.get_size()
    step, end = max(own, _STRETCH_PIXELS // height), own // 2
    if width <= step + 2 * end:
        canvas.put(_widened(narrow, width), at)
        return
    image = _widened(narrow, step + 2 * end)
    *starts, last = range(end, width - end, step)
    canvas.put(_part(image, (0, 0, end + step, height)), at)
    for start in starts[1:]:
        canvas.put(_part(image, (end, 0, step, height)), (x + start, y))
    rest = width - last
    canvas.put(_part(image, (step + 2 * end - rest, 0, rest, height)), (x + last, y))


def put_wood(canvas: Canvas, box: Rect, radius: float) -> None:
    """A board with rounded corners. All are cut from one plank, as long as the screen is wide."""
    if box.w <= 0 or box.h <= 0:
        return
    plank, r = (max(box.w, canvas.rect.w), canvas.px(_STRIP)), min(round(radius), box.h // 2)
    for top, bottom in pairwise(sorted({*range(0, box.h, plank[1]), r, box.h - r, box.h})):
        number, row = divmod(top, plank[1])
        strip = _strip(plank, canvas.theme.wood, canvas.scale, number % (2 * _STRIPS))
        image = _part(strip, (0, row, box.w, bottom - top))
        if top < r or bottom > box.h - r:
            image = _rounded(image, r, top, box.h)
        canvas.put(image, (box.x, box.y + top))


_widened = cached(widened)


@cached
def _part(image: Surface, area: tuple[int, int, int, int]) -> Surface:
    return image.subsurface(area)


@cached
def _rounded(rows: Surface, radius: int, top: int, height: int) -> Surface:
    """Those rows of a board of that height, from `top` on, with what they have of its corners."""
    image = blank(rows.get_size())
    image.blit(rows, (0, 0))
    return round_off(image, radius, Rect(0, -top, image.get_width(), height))


@cached
def _strip(size: Size, colour: Colour, scale: float, number: int) -> Surface:
    plank, mirrored = _plank((size[0], size[1] * _STRIPS), colour, scale), number >= _STRIPS
    top = size[1] * (2 * _STRIPS - 1 - number if mirrored else number)
    rows = plank.subsurface(0, top, plank.get_width(), size[1])
    return smoothscale(flip(rows, False, mirrored), size)


@cached
def _plank(size: Size, colour: Colour, scale: float) -> Surface:
    """It is opaque, so its strips are quick to copy."""
    short = grain(size, colour, _GRAIN_SEED, scale)
    image = Surface(short.get_size(), 0, 32)
    image.blit(short, (0, 0))
    return image
