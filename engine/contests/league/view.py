"""What a league night adds to the view of the game on the table."""

from engine.contests.league import tonight
from engine.frozen import replace
from engine.games.shut.position import ShutPosition
from engine.house.house import House
from engine.house.leaderboard import ROWS_AT_A_RESULT
from engine.input.events import Moment
from engine.language import tr, tr_count, words
from engine.view.view import Phase, TonightRow, View


def _still_to_play(house: House) -> tuple[TonightRow, ...]:
    """Those who are not at the table come first, since they are the ones to be called."""
    seated = house.game.setup.players
    waiting = sorted(tonight.waiting(house, expected=True), key=lambda one: one[0] in seated)
    shown = waiting if len(waiting) <= ROWS_AT_A_RESULT else waiting[: ROWS_AT_A_RESULT - 1]
    rows = tuple(TonightRow("", name, words.turns(left)) for name, left in shown)
    others = len(waiting) - len(shown)
    # Translators: More players, at the end of a list.
    return (*rows, TonightRow("", tr_count("{n} more", "{n} more", others), "")) if others else rows


def dressed(view: View, house: House, moment: Moment) -> View:
    game, season = house.game, tonight.season_now(house)
    if not (season and season.tonight and isinstance(game.position, ShutPosition)):
        return view
    if counted := tonight.counted_turn(house):
        ribbon = tr("League turn {turn} of {turns}", turn=counted[0], turns=counted[1])
        view = replace(view, ribbon=ribbon)
    elif house.contests.called_by:
        pass  # it is played for something else
    elif tonight.has_its_rules(season, house):
        view = replace(view, caption=tr("This turn is for fun"))
    else:
        view = replace(view, caption=tr("For fun: the league has other rules"))
    between_games = view.phase is Phase.GAME_OVER or (not game.steps and not view.idle)
    if not between_games or not (night := tonight.tonight(house)):
        return view
    if rows := _still_to_play(house):
        view = replace(view, tonight=rows, tonight_heading=tr("Still to play"))
    is_first = not night.book.counted and not house.contests.called_by
    if (rows or is_first) and not any(map(night.turns_left, game.setup.players)):
        if moment.with_mouse:
            return replace(view, offer=tr("For the next league players, open the menu"))
        return replace(view, offer=tr("For the next league players, hold ROLL"))
    return view
