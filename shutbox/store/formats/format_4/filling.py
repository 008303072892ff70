"""Gathers the old league's and cups' turns, and writes them in the order of their games."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple


class OldTurn(NamedTuple):
    account: tuple[str, int, int]
    name: int
    game: int  # the game's id, or a spare number if it has none
    seat: int
    place: int
    score: int
    ending: str = "played"
    full_box: int | None = None  # what it scores instead, if it was struck out


@dataclass
class Filling:
    db: sqlite3.Connection
    spare_games: Iterator[int]
    league: list[OldTurn] = field(default_factory=list)
    cups: list[OldTurn] = field(default_factory=list)
    games_of_heats: set[int] = field(default_factory=set)  # some may have no finished turn yet
    is_counted: bool = False  # the game on the table has a turn in the ledger
    called_by: tuple[str, int, int] | None = None

    def value(self, table: str, key: str) -> Any:
        row = self.db.execute(f"SELECT value FROM {table} WHERE key = ?", (key,)).fetchone()
        try:
            return json.loads(row[0]) if row else None
        except ValueError:
            return None  # as when it is read: one bad row hides no others

    def note(self, key: str, value: Any) -> None:
        self.db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, json.dumps(value)))

    @cached_property
    def game_on_table(self) -> int:
        return int(self.value("current", "game") or next(self.spare_games))

    def contest(self, kind: str, number: int, rules: Any, names: list[int], state: Any) -> None:
        row = (kind, number, *map(json.dumps, (rules, names, state)))
        self.db.execute("INSERT INTO contests VALUES (?, ?, ?, ?, ?)", row)

    def _in_order(self) -> Iterator[OldTurn]:
        """The league's turns keep their order, and each cup's turn comes after its game's."""
        cups = sorted(self.cups, key=lambda turn: (turn.game, turn.place, turn.seat), reverse=True)
        recorded = {game for (game,) in self.db.execute("SELECT DISTINCT game FROM league_turns")}
        for turn in self.league:
            while cups and turn.game in recorded and cups[-1].game < turn.game:
                yield cups.pop()
            yield turn
        yield from reversed(cups)

    def write(self) -> None:
        turns = list(enumerate(self._in_order(), 1))
        self.db.executemany(
            "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((number, *turn.account, *turn[1:-1]) for number, turn in turns),
        )
        games = {turn.game for _, turn in turns} | self.games_of_heats
        self.db.executemany("UPDATE games SET in_ledger = id WHERE id = ?", ((n,) for n in games))
        if self.is_counted or self.called_by:
            self.note("counted_game", (self.game_on_table, self.called_by, []))
        self._write_full_boxes(turns)

    def _write_full_boxes(self, turns: list[tuple[int, OldTurn]]) -> None:
        """A turn that was struck out stays a full box, until its game is counted again."""
        struck: dict[tuple[int, tuple[str, int, int], int], list[int]] = {}
        for number, turn in turns:
            if turn.full_box is not None:
                struck.setdefault((turn.game, turn.account, turn.full_box), []).append(number)
        for number, ((game, account, score), entries) in enumerate(struck.items(), len(turns) + 1):
            row = self.db.execute("SELECT number FROM games WHERE id = ?", (game,)).fetchone()
            struck_game = (row and row[0]) or 0
            about = json.dumps(([account], entries, []))
            self.db.execute(
                "INSERT INTO corrections VALUES (?, 'set_score', ?, ?, NULL, '', ?, ?, 0)",
                (number, "game" if struck_game else "turn", about, score, struck_game),
            )
