"""Every setting, and the values that it takes."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from display.art.theme import THEMES
from engine.contests.league.seasons import MAX_BEST, MAX_TURNS
from engine.games import GAMES
from engine.house import zones
from engine.house.options import MAX_BROKEN
from engine.input.button import LONGEST_HOLD_SECONDS, SHORTEST_HOLD_SECONDS
from engine.input.events import MAX_TILES, ROLL_SWITCH, SIZES
from engine.language.catalogues import codes
from engine.play import players
from engine.play.preferences import CALLERS, MAX_VOLUME, SYSTEM_ZONE
from engine.play.rules import Rule
from engine.practice.game.levels import LEVELS
from firmware_bridge.wiring import FREE_PINS
from shutbox.messages.bad_input import BadInput, quoted, spelled, unknown
from shutbox.settings import board
from shutbox.settings.values import Parser, choice, decimal, number, one_of, several, switch, text

OWN_THEME = "own"

_tile = number(1, MAX_TILES)
_pin = number(min(FREE_PINS), max(FREE_PINS))


def _name(value: Any) -> str:
    if not isinstance(value, str):
        raise BadInput(f'{quoted(value)} is not a name. List the names, as in ["Ann", "Bob"]')
    try:
        return players.clean_name(value)
    except ValueError as error:
        raise BadInput(str(error)) from None


def _players(value: Any) -> tuple[str, ...]:
    if isinstance(value, str) and value.strip().isdecimal():
        raise BadInput("list names, not a number. Guests are written as in Player 1,Player 2")
    names = several(_name, 1, players.MAX_PLAYERS)(value)
    _each_once(names)
    return names


def _each_once(names: Sequence[str]) -> None:
    people = [players.identity(name) for name in names if not players.level_of(name)]
    for name in names:
        if people.count(players.identity(name)) > 1:
            raise BadInput(f"{quoted(name)} is listed twice. Give each player a name of their own")


def as_regulars(names: Sequence[str], regulars: Sequence[str]) -> tuple[str, ...]:
    """The setting `players`, with a regular's own spelling in place of any other."""
    seated: list[str] = []
    for name in names:
        known = players.as_known(name, (*regulars, *seated)) or name
        seated.append(name if players.same(name, known) else known)
    _each_once(seated)
    return tuple(seated)


def _switch_number(value: Any) -> int:
    return ROLL_SWITCH if spelled(str(value)) in ("roll", "0") else _tile(value)


def _language(value: Any) -> str:
    by_spelling = {spelled(code): code for code in codes()}
    return by_spelling[choice(by_spelling)(value)]


def _caller(value: Any) -> str:
    return "off" if value is False else choice(CALLERS)(value)


def _time_zone(value: Any) -> str:
    def key(name: str) -> str:
        return spelled(name).replace(" ", "_")

    known = {key(name): name for name in (SYSTEM_ZONE, *zones.names())}
    if (wanted := key(text(value))) in known:
        return known[wanted]
    by_city = {spelling.rpartition("/")[2]: name for spelling, name in known.items()}
    near = get_close_matches(wanted.rpartition("/")[2][:40], by_city, n=1)
    advice = f"Did you mean {by_city[near[0]]}?" if near else "Write it as in America/New_York."
    raise BadInput(f"unknown time zone {quoted(value)}. {advice}")


def _rule(rule: Rule) -> Parser[Any]:
    if rule.highest:
        return number(1, rule.highest)
    numbers = [value for value, _, _ in rule.choices if isinstance(value, int)]
    return one_of(*numbers) if numbers else choice([str(value) for value, _, _ in rule.choices])


_KEYS_OF_THE_BOX: dict[str, Parser[Any]] = {
    "game": choice(GAMES),
    "players": _players,
    "fitted_tiles": one_of(*SIZES),
    **dict.fromkeys(("filter", "auto_roll", "hints", "odds", "practice", "sound"), switch),
    "level": choice(LEVELS),
    "hold_seconds": decimal(SHORTEST_HOLD_SECONDS, LONGEST_HOLD_SECONDS),
    "volume": number(1, MAX_VOLUME),
    "language": _language,
    "caller": _caller,
    "time_zone": _time_zone,
    "league": switch,
    "league_turns": number(1, MAX_TURNS),
    "league_best": number(1, MAX_BEST),
    "web": switch,
    "web_port": number(1, 65535),
    "theme": choice([*THEMES, OWN_THEME]),
    "theme_file": text,
    "rotate": one_of(0, 90, 180, 270),
    "tile_pins": several(_pin, 9, MAX_TILES),
    "roll_pin": _pin,
    "inverted": several(_switch_number, 0, MAX_TILES + 1),
    "broken_tiles": several(_tile, 0, MAX_BROKEN),
    **board.KEYS,
}

WIRING_KEYS = frozenset({"fitted_tiles", "tile_pins", "roll_pin", "inverted"})
# These describe one box, and so stay as they are when its records are restored from a backup.
HARDWARE_KEYS = frozenset({*WIRING_KEYS, "broken_tiles", "rotate", *board.KEYS})


def all_keys() -> dict[str, Parser[Any]]:
    """The parser of every setting: the box's own, and each game's rules."""
    rules = (rule for kind in GAMES.values() for rule in kind.rules.RULES)
    return _KEYS_OF_THE_BOX | {rule.key: _rule(rule) for rule in rules}


def parsed(
    values: Mapping[str, Any], source: str, keys: Mapping[str, Parser[Any]] | None = None
) -> dict[str, Any]:
    """Check each key and value by itself. `source` says where they came from."""
    checked, keys = {}, keys or all_keys()
    for written, value in values.items():
        key = spelled(written)
        if key == "controls":
            step = "Leave it out" if source == "--set" else "Delete that line"
            raise BadInput(f"{source}: the setting controls no longer exists. {step}")
        if key not in keys:
            raise BadInput(f"{source}: {unknown('setting', key, keys)}")
        try:
            checked[key] = keys[key](value)
        except BadInput as mistake:
            raise BadInput(f"{source}: {key}: {mistake}") from None
        except ValueError:  # Python will not even print a number of thousands of digits
            raise BadInput(f"{source}: {key}: the number is too long") from None
    return checked


def still_valid(values: Mapping[str, Any]) -> dict[str, Any]:
    """The stored settings that this version understands."""
    kept: dict[str, Any] = {}
    for key, value in values.items():
        try:
            kept |= parsed({key: value}, "the store")
        except BadInput:
            continue
    return kept
