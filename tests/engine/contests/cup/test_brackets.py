"""A cup's bracket as results come in, and what the box calls and shows. The draws are in order."""

import pytest

from engine.contests.cup import pictures
from engine.contests.cup.bracket import latest
from engine.contests.cup.cup import Bout
from engine.contests.honours import roll_of_honour
from engine.contests.registry import CONTESTS
from engine.games.shut.rules import ShutRules
from engine.ledger.entries import Account, Act, Correction, Scope
from tests.engine.contests.cup.draws import (
    call,
    changed,
    cup_of,
    play,
    play_round,
    put_off,
    shown,
    withdraw,
)


def still_in(cup):
    return "".join(latest(cup).names[one] for one in latest(cup).still_in)


@pytest.mark.parametrize(
    ("count", "sizes"),
    [
        (4, [[4]]),
        (5, [[3, 2], [2]]),
        (16, [[4, 4, 4, 4], [4]]),
        (17, [[4, 4, 3, 3, 3], [3, 2], [2]]),
        (27, [[4, 4, 4, 4, 4, 4, 3], [4, 3], [2]]),
    ],
)
def test_the_rounds_to_come_are_shown_with_their_empty_seats(count, sizes):
    rounds = pictures.tree(latest(cup_of(count))).rounds
    assert [[len(heat.seats) for heat in one.heats] for one in rounds] == sizes


def test_a_cup_of_seventeen_is_called_heat_by_heat():
    cup, calls = cup_of(17), []
    while latest(cup).is_running:
        assert latest(cup).champion is None
        calls.append(call(cup))
        cup = play(cup, *range(len(latest(cup).to_play[0].still_in)))
    assert calls == [
        *("Heat 1: A, F, K and P", "Heat 2: B, G, L and Q", "Heat 3: C, H and M"),
        *("Heat 4: D, I and N", "Heat 5: E, J and O"),
        *("Semi-final 1: E, C and A", "Semi-final 2: D and B", "Final: D and E"),
    ]
    assert (latest(cup).champion, latest(cup).still_in) == ("D", [])
    assert shown(cup)[1:] == [
        ("Semi-finals", "E0* (C1) (A2)", "D0* (B1)"),
        ("Final", "D0* (E1)"),
    ]


def test_a_play_off_is_one_turn_each_and_the_bracket_keeps_the_first_scores():
    cup = play(cup_of(4, rounds=2, tiles=10), [3, 4], [4, 5], [7, 0], [1, 6])
    assert (call(cup), shown(cup)) == (
        "Final play-off: A, C and D",
        [("Final", ">A7 (B9) C7 D7")],
    )
    assert latest(cup).cup.rules_of(latest(cup).to_play[0].bout) == ShutRules(tiles=10)
    cup = play(cup, 3, 1, 1)
    assert [heat.bout for heat in latest(cup).to_play] == [Bout(0, 0, 2)]
    assert shown(play(cup, 5, 4)) == [("Final", "(A7) (B9) (C7) D7*")]


def test_heats_that_are_put_off_come_last_and_the_next_round_starts_in_order():
    cup = put_off(put_off(cup_of(17)))
    assert [heat.bout.heat for heat in latest(cup).to_play] == [2, 3, 4, 0, 1]
    cup = put_off(cup, (0, 3))
    assert [heat.bout.heat for heat in latest(cup).to_play] == [2, 4, 0, 1, 3]
    cup = play_round(cup)
    assert call(cup).startswith("Semi-final 1")
    assert call(put_off(cup)).startswith("Semi-final 2")


def test_the_withdrawn_are_struck_through_and_the_last_one_left_goes_on():
    cup = withdraw(cup_of(7), "CB")
    assert shown(cup) == [("Semi-finals", ">A (C–) E G", "(B–) D F"), ("Final", "? ?")]
    assert still_in(cup) == "AEGDF"
    cup = withdraw(play(cup, 3, 2, 4), "D")
    assert shown(cup) == [("Semi-finals", "(A3) (C–) E2* (G4)", "(B–) (D–) F*"), ("Final", ">F E")]


def test_a_winner_who_has_gone_home_is_not_drawn_again():
    cup = withdraw(play(cup_of(9), 1, 2, 3), "A")
    assert call(play(play(cup, 1, 2, 3), 3, 2, 1)) == "Final: I and B"
    cup = withdraw(play(cup_of(5), 1, 2, 3), "A")
    assert latest(play(cup, 2, 1)).champion == "D"


@pytest.mark.parametrize(
    ("gone", "scores", "champion"),
    [("A", (1, 2, 3), "A"), ("A", (1, 1, 3), "B"), ("BC", (3, 1, 1), "B")],
)
def test_one_who_has_gone_home_can_win_outright_but_cannot_play_off(gone, scores, champion):
    first = [score if name in gone else None for name, score in zip("ABC", scores, strict=True)]
    cup = withdraw(play(cup_of(3), *first), gone, score_stands=True)
    assert not set(gone) & set(call(cup))
    rest = [None if name in gone else score for name, score in zip("ABC", scores, strict=True)]
    assert latest(play(cup, *rest)).champion == champion


@pytest.mark.parametrize(
    ("match", "turns", "champion"),
    [
        ("pub", [9, 0, None], "B"),
        ("pub", [9, 3, None], None),
        ("to_100", [[45, 45, 9], [45, 45, 10], [45, 45, 11]], "A"),
        ("to_100", [[45, 45], [45, 45], [45, 44]], None),
        ("knockout", [[45], [40, 12], [30, 20]], "C"),
        ("knockout", [[45], [40], [30]], None),
    ],
)
def test_a_heat_is_decided_by_the_rules_of_its_match(match, turns, champion):
    assert latest(play(cup_of(3, match=match), *turns)).champion == champion


def test_a_player_who_never_had_a_turn_has_no_score_on_the_bracket():
    assert shown(play(cup_of(3, match="pub"), 9, 0, None)) == [("Final", "(A9) B0* (C)")]


def corrected(cup, act, *turns, scope=Scope.TURN, **values):
    one = Correction(act, scope, (Account("cup", 1),), turns, **values)
    told = list(CONTESTS["cup"].consequences(cup, one, one.accounts[0]))
    return cup.with_correction(one), told


def seventeen_played_out():
    return play_round(play_round(play_round(cup_of(17))))


def test_a_new_winner_takes_the_old_ones_seat_and_only_the_heats_that_it_reached_fall():
    before = seventeen_played_out()
    cup, told = corrected(before, Act.SET_SCORE, 5, score=40)  # B's, in heat 2
    assert told == ["Heat 2 goes to G", "To be played again: Semi-final 2 and Final"]
    assert shown(cup)[1:] == [("Semi-finals", "E0* (C1) (A2)", ">D G"), ("Final", "? E")]
    assert latest(play(play(cup, 2, 1), 1, 2)).champion == "G"
    undone = cup.ledger.corrections[0]._replace(undone=True)
    assert shown(play(cup, 2, 1).with_correction(undone)) == shown(before)


def test_a_heat_whose_turns_no_longer_decide_it_is_played_again():
    cup, told = corrected(play_round(play_round(cup_of(5))), Act.CANCEL, 2)
    assert told == ["To be played again: Semi-final 1 and Final"]
    assert (call(cup), latest(cup).champion) == ("Semi-final 1: A, C and E", None)
    assert latest(play(cup, 1, 2, 3)).champion == "B"  # with the same winner, the final stands
    assert call(play(cup, 3, 2, 1)) == "Final: B and E"


def test_a_heat_that_was_played_again_is_no_play_off_once_its_tie_is_back():
    cup, _ = corrected(play(cup_of(3), 7, 7, 7), Act.CANCEL, 1)
    cup = play(cup, 9, 5, 6).with_correction(cup.ledger.corrections[0]._replace(undone=True))
    assert (call(cup), shown(cup)) == ("Final play-off: A, B and C", [("Final", ">A7 B7 C7")])


def test_a_heat_that_was_put_off_is_untouched_by_a_correction_in_another():
    cup = play(put_off(play(cup_of(6), 7, None, None)), 5, 6, 9)
    assert corrected(cup, Act.CANCEL, 3)[1] == ["To be played again: Semi-final 2"]


def test_walking_out_of_the_final_changes_no_earlier_heat():
    cup = play(play(play(cup_of(5), 5, 6, 9), 3, 7), None, None)
    cup = withdraw(cup, "B", in_mid_game=True)
    assert shown(cup) == [("Semi-finals", "A5* (C6) (E9)", "B3* (D7)"), ("Final", "(B–) A*")]


def test_a_heat_that_loses_a_turn_is_played_again_though_its_player_has_left_a_later_one():
    cup = play(play_round(cup_of(9)), None, None, None)
    cup, _ = corrected(withdraw(cup, "A", in_mid_game=True), Act.CANCEL, 1)
    assert call(cup) == "Heat 1: D and G"


def test_the_score_of_one_who_has_gone_home_does_not_stand_in_a_heat_that_starts_again():
    cup = withdraw(play(cup_of(3), 5, 9, None), "A", score_stands=True)
    cup = play(corrected(cup, Act.CANCEL, 2)[0], None, None)
    assert latest(withdraw(cup, "B")).champion == "C"


@pytest.mark.parametrize(("turn", "stars"), [(1, ["2*", "4", "3"]), (7, ["5", "4", "2*"])])
def test_a_star_marks_only_the_heat_in_which_a_score_was_corrected(turn, stars):
    cup = play(play(play(cup_of(5), 5, 6, 9), 4, 7), 8, 3)
    cup, _ = corrected(cup, Act.SET_SCORE, turn, score=2)
    (first, second), (final,) = (one.heats for one in pictures.tree(latest(cup)).rounds)
    assert [first.seats[0].total, second.seats[0].total, final.seats[1].total] == stars


def test_the_table_says_how_far_each_came_and_hides_the_removed_unless_they_won():
    cup = play(play(play(cup_of(5), 5, 6, 9), 4, 7), 8, 3)
    for name in "AC":
        cup = cup.renamed(name, cup.next_stand_in())
    table = CONTESTS["cup"].table(cup, None, None)
    assert [row[:3] for row in table.rows] == [
        (1, "(removed)", 2),
        (2, "B", 2),
        (3, "D", 1),
        (3, "E", 1),
    ]
    assert [row.cells for row in table.picture.rows] == [("Final",)] * 2 + [("Semi-finals",)] * 2


def test_a_correction_that_makes_a_tie_brings_a_play_off():
    cup, told = corrected(play(cup_of(3), 1, 2, 3), Act.SET_SCORE, 3, score=1)
    assert (call(cup), told) == ("Final play-off: A and C", ["To be played again: Final play-off"])


def test_two_who_played_from_each_others_seats_can_be_given_their_own_turns():
    cup, _ = corrected(play(cup_of(3), 1, 2, 3), Act.GIVE, 1, player="B")
    assert latest(cup).champion is None
    assert shown(corrected(cup, Act.GIVE, 2, player="A")[0]) == [("Final", "(A2) B1* (C3)")]


def test_a_player_whose_turns_are_all_cancelled_did_not_take_part():
    cup, told = corrected(play(cup_of(3), 1, 2, 3), Act.CANCEL, 1, scope=Scope.PLAYER)
    assert (shown(cup), told) == (
        [("Final", "(A–) B2* (C3)")],
        ["A will not have taken part", "Final goes to B"],
    )


def test_one_who_is_given_all_of_anothers_turns_takes_their_place():
    cup, _ = corrected(play(cup_of(5), 1, 2, 3), Act.GIVE, 1, scope=Scope.PLAYER, player="Zed")
    assert call(play(cup, 1, 2)) == "Final: B and Zed"


def test_a_heat_whose_winner_had_gone_home_gets_a_seat_for_its_new_winner():
    cup = play(withdraw(play(cup_of(5), 1, 2, 3), "A"), 2, 1)
    assert call(corrected(cup, Act.SET_SCORE, 1, score=9)[0]) == "Final: D and C"


def test_a_finished_cup_has_no_champion_if_it_is_undecided_after_another_was_drawn():
    cup, told = corrected(cup_of(4, play(cup_of(3), 1, 2, 3)), Act.CANCEL, 1)
    assert told == ["The cup will have no champion"]
    assert (roll_of_honour(cup).rows, call(cup)) == ((), "Final: A, B, C and D")


def test_a_cup_that_is_called_off_has_no_next_heat():
    cup = changed(cup_of(3), abandoned=True)
    assert (shown(cup), still_in(cup), latest(cup).to_play) == ([("Final", "A B C")], "", ())
    assert CONTESTS["cup"].pictures(cup) == []


def test_a_champion_is_honoured_under_their_present_name_or_else_as_removed():
    cup = changed(play(cup_of(3), 2, 1, 3), date="2027-02-01").renamed("b", "Bea")
    trophy = pictures.trophy(latest(cup))
    assert (latest(cup).names, trophy.name) == (("A", "Bea", "C"), "Bea")
    assert trophy.caption == "Cup 1 · 3 players · 1 February 2027"
    assert [row[1:3] for row in roll_of_honour(cup).rows] == [("Bea", ("Cup 1", "1 February 2027"))]
    removed = cup.renamed("Bea", cup.next_stand_in())
    assert [row.name for row in roll_of_honour(removed).rows] == ["(removed)"]
    assert pictures.trophy(latest(removed)).name == "(removed)"


def test_in_a_later_round_only_its_own_players_can_be_withdrawn():
    cup = cup_of(17)
    cup = play_round(cup)
    cup = play(cup, 3, 2, 1)
    assert still_in(cup) == "ABD"
    assert shown(cup)[1:] == [("Semi-finals", "(E3) (C2) A1*", ">D B"), ("Final", "A ?")]
