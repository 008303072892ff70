"""The words of Turtle Dice."""

from engine.turtle.rules import LABELS, Move, Score

NEEDS = {
    **{box: f"the sum of the {box}" for box in list(LABELS)[:6]},
    "three_kind": "three alike score all five dice",
    "four_kind": "four alike score all five dice",
    "full_house": "three of one and two of another score 25",
    "small_straight": "four in a row score 30",
    "large_straight": "five in a row score 40",
    "five_kind": "all alike score 50",
    "chance": "any dice score their sum",
}


def move_named(move: Move, columns: int) -> str:
    if isinstance(move, Score):
        return LABELS[move.box] + (f", column {move.column + 1}" if columns > 1 else "")
    return f"Keep {' '.join(map(str, move.faces))}" if move.faces else "Throw all five"
