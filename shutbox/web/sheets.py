"""What the live pages show of the contests, of whatever kind, and in what order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.contests.kind import ContestKind, Table
from engine.contests.registry import CONTESTS
from engine.ledger.contests import Contest, Contests
from engine.view.pictures import CupRound, CupTree, Leaderboard, MatchCard
from engine.view.view import Picture

ROWS_ON_A_SLIDE, MOST_ON_TV = 8, 48
HEATS_ON_A_SLIDE = 4


class Sheet(NamedTuple):
    """A picture, with the words above and below it."""

    heading: str
    about: str
    picture: Leaderboard | CupTree | MatchCard
    news: str = ""
    part: str = ""  # such as 2/5, if it takes several slides
    left_out: int = 0  # rows
    address: str = ""  # of the page that has all of it

    @property
    def form(self) -> str:
        return type(self.picture).__name__


def of_board(board: Leaderboard, address: str = "") -> Sheet:
    return Sheet(board.heading, board.rules, board, address=address)


def of_table(table: Table, picture: Picture | None = None) -> Sheet:
    """A picture that the templates cannot draw gives way to the table's rows."""
    picture = picture or table.sheet
    if isinstance(picture, CupTree | MatchCard):
        return of_board(table.picture)._replace(picture=picture, news=table.news)
    board = picture if isinstance(picture, Leaderboard) else table.picture
    return of_board(board)._replace(news=table.news)


def held(kind: ContestKind, contests: Contests) -> list[Contest]:
    return contests.of(kind.organiser.CONTEST)


def _last_played(kind: ContestKind, contests: Contests) -> int:
    """The ledger's number for the last turn of its latest contest, or 0 if that has had none."""
    latest = held(kind, contests)[-1].account()
    books = (book for own, book in contests.ledger.books.items() if own._replace(part=0) == latest)
    return max((book.turns[-1].number for book in books if book.turns), default=0)


def on_show(contests: Contests, played_for: str) -> tuple[list[Sheet], list[Sheet]]:
    """The sheets of what is being played for, the most pressing first, and then the others.

    A contest that is over stays on show until a turn counts for another.
    """
    kinds = [kind for kind in CONTESTS.values() if held(kind, contests)]
    last = {kind.name: _last_played(kind, contests) for kind in kinds}
    newest = next((turn.number for _, turn in contests.ledger.newest_first()), 0)
    # One that has had no turn yet has only just been started.
    kinds.sort(key=lambda kind: (kind.name != played_for, bool(last[kind.name]), -last[kind.name]))
    running: list[Sheet] = []
    others: list[Sheet] = []
    for kind in kinds:
        is_on = kind.name == played_for or kind.is_running(contests)
        pictures: list[Picture | None] = list(kind.pictures(contests))
        if not pictures and (kind.name == played_for or 0 < last[kind.name] == newest):
            pictures = [None]
        if pictures:
            table = kind.table(contests, None, None)
            sheets = (of_table(table, one)._replace(address=f"/{kind.name}") for one in pictures)
            (running if is_on else others).extend(sheets)
    return running, others


def shortened(sheet: Sheet, most: int) -> Sheet:
    if not isinstance(board := sheet.picture, Leaderboard):
        return sheet
    first = replace(board, rows=board.rows[:most])
    return sheet._replace(picture=first, left_out=len(board.rows[most:]))


def _screens_of_board(board: Leaderboard) -> Iterator[Leaderboard]:
    for first in range(0, len(board.rows) or 1, ROWS_ON_A_SLIDE):
        yield replace(board, rows=board.rows[first : first + ROWS_ON_A_SLIDE])


def _screens_of_tree(tree: CupTree) -> list[CupTree]:
    """A large first round has slides of its own, so that every name has room.

    The slide with the next heat comes first, or else the one with the final.
    """
    (title, heats), *later = tree.rounds
    if len(heats) <= HEATS_ON_A_SLIDE:
        return [tree]
    screens = []
    for first in range(0, len(heats), HEATS_ON_A_SLIDE):
        own = heats[first : first + HEATS_ON_A_SLIDE]
        numbers = "–".join(map(str, sorted({first + 1, first + len(own)})))
        screens.append(CupTree((CupRound(f"{title} {numbers}", own),)))
    if any(seat.name for heat in later[0].heats for seat in heat.seats):  # it has been drawn
        screens.append(CupTree(tuple(later)))
    has_next = [any(h.is_next for r in screen.rounds for h in r.heats) for screen in screens]
    lead = has_next.index(True) if any(has_next) else -1
    return screens[lead:] + screens[:lead]


def slides(sheet: Sheet) -> list[Sheet]:
    """The sheet in parts, each of which fits a television."""
    sheet = shortened(sheet, MOST_ON_TV)
    if isinstance(sheet.picture, CupTree):
        return [sheet._replace(picture=screen) for screen in _screens_of_tree(sheet.picture)]
    if not isinstance(sheet.picture, Leaderboard):
        return [sheet]
    screens = list(_screens_of_board(sheet.picture))
    count = len(screens)
    return [
        sheet._replace(
            picture=screen,
            part=f"{number}/{count}" if count > 1 else "",
            left_out=sheet.left_out if number == count else 0,
            address="",
        )
        for number, screen in enumerate(screens, 1)
    ]
