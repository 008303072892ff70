"""Exact odds for one turn, worked back from its ends through every set of open tiles."""

from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.games.shut.turn import TurnRules, subsets
from engine.input.events import Faces, Tiles

GOALS = ("shut", "score", "beat")

# By number of dice: each roll, and in how many ways it falls.
ROLLS: dict[int, dict[Faces, int]] = {
    count: Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count))
    for count in (1, 2)
}


@lru_cache(maxsize=128)  # room for every move
def _index(tiles: Tiles) -> int:
    return sum(1 << tile for tile in tiles) >> 1


class Odds(NamedTuple):
    """Values under best play for one goal.

    They are the chance of a perfect turn, the expected score, or the chance of one under `target`.
    """

    rules: TurnRules
    goal: str
    values: Sequence[float]
    target: int = 0

    def before_roll(self, open_tiles: Tiles) -> float:
        return self.values[_index(open_tiles)]

    def after_roll(self, open_tiles: Tiles, faces: Faces) -> float:
        if not (moves := self.rules.moves(open_tiles, faces)):
            return self.at_end(open_tiles)
        here, best = _index(open_tiles), min if self.goal == "score" else max
        return best([self.values[here - _index(move)] for move in moves])

    def moves(self, open_tiles: Tiles, faces: Faces) -> list[tuple[Tiles, float]]:
        """Every legal move with its value, the best first."""
        moves = self.rules.moves(open_tiles, faces)
        valued = ((move, self.before_roll(open_tiles - move)) for move in moves)
        return sorted(valued, key=lambda pair: pair[1], reverse=self.goal != "score")

    def dice_counts(self, open_tiles: Tiles) -> list[tuple[int, float]]:
        """Every number of dice that may be thrown with its value, the best first."""
        counts = self.rules.dice_counts(open_tiles)
        means = ((count, self._mean(open_tiles, count)) for count in counts)
        return sorted(means, key=lambda pair: pair[1], reverse=self.goal != "score")

    def _mean(self, open_tiles: Tiles, count: int) -> float:
        """Over every roll of that many dice. Rolls that the variant treats alike share a value."""
        kind_of = sum if self.rules.variant.adds_up else tuple
        kinds = {kind_of(faces): faces for faces in ROLLS[count]}
        worth = {kind: self.after_roll(open_tiles, faces) for kind, faces in kinds.items()}
        total = sum([ways * worth[kind_of(faces)] for faces, ways in ROLLS[count].items()])
        return float(total / 6**count)

    def at_end(self, open_tiles: Tiles) -> float:
        """The value of a turn that ends with those tiles open."""
        if self.goal == "shut":
            return float(self.rules.is_perfect(open_tiles))
        score = self.rules.score(open_tiles)
        return float(score < self.target if self.goal == "beat" else score)


def solve(rules: TurnRules, goal: str, target: int = 0) -> Odds:
    values = [0.0] * (1 << rules.tiles)
    odds = Odds(rules, goal, values, target)
    for open_tiles in subsets(rules.start):
        ended = rules.ends_turn(open_tiles)
        value = odds.at_end(open_tiles) if ended else odds.dice_counts(open_tiles)[0][1]
        values[_index(open_tiles)] = value
    return odds


def reachable(rules: TurnRules) -> set[Tiles]:
    """Every set of open tiles that a turn can come to."""
    seen = {rules.start}
    for open_tiles in reversed(list(subsets(rules.start))):
        if open_tiles in seen and not rules.ends_turn(open_tiles):
            for count in rules.dice_counts(open_tiles):
                for faces in ROLLS[count]:
                    seen.update(open_tiles - move for move in rules.moves(open_tiles, faces))
    return seen


class OddsJob(NamedTuple):
    rules: TurnRules
    goal: str
    target: int = 0

    @property
    def key(self) -> str:
        goal = f"beat{self.target}" if self.goal == "beat" else self.goal
        return f"shut-1-{goal}-{self.rules.key}"

    def solve(self) -> bytes:
        return array("d", solve(self.rules, self.goal, self.target).values).tobytes()

    def load(self, data: bytes) -> Odds:
        return Odds(self.rules, self.goal, array("d", data), self.target)
