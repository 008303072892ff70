"""What the coach of Turtle Dice thinks a move is worth."""

from random import Random

import pytest
from pytest import approx

from engine.games.turtle import coach, words
from engine.games.turtle.card import BOXES, Keep, Score, empty_card, scored
from tests.box import SOLVER, Box


@pytest.mark.parametrize("seed", range(4))
def test_keeping_four_dice_is_worth_the_best_box_after_each_face_of_the_fifth(seed):
    rng, values, card = Random(seed), SOLVER.get(coach.JOB), empty_card(3)
    for box in rng.sample(BOXES, 9):
        card = scored(card, box, rng.randrange(3), [rng.randint(1, 6) for _ in range(5)])
    kept = tuple(sorted(rng.randint(1, 6) for _ in range(4)))
    best = [coach.best_first(values, card, (*kept, face), 0)[0] for face in range(1, 7)]
    assert all(isinstance(move, Score) for move, _ in best)
    worth = dict(coach.best_first(values, card, (*kept, 1), 1))[Keep(kept)]
    assert worth == approx(sum(own for _, own in best) / 6)


@pytest.mark.parametrize("other", ["ones", "four_kind"])
def test_a_throw_that_can_gain_nothing_is_not_advised(other):
    """Keeping the straight and throwing the fifth die is worth just as much as scoring now."""
    card = (tuple(None if box in ("small_straight", other) else 0 for box in BOXES),)
    for rolls_left in (1, 2):
        (move, _), *_ = coach.best_first(SOLVER.get(coach.JOB), card, (3, 4, 5, 6, 6), rolls_left)
        assert move == Score("small_straight", 0)


@pytest.mark.parametrize(("ones", "box"), [(2, "twos"), (3, "four_kind"), (4, "four_kind")])
def test_a_computer_favours_the_upper_rows_only_until_they_make_63(ones, box):
    column = (ones, None, 9, 12, 15, 24, 0, None, 0, 0, 0, 0, 20)
    move = coach.computer_move("hard", None, (column,), (2, 2, 2, 2, 4), 0, Random(0))
    assert move == Score(box, 0)


def best_throws(last):
    """A game with the best throw for every row, and then that one for Chance."""
    throws = {"five_kind": "66666", "large_straight": "23456", "full_house": "11122"}
    throws |= {BOXES[n - 1]: str(n) * 5 for n in range(6, 1, -1)}
    throws |= dict.fromkeys(("four_kind", "three_kind"), "66666")
    throws |= {"small_straight": "12346", "ones": "11111", "chance": last}
    box = Box(game="turtle_dice", columns=1)
    for name, faces in throws.items():
        box.play(f"dice {' '.join(faces)}; press; touch box {name} 1")
    return box


def test_the_review_finds_no_fault_with_the_best_throw_for_every_row():
    review = (
        best_throws("66666").expect(totals=[375]).through_menu("Review").play("wait 2").menu.picture
    )
    assert (review.blunder, review.rows[0].skill) == (None, approx(0))


def test_the_review_names_a_slip_that_cost_a_quarter_of_a_point():
    """With two rolls left, a die is worth 4¼ in Chance, so a 4 should be thrown again."""
    blunder = best_throws("66664").through_menu("Review").play("wait 2").menu.picture.blunder
    assert (blunder.played, blunder.cost) == ("Score 28 in Chance", approx(0.25, abs=0.002))


def test_the_review_tells_a_score_from_a_keep():
    dice = (2, 6, 6, 1, 3)
    assert words.move(Score("sixes", 0), dice, 1) == "Score 12 in Sixes"
    assert words.move(Keep((6, 6)), dice, 1) == "Keep 6, 6 and throw again"
