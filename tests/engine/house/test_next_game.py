"""The game that follows a game: its rules, its players, and who starts."""

import pytest

from tests.box import Box
from tests.engine.contests.club import Club
from tests.engine.house.helpers import leaves

SEVEN = "dice 3 4; press; wait 3"  # under Unlucky seven, a whole turn


def four(**settings):
    return Box(file={"players": "A,B,C,D", "variant": "unlucky_seven", **settings})


def starter(box):
    return box.expect(phase="roll").view.seats[box.view.player].name


def test_each_rematch_is_started_by_the_next_player():
    box = four()
    assert [starter(box.play(f"{SEVEN}; " * 4 + "press")) for _ in range(5)] == [*"BCDAB"]


@pytest.mark.parametrize(
    ("leaver", "next_starter"), [("A", "C"), ("B", "C"), ("C", "D"), ("D", "C")]
)
def test_a_rematch_passes_over_a_starter_who_has_gone_home(leaver, next_starter):
    box = four(rounds=2).play(f"{SEVEN}; " * 8 + f"press; {SEVEN}")  # B starts the second game
    box.through_menu("Leave the game", leaver, "Leave").put_right()
    while box.phase != "game_over":
        box.play(SEVEN)
    assert starter(box.play("press")) == next_starter
    assert [seat.name for seat in box.view.seats] == [name for name in "ABCD" if name != leaver]


@pytest.mark.parametrize(
    ("path", "first"),
    [
        (["Volume and language", "Quiet"], 1),
        (["Landlord", "House rules", "Scoring", "Count"], 1),
        (["Players", "Names and computers", "D", "Guest"], 0),
    ],
)
def test_before_the_first_roll_only_new_players_change_who_starts(path, first):
    box = four().play(f"{SEVEN}; " * 4 + "press")
    box.through_menu(*path).leave_menu().expect(phase="roll", player=first)


@pytest.mark.parametrize("again", ["press", "key ctrl+n; touch entry 1", "power-cycle; press"])
def test_a_rematch_is_the_game_just_played(tmp_path, again):
    Box(tmp_path).play("dice 1 1; press").close()
    box = Box(tmp_path, game="turtle_dice").play("dice 1 1; down 2; press; up all; wait 3")
    box.play(again).expect(game="shut_the_box", phase="roll")
    assert box.through_menu("Landlord", "House rules").menu.subtitle == "Shut the Box"


def test_knockout_does_not_stop_one_player_from_playing_turtle_dice(tmp_path):
    Box(game="turtle_dice", match="knockout").expect(totals=[0])
    box = Box(tmp_path, file={"match": "knockout", "players": "Ann,Bob"})
    box.through_menu("New game", "Turtle Dice: long").through_menu("Players", "1 player").play(
        "power-cycle"
    )
    box.expect(game="turtle_dice", totals=[0]).through_menu("New game", "Shut the Box").play(
        "power-cycle"
    )
    assert box.expect(totals=[0, 0]).loop.house.game.setup.rules.match == "knockout"


def test_a_rematch_with_other_players_starts_with_the_first_of_them():
    turn = "dice 1 1  1 1; press; down 2; press; up all; wait 3"
    box = Box(file={"players": "Ann,Bob"}).play("dice 1 1; press")
    box.through_menu("Players", "Names and computers", "Add a player", "Guest").leave_menu()
    box.play(f"dice 1 1; down 2; press; up all; wait 3; {turn}").expect(phase="game_over")
    box.play("press").expect(player=0, totals=[0, 0, 0])


@pytest.mark.parametrize(("goes", "comes"), [("Bob", "Zoë"), ("Zoë", "Bob")])
def test_one_new_face_makes_it_another_table(goes, comes):
    box = Club(file={"players": f"Ann,{goes}"}, regulars=[comes]).turns(43, 36)
    box.through_menu("Players", "Names and computers", goes, comes).leave_menu()
    assert (starter(box.play("up all; press")), box.seated) == ("Ann", ["Ann", comes])


def test_if_nobody_stays_from_a_game_that_somebody_left_the_first_seat_starts():
    box = Club(file={"players": "Ann,Bob,Cy"}, regulars=["Di", "Ed"]).play("dice 1 1  1 1; press")
    leaves(box, "Cy").play("down 2; press").turns(36).expect(phase="game_over")
    box.through_menu("Players", "Names and computers", "Ann", "Di", "Bob", "Ed").leave_menu()
    assert (starter(box.play("up all; press")), box.seated) == ("Di", ["Di", "Ed"])


@pytest.mark.parametrize(("players", "first"), [("A,B,C,D", "B"), ("A,B,C", "A"), ("B,C,D", "B")])
def test_after_a_restart_only_the_same_players_keep_their_order(tmp_path, players, first):
    Box(tmp_path, players="A,B,C,D", variant="unlucky_seven").play(
        f"{SEVEN}; " * 4 + "press"
    ).close()
    assert starter(Box(tmp_path, players=players, variant="unlucky_seven")) == first


def test_a_change_of_setting_leaves_the_start_with_the_player_whose_turn_it_is():
    """A knockout of two has no player to spare."""
    box = Club(players="Ann,Bob", match="knockout").turns(43, 36, 43, 36).play("up all; press")
    box.expect(prompt="Bob: press ROLL")
    box.through_menu("Landlord", "House rules", "Tiles", "10 tiles").leave_menu()
    box.expect(prompt="Bob: press ROLL", open=list(range(1, 11)))
