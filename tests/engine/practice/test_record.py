"""What a run of answers adds up to."""

import pytest

from engine.practice.game.levels import LEVELS
from engine.practice.game.position import Answer
from engine.practice.record import Progress, Pupil, with_answers


def after(marks, level="add"):
    answers = (Answer(level, "6 + 5", False, 1, "", mark == "1") for mark in marks)
    return with_answers(Progress(), {}, answers)[0]


@pytest.mark.parametrize(
    ("marks", "times"),
    [
        ("0", None),
        ("00", 2),
        ("011110", 2),
        ("0111110", None),
        ("0" * 30, 30),
        ("0" * 30 + "1" * 7, None),
        ("1" * 30 + "0000", 4),
    ],
)
def test_a_fact_is_weak_while_it_keeps_being_missed(marks, times):
    assert [fact.missed for fact in after(marks).missed] == ([times] if times else [])


@pytest.mark.parametrize(
    ("marks", "change"),
    [
        ("1" * 9, None),
        ("00001" + "11111", (20, 100)),
        ("00000001" + "00011111", (13, 63)),
        ("01" * 10 + "0" * 99 + "1" * 20, (50, 100)),
    ],
)
def test_the_change_compares_the_first_questions_with_as_many_of_the_latest(marks, change):
    assert after(marks).at("add").change == change


def test_only_a_first_attempt_counts_and_scores_are_counted_apart():
    tries = [(True, 1, False), (True, 2, True), (True, 1, True), (True, 1, True)]
    tries += [(False, 1, False), (False, 2, False), (False, 3, True), (False, 1, True)]
    answers = [Answer("add", "6 + 5", is_score, attempt, "", ok) for is_score, attempt, ok in tries]
    earlier, facts = with_answers(Progress(), {}, answers[:3])
    progress, facts = with_answers(earlier, facts, answers[3:])
    assert (progress.scores, progress.scores_right_first_time) == (3, 2)
    assert (progress.questions, progress.right_first_time) == (2, 1)
    assert facts == {"6 + 5": ("6 + 5", 2, 1, "01")}


@pytest.mark.parametrize(
    ("marks", "ready"),
    [
        ("1" * 19, False),
        ("00" + "1" * 18, True),
        ("000" + "1" * 17, False),
        ("0" * 30 + "1" * 18, True),
        ("1" * 30 + "000", False),
    ],
)
def test_a_child_is_ready_to_move_up_with_18_right_of_a_full_20(marks, ready):
    assert Pupil("Ann", "add", after(marks)).ready_for == (LEVELS["take_away"] if ready else None)


def test_answers_at_one_level_say_nothing_of_another():
    progress = after("1" * 20, "take_away")
    assert [name for name in LEVELS if progress.at(name).questions] == ["take_away"]
    assert [name for name in LEVELS if Pupil("Ann", name, progress).ready_for] == ["take_away"]


def test_the_fact_that_was_missed_most_often_comes_first():
    missed = ["4 + 3"] * 3 + ["6 + 5"] * 5 + ["5 + 2"] * 4
    answers = (Answer("add", question, False, 1, "", False) for question in missed)
    facts = with_answers(Progress(), {}, answers)[0].missed
    assert [fact.question for fact in facts] == ["6 + 5", "5 + 2", "4 + 3"]
