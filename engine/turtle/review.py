"""The review of a game: how much of each score was luck, and how much was skill."""

from collections.abc import Iterator, Sequence

from engine import players, words
from engine.game import Setup, Step
from engine.pictures import Blunder, Review, ReviewRow
from engine.turtle import coach, rules
from engine.turtle.phrases import move_named
from engine.turtle.position import Position
from engine.turtle.rules import Keep, Move, Score

_TOO_CLOSE = 0.01  # points; the table is only good to 0.001


def _decisions(setup: Setup, steps: Sequence[Step]) -> tuple[list[tuple[Position, Move]], Position]:
    decisions: list[tuple[Position, Move]] = []
    position = Position.opening(setup)
    for step in (step for step in steps if step[0] != "hint"):
        if step[0] == "undo":
            decisions.pop()
        elif step[0] == "score":
            decisions.append((position, Score(*step[1:])))
        elif step[0] == "roll" and position.dice:
            kept = (face for die, face in enumerate(position.dice, 1) if die not in step[1])
            decisions.append((position, Keep(tuple(sorted(kept)))))
        position = position.after(step)
    return decisions, position


def reviewing(table: "coach.Table", setup: Setup, steps: Sequence[Step]) -> Iterator[Review | None]:
    """Yields None after each decision, so that a long game holds up no frame. Then the review."""
    decisions, end = _decisions(setup, steps)
    names, columns = players.shown_names(setup.players), len(end.card)
    skill = [0.0] * len(names)
    worst: Blunder | None = None
    for at, move in decisions:
        ranked = coach.ranked(table, at.card, at.dice, at.rolls_left)
        best, worth = ranked[0]
        cost = worth - dict(ranked)[move]
        skill[at.player] -= cost
        if cost > (worst.cost if worst else _TOO_CLOSE) and not players.level_of(
            setup.players[at.player]
        ):
            situation = f"{words.counted(at.rolls_left, 'roll')} left"
            played, better = move_named(move, columns), move_named(best, columns)
            worst = Blunder(names[at.player], at.dice, situation, played, better, cost)
        yield None
    par = coach.before_turn(table, rules.empty_card(columns))
    totals = ((seat, rules.total(end.cards[seat])) for seat in sorted(end.order))
    rows = (
        ReviewRow(names[s], total, par, total - par - skill[s], skill[s]) for s, total in totals
    )
    yield Review(tuple(rows), worst, low_wins=False, estimate=columns > 1)
