"""A short way to write the steps of a moving lesson."""

from collections.abc import Collection
from dataclasses import replace

from engine.inputs import Faces, Moment
from engine.pictures import Lesson
from engine.view import TUMBLE_SECONDS, DiceView, DieView, Mark, TileView


def step(
    words: str,
    faces: Faces,
    figure: str = "",
    *,
    thrown: Collection[int] = (),
    picked: Collection[int] = (),
    selected: Collection[int] = (),
    shut: Collection[int] = (),
) -> Lesson:
    """`thrown` and `picked` are dice by position; `selected` and `shut` are tiles."""
    marks = dict.fromkeys(shut, Mark.SHUT) | dict.fromkeys(selected, Mark.SELECTED)
    tiles = (TileView(tile, tile in marks, marks.get(tile, Mark.PLAIN)) for tile in range(1, 10))
    dice = (DieView(face, at in thrown, at in picked) for at, face in enumerate(faces, 1))
    return Lesson(words, tuple(tiles), DiceView(tuple(dice)), figure)


def numbered(*steps: Lesson) -> tuple[Lesson, ...]:
    return tuple(replace(one, step=n, steps=len(steps)) for n, one in enumerate(steps, 1))


def as_shown(lesson: Lesson, since: float, at: Moment) -> Lesson:
    """The step as it looks once it has been up `since`: its dice tumble first."""
    landed = at.reached(since + TUMBLE_SECONDS)
    dice = tuple(
        replace(die, tumbling=False) if landed or not die.tumbling else DieView(tumbling=True)
        for die in lesson.dice.dice
    )
    shown = DiceView(dice, since)
    return replace(lesson, dice=shown, figure="" if shown.tumbling else lesson.figure)
