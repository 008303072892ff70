"""Ways to damage a store's file."""

import sqlite3
import sys
from contextlib import closing
from random import Random

PAGE = 4096


def noise(size):
    return Random(1).randbytes(size)


def spliced(data, at, patch):
    return data[:at] + patch + data[at + len(patch) :]


def with_pages_lost(data):
    """The header's count of free pages is wrong. Every row can be read, so only a check tells."""
    return spliced(data, 36, (77).to_bytes(4))


def harm(path, how):
    """In place, as a failing card would."""
    data = how(path.read_bytes())
    path.write_bytes(data)
    return data


def harm_table(path, table):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)
        ).fetchone()
    return harm(path, lambda data: spliced(data, (page - 1) * PAGE, noise(PAGE)))


def lose(path):
    """While the store is open. Windows would not let it be deleted, so there it is emptied."""
    if sys.platform == "win32":
        path.write_bytes(b"")
    else:
        path.unlink()
