"""Full, read-only and failing sticks, and the real box's socket, against a stand-in caretaker."""

import errno
import os
import socketserver
import sqlite3
import sys
import tempfile
import threading
import time
from pathlib import Path

import pytest

from shutbox.stick import saving
from shutbox.stick.ports import FolderPort, UsbPort
from shutbox.store.store import Store
from shutbox.system import caretaker
from shutbox.system.caretaker import Refused
from shutbox.system.host import RealClock
from tests.shutbox.stick.helpers import SAVED, Pub
from tests.shutbox.store.helpers import SCORE_43, exported, files


def failing(error):
    def fail(*args, **options):
        raise error

    return fail


def sqlite_error(code):
    error = sqlite3.OperationalError()
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "notice"),
    [
        (OSError(errno.ENOSPC, ""), "The stick is full. Make room on it, or try another"),
        (sqlite_error(sqlite3.SQLITE_FULL), "The stick is full. Make room on it, or try another"),
        (OSError(errno.EROFS, ""), "The stick is read-only. Nothing could be saved on it"),
        (OSError(errno.EIO, ""), "The stick is faulty. Try another one"),
        (sqlite_error(sqlite3.SQLITE_IOERR_WRITE), "The stick is faulty. Try another one"),
    ],
)
def test_a_stick_that_fails_gets_a_plain_message_and_no_half_of_a_file(
    data, stick, monkeypatch, error, notice
):
    box = Pub(data).games(1)
    monkeypatch.setattr("shutbox.store.files.move_durably", failing(error))
    assert box.use(stick).says == notice
    box.play("press").expect(notice=notice)
    assert not box.view.calm and not list((stick / "shutbox").iterdir())
    monkeypatch.undo()
    box.play(SCORE_43).expect(totals=[43])
    assert (box.loop.house.games_without_backup, len(exported(data))) == (2, 2)


def test_a_read_only_stick_still_has_its_offers(data, stick, monkeypatch):
    (stick / "names.txt").write_text("Ann")
    monkeypatch.setattr(saving, "_new_folder", failing(OSError(errno.EROFS, "")))
    box = Pub(data).use(stick)
    assert box.menu.title == "The stick is read-only"
    assert box.labels == ["Take the names", "Save again"]  # it cannot be chosen for backups
    assert box.choose("Take the names", "Add them").loop.house.regulars == ("Ann",)


def unreadable(monkeypatch, folder):
    scandir, fail = os.scandir, failing(OSError(errno.EIO, ""))
    monkeypatch.setattr(os, "scandir", lambda path: fail() if path == folder else scandir(path))


def test_a_half_made_save_hides_no_other_backup(data, stick, monkeypatch):
    box = Pub(data).games(1).use(stick).pull()
    (stick / "shutbox/002").mkdir()
    unreadable(monkeypatch, stick / "shutbox/002")
    box.use(stick)
    assert box.entry("Restore a backup").note == "Backup 1: 1 game"


def test_with_the_boxs_own_folder_half_made_the_top_still_has_its_offers(data, stick, monkeypatch):
    (stick / "names.txt").write_text("Ann")
    (stick / "shutbox").mkdir()
    unreadable(monkeypatch, stick / "shutbox")
    box = Pub(data).use(stick)
    assert box.choose("Take the names", "Add them").loop.house.regulars == ("Ann",)


def test_damaged_records_still_leave_the_doctors_report(data, stick):
    box = Pub(data).games(1)
    (data / "shutbox.db-tally").write_text("000000099999 000000099999\n")
    assert box.use(stick).says == "The records cannot be read. Only the doctor's report was saved"
    assert sorted(files(stick)) == ["shutbox/001/doctor.txt", "shutbox/001/flight.txt"]


@pytest.mark.parametrize(
    "answers", [("Take the theme", "Take it"), ("Restore a backup", "Restore")]
)
def test_a_failing_card_takes_nothing_from_a_stick_but_is_still_backed_up(
    data, stick, monkeypatch, answers
):
    (stick / "theme.toml").write_text('pub_name = "The Anchor"')
    box = Pub(data).games(1).use(stick).pull().games(1)
    monkeypatch.setattr(Store, "_commit", failing(sqlite_error(sqlite3.SQLITE_FULL)))
    box.use(stick).choose(*answers).expect(prompt="Its SD card is full or worn out")
    assert len((stick / "shutbox/002/games.csv").read_text().splitlines()) == 3
    monkeypatch.undo()
    box.pull().play("wait 31; power-cycle")
    assert (box.view.theme, len(exported(data))) == ("baize", 2)


def test_a_card_that_has_only_just_recovered_keeps_what_is_taken(data, stick, monkeypatch):
    (stick / "theme.toml").write_text('pub_name = "The Anchor"')
    box = Pub(data).games(1)
    monkeypatch.setattr(Store, "_commit", failing(sqlite_error(sqlite3.SQLITE_FULL)))
    box.games(1).use(stick).choose("Take the theme")
    monkeypatch.undo()
    assert box.keeper.store.trouble
    assert box.choose("Take it").pull().play("power-cycle").view.theme == "own"


def test_the_emulator_saves_to_a_folder_when_asked_and_looks_only_there(tmp_path, monkeypatch):
    documents = tmp_path / "Documents"
    port = FolderPort(documents, folder_name="Documents/shutbox")
    monkeypatch.setattr("shutbox.replay.playback.FolderPort", lambda: port)
    box = Pub(tmp_path / "data").games(1).expect(notice=None)
    assert not documents.exists()
    box.through_menu("Landlord", "Save to a folder").expect(prompt="Look in Documents/shutbox")
    assert len(files(documents)) == 4
    (documents / "names.txt").write_text("Not these")
    (documents / "shutbox/names.txt").write_text("Ann")
    box.choose("Save again", "Take the names", "Add them").play("press").put_right()
    assert box.expect(notice=None).loop.house.regulars == ("Ann",)


class StandIn(socketserver.StreamRequestHandler):
    def handle(self):
        for line in self.rfile:
            self.server.heard.append(request := line.decode().rstrip("\n"))
            self.wfile.write(f"{self.server.answers.get(request.split()[0], 'ok')}\n".encode())


@pytest.fixture
def usb(stick, monkeypatch):
    """The caretaker's server. Make or delete its `node` to plug or pull the stick."""
    if sys.platform == "win32":
        pytest.skip("only a Linux box has a caretaker")
    with tempfile.TemporaryDirectory() as short:  # a socket's path has a limit
        for name in ("SOCKET", "STICK", "UPDATE_OUTCOME"):
            monkeypatch.setattr(caretaker, name, Path(short, name))
        monkeypatch.setattr("shutbox.replay.playback.FolderPort", UsbPort)
        with socketserver.UnixStreamServer(str(caretaker.SOCKET), StandIn) as server:
            server.heard, server.answers = [], {"mount": f"ok {stick}"}
            server.node = caretaker.STICK
            threading.Thread(target=server.serve_forever, args=[0.01]).start()
            yield server
            server.shutdown()


def look(box):
    """A press lets the box notice: a script skips the moments at which nothing is due."""
    for _ in range(2):
        box.play("wait 1; contact 9 open; wait 0.1")
    return box


def test_a_real_stick_is_mounted_only_while_it_is_used(usb, stick):
    box = Pub()
    usb.node.touch()
    assert look(box).menu.title == "A stick is in" and usb.heard == []
    assert box.play("press").says == SAVED
    assert (usb.heard, len(files(stick))) == (["mount", "unmount"], 4)
    usb.node.unlink()
    look(box).expect(notice=None)


def test_a_locked_box_does_not_even_mount_it(usb):
    box = Pub().lock()
    usb.node.touch()
    assert (look(box).menu.title, usb.heard) == ("USB stick", [])


@pytest.mark.parametrize(
    ("answers", "notice"),
    [
        (
            {"mount": "no not-fat"},
            "This stick cannot be used. It must be formatted as FAT or exFAT",
        ),
        ({"mount": "no damaged"}, "The stick is faulty. Try another one"),
        ({"mount": ""}, "This box cannot use a stick. Tell whoever built it"),
        ({"unmount": "no failed"}, "The stick is faulty. Try another one"),
    ],
)
def test_what_the_caretaker_refuses_is_put_in_plain_words(usb, answers, notice):
    usb.answers |= answers
    box = Pub().games(1)
    usb.node.touch()
    assert look(box).play("press").says == notice
    assert box.loop.house.games_without_backup == 1


@pytest.mark.parametrize(
    ("answer", "title"),
    [
        ("ok 99.1", "Installing version 99.1"),
        ("no unsigned", "The update is not genuine"),
        ("no no-key", "This box takes no updates"),
        ("no not-newer 0.1", "The update is not newer"),
    ],
)
def test_an_update_is_handed_to_the_caretaker_only_when_told(usb, stick, answer, title):
    (stick / "my shutbox-99.0.update").write_bytes(b"")
    usb.answers["update"] = answer
    usb.node.touch()
    box = look(Pub()).play("press").choose("Install an update")
    assert usb.heard == ["mount", "unmount"]
    assert box.choose("Install").menu.title == title
    assert usb.heard[2:] == ["mount", "update my shutbox-99.0.update", "unmount"]


def test_the_screen_follows_an_update_to_its_end(usb):
    box = Pub()
    for outcome, notice, calm in [
        ("installing 2.0", "Installing version 2.0. Leave the box switched on", True),
        ("failed 2.0", "Version 2.0 did not install. Nothing has changed", False),
        ("installed 2.1", "The box now has version 2.1", True),
    ]:
        caretaker.UPDATE_OUTCOME.write_text(f"{outcome}\n")
        assert look(box).expect(notice=notice).view.calm == calm


def test_a_real_box_trusts_a_clock_that_the_caretaker_has_set(usb, tmp_path):
    clock = RealClock(real_box=True, root=tmp_path)
    clock.set_calendar(1_800_000_000.4)
    assert (usb.heard, clock.calendar(), clock.has_battery) == (
        ["set-clock 1800000000"],
        None,
        False,
    )
    (tmp_path / "run").mkdir()
    (tmp_path / "run/shutbox-clock-set").touch()
    assert clock.calendar() == pytest.approx(time.time(), abs=600)
    usb.answers["set-clock"] = "no failed"
    with pytest.raises(Refused):
        clock.set_calendar(0)
