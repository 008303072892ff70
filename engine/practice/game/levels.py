"""The levels of practice. Each says what a roll asks, and which tiles answer it."""

from functools import cache, cached_property
from math import prod
from typing import ClassVar

from engine.frozen import Frozen
from engine.games.shut.turn import TurnRules, subsets
from engine.input.events import Faces, Tiles
from engine.language import later


class Level(Frozen):
    """A subclass holds no data. Its words are in English, and are translated where shown."""

    name: ClassVar[str]  # in the settings, the store, the export and the report
    label: ClassVar[str]
    note: ClassVar[str]
    task: ClassVar[str]  # what to do with a roll
    help: ClassVar[str]  # how to use the picture that comes after a miss
    example: ClassVar[Faces]
    sign: ClassVar[str] = ""
    dice: ClassVar[int] = 1
    tiles: ClassVar[int] = 9
    has_score: ClassVar[bool] = True

    def answer(self, faces: Faces) -> int:
        return sum(faces)

    def terms(self, faces: Faces) -> tuple[int, ...]:
        return faces

    def question(self, faces: Faces) -> str:
        """As the record has it: the larger number first, so that 3 + 4 and 4 + 3 are one fact."""
        return f" {self.sign} ".join(map(str, sorted(self.terms(faces), reverse=True)))

    def moves(self, faces: Faces) -> tuple[Tiles, ...]:
        """Every set of tiles that answers the roll, the fewest tiles first."""
        return _sets_that_make(self.answer(faces))

    def rules(self, broken: Tiles) -> TurnRules:
        """Those of a turn, in a game that ignores the house rules."""
        return LevelRules(broken=broken, level=self)


@cache
def _sets_that_make(total: int) -> tuple[Tiles, ...]:
    ways = (way for way in subsets(frozenset(range(1, 10))) if sum(way) == total)
    return tuple(sorted(ways, key=lambda way: (len(way), sorted(-tile for tile in way))))


class _Count(Level):
    name = "count"
    # Translators: The four levels of practice, as a child of six would hear them named in school.
    label = later("Counting")
    note = later("Match the dots of one die to a tile")
    # Translators: Practice speaks to a child of six. Use short words, and "dots" for the pips.
    task = later("Count the dots. Flip that tile")
    help = later("Point at each dot, and count")
    example = (4,)
    tiles = 6
    has_score = False

    def moves(self, faces: Faces) -> tuple[Tiles, ...]:
        return (frozenset(faces),)


class _Add(Level):
    name = "add"
    label = later("Adding")
    note = later("Add two dice, as in the game")
    task = later("Add the dots. Flip tiles that make it")
    help = later("Count all the dots")
    example = (4, 3)
    sign = "+"

    def rules(self, broken: Tiles) -> TurnRules:
        return TurnRules(broken=broken)


class _TakeAway(Level):
    name = "take_away"
    label = later("Taking away")
    note = later("Take one die away from 10")
    task = later("Take it from 10. Flip the answer")
    help = later("Count the dots with no cross")
    example = (4,)
    sign = "-"

    def answer(self, faces: Faces) -> int:
        return TEN - faces[0]

    def terms(self, faces: Faces) -> tuple[int, ...]:
        return (TEN, *faces)


class _Times(Level):
    name = "times"
    # Translators: The level of practice at which a child multiplies.
    label = later("Times")
    note = later("Multiply two dice")
    task = later("Multiply. Flip tiles that make it")
    help = later("Count the dots, row by row")
    example = (3, 4)
    sign = "×"
    dice = 2

    def answer(self, faces: Faces) -> int:
        return prod(faces)


TEN = 10
COUNT, ADD, TAKE_AWAY, TIMES = _Count(), _Add(), _TakeAway(), _Times()
# The easiest comes first.
LEVELS: dict[str, Level] = {level.name: level for level in (COUNT, ADD, TAKE_AWAY, TIMES)}


def following(level: Level) -> Level | None:
    order = list(LEVELS.values())
    return next(iter(order[order.index(level) + 1 :]), None)


class LevelRules(TurnRules):
    level: Level = COUNT

    @cached_property
    def start(self) -> Tiles:
        return frozenset(range(1, self.level.tiles + 1)) - self.broken

    def dice_counts(self, open_tiles: Tiles) -> tuple[int, ...]:
        return (self.level.dice,)

    def moves(self, open_tiles: Tiles, faces: Faces) -> tuple[Tiles, ...]:
        return tuple(move for move in self.level.moves(faces) if move <= open_tiles)
