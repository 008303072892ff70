"""Draws the faces of the three computer players: a hare, a fox and an owl."""

import cmath
import math

from pygame import Surface

from display.art.cache import cached
from display.art.shapes import Point, blank, layered
from display.art.theme import Colour

Shape = list[Point]  # a polygon, with coordinates from 0 to 1 across the face

_INK, _CREAM, _PINK = (38, 24, 16), (250, 240, 218), (226, 146, 140)


def _oval(x: float, y: float, across: float, down: float, turn: float = 0.0) -> Shape:
    angles = (step * math.tau / 32 for step in range(32))
    edge = (complex(across * math.cos(a), down * math.sin(a)) * cmath.rect(1, turn) for a in angles)
    return [(x + point.real, y + point.imag) for point in edge]


# Each layer's shapes are drawn as they are, and mirrored.
LAYERS: dict[str, list[tuple[Colour, list[Shape]]]] = {
    "easy": [
        ((196, 164, 120), [_oval(0.34, 0.27, 0.1, 0.27, -0.22), _oval(0.5, 0.7, 0.32, 0.28)]),
        (_PINK, [_oval(0.335, 0.26, 0.045, 0.19, -0.22)]),
        (_CREAM, [_oval(0.42, 0.82, 0.11, 0.085), _oval(0.37, 0.63, 0.075, 0.085)]),
        (_INK, [_oval(0.385, 0.64, 0.04, 0.048), [(0.44, 0.73), (0.5, 0.73), (0.5, 0.8)]]),
        ((255, 255, 255), [[(0.445, 0.89), (0.494, 0.87), (0.494, 0.99), (0.445, 0.99)]]),
    ],
    "medium": [
        (
            (222, 112, 40),
            [[(0.5, 0.25), (0.38, 0.26), (0.1, 0.03), (0.09, 0.42), (0, 0.6), (0.5, 0.96)]],
        ),
        (_CREAM, [[(0, 0.6), (0.2, 0.56), (0.38, 0.68), (0.46, 0.88), (0.5, 0.96), (0.27, 0.83)]]),
        (
            _INK,
            [
                [(0.15, 0.14), (0.3, 0.28), (0.15, 0.36)],
                _oval(0.32, 0.52, 0.085, 0.035, 0.45),
                _oval(0.5, 0.9, 0.075, 0.06),
            ],
        ),
    ],
    "hard": [
        ((150, 104, 62), [_oval(0.5, 0.56, 0.46, 0.41), [(0.06, 0.04), (0.42, 0.2), (0.1, 0.45)]]),
        (_CREAM, [_oval(0.3, 0.52, 0.205, 0.215)]),
        (
            (236, 172, 44),
            [_oval(0.31, 0.52, 0.125, 0.125), [(0.42, 0.68), (0.5, 0.6), (0.5, 0.87)]],
        ),
        (_INK, [_oval(0.315, 0.52, 0.075, 0.075)]),
    ],
}


@cached
def face(level: str, size: int) -> Surface:
    layers = [
        (colour, [*shapes, *([(1 - x, y) for x, y in shape] for shape in shapes)])
        for colour, shapes in LAYERS.get(level, ())
    ]
    return layered((size, size), *layers) if layers else blank((size, size))
