"""Making a correction, undoing one, and striking out a game. Each needs the code."""

from collections.abc import Sequence

from engine.house import changes, naming
from engine.house.records import PastGame
from engine.house.steward import Command, Steward
from engine.input.events import Dice
from engine.ledger.contests import Contests
from engine.ledger.entries import Account, Act, Correction, Scope, Turn

Entries = Sequence[tuple[Account, Turn]]


def of_turns(act: Act, scope: Scope, entries: Entries) -> Correction:
    accounts = tuple(dict.fromkeys(account for account, _ in entries))
    return Correction(act, scope, accounts, tuple(turn.number for _, turn in entries))


class Correct(Command):
    """Enters a correction or, if it is marked as undone, takes it back."""

    correction: Correction

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        one = self.correction
        if one.act is Act.MERGE:
            naming.part(steward, one)
            one = one._replace(old_name="")  # it is a regular's again, and may be removed
        if one.struck_game:
            steward.update(changes.GameStruck(one.struck_game, not one.undone))
        steward.keep(steward.house.contests.with_correction(one))
        if one.scope is Scope.ACCOUNT:
            for organiser in steward.house.organisers:
                if organiser.runs(one.accounts[0]):
                    organiser.corrected(steward, one)


def going_with(game: PastGame, contests: Contests) -> Correction | None:
    """The correction that goes with striking the game out, or with counting it again."""
    if game.struck:
        own = (one for one in contests.ledger.corrections if one.struck_game == game.number)
        return next((one._replace(undone=True) for one in own if not one.undone), None)
    if not (entries := contests.ledger.turns_in(game.in_ledger)):
        return None
    return of_turns(Act.CANCEL, Scope.GAME, entries)._replace(struck_game=game.number)


class StrikeGame(Command):
    """For a game with no counted turn. `Correct` strikes out any other, and cancels its turns."""

    number: int
    struck: bool  # False counts it again

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.update(changes.GameStruck(self.number, self.struck))
