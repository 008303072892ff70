"""The steps of a game of Shut the Box."""

from engine.input.events import Faces
from engine.play.steps import Step


class Roll(Step):
    word = "roll"
    faces: Faces


class Shut(Step):
    word = "shut"
    tiles: tuple[int, ...]  # in rising order


class ChooseDice(Step):
    """The answer to "one die or two?"."""

    word = "dice"
    count: int


class NextTurn(Step):
    word = "next"


class BeginTurn(Step):
    """With wooden dice: the turn's first tile has gone down."""

    word = "begin"


class ScoreTurn(Step):
    """With wooden dice: the turn ends."""

    word = "score"
    open_tiles: tuple[int, ...]


STEPS = (Roll, Shut, ChooseDice, NextTurn, BeginTurn, ScoreTurn)
