"""An older store is upgraded, and a newer one is left alone."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from engine.lock.state import Lock
from shutbox import cli
from shutbox.messages.bad_input import BadInput
from shutbox.store import schema
from shutbox.store.folder import Folder
from shutbox.store.keeper import AtOnce, Keeper
from shutbox.store.store import Store
from tests.box import Box
from tests.paths import FIXTURES, ROOT
from tests.shutbox.store.helpers import (
    MID_GAME,
    MID_STATE,
    SCORE_43,
    after_power_cut,
    files,
    stored_steps,
    totals,
)

TODAY = schema.VERSION
ADD_COLUMN = "ALTER TABLE games ADD COLUMN pints INTEGER NOT NULL DEFAULT 2;"


def release(monkeypatch, *scripts):
    def migration(script):
        return lambda db: [db.execute(statement) for statement in script.split(";")]

    migrations = map(migration, scripts)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *migrations))
    monkeypatch.setattr(schema, "VERSION", len(schema.MIGRATIONS))


def ask(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchone()[0]


def played(data):
    return Box(data).play(f"{SCORE_43}; press; {MID_GAME}")


def test_migrations_run_in_order_once_and_after_a_backup(data, monkeypatch):
    played(data).close()
    release(monkeypatch, ADD_COLUMN, "UPDATE games SET pints = pints + 1;")
    box = Box(data).expect(notice=None, **MID_STATE).play("power-cycle")
    assert totals(box) == [43]
    box.close()
    assert ask(data / "shutbox.db", "SELECT pints FROM games") == 3
    assert ask(data / "shutbox.db", "PRAGMA user_version") == TODAY + 2
    before = Folder(data).backups[0]
    assert ask(before, "PRAGMA user_version") == TODAY
    assert ask(before, "SELECT count(*) FROM steps") == 3


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_store_of_each_released_format_is_backed_up_before_its_upgrade(tmp_path, version):
    shutil.copyfile(FIXTURES / f"format-{version}.db", tmp_path / "shutbox.db")
    Box(tmp_path).close()
    assert version in [ask(backup, "PRAGMA user_version") for backup in Folder(tmp_path).backups]


def test_an_upgraded_store_has_just_the_tables_that_the_docs_list(tmp_path):
    shutil.copyfile(FIXTURES / "format-3.db", tmp_path / "shutbox.db")
    page = (ROOT / "docs/store.md").read_text("utf-8").partition("| Table |")[2]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", page, re.MULTILINE))
    with Folder(tmp_path).reading() as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    assert {name for (name,) in tables} == set(re.findall(r"\w+", first_cells))


def test_reading_an_older_store_does_not_upgrade_it(data, monkeypatch):
    played(data).close()
    before = files(data)
    release(monkeypatch, ADD_COLUMN)
    with Folder(data).reading() as db:
        assert db.execute("SELECT DISTINCT pints FROM games").fetchall() == [(2,)]
    assert files(data) == before


def test_an_older_backup_is_upgraded_as_it_takes_over(data, monkeypatch):
    played(data).close()
    (data / "shutbox.db").write_bytes(b"garbage")
    release(monkeypatch, ADD_COLUMN)
    Box(data).close()
    assert ask(data / "shutbox.db", "SELECT pints FROM games") == 2


def test_a_migration_that_fails_leaves_the_store_to_the_old_version(data, monkeypatch):
    played(data).close()
    before, backups = files(data)["shutbox.db"], Folder(data).backups
    with monkeypatch.context() as patch:
        release(patch, f"{ADD_COLUMN} DROP TABLE no_such_table;")
        box = Box(data).play(f"{SCORE_43}; press; {SCORE_43}")
        box.expect(notice="Not saving: the store could not be upgraded").close()
    assert files(data)["shutbox.db"] == before
    assert Folder(data).backups[1:] == backups
    assert not (data / "damaged").exists()
    Box(data).expect(notice=None, **MID_STATE)


def test_a_failed_upgrade_names_the_format_and_the_cause(monkeypatch):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db)
        release(monkeypatch, "DROP TABLE no_such_table;")
        with pytest.raises(schema.UpgradeFailed, match=f"format {schema.VERSION}: no such table"):
            schema.migrate(db)


@pytest.mark.parametrize("ending", ["closed", "power cut", "only its backups"])
def test_a_newer_store_is_left_byte_for_byte(data, monkeypatch, capsys, ending):
    with monkeypatch.context() as patch:
        release(patch, ADD_COLUMN)
        box = played(data)
        data = after_power_cut(box, data) if ending == "power cut" else box.close() or data
    if ending == "only its backups":
        (data / "shutbox.db").unlink()

    def records():
        """The log's index holds no data, and every reader builds it anew."""
        return {name: held for name, held in files(data).items() if not name.endswith("-shm")}

    before = records()
    with pytest.raises(BadInput, match="written by a newer shutbox"):
        Box(data)
    assert cli.main(["export", "--data-dir", str(data)]) == 2
    assert capsys.readouterr().out == ""
    with closing(Store(Folder(data))) as store:  # the kiosk plays on without it
        store.load()
        with closing(Keeper(store, AtOnce(), AtOnce())) as keeper:
            keeper.save([Lock("1234")], 0.0, None)
            keeper.collect(100.0)
            assert keeper.trouble == "Not saving: the store is from a newer shutbox"
    assert records() == before
    release(monkeypatch, ADD_COLUMN)
    assert ending == "only its backups" or len(stored_steps(data)) == 3
