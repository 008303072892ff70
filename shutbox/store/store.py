"""The store as the program sees it. Whatever the disk does, `save` returns and play goes on."""

import logging
import math
import os
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from threading import Lock

from engine.records import GameBegun, GameFinished, Records, StepTaken
from shutbox.mistakes import Mistake
from shutbox.store import results, schema, tables
from shutbox.store.folder import SMALL_BYTES, Damaged, Folder, is_damage
from shutbox.store.spare import Spare
from shutbox.store.tables import Batch, Contents, Write

MAX_BACKLOG = 10_000  # saves kept whole in memory while the disk refuses them
SAVES_PER_COMMIT = 200  # so that trying a bad disk again takes no longer after a week
GAMES_PER_BACKUP = 20  # once the store is no longer small
FULL_BYTES = 64 * 1024

log = logging.getLogger(__name__)


class Store:
    """With no folder it lives in memory, which a power cycle in a script does not clear."""

    def __init__(self, folder: Folder | None) -> None:
        self.folder = folder
        self.trouble: str | None = None  # why nothing is being saved
        self.warning: str | None = None  # news of a rescue, for the loop to take
        self.newer: str | None = None
        self.records: Records | None = None  # fresh standings, for the loop to take
        self.backup_due = False
        self._damaged = False  # a backup has found it so
        self._rescued = False  # and nothing has been saved since
        self._games = 0
        self._tally = 0
        self._backlog: list[Batch] = []
        self._in_doubt: tuple[int, int] | None = None  # a commit's saves, and the tally it leads to
        self._spare = Spare(Contents(), math.inf)
        self._copying = Lock()  # a backup and a rescue must not cross
        self._lock = folder.lock() if folder else None
        self._db: sqlite3.Connection | None = None

    def load(self) -> Contents:
        try:
            try:
                contents = tables.read(self._open())
            except Exception as error:
                if not is_damage(error):
                    raise
                self._spare = Spare(self._salvage(), math.inf)
                self._commit(db := self._rescue(error))
                contents = tables.read(db)
        except schema.NewerStore as newer:
            self.newer = str(newer)
            self.trouble = "Not saving: the store is from a newer shutbox"
            return Contents()
        except Exception as error:  # whatever it is, the box must start
            self._failed(error)
            self._backlog.clear()  # what a rescue could not write again is not played on from
            contents = self._read_only()
        self._spare = Spare(contents, math.inf if self.trouble else self._tally)
        return contents

    def _salvage(self) -> Contents:
        """The game in play and the settings, if the damage lies elsewhere."""
        with suppress(Exception):
            if self.folder:
                with self.folder.reading() as db:
                    return tables.read_play(db)
        return Contents()

    def _read_only(self) -> Contents:
        """The store as it lies, or else the newest backup without its game."""
        if self.folder:
            with suppress(Exception), self.folder.reading() as db:
                return tables.read(db)
            for backup in self.folder.backups:
                with suppress(Exception), self.folder.reading(backup) as db:
                    old = tables.read(db)
                    return replace(old, memory=replace(old.memory, setup=None, steps=()))
        return Contents()

    def _open(self) -> sqlite3.Connection:
        if self._db:
            return self._db
        if self.folder:
            self._lock = self._lock or self.folder.lock()
            db = self._db = self.folder.open()
        else:
            db = self._db = sqlite3.connect(
                ":memory:", isolation_level=None, check_same_thread=False
            )
            schema.migrate(db)
        self._tally = tables.tally(db)
        # A commit can report a failure and be on the disk all the same.
        if self._in_doubt and self._in_doubt[1] == self._tally:
            self._committed(*self._in_doubt)
        self._in_doubt = None
        if self.trouble:
            self.records = results.read(db)
        return db

    def _rescue(self, error: Exception) -> sqlite3.Connection:
        if self._rescued or not self.folder:
            raise error  # a second rescue would only fill the disk with copies
        log.warning("the store is damaged: %s", error)
        self._disconnect()
        self._in_doubt = None
        with self._copying:
            self.warning = self.folder.rescue(self._spare.known_from)
            self._damaged, self._rescued, self._games = False, True, 0
        with self.folder.reading() if self.folder.size else nullcontext() as heir:
            self._backlog[:0] = self._spare.hand_over(tables.tally(heir) if heir else 0)
        self.records = results.read(db := self._open())
        return db

    def _failed(self, error: Exception) -> None:
        if self.trouble is None:
            log.warning("cannot save: %s", error)
        self.trouble = f"Not saving: {self._why(error)}"
        if self.folder:
            self._disconnect()

    def _why(self, error: Exception) -> str:
        text = str(error).lower()
        if isinstance(error, Mistake):
            return "another shutbox is using the store"
        if isinstance(error, schema.NewerStore):
            return "the store is from a newer shutbox"
        if isinstance(error, schema.UpgradeFailed):
            return "the store could not be upgraded"
        if is_damage(error):
            return "the store is damaged"
        if "locked" in text:
            return "another program has locked the store"
        if any(words in text for words in ("readonly", "read-only", "permission")):
            return "the disk is read-only"
        with suppress(OSError):
            if self.folder and shutil.disk_usage(self.folder.path).free < FULL_BYTES:
                return "the disk is full"
            if self.folder and not os.access(self.folder.path, os.W_OK):
                return "the disk is read-only"
        if "is full" in text or "no space" in text:
            return "the disk is full"
        return "the disk does not take writes"

    def save(self, changes: Sequence[Write], calendar: float | None) -> None:
        """Commit the changes as one, after any that the disk has refused so far."""
        if self.newer:
            return
        if changes:
            self._backlog.append(Batch(changes, calendar))
        try:
            try:
                if self._damaged:
                    raise Damaged("a backup failed its check")
                self._commit(self._open())
            except Exception as error:
                if not is_damage(error):
                    raise
                self._commit(self._rescue(error))
        except Exception as error:  # whatever it is, play must go on
            self._failed(error)
            if len(self._backlog) > MAX_BACKLOG:
                self._forget_old_moves()

    def _forget_old_moves(self) -> None:
        """Those of games that are over: their results stay."""
        thinned: list[Batch] = []
        over = False
        for changes, calendar in reversed(self._backlog[SAVES_PER_COMMIT:]):
            if kept := [c for c in changes if not (over and isinstance(c, StepTaken))]:
                thinned.append(Batch(kept, calendar))
            over = over or any(isinstance(change, GameBegun) for change in changes)
        self._backlog[SAVES_PER_COMMIT:] = reversed(thinned)

    def _commit(self, db: sqlite3.Connection) -> None:
        while batches := self._backlog[:SAVES_PER_COMMIT]:
            writes = [(change, calendar) for changes, calendar in batches for change in changes]
            tally = self._tally + len(writes)
            db.execute("BEGIN IMMEDIATE")
            with db:
                altered = [tables.write(db, change, calendar) for change, calendar in writes]
                if not all(isinstance(change, StepTaken) for change, _ in writes):
                    tables.set_tally(db, tally)
                records = results.read(db) if any(altered) else None
                self._in_doubt = (len(batches), tally)
            self._committed(len(batches), tally)
            self.records = records or self.records
        self.trouble = None

    def _committed(self, saves: int, tally: int) -> None:
        for changes, calendar in self._backlog[:saves]:
            for change in changes:
                self._spare.add(change, calendar, tally)
                if isinstance(change, GameFinished) and self.folder:
                    due = self._games % GAMES_PER_BACKUP == 0 or self.folder.size <= SMALL_BYTES
                    self.backup_due |= due
                    self._games += 1
        del self._backlog[:saves]
        self._tally, self._in_doubt, self._rescued = tally, None, False
        if self.folder:
            self.folder.tally.write(tally)

    def back_up(self) -> None:
        """It has its own connection, so another thread may call it."""
        with self._copying:
            try:
                if self.folder:
                    self.folder.back_up()
            except Exception as error:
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
