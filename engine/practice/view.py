"""What the house adds to a child's screen. It is from their record, so no onlooker gets it."""

from engine.frozen import replace
from engine.house.house import House
from engine.input.events import Moment
from engine.language import tr
from engine.play import players
from engine.practice.game.scene import PracticeScene
from engine.practice.teacher import pupil, waiting
from engine.view.view import Phase, View


def dressed(view: View, house: House, moment: Moment) -> View:
    """In place of a pub's bests and standings, it has the child's own next step."""
    if not (isinstance(view.scene, PracticeScene) and view.phase.is_result):
        return view
    view = replace(view, banner="", fanfare=False, offer="", tonight=(), tonight_heading="")
    if not players.is_regular(name := house.game.setup.players[view.player]):
        return view
    if level := pupil(house, name).ready_for:
        # Translators: {level} is a level of practice, such as "Taking away".
        view = replace(view, banner=tr("Ready for the next level: {level}", level=tr(level.label)))
    if view.phase is not Phase.GAME_OVER or not house.preferences.practice:
        return view
    if level:
        offer = (
            tr("To move up, open the menu") if moment.with_mouse else tr("To move up, hold ROLL")
        )
    elif not waiting(house):
        offer = ""
    elif moment.with_mouse:
        offer = tr("For the next child, open the menu")
    else:
        offer = tr("For the next child, hold ROLL")
    return replace(view, offer=offer)
