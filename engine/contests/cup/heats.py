"""Decides one heat of a cup, by playing its counted turns through the rules of the match again."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.contests.cup.cup import Bout, Cup, Entrants, Seating, Withdrawal
from engine.frozen import Frozen
from engine.games.shut.match import Match
from engine.games.shut.turn import TurnRules
from engine.ledger.entries import PERFECT, Act, Scope, Turn
from engine.ledger.ledger import Book
from engine.play import players


class Heat(NamedTuple):
    bout: Bout  # its next, or its last
    entrants: tuple[int | None, ...]  # None: that seat waits for an earlier heat
    still_in: Entrants  # once only one is left, that is its winner
    totals: tuple[tuple[int, int], ...] = ()  # each entrant's, in its first bout
    games: tuple[int, ...] = ()  # those that have decided its bouts
    begun: Seating | None = None  # the game of its next bout, if that can still decide it

    @property
    def is_drawn(self) -> bool:
        return None not in self.entrants

    @property
    def winner(self) -> int | None:
        return self.still_in[0] if self.is_drawn and len(self.still_in) == 1 else None


class _Result(NamedTuple):
    winners: Entrants
    totals: tuple[tuple[int, int], ...]


class Judge(Frozen):
    cup: Cup
    book: Book

    def _whose(self, turns: Sequence[Turn], names: Sequence[str]) -> list[int]:
        """Who had those turns of one player. After a merge, two entrants have the same name."""
        named = [n for n, name in enumerate(names) if turns and players.same(name, turns[0].player)]
        seatings = ((self.cup.seating_of(turn.game), turn.seat) for turn in turns)
        seated = {seating.entrants[seat] for seating, seat in seatings if seating}
        return [one for one in named if one in seated] or named

    @cached_property
    def _as_corrected(self) -> tuple[tuple[str, ...], Entrants]:
        names, absent, book = list(self.cup.names), list[int](), self.book
        for n, one in enumerate(book.corrections):
            if one.scope is not Scope.PLAYER or one.act is Act.MERGE:
                continue
            counted = Book(book.turns, book.corrections[:n]).counted
            for entrant in self._whose([counted[t] for t in one.entries if t in counted], names):
                if one.act is Act.GIVE:
                    names[entrant] = one.player
                else:
                    absent.append(entrant)
        return tuple(names), tuple(absent)

    @property
    def names(self) -> tuple[str, ...]:
        """The entrants. One who was given all of another's turns has taken their place."""
        return self._as_corrected[0]

    @property
    def absent(self) -> Entrants:
        """Those whose turns were all cancelled. They did not take part."""
        return self._as_corrected[1]

    @cached_property
    def withdrawals(self) -> tuple[Withdrawal, ...]:
        others = (one for one in self.cup.withdrawals if one.entrant not in self.absent)
        return (*map(Withdrawal, self.absent), *others)

    @cached_property
    def gone(self) -> frozenset[int]:
        return frozenset(one.entrant for one in self.withdrawals)

    def _given_to(self, seating: Seating, turn: Turn, seats: list[int]) -> list[int]:
        """Which of those namesakes the turn was given to, before their names were merged."""
        corrections = self.book.corrections if len(seats) > 1 else ()
        gifts = (one for one in corrections if (one.act, one.scope) == (Act.GIVE, Scope.TURN))
        gift = max((one.number for one in gifts if turn.number in one.entries), default=0)
        if not gift:
            return []
        for merge in (one for one in corrections if one.act is Act.MERGE and one.number > gift):
            own = (s for s in merge.slots if (s.kind, s.contest) == (Cup.KIND, self.cup.number))
            renamed, is_theirs = {slot.place for slot in own}, gift in merge.entries
            seats = [n for n in seats if (seating.entrants[n] in renamed) == is_theirs] or seats
        return seats

    def _by_seat(self, seating: Seating, turns: Iterable[Turn]) -> list[list[Turn]]:
        """Each seat's finished turns in that game, whichever seat they were played from."""
        names = [self.names[entrant] for entrant in seating.entrants]
        as_played = {turn.number: turn.player for turn in self.book.turns}
        by_seat: list[list[Turn]] = [[] for _ in names]
        for turn in turns:
            if turn.game == seating.game and turn.is_finished:
                seats = [n for n, name in enumerate(names) if players.same(name, turn.player)]
                is_own = turn.player == as_played[turn.number]
                seats = self._given_to(seating, turn, seats) or ([turn.seat] if is_own else seats)
                for seat in seats[:1]:
                    by_seat[seat].append(turn)
        return by_seat

    def _result(self, seating: Seating, turns: Iterable[Turn]) -> _Result | None:
        """None unless those turns decide the game. Somebody who left goes after their last one."""
        rules, entrants = self.cup.rules_of(seating.bout), seating.entrants
        by_seat, of_turn = self._by_seat(seating, turns), TurnRules.of(rules)
        left = {
            *self.absent,
            *(one.entrant for one in self.withdrawals if one.game == seating.game),
        }
        to_play, seats = list(map(deque, by_seat)), tuple(range(len(entrants)))
        match = Match(rules.match, rules.rounds, seats, ((),) * len(seats))
        while not match.winners:
            leaving = [n for n in match.may_leave if entrants[n] in left and not to_play[n]]
            if leaving:
                match = match.without(leaving[0], may_keep_place=True)
            elif to_play[seat := match.due[0]]:
                turn = to_play[seat].popleft()
                perfect = turn.ending == PERFECT or of_turn.is_perfect_score(turn.score)
                match = match.scored(seat, turn.score, perfect=perfect)
            else:
                return None
        placed = (seat for seat in seats if by_seat[seat] and seat not in match.left_early)
        totals = tuple(
            (entrants[seat], sum(turn.score for turn in by_seat[seat])) for seat in placed
        )
        return _Result(tuple(entrants[seat] for seat in match.winners), totals)

    def _can_go_on(self, seating: Seating) -> bool:
        """Whether the game is unfinished, and has lost no turn that it would need."""
        own = (turn for turn in self.book.turns if turn.game == seating.game)
        needed = (turn for turn in own if seating.entrants[turn.seat] not in self.absent)
        if any(turn.number not in self.book.counted for turn in needed):
            return False
        return self._result(seating, self.book.turns) is None

    def _fits(self, seating: Seating, bout: Bout, contenders: Entrants) -> bool:
        """Whether it was a game between those, apart from any who had gone."""
        seated = set(seating.entrants)
        is_theirs = seated - set(self.absent) <= set(contenders)
        return seating.bout == bout and is_theirs and set(contenders) - seated <= self.gone

    def _is_walkover(self, seating: Seating, heat: Heat) -> bool:
        """Whether all but one walked out of that game, so that it never had to end."""
        own = (one for one in self.withdrawals if one.game == seating.game)
        walked_out = {one.entrant for one in own if not one.score_stands}
        return len(set(heat.still_in) & set(seating.entrants) - walked_out) == 1 and bool(
            walked_out
        )

    def heat(self, bout: Bout, entrants: tuple[int | None, ...]) -> Heat:
        heat = Heat(bout, entrants, tuple(one for one in entrants if one is not None))
        if not heat.is_drawn:
            return heat
        for seating in self.cup.seatings:
            is_settled = heat.winner is not None or heat.begun
            if is_settled or not self._fits(seating, heat.bout, heat.still_in):
                continue
            if self._is_walkover(seating, heat):
                heat = heat._replace(begun=seating)
            elif result := self._result(seating, self.book.counted.values()):
                heat = self._after(heat, seating, result)
            elif self._can_go_on(seating):
                heat = heat._replace(begun=seating)
        return self._without_withdrawn(heat)

    def _after(self, heat: Heat, seating: Seating, result: _Result) -> Heat:
        # Somebody who has gone home can win a heat outright, but cannot play off a tie.
        left = {one.entrant for one in self.withdrawals if one.game == seating.game}
        tied = tuple(one for one in result.winners if one not in left) or result.winners[:1]
        bout = heat.bout._replace(play_off=heat.bout.play_off + (len(tied) > 1))
        totals, games = heat.totals or result.totals, (*heat.games, seating.game)
        return Heat(bout, heat.entrants, tied, totals, games)

    def _without_withdrawn(self, heat: Heat) -> Heat:
        """The last one left goes on without playing, unless there is a score to beat."""
        begun = heat.begun.game if heat.begun else 0
        for entrant, game, score_stands in self.withdrawals:
            if heat.winner is None and not (score_stands and game == begun):
                heat = heat._replace(still_in=tuple(one for one in heat.still_in if one != entrant))
        return heat
