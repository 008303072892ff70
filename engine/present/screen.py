"""Makes the view of the whole box: the game, with whatever lies over it. It changes nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.frozen import replace
from engine.games import GAMES
from engine.house import reviewing
from engine.house.house import House
from engine.house.news import Warned
from engine.input import controls
from engine.input.button import SERVICE_SECONDS
from engine.input.controls import Control, Kind
from engine.input.events import MAX_TILES, SOON_SECONDS, Moment, Tiles
from engine.input.health import Fault
from engine.input.jobs import Job
from engine.language import later, tr, words
from engine.menus.present import menu_view
from engine.pages.home import is_alone
from engine.play import players
from engine.play.present import plain_tiles, with_arrows
from engine.practice import view as practice
from engine.present import attract
from engine.present.contests import with_contests
from engine.present.result import with_standing
from engine.state import State
from engine.view.view import ButtonView, Mark, Mood, Phase, Tap, Tidy, View

_ALWAYS = frozenset({controls.ROLL, controls.MENU, controls.NEW_GAME, controls.HELP})
_TILES = {number: Control(Kind.TILE, number) for number in range(1, MAX_TILES + 1)}
_KEY_FOR_HOLD = {
    words.HOLD_FOR_MENU: later("Esc for menu"),
    words.HOLD_TO_GO_BACK: later("Esc to go back"),
}
_FAULTS = {
    Fault.STUCK: later("Tile {tile} may be stuck: hold ROLL for {seconds} seconds"),
    Fault.CHATTERING: later("Tile {tile} is chattering: hold ROLL for {seconds} seconds"),
    Fault.SILENT: later("Tile {tile} has gone silent: hold ROLL for {seconds} seconds"),
}


class Presented(NamedTuple):
    view: View
    deadlines: Sequence[float]  # when the state or its view may change by itself
    jobs: Sequence[Job[object]]


def present(state: State, moment: Moment) -> Presented:
    house, referee, menus = state.house, state.referee, state.menus
    view = house.kind.present(referee, moment)
    deadlines = [
        *referee.deadlines(moment),
        *attract.deadlines(state.idle, moment),
        state.warning_ends_at,
    ]
    if state.button.next_hold_at is not None:
        deadlines.append(state.button.next_hold_at)
    deadlines.append(state.blips.proved_real_at)
    deadlines += filter(None, [house.lock.wait_ends_at])
    deadlines += state.stick.deadlines() if state.stick else ()
    if house.contests.held or house.preferences.web:
        deadlines.append(state.idle.night_ends_at)
    jobs = list(referee.jobs())
    if judging := state.judging:
        jobs.append(judging.job)
        is_solved = moment.solutions.get(judging.job) is not None
        if is_solved and not judging.is_up_to(house.game):
            deadlines.append(moment.now + SOON_SECONDS)
    if job := reviewing.next_job(state.reviewing, house):
        jobs.append(job)
        if moment.solutions.get(job) is not None:
            deadlines.append(moment.now + SOON_SECONDS)
    if menus.is_open:
        sheet = menus.sheet(state.seen(moment))
        view = menu_view(view, menus, sheet, moment)
        deadlines += [menus.closes_at, menus.code_lapses_at, *sheet.content.changes_at]
        jobs += sheet.content.jobs
    elif state.idle.is_asleep(moment):
        idle = attract.view(state.idle, house, moment)
        deadlines += attract.dice_land_at(idle)
        view = replace(
            view, prompt=tr("Press ROLL to play"), idle=idle, mood=Mood.CALM, tidy=Tidy.NEVER
        )
    elif (wanted := state.tiles_to_put_back(moment)) is not None:
        view = _putting_back(view, wanted, state, moment)
    elif view.hint:
        view = replace(view, tip=view.hint)
    elif state.game_resumed and referee.under_way and not view.menu:
        view = replace(
            view,
            tip=tr("Game resumed. For a new one, press New game")
            if moment.with_mouse
            else tr("Game resumed. For a new one, hold ROLL"),
        )
    elif view.phase.is_result:
        view = with_standing(view, state, moment)
    elif view.example and _is_first_game(house, view.player):
        view = replace(view, tip=view.tip or view.example)
    if not menus.is_open:
        view = with_contests(practice.dressed(view, house, moment), house, moment)
    is_waiting = view.phase is Phase.ROLL and not (house.game.steps or view.idle)
    if is_waiting and not (view.ribbon or view.offer or house.preferences.practice):
        view = replace(view, invitation=_invitation(house, moment))
    tiles = [_TILES[tile.number] for tile in view.tiles if tile.tap is not Tap.REFUSE]
    sound = () if house.lock.is_on or view.idle else (controls.SOUND,)
    notice = _notice(view, state, moment)
    view = replace(
        view,
        notice=notice.text if notice else None,
        calm=bool(notice and notice.calm),
        button=replace(
            view.button,
            hold=_KEY_FOR_HOLD.get(view.button.hold, "") if moment.with_mouse else view.button.hold,
            pressed_at=state.button.ring_started_at,
            hold_seconds=house.preferences.hold_seconds,
        ),
        page_shown_at=state.page_shown_at,
        with_mouse=moment.with_mouse,
        controls=view.controls | _ALWAYS | {*sound, *tiles},
        theme=house.preferences.theme,
        sound=house.preferences.sound,
        volume=house.preferences.volume,
        language=house.preferences.language,
        caller=house.preferences.caller,
    )
    return Presented(view, deadlines, jobs)


def _invitation(house: House, moment: Moment) -> str:
    """Lets on that there is another game, and somebody for a lone player to play."""
    other = next(tr(kind.title) for kind in GAMES.values() if kind.name != house.kind.name)
    if moment.with_mouse and is_alone(house):
        return tr("Play the computer, or {game}: press New game", game=other)
    if moment.with_mouse:
        return tr("To try {game}, press New game", game=other)
    if is_alone(house):
        return tr("Play the computer, or {game}: hold ROLL", game=other)
    return tr("To try {game}, hold ROLL", game=other)


def _is_first_game(house: House, seat: int) -> bool:
    """Whether that player is new to this game.

    Guests cannot be told apart, so a guest is new in the night's first game.
    """
    name, records = house.game.setup.players[seat], house.records
    if players.is_guest(name):
        return not (records.recent and records.night == house.night)
    own = (row for row in records.standings if players.same(row.name, name))
    return not any(row.ranking.game == house.kind.name for row in own)


def _putting_back(view: View, wanted: Tiles, state: State, moment: Moment) -> View:
    """Asks for the tiles to be put back as they lay before the menu opened."""
    lying = moment.down & state.house.game.working
    put_right = words.put_right(lying, wanted)
    then = tr("Then the game goes on") if lying else tr("Or press ROLL for a new game")
    hinted = {tile.number for tile in view.tiles if tile.mark is Mark.HINTED}
    tiles = plain_tiles(view.tiles, moment.down, Tap.FLIP)
    tiles = tuple(replace(t, mark=Mark.HINTED) if t.number in hinted else t for t in tiles)
    return replace(
        view,
        phase=Phase.SET_TILES,
        prompt=view.hint or put_right,
        tip=tr("First: {instruction}", instruction=words.after_colon(put_right))
        if view.hint
        else then,
        notice=None if state.refused_at is None else words.waiting_for(lying, wanted),
        nudged_at=state.refused_at,
        scene=view.scene.paused(),
        tiles=with_arrows(tiles, wanted),
        button=ButtonView("" if lying else tr("New game?")),
        own_list=None,
        last_flipped=None,
        controls=frozenset(),
        wanted=wanted,
        tidy=Tidy.NOW,
    )


def _notice(view: View, state: State, moment: Moment) -> Warned | None:
    """The most urgent warning. A stuck tile stops play; other faults wait for a quiet screen."""
    if state.button.stuck:
        return Warned(tr("The ROLL button is stuck down"))
    if state.menus.is_open:
        return Warned(view.notice) if view.notice else None
    stuck: list[str] = []
    other_faults: list[str] = []
    for tile, fault in state.faults(moment).items():
        said = tr(_FAULTS[fault], tile=tile, seconds=round(SERVICE_SECONDS))
        (stuck if fault is Fault.STUCK else other_faults).append(said)
    bad_file = state.settings_file_is_bad and not state.referee.under_way
    notices = (
        *stuck,
        Warned(view.notice, view.calm) if view.notice else None,
        _notice_of_stick(state, moment),
        moment.trouble and tr(moment.trouble),
        tr("The settings file has a mistake") if bad_file else None,
        None if moment.has_reached(state.warning_ends_at) else state.warning,
        *other_faults,
    )
    first = next(filter(None, notices), None)
    return Warned(first) if isinstance(first, str) else first


def _notice_of_stick(state: State, moment: Moment) -> Warned | None:
    """The stick has a notice while it is busy, and for a while after any news of it."""
    stick = state.stick
    if not stick or (stick.busy_since is None and moment.has_reached(stick.notice_ends_at)):
        return None
    return Warned(stick.line_of_news(state.house.lock, moment), calm=stick.status(moment).went_well)
