"""The service screen, the tile test, and playing without a tile."""

import pytest

from tests.box import Box
from tests.engine.input.faults import chatter
from tests.watching import about, timeline


def states(box):
    return {row.name: row.state for row in box.menu.picture.switches if row.state}


def test_one_hold_reaches_the_menu_then_the_service_screen_and_is_then_called_stuck():
    box = Box().play("wait 7; contact roll closed")
    seen = timeline(box, 61, lambda view: (view.menu and view.menu.title, view.notice))
    assert seen == about(
        (0, (None, None)),
        (1.5, ("Menu", None)),
        (8, ("Service", None)),
        (60, ("Service", "The ROLL button is stuck down")),
    )
    box.play("contact roll open; wait 1").expect(notice=None)


def test_a_button_that_is_down_at_power_on_neither_throws_nor_opens_a_menu():
    box = Box().play("contact roll closed; power-cycle; wait 0.2; contact roll open; wait 1")
    box.expect(phase="roll").play("contact roll closed; power-cycle; wait 20").expect(phase="roll")


def test_each_switch_is_shown_with_its_state():
    box = Box(broken_tiles=[2]).play("down 9; press; wait 10; press; wait 10; press; hold 9")
    assert states(chatter(box, 5)) == {"2": "off", "5": "chattering", "9": "stuck"}
    box.play("contact roll closed; wait 0.1")
    assert [row.name for row in box.menu.picture.switches if row.active] == ["9", "ROLL"]


@pytest.mark.parametrize("steps", ["hold 9", "hold 9; press"])
def test_a_bounce_that_is_too_short_to_be_a_flip_shows_within_half_a_second(steps):
    box = Box().play(f"wait 100; {steps}; wait 0.2; contact 4 closed; wait 0.01; contact 4 open")
    box.play("wait 0.01; contact 4 closed; wait 0.01; contact 4 open; wait 0.6")
    assert box.menu.picture.switches[3].bounce_ms == 30


def test_a_chattering_tile_is_left_out_although_it_was_heard():
    box = chatter(Box().play("hold 9; press; down 1 2 3 4 6 7 8 9"), 5)
    assert states(box) == {**dict.fromkeys("12346789", "ok"), "5": "chattering"}
    box.expect(prompt="Flip tile 5. If nothing happens, press ROLL").play("press")
    assert box.loop.house.broken_tiles == (5,)


@pytest.mark.parametrize(
    ("before", "flipped", "after"),
    [
        ([3], "1 2 3 4 5 6 7 8 9", ()),
        ([3], "1 2 4 5 6 7 8 9", (3,)),
        ([], "2 3 4 5 6 7 8", (1, 9)),
        ([11], "1 2 3 4 5 6 7 8", (9, 11)),  # a tile that is not in play is not tested
        ([11], "1 2 3 4 5 6 7", (11,)),  # three would be too many
        ([], "1 2 3 4 5 6 7 8 9 10", ()),
    ],
)
def test_the_tile_test_leaves_out_the_tiles_that_it_did_not_hear(before, flipped, after):
    box = Box(broken_tiles=before).play(f"hold 9; press; down {flipped}; press")
    assert box.loop.house.broken_tiles == after


@pytest.mark.parametrize(("gap", "shorted"), [(0.02, True), (0.05, False)])
def test_two_tiles_are_shorted_only_if_they_move_within_a_poll_or_two(gap, shorted):
    box = Box().play(f"wait 100; hold 9; press; contact 3 closed; wait {gap}; down 4")
    assert states(box) == dict.fromkeys("34", "shorted" if shorted else "ok")


def test_the_dice_test_goes_through_every_face_and_starts_again():
    box = Box().play("hold 9; poke entry 2; wait 0.5")
    faces = [box.play("wait 1").view.dice.dice[0].face for _ in range(24)]
    assert faces == [2, 3, 4, 5, 6, 1] * 4


def test_the_dice_test_keeps_time_from_when_it_was_opened():
    box = Box().play("wait 100.4; hold 9; poke entry 2")
    seen = timeline(box.play("wait 0.01"), 3.5, lambda view: view.dice.dice[0].face)
    assert seen == about((0, 1), (1, 2), (2, 3), (3, 4))
