"""Finished games as CSV on standard output, a row for each player of each game."""

import csv
import io
import json
import re
import sqlite3
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import UTC, datetime

from engine import players
from shutbox import startup
from shutbox.mistakes import Mistake
from shutbox.store.folder import Damaged, is_damage
from shutbox.store.schema import NewerStore, UpgradeFailed

COLUMNS = (
    *("game_id", "game", "player", "total", "won", "seat", "scores", "rules", "night"),
    *("finished_utc", "computer", "left", "hinted", "ranked", "struck"),
)
# A spreadsheet would run a formula, and turn 007 or 3/4 into a number or a date.
_NOT_TEXT = re.compile(
    r"[-=+@－＝＋＠]|[\d\s.,:/%()$£€+-]+(e[-+]?\d+)?$|(true|false)$", re.IGNORECASE
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bom",
        action="store_true",
        help="always start with a byte order mark (default: only if a name is not plain ASCII)",
    )


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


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
        if folder.used:
            with folder.reading() as db:
                writer.writerows(_rows(db))
    except NewerStore as newer:
        raise Mistake(str(newer)) from None
    except PermissionError:
        raise Mistake(f"no permission to read {folder.store}. Try again with sudo") from None
    except (sqlite3.Error, OSError, ValueError, TypeError, Damaged, UpgradeFailed) as error:
        cure = ". It is damaged. The game sets it aside and takes the newest backup: at its "
        cure += "next start, or in a large store after the next game"
        raise Mistake(f"cannot read {folder.store}: {error}{cure * is_damage(error)}") from None
    # Without the mark, Excel reads UTF-8 as the local code page and garbles every accent.
    plain = text.getvalue().isascii() and not args.bom
    sys.stdout.buffer.write(text.getvalue().encode("ascii" if plain else "utf-8-sig"))
    return 0
