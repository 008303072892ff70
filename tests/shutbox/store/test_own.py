"""A rescue keeps the box's own lock and wiring, and brings back no removed name."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from engine.house.changes import RegularRemoved, RegularSeen
from engine.lock.state import Lock
from engine.play.players import stand_in
from shutbox.cli import main
from shutbox.store import erasing, restoring
from shutbox.store.contents import SettingsSaved
from shutbox.store.folder import Folder
from shutbox.store.store import Store
from tests.box import Box
from tests.paths import ROOT
from tests.shutbox.commands.kiosk import Kiosk
from tests.shutbox.store.harm import harm_table
from tests.shutbox.store.helpers import SCORE_43, after_power_cut, files, stored

NAME = "Zebedee Quux"


def with_games(data, count=3):
    Box(data, players=f"{NAME},Bob").close()
    box = Box(data).through_menu("Players", "Names and computers", "Player 1", NAME).leave_menu()
    return box.play(f"{SCORE_43}; press; " * count)


def remove(box):
    return box.through_menu("Landlord", "Regulars", NAME, "Remove", "Remove").leave_menu()


def spoil(file):
    with file.open("r+b") as opened:
        opened.write(b"twenty bytes of junk")


def holders(data):
    return [name for name, held in files(data).items() if b"zebedee" in held.lower()]


@pytest.mark.parametrize("spoilt_backups", [0, 1])
def test_a_rescue_keeps_the_lock_and_brings_back_no_removed_name(data, spoilt_backups):
    remove(with_games(data)).choose_code().close()
    for file in (data / "shutbox.db", *Folder(data).backups[:spoilt_backups]):
        spoil(file)
    box = Box(data).expect(notice="The records were damaged, so the newest backup took over")
    assert (box.loop.house.regulars, box.loop.house.finished_games) == (("Bob",), 3)
    assert box.through_menu("Make it easier").menu.title == "Locked"
    assert box.enter().menu.title == "Make it easier" and not holders(data)


def test_a_removed_name_is_in_no_file_of_the_data_directory(data):
    box = with_games(data)
    assert len(holders(data)) > 3 and (data / "flight.log").exists()
    assert not holders(after_power_cut(remove(box), data))


def test_a_power_cut_just_after_a_removal_only_puts_the_erasing_off(data, monkeypatch):
    box = with_games(data)
    with monkeypatch.context() as patch:
        patch.setattr(erasing, "erase_traces", lambda *args, **options: None)
        patch.setattr(Store, "back_up", lambda store: None)
        cut = after_power_cut(remove(box), data)
    assert holders(cut)
    Box(cut)
    assert not holders(cut) and len(Folder(cut).backups) == 2


REMOVAL = RegularRemoved(NAME, stand_in(1))


def with_backups(data, count):
    with closing(Store(Folder(data))) as store:
        store.save([RegularSeen(NAME), Lock("1111")], None)
        for _ in range(count):
            store.back_up()


def saved(data, *changes):
    """And then the box starts again."""
    with closing(Store(Folder(data))) as store:
        store.save(changes, None)
        return store.load()


@pytest.mark.parametrize("count", [2, 3])
def test_two_new_backups_replace_all_that_hold_the_name(data, count):
    with_backups(data, count)
    saved(data, REMOVAL)
    assert [int(file.stem[-8:]) for file in Folder(data).backups] == [count + 2, count + 1]


def test_an_old_backup_that_a_power_cut_has_left_goes_at_the_next_start(data):
    with_backups(data, 1)
    held = (old := Folder(data).backups[0]).read_bytes()
    saved(data, REMOVAL)
    old.write_bytes(held)
    saved(data)
    assert not holders(data)


def test_a_small_store_loses_the_name_from_its_unused_space_too(data):
    with_backups(data, 0)
    with closing(sqlite3.connect(data / "shutbox.db")) as db:
        db.executescript(
            f"PRAGMA secure_delete=OFF; CREATE TABLE old AS SELECT '{NAME}'; DROP TABLE old"
        )
    saved(data, REMOVAL)
    assert not holders(data)


def test_backups_mount_up_again_after_a_removal(data):
    remove(with_games(data)).play(f"{SCORE_43}; press; " * 2 + "power-cycle")
    assert len(Folder(data).backups) == 4


def test_a_backup_has_no_removed_name_that_the_config_file_still_seats(data, tmp_path):
    box = remove(Box(data, file={"players": [NAME, "Bob"]})).play("power-cycle")
    assert main(["backup", str(backup := tmp_path / "pub.db"), "--data-dir", str(data)]) == 0
    assert box.loop.house.regulars == ("Bob",) and b"Zebedee" not in backup.read_bytes()


@pytest.mark.parametrize("backed_up", [False, True])
def test_a_rescue_keeps_the_newest_lock_and_wiring_with_or_without_a_backup(data, backed_up):
    lock = Lock("7654", wrong_codes=4, waiting_since=0.0, sticks=("digest",))
    with closing(Store(Folder(data))) as store:
        store.save([Lock("1111"), SettingsSaved({"roll_pin": 20}, {})], None)
        if backed_up:
            store.back_up()
        store.save([lock, SettingsSaved({"roll_pin": 21}, {})], None)
    spoil(data / "shutbox.db")
    with closing(Store(Folder(data))) as store:
        found = store.load()
    assert (found.memory.lock, found.settings.values) == (lock, {"roll_pin": 21})


def test_a_rescue_does_not_obey_an_old_unlock_file_again(tmp_path, monkeypatch):
    monkeypatch.setenv("SHUTBOX_BOOT_DIR", str(tmp_path))
    (tmp_path / "config.toml").write_text("roll_pin = 26\n")
    box = Kiosk(tmp_path).play(SCORE_43)
    (tmp_path / "unlock").touch()
    box.play("power-cycle").choose("Choose a code").enter().enter().close()
    spoil(tmp_path / "data/shutbox.db")
    assert Kiosk(tmp_path, has_owner=False).through_menu("Make it easier").menu.title == "Locked"


@pytest.mark.parametrize("junk", [b"", b"\xff", b"[]", b'{"notes": [[1]], "settings": []}'])
def test_a_damaged_second_copy_harms_nothing_and_is_written_again(data, junk):
    Box(data).choose_code().close()
    Folder(data).mirror.path.write_bytes(junk)
    Box(data).close()
    spoil(data / "shutbox.db")
    assert Box(data).loop.house.lock.code == "1234"


@pytest.mark.parametrize("junk", [b"", b'{"notes": [["code", "1", "2"]], "settings": []}'])
def test_with_the_second_copy_damaged_too_the_lock_is_salvaged_from_the_store(data, junk):
    with_backups(data, 1)
    saved(data, Lock("7654"))
    Folder(data).mirror.path.write_bytes(junk)
    harm_table(data / "shutbox.db", "games")
    with closing(Store(Folder(data))) as store:
        assert (store.load().memory.lock.code, store.trouble) == ("7654", None)
    assert (data / "damaged").exists()


def test_a_second_copy_that_cannot_be_written_brings_back_no_old_code(data):
    with_backups(data, 0)
    (data / "shutbox.db-own.partial").mkdir()
    saved(data, Lock("7654"))
    Folder(data).back_up()
    spoil(data / "shutbox.db")
    assert saved(data).memory.lock.code == "7654"


@pytest.mark.parametrize("name", ["format-1-pub.db", "format-2.db", "format-3.db"])
def test_an_old_stores_code_and_config_stay_out_of_its_backup(data, tmp_path, name):
    data.mkdir()
    shutil.copy(ROOT / "tests/fixtures" / name, data / "shutbox.db")
    (other := tmp_path / "other").mkdir()
    assert main(["backup", str(other / "shutbox.db"), "--data-dir", str(data)]) == 0
    old, copy = stored(data), stored(other)
    assert (copy.memory.lock, copy.good_config, copy.markers) == (Lock(), {}, {})
    assert (copy.memory.records, copy.memory.regulars) == (old.memory.records, old.memory.regulars)
    assert b'"1234"' not in (other / "shutbox.db").read_bytes()


def test_a_young_store_is_read_with_its_log(data):
    cut = after_power_cut(Box(data).play(f"{SCORE_43}; press; " * 2), data)
    before = files(cut)
    assert (cut / "shutbox.db-wal").stat().st_size
    assert (restoring.glance(cut / "shutbox.db").games, files(cut)) == (2, before)
