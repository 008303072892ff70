"""Turtle Dice on real tiles: the hand, the lists of boxes, and undo."""

from collections.abc import Iterator, Sequence

from engine.controls import Control, Kind
from engine.game import PATIENCE_SECONDS, RESULT_SECONDS, Ask, SeatResult, Setup, Step
from engine.inputs import Moment, Tiles
from engine.pictures import Review
from engine.referee import Refereed
from engine.turtle import coach, rules
from engine.turtle.position import ALL_DICE, Position
from engine.turtle.review import reviewing
from engine.turtle.rules import BOXES, DICE, LOWER, UPPER, Keep, Move, Score
from engine.view import Phase

TILES = 9
LOOK_SECONDS = 1.4  # a computer waits this long before it decides, and again before it acts

# What the tiles after the five dice do, by their place among the working tiles.
UPPER_KEY, LOWER_KEY, HINT_KEY, UNDO_KEY = range(DICE, TILES)
COLUMN_KEY, BACK_KEY = HINT_KEY, UNDO_KEY


class Referee(Refereed[Position]):
    """The play of the game. `TurtleDice` adds what it looks like."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, Position.opening(setup), TILES)
        self.thrown: Sequence[int] = ()
        self._listed_at = 0.0
        self._lay: Tiles = frozenset()
        self._forget()

    def _forget(self) -> None:
        """Back to the dice, with an empty hand."""
        self.listing: tuple[str, ...] = ()
        self.marked: Score | None = None
        self.touched: frozenset[int] = frozenset()  # dice picked up without a tile
        self.stale = self.working  # a tile picks up nothing until it has been seen up
        self.refused = False  # ROLL was refused, and no tile has moved since
        self.wants_hint = False
        self.advice: Move | None = None
        self._reviewing: Iterator[Review | None] | None = None
        self._review: Review | None = None

    def apply(self, step: Step) -> None:
        super().apply(step)
        if step[0] == "roll":
            self.thrown = step[1]

    @property
    def reads_tiles(self) -> bool:
        return bool(self.position.dice) and not (self.over or self.level_of_player)

    @property
    def keys(self) -> list[int]:
        """With a tile out of service, the others close ranks."""
        return sorted(self.working)

    @property
    def busy_tiles(self) -> Tiles:
        return frozenset(self.keys[:HINT_KEY])

    def key(self, place: int) -> int | None:
        return self.keys[place] if place < len(self.keys) else None

    @property
    def may_undo(self) -> bool:
        undo = self.position.undo
        return undo is not None and not self.level_of(undo[0].player)

    def lying(self, at: Moment) -> Tiles:
        return frozenset() if self.level_of_player else at.down & self.working

    def in_the_way(self, at: Moment) -> Tiles:
        """Dice tiles that were left lying. While there are any, ROLL throws nothing."""
        if not self.position.rolls_left:
            return frozenset()
        return self.lying(at) & self.stale & set(self.keys[:DICE])

    def picked(self, at: Moment) -> list[int]:
        if self.phase(at) is not Phase.CHOOSE or not self.position.rolls_left:
            return []
        lifting = self.lying(at) - self.stale
        return [die for die in ALL_DICE if die in self.touched or self.keys[die - 1] in lifting]

    def phase(self, at: Moment) -> Phase:
        if self.tumbling:
            return Phase.ROLLING
        if self.over:
            return Phase.GAME_OVER
        if self.position.dice:
            return Phase.MENU if self.listing else Phase.CHOOSE
        return Phase.SET_TILES if self.lying(at) else Phase.ROLL

    def resume(self, at: Moment) -> None:
        super().resume(at)
        self._listed_at = at.now

    def back(self, at: Moment) -> bool:
        if not self.listing:
            return False
        self._close_list()
        return True

    def _close_list(self) -> None:
        wants_hint, advice = self.wants_hint, self.advice
        self._forget()
        self.wants_hint, self.advice = wants_hint, advice

    def tick(self, at: Moment) -> None:
        if at.options.hints or self.level_of_player:
            at.tables.prepare(coach.JOB)
        if self.lying(at) != self._lay:
            self._lay, self._listed_at, self.refused = self.lying(at), at.now, False
        if self.listing and at.reached(self._listed_at + PATIENCE_SECONDS):
            self._close_list()
        if self.tumbling or self.over:
            return
        if not self.listing:
            self.stale &= self.lying(at)
        position = self.position
        if self.level_of_player:
            self._computer_plays(self.level_of_player, at)
        elif self.wants_hint and not self.advice and (table := at.tables.get(coach.JOB)):
            moves = coach.ranked(table, position.card, position.dice, position.rolls_left)
            self.advice = moves[0][0]

    def _tapped(self, phase: Phase, at: Moment) -> Ask | None:
        if phase is Phase.ROLL:
            self._roll(ALL_DICE, at)
        elif self.marked:
            self._score(self.marked, at)
        elif self.picked(at) and not self.in_the_way(at):
            self._roll(self.picked(at), at)
        else:
            self.nudged_at, self._listed_at, self.refused = at.now, at.now, True
        return None

    def dropped(self, tile: int, at: Moment) -> None:
        if tile not in self.working:
            return
        place, phase = self.keys.index(tile), self.phase(at)
        if phase is Phase.MENU:
            self._in_list(place)
        elif place == UNDO_KEY and self.may_undo:
            self.record(("undo",), at)
        elif phase is not Phase.CHOOSE or self.level_of_player:
            pass
        elif place in (UPPER_KEY, LOWER_KEY):
            self._close_list()
            self.listing = UPPER if place == UPPER_KEY else LOWER
        elif place == HINT_KEY and at.options.hints:
            self.touch(Control(Kind.HINT), at)
        elif place + 1 in self.touched:
            # The tile takes the die over. In the emulator, a digit key after a click puts it back.
            self.touched -= {place + 1}
            self.stale |= {tile} if at.helped else set()

    def empty_columns(self, box: str) -> list[int]:
        return [column for name, column in rules.empty_boxes(self.position.card) if name == box]

    def _in_list(self, place: int) -> None:
        if place < len(self.listing):
            columns = self.empty_columns(self.listing[place])
            self.marked = Score(self.listing[place], columns[0]) if columns else None
        elif place == COLUMN_KEY and self.marked:
            columns = self.empty_columns(self.marked.box)
            following = columns[(columns.index(self.marked.column) + 1) % len(columns)]
            self.marked = Score(self.marked.box, following)
        elif place == BACK_KEY:
            self._close_list()

    def touch(self, control: Control, at: Moment) -> None:
        match control.kind:
            case Kind.DIE if control.number in self.picked(at):
                self.touched -= {control.number}
                self.stale |= {self.keys[control.number - 1]}
            case Kind.DIE:
                self.touched, self.refused = self.touched | {control.number}, False
            case Kind.BOX:
                self._score(Score(control.name, control.number - 1), at)
            case Kind.ENTRY:
                box = self.listing[self.keys.index(control.number)]
                marked = self.marked if self.marked and self.marked.box == box else None
                self._score(marked or Score(box, self.empty_columns(box)[0]), at)
            case Kind.UNDO:
                self.record(("undo",), at)
            case Kind.HINT:
                self.wants_hint = True
                self.note_hint(at)

    def _roll(self, dice: Sequence[int], at: Moment) -> None:
        self.record(("roll", list(dice), list(self.throw(len(dice), at))), at)

    def _score(self, score: Score, at: Moment) -> None:
        self.record(("score", score.box, score.column), at)

    def to_pick_up(self, keep: Keep) -> frozenset[int]:
        kept, dice = list(keep.faces), set(ALL_DICE)
        for die, face in enumerate(self.position.dice, 1):
            if face in kept:
                kept.remove(face)
                dice.remove(die)
        return frozenset(dice)

    def _computer_plays(self, level: str, at: Moment) -> None:
        position = self.position
        if not position.dice:
            if self.has_stayed(RESULT_SECONDS, at):  # time to see the last score, and to undo it
                self._roll(ALL_DICE, at)
        elif self.marked:
            if self.has_stayed(2 * LOOK_SECONDS, at):
                self._score(self.marked, at)
        elif self.touched:
            if self.has_stayed(2 * LOOK_SECONDS, at):
                self._roll(self.picked(at), at)
        elif self.has_stayed(LOOK_SECONDS, at):
            table, card, dice = at.tables.get(coach.JOB), position.card, position.dice
            move = coach.computer_move(level, table, card, dice, position.rolls_left, self.whim())
            if isinstance(move, Score):
                self.marked = move
            else:
                self.touched = self.to_pick_up(move)
            self._computer_plays(level, at)

    def report(self, phase: Phase, at: Moment) -> dict[str, object]:
        def filled(column: rules.Column) -> dict[str, int]:
            return {box: n for box, n in zip(BOXES, column, strict=True) if n is not None}

        return {
            "picked": self.picked(at) if phase is Phase.CHOOSE else [],
            "rolls_left": self.position.rolls_left,
            "cards": [list(map(filled, card)) for card in self.position.cards],
        }

    def results(self) -> tuple[SeatResult, ...] | None:
        if not self.over:
            return None
        five, winners = BOXES.index("five_kind"), self.position.winners
        return tuple(
            SeatResult(
                rules.total(card),
                seat in winners,
                seat in self.left,
                (rules.total(card),),
                sum(bool(column[five]) for column in card),
            )
            for seat, card in enumerate(self.position.cards)
        )

    def review(self, at: Moment) -> Review | None:
        if self._reviewing is None and (table := at.tables.get(coach.JOB)):
            self._reviewing = reviewing(table, self.setup, self.steps)
        if self._reviewing and not self._review:
            self._review = next(self._reviewing)
            at.reached(at.now + 0.001)  # come back at the next poll
        return self._review
