"""The referee for wooden dice. People throw their own, and the box only keeps the score."""

import math
from dataclasses import dataclass

from engine.games.shut import coach, words
from engine.games.shut.position import ShutPosition, Stage
from engine.games.shut.referee import ShutReferee
from engine.games.shut.steps import BeginTurn, NextTurn, ScoreTurn
from engine.input.controls import UNDO, Control
from engine.input.events import Moment, Tiles
from engine.input.flips import SWEEP_SECONDS
from engine.input.jobs import Job
from engine.play.game import Game
from engine.play.referee import Confirm, Requests
from engine.play.steps import Undo
from engine.view.view import Phase

SUSPECT_SWEEP = 5  # no throw shuts this many tiles, so somebody has probably laid the box flat


@dataclass
class WoodenDiceReferee(ShutReferee):
    swept_down: int = 0  # how many tiles the last sweep took down
    lowered_at: float = -math.inf
    furthest: Tiles = frozenset()  # what lay down after the last tile was lowered in this turn

    def forget(self) -> None:
        super().forget()
        if self.position.stage is not Stage.BY_HAND:
            self.furthest = frozenset()

    def follow(self, game: Game[ShutPosition], now: float, *, thrown: bool) -> None:
        stay_set = self.tiles_were_set and isinstance(game.steps[-1], NextTurn)
        super().follow(game, now, thrown=thrown)
        self.tiles_were_set = stay_set

    def note_tiles(self, moment: Moment) -> None:
        """Only `tick` notes them. If they were set under a menu, its next flip would be a move."""

    @property
    def by_hand(self) -> bool:
        return not self.computer_level

    @property
    def in_turn(self) -> bool:
        """Whether the tiles have been set for this turn, so that they now show how it stands."""
        stage = self.position.stage
        return stage is Stage.BY_HAND or (stage is Stage.START and self.tiles_were_set)

    @property
    def reads_tiles(self) -> bool:
        waits_for_next_turn = self.position.stage is Stage.ENDED and self.tiles_were_set
        return self.by_hand and not self.game.over and (self.in_turn or waits_for_next_turn)

    def standing(self, moment: Moment) -> Tiles:
        return self.position.open - self.lying(moment)

    def stood_before_raising(self, moment: Moment) -> Tiles | None:
        """The open tiles of a turn whose tiles were all raised again before ROLL was pressed."""
        forgotten = len(self.furthest) > 1 and not self.selected(moment)
        return self.position.open - self.furthest if forgotten else None

    def may_undo(self, moment: Moment) -> bool:
        return self.position.before_score is not None and self.undo_is_in_time(moment)

    def phase(self, moment: Moment) -> Phase:
        if self.by_hand and self.in_turn and not self.game.over:
            return Phase.CHOOSE if self.selected(moment) else Phase.ROLL
        return super().phase(moment)

    def wanted(self, moment: Moment) -> Tiles:
        return moment.down if self.by_hand and self.in_turn else super().wanted(moment)

    def enabled_controls(self, moment: Moment) -> frozenset[Control]:
        return frozenset([UNDO] * self.may_undo(moment))

    def touched(self, control: Control, moment: Moment) -> Requests:
        return [Undo()]

    @property
    def shows_odds(self) -> bool:
        return self.preferences.odds

    def jobs(self) -> list[Job[object]]:
        chance = [coach.chance_job(self.position)] if self.shows_odds else []
        return [*chance, *[coach.best_score_job(self.position)] * (not self.by_hand)]

    def countdown_start(self, moment: Moment) -> float | None:
        return None

    def tick(self, moment: Moment) -> Requests:
        if not self.by_hand or self.game.over:
            return super().tick(moment)
        lowered = self.lying(moment) - set(self.flipped)
        if lowered and self.reads_tiles:
            same_sweep = moment.now - self.lowered_at <= SWEEP_SECONDS + 1e-6
            self.swept_down = self.swept_down * same_sweep + len(lowered)
            self.lowered_at, self.furthest = moment.now, self.selected(moment)
        self.follow_tiles(moment)
        stage, lying = self.position.stage, self.lying(moment)
        self.tiles_were_set |= lying == self.starting
        has_begun = self.tiles_were_set and bool(lying - self.starting)
        if stage is Stage.START:
            return [BeginTurn()] if has_begun else []
        if stage is not Stage.ENDED:
            return []
        # The next player need not wait for the result to have had its time on the screen.
        if has_begun and not self.game.computer_level(self.position.match.due[0]):
            return [NextTurn(), BeginTurn()]
        return super().tick(moment)

    def tapped_in_turn(self, phase: Phase, moment: Moment) -> Requests:
        if not self.in_turn:
            return super().tapped_in_turn(phase, moment)
        standing, score = self.standing(moment), self.position.rules.score
        moved = bool(self.selected(moment))
        if moved and self.swept_down < SUSPECT_SWEEP:
            return [_scoring(standing)]
        answers = [(words.score_answer(score(standing)), _scoring(standing))]
        if (before := self.stood_before_raising(moment)) is not None:
            answers.append(
                (words.score_answer(score(before), before_raising=True), _scoring(before))
            )
        return [Confirm(*words.end_turn_question(swept=moved), tuple(answers))]


def _scoring(standing: Tiles) -> ScoreTurn:
    return ScoreTurn(tuple(sorted(standing)))
