import gc
import json
import os
import sqlite3
import weakref
from contextlib import closing
from functools import cache

import pytest

from engine import language
from engine.games.shut.solver import OddsJob
from engine.games.turtle.outlook import ColumnValuesJob
from shutbox.cli import main
from shutbox.store import schema
from shutbox.store.folder import Folder
from shutbox.store.store import Store
from tests.paths import ROOT

OF_EVERY_SCENE = ("test_gallery.py", "test_views.py", "test_pseudo.py", "test_face.py")

gc.set_threshold(50_000)  # the usual 700 costs a fiftieth of a run


@pytest.fixture(autouse=True, scope="session")
def each_job_solved_once():
    """A box keeps only a few answers, and most tests start a new box."""
    with pytest.MonkeyPatch.context() as patch:
        for job in (OddsJob, ColumnValuesJob):
            patch.setattr(job, "solve", cache(job.solve))
        yield


@pytest.fixture(autouse=True, scope="session")
def stores_in_memory_migrated_once():
    """Migrating is half the cost of a new box. A store in a file still takes every step."""
    migrate, steps = schema.migrate, schema.MIGRATIONS
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model)
        new_store = model.serialize()

    def quickly(db):
        file = db.execute("PRAGMA database_list").fetchone()[2]
        if file or db.execute("PRAGMA page_count").fetchone()[0] or steps != schema.MIGRATIONS:
            migrate(db)
        else:
            db.deserialize(new_store)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "migrate", quickly)
        yield


def is_within(request, *folders):
    return any(request.path.is_relative_to(ROOT / "tests/shutbox" / one) for one in folders)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request, monkeypatch):
    """Only a real power cut could tell. The store's and the stick's own tests still sync."""
    synced = Folder.open

    def unsynced(folder, *args, **options):
        (db := synced(folder, *args, **options)).execute("PRAGMA synchronous=OFF")
        return db

    if not is_within(request, "store", "stick"):
        monkeypatch.setattr(Folder, "open", unsynced)
        monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture(autouse=True)
def tables_drawn_in_this_process(request, monkeypatch):
    """Each save to a stick would start another Python. In the pictures' own tests it does."""
    if not is_within(request, "sharing", "stick"):
        monkeypatch.setattr("shutbox.sharing.picture.call_apart", lambda work, seconds: work())


@pytest.fixture(autouse=True)
def stores_closed(monkeypatch):
    """Few tests close their box, and a process with 1,024 open files can no longer `select`."""
    opened, init = [], Store.__init__

    def noted(store, folder):
        init(store, folder)
        if folder:
            opened.append(weakref.ref(store))

    monkeypatch.setattr(Store, "__init__", noted)
    yield
    for store in filter(None, (one() for one in opened)):
        store.close()


@pytest.fixture(autouse=True)
def away_from_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the settings and games of whoever runs it."""
    home = tmp_path_factory.getbasetemp() / "home"
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("SHUTBOX_BOOT_DIR", str(home / "boot"))
    monkeypatch.setattr("shutbox.start.startup.SYSTEM_CONFIG", home / "etc/config.toml")
    monkeypatch.setattr("shutbox.start.startup.SYSTEM_DATA", home / "var")


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the last test spoke, and whatever the system speaks."""
    language.speak("en")
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "script.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        code = main(["replay", str(path), *map(str, options)])
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()] if code == 0 else (code, out, err)

    return run


def pytest_collection_modifyitems(items):
    """The tests that look at every scene come first, where one process plays them for all."""
    items.sort(key=lambda item: item.path.name not in OF_EVERY_SCENE)
    gc.freeze()  # so that no collection of garbage need go through the tests themselves


def pytest_sessionfinish(session):
    """CI installs every tool, so there a skipped test is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
