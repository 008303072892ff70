"""Exact values for one column, worked back from the full card, many positions at a time.

A position between turns is its empty boxes (a bit each, in the order of BOXES) and its upper sum.
A row holds one worth for each position of a batch. Whole-row sums and maxima need no BLAS, and
take far less arithmetic than a matrix of keeps by rolls.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.turtle.rules import BONUS, BONUS_AT, BOXES, DICE, ROLLS, UPPER
from engine.turtle.throws import FACES, HANDS, box_points, one_more, possible_points

Values = NDArray[np.floating[Any]]
Numbers = NDArray[np.intp]

BATCH = 4096  # enough to hide the cost of a call to numpy, few enough to stay in the cache
_CARDS = 1 << len(BOXES)
_SUMS = BONUS_AT + DICE * max(FACES) + 1  # a score may carry the upper sum past the bonus


def _runs(size: int) -> Iterator[tuple[slice, slice]]:
    """Neighbouring hands that the same extra die turns into neighbours, so one call does all."""
    for larger in zip(*one_more(size), strict=True):
        end = 0
        for shift, run in groupby(place - n for n, place in enumerate(larger)):
            first, end = end, end + len(list(run))
            yield slice(first, end), slice(first + shift, end + shift)


class _Turn:
    """One turn for a batch, as a list of steps on rows that is drawn up once and run often."""

    def __init__(self, dtype: type[np.floating[Any]]) -> None:
        self._dtype = dtype
        self._steps: list[Callable[[], object]] = []
        self._points = possible_points()
        self._boxes = [self._rows(len(points)) for points in self._points]
        self._hands = [self._rows(len(hands)) for hands in HANDS]
        self._best_box(range(len(BOXES)))
        self._throw()
        for _ in range(ROLLS - 1):
            self._best_keep()
            self._throw()

    def _rows(self, count: int) -> Values:
        """Each row starts on a 64-byte cache line."""
        room = np.zeros(count * BATCH + 64, self._dtype)
        start = -room.ctypes.data % 64 // room.itemsize
        return room[start : start + count * BATCH].reshape(count, BATCH)

    def _step(self, how: np.ufunc, one: Values, other: Values, result: Values) -> None:
        self._steps.append(partial(how, one, other, out=result))

    def _best_box(self, boxes: range) -> tuple[Values, list[int]]:
        """The best of these boxes, and each roll's row. Rolls that score alike share a row."""
        if len(boxes) == 1:
            box = boxes[0]
            return self._boxes[box], [self._points[box].index(n) for n in box_points()[box]]
        half = len(boxes) // 2
        (left, lefts), (right, rights) = self._best_box(boxes[:half]), self._best_box(boxes[half:])
        pairs = list(zip(lefts, rights, strict=True))
        places = {pair: place for place, pair in enumerate(dict.fromkeys(pairs))}
        # No two rolls score alike in every box, so the last rows are the rolls, in their order.
        best = self._hands[DICE] if len(boxes) == len(BOXES) else self._rows(len(places))
        for row, (one, other) in zip(best, places, strict=True):
            self._step(np.maximum, left[one], right[other], row)
        return best, [places[pair] for pair in pairs]

    def _throw(self) -> None:
        """A hand is worth the mean of the six that one more die makes."""
        for size in reversed(range(DICE)):
            hands, larger = self._hands[size], self._hands[size + 1]
            self._steps.append(partial(hands.fill, 0))
            for these, those in _runs(size):
                self._step(np.add, hands[these], larger[those], hands[these])
            self._step(np.divide, hands, np.array(len(FACES), self._dtype), hands)

    def _best_keep(self) -> None:
        """A hand is worth the best of itself and its parts."""
        for size in range(DICE):
            hands, larger = self._hands[size], self._hands[size + 1]
            for these, those in _runs(size):
                self._step(np.maximum, larger[those], hands[these], larger[those])

    def worth(self, table: Values, empty: Numbers, upper: Numbers) -> Values:
        count = len(empty)
        for box, (rows, points) in enumerate(zip(self._boxes, self._points, strict=True)):
            after = np.where(empty >> box & 1, empty ^ 1 << box, _CARDS) * _SUMS + upper
            scored = np.array(points)[:, None]
            later = table.take(after + scored if box < len(UPPER) else after)
            np.add(later, scored.astype(self._dtype), out=rows[:, :count])
        for step in self._steps:
            step()
        return self._hands[0][0, :count]


def solve(dtype: type[np.floating[Any]] = np.float32) -> Values:
    """The points still to come, by empty boxes and by upper sum from 0 to BONUS_AT."""
    # Here the bonus is paid at the end of the game. Scoring in a full box leads to the last row.
    table = np.zeros((_CARDS + 1, _SUMS), dtype)
    table[0, BONUS_AT:], table[_CARDS] = BONUS, -np.inf
    is_empty = np.arange(_CARDS)[:, None] >> np.arange(len(BOXES)) & 1
    most = is_empty[:, : len(UPPER)] @ [max(scores) for scores in box_points()[: len(UPPER)]]
    turn = _Turn(dtype)
    for turns in range(1, len(BOXES) + 1):
        cards = np.flatnonzero(is_empty.sum(axis=1) == turns)
        # With the bonus out of reach, the play is the same as with the bonus earned.
        hopeless = most[cards, None] + np.arange(BONUS_AT + 1) < BONUS_AT
        places, uppers = np.nonzero(~hopeless)
        for start in range(0, len(places), BATCH):
            empty, upper = cards[places[start : start + BATCH]], uppers[start : start + BATCH]
            table[empty, upper] = turn.worth(table, empty, upper)
        earned = table[cards, BONUS_AT, None]
        table[cards, :BONUS_AT] = np.where(
            hopeless[:, :-1], earned - BONUS, table[cards, :BONUS_AT]
        )
        table[cards, BONUS_AT:] = earned
    table[:, BONUS_AT] -= BONUS
    return table[:_CARDS, : BONUS_AT + 1]
