"""Turtle Dice on real tiles, and in the emulator."""

import pytest
from pytest import approx

from engine.games.turtle.card import BOXES
from engine.view.view import Mood
from tests.box import Box

HOUSE = [2, 2, 3, 3, 3]


def rolled(data_dir=None, **settings):
    settings = {"game": "turtle_dice", "players": ["Ann", "Bob"], **settings}
    return Box(data_dir, **settings).play("dice 2 2 3 3 3; press")


def finished(**settings):
    box = Box(game="turtle_dice", columns=1, **settings)
    for name in BOXES:
        box.play(f"dice 2 2 3 3 3; touch roll; touch box {name} 1")
    return box.expect(phase="game_over", totals=[4 + 9 + 13 + 25 + 13])


@pytest.mark.parametrize(
    ("players", "to_roll", "to_raise"),
    [("Ann", "Press ROLL", "Raise tile 3"), ("Ann,Bob", "Ann: press ROLL", "Raise tile 3 for Ann")],
)
def test_the_player_is_named_only_in_company(players, to_roll, to_raise):
    box = Box(game="turtle_dice", players=players).expect(prompt=to_roll)
    box.play("down 3").expect(prompt=to_raise)


def test_only_picked_dice_are_thrown_and_raising_puts_one_back():
    box = rolled().play("down 1 2 4; up 2").expect(picked=[1, 4], rolls_left=2)
    box.play("dice 6 5; press").expect(dice=[6, 2, 3, 5, 3], picked=[1, 4], rolls_left=1)


def test_an_empty_hand_spends_no_roll():
    rolled().play("press").expect(dice=HOUSE, rolls_left=2, phase="choose")


def test_no_die_is_picked_up_after_the_last_roll():
    box = rolled().play("dice 6 5; down 1; press; up 1; down 2; press")
    box.play("up 2; down 3").expect(picked=[], rolls_left=0, dice=[6, 5, 3, 3, 3])


def test_tiles_six_to_nine_never_block_a_reroll():
    rolled().play("down 6 9 8; dice 1; down 1; press").expect(dice=[1, 2, 3, 3, 3])


def test_a_list_opens_with_nothing_marked_even_with_tiles_down():
    box = rolled().play("down 1 6; press").expect(phase="menu", totals=[0, 0])
    box.play("down 9").expect(phase="choose", picked=[1], notice=None)


def test_tile_eight_steps_round_the_empty_columns():
    box = rolled(players=["Ann"]).play("touch box full_house 2; dice 2 2 3 3 3; press")
    box.play("down 7 3 8; press").expect(cards=[[{}, {"full_house": 25}, {"full_house": 25}]])


def test_a_full_box_clears_the_mark():
    box = rolled(players=["Ann"], columns=1).play("touch box twos 1; dice 2 2 3 3 3; press")
    box.play("down 6 3 2; press").expect(phase="menu", cards=[[{"twos": 4}]])


def test_a_list_closes_on_a_hold_or_after_a_minute():
    box = rolled().play("down 7; hold 2").expect(phase="choose")
    box.play("down 6; wait 58").expect(phase="menu").play("wait 2").expect(phase="choose")


@pytest.mark.parametrize("undo", ["down 9", "touch undo", "key ctrl+z", "power-cycle; down 9"])
def test_undo_brings_back_the_player_the_dice_and_the_rolls(undo):
    box = rolled().play("down 7 3; press").expect(phase="set_tiles", player=1, totals=[25, 0])
    box.play(f"up all; {undo}").expect(
        phase="choose", player=0, dice=HOUSE, rolls_left=2, totals=[0, 0]
    )
    box.expect(picked=[])


def test_a_roll_ends_the_chance_to_undo():
    box = rolled().play("touch box chance 1; press; down 9; touch undo; key ctrl+z")
    box.expect(player=1, totals=[13, 0])


def test_a_power_cut_keeps_the_dice_and_only_the_hand_that_lies_on_the_tiles():
    box = rolled().play("down 1 2; poke die 3; wait 1; power-cycle")
    box.expect(phase="choose", dice=HOUSE, rolls_left=2, picked=[1, 2])


def test_the_hand_outlives_a_menu_and_nothing_flipped_there_acts():
    box = rolled().play("down 1; hold 2; down 2 6 9; hold 2").expect(phase="set_tiles", picked=[])
    box.play("up 2 6 9").expect(phase="choose", picked=[1])


def test_clicks_and_digit_keys_pick_up_and_the_emulator_raises_the_tiles():
    box = rolled().play("touch die 1; key 2; key 3; touch die 3; touch die 4; key 4")
    box.expect(picked=[1, 2]).play("dice 6 6; key space; key 2").expect(picked=[2], notice=None)
    box.play("key 7; key 3; key space").expect(phase="roll", player=1, totals=[25, 0])


def test_an_entry_scores_at_once_and_a_full_or_missing_box_does_nothing():
    box = rolled(players=["Ann"], columns=1).play("key 6; touch entry 3; dice 1 1 1 1 1; press")
    box.play("touch box threes 1; touch box ones 2").expect(cards=[[{"threes": 9}]], phase="choose")


def test_switching_games_asks_first():
    box = rolled().through_menu("New game", "Shut the Box").play("press").put_right()
    box.expect(game="turtle_dice", dice=HOUSE)
    box.through_menu("New game", "Shut the Box", "New game").put_right().expect(game="shut_the_box")


def test_a_hint_for_several_columns_is_called_an_estimate():
    assert rolled(columns=1).play("down 8").view.tip == "Hint: throw the starred dice again"
    assert rolled().play("down 8").view.tip.startswith("Hint (an estimate)")


def test_the_review_finds_a_wasted_full_house():
    box = finished().through_menu("Review").play("wait 2")
    (row,) = box.menu.picture.rows
    assert row.par == pytest.approx(245.87, abs=0.01)
    assert row.skill < -box.menu.picture.blunder.cost < -10


def test_a_computer_takes_its_turn_and_leaves_time_to_undo():
    box = rolled(players=["Ann", "computer:easy"]).play("down 7 3; press; wait 1; down 9")
    box.expect(player=0, totals=[0, 0]).play("touch box chance 1; wait 20; touch undo")
    assert sum(map(len, box.expect(player=0).state()["cards"][1])) == 1


def test_no_tile_is_asked_for_or_offered_a_list_in_a_computers_turn():
    box = rolled(players="Ann,computer:easy").play("down 7 3; press").expect(player=1)
    assert box.view.wanted == {3, 7}
    scene = box.play("wait 3.5").expect(player=1, phase="choose").view.scene
    assert (scene.upper_tile, scene.lower_tile) == (None, None)


def test_a_full_card_says_so_before_it_offers_another_game():
    finished().expect(prompt="The card is full").play("wait 3").expect(
        prompt="Press ROLL to play again"
    )


def test_in_company_a_score_is_told_with_its_player_and_any_bonus():
    box, tips = Box(game="turtle_dice", columns=1, players="Ann,Bob"), []
    for face in (6, 5, 4):
        for dice in (f"{face} " * 5, f"{face} 1 1 2 2"):
            tips.append(box.play(f"dice {dice}; press; touch box {BOXES[face - 1]} 1").view.tip)
    assert tips[-2:] == ["Ann scored 20 in Fours, and the bonus of 35", "Bob scored 4 in Fours"]


def test_broken_tiles_do_not_add_up_over_a_game(tmp_path):
    for broken in ([1, 2], [3, 4], [5]):
        rolled(tmp_path, broken_tiles=broken).close()
    box = Box(tmp_path).play("down 1").expect(picked=[1])
    assert box.loop.house.game.lacked_a_tile


def test_computers_on_their_own_play_to_the_end():
    box = Box(game="turtle_dice", players="computer:easy,computer:easy").play("wait 1200")
    box.expect(phase="game_over")


def test_with_a_broken_tile_the_others_close_ranks():
    box = rolled(broken_tiles=[2]).play("down 2 3 6").expect(picked=[2, 5])
    box.play("down 8 4; press").expect(totals=[25, 0])


@pytest.mark.parametrize(("leaver", "player", "dice"), [("Ann", 1, []), ("Bob", 0, HOUSE)])
def test_a_player_who_leaves_gives_up_the_turn_and_is_passed_over(leaver, player, dice):
    box = rolled(players="Ann,Bob,Cy").through_menu("Leave the game", leaver, "Leave").put_right()
    box.expect(player=player, dice=dice).play("touch roll; touch box chance 1").expect(player=2)
    box.play("touch roll; touch box chance 1").expect(player=player)


@pytest.mark.parametrize("die", range(1, 6))
def test_a_click_on_its_tile_puts_back_a_die_that_was_clicked(die):
    box = Box(game="turtle_dice").play("dice 1 2 3 4 6; touch roll")
    box.play(f"touch die {die}").expect(picked=[die])
    assert box.play(f"touch tile {die}").expect(picked=[]).box.down == set()


@pytest.mark.parametrize(("dice", "cheered"), [("4 4 4 4 4", True), ("4 4 4 4 5", False)])
def test_five_alike_is_cheered_as_the_dice_land(dice, cheered):
    view = Box(game="turtle_dice", columns=1).play(f"wait 50; dice {dice}; press").view
    assert (view.mood is Mood.CHEER) == cheered
    assert view.mood_at == approx(view.dice.thrown_at + 0.7 if cheered else 0)


@pytest.mark.parametrize(("broken", "named"), [([], [9]), ([3], []), ([3, 4], [])])
def test_the_tile_that_undoes_is_named_only_if_there_is_one_to_drop(broken, named):
    box = Box(game="turtle_dice", columns=1, broken_tiles=broken)
    view = box.play("dice 6 2 6 3 6; press; poke box sixes 1; wait 1").view
    assert view.tip == "You scored 18 in Sixes"
    assert [tile.number for tile in view.tiles if tile.label == "Undo"] == named
