"""Which letters the box can draw, and what stands in for the others."""

import re

import pytest

from engine.language.letters import as_drawn, can_be_shown, without_formatting


def test_only_marks_of_formatting_are_dropped():
    assert without_formatting("\u200eZo\u200bë\tB") == "Zoë\tB"
    assert can_be_shown("\u200eZoë") and not can_be_shown("Zoë\x07")


@pytest.mark.parametrize(
    ("name", "shown"), [("Mary Ann", True), ("", False), ("  ", False), ("Ann\x07", False)]
)
def test_a_name_in_plain_letters_needs_some_ink_and_no_control_code(name, shown):
    assert can_be_shown(name) == shown


def test_each_run_that_the_font_lacks_has_its_own_number_of_three_digits():
    drawn = [as_drawn(f"Li {chr(0x4E00 + n)}王") for n in range(3000)]
    assert all(re.fullmatch(r"Li #[1-9]\d\d", one) for one in drawn)
    assert len(set(drawn[:100])) > 90
