"""Reads a replay script. A bad line is refused before anything is played."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from engine.frozen import Frozen
from engine.games.turtle.card import BOXES, DICE
from engine.games.turtle.rules import MAX_COLUMNS
from engine.input.controls import ARROWS, Control, Kind
from engine.input.events import MAX_TILES, ROLL_SWITCH, InHand
from engine.play.players import MAX_PLAYERS
from firmware_bridge.wiring import FREE_PINS
from shutbox import __version__
from shutbox.flight import snapshot
from shutbox.loop.loop import Checkpoint
from shutbox.loop.router import KEYS
from shutbox.messages.bad_input import BadInput, quoted, spelled, unknown
from shutbox.settings.values import number

MAX_BYTES = 4 * 1024 * 1024
MAX_PIXELS = 4096
MAX_SECONDS = 7 * 24 * 3600

_KEY_ALIASES = {"esc": "escape", "enter": "return"}
# These keys work no control, but a script may use them to type or to wake the box.
_OTHER_KEYS = (*"abcdefgijklmnopqrstuvwxyz", "backspace", "f11")


class Line(Frozen):
    number: int
    verb: str
    values: tuple[Any, ...]


def _named(what: str, word: str, highest: int) -> int:
    try:
        return number(1, highest)(word)
    except BadInput:
        raise BadInput(f"there is no {what} {quoted(word)}: it must be 1 to {highest}") from None


def _exactly(words: Sequence[str], count: int, usage: str) -> None:
    if len(words) != count:
        raise BadInput(f"write it as: {usage}")


def _each(what: str, highest: int) -> Callable[[list[str]], Sequence[int]]:
    def parse(words: list[str]) -> Sequence[int]:
        if not words:
            raise BadInput(f"name at least one {what}")
        return [_named(what, word, highest) for word in words]

    return parse


def _up(words: list[str]) -> Sequence[int]:
    return () if [spelled(word) for word in words] == ["all"] else _each("tile", MAX_TILES)(words)


def _nothing(words: list[str]) -> Sequence[Any]:
    if words:
        raise BadInput(f"this step takes nothing after it, but there is {quoted(words[0])}")
    return ()


def _seconds(words: list[str]) -> Sequence[float]:
    _exactly(words, 1, "the step and its seconds, such as wait 0.5")
    if not re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", words[0]):
        raise BadInput(f"{quoted(words[0])} is not a number of seconds, such as 0.5")
    if float(words[0]) > MAX_SECONDS:
        raise BadInput(f"{quoted(words[0])} is past the limit of {MAX_SECONDS} seconds, a week")
    return (float(words[0]),)


def _control(words: list[str]) -> Sequence[Control]:
    names = [kind.value for kind in Kind]
    if not words or spelled(words[0]) not in names:
        raise unknown("control", words[0] if words else "", names)
    kind = Kind(spelled(words[0]))
    if kind is Kind.BOX:
        _exactly(words, 3, "touch box NAME COLUMN")
        if spelled(words[1]) not in BOXES:
            raise unknown("box", spelled(words[1]), BOXES)
        return (Control(kind, _named("column", words[2], MAX_COLUMNS), spelled(words[1])),)
    if kind is Kind.ARROW:
        _exactly(words, 2, "touch arrow up")
        if spelled(words[1]) not in ARROWS:
            raise unknown("arrow", words[1], ARROWS)
        return (ARROWS[spelled(words[1])],)
    numbered = {Kind.TILE: MAX_TILES, Kind.DIE: DICE, Kind.ENTRY: 9, Kind.CARD: MAX_PLAYERS}
    if highest := numbered.get(kind):
        _exactly(words, 2, f"touch {kind.value} NUMBER")
        return (Control(kind, _named(kind.value, words[1], highest)),)
    _nothing(words[1:])
    return (Control(kind),)


def _key(words: list[str]) -> Sequence[str]:
    _exactly(words, 1, "key NAME, such as key space")
    name = re.sub(r"^(ctrl|cmd)[-+]", "ctrl+", words[0].lower())
    name = _KEY_ALIASES.get(name, name)
    if name not in KEYS and name not in _OTHER_KEYS:
        raise unknown("key", name, KEYS)
    return (name,)


def _is_closed(word: str) -> bool:
    if spelled(word) not in ("closed", "open"):
        raise unknown("contact state", word, ("closed", "open"))
    return spelled(word) == "closed"


def _contact(words: list[str]) -> Sequence[Any]:
    _exactly(words, 2, "contact 3 closed, or contact roll open")
    switch = ROLL_SWITCH if spelled(words[0]) == "roll" else _named("tile", words[0], MAX_TILES)
    return (switch, _is_closed(words[1]))


def _text(rest: str) -> Sequence[str]:
    """Reads the rest of the line as text. To hold a #, it must be in JSON's double quotes."""
    if not rest.startswith('"'):
        text = rest.partition("#")[0].strip()
    else:
        try:
            text, end = json.JSONDecoder().raw_decode(rest)
        except ValueError:
            raise BadInput(f"the quotes in {quoted(rest)} are not closed properly") from None
        _nothing(rest[end:].partition("#")[0].split())
    if not text or "\0" in text:
        raise BadInput("this step needs some text after it")
    return (text,)


def _stick(rest: str) -> Sequence[Path | None]:
    (folder,) = _text(rest)
    return (None if folder.lower() == "out" else Path(folder),)


def _checkpoint(rest: str) -> Sequence[Checkpoint]:
    version, _, packed = rest.partition(" ")
    if version != __version__ and re.fullmatch(r"[0-9][\w.+]*", version):
        raise BadInput(
            f"this was recorded by shutbox {quoted(version)}. Replay it with that release"
        )
    with suppress(ValueError):
        if isinstance(checkpoint := snapshot.unpacked(packed), Checkpoint):
            return (checkpoint,)
    raise BadInput("this is not a checkpoint from this release's `shutbox flight`")


def _pixel(words: list[str]) -> Sequence[int]:
    _exactly(words, 2, "tap 400 300, across and then down")
    return [number(0, MAX_PIXELS - 1)(word) for word in words]


def _pin(words: list[str]) -> Sequence[Any]:
    _exactly(words, 2, "pin 17 closed")
    return (number(min(FREE_PINS), max(FREE_PINS))(words[0]), _is_closed(words[1]))


def _outside(rest: str) -> Sequence[Any]:
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        changes = json.loads(rest)
        InHand(changes.get("in_hand", InHand.TILES.value))
        if (today := changes.get("today")) is not None:
            date.fromisoformat(today)
        if all(
            isinstance(key, str)
            for key in (*(changes.get("solved") or ()), changes.get("trouble") or "")
        ):
            return (changes,)
    raise BadInput("this is not a line from `shutbox flight`")


def _check(words: list[str]) -> Sequence[str]:
    if not re.fullmatch("[0-9a-f]{8}", " ".join(words)):
        raise BadInput("this is not a checksum from `shutbox flight`")
    return words


_WORD_STEPS: dict[str, Callable[[list[str]], Sequence[Any]]] = {
    "dice": _each("die face", 6),
    "down": _each("tile", MAX_TILES),
    "up": _up,
    "press": _nothing,
    "hold": _seconds,
    "touch": _control,
    "tap": _pixel,
    "key": _key,
    "contact": _contact,
    "wait": _seconds,
    "power_cycle": _nothing,
    "state": _nothing,
    "poke": _control,
    "pin": _pin,
    "check": _check,
}
_TEXT_STEPS: dict[str, Callable[[str], Sequence[Any]]] = {
    "screenshot": _text,
    "type": _text,
    "stick": _stick,
    "load": _checkpoint,
    "outside": _outside,
}


def parse(text: str, name: str) -> list[Line]:
    lines = []
    for count, line in enumerate(text.split("\n"), 1):
        words = line.partition("#")[0].split()
        if not words:
            continue
        verb = spelled(words[0])
        try:
            if verb in _TEXT_STEPS:
                values = _TEXT_STEPS[verb](line.strip()[len(words[0]) :].strip())
            elif verb in _WORD_STEPS:
                values = _WORD_STEPS[verb](words[1:])
            else:
                steps = (step.replace("_", "-") for step in (*_WORD_STEPS, *_TEXT_STEPS))
                raise unknown("step", words[0], steps)
        except BadInput as mistake:
            raise BadInput(f"{name}, line {count}: {mistake}") from None
        lines.append(Line(count, verb, tuple(values)))
    return lines


_TO_A_MENU = ("escape", "ctrl+n", Control(Kind.MENU), Control(Kind.NEW_GAME))


def check_tiles(lines: Sequence[Line], tiles: int, name: str) -> None:
    """Refuse a tile that is not in play, up to the first step that might lead to more tiles."""
    for line in lines:
        first = line.values[0] if line.values else None
        if line.verb in ("hold", "tap", "stick", "load") or first in _TO_A_MENU:
            return
        used: Sequence[int] = ()
        if line.verb in ("down", "up"):
            used = line.values
        elif line.verb == "contact":
            used = line.values[:1]
        elif isinstance(first, Control) and first.kind is Kind.TILE:
            used = (first.number,)
        if max(used, default=0) > tiles:
            raise BadInput(
                f"{name}, line {line.number}: there is no tile {max(used)} with {tiles} tiles in "
                "play. For more, use --set tiles=12"
            )
