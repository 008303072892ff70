"""The store as the program sees it. Whatever the disk does, `save` returns and play goes on."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from engine.records import GameBegun, GameFinished, Records, Reseated, StepTaken
from shutbox.store import results, schema, tables
from shutbox.store.folder import SMALL_BYTES, Damaged, Folder, is_damage
from shutbox.store.tables import Contents, Write

MAX_BACKLOG = 20_000  # changes kept in memory while the disk refuses them
GAMES_PER_BACKUP = 50  # once the store is no longer small

_FAILURES = (sqlite3.Error, OSError, Damaged, ValueError, TypeError)
log = logging.getLogger(__name__)


def _why(error: Exception) -> str:
    text = str(error).lower()
    if "full" in text or "no space" in text:
        return "the disk is full"
    if any(word in text for word in ("readonly", "read-only", "permission", "unable to open")):
        return "the disk is read-only"
    return "the disk does not take writes"


class Store:
    """With no folder it lives in memory, which a power cycle in a script does not clear."""

    def __init__(self, folder: Folder | None) -> None:
        self.folder = folder
        self.trouble: str | None = None  # why nothing is being saved
        self.warning: str | None = None  # news of a rescue, for the loop to take
        self.newer: str | None = None
        self.records: Records | None = None  # fresh standings, for the loop to take
        self.backup_due = False
        self._damaged = False
        self._games = 0
        self._backlog: list[tuple[Write, float | None]] = []
        self._in_play: list[Write] = []  # rewrites the game in play after a rescue
        self._lock = folder.lock() if folder else None
        self._db: sqlite3.Connection | None = None

    def load(self) -> Contents:
        contents = Contents()
        try:
            try:
                contents = tables.read(self._open())
            except _FAILURES as error:
                if not is_damage(error):
                    raise
                contents = tables.read(self._rescue(error))
        except schema.NewerStore as newer:
            self.newer = str(newer)
            self.trouble = "Not saving: the store is from a newer shutbox"
        except _FAILURES as error:
            self._failed(error)
            with suppress(*_FAILURES, schema.NewerStore):
                if self.folder:
                    with self.folder.reading() as db:
                        contents = tables.read(db)
        memory = contents.memory
        steps = (StepTaken(step, (), memory.night) for step in memory.steps)
        self._in_play = [GameBegun(memory.setup), *steps] if memory.setup else []
        return contents

    def _open(self) -> sqlite3.Connection:
        if self._db is None and self.folder:
            self._db = self.folder.open()
        elif self._db is None:
            self._db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            schema.migrate(self._db)
        return self._db

    def _rescue(self, error: Exception) -> sqlite3.Connection:
        log.warning("the store is damaged: %s", error)
        self._disconnect()
        if self.folder:
            self.warning = self.folder.rescue()
        self._damaged = False
        return self._open()

    def _failed(self, error: Exception) -> None:
        if self.trouble is None:
            log.warning("cannot save: %s", error)
        self.trouble = f"Not saving: {_why(error)}"
        if self.folder:
            self._disconnect()

    def save(self, changes: Sequence[Write], calendar: float | None) -> None:
        """Commit the changes as one, after any that the disk has refused so far."""
        if self.newer:
            return
        self._backlog += ((change, calendar) for change in changes)
        try:
            try:
                if self._damaged:
                    raise Damaged("a backup failed its check")
                self._commit(self._open())
            except _FAILURES as error:
                if not is_damage(error):
                    raise
                self._backlog[:0] = ((change, None) for change in self._in_play)
                self._in_play = []
                self.records = results.read(db := self._rescue(error))
                self._commit(db)
        except (*_FAILURES, schema.NewerStore) as error:
            self._failed(error)
            if len(self._backlog) > MAX_BACKLOG:
                self._forget_oldest_game()

    def _forget_oldest_game(self) -> None:
        later = enumerate(self._backlog[1:], 1)
        cut = next((n for n, (change, _) in later if isinstance(change, GameBegun)), 0)
        del self._backlog[:cut]

    def _commit(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            altered = [tables.write(db, change, calendar) for change, calendar in self._backlog]
            records = results.read(db) if any(altered) else None
        self.records = records or self.records
        for change, _ in self._backlog:
            self._remember(change)
        self._backlog.clear()
        self.trouble = None

    def _remember(self, change: Write) -> None:
        if isinstance(change, GameBegun):
            self._in_play = [change]
        elif isinstance(change, StepTaken):
            self._in_play.append(StepTaken(change.step, (), change.night))
        elif isinstance(change, Reseated):
            self._in_play.append(change)
        elif isinstance(change, GameFinished) and self.folder:
            self.backup_due |= (
                self._games % GAMES_PER_BACKUP == 0 or self.folder.size <= SMALL_BYTES
            )
            self._games += 1

    def back_up(self) -> None:
        """It has its own connection, so another thread may call it."""
        try:
            if self.folder:
                self.folder.back_up()
        except _FAILURES as error:
            log.warning("cannot back up: %s", error)
            self._damaged = is_damage(error)

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def close(self) -> None:
        self._disconnect()
        if self._lock:
            self._lock.close()
