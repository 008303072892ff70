"""The rules of a turn, apart from any tiles or clock."""

from itertools import combinations

import pytest

from engine.games import GAMES
from engine.games.shut.position import ShutPosition
from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import Roll, Shut
from engine.games.shut.turn import TurnRules
from engine.games.shut.variants import VARIANTS
from engine.play.game import Setup
from engine.play.steps import IllegalStep

FULL = frozenset(range(1, 10))


def test_eleven_can_be_made_ten_ways():
    moves = TurnRules().moves(FULL, (5, 6))
    assert (len(moves), moves[0], moves[-1]) == (10, {9, 2}, {5, 3, 2, 1})


@pytest.mark.parametrize("total", range(2, 13))
def test_moves_are_exactly_the_sets_with_that_sum(total):
    tiles = range(1, 13)
    sets = {frozenset(c) for n in tiles for c in combinations(tiles, n) if sum(c) == total}
    faces = (total // 2, total - total // 2)
    assert set(TurnRules(tiles=12).moves(frozenset(tiles), faces)) == sets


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
    assert TurnRules(scoring=scoring).score(frozenset(tiles)) == score


@pytest.mark.parametrize(
    ("rules", "tiles", "counts"),
    [
        (TurnRules(), {1, 5}, (1,)),
        (TurnRules(), {1, 6}, (2,)),
        (TurnRules(dice="always_two"), {1}, (2,)),
        (TurnRules(dice="choice"), {4, 5, 6}, (2, 1)),
        (TurnRules(dice="choice"), {7}, (2,)),
        (TurnRules(variant=VARIANTS["jackpot"]), {1}, (2,)),
    ],
)
def test_how_many_dice(rules, tiles, counts):
    assert rules.dice_counts(frozenset(tiles)) == counts


@pytest.mark.parametrize(
    "steps",
    [
        [("roll", [3])],
        [("roll", [7, 1])],
        [("roll", [0, 5])],
        [("shut", [9])],
        [("roll", [5, 6]), ("shut", [9, 1])],
        [("roll", [5, 6]), ("roll", [1, 1])],
        [("roll", [5, 6]), ("next",)],
        [("leave", 0)],
    ],
)
def test_a_log_cannot_hold_an_illegal_step(steps):
    kind, setup = GAMES["shut_the_box"], Setup("shut_the_box", ("Ann",), ShutRules())
    kind.replayed(setup, steps[:-1])
    with pytest.raises(IllegalStep):
        kind.replayed(setup, steps)


def test_a_tile_that_breaks_in_mid_turn_is_out_of_play_whether_it_was_open_or_shut():
    opening = ShutPosition.opening(Setup("shut_the_box", ("Ann",), ShutRules()))
    position = opening.after(Roll((5, 6))).after(Shut((2, 9))).with_broken(frozenset({4, 9}))
    assert (position.open, position.out_of_reach) == (FULL - {2, 4, 9}, {4})
    assert position.with_broken(frozenset()).open == position.open  # until the next turn


@pytest.mark.parametrize(
    ("rules", "full_box", "count", "impossible"),
    [
        (ShutRules(), 45, 46, 46),
        (ShutRules(variant="three_down"), 39, 34, 3),
        (ShutRules(scoring="count", tiles=12), 12, 13, 13),
        (ShutRules(scoring="digital"), 123456789, 512, 21),
    ],
)
def test_the_scores_that_a_turn_can_have(rules, full_box, count, impossible):
    turn = TurnRules.of(rules)
    scores = turn.possible_scores
    assert (scores[0], scores[-1], turn.full_box, len(scores)) == (0, full_box, full_box, count)
    assert impossible not in scores and not turn.is_perfect_score(impossible)
    assert list(filter(turn.is_perfect_score, scores)) == [0]
