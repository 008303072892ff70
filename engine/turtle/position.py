"""A game's position, and the steps that move it on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.game import IllegalStep, Setup, Step
from engine.inputs import Faces
from engine.turtle import rules
from engine.turtle.rules import DICE, ROLLS, Card, Score

ALL_DICE = tuple(range(1, DICE + 1))


@dataclass(frozen=True, slots=True)
class Position:
    order: tuple[int, ...]  # the seats still in the game
    cards: tuple[Card, ...]
    player: int
    dice: Faces = ()
    rolls_left: int = ROLLS
    over: bool = False
    undo: "tuple[Position, Score] | None" = None  # the last score, until anyone rolls again

    @classmethod
    def opening(cls, setup: Setup) -> "Position":
        card = rules.empty_card(setup.options.columns)
        return cls(setup.order, (card,) * len(setup.players), setup.first)

    @property
    def card(self) -> Card:
        return self.cards[self.player]

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        totals = {seat: rules.total(self.cards[seat]) for seat in sorted(self.order)}
        return tuple(seat for seat, total in totals.items() if total == max(totals.values()))

    def after(self, step: Step) -> "Position":
        match step:
            case ("undo",) if self.undo:
                return self.undo[0]
            case _ if self.over:
                pass
            case ("roll", thrown, faces) if self._may_throw(thrown, faces):
                dice = dict(enumerate(self.dice, 1)) | dict(zip(thrown, faces, strict=True))
                landed = tuple(dice[die] for die in ALL_DICE)
                return replace(self, dice=landed, rolls_left=self.rolls_left - 1, undo=None)
            case ("score", box, column) if self.dice and (box, column) in rules.empty_boxes(
                self.card
            ):
                cards = list(self.cards)
                cards[self.player] = rules.scored(self.card, box, column, self.dice)
                undo = (self, Score(box, column))
                return replace(self, cards=tuple(cards), undo=undo)._passed_on(self.order)
            case ("leave", seat) if seat in self.order and len(self.order) > 1:
                rest = replace(self, order=tuple(s for s in self.order if s != seat), undo=None)
                return rest._passed_on(self.order) if seat == self.player else rest
            case ("broken", _):
                return self
        raise IllegalStep(f"{step!r} is not allowed now")

    def _may_throw(self, thrown: Sequence[int], faces: Sequence[int]) -> bool:
        chosen = tuple(die for die in ALL_DICE if die in thrown or not self.dice)
        good_faces = len(faces) == len(chosen) and set(faces) <= set(range(1, 7))
        return self.rolls_left > 0 and bool(chosen) and tuple(thrown) == chosen and good_faces

    def _passed_on(self, circle: Sequence[int]) -> "Position":
        after = circle.index(self.player) + 1
        for seat in (*circle[after:], *circle[:after]):
            if seat in self.order and rules.empty_boxes(self.cards[seat]):
                return replace(self, player=seat, dice=(), rolls_left=ROLLS)
        return replace(self, over=True)
