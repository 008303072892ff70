"""Choosing who sits where."""

import pytest

from engine.play import players
from tests.box import Box
from tests.turns import T36
from tests.watching import labels

FOUR = "Ann,Bob,Cy,Di"


def seats(names, *path, **settings):
    box = Box(file={"players": names, **settings})
    return box.through_menu("Players", "Names and computers", *path)


def seated(box):
    return [seat.name for seat in box.view.seats]


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("path", [["Nobody"], ["Guest"], ["Computer", "Wise Owl"]], ids=" ".join)
def test_one_seat_changes_and_the_others_stay(seat, path):
    names = FOUR.split(",")
    box = seats(FOUR, names[seat])
    assert box.menu.title == f"Who is in seat {seat + 1}?"
    assert [name for name in labels(box) if name in names] == [names[seat]]
    newcomers = {"Nobody": [], "Guest": [f"Player {seat + 1}"], "Computer": ["Wise Owl"]}
    names[seat : seat + 1] = newcomers[path[0]]
    assert (box.choose(*path).menu.title, seated(box)) == ("Seats", names)


@pytest.mark.parametrize(
    ("names", "match", "seat", "offered"),
    [
        ("Ann", "rounds", "Ann", False),
        ("Ann,Bob", "rounds", "Bob", True),
        ("Ann,Bob", "rounds", "Add a player", False),
        ("Ann,Bob", "knockout", "Ann", False),
        ("Ann,Bob,Cy", "knockout", "Cy", True),
    ],
)
def test_a_seat_can_be_taken_away_only_if_enough_players_remain(names, match, seat, offered):
    assert ("Nobody" in labels(seats(names, seat, match=match))) == offered


def test_the_eighth_player_is_the_last():
    box = seats("A,B,C,D,E,F,G", "Add a player", "Guest")
    assert labels(box) == [*"ABCDEFG", "Player 8", "Play"]


def test_a_guest_takes_the_first_free_number_if_the_seats_own_is_taken():
    assert seated(seats("Player 2,Ann", "Ann", "Guest")) == ["Player 2", "Player 1"]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Ann", "They are out of this game, but their counted turns stand"),
        ("Bob", "This turn still counts, and scores 34"),
        ("Cy", "Their turns are thrown away"),
    ],
)
def test_only_the_player_in_mid_turn_is_told_that_it_counts_if_they_leave(name, told):
    box = Box(players="Ann,Bob,Cy", league=True, rounds=2)
    box.play(f"{T36}; dice 5 6  3 4; press; down 9 2; press")
    assert box.through_menu("Leave the game", name).menu.subtitle == told


@pytest.mark.parametrize(
    ("names", "steps", "offered"),
    [("Ann,Bob", "", False), ("Ann,Bob", "press", True), ("Ann", "dice 5 6; press", False)],
)
def test_a_player_can_leave_only_a_game_under_way_that_others_go_on_with(names, steps, offered):
    roll = Box(players=names).play(steps).through_menu("Players").menu.roll
    assert (roll and roll.label) == ("Leave the game" if offered else None)


def test_two_computers_of_one_level_are_numbered():
    box = Box(players="computer:easy,Ann,computer:hard,computer:easy,computer:easy")
    assert seated(box) == ["Hasty Hare 1", "Ann", "Wise Owl", "Hasty Hare 2", "Hasty Hare 3"]


def test_knockout_offers_two_players_or_more_and_says_why():
    entries = Box(players="A,B,C", match="knockout").through_menu("Players").menu.entries[:8]
    assert [entry.enabled for entry in entries] == [False] + [True] * 7
    assert [entry.number for entry in entries if entry.note] == [1]
    assert [entry.label for entry in entries if entry.chosen] == ["3 players"]


@pytest.mark.parametrize(("letters", "shown"), [(22, True), (23, False), (24, False)])
def test_the_page_of_players_names_them_if_that_takes_under_fifty_letters(letters, shown):
    first, second = "A" * 22, "B" * letters
    subtitle = Box(players=[first, second]).through_menu("Players").menu.subtitle
    assert subtitle == (f"Now: {first} and {second}" if shown else "")


@pytest.mark.parametrize(
    ("text", "kept"),
    [("  Ann   Lee ", "Ann Lee"), ("x" * 32, "x" * 32), ("Computer: Hard", "computer:hard")],
)
def test_a_name_is_tidied(text, kept):
    assert players.clean_name(text) == kept


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" ", "empty"),
        ("x" * 33, "longer"),
        ("a\0", "cannot be shown"),
        ("computer:x", "not one of"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(text, why):
    with pytest.raises(ValueError, match=why):
        players.clean_name(text)
