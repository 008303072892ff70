"""What the house asks of each kind of contest."""

from typing import TYPE_CHECKING, Any, ClassVar

from engine.frozen import Frozen
from engine.ledger.contests import Contest
from engine.ledger.entries import Account, Correction
from engine.play.game import Game

if TYPE_CHECKING:
    from engine.house.house import House
    from engine.house.steward import Steward


class Organiser(Frozen):
    """Runs the contests of one kind. It remembers nothing itself.

    As it stands, it counts each turn of a game that one of its contests has called for.
    """

    CONTEST: ClassVar[type[Contest]]

    def runs(self, account: Account) -> bool:
        return account.kind == self.CONTEST.KIND

    def account(self, house: "House") -> Account | None:
        """Where the turn on the table is entered, if it is."""
        called_by = house.contests.called_by
        return called_by if called_by and self.runs(called_by) else None

    def is_at_stake(self, house: "House") -> bool:
        """Whether the turn on the table counts, or will once it begins. Nobody is helped in it."""
        return self.account(house) is not None

    def settle(self, steward: "Steward") -> None:
        """Called after every change, and at power-on: it brings the table into line."""

    def step_taken(self, steward: "Steward", before: Game[Any]) -> None:
        """The game on the table has taken one step."""

    def game_ended(self, steward: "Steward") -> None:
        """The game on the table has ended, whether or not it was this contest's."""

    def player_left(self, steward: "Steward", name: str) -> None:
        """That player has gone home in the middle of a game."""

    def regular_removed(self, steward: "Steward", name: str) -> None:
        """Called while the regular still has their name."""

    def regular_renamed(self, steward: "Steward", old: str, new: str) -> None:
        """The new name may be another regular's, or the stand-in for one who was removed."""

    def powered_on(self, steward: "Steward", *, night_is_over: bool | None) -> None:
        """With None, the box cannot tell how long it was off."""

    def night_ended(self, steward: "Steward") -> None:
        """Nobody has played for hours. It may be called more than once."""

    def night_began(self, steward: "Steward") -> None:
        """The box has been woken or switched on for a new night."""

    def corrected(self, steward: "Steward", correction: Correction) -> None:
        """A correction of one of its accounts as a whole has been made, or undone."""
