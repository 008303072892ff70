"""The pages that start a team match and run it, and that show earlier ones."""

from engine.contests.goes.commands import PassGo
from engine.contests.goes.contest import Go
from engine.contests.goes.entries import another_game, giving_up, pause_entry, play_entry
from engine.contests.kind import put_right_entry
from engine.contests.teams import pictures
from engine.contests.teams.commands import CallOffMatch, StartMatch
from engine.contests.teams.match import FEWEST, MOST, MOST_TURNS, TeamMatch, team_records
from engine.contests.teams.names import Names
from engine.language import tr, words
from engine.menus.page import (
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


def running(seen: Seen) -> TeamMatch | None:
    match = seen.house.contests.latest(TeamMatch)
    return match if match and match.is_running(seen.house.contests) else None


def team_match_entry(seen: Seen) -> Entry:
    if match := running(seen):
        return leads_to(tr("Team match"), MatchPage(match.number), note=pictures.title(match))
    return leads_to(tr("Team match"), NewMatch(), note=tr("Two teams, and the lower sum wins"))


class NewMatch(Page):
    """Each tile from 2 to 8 is a team of that size."""

    NEEDS_CODE = True

    turns_each: int = 1

    def content(self, seen: Seen) -> Content:
        house, turns = seen.house, self.turns_each
        page = MatchPage(len(house.contests.of(TeamMatch)) + 1)
        sizes = (
            Entry(tr("Teams of {count}", count=size), [StartMatch(size, turns), Swap(page)])
            for size in range(FEWEST, MOST + 1)
        )
        more_turns = Entry(tr("Turns each"), [Swap(NewMatch(turns % MOST_TURNS + 1))], str(turns))
        rules = tr("The rules: {rules}", rules=house.options.shut_rules.of_one_turn.describe())
        return Content(tr("How big are the teams?"), [more_turns, *sizes], rules)


class MatchPage(Page):
    number: int
    from_list: bool = False  # it is only being looked up

    def content(self, seen: Seen) -> Content:
        house, match = seen.house, seen.house.contests.numbered(TeamMatch, self.number)
        card, names = (
            pictures.card(match, house.contests),
            leads_to(tr("Names"), Names(self.number)),
        )
        if not match.is_running(house.contests):
            done = [Back()] if self.from_list else another_game(house, match)
            cheered = match.winner(house.contests) is not None and not self.from_list
            return Content(
                card.heading,
                [names, put_right_entry()],
                card.about,
                card,
                tr("Press ROLL when you are done"),
                Entry(tr("Done"), done),
                cheered_at=seen.opened_at if cheered else None,
            )
        side = match.score(house.contests).side_to_pick
        if go := match.next_go(house.contests):
            prompt = tr("Press ROLL for {name}'s turn", name=match.name_of(go.entrant))
            roll = play_entry(house, match, go)
        else:
            prompt = tr("A tie! Press ROLL to pick a player for {team}", team=match.team(side or 0))
            roll = leads_to(tr("Pick"), PickForPlayOff(self.number))
        entries = [
            names,
            pause_entry(house, match),
            leads_to(tr("Somebody has gone"), Trouble(self.number)),
            put_right_entry(),
        ]
        return Content(card.heading, entries, card.about, card, prompt, roll)


class PickForPlayOff(Page):
    number: int

    def content(self, seen: Seen) -> Content:
        match = seen.house.contests.numbered(TeamMatch, self.number)
        score = match.score(seen.house.contests)
        side, stage = score.side_to_pick or 0, len(score.play_offs)
        entries = [
            play_entry(seen.house, match, Go(one, stage))._replace(label=match.name_of(one))
            for one in range(side, len(match.line_up), 2)
        ]
        title = tr("Who plays for {team}?", team=match.team(side))
        return Content(title, entries, tr("One more turn for each side, until they differ"))


class Trouble(Page):
    number: int

    def content(self, seen: Seen) -> Content:
        house, match, page = (
            seen.house,
            seen.house.contests.numbered(TeamMatch, self.number),
            MatchPage(self.number),
        )
        entries = giving_up(house, match, page)

        def passing(go: Go) -> Entry:
            name = match.name_of(go.entrant)
            sure = LandlordsQuestion(
                tr("Play on without {name}?", name=name),
                tr("Each turn not played scores {score}", score=match.full_box),
                tr("Wait"),
                tr("Play on"),
                (PassGo(match.account(), go), Close(), Open(page)),
            )
            return leads_to(tr("Without {name}", name=name), sure)

        entries += map(passing, dict.fromkeys(match.score(house.contests).due))
        call_off = LandlordsQuestion(
            tr("Call off the match?"),
            tr("Neither team wins or loses, and that is final"),
            tr("Play on"),
            tr("Call it off"),
            (CallOffMatch(self.number), Close()),
        )
        return Content(
            tr("Who has gone?"), [*entries, leads_to(tr("Call off the match"), call_off)]
        )


def result_entries(seen: Seen) -> list[Entry]:
    contests = seen.house.contests
    return [
        leads_to_any(tr("Past matches"), PastMatches(), len(contests.of(TeamMatch))),
        leads_to_any(tr("Teams"), Records(), len(team_records(contests))),
    ]


class PastMatches(Page):
    def content(self, seen: Seen) -> Content:
        contests = seen.house.contests

        def entry(match: TeamMatch) -> Entry:
            note = words.joined(words.dated(match.date), pictures.result(match, contests))
            return leads_to(pictures.title(match), MatchPage(match.number, True), note=note)

        matches = map(entry, reversed(contests.of(TeamMatch)))
        return Content(tr("Past matches"), list(matches), tr("Newest first"))


class Records(TablePage):
    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        return tr("Matches won and lost"), pictures.records(seen.house.contests)
