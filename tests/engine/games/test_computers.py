"""A computer plays on the screen, slowly enough to be followed, and as well as its level says."""

from collections import Counter
from random import Random

import pytest

from engine.games.shut import coach
from engine.games.shut.position import ShutPosition
from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import Roll
from engine.play.game import Setup
from engine.view.view import Mark
from tests.box import SOLVER, Box
from tests.watching import about, tiles_with, timeline

BUST = "dice 1 1  1 1; press; down 2; press"


def prompt(view):
    return view.prompt


def test_in_shut_the_box_it_pauses_before_each_roll_flip_and_move():
    box = Box(players="Ann,computer:hard").play(f"wait 50; {BUST}; dice 1 1  1 1")
    assert timeline(box, 9, prompt) == about(
        (0, "Next up: Wise Owl"),
        (2.8, "Wise Owl is up"),
        (4, "Rolling…"),
        (4.7, "Wise Owl is thinking…"),
        (5.9, "Wise Owl shuts 2"),
        (7.1, "Rolling…"),
        (7.8, "“Just as I worked it out.”"),
    )


def test_in_turtle_dice_it_pauses_before_it_decides_and_before_it_acts():
    box = Box(game="turtle_dice", columns=1, players="Ann,computer:hard")
    box.play("wait 50; press; dice 6 6 1 6 2  6 6; poke box chance 1")
    assert timeline(box.play("wait 0.01"), 11, prompt) == about(
        (0, "Wise Owl is up"),
        (3, "Wise Owl is rolling…"),
        (3.7, "Wise Owl is thinking…"),
        (5.1, "Wise Owl throws 2 again"),
        (6.5, "Wise Owl is rolling…"),
        (7.2, "Wise Owl is thinking…"),
        (8.6, "Wise Owl takes Five alike"),
        (10, "Ann: press ROLL"),
    )


def test_roll_does_not_hurry_it():
    box = Box(players="computer:hard,Ann").play("dice 1 1; poke roll; wait 1")
    box.expect(prompt="Wise Owl is up").play("wait 1; poke roll; wait 0.1")
    assert (box.view.prompt, box.view.nudged_at) == ("Wise Owl is thinking…", None)


def test_after_a_menu_its_next_move_can_still_be_followed():
    box = Box(players="computer:hard,Ann").play("dice 1 1; wait 2; key esc; wait 20; poke menu")
    assert timeline(box.play("wait 0.01"), 2, prompt) == about(
        (0, "Wise Owl is thinking…"), (1.2, "Wise Owl shuts 2")
    )


def test_meanwhile_the_real_tiles_can_be_set_for_the_next_person():
    box = Box(players="Ann,computer:hard", rounds=2, broken_tiles=[9])
    box.play(f"{BUST}; down 9; dice 4 4  3 3; wait 5")
    assert (box.view.tip, tiles_with(box, Mark.SELECTED)) == ("Meanwhile: raise tile 2", [8])
    assert box.play("up 2").view.tip == ""


def test_a_computer_that_played_alone_has_nobody_to_boast_to():
    box = Box(players="computer:hard").play("dice 1 1  1 1; wait 6")
    box.expect(phase="game_over", prompt="No way to make 2")


@pytest.mark.parametrize(("level", "slips"), [("easy", 1), ("medium", 0.3), ("hard", 0)])
def test_each_level_slips_as_often_as_the_manual_says(level, slips):
    position = ShutPosition.opening(Setup("shut_the_box", ("Ann",), ShutRules())).after(
        Roll((4, 5))
    )
    odds, random = SOLVER.get(coach.best_score_job(position)), Random(1)
    moves = Counter(coach.computer_move(level, odds, position, random) for _ in range(1000))
    any_move = slips / len(position.moves)
    assert moves[frozenset({9})] / 1000 == pytest.approx(1 - slips + any_move, abs=0.04)


@pytest.mark.parametrize(("variant", "tiles"), [("standard", {9, 2}), ("jackpot", {6})])
def test_without_its_table_the_hard_computer_shuts_few_and_high_tiles(variant, tiles):
    setup = Setup("shut_the_box", ("Ann",), ShutRules(variant=variant))
    position = ShutPosition.opening(setup).after(Roll((5, 6)))
    assert coach.computer_move("hard", None, position, Random(1)) == tiles
