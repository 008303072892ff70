"""Shut the Box on real tiles, and in the emulator."""

import pytest

from engine.view.view import Mark, Mood
from tests.box import Box

ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9]
TWO = ["Ann", "Bob"]
BUST = "dice 1 1  1 1; press; down 2; press"  # scores 43
DOWN_TO_SIX = "dice 4 5  4 4  3 4  3 3  4 5" + "".join(
    f"; press; down {tiles}" for tiles in (9, 8, 7, 6, "4 5")
)


def marked(box, mark):
    return [tile.number for tile in box.view.tiles if tile.mark is mark]


def test_a_turn_waits_for_the_starting_position():
    box = Box().play("down 3 5; press").expect(phase="set_tiles", dice=[])
    assert box.view.prompt == "Raise tiles 3 and 5"
    assert marked(box, Mark.RAISE) == [3, 5]
    box.play("up all").expect(phase="roll", notice=None)
    assert box.view.dice.inviting
    assert [die.face for die in box.view.dice.dice] == [None, None]


def test_roll_answers_when_pressed_and_throws_when_released():
    box = Box().play("dice 5 6; contact roll closed; wait 0.04").expect(phase="roll")
    assert box.view.button.pressed_at is not None
    box.play("contact roll open; wait 0.04").expect(phase="rolling", dice=[])
    assert [die.face for die in box.view.dice.dice] == [None, None]
    box.play("wait 0.76").expect(phase="choose", dice=[5, 6])


def test_a_roll_that_ends_the_game_is_secret_during_the_tumble():
    box = Box().play("dice 1 1  1 1; press; down 2; contact roll closed; wait 0.1")
    box.play("contact roll open; wait 0.3")
    box.expect(phase="rolling", dice=[], totals=[0], scores=[[]], winners=[])
    assert box.view.mood is Mood.CALM


@pytest.mark.parametrize("control", ["menu", "new_game", "help"])
def test_a_menu_waits_for_the_dice_to_land(control):
    box = Box().play("dice 5 6  6 6; press; down 9 2; contact roll closed; wait 0.1")
    box.play(f"contact roll open; wait 0.1; poke {control}; wait 0.3").expect(phase="rolling")
    box.play("wait 0.4").expect(phase="menu", dice=[6, 6])


def test_a_press_begun_in_the_tumble_does_nothing_and_tiles_count_as_they_lie():
    box = Box().play("dice 4 5; contact roll closed; wait 0.1; contact roll open; wait 0.2")
    box.play("contact 9 closed; contact roll closed; wait 0.9; contact roll open; wait 1")
    box.expect(phase="choose", dice=[4, 5], selected=[9], open=ALL)


def test_pulling_the_plug_in_the_tumble_buys_no_new_roll():
    box = Box().play("dice 5 6  1 1; contact roll closed; wait 0.1; contact roll open; wait 0.1")
    box.expect(phase="rolling").play("power-cycle").expect(phase="choose", dice=[5, 6])


def test_the_screen_keeps_the_sum_and_a_tile_can_be_flipped_back():
    box = Box().play("dice 5 6; press; down 9").expect(selected=[9], usable=[2])
    assert box.view.scene.sum_line == "9 + ? = 11"
    box.play("up 9; down 5 3").expect(selected=[3, 5], usable=[1, 2])


@pytest.mark.parametrize(
    ("tiles", "notice"), [("9", "2 short of 11"), ("9 8", "6 too many for 11")]
)
def test_a_wrong_sum_changes_nothing_and_says_how_far_off(tiles, notice):
    box = Box().play(f"dice 5 6; press; down {tiles}; press")
    box.expect(phase="choose", dice=[5, 6], open=ALL, notice=notice)
    box.play("up 9").expect(notice=None)


def test_one_die_at_six_and_a_shut_box_needs_no_press():
    box = Box().play(f"{DOWN_TO_SIX}; dice 6; press").expect(dice=[6], open=[1, 2, 3])
    box.play("down 1 2 3").expect(phase="game_over", open=[], totals=[0], winners=[0])
    assert box.view.mood is Mood.CHEER


def test_all_tiles_down_on_a_wrong_sum_shuts_nothing():
    Box().play("dice 5 6; press; down 1 2 3 4 5 6 7 8 9; press").expect(phase="choose", open=ALL)


def test_a_bust_scores_the_committed_moves_whatever_lies_down():
    box = Box(players=TWO).play("dice 1 1  1 1; press; down 2; contact roll closed; wait 0.1")
    box.play("contact roll open; wait 0.1; down 9").expect(phase="turn_over", totals=[43, 0])


def test_a_committed_tile_that_comes_up_stops_play():
    box = Box().play("dice 5 6  2 2; press; down 9 2; press; up 9; down 4; press")
    box.expect(phase="set_tiles", dice=[2, 2], notice="Tile 9 was already shut")
    assert box.view.prompt == "Put tile 9 down"
    assert (marked(box, Mark.LOWER), marked(box, Mark.RAISE)) == ([9], [])
    box.play("down 9").expect(phase="choose", selected=[4])


def test_a_click_raises_a_selected_tile_but_not_a_shut_one():
    box = Box().play("dice 5 6  2 2; press; down 9 2; press; down 4; touch tile 9; touch tile 4")
    assert box.expect(phase="choose", selected=[]).box.down == {2, 9}


def test_a_new_game_is_offered_only_once_every_tile_is_up():
    box = Box().play("dice 5 6  2 2; press; down 9 2; press; up 9")
    assert (box.view.tip, box.view.button.tap) == ("", "")
    box.play("up 2")
    assert (box.view.tip, box.view.button.tap) == ("Or press ROLL for a new game", "New game?")


def test_with_every_tile_up_roll_asks_and_keeping_is_marked():
    box = Box().play("dice 5 6  2 2; press; down 9 2; press; up all; press").expect(phase="menu")
    box.play("press").expect(phase="set_tiles", dice=[2, 2])
    box.play("press; down 2; press; up 2").expect(phase="roll", open=ALL, dice=[])


@pytest.mark.parametrize("answer", ["down 9 2", "down 2 9", "press; down 9 2", "wait 61; down 9 2"])
def test_putting_the_shut_tiles_back_keeps_the_game(answer):
    box = Box().play(f"dice 5 6  2 2; press; down 9 2; press; up all; press; {answer}; press")
    box.expect(phase="choose", dice=[2, 2], notice="First flip tiles that make 4")


def test_a_new_game_key_in_the_last_tumble_does_not_skip_the_result():
    box = Box().play("dice 1 1  1 1; press; down 2; contact roll closed; wait 0.1")
    box.play("contact roll open; wait 0.1; key ctrl+n").expect(phase="game_over")


def test_after_power_on_one_press_starts_a_game():
    Box().play(f"{BUST}; up all; power-cycle").expect(phase="game_over").play("press").expect(
        phase="roll"
    )


def test_an_answered_prompt_takes_the_next_script_s_dice(tmp_path):
    box = Box(tmp_path, dice="choice").play("dice 4 5  4 4  3 4; press; down 9; press; down 8")
    box.play("press; down 7; press; down 1; press").close()
    assert [
        Box(tmp_path, rig={"random_dice": lambda n: (6,) * n})
        .play("dice 3; wait 1")
        .state()["dice"]
    ] == [[3]]


def test_the_filter_lights_usable_tiles_and_flags_a_stray():
    box = Box(filter=True).play("dice 2 2; press")
    assert marked(box, Mark.LIT) == [1, 3, 4]
    box.play("touch tile 2; key 9").expect(selected=[])
    box.play("down 1 2").expect(notice="Tile 2 cannot be part of this move")
    assert marked(box, Mark.LIT) == [3]


def test_auto_roll_waits_two_still_seconds_and_for_a_held_button():
    box = Box(auto_roll=True).play("dice 5 6  2 2  3 3; wait 5").expect(phase="roll")
    box.play("press; down 9 2; wait 0.9").expect(phase="choose", dice=[5, 6])
    assert box.view.button.countdown
    box.play("wait 1").expect(dice=[2, 2])
    box.play("down 4; wait 0.5; contact roll closed; wait 1.2").expect(dice=[2, 2])
    box.play("wait 1; contact roll open; wait 5").expect(phase="menu", dice=[2, 2])


def test_without_auto_roll_a_right_sum_waits_for_roll():
    box = Box().play("dice 5 6; press; down 9 2; wait 30").expect(open=ALL, selected=[2, 9])
    assert box.view.button.countdown is None


def test_a_result_stays_three_seconds_and_until_the_tiles_are_up():
    box = Box(players=TWO).play(f"{BUST}; up all; press").expect(phase="turn_over", player=0)
    box.play("wait 1").expect(phase="roll", player=1, dice=[])
    box = Box(players=TWO).play(f"{BUST}; wait 30; press").expect(phase="turn_over", player=0)
    box.play("down 5; up 2; power-cycle; up 5; wait 3; power-cycle").expect(phase="roll", player=1)


@pytest.mark.parametrize(("tiles", "refused"), [("wait 1", True), ("up all", False)])
def test_roll_at_a_result_is_refused_only_while_tiles_lie_down(tiles, refused):
    box = Box(players=TWO).play(f"{BUST}; {tiles}; press").expect(phase="turn_over")
    assert (box.view.nudged_at is not None) == refused


@pytest.mark.parametrize(
    ("names", "phase", "prompt"),
    [
        ("Ann,Bob,computer:hard", "turn_over", "Raise tile 2 for Bob"),
        ("Ann,computer:hard,Bob", "roll", "Wise Owl is up"),
    ],
)
def test_the_next_turn_waits_for_the_tiles_only_if_it_is_a_persons(names, phase, prompt):
    Box(players=names).play(f"{BUST}; wait 3.5").expect(phase=phase, prompt=prompt)


def test_the_final_result_stays_until_roll_starts_a_rematch_with_the_next_starter():
    box = Box(players=TWO).play(f"{BUST}; up all; wait 3; {BUST}; press")
    box.expect(phase="game_over", winners=[0, 1]).play("up all; wait 60").expect(phase="game_over")
    box.play("press").expect(phase="roll", player=1, dice=[], totals=[0, 0], winners=[])
    box.play("power-cycle").expect(phase="roll", player=1)
    assert box.view.tip == "Bob goes first this time"
    box.play(f"{BUST}; up all; wait 3").expect(phase="roll", player=0)
    assert box.view.tip == "Match the dice, and try to shut every tile"


def test_the_choice_of_dice_never_closes_and_starts_on_the_last_answer():
    box = Box(dice="choice").play("dice 4 5  4 4  3 4; press; down 9; press; down 8; press")
    box.play("down 7; press; wait 100; power-cycle").expect(phase="menu", open=[1, 2, 3, 4, 5, 6])
    assert [entry.marked for entry in box.menu.entries] == [False, True]
    box.play("hold 2; hold 2; dice 5; down 1; press").expect(phase="set_tiles")
    box.play("hold 2; up 1; hold 2").expect(phase="choose", dice=[5])
    box.play("dice 3; down 5; press; press").expect(phase="choose", dice=[3])
    box.play("dice 2 2; touch tile 3; touch roll; touch entry 2").expect(dice=[2, 2])


def test_a_game_keeps_its_rules_and_a_rematch_takes_the_new_ones(tmp_path):
    Box(tmp_path, tiles=12, players=TWO).play("dice 6 6  1 1; press; down 12; press").close()
    box = Box(tmp_path, scoring="count").expect(phase="choose", open=[*ALL, 10, 11])
    assert box.box.down == {12}
    box.play(f"dice 1 1; down 2; press; up all; wait 3; {BUST}").expect(totals=[64, 76])
    box.play(f"up all; wait 3; press; {BUST}").expect(totals=[8])


def test_the_emulator_tidies_at_the_next_roll_and_wood_does_not():
    box = Box(players=TWO).play(f"{BUST}; touch roll").expect(phase="turn_over")
    box.play("wait 3; press").expect(phase="turn_over")
    box.play("dice 3 4; touch roll").expect(phase="choose", player=1, dice=[3, 4], selected=[])


def test_the_emulator_keeps_a_selection_through_a_menu():
    box = Box().play("dice 5 6; key space; key 9; key esc; key 9; key 3; key esc")
    box.expect(phase="choose", selected=[9])


def test_keys_for_the_high_tiles():
    Box(tiles=12).play("dice 6 6; press; key 0; key -; key =").expect(selected=[10, 11, 12])


def test_a_new_game_key_asks_first_in_mid_game():
    box = Box().play("dice 5 6; key space; key ctrl+n; key enter").expect(phase="menu")
    box.play("key space").expect(phase="choose", dice=[5, 6])
    box.play("key 9; key cmd+n; key enter; touch entry 2").expect(phase="roll", dice=[])


def test_a_hint_shows_the_best_move_and_marks_the_game():
    box = Box().play("dice 4 5; press").through_menu("Hint").put_right()
    assert marked(box, Mark.HINTED) == [9]
    box.play("dice 1 1  1 1; down 9; press; down 2; press").expect(phase="game_over")
    assert box.loop.house.records.recent[0].hinted


def test_hints_and_odds_can_be_switched_off():
    assert Box().view.scene.chance == pytest.approx(0.097614, abs=1e-6)
    box = Box(hints=False, odds=False).play("dice 4 5; press; touch hint")
    assert box.view.scene.chance is None
    assert not marked(box, Mark.HINTED)


def test_the_review_names_the_costliest_move_and_adds_up():
    box = Box().play("dice 4 5  1 1; press; down 1 2 6; press").through_menu("Review")
    review = box.menu.picture
    assert (review.blunder.played, review.blunder.better) == ("6 + 2 + 1", "9")
    (row,) = review.rows
    assert row.skill == pytest.approx(review.blunder.cost)
    assert (row.score, row.luck > 0, row.skill > 0) == (36, True, True)


def test_a_computer_plays_its_turn_with_nobody_moving_tiles():
    box = Box(players=["Ann", "computer:hard"], rounds=2).play(f"{BUST}; wait 4")
    box.expect(player=1).play("press; wait 60").expect(player=0, phase="set_tiles")
    assert [len(scores) for scores in box.state()["scores"]] == [1, 1]
    assert box.box.down == {2}


@pytest.mark.parametrize(("turns", "over"), [(((43, 1), (0, 0)), False), (((43, 2), (0, 0)), True)])
def test_knockout_is_at_exactly_45(turns, over):
    to_three = "dice 6 6  6 6  6 6  3 3; press; down 9 3; press; down 8 4; press; down 7 5; press"
    turn = {
        43: BUST,
        2: f"{to_three}; down 6; dice 1  6; press; down 1; press",
        1: f"{to_three}; down 6; dice 2  6; press; down 2; press",
        0: f"{to_three}; down 6; dice 3; press; down 1 2",
    }
    box = Box(players=TWO, match="knockout")
    for round_scores in zip(*turns, strict=True):
        for score in round_scores:
            box.play(f"{turn[score]}; up all; wait 3")
    box.expect(totals=[sum(turns[0]), 0], winners=[1] if over else [])


@pytest.mark.parametrize(
    ("tiles", "right"), [("9", None), ("9 2", True), ("9 8", False), ("9 1", False)]
)
def test_only_the_right_tiles_get_ticks(tiles, right):
    box = Box().play(f"dice 5 6; press; down {tiles}")
    assert {tile.right for tile in box.view.tiles if tile.mark is Mark.SELECTED} == {right}


def test_the_screen_says_why_one_die_was_thrown():
    tip = Box().play(f"{DOWN_TO_SIX}; dice 4; press").view.tip
    assert tip == "One die, as the open tiles add up to 6 or less"


@pytest.mark.parametrize(
    ("tiles", "told"), [("wait 0", False), ("down 3", True), ("down 4", False)]
)
def test_one_die_is_explained_beforehand_only_if_the_move_is_right(tiles, told):
    box = Box().play("dice 4 5  4 4  3 4  6 6  1 2; press; down 9; press; down 8; press; down 7")
    box.play(f"press; down 6 5 1; press; {tiles}").expect(open=[2, 3, 4])
    assert box.view.tip == "One die, as the open tiles add up to 6 or less" * told


def test_ctrl_z_lifts_the_last_tile():
    box = Box().play("dice 5 6; key space; key 5; key 3; key 1")
    box.play("key ctrl+z; key ctrl+z").expect(selected=[5])


@pytest.mark.parametrize(
    ("steps", "dice"),
    [
        ("up 1", 1),
        ("down 2; up 1 2", 2),
        ("contact 1 open; wait 0.1; contact 2 closed; wait 1", 2),
        ("down 5", 2),
        ("key left", 1),
        ("key 1; key right", 2),
    ],
)
def test_one_die_or_two_is_marked_like_a_menu(steps, dice):
    box = Box(dice="choice").play("dice 4 5  4 4  4 4; press; down 9; press")
    box.play(f"down 8; press; down 7 1; press; {steps}")
    assert [entry.number for entry in box.menu.entries if entry.marked] == [dice]
