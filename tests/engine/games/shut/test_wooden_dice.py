"""Shut the Box with real dice, where the box only keeps the score."""

import pytest

from tests.box import Box
from tests.shutbox.store.helpers import exported


def wooden(data=None, **settings):
    return Box(data, **{"throw": "hand", "players": "Ann,Bob", **settings})


def swept(*tiles):
    return "; ".join(f"contact {tile} closed; wait 0.1" for tile in tiles) + "; wait 1"


def test_a_whole_game_needs_one_press_a_turn_and_no_die_is_thrown(tmp_path):
    box = wooden(tmp_path).expect(phase="roll").play("down 9 2 8")
    assert box.expect(phase="choose", selected=[2, 8, 9]).view.scene.score_now == 26
    box.play("press").expect(phase="turn_over", totals=[26, 0], to_beat=26, dice=[])
    box.play("up all; wait 3; down 9 8 7; up 7; press").expect(phase="game_over", winners=[0])
    assert box.loop.house.faces == (0,) * 6
    assert exported(tmp_path, columns=["total", "rules"]) == [
        ("26", "throw=hand"),
        ("28", "throw=hand"),
    ]


def test_a_turn_starts_with_the_tiles_in_the_starting_position():
    box = wooden(variant="three_down").play("down 9; press; wait 3; up all; down 8; press")
    box.expect(totals=[30, 0]).play("down 1 2 3; up 8; down 7; up 2; press").expect(totals=[30, 32])


def test_a_rematch_waits_for_the_tiles_even_through_a_power_cut():
    box = wooden(players="Ann").play("down 9; press; wait 3; press; power-cycle; press")
    box.expect(phase="set_tiles", totals=[0]).play("up 9").expect(phase="roll")


def test_the_next_player_need_not_wait_for_the_result():
    box = wooden().play("down 9; press; contact 9 open; wait 0.4; contact 5 closed; wait 0.1")
    box.expect(phase="choose", player=1, selected=[5])


def test_a_sweep_that_begins_during_the_last_result_is_counted_from_its_first_tile():
    box = wooden().play(f"down 9; press; up 9; {swept(1, 2, 3, 4, 5)}; press")
    assert box.expect(player=1, totals=[36, 0]).menu.subtitle == "Many tiles went down at once"


@pytest.mark.parametrize(
    ("steps", "asks"),
    [
        ("wait 0", True),
        ("down 1; up 1", True),
        (swept(1, 2, 3, 4, 5), True),
        (swept(1, 2, 3, 4, 5, 6, 7), True),
        (swept(1, 2, 3, 4), False),
        (swept(1, 2, 3, 4, 5) + "; down 9", False),
        ("down 1 2 3 4 5 6 7 8 9", False),
    ],
)
def test_roll_asks_first_if_no_tile_has_moved_or_after_a_sweep(steps, asks):
    box = wooden().play(steps)
    score = box.view.scene.score_now
    box.play("press").expect(phase="menu" if asks else "turn_over")
    if asks:
        box.play("press").expect(totals=[0, 0], menu=None).play("press").choose(f"Score {score}")
    box.expect(totals=[score, 0], scores=[[score], []])


@pytest.mark.parametrize("between", ["wait 0", "up all; wait 9", "power-cycle"])
def test_undo_takes_the_score_back(between):
    box = wooden(rounds=2).play(f"down 9; press; {between}; hold 2; press")
    box.expect(player=0, totals=[0, 0], prompt="Score taken back")
    box.play("up all; down 9 8; press").expect(scores=[[28], []])


def test_the_next_player_is_told_the_latest_score_and_how_to_undo_it():
    box = wooden(rounds=2)
    for tiles in ("9", "8", "7 5"):
        box.play(f"down {tiles}; press; up all; wait 3")
    assert box.view.tip == "Ann scored 33. To undo that, hold ROLL"


def test_a_turn_that_is_swept_up_before_roll_is_not_lost():
    box = wooden().play("down 9 2 5; up all").expect(prompt="Was that 29 for Ann? Press ROLL")
    box.play("press").choose("Score 29, as the tiles lay before").expect(scores=[[29], []])
    box.play("up all; wait 3").expect(prompt="Bob: throw your dice")


@pytest.mark.parametrize(
    "steps",
    [
        "down 9 2 5; press; wait 3; press",
        "down 9 2 5; press; wait 3; press; power-cycle",
        "down 9; press; wait 3; press; down 2 5",
        "down 9 2 5; press; wait 3; power-cycle; press",
    ],
)
def test_tiles_that_lay_down_before_a_turn_are_not_taken_for_its_score(steps):
    wooden(players="Ann").play(f"{steps}; up all").expect(prompt="Throw your own dice")


def test_a_turn_that_is_swept_up_after_a_power_cut_is_not_lost():
    box = wooden().play("down 9 2 5; power-cycle; up all")
    box.expect(prompt="Was that 29 for Ann? Press ROLL")


def test_undo_ends_when_the_next_player_lowers_a_tile():
    box = wooden().play("down 9; press; up all; wait 3; down 3; up 3; power-cycle; touch undo")
    box.expect(player=1, totals=[36, 0])


def test_the_last_score_can_be_undone_and_its_result_stands_until_then(tmp_path):
    box = wooden(tmp_path, players="Ann").play("down 9; press; touch undo").expect(phase="choose")
    assert exported(tmp_path, columns=["total"]) == [("36",)]
    box.play("down 8; press; wait 121; touch undo").expect(phase="game_over")
    assert exported(tmp_path, columns=["total"]) == [("28",)]


def test_a_turn_goes_on_after_a_power_cut_and_a_menu():
    box = wooden().play("down 9 2; power-cycle; hold 2; down 5; hold 2; press")
    box.expect(phase="set_tiles", totals=[0, 0]).play("up 5; down 8; press").expect(totals=[26, 0])


@pytest.mark.parametrize("leaving", ["hold 2", "wait 61"])
@pytest.mark.parametrize(
    ("players", "before"), [("Ann", "wait 3; press"), ("Ann,computer:easy", "wait 20")]
)
def test_a_flip_in_a_menu_begins_no_turn_although_the_tiles_were_raised_there(
    players, before, leaving
):
    box = wooden(players=players, rounds=len(players.split(",")))
    box.play(f"dice 1 1  1 1; down 9; press; {before}; hold 2; up all; down 7; {leaving}")
    box.expect(phase="set_tiles", prompt="Raise tile 7").play("up 7").expect(phase="roll")


def test_nor_does_a_flip_in_the_menu_that_chose_wooden_dice():
    box = Box().through_menu("Landlord", "House rules", "Who throws", "Wooden dice")
    box.play("up all; down 1; wait 61").expect(phase="set_tiles", prompt="Raise tile 1")


def test_a_tile_that_goes_down_just_as_the_result_gives_way_begins_the_turn():
    box = wooden().play("down 9; press; up all")
    while box.view.player == box.loop.house.game.position.player == 0:
        box.poll()
    assert box.loop.engine.referee.in_turn
    box.play("down 5").expect(phase="choose", player=1, selected=[5])


def test_the_flip_that_wakes_the_box_counts():
    wooden().play("down 9; press; up all; wait 700; down 5").expect(player=1, selected=[5])


def test_it_is_on_record_from_its_first_scored_turn(tmp_path):
    box = wooden(tmp_path).play("down 9; key ctrl+n; key enter; touch entry 2")
    assert exported(tmp_path, "--unfinished") == []
    box.play("up all; down 9; press; power-cycle").expect(totals=[36, 0])
    box.play("key ctrl+n; key enter; touch entry 2")
    assert exported(tmp_path, "--unfinished", columns=["total"]) == [("36",), ("0",)]


def test_it_is_ranked_apart():
    box = Box(players="Ann").play("dice 1 1  1 1; press; down 2; press")
    box.through_menu("New game", "Shut the Box: wooden dice").play("up all; down 9; press")
    board = box.through_menu("Leaderboard").menu.picture
    assert (board.rules, board.rows[0].cells[0]) == ("Shut the Box · 9 tiles · Wooden dice", "1")
    assert box.choose("Other rules").menu.picture.rows[0].cells[-1] == "43"


def test_the_helps_do_not_apply():
    box = wooden(players="Ann", filter=True, auto_roll=True, practice=True)
    box.play("down 9; touch hint; wait 5").expect(phase="choose", notice=None).play("press; hold 2")
    assert "Review" not in [entry.label for entry in box.menu.entries]
    assert not box.loop.house.game.hinted


def test_computers_and_turtle_dice_still_use_the_boxs_dice():
    box = wooden(players="Ann,computer:easy", rounds=2).play(
        "dice 1 1  1 1; down 9; press; wait 20"
    )
    box.expect(player=0, phase="set_tiles", scores=[[36], [43]]).play("touch undo")
    box.expect(totals=[36, 43])
    Box(game="turtle_dice", throw="hand").play("dice 1 2 3 4 5; press").expect(dice=[1, 2, 3, 4, 5])


def test_in_the_emulator_the_tiles_come_up_by_themselves():
    box = (
        wooden().play("key 9; key 8; key ctrl+z; key space; wait 4").expect(player=1, phase="roll")
    )
    box.play("key 1; key space").expect(totals=[36, 44], winners=[0])
