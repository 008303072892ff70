"""What the store does when the first way fails, and what it makes of odd notes and files."""

import sqlite3
from contextlib import closing

import pytest

from engine.house.changes import NightNoted, QuietGamesCounted, RegularSeen, TilesRemembered
from engine.lock.state import Lock
from shutbox.messages.bad_input import BadInput
from shutbox.store import restoring
from shutbox.store.contents import MarkerObeyed, SettingsForgotten, SettingsSaved
from shutbox.store.files import Damaged, sidecar
from shutbox.store.folder import Folder
from shutbox.store.reading import records_in
from shutbox.store.replaced import Replaced
from shutbox.store.store import Store
from shutbox.store.tally import Tally
from tests.shutbox.store.helpers import BEGUN, STEP, failing, stored


def saved(data, *saves, backed_up=False):
    with closing(Store(Folder(data))) as own:
        for change in saves:
            own.save([change], None)
            if backed_up:
                own.back_up()


def test_a_store_that_cannot_be_read_gives_way_to_the_newest_good_backup(data, monkeypatch):
    saved(data, BEGUN, STEP, *map(Lock, ("1111", "2222", "3333")), backed_up=True)
    for file in (Folder(data).store, Folder(data).backups[0]):
        file.write_text("rubbish " * 100)
    monkeypatch.setattr(Folder, "rescue", failing(PermissionError("Permission denied")))
    with closing(Store(Folder(data))) as own:
        memory = own.load().memory
        assert own.trouble == "Not saving: the disk is read-only"
    assert (memory.lock.code, memory.game) == ("3333", None)  # the lock is not the backup's


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (PermissionError(), r"no permission to read .* sudo$"),
        (OSError("I/O error"), r"I/O error$"),
        (sqlite3.DatabaseError("malformed"), r"malformed\. It is damaged.* next game$"),
        (Damaged("short"), r"short\. It is damaged.* next game$"),
        (TypeError("odd"), r"odd\. It is damaged.* next game$"),
        (ValueError("odd"), r"odd\. It is damaged.* next game$"),
    ],
)
def test_a_command_that_cannot_read_the_records_says_why(data, monkeypatch, error, said):
    saved(data, Lock("1234"))
    monkeypatch.setattr(Folder, "reading", failing(error))
    with pytest.raises(BadInput, match=said), records_in(Folder(data)):
        pytest.fail("there is nothing to read")


def test_a_copy_that_fails_leaves_no_empty_folder_and_copies_are_numbered(data, monkeypatch):
    replaced = Replaced(data / "replaced")
    with closing(Folder(data).open()) as db:
        with monkeypatch.context() as patch, pytest.raises(OSError, match="full"):
            patch.setattr("shutbox.store.replaced.write_backup", failing(OSError("full")))
            replaced.add(db)
        assert not list((data / "replaced").iterdir())
        assert [replaced.add(db).parent.name for _ in range(3)] == [*"123"]
        replaced.delete(1)
        replaced.add(db)
    assert replaced.numbers == [4, 3, 2]


def test_a_folder_that_a_power_cut_left_is_used_and_the_owners_own_is_passed_over(data):
    for file in ("1/partial", "old/shutbox.db"):
        (data / "replaced" / file).parent.mkdir(parents=True)
        (data / "replaced" / file).write_text("rubbish")
    with closing(Folder(data).open()) as db:
        (replaced := Replaced(data / "replaced")).add(db)
    assert replaced.numbers == [1]


@pytest.mark.parametrize(("margin", "refused"), [(-1, False), (0, False), (1, True)])
def test_a_backups_log_has_the_same_limit_as_the_backup(data, monkeypatch, margin, refused):
    saved(data, Lock("1234"))
    file, size = Folder(data).store, Folder(data).size + 10
    monkeypatch.setattr(restoring, "MAX_BYTES", size)
    sidecar(file, "-wal").write_bytes(bytes(size + margin))
    try:
        with restoring.checked_copy(file, data):
            said = ""
    except BadInput as mistake:
        said = str(mistake)
    assert said.endswith("is damaged") == refused


def test_a_backup_that_is_not_there_is_named(data):
    with pytest.raises(BadInput, match=r"cannot read .*data"):
        restoring.glance(data)


@pytest.mark.parametrize("sign", ["shutbox.db", "shutbox.db-wal", "backups/shutbox-00000001.db"])
def test_any_sign_of_a_store_means_that_the_folder_has_been_used(data, sign):
    (data / "backups").mkdir(parents=True)
    (data / "backups/shutbox-1.db").write_text("the owner's")
    (data / "shutbox.db").touch()
    assert not Folder(data).used
    (data / sign).write_text("x")
    assert Folder(data).used


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("000000000007 000000000007\n", 7),
        ("000000000007 000000000008\n", 0),
        ("000000000007 0000000", 0),
        ("", 0),
    ],
)
def test_a_torn_tally_counts_as_none(tmp_path, text, count):
    (tmp_path / "tally").write_text(text)
    assert Tally(tmp_path / "tally").read() == count


def test_notes_come_back_and_can_be_taken_away(data):
    saved(
        data,
        *(TilesRemembered(frozenset()), QuietGamesCounted({3: 7}), RegularSeen("Ann")),
        *(MarkerObeyed("unlock", "a"), MarkerObeyed("rewire", "b"), MarkerObeyed("unlock", None)),
        *(SettingsSaved({"tiles": 10, "sound": False}, {"tiles": 9}), SettingsForgotten(["sound"])),
    )
    found = stored(data)
    assert (found.memory.tiles_before_menu, found.memory.quiet_games) == (frozenset(), {3: 7})
    assert (found.markers, found.settings) == ({"rewire": "b"}, ({"tiles": 10}, {"tiles": 9}))
    saved(data, TilesRemembered(None), QuietGamesCounted({}))
    memory = stored(data).memory
    assert (memory.tiles_before_menu, memory.quiet_games) == (None, {})


def test_a_new_store_remembers_nothing():
    with closing(Store(None)) as own:
        memory = own.load().memory
    assert memory == type(memory)()
    assert (memory.night, memory.games_backed_up, memory.records.night) == (0, 0, 0)


@pytest.mark.parametrize(
    ("saves", "last"),
    [
        ([NightNoted(1), BEGUN, STEP], (1, 300)),
        ([BEGUN, STEP, NightNoted(1)], (1, 200)),
        ([BEGUN, STEP, NightNoted(2)], (2, 300)),
    ],
)
def test_a_night_is_timed_from_its_last_move_or_else_from_its_opening(saves, last):
    with closing(Store(None)) as own:
        for hundreds, change in enumerate(saves, 1):
            own.save([change], 100 * hundreds)
        memory = own.load().memory
    assert (memory.night, memory.played_at) == last


def test_a_start_makes_no_backup_and_keeps_the_flight_recording(data):
    saved(data, BEGUN)
    (data / "flight.log").write_text("press")
    saved(data, STEP)
    assert (Folder(data).backups, (data / "flight.log").exists()) == ([], True)


@pytest.mark.parametrize("code", ["1234", '""', "[1, 2, 3, 4]"])
def test_a_code_that_nobody_could_enter_locks_nobody_out(code):
    with closing(Store(None)) as own:
        with own.reading() as db:
            db.execute("INSERT INTO notes VALUES ('code', ?)", (code,))
        assert own.load().memory.lock.code is None
