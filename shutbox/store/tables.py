"""Reads the engine's memory from the store, and writes its changes there."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple, assert_never

from engine import records
from engine.game import Setup, Step
from engine.records import Memory
from shutbox.store import results


class SettingsSaved(NamedTuple):
    """The menu's values, each with what the config file said at the time."""

    values: Mapping[str, Any]
    bases: Mapping[str, Any]


class SettingsForgotten(NamedTuple):
    keys: Sequence[str]


Write = records.Change | SettingsSaved | SettingsForgotten


class Batch(NamedTuple):
    """One save: all of it is kept, or none."""

    changes: Sequence[Write]
    calendar: float | None


@dataclass(frozen=True, slots=True)
class Contents:
    memory: Memory = field(default_factory=Memory)
    settings: SettingsSaved = field(default_factory=lambda: SettingsSaved({}, {}))


def _json(text: Any) -> Any:
    """None for a value that is unreadable: one bad row must not hide the others."""
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return None


def _get(db: sqlite3.Connection, key: str) -> Any:
    row = db.execute("SELECT value FROM current WHERE key = ?", (key,)).fetchone()
    return _json(row[0]) if row else None


def _put(db: sqlite3.Connection, key: str, value: Any, table: str = "current") -> None:
    if value is None:
        db.execute(f"DELETE FROM {table} WHERE key = ?", (key,))
    else:
        db.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?)", (key, json.dumps(value)))


def setup_from(plain: Any) -> Setup | None:
    try:
        tuples = {"players": (*plain["players"],), "broken": (*plain["broken"],)}
        setup = Setup(**{**plain, **tuples, "rules": {**plain["rules"]}})
    except (TypeError, KeyError):
        return None
    named = all(isinstance(name, str) for name in setup.players)
    numbered = all(isinstance(number, int) for number in (setup.first, *setup.broken))
    return setup if named and numbered and 0 <= setup.first < len(setup.players) else None


def step_from(plain: Any) -> Step:
    return tuple(plain) if isinstance(plain, list) else ("unreadable",)


def _faces(db: sqlite3.Connection) -> list[int]:
    """Every face ever thrown. Those of the game in play are still in its steps."""
    thrown = "".join(str(faces) for (faces,) in db.execute("SELECT faces FROM steps"))
    before = _get(db, "faces") or [0] * 6
    return [n + thrown.count(face) for face, n in zip("123456", before, strict=True)]


def _last_play(db: sqlite3.Connection) -> tuple[int, float | None]:
    row = db.execute("SELECT night, at FROM steps ORDER BY n DESC LIMIT 1").fetchone()
    night, at = row or _get(db, "last_play") or (0, None)
    return int(night), None if at is None else float(at)


def tally(db: sqlite3.Connection) -> int:
    """How many changes the store has taken. Steps count themselves, which spares a move a page."""
    (changes,) = db.execute(
        "SELECT coalesce((SELECT value FROM current WHERE key = 'tally'), 0)"
        " + coalesce((SELECT max(n) FROM steps), 0)"
    ).fetchone()
    return int(changes)


def set_tally(db: sqlite3.Connection, changes: int) -> None:
    (steps,) = db.execute("SELECT coalesce(max(n), 0) FROM steps").fetchone()
    _put(db, "tally", changes - steps)


def _clear_steps(db: sqlite3.Connection) -> None:
    _put(db, "faces", _faces(db))
    _put(db, "last_play", _last_play(db))
    db.execute("DELETE FROM steps")


def drop_game(db: sqlite3.Connection, *, keep_undo: bool) -> None:
    """Forget the game in play. With `keep_undo`, its result can still be taken back."""
    changes = tally(db)
    _clear_steps(db)
    _put(db, "setup", None)
    if not keep_undo:
        _put(db, "result", None)
    set_tally(db, changes)


def read(db: sqlite3.Connection) -> Contents:
    contents = read_play(db)
    return replace(contents, memory=replace(contents.memory, records=results.read(db)))


def read_play(db: sqlite3.Connection) -> Contents:
    """All but the finished games."""
    steps = db.execute("SELECT step FROM steps ORDER BY n")
    notes = {key: _json(value) for key, value in db.execute("SELECT * FROM notes")}
    settings = db.execute("SELECT key, value, base FROM settings").fetchall()
    night, played_at = _last_play(db)
    memory = Memory(
        setup_from(_get(db, "setup")),
        tuple(step_from(_json(step)) for (step,) in steps),
        {key: value for key, value in notes.items() if value is not None},
        tuple(_faces(db)),
        night=night,
        played_at=played_at,
    )
    values = {key: _json(value) for key, value, _ in settings}
    return Contents(memory, SettingsSaved(values, {key: _json(base) for key, _, base in settings}))


def write(db: sqlite3.Connection, change: Write, calendar: float | None) -> bool:
    """True if the change alters `results.read`."""
    match change:
        case records.StepTaken(step, faces, night):
            # One small row on one page, so the last move of a game costs what the first does.
            row = (json.dumps(step), "".join(map(str, faces)), night, calendar)
            db.execute("INSERT INTO steps (step, faces, night, at) VALUES (?, ?, ?, ?)", row)
        case records.GameBegun(setup):
            _clear_steps(db)
            _put(db, "setup", asdict(setup))
            _put(db, "result", None)
        case records.GameSetAside():
            db.execute(
                "INSERT INTO set_aside (setup, steps) SELECT"
                " (SELECT value FROM current WHERE key = 'setup'), group_concat(step, char(10))"
                " FROM (SELECT step FROM steps ORDER BY n)"
            )
        case records.Reseated(setup):
            _put(db, "setup", asdict(setup))
        case records.Noted(key, value):
            _put(db, key, value, "notes")
        case SettingsSaved(values, bases):
            rows = ((k, json.dumps(value), json.dumps(bases.get(k))) for k, value in values.items())
            db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)
        case records.SettingsChanged(values):
            write(db, SettingsSaved(values, {}), calendar)
        case SettingsForgotten(keys):
            db.executemany("DELETE FROM settings WHERE key = ?", ((key,) for key in keys))
        case records.GameFinished():
            _put(db, "result", results.add(db, change, calendar))
            return True
        case records.ResultTakenBack():
            results.take_back(db, _get(db, "result") or 0)
            _put(db, "result", None)
            return True
        case records.GameStruck(game_id, struck):
            results.strike(db, game_id, struck)
            return True
        case records.RegularRenamed(old, new):
            results.rename(db, old, new)
            return True
        case _:
            assert_never(change)
    return False
