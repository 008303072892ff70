"""Writes the program's state as one line of text, and reads it back.

The state is plain data: dataclasses, named tuples and enums, holding numbers, text and the usual
containers. Reading makes such objects field by field. It calls none of their code, so a recording
from a stranger is safe to replay.
"""

import base64
import json
import sys
import zlib
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Any

MAX_BYTES = 16 * 1024 * 1024

_ROWS = "rows"
_SIMPLE = frozenset({type(None), bool, int, float, str})
_CONTAINERS = {"list": list, "frozenset": frozenset, "dict": dict}


def packed(state: object) -> str:
    text = json.dumps(_plain(state), separators=(",", ":"), check_circular=False)
    return base64.b64encode(zlib.compress(text.encode(), 1)).decode()


def unpacked(line: str) -> Any:
    """Raises ValueError if the line is damaged, or holds what this version does not have."""
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(base64.b64decode(line, validate=True), MAX_BYTES)
        if not stream.eof:
            raise ValueError("it is cut short, or too long")
        return _made(json.loads(text))
    except (
        zlib.error,
        TypeError,
        LookupError,
        AttributeError,
        ImportError,
        RecursionError,
    ) as error:
        raise ValueError(error) from None


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def _name_of(kind: type) -> str:
    return f"{kind.__module__}:{kind.__name__}"


@cache
def _is_flat(kind: type) -> bool:
    return hasattr(kind, "_fields") and set(kind.__annotations__.values()) <= {int, str}


def _are_rows(values: tuple[Any, ...]) -> bool:
    """Whether they are named tuples of one kind that JSON can take as they are, as turns are."""
    kind: type = type(values[0]) if values else object
    return _is_flat(kind) and set(map(type, values)) == {kind}


def _plain(value: Any) -> Any:
    """A tuple becomes a list. Any other container or object becomes {its type: its contents}."""
    kind: type = type(value)
    if kind in _SIMPLE:
        return value
    if kind is tuple and _are_rows(value):
        return {_ROWS: [_name_of(value[0].__class__), value]}
    if kind is tuple:
        return [_plain(one) for one in value]
    if kind is frozenset:  # its own order would tell of what it once held, and differ between runs
        return {"frozenset": sorted(map(_plain, value), key=str)}
    if kind.__name__ in _CONTAINERS:
        return {kind.__name__: [_plain(one) for one in (value.items() if kind is dict else value)]}
    name = _name_of(kind)
    if isinstance(value, Enum):
        return {name: value.name}
    parts = value if isinstance(value, tuple) else (getattr(value, n) for n in _field_names(kind))
    return {name: [_plain(part) for part in parts]}


def _made(plain: Any) -> Any:
    if isinstance(plain, list):
        return tuple(map(_made, plain))
    if not isinstance(plain, dict):
        return plain
    ((name, contents),) = plain.items()
    if name == _ROWS:
        return tuple(_made({contents[0]: row}) for row in contents[1])
    if name in _CONTAINERS:
        return _CONTAINERS[name](map(_made, contents))
    module, _, class_name = name.partition(":")
    # Only the engine has modules that may not be loaded yet, and importing those does nothing.
    found = import_module(module) if module.startswith("engine.") else sys.modules[module]
    kind: Any = vars(found)[class_name]
    if issubclass(kind, Enum):
        return kind[contents]
    if issubclass(kind, tuple) and len(kind._fields) == len(contents):
        return tuple.__new__(kind, map(_made, contents))
    if not is_dataclass(kind) or hasattr(kind, "__del__"):
        raise TypeError(f"{name} is not plain data")
    made = object.__new__(kind)  # type: ignore[arg-type]
    for field_name, part in zip(_field_names(type(made)), contents, strict=True):
        object.__setattr__(made, field_name, _made(part))
    return made
