"""The caller's gesture acts once for each hold of ROLL. What is then said is tested in caller/."""

import pytest

from tests.box import Box


def gesture(box, moves=6):
    box.play("contact roll closed; wait 0.1")
    for _ in range(moves):
        box.contact(5, 5 not in box.box.down)
        box.wait(0.4)
    return box.play("contact roll open; wait 1")


@pytest.mark.parametrize(("moves", "caller"), [(5, "off"), (6, "all"), (7, "all"), (12, "all")])
def test_a_flip_too_many_does_not_switch_the_caller_back(moves, caller):
    assert gesture(Box(), moves).view.caller == caller


def test_switching_the_caller_off_leaves_a_silent_box_silent():
    view = gesture(Box(file={"caller": "all", "sound": False})).view
    assert (view.caller, view.sound) == ("off", False)
