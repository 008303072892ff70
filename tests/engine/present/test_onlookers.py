"""The game as onlookers see it, before it is made into a web page."""

import pytest

from engine.games.turtle.card import BOXES, UPPER
from engine.present.onlookers import onlookers_view
from tests.box import Box
from tests.engine.contests.club import Club

SECOND_ROLL = "dice 5 6; press; down 9 2; dice 2 3; press"
SCORE_43 = "dice 1 1  1 1; press; down 2; press; wait 3"
SHUT = "dice 6 6  6 6  6 6  4 5; " + "; ".join(
    f"press; down {tiles}" for tiles in ("9 3", "8 4", "7 5", "6 2 1")
)
THROWING = "contact roll closed; wait 0.1; contact roll open; wait 0.2"


def seen(box):
    return onlookers_view(box.loop.engine, box.loop.moment())


def lying(box):
    return {tile.number: tile.lie for tile in seen(box).tiles if tile.lie != "open"}


def turtle(**settings):
    return Box(game="turtle_dice", players="Ann,Bob", columns=1, **settings)


def test_nobody_needs_the_total_where_one_die_will_do():
    assert seen(Box(players="Ann", variant="jackpot").play("dice 5 6; press")).line == "Ann to play"


def test_a_broken_tile_stands_where_it_scores_as_open():
    assert lying(Box(broken_tiles=[4]).play("dice 5 6; press")) == {4: "shut"}
    box = Club(broken_tiles=[4]).contests("Open contest", "Start it").play("press").put_right()
    assert lying(box.play("dice 5 6; press")) == {}


@pytest.mark.parametrize(
    ("steps", "line", "detail"),
    [
        ("", "Ann to play", ""),
        (THROWING, "Ann rolls…", ""),
        ("dice 5 6; press", "Ann needs 11", ""),
        ("dice 5 6; press; down 9 2", "Ann needs 11", ""),
        (f"{SCORE_43}; up all; wait 3", "Bob to play", "The score to beat is 43"),
        (f"{SCORE_43}; up all; wait 3; dice 1 3; press", "Bob needs 4", "The score to beat is 43"),
    ],
)
def test_what_is_said_of_shut_the_box(steps, line, detail):
    shown = seen(Box(players="Ann,Bob").play(steps))
    assert (shown.line, shown.detail, shown.card, shown.cheered) == (line, detail, None, False)


@pytest.mark.parametrize(
    ("steps", "line", "detail"),
    [
        ("", "Ann to play", ""),
        (THROWING, "Ann rolls…", ""),
        ("press", "Ann to play", "2 rolls left"),
        ("press; down 1; press", "Ann to play", "1 roll left"),
    ],
)
def test_what_is_said_of_turtle_dice(steps, line, detail):
    shown = seen(turtle().play(steps))
    assert (shown.line, shown.detail, shown.tiles) == (line, detail, ())


@pytest.mark.parametrize("steps", [SHUT, f"{SCORE_43}; up all; {SCORE_43}; wait 3"])
def test_a_result_has_the_screens_headline_and_is_cheered(steps):
    box = Box(players="Ann,Bob").play(steps)
    assert box.view.headline and (seen(box).line, seen(box).cheered) == (box.view.headline, True)


@pytest.mark.parametrize("tiles", [9, 12])
def test_every_tile_is_open_chosen_or_shut(tiles):
    box = Box(tiles=tiles).play(f"{SECOND_ROLL}; down 4")
    assert [tile.number for tile in seen(box).tiles] == [*range(1, tiles + 1)]
    assert lying(box) == {2: "shut", 4: "chosen", 9: "shut"}


def test_tiles_that_are_flipped_for_a_menu_are_not_shown_even_after_it_closes():
    box = Box().play(f"{SECOND_ROLL}; hold 2; up all; down 4")
    assert lying(box) == {2: "shut", 9: "shut"}
    assert not box.play("wait 70").menu
    assert (lying(box), seen(box).state["selected"]) == ({2: "shut", 9: "shut"}, [])


def test_under_a_menu_nothing_tells_whether_the_tiles_still_lie_as_they_did():
    box = Box().play(f"{SECOND_ROLL}; down 4; hold 2")
    assert lying(box) == lying(box.play("down 1")) == {2: "shut", 9: "shut"}


def test_tiles_that_lie_wrongly_before_a_turn_are_not_shown():
    box = Box().play("down 3 5").expect(phase="set_tiles")
    assert (lying(box), seen(box).state["phase"]) == ({}, "roll")


def test_a_hint_is_for_the_players_alone():
    box = turtle().play("dice 6 6 6 1 2; press; touch hint")
    assert any(die.hinted for die in box.view.dice.dice)
    assert [(die.face, die.hinted, die.tile) for die in seen(box).dice] == [
        (face, False, None) for face in (6, 6, 6, 1, 2)
    ]


def test_the_state_has_the_names_and_nothing_that_is_only_for_the_players():
    box = Box(players="Ann,Bob").play(SECOND_ROLL)
    private = {"notice", "prompt", "menu", "said", "usable"}
    public = {key: value for key, value in box.state().items() if key not in private}
    assert seen(box).state == {**public, "players": ["Ann", "Bob"]}


def test_a_game_is_in_play_from_its_first_roll_until_it_ends_or_the_box_sleeps():
    box = Box()
    steps = ("", "dice 1 1  1 1; press", "wait 700", "press", "down 2; press; wait 3")
    assert [seen(box.play(step)).in_play for step in steps] == [False, True, False, True, False]


def test_a_game_of_turtle_dice_ends_on_the_winners_card():
    box = turtle()
    for name in BOXES:
        for dice in ("6 6 6 6 6", "1 1 2 2 4"):
            box.play(f"dice {dice}; press; touch box {name} 1")
    assert (box.view.scene.owner, seen(box).line) == ("Bob", "Ann wins!")
    for steps in ("", "wait 5"):
        card = seen(box.play(steps)).card
        assert (card.owner, card.sums[0].total) == ("Ann", box.view.seats[0].total)


def test_the_card_shows_the_bonus_once_it_is_earned():
    box, bonuses = Box(game="turtle_dice", players="Ann", columns=1), []
    for face in (6, 5, 4):
        box.play(f"dice {f'{face} ' * 5}; press; touch box {UPPER[face - 1]} 1")
        bonuses.append(seen(box).card.sums[0].bonus)
    card = seen(box).card
    assert (bonuses, card.sums[0].total) == ([0, 0, 35], 110)
    assert [row.cells[0].points for row in card.upper] == [None, None, None, 20, 25, 30]
    assert (card.owner, len(card.upper) + len(card.lower)) == ("Ann", len(BOXES))
