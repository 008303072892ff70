"""The lessons teach the real rules, and attract mode shows them in turn with the leaderboards."""

import pytest

from engine.games import GAMES
from engine.games.shut.turn import TurnRules
from engine.games.turtle.card import points
from engine.practice.game.levels import LEVELS
from engine.view.pictures import Lesson
from engine.view.view import Mark
from tests.box import Box
from tests.engine.practice.school import question_and_answer
from tests.watching import about, timeline

SHUT, TURTLE = GAMES["shut_the_box"].lesson, GAMES["turtle_dice"].lesson
BUST = "dice 1 1  1 1; press; down 2; press; up all"


def faces(slide):
    return tuple(die.face for die in slide.dice.dice)


def tiles(slide, mark):
    return frozenset(tile.number for tile in slide.tiles if tile.mark is mark)


def thrown(slide):
    return {n for n, die in enumerate(slide.dice.dice, 1) if die.tumbling}


def test_the_lesson_of_shut_the_box_is_a_turn_that_could_be_played():
    roll, move, again, stuck, shut = SHUT
    assert [thrown(slide) for slide in SHUT] == [{1, 2}, set(), {1, 2}, {1, 2}, set()]
    assert [roll.figure, again.figure] == [str(sum(faces(roll))), str(sum(faces(again)))]
    assert faces(move) == faces(roll)
    assert tiles(move, Mark.SELECTED) == tiles(again, Mark.SHUT)
    assert move.figure == "{1} + {0} = {2}".format(*sorted(tiles(again, Mark.SHUT)), roll.figure)
    left = tiles(stuck, Mark.PLAIN)
    assert not TurnRules().moves(left, faces(stuck))
    assert stuck.figure == f"{' + '.join(map(str, sorted(left)))} = {sum(left)}"
    assert tiles(shut, Mark.SHUT) == TurnRules().start
    assert sum(faces(shut)) in left


def test_the_lesson_of_turtle_dice_is_a_turn_that_could_be_played():
    roll, pick, again, score, last = TURTLE
    picked = {n for n, die in enumerate(pick.dice.dice, 1) if die.picked}
    changed = {n for n in range(1, 6) if faces(again)[n - 1] != faces(roll)[n - 1]}
    assert thrown(roll) == thrown(last) == {1, 2, 3, 4, 5}
    assert picked == tiles(pick, Mark.SELECTED) == thrown(again) == changed
    assert (faces(pick), faces(score)) == (faces(roll), faces(again))
    assert score.figure == f"Full house: {points('full_house', faces(score))}"
    assert tiles(score, Mark.SELECTED) == {1}  # the shortcut to the box that pays most
    assert last.figure == f"Five alike: {points('five_kind', faces(last))}"
    assert all(len(faces(slide)) == 5 and set(faces(slide)) <= set(range(1, 7)) for slide in TURTLE)


@pytest.mark.parametrize("level", LEVELS)
def test_each_lesson_of_practice_has_a_right_answer_and_a_true_ending(level):
    box = Box(practice=True, level=level).play("poke help; wait 0.1")
    assert set(faces(box.menu.picture)) == {None}
    move, done, last = (box.play("press; wait 1").menu.picture for _ in range(3))
    answer = question_and_answer(level, faces(move))[1]
    assert sum(tiles(move, Mark.SELECTED)) == answer == int(move.figure.split()[-1])
    assert tiles(done, Mark.SHUT) == tiles(move, Mark.SELECTED)
    if level == "count":
        assert tiles(last, Mark.SHUT) == {1, 2, 3, 4, 5, 6}
    else:
        assert tiles(last, Mark.PLAIN) == {1, 2} and answer > 3


@pytest.mark.parametrize("game", GAMES)
def test_roll_steps_through_the_lesson_and_then_goes_back_to_the_game(game):
    box, count = Box(game=game).play("touch help"), len(GAMES[game].lesson)
    for step in range(1, count + 1):
        assert (box.menu.picture.step, box.menu.picture.steps) == (step, count)
        assert box.view.button.tap == ("Play" if step == count else "Next")
        box.play("press")
    box.expect(phase="roll")


def test_a_slides_dice_tumble_before_its_figure_shows():
    def look(view):
        return faces(view.menu.picture), view.menu.picture.figure

    box = Box().play("wait 50; poke help; wait 0.01")
    assert timeline(box, 2, look) == about((0, ((None, None), "")), (0.7, ((5, 6), "11")))


def test_dice_that_a_slide_does_not_throw_lie_still():
    box = Box(game="turtle_dice").play("touch help; press; poke roll; wait 0.1")
    assert faces(box.menu.picture) == (6, None, 6, None, 6)


def attraction(view):
    picture = view.idle and view.idle.picture
    if isinstance(picture, Lesson):
        return f"slide {picture.step}" + " tumbling" * picture.dice.tumbling
    return picture and picture.heading


def test_attract_mode_goes_round_both_leaderboards_and_the_lesson():
    box = Box().play(f"{BUST}; wait 598")
    assert timeline(box, 46, attraction) == about(
        *((0, None), (1, "Tonight"), (9, "All time")),
        *((17, "slide 1 tumbling"), (17.7, "slide 1"), (21, "slide 2")),
        *((25, "slide 3 tumbling"), (25.7, "slide 3"), (29, "slide 4 tumbling"), (29.7, "slide 4")),
        *((33, "slide 5"), (37, "Tonight"), (45, "All time")),
    )


@pytest.mark.parametrize(("steps", "still"), [(BUST, "All time"), ("down 1; up 1", "slide 2")])
def test_after_a_quarter_of_an_hour_it_dims_to_one_still_picture(steps, still):
    box = Box().play(f"{steps}; wait 898.5")
    assert not box.view.idle.dimmed
    assert box.play("wait 1").view.idle.dimmed
    assert timeline(box, 30, attraction, tick=1) == [(0, still)]


def test_the_still_lesson_is_in_the_language_of_the_box():
    still = Box(language="de").play("down 1; up 1; wait 900").view.idle
    assert (still.dimmed, still.picture.words) == (True, "Leg Klappen mit dieser Summe um")


@pytest.mark.parametrize(("gap", "phase"), [(2 * 3600 - 2, "choose"), (2 * 3600, "menu")])
def test_a_fresh_game_is_offered_after_two_hours(gap, phase):
    Box().play(f"wait 300; dice 5 6; press; wait {gap}; press").expect(phase=phase)
