"""The things on the screen that can be touched or clicked."""

from enum import Enum
from typing import NamedTuple


class Kind(Enum):
    ROLL = "roll"
    TILE = "tile"  # number: the tile. It is sent only where touching a tile does not flip it
    DIE = "die"  # number: its position, from 1
    BOX = "box"  # name: the box; number: its column, from 1
    ENTRY = "entry"  # number: as printed beside the entry
    CARD = "card"  # number: the seat whose scorecard it shows, from 1
    REVIEW = "review"
    UNDO = "undo"
    HINT = "hint"
    MENU = "menu"  # opens the menu, or goes back, as holding ROLL does
    NEW_GAME = "new_game"
    SOUND = "sound"
    HELP = "help"
    ARROW = "arrow"  # name: up, down, left or right

    __hash__ = object.__hash__  # every view has a set of controls, and an enum's own is slow


class Control(NamedTuple):
    kind: Kind
    number: int = 0
    name: str = ""


ROLL = Control(Kind.ROLL)
REVIEW = Control(Kind.REVIEW)
UNDO = Control(Kind.UNDO)
HINT = Control(Kind.HINT)
MENU = Control(Kind.MENU)
NEW_GAME = Control(Kind.NEW_GAME)
SOUND = Control(Kind.SOUND)
HELP = Control(Kind.HELP)

ARROWS = {name: Control(Kind.ARROW, name=name) for name in ("up", "down", "left", "right")}
