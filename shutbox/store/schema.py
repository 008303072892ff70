"""The store's format. `docs/store.md` describes it."""

import sqlite3

# Entry N takes a store from version N to N + 1. Never edit one that has been released: add another.
MIGRATIONS = (
    """
    CREATE TABLE current (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE steps (
        n INTEGER PRIMARY KEY, step TEXT NOT NULL, faces TEXT NOT NULL,
        night INTEGER NOT NULL, at REAL
    );
    CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE settings (
        key TEXT PRIMARY KEY, value TEXT NOT NULL, base TEXT NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE set_aside (id INTEGER PRIMARY KEY, setup TEXT, steps TEXT);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, rules TEXT NOT NULL, night INTEGER NOT NULL,
        finished_at REAL, hinted INTEGER NOT NULL, ranked INTEGER NOT NULL,
        struck INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE results (
        game_id INTEGER NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, regular TEXT,
        total INTEGER NOT NULL, won INTEGER NOT NULL, left_early INTEGER NOT NULL,
        scores TEXT NOT NULL, cheers INTEGER NOT NULL, contested INTEGER NOT NULL,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    CREATE TABLE standings (
        regular TEXT NOT NULL, tonight INTEGER NOT NULL, game TEXT NOT NULL, rules TEXT NOT NULL,
        name TEXT NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL, cheers INTEGER NOT NULL,
        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, scores INTEGER NOT NULL,
        points REAL NOT NULL, lowest INTEGER, highest INTEGER,
        PRIMARY KEY (regular, tonight, game, rules)
    ) WITHOUT ROWID;
    """,
)
VERSION = len(MIGRATIONS)


class NewerStore(Exception):
    def __init__(self, version: int) -> None:
        super().__init__(
            f"The store was written by a newer shutbox (format {version}; this one reads up to "
            f"{VERSION}). It has been left untouched. Upgrade shutbox to use it."
        )


class UpgradeFailed(Exception):
    """A migration is at fault, not the store, which stays as it was."""


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStore(version)
    return version


def migrate(db: sqlite3.Connection) -> None:
    for version in range(version_of(db), VERSION):
        try:
            db.executescript(
                f"BEGIN; {MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT;"
            )
        except sqlite3.Error as error:
            db.rollback()
            code = error.sqlite_errorcode & 0xFF
            if version and code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
                raise UpgradeFailed(f"format {version + 1}: {error}") from error
            raise
