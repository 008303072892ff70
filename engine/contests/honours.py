"""The roll of honour."""

from engine.contests.kind import ContestKind, Honour, Table
from engine.contests.registry import CONTESTS
from engine.house.leaderboard import NOTHING
from engine.language import tr, words
from engine.ledger.contests import Contests
from engine.play import players
from engine.view.pictures import Leaderboard, RankRow

HONOURS = "honours"  # its name for `shutbox table --of`, and on a stick
_COLUMNS = ("of", "number", "date", "player", "corrected")


def _last_turns(contests: Contests) -> dict[tuple[str, int], int]:
    """The ledger's number for each contest's last turn, by its kind and number."""
    books = contests.ledger.books.items()
    ends = sorted((book.turns[-1].number, own) for own, book in books if book.turns)
    return {(own.kind, own.contest): number for number, own in ends}


def _latest_first(contests: Contests) -> list[tuple[ContestKind, Honour]]:
    """By date. Within a day, or where the box knew no date, they are in the order of play."""
    won = [(kind, honour) for kind in CONTESTS.values() for honour in kind.honours(contests)]
    last_turns = _last_turns(contests)

    def played(one: tuple[ContestKind, Honour]) -> tuple[int, int]:
        kind, honour = one
        so_far = (last_turns.get((kind.name, n + 1), 0) for n in range(honour.number))
        return max(so_far), honour.number  # a cup can be won with no turn

    ranks, day = {}, ""
    for kind, honour in sorted(won, key=played):
        day = max(day, honour.date or "")
        ranks[kind, honour] = honour.date or day, played((kind, honour))
    return sorted(won, key=ranks.__getitem__, reverse=True)


def roll_of_honour(contests: Contests) -> Leaderboard:
    """The winners of every contest that is over. The latest comes first."""
    rows = (
        RankRow("", players.in_records(winner), (title, words.dated(date) or NOTHING))
        for _, (date, _, title, winner) in _latest_first(contests)
    )
    return Leaderboard(
        tr("Champions"),
        tr("Of seasons, cups and open contests"),
        # Translators: Won heads a column that names a contest.
        (tr("Won"), tr("Date")),
        tuple(rows),
        tr("Nobody has won yet"),
    )


def honours_table(contests: Contests) -> Table:
    """A title is `corrected` if any row of its contest is."""
    rows = []
    for kind, (date, number, _, winner) in _latest_first(contests):
        corrected = any(row["corrected"] for row in kind.table(contests, number, None).records)
        rows.append((kind.name, number, date, players.in_records(winner), corrected))
    return Table({}, _COLUMNS, rows, roll_of_honour(contests))
