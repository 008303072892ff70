"""What a run of answers adds up to."""

import pytest

from engine.practice.game.position import Answer
from engine.practice.record import Progress, with_answers


def after(marks):
    answers = (Answer("add", "6 + 5", False, 1, "", mark == "1") for mark in marks)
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
    [("1" * 9, None), ("00001" + "11111", (0.2, 1)), ("01" * 10 + "0" * 99 + "1" * 20, (0.5, 1))],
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
