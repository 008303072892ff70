"""A whole kind of contest, to show what a new one needs.

In a sweepstake each regular has one turn, and the score nearest to 30 wins.
"""

from dataclasses import replace

from engine.contests.kind import ContestKind, Honour, NoSuchTable, Table, starred
from engine.house.organiser import Organiser
from engine.house.steward import Command
from engine.ledger.contests import Contest
from engine.menus.page import Close, Entry
from engine.play import players
from engine.play.game import Setup
from engine.view.pictures import Leaderboard, RankRow
from engine.view.view import Phase


class Sweepstake(Contest):
    KIND = "sweepstake"

    target: int = 30

    def stored(self):
        return {"target": self.target}

    def with_stored(self, stored):
        return replace(self, target=stored["target"])

    def misses(self, contests):
        """How far each player's first turn is from the target, the nearest first."""
        firsts = (turns[0] for turns in contests.book(self.account()).by_player.values())
        return sorted((abs(t.score - self.target), t.player) for t in firsts if t.is_finished)

    def winner(self, contests):
        misses = self.misses(contests)
        return misses[0][1] if len(misses) == len(self.names) else None


class SweepstakeOrganiser(Organiser):
    CONTEST = Sweepstake


class StartSweepstake(Command):
    def carry_out(self, steward, dice):
        house = steward.house
        number, rules = len(house.contests.of(Sweepstake)) + 1, house.options.shut_rules
        steward.keep_contest(contest := Sweepstake(number, rules.of_one_turn, house.regulars))
        setup = Setup("shut_the_box", contest.names, contest.rules, for_contest=True)
        steward.call_game(setup, contest.account())


class SweepstakeKind(ContestKind):
    organiser = SweepstakeOrganiser()

    def entry(self, seen):
        return Entry("Sweepstake", [StartSweepstake(), Close()])

    def title(self, contests, account):
        return f"Sweepstake {account.contest}"

    def dressed(self, view, house, moment):
        if not (account := self.organiser.account(house)):
            return view
        view = replace(view, ribbon="Nearest to 30")
        if view.phase is not Phase.GAME_OVER:
            return view
        winner = house.contests.owner_of(account).winner(house.contests)
        seats = tuple(seat._replace(winner=seat.name == winner) for seat in view.seats)
        return replace(view, headline=f"{winner} is nearest", seats=seats)

    def table(self, contests, number, part):
        if not (contest := contests.latest(Sweepstake)):
            raise NoSuchTable("there has been no sweepstake")
        corrected = contests.book(contest.account()).corrected_players
        rows = [
            (place, name, miss, players.identity(name) in corrected)
            for place, (miss, name) in enumerate(contest.misses(contests), 1)
        ]
        shown = tuple(RankRow(str(n), name, (starred(miss, mark),)) for n, name, miss, mark in rows)
        picture = Leaderboard("Sweepstake", "", ("Off by",), shown)
        return Table(
            {"number": contest.number}, ("place", "player", "miss", "corrected"), rows, picture
        )

    def pictures(self, contests):
        return [self.table(contests, None, None).picture] if contests.of(Sweepstake) else []

    def honours(self, contests):
        for contest in contests.of(Sweepstake):
            if winner := contest.winner(contests):
                yield Honour(None, contest.number, f"Sweepstake {contest.number}", winner)
