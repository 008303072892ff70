"""What every referee does alike: it keeps a position, and keeps a roll secret until it lands."""

from abc import abstractmethod
from typing import Generic, Protocol, Self, TypeVar

from engine.game import Game, Setup, Step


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
