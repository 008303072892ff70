"""A game's position, and the steps that move it on."""

from dataclasses import dataclass, replace
from enum import Enum

from engine.game import IllegalStep, Setup, Step
from engine.inputs import Faces, Tiles
from engine.shut.match import Match
from engine.shut.rules import Rules


class Stage(Enum):
    START = "start"  # before a turn's first roll
    CHOOSE = "choose"  # the dice are to be made
    ASK = "ask"  # one die or two?
    THROW = "throw"  # the next roll is due
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    match: Match
    player: int
    open: Tiles
    stage: Stage = Stage.START
    dice: Faces = ()
    answer: int = 2  # the last answer to "one die or two?"

    @classmethod
    def opening(cls, setup: Setup) -> "Position":
        options = setup.options
        rules = Rules.of(options, frozenset(setup.broken))
        match = Match(options.match, options.rounds, setup.order, ((),) * len(setup.players))
        return cls(rules, match, setup.first, rules.start)

    @property
    def over(self) -> bool:
        return bool(self.match.winners)

    @property
    def moves(self) -> tuple[Tiles, ...]:
        return self.rules.moves(self.open, self.dice) if self.stage is Stage.CHOOSE else ()

    @property
    def dice_count(self) -> int:
        counts = self.rules.dice_counts(self.open)
        return self.answer if len(counts) > 1 else counts[0]

    def after(self, step: Step) -> "Position":
        match step, self.stage:
            case _ if self.over:
                pass
            case ("roll", faces), Stage.START | Stage.THROW:
                if len(faces) == self.dice_count and set(faces) <= set(range(1, 7)):
                    return replace(self, stage=Stage.CHOOSE, dice=tuple(faces))._judged()
            case ("shut", tiles), Stage.CHOOSE if frozenset(tiles) in self.moves:
                return replace(self, stage=Stage.ASK, open=self.open - set(tiles))._judged()
            case ("dice", 1 | 2 as count), Stage.ASK:
                return replace(self, stage=Stage.THROW, answer=count)
            case ("next",), Stage.ENDED:
                return self._next_turn()
            case ("leave", seat), _ if seat in self.match.playing and len(self.match.playing) > 1:
                rest = replace(self, match=self.match.without(seat))
                in_turn = seat == self.player and self.stage is not Stage.ENDED
                return rest._next_turn() if in_turn and not rest.over else rest
            case ("broken", tiles), _:
                rules = replace(self.rules, broken=frozenset(tiles))
                if self.stage is Stage.ENDED:
                    return replace(self, rules=rules)
                # A tile that is mended in mid-turn stays shut until the next.
                still_open = rules.start if self.stage is Stage.START else self.open - set(tiles)
                return replace(self, rules=rules, open=still_open)._judged()
        raise IllegalStep(f"{step!r} is not allowed at stage {self.stage.value}")

    def _judged(self) -> "Position":
        """Go on by itself wherever the player has nothing to decide."""
        if not self.open or (self.stage is Stage.CHOOSE and not self.moves):
            match = self.match.scored(self.player, self.rules.score(self.open))
            return replace(self, stage=Stage.ENDED, match=match)
        if self.stage is Stage.ASK and len(self.rules.dice_counts(self.open)) == 1:
            return replace(self, stage=Stage.THROW)
        return self

    def _next_turn(self) -> "Position":
        player = self.match.due[0]
        return replace(self, stage=Stage.START, player=player, open=self.rules.start, dice=())
