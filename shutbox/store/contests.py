"""Contests of every kind: a row for each. Its names are rows of `names`, and the rest is JSON."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import replace

from engine.contests.registry import CONTESTS
from engine.games.shut.rules import ShutRules
from engine.ledger.contests import Contest, Contests, CountedGame, PutOffGame, frozen
from engine.ledger.entries import Account
from shutbox.store import ledger, regulars
from shutbox.store.files import Damaged
from shutbox.store.values import get


def save(db: sqlite3.Connection, contest: Contest) -> None:
    names = [regulars.name_id(db, name) for name in contest.names]
    plain = (contest.rules.values, names, contest.stored())
    texts = (json.dumps(part, separators=(",", ":")) for part in plain)
    row = (contest.KIND, contest.number, *texts)
    db.execute("INSERT OR REPLACE INTO contests VALUES (?, ?, ?, ?, ?)", row)


def _held(db: sqlite3.Connection, names: dict[int, str]) -> Iterator[Contest]:
    for name, kind in CONTESTS.items():
        sql = "SELECT rules, names, state FROM contests WHERE kind = ? ORDER BY number"
        for number, texts in enumerate(db.execute(sql, (name,)).fetchall(), 1):
            rules, rows, state = map(json.loads, texts)
            own_names = tuple(names[row] for row in rows)
            contest = kind.organiser.CONTEST(number, ShutRules.from_stored(rules), own_names)
            yield contest.with_stored({key: frozen(value) for key, value in state.items()})


def _on_table(db: sqlite3.Connection) -> CountedGame | None:
    number, called_by, players = get(db, "notes", "counted_game") or (0, None, ())
    account = Account._make(called_by) if called_by and called_by[0] in CONTESTS else None
    return CountedGame(int(number), account, tuple(players)) if number else None


def _put_off(db: sqlite3.Connection) -> Iterator[PutOffGame]:
    for row in frozen(get(db, "notes", "put_off") or ()):
        game = PutOffGame(*row)
        yield game._replace(lying=tuple(map(int, game.lying)))


def _read(db: sqlite3.Connection) -> Contests:
    names, on_table, put_off = regulars.present_names(db), _on_table(db), tuple(_put_off(db))
    entries = ledger.read(db, CONTESTS, names)
    (linked,) = db.execute("SELECT max(in_ledger) FROM games WHERE in_ledger > 0").fetchone()
    games = (game.number for game in (*put_off, on_table) if game)
    entries = replace(entries, last_game=max(entries.last_game, linked or 0, *games))
    return Contests(tuple(_held(db, names)), entries, on_table, put_off)


def read(db: sqlite3.Connection) -> Contests:
    """Whatever is wrong with them must show now, and not in the middle of an evening."""
    try:
        contests = _read(db)
        held = {contest.account() for contest in contests.held}
        for account in filter(None, (*contests.ledger.books, contests.called_by)):
            if account._replace(part=0) not in held:
                raise Damaged(f"{account} is missing")
        for kind in CONTESTS.values():
            kind.check(contests)
    except (LookupError, AttributeError, ArithmeticError) as error:
        raise Damaged(f"a contest: {error!r}") from error
    return contests
