"""What the screen says in an open contest's play-off, and how one comes about after closing."""

import pytest

from tests.engine.contests.open.fete import CLOSING, playing_off, started


def test_the_score_to_beat_is_the_best_of_that_play_off():
    box, to_beat = playing_off(36, 43, 36, 36), []
    for score in (34, 43, 34, 26, 43):
        to_beat.append(box.play("up all; wait 3").view.scene.to_beat)
        box.turns(score)
    assert to_beat == [None, 34, 34, None, 26]


def test_the_score_to_beat_may_be_a_later_tickets():
    box = playing_off(36, 36).turns(43, 34).put_right_page("Ticket 1: 43", "Cancel it")
    box.choose("Cancel it").leave_menu().play("up all; wait 3").expect(ticket=1, to_beat=34)


def test_a_ticket_whose_turn_has_begun_can_give_up_but_cannot_be_passed():
    box = playing_off(36, 36, 36).play("dice 5 6  4 4; press; down 9 2; press")
    box.through_menu("Open contest", "Close or pause")
    labels = [entry.label for entry in box.menu.entries]
    assert labels[-3:] == ["Give up this turn", "Without Ticket 2", "Without Ticket 3"]


def test_a_turn_that_does_not_count_is_no_score_to_beat():
    box = playing_off(36, 36, 36).turns(43, 34)
    box.put_right_page("Ticket 2: 34", "Give it to", "Ticket 1", "Give it")
    box.leave_menu().expect(ticket=3, to_beat=43)


def test_the_ranking_has_each_play_offs_score_and_a_dash_for_one_that_was_passed():
    box = playing_off(36, 36, 43, 36).turns(34, 34)
    box.contests("Open contest", "Close or pause", "Without Ticket 4", "Pass it").play("press")
    assert box.put_right().turns(43, 26).play("press").rows == [
        ("1", "Ticket 2", "36", "34 26"),
        ("2", "Ticket 1", "36", "34 43"),
        ("3", "Ticket 4", "36", "–"),
        ("4", "Ticket 3", "43", ""),
    ]


def test_a_play_off_leaves_the_ranking_once_a_correction_has_undone_the_tie():
    box = playing_off(36, 36).turns(43, 34)
    box.put_right_page("Ticket 2: 36", "Set the score", "40", "Change it").leave_menu()
    box.contests("Results", "Past open contests", "Open contest 1")
    assert box.rows == [("1", "Ticket 1", "36"), ("2", "Ticket 2", "40*")]


def test_a_correction_names_up_to_three_who_are_still_to_play_off():
    box = playing_off(36, 36, 36, 43).put_right_page("Ticket 4: 43", "Set the score", "36")
    assert box.told[1] == "Still to play off: Ticket 1, Ticket 2, Ticket 3 and others"


def test_two_who_share_first_place_can_still_be_called_to_a_play_off():
    box = started().turns(36, 43, 36).contests(*CLOSING, "They share first place")
    box.choose("A play-off").play("press").put_right()
    assert box.view.ribbon == "Play-off: Ticket 1"
    assert box.turns(43, 34).view.headline == "Ticket 3 wins!"


def test_the_winner_is_not_named_until_the_last_dice_have_landed():
    box = playing_off(36, 36).turns(34).play("up all; wait 3; dice 1 1  1 1; press; down 2")
    box.play("contact roll closed; wait 0.1; contact roll open; wait 0.3").expect(phase="rolling")
    assert "wins" not in box.view.headline
    assert box.play("wait 3").view.headline == "Ticket 1 wins!"


@pytest.mark.parametrize("scores", [(), (36, 43)])
def test_no_play_off_is_offered_unless_first_place_is_shared(scores):
    box = started().turns(*scores).contests(*CLOSING, "Close it")
    assert box.labels == ["Done", "Names", "Put right"]


def test_a_tie_that_a_correction_makes_after_closing_is_shared_until_a_play_off_is_called():
    box = started().turns(36, 43).contests(*CLOSING, "Close it")
    box.choose("Put right", "Ticket 2: 43", "Set the score", "36", "Change it").hold(2)
    assert (box.menu.title, box.labels[2]) == ("Ticket 1 and Ticket 2 share the win", "A play-off")


def test_a_tie_stays_shared_once_another_contest_has_begun():
    box = started().turns(36, 36).contests(*CLOSING, "They share first place").leave_menu()
    box.contests("Open contest", "Start it").leave_menu()
    box.contests("Results", "Past open contests", "Open contest 1")
    assert box.labels == ["Done", "Names", "Put right"]


def test_only_those_who_are_left_in_a_play_off_share_first_place():
    box = playing_off(36, 36, 36).turns(34, 34, 43).contests(*CLOSING)
    assert box.menu.subtitle == "2 tickets have the best score, 36"
    assert [row[0] for row in box.choose("They share first place").rows] == ["1", "1", "3"]


@pytest.mark.parametrize("answers", [["A play-off"], ["They share first place", "A play-off"]])
def test_a_turn_of_the_play_off_outlasts_closing_again(answers):
    box = playing_off(36, 36).turns(34).play("up all; wait 3; dice 5 6; press")
    box.contests(*CLOSING, *answers).play("press").put_right().expect(ticket=2, dice=[5, 6])


def test_the_score_to_beat_does_not_give_away_the_roll_that_ends_a_play_off():
    box = playing_off(36, 36).turns(43).play("up all; wait 3; dice 5 6  1 1; press; down 9 2")
    box.hold(0.1, then=0.2)
    box.expect(phase="rolling", to_beat=43)
