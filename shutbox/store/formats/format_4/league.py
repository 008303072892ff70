"""Moves the seasons of format 3 into `contests`, and their turns into the ledger."""

import json
from collections import Counter
from contextlib import suppress

from shutbox.store.formats.format_4 import table
from shutbox.store.formats.format_4.filling import Filling, OldTurn


def copy(filling: Filling) -> None:
    db, is_open = filling.db, False
    for number, (old, text) in enumerate(
        db.execute("SELECT * FROM seasons ORDER BY 1").fetchall(), 1
    ):
        nights = db.execute(
            "SELECT night, allowed, best, date, is_open, house_night, saved_at FROM league_nights"
            " WHERE season = ? ORDER BY night",
            (old,),
        ).fetchall()
        *_, is_open, house_night, saved_at = nights[-1] if nights else (False, 0, None)
        state = {
            "nights": [night[1:4] for night in nights],
            "open_part": len(nights) if is_open else 0,
            "house_night": house_night,
            "gone": [],
        }
        filling.contest("league", number, rules := json.loads(text), [], state)
        if nights:
            filling.note("night", (house_night, saved_at))
        full_box = table.score_of(table.all_tiles(rules), rules)
        for part, (night, *_) in enumerate(nights, 1):
            _copy_turns(filling, (old, night), ("league", number, part), full_box)
    _close_turns_put_off(filling)
    if is_open and filling.league:
        _find_turn_on_table(filling, ("league", number, len(nights)))
    filling.is_counted |= any(turn.game == filling.game_on_table for turn in filling.league)


def _copy_turns(
    filling: Filling, night: tuple[int, int], account: tuple[str, int, int], full_box: int
) -> None:
    rows = filling.db.execute(
        "SELECT turn.name, score, struck, game, (SELECT min(seat) FROM seats JOIN names AS own"
        "   ON own.id = seats.name WHERE seats.game = turn.game AND own.regular = names.regular)"
        " FROM league_turns AS turn JOIN names ON names.id = turn.name"
        " JOIN regulars ON regulars.id = names.regular"
        " WHERE (season, night) = (?, ?) ORDER BY place",
        night,
    )
    had = Counter[tuple[int, int]]()
    for name, score, struck, game, seat in rows.fetchall():
        seated = (game or next(filling.spare_games), seat or 0)
        turn = OldTurn(account, name, *seated, had[seated], score)
        filling.league.append(turn._replace(full_box=full_box if struck else None))
        had[seated] += 1


def _on_record(filling: Filling, turn: OldTurn) -> list[int]:
    """The turn's score, if it had one when its game ended or was last put off."""
    sql = "SELECT scores FROM seats WHERE (game, seat) = (?, ?)"
    row = filling.db.execute(sql, (turn.game, turn.seat)).fetchone()
    scores: list[int] = json.loads(row[0]) if row else []
    return scores[turn.place : turn.place + 1]


def _close_turns_put_off(filling: Filling) -> None:
    """The league has scored a turn that was cut short, so its heat must go on without it."""
    notes = filling.db.execute("SELECT key FROM notes WHERE key GLOB 'paused *'").fetchall()
    put_off = [filling.value("notes", key) for (key,) in notes]
    for n, turn in enumerate(filling.league):
        if turn.game in put_off and not _on_record(filling, turn):
            filling.league[n] = turn._replace(ending="abandoned")


def _last_on_table(filling: Filling) -> table.LastTurn | None:
    steps = filling.db.execute("SELECT step FROM steps ORDER BY n").fetchall()
    # A game that is damaged is set aside at the next start.
    with suppress(LookupError, AttributeError, TypeError, ValueError):
        setup = filling.value("current", "setup")
        return table.last_turn(setup, (json.loads(step) for (step,) in steps))
    return None


def _find_turn_on_table(filling: Filling, tonight: tuple[str, int, int]) -> None:
    """Play finds a turn by its seat and place, and keeps it up to date unless it was abandoned."""
    if not (last := _last_on_table(filling)):
        return
    turn, game = filling.league[-1], filling.game_on_table
    if filling.value("notes", "league_turn_on_table"):
        ending = "open" if last.is_in_play else "played"
        filling.league[-1] = turn._replace(
            game=game, seat=last.seat, place=last.place, ending=ending
        )
    elif last.is_in_play:  # if it has an entry, its heat was put off and has come back
        for n, turn in enumerate(filling.league):
            is_it = (turn.account, turn.game, turn.seat, turn.place) == (tonight, game, *last[:2])
            if is_it and _on_record(filling, turn) != [turn.score]:
                filling.league[n] = turn._replace(ending="abandoned")
