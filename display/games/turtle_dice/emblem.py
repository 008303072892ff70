"""The game's turtle, which carries five pips on its shell."""

import cmath
import math
from functools import cache

from pygame import Surface

from display.art.cache import cached
from display.art.die import PIPS
from display.art.shapes import Point, layered
from display.art.theme import Colour

_SHELL = 0.5 + 0.55j


def _oval(centre: complex, across: float, down: float, turn: float = 0.0) -> list[Point]:
    angles = (step * math.tau / 32 for step in range(32))
    edge = (complex(across * math.cos(a), down * math.sin(a)) for a in angles)
    points = (centre + point * cmath.rect(1, turn) for point in edge)
    return [(point.real, point.imag) for point in points]


@cached
def turtle(size: int, colour: Colour) -> Surface:
    layers = zip((colour, None, colour, None), _layers(), strict=True)
    return layered((size, size), *layers)


@cache
def _layers() -> tuple[list[list[Point]], ...]:
    """The limbs, the gap round the shell, the shell, and the pips and eyes."""
    limbs = [_oval(0.5 + 0.135j, 0.09, 0.125), [(0.45, 0.88), (0.55, 0.88), (0.5, 1.0)]]
    for side in (-1, 1):
        limbs.append(_oval(complex(0.5 + side * 0.31, 0.31), 0.19, 0.07, side * -0.35))
        limbs.append(_oval(complex(0.5 + side * 0.26, 0.84), 0.13, 0.062, side * 0.85))
    pips = [_oval(_SHELL + complex(x * 0.125, y * 0.145), 0.058, 0.058) for x, y in PIPS[5]]
    eyes = [_oval(complex(x, 0.09), 0.016, 0.018) for x in (0.46, 0.54)]
    return limbs, [_oval(_SHELL, 0.325, 0.365)], [_oval(_SHELL, 0.295, 0.335)], pips + eyes
