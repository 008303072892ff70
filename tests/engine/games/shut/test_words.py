"""What the screen says in Shut the Box, and when."""

import pytest

from engine.language import words
from tests.box import Box

BUST = "dice 1 1  1 1; press; down 2; press"
ELEVEN = "dice 5 6; press"


@pytest.mark.parametrize(
    ("tiles", "prompt", "sum_line", "refusal"),
    [
        ("", "Flip tiles that make 8", "", "First flip tiles that make 8"),
        ("5", "You need 3 more", "5 + ? = 8", "3 short of 8"),
        ("3", "You need 5 more", "3 + ? = 8", "5 short of 8"),
        ("1 2", "You need 5 more", "1 + 2 + ? = 8", "5 short of 8"),
        ("4 2", "That won't work: raise a tile", "4 + 2 + ? = 8", "2 short of 8"),
        ("9", "Too much: raise a tile", "9, not 8", "1 too many for 8"),
        ("3 7", "Too much: raise a tile", "3 + 7 = 10, not 8", "2 too many for 8"),
        (
            "5 4 3 2 1",
            "Too much: raise a tile",
            "5 + 4 + 3 + 2 + 1 = 15, not 8",
            "7 too many for 8",
        ),
        ("6 1 2 3 4 5", "Too much: raise a tile", "6 + 1 + 2 + … = 21, not 8", "13 too many for 8"),
        ("8", "Now press ROLL", "8", None),
        ("1 7", "Now press ROLL", "1 + 7 = 8", None),
    ],
)
def test_the_sum_is_followed_tile_by_tile(tiles, prompt, sum_line, refusal):
    box = Box().play("dice 4 4  3 3; press" + f"; down {tiles}" * bool(tiles))
    assert box.expect(prompt=prompt, notice=None).view.scene.sum_line == sum_line
    box.play("press").expect(notice=refusal)


def test_a_variant_names_the_tile_that_the_first_move_needs():
    box = Box(variant="two_to_go").play(ELEVEN).expect(prompt="Make 11, with tile 2")
    box.play("down 8").expect(prompt="Make 11, with tile 2")
    box.play("down 3").expect(prompt="Make 11, with tile 2")
    box.play("press").expect(notice="The first move must include tile 2")
    box.play("down 1").expect(prompt="Too much: raise a tile")
    box.play("up all; down 2").expect(prompt="You need 9 more")


def test_jackpot_names_the_single_tiles():
    box = Box(variant="jackpot")
    assert box.view.tip == "One tile a roll: either die, or their sum"
    box.play("dice 2 4; press; down 1 5").expect(prompt="Flip only one tile: 2, 4 or 6")
    assert box.view.scene.sum_line == ""
    box.play("press").expect(notice="Jackpot takes one tile a roll: 2, 4 or 6")


@pytest.mark.parametrize("variant", ["standard", "three_down", "two_to_go", "unlucky_seven"])
def test_the_other_variants_ask_for_the_sum(variant):
    box = Box(variant=variant)
    assert box.view.tip == "Match the dice, and try to shut every tile"
    box.play(f"{ELEVEN}; down 9 8; press").expect(notice="6 too many for 11")
    assert (box.view.prompt, box.view.scene.sum_line) == (
        "Too much: raise a tile",
        "9 + 8 = 17, not 11",
    )


@pytest.mark.parametrize(
    ("variant", "steps", "why"),
    [
        ("standard", BUST, "No way to make 2"),
        ("three_down", "dice 1 2; press", "No way to make 3"),
        ("three_to_go", "dice 1 1; press", "No way to make 2 with tile 3"),
        ("unlucky_seven", "dice 3 4; press", "Unlucky seven"),
        ("unlucky_seven", BUST, "No way to make 2"),
        ("jackpot", f"dice 1 1; {BUST}; down 1; press", "No tile matches the dice"),
    ],
)
def test_the_result_says_why_the_turn_ended(variant, steps, why):
    assert Box(variant=variant).play(steps).view.scene.ending[0] == why


@pytest.mark.parametrize(
    ("scoring", "tiles", "line"),
    [
        ("traditional", "1 2 4 5 6 8 9", "3 + 7 = 10"),
        ("traditional", "1 2 3 4 5 6 8 9", "Left open: 7"),
        ("digital", "1 2 4 5 6 8 9", "3 and 7 read as 37"),
    ],
)
def test_the_result_shows_its_working_from_two_open_tiles_on(scoring, tiles, line):
    box = Box(throw="hand", scoring=scoring).play(f"down {tiles}; press")
    assert box.view.scene.ending == (line,)


@pytest.mark.parametrize(
    ("names", "prompt"),
    [("Ann", "Press ROLL"), ("Ann,Bob", "Ann: press ROLL"), ("Ann,Bob,Cy", "Ann: press ROLL")],
)
def test_the_first_roll_is_asked_for_by_name_only_in_company(names, prompt):
    Box(players=names).expect(prompt=prompt)


def test_one_die_that_the_player_chose_needs_no_reason():
    box = Box(dice="choice").play("dice 4 5  4 4  3 4  5; press; down 9; press; down 8; press")
    box.play("down 7; press; touch entry 1").expect(phase="choose", dice=[5])
    assert box.view.tip == ""


@pytest.mark.parametrize(
    ("settings", "caption", "columns"),
    [
        ({}, "Lowest score wins", 1),
        ({"rounds": 2}, "Round 1 of 2", 2),
        ({"match": "pub", "rounds": 3}, "A shut box wins", 1),
        ({"match": "to_100", "rounds": 3}, "Round 1, to 100", 1),
        ({"variant": "two_to_go", "scoring": "count"}, "Two to go · Count scoring", 1),
    ],
)
def test_the_caption_names_what_is_unusual(settings, caption, columns):
    view = Box(**settings).view
    assert (view.caption, view.scene.rounds) == (caption, columns)


def test_an_example_comes_with_the_first_two_rolls_if_there_is_a_choice():
    box = Box().play("dice 5 6  6 6  5 5; press")
    assert box.view.example == "Any tiles will do, such as 9 + 2, or 8 + 3"
    assert box.play("down 9 2; press").view.example == "Any tiles will do, such as 8 + 4, or 7 + 5"
    box = Box().play("dice 4 5  4 4  3 4; press; down 9; press; down 8; press")
    assert box.view.example == ""
    assert Box(variant="jackpot").play("dice 2 4; press").view.example == ""
    assert Box().play("dice 2 2; press").view.example == ""
    assert Box().play("dice 2 3; press").view.example == "Any tiles will do, such as 5, or 4 + 1"
    assert Box(variant="unlucky_seven").play(ELEVEN).view.example.startswith("Any tiles")


def test_the_headline_names_a_player_only_in_company():
    shut = "dice 6 6  6 6  6 6  4 5; press; down 9 3; press; down 8 4; press; down 7 5; press"
    box = (
        Box(rounds=2)
        .play(f"{shut}; down 6 2 1")
        .expect(prompt="Raise all the tiles for the next turn")
    )
    assert (box.view.headline, *box.view.scene.ending) == (
        "Shut the box!",
        "Player 1 shut every tile: a perfect 0",
    )
    assert box.play(f"up all; wait 3; {BUST}").view.headline == "You scored 43"


@pytest.mark.parametrize(
    ("names", "headline"),
    [("Ann,Bob", "Ann and Bob share the win"), ("Ann,Bob,Cy", "3 players share the win")],
)
def test_equal_scores_share_the_win(names, headline):
    box = Box(players=names).play(f"{BUST}; up all; wait 3; " * len(names.split(",")))
    assert box.view.headline == headline


@pytest.mark.parametrize(
    ("down", "wanted", "said"),
    [
        ({1}, {1}, "The tiles are in place"),
        ({1, 2, 3}, set(), "Raise tiles 1, 2 and 3"),
        ({1, 2, 3, 4}, set(), "Raise all the tiles"),
        ({1, 2, 3, 4, 5}, {5}, "Raise tiles 1, 2, 3 and 4"),
        ({1}, {1, 2, 3}, "Put tiles 2 and 3 down"),
        ({1, 2, 9}, {3, 4, 5, 9}, "Raise 1 and 2, and put 3, 4 and 5 down"),
        ({1, 2, 6}, {3, 4, 5}, "Move the tiles that have an arrow"),
        ({1}, {2, 3, 4, 5, 6, 7}, "Move the tiles that have an arrow"),
    ],
)
def test_misplaced_tiles_are_named_unless_there_are_too_many(down, wanted, said):
    assert words.put_right(frozenset(down), frozenset(wanted)) == said


def test_a_refused_press_names_the_tiles_that_lie_wrongly():
    box = Box(variant="three_down").play("up 2; down 7; press")
    box.expect(notice="ROLL is waiting for tiles 2 and 7")
    box = Box().play(f"{ELEVEN}; down 9 2; dice 2 2; press; up 9 2; down 4")
    box.expect(notice="Tiles 2 and 9 were already shut")


@pytest.mark.parametrize(
    ("tiles", "line"),
    [
        ("1 2 3 4 5", "1 + 2 + 3 + 4 + 5 = 15, not 12"),
        ("1 2 3 4 5 6", "1 + 2 + 3 + … = 21, not 12"),
    ],
)
def test_a_sum_of_more_than_five_tiles_is_cut_short(tiles, line):
    assert Box().play(f"dice 6 6; press; down {tiles}").view.scene.sum_line == line
