"""The game as onlookers see it on the live pages.

It is made from the game alone, and never from a menu, a prompt or how the tiles happen to lie.
Any of those could give away the landlord's code, which is entered on the tiles.
"""

from typing import Any, NamedTuple

from engine.frozen import replace
from engine.games.shut.position import ShutPosition
from engine.games.shut.scene import ShutScene
from engine.games.turtle.referee import TurtleReferee
from engine.games.turtle.scene import Cell, Row, TurtleScene
from engine.games.turtle.scorecard import scorecard
from engine.input.events import Moment
from engine.language import tr, words
from engine.present.contests import with_contests
from engine.present.state_line import state_line
from engine.state import State
from engine.view.view import DieView, Mark, Mood, Phase, SeatView, TonightRow, View

_ONLY_FOR_PLAYERS = ("notice", "prompt", "menu", "said", "usable", "shortcuts")


class OpenTile(NamedTuple):
    number: int
    lie: str  # "open", "chosen" or "shut"


class OnlookersView(NamedTuple):
    title: str
    caption: str
    ribbon: str
    line: str  # the one thing to know
    detail: str
    tiles: tuple[OpenTile, ...]
    dice: tuple[DieView, ...]
    seats: tuple[SeatView, ...]
    leaders: tuple[TonightRow, ...]  # of the contest that is being played for, if it lists them
    leaders_heading: str
    card: TurtleScene | None  # only what has been scored
    cheered: bool
    in_play: bool  # a game is under way, and the box is awake
    state: dict[str, Any]  # for /api/state


def onlookers_view(state: State, moment: Moment) -> OnlookersView:
    house, referee = state.house, state.referee
    in_front = state.game_in_front and state.tiles_to_put_back(moment) is None
    if not (in_front and referee.reads_tiles and referee.phase(moment) is not Phase.SET_TILES):
        moment = replace(moment, down=referee.wanted(replace(moment, down=frozenset())))
    view = with_contests(house.kind.present(referee, moment), house, moment)
    fields = state_line(state, view, moment)
    public = {key: value for key, value in fields.items() if key not in _ONLY_FOR_PLAYERS}
    return OnlookersView(
        view.title,
        view.caption,
        view.ribbon,
        view.headline or _line(view, referee.shown),
        _detail(view),
        _tiles(view, referee.shown),
        tuple(replace(die, hinted=False, tile=None) for die in view.dice.dice),
        view.seats,
        tuple(row for row in view.tonight if row.place),
        view.tonight_heading,
        _card(referee, moment) if isinstance(referee, TurtleReferee) else None,
        cheered=view.mood in (Mood.CHEER, Mood.WON),
        in_play=referee.under_way and not state.idle.is_asleep(moment),
        state={**public, "players": [seat.name for seat in view.seats]},
    )


def _line(view: View, shown: object) -> str:
    name, faces = view.seats[view.player].name, [die.face or 0 for die in view.dice.dice]
    if view.dice.tumbling:
        return tr("{name} rolls…", name=name)
    adds_up = isinstance(shown, ShutPosition) and shown.rules.variant.adds_up
    is_told = isinstance(view.scene, ShutScene)  # in practice, the total is the child's to find
    if view.phase is Phase.CHOOSE and faces and adds_up and is_told:
        return tr("{name} needs {total}", name=name, total=sum(faces))
    return tr("{name} to play", name=name)


def _detail(view: View) -> str:
    scene = view.scene
    if isinstance(scene, ShutScene) and scene.to_beat is not None:
        return tr("The score to beat is {score}", score=scene.to_beat)
    if isinstance(scene, TurtleScene) and view.phase is Phase.CHOOSE:
        return words.rolls_left(scene.rolls_left)
    return view.banner


def _tiles(view: View, shown: object) -> tuple[OpenTile, ...]:
    if not isinstance(shown, ShutPosition):
        return ()
    chosen = {tile.number for tile in view.tiles if tile.mark in (Mark.SELECTED, Mark.SHUT)}
    standing = shown.open | shown.rules.scored_as_open
    return tuple(
        OpenTile(n, "shut" if n not in standing else "chosen" if n in chosen else "open")
        for n in range(1, len(view.tiles) + 1)
    )


def _card(referee: TurtleReferee, moment: Moment) -> TurtleScene:
    """A game ends on the winner's card, at once."""
    scene = scorecard(referee, None, moment, lingers=not referee.position.over)
    upper, lower = (
        tuple(Row(row.box, row.label, tuple(Cell(c.points) for c in row.cells)) for row in half)
        for half in (scene.upper, scene.lower)
    )
    return TurtleScene(scene.owner, upper, lower, scene.sums, scene.rolls_left)
