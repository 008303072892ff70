"""Standings: how a result adds to them, and how they are ranked and shown."""

import json
from dataclasses import replace

from engine.game import SeatResult, Setup
from engine.games import GAMES
from engine.pictures import Leaderboard, RankRow
from engine.records import GUESTS, Records, Standing

ROWS = 7


def with_result(standing: Standing, seat: SeatResult, contested: bool) -> Standing:
    """Wins and streaks need another person at the table: `contested`."""
    streak = (standing.streak + 1 if seat.won else 0) if contested else standing.streak
    scores = [*seat.scores, *(s for s in (standing.lowest, standing.highest) if s is not None)]
    return replace(
        standing,
        games=standing.games + 1,
        wins=standing.wins + (seat.won and contested),
        cheers=standing.cheers + seat.cheers,
        streak=streak,
        best_streak=max(streak, standing.best_streak),
        scores=standing.scores + len(seat.scores),
        points=standing.points + sum(seat.scores),
        lowest=min(scores, default=None),
        highest=max(scores, default=None),
    )


def tables_in(records: Records) -> list[tuple[str, str]]:
    """Each game and set of rules that has standings."""
    return sorted({(row.game, row.rules) for row in records.standings if row.game in GAMES})


def leaderboard(
    records: Records, game: str, rules: str, night: int | None, start: int = 0
) -> Leaderboard:
    """One night's table, or with no night the all-time one, from place `start` + 1."""
    kind = GAMES[game]
    rows = [
        row
        for row in records.standings
        if (row.game, row.rules, row.tonight) == (game, rules, night is not None)
        and night in (None, records.night)
    ]

    def average(row: Standing) -> float:
        return row.points / row.scores if row.scores else float("inf")

    def best(row: Standing) -> int | None:
        return row.lowest if kind.low_wins else row.highest

    def rank(row: Standing) -> tuple[float, ...]:
        if kind.low_wins:
            return (-row.wins, -row.cheers, average(row))
        return (-row.wins, -(best(row) or 0), -average(row))

    def cells(row: Standing) -> tuple[str, ...]:
        wins, streak = ("–", "–") if row.name == GUESTS else (row.wins, row.best_streak)
        mean = f"{average(row):.{1 if average(row) < 1000 else 0}f}" if row.scores else "–"
        return tuple(map(str, (wins, row.cheers, streak, mean, best(row) if row.scores else "–")))

    regulars = sorted((row for row in rows if row.name != GUESTS), key=rank)
    ranks = [rank(row) for row in regulars]
    shown = [RankRow(str(ranks.index(rank(row)) + 1), row.name, cells(row)) for row in regulars]
    shown += [RankRow("", "Guests", cells(row)) for row in rows if row.name == GUESTS]
    return Leaderboard(
        heading="All time" if night is None else "Tonight",
        rules=f"{kind.title} · {kind.describe(Setup(game, (), json.loads(rules)).options)}",
        columns=("Wins", kind.cheers, "Streak", "Average", "Best"),
        rows=tuple(shown[start : start + ROWS]),
        empty="No games yet. Be the first!",
    )
