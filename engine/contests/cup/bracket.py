"""A cup's bracket, as it follows from the draw and the ledger."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.contests.cup.cup import Bout, Cup, Groups, dealt
from engine.contests.cup.heats import Heat, Judge
from engine.ledger.contests import Contests
from engine.ledger.ledger import Book


class Bracket(NamedTuple):
    cup: Cup
    book: Book
    names: tuple[str, ...]  # by entrant
    rounds: tuple[tuple[Heat, ...], ...]  # as far as they have been drawn
    draws: tuple[Groups, ...]  # as `Cup.draws`, with any that has only just come about
    to_play: tuple[Heat, ...]  # the next one first. There is none once the cup is over
    withdrawn: frozenset[int]

    @property
    def is_running(self) -> bool:
        return bool(self.to_play)

    @property
    def champion(self) -> str | None:
        """A cup that was called off has none, even if a correction has since decided its final."""
        final, *others = self.rounds[-1]
        winner = None if others or self.cup.abandoned else final.winner
        return None if winner is None else self.names[winner]

    @property
    def still_in(self) -> list[int]:
        """The entrants who can be withdrawn."""
        heats = [heat for own in self.rounds for heat in own]
        seated = (one for heat in heats for one in heat.entrants if one is not None)
        beaten = {one for heat in heats for one in heat.entrants if one not in heat.still_in}
        left = (one for one in dict.fromkeys(seated) if one not in beaten | self.withdrawn)
        return list(left) if self.is_running else []

    def heat_of(self, bout: Bout) -> Heat | None:
        drawn = (heat for own in self.rounds for heat in own)
        return next((heat for heat in drawn if heat.bout[:2] == bout[:2]), None)

    def due(self, game: int) -> Heat | None:
        """The heat that is waiting for that game to end."""
        return next((heat for heat in self.to_play if heat.begun and heat.begun.game == game), None)


def _draw(cup: Cup, number: int, last: Sequence[Heat], gone: frozenset[int]) -> Groups:
    """Which heats' winners meet in that round. It is empty until they are all known."""
    if number > len(cup.draws):
        through = {heat.winner: n for n, heat in enumerate(last) if heat.winner not in gone}
        hat = () if None in through else cup.hats[number]
        return dealt([through[one] for one in hat if one in through])
    # A winner who had gone home got no seat. After a correction, their heat may need one.
    groups = list(map(list, cup.draws[number - 1]))
    for n, heat in enumerate(last):
        if heat.winner not in gone and not any(n in group for group in groups):
            min(groups, key=len).append(n)
    return tuple(map(tuple, groups))


def _order_of_play(cup: Cup, heat: Heat) -> int:
    waits = [n for n, own in enumerate(cup.put_back, 1) if own == heat.bout[:2]]
    return max(waits, default=0)


@lru_cache(maxsize=256)
def _bracket(cup: Cup, book: Book, is_latest: bool) -> Bracket:
    judge, draws = Judge(cup, book), list[Groups]()
    rounds = [tuple(judge.heat(Bout(0, n), own) for n, own in enumerate(dealt(cup.hats[0])))]
    while len(last := rounds[-1]) > 1 and (draw := _draw(cup, len(rounds), last, judge.gone)):
        draws.append(draw)
        seats = (tuple(last[heat].winner for heat in group) for group in draw)
        rounds.append(tuple(judge.heat(Bout(len(draws), n), own) for n, own in enumerate(seats)))
    undecided = (heat for own in rounds for heat in own if heat.is_drawn and heat.winner is None)
    to_play = sorted(undecided, key=lambda heat: _order_of_play(cup, heat))
    to_play = to_play if is_latest and not cup.abandoned else []
    return Bracket(cup, book, judge.names, tuple(rounds), tuple(draws), tuple(to_play), judge.gone)


def bracket_of(cup: Cup, contests: Contests) -> Bracket:
    """An earlier cup that a correction has left undecided cannot be played on."""
    return _bracket(cup, contests.book(cup.account()), cup.number == len(contests.of(Cup)))


def latest(contests: Contests) -> Bracket | None:
    cup = contests.latest(Cup)
    return bracket_of(cup, contests) if cup else None


def running(contests: Contests) -> Bracket | None:
    bracket = latest(contests)
    return bracket if bracket and bracket.is_running else None
