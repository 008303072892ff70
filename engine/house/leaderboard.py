"""Standings: how a result adds to them, and how they are ranked and shown."""

import json
import math

from engine.frozen import replace
from engine.games import GAMES
from engine.house.records import GUESTS, Records, Standing
from engine.language import number, tr, tr_count, words
from engine.language.alphabet import alphabetical
from engine.play.game import Ranking
from engine.play.position import SeatResult
from engine.play.rules import GameRules
from engine.view.pictures import Leaderboard, RankRow
from engine.view.view import TonightRow

ROWS = 7
ROWS_AT_A_RESULT = 3
NOTHING = "–"


def with_result(standing: Standing, seat: SeatResult, contested: bool) -> Standing:
    """Adds one game. Wins and streaks count only if another person `contested` it."""
    streak = (standing.streak + 1 if seat.won else 0) if contested else standing.streak
    extremes = (score for score in (standing.lowest, standing.highest) if score is not None)
    scores = [*seat.scores, *extremes]
    return replace(
        standing,
        games=standing.games + 1,
        wins=standing.wins + (seat.won and contested),
        perfect_scores=standing.perfect_scores + seat.perfect_scores,
        streak=streak,
        best_streak=max(streak, standing.best_streak),
        scores=standing.scores + len(seat.scores),
        points=standing.points + sum(seat.scores),
        lowest=min(scores, default=None),
        highest=max(scores, default=None),
    )


def rules_of(ranking: Ranking) -> GameRules | None:
    """None if this version does not have that game, or those rules."""
    try:
        return GAMES[ranking.game].rules.from_stored(json.loads(ranking.rules))
    except (KeyError, ValueError):
        return None


def described(ranking: Ranking) -> str | None:
    """The game and its rules in words, or None if this version does not have them."""
    rules = rules_of(ranking)
    return words.joined(tr(GAMES[ranking.game].title), rules.describe()) if rules else None


def rankings_in(records: Records) -> set[Ranking]:
    """Each game and set of rules that has standings."""
    return set(filter(described, {row.ranking for row in records.standings}))


def _average(row: Standing) -> float:
    return row.points / row.scores if row.scores else math.inf


def _rank(row: Standing, low_wins: bool) -> tuple[float, ...]:
    """A sort key that puts the best row first."""
    if low_wins:
        return (-row.wins, -row.perfect_scores, _average(row))
    return (-row.wins, -(row.highest or 0), -_average(row))


def _cells(row: Standing, low_wins: bool) -> tuple[str, ...]:
    wins, streak = (NOTHING, NOTHING) if row.name == GUESTS else (row.wins, row.best_streak)
    mean = _average(row) if row.scores else 0
    average = number(mean, 1) if mean < 1000 else round(mean)
    scored = (average, row.lowest if low_wins else row.highest) if row.scores else (NOTHING,) * 2
    return tuple(map(str, (row.games, wins, row.perfect_scores, streak, *scored)))


def _placed(records: Records, ranking: Ranking, night: int | None) -> list[tuple[str, Standing]]:
    """The rows in order, each with its place. The guests come last, and have none."""
    kind = GAMES[ranking.game]
    rows = [
        row
        for row in records.standings
        if (row.ranking, row.tonight) == (ranking, night is not None)
        and night in (None, records.night)
    ]
    regulars = [row for row in rows if row.name != GUESTS]
    regulars.sort(key=lambda row: (_rank(row, kind.low_wins), alphabetical(row.name)))
    ranks = [_rank(row, kind.low_wins) for row in regulars]
    placed = [(str(ranks.index(rank) + 1), row) for rank, row in zip(ranks, regulars, strict=True)]
    return placed + [("", row) for row in rows if row.name == GUESTS]


def head_of_night(records: Records, ranking: Ranking, night: int) -> tuple[TonightRow, ...]:
    def figure(row: Standing) -> str:
        """The figure that the row's place mostly rests on."""
        if row.wins and row.name != GUESTS:
            return tr_count("{n} win", "{n} wins", row.wins)
        low_wins = GAMES[ranking.game].low_wins
        *_, average, best = _cells(row, low_wins)
        if low_wins and row.scores > 1 and row.name != GUESTS:
            # Translators: A player's average score. Keep it very short.
            return tr("avg {score}", score=average)
        # Translators: A player's best score. Keep it very short.
        return tr("best {score}", score=best)

    placed = _placed(records, ranking, night)[:ROWS_AT_A_RESULT]
    return tuple(TonightRow(place, row.name or tr("Guests"), figure(row)) for place, row in placed)


def leaderboard(
    records: Records, ranking: Ranking, night: int | None, skipped: int = 0, most: int = ROWS
) -> Leaderboard:
    """One screen of a night's leaderboard, or of the all-time one if `night` is None."""
    kind, placed = GAMES[ranking.game], _placed(records, ranking, night)
    return Leaderboard(
        heading=tr("All time") if night is None else tr("Tonight"),
        rules=described(ranking) or "",
        columns=(
            # Translators: Narrow columns: games played, games won, the longest run of wins.
            tr("Played"),
            tr("Wins"),
            (rules_of(ranking) or kind.rules()).perfect_heading,
            tr("Streak"),
            tr("Average"),
            tr("Best"),
        ),
        rows=tuple(
            RankRow(place, row.name or tr("Guests"), _cells(row, kind.low_wins))
            for place, row in placed[skipped : skipped + most]
        ),
        empty=tr("No games yet. Be the first!"),
    )


def one_screen(table: Leaderboard, skipped: int = 0) -> Leaderboard:
    return replace(table, rows=table.rows[skipped : skipped + ROWS])
