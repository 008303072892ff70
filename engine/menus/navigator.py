"""How every menu works: a tile marks an entry, ROLL confirms, and holding ROLL goes back."""

from dataclasses import dataclass, field
from typing import NamedTuple, assert_never

from engine.input.events import Moment
from engine.language import tr, words
from engine.menus import page as pages
from engine.menus.page import Actions, Content, Entry, Navigation, Page, Refuse, Seen
from engine.play.referee import PATIENCE_SECONDS

MORE = -1  # in place of an entry's index


class Sheet(NamedTuple):
    """As many of a page's entries as there are tiles for."""

    content: Content
    indices: dict[int, int]  # by tile: the entry's index in the content, or MORE
    marked_index: int | None
    number: int  # from 1
    sheets: int  # how many the page has

    def entry(self, index: int) -> Entry:
        return (
            Entry(tr("More"), [pages.NextSheet()]) if index == MORE else self.content.entries[index]
        )

    @property
    def marked(self) -> Entry | None:
        index = self.marked_index
        return self.entry(index) if index is not None and index in self.indices.values() else None


def menu_tiles(seen: Seen) -> list[int]:
    """The tiles that number the entries. The last is "More", if a page needs that."""
    return [tile for tile in range(1, 10) if tile not in seen.house.broken_tiles]


@dataclass(slots=True)
class _Visit:
    page: Page
    opened_at: float
    sheet: int = 0
    marked_index: int | None = None
    marked_by: int | None = None  # the tile that marked it by going down
    # `marked_index` and `marked_by` as they were, to restore after a sweep.
    before_flip: tuple[int | None, int | None] | None = None

    def mark(self, index: int | None, by: int | None = None) -> None:
        self.marked_index, self.marked_by = index, by


@dataclass(slots=True)
class Navigator:
    """A stack of open pages. It turns tiles and taps into the actions of the page on top."""

    visits: list[_Visit] = field(default_factory=list)
    code_given: bool = False
    used_at: float = 0.0
    refusal: str | None = None
    refused_at: float | None = None
    ignored: str = ""  # why the last flip did nothing. It names no tile, since that may be the code
    was_tidying: bool = False  # that flip was a raise, by which the player may have meant nothing
    before_raise: Page | None = None  # the name pad as it was, to restore after a sweep

    @property
    def is_open(self) -> bool:
        return bool(self.visits)

    @property
    def page(self) -> Page:
        return self.visits[-1].page

    @property
    def showing(self) -> tuple[float, ...]:
        """A value that changes whenever another page or sheet comes up."""
        top = self.visits[-1] if self.visits else None
        return (len(self.visits), top.opened_at, top.sheet) if top else ()

    def content(self, seen: Seen) -> Content:
        return self.page.content(seen._replace(opened_at=self.visits[-1].opened_at))

    def sheet(self, seen: Seen) -> Sheet:
        visit, content = self.visits[-1], self.content(seen)
        if content.tiles:
            return Sheet(content, {t: n for n, t in enumerate(content.tiles)}, None, 1, 1)
        *tiles, more = menu_tiles(seen)
        if len(content.entries) <= len(tiles) + 1:
            tiles.append(more)  # it all fits, so the last tile is an entry too
        count = max(1, -(-len(content.entries) // len(tiles)))
        number = visit.sheet % count
        rest = range(number * len(tiles), len(content.entries))
        indices = dict(zip(tiles, rest, strict=False)) | ({more: MORE} if count > 1 else {})
        return Sheet(content, indices, visit.marked_index, number + 1, count)

    def moved(self, tile: int, down: bool, seen: Seen, *, swept: bool) -> Actions:
        """A flip marks the tile's entry, whichever way it goes. On a keypad, it acts at once."""
        self.ignored, self.was_tidying, visit = "", False, self.visits[-1]
        if swept and not (down and self.page.IS_KEYPAD):
            self._take_back()
            return ()
        indices, self.before_raise = self.sheet(seen).indices, None
        visit.before_flip = (visit.marked_index, visit.marked_by)
        if tile not in indices:
            self.ignored = tr("That tile has no entry") if indices else ""
            self.was_tidying = not down
        elif self.page.IS_KEYPAD and (down or self.page.TAKES_TEXT):
            self.before_raise = None if down else self.page
            return self.chosen(tile, seen)
        elif self.page.IS_KEYPAD:
            self.ignored = tr("Here a tile counts as it goes down")
        elif not down and visit.marked_by in seen.moment.down:
            # Or a player who tidies the other tiles before pressing ROLL would lose their choice.
            self.ignored = tr(words.FLIP_AGAIN)
        else:
            self._use(seen.moment)
            visit.mark(indices[tile], tile if down else None)
        return ()

    def _take_back(self) -> None:
        """The tiles are being tidied, so the last `moved` meant nothing."""
        visit = self.visits[-1]
        if visit.before_flip:
            visit.mark(*visit.before_flip)
        if self.before_raise and self.page.TAKES_TEXT:
            visit.page, self.refusal = self.before_raise, None

    def arrow(self, name: str, seen: Seen) -> None:
        """Up and down go round the entries. Left and right cross a page that has two columns."""
        sheet = self.sheet(seen)
        indices = list(sheet.indices.values())
        if self.page.IS_KEYPAD or not indices:
            return
        direction, column = -1 if name in ("up", "left") else 1, (len(indices) + 1) // 2
        if sheet.marked_index is None or sheet.marked is None:
            place = 0 if direction > 0 else -1
        elif name in ("up", "down") or len(indices) <= 4:
            place = (indices.index(sheet.marked_index) + direction) % len(indices)
        else:
            place = min(
                len(indices) - 1, (indices.index(sheet.marked_index) + column) % (2 * column)
            )
        self._use(seen.moment)
        self.visits[-1].mark(indices[place])

    def chosen(self, tile: int, seen: Seen) -> Actions:
        """The entry of that tile acts at once."""
        sheet = self.sheet(seen)
        index = sheet.indices.get(tile)
        if index is None or sheet.entry(index).actions is None:
            return ()
        self.visits[-1].mark(None if self.page.IS_KEYPAD else index)
        return self._actions_of(sheet.entry(index), seen)

    def tapped(self, seen: Seen) -> Actions:
        sheet, self.before_raise = self.sheet(seen), None
        nothing = Entry("", None, note=tr("Choose an entry first"))
        return self._actions_of(sheet.marked or sheet.content.roll or nothing, seen)

    def typed(self, text: str, moment: Moment) -> Actions:
        if not self.page.TAKES_TEXT:
            return ()
        self._use(moment)
        return self.page.typed(text)

    def _actions_of(self, entry: Entry, seen: Seen) -> Actions:
        self._use(seen.moment)
        self.visits[-1].before_flip = None
        return (
            [Refuse(entry.note or tr("Not just now"))] if entry.actions is None else entry.actions
        )

    def navigate(self, action: Navigation, seen: Seen) -> None:
        match action:
            case pages.Open(page):
                self._open(page, seen)
            case pages.Swap(page):
                self.visits.pop()
                self._open(page, seen)
            case pages.Update(page):
                self.visits[-1].page = page
            case pages.Back(count):
                self._close(count, seen)
            case pages.Close():
                self._close(len(self.visits), seen)
            case pages.NextSheet():
                self.visits[-1].sheet = self.sheet(seen).number
            case pages.Refuse(reason):
                self.refusal, self.refused_at = reason, seen.moment.now
            case pages.KeepOpen():
                self._use(seen.moment)
            case pages.AcceptCode():
                self.code_given = True
            case _:
                assert_never(action)

    @property
    def closes_at(self) -> float:
        return self.used_at + self.page.patience

    @property
    def code_lapses_at(self) -> float:
        """A page may wait for longer than the code lasts.

        One that trusts no wiring keeps it, since the tiles might not be able to give it again.
        """
        return self.closes_at if self.page.HEARS_PINS else self.used_at + PATIENCE_SECONDS

    def close_if_left_alone(self, moment: Moment) -> None:
        while self.is_open and moment.has_reached(self.closes_at):
            self.visits.pop()  # one by one, since a page below may have more patience
        self.code_given &= self.is_open and not moment.has_reached(self.code_lapses_at)

    def _open(self, page: Page, seen: Seen) -> None:
        self._use(seen.moment)
        if self.visits:
            self.visits[-1].mark(None)
        self.visits.append(visit := _Visit(page, seen.moment.now))
        entries = self.content(seen).entries
        visit.marked_index = next((n for n, entry in enumerate(entries) if entry.default), None)
        visit.sheet = (visit.marked_index or 0) // (len(menu_tiles(seen)) - 1)

    def _close(self, count: int, seen: Seen) -> None:
        self._use(seen.moment)
        del self.visits[len(self.visits) - count :]
        self.before_raise = None  # its name may be removed, and a flight recording would keep it
        self.code_given &= self.is_open

    def _use(self, moment: Moment) -> None:
        self.used_at, self.refusal, self.ignored = moment.now, None, ""
