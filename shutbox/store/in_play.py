"""The game on the table: its setup in `current`, and a row in `steps` for each roll and move.

Saving a move adds one small row, and so writes one page to the disk. Whatever else a move would
change (the count of faces, the time of the last play, the tally) is worked out from `steps` when it
is needed. When the game leaves the table, those are added to `current`, and its steps are packed
into one row of `logs`.
"""

import json
import sqlite3
from contextlib import suppress

from engine.house.changes import GameResumed, SavedGame, StepTaken, encoded_setup
from engine.play import players
from engine.play.game import Setup
from shutbox.store import results
from shutbox.store.values import from_json, get, put


def saved_game(db: sqlite3.Connection) -> SavedGame | None:
    setup = get(db, "current", "setup")
    steps = tuple(from_json(step) for (step,) in db.execute("SELECT step FROM steps ORDER BY n"))
    return None if setup is None and not steps else SavedGame(setup, steps)


def game_id(db: sqlite3.Connection) -> int:
    """The current game's id in `games`, or 0 before its first roll."""
    return int(get(db, "current", "game") or 0)


def faces(db: sqlite3.Connection) -> tuple[int, ...]:
    """How often each face has been thrown, ever."""
    thrown = "".join(str(faces) for (faces,) in db.execute("SELECT faces FROM steps"))
    before = get(db, "current", "faces") or [0] * 6
    return tuple(n + thrown.count(face) for face, n in zip("123456", before, strict=True))


def last_play(db: sqlite3.Connection) -> tuple[int, float | None]:
    """The night of the last step, and its calendar time if that was known."""
    row = db.execute("SELECT night, at FROM steps ORDER BY n DESC LIMIT 1").fetchone()
    night, at = row or get(db, "current", "last_play") or (0, None)
    return int(night), None if at is None else float(at)


def tally(db: sqlite3.Connection) -> int:
    """How many changes the store has ever taken. This must work on a store of any format."""
    (changes,) = db.execute(
        "SELECT coalesce((SELECT value FROM current WHERE key = 'tally'), 0)"
        " + coalesce((SELECT max(n) FROM steps), 0)"
    ).fetchone()
    return int(changes)


def set_tally(db: sqlite3.Connection, changes: int) -> None:
    (steps,) = db.execute("SELECT coalesce(max(n), 0) FROM steps").fetchone()
    put(db, "current", "tally", changes - steps)


def add_step(db: sqlite3.Connection, taken: StepTaken, at: float | None) -> None:
    step = json.dumps(taken.step.encoded(), separators=(",", ":"))
    row = (step, "".join(map(str, taken.faces)), taken.night, at)
    db.execute("INSERT INTO steps (step, faces, night, at) VALUES (?, ?, ?, ?)", row)


def reseat(db: sqlite3.Connection, setup: Setup) -> None:
    put(db, "current", "setup", encoded_setup(setup))


def unseat(db: sqlite3.Connection, name: str) -> None:
    """The engine cannot: a saved game that has had no step need not be the one on its table."""
    with suppress(LookupError, TypeError, AttributeError):  # it is set aside at the next start
        setup = get(db, "current", "setup")
        seated = players.renamed(setup["players"], name, None)
        put(db, "current", "setup", {**setup, "players": seated})


def set_table(db: sqlite3.Connection, setup: Setup) -> None:
    """Packs the current game's steps into `logs`, and puts a new game on the table."""
    if (game := game_id(db)) and (saved := saved_game(db)):
        old = saved.setup if isinstance(saved.setup, dict) else {}
        first = old.get("first") if isinstance(old.get("first"), int) else None
        broken, steps = (
            json.dumps(v, separators=(",", ":")) for v in (old.get("broken"), saved.steps)
        )
        row = (game, first, broken, steps, bool(old.get("for_contest")))
        db.execute("INSERT OR REPLACE INTO logs VALUES (?, ?, ?, ?, ?)", row)
    put(db, "current", "faces", faces(db))
    put(db, "current", "last_play", last_play(db))
    db.execute("DELETE FROM steps")
    db.execute("DELETE FROM current WHERE key IN ('game', 'rescues')")
    reseat(db, setup)


def begin(db: sqlite3.Connection, setup: Setup, night: int) -> None:
    set_table(db, setup)
    put(db, "current", "game", results.begin(db, setup, night))
    link_to_ledger(db)


def link_to_ledger(db: sqlite3.Connection) -> None:
    """Either may come first: with wooden dice, a turn counts before its game is on record."""
    if counted := get(db, "notes", "counted_game"):
        sql = "UPDATE games SET in_ledger = ? WHERE id = ? AND in_ledger = 0"
        db.execute(sql, (counted[0], game_id(db)))


def resume(db: sqlite3.Connection, resumed: GameResumed, at: float | None) -> None:
    """Puts a game's steps back after `set_table`, without counting their dice again."""
    sql = "SELECT max(id) FROM games WHERE in_ledger > 0 AND in_ledger = ?"
    if game := db.execute(sql, (resumed.number,)).fetchone()[0]:
        put(db, "current", "game", results.as_newest(db, game))
    for step in resumed.steps:
        add_step(db, StepTaken(step, (), resumed.night), at)


def set_aside(db: sqlite3.Connection) -> None:
    db.execute(
        "INSERT INTO set_aside (setup, steps) SELECT"
        " (SELECT value FROM current WHERE key = 'setup'), group_concat(step, char(10))"
        " FROM (SELECT step FROM steps ORDER BY n)"
    )


# A copy that takes over from a damaged store may lack the last rolls of its game. Resuming it would
# throw them again, so it counts as out of date until somebody has written them.


def is_out_of_date(db: sqlite3.Connection) -> bool:
    return bool(get(db, "current", "rescues"))


def mark_out_of_date(db: sqlite3.Connection) -> None:
    put(db, "current", "rescues", (get(db, "current", "rescues") or 0) + 1)


def mark_caught_up(db: sqlite3.Connection) -> None:
    """Clears the mark of the last rescue only. An earlier one may still have lost rolls."""
    put(db, "current", "rescues", max(0, (get(db, "current", "rescues") or 0) - 1) or None)
