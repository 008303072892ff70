"""Starting a game, and the question that is asked before one is thrown away."""

from engine.house.commands import ChangeSettings, NewGame, Rematch
from engine.house.house import House
from engine.house.options import Values
from engine.house.stakes import score_if_abandoned
from engine.input.events import Tiles
from engine.language import listed, tr
from engine.menus.navigator import menu_tiles
from engine.menus.page import Action, Actions, Close, Content, Entry, Open, Page, Seen


def _begin(house: House, settings: Values) -> Actions:
    if settings:
        return [ChangeSettings(settings), Close(), NewGame()]
    return [Close(), Rematch() if house.game.over else NewGame()]


def start_game(house: House, **settings: object) -> Actions:
    return instead_of_this_game(house, *_begin(house, settings))


def instead_of_this_game(house: House, *actions: Action) -> Actions:
    """Those actions, which clear the table. If that would interrupt a game, it asks first."""
    return [Open(KeepOrNew(actions))] if house.game.under_way else actions


class KeepOrNew(Page):
    if_new: tuple[Action, ...] = (Close(), NewGame())
    shut_tiles: Tiles | None = None  # if just these tiles are put back down, the game is kept

    def content(self, seen: Seen) -> Content:
        game, title = seen.house.game, tr(seen.house.kind.title)
        seats = zip(game.names, game.position.results(), strict=True)
        standing = (
            # Translators: A player, with their score so far.
            tr("{name} on {score}", name=name, score=seat.total) if seat.total else name
            for name, seat in seats
        )
        is_called = seen.house.contests.called_by is not None
        if is_called:
            then = tr("This one goes on later, where it stopped")
        elif (score := score_if_abandoned(seen.house)) is not None:
            then = tr("This turn still counts, and scores {score}", score=score)
        else:
            then = tr("This one is thrown away")
        return Content(
            tr("Put this game off?") if is_called else tr("Throw this game away?"),
            (
                Entry(
                    tr("Keep this game"), [Close()], note=tr("Go on where it stopped"), default=True
                ),
                Entry(tr("New game"), self.if_new, note=then),
            ),
            subtitle=tr("{game}, with {players}", game=title, players=listed(standing)),
        )

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        lying = seen.moment.down & seen.house.game.working
        marks_new_game = lying == {menu_tiles(seen)[1]}
        return [Close()] if lying == self.shut_tiles and not marks_new_game else []
