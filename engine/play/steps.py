"""The steps that make up a game's log, and their one encoding.

A step is encoded as its `word` and then its fields, such as ("roll", [5, 6]). Stored games are
replayed from that, and computer players are seeded from it, so it must never change.
"""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any, ClassVar

from engine.frozen import Frozen


class IllegalStep(ValueError):
    """The rules do not allow that step now."""


class Step(Frozen):
    """A subclass's fields are numbers, text, or tuples of numbers."""

    word: ClassVar[str]
    seeds_computers: ClassVar[bool] = True

    def encoded(self) -> tuple[Any, ...]:
        values = (getattr(self, field.name) for field in fields(self))
        return (self.word, *(list(one) if isinstance(one, tuple) else one for one in values))


class Hinted(Step):
    """The game's first hint was asked for."""

    word = "hint"


class Undo(Step):
    """Takes back the last score, in a game that allows it."""

    word = "undo"


class Leave(Step):
    """A player goes home. One who has had all their turns keeps their place in the result."""

    word = "leave"
    seat: int


class Forfeit(Leave):
    """A player goes home and loses their place, as every leaver did in store format 1."""

    word = "forfeit"


class TilesOutOfService(Step):
    word = "broken"
    tiles: tuple[int, ...]  # all that are out of service from now on


_IN_EVERY_GAME: tuple[type[Step], ...] = (Hinted, Undo, Leave, Forfeit, TilesOutOfService)


def decoded(encoded: Any, own_steps: Iterable[type[Step]]) -> Step:
    """Raises ValueError or TypeError if that is no step of the game."""
    word, *values = encoded
    for step_type in (*_IN_EVERY_GAME, *own_steps):
        if step_type.word == word:
            return step_type(*(tuple(one) if isinstance(one, list) else one for one in values))
    raise IllegalStep(f"{word!r} is not a step of this game")
