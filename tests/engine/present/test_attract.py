"""An idle box: attract mode, dimming, and what wakes it."""

import pytest

from engine.view.pictures import Leaderboard, Lesson
from tests.box import Box
from tests.shutbox.store.helpers import files
from tests.turns import T43

NOON = 1.8e9


def test_an_idle_box_shows_the_leaderboard_then_a_lesson_and_dims():
    box = Box(players="Ann").play(f"{T43}; wait 595")
    assert box.view.idle is None
    assert isinstance(box.play("wait 2").view.idle.picture, Leaderboard)
    assert isinstance(box.play("wait 16").view.idle.picture, Lesson)
    assert not box.view.idle.dimmed
    assert box.play("wait 300").view.idle.dimmed


@pytest.mark.parametrize("wake", ["press", "hold 2", "down 1; up 1", "touch roll", "key x"])
def test_waking_throws_no_dice_and_the_game_is_still_there(wake):
    box = Box().play(f"dice 5 6; press; down 9 2; wait 700; {wake}")
    assert box.view.idle is None
    box.expect(phase="choose", dice=[5, 6], selected=[2, 9])


def test_after_a_long_gap_the_box_offers_a_fresh_game():
    box = Box().play("dice 5 6; press; wait 8000; press").expect(phase="menu")
    box.play("press").expect(phase="choose", dice=[5, 6])


def test_a_resumed_game_says_how_to_start_a_new_one():
    box = Box().play("press; touch hint; power-cycle")
    assert "new one" in box.view.tip
    assert box.play("touch hint").view.tip.startswith("Hint")


BLIP = "contact 4 closed; wait {}; contact 4 open; wait 120"


@pytest.mark.parametrize("seconds", [0.01, 0.05, 1])
def test_a_reed_that_blips_all_night_keeps_the_box_neither_awake_nor_writing(tmp_path, seconds):
    box = Box(tmp_path, rig={"calendar": NOON}).play(f"{T43}; wait 120")
    for _ in range(5):
        box.play(BLIP.format(seconds))
    assert box.view.idle
    written = files(tmp_path)
    for _ in range(200):
        assert box.play(f"contact 4 closed; wait {seconds}").view.idle
        box.play("contact 4 open; wait 120")
    assert box.view.idle.dimmed
    assert files(tmp_path) == written
    assert not box.play("contact 4 closed; wait 2.1").view.idle


@pytest.mark.parametrize("wake", ["down 5", "press"])
def test_with_a_reed_that_blips_any_other_input_wakes_the_box_at_once(wake):
    box = Box().play("wait 120; " + "; ".join([BLIP.format(0.05)] * 6))
    assert box.view.idle
    assert not box.play(wake).view.idle


def test_ten_minutes_are_counted_from_a_lone_flip_and_not_from_when_it_proved_real():
    box = Box().play("wait 100; contact 4 closed; wait 599.5")
    assert not box.view.idle
    assert box.play("wait 1").view.idle


def test_a_tile_that_is_left_out_does_not_wake_the_box():
    box = Box(broken_tiles=[4]).play("wait 700; down 4; wait 5; up 4; wait 5")
    assert box.view.idle
    assert not box.play("down 5").view.idle
