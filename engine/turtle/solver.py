"""Exact values for one column, worked back from the full card, many positions at a time.

A position between turns is its empty boxes (a bit each, in the order of BOXES) and its upper sum.
Arrays have a row for each hand of dice and a column for each position.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.turtle.rules import BONUS, BONUS_AT, BOXES, DICE, ROLLS, UPPER
from engine.turtle.throws import HANDS, box_points, one_fewer, one_more

Values = NDArray[np.floating[Any]]
Numbers = NDArray[np.intp]

BATCH = 4096


def _last_rolls(table: Values, empty: Numbers, upper: Numbers, rolls: Values) -> None:
    """Fill `rolls` with the worth of each roll in its best box."""
    rolls.fill(0)
    for box, scores in enumerate(box_points()):
        rest = empty & ~(1 << box)
        barred = np.where(rest == empty, -np.inf, 0).astype(table.dtype)
        worths = {}
        for points in set(scores):
            after = np.minimum(upper + points, BONUS_AT) if box < len(UPPER) else upper
            bonus = BONUS * ((upper < BONUS_AT) & (after == BONUS_AT))
            worths[points] = table[rest, after] + barred + (points + bonus).astype(table.dtype)
        for row, points in zip(rolls, scores, strict=True):
            np.maximum(row, worths[points], out=row)


def _turn(hands: list[list[Values]]) -> Values:
    """From the worth of each last roll, in hands[DICE], to the worth of the turn."""
    for roll in range(ROLLS):
        for size in range(1, DICE + 1) if roll else ():
            for row, parts in zip(hands[size], one_fewer(size), strict=True):
                for part in parts:
                    np.maximum(row, hands[size - 1][part], out=row)
        for size in reversed(range(DICE)):
            larger = hands[size + 1]
            for row, (first, second, *others) in zip(hands[size], one_more(size), strict=True):
                np.add(larger[first], larger[second], out=row)
                for place in others:
                    row += larger[place]
                row /= 6
    return hands[0][0]


def solve(dtype: type[np.floating[Any]] = np.float32) -> Values:
    """The points still to come, by empty boxes and by upper sum from 0 to BONUS_AT."""
    table = np.zeros((1 << len(BOXES), BONUS_AT + 1), dtype)
    is_empty = np.arange(len(table))[:, None] >> np.arange(len(BOXES)) & 1
    most = is_empty[:, : len(UPPER)] @ [max(scores) for scores in box_points()[: len(UPPER)]]
    # With the bonus out of reach, a position is worth what it would be with the bonus paid.
    hopeless = most[:, None] + np.arange(BONUS_AT + 1) < BONUS_AT
    work = [np.empty((len(hands), BATCH), dtype) for hands in HANDS]
    for turns in range(1, len(BOXES) + 1):
        empties, uppers = np.nonzero((is_empty.sum(axis=1) == turns)[:, None] & ~hopeless)
        for start in range(0, len(empties), BATCH):
            empty, upper = empties[start : start + BATCH], uppers[start : start + BATCH]
            _last_rolls(table, empty, upper, work[DICE][:, : len(empty)])
            table[empty, upper] = _turn([list(rows[:, : len(empty)]) for rows in work])
        np.copyto(table, table[:, BONUS_AT:].copy(), where=hopeless)
    return table
