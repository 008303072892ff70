"""Builds a store of format 3, by copying its fixture and adding rows as 1.1.0 wrote them."""

import json
import shutil
import sqlite3
from contextlib import closing

from tests.engine.contests.club import NOON, TURNS, Club
from tests.paths import FIXTURES

RULES = {
    "tiles": 9,
    "dice": "one_at_six",
    "scoring": "traditional",
    "variant": "standard",
    "match": "rounds",
    "rounds": 1,
    "throw": "box",
}
_EMPTIED = (
    *("seasons", "league_nights", "league_turns", "cups", "games", "seats", "logs"),
    *("standings", "settled", "steps", "notes", "settings", "names"),
)
NEXT = ["next"]


def thrown(*moves):
    """The steps that shut those tiles, roll by roll."""
    halves = ([sum(tiles) // 2, sum(tiles) - sum(tiles) // 2] for tiles in moves)
    pairs = zip(halves, moves, strict=True)
    return [step for faces, tiles in pairs for step in (["roll", faces], ["shut", sorted(tiles)])]


def turns(*scores):
    """The steps of whole turns, each with the call for the next."""
    return [step for score in scores for step in (*thrown(*TURNS[score]), ["roll", [1, 1]], NEXT)]


def by_hand(*open_tiles):
    """The same with wooden dice, from the tiles that each turn left open."""
    return [step for tiles in open_tiles for step in (["begin"], ["score", tiles], NEXT)]


class OldStore:
    """It starts with no games. A regular's name is one letter, and all is played by `rules`."""

    def __init__(self, folder, **rules):
        self.folder, self.rules = folder, RULES | rules
        folder.mkdir()
        shutil.copyfile(FIXTURES / "format-3.db", folder / "shutbox.db")
        self.db = sqlite3.connect(folder / "shutbox.db")
        for table in _EMPTIED:
            self.db.execute(f"DELETE FROM {table}")
        self.db.execute("DELETE FROM regulars WHERE id")
        self.db.execute("DELETE FROM current WHERE key IN ('game', 'setup')")
        self.add("current", "last_play", [1, NOON])
        self.db.execute("UPDATE rulebooks SET rules = ?", [json.dumps(self.rules, sort_keys=True)])

    def add(self, table, *row):
        values = [json.dumps(one) if isinstance(one, list | dict) else one for one in row]
        sql = f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})"
        return self.db.execute(sql, values).lastrowid

    def _name(self, letter):
        self.add("regulars", row := ord(letter), letter.lower(), letter, row)
        return self.add("names", row, row, letter)

    def game(self, *, left="", finished=True, **scores):
        """Takes each seat's scores, and returns the game's id. The lowest total has won."""
        (earlier,) = self.db.execute("SELECT count(number) FROM games").fetchone()
        number = earlier + 1 if finished else None
        game = self.add("games", None, number, 1, 1, len(scores) > 1, NOON, 0, finished, 0)
        lowest = min(sum(own) for name, own in scores.items() if name not in left)
        for seat, (name, own) in enumerate(scores.items()):
            won = finished and name not in left and sum(own) == lowest
            result = (sum(own), won, name in left, own, own.count(0))
            self.add("seats", game, seat, self._name(name), *result, 0, 0, 0, 0)
        return game

    def put_on_table(self, game, players, steps, first=0, broken=()):
        setup = {"players": list(players), "rules": self.rules, "first": first, "broken": broken}
        self.add("current", "setup", {"game": "shut_the_box", **setup})
        if game:
            self.add("current", "game", str(game))
        for step in steps:
            self.add("steps", None, step, "", 1, NOON)

    def season(self, number=1):
        self.add("seasons", number, self.rules | {"match": "rounds", "rounds": 1})

    def night(self, *counted, number=1, is_open=True, last_is_on_table=False, struck=()):
        """In season 1. A turn is a name, a score and a game; `struck` lists games."""
        self.season()
        self.add("league_nights", 1, number, 3, 8, 1, "2026-12-25", is_open, NOON)
        for place, (name, score, game) in enumerate(counted):
            turn = (self._name(name), score, game in struck, game)
            self.add("league_turns", 1, number, place, *turn)
        if last_is_on_table:
            self.add("notes", "league_turn_on_table", "true")

    def cup(self, names, *events, on_table=None, paused=None):
        """It is drawn in order, and `paused` begins with its game.

        A dash is a removed name, and a question mark one whose row has gone.
        """
        if paused:
            game, *paused = paused
            self.add("notes", f"paused {paused[0]}", str(game))
        cup = {"rules": self.rules, "hats": [list(range(len(names)))] * 3, "date": "2026-12-25"}
        cup |= {"events": events, "on_table": on_table, "paused": [paused] if paused else []}
        rows = [{"-": None, "?": 999}[name] if name in "-?" else self._name(name) for name in names]
        self.add("cups", None, rows, cup | {"abandoned": False})

    def saved(self):
        with closing(self.db):
            self.db.commit()
        return self.folder

    def upgraded(self):
        """A box that starts on it a minute later."""
        return Club(self.saved(), calendar=NOON + 60)
