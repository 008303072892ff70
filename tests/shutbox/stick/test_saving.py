"""Plugging in a stick: what is saved, when, and what the screen says."""

import json
import os

import pytest

from shutbox.cli import main
from tests.shutbox.stick.helpers import CODE, NOON, SAVED, Pub, SlowStick
from tests.shutbox.store.helpers import MID_GAME, MID_STATE, SCORE_43, exported, files

FOUR = ("backup.db", "doctor.txt", "flight.txt", "games.csv")


def test_a_box_with_no_code_saves_at_a_press_and_says_when_to_pull(data, stick, capsysbinary):
    box = Pub(data, players="Zoë", rig={"calendar": NOON}).games(2).plug(stick)
    assert box.says == "A stick is in. Press ROLL to use the stick" and not files(stick)
    assert box.play("press").says == SAVED
    assert sorted(files(stick)) == [f"shutbox/001_2026-12-25/{name}" for name in FOUR]
    box.pull().expect(notice=None, phase="roll")
    saved = stick / "shutbox/001_2026-12-25"
    main(["export", "--data-dir", str(data)])
    assert (saved / "games.csv").read_bytes() == capsysbinary.readouterr().out
    (saved / "flight.txt").write_text((saved / "flight.txt").read_text() + "state\n")
    assert main(["replay", str(saved / "flight.txt")]) == 0
    assert json.loads(capsysbinary.readouterr().out.splitlines()[-1])["phase"] == "menu"


def test_a_new_folder_is_synced_whole_before_any_file_is_put_in_it(data, stick, monkeypatch):
    synced = []
    monkeypatch.setattr(
        "shutbox.stick.saving.sync_folder", lambda path: synced.append((path, len(files(stick))))
    )
    assert Pub(data).games(1).use(stick).says == SAVED
    order = (stick, stick, stick / "shutbox/001", stick / "shutbox")
    assert synced == [(folder, 0) for folder in order]
    assert [path.name for path in stick.iterdir()] == ["shutbox"]


def test_the_script_step_saves_the_real_doctors_report(stick, replay):
    (stick / "out").mkdir()
    states = replay(f"{SCORE_43}; STICK {stick}; press; state; stick Out; state".replace(";", "\n"))
    assert [state["phase"] for state in states] == ["menu", "game_over"]
    (saved,) = (stick / "shutbox").iterdir()
    assert "GPIO chip" in (saved / "doctor.txt").read_text()
    assert (
        (saved / "games.csv").read_text().splitlines()[1].startswith("1,shut_the_box,Player 1,43")
    )


def test_the_script_step_refuses_what_is_not_a_folder(tmp_path, replay):
    code, _, error = replay(f"press\nstick {tmp_path / 'none'}")
    assert code == 2 and "line 2" in error and "not a folder" in error


def test_every_save_has_a_folder_of_its_own_and_harms_no_other(data, stick):
    (stick / "SHUTBOX/007_2020-01-01").mkdir(parents=True)
    (stick / "SHUTBOX/2020 photographs").mkdir()
    box = Pub(data).games(1).use(stick).pull()
    before = files(stick)
    box.games(1).use(stick).choose("Save again")
    assert before.items() < files(stick).items()
    assert {name.split("/")[1] for name in files(stick)} == {"008", "009", "010"}


def test_a_locked_box_touches_nothing_until_it_has_the_code(data, stick, monkeypatch):
    box, looked, scandir = Pub(data).games(1).lock(), [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: looked.append(path) or scandir(path))
    box.plug(stick)
    assert (box.menu.title, box.menu.subtitle) == ("USB stick", "Enter the landlord's code")
    box.play("down 4 3 2 1; up all").expect(notice="That is not the code")
    assert not looked and not list(stick.iterdir())
    box.play(CODE).expect(prompt="You can pull the stick out")
    assert box.menu.title == "Saved" and len(files(stick)) == 4
    box.pull().expect(menu=None).plug(stick)
    assert box.menu.subtitle == "Enter the landlord's code"  # it is asked again
    box.pull().expect(menu=None, notice=None)


def test_players_are_not_interrupted_and_the_menu_leads_to_the_stick(data, stick):
    (stick / "names.txt").write_text("Ann")
    box = Pub(data).play(MID_GAME).plug(stick)
    box.expect(**MID_STATE, notice="A stick is in. Hold ROLL to use it")
    assert not (stick / "shutbox").exists()
    box.play("hold 2; press")
    assert box.labels == ["Take the names", "Save again", "Always back up to this stick"]
    box.play("down 7").pull().expect(menu=None, phase="set_tiles").put_right().expect(**MID_STATE)


def test_a_locked_box_in_play_says_how_to_give_the_code(data, stick):
    box = Pub(data).lock().play(MID_GAME).plug(stick)
    box.expect(**MID_STATE, notice="A stick is in. Hold ROLL to give the landlord's code")
    box.play("wait 118.9")
    assert box.view.notice
    box.play("wait 0.2").expect(notice=None).play("hold 2")
    box.choose("USB stick").enter()
    assert len(files(stick)) == 4


@pytest.mark.parametrize("rest", ["wait 700", "power-cycle"])
def test_a_game_that_was_left_does_not_keep_the_page_shut(data, stick, rest):
    (stick / "names.txt").write_text("Ann")
    box = Pub(data).play(f"{MID_GAME}; {rest}").plug(stick)
    assert box.menu.title == "A stick is in"
    assert box.play("press").menu.title == "Saved" and not box.view.idle
    box.play("press").expect(**MID_STATE).play("wait 1").expect(menu=None)


def test_a_sleeping_box_wakes_to_ask(data, stick):
    box = Pub(data).play("wait 2000").plug(stick)
    assert box.menu.title == "A stick is in" and not box.view.idle


@pytest.mark.parametrize("locked", [False, True])
def test_a_stick_that_is_only_left_in_gets_nothing_and_opens_no_page(data, stick, locked):
    box = Pub(data).games(1)
    (box.lock() if locked else box).plug(stick).play("wait 61").games(1)
    box.play("power-cycle; power-cycle").expect(menu=None)
    assert not list(stick.iterdir())


def test_a_box_that_has_no_owner_yet_uses_no_stick_and_asks_once_it_has_one(data, stick):
    box = Pub(data, language="en", rig={"first_start": True}).play("wait 61").plug(stick)
    box.expect(menu=None, notice="A stick is in. Switch the box off and on to choose a code")
    assert box.play("hold 2; press").menu.title == "This box has no owner yet"
    assert box.play("power-cycle").choose("No code").menu.title == "A stick is in"
    assert not list(stick.iterdir())


def test_the_page_waits_for_another_menu_to_close(data, stick):
    box = Pub(data).play("hold 2").plug(stick)
    assert box.menu.title == "Menu"
    assert box.play("hold 2").menu.title == "A stick is in"
    box.play("hold 2; hold 2").pull()
    assert box.menu.title == "Menu"  # only the stick's own pages close with it


def test_the_landlords_menu_explains_the_stick_and_goes_on_when_one_is_plugged_in(data, stick):
    (stick / "names.txt").write_text("Ann")
    box = Pub(data).through_menu("Landlord", "USB stick").expect(prompt="Plug in a USB stick")
    assert box.plug(stick).menu.title == "Saved"
    box.play("press").put_right().expect(menu=None)
    assert len(files(stick / "shutbox")) == 4


@pytest.mark.parametrize("seconds", [20, 55, 115, 170])
def test_however_long_a_save_took_its_page_then_stays_for_a_minute(data, stick, seconds):
    box = Pub(data, rig={"errand_worker": (slow := SlowStick())}).use(stick).play(f"wait {seconds}")
    slow.finish()
    box.play("wait 58").expect(prompt="You can pull the stick out")
    box.play("wait 4").expect(menu=None)


def test_a_slow_stick_holds_up_no_play(data, stick):
    (stick / "names.txt").write_text("Ann")
    box = Pub(data, rig={"errand_worker": (slow := SlowStick())}).use(stick).play("press")
    box.expect(notice="Saving to the stick. Leave it in").play(MID_GAME).expect(**MID_STATE)
    assert box.play("wait 53").expect(notice="Saving to the stick. Leave it in").view.calm
    box.play("wait 1.2").expect(notice="The stick is slow. Leave it in, and play on")
    assert box.view.calm
    slow.finish()
    box.play("wait 1").expect(**MID_STATE)  # play has begun, so no page opens
    box.expect(notice="Saved. Pull the stick out, or hold ROLL for more")


def test_the_page_stays_open_while_the_stick_is_busy(data, stick):
    box = Pub(data, rig={"errand_worker": (slow := SlowStick())}).use(stick)
    box.play("wait 200").expect(prompt="Leave it in, and play on")
    slow.finish()
    box.play("wait 1").expect(prompt="You can pull the stick out")
    box.play("wait 61").expect(menu=None)


def test_a_stick_that_is_pulled_too_soon_is_said_to_be_and_the_next_one_works(data, stick):
    box = Pub(data, rig={"errand_worker": (slow := SlowStick())}).games(1).use(stick).pull()
    slow.finish()
    box.play("wait 1").expect(notice="The stick came out too soon. Plug it in again")
    assert not box.view.calm and not files(stick)
    box.use(stick)
    slow.finish()
    assert box.play("wait 1").says == SAVED
    box.pull().expect(notice=None)
    assert len(exported(data)) == 1


def test_the_landlord_is_reminded_once_many_games_have_had_no_backup(data, stick, monkeypatch):
    monkeypatch.setattr("engine.house.house.GAMES_BEFORE_REMINDER", 3)
    reminder = "3 games have no backup. Plug in a USB stick"
    box = Pub(data).games(2).play("power-cycle").expect(notice=None).games(1).expect(notice=None)
    box.play("power-cycle").expect(notice=reminder).play("wait 120").expect(notice=None)
    assert box.play("wait 22000; press").expect(notice=reminder).view.calm
    box.through_menu("Landlord").expect(notice=reminder)
    assert box.entry("USB stick").note == "3 games since the last backup"
    box.leave_menu().use(stick).pull().expect(notice=None).play("power-cycle").expect(notice=None)
    box.games(2).play("power-cycle").expect(notice=None)
    box.games(1).play("power-cycle").expect(notice=reminder)
