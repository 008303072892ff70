"""A team match as the rest of the engine knows it."""

from collections.abc import Iterator, Sequence

from engine.contests.goes.contest import ContestOfGoes, Go, check_put_off
from engine.contests.goes.kind import KindOfGoes, as_shown, between_goes
from engine.contests.kind import Table, asked_for
from engine.contests.teams import pages, pictures
from engine.contests.teams.commands import TeamsOrganiser
from engine.contests.teams.match import SIDES, TeamMatch, side_of
from engine.frozen import replace
from engine.house.house import House
from engine.input.events import Moment
from engine.language import tr, tr_count, words
from engine.ledger.contests import Contests
from engine.ledger.entries import Account, Correction, Turn
from engine.menus.page import Entry, Page, Seen
from engine.play import players
from engine.view.pictures import Leaderboard
from engine.view.view import Mood, Phase, Picture, SeatView, View


def _seats(match: TeamMatch, contests: Contests, go: Go, *, playing: bool) -> Iterator[SeatView]:
    """The slate shows the two teams."""
    score = match.score(contests)
    for side in SIDES:
        yield SeatView(
            match.team(side),
            score.total(side),
            (),
            playing=playing and side == go.entrant % 2,
            winner=side == score.winner,
            has_played=any(score.turns[side::2]),
        )


class TeamsKind(KindOfGoes):
    organiser = TeamsOrganiser()

    def page(self, contest: ContestOfGoes) -> Page:
        return pages.MatchPage(contest.number)

    def entry(self, seen: Seen) -> Entry:
        return pages.team_match_entry(seen)

    def result_entries(self, seen: Seen) -> Sequence[Entry]:
        return pages.result_entries(seen)

    def entry_while_running(self, seen: Seen) -> Entry | None:
        return pages.team_match_entry(seen) if pages.running(seen) else None

    def dressed(self, view: View, house: House, moment: Moment) -> View:
        match = house.contests.latest(TeamMatch)
        if not (match and (go := match.on_table(house.contests))):
            return view
        contests, name = as_shown(house.contests, view), match.name_of(go.entrant)
        is_over, following = view.phase is Phase.GAME_OVER, match.next_go(contests)
        challenge = pictures.challenge(match, contests)
        view = replace(
            view,
            ribbon=tr("Play-off: {turns}", turns=name) if go.stage else name,
            caption=challenge or pictures.title(match),
            seats=tuple(_seats(match, contests, go, playing=not is_over)),
            player=go.entrant % 2,
            tonight=(),
        )
        if view.phase is Phase.ROLL and house.game.setup.rules.dice_source == "box":
            view = replace(view, prompt=tr("{name}: press ROLL", name=name))
        view = between_goes(view, house, moment, following and match.name_of(following.entrant))
        if not is_over or view.idle or following:
            return view
        if result := pictures.result(match, contests):
            return replace(view, headline=result, mood=Mood.WON)
        return replace(view, headline=challenge or tr("The teams are level"))

    def label(self) -> str:
        return tr("Team match")

    def pictures(self, contests: Contests) -> Sequence[Picture]:
        match = contests.latest(TeamMatch)
        return [pictures.card(match, contests)] if match and match.is_running(contests) else []

    def table(self, contests: Contests, number: int | None, part: int | None) -> Table:
        matches = contests.of(TeamMatch)
        missing = tr_count(
            "there is no match {number}: the box has had {n} match",
            "there is no match {number}: the box has had {n} matches",
            len(matches),
            number=number,
        )
        if match := asked_for(matches, number, missing):
            return pictures.table(match, contests)
        empty = Leaderboard(tr("Team match"), "", (), (), tr("None yet"))
        return Table({"number": 0, "winner": None}, pictures.COLUMNS, [], empty)

    def title(self, contests: Contests, account: Account) -> str:
        title = pictures.title(contests.numbered(TeamMatch, account.contest))
        return words.joined(
            title, tr("Play-off {number}", number=account.part) * bool(account.part)
        )

    def is_spare(self, contests: Contests, account: Account, turn: Turn) -> bool:
        book = contests.book(account)
        if account.part:  # a side has one turn in a play-off, whoever plays it
            side = side_of(turn)
            return turn in [one for one in book.counted.values() if side_of(one) == side][1:]
        allowed = contests.numbered(TeamMatch, account.contest).turns_each
        return turn in book.turns_of(turn.player)[allowed:]

    def takers(self, house: House, account: Account, turn: Turn | None) -> Sequence[str]:
        return list(
            map(
                players.entrant,
                range(len(house.contests.numbered(TeamMatch, account.contest).line_up)),
            )
        )

    def consequences(self, before: Contests, one: Correction, account: Account) -> Iterator[str]:
        match, after = before.numbered(TeamMatch, account.contest), before.with_correction(one)
        old, new = match.score(before), match.score(after)
        for go in dict.fromkeys(new.due):
            if new.due.count(go) > old.due.count(go) and match.is_running(after):
                yield tr(
                    "{name} may play again. A turn not played scores {score}",
                    name=match.name_of(go.entrant),
                    score=match.full_box,
                )
        for side in SIDES:
            if new.total(side) != old.total(side):
                name, total = match.team(side), new.total(side)
                yield tr("{name}'s total becomes {total}", name=name, total=total)
        if (result := pictures.result(match, after)) != pictures.result(match, before):
            yield result or tr("The match goes on")

    def is_in_running(self, contests: Contests, names: tuple[str, str]) -> bool:
        match = contests.latest(TeamMatch)
        if not (match and match.is_running(contests)):
            return False
        return set(names) <= set(map(match.regular, range(len(match.line_up))))

    def check(self, contests: Contests) -> None:
        for match in contests.of(TeamMatch):
            pictures.table(match, contests)
            match.on_table(contests)
        check_put_off(contests.latest(TeamMatch), contests)
