"""Finished games as CSV on standard output, a row for each player of each game."""

import csv
import io
import json
import sqlite3
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import UTC, datetime

from engine import players
from shutbox import startup
from shutbox.mistakes import Mistake
from shutbox.store.schema import NewerStore

COLUMNS = (
    *("game_id", "game", "player", "total", "won", "seat", "scores", "rules", "night"),
    *("finished_utc", "computer", "left", "hinted", "ranked", "struck"),
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bom",
        action="store_true",
        help="always start with a byte order mark (default: only if a name is not plain ASCII)",
    )


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else name


def _rows(db: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    for row in db.execute(
        "SELECT id, game, name, total, won, seat, scores, rules, night, finished_at, left_early,"
        " hinted, ranked, struck FROM games JOIN results ON game_id = id ORDER BY id, seat"
    ):
        game_id, game, name, total, won, seat, scores, rules, night, at, *flags = row
        yield (
            *(game_id, game, _as_text(name), total, won, seat + 1),
            " ".join(map(str, json.loads(scores))),
            " ".join(f"{key}={value}" for key, value in json.loads(rules).items()),
            night,
            f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}" if at else "",
            int(bool(players.level_of(name))),
            *flags,
        )


def run(args: Namespace) -> int:
    folder = startup.existing_folder(args)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    try:
        if folder.size:
            with folder.reading() as db:
                writer.writerows(_rows(db))
    except NewerStore as newer:
        raise Mistake(str(newer)) from None
    except (sqlite3.Error, OSError, ValueError) as error:
        raise Mistake(
            f"cannot read {folder.store}: {error}. If it is damaged, start the game once: "
            "it sets the file aside and takes the newest backup"
        ) from None
    # Without the mark, Excel reads UTF-8 as the local code page and garbles every accent.
    plain = text.getvalue().isascii() and not args.bom
    sys.stdout.buffer.write(text.getvalue().encode("ascii" if plain else "utf-8-sig"))
    return 0
