"""The store's folder is in memory, so a save counts only once the browser has kept a copy of it."""

from collections.abc import Callable, Sequence

from engine.advance import News
from engine.house.changes import TilesRemembered
from engine.input.events import Tiles
from engine.language import later
from shutbox.store.contents import Write
from shutbox.store.keeper import PATIENCE_SECONDS, AtOnce, Keeper, Result
from shutbox.store.store import Store

# By what storage.js answers.
_TROUBLES = {
    "full": later("Not saving: the browser's storage is full"),
    "refused": later("Not saving: the browser allows this page no storage"),
    "silent": later("Not saving: the browser's storage is not answering"),
}


class BrowserDisk(Keeper):
    """The worker copies the folder whenever `written` has grown, and then calls `note_kept`."""

    has_flight_log = False  # there are no switches to blame
    tiles: Tiles | None = None  # those that the store would have put down after a reload

    def __init__(self, store: Store) -> None:
        super().__init__(store, AtOnce(), AtOnce())
        self.written = 1  # opening the store may have made or upgraded it
        self._kept, self._refusal = 0, ""
        self._waiting_since: float | None = None

    @property
    def saved(self) -> bool:
        return self._kept == self.written or self._refusal == "silent"

    @property
    def trouble(self) -> str | None:
        return _TROUBLES.get(self._refusal) or super().trouble

    def save(self, changes: Sequence[Write], now: float, calendar: float | None) -> None:
        super().save(changes, now, calendar)
        self.written += 1
        for change in changes:
            if isinstance(change, TilesRemembered):
                self.tiles = change.down

    def between_saves(self, work: Callable[[Store], Result]) -> Result:
        self.written += 1
        return super().between_saves(work)

    def note_kept(self, written: int, refusal: str) -> None:
        self._kept, self._refusal, self._waiting_since = written, refusal, None

    def collect(self, now: float) -> Sequence[News]:
        if self._kept < self.written:
            self._waiting_since = now if self._waiting_since is None else self._waiting_since
            if now > self._waiting_since + PATIENCE_SECONDS:
                self._refusal = "silent"
        return super().collect(now)
