"""The order of the roll of honour."""

import pytest

from tests.engine.contests.club import NOON, crowd
from tests.engine.contests.open.fete import CLOSING


def with_a_cup(box):
    box.contests("Draw a cup").pick("Everybody").press()
    return box.choose("Draw").play("press").put_right().turns(36, 43, 43)


def honoured(box):
    return [row[2] for row in box.leave_menu().contests("Results", "Roll of honour").rows]


@pytest.mark.parametrize("calendar", [None, NOON])
def test_the_latest_comes_first_where_the_dates_cannot_tell(calendar):
    box = with_a_cup(with_a_cup(crowd(3, calendar=calendar)))
    box.contests("Open contest", "Start it").play("press").put_right().turns(43)
    box.contests(*CLOSING, "Close it")
    assert honoured(box) == ["Open contest 1", "Cup 2", "Cup 1"]


def test_a_cup_with_no_date_comes_before_an_earlier_one_that_has_one(tmp_path):
    with_a_cup(crowd(3, tmp_path, calendar=NOON)).close()
    assert honoured(with_a_cup(crowd(3, tmp_path))) == ["Cup 2", "Cup 1"]
