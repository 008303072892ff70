"""What the odds are used for: hints, the computer's moves, and the review of a game."""

from collections.abc import Sequence
from random import Random

from engine import players, words
from engine.game import Setup, Step
from engine.inputs import Moment, Tiles
from engine.pictures import Blunder, Review, ReviewRow
from engine.shut.position import Position, Stage
from engine.shut.solver import Odds, OddsJob

_SLIPS = {"easy": 1.0, "medium": 0.3, "hard": 0.0}  # how often a computer picks any move at all


def score_odds(position: Position, at: Moment) -> Odds | None:
    """The lowest score wins, so the coach plays for that rather than for a shut box."""
    return at.tables.get(OddsJob(position.rules, "score"))


def chance(position: Position, at: Moment) -> float | None:
    odds = at.tables.get(OddsJob(position.rules, "shut"))
    return _worth(odds, position) if odds else None


def computer_move(level: str, odds: Odds | None, position: Position, whim: Random) -> Tiles:
    if whim.random() < _SLIPS[level]:
        return whim.choice(position.moves)
    # Until the table is ready, few and high tiles are close to best.
    return odds.moves(position.open, position.dice)[0][0] if odds else position.moves[0]


def computer_dice(odds: Odds | None, position: Position) -> int:
    if odds:
        return odds.dice_counts(position.open)[0][0]
    return 1 if sum(position.open) <= 6 else 2


def dice_named(count: int) -> str:
    return "one die" if count == 1 else "two dice"


def move_named(move: Tiles) -> str:
    return " + ".join(map(str, sorted(move, reverse=True)))


def _worth(odds: Odds, position: Position) -> float:
    """The value of the turn in play."""
    if position.stage in (Stage.CHOOSE, Stage.ENDED) and position.open:
        return odds.after_roll(position.open, position.dice)
    if position.stage is Stage.THROW:
        return dict(odds.dice_counts(position.open))[position.dice_count]
    return odds.before_roll(position.open)


def _blunder(name: str, odds: Odds, before: Position, step: Step, cost: float) -> Blunder:
    situation = f"Open: {words.listed(sorted(before.open))}"
    if step[0] == "dice":
        return Blunder(name, (), situation, dice_named(step[1]), dice_named(3 - step[1]), cost)
    better = odds.moves(before.open, before.dice)[0][0]
    played = move_named(frozenset(step[1]))
    return Blunder(name, before.dice, situation, played, move_named(better), cost)


def review(setup: Setup, steps: Sequence[Step], at: Moment) -> Review | None:
    """Every decision that lowers the turn's worth is skill. The rest of the gap to par is luck."""
    names = players.shown_names(setup.players)
    skill, par = [0.0] * len(names), [0.0] * len(names)
    blunders = []
    position = Position.opening(setup)
    for step in (step for step in steps if step[0] != "hint"):
        before, position = position, position.after(step)
        seat = before.player
        odds = score_odds(before, at)
        if odds is None:
            return None
        if step[0] in ("shut", "dice"):
            cost = _worth(odds, position) - _worth(odds, before)
            skill[seat] += cost
            # One part in a billion is rounding, also in a 15-digit score.
            if cost > 1e-9 * max(1, _worth(odds, before)) and not players.level_of(
                setup.players[seat]
            ):
                blunders.append(_blunder(names[seat], odds, before, step, cost))
        if position.match.scores[seat] != before.match.scores[seat]:
            par[seat] += odds.before_roll(before.rules.start)
    match = position.match
    rows = tuple(
        ReviewRow(names[seat], total, par[seat], total - par[seat] - skill[seat], skill[seat])
        for seat, total in enumerate(match.totals)
        if match.scores[seat] and seat not in match.left
    )
    return Review(rows, max(blunders, key=lambda b: b.cost, default=None), low_wins=True)
