"""What the table is used for: every move with its worth, and the computer's moves."""

from collections import Counter
from random import Random

from engine.inputs import Faces
from engine.turtle.outlook import Offers, Table, TableJob, before_turn, offers
from engine.turtle.rules import (
    BONUS_AT,
    BOXES,
    UPPER,
    Card,
    Keep,
    Move,
    Score,
    empty_boxes,
    points,
    upper_sum,
)
from engine.turtle.throws import PLACE, box_points, keep_worths, keeps

__all__ = ["JOB", "Table", "before_turn", "computer_move", "ranked"]

JOB = TableJob()

# A regular's rule of thumb: what each box is good for if it is left for later.
_PAR = (2, 4, 6, 8, 10, 12, 15, 7, 11, 19, 15, 5, 19)
_BONUS_PULL = 1.3  # what a point above or below par counts for while the bonus is unearned


def _ranked(offered: Offers, faces: Faces, rolls_left: int) -> list[tuple[Move, float]]:
    scores, roll = box_points(), PLACE[tuple(sorted(faces))]
    moves: list[tuple[Move, float]] = [
        (Score(BOXES[box], column), worths[scores[box][roll]])
        for (box, column), worths in offered.items()
    ]
    if rolls_left:
        kept = keep_worths(_last_rolls(offered), rolls_left)
        moves += [(Keep(hand), kept[len(hand)][PLACE[hand]]) for hand in keeps(faces)]
    # The sort is stable, so a tie goes to a box. Rounding must not break one.
    return sorted(moves, key=lambda pair: -pair[1] - 1e-9 * isinstance(pair[0], Score))


def _last_rolls(offered: Offers) -> list[float]:
    """The worth of each roll in its best box."""
    best: dict[int, dict[int, float]] = {}
    for (box, _), worths in offered.items():
        rival = best.get(box, worths)
        best[box] = {n: worth if worth > rival[n] else rival[n] for n, worth in worths.items()}
    by_box = (map(worths.__getitem__, box_points()[box]) for box, worths in best.items())
    return list(map(max, zip(*by_box, strict=True)))


def ranked(table: Table, card: Card, faces: Faces, rolls_left: int) -> list[tuple[Move, float]]:
    """Every move with the points still to come after it, its own included. The best is first."""
    return _ranked(offers(table, card), faces, rolls_left)


def _thumb_offers(card: Card) -> Offers:
    offered: Offers = {}
    for name, column in empty_boxes(card):
        box = BOXES.index(name)
        pull = _BONUS_PULL if name in UPPER and upper_sum(card[column]) < BONUS_AT else 1
        offered[box, column] = {n: (n - _PAR[box]) * pull for n in set(box_points()[box])}
    return offered


def _beginner_move(card: Card, faces: Faces, rolls_left: int, whim: Random) -> Move:
    """Collect dice that are alike, and take the most points on offer."""
    box, column = max(empty_boxes(card), key=lambda cell: points(cell[0], faces))
    counts = Counter(faces)
    if not rolls_left or points(box, faces) >= 25:
        return Score(box, column)
    alike = max(counts.values())
    face = whim.choice(sorted(face for face in counts if counts[face] == alike))
    return Keep((face,) * min(alike, 4))


def computer_move(
    level: str, table: Table | None, card: Card, faces: Faces, rolls_left: int, whim: Random
) -> Move:
    if level == "easy":
        return _beginner_move(card, faces, rolls_left, whim)
    if level == "hard" and table:
        return ranked(table, card, faces, rolls_left)[0][0]
    return _ranked(_thumb_offers(card), faces, min(rolls_left, 1))[0][0]
