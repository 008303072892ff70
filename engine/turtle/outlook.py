"""What a card is still worth between turns, read from the one-column table."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from engine.turtle.rules import BONUS, BONUS_AT, UPPER, Card, Column, upper_sum
from engine.turtle.throws import box_points

Offers = dict[tuple[int, int], dict[int, float]]  # by (box, column), then by the points scored


@dataclass(frozen=True, eq=False)
class Table:
    values: Sequence[float]

    def to_come(self, empty: int, upper: int) -> float:
        return self.values[empty * (BONUS_AT + 1) + min(upper, BONUS_AT)]


@dataclass(frozen=True, slots=True)
class TableJob:
    key: str = "turtle-1"

    def solve(self) -> bytes:
        from engine.turtle.solver import solve

        return solve().tobytes()

    def load(self, data: bytes) -> Table:
        box_points()
        return Table(array("f", data))


def _standing(column: Column) -> tuple[int, int]:
    return sum(1 << box for box, cell in enumerate(column) if cell is None), upper_sum(column)


def before_turn(table: Table, card: Card) -> float:
    return sum(table.to_come(*_standing(column)) for column in card)


def offers(table: Table, card: Card) -> Offers:
    found: Offers = {}
    whole = before_turn(table, card)
    for n, column in enumerate(card):
        empty, upper = _standing(column)
        others = whole - table.to_come(empty, upper)
        for box, scores in enumerate(box_points()):
            if column[box] is None:
                found[box, n] = worths = {}
                for points in set(scores):
                    after = upper + points * (box < len(UPPER))
                    bonus = BONUS * (upper < BONUS_AT <= after)
                    worths[points] = (
                        others + points + bonus + table.to_come(empty ^ 1 << box, after)
                    )
    return found
