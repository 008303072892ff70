"""Always back up to this stick: the box knows it by a token, and gives any other stick nothing."""

import shutil

import pytest

from tests.shutbox.stick.helpers import SAVED, Pub, SlowStick
from tests.shutbox.store.helpers import files

ALWAYS = "Always back up to this stick"


def saves(stick):
    return len(list(stick.glob("shutbox/*/backup.db")))


@pytest.fixture(params=["locked", "no code"])
def box(request, data, stick):
    box = Pub(data, players="Ann").games(1)
    (box.lock() if request.param == "locked" else box).use(stick).choose(ALWAYS)
    assert (box.entry(ALWAYS).value, saves(stick)) == ("On", 1)
    return box.pull().put_right()


def test_it_is_saved_to_unasked_at_plug_in_and_at_power_on_if_anything_has_changed(box, stick):
    box.plug(stick).expect(menu=None)
    assert box.says.startswith("The stick is up to date") and saves(stick) == 1
    box.pull().games(1).plug(stick).expect(menu=None)
    assert box.says.startswith("Saved") and saves(stick) == 2
    box.games(1).play("power-cycle").expect(menu=None)
    assert (saves(stick), box.loop.house.games_without_backup) == (3, 0)
    assert len((stick / "shutbox/003/games.csv").read_text().splitlines()) == 4
    box.through_menu("Volume and language", "Caller", "Calls").play("up all; power-cycle")
    assert saves(stick) == 4


def test_left_in_for_25_starts_it_gets_no_copy(box, stick):
    box.play("dice 5 6; press").plug(stick)
    before = files(stick)
    box.play("hold 2; down 3; power-cycle; up all" + "; power-cycle" * 24)
    assert files(stick) == before


@pytest.mark.parametrize(("games", "says"), [(0, "The stick is up to date"), (1, "Saved")])
def test_left_in_it_gets_the_latest_games_when_its_page_is_opened(box, stick, games, says):
    box.plug(stick).games(games).through_menu("Landlord", "USB stick")
    if box.loop.house.lock.code:
        box.enter()
    assert (box.menu.title, saves(stick)) == (says, 1 + games)
    assert box.loop.house.games_without_backup == 0


def test_a_save_that_was_cut_short_is_made_again(box, stick):
    (stick / "shutbox/001/doctor.txt").unlink()
    assert saves(stick) == 1 and box.plug(stick).says.startswith("Saved") and saves(stick) == 2


@pytest.mark.parametrize("token", [None, "forged", "another box's"])
def test_a_strangers_stick_is_not_written_to(box, stick, tmp_path, token):
    (other := tmp_path / "other").mkdir()
    if token == "forged":
        shutil.copytree(stick / "shutbox", other / "shutbox")
        next(other.glob("shutbox/*.token")).write_text("0" * 32)
    elif token:
        Pub().use(other).choose(ALWAYS)
    before = files(other)
    box.games(1).plug(other)
    assert box.menu.title in ("USB stick", "A stick is in")
    box.play("wait 61; power-cycle")
    assert files(other) == before


def test_another_stick_is_looked_at_once_and_is_not_shown_as_chosen(data, stick, tmp_path):
    box = Pub(data, rig={"errand_worker": (slow := SlowStick())}).use(stick)
    slow.finish()
    box.play("wait 1").choose(ALWAYS)
    slow.finish()
    (other := tmp_path / "other").mkdir()
    box.play("wait 1").pull().put_right().plug(other)
    slow.finish()
    assert box.play("wait 1").menu.title == "A stick is in" and not slow.waiting
    box.press()
    slow.finish()
    assert box.play("wait 1").entry(ALWAYS).value == "Off"


def test_one_stick_can_serve_two_boxes(box, stick):
    Pub().use(stick).choose(ALWAYS)
    assert box.plug(stick).says.startswith("Saved")


def test_it_can_be_switched_off(box, stick):
    assert box.use(stick).choose(ALWAYS).entry(ALWAYS).value == "Off"
    box.pull().put_right().games(1).plug(stick).play("power-cycle")
    assert saves(stick) == 1


def test_a_new_code_forgets_it(box, stick):
    if box.loop.house.lock.code:
        box.through_menu("Landlord", "Lock").enter().choose("Choose a code").enter().enter()
    else:
        box.choose_code()
    box.leave_menu().games(1).plug(stick)
    assert saves(stick) == 1 and box.enter().entry(ALWAYS).value == "Off"


def test_it_belongs_to_the_box_and_not_to_a_backup(box, stick, tmp_path):
    box.games(1).use(stick).choose("Restore a backup", "Backup 1", "Restore").pull().put_right()
    other = Pub(tmp_path / "other").use(stick).choose("Restore a backup", "Backup 3", "Restore")
    count = saves(stick)
    other.pull().put_right().games(1).plug(stick)
    assert saves(stick) == count
    box.games(1).plug(stick)
    assert saves(stick) == count + 1


def test_on_a_locked_box_it_gets_its_backup_but_nothing_is_taken_without_the_code(data, stick):
    box = Pub(data).lock().use(stick).choose(ALWAYS).pull().put_right().games(1).plug(stick)
    assert box.says == SAVED and box.play("hold 2; press").menu.title == "Locked"
    (stick / "names.txt").write_text("Ann")
    box.play("wait 61").pull().plug(stick)
    assert box.menu.subtitle == "Enter the landlord's code"
    assert "Take the names" in box.enter().labels
