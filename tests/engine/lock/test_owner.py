"""A real box asks who looks after it, and until it knows, nobody is its landlord."""

import shutil

import pytest

from tests.box import Box
from tests.paths import ROOT

QUESTION, REFUSAL = "Who looks after this box?", "This box has no owner yet"
GAME = "dice 1 1  1 1; press; down 2; press; wait 3"


def new_box(data=None, **settings):
    return Box(data, rig={"first_start": True}, **{"language": "en", **settings})


def test_a_script_is_asked_only_with_first_start_and_after_the_language(replay):
    assert replay("state")[0]["phase"] == "roll"
    states = replay("state\npress\nstate\npower-cycle\nstate", "--first-start")
    assert [state["menu"]["title"] for state in states] == ["Language", QUESTION, QUESTION]
    entries = states[1]["menu"]["entries"]
    assert [(entry["label"], entry["marked"]) for entry in entries] == [
        ("Choose a code", False),
        ("No code", False),
    ]


def test_choosing_a_code_locks_the_box_and_ends_the_asking():
    box = new_box().choose("Choose a code").enter().enter().expect(phase="roll")
    box.play("power-cycle").expect(phase="roll")
    assert box.through_menu("Make it easier").menu.title == "Locked"
    assert box.enter().menu.title == "Make it easier"


def test_no_code_opens_the_box_and_ends_the_asking():
    box = new_box().choose("No code").play("up all; power-cycle").expect(phase="roll")
    assert box.through_menu("Make it easier").menu.title == "Make it easier"


def test_taking_the_lock_off_is_an_answer_too():
    box = new_box().choose("Choose a code").enter().enter()
    box.through_menu("Landlord", "Lock").enter().choose("Remove it").play("up all; power-cycle")
    box.expect(phase="roll")


@pytest.mark.parametrize("meanwhile", ["wait 58", "press; " * 58, "down 1; wait 56; up 1"])
def test_the_question_gives_way_after_a_minute_whatever_is_pressed_and_returns(meanwhile):
    box = new_box().play(meanwhile)
    assert box.menu.title == QUESTION
    box.play("wait 2.1").expect(phase="roll").play(GAME).expect(totals=[43])
    assert box.play("power-cycle").menu.title == QUESTION


def test_a_game_under_way_is_as_it_was_after_the_question():
    box = new_box().play("hold 2; dice 5 6; press; down 9; power-cycle").choose("No code")
    box.put_right().expect(phase="choose", dice=[5, 6], selected=[9])


@pytest.mark.parametrize(
    "path",
    [
        ("Make it easier",),
        ("Landlord", "Choose a code"),
        ("Landlord", "USB stick"),
        ("Landlord", "Service", "Wiring"),
        ("Volume and language", "Whisper"),
    ],
)
def test_until_it_is_answered_what_needs_the_code_is_refused_with_the_way_to_answer(path):
    box = new_box().play("wait 61")
    before = box.loop.house.options
    box.through_menu(*path).expect(prompt="Switch the box off and on to choose a code")
    assert (box.menu.title, box.menu.entries, box.loop.house.options) == (REFUSAL, (), before)


def test_backing_out_of_the_keypad_gives_nobody_the_run_of_the_box():
    box = new_box().choose("Choose a code").play("up all; hold 2")
    assert box.menu.title == QUESTION
    assert box.play("hold 9").choose("Wiring").menu.title == REFUSAL


def test_a_broken_tile_can_be_left_out_before_the_box_has_an_owner():
    box = new_box().play("hold 9; press; down 2 3 4 5 6 7 8 9; up all; press; power-cycle")
    assert [(entry.number, entry.label) for entry in box.menu.entries] == [
        (2, "Choose a code"),
        (3, "No code"),
    ]
    assert box.choose("Choose a code").enter(8, 2, 3, 4).enter(8, 2, 3, 4).menu is None
    assert box.loop.house.lock.code == "1234"


@pytest.mark.parametrize("pace", [0.1, 0.6])  # the slow one holds ROLL past going back
def test_the_callers_gesture_has_the_question_read_out(pace):
    flips = f"contact 2 closed; wait {pace}; contact 2 open; wait {pace}; " * 3
    box = new_box(sound=False).play(f"contact roll closed; wait 0.1; {flips} contact roll open")
    assert {QUESTION, "Tile 1: Choose a code."} <= set(box.play("wait 1").state()["said"])
    assert (box.menu.title, box.view.sound) == (QUESTION, True)
    assert not any(entry.marked for entry in box.menu.entries)


def test_an_old_box_keeps_its_code_and_is_not_asked(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/format-1-pub.db", tmp_path / "shutbox.db")
    box = new_box(tmp_path).expect(menu=None)
    assert box.through_menu("Make it easier").menu.title == "Locked"
    assert box.enter().menu.title == "Make it easier"


def test_an_old_box_with_no_code_is_asked_and_keeps_its_records(tmp_path):
    Box(tmp_path, players="Ann").play(GAME).close()
    box = Box(tmp_path, rig={"first_start": True})
    assert (box.menu.title, box.past_games) == (QUESTION, [[("Ann", 43)]])


def test_going_back_from_hiding_a_new_code_does_not_ask_again():
    box = new_box().choose("Choose a code").enter().play("down 1 2 3 4")
    assert box.menu.title == "Hide the code"
    box.hold(2)
    assert box.menu is None
