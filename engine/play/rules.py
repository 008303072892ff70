"""A game's rules as settings: their choices, their clashes, and the key that they are ranked by."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from engine.frozen import Frozen
from engine.language import tr

RuleValues = Mapping[str, str | int]


class Choice(NamedTuple):
    value: str | float
    label: str = ""
    note: str = ""  # one line that explains it


class Rule(NamedTuple):
    """One setting of a game. Its words are in English, and `choice` translates them.

    A rule whose values are numbers is a subclass, with a `choice` that puts a number into words.
    """

    key: str  # its name in the settings, in the store, and in the game's `GameRules`
    label: str
    choices: tuple[Choice, ...]  # what the menu offers
    highest: int = 0  # if set, the settings take any number from 1 to this
    unused_note: str = ""  # if set, the menu says this while the rule makes no difference
    open_to_all: bool = False  # on a locked box, it can be changed without the code

    def allows(self, value: object) -> bool:
        if self.highest:
            return isinstance(value, int) and 1 <= value <= self.highest
        return any(choice.value == value for choice in self.choices)

    def choice(self, value: Any) -> Choice:
        """That value, with its words in the box's language."""
        found = next((one for one in self.choices if one.value == value), Choice(value, str(value)))
        return Choice(value, tr(found.label), tr(found.note))

    def label_of(self, value: object) -> str:
        return self.choice(value).label


class WayToPlay(NamedTuple):
    """One of a game's entries on the menu's page of games."""

    label: str
    note: str
    values: RuleValues  # the rules that it sets


class GameRules(Frozen):
    """Each game has a subclass, with a field and a default for each of its `RULES`."""

    RULES: ClassVar[tuple[Rule, ...]] = ()
    # When choices saved from the menu clash with the config file, they give way in this order.
    GIVE_WAY: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def from_stored(cls, values: Mapping[str, Any]) -> Self:
        """Raises ValueError for a rule or a value that the game does not have."""
        known = {rule.key: rule for rule in cls.RULES}
        for key, value in values.items():
            if key not in known or not known[key].allows(value):
                raise ValueError(f"{key} = {value!r} is not a rule of this game")
        return cls(**values)

    @property
    def values(self) -> RuleValues:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def ranking_key(self) -> str:
        """Every rule that makes a difference. Games with the same key are ranked together."""
        unused = self.unused()
        return json.dumps({k: v for k, v in self.values.items() if k not in unused}, sort_keys=True)

    @property
    def tile_count(self) -> int:
        return 9

    @property
    def fewest_players(self) -> int:
        return 1

    @property
    def dice_source(self) -> str:
        """Who throws the dice, as the store keeps it."""
        return "box"

    @property
    def perfect_heading(self) -> str:
        """The leaderboard's heading over `SeatResult.perfect_scores`."""
        return "–"

    def unused(self) -> frozenset[str]:
        """The keys that make no difference, given the other rules."""
        return frozenset()

    def clash(self, players: int | None) -> str | None:
        """Why these rules cannot be played, or None. If `players` is None, any number will do."""
        return None

    def ways_to_play(self) -> tuple[WayToPlay, ...]:
        """The game's entries under New game. With none, it has one, under its title."""
        return ()

    def describe(self) -> str:
        """The rules in a few words, for a player."""
        return " · ".join(rule.label_of(self.values[rule.key]) for rule in self.RULES)
