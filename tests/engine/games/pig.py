"""Pig, as a third game with no coach, no computer and no painter of its own.

ROLL throws one die and adds it to the pot, but a 1 loses the pot and the turn. Tile 1 banks the
pot. The first to reach the goal wins.
"""

from dataclasses import dataclass, replace

from engine.frozen import Frozen
from engine.play.kind import GameKind
from engine.play.lessons import numbered, slide
from engine.play.position import Position, SeatResult
from engine.play.referee import Referee, Throw
from engine.play.rules import Choice, GameRules, Rule
from engine.play.steps import IllegalStep, Step
from engine.view.view import ButtonView, DiceView, DieView, Phase, Scene, SeatView, TileView, View


class PigRules(GameRules):
    RULES = (Rule("goal", "Goal", (Choice(10, "To 10"), Choice(100, "To 100"))),)

    goal: int = 100


class Roll(Step):
    word = "roll"
    faces: tuple[int, ...]


class Bank(Step):
    word = "bank"


class PigPosition(Position, Frozen):
    goal: int
    totals: tuple[int, ...]
    player: int
    pot: int = 0
    face: int | None = None

    @classmethod
    def opening(cls, setup):
        return cls(setup.rules.goal, (0,) * len(setup.players), setup.first)

    @property
    def over(self):
        return max(self.totals) >= self.goal

    def after(self, step):
        following = (self.player + 1) % len(self.totals)
        match step:
            case Roll((1,)) if not self.over:
                return replace(self, player=following, pot=0, face=1)
            case Roll((face,)) if not self.over:
                return replace(self, pot=self.pot + face, face=face)
            case Bank() if self.pot:
                totals = tuple(n + self.pot * (s == self.player) for s, n in enumerate(self.totals))
                return replace(self, totals=totals, player=following, pot=0)
        raise IllegalStep(step)

    def results(self):
        return tuple(SeatResult(n, n >= self.goal, False, (n,), 0) for n in self.totals)


@dataclass
class PigReferee(Referee):
    def phase(self, moment):
        return Phase.ROLLING if self.tumbling else Phase.GAME_OVER if self.game.over else Phase.ROLL

    def tapped_in_turn(self, phase, moment):
        return [Throw(1, Roll)]

    def moved(self, tile, down, moment):
        return (
            [Bank()]
            if (tile, down) == (1, True) and self.position.pot and not self.tumbling
            else []
        )

    def report(self, phase, moment):
        return {"pot": self.shown.pot}


def present(referee, moment):
    shown, game = referee.shown, referee.game
    die = DieView(tumbling=True) if referee.tumbling else DieView(shown.face)
    seats = zip(game.names, shown.results(), strict=True)
    return View(
        game="pig",
        title="Pig",
        phase=referee.phase(moment),
        prompt=f"{shown.pot} in the pot",
        scene=Scene(),
        tiles=tuple(TileView(tile, tile in moment.down) for tile in range(1, 10)),
        dice=DiceView((die,), referee.thrown_at),
        seats=tuple(SeatView(name, seat.total, winner=seat.won) for name, seat in seats),
        player=shown.player,
        button=ButtonView("Throw"),
    )


PIG = GameKind(
    name="pig",
    title="Pig",
    note="Roll on, or bank",
    rules=PigRules,
    steps=(Roll, Bank),
    opening=PigPosition.opening,
    referee=PigReferee,
    present=present,
    lesson=numbered(slide("ROLL adds to the pot", (5,)), slide("Tile 1 banks it", (5,))),
    low_wins=False,
)
