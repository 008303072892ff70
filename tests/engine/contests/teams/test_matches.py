"""A team match, from its start to its card."""

import json
from random import Random

import pytest

from engine.input.controls import HINT
from engine.view.view import Mood
from tests.engine.contests.club import CODE, NOON, Club, corrected, table, table_command
from tests.engine.contests.teams.sides import playing, started
from tests.shutbox.store.helpers import stored


def written(data, *options):
    return json.loads(table_command(data, "--of", "teams", "--format", "json", *options))


def named(box, *path, name):
    box.choose(*path).type(name)
    return box.play("wait 0.1; press")


def test_two_new_teams_of_four_start_in_at_most_20_actions(replay):
    actions = (
        "hold 2; down 9; press; down 3; press; down 4; press; "  # Contests, Team match, Teams of 4
        "down 1; press; up 1; press; type Lion; press; down 2; press; type Crown; press; "
        "press; press; up all"
    )
    (state,) = replay(f"{actions}; state".replace("; ", "\n"), "--no-touch")
    assert len(actions.split(";")) <= 20
    assert (state["prompt"], state["totals"]) == ("Lion 1: press ROLL", [0, 0])


def test_the_sides_alternate_and_the_lower_sum_wins(tmp_path):
    box, order = playing(2, tmp_path, turns=2, calendar=NOON), []
    for score in (43, 36, 19, 26, 34, 43, 0, 36):
        order.append(box.play("up all; wait 3").view.ribbon)
        box.turns(score)
    assert order == ["Home 1", "Away 1", "Home 2", "Away 2"] * 2
    box.expect(phase="game_over", totals=[96, 141], winners=[0])
    assert box.view.headline == "Home win the match!"
    card = box.play("press").menu.picture
    assert (card.about, card.sides[0].lines[0][:3]) == (
        "Match 1 · 25 December 2026 · 9 tiles",
        ("Home 1", "43 + 34", "77"),
    )
    assert written(tmp_path) == {
        "number": 1,
        "winner": "Home",
        "rows": [
            {
                "place": place,
                "team": team,
                "total": sum(own),
                "players": [{"player": "", "total": total} for total in own],
                "corrected": False,
            }
            for place, team, own in ((1, "Home", (77, 19)), (2, "Away", (79, 62)))
        ],
    }


def test_the_slate_marks_the_side_that_is_playing_and_those_that_have_a_score():
    box, slates = playing(2), []
    for _ in range(4):
        seats = box.play("up all; wait 3").view.seats
        slates.append([(seat.playing, seat.has_played) for seat in seats])
        box.turns(43)
    assert slates == [
        [(True, False), (False, False)],
        [(False, True), (True, False)],
        [(True, True), (False, True)],
        [(False, True), (True, True)],
    ]


def test_a_turns_score_is_not_on_the_slate_until_its_dice_have_landed():
    box = playing(2).play("dice 1 1  1 1; press; down 2; contact roll closed; wait 0.1")
    box.play("contact roll open; wait 0.3").expect(phase="rolling", totals=[0, 0])
    box.play("wait 1").expect(phase="turn_over", totals=[43, 0])


def test_on_a_tie_each_side_picks_a_player_until_they_differ(tmp_path):
    box = playing(2, tmp_path).turns(43, 36, 36, 43)
    assert box.view.headline == "The teams are level"
    for name, score in (("Home 2", 34), ("Away 1", 34), ("Home 2", 36), ("Away 2", 19)):
        assert written(tmp_path)["winner"] is None
        box.play("press").expect(prompt=f"A tie! Press ROLL to pick a player for {name[:4]}")
        box.play("press").choose(name).put_right()
        assert box.view.ribbon == f"Play-off: {name}"
        box.turns(score)
        if name == "Home 2":
            assert box.view.headline == f"Away must beat {score}"
            assert box.view.mood is not Mood.WON
    assert (box.view.headline, box.view.mood) == ("Away win the play-off!", Mood.WON)
    assert [row[:3] for row in table(tmp_path, "--of", "teams")] == [
        (1, "Away", 79),
        (2, "Home", 79),
    ]
    assert box.play("press").menu.picture.sides[1].play_off == "Play-off: Away 1 (34), Away 2 (19)"


def test_named_teams_are_remembered_with_their_wins_and_visitors_are_no_regulars(tmp_path):
    box = started(2, tmp_path, regulars=["Ann"]).choose("Names")
    named(named(box, "Home", name="Red Lion"), "Away", name="Crown")
    named(box.choose("Red Lion 1", "Ann"), "Crown 2", "A visitor", name="Zed")
    box.play("press; press").put_right().turns(19, 43, 43, 43).play("press; press")
    players = [row["players"] for row in written(tmp_path)["rows"]]
    assert [[one["player"] for one in own] for own in players] == [["Ann", ""], ["", "Zed"]]
    box.play("power-cycle").contests("Team match", "Teams of 2", "Names", "Away", "Red Lion")
    box.play("press; press").put_right().turns(43, 19, 43, 43)
    assert box.contests("Results", "Teams").rows == [
        ("1", "Red Lion", "2", "0"),
        ("2", "Crown", "0", "1"),
    ]
    assert box.loop.house.regulars == ("Ann",)


def test_a_turn_has_no_hints_and_counts_for_no_league(tmp_path):
    box = started(2, tmp_path, regulars=["Ann"], league=True).choose("Names", "Home 1", "Ann")
    box.play("press; press").put_right().play("dice 5 6; press").expect(league_turn=None)
    assert HINT not in box.view.controls and table(tmp_path) == []


def test_a_bad_turn_cannot_be_thrown_away_but_goes_on_after_a_casual_game(tmp_path):
    box = playing(2, tmp_path).turns(43).play("up all; dice 1 1; press; touch new_game; touch roll")
    assert box.menu.title == "Put this game off?"
    box.choose("New game").put_right().turns(0).play("wait 90000; power-cycle")
    box.through_menu("Team match").expect(prompt="Press ROLL for Away 1's turn").play("press")
    box.put_right().expect(dice=[1, 1], totals=[43, 0])


def test_a_player_who_has_gone_scores_their_open_tiles_and_then_a_full_box():
    box = playing(2, turns=2).play("dice 5 6  4 4; press; down 9 2; press").lock()
    box.through_menu("Team match", "Somebody has gone", "Give up this turn", "Give up")
    assert box.choose("Somebody has gone", "Without Home 1").menu.picture.secret
    assert box.play(CODE).choose("Play on").menu.picture.sides[0].lines[0].turns == "34 + 45"


def test_a_match_that_is_called_off_has_no_winner(tmp_path):
    box = playing(2, tmp_path).turns(19).through_menu("Team match", "Somebody has gone")
    box.choose("Call off the match", "Call it off")
    assert (written(tmp_path)["winner"], box.view.ribbon) == (None, "")
    assert box.contests("Team match").menu.title == "How big are the teams?"


def test_a_cancelled_turn_reopens_the_match_or_once_another_has_begun_is_a_full_box(tmp_path):
    box = playing(2, tmp_path).turns(19, 26, 34, 36).put_right_page("Home 1: 19", "Cancel it")
    assert box.told == [
        "Home 1 may play again. A turn not played scores 45",
        "Home's total becomes 34",
        "The match goes on",
    ]
    box.choose("Cancel it").leave_menu().play("up all").turns(0).play("press; press")
    assert (written(tmp_path)["winner"], corrected(tmp_path, "--of", "teams")) == ("Home", {"Home"})
    box.contests("Team match", "Teams of 3").put_right_page("Home 1: 0", "Cancel it")
    assert box.told == ["Home's total becomes 79", "Away win the match!"]


def wooden(box, score):
    tiles = {43: "2", 36: "9", 34: "9 2", 26: "9 2 8"}[score]
    return box.play(f"up all; wait 3; down {tiles}; press; wait 3")


@pytest.mark.parametrize("size", range(2, 9))
def test_a_match_of_any_size_agrees_with_a_count_on_paper(size, tmp_path):
    rng, by_hand, turns = Random(size), size % 2, 1 + (size < 4)
    box = playing(size, tmp_path, turns=turns, throw="hand" if by_hand else "box")
    play = wooden if by_hand else Club.turns
    own = [rng.choice((43, 36, 34, 26)) for _ in range(size * turns)]
    # The away side has the same scores, so that it is a tie until one is corrected.
    scores = [score for both in zip(own, rng.sample(own, len(own)), strict=True) for score in both]
    for score in scores:
        play(box.play("power-cycle" if rng.random() < 0.2 else "wait 1"), score)
    for side, score in (("Home", 36), ("Away", 34)):
        play(box.play("press; press").choose(f"{side} {size}").put_right(), score)
    assert written(tmp_path)["winner"] == "Away"
    box.put_right_page().choose(box.labels[4], "Set the score", "A full box: 45", "Change it")
    scores[-1] = 45
    rows = written(tmp_path)["rows"]
    assert [(row["team"], row["total"]) for row in rows] == [
        ("Home", sum(scores[::2])),
        ("Away", sum(scores[1::2])),
    ]
    assert [[one["total"] for one in row["players"]] for row in rows] == [
        [sum(scores[player :: 2 * size]) for player in range(side, 2 * size, 2)] for side in (0, 1)
    ]
    assert box.play("power-cycle").loop.house.regulars == ()


def test_past_matches_are_listed_newest_first_and_are_not_cheered_again():
    box = playing(2, calendar=NOON).turns(19, 19, 19, 43).play("press")
    assert box.view.mood is Mood.WON
    box.leave_menu().contests("Team match", "Teams of 2").play("press").put_right()
    box.turns(43, 19, 19, 19).leave_menu().contests("Results", "Past matches")
    assert [entry.note for entry in box.menu.entries] == [
        f"25 December 2026 · {side} win the match!" for side in ("Away", "Home")
    ]
    box.drop(2).press()
    assert (box.menu.subtitle[:7], box.view.mood) == ("Match 1", Mood.CALM)


@pytest.mark.parametrize(("side", "other"), [("Home", "Away"), ("Away", "Home")])
def test_a_team_cannot_take_the_name_of_the_other(side, other):
    box = named(started(2).choose("Names"), other, name="Crown")
    named(box, side, name="crown").expect(notice="crown is taken. Add a letter")


def test_a_new_name_for_a_team_leads_back_to_the_names_though_others_are_known():
    box = named(started(2).choose("Names"), "Home", name="Crown").play("press")
    box.choose("Somebody has gone", "Call off the match", "Call it off")
    named(box.contests("Team match", "Teams of 2", "Names"), "Away", "New name", name="Swan")
    assert (box.menu.title, box.labels[:2]) == ("Names", ["Home", "Swan"])


def test_a_visitor_whose_name_is_taken_off_is_forgotten(tmp_path):
    box = named(started(2, tmp_path).choose("Names"), "Home 2", "A visitor", name="Zed")
    box.choose("Zed", "No name")
    assert "Zed" not in repr(stored(tmp_path).memory.contests)


def test_a_regulars_turn_is_among_their_own_games():
    box = started(2, regulars=["Ann"]).choose("Names", "Away 1", "Ann")
    box.play("press; press").put_right().turns(43, 36)
    assert box.past_games == [[("Ann", 36)], [("Player 1", 43)]]


def test_going_to_the_card_in_mid_turn_costs_nothing():
    box = playing(2).play("dice 5 6; press").through_menu("Team match")
    box.play("press").put_right().expect(menu=None, dice=[5, 6])


def test_with_a_mouse_nobody_is_asked_to_raise_the_tiles():
    box = playing(2).turns(43).expect(prompt="Raise tile 2 for Away 1")
    box.play("key up").expect(prompt="Next up: Away 1")


def test_each_player_can_have_up_to_five_turns():
    box = Club().contests("Team match")
    offered = [box.choose("Turns each").menu.entries[0].value for _ in range(5)]
    assert offered == ["2", "3", "4", "5", "1"]


def test_a_third_match_is_put_right_by_its_own_line_up():
    box = Club(odds=False)
    for _ in range(2):
        box.contests("Team match", "Teams of 2").play("press").put_right().turns(43, 36, 43, 36)
    box.contests("Team match", "Teams of 3").play("press").put_right().turns(34)
    box.put_right_page("Home 1: 34", "Give it to")
    assert sorted(box.labels) == ["Away 1", "Away 2", "Away 3", "Home 2", "Home 3"]


def test_the_text_gives_no_score_to_a_player_who_has_not_played(tmp_path):
    playing(2, tmp_path).turns(0)
    lines = table_command(tmp_path, "--of", "teams").decode().splitlines()
    assert [line.split()[-1] for line in lines if "Home 1" in line or "Home 2" in line] == [
        "0",
        "–",
    ]
