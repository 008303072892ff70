"""Puts settings together: defaults, then the file, then the menu's, then --set."""

import tomllib
from collections.abc import Iterable
from dataclasses import fields, replace
from datetime import tzinfo
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from engine.frozen import Frozen
from engine.games import GAMES
from engine.house.options import Hardware, Options, Values
from engine.input.events import MAX_TILES
from engine.play.preferences import SYSTEM_ZONE
from firmware_bridge.board.config import BoardConfig
from firmware_bridge.wiring import FREE_PINS, Wiring, switch_name
from shutbox.files.textfiles import read_toml
from shutbox.messages.bad_input import BadInput, quoted
from shutbox.settings import board
from shutbox.settings.keys import WIRING_KEYS, parsed, still_valid

WEB_PORT = 8080

Part = TypeVar("Part")


def _may_clash() -> list[set[str]]:
    """The groups of saved keys that may clash with a file or --set, in the order of dropping."""
    rules = (key for kind in GAMES.values() for key in kind.rules.GIVE_WAY)
    return [*({key} for key in (*rules, "players", "game")), set(WIRING_KEYS)]


def from_files(paths: Iterable[Path]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for path in paths:
        own = parsed(read_toml(path), str(path))
        if "theme_file" in own:
            own["theme_file"] = str(path.parent / own["theme_file"])
        values |= own
    return values


def _as_list(text: str) -> Any:
    """Parses a TOML list. Other text is returned as it is, since a name may start with [."""
    try:
        return tomllib.loads(f"list = {text}")["list"]
    except (ValueError, RecursionError):
        return text


def from_command_line(pairs: Iterable[str]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f"--set {quoted(pair)}: write it as KEY=VALUE")
        values |= parsed({key: _as_list(value) if value.startswith("[") else value}, "--set")
    return values


class Settings(Frozen):
    values: Values  # only the settings that somebody has set; the rest have their defaults
    real_box: bool = False
    usual_players: tuple[str, ...] = Options().players  # as the file or --set has them

    def part(self, kind: type[Part], prefix: str = "") -> Part:
        """A dataclass, filled from the keys named after its fields."""
        names = (field.name for field in fields(kind))  # type: ignore[arg-type]
        return kind(**{n: self.values[prefix + n] for n in names if prefix + n in self.values})

    @property
    def options(self) -> Options:
        mock_box = {} if self.real_box else {"fitted_tiles": MAX_TILES}
        return Options(usual_players=self.usual_players).with_values({**self.values, **mock_box})

    @property
    def wiring(self) -> Wiring:
        wiring = self.part(Wiring)
        pins = wiring.tile_pins[: self.part(Hardware).fitted_tiles if self.real_box else MAX_TILES]
        if self.real_box:
            return replace(wiring, tile_pins=pins)
        # The mock box always has twelve tiles: those without a pin get a spare one.
        pins = tuple(pin for pin in pins if pin != wiring.roll_pin)
        spare = (pin for pin in FREE_PINS if pin not in (*pins, wiring.roll_pin))
        return replace(wiring, tile_pins=(*pins, *spare)[:MAX_TILES])

    @property
    def board(self) -> BoardConfig:
        return self.part(BoardConfig, board.PREFIX)

    @property
    def web_port(self) -> int:
        return int(self.values.get("web_port", WEB_PORT))

    @cached_property
    def zone(self) -> tzinfo | None:
        """The time zone, or None for the system's."""
        if (name := self.values.get("time_zone", SYSTEM_ZONE)) == SYSTEM_ZONE:
            return None
        return ZoneInfo(name)

    @property
    def wired(self) -> bool:
        """Whether anybody has said, or the wizard has learned, where the switches are."""
        return "tile_pins" in self.values or "roll_pin" in self.values

    def conflict(self) -> str | None:
        """A message about settings that contradict each other, or None if all agree."""
        wiring, given, options = self.part(Wiring), self.part(Hardware), self.options
        fitted = max(given.fitted_tiles, *(rules.tile_count for rules in options.rules.values()))
        if (listed := len(wiring.tile_pins)) < given.fitted_tiles:
            return f"fitted_tiles is {given.fitted_tiles}, but tile_pins lists {listed} pins"
        users: dict[int, str] = {}
        for switch, pin in wiring.pins.items():
            if switch <= fitted or "tile_pins" in self.values:
                name = switch_name(switch)
                if users.setdefault(pin, name) != name:
                    return f"pin {pin} is used twice: for {users[pin]} and for {name}"
        return options.clash() or board.conflict(self.board)


class Sources(Frozen):
    """The settings from the config files and from --set. The menu's choices go between them."""

    file: Values
    command_line: Values
    real_box: bool = False

    def outdated(self, bases: Values) -> list[str]:
        """The keys edited in the file since the menu saved them, when the file said `bases`."""
        then = still_valid({key: base for key, base in bases.items() if base is not None})
        return [key for key in bases if key in self.file and self.file[key] != then.get(key)]

    def settings(self, saved: Values) -> Settings:
        """Adds the menu's saved choices, dropping as few as it takes to avoid a conflict."""
        known = still_valid(saved)
        usual = {**self.file, **self.command_line}.get("players", Options().players)
        suspects = [group for group in _may_clash() if group & known.keys()]
        fewest_first = (
            c for size in range(len(suspects) + 1) for c in combinations(suspects, size)
        )
        for groups in fewest_first:
            dropped = {key for group in groups for key in group}
            kept = {key: value for key, value in known.items() if key not in dropped}
            settings = Settings({**self.file, **kept, **self.command_line}, self.real_box, usual)
            if (conflict := settings.conflict()) is None:
                return settings
        raise BadInput(f"these settings do not go together: {conflict}")
