"""The store as the program sees it. Whatever the disk does, `save` returns and play goes on."""

import logging
import math
import os
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from engine.house.changes import GameBegun, GameFinished, RegularRemoved, StepTaken
from engine.house.records import Records
from engine.language import later
from shutbox.messages.bad_input import BadInput
from shutbox.store import contents, copies, erasing, in_play, own, regulars, results, schema
from shutbox.store.contents import Contents, Dated, Write
from shutbox.store.files import Damaged, is_damage
from shutbox.store.folder import SMALL_BYTES, Folder
from shutbox.store.replaced import Replaced
from shutbox.store.restoring import fit_to_this_box
from shutbox.store.spare import Spare

MAX_BACKLOG = 10_000  # saves kept whole in memory while the disk refuses them
SAVES_PER_COMMIT = 200  # so that trying a bad disk again takes no longer after a week
GAMES_PER_BACKUP = 20  # once the store is no longer small
FULL_BYTES = 64 * 1024

log = logging.getLogger(__name__)


class Store:
    """With no folder, the store is in memory, where it survives a script's power cycles."""

    def __init__(self, folder: Folder | None) -> None:
        self.folder = folder
        self.trouble: str | None = None  # why nothing is being saved
        self.warning: str | None = None  # news of a rescue, for the loop to take
        self.newer: str | None = None  # the message, if a later release wrote the store
        self.records: Records | None = None  # fresh standings, for the loop to take
        self.backup_due = False
        self._damaged = False  # a backup's check has found damage in the store
        self._rescued = False  # a copy has taken over, and nothing has been saved since
        self._replaced = False  # a backup was restored, and the game has not loaded it yet
        self._has_traces = False  # of a name that has been removed
        self._games = 0  # finished since the start, or since a rescue
        self._tally = 0
        self._backlog: list[list[Dated]] = []  # the saves that are not committed yet
        # For a commit that may or may not have reached the disk: its count of saves, and its tally.
        self._in_doubt: tuple[int, int] | None = None
        self._spare = Spare(Contents(), math.inf)
        self._copying = Lock()  # a backup and a rescue must not cross
        self._lock = folder.lock() if folder else None
        self._db: sqlite3.Connection | None = None
        self._scratch: TemporaryDirectory[str] | None = None

    def load(self) -> Contents:
        self._replaced = False
        try:
            try:
                found = contents.read(self._open())
            except Exception as error:
                if not is_damage(error):
                    raise
                self._spare = Spare(self._salvage(), math.inf)
                self._commit(db := self._rescue(error))
                found = contents.read(db)
            self._finish_chores()
        except schema.NewerStore as newer:
            self.newer = str(newer)
            self.trouble = later("Not saving: the store is from a newer shutbox")
            return Contents()
        except Exception as error:  # whatever it is, the box must start
            self._failed(error)
            self._backlog.clear()  # play goes on from the disk, without what the rescue added
            found = self._read_only()
        self._spare = Spare(found, math.inf if self.trouble else self._tally)
        return found

    def _finish_chores(self) -> None:
        """Does what a power cut just after a commit, or an earlier release, has left undone."""
        if self.folder:
            self.folder.mirror.follow(db := self._open())
            oldest = self.folder.backups[-1:] or [self.folder.path / "none"]
            if erasing.is_stale(oldest[0], erasing.erasures(db)):
                self._erase_traces(db)
                self.back_up()

    def _erase_traces(self, db: sqlite3.Connection) -> None:
        if self.folder:  # rebuilding a large store would hold up play
            erasing.erase_traces(self.folder.path, db, rebuild=self.folder.size <= SMALL_BYTES)
        self._has_traces = False

    def _erase_from_copies(self, db: sqlite3.Connection, removals: list[RegularRemoved]) -> None:
        for removal in removals:
            if removal.everywhere:
                names = regulars.with_merged(db, removal.name)
                copies.erase(names, self.replaced, self.folder.path if self.folder else None)

    def _salvage(self) -> Contents:
        """The game in play, the settings and the regulars, if the damage lies elsewhere."""
        found = Contents()
        with suppress(Exception):
            if self.folder:
                with self.folder.reading() as db:
                    if self.folder.mirror.read() is None:
                        self.folder.mirror.follow(db)
                    found = contents.read_play(db)
                    memory = replace(found.memory, regulars=regulars.most_recent(db))
                    found = replace(found, memory=memory)
        return found

    def _read_only(self) -> Contents:
        """The store as it lies, or else the newest backup without its game."""
        if self.folder:
            with suppress(Exception), self.folder.reading() as db:
                return contents.read(db)
            for backup in self.folder.backups:
                with suppress(Exception), self.folder.reading(backup) as db:
                    # These hide the backup's own tables, and can be written to.
                    for table in own.KEPT_BY_A_RESCUE:
                        db.execute(f"CREATE TEMP TABLE {table} AS SELECT * FROM {table}")
                    self.folder.mirror.give_to(db)
                    old = contents.read(db)
                    return replace(old, memory=replace(old.memory, game=None))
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
        self._tally = in_play.tally(db)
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
            self.warning = self.folder.rescue()
            self._damaged, self._rescued, self._games = False, True, 0
        with self.folder.reading() if self.folder.size else nullcontext() as heir:
            self._backlog.insert(
                0, self._spare.changes_missing_at(in_play.tally(heir) if heir else 0)
            )
        self.records = results.read(db := self._open())
        return db

    def _failed(self, error: Exception) -> None:
        if self.trouble is None:
            log.warning("cannot save: %s", error)
        self.trouble = self._why(error)
        if self.folder:
            self._disconnect()

    def _why(self, error: Exception) -> str:
        text = str(error).lower()
        if isinstance(error, BadInput):
            return later("Not saving: another shutbox is using the store")
        if isinstance(error, schema.NewerStore):
            return later("Not saving: the store is from a newer shutbox")
        if isinstance(error, schema.UpgradeFailed):
            return later("Not saving: the store could not be upgraded")
        if is_damage(error):
            return later("Not saving: the store is damaged")
        if "locked" in text:
            return later("Not saving: another program has locked the store")
        if any(words in text for words in ("readonly", "read-only", "permission")):
            return later("Not saving: the disk is read-only")
        with suppress(OSError):
            if self.folder and shutil.disk_usage(self.folder.path).free < FULL_BYTES:
                return later("Not saving: the disk is full")
            if self.folder and not os.access(self.folder.path, os.W_OK):
                return later("Not saving: the disk is read-only")
        if "is full" in text or "no space" in text:
            return later("Not saving: the disk is full")
        return later("Not saving: the disk does not take writes")

    def save(self, changes: Sequence[Write], calendar: float | None) -> None:
        """Commit the changes as one, after any that the disk has refused so far."""
        if self.newer or self._replaced:
            return
        if changes:
            self._backlog.append([Dated(change, calendar) for change in changes])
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
        """Drops the steps of past games from the backlog, to save memory. Their results stay."""
        thinned: list[list[Dated]] = []
        over = False
        for save in reversed(self._backlog[SAVES_PER_COMMIT:]):
            if kept := [one for one in save if not (over and isinstance(one.write, StepTaken))]:
                thinned.append(kept)
            over = over or any(isinstance(one.write, GameBegun) for one in save)
        self._backlog[SAVES_PER_COMMIT:] = reversed(thinned)

    def _commit(self, db: sqlite3.Connection) -> None:
        while saves := self._backlog[:SAVES_PER_COMMIT]:
            writes = [dated for save in saves for dated in save]
            tally = self._tally + len(writes)
            removals = [change for change, _ in writes if isinstance(change, RegularRemoved)]
            self._erase_from_copies(db, removals)
            db.execute("BEGIN IMMEDIATE")
            with db:
                for change, calendar in writes:
                    contents.write(db, change, calendar)
                if removals:
                    erasing.note_erasure(db)
                if more_than_moves := not all(
                    isinstance(change, StepTaken) for change, _ in writes
                ):
                    in_play.set_tally(db, tally)
                altered = any(contents.alters_records(change) for change, _ in writes)
                records = results.read(db) if altered else None
                self._in_doubt = (len(saves), tally)
            self._committed(len(saves), tally)
            self.records = records or self.records
            if more_than_moves and self.folder:
                self.folder.mirror.follow(db)
            if self._spare.needs_new_span:
                self._spare.begin_span(contents.read(db), tally)
        if self._has_traces:
            self._erase_traces(db)
            self.backup_due = True
        self.trouble = None

    def _committed(self, saves: int, tally: int) -> None:
        for save in self._backlog[:saves]:
            for dated in save:
                self._spare.add(dated, tally)
                self._has_traces |= isinstance(dated.write, RegularRemoved)
                if isinstance(dated.write, GameFinished) and self.folder:
                    due = self._games % GAMES_PER_BACKUP == 0 or self.folder.size <= SMALL_BYTES
                    self.backup_due |= due
                    self._games += 1
        del self._backlog[:saves]
        self._tally, self._in_doubt, self._rescued = tally, None, False
        if self.folder:
            self.folder.tally.write(tally)

    def back_up(self) -> None:
        """Adds a backup. It uses its own connection, so another thread may call it."""
        with self._copying:
            try:
                if self.folder:
                    self.folder.back_up()
            except Exception as error:
                log.warning("cannot back up: %s", error)
                self._damaged = is_damage(error)

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """The store, to read. Another thread may call it, unless the store is in memory."""
        return self.folder.reading() if self.folder else nullcontext(self._open())

    @cached_property
    def replaced(self) -> Replaced:
        if self.folder:
            return Replaced(self.folder.path / "replaced")
        self._scratch = TemporaryDirectory()
        return Replaced(Path(self._scratch.name))

    def restore(self, backup: sqlite3.Connection) -> Path:
        """A checked backup takes the place of these records, which go to the file returned.

        It is one transaction, so a power cut leaves the one or the other. Until the next `load`,
        saves are dropped, since they belong to the game that was on the table before.
        """
        self.save((), None)
        if self.trouble:
            raise BadInput(self.trouble)
        db, tally = self._open(), self._tally + 1
        fit_to_this_box(backup, db, tally)
        with self._copying:
            aside = self.replaced.add(db)
            backup.backup(db)
        self._replaced, self._tally, self.records = True, tally, None
        if self.folder:
            self.folder.tally.write(tally)
            # The log is as large as the store, and the recording has the old records' names.
            erasing.erase_traces(self.folder.path, db, rebuild=False)
            self.back_up()  # or a rescue would bring the old records back
        return aside

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def close(self) -> None:
        self._disconnect()
        if self._scratch:
            self._scratch.cleanup()
        if self._lock:
            self._lock.close()
