"""A game is on record from its first roll."""

from tests.box import Box
from tests.shutbox.store.helpers import exported
from tests.turns import T36, T43


def test_a_game_that_is_thrown_away_is_kept_as_unfinished_and_not_ranked(tmp_path):
    box = Box(tmp_path, players="Ann,Bob").play(f"{T43}; dice 5 6; press; touch hint")
    assert exported(tmp_path, "--unfinished") == []
    box.through_menu("New game", "Shut the Box", "New game").put_right().play(f"{T36}; {T43}")
    columns = ("game_id", "player", "total", "scores", "won", "hinted", "ranked", "finished")
    assert exported(tmp_path, "--unfinished", columns=columns) == [
        ("-1", "Ann", "43", "43", "0", "1", "0", "0"),
        ("-1", "Bob", "0", "", "0", "1", "0", "0"),
        ("1", "Ann", "36", "36", "1", "0", "1", "1"),
        ("1", "Bob", "43", "43", "0", "0", "1", "1"),
    ]
    assert exported(tmp_path, columns=["game_id"]) == [("1",), ("1",)]
    assert {row.games for row in box.loop.house.records.standings} == {1}


def test_a_game_without_a_roll_leaves_no_trace(tmp_path):
    Box(tmp_path).through_menu("New game").through_menu("Players", "3 players")
    assert exported(tmp_path, "--unfinished") == []


def test_a_first_turn_with_wooden_dice_keeps_its_players_before_it_is_on_record(tmp_path):
    Box(tmp_path, players="Ann,Bob", throw="hand").play("down 9; wait 3").close()
    box = Box(tmp_path, players="Cy", throw="hand")
    assert [seat.name for seat in box.view.seats] == ["Ann", "Bob"]
