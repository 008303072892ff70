"""Format 4: contests of any kind, one ledger of their turns and corrections, and practice."""

import sqlite3
from itertools import count

from shutbox.store.formats.format_4 import cups, league
from shutbox.store.formats.format_4.filling import Filling

_TABLES = """
CREATE TABLE contests (
    kind TEXT NOT NULL, number INTEGER NOT NULL, rules TEXT NOT NULL, names TEXT NOT NULL,
    state TEXT NOT NULL, PRIMARY KEY (kind, number)
) WITHOUT ROWID;
CREATE TABLE turns (
    number INTEGER PRIMARY KEY, kind TEXT NOT NULL, contest INTEGER NOT NULL, part INTEGER NOT NULL,
    name INTEGER NOT NULL, game INTEGER NOT NULL, seat INTEGER NOT NULL, place INTEGER NOT NULL,
    score INTEGER NOT NULL, ending TEXT NOT NULL
);
CREATE TABLE corrections (
    number INTEGER PRIMARY KEY, act TEXT NOT NULL, scope TEXT NOT NULL, about TEXT NOT NULL,
    name INTEGER, old_name TEXT NOT NULL, score INTEGER NOT NULL, struck_game INTEGER NOT NULL,
    undone INTEGER NOT NULL
);
CREATE TABLE merged_names (
    name INTEGER NOT NULL, correction INTEGER NOT NULL, PRIMARY KEY (name, correction)
) WITHOUT ROWID;
CREATE TABLE levels (number INTEGER PRIMARY KEY, name INTEGER NOT NULL UNIQUE, level TEXT NOT NULL);
CREATE TABLE answers (
    number INTEGER PRIMARY KEY, name INTEGER NOT NULL, level TEXT NOT NULL, question TEXT NOT NULL,
    is_score INTEGER NOT NULL, attempt INTEGER NOT NULL, given TEXT NOT NULL,
    is_right INTEGER NOT NULL, at REAL
);
CREATE TABLE progress (regular INTEGER PRIMARY KEY, summary TEXT NOT NULL, facts TEXT NOT NULL);
ALTER TABLE seats ADD COLUMN practice TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN in_ledger INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_in_ledger ON games (in_ledger) WHERE in_ledger > 0;
ALTER TABLE logs ADD COLUMN for_contest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE regulars ADD COLUMN stand_in INTEGER;
UPDATE regulars SET stand_in = id WHERE identity IS NULL;
DELETE FROM settings WHERE key = 'controls'
"""

_TIDY = """
DROP TABLE seasons;
DROP TABLE league_nights;
DROP TABLE league_turns;
DROP TABLE cups;
DELETE FROM notes WHERE key = 'league_turn_on_table' OR key GLOB 'paused *'
"""


def migrate(db: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)
    (last_game,) = db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
    filling = Filling(db, count(last_game + 1))
    try:
        league.copy(filling)
        cups.copy(filling)
    except (LookupError, AttributeError, ArithmeticError) as error:
        raise ValueError(f"a contest is damaged: {error!r}") from error
    filling.write()
    for statement in _TIDY.split(";"):
        db.execute(statement)
