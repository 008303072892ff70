"""The review's par, luck and skill against brute force, and the coach while it is solving."""

import pytest
from pytest import approx

from engine.games.turtle.card import BOXES
from engine.view.pictures import Message
from tests.box import SOLVER, Box
from tests.engine.games import brute_force
from tests.engine.house.helpers import leaves
from tests.turns import T0, T36

NINE = tuple(range(1, 10))
SIX_LEFT = "dice 4 5  4 4  3 4; press; down 9; press; down 8; press; down 7; press"
THEN_TWO_LEFT = "dice 6 5  4 3; touch entry 2; down 6 5; press; touch entry 2; down 4 3; press"


def without(*tiles):
    return tuple(tile for tile in NINE if tile not in tiles)


def review(box):
    return box.expect(phase="game_over").through_menu("Review").menu.picture


def test_each_players_skill_is_the_sum_of_their_costs_and_the_worst_is_named():
    value = brute_force.shut_the_box(NINE, "one_at_six", "traditional", "standard", "score")
    box = Box(players="Ann,Bob", rounds=2)
    for dice, tiles in [("1 2  1 1", "1 2"), ("4 5  1 1", "2 3 4"), ("1 3  1 2", "1 3")]:
        box.play(f"dice {dice}; press; down {tiles}; press; up all; wait 3")
    box.play("dice 1 1  1 1; press; down 2; press")
    bobs = value(without(2, 3, 4)) - value(without(9))
    anns = sum(value(without(1, n)) - value(without(n + 1)) for n in (2, 3))
    shown, par = review(box), 2 * value(NINE)
    assert shown.rows == (
        ("Ann", 83, approx(par), approx(83 - par - anns), approx(anns), 2),
        ("Bob", 79, approx(par), approx(79 - par - bobs), approx(bobs), 2),
    )
    situation = "Open: 1, 2, 3, 4, 5, 6, 7, 8 and 9"
    assert shown.blunder == ("Bob", (4, 5), situation, "4 + 3 + 2", "9", approx(bobs))


def test_one_who_left_early_or_never_had_a_turn_is_not_reviewed():
    box = leaves(Box(players="Ann,Bob,Cy", rounds=2).play(T36), "Ann").play(f"{T36}; " * 4)
    assert [row.name for row in review(box).rows] == ["Bob", "Cy"]
    box = Box(players="Ann,Bob,Cy", match="pub").play(f"{T36}; {T0}")
    assert [row.name for row in review(box).rows] == ["Ann", "Bob"]


def test_the_best_move_is_no_blunder():
    shown = review(Box().play("dice 4 5  1 1  1 1; press; down 9; press; down 2; press"))
    assert (shown.rows[0].skill, shown.blunder) == (approx(0), None)


@pytest.mark.parametrize("tiles", ["1 4", "2 3"])
def test_neither_of_two_equally_good_moves_is_a_blunder(tiles):
    """With one die to come, 2 and 3 left open average 115/36, and so do 1 and 4."""
    box = Box().play("dice 4 5  4 4  3 4  6 5  2 3  6; press; down 9; press; down 8; press")
    box.play(f"down 7; press; down 6 5; press; down {tiles}; press")
    assert review(box).blunder is None


def test_of_two_equal_blunders_the_first_is_named():
    assert review(Box(players="Ann,Bob").play(f"{T36}; {T36}")).blunder.name == "Ann"


@pytest.mark.parametrize(
    ("steps", "played", "better"),
    [
        ("dice 1; touch entry 1; down 1; press; dice 1; touch entry 1", "One die", "Two dice"),
        (f"{THEN_TWO_LEFT}; dice 6 6; touch entry 2", "Two dice", "One die"),
    ],
)
def test_the_wrong_number_of_dice_is_a_blunder_too(steps, played, better):
    blunder = review(Box(dice="choice").play(f"{SIX_LEFT}; {steps}")).blunder
    assert (blunder.dice, blunder.played, blunder.better) == ((), played, better)


@pytest.mark.parametrize(("steps", "advice"), [("", "two dice"), (THEN_TWO_LEFT, "one die")])
def test_a_hint_says_how_many_dice_to_throw(steps, advice):
    box = Box(dice="choice").play(f"{SIX_LEFT}; {steps}; touch hint")
    assert box.view.hint == f"Hint: throw {advice}"


def turtle_game(slips=()):
    box = Box(game="turtle_dice", columns=1, players="Ann")
    for name in BOXES:
        box.play("dice 2 2 3 3 3; poke roll; wait 1")
        for _ in range(slips.count(name)):
            box.play("poke box chance 1; poke undo")
        box.play(f"poke box {name} 1; wait 0.1")
    return review(box)


def test_a_score_that_was_undone_is_not_judged():
    shown = turtle_game()
    assert turtle_game(slips=("ones", "fours", "fours")) == shown
    (row,) = shown.rows
    assert (row.par, row.par + row.luck + row.skill) == (approx(245.87, abs=0.01), approx(64))
    assert row.skill < -shown.blunder.cost < 0


class OnlyWhenAsked:
    """Like the solver's process: it answers only the jobs that were started, and only later."""

    def __init__(self):
        self.started, self.ready = {}, {}

    def start(self, jobs):
        self.started |= {job.key: job for job in jobs}

    def finish(self):
        self.ready = dict(self.started)

    def collect(self):
        return tuple(self.ready)

    def get(self, job):
        return SOLVER.get(job) if job.key in self.ready else None


@pytest.mark.parametrize("game", ["shut_the_box", "turtle_dice"])
def test_a_hint_waits_for_the_solver(game):
    box = Box(game=game, rig={"solver": (solver := OnlyWhenAsked())}).play("press; touch hint")
    assert box.view.hint == "The coach is still thinking…"
    solver.finish()
    box.poll()
    assert box.view.hint.startswith("Hint")


def test_the_review_waits_for_the_solver():
    box = Box(rig={"solver": (solver := OnlyWhenAsked())})
    box.play("dice 1 1  1 1; press; down 2; press; hold 2")
    solver.started.clear()
    assert isinstance(box.choose("Review").menu.picture, Message)
    solver.finish()
    box.poll()
    assert box.play("wait 0.1").menu.picture.rows[0].score == 43


@pytest.mark.parametrize(
    ("settings", "goals"),
    [
        ({}, ["score", "shut"]),
        ({"odds": False}, ["score"]),
        ({"practice": True}, []),
        ({"hints": False}, ["shut"]),
        ({"hints": False, "players": "computer:hard"}, ["score", "shut"]),
        ({"throw": "hand"}, ["shut"]),
        ({"throw": "hand", "odds": False}, []),
        ({"throw": "hand", "odds": False, "players": "computer:hard"}, ["score"]),
        ({"game": "turtle_dice", "hints": False}, []),
        ({"game": "turtle_dice", "hints": False, "players": "computer:hard"}, ["turtle"]),
    ],
)
def test_only_what_will_be_needed_is_solved(settings, goals):
    Box(rig={"solver": (solver := OnlyWhenAsked())}, **settings).wait(0.1)
    assert sorted(getattr(job, "goal", "turtle") for job in solver.started.values()) == goals


@pytest.mark.parametrize(("columns", "estimate"), [(1, False), (2, True)])
def test_a_review_of_more_than_one_column_is_called_an_estimate(columns, estimate):
    box = Box(game="turtle_dice", columns=columns)
    for column in range(1, columns + 1):
        box.play("; ".join(f"press; touch box {name} {column}" for name in BOXES))
    assert review(box.play("wait 3")).estimate == estimate
