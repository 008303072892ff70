"""Finished games, and the standings that are kept beside them so that no screen has to count."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import astuple, fields
from itertools import groupby

from engine import players
from engine.game import SeatResult
from engine.leaderboard import with_result
from engine.records import GUESTS, GameFinished, PastGame, Records, Standing

RECENT_GAMES = 24

_STANDING = ", ".join(field.name for field in fields(Standing))


def _regular(name: str) -> str | None:
    """Whose row of the standings a seat counts in. A computer counts in none."""
    if players.level_of(name):
        return None
    return players.identity(name) if players.is_regular(name) else GUESTS


def _latest_night(db: sqlite3.Connection) -> int:
    row = db.execute("SELECT night FROM games ORDER BY id DESC LIMIT 1").fetchone()
    return int(row[0]) if row else 0


def _columns(seat: SeatResult) -> tuple[object, ...]:
    return seat.total, seat.won, seat.left, json.dumps(seat.scores), seat.cheers


def add(db: sqlite3.Connection, game: GameFinished, finished_at: float | None) -> int:
    if game.night != _latest_night(db):
        db.execute("DELETE FROM standings WHERE tonight")
    (game_id,) = db.execute(
        "INSERT INTO games (game, rules, night, finished_at, hinted, ranked)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        (game.setup.game, game.rules, game.night, finished_at, game.hinted, game.ranked),
    ).fetchall()[0]
    seats = list(zip(game.setup.players, game.seats, strict=True))
    contested = sum(not (players.level_of(name) or seat.left) for name, seat in seats) > 1
    db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (game_id, n, name, _regular(name), *_columns(seat), contested)
            for n, (name, seat) in enumerate(seats)
        ),
    )
    _count(db, "id = ?", (game_id,))
    return int(game_id)


def _count(db: sqlite3.Connection, which: str, values: Iterable[object]) -> None:
    """Add those games' results to the standings, oldest first."""
    night = _latest_night(db)
    standings: dict[tuple[str, bool, str, str], Standing] = {}
    rows = db.execute(
        "SELECT game, rules, night, regular, name, total, won, scores, cheers, contested"
        " FROM games JOIN results ON game_id = id"
        f" WHERE {which} AND ranked AND NOT struck AND NOT left_early AND regular IS NOT NULL"
        " ORDER BY id, seat",
        tuple(values),
    )
    for game, rules, played, regular, name, total, won, scores, cheers, contested in rows:
        seat = SeatResult(total, bool(won), False, tuple(json.loads(scores)), cheers)
        for tonight in {False, played == night}:
            key = (regular, tonight, game, rules)
            if key not in standings:
                stored = db.execute(
                    f"SELECT {_STANDING} FROM standings"
                    " WHERE (regular, tonight, game, rules) = (?, ?, ?, ?)",
                    key,
                ).fetchone()
                standings[key] = Standing(*(stored or (tonight, game, rules, regular and name)))
            standings[key] = with_result(standings[key], seat, bool(contested))
    db.executemany(
        f"INSERT OR REPLACE INTO standings VALUES (?{', ?' * len(fields(Standing))})",
        ((key[0], *astuple(standing)) for key, standing in standings.items()),
    )


def _recount(db: sqlite3.Connection, table: tuple[str, str] | None = None) -> None:
    """Work out one game and set of rules afresh, or all: a streak cannot be subtracted."""
    which = "(game, rules) = (?, ?)" if table else "1"
    db.execute(f"DELETE FROM standings WHERE {which}", table or ())
    _count(db, which, table or ())


def strike(db: sqlite3.Connection, game_id: int, struck: bool) -> None:
    sql = "UPDATE games SET struck = ? WHERE id = ? RETURNING game, rules"
    for table in db.execute(sql, (struck, game_id)).fetchall():
        _recount(db, table)


def take_back(db: sqlite3.Connection, game_id: int) -> None:
    night = _latest_night(db)
    db.execute("DELETE FROM results WHERE game_id = ?", (game_id,))
    sql = "DELETE FROM games WHERE id = ? RETURNING game, rules"
    for table in db.execute(sql, (game_id,)).fetchall():
        _recount(db, table if night == _latest_night(db) else None)


def rename(db: sqlite3.Connection, old: str, new: str | None) -> None:
    was = players.identity(old)
    if new is None:
        db.execute("UPDATE results SET regular = NULL WHERE regular = ?", (was,))
        db.execute("DELETE FROM standings WHERE regular = ?", (was,))
    else:
        sql = "UPDATE results SET regular = ?, name = ? WHERE regular = ?"
        db.execute(sql, (players.identity(new), new, was))
        _recount(db)


def read(db: sqlite3.Connection) -> Records:
    standings = db.execute(f"SELECT {_STANDING} FROM standings")
    seats = db.execute(
        "SELECT id, game, hinted, struck, name, total FROM results"
        " JOIN (SELECT * FROM games ORDER BY id DESC LIMIT ?) ON game_id = id"
        " ORDER BY id DESC, seat",
        (RECENT_GAMES,),
    )
    recent = (
        PastGame(game_id, game, tuple(seat[4:] for seat in own), bool(hinted), bool(struck))
        for (game_id, game, hinted, struck), own in groupby(seats, lambda seat: seat[:4])
    )
    rows = (Standing(bool(row[0]), *row[1:]) for row in standings)
    return Records(tuple(rows), _latest_night(db), tuple(recent))
