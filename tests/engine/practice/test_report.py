"""The teacher's report, as the box shows it."""

import pytest

from engine.house.news import RecordsUpdated
from engine.house.records import Records
from engine.practice.record import Fact, Progress, Pupil
from engine.practice.teacher import SetLevel
from tests.box import seeded_dice
from tests.engine.contests.club import crowd
from tests.engine.practice.school import School
from tests.watching import labels
from tools.pub import NAMES

SUMS = [f"{one} + {other}" for one in range(6, 0, -1) for other in range(one, 0, -1)]


def report_on(*pupils):
    box = School()
    box.loop.tell(RecordsUpdated(Records(pupils=pupils)))
    return box.through_menu("Practice", "Report")


def keeps_missing(questions, level="add"):
    """What the class's table says of Ann, and what her own page does. The worst comes first."""
    box = report_on(Pupil("Ann", level, Progress(missed=tuple(map(Fact, questions)))))
    in_table = box.menu.picture.rows[0].cells[-1]
    own = box.choose("One child", "Ann").menu.picture.verdicts[1]
    return in_table, own.value, own.note


def test_the_report_on_the_box():
    box = School(level="count").turns(2, "count", "5").through_menu("Practice", "Report")
    assert box.menu.picture.rows[0][1:3] == (
        "Ann",
        ("Counting", "12", "83%", "83% → 83%", "5 dots"),
    )
    assert box.choose("One child", "Ann").menu.picture.verdicts[1].value == "5 dots"


def test_the_report_goes_through_a_whole_class_page_by_page_and_round_again():
    box = crowd(23, practice=True)
    box.loop.engine.steward.apply(SetLevel(NAMES[:23], "add"), seeded_dice(0), code_given=True)
    box.loop.tell()
    pages = [[row[1] for row in box.through_menu("Practice", "Report").rows]]
    pages += ([row[1] for row in box.choose("More").rows] for _ in range(4))
    assert [name for page in pages[:4] for name in page] == sorted(NAMES[:23])
    assert pages[4] == pages[0]


def test_the_report_names_the_two_worst_facts_and_counts_the_rest():
    box = School(level="count").turns(2, "count", "4", "5", "6").through_menu("Practice", "Report")
    assert box.menu.picture.rows[0].cells[-1] == "4 dots, 5 dots, 1 more"


@pytest.mark.parametrize(
    ("children", "pages"),
    [
        (3, [(3, "")]),
        (7, [(7, "")]),
        (8, [(7, "Page 1 of 2"), (1, "Page 2 of 2")]),
        (14, [(7, "Page 1 of 2"), (7, "Page 2 of 2")]),
        (15, [(7, "Page 1 of 3"), (7, "Page 2 of 3"), (1, "Page 3 of 3")]),
    ],
)
def test_a_page_holds_seven_children_and_is_numbered_if_there_are_more(children, pages):
    box = report_on(*(Pupil(name, "add") for name in NAMES[:children]))
    assert labels(box) == ["More"] * (children > 7) + ["One child", "Done"]
    for page in (*pages, pages[0]):
        assert (len(box.menu.picture.rows), box.menu.subtitle) == page
        if children > 7:
            box.choose("More")


@pytest.mark.parametrize(
    ("count", "in_table", "worst", "rest"),
    [
        (0, "–", "–", ""),
        (2, "6 + 6, 6 + 5", "6 + 6, 6 + 5", ""),
        (4, "6 + 6, 6 + 5, 2 more", "6 + 6, 6 + 5, 6 + 4", "6 + 3"),
        (
            14,
            "6 + 6, 6 + 5, 12 more",
            "6 + 6, 6 + 5, 6 + 4",
            "6 + 3, 6 + 2, 6 + 1, 5 + 5, 5 + 4, 5 + 3, 5 + 2, 5 + 1, 4 + 4, 4 + 3 and others",
        ),
    ],
)
def test_a_childs_own_page_names_more_of_the_missed_facts(count, in_table, worst, rest):
    assert keeps_missing(SUMS[:count]) == (in_table, worst, rest)


@pytest.mark.parametrize(
    ("level", "worst"),
    [
        ("count", "5 dots, 6 × 4, 10 − 3"),
        ("add", "6 + 5, 6 × 4, 10 − 3"),
        ("take_away", "10 − 3, 6 × 4, 5 dots"),
    ],
)
def test_facts_of_the_childs_present_level_come_first(level, worst):
    assert keeps_missing(["6 × 4", "10 - 3", "5", "6 + 5"], level)[1] == worst
