"""Starting and closing an open contest, and putting a name to a ticket."""

from engine.contests.goes.commands import OrganiserOfGoes, end_goes
from engine.contests.open.contest import OpenContest
from engine.frozen import replace
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.ledger.contests import Contests


class OpenOrganiser(OrganiserOfGoes):
    CONTEST = OpenContest


class StartContest(Command):
    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if last := steward.house.contests.latest(OpenContest):
            end_goes(steward, last)
        house, number = steward.house, last.number + 1 if last else 1
        rules = house.options.shut_rules.of_one_turn
        steward.keep_contest(OpenContest(number, rules, date=house.today))


class CloseContest(Command):
    """It takes no more tickets. Those who tie share first place, unless a play-off is called."""

    contest: int
    plays_off: bool

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        contest = steward.house.contests.numbered(OpenContest, self.contest)
        if not contest.closed:
            end_goes(steward, contest)
        steward.keep_contest(replace(contest, closed=True, plays_off=self.plays_off))


class NameTicket(Command):
    contest: int
    ticket: int
    name: str  # empty takes the name off

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        contest = steward.house.contests.numbered(OpenContest, self.contest)
        holders = {**dict(contest.holders), self.ticket: self.name}
        named = tuple(holder for holder in sorted(holders.items()) if holder[1])
        steward.keep_contest(replace(contest, holders=named))


def ticket_to_claim(contest: OpenContest, contests: Contests) -> int | None:
    """Anybody may name the go that has just been played, and no other: it might be the winner."""
    ticket = contest.last_ticket(contests)
    return ticket if ticket and not contest.closed and not contest.holder(ticket) else None


class ClaimTicket(NameTicket, OpenCommand):
    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if self.ticket == ticket_to_claim(
            steward.house.contests.numbered(OpenContest, self.contest), steward.house.contests
        ):
            super().carry_out(steward, dice)
