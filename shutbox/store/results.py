"""Every game that has had a roll: its rules, its seats, and how it ended.

A game's `id` is given at its first roll. Its `number` is given when it finishes, so one that is
thrown away has none.
"""

import json
import sqlite3
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from engine.games.shut.skill import Skill
from engine.house.changes import GameFinished, GameThrownAway
from engine.house.records import PastGame, PastSeat, Records
from engine.ledger.entries import Correction
from engine.play.game import Ranking, Setup
from engine.play.position import SeatResult
from shutbox.store import practice, regulars, standings


def _rulebook(db: sqlite3.Connection, setup: Setup) -> int:
    db.execute("INSERT OR IGNORE INTO rankings VALUES (NULL, ?, ?)", setup.ranking)
    sql = "SELECT id FROM rankings WHERE (game, rules) = (?, ?)"
    (ranking,) = db.execute(sql, setup.ranking).fetchone()
    book = (ranking, json.dumps(setup.rules.values, sort_keys=True))
    sql = "INSERT OR IGNORE INTO rulebooks VALUES (NULL, ?, ?, ?)"
    db.execute(sql, (*book, setup.rules.dice_source))
    sql = "SELECT id FROM rulebooks WHERE (ranking, rules) = (?, ?)"
    return int(db.execute(sql, book).fetchone()[0])


def begin(db: sqlite3.Connection, setup: Setup, night: int) -> int | None:
    """Adds the rows for a game and its seats, and returns the game's id."""
    sql = "INSERT INTO games (rulebook, night, contested) VALUES (?, ?, ?)"
    game = db.execute(sql, (_rulebook(db, setup), night, len(setup.people) > 1)).lastrowid
    seats = [(game, seat, regulars.name_id(db, name)) for seat, name in enumerate(setup.players)]
    db.executemany("INSERT INTO seats (game, seat, name) VALUES (?, ?, ?)", seats)
    for seat, level in enumerate(setup.levels):
        practice.note_seat(db, game or 0, seat, level)
    return game


def as_newest(db: sqlite3.Connection, game: int) -> int:
    """Gives a resumed game a new id, so that ids still rise in the order of finishing."""
    (newest,) = db.execute("SELECT max(id) + 1 FROM games").fetchone()
    db.execute("DELETE FROM logs WHERE game = ?", (game,))
    for table, column in (("games", "id"), ("seats", "game")):
        db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (newest, game))
    return int(newest)


def _is_finished(db: sqlite3.Connection, game: int) -> bool:
    sql = "SELECT 1 FROM games WHERE id = ? AND number IS NOT NULL"
    return db.execute(sql, (game,)).fetchone() is not None


def finished_games(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(number), 0) FROM games").fetchone()[0])


def _score_seats(db: sqlite3.Connection, game: int, seats: Sequence[SeatResult]) -> None:
    db.executemany(
        "UPDATE seats SET total = ?, won = ?, left_early = ?, scores = ?, perfect_scores = ?"
        " WHERE (game, seat) = (?, ?)",
        (
            (total, won, left_early, json.dumps(scores), perfect_scores, game, seat)
            for seat, (total, won, left_early, scores, perfect_scores) in enumerate(seats)
        ),
    )


def finish(db: sqlite3.Connection, game: int, result: GameFinished, at: float | None) -> None:
    """A game that is finished again after an undo keeps its number, its night and any strike."""
    if not game:  # with wooden dice, a knockout can be walked out of before it is on record
        return
    again = _is_finished(db, game)
    _score_seats(db, game, result.seats)
    sql = "UPDATE games SET ended_at = ?, hinted = ?, ranked = ? WHERE id = ?"
    db.execute(sql, (at, result.hinted, result.ranked, game))
    if again:
        standings.recount_players_of(db, game)
        return
    if result.night != standings.latest_night(db):
        standings.start_night(db)
    db.execute(
        "UPDATE games SET night = ?, number = (SELECT coalesce(max(number), 0) + 1 FROM games)"
        " WHERE id = ?",
        (result.night, game),
    )
    standings.add_game(db, game)


def judge(db: sqlite3.Connection, game: int, skills: Sequence[Skill]) -> None:
    db.executemany(
        "UPDATE seats SET decisions = ?, cost = ?, judged_turns = ?, luck = ?"
        " WHERE (game, seat) = (?, ?)",
        ((*skill, game, seat) for seat, skill in enumerate(skills)),
    )
    standings.add_skills(db, game)


def throw_away(db: sqlite3.Connection, game: int, stood: GameThrownAway, at: float | None) -> None:
    if not _is_finished(db, game):
        _score_seats(db, game, stood.seats)
        sql = "UPDATE games SET ended_at = ?, hinted = ? WHERE id = ?"
        db.execute(sql, (at, stood.hinted, game))


def strike(db: sqlite3.Connection, number: int, struck: bool) -> None:
    sql = "UPDATE games SET struck = ? WHERE number = ? RETURNING id"
    for (game,) in db.execute(sql, (struck, number)).fetchall():
        standings.recount_players_of(db, game)


def name_guest(db: sqlite3.Connection, game: int, seat: int, name: str) -> None:
    sql = "UPDATE seats SET name = ? WHERE (game, seat) = (?, ?)"
    db.execute(sql, (regulars.name_id(db, name), game, seat))
    if _is_finished(db, game):
        standings.recount_players_of(db, game, regulars.GUESTS_ID)


def rename(db: sqlite3.Connection, old: str, new: str, merge: int) -> None:
    if (regular := regulars.id_of(db, old)) is None:
        return
    if merge:
        regulars.note_merge(db, regular, merge)
    if (merged := regulars.rename(db, regular, new)) is not None:
        standings.forget_regular(db, merged)
        standings.recount_regular(db, regular)
        practice.recount(db, new)


def part(db: sqlite3.Connection, merge: Correction) -> None:
    regulars.part(db, merge.number, merge.old_name)
    practice.recount(db, merge.old_name, merge.player)
    for name in (merge.old_name, merge.player):
        if (regular := regulars.id_of(db, name)) is not None:
            standings.recount_regular(db, regular)


def remove(db: sqlite3.Connection, name: str, stand_in: str) -> None:
    regulars.erase_left_behind(db, name)
    if (regular := regulars.id_of(db, name)) is not None:
        practice.erase(db, name)
        regulars.remove(db, regular, stand_in)
        standings.forget_regular(db, regular)


def _recent(db: sqlite3.Connection) -> tuple[PastGame, ...]:
    rows = db.execute(
        """
        SELECT in_ledger, number, rankings.game, rankings.rules, hinted, struck, ended_at,
            latest.night, scores, won,
            CASE WHEN regular IS NULL OR identity IS NOT NULL THEN text END,
            CASE WHEN scores != '[]' AND NOT left_early THEN total END
        FROM (SELECT * FROM games WHERE number IS NOT NULL ORDER BY number DESC LIMIT ?) AS latest
            CROSS JOIN seats ON seats.game = latest.id
            JOIN rulebooks ON rulebooks.id = rulebook
            JOIN rankings ON rankings.id = ranking
            JOIN names ON names.id = seats.name
            LEFT JOIN regulars ON regulars.id = regular
        ORDER BY number DESC, seat
        """,
        (standings.RECENT_GAMES,),
    )
    return tuple(_past_game(list(own)) for _, own in groupby(rows.fetchall(), lambda r: r[1]))


def _past_game(seats: list[Any]) -> PastGame:
    in_ledger, number, game, rules, hinted, struck, ended_at, night, *_ = seats[0]
    return PastGame(
        number,
        game,
        tuple(PastSeat(name, total) for *_, name, total in seats),
        bool(hinted),
        bool(struck),
        Ranking(game, rules),
        None if ended_at is None else float(ended_at),
        tuple(tuple(json.loads(scores)) for *_, scores, _, _, _ in seats),
        tuple(seat for seat, (*_, won, _, _) in enumerate(seats) if won),
        in_ledger,
        night,
    )


def read(db: sqlite3.Connection) -> Records:
    return Records(standings.read(db), standings.latest_night(db), _recent(db), practice.pupils(db))
