"""Runs the store's writes away from the loop, so that a slow SD card costs no frame."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from engine.records import Records
from shutbox.store.store import Store
from shutbox.store.tables import Write

PATIENCE_SECONDS = 5.0  # after this, play goes on without the disk, and says so
RETRY_SECONDS = 30.0  # how often a disk that refused a save is tried again

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_Outcome = tuple[str | None, str | None, Records | None]


class AtOnce(Executor):
    """No thread: on a virtual clock, work takes no time."""

    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Keeper:
    def __init__(self, store: Store, writer: Executor, copier: Executor) -> None:
        self.store = store
        self.writer, self._copier = writer, copier
        self._pending: deque[tuple[float, Future[_Outcome]]] = deque()
        self._trouble = store.trouble
        self._stalled = False
        self._heard_at = -math.inf  # when the writer last answered
        self.warning, store.warning = store.warning, None
        self.records: Records | None = None

    @classmethod
    def threaded(cls, store: Store) -> "Keeper":
        return cls(store, ThreadPoolExecutor(1, "store"), ThreadPoolExecutor(1, "backup"))

    @property
    def saved(self) -> bool:
        return not self._pending or self._stalled

    @property
    def trouble(self) -> str | None:
        return "Not saving: the disk is not answering" if self._stalled else self._trouble

    def save(self, changes: Sequence[Write], now: float, calendar: float | None) -> None:
        self._pending.append((now, self.writer.submit(self._write, changes, calendar)))

    def _write(self, changes: Sequence[Write], calendar: float | None) -> _Outcome:
        store = self.store
        store.save(changes, calendar)
        if store.backup_due:
            store.backup_due = False
            self._copier.submit(store.back_up)
        outcome = (store.trouble, store.warning, store.records)
        store.warning = store.records = None
        return outcome

    def collect(self, now: float) -> bool:
        """Take in what the writer has finished. True if there is news."""
        if self._trouble and not self._pending and now - self._heard_at >= RETRY_SECONDS:
            self.save((), now, None)
        news = False
        while self._pending and self._pending[0][1].done():
            self._trouble, warning, records = self._pending.popleft()[1].result()
            self.warning, self.records = warning or self.warning, records or self.records
            self._heard_at, news = now, True
        # A queue behind a slow disk is no stall, as long as the disk keeps answering.
        waited = now - max(self._pending[0][0], self._heard_at) if self._pending else 0.0
        stalled = waited > PATIENCE_SECONDS
        news |= stalled != self._stalled
        self._stalled = stalled
        return news

    def close(self) -> None:
        self.writer.shutdown()
        if self.store.trouble:
            self.store.save((), None)  # a last chance for what the disk has refused
        self._copier.shutdown()
