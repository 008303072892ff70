"""In a game that is played for a contest, a tile that is out of service scores as open."""

from dataclasses import replace

import pytest

from engine.games.shut.coach import best_score_job
from engine.games.shut.kind import SHUT_THE_BOX
from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import BeginTurn, NextTurn, ScoreTurn
from engine.games.shut.turn import TurnRules
from engine.house.changes import SavedGame, encoded_setup
from engine.house.loading import loaded
from engine.house.options import Options
from engine.play.game import Setup
from engine.play.steps import TilesOutOfService
from engine.view.view import Mood
from tests.box import SOLVER, Box
from tests.display.checks import layout_faults
from tests.engine.caller.listener import calling, said
from tests.engine.games.shut.last_one import LastOneStanding

ALL_BUT_4 = (
    "dice 6 6 4 4 6 6 5 4; press; down 9 3; press; down 8; press; down 7 5; press; down 6 2 1"
)
BY_HAND = Setup("shut_the_box", ("Ann", "Bob"), ShutRules(throw="hand"), for_contest=True)


@pytest.fixture
def every_game_for_contest(monkeypatch):
    casual = Options.setup
    monkeypatch.setattr(Options, "setup", lambda *args: replace(casual(*args), for_contest=True))


def test_it_is_no_shut_box_on_the_screen_or_to_the_caller(every_game_for_contest):
    box = calling("calls", players="Ann,Bob", match="pub", broken_tiles=[4], odds=True)
    warning = "Tile 4 is broken, and scores as open"
    assert (box.view.tip, box.view.scene.chance) == (warning, None)
    assert said(box, ALL_BUT_4)[-1] == "That scores 4."
    assert (box.view.headline, box.view.mood) == ("Ann scores 4", Mood.BUST)
    assert box.view.scene.ending == (warning, "Left open: 4")
    box.play("wait 3; up all; dice 1 1 1 1; press; down 2; press").expect(totals=[4, 43])
    assert box.view.scene.ending == (
        f"No way to make 2. {warning}",
        "1 + 3 + 4 + 5 + 6 + 7 + 8 + 9 = 43",
    )
    assert [result.perfect_scores for result in box.loop.house.game.position.results()] == [0, 0]


def test_wooden_dice_count_it_all_along(every_game_for_contest):
    box = Box(throw="hand", broken_tiles=[4])
    assert box.view.scene.score_now == 45
    box.play("down 1 2 3 5; wait 2; down 6 7 8 9")
    assert (box.view.scene.score_now, box.view.prompt) == (4, "Now press ROLL")


def test_a_casual_game_leaves_the_tile_out():
    box = calling("calls", broken_tiles=[4])
    assert "The box is shut!" in said(box, ALL_BUT_4)
    box.expect(totals=[0])


def test_a_tile_counts_for_the_turn_that_lacked_it_and_no_other():
    steps = (BeginTurn(), TilesOutOfService((4,)), TilesOutOfService(()), ScoreTurn((1,)))
    game = SHUT_THE_BOX.start(BY_HAND).after(*steps, NextTurn(), ScoreTurn(()))
    assert [(one.total, one.perfect_scores) for one in game.position.results()] == [(5, 0), (0, 1)]


def test_a_variant_that_ends_a_turn_early_sees_it_standing():
    casual = TurnRules(variant=LastOneStanding(), broken=frozenset({4}))
    contest = replace(casual, scored_as_open=frozenset({4}))
    assert casual.ends_turn(frozenset({7}))
    assert not contest.ends_turn(frozenset({7}))


def test_the_coach_counts_it_too():
    setup = replace(BY_HAND, broken=(4,))
    contest, casual = (
        SOLVER.get(best_score_job(SHUT_THE_BOX.opening(one))).before_roll(frozenset({5, 6}))
        for one in (setup, replace(setup, for_contest=False))
    )
    assert contest == pytest.approx(casual + 4)


def test_it_is_stored_with_the_setup_and_is_false_if_absent():
    stored = encoded_setup(BY_HAND)
    assert loaded(SavedGame(stored, ())).setup == BY_HAND
    del stored["for_contest"]
    assert not loaded(SavedGame(stored, ())).setup.for_contest


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_words_fit_the_smallest_screen(every_game_for_contest, language):
    box = Box(players="Ann,Bob", tiles=12, broken_tiles=[4, 11], language=language)
    for steps in ("wait 1", "dice 1 1 1 1; press; down 2; press; wait 3"):
        assert layout_faults(box.play(steps).view, (800, 480), box.clock.now()) == []
