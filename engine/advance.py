"""The engine's entry point. `advance` takes what has happened, and says what follows from it.

It is one pass in one direction. Each input goes to the open menu or to the game's referee, and
they answer with actions. `dispatch` carries those out. Then `present` makes the view.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine import language
from engine.contests.registry import CONTESTS
from engine.dispatch import Dispatcher, judging_for, referee_for
from engine.frozen import replace
from engine.house import changes, commands, news, reviewing, stakes
from engine.house.changes import Change, Memory
from engine.house.options import Options
from engine.house.steward import Errand, Steward
from engine.input import controls
from engine.input.button import Hold
from engine.input.controls import Control, Kind
from engine.input.events import ROLL_SWITCH, Dice, Event, Moment, Moved, Text, Tiles, Touch
from engine.input.idle import NIGHT_SECONDS, Idle
from engine.input.jobs import Job
from engine.language import tr
from engine.lock import policy as lock_policy
from engine.lock.commands import ForgetOwner, NoteCodeOnTiles
from engine.menus.page import AcceptCode, Close, Open
from engine.menus.starting import KeepOrNew
from engine.pages.home import MainMenu
from engine.pages.learn import GameReview, HowToPlay, LongMessage
from engine.pages.new_game import GameAndPlayers
from engine.pages.service import Service
from engine.pages.volume_and_language import Languages
from engine.pages.wizard import Wizard
from engine.play.referee import Ask
from engine.practice.teacher import Teacher
from engine.present.screen import present
from engine.state import State
from engine.stick import policy
from engine.stick.errands import FileOpened, StickNews, StickPulled
from engine.stick.pages import StickPage
from engine.view.view import Phase, View

News = news.HouseNews | StickNews


class Outcome(NamedTuple):
    view: View
    changes: Sequence[Change]  # for the store
    wake_at: float  # when to advance again, even if nothing happens
    jobs: Sequence[Job[object]]  # to be started, unless they are solved
    errands: Sequence[Errand]


def _note_tiles_left(steward: Steward, moment: Moment) -> None:
    """The night ends with no menu open to have noted them."""
    if stakes.are_on_the_tiles(house := steward.house):
        steward.remember_tiles(moment.down & house.game.working)


def power_on(
    options: Options,
    memory: Memory,
    moment: Moment,
    *,
    themes: Mapping[str, str],
    keep_result: bool,
    seconds_away: float | None,
) -> State:
    """Makes the engine's first state, from the settings and what the store remembers.

    `seconds_away` is the time since the last play, or None if the box cannot know it.
    """
    now, night_is_over = moment.now, seconds_away is not None and seconds_away >= NIGHT_SECONDS
    new_night = seconds_away is None or night_is_over
    organisers = (*(kind.organiser for kind in CONTESTS.values()), Teacher())
    steward = Steward.opening(
        options, memory, organisers, keep_result=keep_result, new_night=new_night
    )
    language.speak(steward.house.preferences.language)
    if night_is_over:
        _note_tiles_left(steward, moment)
    for organiser in organisers:
        organiser.powered_on(steward, night_is_over=None if seconds_away is None else night_is_over)
        if new_night:
            organiser.night_began(steward)
    idle = Idle(now, now if new_night or seconds_away is None else now - seconds_away)
    state = State(steward, referee_for(steward.house), idle, themes)
    state.judging = None if steward.house.game.over else judging_for(steward.house)
    state.blips.somebody_is_here(now)
    state.game_resumed = steward.house.game.under_way
    lock_policy.begin_wait_again(state, moment)
    policy.remind_of_backup(state, moment)
    if any(isinstance(change, changes.GameSetAside) for change in steward.unsaved):
        state.warn(tr("The saved game could not be loaded, so this is a new one"), now)
    if moment.pressed:
        state.button.press(now, may_be_tap=False, menu_seconds=None)
    return state


def advance(state: State, events: Sequence[Event | News], moment: Moment, dice: Dice) -> Outcome:
    language.speak(state.house.preferences.language)
    _Router(state, moment, dice).run(events)
    unsaved, state.steward.unsaved = state.steward.unsaved, []
    errands, state.steward.errands = state.steward.errands, []
    view, deadlines, jobs = present(state, moment)
    to_come = (deadline for deadline in deadlines if not moment.has_reached(deadline))
    return Outcome(view, unsaved, min(to_come, default=math.inf), jobs, errands)


def _is_roll(event: Event | News) -> bool:
    return isinstance(event, Moved) and event.switch == ROLL_SWITCH


class _Router:
    """Decides who hears each input, while the engine advances once."""

    def __init__(self, state: State, moment: Moment, dice: Dice) -> None:
        self.state, self.moment, self.dispatch = state, moment, Dispatcher(state, moment, dice)
        self.menus, self.button = state.menus, state.button
        self.tiles_moved: Tiles = frozenset()

    def run(self, events: Sequence[Event | News]) -> None:
        state, moment = self.state, self.moment
        state.referee.settle(moment)
        state.steward.note_date(moment.today)
        was_on_keypad = state.on_keypad
        self.dispatch.do(*lock_policy.end_wait(state, moment))
        if moment.has_reached(state.idle.night_ends_at):
            _note_tiles_left(state.steward, moment)
            self.dispatch.do(commands.EndNight())
        if state.hears_pins:
            self._note_use()
            self.button.release()
        if moment.has_reached(state.blips.proved_real_at):
            was_ignored = state.blips.away and state.blips.is_restless(state.blips.away[0])
            state.blips.somebody_is_here(moment.now)
            if was_ignored:
                self._note_use()
        # No menu opens over tumbling dice, since its entries would give the roll away.
        if not state.referee.tumbling:
            self._held(self.button.take_hold(moment))
            control, state.after_tumble = state.after_tumble, None
            if control and (state.house.game.under_way or control != controls.NEW_GAME):
                self._touched(control)
        # If a tile and ROLL settled in the same poll, the player flipped the tile first.
        for event in sorted(events, key=_is_roll):
            if isinstance(event, News):
                self._take_news(event)
            else:
                self._take_event(event)
        self.dispatch.do(*policy.unasked(state, moment))
        if page := policy.page_to_open(state):
            self.dispatch.open(page)
        self._let_contests_ask()
        self._let_pages_watch()
        self._offer_language()
        if question := lock_policy.question_to_open(state, moment):
            self.dispatch.open(question)
        self.dispatch.do(*lock_policy.forget_code_tiles(state, moment, was_on_keypad=was_on_keypad))
        self.dispatch.do(*state.steward.tiles_newly_out_of_service())
        self._let_game_tick()
        self._judge_skill()
        state.reviewing = reviewing.further(state.reviewing, state.house, moment.solutions)
        state.referee.note_tiles(moment)
        if state.referee.tumbling:
            self._note_use()  # computers that play among themselves keep the box awake
            state.blips.somebody_is_here(moment.now)
        self._note_page()

    def _let_pages_watch(self) -> None:
        """A page may give way to another, which then has its look too."""
        watched = None
        while self.menus.is_open and self.menus.visits[-1] is not watched:
            watched = self.menus.visits[-1]
            self.dispatch.do(*watched.page.watch(self.state.seen(self.moment), self.tiles_moved))
        self.menus.close_if_left_alone(self.moment)

    def _let_contests_ask(self) -> None:
        for kind in CONTESTS.values():
            is_free = not (self.menus.is_open or self.state.idle.is_asleep(self.moment))
            if is_free and (page := kind.question(self.state.house)):
                self.dispatch.open(page)

    def _offer_language(self) -> None:
        if self.state.language_to_offer and not self.menus.is_open:
            self.dispatch.open(Languages(self.state.language_to_offer))
            self.state.language_to_offer = None

    def _judge_skill(self) -> None:
        game, judging = self.state.house.game, self.state.judging
        if judging and not judging.is_noted:
            judging = judging.further(game, self.moment.solutions)
            if game.over and judging.is_up_to(game):
                judging = replace(judging, is_noted=True)
                self.dispatch.do(commands.NoteSkills(judging.skills))
            self.state.judging = judging

    def _take_news(self, item: News) -> None:
        state, now = self.state, self.moment.now
        match item:
            case news.RecordsUpdated(records):
                self.dispatch.do(commands.AdoptRecords(records))
            case news.Warned(text, calm):
                state.warn(text, now, calm=calm)
            case news.OwnerUnknown():
                state.owner_to_ask = True
            case news.UnlockedByOwner():
                self.dispatch.apply(ForgetOwner(), code_given=True)
                self.dispatch.do(Close())  # it may be a stick's keypad
                state.owner_to_ask = True
                state.warn(tr("The landlord's code has been cleared"), now)
            case news.WiringUnknown():
                self.dispatch.open(Wizard(needed=True), AcceptCode())
            case news.LanguageUnknown(likely):
                state.language_to_offer = likely
            case news.StartedWithProblems(paragraphs, in_settings_file):
                state.settings_file_is_bad = in_settings_file
                self.dispatch.remember_tiles()
                self.dispatch.do(Open(LongMessage(tr("Something needs putting right"), paragraphs)))
            case news.BackedUp(games):
                self.dispatch.do(commands.NoteBackup(games))
            case news.ClockRead():
                state.clock = item
            case news.AddressFound():
                state.address = item
            case _:
                self._take_stick_news(item)

    def _take_stick_news(self, item: StickNews) -> None:
        policy.hear(self.state, item, self.moment)
        if page := policy.page_after(item, self.moment):
            self.dispatch.open(page, AcceptCode())
        elif isinstance(item, StickPulled) and policy.is_on_its_pages(self.state):
            self.dispatch.do(Close())
        elif isinstance(item, FileOpened) and not policy.is_on_its_pages(self.state):
            self.dispatch.open(StickPage())  # it closed while the file was being looked for
        for command in policy.commands_after(item):
            self.dispatch.apply(command, code_given=True)

    def _take_event(self, event: Event) -> None:
        state, moment = self.state, self.moment
        if isinstance(event, Moved) and not self._accept_move(event.switch):
            return
        if not isinstance(event, Moved) or event.switch == ROLL_SWITCH:
            state.blips.somebody_is_here(moment.now)
        woke = state.idle.is_asleep(moment)
        state.game_resumed &= woke
        after_long_gap = state.idle.after_long_gap(moment.now)
        self._note_use()
        if after_long_gap and state.referee.under_way:
            self.dispatch.open(KeepOrNew())
        match event:
            case Moved(switch, True) if switch == ROLL_SWITCH:
                may_be_tap = not (woke or state.referee.tumbling)
                seconds = None if woke else state.house.preferences.hold_seconds
                self.button.press(moment.now, may_be_tap=may_be_tap, menu_seconds=seconds)
                state.caller_gesture.pressed(
                    moment.now,
                    game_in_front=state.game_in_front,
                    asking=lock_policy.is_asking(state),
                )
            case Moved(switch, False) if switch == ROLL_SWITCH:
                state.caller_gesture.released()
                if self.button.release():
                    self._tapped(self.button.down_since)
            case _ if woke:
                pass
            case Moved(tile, _) if state.caller_gesture.completed_by(tile, moment.now):
                self._switch_caller()
            case Moved(tile, down):
                self._flipped(tile, down, swept=state.sweeps.is_sweep(tile, moment.now))
            case Touch(control):
                self._touched(control)
            case Text(text) if self.menus.is_open:
                self.dispatch.do(*self.menus.typed(text, moment))

    def _flipped(self, tile: int, down: bool, *, swept: bool) -> None:
        state, moment = self.state, self.moment
        if self.menus.is_open:
            self.dispatch.do(*self.menus.moved(tile, down, state.seen(moment), swept=swept))
        elif state.game_in_front and swept:
            state.referee.swept()
        elif state.game_in_front:
            self.dispatch.do(*state.referee.moved(tile, down, moment))

    def _switch_caller(self) -> None:
        """Acts on the caller's gesture. Its hold of ROLL is no tap, and leaves no menu open."""
        state = self.state
        self.button.press(self.moment.now, may_be_tap=False, menu_seconds=None)
        if state.caller_gesture.game_was_in_front:
            self.dispatch.do(Close(), commands.RememberTiles(None))
        elif state.caller_gesture.owner_was_asked or lock_policy.is_asking(state):
            self.dispatch.do(Close())
            state.owner_to_ask = True
        caller = state.caller_gesture.switch(state.house.preferences.caller)
        unmute = caller == "all" and not (state.house.preferences.sound or state.house.lock.code)
        values = {"caller": caller} | ({"sound": True} if unmute else {})
        self.dispatch.apply(commands.ChangeSettings(values), code_given=True)

    def _accept_move(self, switch: int) -> bool:
        """Notes that the switch has moved, and says whether that means anything to play."""
        state = self.state
        if state.hears_pins or switch == ROLL_SWITCH:
            return not state.hears_pins
        self.tiles_moved |= {switch}
        if state.on_keypad:
            self.dispatch.do(NoteCodeOnTiles(True))
        if state.house.lock.on_tiles:
            state.health.tile_moved_in_secret(switch)
        else:
            quiet = state.health.tile_moved(switch, state.house.quiet_games)
            self.dispatch.do(commands.CountQuietGames(quiet))
        if switch in state.house.broken_tiles or switch in self.moment.chattering:
            return False
        if state.blips.moved(switch, self.moment.now):
            state.idle.used_at = min(state.idle.used_at, state.blips.person_at)
            return False
        self.menus.used_at = self.moment.now
        return True

    def _note_use(self) -> None:
        """Keeps attract mode away, and starts a new night if the last one is over."""
        if self.state.idle.night_is_over(self.moment.now):
            self.dispatch.do(commands.StartNight())
            policy.remind_of_backup(self.state, self.moment)
        self.state.idle.use(self.moment.now)

    def _note_page(self) -> None:
        state, moment = self.state, self.moment
        asking = not self.menus.is_open and state.referee.phase(moment) is Phase.MENU
        page = (self.menus.showing, asking, state.idle.is_asleep(moment))
        if state.page_key and page != state.page_key:
            state.page_shown_at = moment.now
        state.page_key = page

    def _held(self, hold: Hold | None) -> None:
        if hold is Hold.MENU:
            self._menu_or_back()
        elif hold is Hold.SERVICE and not self.moment.with_mouse:
            self.dispatch.open(Service())

    def _menu_or_back(self) -> None:
        if self.menus.is_open:
            self.dispatch.do(*self.menus.page.go_back())
        elif not self.state.referee.go_back():
            self.dispatch.open(MainMenu())

    def _tapped(self, pressed_at: float) -> None:
        state, moment = self.state, self.moment
        if self.menus.is_open:
            self.dispatch.do(*self.menus.tapped(state.seen(moment)))
            return
        self._let_game_tick()  # tiles that settled in this same moment count
        referee, put_back = state.referee, state.tiles_to_put_back(moment)
        lying = moment.down & state.house.game.working
        wanted = referee.wanted(moment) if put_back is None else put_back
        waiting = put_back is not None or referee.phase(moment) in (
            Phase.SET_TILES,
            Phase.TURN_OVER,
        )
        if waiting and lying != wanted:
            state.health.pressed_in_vain(lying ^ wanted, moment.now)
        if put_back is None:
            self.dispatch.do(*referee.tapped(pressed_at, moment))
        elif lying:
            state.refused_at = moment.now
        else:
            state.refused_at = None
            self.dispatch.open(KeepOrNew(shut_tiles=put_back))

    def _touched(self, control: Control) -> None:
        state, moment = self.state, self.moment
        match control.kind:
            case Kind.ROLL:
                self._tapped(moment.now)
            case Kind.MENU | Kind.HELP | Kind.NEW_GAME if state.referee.tumbling:
                state.after_tumble = control
            case Kind.MENU:
                self._menu_or_back()
            case Kind.HELP:
                self.dispatch.open(HowToPlay())
            case Kind.REVIEW if state.reviewing and not (
                self.menus.is_open or state.referee.tumbling
            ):
                self.dispatch.open(GameReview())
            case Kind.SOUND if not state.house.lock.is_on:
                self.dispatch.do(
                    commands.ChangeSettings({"sound": not state.house.preferences.sound})
                )
            case Kind.NEW_GAME:
                self.dispatch.open(GameAndPlayers())
            case Kind.ENTRY if self.menus.is_open:
                self.dispatch.do(*self.menus.chosen(control.number, state.seen(moment)))
            case Kind.ARROW if self.menus.is_open:
                self.menus.arrow(control.name, state.seen(moment))
            case Kind.TILE if self.menus.is_open or state.tiles_to_put_back(moment) is None:
                self._flipped(control.number, True, swept=False)
            case _ if self.menus.is_open or state.tiles_to_put_back(moment) is not None:
                pass
            case _ if control in state.referee.enabled_controls(moment):
                self.dispatch.do(*state.referee.touched(control, moment))

    def _let_game_tick(self) -> None:
        state, moment = self.state, self.moment
        if self.menus.is_open or state.idle.is_asleep(moment):
            state.game_in_front = False
            return
        if state.referee.reads_tiles and state.tiles_to_put_back(moment) is not None:
            return
        if state.house.tiles_before_menu is not None:
            self.dispatch.do(commands.RememberTiles(None))
        if not state.game_in_front:
            state.game_in_front, state.refused_at = True, None
            state.referee.resume(moment.now)
        self.dispatch.do(*state.referee.tick(moment))
        house, referee, called_by = state.house, state.referee, state.house.contests.called_by
        has_ended = referee.phase(moment) is Phase.GAME_OVER and referee.result_has_stayed(moment)
        if (
            called_by
            and has_ended
            and CONTESTS[called_by.kind].goes_straight_on(house, moment.down)
        ):
            self.dispatch.do(Ask.REMATCH)
