"""The words for a review's figures and for a chance."""

import pytest

from engine.view import captions
from engine.view.pictures import Blunder, Review, ReviewRow


@pytest.mark.parametrize(
    ("points", "words"),
    [
        *(
            (0.26, "0.3"),
            (-2, "2"),
            (3.04, "3"),
            (6.96, "7"),
            (9.94, "9.9"),
            (9.96, "10"),
            (10.4, "10"),
        ),
        *((31012.4, "31,012"), (999_999, "999,999"), (1e6, "1 million"), (2.6e6, "2.6 million")),
        *((1e9, "1 billion"), (12.6e9, "13 billion"), (1e12, "1 trillion")),
        (123456789101112, "123 trillion"),
    ],
)
def test_points_are_rounded_for_a_glance(points, words):
    assert captions.amount(points) == words


def test_only_a_certainty_is_shown_as_one():
    shares = (0, 0.004, 0.01, 0.5, 0.99, 0.996, 1)
    assert " ".join(map(captions.chance, shares)) == "0% <1% 1% 50% 99% >99% 100%"


def review_of(luck, skill, low_wins, par=10):
    return Review((ReviewRow("Ann", 0, par, luck, skill),), None, low_wins, False)


@pytest.mark.parametrize(
    ("luck", "skill", "low_wins", "said"),
    [
        (-0.4, -0.2, True, ["Good luck saved 0.4", "Good play saved 0.2"]),
        (0.4, 0.2, False, ["Good luck won 0.4", "Good play won 0.2"]),
        (9, 0.06, True, ["Bad luck cost 9", "Mistakes cost 0.1"]),
        (-9, -2, False, ["Bad luck cost 9", "Mistakes cost 2"]),
        (0.04, -0.04, True, ["Average luck", "No mistakes"]),
    ],
)
def test_luck_and_skill_are_good_if_they_help_to_win(luck, skill, low_wins, said):
    review = review_of(luck, skill, low_wins)
    assert captions.verdicts(review, review.rows[0]) == said


def test_an_effect_is_a_cost_a_saving_or_a_win():
    effects = [captions.effect(gain, low) for gain in (-3, 0.5) for low in (True, False)]
    assert effects == ["cost 3", "cost 3", "saved 0.5", "won 0.5"]
    assert captions.effect(-0.4, low_wins=True) == "cost 0.4"


@pytest.mark.parametrize(
    ("luck", "skill", "par", "scale"),
    [(-9, 2, 10, 9), (2, -7, 10, 7), (2, 1, 200, 30), (0, 0, 2, 1)],
)
def test_the_bars_fit_the_largest_effect_and_keep_small_ones_small(luck, skill, par, scale):
    assert captions.full_scale(review_of(luck, skill, True, par)) == pytest.approx(scale)


@pytest.mark.parametrize(
    ("cost", "words"),
    [
        (1, "1 point"),
        (1.5, "1.5 points"),
        (2, "2 points"),
        (0.01, "<0.1 points"),
        (0.05, "0.1 points"),
        (0.4, "0.4 points"),
    ],
)
def test_what_a_blunder_cost(cost, words):
    blunder = Blunder("Ann", (5, 6), "", "5 + 6", "9 + 2", cost)
    assert captions.cost(blunder, estimate=False) == f"Cost {words}"
    assert captions.cost(blunder, estimate=True) == f"Cost about {words}"
