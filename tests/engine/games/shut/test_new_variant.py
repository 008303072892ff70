"""A new variant needs its own file and one registration."""

import json

import pytest

from engine.games.shut.kind import SHUT_THE_BOX
from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import Roll, Shut
from engine.games.shut.turn import TurnRules
from engine.games.shut.variants import VARIANTS
from engine.house.own_page import own_page
from engine.play.game import Setup
from engine.view.view import Mood
from shutbox.cli import main
from tests.box import Box
from tests.engine.caller.listener import calling, said
from tests.engine.contests.club import Club, totals
from tests.engine.games.shut.last_one import LastOneStanding

LAST_ONE = {"variant": "last_one", "dice": "always_two"}
TO_8_AND_9 = (
    "dice 6 6 5 5 1 2 1 2; press; down 7 5; press; down 6 4; press; down 1 2; press; down 3"
)
LONE_9 = f"{TO_8_AND_9}; dice 4 4; press; down 8"
TO_1_2_3 = "dice 4 5 4 4 6 6 5 5; press; down 9; press; down 8; press; down 7 5; press; down 6 4"
PLAIN_0 = f"{TO_1_2_3}; dice 6 6; press"
EMPTY_BOX = f"{TO_1_2_3}; dice 1 2 1 2; press; down 3; press; down 1 2"
NEXT = "wait 3; up all"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(VARIANTS, "last_one", LastOneStanding())


def test_it_is_chosen_in_the_menu_and_says_what_is_legal():
    box = Box().through_menu("Landlord", "House rules", "Variant", "Last one standing", "Play")
    box.put_right().play("up all")
    assert (box.view.caption, box.view.tip) == ("Last one standing", "Leave just one tile standing")
    assert box.view.scene.chance_of == "chance of a lone tile"
    box.play("dice 3 3; press; down 1 2 3; press").expect(open=list(range(1, 10)))
    assert box.view.prompt == box.view.notice == "That won't work: raise a tile"


def test_a_perfect_turn_ends_by_itself_and_outlasts_a_power_cut(tmp_path):
    Box(tmp_path, **LAST_ONE).play(TO_8_AND_9).close()
    box = Box(tmp_path).put_right().play("down 3; dice 4 4; press; down 8")
    box.expect(phase="game_over", open=[9], totals=[9])
    assert (box.view.headline, box.view.mood) == ("One standing!", Mood.CHEER)
    assert box.view.scene.ending == ("Player 1 left just one tile",)


@pytest.mark.parametrize("turn", [PLAIN_0, EMPTY_BOX])
def test_a_0_is_not_taken_for_a_perfect_turn(turn):
    box = calling("calls", players="Ann,Bob", match="pub", **LAST_ONE)
    assert said(box, turn)[-1] == "That scores 0."
    assert (box.view.headline, box.view.mood) == ("Ann scores 0", Mood.BUST)
    assert said(box, NEXT) == ["Your turn, Bob."]


def test_a_perfect_turn_is_called_in_its_own_words_and_wins_a_pub_match():
    box = calling("calls", players="Ann,Bob", match="pub", **LAST_ONE)
    assert box.view.caption == "A lone tile wins · Last one standing"
    assert said(box, LONE_9)[-3:] == [
        *("One tile stands alone!", "That scores 9.", "Ann wins the game!")
    ]


def test_with_wooden_dice():
    box = Box(throw="hand", **LAST_ONE).play("down 1 2 3 4; wait 2; down 5 6 7 8")
    assert box.view.prompt == "One left! Press ROLL"


def test_the_leaderboard_counts_its_perfect_turns_and_the_export_names_it(tmp_path, capsys):
    box = Box(tmp_path, players="Ann", rounds=3, **LAST_ONE)
    box.play(f"{PLAIN_0}; {NEXT}; {EMPTY_BOX}; {NEXT}; {LONE_9}; wait 3")
    board = box.through_menu("Leaderboard").menu.picture
    assert dict(zip(board.columns, board.rows[0].cells, strict=True))["Lone"] == "1"
    assert ("Shut boxes", "0", "") in own_page(box.loop.house.records, "Ann").counts
    assert main(["export", "--data-dir", str(tmp_path)]) == 0
    assert ",Ann,9,1,1,0 0 9,dice=always_two rounds=3 variant=last_one," in capsys.readouterr().out


def test_the_league_scores_an_unplayed_turn_as_its_full_box(tmp_path):
    box = Club(tmp_path, players="Ann,Bob", league=True, league_turns=2, **LAST_ONE)
    box.play(f"{LONE_9}; {NEXT}; {PLAIN_0}; wait 3").close()
    assert totals(tmp_path) == {"Ann": 9 + 39, "Bob": 0 + 39}


def test_its_scores():
    rules = TurnRules.of(ShutRules(variant="last_one", scoring="count"))
    assert (rules.possible_scores, rules.full_box) == (tuple(range(7)), 6)
    assert not any(map(rules.is_perfect_score, rules.possible_scores))


def test_in_a_contest_a_broken_tile_is_one_of_those_that_stand():
    setup = Setup("shut_the_box", ("Ann",), ShutRules(**LAST_ONE), broken=(4,), for_contest=True)
    game = SHUT_THE_BOX.start(setup)
    for faces, tiles in [((6, 6), (5, 7)), ((4, 5), (3, 6)), ((1, 2), (1, 2)), ((4, 4), (8,))]:
        game = game.after(Roll(faces), Shut(tiles))
    assert (game.position.open, game.over) == ({9}, False)
    (result,) = game.after(Roll((4, 5)), Shut((9,))).position.results()
    assert (result.total, result.perfect_scores) == (4, 1)


def test_its_odds_are_of_its_own_perfect_turn(capsys):
    odds = ["odds", "--set", "variant=last_one"]
    assert main([*odds, "--open", "8,9"]) == 0
    assert f"Chance of a lone tile with best play: {9 / 36:.4%}" in capsys.readouterr().out
    assert main([*odds, "--open", "9", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["value"] == 1
    assert main([*odds, "--open", "9", "--roll", "4,5"]) == 2
    assert "this position ends the turn" in capsys.readouterr().err


def test_a_computer_plays_it():
    Box(players="computer:hard", **LAST_ONE).play("wait 59").expect(phase="game_over")
