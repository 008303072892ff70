"""All that a game supplies in order to be played on the box. `engine.games` lists them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from engine.frozen import replace
from engine.input.events import Moment
from engine.play.game import Game, Setup
from engine.play.position import Position
from engine.play.preferences import Preferences
from engine.play.referee import Referee
from engine.play.review import Coach
from engine.play.rules import GameRules
from engine.play.steps import Step, decoded
from engine.view.pictures import Lesson
from engine.view.view import View


class GameKind(NamedTuple):
    """Describes one game. Its words are in English, and are translated where shown."""

    name: str  # in the settings, the store and the export
    title: str
    note: str
    rules: type[GameRules]
    steps: tuple[type[Step], ...]  # its own kinds of step
    opening: Callable[[Setup], Position]
    referee: Callable[[Game[Any], Preferences], Referee[Any]]
    present: Callable[[Any, Moment], View]  # takes that referee
    lesson: tuple[Lesson, ...]  # at least two slides
    low_wins: bool
    coach: Coach[Any, Any] | None = None  # without one, there is no review
    has_computers: bool = False  # if its referee cannot play for them, computers sit out
    # If a mouse or a finger plays it with no tiles: other words for the slides that speak of them.
    without_tiles: Mapping[int, str] | None = None

    def slides(self, moment: Moment) -> tuple[Lesson, ...]:
        """The lesson, for whatever the player has in hand."""
        if not moment.with_mouse or (words := self.without_tiles) is None:
            return self.lesson
        return tuple(
            replace(one, tiles=(), words=words.get(one.step, one.words)) for one in self.lesson
        )

    def start(self, setup: Setup) -> Game[Any]:
        return Game.start(setup, self.opening(setup))

    def replayed(self, setup: Setup, encoded_steps: Iterable[Any]) -> Game[Any]:
        """Raises ValueError or TypeError if the log is not that of a legal game."""
        return self.start(setup).after(*(decoded(step, self.steps) for step in encoded_steps))
