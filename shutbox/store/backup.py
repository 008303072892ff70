"""The backup that leaves the box: the records, and nothing of the box's own."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from shutbox.files.digests import sha256
from shutbox.store import own, schema
from shutbox.store.files import check, connect, new_copy

_LEAVES = {"notes": f"NOT ({own.NOTES})"}  # by table: the rows that do, if not all
# The players that the config file named may include one who has since been removed.
_COLUMNS = {"settings": "key, value, iif(key = 'players', 'null', base)"}
# The rows that change although nobody has played or chosen anything.
_RESTLESS = {"notes": "key IN ('games_backed_up', 'restore')", "current": "key = 'tally'"}
_UNSAFE_AND_FAST = ("journal_mode=OFF", "synchronous=OFF")  # the file is synced once it is whole


def _tables() -> list[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        schema.migrate(model)
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
        return [name for (name,) in model.execute(sql)]


def _records(db: sqlite3.Connection) -> Iterator[bytes]:
    for table in _tables():
        rows = f"{_LEAVES.get(table, 'TRUE')} AND NOT ({_RESTLESS.get(table, 'FALSE')})"
        columns = _COLUMNS.get(table, "*")
        cursor = db.execute(f"SELECT '{table}', {columns} FROM main.{table} WHERE {rows}")
        while some := cursor.fetchmany(1000):
            yield repr(some).encode()


def fingerprint(db: sqlite3.Connection) -> str:
    """A digest that is the same for two stores only if their backups hold the same records."""
    text_factory, db.text_factory = db.text_factory, bytes
    try:
        return sha256(_records(db))
    finally:
        db.text_factory = text_factory


def write_backup(db: sqlite3.Connection, target: Path, partial: Path) -> None:
    """Copies the rows into a new file, so that the code is not on a stick even for a moment."""
    db.commit()  # the pragmas cannot be set while a reader holds its moment
    check(db)
    with new_copy(target, partial) as path:
        with closing(connect(partial)) as copy:
            copy.executescript(";".join(f"PRAGMA {pragma}" for pragma in _UNSAFE_AND_FAST))
            schema.migrate(copy)
        db.execute("ATTACH CAST(? AS TEXT) AS copy", (path,))
        try:
            db.executescript(";".join(f"PRAGMA copy.{pragma}" for pragma in _UNSAFE_AND_FAST))
            db.execute("BEGIN")
            with db:
                _copy_rows(db)
        finally:
            db.execute("DETACH copy")


def _copy_rows(db: sqlite3.Connection) -> None:
    for table in _tables():
        where = f"WHERE {_LEAVES[table]}" if table in _LEAVES else ""
        db.execute(f"DELETE FROM copy.{table}")
        columns = _COLUMNS.get(table, "*")
        db.execute(f"INSERT INTO copy.{table} SELECT {columns} FROM main.{table} {where}")
    db.execute("INSERT INTO copy.notes VALUES ('fingerprint', ?)", (json.dumps(fingerprint(db)),))
