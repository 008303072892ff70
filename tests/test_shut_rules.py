"""The rules of a turn, apart from any tiles or clock."""

from itertools import combinations

import pytest

from engine.game import IllegalStep, Setup
from engine.shut.position import Position
from engine.shut.rules import Rules

FULL = frozenset(range(1, 10))


def test_eleven_can_be_made_ten_ways():
    moves = Rules().moves(FULL, (5, 6))
    assert (len(moves), moves[0], moves[-1]) == (10, {9, 2}, {5, 3, 2, 1})


@pytest.mark.parametrize("total", range(2, 13))
def test_moves_are_exactly_the_sets_with_that_sum(total):
    tiles = range(1, 13)
    sets = {frozenset(c) for n in tiles for c in combinations(tiles, n) if sum(c) == total}
    faces = (total // 2, total - total // 2)
    assert set(Rules(tiles=12).moves(frozenset(tiles), faces)) == sets


@pytest.mark.parametrize(
    ("scoring", "tiles", "score"),
    [
        ("traditional", {3, 6, 7}, 16),
        ("digital", {7, 3, 6}, 367),
        ("digital", {12, 3, 10}, 31012),
        ("digital", set(range(1, 13)), 123456789101112),
        ("count", {3, 6, 7}, 3),
        *((scoring, set(), 0) for scoring in ("traditional", "digital", "count")),
    ],
)
def test_scoring(scoring, tiles, score):
    assert Rules(scoring=scoring).score(frozenset(tiles)) == score


@pytest.mark.parametrize(
    ("rules", "tiles", "counts"),
    [
        (Rules(), {1, 5}, (1,)),
        (Rules(), {1, 6}, (2,)),
        (Rules(dice="always_two"), {1}, (2,)),
        (Rules(dice="choice"), {4, 5, 6}, (2, 1)),
        (Rules(dice="choice"), {7}, (2,)),
        (Rules(variant="jackpot"), {1}, (2,)),
    ],
)
def test_how_many_dice(rules, tiles, counts):
    assert rules.dice_counts(frozenset(tiles)) == counts


@pytest.mark.parametrize(
    "steps",
    [
        [("roll", [3])],
        [("roll", [7, 1])],
        [("shut", [9])],
        [("roll", [5, 6]), ("shut", [9, 1])],
        [("roll", [5, 6]), ("roll", [1, 1])],
        [("roll", [5, 6]), ("next",)],
        [("leave", 0)],
    ],
)
def test_a_log_cannot_hold_an_illegal_step(steps):
    position = Position.opening(Setup("shut_the_box", ("Ann",), {}))
    for step in steps[:-1]:
        position = position.after(step)
    with pytest.raises(IllegalStep):
        position.after(steps[-1])
