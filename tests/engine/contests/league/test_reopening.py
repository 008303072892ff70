"""A night that ends in the middle of a turn, and is then reopened."""

import pytest

from tests.engine.contests.club import NOON, Club, drawn

BEGIN = "up all; wait 3; dice 5 6  4 4  1 1; press; down 9 2; press"  # 34 are open
FINISH = "down 8; press; wait 3"  # and then 26


def reopen(box):
    box.put_right_page("Nights and contests", "Night 1 of season 1", "Reopen the night")
    return box.choose("Reopen it").leave_menu()


@pytest.fixture
def heat():
    box = drawn(3, league=True, calendar=NOON).play("press").put_right()
    return box.turns(43, 36).play(BEGIN).end_night()


def test_a_heats_turn_that_was_finished_meanwhile_keeps_its_open_tiles(heat):
    reopen(heat.play(FINISH))
    assert heat.scores_tonight == heat.play("power-cycle").scores_tonight == [43, 36, 34]


@pytest.mark.parametrize("meanwhile", ["", "power-cycle"])
def test_a_heats_turn_that_is_still_in_play_goes_on_for_the_league(heat, meanwhile):
    reopen(heat).play(meanwhile).expect(league_turn=1)
    assert heat.play(FINISH).scores_tonight == [43, 36, 26]


@pytest.mark.parametrize(
    ("throw", "begin", "finish"),
    [("box", BEGIN, FINISH), ("hand", "down 9 2", "down 8; press")],
    ids=["box", "hand"],
)
def test_a_cancelled_night_keeps_the_open_tiles_for_an_undo(throw, begin, finish):
    box = Club(players="Ann", league=True, throw=throw, calendar=NOON).play(begin)
    box.put_right_page("Nights and contests", "Tonight", "Cancel the night", "Cancel it")
    box.leave_menu().play(finish).put_right_page("Corrections", "Night cancelled", "Undo it")
    reopen(box)
    assert box.scores_tonight == box.play("power-cycle").scores_tonight == [34]
