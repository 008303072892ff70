"""Values a Turtle Dice card between turns: exactly for one column, by estimate for several.

A card's worth is the points still to come. The estimate starts from the sum of the columns' exact
values, which is what they would earn if played one after another. It then adds fitted terms for the
freedom to choose a column. Every added term is zero once a single column is left, so the end of any
game is exact.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from engine.frozen import Frozen
from engine.games.turtle.card import BONUS, BONUS_AT, BOXES, UPPER, Card, Column, upper_sum
from engine.games.turtle.throws import possible_points
from engine.games.turtle.weights import FITTED, HEAD_STARTS, Weights

# The worth of each way to end a turn: by (box, column), and then by the points scored there.
ScoreWorths = dict[tuple[int, int], dict[int, float]]


@dataclass(frozen=True, eq=False)
class ColumnValues:
    """The solver's answer: what one column is worth in every position between turns."""

    points: Sequence[float]
    weights: Weights = FITTED

    def by_upper_sum(self, empty: int) -> Sequence[float]:
        """One column's points still to come, for each upper sum from 0 to BONUS_AT.

        Exact for a sum that the full boxes can hold, also with any of HEAD_STARTS added.
        """
        return self.points[empty * (BONUS_AT + 1) : (empty + 1) * (BONUS_AT + 1)]


class ColumnValuesJob(Frozen):
    key: str = "-".join(map(str, ("turtle", 1, *HEAD_STARTS)))

    def solve(self) -> bytes:
        from engine.games.turtle.solver import solve  # only the solver's process loads numpy

        return solve().tobytes()

    def load(self, data: bytes) -> ColumnValues:
        possible_points()  # fill its cache now, off the main loop, so the first hint is quick
        return ColumnValues(array("f", data))


def _empty(column: Column) -> list[int]:
    return [box for box, cell in enumerate(column) if cell is None]


def _column_worths(
    values: ColumnValues, empty: Sequence[int], uppers: Sequence[int], turns: int
) -> list[float]:
    """A column's share of the worth, at each of these upper sums, with `turns` left on the card."""
    exact = values.by_upper_sum(sum(1 << box for box in empty))
    if len(empty) in (0, turns):
        return [exact[min(upper, BONUS_AT)] for upper in uppers]
    # Turns that belong to other columns are spare chances for this one.
    spare, slack = 1 - len(empty) / turns, log(turns / len(empty))
    weights, without_bonus = values.weights, exact[BONUS_AT]
    rows = (*weights.column, *(weights.spare_turns[box] for box in empty))
    growth, *gains = [a * spare + b * slack for a, b in rows]
    gain = growth * without_bonus + sum(gains)
    bonus_weights = [a * spare + b * slack for a, b in weights.bonus]
    most_upper_points = sum(possible_points()[box][-1] for box in empty if box < len(UPPER))
    worths = []
    for upper in uppers:
        worth = exact[min(upper, BONUS_AT)] + gain
        if upper < BONUS_AT <= upper + most_upper_points:
            # A choice of columns makes the bonus likelier, much as extra upper points would.
            for weight, start in zip(bonus_weights, HEAD_STARTS, strict=True):
                ahead = upper + start
                worth += weight * (exact[ahead] - without_bonus if ahead < BONUS_AT else BONUS)
        worths.append(worth)
    return worths


def _crowding(values: ColumnValues, box: int, copies: int, turns: int) -> float:
    """The correction for a box that is empty in several columns, which compete for its rolls."""
    if copies < 2:
        return 0
    a, b, c = values.weights.crowding[box]
    return a * copies * log(copies) + (b * copies / turns + c) * (copies - 1)


def _copies(card: Card) -> list[int]:
    """For each box, the number of columns in which it is empty."""
    return [cells.count(None) for cells in zip(*card, strict=True)]


def _shares(values: ColumnValues, card: Card, turns: int) -> tuple[list[float], list[float]]:
    """The terms that add up to the card's worth: one for each column, and one for each box."""
    return (
        [_column_worths(values, _empty(column), [upper_sum(column)], turns)[0] for column in card],
        [_crowding(values, box, copies, turns) for box, copies in enumerate(_copies(card))],
    )


def before_turn(values: ColumnValues, card: Card) -> float:
    """The points still to come, unearned bonuses included."""
    columns, boxes = _shares(values, card, sum(_copies(card)))
    return sum(columns) + sum(boxes)


def score_worths(values: ColumnValues, card: Card) -> ScoreWorths:
    """The worth of each score that can end this turn: its points, any bonus, and later turns."""
    copies = _copies(card)
    turns = max(sum(copies) - 1, 1)
    # A score changes the parts of its own column and its own box, and no others.
    columns, boxes = _shares(values, card, turns)
    total = sum(columns) + sum(boxes)
    found: ScoreWorths = {}
    for box in range(len(BOXES)):
        scores = possible_points()[box]
        total_after_box = total - boxes[box] + _crowding(values, box, copies[box] - 1, turns)
        for column_index, column in enumerate(card):
            if column[box] is not None:
                continue
            rest, upper = total_after_box - columns[column_index], upper_sum(column)
            empty = [other for other in _empty(column) if other != box]
            if box < len(UPPER):
                later = _column_worths(values, empty, [upper + points for points in scores], turns)
                found[box, column_index] = {
                    points: rest + points + worth + BONUS * (upper < BONUS_AT <= upper + points)
                    for points, worth in zip(scores, later, strict=True)
                }
            else:
                rest += _column_worths(values, empty, [upper], turns)[0]
                found[box, column_index] = {points: rest + points for points in scores}
    return found
