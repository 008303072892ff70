"""The one page for the game and the players, and the ways to a game against the computer."""

from dataclasses import replace

import pytest

from tests.box import Box
from tests.turns import T43


def seated(box):
    return [seat.name for seat in box.view.seats]


@pytest.mark.parametrize(
    ("actions", "opponent"),
    [
        ("hold 2; press", "Hasty Hare"),
        ("hold 2; down 2; press; down 9; press; press", "Wise Owl"),
        ("touch new_game; touch entry 8; touch entry 3", "Sly Fox"),
    ],
)
def test_a_guest_is_playing_the_computer_within_six_actions(actions, opponent):
    box = Box().play(actions).expect(menu=None)
    assert seated(box) == ["Player 1", opponent]


def test_a_computer_takes_the_place_of_another_and_leaves_if_chosen_again():
    box = Box(players="Ann,computer:easy").through_menu("New game", "Computer: Hard")
    assert box.menu.subtitle == "For Ann and Wise Owl"
    assert box.choose("Computer: Hard").menu.subtitle == "For Ann"


def test_a_full_table_has_no_seat_for_a_computer():
    box = Box().through_menu("New game", "How many players", "8 players", "Computer: Easy")
    assert len(seated(box.expect(notice="Every seat is taken"))) == 8


def test_a_computer_may_take_the_eighth_seat():
    box = Box().through_menu("New game", "How many players", "7 players", "Computer: Medium")
    assert seated(box.expect(notice=None))[6:] == ["Player 7", "Sly Fox"]


@pytest.mark.parametrize(
    ("level", "names"), [("Hard", "Player 1 and Wise Owl"), ("Easy", "Player 1")]
)
def test_at_a_table_of_computers_choosing_an_opponent_seats_a_guest(level, names):
    box = Box(file={"players": "computer:easy"}).through_menu("New game", f"Computer: {level}")
    assert box.menu.subtitle == f"For {names}"


def test_the_quick_game_and_the_long_one_need_no_code():
    box = Box().choose_code().leave_menu()
    for way, columns in (("quick", 1), ("long", 3)):
        box.through_menu("New game", f"Turtle Dice: {way}")
        box.expect(menu=None, cards=[[{}] * columns]).play("up all")


def test_the_toolbar_and_the_menu_open_the_same_page():
    from_toolbar, from_menu = Box().play("touch new_game").menu, Box().through_menu("New game").menu
    assert replace(from_toolbar, depth=2) == from_menu


def test_the_first_screen_tells_of_the_other_game_until_the_first_roll():
    assert Box().view.invitation == "Play the computer, or Turtle Dice: hold ROLL"
    assert Box(players="Ann,Bob").view.invitation == "To try Turtle Dice, hold ROLL"
    assert Box().play("press").view.invitation == ""


@pytest.mark.parametrize(
    ("names", "invitation"),
    [("Ann", "Play the computer, or Turtle Dice:"), ("Ann,Bob", "To try Turtle Dice,")],
)
def test_with_a_mouse_it_names_the_button(names, invitation):
    box = Box(players=names)
    box.point()
    assert box.view.invitation == f"{invitation} press New game"


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ({}, "down 4"),
        ({}, "wait 700"),
        ({"players": "Ann,Bob"}, f"{T43}; wait 3"),
        ({"players": "Ann", "league": True}, ""),
        ({"practice": True}, ""),
    ],
)
def test_it_keeps_quiet_unless_a_friendly_game_waits_for_its_first_roll(settings, steps):
    assert Box(**settings).play(steps).view.invitation == ""
