"""An open contest's ranking, with its play-offs, as it follows from the ledger."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from engine.contests.goes.contest import Go
from engine.ledger.entries import OPEN
from engine.ledger.ledger import Book
from engine.play import players


class Row(NamedTuple):
    place: int
    ticket: int
    total: int
    play_offs: tuple[int | None, ...]  # its score in each that is complete. None: it was passed


class Ranking(NamedTuple):
    rows: tuple[Row, ...]  # the best first
    due: tuple[Go, ...]  # in the play-off

    @property
    def leaders(self) -> list[Row]:
        return [row for row in self.rows if row.place == 1]


def _scores(book: Book) -> dict[int, int]:
    """Each ticket's earliest turn."""
    scores: dict[int, int] = {}
    for turn in book.counted.values():
        if turn.ending != OPEN:
            scores.setdefault(players.entrant_number(turn.player), turn.score)
    return scores


def _play_offs(
    tied: list[int], books: Sequence[Book], passed: tuple[Go, ...]
) -> tuple[dict[int, list[int | None]], tuple[Go, ...]]:
    """Each tied ticket's scores, and the goes that are due."""
    scores: dict[int, list[int | None]] = {ticket: [] for ticket in tied}
    for stage, book in enumerate(chain(books, repeat(Book())), 1):
        played = {ticket: score for ticket, score in _scores(book).items() if ticket in tied}
        waiting = [one for one in tied if one not in played and Go(one, stage) not in passed]
        if len(tied) < 2 or not (played or waiting):
            break
        if len(waiting) > (0 if played else 1):
            return scores, tuple(Go(ticket, stage) for ticket in waiting)
        for ticket in set(tied) - set(waiting):  # one who is left alone need not play
            scores[ticket].append(played.get(ticket))
        tied = [ticket for ticket, score in played.items() if score == min(played.values())]
        tied.sort()
    return scores, ()


@lru_cache(maxsize=16)
def ranking_of(books: tuple[Book, ...], passed: tuple[Go, ...], plays_off: bool) -> Ranking:
    """`books` are the contest's own, and then those of its play-offs.

    A play-off that was completed stands, even if those who are left then share first place.
    """
    totals = _scores(books[0])
    lowest = min(totals.values(), default=0)
    tied = sorted(ticket for ticket in totals if totals[ticket] == lowest)
    play_offs, due = _play_offs(tied, books[1:], passed)
    ranks = {
        ticket: (total, [math.inf if one is None else one for one in play_offs.get(ticket, ())])
        for ticket, total in totals.items()
    }
    rows: list[Row] = []
    for ticket in sorted(totals, key=lambda ticket: (ranks[ticket], ticket)):
        is_level = rows and ranks[rows[-1].ticket] == ranks[ticket]
        place = rows[-1].place if is_level else len(rows) + 1
        rows.append(Row(place, ticket, totals[ticket], tuple(play_offs.get(ticket, ()))))
    return Ranking(tuple(rows), due if plays_off else ())
