"""The real box's start: the wizard, marker files, bad config, and broken switches."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from firmware_bridge.wiring import FREE_PINS, TILE_PINS, Wiring
from hw_mocks.box import MockBox
from shutbox.system.host import RealClock
from tests.box import Box
from tests.shutbox.commands.kiosk import GAME, USUAL, Kiosk
from tests.shutbox.store.helpers import SlowDisk


@pytest.fixture
def boot(tmp_path, monkeypatch):
    monkeypatch.setenv("SHUTBOX_BOOT_DIR", str(tmp_path))
    (tmp_path / "config.toml").write_text("roll_pin = 26\n")
    return tmp_path


@pytest.mark.parametrize(("seed", "tiles"), [(1, 9), (2, 10), (3, 12)])
def test_the_wizard_learns_a_shuffled_map_with_mixed_polarity(boot, seed, tiles):
    (boot / "config.toml").unlink()
    rng = Random(seed)
    roll, *pins = rng.sample(FREE_PINS, tiles + 1)
    wiring = Wiring(tuple(pins), roll, tuple(sorted({seed - 1, *rng.sample(range(1, 10), 4)})))
    box = Kiosk(boot, wiring).play("down 3 7; wait 1000")
    assert box.menu.title == "Wiring"
    assert box.learn(tiles).menu.title == "Language"
    box.play("press").expect(phase="roll").play(GAME).expect(phase="game_over", totals=[43])
    assert box.play("power-cycle").loop.settings.wiring == wiring
    box.expect(phase="game_over").through_menu("Landlord", "House rules", "Tiles")
    assert box.menu.entries[-1].label == f"{tiles} tiles"


def test_the_first_frame_is_the_wizard_though_the_card_is_still_saving(boot):
    (boot / "config.toml").write_text("volume = 2\n")
    loop = Kiosk(boot, writer=SlowDisk(1)).loop
    assert not loop.rig.disk.saved
    assert loop.view.prompt == "Raise all the tiles, then tap ROLL twice"


def test_the_wizard_says_what_is_wrong_and_can_start_again(boot):
    (boot / "config.toml").unlink()
    box = Kiosk(boot).play("press; press; contact 1 closed; down 2")
    box.expect(notice="Several tiles moved. Flip only the one that is asked for")
    box.play("up 1; press").expect(notice="Nothing from tile 2? Check its wire and its ground")
    assert box.play("hold 4; wait 3").view.prompt == "Raise all the tiles, then tap ROLL twice"
    assert box.learn().loop.settings.wiring == USUAL


@pytest.mark.parametrize(("tiles", "holds"), [("", 1), ("1 2 3", 1), ("1 2 3 4 6 7 8 9", 2)])
def test_holding_the_real_roll_starts_again_after_the_wrong_pin_was_taken_for_it(
    boot, tiles, holds
):
    (boot / "config.toml").unlink()
    box = Kiosk(boot).play("contact 5 closed; wait 0.1; contact 5 open; wait 0.2; " * 2)
    box.expect(prompt="Flip tile 1 down").down(*map(int, tiles.split()))
    for _ in range(holds):
        assert box.view.prompt.startswith("Flip tile")
        box.play("hold 3.1")
    assert (
        box.expect(prompt="Raise all the tiles, then tap ROLL twice")
        .play("up all; wait 3")
        .learn()
        .loop.settings.wiring
        == USUAL
    )


def test_the_wizard_lets_tiles_be_raised_early(boot):
    (boot / "config.toml").unlink()
    box = Kiosk(boot).play("press; press; down 1; up 1; down 2 3 4 5 6 7 8 9; wait 5; up 9 8")
    assert (
        box.play("press; up all; press; press").expect(phase="roll").loop.settings.wiring == USUAL
    )


def test_the_tile_test_notices_two_tiles_shorted_together(boot):
    both = "contact 3 {0}; wait 0.01; contact 4 {0}; wait 1"  # they may settle a poll apart
    box = Kiosk(boot).play(f"hold 9; press; down 1 2; {both.format('closed')}; down 5 6 7 8 9")
    box.play(f"{both.format('open')}; up all")
    assert [row.name for row in box.menu.picture.switches if row.state == "shorted"] == ["3", "4"]
    assert box.play("press").loop.house.broken_tiles == (3, 4)


def test_tiles_that_were_only_flipped_together_are_not_shorted(boot):
    box = Kiosk(boot).play("hold 9; press; down 1 2; contact 3 closed; down 4 5 6 7 8 9")
    assert box.view.prompt.startswith("Tiles 3 and 4 move as one")
    box.play("up 3").expect(prompt="Every tile works. Press ROLL")


def test_a_marker_file_brings_the_wizard_back_once_and_keeps_the_game(boot):
    box = Kiosk(boot).play("dice 5 6; press")
    (boot / "Wizard.txt").touch()
    box.wood = MockBox(Wiring(TILE_PINS[8::-1], 2))
    assert box.play("power-cycle; power-cycle").menu.title == "Wiring"
    box.learn().play("power-cycle; down 9").expect(dice=[5, 6], selected=[9])


def test_a_new_box_asks_for_its_wiring_then_its_language_and_then_its_owner(boot):
    (boot / "config.toml").unlink()
    box = Kiosk(boot, has_owner=False)
    assert box.menu.title == "Wiring"
    assert box.learn().menu.title == "Language"
    assert box.play("press").menu.title == "Who looks after this box?"
    box.choose("No code").play("up all; power-cycle").expect(phase="roll")


def test_a_marker_file_clears_the_code_once_and_the_box_asks_for_an_owner_until_it_has_one(boot):
    box = Kiosk(boot).choose_code()
    (boot / "unlock").touch()
    assert box.play("power-cycle").menu.title == "Who looks after this box?"
    assert (
        box.play("hold 2").through_menu("Make it easier").menu.title == "This box has no owner yet"
    )
    box.play("power-cycle").choose("Choose a code").enter(4, 3, 2, 1).enter(4, 3, 2, 1)
    assert box.play("power-cycle").through_menu("Make it easier").menu.title == "Locked"
    assert box.enter(4, 3, 2, 1).menu.title == "Make it easier"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("config.toml", "scorring = 1", "Did you mean scoring?"),
        ("config.toml", 'controls = "classic"', "controls no longer exists. Delete that line"),
        ("config.toml", "roll_pin = 4", "pin 4 is used twice"),
        ("config.toml", "roll_pin = 26\ntiles = 12", "fitted_tiles"),
        ("theme.toml", 'felt = "#ffffff"', "too hard to read"),
    ],
)
def test_a_bad_file_is_shown_and_the_last_good_settings_play_on(boot, name, text, cause):
    (boot / "config.toml").write_text('roll_pin = 26\nscoring = "count"')
    box = Kiosk(boot)
    (boot / name).write_text(text)
    assert cause in box.play("power-cycle").menu.picture.paragraphs[0]
    box.play("press").expect(phase="roll", notice="The settings file has a mistake")
    box.play(GAME).expect(totals=[8])


def test_a_theme_on_the_boot_partition_is_used(boot):
    (boot / "theme.toml").write_text('pub_name = "The Anchor"\nbase = "claret"')
    assert Kiosk(boot).view.theme == "own"


def test_on_a_real_box_a_touch_never_moves_a_tile(boot):
    box = Kiosk(boot).play("dice 5 6; touch roll; touch tile 9; key 2")
    box.expect(dice=[5, 6], selected=[]).play("key esc; key 6")
    assert box.menu.title.startswith("How to play")


def test_the_service_screen_shows_each_switch_live(boot):
    box = Kiosk(boot).play("hold 9; contact 4 closed; wait 0.01; contact 4 open; wait 0.01; down 4")
    row = box.menu.picture.switches[3]
    assert (row.pin, row.active, row.bounce_ms) == (22, True, 20)
    assert dict(box.menu.picture.facts)["Store"] == "saving"


def test_a_stuck_tile_is_reported_and_left_out_with_roll_alone(boot):
    box = Kiosk(boot).play("down 9; press; wait 10; press; wait 10; press")
    box.expect(notice="Tile 9 may be stuck: hold ROLL for 8 seconds").play("hold 9; press")
    box.play("down 1 2 3; press").expect(notice="The box can do without 2 tiles at most")
    box.play("down 4 5 6 7 8; up 1 2 3 4 5 6 7 8; press; power-cycle")
    box.expect(phase="roll", open=[1, 2, 3, 4, 5, 6, 7, 8], notice=None)
    box.play(GAME).expect(totals=[34])
    assert not box.loop.house.records.standings
    assert [entry.number for entry in box.play("hold 2").menu.entries if entry.label == "More"] == [
        8
    ]
    box.play("hold 9; press; up all; down 1 2 3 4 5 6 7 8 9; up all; press; wait 3; press")
    assert 9 in box.state()["open"]


def test_a_tile_that_breaks_in_mid_game_does_not_end_it(boot):
    box = Kiosk(boot).play("dice 5 6  2 2; press; down 9 2; press; up 9; hold 9; press")
    box.drop(*range(1, 9)).play("press").put_right().expect(phase="choose", dice=[2, 2])


def test_a_chattering_tile_is_reported_and_keeps_nothing_awake(boot):
    box = Kiosk(boot).play("press")
    for _ in range(6200):
        box.contact(5, 5 not in box.box.down)
        box.wait(0.1)
        if box.clock.now() < 10:
            notice = box.view.notice
    assert notice == "Tile 5 is chattering: hold ROLL for 8 seconds"
    assert box.view.idle


def test_a_tile_that_is_silent_for_many_games_is_reported(boot):
    box = Kiosk(boot)
    for _ in range(20):
        box.expect(notice=None).play(f"down 1 3 4 5 6 8 9; up all; {GAME}; up all; wait 3; press")
    box.play("power-cycle").expect(notice="Tile 7 has gone silent: hold ROLL for 8 seconds")
    box.play("down 7; up 7").expect(notice=None)


def test_tiles_that_rightly_never_move_are_not_silent():
    box = Box(variant="three_down", tiles=12)
    for _ in range(21):
        box.play("down 4 5 6 7 8 9; up 4 5 6 7 8 9; dice 1 1; press; wait 3; press")
    box.expect(phase="roll", notice=None)


def test_the_calendar_is_trusted_only_with_a_reason(tmp_path):
    clock = RealClock(real_box=True, root=tmp_path)
    assert clock.calendar() is None
    (tmp_path / "run/systemd/timesync").mkdir(parents=True)
    (tmp_path / "run/systemd/timesync/synchronized").touch()
    assert clock.calendar() is not None


def test_the_service_waits_for_its_chip_reports_ready_and_stops_when_told(tmp_path):
    program = (
        "import sys, pathlib, firmware_bridge.chip as chip, shutbox.cli as cli;"
        f"chip.find_chip.__defaults__ = (pathlib.Path({str(tmp_path)!r}),); sys.exit(cli.main())"
    )
    with closing(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)) as systemd:
        systemd.bind(address := str(tmp_path / "n"))
        systemd.settimeout(60)
        env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "NOTIFY_SOCKET": address}
        command = [sys.executable, "-c", program, "kiosk", "--data-dir", tmp_path]
        command += ["--set", "board_port=off"]
        refused = subprocess.run(command, env=env, capture_output=True, text=True)
        assert (refused.returncode, "No Raspberry Pi GPIO chip" in refused.stderr) == (2, True)
        with subprocess.Popen([*command, "--wait"], env=env) as kiosk:
            try:
                assert systemd.recv(100).startswith(b"READY=1")
                assert systemd.recv(100) == b"WATCHDOG=1"
            finally:
                kiosk.terminate()
        assert kiosk.returncode == 0


def test_the_box_starts_without_the_large_libraries_that_play_does_not_need():
    code = "import sys, shutbox.cli, shutbox.commands.kiosk; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "pygame" in loaded
    assert not loaded & {"PIL", "asyncio", "babel", "hashlib", "jinja2", "numpy", "openpyxl", "ssl"}
