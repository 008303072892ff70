"""The base of the pages that show a leaderboard, one screenful at a time."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import field

from engine.frozen import replace
from engine.house.leaderboard import ROWS, one_screen
from engine.language import tr
from engine.menus.page import Back, Content, Entry, Page, Seen, Swap
from engine.view.pictures import Leaderboard


class TablePage(Page):
    skipped: int = field(default=0, kw_only=True)  # how many rows lie above those shown

    @abstractmethod
    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        """The page's title, and all its rows."""

    def entries(self, seen: Seen) -> Sequence[Entry]:
        """The page's entries, at most four. The first is marked."""
        return [Entry(tr("Done"), [Back()])]

    def content(self, seen: Seen) -> Content:
        (title, table), (first, *others) = self.table(seen), self.entries(seen)
        if len(table.rows) > ROWS:
            lower = self.skipped + ROWS if self.skipped + ROWS < len(table.rows) else 0
            label = tr("Lower places") if lower else tr("Top places")
            others.insert(0, Entry(label, [Swap(replace(self, skipped=lower))]))
        entries = [first._replace(default=True), *others]
        return Content(title, entries, picture=one_screen(table, self.skipped))
