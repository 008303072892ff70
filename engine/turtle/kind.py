"""Turtle Dice as a plug, with its lesson."""

from engine.game import Game, GameKind, Setup
from engine.lessons import numbered, step
from engine.options import label_of

_FIRST, _SECOND = (6, 2, 6, 3, 6), (6, 4, 6, 4, 6)


def _start(setup: Setup) -> Game:
    from engine.turtle.game import TurtleDice  # not at start-up, which is usually the other game's

    return TurtleDice(setup)


TURTLE_DICE = GameKind(
    name="turtle_dice",
    title="Turtle Dice",
    note="Five dice, three rolls and a scorecard",
    start=_start,
    rule_keys=("columns",),
    describe=lambda options: label_of("columns", options.columns),
    lesson=numbered(
        step("ROLL throws five dice", _FIRST, thrown=range(1, 6)),
        step(
            "Tiles 1 to 5 pick up the dice to throw again", _FIRST, picked=(2, 4), selected=(2, 4)
        ),
        step("You have up to three rolls in a turn", _SECOND, thrown=(2, 4)),
        step(
            "Tiles 6 and 7 list the boxes. Score in one", _SECOND, "Full house: 25", selected=(7,)
        ),
        step(
            "Fill every box. The highest total wins", (5,) * 5, "Five alike: 50", thrown=range(1, 6)
        ),
    ),
    low_wins=False,
    cheers="5 alike",
)
