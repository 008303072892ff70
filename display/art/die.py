"""Draws an ivory die with rounded edges, modelled in three dimensions and lit by a lamp."""

import math
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector3
from pygame.transform import rotozoom, smoothscale

from display.art.cache import cached
from display.art.lettering import fit, lettering
from display.art.shapes import Point, blank, multiply
from display.art.theme import WHITE, Colour, Theme, mix, shade

TUMBLE_FRAMES = 24

# The pips of each face, on a grid that runs from -1 to 1 across and down.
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
# Each side as its outward direction and the two directions along it. The top side is first.
_SIDES = (_Z, _X, _Y), (_Y, _X, _Z), (_X, _Y, _Z), (-_X, _Y, _Z), (-_Y, _X, _Z), (-_Z, _X, _Y)
# The number on each of _SIDES while the die tumbles. Opposite sides add up to seven.
_ALL_FACES = (5, 1, 3, 4, 6, 2)
_TILT = 17  # degrees: we look down on the table from a little in front
_ROUNDING = 0.3  # the radius of the edges
_CORE = 1 - _ROUNDING  # the reach of the sharp cube that the rounding is laid over
_LAMP = Vector3(-0.3, -0.5, 0.81).normalize()  # the direction towards the lamp
_GLEAM = Vector3(-0.35, -0.68, 0.64).normalize()  # a surface that faces this way shines
_SHADED = 48  # the size of the die whose light is scaled to fit every other
_CIRCLE = [(math.cos(i * math.tau / 24), math.sin(i * math.tau / 24)) for i in range(24)]

Pose = tuple[float, float, float]  # the angles for `_axes`
Axes = tuple[Vector3, Vector3, Vector3]  # where the die's own x, y and z axes point


@cached
def resting(theme: Theme, size: int, face: int | None, turn: int, tip: int = 0) -> Surface:
    """A die with `face` on top, or a blank one for None, turned by `turn` degrees.

    Its sides have no pips, so that a child who counts every pip gets the right number. `tip` is how
    many degrees a landing die has yet to fall before it lies flat.
    """
    return _render(theme, size, () if face is None else (face,), (0, tip, turn))


@cached
def tumbling(theme: Theme, size: int, frame: int) -> Surface:
    """One frame of an endless roll, which passes through every face."""
    angle = 360 * frame / TUMBLE_FRAMES
    return _render(theme, size, _ALL_FACES, (angle + 20, angle + 35, 25))


@cached
def worded(theme: Theme, size: int, word: str, turn: int, longest: str) -> Surface:
    """A resting die with a word in place of the pips, at the size that suits `longest`."""
    image = resting(theme, size, None, turn).copy()
    height, _ = fit(longest, (round(size * 1.52), size), size, 1, True, 1)
    ink = rotozoom(lettering(word, height, theme.ink), -turn, 0.5)
    rise = size / 2 * math.sin(math.radians(_TILT))
    image.blit(ink, ink.get_rect(center=(image.get_width() / 2, image.get_height() / 2 - rise)))
    return image


def _axes(pitch: float, roll: float, turn: float) -> Axes:
    """The die's axes as the player sees them, after it is turned by these angles in degrees."""
    x, y, z = (
        axis.rotate_x(pitch).rotate_y(roll).rotate_z(turn).rotate_x(_TILT) for axis in (_X, _Y, _Z)
    )
    return x, y, z


def _turned(point: Vector3, axes: Axes) -> Vector3:
    return axes[0] * point.x + axes[1] * point.y + axes[2] * point.z


def _turned_back(direction: Vector3, axes: Axes) -> Vector3:
    """One of the player's directions, along the die's own axes."""
    return Vector3([direction.dot(axis) for axis in axes])


def _render(theme: Theme, size: int, faces: tuple[int, ...], pose: Pose) -> Surface:
    """Draws the die with `faces` on the first of _SIDES. The remaining sides stay blank.

    The outline and the pips are drawn at double size and shrunk, which smooths their edges.
    """
    axes = _axes(*pose)
    width, height = (math.ceil(reach * size) for reach in _reach(axes))
    large = blank((width * 2, height * 2), (*WHITE, 0))
    outline = [(width + x * size, height + y * size) for x, y in _outline(axes)]
    pygame.draw.polygon(large, WHITE, outline)
    _draw_pips(large, theme.ink, size, faces, axes)
    shading = smoothscale(_shading(theme.ivory, pose), (width, height))
    return multiply(smoothscale(large, (width, height)), shading)


def _reach(axes: Axes) -> Point:
    """How far the picture goes from its middle, across and down."""
    x, y = (_CORE * sum(abs(axis[way]) for axis in axes) + _ROUNDING + 0.04 for way in (0, 1))
    return x, y


def _outline(axes: Axes) -> list[Point]:
    """In each direction, the core's farthest corner and then the rounding."""
    points = []
    for step in range(48):
        out = _X.rotate_z(step * 7.5)
        corner = Vector3([math.copysign(_CORE, out.dot(axis)) for axis in axes])
        edge = _turned(corner, axes) + out * _ROUNDING
        points.append((edge.x, edge.y))
    return points


@cached
def _shading(ivory: Colour, pose: Pose) -> Surface:
    """The light on a die of any face and size. It is drawn small: stretching hides its facets."""
    axes, (points, facets) = _axes(*pose), _mesh()
    across, down, eye, lamp, gleam = (_turned_back(d, axes) for d in (_X, _Y, _Z, _LAMP, _GLEAM))
    reach_x, reach_y = _reach(axes)
    size, fine = (round(reach_x * _SHADED), round(reach_y * _SHADED)), _SHADED * 2
    image = blank((size[0] * 4, size[1] * 4), _lit(ivory, _LAMP.x, _GLEAM.x))
    seen = [((p.dot(across) + reach_x) * fine, (p.dot(down) + reach_y) * fine) for p in points]
    for corners, normal in facets:
        if normal.dot(eye) > 0:
            colour = _lit(ivory, normal.dot(lamp), normal.dot(gleam))
            pygame.draw.polygon(image, colour, [seen[i] for i in corners])
    return smoothscale(image, size)


def _lit(ivory: Colour, to_lamp: float, to_gleam: float) -> Colour:
    """The colour of an ivory surface, from the cosines of its angles to _LAMP and _GLEAM."""
    light = min(1.0, max(0.0, to_lamp * 0.75 + 0.27))
    return _tint(ivory, round(48 * light), round(24 * max(0.0, to_gleam) ** 24))


@lru_cache(maxsize=512)
def _tint(ivory: Colour, light: int, gleam: int) -> Colour:
    """Ivory at a `light` from 0 to 48 and a `gleam` from 0 to 24. Whole steps cache well."""
    body = mix(mix(shade(ivory, 0.56), (150, 108, 52), 0.34), ivory, light / 48)
    return mix(body, WHITE, gleam / 24)


def _draw_pips(image: Surface, ink: Colour, scale: int, faces: tuple[int, ...], axes: Axes) -> None:
    """Draws each pip as a dark hollow with a paler crescent where its wall catches the lamp."""
    mid_x, mid_y = image.get_rect().center
    for number, side in zip(faces, _SIDES, strict=False):
        out, u, v = (_turned(direction, axes) for direction in side)
        if out.z < 0.08:  # this side faces away, or is seen edge on
            continue
        # Pips fade as their side turns away from the player.
        dark = mix(WHITE, ink, min(1.0, 0.25 + out.z))
        radius = 0.27 if number == 1 else 0.195
        layers = (
            (1, 0, dark),
            (0.74, 0.2, mix(dark, WHITE, 0.2)),
            (0.76, -0.03, dark),
        )  # back to front
        for across, down in PIPS[number]:
            centre = (out + u * across * 0.48 + v * down * 0.48) * scale
            for share, drop, colour in layers:
                a, b = u * (radius * share * scale), v * (radius * share * scale)
                x, y = mid_x + centre.x, mid_y + centre.y + drop * radius * scale * out.z
                ring = [(x + a.x * c + b.x * s, y + a.y * c + b.y * s) for c, s in _CIRCLE]
                pygame.draw.polygon(image, colour, ring)


@cache
def _mesh() -> tuple[list[Vector3], list[tuple[list[int], Vector3]]]:
    """The points of the die's surface, and each facet as its corners' indices and its normal."""
    ticks = [_CORE + _ROUNDING * math.tan(math.radians(angle)) for angle in (0, 15, 30, 45)]
    ticks = [-tick for tick in reversed(ticks)] + ticks
    points: list[Vector3] = []
    normals: list[Vector3] = []
    facets = []
    for out, u, v in _SIDES:
        index = {}
        for a in ticks:
            for b in ticks:
                on_cube = out + u * a + v * b
                inner = Vector3([max(-_CORE, min(_CORE, on_cube[i])) for i in range(3)])
                index[a, b] = len(points)
                normals.append((on_cube - inner).normalize())
                points.append(inner + normals[-1] * _ROUNDING)
        for a0, a1 in pairwise(ticks):
            for b0, b1 in pairwise(ticks):
                corners = [index[a0, b0], index[a1, b0], index[a1, b1], index[a0, b1]]
                facets.append((corners, (normals[corners[0]] + normals[corners[2]]).normalize()))
    return points, facets
