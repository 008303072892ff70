"""What the house adds to a result: a new best, the standings, the verdict, and what to do next."""

from engine.frozen import replace
from engine.house import reviewing
from engine.house.bests import Feat, named_and_not_staying
from engine.house.leaderboard import head_of_night
from engine.house.tally import games_in_a_row, tally
from engine.input.controls import REVIEW
from engine.input.events import Moment
from engine.language import later, tr
from engine.play import players
from engine.play.review import in_one_line
from engine.state import State
from engine.view.view import Mood, Phase, View

_FEATS = {
    Feat.RECORD: later("A new record: {score}!"),
    Feat.NIGHTS_BEST: later("Tonight's best: {score}!"),
    Feat.FIRST_OF_NIGHT: later("Tonight's best so far: {score}"),
}


def with_standing(view: View, state: State, moment: Moment) -> View:
    house, game, best = state.house, state.house.game, state.best
    if view.phase is Phase.GAME_OVER:
        view = _after_a_game(view, state)
    if best and best.steps == len(game.steps):
        cheered = best.feat is not Feat.FIRST_OF_NIGHT and view.mood is not Mood.CHEER
        banner = tr(_FEATS[best.feat], score=best.score)
        fanfare = cheered and not state.referee.result_has_stayed(moment)
        view = replace(
            view, banner=banner, fanfare=fanfare, mood=Mood.WON if cheered else view.mood
        )
    has_review = REVIEW in view.controls and not moment.with_mouse  # a mouse has its button
    if best and players.is_guest(game.setup.players[best.seat]) and (view.banner or game.over):
        if has_review:
            offer = tr("Hold ROLL, then choose Review or add your name")
        elif moment.with_mouse:
            offer = tr("To put a name to the {score}, open the menu", score=best.score)
        else:
            offer = tr("To put a name to the {score}, hold ROLL", score=best.score)
        return replace(view, offer=offer)
    if game.over and (name := named_and_not_staying(house, state.named_guest)):
        if has_review:
            offer = tr("Hold ROLL, then choose Review or stay as {name}", name=name)
        elif moment.with_mouse:
            offer = tr("To play on as {name}, open the menu", name=name)
        else:
            offer = tr("To play on as {name}, hold ROLL", name=name)
        return replace(view, offer=offer)
    return replace(view, offer=tr("Hold ROLL, then choose Review")) if has_review else view


def _after_a_game(view: View, state: State) -> View:
    house, setup = state.house, state.house.game.setup
    standings = tr("Tonight"), head_of_night(house.records, setup.ranking, house.night)
    # The night's standings tell regulars as much after one game, but have no row for the others.
    if len(games_in_a_row(house)) > 1 or not all(map(players.is_regular, setup.players)):
        standings = tally(house) or standings
    review = reviewing.finished(state.reviewing, house)
    return replace(
        view,
        tonight_heading=standings[0],
        tonight=standings[1],
        verdict=in_one_line(review) if review and review.rows else "",
        controls=view.controls | {REVIEW} if state.reviewing else view.controls,
    )
