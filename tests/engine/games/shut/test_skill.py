"""A regular's accuracy and luck."""

import pytest

from engine.games.shut.kind import SHUT_THE_BOX
from engine.games.shut.rules import ShutRules
from engine.games.shut.skill import GRADES, LOWEST_GRADE, Judging, Skill
from engine.play.game import Setup
from tests.box import SOLVER, Box
from tests.engine.contests.club import Club


def skill_of_computer(level):
    """Over a game of 40 turns, as the box plays it."""
    box = Box(players=f"computer:{level}", rounds=40)
    box.press()
    while box.phase != "game_over":
        box.wait(60)
    game = box.loop.house.game
    judging = Judging.start(SHUT_THE_BOX.start(Setup(game.setup.game, ("Ann",), game.setup.rules)))
    while not judging.is_up_to(game):
        judging = judging.further(game, SOLVER)
    return judging.skills[0]


def test_the_grades_put_the_computers_in_order_and_the_hard_one_at_no_cost():
    hard, medium, easy = map(skill_of_computer, ("hard", "medium", "easy"))
    assert hard.cost == pytest.approx(0, abs=1e-9) and hard.decisions > 100
    assert [skill.grade for skill in (hard, medium, easy)] == ["Master", "Steady", "Carefree"]


def test_there_is_a_grade_from_thirty_decisions_on():
    assert Skill(29, 0.0).grade is None
    costs = [0.0, *(30 * limit for _, limit in GRADES)]
    assert [Skill(30, cost + 1e-9).grade for cost in costs] == [*dict(GRADES), LOWEST_GRADE]


def skill(box, name="Ann"):
    rows = box.loop.house.records.standings
    return next((row.skill for row in rows if row.name == name and not row.tonight), Skill())


def test_a_forced_move_is_no_decision():
    own = skill(Club(players="Ann").turns(43))
    assert (own.decisions, own.cost, own.turns) == (0, 0, 1)


def test_par_less_luck_plus_cost_is_the_score():
    own = skill(Club(players="Ann").turns(36))
    par = SOLVER.get(Judging.start(_solo()).job).before_roll(frozenset(range(1, 10)))
    assert own.decisions == 1 and own.cost > 5
    assert par - own.luck + own.cost == pytest.approx(36)


def _solo():
    return SHUT_THE_BOX.start(Setup(SHUT_THE_BOX.name, ("Ann",), ShutRules()))


@pytest.mark.parametrize("scoring", ["digital", "count"])
def test_only_traditional_scoring_is_judged(scoring):
    box = Club(players="Ann", scoring=scoring).turns(36)
    (row,) = (row for row in box.loop.house.records.standings if not row.tonight)
    assert (row.games, row.skill) == (1, Skill())


def test_a_hinted_decision_does_not_count():
    box = Club(players="Ann").play("dice 5 6  1 1; press; touch hint; down 9 2; press; wait 3")
    assert box.phase == "game_over" and skill(box).decisions == 0


def test_skill_outlasts_a_power_cut_in_mid_game_and_goes_with_a_strike_out(tmp_path):
    box = Club(tmp_path, players="Ann,Bob").turns(36).play("power-cycle").turns(19)
    assert [skill(box, name).decisions for name in ("Ann", "Bob")] == [1, 3]
    box.play("power-cycle")
    assert skill(box, "Bob").decisions == 3
    box.through_menu("Landlord", "Past games", "Ann 36, Bob 19", "Strike out", "Strike it out")
    assert skill(box, "Bob") == Skill()


def test_a_regulars_own_page():
    box = Club(players="Ann,Bob").turns(0, 43, 19, 34)
    page = box.contests("Regulars' pages", "Ann").menu.picture
    counts = [figure[:2] for figure in page.counts]
    assert counts == [("Games", "2"), ("Wins", "1"), ("Shut boxes", "1"), ("Best", "0")]
    assert page.verdicts[0] == ("Accuracy", "No grade yet", "It comes after 26 more choices")
    box.press()
    assert box.choose("Bob").menu.picture.verdicts[1].value == "Cursed"
