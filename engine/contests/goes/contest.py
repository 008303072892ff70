"""A contest of goes, as it was arranged."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from engine.games.shut.kind import SHUT_THE_BOX
from engine.games.shut.turn import TurnRules
from engine.ledger.contests import Contest, Contests
from engine.ledger.entries import OPEN, Account, Turn
from engine.play import players
from engine.play.game import Setup


class Go(NamedTuple):
    entrant: int
    stage: int = 0  # the number of its play-off, if it is in one


class ContestOfGoes(Contest):
    passed: tuple[Go, ...] = ()  # those that the landlord has passed over, since nobody came

    @abstractmethod
    def is_due(self, go: Go, contests: Contests) -> bool: ...

    @abstractmethod
    def next_go(self, contests: Contests) -> Go | None:
        """None once it is over, or while it waits for somebody to decide something."""

    @abstractmethod
    def name_of(self, entrant: int) -> str:
        """As the screen shows it."""

    def regular(self, entrant: int) -> str | None:
        return None

    def is_latest(self, contests: Contests) -> bool:
        return self.number == len(contests.of(type(self)))

    @property
    def full_box(self) -> int:
        return TurnRules.of(self.rules).full_box

    def turns(self, go: Go, contests: Contests) -> list[Turn]:
        """Those that are over, the earliest first. An abandoned one has scored its open tiles."""
        own = contests.book(self.account(go.stage)).turns_of(players.entrant(go.entrant))
        return [turn for turn in own if turn.ending != OPEN]

    def is_corrected(self, entrant: int, contests: Contests) -> bool:
        books = (contests.book(account) for account in self.accounts(contests))
        return any(players.entrant(entrant) in book.corrected_players for book in books)

    def any_corrected(self, contests: Contests) -> bool:
        return any(contests.book(account).corrections for account in self.accounts(contests))

    def accounts(self, contests: Contests) -> Iterator[Account]:
        """Its own, and that of each play-off that has had a turn."""
        stage = 0
        while not stage or contests.book(self.account(stage)).turns:
            yield self.account(stage)
            stage += 1

    def unfinished(self, contests: Contests) -> Iterator[tuple[Go, Turn]]:
        """Each turn that has begun and has not ended, whether it is on the table or put off."""
        for account in self.accounts(contests):
            for turn in contests.book(account).counted.values():
                if turn.ending == OPEN:
                    yield Go(players.entrant_number(turn.player), account.part), turn

    def begun(self, contests: Contests) -> dict[Go, Turn]:
        """Those that it waits for. A correction can leave one over, which scores nothing."""
        earliest: dict[Go, Turn] = {}
        for go, turn in self.unfinished(contests):
            earliest.setdefault(go, turn)
        return {go: turn for go, turn in earliest.items() if self.is_due(go, contests)}

    def on_table(self, contests: Contests) -> Go | None:
        game = contests.on_table
        if not (game and game.called_by and game.called_by._replace(part=0) == self.account()):
            return None
        entry = contests.book(game.called_by).find(game.number, 0, 0)
        turn = entry and contests.book(game.called_by).counted.get(entry.number)
        player = turn.player if turn else game.players[0]  # it may have been given to another
        return Go(players.entrant_number(player), game.called_by.part)

    def setup(self, go: Go, broken: tuple[int, ...]) -> Setup:
        regular = self.regular(go.entrant)
        seated = (regular,) if regular and not players.is_removed(regular) else players.guests(1)
        return Setup(SHUT_THE_BOX.name, seated, self.rules, 0, broken, for_contest=True)


def owner_of(contests: Contests, account: Account) -> ContestOfGoes:
    contest = contests.owner_of(account)
    assert isinstance(contest, ContestOfGoes)
    return contest


def check_put_off(contest: ContestOfGoes | None, contests: Contests) -> None:
    """Raises if a go that was put off could not go on."""
    for go, turn in contest.unfinished(contests) if contest else ():
        if contest and (game := contests.put_off_game(turn.game)):
            game.replayed(contest.setup(go, ()))
