"""The house rules of Turtle Dice. What dice score is in `card`."""

from typing import ClassVar

from engine.games.turtle.card import BOXES
from engine.language import later, tr, tr_count
from engine.play.rules import Choice, GameRules, Rule, WayToPlay

MAX_COLUMNS = 6


class _Columns(Rule):
    def choice(self, value: int) -> Choice:
        note = tr("{turns} turns each", turns=len(BOXES) * value)
        return Choice(value, tr_count("{n} column", "{n} columns", value), note)


COLUMNS = _Columns(
    "columns",
    later("Columns"),
    tuple(map(Choice, range(1, MAX_COLUMNS + 1))),
    highest=MAX_COLUMNS,
    open_to_all=True,  # it is how a player chooses the quick game or the long one
)


class TurtleRules(GameRules):
    RULES: ClassVar = (COLUMNS,)

    columns: int = 3

    @property
    def perfect_heading(self) -> str:
        # Translators: A narrow column: how many times a player has thrown five alike.
        return tr("5 alike")

    def ways_to_play(self) -> tuple[WayToPlay, ...]:
        long = self.columns if self.columns > 1 else TurtleRules.columns
        return (
            WayToPlay(
                tr("Turtle Dice: quick"),
                tr("Five dice and a scorecard: {turns} turns", turns=len(BOXES)),
                {"columns": 1},
            ),
            WayToPlay(
                tr("Turtle Dice: long"),
                tr("{columns} columns: {turns} turns", columns=long, turns=len(BOXES) * long),
                {"columns": long},
            ),
        )
