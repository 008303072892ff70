"""What a child's answers add up to. The store keeps it up to date, one answer at a time.

A run of marks is text, the oldest first: 1 for right first time, and 0 for a miss.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.practice.game.levels import LEVELS, Level, following
from engine.practice.game.position import Answer

RUN = 20  # the questions that show how a child began, and how they are doing now
RIGHT_TO_MOVE_UP = 18
FEWEST_TO_COMPARE = 5
FACT_RUN = 10  # a fact is judged by this many of its latest askings


def out_of_100(right: int, questions: int) -> int:
    """A half rounds up, as it does at school."""
    return (200 * right + questions) // (2 * questions)


class AtLevel(NamedTuple):
    level: str
    questions: int = 0
    right_first_time: int = 0
    first: str = ""  # marks
    latest: str = ""

    def with_mark(self, right: bool) -> "AtLevel":
        mark = str(int(right))
        first, latest = (self.first + mark)[:RUN], (self.latest + mark)[-RUN:]
        return AtLevel(self.level, self.questions + 1, self.right_first_time + right, first, latest)

    @property
    def change(self) -> tuple[int, int] | None:
        """The percentage right first time in the first questions, and in as many of the latest."""
        if (count := min(RUN, self.questions // 2)) < FEWEST_TO_COMPARE:
            return None
        then, now = self.first[:count].count("1"), self.latest[-count:].count("1")
        return out_of_100(then, count), out_of_100(now, count)

    @property
    def is_mastered(self) -> bool:
        return len(self.latest) == RUN and self.latest.count("1") >= RIGHT_TO_MOVE_UP


class Fact(NamedTuple):
    question: str
    asked: int = 0
    missed: int = 0
    latest: str = ""  # marks

    def with_mark(self, right: bool) -> "Fact":
        latest = (self.latest + str(int(right)))[-FACT_RUN:]
        return Fact(self.question, self.asked + 1, self.missed + (not right), latest)

    @property
    def keeps_being_missed(self) -> bool:
        """One slip is no weakness, and nor is a fact that has since been learnt."""
        misses = self.latest.count("0")
        return misses >= 2 and 3 * misses >= len(self.latest)


class Progress(NamedTuple):
    levels: tuple[AtLevel, ...] = ()  # those that have been tried, the easiest first
    missed: tuple[Fact, ...] = ()  # those that keep being missed, the most often first
    scores: int = 0  # how often the final score was asked for
    scores_right_first_time: int = 0

    def at(self, level: str) -> AtLevel:
        return next((own for own in self.levels if own.level == level), AtLevel(level))

    @property
    def questions(self) -> int:
        return sum(own.questions for own in self.levels)

    @property
    def right_first_time(self) -> int:
        return sum(own.right_first_time for own in self.levels)


def with_answers(
    progress: Progress, facts: Mapping[str, Fact], answers: Iterable[Answer]
) -> tuple[Progress, dict[str, Fact]]:
    """`facts` has every question that the child has been asked. Only a first attempt counts."""
    levels, facts = {own.level: own for own in progress.levels}, dict(facts)
    scores, scores_right = progress.scores, progress.scores_right_first_time
    for level, question, is_score, attempt, _, right in answers:
        if attempt == 1 and is_score:
            scores, scores_right = scores + 1, scores_right + right
        elif attempt == 1:
            levels[level] = levels.get(level, AtLevel(level)).with_mark(right)
            facts[question] = facts.get(question, Fact(question)).with_mark(right)
    missed = (fact for fact in facts.values() if fact.keeps_being_missed)
    in_order = tuple(sorted(missed, key=lambda fact: (-fact.missed, fact.question)))
    tried = tuple(levels[name] for name in LEVELS if name in levels)
    return Progress(tried, in_order, scores, scores_right), facts


class Pupil(NamedTuple):
    """A regular who has a level of their own."""

    name: str
    level: str
    progress: Progress = Progress()

    @property
    def ready_for(self) -> Level | None:
        is_ready = self.progress.at(self.level).is_mastered
        return following(LEVELS[self.level]) if is_ready else None
