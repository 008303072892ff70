"""A solver that is late holds nothing up, and the engine catches up with nobody at the box."""

from tests.box import SOLVER
from tests.engine.contests.club import Club


class LateSolver:
    """It has no answer until it is told to finish."""

    def __init__(self):
        self.finished, self.asked = False, set()

    def start(self, jobs):
        self.asked |= {job.key for job in jobs}

    def get(self, job):
        return SOLVER.get(job) if self.finished else None

    def collect(self):
        return tuple(sorted(self.asked)) if self.finished else ()


def judged_turns(box):
    (row,) = (row for row in box.loop.house.records.standings if not row.tonight)
    return row.skill.turns


def test_a_long_game_is_judged_within_a_second_of_the_solvers_answer():
    solver = LateSolver()
    box = Club(players="Ann", rounds=10, hints=False, rig={"solver": solver}).turns(*[19] * 10)
    assert judged_turns(box.play("wait 10").expect(phase="game_over", totals=[190])) == 0
    solver.finished = True
    box.poll()
    assert judged_turns(box.play("wait 1")) == 10
