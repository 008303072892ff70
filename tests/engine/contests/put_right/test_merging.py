"""Two spellings of one regular are merged by renaming, and can be parted again."""

import pytest

from tests.engine.contests.club import Club, corrected, drawn, table, totals
from tests.shutbox.store.helpers import exported, stored


def rename(box, old, new):
    box.leave_menu().through_menu("Landlord", "Regulars", old, "Change the name")
    box.type("\b" * len(old) + new)
    return box.play("wait 0.1; press")


def games(box):
    rows = box.loop.house.records.standings
    return {row.name: row.games for row in rows if not row.tonight}


@pytest.fixture
def box(tmp_path):
    box = Club(tmp_path, regulars=["Ann", "Anne", "Bob"], league=True, league_turns=2)
    box.seat("Ann", "Bob").turns(19, 26).seat("Anne").turns(34, 0)
    assert rename(box, "Anne", "ann").menu.title == "Is Anne the same as Ann?"
    return box.choose("Merge them").leave_menu()


def test_one_regular_has_the_games_and_the_earliest_turns_of_both(box, tmp_path):
    assert (totals(tmp_path), corrected(tmp_path)) == ({"Ann": 53, "Bob": 71}, {"Ann"})
    assert games(box) == {"Ann": 3, "Bob": 1}
    assert box.loop.house.regulars == stored(tmp_path).memory.regulars == ("Ann", "Bob")


@pytest.mark.parametrize("between", ["wait 1", "power-cycle; press"])
def test_it_can_be_undone_and_what_was_played_since_stays(box, tmp_path, between):
    box.seat("Bob").turns(43).through_menu("Players", "Names and computers", "Bob", "Ann", "Play")
    box.put_right().turns(36).play(between)
    box.put_right_page("Corrections", "Anne merged with Ann", "Undo it")
    assert (totals(tmp_path), corrected(tmp_path)) == ({"Anne": 34, "Ann": 55, "Bob": 69}, set())
    assert games(box) == {"Ann": 2, "Anne": 2, "Bob": 2}
    names = [name for (name,) in exported(tmp_path, columns=["player"])]
    assert names == ["Ann", "Bob", "Anne", "Anne", "Bob", "Ann"]
    assert stored(tmp_path).memory.contests.ledger == box.loop.house.contests.ledger


def test_merges_are_undone_in_turn(box, tmp_path):
    rename(box, "Ann", "Bob").choose("Merge them").put_right_page("Corrections")
    assert box.menu.entries[1][1:4] == ("Anne merged with Bob", "", "Undo the later merge first")
    box.choose("Ann merged with Bob", "Undo it", "Anne merged with Ann", "Undo it")
    assert totals(tmp_path) == {"Anne": 34, "Ann": 64, "Bob": 71}
    assert games(box) == {"Ann": 1, "Anne": 2, "Bob": 1}


def test_it_stays_while_somebody_else_has_the_old_name(box):
    rename(box, "Bob", "Anne").put_right_page("Corrections")
    assert box.menu.entries[0].note == "Somebody else is now called Anne"


def test_removing_the_merged_regular_erases_both_spellings(box, tmp_path):
    box.through_menu("Landlord", "Regulars", "Ann", "Remove", "Remove")
    assert box.put_right_page("Corrections").labels == ["A name merged with (removed)"]
    for held in (box.loop.house.contests, stored(tmp_path).memory.contests):
        assert "Ann" not in repr(held)
    assert [row[1] for row in table(tmp_path)] == ["(removed)", "Bob"]


def test_it_is_refused_while_both_are_in_a_running_cup_and_keeps_the_title_afterwards():
    box = drawn(3)
    rename(box, "Bob", "Ann").expect(
        notice="They cannot be merged while they play against each other"
    )
    names = box.leave_menu().through_menu("The cup").play("press").put_right().seated
    box.turns(*(19 if name == "Bob" else 43 for name in names))
    assert rename(box, "Bob", "Ann").choose("Merge them").bracket.champion == "Ann"
    box.play("power-cycle").put_right_page("Corrections", "Bob merged with Ann", "Undo it")
    assert box.bracket.champion == box.play("power-cycle").bracket.champion == "Bob"


def test_it_is_refused_only_if_both_are_in_the_running_match():
    box = Club(regulars=["Ann", "Bob", "Cy"]).contests("Team match", "Teams of 2", "Names")
    box.choose("Home 1", "Ann", "Away 2", "Bob")
    assert rename(box, "Cy", "Ann").menu.title == "Is Cy the same as Ann?"
    rename(box, "Bob", "Ann").expect(
        notice="They cannot be merged while they play against each other"
    )
