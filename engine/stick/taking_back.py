"""The pages on which the landlord takes back what came from a stick. They need no stick."""

from engine.house.naming import RemoveRegular
from engine.language import later, tr, tr_count, words
from engine.menus.page import Back, Close, Content, Entry, Page, Question, Seen, leads_to
from engine.stick.errands import DeleteRecords, NoteNamesTakenBack, TakeBack
from engine.stick.state import Find, Offer

# For each kind: its entry, and the question.
_WORDS = {
    Find.SETTINGS: (later("The settings"), later("Take the settings back?")),
    Find.THEME: (later("The theme"), later("Take the theme back?")),
    Find.LOGO: (later("The logo"), later("Take the logo back?")),
}
_NAMES_SHOWN = 5


def take_back_entries(seen: Seen) -> list[Entry]:
    note = tr("Undo what came from a stick")
    return [leads_to(tr("Take back"), Takings(), note=note)] if seen.takings else []


class Takings(Page):
    NEEDS_CODE = True

    def content(self, seen: Seen) -> Content:
        entries = [_ENTRIES.get(taking.kind, _entry)(taking) for taking in seen.takings or ()]
        if entries:
            return Content(tr("Take back"), entries, tr("Undo what came from a stick"))
        back = Entry(tr("Back"), [Back()])
        return Content(tr("Take back"), [back], tr("There is nothing left"), roll=back)


def _entry(taking: Offer) -> Entry:
    label, title = map(tr, _WORDS[taking.kind])
    subtitle = taking.detail or tr("The one from before returns")
    sure = Question(title, subtitle, tr("Not now"), tr("Take back"), (TakeBack(taking), Close()))
    return leads_to(label, sure, note=subtitle)


def _names_entry(taking: Offer) -> Entry:
    some = words.some_of(taking.names, _NAMES_SHOWN)
    removals = (RemoveRegular(name, everywhere=False) for name in taking.names)
    sure = Question(
        tr_count("Remove {n} regular?", "Remove {n} regulars?", len(taking.names)),
        ". ".join((some, tr("Any who have played stay"))),
        tr("Not now"),
        tr("Take back"),
        (*removals, NoteNamesTakenBack(taking.names), Back()),
    )
    return leads_to(tr("The names"), sure, note=some)


def _records_entry(taking: Offer) -> Entry:
    label = tr("Earlier records {number}", number=taking.file)
    for_good = Question(
        tr("Delete them for good?"),
        f"{label}. {taking.detail}",
        tr("Keep them"),
        tr("Delete them"),
        (DeleteRecords(taking), Back(2)),
    )
    if taking.problem:
        return leads_to(label, for_good, note=taking.detail)
    sure = Question(
        tr("Restore the earlier records?"),
        ". ".join((taking.detail, tr("The present ones are set aside in their place"))),
        tr("Not now"),
        tr("Restore"),
        (TakeBack(taking), Close()),
        (leads_to(tr("Delete them"), for_good),),
    )
    return leads_to(label, sure, note=taking.detail)


_ENTRIES = {Find.BACKUP: _records_entry, Find.NAMES: _names_entry}
