"""Nobody wins by sending the others home, or escapes a loss by leaving."""

import pytest

from engine.games.turtle.card import BOXES
from tests.box import Box
from tests.engine.contests.club import Club
from tests.engine.house.helpers import leaves, turtle, wins
from tests.shutbox.store.helpers import exported
from tests.turns import T0, T36, T43


@pytest.mark.parametrize("match", ["rounds", "pub"])
def test_a_winner_who_is_sent_home_still_wins(tmp_path, match):
    box = leaves(Box(tmp_path, players="Ann,Bob", match=match).play(T36), "Ann").play(T43)
    box.expect(phase="game_over", winners=[0], totals=[36, 43]).play("power-cycle")
    box.expect(winners=[0])
    assert wins(box) == {"Ann": 1, "Bob": 0}
    assert exported(tmp_path, columns=["won", "left", "ranked"]) == [
        ("1", "0", "1"),
        ("0", "0", "1"),
    ]


def test_a_loser_who_goes_home_after_their_turn_still_loses():
    box = leaves(Box(players="Ann,Bob").play(T43), "Ann").play(T36).expect(winners=[1])
    assert wins(box) == {"Ann": 0, "Bob": 1}


@pytest.mark.parametrize("leavers", [["Bob"], ["Ann", "Bob"]])
def test_a_player_who_has_finished_beats_anyone_who_leaves_after_that(leavers):
    box = Box(players="Ann,Bob").play(f"{T43}; dice 5 6; press")
    for name in leavers:
        leaves(box, name)
    assert wins(box.expect(phase="game_over", winners=[0])) == {"Ann": 1}


@pytest.mark.parametrize(
    ("settings", "before", "leaver", "after"),
    [
        ({}, "dice 5 6; press", "Ann", T43),
        ({}, "dice 1 1  1 1; press", "Bob", "down 2; press"),
        ({"rounds": 2}, T0, "Ann", f"{T43}; {T43}"),
        ({"match": "to_100"}, T0, "Ann", f"{T43}; {T43}; {T43}"),
        ({"match": "knockout"}, T0, "Ann", ""),
        ({"match": "knockout", "players": "Ann,Bob,Cy"}, f"{T0}; {T0}; {T43}; " * 2, "Ann", ""),
        ({"players": "Ann,Bob,computer:easy"}, "dice 5 6; press", "Ann", f"{T0}; dice 1 1 1 1"),
    ],
)
def test_nobody_gets_a_ranked_win_because_the_others_left(
    tmp_path, settings, before, leaver, after
):
    box = leaves(Box(tmp_path, **{"players": "Ann,Bob", **settings}).play(before), leaver)
    box.play(f"{after}; wait 30").expect(phase="game_over")
    assert (wins(box), set(exported(tmp_path, columns=["ranked"]))) == ({}, {("0",)})


def test_a_win_against_somebody_who_stayed_is_ranked():
    box = leaves(Box(players="Ann,Bob,Cy").play("dice 5 6; press"), "Ann").play(f"{T36}; {T43}")
    assert wins(box) == {"Bob": 1, "Cy": 0}


def test_in_to_100_a_place_is_kept_if_the_round_turns_out_to_be_the_last():
    box = Box(players="Ann,Bob", match="to_100").play(f"{T0}; {T43}; " * 2 + T0)
    assert wins(leaves(box, "Ann").play(T43).expect(winners=[0])) == {"Ann": 1, "Bob": 0}


def test_in_to_100_a_loser_cannot_prolong_the_match_by_leaving():
    box = Box(players="Ann,Bob,Cy", match="to_100").play(f"{T43}; {T0}; {T36}; " * 2 + T43)
    leaves(box, "Ann").play(f"{T0}; {T0}").expect(winners=[1])


def test_the_last_player_cannot_leave():
    box = leaves(Box(players="Ann,Bob", rounds=2).play(T43), "Ann").through_menu()
    assert "Leave the game" not in [entry.label for entry in box.menu.entries]


def test_a_full_card_keeps_its_place_in_turtle_dice():
    box = turtle(None, players="Ann,Bob", boxes=BOXES[:-1], faces=["6 6 6 6 6", "1 1 2 2 4"])
    leaves(box.play("dice 6 6 6 6 6; touch roll; touch box chance 1"), "Ann")
    assert [
        entry.label for entry in box.through_menu("Players", "Leave the game").menu.entries
    ] == ["Bob"]
    box.leave_menu().play("touch roll; touch box chance 1").expect(winners=[0])
    assert wins(box) == {"Ann": 1, "Bob": 0}


def test_a_walkover_in_turtle_dice_is_not_ranked():
    box = turtle(None, players="Ann,Bob", boxes=BOXES[:-1], faces=["6 6 6 6 6", "1 1 2 2 4"])
    leaves(box, "Ann").play("touch roll; touch box chance 1").expect(winners=[1])
    assert (wins(box), box.view.seats[0].status) == ({}, "left")


def test_a_turn_that_was_not_played_is_not_shown_as_a_score():
    box = Box(players="Ann,Bob", match="pub").play(T0).expect(totals=[0, 0], winners=[0])
    assert [seat.has_played for seat in box.view.seats] == [True, False]
    assert box.through_menu("Landlord", "Past games").menu.entries[0].label == "Ann 0, Bob –"
    box = turtle(None, players="Ann,Bob", boxes=["ones"]).expect(totals=[0, 0])
    assert [seat.has_played for seat in box.view.seats] == [True, False]


def test_each_player_is_told_what_leaving_does_to_their_own_league_turns():
    def told(name):
        return box.leave_menu().through_menu("Players", "Leave the game", name).menu.subtitle

    box = Box(players="Ann,Bob,Cy", league=True, rounds=2).play(T36)
    assert told("Ann") == "They are out of this game, but their counted turns stand"
    assert told("Bob") == told("Cy") == "Their turns are thrown away"
    box.leave_menu().play("dice 5 6; press")
    assert told("Bob") == "This turn still counts, and scores 45"


@pytest.mark.parametrize(("leaver", "score"), [("Ann", 43), ("Bob", 45), ("Cy", 43)])
def test_a_league_turn_is_given_up_only_if_its_own_player_leaves(leaver, score):
    box = Club(players="Ann,Bob,Cy", league=True, rounds=2).play(f"{T36}; dice 1 1  1 1; press")
    leaves(box, leaver).play("" if leaver == "Bob" else "down 2; press")
    assert box.scores_tonight == [36, score]


def test_a_guest_who_has_given_a_name_gives_up_their_seat_like_anybody_else():
    box = Club(file={"players": "Ann,Bob,Player 3,Di"}, rounds=2).turns(43)
    leaves(box, "Ann").turns(43, 34).through_menu("Put a name to it").play("type Sam; press")
    leaves(box.play("up all; wait 3; power-cycle"), "Sam").turns(43, 43, 43).expect(
        phase="game_over"
    )
    assert box.play("up all; press").seated == ["Bob", "Di"]


@pytest.mark.parametrize("others", [[], ["Cy"], ["Player 4"]])
def test_a_guest_can_stay_under_their_name_after_somebody_has_left(others):
    box = Club(file={"players": ["Ann", "Bob", "Player 3", *others]}).turns(43)
    leaves(box, "Ann").turns(43, 34, *[43] * len(others))
    box.through_menu("Put a name to it").play("type Sam; press").through_menu("Stay as Sam")
    assert box.play("up all; wait 3; press").seated == ["Bob", "Sam", *others]
