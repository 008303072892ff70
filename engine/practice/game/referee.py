"""The referee of practice. It looks at an answer only when ROLL is pressed."""

from dataclasses import dataclass

from engine.games.shut.position import ShutPosition
from engine.games.shut.referee import ShutReferee
from engine.games.shut.steps import Roll
from engine.input.controls import ARROWS, HINT, Control, Kind
from engine.input.events import Moment, Tiles
from engine.input.jobs import Job
from engine.play.game import Game
from engine.play.referee import Requests, Throw
from engine.practice.game.position import SCORE_CHOICES, PracticePosition
from engine.practice.game.steps import Missed, NoMove, ScoreSaid
from engine.view.view import Phase


@dataclass
class PracticeReferee(ShutReferee):
    """In the turn of a seat with no level, it is the usual referee."""

    marked_score: int | None = None
    score_before_flip: int | None = None  # to restore after a sweep

    @property
    def position(self) -> PracticePosition:
        assert isinstance(self.game.position, PracticePosition)
        return self.game.position

    def forget(self) -> None:
        super().forget()
        self.marked_score = self.score_before_flip = None

    def follow(self, game: Game[ShutPosition], now: float, *, thrown: bool) -> None:
        super().follow(game, now, thrown=thrown)
        self.refused = self.position.level is not None and self.position.misses > 0

    @property
    def in_play(self) -> Tiles:
        """The others may lie as they like."""
        level = self.position.level
        if level and not self.position.is_ranked:
            return frozenset(tile for tile in self.game.working if tile <= level.tiles)
        return self.game.working

    @property
    def reads_tiles(self) -> bool:
        return super().reads_tiles and not self.position.asks_score

    @property
    def scores_by_tile(self) -> dict[int, int]:
        tiles = sorted(self.game.working)[:SCORE_CHOICES]
        return dict(zip(tiles, self.position.score_choices, strict=True))

    def phase(self, moment: Moment) -> Phase:
        return Phase.MENU if self.position.asks_score else super().phase(moment)

    def enabled_controls(self, moment: Moment) -> frozenset[Control]:
        if self.position.asks_score:
            entries = (Control(Kind.ENTRY, tile) for tile in self.scores_by_tile)
            return frozenset({*entries, *ARROWS.values()})
        controls = super().enabled_controls(moment)
        return controls - {HINT} if self.position.level else controls

    @property
    def shows_odds(self) -> bool:
        return super().shows_odds and not self.position.level and self.position.is_ranked

    def jobs(self) -> list[Job[object]]:
        return [] if self.position.level else super().jobs()

    def countdown_start(self, moment: Moment) -> float | None:
        return None if self.position.level else super().countdown_start(moment)

    def throw(self, position: ShutPosition) -> Throw:
        assert isinstance(position, PracticePosition)
        return Throw(position.dice_count, Roll, position.faces_wanted)

    def tick(self, moment: Moment) -> Requests:
        if self.position.level and self.phase(moment) is Phase.CHOOSE:
            self.follow_tiles(moment)
            return []  # even the move that shuts the box waits for ROLL
        return super().tick(moment)

    def tapped_in_turn(self, phase: Phase, moment: Moment) -> Requests:
        position, selected = self.position, self.selected(moment)
        if position.asks_score:
            return self._say_score(self.marked_score or 0, moment)
        if not (position.level and phase is Phase.CHOOSE) or selected in position.moves:
            return super().tapped_in_turn(phase, moment)
        if not position.moves and (position.tells_answer or not selected):
            return [NoMove()]
        if position.tells_answer or self.breaks_only_a_house_rule(moment):
            return self.refuse(moment)
        return [Missed(tuple(sorted(selected)))]

    def breaks_only_a_house_rule(self, moment: Moment) -> bool:
        """The sum is right, so it is no miss, although the variant does not allow the move."""
        position, selected = self.position, self.selected(moment)
        adds_up = position.level and sum(selected) == position.level.answer(position.dice)
        return bool(adds_up and position.is_ranked and selected not in position.moves)

    def _say_score(self, score: int, moment: Moment) -> Requests:
        if self.position.tells_answer and score != sum(self.position.open):
            return self.refuse(moment)
        return [ScoreSaid(score)]

    def moved(self, tile: int, down: bool, moment: Moment) -> Requests:
        """A tile marks its score whichever way it moves, since some of them lie shut."""
        if not self.position.asks_score:
            return super().moved(tile, down, moment)
        self.score_before_flip = self.marked_score
        self.marked_score = self.scores_by_tile.get(tile, self.marked_score)
        return []

    def swept(self) -> None:
        super().swept()
        self.marked_score = self.score_before_flip

    def touched(self, control: Control, moment: Moment) -> Requests:
        if not self.position.asks_score:
            return super().touched(control, moment)
        if control.kind is Kind.ENTRY:
            return self._say_score(self.scores_by_tile[control.number], moment)
        choices, forwards = self.position.score_choices, control.name in ("right", "down")
        if self.marked_score in choices:
            place = choices.index(self.marked_score) + (1 if forwards else -1)
        else:
            place = 0 if forwards else -1
        self.marked_score = choices[place % len(choices)]
        return []
