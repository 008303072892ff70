"""What the games share in `shutbox odds`: the answer's type, option parsing and text tables."""

from argparse import Namespace
from collections.abc import Sequence

from engine.frozen import Frozen
from shutbox.messages.bad_input import BadInput
from shutbox.settings.values import Parser, Value, number, several

faces = several(number(1, 6), 0, 100)  # parses --roll; each game checks the number of dice


class Answer(Frozen):
    value: float
    lines: Sequence[str]
    moves: Sequence[dict[str, object]] = ()


def option(args: Namespace, name: str, parse: Parser[Value]) -> Value | None:
    """The parsed value of the option --`name`, or None if it was not given."""
    text = getattr(args, name.replace("-", "_"))
    try:
        return None if text is None else parse(text)
    except BadInput as mistake:
        raise BadInput(f"--{name}: {mistake}") from None


def once_each(name: str, things: Sequence[object]) -> None:
    """Raises BadInput if the option --`name` lists anything twice."""
    for thing in things:
        if things.count(thing) > 1:
            raise BadInput(f"--{name}: {thing} is listed more than once")


def tabulated(align: str, *rows: Sequence[str]) -> list[str]:
    """The rows as aligned lines, after an empty one. `align` has a < or a > for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(align, widths, strict=True)]
    return ["", *("   ".join(map(format, row, formats)).rstrip() for row in rows)]
