"""A short way to write the slides of a moving lesson."""

from collections.abc import Collection

from engine.frozen import replace
from engine.input.events import Faces, Moment
from engine.language import tr
from engine.view.pictures import Lesson
from engine.view.view import TUMBLE_SECONDS, DiceView, DieView, Mark, TileView


def slide(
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
    dice = (DieView(face, die in thrown, die in picked) for die, face in enumerate(faces, 1))
    return Lesson(words, tuple(tiles), DiceView(tuple(dice)), figure)


def numbered(*slides: Lesson) -> tuple[Lesson, ...]:
    return tuple(replace(one, step=n, steps=len(slides)) for n, one in enumerate(slides, 1))


def translated(lesson: Lesson) -> Lesson:
    return replace(lesson, words=tr(lesson.words), figure=tr(lesson.figure))


def as_shown(lesson: Lesson, since: float, moment: Moment) -> Lesson:
    """The slide as it looks now, if it came up at `since`. Its dice tumble first."""
    landed = moment.has_reached(since + TUMBLE_SECONDS)
    dice = tuple(
        replace(die, tumbling=False) if landed or not die.tumbling else DieView(tumbling=True)
        for die in lesson.dice.dice
    )
    shown = DiceView(dice, since)
    return translated(replace(lesson, dice=shown, figure="" if shown.tumbling else lesson.figure))
