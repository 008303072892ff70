"""The data directory's files: opening the store, locking it, backing it up and rescuing it."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from shutbox.mistakes import Mistake
from shutbox.store import schema

BACKUPS_KEPT = 5
SMALL_BYTES = (
    1024 * 1024
)  # a store this small is checked at every start, and copied after every game

_SIDE_FILES = ("-wal", "-shm", "-journal")


class Damaged(Exception):
    pass


def is_damage(error: Exception) -> bool:
    """As opposed to a disk that is full, read-only or busy."""
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, Damaged | ValueError | TypeError)
    code = (getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_ERROR) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def check(db: sqlite3.Connection) -> None:
    verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    if verdict != "ok":
        raise Damaged(verdict)


def _connect(path: Path, query: str = "mode=rwc") -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{query}"
    return sqlite3.connect(uri, 2.0, isolation_level=None, check_same_thread=False, uri=True)


def _move_for_good(source: Path, target: Path) -> None:
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    source.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


class Folder:
    def __init__(self, path: Path) -> None:
        if any(place.exists() and not place.is_dir() for place in (path, *path.parents)):
            raise Mistake(f"the data directory {path} cannot be made: a file is in its way")
        self.path = path
        self.store = path / "shutbox.db"
        self.cache = path / "cache"

    @property
    def size(self) -> int:
        return self.store.stat().st_size if self.store.exists() else 0

    @property
    def backups(self) -> list[Path]:
        """Newest first. They are numbered, since the box may not know the date."""
        return sorted((self.path / "backups").glob("shutbox-[0-9]*[0-9].db"), reverse=True)

    def lock(self) -> sqlite3.Connection | None:
        """Hold the folder until the result is closed. SQLite's lock works on every system."""
        with suppress(OSError, sqlite3.Error), ExitStack() as failed:  # a read-only disk needs none
            self.path.mkdir(parents=True, exist_ok=True)
            lock = failed.enter_context(closing(_connect(self.path / "lock")))
            try:
                lock.executescript(
                    "PRAGMA busy_timeout=0; PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE"
                )
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise Mistake(
                        f"another shutbox is already using {self.path}. "
                        "Close it, or give this one its own --data-dir"
                    ) from None
                raise
            failed.pop_all()
            return lock
        return None

    def open(self) -> sqlite3.Connection:
        if self.size == 0 and self.backups:
            raise Damaged("the store is empty or missing")
        self.path.mkdir(parents=True, exist_ok=True)
        if self.size:
            with (
                closing(_connect(self.store, "mode=ro")) as look,
                suppress(sqlite3.OperationalError),
            ):
                schema.version_of(look)  # closing a writable connection would alter a newer store
        with ExitStack() as failed:
            db = failed.enter_context(closing(_connect(self.store)))
            schema.version_of(db)
            db.execute("PRAGMA journal_mode=WAL")
            db.execute("PRAGMA synchronous=FULL")  # with less, a power cut can lose a commit
            if self.size <= SMALL_BYTES:
                check(db)
            schema.migrate(db)
            failed.pop_all()
        return db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The store, read-only. It works while a kiosk runs, and on a disk that takes no writes."""
        with ExitStack() as stack:
            try:
                db = stack.enter_context(closing(_connect(self.store, "mode=ro")))
                schema.version_of(db)
            except sqlite3.OperationalError:
                # SQLite reads a write-ahead log only where it can write an index, so use a copy.
                copy = Path(stack.enter_context(tempfile.TemporaryDirectory())) / self.store.name
                shutil.copyfile(self.store, copy)
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{self.store}-wal", f"{copy}-wal")
                db = stack.enter_context(closing(_connect(copy)))
            if schema.version_of(db) < schema.VERSION:
                old, db = db, stack.enter_context(closing(sqlite3.connect(":memory:")))
                old.backup(db)
                schema.migrate(db)
            yield db

    def back_up(self) -> None:
        """Raises Damaged rather than let a bad copy push out a good one."""
        older = self.backups
        number = int(older[0].stem.rpartition("-")[2]) + 1 if older else 1
        partial = self.path / "backups" / "partial"
        partial.parent.mkdir(exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            with self.reading() as db, closing(_connect(partial)) as copy:
                copy.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
                db.backup(copy)
                copy.execute("PRAGMA journal_mode=OFF")  # the copy came with the store's WAL flag
                check(copy)
            _move_for_good(partial, partial.with_name(f"shutbox-{number:08}.db"))
        finally:
            partial.unlink(missing_ok=True)
        for old in older[BACKUPS_KEPT - 1 :]:
            old.unlink()

    def rescue(self) -> str:
        """Set the damaged store aside, and put the newest good backup in its place."""
        aside = self.path / "damaged"
        number = 1
        while (aside / str(number)).exists():
            number += 1
        aside /= str(number)
        aside.mkdir(parents=True)
        # The log goes first: it must never be left to meet another database.
        for suffix in (*_SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                Path(f"{self.store}{suffix}").replace(aside / f"{self.store.name}{suffix}")
        for backup in self.backups:
            try:
                with closing(_connect(backup, "mode=ro")) as db:
                    check(db)
                    if not schema.version_of(db):
                        raise Damaged("it is empty")
            except (sqlite3.Error, Damaged):
                backup.replace(aside / backup.name)
                continue
            partial = self.path / "partial"
            shutil.copyfile(backup, partial)
            _move_for_good(partial, self.store)
            return "The records were damaged, so the newest backup took over"
        return "The records were damaged and had no backup, so they start afresh"
