"""What the lock does unasked: it asks for an owner, times a wait, and forgets how tiles moved."""

from engine.frozen import replace
from engine.input.events import Moment
from engine.lock.commands import EndWait, NoteCodeOnTiles
from engine.lock.pages import QUESTION_SECONDS, WhoLooksAfterIt, keypad_tiles
from engine.menus.page import Actions, Page
from engine.state import State


def begin_wait_again(state: State, moment: Moment) -> None:
    """Called at power-on. The box cannot know how long it was off, so that does not count."""
    if (lock := state.house.lock).waiting_since is not None:
        state.steward.update(lock=lock._replace(waiting_since=moment.now))


def end_wait(state: State, moment: Moment) -> Actions:
    ends_at = state.house.lock.wait_ends_at
    return [EndWait()] if ends_at is not None and moment.has_reached(ends_at) else []


def is_asking(state: State) -> bool:
    return state.menus.is_open and isinstance(state.menus.page, WhoLooksAfterIt)


def question_to_open(state: State, moment: Moment) -> Page | None:
    """Who looks after the box? It is asked once at each start, as soon as no page is open."""
    if not state.owner_to_ask or state.menus.is_open:
        return None
    state.owner_to_ask = False
    return WhoLooksAfterIt(moment.now + QUESTION_SECONDS) if state.house.lock.unclaimed else None


def forget_code_tiles(state: State, moment: Moment, *, was_on_keypad: bool) -> Actions:
    """Once the tiles no longer tell of a code, this wipes all else that knows which of them moved.

    If a keypad was left with tiles down, raising them marks entries. So that waits for the game.
    """
    if not state.house.lock.on_tiles or state.on_keypad:
        return []
    if state.menus.is_open and not was_on_keypad:
        return []
    digits = frozenset(keypad_tiles(state.house)) - moment.chattering
    shut = state.house.tiles_before_menu or state.referee.wanted(replace(moment, down=frozenset()))
    if moment.down & digits not in (frozenset(), shut & digits):
        return []
    state.sweeps.tile = state.caller_gesture.tile = 0
    state.blips.somebody_is_here(moment.now)
    return [NoteCodeOnTiles(False)]
