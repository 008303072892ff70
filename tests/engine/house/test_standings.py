"""What the leaderboard counts as games are played, and when a new night begins."""

import pytest

from tests.box import Box
from tests.shutbox.store.helpers import exported
from tests.turns import T36, T43

NOON = 1.8e9


def table(box, *then):
    picture = box.through_menu("Leaderboard", *then).menu.picture
    box.leave_menu()
    return [(row.place, row.name, *row.cells) for row in picture.rows]


def test_wins_streaks_and_averages():
    # The starter rotates, so Ann wins both.
    box = Box(players="Ann,Bob,Player 3").play(f"{T36}; {T43}; {T43}; press; {T43}; {T43}; {T36}")
    assert table(box) == [
        ("1", "Ann", "2", "2", "0", "2", "36.0", "36"),
        ("2", "Bob", "2", "0", "0", "0", "43.0", "43"),
        ("", "Guests", "2", "–", "0", "–", "43.0", "43"),
    ]


def test_computers_stay_off_and_beating_one_is_no_win():
    box = Box(players="Ann,computer:easy").play(f"{T36}; wait 90").expect(phase="game_over")
    assert table(box) == [("1", "Ann", "1", "0", "0", "0", "36.0", "36")]


def test_different_rules_are_never_ranked_together():
    box = (
        Box(players="Ann")
        .play(T43)
        .through_menu("Landlord", "House rules", "Scoring", "Count", "Play")
    )
    box.put_right().play(T43)
    assert [row[-1] for row in table(box)] == ["8"]
    assert [row[-1] for row in table(box, "Other rules")] == ["43"]


def test_a_wrong_result_is_struck_out_after_asking():
    box = Box(players="Ann").play(f"{T43}; press; {T36}")
    box.through_menu("Landlord", "Past games", "Ann 36", "Strike out").play("press").leave_menu()
    assert table(box)[0][-1] == "36"
    box.through_menu("Landlord", "Past games", "Ann 36", "Strike out", "Strike it out").leave_menu()
    assert table(box)[0][-1] == "43"


@pytest.mark.parametrize(
    ("calendar", "gap", "same_night"),
    [
        (None, "wait 21000", True),
        (None, "wait 21700", False),
        (None, "power-cycle", False),
        (NOON, "power-cycle", True),
        (NOON, "wait 11000; power-cycle; wait 11000", False),
    ],
)
def test_a_night_starts_after_six_idle_hours_or_with_an_untrusted_clock(calendar, gap, same_night):
    box = Box(players="Ann", rig={"calendar": calendar}).play(f"{T43}; {gap}; down 1; up 1")
    assert bool(table(box)) == same_night
    assert table(box, "All time")


@pytest.mark.parametrize("gap", ["wait 21700; down 1; up 1", "power-cycle; wait 3"])
def test_nights_are_numbered_one_after_another(tmp_path, gap):
    Box(tmp_path, players="Ann").play(f"{T43}; {gap}; press; " * 3 + T43).close()
    assert exported(tmp_path, columns=["night"]) == [("1",), ("2",), ("3",), ("4",)]


def test_a_calendar_that_jumps_breaks_no_timer_and_no_order():
    box = Box(players="Ann", rig={"calendar": NOON}).play(f"{T43}; press; dice 4 5; press")
    box.clock.calendar_start = 0.0
    box.play("dice 1 1; down 1 2 6; press; power-cycle; wait 3; up all; press").expect(phase="roll")
    assert box.past_games == [[("Ann", 36)], [("Ann", 43)]]
