"""What the screen and the caller know about a child's turn."""

from typing import NamedTuple

from engine.frozen import replace
from engine.view.view import DieView, Picture, Scene

Term = str | DieView  # a part of the question, such as a die or "="


class DotRow(Picture):
    """A die's dots, laid out to be counted."""

    labels: tuple[str, ...]  # under each dot


class TenFrames(Picture):
    groups: tuple[int, ...]  # each looks unlike the one before
    crossed: int = 0  # these follow the groups, and have been taken away


class DotArray(Picture):
    across: int
    labels: tuple[str, ...]  # beside each row: how many there are so far


class Ways(Picture):
    """Ways to make a number from the open tiles."""

    heading: str
    ways: tuple[tuple[int, ...], ...]  # each has its largest tile first
    chosen: tuple[int, ...] = ()


class Recap(NamedTuple):
    """The question before this one, now that it is answered."""

    fact: str  # "4 + 3 = 7"
    ways: Ways | None


class PracticeScene(Scene):
    level: str
    stars: tuple[bool, ...] = ()  # for each question solved in this turn: was it at the first try?
    tally: str = ""  # the stars, in words
    heading: str = ""  # over an example
    question: tuple[Term, ...] = ()
    picture: Picture | None = None
    ways: Ways | None = None
    recap: Recap | None = None
    flipped: str = ""  # the tiles that lie down for it, with no total
    has_scores: bool = False  # the players' scores are worth comparing
    praise: str = ""  # spoken, for the last right answer
    asks: str = ""  # the question, spoken
    tells: str = ""  # the answer, spoken, after two misses

    def paused(self) -> "PracticeScene":
        return replace(self, flipped="")
