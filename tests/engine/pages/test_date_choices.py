"""What the pages of the date and the time offer, and what they mark."""

import calendar
import time

import pytest

from engine.language import tr
from tests.box import Box
from tests.watching import labels, marked_entries


def page(part, *now):
    box = Box(rig={"calendar": time.mktime((*now, 0, 0, 0, -1))})
    return box.through_menu("Landlord", "Date and time", *[part] * bool(part))


def on_every_sheet(box):
    sheets = {}
    for _ in range(box.menu.pages):
        sheets[box.menu.page] = [label for label in labels(box) if label != "More"]
        box.play("touch entry 9")
    return [label for number in sorted(sheets) for label in sheets[number]]


@pytest.mark.parametrize("month", [1, 2, 4, 7, 11])
def test_each_month_has_its_own_days(month):
    name, days = calendar.month_name[month], {2: 28, 4: 30, 11: 30}.get(month, 31)
    box = page("", 2027, month, 9, 14, 33)
    assert box.menu.entries[-1].note == f"9 {name} 2027, 14:33"
    assert box.menu.entries[1].value == name
    assert marked_entries(box.choose("Day")) == [f"9 {name}"]
    assert on_every_sheet(box) == [f"{day} {name}" for day in range(1, days + 1)]


@pytest.mark.parametrize(
    ("part", "marked", "offered"),
    [
        ("Year", "2035", [str(year) for year in range(2026, 2066)]),
        ("Month", "June", calendar.month_name[1:]),
        ("Hour", "17:32", [f"{hour:02}:32" for hour in range(24)]),
        ("Minute", "17:30", [f"17:{5 * twelfth:02}" for twelfth in range(12)]),
    ],
)
def test_a_page_offers_every_value_and_marks_the_nearest(part, marked, offered):
    box = page(part, 2035, 6, 9, 17, 32)
    assert (marked_entries(box), on_every_sheet(box)) == ([marked], offered)


def test_a_leap_day_is_offered_in_another_language_too():
    box = Box(language="de", rig={"calendar": time.mktime((2032, 2, 29, 14, 33, 0, 0, 0, -1))})
    box.through_menu(tr("Landlord"), tr("Date and time"), tr("Day"))
    assert marked_entries(box) == ["29. Februar"]
