"""A saved game is checked as it is read back."""

import pytest

from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import Roll, Shut
from engine.house.changes import SavedGame, encoded_setup
from engine.house.loading import loaded
from engine.play.game import Setup
from engine.practice.game.steps import Missed, NoMove, Practise, ScoreSaid


@pytest.mark.parametrize(
    ("change", "loads"),
    [
        *(({"first": first}, first in (0, 1, 2)) for first in (-1, 0, 2, 3, 4, 1.5)),
        ({"players": ["Ann", 7, "Cy"]}, False),
        ({"broken": [2.5]}, False),
        ({"levels": ["add", "", "times"]}, True),
        ({"players": [*"ABCDE"], "levels": ["count", "add", "", "take_away", "times"]}, True),
        ({"levels": ["add", ""]}, False),
        ({"levels": ["add", "", "times", "add"]}, False),
        ({"levels": ["add", "", "divide"]}, False),
    ],
)
def test_a_saved_game_needs_real_seats(change, loads):
    setup = encoded_setup(Setup("shut_the_box", ("Ann", "Bob", "Cy"), ShutRules()))
    assert (loaded(SavedGame({**setup, **change}, ())) is not None) == loads


ASKED = (Roll((1, 1)),)
SCORE_ASKED = (*ASKED, Shut((2,)), Roll((1, 1)), NoMove())


@pytest.mark.parametrize(
    ("level", "steps", "loads"),
    [
        ("add", [*ASKED, Missed((3,)), Missed((4,))], True),
        ("add", [*ASKED, Missed((3,)), Missed((4,)), Missed((5,))], False),
        ("add", [Missed((3,))], False),
        ("add", [*ASKED, NoMove()], False),
        ("add", [*ASKED, ScoreSaid(44)], False),
        ("add", [*SCORE_ASKED, Missed((3,))], False),
        ("add", [*SCORE_ASKED, ScoreSaid(44), ScoreSaid(42), ScoreSaid(43)], True),
        ("add", [*SCORE_ASKED, ScoreSaid(44), ScoreSaid(42), ScoreSaid(44)], False),
        ("add", [*ASKED, Practise("")], True),
        ("add", [*SCORE_ASKED, ScoreSaid(43), Practise("")], False),
        ("times", [*ASKED, Practise("")], False),
    ],
)
def test_a_saved_lesson_needs_each_answer_in_its_place(level, steps, loads):
    setup = encoded_setup(Setup("shut_the_box", ("Ann", "Bob"), ShutRules()))
    saved = SavedGame({**setup, "levels": [level] * 2}, tuple(step.encoded() for step in steps))
    assert (loaded(saved) is not None) == loads
