"""Shut the Box on real tiles: compares the whole box with the position, and commits moves."""

from engine.controls import Control, Kind
from engine.game import Ask, SeatResult, Setup, Step
from engine.inputs import Moment, Tiles
from engine.pictures import Review
from engine.referee import Refereed
from engine.shut import coach
from engine.shut.position import Position, Stage
from engine.shut.solver import OddsJob
from engine.view import Phase

AUTO_ROLL_SECONDS = 2.0
LOOK_SECONDS = 1.2  # a computer waits this long before each roll and each flip


class Referee(Refereed[Position]):
    """The play of the game. `ShutTheBox` adds what it looks like."""

    def __init__(self, setup: Setup) -> None:
        opening = Position.opening(setup)
        super().__init__(setup, opening, opening.rules.tiles)
        self.flipped: tuple[int, ...] = ()  # the tiles that lie down, oldest first
        self.still_since = 0.0
        self._answer = 2  # the last that a person gave to "one die or two?"
        self._forget()

    def _forget(self) -> None:
        self.marked = self._answer
        self.wants_hint = False
        self.wrong_tries = 0
        self.computer_move: Tiles = frozenset()
        self.refused = False  # ROLL was refused, and no tile has moved since

    def apply(self, step: Step) -> None:
        if step[0] == "dice" and not self.level_of_player:
            self._answer = step[1]
        super().apply(step)

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(sorted(self.position.match.playing))

    @property
    def reads_tiles(self) -> bool:
        return self.position.stage is Stage.CHOOSE and not (self.over or self.level_of_player)

    @property
    def busy_tiles(self) -> Tiles:
        return self.position.rules.start

    @property
    def committed(self) -> Tiles:
        return self.working - self.shown.open

    @property
    def starting(self) -> Tiles:
        return self.working - self.position.rules.start

    @property
    def answers(self) -> tuple[int, ...]:
        """The tiles that stand for one die and for two."""
        return tuple(sorted(self.working)[:2])

    def lying(self, at: Moment) -> Tiles:
        """The tiles that count as down. A computer plays on the screen alone."""
        if self.level_of_player:
            return self.committed | self.computer_move
        return at.down & self.working

    def selected(self, at: Moment) -> Tiles:
        return self.lying(at) & self.shown.open

    def phase(self, at: Moment) -> Phase:
        stage, lying = self.position.stage, self.lying(at)
        if self.tumbling:
            return Phase.ROLLING
        if self.over:
            return Phase.GAME_OVER
        if stage is Stage.ENDED:
            return Phase.TURN_OVER
        if stage is Stage.ASK:
            return Phase.MENU
        if stage is Stage.START and lying == self.starting:
            return Phase.ROLL
        if stage is Stage.CHOOSE and self.committed <= lying:
            return Phase.CHOOSE
        return Phase.SET_TILES

    def countdown_start(self, at: Moment) -> float | None:
        """When the right sum came to rest, if auto-roll is counting."""
        counting = at.options.auto_roll and not (at.options.practice or at.pressed)
        if counting and self.selected(at) in self.position.moves and not self.level_of_player:
            return max(self.still_since, self.shown_at)
        return None

    def resume(self, at: Moment) -> None:
        super().resume(at)
        self.still_since = at.now

    def tick(self, at: Moment) -> None:
        if at.options.hints or self.level_of_player:
            at.tables.prepare(OddsJob(self.position.rules, "score"))
        lying = self.lying(at)
        if lying != set(self.flipped):
            kept = tuple(tile for tile in self.flipped if tile in lying)
            self.flipped = (*kept, *sorted(lying - set(kept)))
            self.still_since, self.refused = at.now, False
        phase = self.phase(at)
        if phase is Phase.TURN_OVER:
            if self.result_has_stayed(at) and not self.waits_for_tiles(at):
                self.record(("next",), at)
        elif phase in (Phase.ROLLING, Phase.GAME_OVER):
            pass
        elif self.level_of_player:
            self._computer_plays(self.level_of_player, at)
        elif phase is Phase.CHOOSE:
            selected, start = self.selected(at), self.countdown_start(at)
            shuts_box = selected == self.position.open and selected in self.position.moves
            if shuts_box or (start is not None and at.reached(start + AUTO_ROLL_SECONDS)):
                self._commit(selected, at)
        elif self.position.stage is Stage.THROW and lying == self.committed:
            if not self.has_stayed(0.01, at):
                return  # never at the very start, before a script has had its turn to queue dice
            self._roll(at)

    def waits_for_tiles(self, at: Moment) -> bool:
        """After a turn: whether a person's result is waiting on the next person's tiles."""
        seats = (self.player, self.position.match.due[0])
        return not any(map(self.level_of, seats)) and self.lying(at) != self.starting

    def _tapped(self, phase: Phase, at: Moment) -> Ask | None:
        if phase is Phase.ROLL:
            self._roll(at)
        elif phase is Phase.MENU:
            self.record(("dice", self.marked), at)
        elif phase is Phase.CHOOSE and self.selected(at) in self.position.moves:
            self._commit(self.selected(at), at)
        elif phase is Phase.SET_TILES and self.under_way and not self.lying(at):
            return Ask.KEEP_OR_NEW
        elif phase is not Phase.TURN_OVER or self.waits_for_tiles(at):
            self.nudged_at, self.refused = at.now, True
            self.wrong_tries += phase is Phase.CHOOSE
        return None

    def dropped(self, tile: int, at: Moment) -> None:
        if self.phase(at) is Phase.MENU and tile in self.answers:
            self.marked = self.answers.index(tile) + 1

    def touch(self, control: Control, at: Moment) -> None:
        if control.kind is Kind.ENTRY:
            self.record(("dice", self.answers.index(control.number) + 1), at)
        elif control.kind is Kind.HINT:
            self.wants_hint = True
            self.note_hint(at)

    def _roll(self, at: Moment) -> None:
        self.record(("roll", list(self.throw(self.position.dice_count, at))), at)

    def _commit(self, move: Tiles, at: Moment) -> None:
        self.record(("shut", sorted(move)), at)
        if self.level_of_player and self.position.stage is Stage.ASK:
            odds = coach.score_odds(self.position, at)
            self.record(("dice", coach.computer_dice(odds, self.position)), at)
        if self.position.stage is Stage.THROW:
            self._roll(at)

    def _computer_plays(self, level: str, at: Moment) -> None:
        if not self.has_stayed(LOOK_SECONDS, at):
            return
        if self.position.stage is not Stage.CHOOSE:
            self._roll(at)
            return
        if not self.computer_move:
            odds = coach.score_odds(self.position, at)
            self.computer_move = coach.computer_move(level, odds, self.position, self.whim())
        if self.has_stayed(2 * LOOK_SECONDS, at):
            self._commit(self.computer_move, at)

    def report(self, phase: Phase, at: Moment) -> dict[str, object]:
        shown, selected = self.shown, self.selected(at)
        choosing = phase is Phase.CHOOSE
        return {
            "open": sorted(shown.open),
            "selected": sorted(selected) if choosing else [],
            "usable": sorted(shown.rules.usable(shown.open, shown.dice, selected))
            if choosing
            else [],
            "scores": [list(scores) for scores in shown.match.scores],
        }

    def results(self) -> tuple[SeatResult, ...] | None:
        match = self.position.match
        if not match.winners:
            return None
        return tuple(
            SeatResult(sum(own), seat in match.winners, seat in match.left, own, own.count(0))
            for seat, own in enumerate(match.scores)
        )

    def review(self, at: Moment) -> Review | None:
        return coach.review(self.setup, self.steps, at)
