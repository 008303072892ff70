"""Finished games, and the standings that are kept beside them so that no screen has to count."""

import json
import sqlite3
from collections.abc import Sequence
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
    contested = sum(not players.level_of(name) for name in game.setup.players) > 1
    db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (game_id, n, name, _regular(name), *_columns(seat), contested)
            for n, (name, seat) in enumerate(seats)
        ),
    )
    _count(db, "id = ?", (game_id,))
    return int(game_id)


def _count(db: sqlite3.Connection, which: str, values: Sequence[object]) -> None:
    """Add those games' results to the standings, oldest first."""
    (before_tonight,) = db.execute(
        "SELECT coalesce((SELECT id FROM games WHERE night != ? ORDER BY id DESC LIMIT 1), 0)",
        (_latest_night(db),),
    ).fetchone()
    standings: dict[tuple[str, bool, str, str], Standing] = {}
    rows = db.execute(
        "SELECT game, rules, id, regular, name, total, won, scores, cheers, contested"
        " FROM games JOIN results ON game_id = id"
        f" WHERE {which} AND ranked AND NOT struck AND NOT left_early AND regular IS NOT NULL"
        " ORDER BY id, seat",
        values,
    )
    for game, rules, game_id, regular, name, total, won, scores, cheers, contested in rows:
        seat = SeatResult(total, bool(won), False, tuple(json.loads(scores)), cheers)
        for tonight in {False, game_id > before_tonight}:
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


def _recount(db: sqlite3.Connection, which: str, values: Sequence[object]) -> None:
    """Work those standings out afresh: a streak cannot be subtracted."""
    db.execute(f"DELETE FROM standings WHERE {which}", values)
    _count(db, which, values)


def _standings_of(db: sqlite3.Connection, game_id: int) -> tuple[str, list[object]]:
    """The few standings that a game counts in, for `_recount`."""
    sql = "SELECT game, rules, regular FROM games JOIN results ON game_id = id WHERE id = ?"
    seats = db.execute(sql, (game_id,)).fetchall()
    if not seats:
        return "0", []
    which = f"(game, rules) = (?, ?) AND regular IN ({', '.join('?' * len(seats))})"
    return which, [*seats[0][:2], *(seat[2] for seat in seats)]


def strike(db: sqlite3.Connection, game_id: int, struck: bool) -> None:
    db.execute("UPDATE games SET struck = ? WHERE id = ?", (struck, game_id))
    _recount(db, *_standings_of(db, game_id))


def take_back(db: sqlite3.Connection, game_id: int) -> None:
    night, own = _latest_night(db), _standings_of(db, game_id)
    db.execute("DELETE FROM results WHERE game_id = ?", (game_id,))
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    # If it was the night's only game, the night before is the latest again.
    _recount(db, *(own if night == _latest_night(db) else ("1", [])))


def rename(db: sqlite3.Connection, old: str, new: str | None) -> None:
    was, now = players.identity(old), new and _regular(new)
    sql = "UPDATE results SET regular = ?, name = coalesce(?, name) WHERE regular = ?"
    db.execute(sql, (now, new, was))
    _recount(db, "regular IN (?, ?)", (was, now))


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
