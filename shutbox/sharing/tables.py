"""Picks a contest's table, and writes it as text, JSON or CSV."""

import csv
import io
import unicodedata
from typing import Any

from engine.contests.honours import HONOURS, honours_table
from engine.contests.kind import NoSuchTable, Table
from engine.contests.registry import CONTESTS
from engine.ledger.contests import Contests
from engine.view.pictures import Leaderboard
from shutbox.files.spreadsheets import as_text
from shutbox.messages.bad_input import BadInput


def table_of(
    contests: Contests, kind: str, number: int | None = None, part: int | None = None
) -> Table:
    """By default, that of the latest. Raises BadInput if there is no such one."""
    if kind == HONOURS:
        return honours_table(contests)
    try:
        return CONTESTS[kind].table(contests, number, part)
    except NoSuchTable as missing:
        raise BadInput(str(missing)) from None


def papers(contests: Contests) -> dict[str, Table]:
    """What a stick gets a page and a picture of, by the names of the files."""
    named = [paper for kind in CONTESTS.values() for paper in kind.papers(contests).items()]
    named.append((HONOURS, honours_table(contests)))
    return {name: table for name, table in named if table.rows}


def as_plain_data(table: Table) -> dict[str, Any]:
    """What `--format json` and `/api/table` give. Its fields are public."""
    return {**table.facts, "rows": table.records}


def _cell(column: str, value: object, delimiter: str) -> object:
    match value:
        case bool():
            return int(value)  # as in the export
        case float() if delimiter == ";":  # where lists have semicolons, decimals have a comma
            return str(value).replace(".", ",")
        case str() if column != "date":
            return as_text(value)
        case list():  # a team's players, as in "Ann 12 / Bob 19"
            return as_text(" / ".join(" ".join(map(str, one.values())).strip() for one in value))
    return value


def as_csv(table: Table, delimiter: str = ",") -> bytes:
    """The table as CSV. It has a byte order mark only if a spreadsheet will need one."""
    file = io.StringIO()
    rows = ([_cell(*one, delimiter) for one in row.items()] for row in table.records)
    csv.writer(file, delimiter=delimiter).writerows([table.columns, *rows])
    text = file.getvalue()
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    shown = (letter for letter in text if not unicodedata.combining(letter))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in shown)


def as_lines(board: Leaderboard) -> str:
    lines = [("", "Player", *board.columns), *((r.place, r.name, *r.cells) for r in board.rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]

    def padded(line: tuple[str, ...]) -> str:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, line, strict=True)]
        cells[1] = line[1] + gaps[1]  # only the names stand to the left
        return "  ".join(cells)

    body = map(padded, lines) if board.rows else [board.empty]
    return "\n".join([*filter(None, (board.heading, board.rules)), "", *body, ""])
