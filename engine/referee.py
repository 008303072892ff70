"""What every referee does alike: it keeps a position, and keeps a roll secret until it lands."""

from abc import abstractmethod
from typing import Generic, Protocol, Self, TypeVar

from engine.game import Ask, Game, Setup, Step
from engine.inputs import Moment
from engine.view import Phase


class AnyPosition(Protocol):
    @property
    def player(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def after(self, step: Step) -> Self: ...


Position = TypeVar("Position", bound=AnyPosition)


class Refereed(Game, Generic[Position]):
    def __init__(self, setup: Setup, opening: Position, tile_count: int) -> None:
        super().__init__(setup, tile_count)
        self.position = self._before_throw = opening

    @abstractmethod
    def _forget(self) -> None:
        """Drop whatever was marked, picked up or asked for in the last position."""

    @abstractmethod
    def phase(self, at: Moment) -> Phase: ...

    @abstractmethod
    def _tapped(self, phase: Phase, at: Moment) -> Ask | None:
        """ROLL was tapped in a person's turn, with the dice at rest."""

    def tap(self, at: Moment) -> Ask | None:
        phase = self.phase(at)
        if phase is Phase.GAME_OVER:
            return Ask.REMATCH if self.result_has_stayed(at) else None
        if phase is Phase.ROLLING or self.level_of_player:
            return None
        return self._tapped(phase, at)

    def apply(self, step: Step) -> None:
        before, self.position = self.position, self.position.after(step)
        if step[0] == "roll":
            self._before_throw = before
        self._forget()

    @property
    def shown(self) -> Position:
        return self._before_throw if self.tumbling else self.position

    @property
    def player(self) -> int:
        return self.position.player

    @property
    def over(self) -> bool:
        return self.position.over
