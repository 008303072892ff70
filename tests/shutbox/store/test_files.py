"""How the store's files are read and moved."""

import os
import stat
import sys
import tempfile
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from engine.lock.state import Lock
from shutbox.messages.bad_input import BadInput
from shutbox.store import files, restoring
from shutbox.store.folder import Folder
from shutbox.store.store import Store
from tests.paths import FIXTURES
from tests.shutbox.store.helpers import stored


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_a_move_syncs_the_file_and_its_folder_both_before_and_after(tmp_path, monkeypatch):
    source, target, synced = tmp_path / "old", tmp_path / "new", []
    source.write_text("records")
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((stat.S_ISDIR(os.fstat(fd).st_mode), target.exists()))
    )
    files.move_durably(source, target)
    assert synced == [(True, False), (False, False), (False, True), (True, True)]
    assert target.read_text() == "records"


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\Users\Zoë\100% #1.db", "file:///C:/Users/Zo%C3%AB/100%25%20%231.db"),
        (r"\\office\staff\backup.db", "file:////office/staff/backup.db"),
    ],
)
def test_a_windows_path_is_a_uri_with_no_host(path, uri):
    assert files.uri_of(PureWindowsPath(path)) == uri


@pytest.mark.parametrize("running", [True, False])
def test_a_store_is_read_where_it_lies_with_no_copy(data, monkeypatch, running):
    with closing(Store(Folder(data))) as own:
        own.save([Lock("1234")], None)
        if not running:
            own.close()
        monkeypatch.delattr(tempfile, "TemporaryDirectory")
        assert stored(data).memory.lock.code == "1234"


def test_a_data_directory_is_made_with_its_parents(data):
    with closing(Store(Folder(data / "a" / "b"))) as own:
        own.save([Lock("1234")], None)
        with pytest.raises(BadInput, match="another shutbox"):
            Folder(data / "a" / "b").lock()
    Folder(data / "c" / "d").open().close()
    assert (data / "c/d/shutbox.db").exists()


def test_backups_are_numbered_from_one_and_the_newest_five_stay(data):
    Folder(data).open().close()
    for newest in range(1, 9):
        Folder(data).back_up()
        numbers = [int(path.stem[-8:]) for path in Folder(data).backups]
        assert numbers == list(range(newest, 0, -1))[:5]


@pytest.mark.parametrize(
    ("size", "why"),
    [(2**30, "not a shutbox backup"), (2**30 + 1, "larger than the limit of 1 GiB")],
)
def test_a_backup_may_be_as_large_as_a_gibibyte(tmp_path, size, why):
    with (path := tmp_path / "backup.db").open("wb") as file:
        file.truncate(size)  # a hole, which takes no room
    with pytest.raises(BadInput, match=f"{why}$"):
        restoring.glance(path)


def test_a_glance_gives_the_number_of_games_and_the_time_of_the_last(data):
    assert restoring.glance(FIXTURES / "format-1-pub.db").regulars == 3
    games, last, *_ = restoring.glance(FIXTURES / "format-1.db")
    assert (games, int(last)) == (4, 1_800_086_451)
    Folder(data).open().close()
    assert restoring.glance(data / "shutbox.db")[:2] == (0, None)
