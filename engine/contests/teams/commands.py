"""Starting a team match, naming its teams and players, and calling it off."""

from engine.contests.goes.commands import OrganiserOfGoes, end_goes
from engine.contests.teams.match import TeamMatch
from engine.frozen import replace
from engine.house.steward import Command, Steward
from engine.input.events import Dice


class TeamsOrganiser(OrganiserOfGoes):
    CONTEST = TeamMatch


class StartMatch(Command):
    size: int  # of each team
    turns_each: int

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if last := steward.house.contests.latest(TeamMatch):
            end_goes(steward, last)
        house = steward.house
        match = TeamMatch(
            last.number + 1 if last else 1,
            house.options.shut_rules.of_one_turn,
            line_up=("",) * (2 * self.size),
            turns_each=self.turns_each,
            date=house.today,
        )
        steward.keep_contest(match)


class NameTeam(Command):
    match: int
    side: int
    name: str

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        match = steward.house.contests.numbered(TeamMatch, self.match)
        teams = (self.name if side == self.side else own for side, own in enumerate(match.teams))
        steward.keep_contest(replace(match, teams=tuple(teams)))


class NamePlayer(Command):
    match: int
    entrant: int
    name: str  # unless it is a regular's, it belongs to this match alone

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        match, is_regular = (
            steward.house.contests.numbered(TeamMatch, self.match),
            self.name in steward.house.regulars,
        )
        steward.keep_contest(match.with_player(self.entrant, self.name, is_regular=is_regular))


class CallOffMatch(Command):
    match: int

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        end_goes(steward, steward.house.contests.numbered(TeamMatch, self.match))
        steward.keep_contest(
            replace(steward.house.contests.numbered(TeamMatch, self.match), called_off=True)
        )
