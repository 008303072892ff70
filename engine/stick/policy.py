"""Decides when the box looks at a USB stick unasked, and when a stick's page opens by itself.

A page never opens over people who are playing. They get a line of news, and an entry in the menu.
"""

from engine.house.steward import Command, Errand
from engine.input.events import Moment
from engine.language import tr, words
from engine.lock.commands import ChooseStick
from engine.menus.page import Actions, Close, Page, Swap
from engine.state import WARNING_SECONDS, State
from engine.stick.errands import (
    FileOpened,
    ListTakings,
    SaveIfChosen,
    SaveToStick,
    StickAnswered,
    StickChosen,
    StickErrand,
    StickNews,
    StickPlugged,
    StickPulled,
    TakingsListed,
    WiringOffered,
)
from engine.stick.pages import AskCodeForStick, AskToUseStick, StickPage
from engine.stick.state import Find, Stick
from engine.stick.trial import TRIAL_SECONDS, WiringTrial


def is_on_its_pages(state: State) -> bool:
    return any(visit.page.OF_THE_STICK for visit in state.menus.visits)


def is_attended(state: State) -> bool:
    """Whether the landlord is still on the stick's page, so that it may reopen after a restart."""
    return any(isinstance(visit.page, StickPage) for visit in state.menus.visits)


def hear(state: State, item: StickNews, moment: Moment) -> None:
    notice_ends_at = moment.now + WARNING_SECONDS
    match item, state.stick:
        case StickPlugged(_, folder), _ if folder:
            state.stick = Stick(folder)
        case StickPlugged(was_there), _:
            resting = state.game_resumed or state.idle.is_asleep(moment)
            playing = state.referee.under_way and not resting
            # A stick that is always left in must not greet the players. On a new card it may.
            attended = not was_there or not state.house.finished_games
            state.stick = Stick(wants_page=attended and not playing, notice_ends_at=notice_ends_at)
            if not was_there:  # it may be the reminder to plug one in
                state.warning = None
                state.blips.somebody_is_here(moment.now)
                state.idle.used_at = moment.now  # the screen wakes, but no night begins
        case StickPulled(), stick:
            state.stick = None
            if stick and stick.busy_since is not None:
                state.warn(tr("The stick came out too soon. Plug it in again"), moment.now)
        case StickAnswered(report, took), Stick() as stick:
            stick.busy_since, stick.report = None, report
            seen_already = is_on_its_pages(state)
            stick.notice_ends_at = 0.0 if seen_already and stick.folder else notice_ends_at
            stick.wants_page &= not (seen_already or took)
            if seen_already:  # the wait was not the landlord's, so it has used none of their time
                state.menus.used_at = moment.now
        case TakingsListed(takings), _:
            state.takings = takings


def page_after(item: StickNews, moment: Moment) -> Page | None:
    """The page on which the landlord goes on after a restart, without giving the code again."""
    if isinstance(item, WiringOffered):
        return WiringTrial(item, moment.now + TRIAL_SECONDS)
    return StickPage() if isinstance(item, StickAnswered) and item.reopens else None


def commands_after(item: StickNews) -> list[Command]:
    """What is left to do of an errand for which the code was given."""
    if isinstance(item, StickChosen):
        return [ChooseStick(item.digest, item.is_so)]
    if isinstance(item, FileOpened):
        return [SaveToStick()]
    restored = isinstance(item, StickAnswered) and item.took is Find.BACKUP
    return [SaveToStick(after_restore=True)] if restored else []


def note_errand(state: State, errand: Errand, now: float) -> None:
    if state.stick and isinstance(errand, StickErrand):
        state.stick.busy_since, state.stick.saving = now, isinstance(errand, SaveToStick)
        state.stick.was_looked_at = True
    elif isinstance(errand, ListTakings):
        state.takings = ()


def unasked(state: State, moment: Moment) -> Actions:
    """Looks for the token on a stick that has just come, and ends a trial whose time is up."""
    if not is_on_its_pages(state):
        state.takings = None
    page = state.menus.page if state.menus.is_open else None
    if isinstance(page, WiringTrial) and moment.has_reached(page.ends_at):
        state.warn(tr("Not every switch answered, so the old wiring is back"), moment.now)
        return [Close()]
    stick = state.stick
    is_new = stick and not (stick.was_looked_at or stick.report or stick.folder)
    return [SaveIfChosen()] if is_new and state.house.lock.sticks else []


def page_to_open(state: State) -> Page | None:
    """The page to open unasked, at most once: the one that tells the box, or the stick's offers."""
    stick, lock = state.stick, state.house.lock
    if not stick or not stick.wants_page or state.menus.is_open or stick.busy_since is not None:
        return None
    if lock.unclaimed:
        return None
    stick.wants_page = False
    if stick.report and not any(o.file and o.kind is not Find.BACKUP for o in stick.report.offers):
        return None  # it came for its backup, and has had it
    if lock.code:
        return AskCodeForStick(then=(Swap(StickPage()),))
    return StickPage() if stick.report else AskToUseStick()


def remind_of_backup(state: State, moment: Moment) -> None:
    """Called at power-on and as a night begins, when the landlord is likeliest to be near."""
    if state.house.backup_is_due and not moment.with_mouse:
        state.warn(words.backup_reminder(state.house.games_without_backup), moment.now, calm=True)
