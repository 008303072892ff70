"""Animates the confetti of a win or a cheer: paper and stars, shot from the bottom corners."""

import math
from functools import partial
from random import Random

from pygame import Surface

from display.art.cache import cached
from display.art.canvas import Canvas, Sprite
from display.art.icons import Icon, icon
from display.art.shapes import polygons
from display.art.theme import Colour, mix, shade
from engine.view.view import Mood, View

SECONDS = 3.2
_PIECES = {Mood.CHEER: 50, Mood.WON: 36}
_POSES = 10  # how many pictures make up the spin of one piece


def confetti(canvas: Canvas, view: View) -> None:
    theme, (width, height), size = canvas.theme, canvas.rect.size, canvas.px(25)
    colours = theme.accent, theme.ivory, theme.accent, mix(theme.button, theme.ivory, 0.25)
    papers = [(size, colour, pose) for colour in set(colours) for pose in range(_POSES)]
    canvas.chores += [partial(_paper, *paper) for paper in papers]
    if view.mood not in _PIECES:
        return
    random = Random(7)
    spins = [[_paper(size, colour, pose) for pose in range(_POSES)] for colour in colours]
    star = [icon(Icon.STAR, size, theme.accent)] * _POSES
    pieces = [
        (
            index % 2,  # 1 if it starts from the right corner
            random.uniform(0, 0.35),  # its delay, in seconds
            random.uniform(0.02, 0.6),  # how far across it flies, in screen widths
            random.uniform(0.65, 1.4),  # how high it flies, in screen heights
            random.uniform(9, 20),  # how fast it flutters, in poses a second
            spins[index // 2 % 4] if index % 7 else star,
        )
        for index in range(_PIECES[view.mood])
    ]

    def actor(now: float) -> list[Sprite]:
        sprites = []
        for from_right, delay, across, rise, flutter, poses in pieces:
            age = now - view.mood_at - delay
            if age <= 0 or now >= view.mood_at + SECONDS:
                continue
            flown = 1 - math.exp(-3.5 * age)  # the air soon stops it, and then it sinks
            x = across * flown + 0.012 * math.sin(age * flutter / 3)
            y = 1 - rise * flown + 0.26 * age + 0.095 * age * age
            if y < 1:
                image = poses[int(age * flutter) % _POSES]
                x = 1 - x if from_right else x
                sprites.append(Sprite.around(image, x * width + size / 2, y * height + size / 2))
        return sprites

    canvas.fly_over(actor, view.mood_at + SECONDS)


@cached
def _paper(size: int, colour: Colour, pose: int) -> Surface:
    angle = pose * math.pi / _POSES
    visible_width = 0.3 + 0.7 * abs(math.cos(angle * 2))
    cos, sin = math.cos(angle), math.sin(angle)
    corners = [(x * 0.4, y * 0.24 * visible_width) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    points = [(0.5 + x * cos - y * sin, 0.5 + x * sin + y * cos) for x, y in corners]
    image = polygons((size, size), shade(colour, 0.7 + 0.3 * visible_width), points)
    return image.subsurface(image.get_bounding_rect()).copy()  # its clear margin costs time too
