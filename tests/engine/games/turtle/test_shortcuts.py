"""What makes Turtle Dice quick to play: dice that stay picked up, shortcuts, and sweeps."""

import pytest

from engine.games.turtle.card import BOXES, best_paying, empty_card, scored
from tests.box import Box

SWEEP = "contact {} closed; wait 0.2; contact {} closed; wait 1"


def rolled(faces="2 2 3 3 3", **settings):
    return Box(**{"game": "turtle_dice", "columns": 1, **settings}).play(f"dice {faces}; press")


def last_roll(**settings):
    """Tiles 1 and 2 lie down, on 2 2 3 3 3."""
    return rolled(**settings).play("down 1 2; dice 2 2  2 2; press; wait 1; press; wait 1")


def marked(box):
    return [choice.box for choice in box.view.scene.choices if choice.marked]


def test_tiles_that_lie_down_stay_picked_up():
    box = rolled().play("down 1 2; dice 6 5; press").expect(picked=[1, 2], notice=None)
    box.play("up 1; down 5; dice 4 1; press").expect(dice=[6, 4, 3, 3, 1], picked=[])


@pytest.mark.parametrize(
    ("between", "rolls_left"),
    [("wait 0", 1), ("wait 0.25", 1), ("wait 0.35", 0), ("contact 3 closed", 0)],
)
def test_a_press_just_after_the_dice_land_needs_a_changed_hand(between, rolls_left):
    rolled().play(f"down 1; press; {between}; press").expect(rolls_left=rolls_left, notice=None)


def test_all_five_can_be_thrown_again_at_once_after_the_first_roll():
    lowered = "; ".join(f"contact {tile} closed" for tile in range(1, 6))
    rolled().play(f"{lowered}; press").expect(rolls_left=1)


@pytest.mark.parametrize("pick", ["touch die 2", "key 2", "touch tile 2"])
@pytest.mark.parametrize("roll", ["press", "key space"])
def test_a_die_that_was_clicked_is_put_back_after_a_roll(pick, roll):
    rolled().play(f"{pick}; dice 6; {roll}").expect(dice=[2, 6, 3, 3, 3], picked=[])


def test_the_shortcuts_are_the_five_boxes_that_pay_most():
    rolled().expect(shortcuts=[]).play("down 1; press").expect(shortcuts=[])
    best = [("full_house", 25), ("three_kind", 13), ("chance", 13), ("threes", 9), ("twos", 4)]
    shortcuts = [
        {"tile": tile, "box": box, "column": 1, "points": points}
        for tile, (box, points) in enumerate(best, 1)
    ]
    last_roll().expect(phase="choose", shortcuts=shortcuts, menu=None)


def test_a_shortcut_names_the_column_that_it_will_fill():
    box = rolled(columns=3).play("touch box full_house 1; dice 2 2 3 3 3; press")
    box.play("down 1; dice 2 2; press; wait 1; press; wait 1")
    assert box.state()["shortcuts"][0] == {
        "tile": 1,
        "box": "full_house",
        "column": 2,
        "points": 25,
    }
    box.play("up 1; wait 1; down 1; press")
    box.expect(cards=[[{"full_house": 25}, {"full_house": 25}, {}]])


def test_the_shortcuts_wait_for_the_dice_to_land():
    box = rolled().play("down 1; press; wait 1; contact roll closed; wait 0.1; contact roll open")
    box.play("wait 0.3").expect(phase="rolling", shortcuts=[])


def test_equal_points_go_in_a_fixed_order():
    order = "ones twos five_kind four_kind threes fours fives sixes large_straight full_house"
    worthless = (0, 0, 0, 7, -7)  # no dice at all, so every box pays 0
    boxes = [score.box for score in best_paying(empty_card(1), worthless)]
    assert boxes == [*order.split(), "small_straight", "three_kind", "chance"]


def test_a_shortcut_takes_the_leftmost_empty_column():
    card = scored(scored(empty_card(3), "full_house", 0, (1,) * 5), "chance", 1, (1,) * 5)
    assert [(s.box, s.column) for s in best_paying(card, (2, 2, 3, 3, 3))[:3]] == [
        ("full_house", 1),
        ("three_kind", 0),
        ("chance", 0),
    ]


@pytest.mark.parametrize(
    ("steps", "card"),
    [
        ("wait 0", {}),
        ("up 1", {"full_house": 25}),
        ("down 4", {"threes": 9}),
        ("down 4; up 1 2", {"threes": 9}),
        ("down 4; up 4 2", {"three_kind": 13}),
        ("down 4 5", {"twos": 4}),
        ("up all", {}),
        ("up 1; " + SWEEP.format(3, 4), {"full_house": 25}),
        ("key 3", {"chance": 13}),
        ("down 6 1; up 1; down 1", {"ones": 0}),
    ],
)
def test_a_shortcut_is_marked_up_or_down_and_roll_alone_fills_nothing(steps, card):
    last_roll().play(f"{steps}; press").expect(cards=[[card]])


def test_the_last_turn_has_one_shortcut():
    box = Box(game="turtle_dice", columns=1)
    for name in BOXES[1:]:
        box.play(f"touch roll; touch box {name} 1")
    box.play("dice 1 1 1 1 1  1 1; press; down 2; press; wait 1; press; wait 1; up 2; press")
    box.expect(phase="choose", shortcuts=[{"tile": 1, "box": "ones", "column": 1, "points": 5}])
    box.play("down 1; press").expect(phase="game_over")


@pytest.mark.parametrize(("tile", "own_box"), [(6, "sixes"), (7, "chance")])
def test_the_tile_that_opened_a_list_marks_its_own_box_at_the_next_flip(tile, own_box):
    box = rolled().play(f"down {tile}").expect(phase="menu")
    assert marked(box) == []
    assert marked(box.play(f"up {tile}")) == [own_box]


def test_in_a_list_a_raised_tile_marks_its_box():
    box = rolled().play("down 3; down 7; up 3")
    assert [entry["marked"] for entry in box.state()["menu"]["entries"]].index(True) == 2
    box.play("press").expect(cards=[[{"full_house": 25}]])


def test_raising_the_marked_tile_keeps_its_column():
    rolled(columns=3).play("down 7 3 8; up 3; press").expect(cards=[[{}, {"full_house": 25}, {}]])


def test_a_list_shows_at_once_and_goes_again_if_that_was_a_sweep():
    box = rolled().play("touch die 2; contact 7 closed; wait 0.1").expect(phase="menu")
    box.play("contact 8 closed; wait 1").expect(phase="choose", picked=[2])
    assert not box.loop.house.game.hinted


def test_a_sweep_picks_dice_up_all_the_same():
    rolled().play(SWEEP.format(1, 2)).expect(picked=[1, 2])


@pytest.mark.parametrize(
    ("steps", "undone"),
    [
        ("contact 9 closed; wait 0.25", False),
        ("contact 9 closed; wait 0.4", True),
        (SWEEP.format(9, 8), False),
        (SWEEP.format(8, 9), False),
    ],
)
def test_undo_waits_to_see_if_it_is_a_sweep(steps, undone):
    box = rolled().play(f"touch box chance 1; {steps}").expect(totals=[0 if undone else 13])
    assert (box.view.scene.hand == "Score taken back") == undone


def test_a_mark_worth_nothing_warns_while_a_roll_is_left_and_asks_for_no_extra_press():
    box = rolled().play("down 6 1").expect(notice="That scores 0, and you can still roll")
    assert box.view.tip == "Flip 9 to go back to the dice"
    box.play("down 2").expect(notice=None).play("up 1; down 1; press").expect(cards=[[{"ones": 0}]])
    last_roll().play("down 6 4").expect(notice=None)


@pytest.mark.parametrize(
    ("keys", "column", "box"),
    [
        ("down", 0, "full_house"),
        ("down down", 0, "small_straight"),
        ("down up up left", 2, "three_kind"),
        ("down right down down down down down", 1, "ones"),
    ],
)
def test_arrow_keys_move_a_mark_on_the_card(keys, column, box):
    played = rolled(columns=3).play("; ".join(f"key {key}" for key in [*keys.split(), "enter"]))
    assert [list(filled) for filled in played.state()["cards"][0]] == [
        [box] if n == column else [] for n in range(3)
    ]


def test_picking_a_die_up_takes_the_mark_away():
    rolled().play("key down; key 1; dice 6; key space").expect(dice=[6, 2, 3, 3, 3], totals=[0])


def test_the_menu_offers_the_quick_game_first_even_on_a_locked_box():
    box = Box().choose_code().leave_menu()
    labels = [entry.label for entry in box.through_menu("New game").menu.entries]
    assert labels[2:4] == ["Turtle Dice: quick", "Turtle Dice: long"]
    box.choose("Turtle Dice: quick").expect(game="turtle_dice", cards=[[{}]])
    box.through_menu("New game", "Turtle Dice: long").expect(cards=[[{}] * 3])
    Box(game="turtle_dice").expect(cards=[[{}] * 3])


def test_a_list_opens_and_closes_whichever_way_its_tiles_go():
    box = rolled()
    assert [box.flip(tile).phase for tile in (6, 9, 6, 9)] == ["menu", "choose"] * 2


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ("down 9", "That tile does nothing now"),
        ("down 6 7", "That tile does nothing now"),
        ("down 1; down 7 3; up 1", "To choose that one instead, flip it again"),
        ("down 7 8 9; up 8", "For a hint, flip it again"),
    ],
)
def test_a_flip_that_is_ignored_says_why_at_once(steps, why):
    box = rolled().play(steps).expect(prompt=why, notice=None)
    assert not box.loop.house.game.hinted


def test_a_score_that_earns_the_bonus_says_so():
    box = Box(game="turtle_dice", columns=1)
    for face, name in ((6, "sixes"), (5, "fives")):
        box.play(f"dice {f'{face} ' * 5}; press; poke box {name} 1; wait 1")
    choices = box.play("dice 4 4 1 1 2; press; down 6").view.scene.choices
    assert [choice.box for choice in choices if choice.earns_bonus] == ["fours"]
    assert "8 in Fours, and the bonus of 35" in box.play("down 4; press").view.tip
