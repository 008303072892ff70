"""The base of the program's values, such as pages, commands, steps, positions and views."""

from collections.abc import Callable, Sequence
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields, is_dataclass
from inspect import get_annotations
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform


def _compiled_init(kind: str, own: Sequence[Field[Any]]) -> Any:
    """An `__init__` that writes straight to the instance's dict.

    A dataclass's own makes a call for each field, and every input makes hundreds of fields.
    """
    positional: list[str] = []
    by_name: list[str] = []
    lines = ["_held = self.__dict__"]
    for place, one in enumerate(own):
        parameter = value = one.name
        if one.default_factory is not MISSING:
            value = f"_own[{place}].default_factory() if {one.name} is _MISSING else {one.name}"
            parameter += "=_MISSING"
        elif one.default is not MISSING:
            parameter += f"=_own[{place}].default"
        (by_name if one.kw_only else positional).append(parameter)
        lines.append(f"_held[{one.name!r}] = {value}")
    parameters = ", ".join(["self", *positional, *(["*", *by_name] if by_name else [])])
    scope: dict[str, Any] = {"_own": own, "_MISSING": MISSING}
    exec(f"def __init__({parameters}): {'; '.join(lines)}", scope)
    scope["__init__"].__qualname__ = f"{kind}.__init__"
    return scope["__init__"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Every subclass is a dataclass that cannot change, with no decorator.

    It equals only a value of its own class, which a named tuple does not promise.
    `@dataclass(frozen=True)` would compile six methods for each of some 200 classes at every
    start. Here five are shared, and `__init__` is compiled when it is first needed.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _field_values: ClassVar[Callable[["Frozen"], object]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if get_annotations(cls) or not is_dataclass(cls):
            cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` spells out the signature
            own = fields(dataclass(cls, init=False, repr=False, eq=False))
            names = [one.name for one in own]
            cls._field_values = attrgetter(*names) if names else lambda self: ()
            cls.__init__ = Frozen.__init__  # type: ignore[method-assign]  # not its parent's

    def __init__(self, /, *in_order: object, **by_name: object) -> None:
        """Runs for a class's first value only. Most are pages that an evening never opens."""
        kind: Any = type(self)
        kind.__init__ = _compiled_init(kind.__qualname__, fields(kind))
        kind.__init__(self, *in_order, **by_name)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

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
