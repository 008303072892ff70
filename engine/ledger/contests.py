"""Every contest that the box has held, of whatever kind, together with the ledger."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping
from dataclasses import field
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from engine.frozen import Frozen, replace
from engine.games import GAMES
from engine.games.shut.rules import ShutRules
from engine.ledger.entries import Account, Act, Correction, Scope, Slot
from engine.ledger.ledger import Book, Ledger
from engine.play import players
from engine.play.game import Game, Setup


class Contest(Frozen, ABC):
    """One season, cup or the like. It holds what was arranged, and never a result."""

    KIND: ClassVar[str]  # its name in the store, and for `shutbox table --of`
    SHARES_TURNS: ClassVar[bool] = False  # on a league night, they count for the league too

    number: int  # among those of its kind, from 1
    rules: ShutRules
    names: tuple[str, ...] = ()  # every regular whom it names. They are renamed and removed for it

    def account(self, part: int = 0) -> Account:
        return Account(self.KIND, self.number, part)

    @abstractmethod
    def stored(self) -> Mapping[str, Any]:
        """The subclass's own fields, for JSON. Every later release must be able to read them."""

    @abstractmethod
    def with_stored(self, stored: Mapping[str, Any]) -> Self:
        """The reverse of `stored`. Each list has become a tuple."""


OfKind = TypeVar("OfKind", bound=Contest)


class CountedGame(NamedTuple):
    """The game on the table, if it has a turn in the ledger or a contest has called for it."""

    number: int
    called_by: Account | None = None  # such a game is put off, and never thrown away
    players: tuple[
        str, ...
    ] = ()  # by seat: who they are to that contest, if not as they are seated


class PutOffGame(NamedTuple):
    """A game that was called for, and has made way for another. Its contest knows who plays."""

    number: int
    broken: tuple[int, ...]  # these two are as in its setup
    for_contest: bool
    steps: tuple[Any, ...]  # encoded
    lying: tuple[int, ...] = ()  # in a turn with wooden dice, whose steps name no tiles

    def replayed(self, setup: Setup) -> Game[Any]:
        """The game as it was left, for the players and rules of that setup."""
        setup = replace(setup, broken=self.broken, for_contest=self.for_contest)
        return GAMES[setup.game].replayed(setup, self.steps)


class Contests(Frozen):
    held: tuple[Contest, ...] = ()  # those of one kind are in the order of their numbers
    ledger: Ledger = field(default_factory=Ledger)
    on_table: CountedGame | None = None
    put_off: tuple[PutOffGame, ...] = ()

    def of(self, kind: type[OfKind]) -> list[OfKind]:
        return [contest for contest in self.held if isinstance(contest, kind)]

    def numbered(self, kind: type[OfKind], number: int) -> OfKind:
        return self.of(kind)[number - 1]

    def latest(self, kind: type[OfKind]) -> OfKind | None:
        return next((one for one in reversed(self.held) if isinstance(one, kind)), None)

    def owner_of(self, account: Account) -> Contest:
        return next(one for one in self.held if one.account(account.part) == account)

    def book(self, account: Account) -> Book:
        return self.ledger.book(account)

    @property
    def called_by(self) -> Account | None:
        """The contest that has called for the game on the table."""
        return self.on_table.called_by if self.on_table else None

    def put_off_game(self, number: int) -> PutOffGame | None:
        return next((game for game in self.put_off if game.number == number), None)

    def without_put_off(self, numbers: Container[int]) -> "Contests":
        return replace(self, put_off=tuple(g for g in self.put_off if g.number not in numbers))

    def with_contest(self, contest: Contest) -> "Contests":
        """Adds it, or puts it in the place of the one of that kind and number."""
        held = {one.account(): one for one in (*self.held, contest)}
        return replace(self, held=tuple(held.values()))

    def with_correction(self, correction: Correction) -> "Contests":
        return replace(self, ledger=self.ledger.with_correction(correction))

    def next_stand_in(self) -> str:
        """What to call a regular who is being removed."""
        names = self.ledger.names().union(*(contest.names for contest in self.held))
        numbers = map(players.stand_in_number, filter(players.is_removed, names))
        return players.stand_in(max(numbers, default=0) + 1)

    def renamed(self, old: str, new: str) -> "Contests":
        def now(_: object, name: str) -> str:
            return new if players.same(name, old) else name

        held = (replace(c, names=tuple(now(c, name) for name in c.names)) for c in self.held)
        return replace(self, held=tuple(held), ledger=self.ledger.renamed(now))

    def merging(self, old: str, into: str) -> Correction:
        """The correction that says where that name stands now, so that a merge can be undone."""
        books, corrections = self.ledger.books, self.ledger.corrections
        given = [one for one in corrections if players.same(one.player, old)]
        own = [
            (account, turn.number)
            for account, book in books.items()
            for turn in book.turns
            if players.same(turn.player, old)
        ]
        slots = (
            Slot(contest.KIND, contest.number, place)
            for contest in self.held
            for place, name in enumerate(contest.names)
            if players.same(name, old)
        )
        accounts = tuple(dict.fromkeys(account for account, _ in own))
        entries = (*(number for _, number in own), *(one.number for one in given))
        return Correction(
            Act.MERGE, Scope.PLAYER, accounts, entries, into, old_name=old, slots=tuple(slots)
        )

    def unmerged(self, merge: Correction) -> "Contests":
        """The old name is back wherever it stood. What has been played since stays as it is."""

        def of_contest(contest: Contest) -> Contest:
            names = (
                merge.old_name if (contest.KIND, contest.number, place) in merge.slots else name
                for place, name in enumerate(contest.names)
            )
            return replace(contest, names=tuple(names))

        entries = set(merge.entries)
        ledger = self.ledger.renamed(lambda n, name: merge.old_name if n in entries else name)
        return replace(self, held=tuple(map(of_contest, self.held)), ledger=ledger)


def frozen(value: Any) -> Any:
    """That value, with tuples in place of lists at every depth."""
    return tuple(map(frozen, value)) if isinstance(value, tuple | list) else value
