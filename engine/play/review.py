"""The review of a game: how much of each score was luck, and how much was skill.

The game's coach judges each step against best play. A long game is reviewed a few steps at a time,
so that it holds up no frame.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.frozen import Frozen, replace
from engine.input.jobs import Job, Solutions
from engine.language import tr, tr_count
from engine.play.game import Game, OwnPosition
from engine.play.steps import Step
from engine.view.pictures import Blunder, Review, ReviewRow

Solution = TypeVar("Solution")


class Verdict(NamedTuple):
    """What one step did for the player whose turn it was, in points."""

    cost: float = 0.0  # how much worse it was than the best decision
    par: float = 0.0  # what best play expects of the turn or card that this step completes
    blunder: Blunder | None = None  # the decision in words, if there was a clearly better one


class Coach(ABC, Generic[OwnPosition, Solution]):
    STEPS_AT_A_TIME: ClassVar[int]

    @abstractmethod
    def job(self, position: OwnPosition) -> Job[Solution]:
        """What must be solved in order to know the best play in that position."""

    @abstractmethod
    def judge(
        self, solution: Solution, before: OwnPosition, step: Step, after: OwnPosition
    ) -> Verdict: ...

    def steps_that_stand(self, steps: Sequence[Step]) -> Sequence[Step]:
        """The log without the decisions that were taken back."""
        return steps

    def is_estimate(self, position: OwnPosition) -> bool:
        return False


class Reviewing(Frozen):
    """A review in the making."""

    replayed: Game[Any]  # as far as it has been judged
    to_judge: tuple[Step, ...]
    par: tuple[float, ...]  # by seat
    cost: tuple[float, ...]
    worst: Blunder | None = None

    @classmethod
    def start(cls, opening: Game[Any], steps: Sequence[Step]) -> "Reviewing":
        nothing = (0.0,) * len(opening.names)
        return cls(opening, tuple(steps), nothing, nothing)

    def further(self, coach: Coach[Any, Any], solutions: Solutions) -> "Reviewing":
        """Judges a few more steps. It makes no progress until the coach's job is solved."""
        game, worst, par, cost = self.replayed, self.worst, list(self.par), list(self.cost)
        for step in self.to_judge[: coach.STEPS_AT_A_TIME]:
            solution, before = solutions.get(coach.job(game.position)), game.position
            if solution is None:
                break
            game, seat = game.after(step), before.player
            verdict = coach.judge(solution, before, step, game.position)
            par[seat] += verdict.par
            cost[seat] += verdict.cost
            is_worst = worst is None or verdict.cost > worst.cost
            if verdict.blunder and is_worst and not game.computer_level(seat):
                worst = verdict.blunder._replace(name=game.names[seat])
        judged = len(game.steps) - len(self.replayed.steps)
        if not judged:
            return self
        to_judge = self.to_judge[judged:]
        return replace(
            self, replayed=game, to_judge=to_judge, par=tuple(par), cost=tuple(cost), worst=worst
        )

    def picture(self, *, low_wins: bool, estimate: bool) -> Review:
        """The finished review. Whatever skill does not explain is counted as luck."""
        game, rows = self.replayed, []
        for seat, result in enumerate(game.position.results()):
            if result.scores and not result.left_early:
                par, skill = self.par[seat], self.cost[seat] if low_wins else -self.cost[seat]
                luck = result.total - par - skill
                figures = result.total, par, luck, skill, len(result.scores)
                rows.append(ReviewRow(game.names[seat], *figures))
        return Review(tuple(rows), self.worst, low_wins, estimate)


def in_one_line(review: Review) -> str:
    """Between players, what made the winner's lead. For one, their luck and their mistakes."""
    sign = -1 if review.low_wins else 1
    most = max(row.turns for row in review.rows)  # one who was knocked out early has a short total
    finalists = (row for row in review.rows if row.turns == most)
    first, *others = sorted(finalists, key=lambda row: -sign * row.score)
    if others:
        lead = sign * (first.score - others[0].score)
        by_skill = sign * (first.skill - others[0].skill)
        if not lead:
            return tr("Nothing in it")
        return tr("Skill decided it") if by_skill > lead / 2 else tr("The dice decided it")
    luck = tr("Lucky dice") if sign * first.luck > 0 else tr("Unlucky dice")
    if first.luck**2 < abs(first.par):  # scores spread by about the root of their size
        luck = tr("Ordinary luck")
    if cost := round(abs(first.skill)):
        return tr_count(
            "{luck}. Mistakes cost {n} point", "{luck}. Mistakes cost {n} points", cost, luck=luck
        )
    return tr("{luck}, and well played", luck=luck)
