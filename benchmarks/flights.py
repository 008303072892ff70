"""Random runs through every menu, sticks and power cycles, each replayed from its flight recording.

A run passes if every `check` of its recording holds, and the replay ends with the engine's whole
state, and the view, as the run left them. A recording may begin anywhere, so each screen that the
run meets must also come back whole from a snapshot. Half of the runs have a slow disk and a slow
solver, half start with a league and a cup, and a quarter ask for an owner. Nearly half start with
a team match, an open contest or practice, and one with a tour of the deepest pages. Each store must
end with the tables that its rows give, and every kind of page must have been opened.
"""

import sys
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import closing
from dataclasses import replace
from inspect import isabstract
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import tour
from benchmarks.reach import NAMES, never_reached
from engine.house.house import House
from engine.input.jobs import Job, Solution
from engine.language.catalogues import codes
from engine.ledger.entries import OPEN
from engine.menus.page import Page
from engine.practice.game.levels import LEVELS
from engine.view.view import View
from shutbox.flight import snapshot
from shutbox.flight.privacy import without_secrets
from shutbox.loop.solving import SolveNow
from shutbox.replay.playback import Playback
from shutbox.scripts import script
from shutbox.scripts.from_flight import script_from
from shutbox.settings.layers import Sources
from shutbox.store.folder import Folder
from tools import stocktake
from tools.landlord import CORRECTIONS, Landlord
from tools.player import Player, seeded_dice
from tools.pub import Pub
from tools.pupil import Pupil
from tools.wanderer import Wanderer

ACTIONS = 250
OPENINGS = ("teams", "open", "practice", None, None)
TOURING_SEED = 8  # it has no other opening


class Lag(Executor):
    """A slow disk and a slow solver. It also poses as the dice board, to be called at each poll."""

    status = "none"

    def __init__(self, rng: Random, solver: SolveNow) -> None:
        self._rng, self._solver = rng, solver
        self._writes: list[Callable[[], None]] = []
        self._started: list[str] = []
        self._solved: tuple[str, ...] = ()

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self._writes.append(lambda: future.set_result(fn(*args)))
        if fn.__name__ not in ("_write", "append"):  # a stick's errand, which waits for the disk
            self.shutdown()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        while self._writes:
            self._writes.pop(0)()

    def start(self, jobs: Iterable[Job[object]]) -> None:
        self._started += (job.key for job in jobs if job.key not in self._started)

    def collect(self) -> tuple[str, ...]:
        return self._solved

    def get(self, job: Job[Solution]) -> Solution | None:
        return self._solver.get(job) if job.key in self._solved else None

    def show(self, view: View, now: float) -> None:
        if self._writes and self._rng.random() < 0.1:
            self._writes.pop(0)()
        if self._rng.random() < 0.002:
            self._solved = tuple(self._started)


def every_page() -> set[str]:
    def kinds(base: type) -> list[type]:
        subclasses: list[type] = base.__subclasses__()
        return [kind for sub in subclasses for kind in (sub, *kinds(sub))]

    return {kind.__name__ for kind in kinds(Page) if not isabstract(kind)}


def _settings(rng: Random) -> dict[str, Any]:
    return {
        "game": rng.choice(("shut_the_box", "shut_the_box", "turtle_dice")),
        "players": rng.choice((("Ann",), ("Ann", "Bob"), ("Ann", "Player 2", "computer:hard"))),
        "columns": 1,
        "dice": rng.choice(("one_at_six", "choice")),
        "auto_roll": rng.random() < 0.4,
        "inverted": rng.choice(((), (2,))),
        "language": rng.choice(codes()),
        "practice": rng.random() < 0.2,
        "level": rng.choice(list(LEVELS)),
    }


def _open_with(opening: str, box: Playback, player: Player) -> None:
    """It leaves the contest or the practice under way, for the wanderer."""
    if opening == "practice":
        pupil = Pupil(box, player)
        for _ in range(15):
            pupil.act()
        return
    landlord = Landlord(box, player)
    for _ in range(player.rng.randint(2, 5)):
        landlord.carry_on(opening)
    for act in sorted(CORRECTIONS, key=lambda act: act != "give"):
        landlord.correct_any(act)


def _steps(wanderer: Wanderer, actions: int, *, touring: bool) -> Iterator[None]:
    if touring:
        yield from tour.tour(wanderer.box)
    for _ in range(actions):
        wanderer.act()
        yield


def _done(before: House, after: House) -> Iterator[str]:
    """What one step of a replay has brought about."""
    old, new = before.contests.ledger, after.contests.ledger
    if new is not old:
        for one in set(new.corrections) - set(old.corrections):
            yield "undo" if one.undone else one.act.value
        for account, book in new.books.items():
            turns = set(book.turns) - set(old.book(account).turns)
            yield from (account.kind for turn in turns if turn.ending != OPEN)
    was, now = (len(getattr(house.game.position, "answers", ())) for house in (before, after))
    yield from ["practice"] * (now - was)


def _without_inspection(view: View) -> View:
    """The service screen reports on the real store and dice board, which a replay does not have."""
    menu = view.menu
    if menu and hasattr(menu.picture, "facts"):
        return replace(view, menu=replace(menu, picture=None))
    return view


def difference(
    seed: int,
    folder: Path,
    solver: SolveNow,
    seen: Counter[str],
    replayed: Counter[str],
    actions: int = ACTIONS,
) -> str | None:
    """Plays one run and its replay.

    `seen` counts the pages that it opened. `replayed` counts the goes, corrections and answers that
    the replay made again. Those that only came with a snapshot are not counted.
    """
    rng = Random(seed)
    lag = Lag(rng, solver) if seed % 2 else None
    first_start = seed % 8 in (4, 5)
    opening = None if first_start else OPENINGS[seed % len(OPENINGS)]
    in_class = {"game": "shut_the_box", "practice": True} if opening == "practice" else {}
    box = Playback(
        Sources(tour.SETTINGS if seed == TOURING_SEED else _settings(rng) | in_class, {}),
        folder,
        calendar=rng.choice((None, 1.8e9)),
        random_dice=seeded_dice(rng),
        solver=lag or solver,
        writer=lag,
        board=lag,
        first_start=first_start,
    )
    with closing(box):
        wanderer = Wanderer(box, rng, sticks=folder / "sticks")
        if opening:
            _open_with(opening, box, wanderer.player)
        if seed % 4 > 1:
            Landlord(box, wanderer.player).clear_table()
            Pub(box, wanderer.player).history()
        screens = set()
        for _ in _steps(wanderer, actions, touring=seed == TOURING_SEED):
            state, view = both = box.loop.engine, box.view
            seen.update(type(visit.page).__name__ for visit in state.menus.visits[-1:])
            screen = (state.house.options.game, view.phase, view.menu and view.menu.title)
            if screen not in screens and snapshot.unpacked(snapshot.packed(both)) != both:
                return f"a snapshot of {screen} lost something"
            screens.add(screen)
        while box.loop.privacy.pauses:  # the recording must be running when the run ends
            box.stick(None)  # or a locked box would ask for its code at every start
            box.up()
            box.power_cycle()
    with Folder(folder).reading() as db:
        stocktake.check(db)
    with closing(Playback(Sources({}, {}), solver=solver)) as replay:
        for line in script.parse(script_from(folder), "the recording"):
            before = replay.loop.house
            if getattr(replay, line.verb)(*line.values) is False:
                return f"the check on line {line.number} failed"
            if line.verb != "load":
                replayed.update(NAMES[x] for x in _done(before, replay.loop.house) if x in NAMES)
    if replay.loop.engine != without_secrets(box.loop.engine):
        return "it ended in another state"
    if _without_inspection(replay.view) != _without_inspection(box.view):
        return "it ended on another screen"
    return None


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    args = parser.parse_args()
    seen, replayed, differing = Counter[str](), Counter[str](), 0
    with tempfile.TemporaryDirectory() as place:
        solver = SolveNow(Path(place, "cache"))
        for seed in range(args.runs):
            try:
                why = difference(seed, Path(place, str(seed)), solver, seen, replayed)
            except Exception:  # one crash must not hide what the other runs find
                why = traceback.format_exc()
            if why:
                differing += 1
                print(f"Run {seed} does not replay: {why}")
            print(".", end="", file=sys.stderr, flush=True)
    missed = sorted(every_page() - set(seen))
    print(f"{args.runs - differing} of {args.runs} runs replay exactly")
    print(f"{len(seen)} kinds of page were opened. Never opened: {', '.join(missed) or 'none'}")
    print("Replayed:", ", ".join(f"{replayed[name]} {name}" for name in NAMES.values()))
    return int(bool(differing or missed or never_reached(replayed)))


if __name__ == "__main__":
    sys.exit(main())
