"""The emulator as a user meets it: in a real window, and installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import cycle

import pytest

from display.window.screen import Screen
from engine.house.loading import loaded
from engine.input.controls import ROLL, Control, Kind
from shutbox.store import contents
from shutbox.store.files import Damaged
from shutbox.store.folder import Folder
from tests.box import Box
from tests.paths import ROOT

WITHOUT_UNIX = (
    "import sys; sys.modules.update(termios=None, fcntl=None, lgpio=None, numpy=None);"
    "from shutbox.cli import main; sys.exit(main())"
)


def plain_env(**extra):
    dropped = ("SDL_", "DISPLAY", "WAYLAND_", "PYTHONPATH")
    return {**{k: v for k, v in os.environ.items() if not k.startswith(dropped)}, **extra}


@pytest.fixture
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("a real window needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield plain_env(DISPLAY=f":{server.stdout.readline().strip()}", SDL_AUDIODRIVER="dummy")
        server.terminate()


class Emulator:
    def __init__(self, env, folder):
        self.env, self.folder = env, Folder(folder)
        self.window = None

    def first_roll(self, roll):
        """SDL may replace its window as it starts, so each try looks for the window again."""

        def find_the_window_and_roll():
            with suppress(subprocess.CalledProcessError):
                found = self.xdo("search", "--sync", "--onlyvisible", "--class", "shutbox")
                self.window = found.split()[0]
                self.xdo("windowfocus", self.window)
                roll()

        find_the_window_and_roll()  # the store can be read only once there is a window
        return self.until(lambda game: game.steps, find_the_window_and_roll)

    def xdo(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=60)

    def click(self, place):
        self.xdo("mousemove", "--window", self.window, *place, "click", 1)

    def game(self):
        with self.folder.reading() as db:
            memory = contents.read(db).memory
        return memory.game and loaded(memory.game)

    def until(self, done, nudge=lambda: None):
        """Waits on the store, not on time, so a slow machine only makes it slower."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with suppress(FileNotFoundError, Damaged):  # the store may not be made yet
                if (game := self.game()) and done(game):
                    return game
            nudge()
            time.sleep(0.3)
        raise AssertionError("the game did not get there")


@contextmanager
def emulator(command, env, folder):
    with subprocess.Popen([*command, "--data-dir", folder], env=env, cwd=folder.parent) as program:
        try:
            yield Emulator(env, folder)
        finally:
            program.terminate()
    assert program.returncode == 0


def places():
    """Where the screen puts each control."""
    import pygame

    screen = Screen((1024, 600))
    screen.draw(pygame.Surface((1024, 600)), Box().play("dice 6 6; press").view, 9.0)
    points = {}
    for point in ((x, y) for y in range(0, 600, 8) for x in range(0, 1024, 8)):
        points.setdefault(screen.control_at(point), []).append(point)
    return {control: own[len(own) // 2 + 2] for control, own in points.items()}


def test_a_whole_game_with_real_clicks_and_keys(desktop, tmp_path):
    where = places()
    with emulator([sys.executable, "-c", WITHOUT_UNIX], desktop, tmp_path / "data") as box:
        game = box.first_roll(lambda: box.click(where[ROLL]))
        while not game.over:
            move, steps = game.position.moves[0], len(game.steps)
            by_mouse = steps % 4 == 1
            for tile in move:
                box.click(where[Control(Kind.TILE, tile)]) if by_mouse else box.xdo("key", tile)
            roll = (lambda: box.click(where[ROLL])) if by_mouse else lambda: box.xdo("key", "space")
            game = box.until(lambda game, steps=steps: len(game.steps) > steps, roll)
            assert game.steps[steps].encoded() == ("shut", sorted(move))
        box.until(lambda game: not game.steps, lambda: box.xdo("key", "ctrl+n", "Return"))
    with box.folder.reading() as db:
        (result,) = contents.read(db).memory.records.recent
    assert result.seats == (("Player 1", sum(game.position.open)),)


def test_ctrl_q_quits_and_the_window_comes_back_at_its_size(desktop, tmp_path):
    command = [sys.executable, "-c", WITHOUT_UNIX]
    with subprocess.Popen([*command, "--data-dir", tmp_path / "data"], env=desktop) as program:
        try:
            box = Emulator(desktop, tmp_path / "data")
            box.first_roll(lambda: box.xdo("key", "space"))
            box.xdo("windowsize", "--sync", box.window, 900, 500)
            box.xdo("mousemove", "--window", box.window, 5, 5, "key", "ctrl+q")
            assert program.wait(60) == 0
        finally:
            program.kill()
    with emulator(command, desktop, tmp_path / "data") as box:
        sizes = []  # SDL may replace its window as it starts, so a look can fail
        while not sizes:
            box.first_roll(lambda: sizes.append(box.xdo("getwindowgeometry", box.window)))
        assert "900x500" in sizes[-1]


def test_a_turn_with_wooden_dice_keeps_its_tiles_when_the_window_closes(desktop, tmp_path):
    command, tiles = [sys.executable, "-c", WITHOUT_UNIX, "--set", "throw=hand"], cycle("987654321")
    with emulator(command, desktop, tmp_path / "data") as box:
        box.first_roll(lambda: box.xdo("key", next(tiles)))
    with box.folder.reading() as db:
        assert (shut := contents.read(db).memory.tiles_before_menu)
    assert Box(tmp_path / "data", throw="hand").view.wanted == shut


def test_with_no_display_it_says_so(tmp_path):
    command = [sys.executable, "-c", WITHOUT_UNIX, "--data-dir", tmp_path]
    done = subprocess.run(command, env=plain_env(), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert "shutbox: There is no screen" in done.stderr


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays(desktop, tmp_path, source):
    def uv(*words):
        subprocess.run([sys.executable, "-m", "uv", "-q", *map(str, words)], check=True)

    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git checkout")
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv", package)
    shutbox = tmp_path / "venv/bin/shutbox"
    script = "dice 5 6\npress\nscreenshot shot.png\nstate"
    printed = subprocess.check_output(
        [shutbox, "replay", "-"], input=script, text=True, cwd=tmp_path
    )
    assert json.loads(printed)["dice"] == [5, 6]
    assert (tmp_path / "shot.png").stat().st_size > 50_000
    with emulator([shutbox], desktop, tmp_path / "data") as box:
        box.first_roll(lambda: box.xdo("key", "space"))
