"""ROLL with no die picked up means "I'll stop here"."""

import pytest

from tests.box import Box


def straight(**settings):
    return Box(game="turtle_dice", columns=1, **settings).play("dice 2 3 4 5 6; press")


def offered(box):
    return [shortcut["box"] for shortcut in box.state()["shortcuts"]]


def test_it_offers_the_five_best_boxes_and_spends_no_roll():
    box = straight().play("wait 1; press").expect(phase="choose", rolls_left=2, notice=None)
    assert offered(box) == ["large_straight", "small_straight", "chance", "sixes", "fives"]
    box.play("down 1").expect(picked=[]).play("press").expect(cards=[[{"large_straight": 40}]])


@pytest.mark.parametrize("back", ["press", "down 9", "hold 2", "power-cycle"])
def test_with_no_box_marked_it_goes_back_to_the_dice(back):
    box = straight().play(f"wait 1; press; {back}").expect(shortcuts=[], menu=None, totals=[0])
    box.play("down 1; dice 1; press").expect(dice=[1, 3, 4, 5, 6], rolls_left=1)


def test_a_click_on_a_die_goes_back_and_picks_it_up():
    straight().play("wait 1; press; key 1; touch die 2").expect(shortcuts=[], picked=[2])


@pytest.mark.parametrize(("wait", "stops"), [(0.25, False), (0.35, True)])
def test_a_press_within_half_a_second_of_the_landing_does_nothing(wait, stops):
    box = straight().play(f"wait {wait}; press").expect(notice=None)  # `press` left 0.2 s
    assert bool(offered(box)) == stops


def test_a_press_straight_after_an_undo_stops_since_no_dice_have_just_landed():
    box = straight().play("touch box chance 1; poke undo; wait 0.1; press")
    assert offered(box)[0] == "large_straight"


def test_the_reading_caller_reads_the_table_first():
    box = straight(caller="all").play("wait 1")
    box.state()
    state = box.play("press").state()
    assert state["shortcuts"] == [] and "The dice show 2, 3, 4, 5 and 6." in state["said"]
    assert "Tile 1: Large straight, 40 points." in box.play("press").state()["said"]
