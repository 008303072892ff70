"""A box in a classroom, and a child who works the sums out without asking the engine."""

import io
import json
from collections import Counter
from contextlib import redirect_stdout
from itertools import combinations
from math import prod

from shutbox import cli
from tests.shutbox.stick.helpers import Pub

SIGNS = {"count": "", "add": " + ", "take_away": " - ", "times": " × "}


def question_and_answer(level, dice):
    terms = [10, *dice] if level == "take_away" else sorted(dice, reverse=True)
    answer = {"take_away": 10 - dice[0], "times": prod(dice)}.get(level, sum(dice))
    return SIGNS[level].join(map(str, terms)), answer


class School(Pub):
    def __init__(self, data_dir=None, **settings):
        super().__init__(data_dir, **{"practice": True, "players": "Ann", **settings})
        self.asked, self.missed = Counter(), Counter()

    def answer(self, level, *, wrong=False):
        """Answers the roll on the table, with a miss first if it is to be wrong."""
        state = self.state()
        question, total = question_and_answer(level, state["dice"])
        sizes = (1,) if level == "count" else range(1, 10)
        sets = (tiles for size in sizes for tiles in combinations(state["open"], size))
        move = next((tiles for tiles in sets if sum(tiles) == total), ())
        self.asked[question] += 1
        if wrong:
            self.missed[question] += 1
            slip = () if move else state["open"][:1]
            self.lay(slip, True).press()
            self.lay(slip, False)
        self.lay(move, True).press()
        return self

    def lay(self, tiles, down):
        for tile in tiles:
            self.contact(tile, down)
        self.wait(0.1)
        return self

    def turn(self, level, *weak):
        """Plays one turn, and misses those questions whenever they come up."""
        if self.phase == "game_over":
            self.play("wait 3; press")
        self.play("up all; wait 3; press")
        while self.phase == "choose":
            self.answer(level, wrong=question_and_answer(level, self.state()["dice"])[0] in weak)
        return self.say_score()

    def short_turn(self, dice, tile):
        """Answers one roll with that tile. The same roll follows, and no tiles fit it."""
        self.play(f"up all; wait 3; dice {dice}  {dice}; press; down {tile}; press; press")
        return self.say_score()

    def say_score(self):
        if self.phase == "menu":
            labels = {entry.label: entry.number for entry in self.menu.entries}
            self.play(f"touch entry {labels[str(sum(self.state()['open']))]}")
        return self

    def turns(self, count, level, *weak):
        for _ in range(count):
            self.turn(level, *weak)
        return self

    def rename(self, old, new):
        self.leave_menu().through_menu("Landlord", "Regulars", old, "Change the name")
        self.type("\b" * len(old) + new)
        return self.play("wait 0.1; press")


def answers(box):
    """Every attempt that the store has kept."""
    with box.loop.rig.disk.store.reading() as db:
        return db.execute("SELECT question, attempt, given, is_right FROM answers").fetchall()


def printed(path, *options):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())) as out:
        assert cli.main(["report", "--data-dir", str(path), *options]) == 0
    return out.buffer.getvalue().decode("utf-8-sig")


def reported(path, *fields):
    """By child: the row, or only those fields of it."""
    rows = json.loads(printed(path, "--format", "json"))["rows"]
    return {row["player"]: tuple(map(row.get, fields)) if fields else row for row in rows}
