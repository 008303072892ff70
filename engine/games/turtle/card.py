"""The boxes of Turtle Dice and what dice score in them. The referee and solver ask here."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.frozen import Frozen
from engine.play.steps import Step

DICE = 5
ROLLS = 3
BONUS = 35
BONUS_AT = 63

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = (
    "three_kind",
    "four_kind",
    "full_house",
    "small_straight",
    "large_straight",
    "five_kind",
    "chance",
)
BOXES = UPPER + LOWER

# Among shortcuts of equal points, the box that is least use for later comes first.
_SHORTCUT_ORDER = (
    *("ones", "twos", "five_kind", "four_kind", "threes", "fours", "fives", "sixes"),
    *("large_straight", "full_house", "small_straight", "three_kind", "chance"),
)

Column = tuple[int | None, ...]  # the points in each of BOXES; None while it is empty
Card = tuple[Column, ...]


class Keep(Frozen):
    """Throw the other dice again."""

    faces: tuple[int, ...]  # 0 to 4 of them, in rising order


class Score(Step):
    """Fill one box. It is both a move that the coach weighs, and a step of the log."""

    word = "score"
    box: str
    column: int  # from 0


Move = Keep | Score


def _in_a_row(faces: Sequence[int], length: int) -> bool:
    return any(set(range(low, low + length)) <= set(faces) for low in range(1, 8 - length))


def points(box: str, faces: Sequence[int]) -> int:
    if box in UPPER:
        number = UPPER.index(box) + 1
        return number * faces.count(number)
    alike = sorted(Counter(faces).values(), reverse=True)
    fits, worth = {
        "three_kind": (alike[0] >= 3, sum(faces)),
        "four_kind": (alike[0] >= 4, sum(faces)),
        "full_house": (alike == [3, 2], 25),
        "small_straight": (_in_a_row(faces, 4), 30),
        "large_straight": (_in_a_row(faces, 5), 40),
        "five_kind": (alike[0] == DICE, 50),
        "chance": (True, sum(faces)),
    }[box]
    return worth if fits else 0


def empty_card(columns: int) -> Card:
    return ((None,) * len(BOXES),) * columns


@lru_cache(maxsize=16)
def empty_boxes(card: Card) -> tuple[tuple[str, int], ...]:
    """Where dice may be scored, as (box, column from 0)."""
    cells = ((box, n, column[i]) for i, box in enumerate(BOXES) for n, column in enumerate(card))
    return tuple((box, n) for box, n, filled in cells if filled is None)


def best_paying(card: Card, faces: Sequence[int]) -> list[Score]:
    """Each box that is empty somewhere, in its leftmost empty column, the best paid first."""
    leftmost = dict(reversed(empty_boxes(card)))
    boxes = (box for box in _SHORTCUT_ORDER if box in leftmost)
    return [Score(box, leftmost[box]) for box in sorted(boxes, key=lambda b: -points(b, faces))]


def scored(card: Card, box: str, column: int, faces: Sequence[int]) -> Card:
    cells = list(card[column])
    cells[BOXES.index(box)] = points(box, faces)
    return (*card[:column], tuple(cells), *card[column + 1 :])


def upper_sum(column: Column) -> int:
    return sum(filter(None, column[: len(UPPER)]))


def bonus(column: Column) -> int:
    return BONUS if upper_sum(column) >= BONUS_AT else 0


def earns_bonus(card: Card, score: Score, faces: Sequence[int]) -> bool:
    after = scored(card, score.box, score.column, faces)
    return bonus(after[score.column]) > bonus(card[score.column])


def column_total(column: Column) -> int:
    return sum(filter(None, column)) + bonus(column)


def total(card: Card) -> int:
    return sum(map(column_total, card))
