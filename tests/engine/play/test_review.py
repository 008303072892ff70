"""Where the review's one line draws its limits."""

import pytest

from engine.play.review import in_one_line
from engine.view.pictures import Review, ReviewRow


def verdict(*rows, par, low_wins=True):
    """Each row is a score, and the part of it that was skill."""
    rows = (ReviewRow("", score, par, score - par - skill, skill) for score, skill in rows)
    return in_one_line(Review(tuple(rows), None, low_wins))


@pytest.mark.parametrize(
    ("cost", "said"),
    [(5, "The dice decided it"), (6, "The dice decided it"), (6.5, "Skill decided it")],
)
def test_skill_decided_it_only_if_it_makes_up_more_than_half_of_the_lead(cost, said):
    assert verdict((40, 0), (19, 1 + cost), (7, 1), par=11) == said
    assert verdict((150, 0), (219, -1 - cost), (231, -1), par=245, low_wins=False) == said


def test_a_lead_of_one_point_is_measured_over_the_runner_up():
    assert verdict((15, 0), (14, 4), (13, 0), par=11) == "Skill decided it"


@pytest.mark.parametrize(
    ("par", "score", "luck"),
    [
        (25, 20, "Lucky dice"),
        (25, 21, "Ordinary luck"),
        (25, 29, "Ordinary luck"),
        (25, 30, "Unlucky dice"),
    ],
)
def test_luck_is_ordinary_within_the_root_of_par(par, score, luck):
    assert verdict((score, 0), par=par) == f"{luck}, and well played"
