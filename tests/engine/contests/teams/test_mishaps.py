"""Turns of a team match that are given up, passed over or put right."""

import pytest

from tests.engine.contests.teams.sides import playing


def without_home_1():
    """Home 1 has rolled, and the match goes on without them."""
    box = playing(2).play("dice 5 6; press")
    box.through_menu("Team match", "Somebody has gone", "Without Home 1", "Play on")
    return box.play("press").put_right()


def level():
    return playing(2).turns(43, 36, 36, 43)


def pick(box, name):
    return box.play("press; press").choose(name).put_right()


def test_the_next_player_does_not_take_over_the_roll_of_one_who_has_gone():
    without_home_1().expect(phase="roll", prompt="Away 1: press ROLL", totals=[45, 0])


@pytest.mark.parametrize("is_put_off", [False, True])
def test_one_who_goes_in_the_middle_of_a_turn_scores_its_open_tiles(is_put_off):
    box = playing(2, turns=2).play("dice 5 6  4 4; press; down 9 2; press")
    if is_put_off:
        box.play("touch new_game; touch roll").choose("New game").put_right()
    box.through_menu("Team match", "Somebody has gone", "Without Home 1", "Play on")
    assert box.menu.picture.sides[0].lines[0].turns == "34 + 45"


def test_a_player_who_has_gone_before_their_roll_leaves_the_table():
    box = playing(2).through_menu("Team match", "Somebody has gone", "Without Home 1", "Play on")
    assert box.leave_menu().view.ribbon == ""


def test_a_turn_that_is_cancelled_in_play_starts_again_whoever_has_gone_before():
    box = without_home_1().play("dice 3 4; press")
    box.put_right_page("Away 1: 45", "Cancel it", "Cancel it").leave_menu().through_menu(
        "Team match"
    )
    box.play("press").put_right().expect(phase="roll", prompt="Away 1: press ROLL")


def test_a_turn_that_is_given_to_another_in_play_goes_on_as_theirs():
    box = playing(2).play("dice 5 6; press")
    box.put_right_page("Home 1: 45", "Give it to", "Away 2", "Give it").leave_menu()
    assert box.view.ribbon == "Away 2"
    box.play("down 9 2; dice 1 1; press; wait 3").expect(totals=[0, 34])


def test_a_side_has_a_score_once_any_of_its_players_has_one():
    box = playing(2).turns(43).put_right_page("Home 1: 43", "Give it to", "Home 2", "Give it")
    assert [seat.has_played for seat in box.leave_menu().view.seats] == [True, False]


def test_a_correction_in_mid_match_speaks_only_of_what_it_changes():
    box = playing(2).turns(43).put_right_page("Home 1: 43", "Set the score", "7")
    assert box.told == ["Home's total becomes 7"]


def test_a_turn_of_the_play_off_that_is_given_up_scores_its_open_tiles():
    box = pick(level(), "Home 2").play("dice 5 6  4 4; press; down 9 2; press")
    box.through_menu("Team match", "Somebody has gone", "Give up this turn", "Give up")
    box.expect(prompt="A tie! Press ROLL to pick a player for Away")
    assert box.menu.picture.sides[0].play_off == "Play-off: Home 2 (34)"


@pytest.mark.parametrize("taker", ["Home 1", "Home 2"])
def test_only_a_sides_first_turn_counts_in_a_play_off(taker):
    box = pick(pick(level(), "Home 2").turns(34), "Away 1").turns(26)
    box.put_right_page("Away 1: 26", "Give it to", taker, "Give it")
    assert [entry[1:3] for entry in box.menu.entries[2:4]] == [
        (f"{taker}: 26", "Extra"),
        ("Home 2: 34", "Play-off"),
    ]


def test_a_players_turn_beyond_the_allowance_is_listed_as_extra():
    box = playing(2, turns=2).turns(43, 36, 34).put_right_page()
    for turn in ("Away 1: 36", "Home 2: 34"):
        box.choose(turn, "Give it to", "Home 1", "Give it")
    assert [entry.value for entry in box.menu.entries[2:]] == ["Extra", "*", ""]


def test_a_turn_goes_on_when_its_player_is_named_after_the_roll():
    box = playing(2, regulars=["Ann"]).play("dice 5 6; press")
    box.through_menu("Team match", "Names", "Home 1", "Ann").leave_menu()
    assert box.expect(phase="choose", dice=[5, 6]).view.ribbon == "Ann"


def cancelled_in_play():
    """Home 1's turn was cancelled with 34 open, and is to be played again."""
    box = playing(2).play("dice 5 6  4 4; press; down 9 2; press")
    box.put_right_page("Home 1: 34", "Cancel it", "Cancel it").leave_menu()
    return box.contests("Team match").play("press").put_right()


def undo_cancelling(box):
    return box.put_right_page("Corrections", "Home 1's 34 cancelled", "Undo it").leave_menu()


def home_1(box):
    contests = box.loop.house.contests
    return contests.held[0].score(contests).turns[0]


def test_the_next_match_does_not_score_a_turn_that_the_last_one_never_needed():
    box = undo_cancelling(cancelled_in_play().turns(43, 36, 36, 36))
    assert home_1(box) == (43,)
    assert home_1(box.contests("Team match", "Teams of 2")) == (43,)


def test_of_two_turns_that_a_player_has_begun_the_earlier_is_given_up():
    box = undo_cancelling(cancelled_in_play().play("dice 5 6; press"))
    box.contests("Team match", "Somebody has gone", "Give up this turn")
    assert box.menu.subtitle == "This turn still counts, and scores 34"
    assert home_1(box.choose("Give up")) == (34,)
