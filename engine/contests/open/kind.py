"""An open contest as the rest of the engine knows it."""

from collections.abc import Iterator, Mapping, Sequence

from engine.contests.goes.contest import ContestOfGoes, Go, check_put_off
from engine.contests.goes.kind import KindOfGoes, as_shown, before_its_end, between_goes
from engine.contests.kind import Honour, Table, asked_for, starred
from engine.contests.open import pages, pictures
from engine.contests.open.commands import OpenOrganiser, ticket_to_claim
from engine.contests.open.contest import OpenContest
from engine.frozen import replace
from engine.games.shut.scene import ShutScene
from engine.house.house import House
from engine.house.leaderboard import ROWS_AT_A_RESULT
from engine.input.events import Moment
from engine.language import tr, tr_count, words
from engine.ledger.contests import Contests
from engine.ledger.entries import Account, Correction, Turn
from engine.menus.page import Entry, Page, Seen
from engine.play import players
from engine.view.pictures import Leaderboard
from engine.view.view import Mood, Phase, Picture, TonightRow, View


def _to_beat(contest: OpenContest, contests: Contests, go: Go) -> int | None:
    """The lowest score of the other tickets, in the contest itself or in that play-off."""
    rows = (row for row in contest.ranking(contests).rows if row.ticket != go.entrant)
    if not go.stage:
        return next((row.total for row in rows), None)
    turns = (contest.turns(Go(row.ticket, go.stage), contests) for row in rows if row.place == 1)
    return min((own[0].score for own in turns if own), default=None)


def _with_result(view: View, contest: OpenContest, contests: Contests, go: Go) -> View:
    own = next((row for row in contest.ranking(contests).rows if row.ticket == go.entrant), None)
    if result := pictures.result(contest, contests):
        return replace(view, headline=result, mood=Mood.WON)
    if own is None or own.place > 1 or go.stage:
        return view
    is_alone = len(contest.ranking(contests).leaders) == 1
    banner = tr("In the lead!") if is_alone else tr("Level with the best!")
    return replace(view, banner=banner, mood=Mood.CHEER if view.mood is Mood.CHEER else Mood.WON)


def _leader_to_name(contest: OpenContest, contests: Contests) -> int | None:
    """Only a ticket among the leaders is asked for a name, so that the queue keeps moving."""
    leaders = [row.ticket for row in contest.ranking(contests).rows[:ROWS_AT_A_RESULT]]
    return ticket if (ticket := ticket_to_claim(contest, contests)) in leaders else None


def _offer(contest: OpenContest, contests: Contests, moment: Moment) -> str:
    if not (ticket := _leader_to_name(contest, contests)):
        return ""
    if moment.with_mouse:
        return tr("To name ticket {number}, open the menu", number=ticket)
    return tr("To name ticket {number}, hold ROLL", number=ticket)


class OpenKind(KindOfGoes):
    organiser = OpenOrganiser()

    def page(self, contest: ContestOfGoes) -> Page:
        return pages.ContestPage(contest.number)

    def entry(self, seen: Seen) -> Entry:
        return pages.open_contest_entry(seen)

    def result_entries(self, seen: Seen) -> Sequence[Entry]:
        return [pages.past_contests_entry(seen)]

    def entry_while_running(self, seen: Seen) -> Entry | None:
        contests = seen.house.contests
        if not (contest := pages.running(seen)):
            return None
        if contest.on_table(contests) and (ticket := _leader_to_name(contest, contests)):
            return pages.claim_entry(contest, ticket)  # as the screen has promised
        return pages.open_contest_entry(seen)

    def dressed(self, view: View, house: House, moment: Moment) -> View:
        contest = house.contests.latest(OpenContest)
        if not (contest and (go := contest.on_table(house.contests))):
            return view
        assert isinstance(view.scene, ShutScene)
        contests, name = as_shown(house.contests, view), contest.name_of(go.entrant)
        is_over, following = view.phase is Phase.GAME_OVER, contest.next_go(contests)
        leaders = (
            TonightRow(
                str(row.place),
                contest.name_of(row.ticket),
                starred(row.total, contest.is_corrected(row.ticket, contests)),
            )
            for row in contest.ranking(contests).rows[:ROWS_AT_A_RESULT]
        )
        view = replace(
            view,
            ribbon=tr("Play-off: {turns}", turns=name) if go.stage else name,
            caption=tr("Open contest"),
            seats=(view.seats[0]._replace(name=name, winner=False),),
            scene=replace(view.scene, to_beat=None if is_over else _to_beat(contest, contests, go)),
            tonight=tuple(leaders),
            tonight_heading=tr("The leaders"),
        )
        view = between_goes(view, house, moment, following and contest.name_of(following.entrant))
        if is_over and not view.idle:
            view = _with_result(view, contest, contests, go)
        is_between = is_over or not house.game.steps
        return replace(view, offer=_offer(contest, contests, moment)) if is_between else view

    def state_fields(self, house: House) -> Mapping[str, object]:
        contest = house.contests.latest(OpenContest)
        if not (contest and (go := contest.on_table(house.contests))):
            return {}
        contests = before_its_end(house.contests)  # its last dice may still be tumbling
        return {"to_beat": _to_beat(contest, contests, go), "ticket": go.entrant}

    def label(self) -> str:
        return tr("Open contest")

    def pictures(self, contests: Contests) -> Sequence[Picture]:
        contest = contests.latest(OpenContest)
        is_running = contest and contest.is_running(contests)
        return [pictures.ranking(contest, contests)] if contest and is_running else []

    def honours(self, contests: Contests) -> Iterator[Honour]:
        for contest in contests.of(OpenContest):
            for name in pictures.winners(contest, contests):
                yield Honour(contest.date, contest.number, pictures.title(contest), name)

    def table(self, contests: Contests, number: int | None, part: int | None) -> Table:
        held = contests.of(OpenContest)
        missing = tr_count(
            "there is no open contest {number}: the box has had {n}",
            "there is no open contest {number}: the box has had {n}",
            len(held),
            number=number,
        )
        if contest := asked_for(held, number, missing):
            return pictures.table(contest, contests)
        empty = Leaderboard(tr("Open contest"), "", (), (), tr("None yet"))
        return Table({"number": 0, "closed": False}, pictures.COLUMNS, [], empty)

    def title(self, contests: Contests, account: Account) -> str:
        title = pictures.title(contests.numbered(OpenContest, account.contest))
        return words.joined(
            title, tr("Play-off {number}", number=account.part) * bool(account.part)
        )

    def is_spare(self, contests: Contests, account: Account, turn: Turn) -> bool:
        return turn in contests.book(account).turns_of(turn.player)[1:]

    def takers(self, house: House, account: Account, turn: Turn | None) -> Sequence[str]:
        """The newest first. In a play-off, only those who had the best score."""
        contest = house.contests.numbered(OpenContest, account.contest)
        if account.part:
            rows = contest.ranking(house.contests).rows
            return [players.entrant(row.ticket) for row in rows if row.total == rows[0].total]
        return list(map(players.entrant, range(contest.last_ticket(house.contests), 0, -1)))

    def consequences(self, before: Contests, one: Correction, account: Account) -> Iterator[str]:
        contest, after = before.numbered(OpenContest, account.contest), before.with_correction(one)
        was, now = (contest.ranking(contests) for contests in (before, after))
        old, new = ({row.ticket: row.total for row in own.rows} for own in (was, now))
        for ticket in sorted(old.keys() | new.keys()):
            name = contest.name_of(ticket)
            if ticket not in new:
                yield tr("{name} will not have taken part", name=name)
                if not contest.closed:
                    yield tr("Its holder may play again, with a new ticket")
            elif new[ticket] != old.get(ticket):
                yield tr("{name}'s total becomes {total}", name=name, total=new[ticket])
        if now.due != was.due and now.due:
            names = words.some_of([contest.name_of(go.entrant) for go in now.due], 3)
            yield tr("Still to play off: {names}", names=names)
        elif (result := pictures.result(contest, after)) != pictures.result(contest, before):
            yield result or tr("Nobody has won yet")

    def check(self, contests: Contests) -> None:
        for contest in contests.of(OpenContest):
            words.dated(contest.date)
            contest.name_of(contest.last_ticket(contests))
            contest.ranking(contests)
            contest.on_table(contests)
        check_put_off(contests.latest(OpenContest), contests)
