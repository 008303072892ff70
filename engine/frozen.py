"""The base of the program's values, such as pages, commands, steps, positions and views."""

from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields, is_dataclass
from inspect import get_annotations
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Every subclass is a dataclass, with no decorator. mypy refuses a change to a field.

    It equals only a value of its own class, which a named tuple does not promise.
    `@dataclass(frozen=True)` would compile six methods for each of some 200 classes at every
    start, and make a call for each field of each new value. Here only `__init__` is compiled.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _field_names: ClassVar[frozenset[str]]
    _field_values: ClassVar[Callable[["Frozen"], object]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if get_annotations(cls) or not is_dataclass(cls):
            cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` spells out the signature
            names = [one.name for one in fields(dataclass(cls, repr=False, eq=False))]
            cls._field_names = frozenset(names)
            cls._field_values = attrgetter(*names) if names else lambda self: ()

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        if type(other) is not kind:
            return NotImplemented
        return kind._field_values(self) == kind._field_values(other)

    def __hash__(self) -> int:
        return hash(type(self)._field_values(self))

    def __repr__(self) -> str:
        parts = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self))
        return f"{type(self).__qualname__}({', '.join(parts)})"


def _replace(value: Frozen, /, **changes: object) -> Frozen:
    """Like `dataclasses.replace`, which takes several times as long over a view."""
    names, held = value._field_names, value.__dict__
    if not names.issuperset(changes):
        raise TypeError(f"{type(value).__name__} has no field {min(changes.keys() - names)!r}")
    if len(held) > len(names):  # what a cached property has worked out may no longer hold
        held = {name: held[name] for name in names}
    changed = object.__new__(type(value))
    changed.__dict__.update(held, **changes)
    return changed


if TYPE_CHECKING:  # mypy checks the names and types of the fields only for this function
    from dataclasses import replace as replace
else:
    replace = _replace
