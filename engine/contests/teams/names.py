"""The pages that name a match's teams and players. A visitor does not become a regular."""

from engine.contests.teams.commands import NamePlayer, NameTeam
from engine.contests.teams.match import SIDES, TeamMatch, team_records
from engine.language import tr
from engine.language.alphabet import alphabetical
from engine.menus.name_pad import NamePad
from engine.menus.page import Actions, Back, Content, Entry, Page, Refuse, Seen, leads_to
from engine.play import players


def _other_teams(seen: Seen, match: TeamMatch) -> list[str]:
    playing = set(map(players.identity, match.teams))
    known = (record.team for record in team_records(seen.house.contests))
    return sorted((one for one in known if players.identity(one) not in playing), key=alphabetical)


class Names(Page):
    NEEDS_CODE = True

    match: int

    def content(self, seen: Seen) -> Content:
        match = seen.house.contests.numbered(TeamMatch, self.match)
        any_known = bool(_other_teams(seen, match))
        teams = (
            leads_to(
                match.team(side),
                WhichTeam(self.match, side) if any_known else NewTeam(self.match, side, 1),
                note=(tr("The home team"), tr("The away team"))[side],
            )
            for side in SIDES
        )
        line_up = (
            leads_to(match.name_of(one), WhichPlayer(self.match, one), note=match.team(side))
            for side in SIDES
            for one in range(side, len(match.line_up), 2)
        )
        done = Entry(tr("Done"), [Back()])
        return Content(tr("Names"), [*teams, *line_up], tr("Names are optional"), roll=done)


class WhichTeam(Page):
    match: int
    side: int

    def content(self, seen: Seen) -> Content:
        known = (
            Entry(team, [NameTeam(self.match, self.side, team), Back()])
            for team in _other_teams(seen, seen.house.contests.numbered(TeamMatch, self.match))
        )
        new = leads_to(tr("New name"), NewTeam(self.match, self.side, 2))
        return Content(tr("Which team?"), [new, *known])


class NewTeam(NamePad):
    match: int
    side: int
    pages_back: int

    def named(self, name: str, seen: Seen) -> Actions:
        if players.same(
            name, seen.house.contests.numbered(TeamMatch, self.match).teams[1 - self.side]
        ):
            return [Refuse(tr("{name} is taken. Add a letter", name=name))]
        return [NameTeam(self.match, self.side, name), Back(self.pages_back)]

    def taken(self, name: str, seen: Seen) -> Actions:
        return self.named(name, seen)  # a team may be called after a regular


class WhichPlayer(Page):
    match: int
    entrant: int

    def content(self, seen: Seen) -> Content:
        def naming(name: str) -> Actions:
            return [NamePlayer(self.match, self.entrant, name), Back()]

        match = seen.house.contests.numbered(TeamMatch, self.match)
        playing = set(map(match.regular, range(len(match.line_up))))
        free = sorted(set(seen.house.regulars) - playing, key=alphabetical)
        entries = [
            leads_to(
                tr("A visitor"), Visitor(self.match, self.entrant), note=tr("For this match only")
            ),
            Entry(tr("No name"), naming("")),
            *(Entry(name, naming(name)) for name in free),
        ]
        return Content(tr("Who is {name}?", name=match.name_of(self.entrant)), entries)


class Visitor(NamePad):
    match: int
    entrant: int

    def named(self, name: str, seen: Seen) -> Actions:
        return [NamePlayer(self.match, self.entrant, name), Back(2)]
