"""The settings that the engine acts on: the next game, the preferences, and the box's tiles."""

from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, TypeVar

from engine.frozen import Frozen, replace
from engine.games import GAMES
from engine.games.shut.rules import ShutRules
from engine.play import players as seats
from engine.play.game import Setup
from engine.play.preferences import Preferences
from engine.play.rules import GameRules

MAX_BROKEN = 2  # Turtle Dice needs seven working tiles

Values = Mapping[str, Any]  # by the settings' public names


class Hardware(Frozen):
    fitted_tiles: int = 9
    broken_tiles: tuple[int, ...] = ()


class LeagueOptions(Frozen):
    league: bool = False  # every night is a league night
    league_turns: int = 3
    league_best: int = 8


Part = TypeVar("Part", GameRules, Preferences, Hardware, LeagueOptions, "Options")


def _updated(part: Part, values: Values) -> Part:
    own = (field.name for field in fields(part))
    return replace(part, **{key: values[key] for key in own if key in values})


def _default_rules() -> Mapping[str, GameRules]:
    return {name: kind.rules() for name, kind in GAMES.items()}


class Options(Frozen):
    game: str = "shut_the_box"
    players: tuple[str, ...] = seats.guests(1)
    usual_players: tuple[str, ...] = seats.guests(1)  # those that the menu did not choose
    rules: Mapping[str, GameRules] = field(default_factory=_default_rules)  # by game
    preferences: Preferences = field(default_factory=Preferences)
    hardware: Hardware = field(default_factory=Hardware)
    league: LeagueOptions = field(default_factory=LeagueOptions)

    def with_values(self, values: Values) -> "Options":
        """Each value goes to the part that has a field of its name. Others are passed over."""
        return replace(
            _updated(self, values),
            rules={game: _updated(rules, values) for game, rules in self.rules.items()},
            preferences=_updated(self.preferences, values),
            hardware=_updated(self.hardware, values),
            league=_updated(self.league, values),
        )

    @property
    def game_rules(self) -> GameRules:
        return self.rules[self.game]

    @property
    def shut_rules(self) -> ShutRules:
        """The house rules of Shut the Box, which the league and the cup are played by."""
        rules = self.rules["shut_the_box"]
        assert isinstance(rules, ShutRules)
        return rules

    def setup(self, first: int = 0) -> Setup:
        """The setup of the next game. Computers sit out a game that they cannot play."""
        able = GAMES[self.game].has_computers
        playing = tuple(name for name in self.players if able or not seats.level_of(name))
        playing = seats.filled_with_guests(playing, self.game_rules.fewest_players)
        first %= len(playing)
        return Setup(self.game, playing, self.game_rules, first, self.hardware.broken_tiles)

    def clash(self) -> str | None:
        """Why these settings cannot be played together, if they cannot."""
        fitted = self.hardware.fitted_tiles
        for game, rules in self.rules.items():
            # The number of players matters only to the game that they are to play.
            if clash := rules.clash(len(self.players) if game == self.game else None):
                return clash
            if rules.tile_count > fitted:
                return f"tiles is {rules.tile_count}, but fitted_tiles says the box has {fitted}"
        return None
