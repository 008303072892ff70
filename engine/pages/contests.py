"""The one page from which every contest starts. It also leads to tables and the live pages."""

from engine.contests.honours import roll_of_honour
from engine.contests.kind import put_right_entry
from engine.contests.registry import CONTESTS
from engine.house.commands import ChangeSettings
from engine.house.errands import FindAddress
from engine.house.own_page import own_page
from engine.language import later, tr, words
from engine.menus.page import (
    Actions,
    Back,
    Content,
    Entry,
    Open,
    Page,
    Seen,
    leads_to,
    leads_to_any,
    picture_page,
)
from engine.menus.table_page import TablePage
from engine.view.pictures import Leaderboard, Message

_ABOUT_LIVE_PAGES = (
    later("A television or a phone on the pub's network can show the game and every contest."),
    later("Anybody on that network can look. Nobody can change anything."),
)


def contests_entry() -> Entry:
    return leads_to(tr("Contests"), Contests(), note=tr("League, cup, team match or open contest"))


class Contests(Page):
    def content(self, seen: Seen) -> Content:
        house, kinds = seen.house, CONTESTS.values()
        live = Entry(
            tr("Live pages"),
            [FindAddress(), Open(LivePages())],
            words.on_or_off(house.preferences.web),
            tr("For a TV or phone"),
        )
        entries = [
            *(kind.entry(seen) for kind in kinds),
            leads_to(tr("Results"), Results(), note=tr("Tables, past contests and champions")),
            put_right_entry(),
            leads_to_any(tr("Regulars' pages"), WhosePage(), len(house.regulars)),
            *([] if seen.moment.in_browser else [live]),  # a browser can serve nothing
            *(entry for kind in kinds for entry in kind.further_entries(seen)),
        ]
        return Content(tr("Contests"), entries)


class Results(Page):
    def content(self, seen: Seen) -> Content:
        entries = [entry for kind in CONTESTS.values() for entry in kind.result_entries(seen)]
        return Content(tr("Results"), [*entries, leads_to(tr("Roll of honour"), RollOfHonour())])


class RollOfHonour(TablePage):
    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        return tr("Roll of honour"), roll_of_honour(seen.house.contests)


class WhosePage(Page):
    def content(self, seen: Seen) -> Content:
        entries = [leads_to(name, OwnPage(name)) for name in seen.house.listed]
        return Content(tr("Whose page?"), entries)


class OwnPage(Page):
    name: str

    def content(self, seen: Seen) -> Content:
        return picture_page(self.name, own_page(seen.house.records, self.name))


class LivePages(Page):
    def content(self, seen: Seen) -> Content:
        is_on, found = seen.house.preferences.web, seen.address
        switch: Actions = [ChangeSettings({"web": not is_on}), FindAddress()]
        done = Entry(tr("Done"), [Back()], default=True)
        entries = [done, Entry(tr("Switch them off") if is_on else tr("Switch them on"), switch)]
        if not is_on:
            return Content(
                tr("Live pages"),
                entries,
                tr("They are off"),
                Message(tuple(map(tr, _ABOUT_LIVE_PAGES))),
            )
        if found and found.address:
            return Content(
                tr("Live pages"), entries, tr("Point a phone's camera here"), found.address
            )
        return Content(
            tr("Live pages"), entries, picture=Message((found.problem if found else "",))
        )
