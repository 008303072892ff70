"""What the box makes of the time for which it was switched off."""

import pytest

from engine.contests.league.tonight import tonight
from tests.engine.contests.club import NOON, Club, totals
from tests.shutbox.store.helpers import stored

HOUR = 3600


def switched_on(box, data, seconds):
    """That long after the last step of play."""
    box.clock.set_calendar(stored(data).memory.played_at + seconds)
    return box.play("power-cycle")


def played_tonight(box):
    return [row[1] for row in box.through_menu("Leaderboard").rows]


@pytest.mark.parametrize(
    ("away", "same_night"),
    [(-0.5, False), (0, True), (0.5, True), (6 * HOUR - 60, True), (6 * HOUR + 60, False)],
)
def test_the_night_goes_on_unless_six_hours_have_passed_or_the_clock_has_gone_back(
    tmp_path, away, same_night
):
    box = switched_on(Club(tmp_path, players="Ann", calendar=NOON).turns(43), tmp_path, away)
    assert [row.name for row in box.view.tonight] == played_tonight(box) == ["Ann"] * same_night


@pytest.mark.parametrize(("idle", "same_night"), [(2 * HOUR - 60, True), (2 * HOUR + 60, False)])
def test_four_hours_switched_off_count_towards_the_six(tmp_path, idle, same_night):
    box = switched_on(Club(tmp_path, players="Ann", calendar=NOON).turns(43), tmp_path, 4 * HOUR)
    assert played_tonight(box.play(f"wait {idle}; down 1; up 1")) == ["Ann"] * same_night


@pytest.mark.parametrize(
    ("calendar", "title"), [(NOON, None), (None, "Is it the same league night?")]
)
def test_only_a_box_that_does_not_know_the_time_asks_about_the_league_night(calendar, title):
    box = Club(players="Ann", league=True, calendar=calendar).turns(43).play("power-cycle")
    assert (box.menu and box.menu.title) == title


def test_that_question_lets_the_box_sleep_and_can_be_answered_when_it_wakes():
    box = Club(players="Ann", league=True).turns(43).play("power-cycle; wait 700")
    assert (box.menu, bool(box.view.idle)) == (None, True)
    box.play("press").choose("No, that night is over")
    assert tonight(box.loop.house).number == 2


def test_a_box_whose_clock_has_gone_back_asks_too_and_counts_six_hours_from_power_on(tmp_path):
    box = Club(tmp_path, players="Ann", league=True, calendar=NOON).turns(43)
    assert switched_on(box, tmp_path, -5 * HOUR).menu.title == "Is it the same league night?"
    box.play("press").wait(6 * HOUR - 60)
    assert tonight(box.loop.house).number == 1
    assert not tonight(box.play("wait 120").loop.house)


@pytest.mark.parametrize("is_switched_off", [False, True])
def test_a_turn_with_wooden_dice_that_is_left_overnight_scores_its_open_tiles(
    tmp_path, is_switched_off
):
    box = Club(tmp_path, players="Ann", league=True, league_turns=1, throw="hand", calendar=NOON)
    box.play("down 9 2")
    if is_switched_off:
        switched_on(box, tmp_path, 7 * HOUR)
    else:
        box.wait(7 * HOUR)
    assert totals(tmp_path) == {"Ann": 34}
