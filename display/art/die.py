"""An ivory die with rounded edges, modelled in three dimensions and lit by the lamp."""

import math
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector3
from pygame.transform import rotozoom, smoothscale

from display.art.cache import cached
from display.art.lettering import fit, lettering
from display.art.shapes import Point, blank, multiply
from display.theme import WHITE, Colour, Theme, mix, shade

TUMBLE_FRAMES = 30

PIPS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}

# x runs right, y down and z towards the player's eye. The die reaches from -1 to 1.
_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
_SIDES = (_Z, _X, _Y), (_Y, _X, _Z), (_X, _Y, _Z), (-_X, _Y, _Z), (-_Y, _X, _Z), (-_Z, _X, _Y)
# For each top face, the front and the right one. Opposite faces add up to seven.
_BESIDE = {1: (2, 3), 2: (1, 4), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
_TILT = 17  # degrees: we look down on the table from a little in front
_ROUNDING = 0.3
_LAMP = Vector3(-0.3, -0.5, 0.81).normalize()
_GLEAM = Vector3(-0.35, -0.68, 0.64).normalize()
_CIRCLE = [(math.cos(i * math.tau / 24), math.sin(i * math.tau / 24)) for i in range(24)]

Axes = tuple[Vector3, Vector3, Vector3]


@cached
def resting(theme: Theme, size: int, face: int | None, turn: int, tip: int = 0) -> Surface:
    """That face on top, turned by some degrees. With `tip`, it has yet to fall flat."""
    return _render(theme, size, face, _axes(0, tip, turn))


@cached
def tumbling(theme: Theme, size: int, frame: int) -> Surface:
    """One frame of an endless roll, which passes through every face."""
    angle = 360 * frame / TUMBLE_FRAMES
    return _render(theme, size, 5, _axes(angle + 20, angle + 35, 25))


@cached
def worded(theme: Theme, size: int, word: str, turn: int) -> Surface:
    """A word in place of the top face's pips."""
    image = resting(theme, size, None, turn).copy()
    height, _ = fit("Dice", (round(size * 1.52), size), size, 1, True, 1)
    ink = rotozoom(lettering(word, height, theme.ink), -turn, 0.5)
    rise = size / 2 * math.sin(math.radians(_TILT))
    image.blit(ink, ink.get_rect(center=(image.get_width() / 2, image.get_height() / 2 - rise)))
    return image


def _axes(pitch: float, roll: float, turn: float) -> Axes:
    x, y, z = (
        axis.rotate_x(pitch).rotate_y(roll).rotate_z(turn).rotate_x(_TILT) for axis in (_X, _Y, _Z)
    )
    return x, y, z


def _turned(point: Vector3, axes: Axes) -> Vector3:
    return axes[0] * point.x + axes[1] * point.y + axes[2] * point.z


def _render(theme: Theme, size: int, face: int | None, axes: Axes) -> Surface:
    """Shading is drawn small and stretched, which hides its facets. Edges are drawn large."""
    points, facets = _mesh()
    turned = [_turned(point, axes) for point in points]
    reach = max(abs(p.x) for p in turned) + 0.04, max(abs(p.y) for p in turned) + 0.04
    width, height = math.ceil(reach[0] * size), math.ceil(reach[1] * size)
    fine = max(36, size // 3)
    coarse = round(reach[0] * fine), round(reach[1] * fine)
    small = blank((coarse[0] * 4, coarse[1] * 4), _lit(theme.ivory, _X))
    large = blank((width * 2, height * 2), (*WHITE, 0))
    rough = [((p.x + reach[0]) * fine * 2, (p.y + reach[1]) * fine * 2) for p in turned]
    for corners, normal in facets:
        facing = _turned(normal, axes)
        if facing.z > 0:
            pygame.draw.polygon(small, _lit(theme.ivory, facing), [rough[i] for i in corners])
    outline = _hull([(width + p.x * size, height + p.y * size) for p in turned])
    pygame.draw.polygon(large, WHITE, outline)
    _drill(large, theme.ink, size, face, axes)
    shading = smoothscale(smoothscale(small, coarse), (width, height))
    return multiply(smoothscale(large, (width, height)), shading)


def _lit(ivory: Colour, facing: Vector3) -> Colour:
    light = min(1.0, max(0.0, facing.dot(_LAMP) * 0.75 + 0.27))
    return _tint(ivory, round(48 * light), round(24 * max(0.0, facing.dot(_GLEAM)) ** 24))


@lru_cache(maxsize=512)
def _tint(ivory: Colour, light: int, gleam: int) -> Colour:
    """In steps, so that the facets of every die share a few dozen colours."""
    body = mix(mix(shade(ivory, 0.56), (150, 108, 52), 0.34), ivory, light / 48)
    return mix(body, WHITE, gleam / 24)


def _drill(image: Surface, ink: Colour, scale: int, face: int | None, axes: Axes) -> None:
    """Each pip is a dark hollow whose far wall catches the lamp."""
    front, right = _BESIDE[face or 1]
    faces = (face, front, right, 7 - right, 7 - front, 7 - (face or 1))
    mid_x, mid_y = image.get_rect().center
    for number, side in zip(faces, _SIDES, strict=True):
        out, u, v = (_turned(direction, axes) for direction in side)
        if number is None or out.z < 0.08:
            continue
        # Pips on a side that is nearly edge on are paler, so that only the top face is read.
        dark = mix(WHITE, ink, min(1.0, 0.25 + out.z))
        radius = 0.27 if number == 1 else 0.195
        layers = (1, 0, dark), (0.74, 0.2, mix(dark, WHITE, 0.2)), (0.76, -0.03, dark)
        for across, down in PIPS[number]:
            centre = (out + u * across * 0.48 + v * down * 0.48) * scale
            for share, drop, colour in layers:
                a, b = u * (radius * share * scale), v * (radius * share * scale)
                x, y = mid_x + centre.x, mid_y + centre.y + drop * radius * scale * out.z
                ring = [(x + a.x * c + b.x * s, y + a.y * c + b.y * s) for c, s in _CIRCLE]
                pygame.draw.polygon(image, colour, ring)


@cache
def _mesh() -> tuple[list[Vector3], list[tuple[list[int], Vector3]]]:
    """The points of the surface, and its facets with the way that each one faces."""
    core = 1 - _ROUNDING
    ticks = [core + _ROUNDING * math.tan(math.radians(angle)) for angle in (0, 15, 30, 45)]
    ticks = [-tick for tick in reversed(ticks)] + ticks
    points: list[Vector3] = []
    normals: list[Vector3] = []
    facets = []
    for out, u, v in _SIDES:
        index = {}
        for a in ticks:
            for b in ticks:
                on_cube = out + u * a + v * b
                inner = Vector3([max(-core, min(core, on_cube[i])) for i in range(3)])
                index[a, b] = len(points)
                normals.append((on_cube - inner).normalize())
                points.append(inner + normals[-1] * _ROUNDING)
        for a0, a1 in pairwise(ticks):
            for b0, b1 in pairwise(ticks):
                corners = [index[a0, b0], index[a1, b0], index[a1, b1], index[a0, b1]]
                facets.append((corners, (normals[corners[0]] + normals[corners[2]]).normalize()))
    return points, facets


def _hull(points: list[Point]) -> list[Point]:
    """The convex hull, as a lower and an upper chain."""
    ordered = sorted(points)
    hull: list[Point] = []
    for run in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for x, y in run:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull
