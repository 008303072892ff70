"""How well the players of a game of Shut the Box have chosen, and how their dice have fallen.

Both are measured against best play, in points. Only traditional scoring is judged: a point means
something else in the others, and one digital score can outweigh a year of turns.
"""

from typing import Any, NamedTuple

from engine.frozen import Frozen
from engine.games.shut.coach import ShutCoach, best_score_job, worth
from engine.games.shut.position import ShutPosition, Stage
from engine.games.shut.steps import ChooseDice, Roll, Shut
from engine.input.jobs import Job, Solutions
from engine.language import later
from engine.play import players
from engine.play.game import Game

FEWEST_DECISIONS = 30  # a regular has no grade until they have made this many
# Each grade, with the mean cost of a decision that it must stay under. With nine tiles the hard
# computer's cost is 0, the medium one's about 1.2 and the easy one's about 4.5.
GRADES = (
    # Translators: Six grades of how well a regular chooses their moves, from the best down.
    (later("Master"), 0.05),
    (later("Expert"), 0.3),
    (later("Sharp"), 0.8),
    (later("Steady"), 2.0),
    (later("Casual"), 3.2),
)
LOWEST_GRADE = later("Carefree")


class Skill(NamedTuple):
    decisions: int = 0  # the decisions with more than one legal choice, before any hint
    cost: float = 0.0  # what those decisions cost against best play, in points
    turns: int = 0
    luck: float = 0.0  # the points that the dice gave in those turns, beyond the expected

    def plus(self, other: "Skill") -> "Skill":
        return Skill._make(own + more for own, more in zip(self, other, strict=True))

    @property
    def grade(self) -> str | None:
        if self.decisions < FEWEST_DECISIONS:
            return None
        mean = self.cost / self.decisions
        return next((grade for grade, limit in GRADES if mean < limit), LOWEST_GRADE)


def is_judged(game: Game[Any]) -> bool:
    """Whether skill is measured. It needs a regular, traditional scoring and the box's dice."""
    position = game.position
    if not isinstance(position, ShutPosition) or position.wooden_dice or game.setup.levels:
        return False
    return position.rules.scoring == "traditional" and any(
        map(players.is_regular, game.setup.players)
    )


class Judging(Frozen):
    """Measures skill as the game goes on. It falls behind while the solver is busy."""

    replayed: Game[ShutPosition]
    skills: tuple[Skill, ...]  # by seat
    is_noted: bool = False  # the game is over, and the house has been told

    @classmethod
    def start(cls, opening: Game[ShutPosition]) -> "Judging":
        return cls(opening, (Skill(),) * len(opening.names))

    def is_up_to(self, game: Game[Any]) -> bool:
        """Whether nothing is left to judge.

        A hint ends the judging, because the log does not say which later moves were hinted.
        """
        return self.replayed.hinted or len(self.replayed.steps) == len(game.steps)

    @property
    def job(self) -> Job[object]:
        return best_score_job(self.replayed.position)

    def further(self, game: Game[Any], solutions: Solutions) -> "Judging":
        replayed, skills = self.replayed, list(self.skills)
        for step in game.steps[len(replayed.steps) :][: ShutCoach.STEPS_AT_A_TIME]:
            before = replayed.position
            if (odds := solutions.get(best_score_job(before))) is None or replayed.hinted:
                break
            replayed = replayed.after(step)
            rise = worth(odds, replayed.position) - worth(odds, before)
            if isinstance(step, Roll):
                gained = Skill(turns=int(before.stage is Stage.START), luck=-rise)
            elif isinstance(step, ChooseDice) or (isinstance(step, Shut) and len(before.moves) > 1):
                gained = Skill(decisions=1, cost=max(0.0, rise))
            else:
                continue
            skills[before.player] = skills[before.player].plus(gained)
        return Judging(replayed, tuple(skills))
