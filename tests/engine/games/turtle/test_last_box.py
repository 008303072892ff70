"""The last box of Turtle Dice can be undone for a while, and no result goes away by it."""

import pytest

from engine.games.turtle.card import BOXES
from tests.box import Box
from tests.engine.house.helpers import turtle, wins
from tests.shutbox.store.helpers import exported

EVERY_TILE = range(1, 10)


@pytest.mark.parametrize(
    ("pause", "undone"), [("wait 118", True), ("wait 120", False), ("power-cycle", False)]
)
@pytest.mark.parametrize("undo", ["down 9", "touch undo", "key ctrl+z"])
def test_the_last_box_can_be_undone_for_two_minutes_and_not_after_a_power_cut(pause, undone, undo):
    turtle(None).play(f"{pause}; {undo}").expect(phase="choose" if undone else "game_over")


def test_the_screen_stops_offering_undo_when_the_time_is_up():
    box = turtle(None).play("down 1; up 1")
    assert box.view.tiles[8].label == "Undo"
    assert box.play("wait 118").view.tiles[8].label == ""


@pytest.mark.parametrize(
    "then", ["wait 1", "power-cycle", "key ctrl+n; key enter; touch entry 2; press"]
)
def test_the_filed_result_stands_after_an_undo(tmp_path, then):
    box = turtle(tmp_path, players="Ann").play(f"touch undo; {then}")
    assert exported(tmp_path, "--unfinished", columns=["total", "finished"]) == [("170", "1")]
    assert {row.highest for row in box.loop.house.records.standings} == {170}


@pytest.mark.parametrize("meanwhile", ["wait 1", "power-cycle"])
def test_a_worse_roll_after_an_undo_cannot_be_walked_away_from(tmp_path, meanwhile):
    box = turtle(tmp_path, players="Ann").play("touch undo; dice 1; touch die 1; touch roll")
    box.play(f"{meanwhile}; key ctrl+n; key enter")
    assert box.menu.entries[1].note == "This turn still counts, and scores 25"
    box.play("touch entry 2; press").expect(totals=[0])
    assert exported(tmp_path, "--unfinished", columns=["total", "finished"])[0] == ("165", "1")
    assert {(row.games, row.highest) for row in box.loop.house.records.standings} == {(1, 165)}


def test_finishing_again_replaces_the_result(tmp_path):
    box = turtle(tmp_path, players="Ann").play("touch undo; power-cycle; dice 1; touch die 1")
    box.play("touch roll; touch box chance 1").expect(phase="game_over")
    assert exported(tmp_path, columns=["game_id", "total"]) == [("1", "165")]
    assert {(row.games, row.highest) for row in box.loop.house.records.standings} == {(1, 165)}


def test_a_game_that_was_struck_out_stays_struck_out(tmp_path):
    box = turtle(tmp_path, players="Ann").through_menu(
        "Landlord", "Past games", "Ann 170", "Strike out", "Strike it out"
    )
    box.leave_menu().play("up all; down 9").expect(phase="choose").play("touch box chance 1")
    assert exported(tmp_path, columns=["total", "struck"]) == [("170", "1")]
    assert not box.loop.house.records.standings


@pytest.mark.parametrize(
    "steps",
    ["; ".join(f"contact {tile} closed" for tile in EVERY_TILE), "down 1 2 3 4 5 6 7 8 9"],
    ids=["together", "one by one"],
)
def test_laying_the_tiles_flat_leaves_the_result_on_the_screen(steps):
    turtle(None).play(f"wait 5; {steps}; wait 1").expect(phase="game_over", totals=[170])


def test_a_tile_that_is_out_of_service_may_lie_either_way_when_they_are_laid_flat():
    box = Box(game="turtle_dice", columns=1, tiles=10, broken_tiles=[2])
    for name in BOXES:
        box.play(f"dice 2 2 3 3 3; touch roll; touch box {name} 1")
    box.play("wait 5; down 1 2 3 4 5 6 7 8 9 10; wait 1").expect(phase="game_over")


def test_laying_them_flat_from_the_other_end_harms_no_result(tmp_path):
    turtle(tmp_path).play("down 9 8 7 6 5 4 3 2 1; power-cycle")
    assert exported(tmp_path, columns=["total", "hinted"]) == [("170", "0")]


def lost_by_bob(data):
    return turtle(data, players="Ann,Bob", faces=("6 6 6 6 6", "2 2 2 2 2"))


def test_the_loser_cannot_undo_the_last_box_and_leave_without_the_loss(tmp_path):
    box = lost_by_bob(tmp_path).play("touch undo; dice 1; touch die 1; touch roll")
    box.through_menu("Players", "Leave the game", "Bob")
    assert box.menu.subtitle == "This turn still counts, and scores 9"
    box.choose("Leave").expect(phase="game_over", totals=[170, 89], winners=[0])
    assert exported(tmp_path, columns=["total", "left"]) == [("170", "0"), ("89", "0")]
    assert wins(box) == {"Ann": 1, "Bob": 0}


def leave_out_tile_9(box):
    box.through_menu("Landlord", "Service", "Test tiles").flip(*range(1, 9)).play("wait 1")
    box.play("press").put_right()
    assert box.loop.house.broken_tiles == (9,)


@pytest.mark.parametrize("first", ["undo", "tile"])
def test_a_tile_that_is_left_out_after_the_end_takes_no_result_off_the_leaderboard(tmp_path, first):
    box = lost_by_bob(tmp_path).play("touch undo" if first == "undo" else "wait 1")
    leave_out_tile_9(box)
    box.play("touch undo; power-cycle").put_right().expect(phase="choose")
    assert 9 not in box.loop.house.game.working
    box.play("touch box chance 1").expect(phase="game_over")
    assert wins(box) == {"Ann": 1, "Bob": 0}
