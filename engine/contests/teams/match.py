"""A team match as it was arranged, and its score as that follows from the ledger.

The players are numbered in the order of play, from 0. So the even ones are the home side's.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from engine.contests.goes.contest import ContestOfGoes, Go
from engine.frozen import replace
from engine.language import tr
from engine.ledger.contests import Contests
from engine.ledger.entries import OPEN, Turn
from engine.play import players

FEWEST, MOST, MOST_TURNS = 2, 8, 5
SIDES = HOME, AWAY = 0, 1


def side_of(turn: Turn) -> int:
    return players.entrant_number(turn.player) % 2


class Score(NamedTuple):
    turns: tuple[tuple[int, ...], ...]  # by player. One that can no longer be played is a full box
    due: tuple[Go, ...]  # the turns still to be played, before any play-off, the next one first
    play_offs: tuple[tuple[Turn | None, Turn | None], ...]  # each side's turn; the last may be due

    def total(self, side: int) -> int:
        return sum(map(sum, self.turns[side::2]))

    @property
    def winner(self) -> int | None:
        home, away = map(self.total, SIDES)
        if self.play_offs:
            home_turn, away_turn = self.play_offs[-1]
            home, away = (home_turn.score, away_turn.score) if home_turn and away_turn else (0, 0)
        return None if self.due or home == away else HOME if home < away else AWAY

    @property
    def side_to_pick(self) -> int | None:
        """The side that has yet to have its turn in the play-off."""
        turns = self.play_offs[-1] if self.play_offs else ()
        return next((side for side, turn in enumerate(turns) if turn is None), None)


class TeamMatch(ContestOfGoes):
    KIND = "teams"

    # Each is a regular's place in `names`, or a visitor's name, or empty.
    line_up: tuple[int | str, ...] = ()
    turns_each: int = 1
    teams: tuple[str, ...] = ("", "")  # empty until they are named
    date: str | None = None
    called_off: bool = False

    def stored(self) -> Mapping[str, Any]:
        keys = ("line_up", "turns_each", "teams", "date", "called_off", "passed")
        return {key: getattr(self, key) for key in keys}

    def with_stored(self, stored: Mapping[str, Any]) -> "TeamMatch":
        return replace(self, **{**stored, "passed": tuple(map(Go._make, stored["passed"]))})

    def team(self, side: int) -> str:
        # Translators: The two teams of a match, until they have been named.
        return self.teams[side] or (tr("Home"), tr("Away"))[side]

    def regular(self, entrant: int) -> str | None:
        place = self.line_up[entrant]
        return self.names[place] if isinstance(place, int) else None

    def own_name(self, entrant: int) -> str:
        """It is empty for a player who has not been named."""
        regular = self.regular(entrant)
        return players.in_records(regular) if regular else str(self.line_up[entrant])

    def name_of(self, entrant: int) -> str:
        return self.own_name(entrant) or f"{self.team(entrant % 2)} {entrant // 2 + 1}"

    def with_player(self, entrant: int, name: str, *, is_regular: bool) -> "TeamMatch":
        names = self.names if not is_regular or name in self.names else (*self.names, name)
        line_up = list(self.line_up)
        line_up[entrant] = names.index(name) if is_regular else name
        return replace(self, names=names, line_up=tuple(line_up))

    def _play_offs(self, contests: Contests) -> Iterator[tuple[Turn | None, Turn | None]]:
        for stage in count(1):
            counted = contests.book(self.account(stage)).counted.values()
            over = [turn for turn in counted if turn.ending != OPEN]
            home, away = (next((t for t in over if side_of(t) == side), None) for side in SIDES)
            yield home, away
            if not (home and away and home.score == away.score):
                return

    def score(self, contests: Contests) -> Score:
        """Once another match has begun, this one can have no more turns."""
        is_open, turns, due = self.is_latest(contests), [], list[tuple[int, Go]]()
        for entrant in range(len(self.line_up)):
            own = [turn.score for turn in self.turns(Go(entrant), contests)[: self.turns_each]]
            missing = range(len(own), self.turns_each)
            if self.called_off or (is_open and Go(entrant) not in self.passed):
                due += ((place, Go(entrant)) for place in missing)
            else:
                own += [self.full_box] * len(missing)
            turns.append(tuple(own))
        score = Score(tuple(turns), tuple(go for _, go in sorted(due)), ())
        is_tied = not due and score.total(HOME) == score.total(AWAY)
        return score._replace(play_offs=tuple(self._play_offs(contests))) if is_tied else score

    def winner(self, contests: Contests) -> int | None:
        return None if self.called_off else self.score(contests).winner

    def is_running(self, contests: Contests) -> bool:
        return self.is_latest(contests) and not self.called_off and self.winner(contests) is None

    def is_due(self, go: Go, contests: Contests) -> bool:
        score = self.score(contests)
        in_play_off = (go.stage, go.entrant % 2) == (len(score.play_offs), score.side_to_pick)
        return self.is_running(contests) and (go in score.due or in_play_off)

    def next_go(self, contests: Contests) -> Go | None:
        """In a play-off there is none until the side has picked its player."""
        goes = (*self.begun(contests), *self.score(contests).due[:1])
        return next((go for go in goes if self.is_due(go, contests)), None)


class TeamRecord(NamedTuple):
    team: str
    won: int = 0
    lost: int = 0


def team_records(contests: Contests) -> list[TeamRecord]:
    """Each named team, in its latest spelling. The one that has played most lately comes first."""
    records: dict[str, TeamRecord] = {}
    for match in reversed(contests.of(TeamMatch)):
        winner = match.winner(contests)
        for side, team in enumerate(match.teams):
            if team:
                name, won, lost = records.get(players.identity(team), TeamRecord(team))
                has_lost = winner not in (None, side)
                records[players.identity(team)] = TeamRecord(
                    name, won + (winner == side), lost + has_lost
                )
    return list(records.values())
