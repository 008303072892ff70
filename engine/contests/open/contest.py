"""An open contest as it was arranged. An entrant is a ticket's number, from 1."""

from collections.abc import Mapping
from typing import Any

from engine.contests.goes.contest import ContestOfGoes, Go
from engine.contests.open.ranking import Ranking, ranking_of
from engine.frozen import replace
from engine.language import tr
from engine.ledger.contests import Contests
from engine.play import players


class OpenContest(ContestOfGoes):
    KIND = "open"

    holders: tuple[tuple[int, str], ...] = ()  # the tickets that have a name, with it
    date: str | None = None
    closed: bool = False
    plays_off: bool = False  # the landlord has called a play-off for first place

    def stored(self) -> Mapping[str, Any]:
        keys = ("holders", "date", "closed", "plays_off", "passed")
        return {key: getattr(self, key) for key in keys}

    def with_stored(self, stored: Mapping[str, Any]) -> "OpenContest":
        return replace(self, **{**stored, "passed": tuple(map(Go._make, stored["passed"]))})

    def holder(self, ticket: int) -> str:
        return next((name for own, name in self.holders if own == ticket), "")

    def name_of(self, entrant: int) -> str:
        if holder := self.holder(entrant):
            return tr("{name}, ticket {number}", name=holder, number=entrant)
        return tr("Ticket {number}", number=entrant)

    def last_ticket(self, contests: Contests) -> int:
        """A number is never given out again, even if its go is cancelled."""
        turns = contests.book(self.account()).turns
        return players.entrant_number(turns[-1].player) if turns else 0

    def ranking(self, contests: Contests) -> Ranking:
        books = tuple(map(contests.book, self.accounts(contests)))
        ranking = ranking_of(books, self.passed, self.plays_off)
        # Once another contest has begun, those who are still level share first place.
        return ranking if self.is_latest(contests) else ranking._replace(due=())

    def is_running(self, contests: Contests) -> bool:
        return not self.closed or bool(self.ranking(contests).due)

    def is_due(self, go: Go, contests: Contests) -> bool:
        return go in self.ranking(contests).due if self.closed else not go.stage

    def next_go(self, contests: Contests) -> Go | None:
        fresh = self.ranking(contests).due if self.closed else [Go(self.last_ticket(contests) + 1)]
        return next(iter((*self.begun(contests), *fresh)), None)
