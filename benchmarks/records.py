"""Start-up and the leaderboard with 100,000 stored games, as a ratio to 1,000."""

import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median

from engine import controls
from engine.controls import Control, Kind
from engine.game import SeatResult, Setup
from engine.games import GAMES
from engine.house import ranking_key
from engine.pictures import Leaderboard
from engine.records import GameFinished, GameStruck, RegularRenamed
from shutbox.playback import Playback
from shutbox.settings.layers import Sources
from shutbox.store.folder import Folder
from shutbox.store.store import Store

FEW, TARGET = 1000, 2.0
GAMES_A_NIGHT = 40
NAMES = [f"Regular {n}" for n in range(40)] + [f"Player {n}" for n in range(1, 9)]
TABLES = [
    Setup("shut_the_box", (), {}),
    Setup("shut_the_box", (), {"tiles": 12}),
    Setup("shut_the_box", (), {"rounds": 3}),
    Setup("turtle_dice", (), {"columns": 1}),
]
RULES = [ranking_key(GAMES[table.game], table.options) for table in TABLES]

Timings = dict[str, list[float]]


def made_up_game(rng: Random, number: int) -> GameFinished:
    table = rng.choice((0, 0, 0, 1, 2, 3))
    names = tuple(rng.sample(NAMES, rng.randint(1, 4)))
    totals = [rng.randint(0, 43) for _ in names]
    seats = tuple(SeatResult(n, n == min(totals), False, (n,), int(n == 0)) for n in totals)
    setup = Setup(TABLES[table].game, names, TABLES[table].rules)
    return GameFinished(setup, RULES[table], seats, 1 + number // GAMES_A_NIGHT, False, True)


def fill(path: Path, games: int) -> None:
    rng = Random(1)
    with closing(Store(Folder(path))) as store:
        store.load()
        for start in range(0, games, FEW):
            store.save([made_up_game(rng, n) for n in range(start, min(games, start + FEW))], None)
        assert store.trouble is None


@contextmanager
def _timed(timings: Timings, name: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    timings.setdefault(name, []).append(time.perf_counter() - start)


def _visit(path: Path, timings: Timings) -> None:
    """Imports and the window are left out: they would only flatter the ratio."""
    with _timed(timings, "Start-up"):
        box = Playback(Sources({}, {}), path)
    with closing(box):
        box.touch(controls.MENU)
        with _timed(timings, "Leaderboard"):
            for label in ("Leaderboard", "All time"):
                assert box.view.menu
                number = next(e.number for e in box.view.menu.entries if e.label == label)
                box.poke(Control(Kind.ENTRY, number))
                box.wait(0.02)
        picture = box.view.menu and box.view.menu.picture
        assert isinstance(picture, Leaderboard) and picture.rows


def _upkeep(path: Path, games: int, timings: Timings) -> None:
    with closing(Store(Folder(path))) as store:
        store.load()
        with _timed(timings, "Filing a result"):
            store.save([made_up_game(Random(2), games - 1)], None)
        with _timed(timings, "Striking a game out"):
            store.save([GameStruck(games + 1, True)], None)
        with _timed(timings, "Renaming a regular"):
            store.save([RegularRenamed(NAMES[0], NAMES[0].upper())], None)
        with _timed(timings, "A backup"):
            store.back_up()
        assert store.trouble is None


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=31)
    args = parser.parse_args()
    few: Timings = {}
    many: Timings = {}
    with tempfile.TemporaryDirectory() as place:
        stores = [(Path(place, "few"), FEW, few), (Path(place, "many"), args.games, many)]
        for path, games, _ in stores:
            fill(path, games)
            print(f"{games:,} games take {Folder(path).size / 1e6:.1f} MB")
        for path, _, timings in stores * args.runs:
            _visit(path, timings)
        for path, games, timings in stores * 5:
            _upkeep(path, games, timings)
    print(f"{'Median, ms':20}{FEW:>10,}{args.games:>10,}{'ratio':>8}")
    ratios = {name: median(many[name]) / median(few[name]) for name in few}
    for name, ratio in ratios.items():
        print(
            f"{name:20}{median(few[name]) * 1e3:10.2f}{median(many[name]) * 1e3:10.2f}{ratio:8.2f}"
        )
    if max(ratios["Start-up"], ratios["Leaderboard"]) > TARGET:
        raise SystemExit(
            f"Start-up and the leaderboard should take at most {TARGET:g} times as long"
        )


if __name__ == "__main__":
    main()
