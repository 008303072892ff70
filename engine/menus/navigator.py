"""How every menu works: a tile marks an entry, ROLL confirms, and holding ROLL goes back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.controls import Control, Kind
from engine.game import PATIENCE_SECONDS
from engine.health import Health
from engine.house import House
from engine.inputs import Moment, Tiles
from engine.view import (
    ButtonView,
    DiceView,
    EntryView,
    Mark,
    MenuView,
    Mood,
    Phase,
    Picture,
    Tap,
    Tidy,
    TileView,
    View,
)

Action = Callable[[], object]


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    do: Action | None  # None: shown, but disabled
    value: str = ""
    note: str = ""
    chosen: bool = False
    first: bool = False  # marked when the page opens


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    entries: Sequence[Entry] = ()
    subtitle: str = ""
    picture: Picture | None = None
    prompt: str = ""
    instant: bool = False  # a tile acts as it goes down, as on a keypad
    roll: tuple[str, Action] | None = None  # what ROLL does while nothing is marked
    typed: Callable[[str], None] | None = None
    watch: Action | None = None  # called at every moment, with all pins read
    dice: DiceView | None = None
    closes_at: Tiles | None = None  # it closes by itself when just these tiles lie down
    patience: float = PATIENCE_SECONDS


PageMaker = Callable[["Navigator"], Page]


@dataclass(slots=True)
class _Open:
    make: PageMaker
    since: float
    sheet: int = 0
    mark: int | None = None  # an index into the entries, or _MORE


_MORE = -1


class Navigator:
    """A stack of pages. Each is made afresh when needed, so it always shows the present."""

    def __init__(self, house: House, health: Health, themes: Mapping[str, str], at: Moment) -> None:
        self.house, self.health, self.themes, self.at = house, health, themes, at
        self.unlocked = False
        self.seen: set[int] = set()  # tiles that have moved since a page last cleared it
        self._stack: list[_Open] = []
        self._used_at = at.now
        self._nudged_at: float | None = None
        self._notice: str | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._stack)

    @property
    def page(self) -> Page:
        return self._stack[-1].make(self)

    @property
    def since(self) -> float:
        """When the page on top was opened."""
        return self._stack[-1].since

    def open(self, make: PageMaker) -> None:
        self.used()
        if self._stack:
            self._stack[-1].mark = None
        top = _Open(make, self.at.now)
        self._stack.append(top)
        top.mark = next((n for n, entry in enumerate(self.page.entries) if entry.first), None)
        top.sheet = (top.mark or 0) // (len(self.keys) - 1)

    def swap(self, make: PageMaker) -> None:
        self._stack.pop()
        self.open(make)

    def back(self, pages: int = 1) -> None:
        self.used()
        del self._stack[len(self._stack) - pages :]
        self.unlocked &= self.is_open

    def close(self) -> None:
        self.back(len(self._stack))

    def to(self, make: PageMaker) -> Action:
        return lambda: self.open(make)

    def refuse(self, reason: str) -> None:
        self._notice, self._nudged_at = reason, self.at.now

    def used(self) -> None:
        self._used_at, self._notice = self.at.now, None

    def saw(self, tile: int) -> None:
        self.seen.add(tile)
        if tile not in self.at.chattering and tile not in self.house.options.broken_tiles:
            self._used_at = self.at.now

    @property
    def keys(self) -> list[int]:
        """The tiles that number the entries. The last is "More"."""
        return [tile for tile in range(1, 10) if tile not in self.house.options.broken_tiles]

    def _sheets(self, page: Page) -> int:
        return max(1, -(-len(page.entries) // (len(self.keys) - 1)))

    def _on_sheet(self, page: Page) -> dict[int, int]:
        """Each key's entry, by index."""
        *keys, more = self.keys
        top = self._stack[-1]
        top.sheet %= self._sheets(page)
        shown = dict(zip(keys, range(top.sheet * len(keys), len(page.entries)), strict=False))
        return shown | ({more: _MORE} if self._sheets(page) > 1 else {})

    def _entry(self, page: Page, index: int) -> Entry:
        return Entry("More", self._turn) if index == _MORE else page.entries[index]

    def _turn(self) -> None:
        self._stack[-1].sheet += 1

    def _marked(self, page: Page) -> Entry | None:
        mark = self._stack[-1].mark
        if mark is None or mark not in self._on_sheet(page).values():
            return None
        return self._entry(page, mark)

    def tick(self) -> None:
        if self.is_open and (watch := self.page.watch):
            watch()
        if self.is_open and self.page.closes_at == self.at.down & self.house.game.working:
            self.close()
        while self.is_open and self.at.reached(self._used_at + self.page.patience):
            self._stack.pop()  # one by one, since a page below may have more patience
        self.unlocked &= self.is_open

    def dropped(self, tile: int) -> None:
        page = self.page
        if page.instant:
            self.choose(tile)
        elif tile in (shown := self._on_sheet(page)):
            self.used()
            self._stack[-1].mark = shown[tile]

    def choose(self, key: int) -> None:
        page = self.page
        if key in (shown := self._on_sheet(page)):
            self._stack[-1].mark = None if page.instant else shown[key]
            self._do(self._entry(page, shown[key]))

    def tap(self) -> None:
        page = self.page
        if entry := self._marked(page):
            self._do(entry)
        elif page.roll:
            self._do(Entry(*page.roll))
        else:
            self.used()
            self.refuse("Flip a numbered tile first")

    def _do(self, entry: Entry) -> None:
        self.used()
        if entry.do:
            entry.do()
        else:
            self.refuse(entry.note or "Not just now")

    def typed(self, text: str) -> None:
        if self.is_open and (typed := self.page.typed):
            self.used()
            typed(text)

    def plain_tiles(self, tiles: Sequence[TileView], tap: Tap) -> tuple[TileView, ...]:
        """The tiles as they really lie, with no meaning from the game."""
        return tuple(
            tile
            if tile.mark is Mark.BROKEN
            else TileView(tile.number, tile.number in self.at.down, tap=tap)
            for tile in tiles
        )

    def view(self, game: View) -> View:
        page, top = self.page, self._stack[-1]
        shown = {key: (i, self._entry(page, i)) for key, i in self._on_sheet(page).items()}
        entries = tuple(
            EntryView(key, e.label, e.value, e.note, i == top.mark, e.chosen, e.do is not None)
            for key, (i, e) in shown.items()
        )
        marked = self._marked(page)
        ready = marked is not None and marked.do is not None
        tap = "Confirm" if ready else page.roll[0] if page.roll and not marked else ""
        if marked and ready:
            prompt = f"Press ROLL: {marked.label}"
            if marked.first and len(entries) > 3 and not self.at.helped:
                prompt = f"Flip a tile, or press ROLL: {marked.label}"
            other = "Or click another entry" if self.at.helped else "Or flip another tile"
            tip = other if len(entries) > 1 else ""
        else:
            prompt, tip = "Flip a tile to choose, then press ROLL", ""
            if self.at.helped:
                prompt, tip = "Click an entry", "Or press its number, then Space"
        if page.prompt and not (ready and len(entries) > 1):
            prompt, tip = page.prompt, ""
        if any(e.number in self.at.down and not e.marked for e in entries) and not self.at.helped:
            tip = "A tile that is already down: lift it and drop it again"
        return replace(
            game,
            phase=Phase.MENU,
            prompt=prompt,
            headline="",
            caption="",
            tip=tip,
            notice=self._notice,
            nudged_at=self._nudged_at,
            scene=game.scene.paused(),
            tiles=self.plain_tiles(game.tiles, Tap.FLIP if page.watch else Tap.DROP),
            dice=page.dice or replace(game.dice, inviting=False),
            button=ButtonView(tap, "" if page.watch else "Hold to go back"),
            mood=Mood.CALM,
            menu=MenuView(
                page.title,
                entries,
                page.subtitle,
                top.sheet + 1,
                self._sheets(page),
                page.picture,
                typing=page.typed is not None,
            ),
            controls=frozenset(Control(Kind.ENTRY, e.number) for e in entries if e.enabled),
            wanted=self.at.down,
            tidy=Tidy.NEVER,
        )


def confirm(title: str, subtitle: str, no: str, yes: str, do: Action) -> PageMaker:
    """Ask first. The harmless answer is the one marked."""
    return lambda menu: Page(
        title, (Entry(no, menu.back, first=True), Entry(yes, do)), subtitle=subtitle
    )
