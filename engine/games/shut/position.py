"""A position in Shut the Box, and the steps that move it on."""

from enum import Enum
from functools import cached_property
from typing import Self

from engine.frozen import Frozen, replace
from engine.games.shut.match import Match
from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import BeginTurn, ChooseDice, NextTurn, Roll, ScoreTurn, Shut
from engine.games.shut.turn import TurnRules
from engine.games.shut.variant import Situation
from engine.input.events import Faces, Tiles
from engine.play.game import Setup
from engine.play.position import Position, SeatResult
from engine.play.steps import IllegalStep, Step, Undo


class Stage(Enum):
    START = "start"  # before a turn's first roll
    CHOOSE = "choose"  # the player must make the dice's total
    ASK = "ask"  # one die or two?
    THROW = "throw"  # the next roll is due
    BY_HAND = "by_hand"  # the player is throwing wooden dice, and flipping unchecked
    ENDED = "ended"


class ShutPosition(Position, Frozen):
    rules: TurnRules
    match: Match
    player: int
    open: Tiles
    stage: Stage = Stage.START
    dice: Faces = ()
    dice_chosen: int = 2  # the last answer to "one die or two?"
    people: tuple[int, ...] = ()  # the seats without a computer
    usual_dice: int = 2  # the last answer that a person gave, which is marked next time
    wooden_dice: bool = False  # people throw their own dice, though computers still use the box's
    before_score: Self | None = None  # what undoing a turn by hand goes back to
    out_of_reach: Tiles = frozenset()  # out of service while they stood open in this turn
    for_contest: bool = False  # those tiles score as open

    @classmethod
    def opening(cls, setup: Setup) -> Self:
        assert isinstance(setup.rules, ShutRules)
        turn = TurnRules.of(setup.rules, frozenset(setup.broken))
        no_scores = ((),) * len(setup.players)
        match = Match(setup.rules.match, setup.rules.rounds, setup.order, no_scores)
        wooden = setup.rules.throw == "hand"
        opening = cls(turn, match, setup.first, turn.start, people=setup.people, wooden_dice=wooden)
        return replace(opening, for_contest=setup.for_contest)._next_turn()

    @property
    def over(self) -> bool:
        return bool(self.match.winners)

    @property
    def situation(self) -> Situation:
        return self.rules.situation(self.open, self.dice)

    @property
    def is_perfect(self) -> bool:
        """Whether the turn on the table has ended, and was perfect."""
        return self.stage is Stage.ENDED and self.rules.is_perfect(self.open)

    @cached_property
    def moves(self) -> tuple[Tiles, ...]:
        return self.rules.moves(self.open, self.dice) if self.stage is Stage.CHOOSE else ()

    @property
    def dice_count(self) -> int:
        """How many dice the next roll throws."""
        counts = self.rules.dice_counts(self.open)
        return self.dice_chosen if len(counts) > 1 else counts[0]

    def after(self, step: Step) -> Self:
        by_hand = self.wooden_dice and self.player in self.people
        match step, self.stage:
            case Undo(), _ if self.before_score:
                return self.before_score
            case _ if self.over:
                pass
            case BeginTurn(), Stage.START if by_hand:
                return replace(self, stage=Stage.BY_HAND, before_score=None)
            case ScoreTurn(tiles), Stage.START | Stage.BY_HAND if by_hand:
                if self.open.issuperset(tiles):
                    in_turn = replace(self, stage=Stage.BY_HAND, before_score=None)
                    return replace(self, open=frozenset(tiles), before_score=in_turn)._ended()
            case Roll(faces), Stage.START | Stage.THROW if not by_hand:
                if len(faces) == self.dice_count and set(faces) <= set(range(1, 7)):
                    return replace(
                        self, stage=Stage.CHOOSE, dice=faces, before_score=None
                    )._judged()
            case Shut(tiles), Stage.CHOOSE if frozenset(tiles) in self.moves:
                return replace(self, stage=Stage.ASK, open=self.open - set(tiles))._judged()
            case ChooseDice(1 | 2 as count), Stage.ASK:
                usual = count if self.player in self.people else self.usual_dice
                return replace(self, stage=Stage.THROW, dice_chosen=count, usual_dice=usual)
            case NextTurn(), Stage.ENDED:
                return self._next_turn()
        raise IllegalStep(f"{step} is not allowed at stage {self.stage.value}")

    def with_broken(self, tiles: Tiles) -> Self:
        rules = replace(self.rules, broken=tiles)
        if self.stage is Stage.ENDED:
            return replace(self, rules=rules, before_score=None)
        rest = replace(self, rules=rules, before_score=None)
        if self.stage is Stage.START:
            return rest._next_turn()
        # A tile that is mended in mid-turn stays shut until the next.
        lost = self.out_of_reach | (self.open & tiles)
        return replace(rest, open=self.open - tiles)._lacking(lost)._judged()

    @property
    def may_leave(self) -> tuple[int, ...]:
        return self.match.may_leave

    def has_had_all_turns(self, seat: int) -> bool:
        return self.match.has_had_all_turns(seat)

    def without(self, seat: int, *, may_keep_place: bool) -> Self:
        match = self.match.without(seat, may_keep_place=may_keep_place)
        rest = replace(self, match=match, before_score=None)
        in_turn = seat == self.player and self.stage is not Stage.ENDED
        return rest._next_turn() if in_turn and not rest.over else rest

    @cached_property
    def target(self) -> int | None:
        """The score to stay under in order to win outright, in the match's last turn."""
        match = self.match
        if match.to_beat is None or match.due != (self.player,):
            return None
        return max(0, match.to_beat - match.totals[self.player])

    @property
    def worth_recording(self) -> bool:
        """A game with wooden dice is on record from its first scored turn."""
        return bool(self.dice) or any(self.match.scores)

    def final_scores(self) -> tuple[tuple[int, ...], ...]:
        return self.match.scores

    def results(self) -> tuple[SeatResult, ...]:
        match = self.match
        return tuple(
            SeatResult(
                sum(own),
                seat in match.winners,
                seat in match.left_early,
                own,
                match.perfect_turns.count(seat),
            )
            for seat, own in enumerate(match.scores)
        )

    def _judged(self) -> Self:
        """Go on by itself wherever the player has nothing to decide."""
        if self.rules.ends_turn(self.open) or (self.stage is Stage.CHOOSE and not self.moves):
            return self._ended()
        if self.stage is Stage.ASK and len(self.rules.dice_counts(self.open)) == 1:
            return replace(self, stage=Stage.THROW)
        return self

    def _ended(self) -> Self:
        score, perfect = self.rules.score(self.open), self.rules.is_perfect(self.open)
        match = self.match.scored(self.player, score, perfect=perfect)
        return replace(self, stage=Stage.ENDED, match=match)

    def _next_turn(self) -> Self:
        player, start = self.match.due[0], self.rules.start
        lost = replace(self.rules, broken=frozenset()).start - start
        return replace(self, stage=Stage.START, player=player, open=start, dice=())._lacking(lost)

    def _lacking(self, tiles: Tiles) -> Self:
        rules = replace(self.rules, scored_as_open=tiles) if self.for_contest else self.rules
        return replace(self, rules=rules, out_of_reach=tiles)
