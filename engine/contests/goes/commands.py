"""Bringing a go to the table, and ending or passing one."""

from collections.abc import Collection

from engine.contests.goes.contest import ContestOfGoes, Go, owner_of
from engine.frozen import replace
from engine.house.house import House
from engine.house.organiser import Organiser
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.ledger import counting
from engine.ledger.contests import Contests
from engine.ledger.entries import ABANDONED, Account
from engine.play import players


def _play(steward: Steward, contest: ContestOfGoes, go: Go) -> None:
    house = steward.house
    begun = contest.begun(house.contests).get(go)
    setup, account = contest.setup(go, house.broken_tiles), contest.account(go.stage)
    put_off = begun.game if begun else 0
    steward.call_game(setup, account, put_off, players=(players.entrant(go.entrant),))


def given_up(house: House, contest: ContestOfGoes, *goes: Go) -> Contests:
    """The contests once those goes, which have begun, have scored their open tiles."""
    contests, begun = house.contests, contest.begun(house.contests)
    for go in goes:
        account, game = contest.account(go.stage), begun[go].game
        if contests.on_table and contests.on_table.number == game:
            lying = house.tiles_before_menu
            contests = counting.with_turn_abandoned(contests, house.game, account, lying)
        entry = contests.book(account).find(game, 0, 0)
        assert entry
        ledger = contests.ledger.with_turn(account, entry._replace(ending=ABANDONED))
        contests = replace(contests, ledger=ledger)
    return contests


def _forget(steward: Steward, games: Collection[int]) -> None:
    """Those games will not go on, whether they are on the table or put off."""
    if (on_table := steward.house.contests.on_table) and on_table.number in games:
        steward.set_table()
    steward.keep(steward.house.contests.without_put_off(games))


def _end_go(steward: Steward, contest: ContestOfGoes, go: Go) -> None:
    if turn := contest.begun(steward.house.contests).get(go):
        steward.keep(given_up(steward.house, contest, go))
        _forget(steward, [turn.game])


def end_goes(steward: Steward, contest: ContestOfGoes) -> None:
    """Clears the table of that contest. A go that has begun scores its open tiles."""
    contests = steward.house.contests
    steward.keep(given_up(steward.house, contest, *contest.begun(contests)))
    if contest.on_table(contests):
        steward.set_table()
    books = map(contests.book, contest.accounts(contests))
    _forget(steward, frozenset[int]().union(*(book.games for book in books)))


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
    go: Go

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        _end_go(steward, owner_of(steward.house.contests, self.account), self.go)


class PassGo(Command):
    account: Account
    go: Go

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        contest = owner_of(steward.house.contests, self.account)
        _end_go(steward, contest, self.go)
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
        goes_on = any(turn.game == game.number for turn in contest.begun(contests).values())
        if not contest.is_due(go, contests) or (house.game.steps and not goes_on):
            steward.set_table()
        elif not house.game.steps and house.game.setup != contest.setup(go, house.broken_tiles):
            if goes_on:
                _end_go(steward, contest, go)  # its game was lost in a rescue
            else:
                _play(steward, contest, go)
