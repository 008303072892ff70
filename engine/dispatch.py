"""Carries out what a menu page or a referee has asked for.

Navigation goes to the navigator, and commands go to the steward. Once the house has changed, the
rest of the state is brought into line with it.
"""

from typing import Any

from engine import language
from engine.contests.put_right.turns import PutRight
from engine.contests.registry import CONTESTS
from engine.frozen import replace
from engine.games.shut.skill import Judging, is_judged
from engine.house import changes, commands
from engine.house.bests import newly_scored
from engine.house.house import House
from engine.house.steward import Command, Errand, Locked
from engine.input.events import Dice, Moment
from engine.lock.pages import way_in
from engine.menus.page import (
    Action,
    AskGame,
    Back,
    Close,
    Entry,
    Navigation,
    Open,
    OpenPutRight,
    Page,
    Question,
    Swap,
)
from engine.menus.starting import KeepOrNew
from engine.play.referee import Ask, Confirm, Referee, Throw
from engine.play.steps import Step, Undo
from engine.state import State
from engine.stick import policy
from engine.view.view import Phase


def referee_for(house: House) -> Referee[Any]:
    return house.kind.referee(house.game, house.preferences_in_play)


def judging_for(house: House) -> Judging | None:
    return Judging.start(house.kind.start(house.game.setup)) if is_judged(house.game) else None


def _reseated(judging: Judging, house: House) -> Judging:
    """It has its own copy of the game, which would take a removed name into a flight recording."""
    setup = replace(judging.replayed.setup, players=house.game.setup.players)
    return replace(judging, replayed=replace(judging.replayed, setup=setup))


class Dispatcher:
    """It lasts while the engine advances once."""

    def __init__(self, state: State, moment: Moment, dice: Dice) -> None:
        self.state, self.moment, self.dice, self.menus = state, moment, dice, state.menus

    def open(self, page: Page, *first: Action) -> None:
        """Opens a page in place of any menu, after carrying out the actions in `first`."""
        self.remember_tiles()
        self.do(Close(), *first, Open(page))

    def remember_tiles(self) -> None:
        """Notes how the tiles lie before a menu, so that no flip in it becomes a move."""
        state, moment, referee = self.state, self.moment, self.state.referee
        state.game_in_front = False
        if referee.reads_tiles and not self.menus.is_open and state.house.tiles_before_menu is None:
            misplaced = referee.phase(moment) is Phase.SET_TILES
            tiles = referee.wanted(moment) if misplaced else moment.down
            self.do(commands.RememberTiles(tiles & state.house.game.working))

    def do(self, *actions: Action | Ask | Confirm) -> None:
        """Carries them out in order. If one needs the code, the keypad opens and the rest wait."""
        state, moment = self.state, self.moment
        for done, action in enumerate(actions):
            if isinstance(action, Navigation):
                self.menus.navigate(self._guarded(action), state.seen(moment))
            elif isinstance(action, OpenPutRight):
                self.do(Open(PutRight()))
            elif isinstance(action, AskGame):
                self.do(*state.referee.touched(action.control, moment))
            elif isinstance(action, Ask):
                self._answer(action)
            elif isinstance(action, Confirm):
                self.open(_question(action))
            else:
                try:
                    self.apply(action)
                except Locked:
                    rest = (one for one in actions[done:] if not isinstance(one, Ask | Confirm))
                    self.do(Open(way_in(state.house.lock, Back(), *rest)))
                    return

    def _guarded(self, action: Navigation) -> Navigation:
        """Puts the keypad in the way of a page that asks for the code at its door."""
        lock = self.state.house.lock
        is_shut = lock.is_on and not self.menus.code_given
        if is_shut and isinstance(action, Open | Swap) and action.page.NEEDS_CODE:
            return action._replace(page=way_in(lock, Swap(action.page)))
        return action

    def _answer(self, ask: Ask) -> None:
        house = self.state.house
        if ask is Ask.REMATCH and (called_by := house.contests.called_by):
            self.do(*CONTESTS[called_by.kind].after_game(house))
        elif ask is Ask.REMATCH:
            self.do(commands.Rematch())
        else:
            self.open(KeepOrNew(shut_tiles=self.state.referee.wanted(self.moment)))

    def apply(self, command: Command | Step | Throw, *, code_given: bool = False) -> None:
        """The steward changes the house, and the referee is told what has become of its game."""
        state, before = self.state, self.state.house.game
        code_given |= self.menus.code_given
        made = state.steward.apply(command, self.dice, code_given=code_given)
        language.speak(state.house.preferences.language)
        is_another_game = any(isinstance(change, changes.TableSet) for change in made)
        if state.house.game is not before:
            state.reviewing = None
        if isinstance(command, Errand):
            policy.note_errand(state, command, self.moment.now)
        if type(state.house.game.position) is not type(before.position) and not is_another_game:
            state.referee, state.judging = referee_for(state.house), None  # practice has begun
        if len(state.house.game.steps) > len(before.steps) and not is_another_game:
            if state.stick:
                state.stick.wants_page = False
            thrown = isinstance(command, Throw)
            state.referee.follow(state.house.game, self.moment.now, thrown=thrown)
            undone = isinstance(command, Undo)
            state.best = None if undone else newly_scored(before, state.house) or state.best
        for change in made:
            match change:
                case changes.TableSet():
                    state.referee, state.best = referee_for(state.house), None
                    state.judging, state.named_guest = judging_for(state.house), None
                case changes.SettingsChanged(values) if "language" in values:
                    state.reviewing = None  # it holds words, so it starts again
                case changes.GuestNamed(seat):
                    state.named_guest = seat
                case changes.GameResumed() if state.referee.reads_tiles:
                    # What the last game left lying down is no part of this one's move.
                    shut = state.referee.wanted(replace(self.moment, down=frozenset()))
                    self.do(commands.RememberTiles(state.house.tiles_before_menu or shut))
                case changes.Reseated():
                    state.referee.game = state.house.game
                    state.judging = state.judging and _reseated(state.judging, state.house)
                case changes.GameFinished():
                    used, quiet = state.referee.tiles_in_use, state.house.quiet_games
                    self.do(commands.CountQuietGames(state.health.game_finished(used, quiet)))
        state.referee.preferences = state.house.preferences_in_play


def _question(asked: Confirm) -> Question:
    (yes, step), *others = asked.answers
    more = tuple(Entry(label, [Close(), other]) for label, other in others)
    return Question(asked.title, asked.subtitle, asked.no, yes, (Close(), step), more)
