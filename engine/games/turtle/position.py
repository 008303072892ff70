"""A position in Turtle Dice, and the steps that move it on."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.frozen import Frozen, replace
from engine.games.turtle import card as cards
from engine.games.turtle.card import BOXES, DICE, ROLLS, Card, Score
from engine.games.turtle.rules import TurtleRules
from engine.games.turtle.steps import Roll
from engine.input.events import Faces
from engine.play.game import Setup
from engine.play.position import Position, SeatResult
from engine.play.steps import IllegalStep, Step, Undo

ALL_DICE = tuple(range(1, DICE + 1))
_FIVE_ALIKE = BOXES.index("five_kind")


class LastScore(NamedTuple):
    before: "TurtlePosition"
    score: Score


class TurtlePosition(Position, Frozen):
    order: tuple[int, ...]  # the seats that have a place in the result
    cards: tuple[Card, ...]  # by seat
    player: int
    dice: Faces = ()
    rolls_left: int = ROLLS
    left: frozenset[int] = frozenset()
    last_score: LastScore | None = None  # it can be undone until anyone rolls again

    @classmethod
    def opening(cls, setup: Setup) -> "TurtlePosition":
        assert isinstance(setup.rules, TurtleRules)
        card = cards.empty_card(setup.rules.columns)
        return cls(setup.order, (card,) * len(setup.players), setup.first)

    @property
    def card(self) -> Card:
        return self.cards[self.player]

    @property
    def over(self) -> bool:
        return all(map(self.has_had_all_turns, self.order))

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        totals = {seat: cards.total(self.cards[seat]) for seat in sorted(self.order)}
        return tuple(seat for seat, total in totals.items() if total == max(totals.values()))

    def after(self, step: Step) -> "TurtlePosition":
        match step:
            case Undo() if self.last_score:
                return self.last_score.before
            case _ if self.over:
                pass
            case Roll(thrown, faces) if self._may_throw(thrown, faces):
                dice = dict(enumerate(self.dice, 1)) | dict(zip(thrown, faces, strict=True))
                landed = tuple(dice[die] for die in ALL_DICE)
                return replace(self, dice=landed, rolls_left=self.rolls_left - 1, last_score=None)
            case Score(box, column) if self.dice and (box, column) in cards.empty_boxes(self.card):
                scored = list(self.cards)
                scored[self.player] = cards.scored(self.card, box, column, self.dice)
                position = replace(self, cards=tuple(scored), last_score=LastScore(self, step))
                return position._passed_on(self.order)
        raise IllegalStep(f"{step} is not allowed now")

    def closing_step(self) -> Step | None:
        boxes = [box for seat in self.order for box in cards.empty_boxes(self.cards[seat])]
        return Score(*boxes[0]) if self.dice and len(boxes) == 1 else None

    def has_had_all_turns(self, seat: int) -> bool:
        return all(None not in column for column in self.cards[seat])

    @property
    def may_leave(self) -> tuple[int, ...]:
        if self.over or len(self.order) < 2:
            return ()
        return tuple(sorted(set(self.order) - self.left))

    def without(self, seat: int, *, may_keep_place: bool) -> "TurtlePosition":
        keeps_place = may_keep_place and self.has_had_all_turns(seat)
        order = tuple(other for other in self.order if other != seat or keeps_place)
        rest = replace(self, order=order, left=self.left | {seat}, last_score=None)
        return rest._passed_on(self.order) if seat == self.player else rest

    def results(self) -> tuple[SeatResult, ...]:
        winners = self.winners
        return tuple(
            SeatResult(
                cards.total(card),
                seat in winners,
                seat not in self.order,
                (cards.total(card),),
                sum(bool(column[_FIVE_ALIKE]) for column in card),
            )
            for seat, card in enumerate(self.cards)
        )

    def _may_throw(self, thrown: Sequence[int], faces: Sequence[int]) -> bool:
        chosen = tuple(die for die in ALL_DICE if die in thrown or not self.dice)
        good_faces = len(faces) == len(chosen) and set(faces) <= set(range(1, 7))
        return self.rolls_left > 0 and bool(chosen) and tuple(thrown) == chosen and good_faces

    def _passed_on(self, circle: Sequence[int]) -> "TurtlePosition":
        """Passes the turn to the next seat with a box to fill. At the end, the dice stay."""
        after = circle.index(self.player) + 1
        for seat in (*circle[after:], *circle[:after]):
            if seat in self.order and not self.has_had_all_turns(seat):
                return replace(self, player=seat, dice=(), rolls_left=ROLLS)
        return self
