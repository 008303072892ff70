"""What the screen knows about a game of Turtle Dice."""

from typing import NamedTuple

from engine.frozen import replace
from engine.view.view import Scene


class Cell(NamedTuple):
    points: int | None = None  # None while empty
    offer: int | None = None  # what the dice would score here
    marked: bool = False  # ROLL would score here
    hinted: bool = False
    fresh: bool = False  # the last box scored


class Row(NamedTuple):
    box: str  # the name that `Kind.BOX` controls carry
    label: str
    cells: tuple[Cell, ...]  # one for each column
    tile: int | None = None  # while its list is open: the tile and entry that mark it


class ColumnSum(NamedTuple):
    upper: int  # towards the 63 that earn the bonus
    bonus: int  # 0 until earned
    total: int


class BoxOnTile(NamedTuple):
    """A box that a tile marks: a shortcut, or an entry of the open list."""

    tile: int
    box: str
    label: str
    column: int  # from 0
    points: int | None  # None: it is full
    marked: bool = False
    hinted: bool = False
    earns_bonus: bool = False


class TurtleScene(Scene):
    owner: str  # whose card this is
    upper: tuple[Row, ...]
    lower: tuple[Row, ...]
    sums: tuple[ColumnSum, ...]
    rolls_left: int
    upper_tile: int | None = None  # the tile that opens each list, while it would
    lower_tile: int | None = None
    listing: bool = False  # a list is open: its rows have a `tile`
    choices: tuple[BoxOnTile, ...] = ()
    to_win: int = 0  # in the very last turn: the points that would win outright
    whole: bool = False  # every column is asked for, with its total
    hand: str = ""  # what the dice have made. The view's prompt begins with it

    def paused(self) -> "TurtleScene":
        return replace(self, hand="")
