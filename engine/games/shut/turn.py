"""The rules of one turn. The referee, the filter, the coach and the computers all ask here."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations

from engine.frozen import Frozen
from engine.games.shut.rules import ShutRules
from engine.games.shut.variant import Situation, Variant
from engine.games.shut.variants import STANDARD, VARIANTS
from engine.input.events import Faces, Tiles


def subsets(tiles: Tiles) -> Iterator[Tiles]:
    """Every set of those tiles, the smallest first."""
    for size in range(len(tiles) + 1):
        yield from map(frozenset, combinations(tiles, size))


class TurnRules(Frozen):
    tiles: int = 9
    dice: str = "one_at_six"
    scoring: str = "traditional"
    variant: Variant = STANDARD
    broken: Tiles = frozenset()
    scored_as_open: Tiles = frozenset()  # in a contest: the tiles that this turn could not shut

    @classmethod
    def of(cls, rules: ShutRules, broken: Tiles = frozenset()) -> "TurnRules":
        return cls(rules.tiles, rules.dice, rules.scoring, VARIANTS[rules.variant], broken)

    @cached_property
    def start(self) -> Tiles:
        """The tiles that are open when a turn starts."""
        return self.variant.start(frozenset(range(1, self.tiles + 1))) - self.broken

    @cached_property
    def key(self) -> str:
        """These rules, as a part of a file's name."""
        parts = (self.tiles, self.dice, self.scoring, self.variant.name, *sorted(self.broken))
        as_open = (f"open{tile}" for tile in sorted(self.scored_as_open))
        return "-".join(map(str, (*parts, *as_open)))

    def dice_counts(self, open_tiles: Tiles) -> tuple[int, ...]:
        """How many dice may be thrown. Two answers mean that the player picks."""
        if self.variant.always_two_dice or self.dice == "always_two":
            return (2,)
        if self.dice == "choice":
            return (2, 1) if max(open_tiles) <= 6 else (2,)
        return (1,) if sum(open_tiles) <= 6 else (2,)

    def situation(self, open_tiles: Tiles, faces: Faces) -> Situation:
        return Situation(open_tiles, faces, open_tiles == self.start)

    def moves(self, open_tiles: Tiles, faces: Faces) -> tuple[Tiles, ...]:
        return self.variant.moves(self.situation(open_tiles, faces))

    def usable(self, open_tiles: Tiles, faces: Faces, selected: Tiles) -> Tiles:
        """The other tiles that can complete a move with those selected."""
        moves = (move for move in self.moves(open_tiles, faces) if selected <= move)
        return frozenset().union(*moves) - selected

    def strays(self, open_tiles: Tiles, faces: Faces, flipped: Sequence[int]) -> Tiles:
        """The flipped tiles that no move can use along with those flipped before them."""
        kept: set[int] = set()
        for tile in flipped:
            if any(kept | {tile} <= move for move in self.moves(open_tiles, faces)):
                kept.add(tile)
        return frozenset(flipped) - kept

    def ends_turn(self, open_tiles: Tiles) -> bool:
        """Whether the turn is over, with no further roll, once just those tiles are open."""
        return not open_tiles or self.variant.ends_turn(open_tiles | self.scored_as_open)

    def is_perfect(self, open_tiles: Tiles) -> bool:
        return self.variant.is_perfect(open_tiles | self.scored_as_open)

    def score(self, open_tiles: Tiles) -> int:
        tiles = self.variant.scoring_tiles(open_tiles | self.scored_as_open)
        if self.scoring == "digital":
            return int("".join(map(str, sorted(tiles))) or 0)
        return len(tiles) if self.scoring == "count" else sum(tiles)

    @property
    def possible_scores(self) -> tuple[int, ...]:
        """Every score that the tiles can show at the end of a turn, the lowest first."""
        return tuple(_endings(self))

    @property
    def full_box(self) -> int:
        """The worst score that a turn can have."""
        return max(_endings(self))

    def is_perfect_score(self, score: int) -> bool:
        """Whether a perfect turn, and no other, can have that score."""
        return _endings(self).get(score, False)


@lru_cache(maxsize=8)
def _endings(rules: TurnRules) -> dict[int, bool]:
    """Each possible score, the lowest first, and whether every turn that has it is perfect."""
    endings: dict[int, bool] = {}
    for open_tiles in subsets(rules.start):
        score = rules.score(open_tiles)
        endings[score] = endings.get(score, True) and rules.is_perfect(open_tiles)
    return dict(sorted(endings.items()))
