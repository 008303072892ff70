"""The engine's state is plain data. What it hands out is frozen, so that nothing can change it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, is_dataclass
from enum import Enum
from importlib import import_module
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import Any, ClassVar, Self, TypeVar, Union, get_args, get_origin, get_type_hints

import engine
from engine.frozen import Frozen
from engine.pages.settings import Choose
from engine.play.referee import Throw
from shutbox.loop.loop import Checkpoint

OURS = ("engine.", "shutbox.", "firmware_bridge.")


def engine_modules():
    return [import_module(found.name) for found in walk_packages(engine.__path__, "engine.")]


def test_only_the_parts_of_the_engines_own_state_can_change():
    modules = engine_modules()
    kinds = {kind for module in modules for kind in vars(module).values() if is_dataclass(kind)}
    changeable = {
        kind.__name__
        for kind in kinds
        if isinstance(kind, type)
        and not (issubclass(kind, Frozen) or kind.__dataclass_params__.frozen)
    }
    assert {name for name in changeable if not name.endswith("Referee")} == {
        *("State", "Steward", "Navigator", "_Visit", "Button"),
        *("Idle", "Health", "Sweeps", "Blips", "CallerGesture", "Stick"),
    }


def kinds_within(hint, seen):
    """Every class that a value with this type hint can be or hold, by way of any subclass."""
    kind = get_origin(hint) or hint
    if isinstance(hint, TypeVar) or kind in (Any, object, Ellipsis, ClassVar, KW_ONLY, Self):
        return
    if kind not in (Union, UnionType) and kind not in seen:
        seen.add(kind)
        if kind.__module__.startswith(OURS):
            for part in (*get_type_hints(kind).values(), *kind.__subclasses__()):
                kinds_within(part, seen)
    if kind is not Callable:
        for part in get_args(hint):
            kinds_within(part, seen)


def test_the_state_can_hold_nothing_that_a_flight_recording_cannot_write():
    engine_modules()
    kinds = {Throw}  # not looked into: it is a command that only a referee gives, and no page keeps
    kinds_within(Checkpoint, kinds)
    assert Choose in kinds
    odd = {
        kind
        for kind in kinds
        if not (is_dataclass(kind) or issubclass(kind, Enum) or hasattr(kind, "_fields"))
    }
    containers, bases = {tuple, list, frozenset, dict}, {Mapping, Sequence}
    assert odd == {NoneType, bool, int, float, str} | containers | bases
