"""What a variant of Shut the Box must say. The base class gives the standard game's answers."""

from functools import cache
from itertools import combinations
from typing import ClassVar, NamedTuple

from engine.frozen import Frozen
from engine.input.events import Faces, Tiles
from engine.language import later, tr


class Situation(NamedTuple):
    """The dice have landed, and a move is due."""

    open: Tiles
    faces: Faces
    is_first: bool  # no move has been made in this turn

    @property
    def total(self) -> int:
        return sum(self.faces)


class PerfectWords(NamedTuple):
    """How a variant speaks of its perfect turn. All are in English, and translated where shown."""

    cheer: str
    cheer_for: str  # with {name}
    how: str  # with {name}: under the cheer
    reached: str  # with wooden dice, before the turn is scored
    wins: str  # the caption of a pub match
    chance: str  # under the live odds
    heading: str  # over the leaderboard's count
    odds_title: str  # for `shutbox odds`, which is never translated
    clip: str  # the name of the caller's recordings, if there are any
    calls: tuple[str, ...]  # the caller uses them in turn
    to_draw_level: str  # the call when nothing less will do


SHUT_BOX = PerfectWords(
    # Translators: A cheer: the player has just shut every tile.
    cheer=later("Shut the box!"),
    cheer_for=later("{name} shut the box!"),
    how=later("{name} shut every tile: a perfect 0"),
    reached=later("All shut! Press ROLL"),
    wins=later("A shut box wins"),
    # Translators: It stands under a percentage.
    chance=later("chance to shut"),
    # Translators: A narrow column: how many times a player has shut the box.
    heading=later("Shut"),
    odds_title="Chance of shutting",
    clip="shut",
    calls=(
        # Translators: Spoken. Every tile is down: the best that can happen.
        later("The box is shut!"),
        # Translators: Spoken. Another way to cheer a shut box.
        later("Every tile down. The box is shut!"),
    ),
    # Translators: Spoken. The leader can no longer be beaten, only equalled.
    to_draw_level=later("Only a shut box will draw level."),
)


@cache
def _ways(total: int) -> tuple[Tiles, ...]:
    """Every set of tiles with that sum: fewest tiles first, then the highest."""
    numbers = range(total, 0, -1)
    return tuple(
        frozenset(way)
        for size in range(1, 5)  # five tiles make 15 or more
        for way in combinations(numbers, size)
        if sum(way) == total
    )


class Variant(Frozen):
    """A subclass overrides what differs, holds no data, and is listed in `variants.VARIANTS`."""

    name: ClassVar[str] = "standard"  # in the settings, the store and the export
    label: ClassVar[str] = later("Standard")
    note: ClassVar[str] = later("Any tiles that add up to the dice")
    aim: ClassVar[str] = later("Match the dice, and try to shut every tile")
    perfect: ClassVar[PerfectWords] = SHUT_BOX
    adds_up: ClassVar[bool] = True  # only the dice's total matters, and a move's tiles make it
    always_two_dice: ClassVar[bool] = False  # the house rule for dice makes no difference

    # The rules.

    def start(self, tiles: Tiles) -> Tiles:
        """Which of the box's tiles are open when a turn starts."""
        return tiles

    def moves(self, situation: Situation) -> tuple[Tiles, ...]:
        """The legal moves, the most promising first. With none, the turn ends."""
        open_tiles = situation.open
        return tuple(filter(open_tiles.issuperset, _ways(situation.total)))

    def ends_turn(self, open_tiles: Tiles) -> bool:
        """Whether a move that leaves those tiles open ends the turn. An empty box always does."""
        return False

    def is_perfect(self, open_tiles: Tiles) -> bool:
        """Whether a turn that ends so is cheered, counted, and wins a pub match on the spot."""
        return not open_tiles

    def scoring_tiles(self, open_tiles: Tiles) -> Tiles:
        """The tiles that count against a turn that ends so, by the house rule for scoring."""
        return open_tiles

    # Their words.

    def next_flip(self, situation: Situation, selected: Tiles) -> str:
        """What to do, while the selected tiles are not yet a move."""
        total = situation.total
        if not selected:
            return tr("Flip tiles that make {total}", total=total)
        if sum(selected) > total:
            return tr("Too much: raise a tile")
        if not any(selected < move for move in self.moves(situation)):
            return tr("That won't work: raise a tile")
        return tr("You need {rest} more", rest=total - sum(selected))

    def why_refused(self, situation: Situation, selected: Tiles) -> str:
        """Why ROLL did not take the selected tiles as a move."""
        total, made = situation.total, sum(selected)
        if not selected:
            return tr("First flip tiles that make {total}", total=total)
        if made < total:
            return tr("{gap} short of {total}", gap=total - made, total=total)
        if made > total:
            return tr("{gap} too many for {total}", gap=made - total, total=total)
        return tr("That won't work: raise a tile")

    def why_no_move(self, situation: Situation) -> str:
        return tr("No way to make {total}", total=situation.total)
