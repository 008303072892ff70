"""What a game's position must be able to say. It knows the rules, and nothing of tiles or time."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Self

from engine.input.events import Tiles
from engine.play.steps import IllegalStep, Step


class SeatResult(NamedTuple):
    total: int
    won: bool
    left_early: bool  # before having all their turns
    scores: tuple[int, ...]  # what the leaderboard averages: each turn, or the one card
    perfect_scores: int  # shut boxes, or the like


class Position(ABC):
    """Each game has a subclass that is also `Frozen`."""

    player: int  # the seat whose turn it is

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def after(self, step: Step) -> Self:
        """The position after one of the game's own steps. Raises IllegalStep."""

    @abstractmethod
    def results(self) -> tuple[SeatResult, ...]:
        """Each seat's result so far. Nobody has won until the game is over."""

    def final_scores(self) -> tuple[tuple[int, ...], ...]:
        """Each seat's scores that could be a night's best. Most games have them at the end."""
        return tuple(r.scores if self.over and not r.left_early else () for r in self.results())

    @property
    def worth_recording(self) -> bool:
        """Whether the game now belongs in the records. It is asked after each step."""
        return True

    @property
    def is_ranked(self) -> bool:
        """Whether it is played by its setup's rules, so that its scores compare with others'."""
        return True

    def closing_step(self) -> Step | None:
        """The step that would end the game as it lies, if there is just one."""
        return None

    def with_broken(self, tiles: Tiles) -> Self:
        """The position once just these tiles are out of service."""
        return self

    # A game that lets players leave supplies all three of these.

    @property
    def may_leave(self) -> tuple[int, ...]:
        return ()

    def has_had_all_turns(self, seat: int) -> bool:
        return self.over

    def without(self, seat: int, *, may_keep_place: bool) -> Self:
        raise IllegalStep("nobody can leave this game")
