"""A Windows PC with no Python, under Wine on Xvfb, and somebody who plays at it."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from PIL import ImageGrab

from downloads import wine
from engine.house.loading import loaded
from shutbox.store import contents
from shutbox.store.files import copy_with_log, scratch
from tests.processes import python

PATIENCE_SECONDS = 180
SCREENSHOTS = wine.FOLDER / "screenshots"
USER = "Zoë"
_SHELL_FOLDERS = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"


def until(look, nudge=lambda: None):
    """Waits for what `look` finds, so a slow machine only makes it slower."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if found := look():
            return found
        nudge()
        time.sleep(0.7)
    raise AssertionError("it did not get there")


class Pc:
    """Its user has an accent in her name, and her Documents are on a share."""

    def __init__(self, folder, display):
        self.folder, self.display, self.prefix = folder, display, folder / "wine"
        self.env = wine.environment(self.prefix) | {"DISPLAY": display, "USER": USER}
        self.env["SDL_AUDIODRIVER"] = "dummy"
        self.run("winecfg", "-v", "win10")
        self.switch_off()
        # Real Windows has Microsoft's C library, and numpy needs more of it than Wine 8 has.
        shutil.copy(wine.PYTHON / "ucrtbase.dll", self.prefix / "drive_c/windows/system32")
        # Wine takes this folder for the share, and asks no network.
        self.documents = self.prefix / "dosdevices/unc/office/staff/Documents"
        self.documents.mkdir(parents=True)
        self.register(_SHELL_FOLDERS, "Personal", "REG_EXPAND_SZ", r"\\office\staff\Documents")
        home = self.prefix / "drive_c/users" / USER
        self.data, self.unpacked = home / "AppData/Local/shutbox", home / "Spiele für 日本"
        self.window = None

    def run(self, *command, folder=None):
        return subprocess.run(
            ["wine", *command],
            env=self.env,
            cwd=folder,
            input=b"",
            capture_output=True,
            timeout=600,
        )

    def register(self, key, name, kind, value):
        self.run("reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f").check_returncode()

    def switch_off(self):
        """Ends every program of this PC at once."""
        for order in ("-k", "-w"):
            subprocess.run(["wineserver", order], env=self.env)

    def configure(self, text):
        self.data.mkdir(parents=True, exist_ok=True)
        (self.data / "config.toml").write_text(text, "utf-8", newline="\r\n")

    def forget(self):
        self.switch_off()
        shutil.rmtree(self.data, ignore_errors=True)

    def double_click(self):
        """As Explorer starts a program: with no arguments, and no standard streams."""
        command = ["wine", "start", "/wait", "/unix", self.unpacked / "shutbox.exe"]
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        program = subprocess.Popen(command, env=self.env, **nowhere)
        (self.window,) = until(self.windows)
        return program

    def take_a_seat(self):
        until(lambda: len(self.picture().getcolors(2**24)) > 1000)
        self.xdo("windowfocus", self.window, "mousemove", "--window", self.window, 3, 3)

    @contextmanager
    def game_open(self):
        program = self.double_click()
        self.take_a_seat()
        yield
        assert self.windows() == [self.window]  # no console has opened, and no message
        assert self.processes()
        self.xdo("key", "ctrl+q")
        assert program.wait(PATIENCE_SECONDS) == 0
        until(lambda: not self.processes())

    def processes(self):
        """How many are the game's. Wine's own `tasklist` lists nothing."""
        count = 0
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (process / "cmdline").read_bytes().partition(b"\0")[0].endswith(b"shutbox.exe"):
                    count += bytes(self.prefix) in (process / "environ").read_bytes()
        return count

    def xdo(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def keys(self, *keys):
        self.xdo("key", "--delay", 400, *keys)  # any quicker, and tiles would be a sweep

    def click(self, across, down):
        width, height = self.picture().size
        place = round(across * width), round(down * height)
        self.xdo("mousemove", "--window", self.window, *place, "click", 1)

    def message(self):
        reader = Path(__file__).with_name("read_message.py")
        return self.run(wine.PYTHON / "python.exe", wine.path_of(reader)).stdout.decode()

    def windows(self):
        return self.xdo("search", "--onlyvisible", "--name", ".").split()

    def picture(self, name=None):
        lines = self.xdo("getwindowgeometry", "--shell", self.window).split()
        at = {key: int(value) for key, value in (line.split("=") for line in lines)}
        box = at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"]
        picture = ImageGrab.grab(box, xdisplay=self.display)
        if name:
            SCREENSHOTS.mkdir(exist_ok=True)
            picture.save(SCREENSHOTS / f"{name}.png")
        return picture

    def game(self):
        """From a copy of the store, since Wine's locks are not those of Linux."""
        with suppress(FileNotFoundError, sqlite3.Error), scratch(self.folder / "copy") as copy:
            copy_with_log(self.data / "shutbox.db", copy)
            with closing(sqlite3.connect(copy)) as db:
                stored = contents.read(db).memory.game
            return stored and loaded(stored)
        return None

    def game_when(self, done, nudge=lambda: None):
        return until(lambda: (game := self.game()) and done(game) and game, nudge)

    def entries(self):
        """The menu on the screen, by a replay of the flight recording."""
        recording = python("-m", "shutbox", "flight", "--data-dir", self.data).stdout
        states = python("-m", "shutbox", "replay", "-", input=recording).stdout.splitlines()
        menu = json.loads(states[-1])["menu"] if states else None
        return {entry["label"]: entry["number"] for entry in menu["entries"]} if menu else {}

    def choose(self, *labels):
        for label in labels:
            self.keys(until(lambda label=label: self.entries().get(label)), "space")
