"""The store's reasons for not saving, and its limits on backups and on what it holds in memory."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from engine.house.changes import GameFinished, RegularSeen
from engine.lock.state import Lock
from engine.play.position import SeatResult
from shutbox.messages.bad_input import BadInput
from shutbox.store import folder, in_play, schema, store
from shutbox.store.folder import Folder, is_damage
from shutbox.store.store import Store
from tests.shutbox.store.helpers import BEGUN, STEP, failing, stored

GAME = [BEGUN, GameFinished((SeatResult(9, True, False, (9,), 0),), 1, False, True)]


def sqlite_error(code):
    error = sqlite3.DatabaseError("it failed")
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "free", "why"),
    [
        (BadInput("in use"), 1 << 30, "another shutbox is using the store"),
        (schema.NewerStore(99), 1 << 30, "the store is from a newer shutbox"),
        (PermissionError("Permission denied"), 0, "the disk is read-only"),
        (OSError("No space left on device"), 1 << 30, "the disk is full"),
        (OSError("database or disk is full"), 1 << 30, "the disk is full"),
        (OSError("I/O error"), 0, "the disk is full"),
        (OSError("I/O error"), 64_000, "the disk is full"),
        (OSError("I/O error"), 66_000, "the disk does not take writes"),
    ],
)
def test_the_screen_is_told_why_nothing_is_saved(data, monkeypatch, error, free, why):
    monkeypatch.setattr(Folder, "open", failing(error))
    monkeypatch.setattr(store.shutil, "disk_usage", lambda path: SimpleNamespace(free=free))
    with closing(Store(Folder(data))) as own:
        own.save([Lock("1234")], None)
        assert own.trouble == f"Not saving: {why}"


def test_a_disk_that_goes_on_failing_is_logged_once(data, monkeypatch, caplog):
    monkeypatch.setattr(Folder, "open", failing(OSError("I/O error")))
    with closing(Store(Folder(data))) as own:
        for _ in range(3):
            own.save([STEP], None)
    assert caplog.messages == ["cannot save: I/O error"]


@pytest.mark.parametrize(
    ("code", "damage"),
    [
        (sqlite3.SQLITE_CORRUPT_INDEX, True),
        (sqlite3.SQLITE_NOTADB, True),
        (sqlite3.SQLITE_CONSTRAINT_UNIQUE, True),
        (sqlite3.SQLITE_FULL, False),
        (sqlite3.SQLITE_IOERR_WRITE, False),
        (sqlite3.SQLITE_BUSY_RECOVERY, False),
    ],
)
def test_a_disk_that_fails_is_not_taken_for_a_damaged_store(code, damage):
    assert is_damage(sqlite_error(code)) == damage


@pytest.mark.parametrize(
    ("version", "code", "raised"),
    [
        (1, sqlite3.SQLITE_CONSTRAINT_UNIQUE, schema.UpgradeFailed),
        (1, sqlite3.SQLITE_FULL, sqlite3.DatabaseError),
        (0, sqlite3.SQLITE_ERROR, sqlite3.DatabaseError),
    ],
)
def test_an_upgrade_is_blamed_only_for_its_own_faults(monkeypatch, version, code, raised):
    migrations = (*schema.MIGRATIONS[:version], failing(sqlite_error(code)))
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        with pytest.raises(raised):
            schema.migrate(db)
        assert schema.version_of(db) == version


@pytest.mark.parametrize(
    ("size", "backed_up"), [(2**20, list(range(1, 43))), (2**20 + 1, [1, 21, 41])]
)
def test_past_a_megabyte_only_every_twentieth_game_is_backed_up(data, monkeypatch, size, backed_up):
    with closing(Store(Folder(data))) as own:
        own.load()
        monkeypatch.setattr(Folder, "size", size)
        due = []
        for game in range(1, 43):
            own.backup_due = False
            own.save(GAME, None)
            due += [game] * own.backup_due
    assert due == backed_up


@pytest.mark.parametrize(("margin", "checked"), [(1, True), (0, True), (-1, False)])
def test_only_a_small_store_is_checked_at_the_start(data, monkeypatch, margin, checked):
    Folder(data).open().close()
    monkeypatch.setattr(folder, "SMALL_BYTES", Folder(data).size + margin)
    monkeypatch.setattr(folder, "check", (checks := []).append)
    Folder(data).open().close()
    assert bool(checks) == checked


@pytest.mark.parametrize(("saves", "whole"), [(9, True), (10, True), (11, False)])
def test_old_moves_are_kept_until_the_backlog_is_too_long(data, monkeypatch, saves, whole):
    monkeypatch.setattr(store, "MAX_BACKLOG", 10)
    monkeypatch.setattr(store, "SAVES_PER_COMMIT", 2)
    with closing(Store(Folder(data))) as own:
        with monkeypatch.context() as patch:
            patch.setattr(Folder, "open", failing(OSError()))
            for change in [BEGUN, *[STEP] * (saves - 2), BEGUN]:
                own.save([change], None)
        own.save([], None)
    with Folder(data).reading() as db:
        logged = db.execute("SELECT json_array_length(steps) FROM logs").fetchall()
    assert logged == [(saves - 2 if whole else 1,)]


def test_the_tally_counts_every_change_both_in_the_store_and_beside_it(data):
    saves, count = [[BEGUN, STEP], [STEP], [STEP, STEP], [RegularSeen("Bob")], GAME, [STEP]], 0
    with closing(Store(Folder(data))) as own:
        for changes in saves:
            own.save(changes, None)
            count += len(changes)
            with Folder(data).reading() as db:
                assert (in_play.tally(db), Folder(data).tally.read()) == (count, count)


def test_with_no_backup_even_one_change_is_worth_salvaging(data):
    with closing(Store(Folder(data))) as own:
        own.save([Lock("1234")], None)
    Folder(data).tally.write(2)
    assert Folder(data).rescue() == "The last few saves were damaged, and have been set aside"
    assert stored(data).memory.lock.code == "1234"


def test_a_backup_wins_over_a_damaged_store_that_holds_no_more(data):
    with closing(Store(Folder(data))) as own:
        own.save([Lock("1234")], None)
        own.back_up()
    assert Folder(data).rescue() == "The records were damaged, so the newest backup took over"


def test_the_last_24_games_and_all_the_regulars_are_listed():
    own = Store(None)
    own.save([*GAME * 26, *(RegularSeen(f"N{n}") for n in range(205))], None)
    memory = own.load().memory
    assert [game.number for game in memory.records.recent] == list(range(26, 2, -1))
    assert memory.regulars == tuple(f"N{n}" for n in range(204, -1, -1))


def test_a_file_in_the_way_of_the_data_directory_is_named(data):
    data.write_text("not a folder")
    with pytest.raises(BadInput, match="a file is in its way"):
        Folder(data / "inner")


def test_a_lock_file_full_of_rubbish_still_locks(data):
    data.mkdir()
    (data / "lock").write_text("rubbish " * 100)
    with closing(Folder(data).lock()), pytest.raises(BadInput, match="another shutbox"):
        Folder(data).lock()
