"""Any player's card can be seen, with its column totals."""

import pytest

from engine.games.turtle.card import BOXES, empty_card, scored
from engine.games.turtle.words import how_it_adds_up
from tests.box import Box
from tests.engine.house.helpers import turtle


def after_a_round():
    box = Box(game="turtle_dice", columns=2, players="Ann,Bob,Cy")
    for face in (1, 2, 3):
        box.play(f"dice {f'{face} ' * 4} 6; press; poke box chance {1 + face % 2}; wait 4")
    return box


def card(box):
    scene = box.view.scene
    return scene.whole and (scene.owner, [column.total for column in scene.sums])


def test_between_turns_each_flip_of_tile_eight_shows_the_next_card_until_the_roll():
    box = after_a_round()
    seen = [card(box.flip(8)) for _ in range(4)]
    assert seen == [("Bob", [14, 0]), ("Cy", [0, 18]), ("Ann", [0, 10]), ("Bob", [14, 0])]
    assert (card(box.play("press")), box.view.scene.owner) == (False, "Ann")


def test_a_touch_shows_a_card_in_mid_turn_and_nothing_can_be_scored_on_it():
    box = after_a_round().play("press; down 1; touch card 3; touch box ones 1")
    assert card(box.expect(totals=[10, 14, 18])) == ("Cy", [0, 18])
    assert not card(box.play("press").expect(rolls_left=2, picked=[1]))


def test_in_mid_turn_tile_nine_goes_through_the_cards_and_back_to_the_dice():
    box = after_a_round().play("press")
    seen = [card(box.flip(9)) for _ in range(4)]
    assert seen == [("Bob", [14, 0]), ("Cy", [0, 18]), ("Ann", [0, 10]), False]


@pytest.mark.parametrize("others", [["Bob"], ["Bob", "Cy", "Di"]])
def test_with_one_column_tile_nine_shows_only_the_others_cards(others):
    box = Box(game="turtle_dice", columns=1, players=",".join(["Ann", *others])).play("press")
    seen = [card(box.flip(9)) for _ in range(len(others) + 2)]
    assert seen == [*((name, [0]) for name in others), False, ("Bob", [0])]


def test_a_glance_at_a_card_costs_the_turn_no_press():
    box = after_a_round().play("press; wait 1; down 1; wait 1; down 9; wait 1")
    assert card(box) == ("Bob", [14, 0])
    assert not card(box.play("press").expect(rolls_left=1))


def test_raising_the_tile_that_went_back_shows_no_card_and_says_how_to():
    box = after_a_round().play("press; wait 1").flip(6).flip(9).flip(9)
    assert (card(box), box.view.tip) == (False, "For the cards, flip it again")


def test_a_second_touch_or_one_on_your_own_name_puts_a_card_away():
    box = after_a_round().play("press")
    seen = [card(box.play(f"touch card {seat}")) for seat in (2, 2, 3, 1)]
    assert seen == [("Bob", [14, 0]), False, ("Cy", [0, 18]), False]


@pytest.mark.parametrize(
    ("players", "columns", "label"), [("Ann", 1, ""), ("Ann", 2, "Cards"), ("Ann,Bob", 1, "Cards")]
)
def test_the_cards_are_offered_only_if_there_is_more_to_see(players, columns, label):
    box = Box(game="turtle_dice", players=players, columns=columns)
    assert box.play("press; touch box chance 1").view.tiles[7].label == label


def test_tile_nine_shows_no_card_between_turns_even_with_nothing_to_undo():
    box = Box(game="turtle_dice", columns=1, players="computer:easy,Ann").play("wait 20")
    assert not card(box.expect(player=1, phase="roll").flip(9))
    assert card(box.flip(8))[0] == "Hasty Hare"


def test_a_shared_win_ends_on_the_card_of_the_first_winner():
    box = turtle(None, players="Ann,Bob,Cy", faces=("5 5 5 5 5", "6 6 6 6 6", "6 6 6 6 6"))
    assert box.play("wait 3").expect(winners=[1, 2]).view.scene.owner == "Bob"


def test_the_total_of_two_columns_is_shown_as_their_sum():
    own = scored(empty_card(2), "chance", 0, (6, 6, 5, 4, 2))
    assert how_it_adds_up(scored(own, "fives", 1, (5, 5, 5, 1, 2))) == "23 + 15 = 38"


def test_a_total_is_shown_as_the_sum_of_its_halves_and_its_bonus():
    box = turtle(None, faces=("6 6 6 6 6",), boxes=BOXES[6:])
    for face, name in enumerate(BOXES[:6], 1):
        box.play(f"dice {f'{face} ' * 5}; touch roll; touch box {name} 1")
    (own,) = box.loop.house.game.position.cards
    assert how_it_adds_up(own) == "Upper 105 + Lower 140 + Bonus 35 = 280"
