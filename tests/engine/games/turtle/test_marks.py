"""Moving the mark about the card of Turtle Dice, and what the tiles then offer."""

import pytest

from engine.games.turtle.card import BOXES, LOWER, UPPER
from tests.box import Box

HOUSE = "dice 6 6 6 4 4; press"


def turtle(*filled, columns=3, **settings):
    """After a roll of a full house, with those boxes full."""
    box = Box(game="turtle_dice", columns=columns, **settings)
    return box.play("".join(f"{HOUSE}; touch box {one}; " for one in filled) + HOUSE)


def mark(box):
    rows = (*box.view.scene.upper, *box.view.scene.lower)
    cells = ((row.box, n, cell) for row in rows for n, cell in enumerate(row.cells, 1))
    return next((f"{name} {n}" for name, n, cell in cells if cell.marked), None)


def marks(box, keys):
    return [mark(box.play(f"key {key}")) for key in keys.split()]


def test_up_and_down_go_round_the_boxes_that_are_not_full():
    box = turtle("twos 1", columns=1)
    rest = [f"{name} 1" for name in (*LOWER, *UPPER) if name != "twos"]
    assert marks(box, "down " * 13) == [*rest, rest[0]]
    assert marks(box, "up " * 12) == rest[::-1]


def test_left_and_right_go_round_the_empty_columns():
    box = turtle("three_kind 1", "three_kind 4", columns=6)
    assert [one[-1] for one in marks(box, "left right right right right left left")] == [*"2356265"]


@pytest.mark.parametrize(
    ("full", "column", "nearest"), [("2 3", 3, 4), ("2 3", 2, 1), ("3 4 5", 5, 6), ("", 4, 4)]
)
def test_a_mark_that_moves_down_takes_the_nearest_empty_column(full, column, nearest):
    box = turtle(*(f"four_kind {n}" for n in full.split()), columns=6)
    assert marks(box, "right " * column + "down")[-1] == f"four_kind {nearest}"


def test_arrows_stay_within_an_open_list():
    box = turtle(columns=1).play("down 6")
    assert marks(box, "up down up up") == ["sixes 1", "ones 1", "sixes 1", "fives 1"]


def test_tile_eight_goes_round_every_empty_column_and_the_entry_scores_there():
    box = turtle("chance 2", columns=5).play("down 7; up 7")
    assert [mark(box.flip(8))[-1] for _ in range(5)] == [*"34513"]
    box.play("touch entry 7").expect(cards=[[{}, {"chance": 26}, {"chance": 26}, {}, {}]])


@pytest.mark.parametrize("marking", ["", "1", "2"])
def test_an_entry_that_is_not_marked_scores_in_the_leftmost_empty_column(marking):
    box = turtle("full_house 1").play("down 7; up 7" + f"; down {marking} 8" * bool(marking))
    box.play("touch entry 3").expect(cards=[[{"full_house": 25}, {"full_house": 25}, {}]])


def test_a_list_that_is_all_used_says_so_and_takes_no_mark():
    box = turtle(*(f"{name} 1" for name in UPPER), columns=1).play("down 6 1")
    box.expect(prompt="That row is used. Choose another")
    assert box.view.tip == "Flip 9 to go back to the dice"
    assert [tile.label for tile in box.view.tiles] == [""] * 8 + ["Back"]
    assert marks(box, "down") == [None]


@pytest.mark.parametrize(("full", "offered"), [([], True), ([1], True), ([1, 3], False)])
def test_the_next_column_is_offered_only_if_there_is_one(full, offered):
    view = turtle(*(f"full_house {n}" for n in full)).play("down 7 3").view
    assert (view.tiles[7].label == "Column") == offered


@pytest.mark.parametrize(("columns", "named"), [(1, False), (2, True), (3, True)])
def test_the_column_of_a_mark_is_named_if_there_are_several(columns, named):
    assert (turtle(columns=columns).play("down 7 3").view.tip == "Column 1") == named


def test_the_caption_counts_the_turns_and_stops_at_the_last():
    box = Box(game="turtle_dice", columns=1)
    for turn, name in enumerate(BOXES, 1):
        assert box.view.caption == f"Turn {turn} of 13"
        box.play(f"{HOUSE}; touch box {name} 1")
    assert (box.view.caption, box.view.headline) == ("Turn 13 of 13", "You scored 103")


def test_raising_a_tile_marks_its_box_and_keeps_the_column_only_of_the_marked_one():
    box = turtle().play("down 1; down 7; up 7; down 3; down 8; up 3")
    assert mark(box) == "full_house 2"
    assert mark(box.play("up 1")) == "three_kind 1"


def test_dropping_the_tile_of_the_marked_box_goes_back_to_its_first_column():
    assert mark(turtle().play("down 7; up 7; down 3; down 8; up 3; down 3")) == "full_house 1"


@pytest.mark.parametrize(
    ("flips", "why"),
    [((6, 9, 9), "That tile does nothing now"), ((7, 3, 3), "It is still chosen")],
)
def test_a_raise_that_changes_nothing_says_so_under_the_same_prompt(flips, why):
    box = Box(game="turtle_dice", columns=1).play("dice 6 4 6 4 6; press")
    for tile in flips:
        prompt = box.view.prompt
        box.flip(tile)
    assert (box.view.prompt, box.view.tip) == (prompt, why)


def test_after_a_stop_one_thing_at_a_time_is_called_back():
    def backs():
        return [box.view.button.tap, *(tile.label for tile in box.view.tiles)].count("Back")

    box = Box(game="turtle_dice", columns=1).play("dice 6 4 6 4 6; press; wait 1; press")
    assert backs() == 1
    box.flip(1)
    assert backs() == 1
