"""Heats that are undone, put aside or left while they are being played."""

import pytest

from tests.engine.contests.club import drawn
from tests.engine.contests.cup.draws import cup_of, play, seats, shown, withdraw
from tests.shutbox.store.helpers import exported, stored
from tools.pub import NAMES


def test_undoing_the_last_score_of_a_heat_opens_it_again():
    box = drawn(3, throw="hand").play("press; up all")
    box.play("down 9; press; up all; down 8; press; up all; down 7; press")
    first, _, last = box.seated
    assert box.bracket.champion == first
    box.play("touch undo")
    assert box.bracket.is_running
    assert box.play("down 6; press").view.headline == f"{last} wins the cup!"


@pytest.mark.parametrize("put_aside", [False, True])
@pytest.mark.parametrize(("leaver", "total"), [(0, "19"), (1, "–"), (2, "–")])
def test_a_withdrawal_in_mid_heat_keeps_only_a_finished_score(put_aside, leaver, total):
    box = drawn(3).play("press").turns(19).play("up all; wait 3; dice 5 6; press")
    names = box.seated
    if put_aside:
        box.through_menu("The cup", "Another game")
    box.through_menu("The cup", "Withdraw", names[leaver], "Withdraw").play("press").put_right()
    if leaver != 1:
        box.play("down 9 2; dice 1 1; press")
    box.turns(*[43] * (leaver != 2)).play("wait 3; press").choose("The bracket")
    assert (seats(box)[names[leaver]][0], seats(box)[names[0]][1]) == (total, True)


def test_a_heat_that_is_decided_before_its_first_roll_leaves_the_table():
    box = drawn(4, players="Zed").choose("Put it off").play("press")
    gone, through = box.seated
    box.through_menu("The cup", "Withdraw", gone, "Withdraw").leave_menu()
    assert (box.seated, box.view.ribbon) == (["Zed"], "")
    cup = box.bracket
    assert cup.names[cup.rounds[0][1].winner] == through


def test_a_player_of_another_heat_can_be_withdrawn_while_one_is_played():
    box = drawn(5).play("press; up all; dice 5 6; press")
    gone, through = (name for name in NAMES[:5] if name not in box.seated)
    box.through_menu("The cup", "Withdraw", gone, "Withdraw")
    assert box.menu.picture.rounds[1].heats[0].seats[0].name == through
    box.play("press").put_right().expect(phase="choose", dice=[5, 6])


def test_two_heats_that_were_put_aside_each_go_on_where_they_stopped():
    box, rolls = drawn(6), {}
    for faces in ([5, 6], [3, 4]):
        box.play("press").put_right().dice(*faces)
        box.press()
        rolls[box.seated[0]] = faces
        box.through_menu("The cup", "Another game").through_menu("The cup", "Put it off")
    for _ in range(2):
        box.play("press").put_right().expect(dice=rolls.pop(box.seated[0]))
        box.through_menu("The cup", "Another game").through_menu("The cup", "Put it off")


def test_a_player_who_left_a_play_off_keeps_their_score_in_the_tied_game():
    cup = play(cup_of(3, rounds=2), [1, 1], [1, 1], [1, 1])
    cup = withdraw(play(cup, 5, None, None), "A", score_stands=True)
    assert shown(play(cup, None, 3, 4)) == [("Final", "(A2) B2* (C2)")]


def test_a_player_who_is_withdrawn_before_the_first_roll_has_no_seat(tmp_path):
    box = drawn(4, tmp_path).play("press")
    first, gone, *others = box.seated
    box.through_menu("The cup", "Withdraw", gone, "Withdraw").leave_menu()
    assert (box.seated, exported(tmp_path, "--unfinished")) == ([first, *others], [])


def test_a_heat_that_is_decided_at_the_table_does_not_bring_back_one_that_was_put_aside():
    box = drawn(4, players="Zed").play("press; up all; dice 5 6; press")
    box.through_menu("The cup", "Another game").through_menu("The cup", "Put it off").press()
    gone, _ = box.seated
    box.through_menu("The cup", "Withdraw", gone, "Withdraw").leave_menu()
    assert (box.seated, box.view.ribbon) == (["Zed"], "")


def test_a_heat_that_is_put_aside_is_exported_without_the_turn_that_will_go_on(tmp_path):
    box = drawn(3, tmp_path).play("press").turns(19).play("up all; wait 3; dice 5 6; press")
    box.through_menu("The cup", "Another game")
    assert exported(tmp_path, "--unfinished", columns=["scores"]) == [("19",), ("",), ("",)]


def test_calling_off_the_cup_forgets_its_heat_and_no_other_contests_game(tmp_path):
    box = drawn(3, tmp_path).play("press; up all; dice 5 6; press")
    box.through_menu("The cup", "Another game").contests("Open contest", "Start it")
    box.play("press").put_right().play("dice 3 4; press")
    box.contests("Open contest", "Close or pause", "Pause")
    box.contests("The cup", "Withdraw", "Call off the cup", "Call it off")
    assert len(stored(tmp_path).memory.contests.put_off) == 1
    box.contests("Open contest").play("press").put_right().expect(ticket=1, dice=[3, 4])


def test_calling_off_the_cup_leaves_another_contests_game_on_the_table():
    box = drawn(3).leave_menu().contests("Open contest", "Start it")
    box.play("press").put_right().play("dice 3 4; press")
    box.contests("The cup", "Withdraw", "Call off the cup", "Call it off").put_right()
    box.expect(ticket=1, dice=[3, 4])


def test_a_turn_that_was_put_aside_on_a_league_night_goes_on_for_the_league_too():
    box = drawn(3, league=True).play("press; up all; dice 5 6  4 4; press; down 9 2; press")
    assert box.contests("The cup", "Another game").scores_tonight == [34]
    box.contests("The cup").play("press").put_right().play("down 8; dice 1 1; press")
    assert box.scores_tonight == [26]


def test_a_league_turn_that_ends_a_heat_by_withdrawing_keeps_the_tiles_that_were_open():
    box = drawn(3, league=True, throw="hand").play("press; up all")
    box.play("down 9; press; up all; down 8; press; up all; down 7 6")
    box.contests("The cup", "Withdraw", box.seated[2], "Withdraw")
    assert box.scores_tonight == [36, 37, 32]


def test_a_league_turn_can_be_finished_though_a_withdrawal_has_decided_its_heat():
    box = drawn(3, league=True).play("press; up all; dice 5 6; press")
    stays, *others = box.seated
    for gone in others:
        box.contests("The cup", "Withdraw", gone, "Withdraw").leave_menu()
    box.expect(phase="choose", dice=[5, 6]).play("down 9 2; dice 1 1; press; wait 3")
    assert (box.scores_tonight, box.phase) == ([34], "game_over")
    assert box.bracket.champion == stays
