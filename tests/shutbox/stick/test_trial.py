"""Wiring from a stick is kept only once ROLL and every tile have answered on it."""

import pytest

from tests.shutbox.stick.helpers import Pub
from tests.shutbox.store.helpers import MID_GAME, MID_STATE, stored

SWAPPED = "tile_pins = [17, 4, 27, 22, 23, 24, 25, 5, 6]"  # tiles 1 and 2
EVERY_TILE = "down 1 2 3 4 5 6 7 8 9; up all"
TRIAL = "Try the new wiring"


@pytest.fixture
def trying(data, stick):
    def take(text, **settings):
        (stick / "config.toml").write_text(text)
        box = Pub(data, **settings).use(stick).choose("Take the settings", "Take it")
        return box.play("up all")

    return take


@pytest.mark.parametrize("end", ["wait 110", "power-cycle", "key esc"])
@pytest.mark.parametrize(
    "wiring",
    ["roll_pin = 21", 'inverted = ["roll"]', "tile_pins = [4, 17, 27, 22, 23, 24, 25, 5, 21]"],
)
def test_a_wiring_that_does_not_answer_gives_way_to_the_old_one(trying, data, wiring, end):
    box = trying(f"{wiring}\nweb = true").pull().play(f"{EVERY_TILE}; press; press; hold 2")
    assert box.menu.title == TRIAL
    box.play(end).play(MID_GAME).expect(**MID_STATE).play("power-cycle").expect(**MID_STATE)
    assert stored(data).settings.values == {"web": True}


def test_the_trial_lasts_two_minutes_and_says_how_it_ended(trying):
    box = trying("roll_pin = 21").pull().play("wait 116.5")
    assert box.menu.title == TRIAL
    box.play("wait 1").expect(notice="Not every switch answered, so the old wiring is back")


@pytest.mark.parametrize("answers", [f"{EVERY_TILE}; press", f"press; {EVERY_TILE}"])
@pytest.mark.parametrize("pulled", [False, True])
def test_a_wiring_that_answers_is_kept(trying, answers, pulled):
    box = trying(SWAPPED)
    (box.pull() if pulled else box).play(answers)
    assert box.says.startswith("The new wiring is kept")
    box.pull().play("wait 200; power-cycle; dice 5 6; press; down 1").expect(selected=[2])


def test_the_screen_asks_for_what_has_not_answered(trying):
    box = trying(SWAPPED).expect(prompt="Flip every tile, then press ROLL")
    box.play("down 1 2 3 4 6").expect(prompt="Flip every tile, then press ROLL")
    box.play("down 8").expect(prompt="Flip tiles 5, 7 and 9 too")
    box.play("down 5").expect(prompt="Flip tiles 7 and 9 too")
    box.play("down 7 9").expect(prompt="Now press ROLL")


def test_once_roll_has_answered_only_tiles_are_asked_for(trying):
    box = trying(SWAPPED).play("press; down 1 2 3 4 5 6 8").expect(prompt="Flip tiles 7 and 9 too")
    rows = box.menu.picture.switches
    assert [switch for switch, row in enumerate(rows, 1) if row.asked] == [7, 9]


def test_a_switch_that_is_wired_the_other_way_round_answers_too(trying):
    box = trying("inverted = [7]")
    assert [row.name for row in box.menu.picture.switches if row.active] == ["7"]
    assert box.play(f"{EVERY_TILE}; press").says.startswith("The new wiring is kept")


def test_a_tile_that_is_left_out_need_not_answer(trying):
    box = trying(SWAPPED, broken_tiles=[9]).play("down 1 2 3 4 5 6 7 8; press")
    assert box.says.startswith("The new wiring is kept")


def test_the_same_wiring_needs_no_trial(trying):
    assert trying("roll_pin = 26").menu.title == "The settings are taken"


def test_wiring_that_is_taken_back_is_on_trial_too(trying, data):
    box = trying(f"{SWAPPED}\nweb = true").pull().play(f"press; {EVERY_TILE}")
    box.through_menu("Landlord", "USB stick")
    for _ in range(2):  # tiles 1 and 2 have changed places
        box.play("poke entry 1; wait 1")
    assert box.play("poke entry 2; wait 1").menu.title == TRIAL
    assert list(stored(data).settings.values) == ["tile_pins"]
    box.play(f"up all; press; {EVERY_TILE}")
    assert stored(data).settings.values == {}
