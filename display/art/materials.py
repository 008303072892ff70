"""Draws wood, cloth and brass. Their textures use seeded noise, so every run looks the same."""

import math
from functools import cache
from random import Random

import pygame
from pygame import Surface
from pygame.transform import rotate, smoothscale

from display.art.cache import cached
from display.art.shapes import Size, blank, gradient, multiply
from display.art.theme import DEEPEST_SHADE, WHITE, Colour, mix, shade

# The brightness across one growth ring: it darkens slowly, then turns pale quickly.
_YEAR = (255, 254, 253, 252, 250, 248, 246, 243, 240, 236, 231, 226, 222, 226, 238, 250)
# A palette of 16 such rings, in which the darker wood is also redder.
_RINGS = [(v, v - (255 - v) // 4, v - (255 - v) // 2) for v in _YEAR] * 16
_WEAVE = 128  # the side of the cloth's repeating texture, in pixels


def wood(size: Size, colour: Colour, seed: int, scale: float, *, upright: bool = False) -> Surface:
    """A plank. Its grain runs from side to side, or with `upright` from top to bottom."""
    length, breadth = (max(2, side) for side in (size[::-1] if upright else size))
    plank = smoothscale(grain((length, breadth), colour, seed, scale), (length, breadth))
    return rotate(plank, 90) if upright else plank


def grain(size: Size, colour: Colour, seed: int, scale: float) -> Surface:
    """A plank at a fraction of its length. Stretching it smooths the lines."""
    random = Random(seed)
    plank = _growth_rings(size, colour, random, scale)
    pores = (max(2, round(size[0] / (22 * scale))), plank.get_height())
    multiply(plank, smoothscale(_noise(pores, random, 230, 255), plank.get_size()))
    return smoothscale(plank, (plank.get_width(), size[1]))


def cloth(size: Size, colour: Colour) -> Surface:
    """Baize under a lamp. The image is opaque, so it is quick to copy."""
    lamplight = Surface((25, 17), 0, 32)
    for x in range(25):
        for y in range(17):
            distance = math.hypot((x - 12) / 12, (y - 9.5) / 11)
            lamplight.set_at(
                (x, y), shade(colour, 1 - (1 - DEEPEST_SHADE) * min(1.4, distance * distance))
            )
    image = smoothscale(lamplight, size)
    for x in range(0, size[0], _WEAVE):
        for y in range(0, size[1], _WEAVE):
            image.blit(_cloth_texture(), (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return image


def polish(colour: Colour) -> tuple[Colour, ...]:
    """The gradient colours, from top to bottom, that make a shape look like rounded metal."""
    gleam = mix(colour, WHITE, 0.75)
    return shade(colour, 0.7), gleam, colour, shade(colour, 0.72), shade(colour, 0.42)


@cached
def _cloth_texture() -> Surface:
    return _noise((_WEAVE, _WEAVE), Random(1), 222, 255)


def _growth_rings(size: Size, colour: Colour, random: Random, scale: float) -> Surface:
    """Draws the grain as the contour lines of a gently warped slope, which look like sawn oak."""
    length, breadth = size[0] / scale, size[1] / scale
    across, down = max(4, round(length / 45)), max(5, round(breadth / 10))
    slope = min(170.0, 1.6 * breadth)
    heart, phase, sway = random.uniform(0.1, 0.9), random.uniform(0, 7), random.uniform(0.3, 0.6)
    height_map = blank((across, down))
    for x in range(across):
        rise = 36 + 22 * math.sin(phase + x * sway) + 5 * math.sin(phase * 3 + x * 0.9)
        for y in range(down):
            height = rise + slope * math.hypot(y / (down - 1) - heart, 0.05) + random.uniform(0, 3)
            height_map.set_at((x, y), (round(height), 0, 0))
    traced = max(2, round(length / 5)), max(2, round(breadth))
    heights = pygame.image.tobytes(smoothscale(height_map, traced), "RGBA")[::4]
    return multiply(_painted(heights, traced, _RINGS), blank(traced, colour))


def _noise(size: Size, random: Random, darkest: int, palest: int) -> Surface:
    return _painted(random.randbytes(size[0] * size[1]), size, _greys(darkest, palest))


@cache
def _greys(darkest: int, palest: int) -> list[Colour]:
    return [(g, g, g) for g in (darkest + (palest - darkest) * n // 255 for n in range(256))]


def _painted(levels: bytes, size: Size, palette: list[Colour]) -> Surface:
    """An image in which each byte of `levels` picks one pixel's colour from the palette."""
    indexed = pygame.image.frombuffer(levels, size, "P")
    indexed.set_palette(palette)
    image = blank(size, WHITE)
    image.blit(indexed, (0, 0))
    return image


def lit_from_above(image: Surface, light: float = 0.86) -> Surface:
    """Darkens the image in place towards its bottom edge, down to `light`, and returns it."""
    return multiply(image, gradient(image.get_size(), WHITE, shade(WHITE, light)))
