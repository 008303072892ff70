"""What the store's tests share: a slow disk, short games, and a look at the files."""

import csv
import io
from collections import deque
from concurrent.futures import Executor, Future
from contextlib import redirect_stdout

from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import NextTurn
from engine.house.changes import GameBegun, StepTaken
from engine.play.game import Setup
from shutbox import cli
from shutbox.store import contents
from shutbox.store.export import COLUMNS
from shutbox.store.folder import Folder
from shutbox.store.keeper import AtOnce
from tests.box import Box

SCORE_43 = "dice 1 1  1 1; press; down 2; press; up all; wait 3"
SCORE_36 = "dice 4 5  1 1; press; down 1 2 6; press; up all; wait 3"
MID_GAME = "dice 5 6  2 2; press; down 9 2; press"
MID_STATE = {"phase": "choose", "dice": [2, 2], "open": [1, 3, 4, 5, 6, 7, 8]}


class SlowDisk(Executor):
    """The writer, and also a dice board, so that it gets a look at every turn of the loop."""

    status = "none"

    def __init__(self, seconds):
        self.seconds = seconds
        self.jobs = deque()
        self.due = None
        self.watch = lambda view, now: None

    def submit(self, fn, /, *args):
        if fn.__name__ != "_write":  # the flight recorder's
            return AtOnce().submit(fn, *args)
        self.jobs.append((future := Future(), fn, args))
        return future

    def show(self, view, now):
        self.watch(view, now)
        if self.due is not None and now >= self.due - 1e-6:
            future, fn, args = self.jobs.popleft()
            future.set_result(fn(*args))
            self.due = None
        if self.jobs and self.due is None:
            self.due = now + self.seconds


def slow_box(seconds, data_dir=None, **settings):
    disk = SlowDisk(seconds)
    return Box(data_dir, rig={"writer": disk, "board": disk}, **settings), disk


def stored(path):
    with Folder(path).reading() as db:
        return contents.read(db)


def stored_steps(path):
    """Of the game on the table."""
    game = stored(path).memory.game
    return [tuple(step) for step in game.steps] if game else []


def exported(path, *options, columns=COLUMNS):
    """Those columns of each row of `shutbox export`."""
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())) as out:
        assert cli.main(["export", "--data-dir", str(path), *options]) == 0
    rows = csv.DictReader(out.buffer.getvalue().decode("utf-8-sig").splitlines())
    return [tuple(row[column] for column in columns) for row in rows]


def totals(box):
    """Of a lone player's finished games, oldest first."""
    return [game.seats[0].total for game in reversed(box.loop.house.records.recent)]


def files(path):
    return {
        file.relative_to(path).as_posix(): file.read_bytes()
        for file in path.rglob("*")
        if file.is_file()
    }


def after_power_cut(box, path):
    """The data directory as pulling the plug leaves it, with its log: a copy, in a new place."""
    target = path.with_name(f"{path.name}-cut")
    for name, data in files(path).items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(data)
    box.close()
    return target


BEGUN = GameBegun(Setup("shut_the_box", ("Ann",), ShutRules()), 1)
STEP = StepTaken(NextTurn(), (), 1)


def failing(error):
    def fail(*args):
        raise error

    return fail
