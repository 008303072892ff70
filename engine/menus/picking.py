"""A page on which several names are picked. A tile picks as it goes down, and ROLL ends it."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import field

from engine.frozen import replace
from engine.language import tr
from engine.menus.page import Content, Entry, Page, Refuse, Seen, Update


class Picking(Page):
    IS_KEYPAD = True

    picked: tuple[str, ...] = field(default=(), kw_only=True)  # in the order of picking

    @abstractmethod
    def heading(self, seen: Seen) -> tuple[str, str]:
        """Its title and its subtitle."""

    @abstractmethod
    def choices(self, seen: Seen) -> Sequence[tuple[str, str]]:
        """Each name, with a figure to show beside it."""

    @abstractmethod
    def done(self, seen: Seen) -> Entry:
        """What ROLL does. Its note is the prompt, if it can be done."""

    def most(self) -> int | None:
        return None

    def leading(self, seen: Seen) -> Sequence[Entry]:
        """Entries that come before the names."""
        return ()

    def content(self, seen: Seen) -> Content:
        def entry(name: str, value: str) -> Entry:
            others = tuple(one for one in self.picked if one != name)
            if name in self.picked:
                return Entry(name, [Update(replace(self, picked=others))], value, chosen=True)
            if len(others) == self.most():
                return Entry(name, [Refuse(tr("{count} is the most", count=len(others)))], value)
            return Entry(name, [Update(replace(self, picked=(*others, name)))], value)

        (title, subtitle), done = self.heading(seen), self.done(seen)
        how = tr("Choose each name") if seen.moment.with_mouse else tr("Drop the tile of each name")
        entries = [*self.leading(seen), *(entry(*choice) for choice in self.choices(seen))]
        prompt = done.note if done.actions is not None else how
        return Content(title, entries, subtitle or how, prompt=prompt, roll=done)
