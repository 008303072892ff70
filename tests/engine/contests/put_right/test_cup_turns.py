"""Putting a cup's turns right, on tiles and ROLL."""

import json

import pytest

from engine.house.naming import MergeRegulars
from tests.engine.contests.club import Club, corrected, drawn, table_command, totals


def heat(box, *scores):
    """From the cup's page, and back to it. Returns who played."""
    names = box.play("press").put_right().seated
    box.turns(*scores).press()
    return names


def test_a_heat_that_is_struck_out_is_played_again_and_its_winner_leaves_the_final():
    box = drawn(6)
    names = heat(box, 36, 43, 43)
    box.leave_menu().through_menu("Landlord", "Past games")
    assert box.choose(box.labels[0], "Strike out").told[1] == "To be played again: Semi-final 1"
    box.choose("Strike it out").leave_menu().through_menu("The cup")
    assert [seat.name for seat in box.menu.picture.rounds[1].heats[0].seats] == ["", ""]
    assert heat(box, 43, 43, 19) == names
    assert box.menu.picture.rounds[1].heats[0].seats[0].name == names[2]


def test_calling_tiles_broken_does_not_win_a_heat():
    box = drawn(3).leave_menu().lock().through_menu("The cup").play("press").put_right()
    box.turns(34, 36).play("up all; hold 9; press; down 1 2 3 4 5 6 7; up 1 2 3 4 5 6 7; press")
    box.put_right().turns(43).expect(totals=[34, 36, 43], winners=[0])
    assert box.view.headline == f"{box.seated[0]} wins the cup!"


def test_the_result_on_the_table_follows_a_correction():
    box = drawn(3).play("press").turns(34, 36, 43)
    box.put_right_page(f"{box.seated[2]} 43", "Set the score", "0", "Change it").leave_menu()
    assert [(seat.total, seat.winner) for seat in box.view.seats] == [
        (34, False),
        (36, False),
        (0, True),
    ]


def test_a_finished_cup_reopens_and_the_tables_follow(tmp_path):
    box = drawn(5, tmp_path)
    first, second, _ = heat(box, 34, 36, 43)
    heat(box, 26, 43)
    finalists = box.play("press").put_right().seated
    box.turns(*(19 if name == first else 43 for name in finalists))
    box.put_right_page(f"{first} 34", "Set the score", "A full box: 45")
    assert box.told == [f"Semi-final 1 goes to {second}", "To be played again: Final"]
    box.choose("Change it").leave_menu()
    assert box.view.headline == "It is played again"
    assert box.contests("Results", "Roll of honour").rows == []
    assert corrected(tmp_path, "--of", "cup") == {first}
    again = heat(box.play("power-cycle").through_menu("The cup"), 0, 43)
    assert again == [second if name == first else name for name in finalists]
    written = json.loads(table_command(tmp_path, "--of", "cup", "--format", "json"))
    assert (written["winner"], [row["place"] for row in written["rows"]]) == (
        again[0],
        [1, 2, 3, 3, 3],
    )


def test_a_heat_under_way_that_loses_a_turn_starts_again_and_comes_back_with_an_undo():
    box = drawn(3).play("press").turns(19).play("up all; wait 3; dice 5 6; press")
    first = box.seated[0]
    box.put_right_page(f"{first} 19", "Cancel it")
    assert box.told == ["To be played again: Final"]
    box.choose("Cancel it").leave_menu().through_menu("The cup").play("press").put_right()
    box.expect(totals=[0, 0, 0], player=0)
    box.put_right_page("Corrections", f"{first}'s 19 cancelled", "Undo it")
    box.leave_menu().through_menu("The cup").play("press").put_right()
    box.expect(totals=[19, 0, 0], dice=[5, 6])


def test_a_heats_turn_on_a_league_night_is_listed_once_and_corrected_in_both(tmp_path):
    box = drawn(3, tmp_path, league=True, league_turns=1)
    first, second, third = heat(box, 19, 26, 43)
    assert box.put_right_page().labels[2:] == [f"{third} 43", f"{second} 26", f"{first} 19"]
    box.choose(f"{first} 19", "Set the score", "30", "Change it")
    assert (totals(tmp_path)[first], box.bracket.champion) == (30, second)
    box.put_right_page("Nights and contests", "Tonight", "Cancel the night", "Cancel it")
    assert box.bracket.champion == second


def test_a_turn_that_counts_twice_can_go_only_to_another_player_of_its_heat():
    box = drawn(5, league=True)
    first, *others = heat(box, 19, 26, 43)
    assert box.put_right_page().menu.entries[4][1:4] == (f"{first} 19", "Semi-final 1", "Cup 1")
    assert box.choose(f"{first} 19").menu.subtitle == "Cup 1"
    assert box.choose("Give it to").labels == others


def test_the_finals_result_is_of_its_own_turns_whichever_heat_is_corrected():
    box = drawn(5)
    _, second, _ = heat(box, 34, 36, 43)
    heat(box, 26, 43)
    finalists = box.play("press").put_right().seated
    before = box.turns(19, 43).view.seats
    box.put_right_page(f"{second} 36", "Set the score", "40", "Change it").leave_menu()
    assert box.view.seats == before
    box.put_right_page(f"{finalists[0]} 19", "Set the score", "7", "Change it").leave_menu()
    box.expect(totals=[7, 43], winners=[0])


def test_the_question_says_who_is_out_and_who_wins_when_a_seat_goes_to_an_outsider():
    box = Club(regulars=("Ann", "Bob", "Cy", "Di"))
    box.contests("Draw a cup").pick("Ann", "Bob", "Cy").press()
    first, *_ = heat(box.choose("Draw"), 19, 26, 43)
    box.put_right_page(f"{first} 19", "All their turns", "Give them to", "Di")
    assert box.told == [f"{first} will not have taken part", "Final goes to Di"]


def test_a_heat_that_goes_on_without_a_player_is_not_said_to_be_played_again():
    box = drawn(3).play("press").turns(19).play("up all; wait 3; dice 5 6; press")
    second = box.seated[1]
    box.put_right_page(f"{second} 45", "All their turns", "Cancel them")
    assert box.told == [f"{second} will not have taken part"]
    box.choose("Cancel them").leave_menu().expect(totals=[19, 0, 0], player=2)


def test_a_heat_starts_again_once_a_player_whom_it_went_on_without_is_back():
    box = drawn(3).play("press").turns(19).play("up all; wait 3; dice 5 6; press")
    second = box.seated[1]
    box.put_right_page(f"{second} 45", "All their turns", "Cancel them", "Cancel them")
    box.put_right_page("Corrections", f"{second}'s turns cancelled")
    assert box.told[-1] == "To be played again: Final"
    box.choose("Undo it").leave_menu().expect(totals=[0, 0, 0], player=0)
    assert box.turns(43, 19, 36).bracket.champion == second
    assert not box.loop.house.contests.put_off


def test_play_brings_a_new_game_if_the_one_that_is_over_no_longer_decides_its_heat():
    box = drawn(3).play("press").turns(19, 26).play("up all; wait 3; dice 5 6; press")
    last = box.seated[2]
    box.put_right_page(f"{last} 45", "All their turns", "Cancel them", "Cancel them")
    box.put_right_page("Corrections", f"{last}'s turns cancelled", "Undo it").leave_menu()
    box.through_menu("The cup").play("press").put_right().expect(phase="roll", totals=[0, 0, 0])


def test_the_question_says_what_a_league_turn_scores_if_a_correction_cuts_it_short():
    box = drawn(3, league=True, throw="hand").play("press; up all; down 9 2; press; wait 3")
    first, second, _ = box.play("up all; wait 4; down 9 8").seated
    assert box.put_right_page(f"{first} 34", "Set the score", "7").told == [
        f"{first}'s total becomes 97"
    ]
    assert box.put_right_page(f"{first} 34", "Cancel it").told[-1] == f"{second} scores 28"
    assert box.choose("Cancel it").scores_tonight == [34, 28]


def test_a_heat_goes_on_when_a_player_who_had_had_their_turn_is_back():
    box = drawn(3).play("press").turns(19).play("up all; wait 3; dice 5 6; press")
    first = box.seated[0]
    box.put_right_page(f"{first} 19", "All their turns", "Cancel them", "Cancel them")
    box.put_right_page("Corrections", f"{first}'s turns cancelled")
    assert "To be played again: Final" not in box.told
    box.choose("Undo it").leave_menu().expect(totals=[19, 0, 0], dice=[5, 6])


@pytest.mark.parametrize("how", [("Cancel them",) * 2, ("Give them to", "Di", "Give them")])
def test_a_merge_does_not_spread_a_correction_to_the_other_names_seat(how):
    box = Club(regulars=("Ann", "Bob", "Cy", "Di"))
    box.contests("Draw a cup").pick("Ann", "Bob", "Cy").press()
    first, second, _ = heat(box.choose("Draw"), 19, 26, 43)
    box.put_right_page(f"{second} 26", "All their turns", *how)
    box.loop.engine.steward.apply(MergeRegulars(second, first), box._throw, code_given=True)
    assert box.bracket.champion == first


def test_two_turns_of_one_game_stay_apart_when_their_players_are_merged(tmp_path):
    box = drawn(3, tmp_path, league=True, league_turns=1)
    first, second, third = heat(box, 19, 26, 43)
    box.loop.engine.steward.apply(MergeRegulars(second, first), box._throw, code_given=True)
    assert box.put_right_page().labels[2:] == [f"{third} 43", f"{first} 26", f"{first} 19"]
    box.choose(f"{first} 19", "Cancel it", "Cancel it")
    assert totals(tmp_path) == {first: 26, third: 43}


@pytest.mark.parametrize(("old", "into"), [(0, 2), (2, 0), (1, 2), (2, 1)])
def test_turns_that_were_given_away_keep_their_seats_after_a_merge(old, into):
    box = drawn(3)
    names = heat(box, 43, 19, 26)
    box.put_right_page(f"{names[1]} 19", "Give it to", names[2], "Give it")
    box.put_right_page(f"{names[2]} 26", "Give it to", names[1], "Give it")
    merge = MergeRegulars(names[old], names[into])
    before = box.bracket.rounds
    box.loop.engine.steward.apply(merge, box._throw, code_given=True)
    assert box.bracket.rounds == before


def test_bringing_a_player_back_is_not_said_to_change_no_table():
    box = drawn(3).play("press").turns(19, 26)
    first = box.seated[0]
    box.put_right_page(f"{first} 19", "All their turns", "Cancel them", "Cancel them")
    undone = f"{first}'s turns cancelled"
    assert box.put_right_page("Corrections", undone).told == [undone]


def test_a_cup_that_was_called_off_gets_no_champion_by_a_correction(tmp_path):
    box = drawn(3, tmp_path).play("press").turns(36, 36, 43)
    first = box.seated[0]
    box.contests("The cup", "Withdraw", "Call off the cup", "Call it off")
    box.put_right_page(f"{first} 36", "Set the score", "0", "Change it").leave_menu()
    assert box.contests("Results", "Roll of honour").rows == []
    assert json.loads(table_command(tmp_path, "--of", "cup", "--format", "json"))["winner"] is None
