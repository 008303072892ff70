"""Bringing a go to the table, and ending or passing one."""

from engine.contests.goes.contest import ContestOfGoes, Go, owner_of
from engine.frozen import replace
from engine.house.organiser import Organiser
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.ledger import counting
from engine.ledger.entries import ABANDONED, Account
from engine.play import players


def _play(steward: Steward, contest: ContestOfGoes, go: Go) -> None:
    house = steward.house
    begun = next((turn.game for own, turn in contest.begun(house.contests) if own == go), 0)
    setup, account = contest.setup(go, house.broken_tiles), contest.account(go.stage)
    steward.call_game(setup, account, begun, players=(players.entrant(go.entrant),))


def end_goes(steward: Steward, contest: ContestOfGoes) -> None:
    """Clears the table of that contest. A go that has begun scores its open tiles."""
    house = steward.house
    if contest.on_table(house.contests) and (account := house.contests.called_by):
        lying = house.tiles_before_menu
        steward.keep(counting.with_turn_abandoned(house.contests, house.game, account, lying))
        steward.set_table()
    contests = steward.house.contests
    ledger, books = contests.ledger, map(contests.book, contest.accounts(contests))
    for go, turn in contest.begun(contests):
        entry = contests.book(contest.account(go.stage)).find(turn.game, 0, 0)
        assert entry
        ledger = ledger.with_turn(contest.account(go.stage), entry._replace(ending=ABANDONED))
    games = frozenset[int]().union(*(book.games for book in books))
    others = tuple(game for game in contests.put_off if game.number not in games)
    steward.keep(replace(contests, ledger=ledger, put_off=others))


class PlayGo(OpenCommand):
    account: Account
    go: Go

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        contest = owner_of(steward.house.contests, self.account)
        if contest.is_due(self.go, steward.house.contests):
            _play(steward, contest, self.go)


class GiveUpGo(OpenCommand):
    """It is open to all, as is throwing away a game in a league turn."""

    account: Account

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        end_goes(steward, owner_of(steward.house.contests, self.account))


class PassGo(Command):
    account: Account
    go: Go

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        contest = owner_of(steward.house.contests, self.account)
        if self.go in dict(contest.begun(steward.house.contests)):
            end_goes(steward, contest)
        steward.keep_contest(replace(contest, passed=(*contest.passed, self.go)))


class OrganiserOfGoes(Organiser):
    def settle(self, steward: Steward) -> None:
        """The go on the table may no longer be wanted, or have another player or other tiles."""
        house, account = steward.house, self.account(steward.house)
        if not account or house.game.over:
            return
        contests, contest = house.contests, owner_of(house.contests, account)
        go, game = contest.on_table(contests), contests.on_table
        assert go and game
        goes_on = any(turn.game == game.number for _, turn in contest.begun(contests))
        if not contest.is_due(go, contests) or (house.game.steps and not goes_on):
            steward.set_table()
        elif not house.game.steps and house.game.setup != contest.setup(go, house.broken_tiles):
            if goes_on:
                end_goes(steward, contest)  # its game was lost in a rescue
            else:
                _play(steward, contest, go)
