"""Past games as the engine sees them. The store counts them, and hands over only this much."""

from typing import NamedTuple

from engine.frozen import Frozen, replace
from engine.games.shut.skill import Skill
from engine.play.game import Ranking
from engine.practice.record import Pupil

GUESTS = ""  # the name of the one standing that all guests share


class Standing(Frozen):
    """One player's row of a leaderboard."""

    tonight: bool
    ranking: Ranking
    name: str
    games: int = 0
    wins: int = 0
    perfect_scores: int = 0
    streak: int = 0
    best_streak: int = 0
    scores: int = 0  # how many turns or cards have been scored
    points: float = 0.0  # the sum of those scores
    lowest: int | None = None
    highest: int | None = None
    decisions: int = 0  # these four are as in `Skill`
    cost: float = 0.0
    judged_turns: int = 0
    luck: float = 0.0

    @property
    def skill(self) -> Skill:
        return Skill(self.decisions, self.cost, self.judged_turns, self.luck)

    def with_skill(self, more: Skill) -> "Standing":
        decisions, cost, turns, luck = self.skill.plus(more)
        return replace(self, decisions=decisions, cost=cost, judged_turns=turns, luck=luck)


class PastSeat(NamedTuple):
    name: str | None  # None: a regular who has been removed
    total: int | None  # None: they had no turn, or left early


class PastGame(NamedTuple):
    number: int  # games are numbered as they finish
    game: str
    seats: tuple[PastSeat, ...]
    hinted: bool
    struck: bool
    ranking: Ranking
    ended_at: float | None  # a Unix time
    scores: tuple[tuple[int, ...], ...]  # by seat
    winners: tuple[int, ...]
    in_ledger: int  # its number there, or 0 if it has no counted turn
    night: int = 0
    date: str | None = None  # such as 2026-12-25. The loop works it out, in the box's time zone


class Records(NamedTuple):
    standings: tuple[Standing, ...] = ()
    night: int = 0  # the night that the `tonight` standings belong to
    recent: tuple[PastGame, ...] = ()  # newest first
    pupils: tuple[Pupil, ...] = ()  # the record of practice, which no onlooker may see
