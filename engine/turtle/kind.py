"""Turtle Dice as a plug, with its lesson."""

from engine.game import GameKind
from engine.lessons import numbered, step
from engine.turtle.game import TITLE, TurtleDice
from engine.turtle.phrases import describe
from engine.turtle.position import ALL_DICE

_FIRST, _SECOND = (6, 2, 6, 3, 6), (6, 4, 6, 4, 6)

TURTLE_DICE = GameKind(
    name="turtle_dice",
    title=TITLE,
    note="Five dice, three rolls and a scorecard",
    start=TurtleDice,
    rule_keys=("columns",),
    describe=describe,
    lesson=numbered(
        step("ROLL throws five dice", _FIRST, thrown=ALL_DICE),
        step(
            "Tiles 1 to 5 pick up the dice to throw again", _FIRST, picked=(2, 4), selected=(2, 4)
        ),
        step("You have up to three rolls in a turn", _SECOND, thrown=(2, 4)),
        step(
            "Tiles 6 and 7 list the boxes. Score in one", _SECOND, "Full house: 25", selected=(7,)
        ),
        step("Fill every box. The highest total wins", (5,) * 5, "Five alike: 50", thrown=ALL_DICE),
    ),
    low_wins=False,
    cheers="5 alike",
)
