"""What is flipped, touched or typed under a menu is no move, and the game comes back as it was."""

import pytest

from engine.input.controls import HINT, REVIEW, UNDO, Control, Kind
from tests.box import Box
from tests.watching import marked_entries

WOODEN = {"throw": "hand", "players": "Ann,Bob"}
TURTLE = {"game": "turtle_dice", "columns": 1}
FIVE = "dice 6 2 6 3 6; press"


@pytest.mark.parametrize(
    ("settings", "steps", "put_back"),
    [
        ({}, "", False),
        ({}, "dice 5 6; press", True),
        ({}, "dice 1 1  1 1; press; down 2; press", False),
        ({"players": "computer:easy"}, "wait 1.5", False),
        (WOODEN, "", True),
        (WOODEN, "down 9", True),
        (WOODEN, "down 9; press", False),
        (WOODEN, "down 9; press; up all", True),
        (WOODEN, "down 9; press; up all; wait 3", True),
        (WOODEN, "down 9; press; up all; down 8; press; up all", False),
        ({**WOODEN, "players": "computer:easy,Ann"}, "wait 1.5", False),
        (TURTLE, "", False),
        (TURTLE, FIVE, True),
        ({**TURTLE, "players": "computer:easy"}, "wait 3.5", False),
    ],
)
def test_the_tiles_must_be_put_back_only_where_a_flip_could_be_a_move(settings, steps, put_back):
    box = Box(**settings).play(f"{steps}; hold 2; down 4; hold 2")
    assert (box.view.tip == "Then the game goes on") == put_back


@pytest.mark.parametrize("then", ["hold 9", "poke help; wait 1", "hold 2; hold 2"])
def test_another_page_does_not_make_a_move_of_what_was_flipped_for_the_first(then):
    box = Box().play(f"dice 5 6; press; down 9; hold 2; down 4; {then}; wait 61")
    box.expect(menu=None, prompt="Raise tile 4").play("up 4").expect(phase="choose", selected=[9])


@pytest.mark.parametrize("menu", ["hold 2", "hold 2; down 4; hold 2"])
@pytest.mark.parametrize("control", [HINT, Control(Kind.DIE, 1), Control(Kind.BOX, 1, "sixes")])
def test_the_games_own_controls_are_dead_until_it_is_in_front_again(menu, control):
    box = Box(**TURTLE).play(f"{FIVE}; {menu}")
    box.poke(control)
    box.play("wait 1").leave_menu().expect(phase="choose", picked=[], cards=[[{}]])
    assert box.view.hint == ""


@pytest.mark.parametrize(
    "control", [UNDO, HINT, REVIEW, Control(Kind.ENTRY, 1), Control(Kind.DIE, 1)]
)
def test_a_control_that_is_not_on_offer_does_nothing(control):
    box = Box(hints=False).play("dice 5 6; press")
    before = box.view
    box.poke(control)
    assert box.play("type Ann; wait 1").view == before


def test_the_review_does_not_open_over_a_menu():
    box = Box().play("dice 1 1  1 1; press; down 2; press; hold 2; poke review; wait 1")
    assert box.menu.title == "Menu"


def test_typing_and_arrows_do_nothing_on_a_page_that_takes_neither():
    box = Box().play("hold 2; type Ann; wait 1")
    assert (box.menu.title, marked_entries(box)) == ("Menu", [])
    box.choose("Landlord", "Choose a code").play("key down; key left")
    assert (marked_entries(box), box.menu.picture.text) == ([], "")
    box.leave_menu().through_menu("How to play").play("key down").expect(notice=None)
    assert box.menu.picture.step == 1


def test_an_entry_that_is_greyed_out_ignores_a_touch_and_explains_a_press():
    box = Box(match="knockout", players="Ann,Bob").through_menu("Players")
    box.poke(Control(Kind.ENTRY, 1))
    assert marked_entries(box.play("wait 1").expect(notice=None)) == []
    box.play("down 1").expect(prompt="Flip a tile to choose, then press ROLL")
    box.play("press").expect(notice="These house rules need 2 players")
    box.play("down 2").expect(notice=None)


@pytest.mark.parametrize("other", ["1 2 3 4", "7 6 5 4", "4 3 2 5"])
def test_any_other_code_is_wrong(other):
    code = "up all; down 4 3 2 1; up all"
    box = Box().through_menu("Landlord", "Choose a code").play(f"{code}; down {other}")
    box.expect(notice="The two codes differ. Start again").play(f"{code}; {code}").leave_menu()
    box.through_menu("Make it easier").play(f"up all; down {other}").expect(
        notice="That is not the code"
    )
    assert box.play(code).menu.title == "Make it easier"


@pytest.mark.parametrize(
    ("control", "dice", "title"),
    [
        ("menu", "3 3", "Menu"),
        ("help", "3 3", "How to play Shut the Box"),
        ("new_game", "3 3", "New game"),
        ("menu", "3 4", "Menu"),
        ("new_game", "3 4", None),  # the roll ends the game, and its result must be seen
    ],
)
def test_a_touch_during_a_tumble_waits_for_the_dice(control, dice, title):
    box = Box(variant="unlucky_seven").play(f"dice {dice}; poke roll; wait 0.2; poke {control}")
    box.play("wait 0.2").expect(phase="rolling", menu=None).play("wait 1")
    assert (box.menu and box.menu.title, len(box.loop.house.game.steps)) == (title, 1)


def test_a_tile_counts_before_a_release_of_roll_in_the_same_poll():
    box = Box().play("hold 2; contact roll closed; wait 0.1")
    assert (
        box.play("contact roll open; contact 4 closed; wait 1").menu.title == "Volume and language"
    )


@pytest.mark.parametrize(("shut", "dice", "phase"), [(2, "1 1", "menu"), (3, "1 2", "choose")])
def test_putting_a_tile_back_keeps_the_game_unless_it_is_the_tile_of_new_game(shut, dice, phase):
    box = Box().play(f"dice {dice}  4 5; press; down {shut}; press; up all; press; down {shut}")
    box.expect(phase=phase, dice=[4, 5])
