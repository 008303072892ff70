"""What the pub caller says, and when."""

from random import Random

import pytest

from engine.caller import calls
from engine.caller.caller import Caller
from engine.games.shut.variant import SHUT_BOX
from engine.games.turtle.card import BOXES
from tests.box import Box
from tests.engine.caller.listener import TAP, calling, said, utterances
from tests.turns import T0, T36, T43
from tools.player import Player

GUESTS = "Player 1,Player 2"
SCORES_43 = "dice 1 1 1 1; press; down 2; press; wait 3; up all"
SHUTS = "dice 6 6 6 6 6 6 5 4; press; down 9 3; press; down 8 4; press; down 7 5; press; down 6 2 1"


def test_a_game_of_two():
    box = calling("calls", players="Ann,Bob")
    assert said(box) == ["Over to Ann."]
    assert said(box, "dice 1 1 1 1; press") == ["A double, making 2!"]
    assert said(box, "down 2; press") == ["A double, making 2!", "That scores 43."]
    assert said(box, "wait 3; up all") == ["Your turn, Bob.", "You need less than 43."]
    assert said(box, SHUTS) == [
        *["A double, making 12!"] * 3,
        *("A throw of 9.", "The box is shut!", "Bob wins the game!"),
    ]
    assert said(box, "wait 3; press; up all") == ["Bob to throw."]


def test_a_roll_is_called_as_the_dice_land_and_no_sooner():
    box = calling("all").play("dice 5 6; contact roll closed; wait 0.1; contact roll open")
    box.state()
    while (state := box.play("wait 0.01").state())["dice"] == []:
        assert state["said"] == []
    assert state["said"][0] == "A throw of 11."


def test_no_take_comes_twice_running():
    box = calling("calls", rounds=3)
    lines = said(box, "dice 1 2 1 2; press; down 3; press; down 1 2; dice 1 2; press")
    assert lines[:3] == ["A throw of 3.", "The dice say 3.", "This time it's 3."]


def test_a_match_of_rounds_calls_totals_and_what_is_left_to_beat():
    box = calling("calls", players=GUESTS, rounds=2).play(f"{SCORES_43}; {SCORES_43}")
    assert said(box, SCORES_43)[-4:] == [
        *("That scores 43.", "86 in total.", "Over to Player 2.", "You need less than 43."),
    ]
    assert said(box, SCORES_43)[-1] == "Player 1 and Player 2 share the win!"


def test_each_of_three_players_is_called_to_the_table():
    box = calling("calls", players="Ann,Bob,Cy").play(T43)
    assert said(box, T36)[-2:] == ["Cy to throw.", "You need less than 36."]


def test_a_later_round_is_called_by_its_own_score():
    box = calling("calls", rounds=3).play(T43)
    assert said(box, T36)[-2:] == ["That's 36 points.", "79 in total."]
    assert said(box, T0)[-4:] == [
        *("The dice say 9.", "The box is shut!", "79 in total.", "That's the game."),
    ]


@pytest.mark.parametrize(
    ("points", "clips"),
    [
        (99, "total-99"),
        (100, "total-100"),
        (101, "over-100 total-1"),
        (243, "over-200 total-43"),
        (300, "total-300"),
        (799, "over-700 total-99"),
    ],
)
def test_a_total_in_the_hundreds_is_two_recordings_unless_it_is_round(points, clips):
    assert calls.total(points).clips == tuple(clips.split())


def test_only_the_shut_box_has_the_recording_that_asks_for_one():
    pair = SHUT_BOX._replace(cheer="Two standing!", clip="pair")
    assert calls.needs_perfect_turn(SHUT_BOX).clips == ("level",)
    assert calls.needs_perfect_turn(pair).clips == ("level-pair",)


def test_after_a_shut_box_only_another_will_do():
    box = calling("calls", players=GUESTS).play(SHUTS)
    assert said(box, "wait 3; up all")[-1] == "Only a shut box will draw level."


def test_nothing_is_called_twice_after_a_menu_or_a_nap():
    box = calling("calls", players=GUESTS).play("dice 1 1 1 1; press; down 2; press")
    assert said(box, "hold 2; hold 2; wait 700; press") == []


def test_a_power_cut_brings_only_whose_turn_it_is():
    box = calling("calls", players=GUESTS).play("dice 5 6; press")
    assert said(box, "power-cycle") == ["Over to Player 1."]


def test_wooden_dice():
    box = calling("calls", players="Ann,Bob", throw="hand")
    assert said(box, "down 9 8; up 8; press") == ["That scores 36."]
    assert said(box, "up all; down 4") == ["Your turn, Bob.", "You need less than 36."]


def test_turtle_dice_calls_good_hands_and_scores():
    box = calling("calls", game="turtle_dice", columns=1, players="Ann,Bob")
    assert said(box, "dice 2 2 3 3 3; press") == ["A full house!"]
    assert said(box, "touch box full_house 1") == ["That scores 25.", "Your turn, Bob."]
    assert said(box, "dice 1 1 3 4 6; press; touch box fives 1")[0] == "That's 0 points."


@pytest.mark.parametrize(
    ("dice", "call"),
    [("2 3 4 5 6", ["A large straight!"]), ("1 2 3 4 6", ["A small straight!"]), ("6 6 6 6 1", [])],
)
def test_turtle_dice_calls_only_the_best_hand_that_the_dice_fit(dice, call):
    assert said(calling("calls", game="turtle_dice"), f"dice {dice}; press") == call


def test_turtle_dice_calls_the_bonus():
    box = calling("calls", game="turtle_dice", columns=1)
    for face, row in ((6, "sixes"), (5, "fives")):
        box.play(f"dice {f'{face} ' * 5}; press; touch box {row} 1")
    assert said(box, "dice 4 4 4 4 4; press; touch box fours 1") == [
        *("All five alike!", "That scores 20.", "And the bonus!"),
    ]


def test_turtle_dice_says_what_the_last_turn_needs():
    box = calling("calls", game="turtle_dice", columns=1, players="Ann,Bob")
    rows = [row.box for row in (*box.view.scene.upper, *box.view.scene.lower)]
    turns = [f"dice 1 1 3 4 6; press; touch box {row} 1" for row in rows for _ in "AB"]
    assert not any("need" in line for line in said(box, ";".join(turns[:-2])))
    assert said(box, turns[-2])[-1] == "To win, you need 16."
    assert said(box, "dice 6 6 1 2 2; press; touch box chance 1") == [
        *("That's 17 points.", "Bob wins the game!", "32 in total."),
    ]


def test_turtle_dice_asks_one_point_of_a_last_player_who_is_level():
    box = calling("calls", game="turtle_dice", columns=1, players="Ann,Bob")
    rows = [row for row in BOXES if row != "twos" for _ in "AB"]
    box.play(";".join(f"dice 1 1 3 4 6; press; poke box {row} 1; wait 0.1" for row in rows))
    assert said(box, "dice 1 1 3 4 6; press; touch box twos 1")[-1] == "To win, you need 1."


@pytest.mark.parametrize(("last_die", "needed"), [(2, ["To win, you need 65."]), (3, [])])
def test_turtle_dice_asks_for_no_more_than_five_sixes_and_the_bonus(last_die, needed):
    box = calling("calls", game="turtle_dice", columns=1, players="Ann,Bob")
    rows = [row for row in BOXES if row not in ("five_kind", "chance") for _ in "AB"]
    turns = [("1 1 3 4 6", row) for row in (*rows, "five_kind")]
    turns.insert(-1, ("2 2 2 2 2", "five_kind"))  # Ann leads by 50
    box.play(";".join(f"dice {dice}; press; poke box {row} 1; wait 0.1" for dice, row in turns))
    lines = said(box, f"dice 1 1 4 6 {last_die}; press; touch box chance 1")
    assert [line for line in lines if "need" in line] == needed


def test_the_caller_changes_no_game_and_repeats_itself_exactly():
    def played(caller):
        box = calling(caller, players="Ann,computer:easy", seed=5)
        Player(box, Random(1)).finish()
        return box.state()

    off, called, again = map(played, ("off", "calls", "calls"))
    assert called == again
    assert called["said"] and called | {"said": []} == off


def test_a_new_throw_cuts_older_speech_short_but_the_next_turn_waits_for_the_score():
    box, caller = calling("calls", players=GUESTS), Caller()
    steps = ("wait 0", "dice 1 1 1 1; press", "down 2; press", "wait 3; up all")
    utterances = [caller.hear(box.play(step).view) for step in steps]
    assert [one.interrupts for one in utterances] == [False, True, True, False]


def test_a_call_goes_on_while_the_next_dice_tumble():
    assert utterances(calling("calls"), TAP) == []


def test_a_childs_turn_ends_with_praise_and_the_stars_and_they_are_said_once():
    box = calling("calls", practice=True, level="count").play("dice 1 2 3 4 5 6; press")
    box.play("; ".join(f"down {tile}; press" for tile in range(1, 6)))
    assert said(box, "down 6; press; wait 10; up 1") == [
        *("That's right! It is 6.", "Shut the box!", "You won 6 stars!"),
    ]


def test_with_the_caller_off_nothing_is_said():
    assert Box().play("press").state()["said"] == []
