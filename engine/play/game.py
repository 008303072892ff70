"""A game is its setup and its log of steps. Its position follows from those two."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Generic, NamedTuple, TypeVar

from engine.frozen import Frozen, replace
from engine.input.events import Tiles
from engine.play import players
from engine.play.position import Position
from engine.play.rules import GameRules
from engine.play.steps import Forfeit, Hinted, IllegalStep, Leave, Step, TilesOutOfService, Undo

OwnPosition = TypeVar("OwnPosition", bound=Position)


class Ranking(NamedTuple):
    """Which games share a leaderboard."""

    game: str
    rules: str  # `GameRules.ranking_key`


class Setup(Frozen):
    """What a game keeps from its first roll on."""

    game: str
    players: tuple[str, ...]  # by seat
    rules: GameRules
    first: int = 0  # the seat that starts
    broken: tuple[int, ...] = ()  # the tiles that are out of service at the start
    for_contest: bool = False  # a tile that is out of service scores as open
    levels: tuple[str, ...] = ()  # by seat, if anybody practises: their level, or empty
    merged: tuple[tuple[int, int], ...] = ()  # each seat that a merge renamed, and its number
    named: tuple[tuple[int, str], ...] = ()  # each seat that a name was put to, and its guest

    @property
    def order(self) -> tuple[int, ...]:
        count = len(self.players)
        return tuple((self.first + turn) % count for turn in range(count))

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.game, self.rules.ranking_key)

    @cached_property
    def computer_levels(self) -> tuple[str | None, ...]:
        return tuple(map(players.level_of, self.players))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no computer sits in."""
        return tuple(seat for seat, name in enumerate(self.players) if not players.level_of(name))


class Departure(NamedTuple):
    seat: int
    finished_by_then: frozenset[int]  # the seats that had had all their turns


class Game(Frozen, Generic[OwnPosition]):
    setup: Setup
    position: OwnPosition
    broken: Tiles
    steps: tuple[Step, ...] = ()
    hinted: bool = False
    on_record: bool = False
    lacked_a_tile: bool = False  # a tile has been out of service at some time in this game
    departures: tuple[Departure, ...] = ()
    reopened: bool = False  # its last score was undone, so it already has a result on record

    @staticmethod
    def start(setup: Setup, opening: OwnPosition) -> "Game[OwnPosition]":
        return Game(setup, opening, frozenset())._with_broken(setup.broken)

    def after(self, *steps: Step) -> "Game[OwnPosition]":
        """The game after those steps. Raises IllegalStep."""
        game = self
        for step in steps:
            game = game._moved_on(step)
            if not game.on_record and game.position.worth_recording:
                game = replace(game, on_record=True)
        return replace(game, steps=(*self.steps, *steps))

    def _moved_on(self, step: Step) -> "Game[OwnPosition]":
        position = self.position
        match step:
            case Hinted():
                return replace(self, hinted=True)
            case TilesOutOfService(tiles) if self.step_if_abandoned:
                return replace(self, broken=frozenset(tiles))  # too late to unrank its result
            case TilesOutOfService(tiles) if not self.over:
                position = position.with_broken(frozenset(tiles))
                return replace(self, position=position)._with_broken(tiles)
            case Leave(seat) if seat in position.may_leave:
                seats = range(len(self.setup.players))
                departure = Departure(seat, frozenset(filter(position.has_had_all_turns, seats)))
                position = position.without(seat, may_keep_place=not isinstance(step, Forfeit))
                return replace(self, position=position, departures=(*self.departures, departure))
            case Undo() if self.over:
                return replace(self, position=position.after(step), reopened=True)
            case TilesOutOfService() | Leave():
                raise IllegalStep(f"{step} is not allowed now")
        return replace(self, position=position.after(step))

    def _with_broken(self, tiles: Iterable[int]) -> "Game[OwnPosition]":
        broken = frozenset(tiles)
        lacks_one = any(tile <= self.tile_count for tile in broken)
        return replace(self, broken=broken, lacked_a_tile=self.lacked_a_tile or lacks_one)

    @cached_property
    def over(self) -> bool:
        return self.position.over

    @property
    def under_way(self) -> bool:
        return bool(self.steps) and not self.over

    @property
    def step_if_abandoned(self) -> Step | None:
        """It ends a reopened game, or a player could roll again and keep the better result."""
        return self.position.closing_step() if self.reopened else None

    @property
    def tile_count(self) -> int:
        return self.setup.rules.tile_count

    @cached_property
    def working(self) -> Tiles:
        """The tiles in play that are not out of service."""
        return frozenset(range(1, self.tile_count + 1)) - self.broken

    @property
    def names(self) -> tuple[str, ...]:
        return players.shown_names(self.setup.players)

    def computer_level(self, seat: int) -> str | None:
        """The level of the computer in that seat, or None for a person."""
        return self.setup.computer_levels[seat]

    def computer_random(self) -> Random:
        """A computer's randomness. It follows from the log, so a replay makes the same moves."""
        steps = [step for step in self.steps if step.seeds_computers]
        return Random(repr((len(steps), [step.encoded() for step in steps[-3:]])))

    @property
    def ranked(self) -> bool:
        """Whether this finished game counts on the leaderboard."""
        results = self.position.results()
        winners = (seat for seat in self.setup.people if results[seat].won)
        is_usual = self.position.is_ranked and not self.lacked_a_tile
        return is_usual and not any(map(self._won_by_walkover, winners))

    def _won_by_walkover(self, winner: int) -> bool:
        """Whether that person won only because others left before the winner had finished."""
        results = self.position.results()
        gave_way = {
            departure.seat
            for departure in self.departures
            if results[departure.seat].left_early and winner not in departure.finished_by_then
        }
        rivals = set(self.setup.people) - {winner}
        last = self.steps[-1]
        ended_it = isinstance(last, Leave) and last.seat in gave_way
        return ended_it or (bool(rivals) and rivals <= gave_way)
