"""Shut the Box as a plug, with its lesson."""

from engine.game import GameKind
from engine.lessons import numbered, step
from engine.shut.game import TITLE, ShutTheBox
from engine.shut.phrases import describe

SHUT_THE_BOX = GameKind(
    name="shut_the_box",
    title=TITLE,
    note="Flip tiles that add up to the dice",
    start=ShutTheBox,
    rule_keys=("tiles", "dice", "scoring", "match", "rounds", "variant"),
    describe=describe,
    lesson=numbered(
        step("ROLL throws the dice", (5, 6), "11", thrown=(1, 2)),
        step("Flip any tiles that add up to them", (5, 6), "9 + 2 = 11", selected=(9, 2)),
        step("Roll again, and keep going", (4, 4), "8", thrown=(1, 2), shut=(9, 2)),
        step(
            "No way to make it? The open tiles are your score",
            (1, 1),
            "3 + 6 + 7 = 16",
            thrown=(1, 2),
            shut=(1, 2, 4, 5, 8, 9),
        ),
        step("The lowest score wins. Shut them all for 0!", (3, 4), "0", shut=range(1, 10)),
    ),
    low_wins=True,
    cheers="Shut",
)
