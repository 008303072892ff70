"""`shutbox backup` and `shutbox restore`."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.lock.state import Lock
from shutbox import cli
from shutbox.messages.bad_input import BadInput
from shutbox.store import restoring, schema
from shutbox.store.contents import MarkerObeyed, SettingsSaved
from tests.box import Box
from tests.paths import FIXTURES
from tests.shutbox.store.harm import harm, with_pages_lost
from tests.shutbox.store.helpers import (
    MID_GAME,
    MID_STATE,
    SCORE_36,
    SCORE_43,
    after_power_cut,
    exported,
    files,
    stored,
    totals,
)


@pytest.fixture
def run(capsys):
    def command(name, file, data):
        code = cli.main([name, str(file), "--data-dir", str(data)])
        return code, "".join(capsys.readouterr())

    return command


@pytest.fixture
def backup(tmp_path, run):
    """Of a box that is in mid-game, after one finished game."""
    box = Box(tmp_path / "first", players="Zoë").play(f"{SCORE_43}; press; {MID_GAME}")
    saved = SettingsSaved({"roll_pin": 21, "rotate": 90, "volume": 1}, {})
    box.loop.save([Lock("1111"), saved, MarkerObeyed("unlock", "theirs")])
    assert run("backup", tmp_path / "pub.db", tmp_path / "first") == (0, "")
    box.play("dice 1 1; down 1 3").expect(notice=None).close()
    return tmp_path / "pub.db"


def altered(backup, sql):
    with closing(sqlite3.connect(backup)) as db:
        db.executescript(sql)


def test_a_backup_is_one_file_and_gives_the_same_export_and_game(tmp_path, data, backup, run):
    assert sorted(path.name for path in tmp_path.iterdir()) == ["first", "pub.db"]
    before = backup.read_bytes()
    code, said = run("restore", backup, data)
    assert (code, said[:17], backup.read_bytes()) == (0, "Restored 1 game. ", before)
    assert exported(data) == exported(tmp_path / "first")
    Box(data).expect(**MID_STATE, notice=None)


def test_a_restore_keeps_the_wiring_the_lock_and_a_copy_of_what_was_there(data, backup, run):
    box = Box(data).play(f"{SCORE_36}; press; " * 5)
    box.loop.save([Lock("2222"), SettingsSaved({"roll_pin": 20, "volume": 5}, {})])
    box.loop.save([MarkerObeyed("wizard", "ours")])
    box.close()
    own = exported(data)
    assert str(aside := data / "replaced/1/shutbox.db") in run("restore", backup, data)[1]
    found = stored(data)
    assert (found.memory.lock.code, found.markers) == ("2222", {"wizard": "ours"})
    assert found.settings.values == {"roll_pin": 20, "volume": 1}
    with closing(Box(data)) as box:
        assert (totals(box), box.view.notice) == ([43], None)
    assert run("restore", aside, data)[0] == 0
    assert exported(data) == own


def test_damage_after_a_restore_brings_back_the_restored_records(data, backup, run):
    Box(data).play(f"{SCORE_36}; press; " * 5).close()
    run("restore", backup, data)
    (data / "shutbox.db").write_bytes(b"worn out")
    assert totals(Box(data)) == [43]


def test_a_card_that_loses_a_restore_is_found_out(data, backup, run):
    Box(data).play(SCORE_36).close()
    before = (data / "shutbox.db").read_bytes()
    run("restore", backup, data)
    (data / "shutbox.db").write_bytes(before)
    assert totals(Box(data)) == [43]


def test_it_also_replaces_a_damaged_store(data, backup, run):
    data.mkdir()
    (data / "shutbox.db").write_bytes(b"worn out" * 999)
    assert run("restore", backup, data)[0] == 0
    assert totals(Box(data)) == [43]


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("format-*.db")), ids=lambda p: p.stem)
def test_a_store_of_any_format_is_a_backup(tmp_path, data, run, fixture):
    (tmp_path / "old").mkdir()
    shutil.copy(fixture, tmp_path / "old/shutbox.db")
    rows = exported(tmp_path / "old")
    assert restoring.glance(fixture)[0] == len({game for game, *_ in rows})
    assert run("restore", fixture, data)[0] == 0
    assert exported(data) == rows


def test_a_store_from_a_dead_boxs_card_is_restored_with_its_log(tmp_path, data, run):
    card = after_power_cut(Box(tmp_path / "card").play(SCORE_43), tmp_path / "card")
    assert run("restore", card / "shutbox.db", data)[0] == 0
    assert totals(Box(data)) == [43]


def test_another_page_size_does_not_matter(data, backup, run):
    altered(backup, "PRAGMA page_size=1024; VACUUM")
    assert run("restore", backup, data)[0] == 0
    assert totals(Box(data)) == [43]


SPOILERS = {
    "missing": (lambda file: file.unlink(), "cannot read"),
    "a folder": (lambda file: (file.unlink(), file.mkdir()), "not a shutbox backup"),
    "empty": (lambda file: file.write_bytes(b""), "not a shutbox backup"),
    "text": (lambda file: file.write_text("game_id,game"), "not a shutbox backup"),
    "cut short": (lambda file: os.truncate(file, file.stat().st_size - 4096), "damaged"),
    "huge": (lambda file: os.truncate(file, 2**30 + 1), "limit of 1 GiB"),
    "no format": ("PRAGMA user_version = 0", "not a shutbox backup"),
    "another program's": ("DROP TABLE set_aside", "not a shutbox backup"),
    "newer": (f"PRAGMA user_version = {schema.VERSION + 1}", "newer shutbox"),
    "a trigger": (
        "CREATE TRIGGER t AFTER INSERT ON steps BEGIN DELETE FROM games; END",
        "not a shutbox backup",
    ),
    "a table gone": ("DROP TABLE logs", "damaged"),
    "a column gone": ("ALTER TABLE logs DROP COLUMN broken", "damaged"),
    "a column more": ("ALTER TABLE logs ADD COLUMN pints INTEGER", "damaged"),
    "lost pages": (lambda file: harm(file, with_pages_lost), "damaged"),
    "words for a number": ("UPDATE standings SET wins = 'many'", "damaged"),
    "a bad unfinished game": ("UPDATE games SET number = NULL, ended_at = 1e30", "damaged"),
    "a bad row": ("UPDATE seats SET scores = '[4'", "damaged"),
}


@pytest.mark.parametrize("fault", SPOILERS)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(data, backup, run, fault):
    spoil, cause = SPOILERS[fault]
    altered(backup, spoil) if isinstance(spoil, str) else spoil(backup)
    assert run("restore", backup, data)[0] == 2 and not data.exists()
    Box(data).play(SCORE_36).close()
    before = files(data)
    code, said = run("restore", backup, data)
    assert (code, files(data)) == (2, before)
    assert str(backup) in said and cause in said


def test_no_damage_gives_anything_but_a_refusal_or_a_box_that_plays(tmp_path, backup):
    whole = backup.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]

    @settings(derandomize=True, database=None, deadline=None, max_examples=120)
    @given(st.lists(st.tuples(st.sampled_from(used), st.integers(0, 255)), min_size=1, max_size=3))
    def check(changes):
        spoilt = bytearray(whole)
        for place, byte in changes:
            spoilt[place] = byte
        backup.write_bytes(spoilt)
        box = Box()
        try:
            restoring.glance(backup)
            with restoring.checked_copy(backup, tmp_path) as db:
                box.keeper.store.restore(db)
        except BadInput as mistake:
            assert str(backup) in str(mistake)
        else:
            assert box.play("power-cycle; hold 2").choose("Leaderboard").menu.picture

    check()


def test_a_power_cut_at_any_step_of_a_restore_leaves_the_old_records_or_the_new(
    tmp_path, data, backup, run
):
    """The folder is copied as it lies before each of the restore's calls into files or SQLite."""

    def note(frame, event, function):
        writes = ("execute", "executescript", "backup", "replace", "write", "unlink", "close")
        if event == "c_call" and function.__name__ in writes:
            sys.setprofile(None)
            if (now := files(data)) not in moments:
                moments.append(now)
            sys.setprofile(note)

    Box(data).play(SCORE_36).close()
    moments = []
    sys.setprofile(note)
    try:
        run("restore", backup, data)
    finally:
        sys.setprofile(None)
    found = []
    for number, moment in enumerate(moments):
        for name, content in moment.items():
            (file := tmp_path / str(number) / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        with closing(Box(tmp_path / str(number))) as box:
            found += totals(box.expect(notice=None))
    assert len(found) == len(moments) and found == sorted(found) and set(found) == {36, 43}


def test_a_running_game_is_not_restored_over(data, backup, run):
    box = Box(data).play(SCORE_36)
    code, said = run("restore", backup, data)
    assert code == 2 and "already using" in said
    assert totals(box.play("power-cycle")) == [36]


def test_a_failure_to_keep_the_old_records_stops_the_restore(data, backup, run, monkeypatch):
    def full(*args):
        raise OSError(28, "No space left on device")

    Box(data).play(SCORE_36).close()
    monkeypatch.setattr("shutbox.store.replaced.write_backup", full)
    assert run("restore", backup, data)[1].endswith(
        "No space left on device. Nothing has changed\n"
    )
    assert totals(Box(data)) == [36]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("first/shutbox.db", "in use"),
        ("notes.txt", "has not been written over"),
        ("first", "name a file"),
        ("none/pub.db", "there is no folder"),
    ],
)
def test_a_backup_writes_over_nothing_but_an_older_backup(tmp_path, backup, run, target, cause):
    (tmp_path / "notes.txt").write_text("precious")
    before = files(tmp_path)
    code, said = run("backup", tmp_path / target, tmp_path / "first")
    assert (code, files(tmp_path)) == (2, before) and cause in said
    assert run("backup", backup, tmp_path / "first") == (0, "")


def test_a_box_with_no_games_has_a_backup_too(tmp_path, data, run):
    assert run("backup", tmp_path / "none.db", tmp_path) == (0, "")
    assert run("restore", tmp_path / "none.db", data)[1].startswith("Restored 0 games")


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="it needs root")
def test_restored_under_sudo_every_file_belongs_to_the_service(backup, run):
    with tempfile.TemporaryDirectory() as data:  # the tests' own folders are closed to others
        os.chown(data, 4321, 4321)
        assert run("restore", backup, data)[0] == 0
        assert {(path.stat().st_uid, path.stat().st_gid) for path in Path(data).rglob("*")} == {
            (4321, 4321)
        }
    assert (os.geteuid(), os.getegid()) == (0, os.getgid())
