"""The USB stick's page: how saving went, and what it offers. Opening it tells the box to save."""

from engine.house.house import House
from engine.house.naming import Welcome
from engine.input.events import Tiles
from engine.language import later, tr, tr_as, tr_count, words
from engine.lock.pages import AskCode
from engine.menus.page import (
    Actions,
    Back,
    Close,
    Content,
    Entry,
    KeepOpen,
    Open,
    Page,
    Question,
    Seen,
    Swap,
    Update,
    leads_to,
)
from engine.play import players
from engine.stick.errands import (
    AlwaysBackUp,
    ListTakings,
    NoteNamesTaken,
    SaveToStick,
    TakeFromStick,
)
from engine.stick.state import Find, Offer
from engine.stick.taking_back import take_back_entries
from engine.view.pictures import Files, Message

_LABELS = {
    Find.BACKUP: later("Restore a backup"),
    Find.NAMES: later("Take the names"),
    Find.SETTINGS: later("Take the settings"),
    Find.THEME: later("Take the theme"),
    Find.LOGO: later("Take a logo"),
    Find.UPDATE: later("Install an update"),
}
_WHAT_A_STICK_DOES = (
    later("The box saves a backup of its records on it, and the games for a spreadsheet."),
    later("It can also take a backup, names, settings, a theme, a logo or an update from it."),
)
_LONGEST_NOTICE = 64  # letters; a longer problem is read on a page of its own
_NAMES_SHOWN = 5


def stick_entry(seen: Seen) -> Entry:
    if seen.stick and seen.stick.folder:
        label = tr("Backup and files") if seen.moment.in_browser else tr("Save to a folder")
        note = tr("A backup, and the games for a spreadsheet")
        return Entry(label, [SaveToStick(), Open(StickPage())], note=note)
    count = seen.house.games_without_backup
    note = tr_count("{n} game since the last backup", "{n} games since the last backup", count)
    page = StickPage(was_left_in=bool(seen.stick and seen.stick.report))
    return leads_to(tr("USB stick"), page, note=note if count else tr("Backup, restore and update"))


class AskCodeForStick(AskCode):
    OF_THE_STICK = True

    def heading(self) -> tuple[str, str]:
        return tr("USB stick"), tr("Enter the landlord's code")


class AskToUseStick(Page):
    """On a box with no code, a press tells it."""

    OF_THE_STICK = True

    def content(self, seen: Seen) -> Content:
        return Content(
            tr("A stick is in"),
            picture=Message(tuple(map(tr, _WHAT_A_STICK_DOES))),
            prompt=tr("Press ROLL to use the stick"),
            roll=Entry(tr("Use it"), [Swap(StickPage())]),
        )


class StickPage(Page):
    NEEDS_CODE = OF_THE_STICK = True

    was_left_in: bool = False  # so the last word on its backup may be out of date

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        stick, listing = seen.stick, [ListTakings()] if seen.takings is None else []
        if not stick:
            return listing
        if stick.busy_since is not None:
            return [*listing, KeepOpen()]
        if not stick.report:
            return [*listing, Update(StickPage()), SaveToStick()]
        if self.was_left_in:
            check = [SaveToStick(if_changed=True)] if stick.report.went_well else []
            return [*listing, Update(StickPage()), *check]
        return listing

    def content(self, seen: Seen) -> Content:
        play_on = Entry(tr("Play on"), [Close()])
        if not seen.stick:
            help_ = Message(tuple(map(tr, _WHAT_A_STICK_DOES)))
            return Content(
                tr("USB stick"),
                take_back_entries(seen),
                picture=help_,
                prompt=tr("Plug in a USB stick"),
                roll=play_on,
            )
        report = seen.stick.status(seen.moment)
        if seen.stick.busy_since is not None:
            help_ = Message((tr("You can play on in the meantime."),))
            return Content(report.headline, picture=help_, prompt=report.advice, roll=play_on)
        kinds = (_of_kind(report.offers, kind) for kind in Find)
        entries = [_entry_for_kind(offers, seen.house) for offers in kinds if offers]
        if seen.moment.in_browser:
            return Content(
                report.headline,
                [*entries, *take_back_entries(seen)],
                report.advice,
                Files(report.downloads),
                roll=play_on,
                notice=_notice(report.offers),
            )
        may_be_chosen = (report.went_well or report.chosen) and not seen.stick.folder
        always = [_always_entry(report.chosen, seen.house)] if may_be_chosen else []
        how = (
            tr("Click anything else that you want")
            if seen.moment.with_mouse
            else tr("Flip a tile for anything else that you want")
        )
        return Content(
            report.headline,
            [
                *entries,
                Entry(tr("Save again"), [SaveToStick(), Swap(self)]),
                *always,
                *take_back_entries(seen),
            ],
            how if entries else "",
            prompt=report.advice,
            roll=play_on,
            notice=_notice(report.offers),
        )


def _always_entry(has_token: bool, house: House) -> Entry:
    is_so = has_token and bool(house.lock.sticks)  # a new code may have come since the box looked
    return Entry(
        tr("Always back up to this stick"),
        [AlwaysBackUp(not is_so), Swap(StickPage())],  # afresh, so that ROLL plays on
        words.on_or_off(is_so),
        tr("Unasked, at plug-in and at power-on"),
    )


def _of_kind(offers: tuple[Offer, ...], kind: Find) -> tuple[Offer, ...]:
    return tuple(offer for offer in offers if offer.kind is kind)


def _notice(offers: tuple[Offer, ...]) -> str | None:
    bad = next((offer for offer in offers if offer.problem), None)
    if bad and len(bad.problem) > _LONGEST_NOTICE:
        file = bad.file.rpartition("/")[2]
        if bad.names:
            return tr("Some of {file} is left out. Choose it to read why", file=file)
        return tr("{file} is not taken. Choose it to read why", file=file)
    return bad.problem if bad else None


def _entry_for_kind(offers: tuple[Offer, ...], house: House) -> Entry:
    first, label = offers[0], tr(_LABELS[offers[0].kind])
    if len(offers) > 1:
        return leads_to(
            label, OfferList(offers), note=tr("{count} to choose from", count=len(offers))
        )
    entry = _entry(first, house, pages_back=1)
    note = first.label or entry.note
    if first.label and entry.note:
        note = tr("{name}: {sentence}", name=first.label, sentence=entry.note)
    return entry._replace(label=label, note=note) if first.file else entry


class OfferList(Page):
    offers: tuple[Offer, ...]  # all of one kind

    def content(self, seen: Seen) -> Content:
        entries = [_entry(offer, seen.house, pages_back=2) for offer in self.offers]
        return Content(tr(_LABELS[self.offers[0].kind]), entries, notice=_notice(self.offers))


class Problem(Page):
    text: str

    def content(self, seen: Seen) -> Content:
        back, prompt = Entry(tr("Back"), [Back()]), tr("Press ROLL to go back")
        return Content(tr("What is wrong"), picture=Message((self.text,)), prompt=prompt, roll=back)


def _entry(offer: Offer, house: House, pages_back: int) -> Entry:
    """The entry for one offer. `pages_back` leads from its question to the stick's page."""
    known = set(map(players.plainly, house.regulars))
    new_names = [name for name in offer.names if players.plainly(name) not in known]
    if offer.problem and not new_names:
        state = tr("Some left out") if offer.names else tr("Not taken")
        return leads_to(offer.label, Problem(offer.problem), state)
    if offer.taken or (offer.names and not new_names):
        return Entry(
            offer.label, None, tr_as("it has been taken", "Done"), tr("The box has this already")
        )
    if offer.names:
        title, yes = (
            tr_count("Add {n} regular?", "Add {n} regulars?", len(new_names)),
            tr("Add them"),
        )
        subtitle = detail = words.some_of(new_names, _NAMES_SHOWN)
        actions: Actions = [*map(Welcome, reversed(new_names)), NoteNamesTaken(tuple(new_names))]
    else:
        title, subtitle, yes = _asking(offer, house)
        detail, actions = offer.detail, [TakeFromStick(offer)]
    why = (leads_to(tr("Why some are left out"), Problem(offer.problem)),) if offer.problem else ()
    question = Question(title, subtitle, tr("Not now"), yes, (*actions, Back(pages_back)), why)
    return leads_to(offer.label, question, note=detail)


def _asking(offer: Offer, house: House) -> tuple[str, str, str]:
    """The question's title and subtitle, and the answer that means yes."""
    match offer.kind:
        case Find.BACKUP:
            own = tr_count(
                "The box's own records, of {n} game, are set aside",
                "The box's own records, of {n} games, are set aside",
                house.finished_games,
            )
            return (
                tr("Restore {backup}?", backup=offer.label),
                f"{offer.detail}. {own}",
                tr("Restore"),
            )
        case Find.UPDATE:
            subtitle = tr("It takes a few minutes. Records and settings stay")
            return tr("Install {version}?", version=offer.label), subtitle, tr("Install")
        case Find.LOGO if not offer.file:
            return tr("Show no logo?"), "", tr("Remove the logo")
        case _:
            return tr("Take {file}?", file=offer.label), offer.detail, tr("Take it")
