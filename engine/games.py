"""The games that the box can play."""

from engine.game import GameKind
from engine.shut.kind import SHUT_THE_BOX
from engine.turtle.kind import TURTLE_DICE

GAMES: dict[str, GameKind] = {kind.name: kind for kind in (SHUT_THE_BOX, TURTLE_DICE)}
