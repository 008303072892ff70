"""Smooth shapes, gradients and soft shadows, which pygame's own drawing lacks."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import BLEND_RGBA_MULT, BLEND_RGBA_SUB, Rect, Surface
from pygame.transform import flip, scale, smoothscale

from display.art.cache import cached
from display.art.theme import BLACK, WHITE, Colour

Size = tuple[int, int]
Point = tuple[float, float]
Shape = Sequence[Point]  # a polygon, whose points run from 0 to 1 across its image
Paint = Colour | tuple[int, int, int, int]

BAND = 128  # the rows of a large image that are worked on at a time


def blank(size: Size, paint: Paint | None = None) -> Surface:
    """A new image with an alpha channel: clear, unless it is given a paint."""
    image = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA, 32)
    if paint:
        image.fill(paint)
    return image


def multiply(image: Surface, other: Surface) -> Surface:
    """Tints or masks the image in place, by multiplying it by `other`, and returns it."""
    image.blit(other, (0, 0), special_flags=BLEND_RGBA_MULT)
    return image


def gradient(size: Size, *stops: Paint) -> Surface:
    """A rectangle that blends through evenly spaced colours, from top to bottom."""
    width, height = max(1, size[0]), max(1, size[1])
    strip = blank((1, len(stops)))
    for y, paint in enumerate(stops):
        strip.set_at((0, y), paint)
    return scale(smoothscale(strip, (1, height)), (width, height))


def widened(narrow: Surface, width: int) -> Surface:
    """The image at that width, by repeating its middle column.

    A wide panel is the same all along, so drawing it narrow and widening it saves most of the work.
    """
    (own_width, height), half = narrow.get_size(), narrow.get_width() // 2
    if width <= own_width:
        return narrow
    image = scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for source, x in ((0, 0), (own_width - half, width - half)):
        end = image.subsurface(x, 0, half, height)
        scale(narrow.subsurface(source, 0, half, height), end.get_size(), end)  # an exact copy
    return image


def narrowed(size: Size, end: float) -> Size:
    """The size to draw a shape at for `widened`, if it varies only within `end` of each side."""
    return min(size[0], 2 * math.ceil(end) + 5), size[1]


def round_off(image: Surface, radius: float, whole: Rect | None = None) -> Surface:
    """Rounds the image's corners in place, with smooth edges, and returns it.

    If the image is only a part of the shape, `whole` is where that shape lies.
    """
    x, y, width, height = whole or image.get_rect()
    r = min(round(radius), width // 2, height // 2)
    if r > 0:
        for right in (False, True):
            for bottom in (False, True):
                position = x + (width - r) * right, y + (height - r) * bottom
                image.blit(_corner(r, right, bottom), position, special_flags=BLEND_RGBA_MULT)
    return image


def rim(size: Size, radius: float, width: float, *stops: Paint) -> Surface:
    """The outline of a rounded rectangle, painted from top to bottom."""
    edge, whole = max(1, round(width)), size[0]
    size = narrowed(size, max(edge, min(radius, size[1] / 2)))
    image = round_off(gradient(size, *stops), radius)
    hole = round_off(blank((size[0] - 2 * edge, size[1] - 2 * edge), BLACK), radius - edge)
    mask = blank(size, WHITE)
    mask.blit(hole, (edge, edge), special_flags=BLEND_RGBA_SUB)
    return widened(multiply(image, mask), whole)


def bevel(image: Surface, radius: float, width: float, strength: int = 120) -> Surface:
    """Rounds the image's corners in place, lightens its top edge and darkens its bottom edge."""
    stops = (*WHITE, strength), (120, 100, 70, strength // 3), (*BLACK, strength)
    image.blit(outline(image.get_size(), radius, width, *stops), (0, 0))
    return round_off(image, radius)


@cached
def plate(size: Size, radius: float, *stops: Paint) -> Surface:
    """A rounded rectangle, painted from top to bottom. With a large radius, a disc."""
    return round_off(gradient(size, *stops), radius)


@cached
def outline(size: Size, radius: float, width: float, *stops: Paint) -> Surface:
    return rim(size, radius, width, *stops)


def blurred(size: Size, blur: int, strength: int = 150, colour: Colour = BLACK) -> Surface:
    """A blurred rectangle, `blur` larger on every side. In a pale colour it is a glow."""
    whole = size[0] + 2 * blur
    width, height = narrowed((whole, size[1] + 2 * blur), 2 * blur)
    across, down = _fade(width, blur, (*colour, strength)), _fade(height, blur, (*WHITE, 255))
    image = scale(_native(across, (width, 1)), (width, height))
    return widened(multiply(image, scale(_native(down, (1, height)), (width, height))), whole)


shadow = cached(blurred)


@cached
def glow(size: Size, colour: Colour, strength: int) -> Surface:
    """An oval of colour that fades to nothing at its edge. In black, it makes a soft shadow."""
    return smoothscale(multiply(blank((33, 33), (*colour, strength)), _spot()), size)


def polygons(size: Size, colour: Colour, *shapes: Shape) -> Surface:
    """Filled shapes with smooth edges."""
    return layered(size, (colour, shapes))


def layered(size: Size, *layers: tuple[Colour | None, Iterable[Shape]]) -> Surface:
    """Filled shapes in several colours, from the back to the front. With None, they are holes."""
    width, height = max(1, size[0]), max(1, size[1])
    fine = 4 if width < 120 else 2  # a large shape hides its steps better
    clear = (*(layers[0][0] or BLACK), 0)
    large = blank((width * fine, height * fine), clear)
    for colour, shapes in layers:
        for points in shapes:
            corners = [(x * width * fine, y * height * fine) for x, y in points]
            pygame.draw.polygon(large, colour or clear, corners)
    return smoothscale(large, (width, height))


def arc(diameter: int, width: int, colour: Colour, share: float) -> Surface:
    """The fraction `share` of a ring, clockwise from the top. It is quick enough to animate."""
    image = outline((diameter, diameter), diameter, width, colour).copy()
    if share >= 1:
        return image
    middle = diameter / 2

    def point_at(turn: float, radius: float) -> Point:
        return middle + radius * math.sin(turn * math.tau), middle - radius * math.cos(
            turn * math.tau
        )

    missing = [point_at(share + (1 - share) * step / 8, diameter) for step in range(9)]
    pygame.draw.polygon(image, (0, 0, 0, 0), [(middle, middle), *missing])
    for turn in (0, share):
        x, y = point_at(turn, middle - width / 2)
        cap = plate((width, width), width, colour)
        image.blit(cap, (round(x - width / 2), round(y - width / 2)))
    return image


@cached
def _corner(radius: int, right: bool, bottom: bool) -> Surface:
    """The mask for a rounded corner."""
    if right or bottom:
        return flip(_corner(radius, False, False), right, bottom)
    fine = radius * (4 if radius < 40 else 3)
    large = blank((fine, fine), (*WHITE, 0))
    pygame.draw.circle(large, WHITE, (fine, fine), fine)
    return smoothscale(large, (radius, radius))


@cached
def _spot() -> Surface:
    """A white disc that fades out from its centre."""
    image = blank((33, 33), (*WHITE, 0))
    for x in range(16):
        for y in range(16):
            paint = (*WHITE, round(255 * ease(1 - math.hypot(x, y) / 16)))
            for pixel in ((16 - x, 16 - y), (16 + x, 16 - y), (16 - x, 16 + y), (16 + x, 16 + y)):
                image.set_at(pixel, paint)
    return image


def ease(share: float) -> float:
    """Maps 0 to 1 onto itself along a curve that starts and ends gently (smoothstep)."""
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


@lru_cache(maxsize=32)
def _ramp(blur: int, paint: tuple[int, int, int, int]) -> list[bytes]:
    return [bytes((*paint[:3], round(paint[3] * ease(i / (2 * blur))))) for i in range(2 * blur)]


def _fade(length: int, blur: int, paint: tuple[int, int, int, int]) -> bytes:
    """A line of RGBA pixels that fades in, holds, and fades out."""
    steps = min(2 * blur, length // 2)
    ramp = _ramp(blur, paint)[:steps]
    middle = bytes(paint) if steps == 2 * blur else ramp[-1]
    return b"".join(ramp) + middle * (length - 2 * steps) + b"".join(reversed(ramp))


def _native(pixels: bytes, size: Size) -> Surface:
    """An image of the RGBA bytes, in the screen's own byte order, in which blits are fastest."""
    image = blank(size)
    image.blit(pygame.image.frombuffer(pixels, size, "RGBA"), (0, 0))
    return image
