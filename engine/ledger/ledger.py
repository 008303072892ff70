"""The ledger: a book of turns for each account, and what counts once they have been corrected."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from dataclasses import field
from functools import cached_property
from itertools import repeat

from engine.frozen import Frozen, replace
from engine.ledger.entries import Account, Correction, Turn
from engine.play import players

Renaming = Callable[[int, str], str]  # from an entry's number and its player, to its new player


class Book(Frozen):
    """One account's entries. It is apart from the others, so that a roll recounts only this one."""

    turns: tuple[Turn, ...] = ()  # as they were played, in the order in which they began
    corrections: tuple[Correction, ...] = ()  # those that stand, the oldest first

    @cached_property
    def counted(self) -> Mapping[int, Turn]:
        """Each turn as corrected, by its number. Cancelled ones are left out."""
        turns = {turn.number: turn for turn in self.turns}
        for correction in self.corrections:
            for number in turns.keys() & correction.entries:
                if corrected := correction.applied(turns[number]):
                    turns[number] = corrected
                else:
                    del turns[number]
        return turns

    @cached_property
    def by_player(self) -> Mapping[str, list[Turn]]:
        """The counted turns, by `players.identity`, in the order of arrival."""
        own: dict[str, list[Turn]] = {}
        for turn in self.counted.values():
            own.setdefault(players.identity(turn.player), []).append(turn)
        return own

    @cached_property
    def corrected_turns(self) -> frozenset[int]:
        return frozenset(number for one in self.corrections for number in one.entries)

    @cached_property
    def corrected_players(self) -> frozenset[str]:
        """The identity of each who has gained or lost a turn, or had one changed."""
        both = (*self.turns, *self.counted.values()) if self.corrections else ()
        touched = (turn for turn in both if turn.number in self.corrected_turns)
        return frozenset(players.identity(turn.player) for turn in touched)

    @cached_property
    def games(self) -> frozenset[int]:
        return frozenset(turn.game for turn in self.turns)

    def turns_of(self, name: str) -> list[Turn]:
        return self.by_player.get(players.identity(name), [])

    def find(self, game: int, seat: int, place: int) -> Turn | None:
        wanted = (game, seat, place)
        return next((t for t in reversed(self.turns) if (t.game, t.seat, t.place) == wanted), None)


_EMPTY = Book()


class Ledger(Frozen):
    books: Mapping[Account, Book] = field(default_factory=dict)
    corrections: tuple[Correction, ...] = ()  # the oldest first, with those that were undone
    last_entry: int = 0
    last_game: int = 0

    def book(self, account: Account) -> Book:
        return self.books.get(account, _EMPTY)

    def with_turn(self, account: Account, turn: Turn) -> "Ledger":
        """Enters a turn, or brings its entry up to date."""
        book = self.book(account)
        turns = {one.number: one for one in (*book.turns, turn)}
        books = {**self.books, account: replace(book, turns=tuple(turns.values()))}
        return replace(self, books=books, last_entry=max(self.last_entry, turn.number))

    def with_correction(self, correction: Correction) -> "Ledger":
        """Enters a correction, or else notes that one which has a number is undone."""
        correction = correction._replace(number=correction.number or self.last_entry + 1)
        every = tuple({one.number: one for one in (*self.corrections, correction)}.values())
        books = {
            account: Book(self.book(account).turns, standing(every, account))
            for account in correction.accounts
        }
        last_entry = max(self.last_entry, correction.number)
        return Ledger({**self.books, **books}, every, last_entry, self.last_game)

    def newest_first(self) -> Iterator[tuple[Account, Turn]]:
        books = (zip(repeat(account), reversed(book.turns)) for account, book in self.books.items())
        return heapq.merge(*books, key=lambda entry: entry[1].number, reverse=True)

    def turns_in(self, game: int) -> list[tuple[Account, Turn]]:
        books = ((account, book) for account, book in self.books.items() if game in book.games)
        return [(own, turn) for own, book in books for turn in book.turns if turn.game == game]

    def names(self) -> set[str]:
        played = {turn.player for book in self.books.values() for turn in book.turns}
        return played | {one.player for one in self.corrections}

    def renamed(self, renaming: Renaming) -> "Ledger":
        def of_turn(turn: Turn) -> Turn:
            player = renaming(turn.number, turn.player)
            return turn if player == turn.player else turn._replace(player=player)

        def of_correction(one: Correction) -> Correction:
            player = renaming(one.number, one.player)
            old_name = "" if players.is_removed(player) else one.old_name
            return one._replace(player=player, old_name=old_name)

        def of_book(book: Book) -> Book:
            turns, corrections = map(of_turn, book.turns), map(of_correction, book.corrections)
            return book if (new := Book(tuple(turns), tuple(corrections))) == book else new

        books = {account: of_book(book) for account, book in self.books.items()}
        return replace(self, books=books, corrections=tuple(map(of_correction, self.corrections)))


def standing(corrections: tuple[Correction, ...], account: Account) -> tuple[Correction, ...]:
    """Those that touch the account, and have not been undone."""
    return tuple(one for one in corrections if account in one.accounts and not one.undone)
