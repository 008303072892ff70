"""Which regular a name means, and what a seat is called on the screen."""

import pytest

from engine import language
from engine.play import players
from tests.box import Box


@pytest.mark.parametrize(
    ("name", "regular"), [("o'neil", "O'Neil"), ("o’neil", "O’Neil"), ("O`Neil", "O'Neil")]
)
def test_of_two_regulars_who_are_spelt_alike_a_name_means_its_own_or_else_the_first(name, regular):
    assert players.as_known(name, ["Ann", "O'Neil", "O’Neil"]) == regular


@pytest.mark.parametrize(
    ("seated", "numbers"),
    [
        (["Player 2", "李"], [2, 1]),
        (["李", "明", "Player 1", "Player 4"], [3, 2, 1, 4]),
        (["李", "明", "Player 1", "Player 2"], [3, 4, 1, 2]),
    ],
)
def test_a_name_that_cannot_be_drawn_takes_the_lowest_free_number_if_a_guest_has_its_own(
    seated, numbers
):
    shown = [seat.name for seat in Box(players=seated).view.seats]
    assert shown == [f"Player {number}" for number in numbers]


def test_a_regular_cannot_take_the_translated_name_of_any_of_the_eight_guests():
    language.speak("de")
    for name in ("Spieler 1", "SPIELER 8"):
        with pytest.raises(ValueError, match=name):
            players.new_regular(name)
    assert players.new_regular("Spieler 9") == "Spieler 9"
