"""What each level asks, and how a turn goes."""

from dataclasses import replace
from itertools import product

import pytest

from engine.practice.game import pictures
from engine.practice.game.levels import LEVELS
from engine.practice.game.scene import DotArray, DotRow, TenFrames
from engine.view.view import Mark, Mood
from tests.engine.practice.school import School, answers, question_and_answer
from tests.shutbox.store.helpers import exported
from tests.watching import labels, marked_entries

DEAD = "dice 1 1  1 1; press; down 2; press"  # 43 is left, and nothing makes 2


@pytest.mark.parametrize("name", LEVELS)
def test_every_roll_has_its_question_and_its_answer(name):
    level = LEVELS[name]
    for faces in product(range(1, 7), repeat=len(level.example)):
        assert (level.question(faces), level.answer(faces)) == question_and_answer(name, faces)
        assert {sum(move) for move in level.moves(faces)} == {level.answer(faces)}
        shown = pictures.ways(level.answer(faces), level.moves(faces), level.moves(faces)[-1])
        assert shown.chosen in shown.ways


def test_counting_uses_six_tiles_and_throws_a_shut_number_again_unseen():
    box = School(level="count").expect(open=[1, 2, 3, 4, 5, 6], phase="roll")
    box.play("down 8; dice 3  3 3 5; press").expect(dice=[3])
    box.play("down 1 2; press").expect(dice=[3], selected=[1, 2])
    box.play("up 1 2; down 3; press").expect(dice=[5], open=[1, 2, 4, 5, 6])
    assert box.loop.house.faces == (0, 0, 3, 0, 1, 0)  # so that "Fair dice?" stays true


@pytest.mark.parametrize("seed", range(3))
def test_counting_always_shuts_the_box_and_has_no_score(seed):
    box = School(level="count", seed=seed).turn("count").expect(phase="game_over", open=[])
    assert (box.asked.total(), box.view.mood) == (6, Mood.CHEER)
    assert not box.view.seats[0].has_played
    assert box.view.headline == "Shut the box!"


def test_counting_asks_for_no_score_even_if_the_tile_that_was_thrown_breaks(tmp_path):
    School(tmp_path, level="count").play("dice 3; press").close()
    School(tmp_path, broken_tiles=[3]).play("wait 1; press").expect(phase="game_over")


def test_taking_away_keeps_one_die_and_times_keeps_two():
    box = School(level="take_away").play("dice 3 6; press; down 3; press").expect(dice=[3])
    box.play("up 3; down 5 2; press").expect(dice=[6], open=[1, 3, 4, 6, 7, 8, 9])
    box = School(level="times").play("dice 6 6  1 3  2 2; press; down 9 8 7 6 5 1; press")
    box.expect(open=[2, 3, 4]).play("down 3; press").expect(open=[2, 4], dice=[2, 2])


@pytest.mark.parametrize("level", ["count", "take_away", "times"])
def test_other_levels_than_adding_ignore_the_house_rules_and_are_not_ranked(level, tmp_path):
    rules = {"tiles": 12, "variant": "three_down", "rounds": 3, "scoring": "digital"}
    box = School(tmp_path, level=level, throw="hand", **rules)
    box.expect(open=list(range(1, 7 if level == "count" else 10))).turn(level)
    box.expect(phase="game_over", totals=[sum(box.state()["open"])])
    assert exported(tmp_path, columns=["practice", "ranked", "rules"]) == [(level, "0", "")]
    assert not box.loop.house.records.standings


def test_adding_follows_the_house_rules_against_a_computer_too():
    box = School(players="Ann,computer:easy", tiles=10).expect(open=list(range(1, 11)))
    assert box.play("dice 4 6; press; down 9; press; press").view.prompt == "Flip 1"


def test_adding_is_ranked_but_has_no_review_and_no_part_in_a_grade(tmp_path):
    box = School(tmp_path, tiles=10).turn("add").play("wait 3; hold 2")
    assert "Review" not in [entry.label for entry in box.menu.entries]
    assert {
        (row.games, row.decisions, row.judged_turns) for row in box.loop.house.records.standings
    } == {(1, 0, 0)}
    assert exported(tmp_path, columns=["practice", "ranked", "rules"]) == [("add", "1", "tiles=10")]


def test_a_right_sum_that_a_variant_forbids_is_no_miss():
    box = School(variant="two_to_go").play("dice 5 6; press; down 8 3; press")
    box.expect(notice="The sum is right, but not these tiles")
    assert box.play("up all; down 9 2; press").view.scene.stars == (True,)


def without_the_tiles_flipped(box):
    view = box.view
    tiles = sorted((tile.down, tile.mark.value, tile.right, tile.tap.value) for tile in view.tiles)
    scene = replace(view.scene, flipped="")
    return replace(view, tiles=tiles, scene=scene, wanted=None, last_flipped=None)


@pytest.mark.parametrize("misses", [0, 1])
@pytest.mark.parametrize(
    ("level", "dice", "right"),
    [("count", "4", 4), ("add", "4 3", 7), ("take_away", "4", 6), ("times", "3 3", 9)],
)
def test_nothing_seen_or_heard_tells_right_from_wrong_before_roll(level, dice, right, misses):
    def after_flipping(tile):
        box = School(level=level, caller="all", filter=True, auto_roll=True)
        box.play(f"dice {dice}; press{'; press' * misses}").state()
        said = box.play(f"down {tile}; touch hint; wait 5").state()["said"]
        return without_the_tiles_flipped(box), [one.replace(str(tile), "N") for one in said]

    assert after_flipping(right) == after_flipping(5)


def test_the_move_that_shuts_the_box_waits_for_roll():
    box = School(level="count").play("dice 1 2 3 4 5 6; press")
    box.play("; ".join(f"down {tile}; press" for tile in range(1, 6)))
    box.play("down 6; wait 9").expect(phase="choose").play("press").expect(phase="game_over")


def test_a_roll_that_no_tiles_fit_looks_like_any_other():
    def seen(dice):
        view = School().play(f"dice 1 1 {dice}; press; down 2; press").view
        return replace(view, dice=None, scene=None), view.scene.picture, view.scene.ways

    assert seen("1 1") == seen("1 2")


@pytest.mark.parametrize(
    ("level", "dice", "picture", "answer"),
    [
        ("count", "3", DotRow(("1", "2", "?")), "3"),
        ("add", "5 6", TenFrames((5, 6)), "11"),
        ("take_away", "3", TenFrames((7,), crossed=3), "7"),
        ("times", "3 4", DotArray(4, ("4", "8", "?")), "12"),
    ],
)
def test_one_miss_brings_a_picture_and_two_the_answer(level, dice, picture, answer):
    box = School(level=level, caller="all").play(f"dice {dice}; press")
    assert box.view.scene.picture is None
    scene = box.play("down 1; press").view.scene
    assert (scene.picture, scene.question[-1], scene.ways) == (picture, "?", None)
    assert box.view.calm and box.view.nudged_at is None
    assert f"It is {answer}." not in box.state()["said"]
    assert box.play("power-cycle; press").view.scene.question[-1] == answer
    assert f"It is {answer}." in box.state()["said"]
    for tile in box.play("up 1").view.tiles:
        box.lay([tile.number], tile.mark is Mark.LOWER)
    scene = box.play("press").view.scene
    assert (scene.stars, scene.praise) == ((False,), f"You did it! It is {answer}.")


def test_after_a_miss_the_prompt_explains_the_picture_until_other_tiles_are_tried():
    box = School().play("dice 4 3; press; down 6; press").expect(prompt="Count all the dots")
    box.play("up 6").expect(prompt="Count all the dots")
    box.play("down 5").expect(prompt="Ready? Press ROLL")


def test_the_example_is_shown_only_until_the_first_roll():
    box = School().play("dice 4 3  6 6")
    assert box.view.scene.heading == "Like this:"
    box.play("contact roll closed; wait 0.1; contact roll open; wait 0.2").expect(phase="rolling")
    assert box.view.scene.heading == ""
    box.play("wait 1; down 7; press; up 7").expect(phase="set_tiles")
    assert (box.view.scene.heading, box.view.scene.question[-1]) == ("", "?")


def test_the_result_praises_the_child_before_it_offers_another_game():
    box = School().short_turn("1 1", 2).expect(phase="game_over", prompt="Well played!")
    assert "ROLL" in box.play("wait 3").view.prompt


def test_adding_uses_the_tiles_above_nine():
    box = School(tiles=12).play("dice 5 6  1 2; press; down 11; press")
    box.expect(dice=[1, 2], open=[*range(1, 11), 12])


def test_one_miss_is_enough_to_change_the_praise():
    box = School().play("dice 4 3  6 6; press; down 6; press; down 1; press")
    assert box.view.scene.praise == "You did it! It is 7."


def test_a_right_answer_is_praised_and_shown_with_the_other_ways():
    box = School(caller="calls").play("dice 4 3  6 6; press; down 5 2")
    assert box.state()["said"] == ["What is 4 plus 3?"]
    recap = box.play("press").view.scene.recap
    assert box.state()["said"] == ["Yes! It is 7.", "What is 6 plus 6?"]
    assert (recap.fact, recap.ways.heading) == ("4 + 3 = 7", "Ways to make 7")
    assert (recap.ways.ways, recap.ways.chosen) == (((7,), (6, 1), (5, 2), (4, 3)), (5, 2))


@pytest.mark.parametrize(
    ("level", "dice", "flipped", "ways"),
    [
        ("add", "4 5", (5, 4), ((9,), (8, 1), (7, 2), (5, 4))),
        ("times", "6 6", (9, 8, 7, 6, 5, 1), ((9, 8, 7, 6, 5, 1), (9, 8, 7, 6, 4, 2))),
        ("times", "6 6", (9, 8, 7, 5, 4, 3), ((9, 8, 7, 6, 5, 1), (9, 8, 7, 5, 4, 3))),
    ],
)
def test_of_many_ways_the_first_few_are_shown_and_the_childs_own(level, dice, flipped, ways):
    box = School(level=level).play(f"dice {dice}  1 2; press").lay(flipped, True).play("press")
    assert box.view.scene.recap.ways.ways == ways


@pytest.mark.parametrize(
    ("following", "fact"),
    [("3 4", "Yes! Same roll again"), ("6 1", "4 + 3 = 7"), ("4 5", "4 + 3 = 7")],
)
def test_the_last_fact_is_held_back_only_if_the_same_dice_come_again(following, fact):
    box = School().play(f"dice 4 3  {following}; press; down 7; press")
    assert box.view.scene.recap.fact == fact


def test_adding_lets_the_child_choose_one_die_and_then_asks_for_its_dots():
    box = School(dice="choice").play("dice 4 5  4 4  4 3; press; down 9; press")
    box.expect(prompt="Add the dots. Flip tiles that make it").play("down 8; press; down 7; press")
    assert labels(box) == ["One die", "Two dice"]
    box.play("dice 5; touch entry 1").expect(prompt="Count the dots. Flip tiles that make it")
    box.play("down 3 2; press; dice 6; touch entry 1").expect(dice=[6])
    assert box.view.scene.recap.fact == "5 dots"


def entry_of(box, *, right):
    return next(entry.number for entry in box.menu.entries if (entry.label == "43") == right)


def test_the_child_says_that_no_move_is_left_and_chooses_the_score():
    box = School().play(f"{DEAD}; down 3; press").expect(phase="choose", totals=[0])
    box.play("up 3; press").expect(phase="menu", totals=[0])
    assert (box.menu.title, box.menu.picture) == ("9 + 8 + 7 + 6 + 5 + 4 + 3 + 1 = ?", None)
    box.drop(entry_of(box, right=False)).play("press; power-cycle").expect(phase="menu")
    assert sum(box.menu.picture.groups) == 43
    box.drop(entry_of(box, right=True)).expect(phase="menu")
    box.play("press").expect(phase="game_over", totals=[43])
    assert box.view.scene.stars == (True, False, False)
    assert box.view.scene.praise == "You did it! It is 43."


def test_the_score_can_be_chosen_with_keys_and_is_told_after_two_misses():
    box = School().play(f"{DEAD}; press; press; press; press").expect(phase="menu")
    assert box.menu.title.endswith("= 43")
    box.play("key right; " * entry_of(box, right=True) + "key space").expect(totals=[43])


@pytest.mark.parametrize(
    ("key", "places"),
    [("right", [0, 1, 2, 0]), ("down", [0, 1, 2, 0]), ("left", [2, 1, 0, 2]), ("up", [2, 1, 0, 2])],
)
def test_the_arrow_keys_go_round_the_three_scores(key, places):
    box = School().play(f"{DEAD}; press")
    for place in places:
        assert marked_entries(box.play(f"key {key}")) == [labels(box)[place]]


def test_a_wrong_score_is_kept_as_it_was_given_and_a_bare_press_as_no_answer():
    box, question = School().play(f"{DEAD}; press; press"), "9 + 8 + 7 + 6 + 5 + 4 + 3 + 1"
    wrong = next(entry for entry in box.menu.entries if entry.label != "43")
    box.play(f"touch entry {wrong.number}")
    assert answers(box)[-2:] == [(question, 1, "", 0), (question, 2, wrong.label, 0)]


@pytest.mark.parametrize(
    ("dice", "last", "phase"), [("2 2", "4", "menu"), ("2 3", "4 2", "game_over")]
)
def test_two_open_tiles_are_a_sum_to_ask_for_but_one_is_not(dice, last, phase):
    box = School(level="times").play(f"dice 6 6  {dice}  6 6; press")
    box.play("down 9 8 7 6 5 1; press").expect(open=[2, 3, 4])
    box.play(f"down {last}; press; press").expect(phase=phase)


def test_the_right_score_may_be_in_any_place():
    places = set()
    for one, other in product(range(3, 7), repeat=2):
        box = School().play(f"dice 1 1 {one} {other} 1 1; press; down 2; press").answer("add")
        places.add(labels(box.play("press")).index(str(43 - one - other)))
    assert places == {0, 1, 2}


def test_a_score_that_is_no_sum_is_not_asked_for():
    School(scoring="count").play(f"{DEAD}; press").expect(phase="game_over", totals=[8])


def test_a_mouse_can_play_a_whole_turn():
    box = School().play("dice 1 1  1 1; touch roll; touch tile 5; touch roll; touch tile 5")
    box.play("touch tile 2; touch roll; touch roll")
    box.play(f"touch entry {entry_of(box, right=True)}").expect(phase="game_over", totals=[43])


def test_a_computer_moves_as_it_would_with_no_practice():
    def scores(first_turn, **settings):
        box = School(players="Ann,computer:easy", **settings).play(first_turn)
        if box.menu:
            box.play(f"touch entry {entry_of(box, right=True)}")
        return box.play("wait 60").state()["scores"]

    for seed in range(4):
        usual = scores(DEAD, seed=seed, practice=False)
        assert scores(f"{DEAD}; down 3; press; up 3; press", seed=seed) == usual


@pytest.mark.parametrize("settings", [{"throw": "hand"}, {"game": "turtle_dice"}])
def test_there_is_no_practice_where_the_box_asks_no_sum(settings):
    assert School(**settings).view.title != "Practice"


def test_a_game_can_end_by_somebody_leaving_while_the_score_is_asked():
    box = School(players="Ann,Bob", match="knockout").play(f"{DEAD}; press")
    box.through_menu("Players", "Leave the game", "Bob", "Leave").expect(
        phase="game_over", winners=[0]
    )


def to_raise(box):
    return [tile.number for tile in box.view.tiles if tile.mark is Mark.RAISE]


def test_a_miss_shows_what_the_tiles_make_and_that_they_must_come_up():
    box = School(level="times").play("dice 6 4; press; down 2 4; press")
    assert (box.view.scene.flipped, to_raise(box)) == ("Your tiles: 2 + 4 = 6", [2, 4])
    assert (box.play("down 9").view.scene.flipped, to_raise(box)) == ("Your tiles: 2 + 4 + 9", [])


def test_the_answer_is_told_in_few_tiles():
    box = School(level="times").play("dice 6 4; press; down 2 4; press; press")
    assert box.view.prompt == "Raise tiles 2 and 4"
    assert box.play("up all; down 9").view.prompt == "Flip 8 + 7"
    assert box.view.scene.ways.chosen == (9, 8, 7)


@pytest.mark.parametrize(("flipped", "prompt"), [("1", "Flip 6"), ("2 1", "Raise tiles 1 and 2")])
def test_the_childs_tiles_stay_if_that_takes_only_one_tile_more(flipped, prompt):
    School().play(f"dice 4 3; press; down {flipped}; press; press").expect(prompt=prompt)


def test_a_right_answer_is_ticked_even_if_the_same_roll_follows():
    box = School(level="take_away").play("dice 4 4; press; down 6; press")
    assert box.view.scene.recap == ("Yes! Same roll again", None)
    assert box.play("press").view.notice == "Not yet. Tiles can add up"
