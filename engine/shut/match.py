"""A match: whose turn it is, who is out, and who has won."""

from dataclasses import dataclass, replace

TARGET = 100
KNOCKOUT = 45


@dataclass(frozen=True, slots=True)
class Match:
    format: str
    rounds: int
    order: tuple[int, ...]
    scores: tuple[tuple[int, ...], ...]
    round: int = 1
    out: frozenset[int] = frozenset()
    left: frozenset[int] = frozenset()
    winners: tuple[int, ...] = ()

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.scores))

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if seat not in self.out | self.left)

    @property
    def due(self) -> tuple[int, ...]:
        """Those who have yet to play in this round, the next one first."""
        return tuple(seat for seat in self.playing if len(self.scores[seat]) < self.round)

    def scored(self, seat: int, score: int) -> "Match":
        scores = tuple((*own, score) if s == seat else own for s, own in enumerate(self.scores))
        match = replace(self, scores=scores)
        if self.format == "pub" and score == 0:
            return replace(match, winners=(seat,))
        return match._moved_on()

    def without(self, seat: int) -> "Match":
        return replace(self, left=self.left | {seat})._moved_on()

    def _moved_on(self) -> "Match":
        if self.format == "knockout" and len(self.playing) == 1:
            return replace(self, winners=self.playing)
        if self.due:
            return self
        totals = {seat: self.totals[seat] for seat in sorted(self.playing)}
        lowest = tuple(seat for seat, total in totals.items() if total == min(totals.values()))
        match = self
        if self.format == "knockout":
            out = {seat for seat, total in totals.items() if total >= KNOCKOUT}
            match = replace(self, out=self.out | out)
            ended = len(match.playing) <= 1  # a lone survivor is also the lowest
        elif self.format == "to_100":
            ended = max(totals.values()) >= TARGET
        else:
            ended = self.format == "pub" or self.round >= self.rounds
        return replace(match, winners=lowest) if ended else replace(match, round=self.round + 1)
