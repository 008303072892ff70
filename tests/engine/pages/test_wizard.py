"""The wiring wizard's screen and timings. Its start on a real box is in test_kiosk.py."""

import pytest

from tests.box import Box
from tests.watching import about, timeline

FIRST = "Raise all the tiles, then tap ROLL twice"
NINE = "down 1 2 3 4 5 6 7 8 9"


def wizard(steps="", **settings):
    return (
        Box(**settings)
        .play("wait 100")
        .through_menu("Landlord", "Service", "Wiring")
        .play(f"up all; wait 5; {steps}")
    )


def taps(first, gap, second):
    return f"contact roll closed; wait {first}; contact roll open; wait {gap}; hold {second}"


def switches(box, wanted):
    return [row.name for row in box.menu.picture.switches if wanted(row)]


@pytest.mark.parametrize(
    ("steps", "found"),
    [
        (taps(0.9, 1.9, 0.9), True),
        (taps(1, 0.2, 0.1), False),
        (taps(1.2, 0.2, 0.1), False),
        (taps(0.1, 2.1, 0.1), False),
        (taps(0.1, 0.2, 1.1), False),
        ("press", False),
        ("hold 2; press; press", True),
        ("contact 1 closed; contact 2 closed; wait 0.1; up all; " * 2, False),
    ],
)
def test_roll_is_the_one_switch_that_is_tapped_twice_briskly(steps, found):
    wizard(steps).expect(prompt="Flip tile 1 down" if found else FIRST)


def test_a_tile_is_learned_once_it_has_lain_still():
    box = wizard("press; press; contact 1 closed")
    seen = timeline(box, 1, lambda view: view.prompt)
    assert seen == about((0, "Flip tile 1 down"), (0.3, "Flip tile 2 down"))


def test_holding_roll_for_three_seconds_starts_again():
    box = wizard("press; press; down 1; hold 0.1; contact roll closed")
    assert box.menu.subtitle == "A mistake? Hold ROLL for 3 seconds to start again"
    assert timeline(box, 4, lambda view: view.prompt) == about((0, "Flip tile 2 down"), (3, FIRST))


@pytest.mark.parametrize(
    ("steps", "prompt"),
    [
        ("down 1 2; wait 1.9; up 2", "Flip tile 3 down"),
        ("down 1 2; wait 2.1; up 2", FIRST),
        ("down 1 2; wait 9; up 1", "Flip tile 3 down"),
        ("down 2 1; wait 9; up 2", "Flip tile 3 down"),
        ("down 1 2; wait 9; up all", "Flip tile 3 down"),
        ("down 2 1; wait 9; up all", "Flip tile 3 down"),
        ("down 1 2; up 2; wait 9; down 2", "Flip tile 3 down"),
        ("down 1 2; up 2; wait 9; down 2; up 2", "Flip tile 3 down"),
        (f"{NINE}; press; wait 9; up 9; down 9; wait 9; up 9", "Raise all the tiles"),
    ],
)
def test_only_the_newest_tile_held_like_roll_starts_again(steps, prompt):
    wizard(f"press; press; {steps}").expect(prompt=prompt)


@pytest.mark.parametrize("tiles", [9, 10, 12])
def test_it_asks_for_each_switch_in_turn_and_shows_those_that_it_knows(tiles):
    box = wizard()
    wiring, names = box.box.wiring, [str(tile) for tile in range(1, 14)]
    assert (switches(box, lambda row: row.asked), box.view.button.tap) == (["ROLL"], "Tap it")
    box.play("press; press")
    for tile in range(1, tiles + 1):
        may_end = tile in (10, 11)
        box.expect(prompt=f"Flip tile {tile} down" + ", or press ROLL if there is none" * may_end)
        assert box.view.button.tap == ("Tap it" if may_end else "")
        assert switches(box, lambda row: True) == [*names[: max(9, tile)], "ROLL"]
        assert switches(box, lambda row: row.asked) == [str(tile)]
        assert switches(box, lambda row: row.active) == names[: tile - 1]
        assert switches(box, lambda row: row.state == "ok") == [*names[: tile - 1], "ROLL"]
        box.down(tile)
    box.play("press" if tiles < 12 else "").expect(prompt="Raise all the tiles")
    pins = [row.pin for row in box.menu.picture.switches]
    assert pins == [*wiring.tile_pins[:tiles], wiring.roll_pin]
    assert (switches(box, lambda row: row.asked), box.view.button.tap) == ([], "Tap it")
    box.play("press").expect(notice="Some tiles still read as down")
    box.play("up all").expect(prompt="Press ROLL to save").play("press").expect(phase="roll")
    assert box.loop.house.options.hardware.fitted_tiles == tiles


def test_a_switch_that_is_closed_at_rest_shows_as_active_only_while_it_is_open():
    box = wizard("down 1; press; press; up 1").expect(prompt="Flip tile 2 down")
    assert switches(box, lambda row: row.active) == ["1"]
    assert switches(box.play("down 1"), lambda row: row.active) == []


@pytest.mark.parametrize("tiles", [0, 2, 3, 8, 11])
def test_roll_names_the_tile_that_has_not_been_heard(tiles):
    box = wizard("press; press")
    box.down(*range(1, tiles + 1))
    box.play("press").expect(notice=f"Nothing from tile {tiles + 1}? Check its wire and its ground")


@pytest.mark.parametrize("tile", [1, 9])
def test_one_tile_that_is_still_down_is_asked_for(tile):
    box = wizard(f"press; press; {NINE}; press; up all; down {tile}")
    box.expect(prompt="Raise all the tiles").play(f"up {tile}").expect(prompt="Press ROLL to save")


def test_the_press_that_saves_is_not_taken_for_a_tile_that_is_down():
    box = wizard(f"press; press; {NINE}; press; up all; contact roll closed; wait 0.2")
    box.expect(prompt="Press ROLL to save")


def test_opened_from_the_menu_it_gives_up_after_three_still_minutes():
    box = wizard("wait 170; down 1; wait 178.5").expect(prompt=FIRST)
    box.play("wait 1").expect(menu=None)


@pytest.mark.parametrize(("before", "dice"), [(9, [5, 6]), (10, [])])
def test_a_game_is_kept_unless_it_needs_more_tiles_than_were_found(before, dice):
    box = Box(tiles=before).play("dice 5 6; press").through_menu("Landlord", "Service", "Wiring")
    box.play(f"up all; wait 5; press; press; {NINE}; press; up all; press")
    box.expect(menu=None, dice=dice, open=list(range(1, 10)))
