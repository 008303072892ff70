"""The steps of a game of Turtle Dice. `Score` is in `card`, since it is also one of the moves."""

from engine.games.turtle.card import Score
from engine.input.events import Faces
from engine.play.steps import Step


class Roll(Step):
    word = "roll"
    dice: tuple[int, ...]  # those thrown, by position from 1
    faces: Faces


STEPS = (Roll, Score)
