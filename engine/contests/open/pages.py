"""The pages that start an open contest, run it and close it, and that name its tickets."""

from collections.abc import Sequence

from engine.contests.goes.commands import PassGo, given_up
from engine.contests.goes.entries import another_game, giving_up, pause_entry, play_entry
from engine.contests.kind import put_right_entry
from engine.contests.open import commands, pictures
from engine.contests.open.contest import OpenContest
from engine.frozen import replace
from engine.language import tr, tr_count, words
from engine.menus.name_pad import NamePad
from engine.menus.page import (
    Actions,
    Back,
    Close,
    Content,
    Entry,
    LandlordsQuestion,
    Open,
    Page,
    Seen,
    Swap,
    leads_to,
    leads_to_any,
)
from engine.menus.table_page import TablePage
from engine.view.pictures import Leaderboard


def running(seen: Seen) -> OpenContest | None:
    contest = seen.house.contests.latest(OpenContest)
    return contest if contest and contest.is_running(seen.house.contests) else None


def open_contest_entry(seen: Seen) -> Entry:
    if contest := running(seen):
        note = tr("The leaders, names and closing")
        return leads_to(tr("Open contest"), ContestPage(contest.number), note=note)
    house = seen.house
    page = ContestPage(len(house.contests.of(OpenContest)) + 1)
    sure = LandlordsQuestion(
        tr("Start an open contest?"),
        tr("The rules: {rules}", rules=house.options.shut_rules.of_one_turn.describe()),
        tr("Not now"),
        tr("Start it"),
        (commands.StartContest(), Swap(page)),
    )
    return leads_to(tr("Open contest"), sure, note=tr("One go each, and the lowest score wins"))


class ContestPage(TablePage):
    number: int
    from_list: bool = False  # it is only being looked up

    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        contest, contests = (
            seen.house.contests.numbered(OpenContest, self.number),
            seen.house.contests,
        )
        title = pictures.result(contest, contests) or tr("Open contest")
        board = pictures.ranking(contest, contests)
        how = tr("One go each, and the lowest score wins. Hold ROLL between goes to close it.")
        return title, replace(board, empty=how) if contest.is_running(contests) else board

    def entries(self, seen: Seen) -> Sequence[Entry]:
        house, contest = seen.house, seen.house.contests.numbered(OpenContest, self.number)
        running_it = leads_to(tr("Close or pause"), RunningIt(self.number))
        if not (go := contest.next_go(house.contests)):
            done = [Back()] if self.from_list else another_game(house, contest)
            names = leads_to(tr("Names"), Tickets(self.number))
            return [
                Entry(tr("Done"), done),
                names,
                *_late_play_off(seen, contest),
                put_right_entry(),
            ]
        play = play_entry(house, contest, go)._replace(label=tr("Next go"))
        ticket = commands.ticket_to_claim(contest, house.contests)
        claim = [claim_entry(contest, ticket)] if ticket else []
        return [play, *claim, running_it, put_right_entry()]

    def content(self, seen: Seen) -> Content:
        contest = seen.house.contests.numbered(OpenContest, self.number)
        cheered = pictures.winners(contest, seen.house.contests) and not self.from_list
        cheered_at = seen.opened_at if cheered and not self.skipped else None
        return super().content(seen)._replace(cheered_at=cheered_at)


def claim_entry(contest: OpenContest, ticket: int) -> Entry:
    """The contest's page is left open behind it, for the next go."""
    page = ContestPage(contest.number)
    actions: Actions = [Close(), Open(page), Open(Claim(contest.number, ticket))]
    return Entry(tr("Name ticket {number}", number=ticket), actions)


def _closing(contest: OpenContest, *, plays_off: bool) -> Actions:
    page = ContestPage(contest.number)
    return (commands.CloseContest(contest.number, plays_off), Close(), Open(page))


def _late_play_off(seen: Seen, contest: OpenContest) -> list[Entry]:
    """A tie can come about after closing, by a correction. Or the landlord may think again."""
    contests = seen.house.contests
    is_shared = len(contest.ranking(contests).leaders) > 1
    if contest.plays_off or not (is_shared and contest.is_latest(contests)):
        return []
    return [Entry(tr("A play-off"), _closing(contest, plays_off=True))]


class RunningIt(Page):
    number: int

    def content(self, seen: Seen) -> Content:
        house, contest, page = (
            seen.house,
            seen.house.contests.numbered(OpenContest, self.number),
            ContestPage(self.number),
        )
        entries = [
            leads_to(tr("Close the contest"), Closing(self.number)),
            leads_to(tr("Names"), Tickets(self.number), note=tr("Name any ticket")),
            pause_entry(house, contest),
            *giving_up(house, contest, page),
        ]
        begun = contest.begun(house.contests)  # that one counts, so it can only be given up
        for go in (go for go in contest.ranking(house.contests).due if go not in begun):
            name = contest.name_of(go.entrant)
            sure = LandlordsQuestion(
                tr("Play on without {name}?", name=name),
                tr("That ticket is out of the play-off"),
                tr("Wait"),
                tr("Pass it"),
                (PassGo(contest.account(), go), Close(), Open(page)),
            )
            entries.append(leads_to(tr("Without {name}", name=name), sure))
        return Content(pictures.title(contest), entries)


class Closing(Page):
    NEEDS_CODE = True

    number: int

    def content(self, seen: Seen) -> Content:
        contest, contests = (
            seen.house.contests.numbered(OpenContest, self.number),
            seen.house.contests,
        )
        if not contest.closed:
            contests = given_up(seen.house, contest, *contest.begun(contests))
        leaders = contest.ranking(contests).leaders
        entries = [Entry(tr("Play on"), [Back()], default=True)]
        if len(leaders) > 1:
            subtitle = tr_count(
                "{n} ticket has the best score, {score}",
                "{n} tickets have the best score, {score}",
                len(leaders),
                score=leaders[0].total,
            )
            note = tr("One turn each, until one leads")
            entries += (
                Entry(tr("They share first place"), _closing(contest, plays_off=False)),
                Entry(tr("A play-off"), _closing(contest, plays_off=True), note=note),
            )
        else:
            names = [contest.name_of(row.ticket) for row in leaders]
            subtitle = words.who_won(names, [0]) if names else tr("Nobody has had a go yet")
            entries.append(Entry(tr("Close it"), _closing(contest, plays_off=False)))
        return Content(tr("Close the contest?"), entries, subtitle)


class Claim(NamePad):
    number: int
    ticket: int

    def named(self, name: str, seen: Seen) -> Actions:
        return [commands.ClaimTicket(self.number, self.ticket, name), Back()]

    def taken(self, name: str, seen: Seen) -> Actions:
        return self.named(name, seen)  # a stranger may be called as a regular is


class Tickets(Page):
    NEEDS_CODE = True

    number: int

    def content(self, seen: Seen) -> Content:
        contest = seen.house.contests.numbered(OpenContest, self.number)
        entries = [
            leads_to(
                contest.name_of(row.ticket), OneTicket(self.number, row.ticket), str(row.total)
            )
            for row in contest.ranking(seen.house.contests).rows
        ]
        subtitle = tr("The best first") if entries else tr("Nobody has had a go yet")
        return Content(tr("Which ticket?"), entries, subtitle)


class OneTicket(Page):
    number: int
    ticket: int

    def content(self, seen: Seen) -> Content:
        entries = [
            leads_to(tr("New name"), NewHolder(self.number, self.ticket)),
            Entry(tr("No name"), [commands.NameTicket(self.number, self.ticket, ""), Back()]),
        ]
        return Content(
            seen.house.contests.numbered(OpenContest, self.number).name_of(self.ticket), entries
        )


class NewHolder(Claim):
    def named(self, name: str, seen: Seen) -> Actions:
        return [commands.NameTicket(self.number, self.ticket, name), Back(2)]


def past_contests_entry(seen: Seen) -> Entry:
    count = len(seen.house.contests.of(OpenContest))
    return leads_to_any(tr("Past open contests"), PastContests(), count)


class PastContests(Page):
    def content(self, seen: Seen) -> Content:
        entries = [
            leads_to(pictures.title(one), ContestPage(one.number, True), note=words.dated(one.date))
            for one in reversed(seen.house.contests.of(OpenContest))
        ]
        return Content(tr("Past open contests"), entries, tr("Newest first"))
