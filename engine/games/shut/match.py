"""A match: whose turn it is, who is out, and who has won."""

from functools import cached_property

from engine.frozen import Frozen, replace

ENDS_AT = 100  # in To 100, the total that makes a round the last
OUT_AT = 45  # in a knockout


class Match(Frozen):
    format: str
    rounds: int
    order: tuple[int, ...]
    scores: tuple[tuple[int, ...], ...]  # by seat
    round: int = 1
    out: frozenset[int] = frozenset()  # knocked out
    left: frozenset[int] = frozenset()
    left_early: frozenset[int] = frozenset()  # those of `left` who have lost their place
    winners: tuple[int, ...] = ()
    perfect_turns: tuple[int, ...] = ()  # the seat that had each

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.scores))

    @cached_property
    def contenders(self) -> tuple[int, ...]:
        """Those who can still win."""
        return tuple(seat for seat in self.order if seat not in self.out | self.left_early)

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.contenders if seat not in self.left)

    @cached_property
    def due(self) -> tuple[int, ...]:
        """Those who have yet to play in this round, the next one first."""
        return tuple(seat for seat in self.playing if not self._has_played_round(seat))

    @property
    def in_last_round(self) -> bool:
        """Whether the match is sure to end with this round."""
        if self.format == "to_100":
            return any(self.totals[seat] >= ENDS_AT for seat in self.contenders)
        return self.format == "pub" or (self.format == "rounds" and self.round >= self.rounds)

    def _has_played_round(self, seat: int) -> bool:
        return len(self.scores[seat]) >= self.round

    def has_had_all_turns(self, seat: int) -> bool:
        return seat in self.out or (self.in_last_round and self._has_played_round(seat))

    @cached_property
    def to_beat(self) -> int | None:
        """The lowest total among those who have had all their turns."""
        played = (seat for seat in self.contenders if self.scores[seat])
        done = (seat for seat in played if self.winners or self.has_had_all_turns(seat))
        return min((self.totals[seat] for seat in done), default=None)

    @property
    def may_leave(self) -> tuple[int, ...]:
        """The seats that may leave: any, as long as somebody will be there to win."""
        finished_and_gone = any(map(self.has_had_all_turns, self.left - self.left_early))
        if self.winners or (len(self.playing) < 2 and not finished_and_gone):
            return ()
        return tuple(sorted(self.playing))

    def scored(self, seat: int, score: int, *, perfect: bool) -> "Match":
        scores = tuple((*own, score) if s == seat else own for s, own in enumerate(self.scores))
        match = replace(self, scores=scores, perfect_turns=self.perfect_turns + (seat,) * perfect)
        if self.format == "pub" and perfect:
            return replace(match, winners=(seat,))
        return match._moved_on()

    def without(self, seat: int, *, may_keep_place: bool) -> "Match":
        # In To 100 any round may turn out to be the last, so the place is kept until it ends.
        may_be_last = self.in_last_round or self.format == "to_100"
        keeps_place = may_keep_place and may_be_last and self._has_played_round(seat)
        left_early = self.left_early if keeps_place else self.left_early | {seat}
        return replace(self, left=self.left | {seat}, left_early=left_early)._moved_on()

    def _moved_on(self) -> "Match":
        if self.format == "knockout" and len(self.playing) == 1:
            return replace(self, winners=self.playing)
        if self.due:
            return self
        totals = {seat: self.totals[seat] for seat in sorted(self.contenders)}
        lowest = tuple(seat for seat, total in totals.items() if total == min(totals.values()))
        match, ended = self, self.in_last_round
        if self.format == "knockout":
            out = {seat for seat, total in totals.items() if total >= OUT_AT}
            match = replace(self, out=self.out | out)
            ended = len(match.playing) <= 1  # a lone survivor is also the lowest
        if ended:
            return replace(match, winners=lowest)
        return replace(match, round=self.round + 1, left_early=self.left)
