"""A knock-out cup, as it was arranged. Who has won what follows from the ledger, in `bracket`.

An entrant is a place in `Cup.names`.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from engine.frozen import replace
from engine.games.shut.rules import ShutRules
from engine.ledger.contests import Contest

FEWEST, MOST, PER_HEAT = 3, 32, 4
MOST_ROUNDS = 3  # 32 players, then 8, then 2

Entrants = tuple[int, ...]
Groups = tuple[tuple[int, ...], ...]


class Bout(NamedTuple):
    """A heat, or one of its play-offs."""

    round: int  # from 0, as is the heat
    heat: int
    play_off: int = 0  # how many ties came before it


class Seating(NamedTuple):
    """A game that was called for a bout. A bout has more than one only after a correction."""

    game: int  # its number in the ledger
    bout: Bout
    entrants: Entrants  # by seat


class Withdrawal(NamedTuple):
    entrant: int
    game: int = 0  # the one that they had begun, if any
    score_stands: bool = False  # they had had all their turns in it


def heats_for(count: int) -> int:
    return -(-count // PER_HEAT)


def dealt(in_order: Sequence[int]) -> Groups:
    """The fewest heats, as even in size as can be."""
    count = heats_for(len(in_order))
    return tuple(tuple(in_order[heat::count]) for heat in range(count))


class Cup(Contest):
    KIND = "cup"
    SHARES_TURNS = True

    hats: Groups = ()  # for each round, the order in which entrants come out of the hat
    # For each later round that has been drawn, the heats whose winners meet. That gives a seat to
    # a heat and not to a person, so a correction leaves the rest of the draw alone.
    draws: tuple[Groups, ...] = ()
    date: str | None = None  # of the draw, and then of each game
    seatings: tuple[Seating, ...] = ()  # the oldest first, as are the next two
    withdrawals: tuple[Withdrawal, ...] = ()
    put_back: tuple[tuple[int, int], ...] = ()  # the round and number of each heat that must wait
    abandoned: bool = False

    @classmethod
    def draw(
        cls, number: int, names: Sequence[str], rules: ShutRules, random: Random, date: str | None
    ) -> "Cup":
        count = len(names)
        hats = tuple(tuple(random.sample(range(count), count)) for _ in range(MOST_ROUNDS))
        return cls(number, rules, tuple(names), hats, date=date)

    def stored(self) -> Mapping[str, Any]:
        return {
            "hats": self.hats,
            "draws": self.draws,
            "date": self.date,
            "seatings": self.seatings,
            "withdrawals": self.withdrawals,
            "put_back": self.put_back,
            "abandoned": self.abandoned,
        }

    def with_stored(self, stored: Mapping[str, Any]) -> "Cup":
        seatings = (Seating(game, Bout(*bout), own) for game, bout, own in stored["seatings"])
        withdrawals = map(Withdrawal._make, stored["withdrawals"])
        own = {"seatings": tuple(seatings), "withdrawals": tuple(withdrawals)}
        return replace(self, **{**stored, **own})

    def rules_of(self, bout: Bout) -> ShutRules:
        """The rules of that bout. In a play-off, those who have tied get one turn each."""
        return replace(self.rules, match="rounds", rounds=1) if bout.play_off else self.rules

    def seating_of(self, game: int) -> Seating | None:
        return next((seating for seating in self.seatings if seating.game == game), None)
