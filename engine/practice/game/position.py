"""A position in which nothing follows from a roll until the child has answered it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, Self

from engine.frozen import replace
from engine.games.shut.position import ShutPosition, Stage
from engine.games.shut.steps import Roll, Shut
from engine.input.events import Faces, Tiles
from engine.play.game import Setup
from engine.play.steps import IllegalStep, Step
from engine.practice.game.levels import ADD, LEVELS, Level
from engine.practice.game.steps import Missed, NoMove, Practise, ScoreSaid

MISSES_BEFORE_ANSWER = 2
SCORE_CHOICES = 3


class Answer(NamedTuple):
    level: str
    question: str  # such as "4 + 3"
    is_score: bool  # it is the sum of the open tiles, and no roll
    attempt: int  # from 1
    given: str  # such as "5 + 2", or empty for "no tiles"
    right: bool


class Solved(NamedTuple):
    """A roll that has had its right answer."""

    faces: Faces
    move: Tiles
    moves: tuple[Tiles, ...]


def as_sum(numbers: Iterable[int]) -> str:
    return " + ".join(map(str, sorted(numbers, reverse=True)))


class PracticePosition(ShutPosition):
    """A seat with no level plays Shut the Box as usual."""

    levels: tuple[str, ...] = ()  # by seat
    misses: int = 0  # at the question on the table
    asks_score: bool = False
    answers: tuple[Answer, ...] = ()  # in this turn
    solved: Solved | None = None  # the last roll of this turn that was

    @classmethod
    def opening(cls, setup: Setup) -> Self:
        if len(setup.levels) != len(setup.players) or not set(setup.levels) <= {"", *LEVELS}:
            raise ValueError("the levels are damaged")
        return replace(super().opening(setup), levels=setup.levels)._next_turn()

    @property
    def level(self) -> Level | None:
        """That of the player in turn."""
        return LEVELS.get(self.levels[self.player])

    @property
    def is_ranked(self) -> bool:
        return set(self.levels) <= {"", ADD.name}

    @property
    def is_a_match(self) -> bool:
        """Whether the players' scores can be compared. If not, they all share the win."""
        played = {LEVELS.get(name, ADD) for name in self.levels}
        return len(played) == 1 and played.pop().has_score

    @property
    def asks_roll(self) -> bool:
        return bool(self.level) and self.stage is Stage.CHOOSE and not self.asks_score

    @property
    def tells_answer(self) -> bool:
        return self.misses >= MISSES_BEFORE_ANSWER

    @property
    def score_choices(self) -> tuple[int, ...]:
        """Numbers in a row. The right one may be any of them, and is the same after a power cut."""
        score = sum(self.open)
        below = Random(repr((sorted(self.open), self.answers[:1], self.dice))).randrange(
            min(SCORE_CHOICES, score)
        )
        return tuple(range(score - below, score - below + SCORE_CHOICES))

    def final_scores(self) -> tuple[tuple[int, ...], ...]:
        return super().final_scores() if self.is_ranked else ((),) * len(self.levels)

    def after(self, step: Step) -> Self:
        may_miss = not self.tells_answer
        match step:
            case Practise("" | ADD.name as level) if self.may_switch:
                levels = (*self.levels[: self.player], level, *self.levels[self.player + 1 :])
                position = replace(self, levels=levels, asks_score=False)
                return position._judged() if self.stage is Stage.CHOOSE else position
            case Missed(tiles) if self.asks_roll and may_miss:
                return self._answered(as_sum(tiles), right=False)
            case NoMove() if self.asks_roll and not self.moves:
                position = self._solved(frozenset())
                return (
                    replace(position, asks_score=True)
                    if self._score_is_a_sum
                    else position._ended()
                )
            case ScoreSaid(score) if self.asks_score and score == sum(self.open):
                return self._answered(str(score), right=True)._ended()
            case ScoreSaid(score) if self.asks_score and may_miss:
                return self._answered(str(score or ""), right=False)
            case Shut(tiles) if self.asks_roll:
                return ShutPosition.after(self._solved(frozenset(tiles)), step)
            case Shut() if self.misses:  # practice was stopped at this question
                return ShutPosition.after(replace(self, misses=0), step)
            case Roll() if not self._may_show(step.faces):
                raise IllegalStep(f"{step} is a number that is shut")
        return super().after(step)

    @property
    def may_switch(self) -> bool:
        """Whether the player in turn can start or stop practising, with no change of rules."""
        return self.is_ranked and self.stage is not Stage.ENDED and not self.over

    @property
    def faces_wanted(self) -> Tiles:
        """At a level with no score, a number that is shut is thrown again. Otherwise, empty."""
        return self.open if self.level and not self.level.has_score else frozenset()

    @property
    def _score_is_a_sum(self) -> bool:
        has_score = self.level is not None and self.level.has_score
        return has_score and len(self.open) > 1 and self.rules.score(self.open) == sum(self.open)

    def _may_show(self, faces: Faces) -> bool:
        return not self.faces_wanted or self.faces_wanted.issuperset(faces)

    def without(self, seat: int, *, may_keep_place: bool) -> Self:
        rest = super().without(seat, may_keep_place=may_keep_place)
        return replace(rest, asks_score=False)._shared() if rest.over else rest

    def _answered(self, given: str, *, right: bool) -> Self:
        assert self.level
        question = as_sum(self.open) if self.asks_score else self.level.question(self.dice)
        answer = Answer(self.level.name, question, self.asks_score, self.misses + 1, given, right)
        return replace(self, answers=(*self.answers, answer), misses=0 if right else answer.attempt)

    def _solved(self, move: Tiles) -> Self:
        solved = Solved(self.dice, move, self.moves)
        return replace(self._answered(as_sum(move), right=True), solved=solved)

    def _judged(self) -> Self:
        if self.level and self.stage is Stage.CHOOSE and not self.rules.ends_turn(self.open):
            return self
        return super()._judged()

    def _ended(self) -> Self:
        return replace(super()._ended(), asks_score=False)._shared()

    def _shared(self) -> Self:
        if self.is_a_match or not self.over:
            return self
        everybody = tuple(sorted(self.match.contenders))
        return replace(self, match=replace(self.match, winners=everybody))

    def _next_turn(self) -> Self:
        position = replace(self, misses=0, asks_score=False, answers=(), solved=None)
        if not self.is_ranked:
            level = LEVELS.get(self.levels[self.match.due[0]], ADD)
            position = replace(position, rules=level.rules(self.rules.broken))
        return ShutPosition._next_turn(position)
