"""Picking dice up in Turtle Dice with tiles, clicks and both at once, and the timers around it."""

import pytest

from engine.games.turtle.card import BOXES, UPPER
from engine.language.words import numbers
from engine.view.view import Mood, Tap
from tests.box import Box
from tests.watching import about, timeline

FIVE = "dice 6 2 6 3 6; press"


def turtle(steps=FIVE, **settings):
    return Box(**{"game": "turtle_dice", "columns": 1, **settings}).play(f"wait 100; {steps}")


@pytest.mark.parametrize("die", range(1, 6))
def test_a_tile_takes_over_a_die_that_was_clicked_and_leaves_the_others(die):
    others = [other for other in range(1, 6) if other != die]
    box = turtle().play("; ".join(f"poke die {n}" for n in range(1, 6)) + f"; down {die}")
    box.expect(picked=[1, 2, 3, 4, 5]).play(f"up {die}").expect(picked=others)


@pytest.mark.parametrize("die", range(1, 6))
def test_a_click_puts_back_a_die_whose_tile_lies_down(die):
    others = [other for other in range(1, 6) if other != die]
    box = turtle().play(f"down 1 2 3 4 5; poke die {die}; wait 1").expect(picked=others)
    box.play(f"up {die}").expect(picked=others).play(f"down {die}").expect(picked=[1, 2, 3, 4, 5])


@pytest.mark.parametrize("die", range(1, 6))
def test_touching_a_tile_picks_its_die_up_and_puts_it_back(die):
    box = turtle().play(f"poke tile {die}; wait 1").expect(picked=[die])
    box.play(f"poke tile {die}; wait 1").expect(picked=[])


@pytest.mark.parametrize(
    ("steps", "closes"),
    [("", 60), ("wait 30; down 1", 60), ("wait 30; up 6", 60), ("wait 30; press", 60.1)],
)
def test_a_list_closes_a_minute_after_it_was_last_used(steps, closes):
    box = turtle().play(f"down 6; {steps}; wait {closes - 1.2}").expect(phase="menu")
    box.play("wait 0.4").expect(phase="choose")


def test_a_list_outlives_a_menu_that_was_opened_over_it():
    turtle().play("down 6; wait 30; poke help; wait 50; poke menu; wait 30").expect(phase="menu")


def test_a_refusal_goes_when_any_tile_moves():
    box = turtle(caller="all").play("down 9; press").expect(notice="Press ROLL again to stop here")
    box.play("up 9").expect(notice=None)


def test_a_refusal_goes_when_a_die_is_clicked_and_stays_away_when_it_is_put_back():
    box = turtle(caller="all").play("wait 1; press").expect(notice="Press ROLL again to stop here")
    box.play("touch die 2; touch die 2").expect(picked=[], notice=None)


def test_the_hint_tile_waits_to_see_that_it_is_no_sweep():
    box = turtle().play("contact 8 closed")
    assert timeline(box, 1, lambda view: bool(view.hint)) == about((0, False), (0.3, True))


@pytest.mark.parametrize(("after", "rolls_left"), [(0.4, 1), (0.55, 0)])
def test_the_same_hand_can_be_thrown_half_a_second_after_it_lands(after, rolls_left):
    box = turtle().play(f"down 2; poke roll; wait {0.7 + after}; poke roll; wait 1")
    box.expect(rolls_left=rolls_left)


@pytest.mark.parametrize("hand", ["down 1", "down 5", "up 2", "up 4"])
def test_any_change_of_hand_can_be_thrown_at_once(hand):
    verb, tile = hand.split()
    change = f"contact {tile} {'closed' if verb == 'down' else 'open'}"
    box = turtle().play(f"down 2 4; poke roll; wait 0.75; {change}; wait 0.1; poke roll; wait 1")
    box.expect(rolls_left=0)


def test_a_player_sees_their_score_on_their_own_card_for_three_seconds():
    def look(view):
        return view.scene.owner, view.scene.lower[-1].cells[0].fresh

    box = turtle(players="Ann,Bob").play("poke box chance 1; wait 0.01")
    assert timeline(box, 4, look) == about((0, ("Ann", True)), (3, ("Bob", False)))
    box.play("press; poke box chance 1; wait 0.01")
    assert timeline(box, 4, look) == about((0, ("Bob", True)), (3, ("Ann", False)))


def test_the_end_offers_a_rematch_after_three_seconds_and_undo_for_two_minutes():
    box = turtle("; ".join(f"press; poke box {name} 1; wait 0.01" for name in BOXES))
    seen = timeline(box, 122, lambda view: (view.button.tap, view.tiles[8].label))
    assert seen == about((0, ("", "Undo")), (3, ("Play again", "Undo")), (120, ("Play again", "")))
    assert box.view.mood is Mood.OVER


@pytest.mark.parametrize(
    ("full", "dice", "prompt"),
    [
        ("", "2 3 4 5 6", "Large straight! Press ROLL, then choose its row"),
        ("", "2 2 3 3 3", "Full house! Press ROLL, then choose its row"),
        ("full_house", "2 2 3 3 3", "Three threes. To throw the rest, flip tiles 1 and 2"),
        ("large_straight", "2 3 4 5 6", "Small straight! Press ROLL, then choose its row"),
        ("five_kind", "4 4 4 4 4", "Five alike! Press ROLL, then choose its row"),
        ("fours", "4 1 4 6 4", "Three fours. To throw the rest, flip tiles 2 and 4"),
        ("fours", "4 4 4 6 4", "Four fours. To throw the rest, flip tile 4"),
        ("", "6 6 6 6 1", "Four sixes. To throw the rest, flip tile 5"),
        ("", "3 4 4 5 6", "Small straight! To throw the rest, flip tile 3"),
        ("large_straight", "3 4 4 5 6", "Small straight! Press ROLL, then choose its row"),
        ("small_straight", "1 2 3 4 6", "Four in a row. To throw the rest, flip tile 5"),
        ("sixes", "6 6 1 2 4", "Nothing yet. Flip a die's tile to throw it again"),
        ("", "5 5 1 2 2", "Two pairs. To throw the rest, flip tile 3"),
        ("full_house", "5 5 1 2 2", "Two fives. To throw the rest, flip tiles 3, 4 and 5"),
        ("", "1 2 3 5 6", "Nothing yet. Flip a die's tile to throw it again"),
    ],
)
def test_the_headline_speaks_of_the_hand_as_far_as_the_card_has_room(full, dice, prompt):
    before = f"press; touch box {full} 1; " if full else ""
    turtle(f"{before}dice {dice}; press").expect(prompt=prompt)


@pytest.mark.parametrize(
    ("free", "hand"), [(3, "Nothing yet"), (2, "Nothing yet"), (1, "Two sixes")]
)
def test_a_pair_whose_row_is_used_counts_only_once_a_single_upper_row_is_left(free, hand):
    before = "".join(f"press; touch box {name} 1; " for name in UPPER[free:])
    assert turtle(f"{before}dice 6 6 1 2 4; press").view.scene.hand == hand


def test_after_the_first_roll_any_die_may_be_picked_up_without_remark():
    turtle().play("down 1").expect(prompt="Three sixes. Press ROLL to throw 1 die")


def test_a_die_that_was_just_won_is_not_urged_away():
    box = turtle().play("down 2 4; dice 6 1; press")
    box.expect(prompt="Four sixes. Raise tile 2 to keep that die", picked=[2, 4])
    box.play("up 2").expect(prompt="Four sixes. Press ROLL to throw 1 die")


@pytest.mark.parametrize(
    ("dice", "name", "listed"), [("2 3 4 5 6", "large_straight", 7), ("4 4 4 4 4", "five_kind", 7)]
)
def test_a_hinted_box_is_starred_on_the_card_and_in_its_list(dice, name, listed):
    box = turtle(f"dice {dice}; press; touch hint; down {listed}")
    assert [row.box for row in box.view.scene.lower if row.cells[0].hinted] == [name]
    assert [choice.box for choice in box.view.scene.choices if choice.hinted] == [name]


@pytest.mark.parametrize(
    ("columns", "hint"),
    [(1, "Hint: score Five alike"), (2, "Hint (an estimate): score Five alike, column 1")],
)
def test_a_hint_names_the_column_if_there_are_several(columns, hint):
    box = turtle("dice 4 4 4 4 4; press; touch hint", columns=columns)
    assert box.view.hint == hint


@pytest.mark.parametrize(("column", "said"), [(1, "column 2"), (2, "column 1")])
def test_a_hint_passes_over_a_full_column(column, said):
    yacht = "dice 4 4 4 4 4; press"
    box = turtle(f"{yacht}; touch box five_kind {column}; {yacht}; touch hint", columns=2)
    assert box.view.hint.endswith(f"Five alike, {said}")


@pytest.mark.parametrize("die", range(1, 6))
def test_a_click_moves_only_a_tile_that_lies_down(die):
    box = turtle().play(f"down {die}")
    assert [tile.number for tile in box.view.tiles[:5] if tile.tap is Tap.FLIP] == [die]


def test_a_hint_takes_the_place_of_the_hands_own_advice():
    box = Box(game="turtle_dice", columns=1).play("dice 1 1 4 5 6; press")
    assert box.view.prompt == "Two ones. To throw the rest, flip tiles 3, 4 and 5"
    starred = [die.tile for die in box.play("down 8; wait 1").view.dice.dice if die.hinted]
    assert starred != [3, 4, 5] and box.view.prompt.endswith(numbers(starred))


def test_a_hint_that_keeps_a_die_is_not_headed_nothing_yet():
    box = turtle("dice 1 2 3 5 6; press")
    assert box.view.scene.hand == "Nothing yet"
    assert box.play("down 8; wait 1").view.prompt.startswith("To throw the rest, flip tiles")


def test_a_die_that_only_doubles_one_of_a_run_is_not_worth_keeping():
    box = turtle("dice 4 3 2 2 5; press; down 3; dice 5; press")
    assert box.view.prompt == "Small straight! Press ROLL to throw 1 die"


@pytest.mark.parametrize(
    ("dice", "hand"), [("5 6 4 3 4", "Two fours"), ("5 2 4 3 4", "Four in a row")]
)
def test_with_the_small_straight_used_a_pair_comes_before_a_run_with_one_open_end(dice, hand):
    box = turtle(f"dice 1 2 3 4 6; press; poke box small_straight 1; wait 2; dice {dice}; press")
    assert box.view.scene.hand == hand


@pytest.mark.parametrize(("used", "hand"), [("fours", "Four in a row"), ("threes", "Two fours")])
def test_the_pair_comes_first_only_while_its_own_row_is_free(used, hand):
    before = f"press; touch box small_straight 1; press; touch box {used} 1"
    assert turtle(f"{before}; dice 5 6 4 3 4; press").view.scene.hand == hand
