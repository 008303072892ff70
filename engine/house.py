"""The state of the house: settings, regulars and the game in play. Each change to it is logged."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from engine import players
from engine.game import Game, GameKind, Setup, Step
from engine.games import GAMES
from engine.inputs import ROLL_SWITCH, Faces, Moment
from engine.options import Options
from engine.records import (
    Change,
    GameBegun,
    GameFinished,
    GameSetAside,
    Memory,
    Noted,
    RegularRenamed,
    Reseated,
    ResultTakenBack,
    SettingsChanged,
    StepTaken,
)

MAX_REGULARS = 200


def replayed(setup: Setup, steps: Iterable[Step]) -> Game:
    game = GAMES[setup.game].start(setup)
    for step in steps:
        game.record(step)
    return game


def ranking_key(kind: GameKind, options: Options) -> str:
    """The rules as stored: each that makes a difference, in a form that no wording changes."""
    usual = Options()
    rules = {
        key: getattr(options, key)
        for key in kind.rule_keys
        if kind.describe(replace(options, **{key: getattr(usual, key)})) != kind.describe(options)
    }
    return json.dumps(rules, sort_keys=True)


class House:
    def __init__(self, options: Options, memory: Memory, *, keep_result: bool) -> None:
        self.options = options
        self.records = memory.records
        self.notes = dict(memory.notes)
        self.faces = list(memory.faces)
        self.night = memory.night
        self.changes: list[Change] = []
        self.lost_game = False
        self._thrown: list[int] = []
        self._filed = memory.setup
        game = self._load(memory)
        if game and game.steps and (keep_result or not game.over):
            self._seat(game)
            return
        same = game and not game.steps and game.setup.players == options.players
        self._seat(replayed(self._setup(game.setup.first if game and same else 0), ()))
        if memory.steps or self.lost_game:
            self._file()
            self.note("restore", None)

    def _load(self, memory: Memory) -> Game | None:
        if memory.setup is None and not memory.steps:
            return None
        try:
            if memory.setup is None:
                raise ValueError("steps without a game")
            game = replayed(memory.setup, memory.steps)
            if game.tile_count > self.options.fitted_tiles and game.under_way:
                raise ValueError("it needs tiles that the box does not have")
        except Exception:  # whatever is wrong with it, the box must start
            self.changes.append(GameSetAside())
            self.lost_game = True
            return None
        return game

    def _seat(self, game: Game) -> None:
        self.game = game
        self._logged = len(game.steps)
        self._finished = game.over

    def _setup(self, first: int) -> Setup:
        options = self.options
        rules = {key: getattr(options, key) for key in GAMES[options.game].rule_keys}
        return Setup(options.game, options.players, rules, first, options.broken_tiles)

    def _file(self) -> None:
        self._filed = self.game.setup
        self.changes.append(GameBegun(self.game.setup))

    @property
    def kind(self) -> GameKind:
        return GAMES[self.game.setup.game]

    @property
    def regulars(self) -> tuple[str, ...]:
        """Most recent first."""
        return tuple(self.notes.get("regulars", ()))

    def begin(self, *, rematch: bool = False) -> None:
        """Start a game under the present settings. In a rematch, the next player starts."""
        old = self.game.setup
        seated, first = self.options.players, 0
        if rematch and old.players == seated:
            first = (old.first + 1) % len(seated)
        elif rematch and self.game.left:
            following = (old.players[seat] for seat in (*old.order[1:], old.first))
            first = next((seated.index(name) for name in following if name in seated), 0)
        self._seat(replayed(self._setup(first), ()))
        self._file()
        self.note("restore", None)

    def note(self, key: str, value: Any) -> None:
        if self.notes.get(key) != value:
            self.notes[key] = value
            if value is None:
                del self.notes[key]
            self.changes.append(Noted(key, value))

    def change(self, **values: Any) -> None:
        """Change settings. A game that has not had its first roll takes them at once."""
        self.options = replace(self.options, **values)
        self.changes.append(SettingsChanged(values))
        if not self.game.steps:
            first = 0 if "players" in values else self.game.setup.first
            if self._setup(first) != self.game.setup:
                self._seat(replayed(self._setup(first), ()))

    def rewire(self, pins: Mapping[int, int], inverted: frozenset[int]) -> None:
        """Keep what the wizard has learned: each switch's pin, and those closed at rest."""
        count = len(pins) - 1
        wiring = {
            "tile_pins": tuple(pins[tile] for tile in range(1, count + 1)),
            "roll_pin": pins[ROLL_SWITCH],
            "inverted": tuple(sorted(inverted)),
        }
        self.changes.append(SettingsChanged(wiring))
        self.change(fitted_tiles=count, tiles=min(self.options.tiles, count), broken_tiles=())
        self.note("quiet_games", None)
        self.note("restore", None)
        if self.game.tile_count > count:
            self.begin()

    def welcome(self, names: Iterable[str]) -> None:
        """Put these names at the head of the regulars."""
        known: dict[str, str] = {}
        for name in (*filter(players.is_regular, names), *self.regulars):
            known.setdefault(players.identity(name), name)
        self.note("regulars", list(known.values())[:MAX_REGULARS] or None)

    def rename(self, old: str, new: str | None) -> None:
        """Rename a regular everywhere. With no new name, they become a guest."""

        def swapped(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(
                (new or players.guest_for(seat, names))
                if players.identity(name) == players.identity(old)
                else name
                for seat, name in enumerate(names)
            )

        self.note("regulars", list(filter(None, (new if n == old else n for n in self.regulars))))
        self.changes.append(RegularRenamed(old, new))
        if swapped(self.options.players) != self.options.players:
            self.change(players=swapped(self.options.players))
        setup = replace(self.game.setup, players=swapped(self.game.setup.players))
        if setup != self.game.setup:
            self.game.setup = self._filed = setup
            self.changes.append(Reseated(setup))

    def count_faces(self, faces: Faces) -> Faces:
        for face in faces:
            self.faces[face - 1] += 1
        self._thrown += faces
        return faces

    def leave_out_broken(self, at: Moment) -> None:
        game, broken = self.game, self.options.broken_tiles
        if set(broken) != game.broken and game.steps and not game.over:
            game.record(("broken", sorted(broken)), at)

    def log(self) -> bool:
        """Turn the game's new steps into changes. True if they have just finished it."""
        game = self.game
        if len(game.steps) == self._logged:
            return False
        if self._logged == 0:
            self.welcome(game.setup.players)
            if self._filed != game.setup:
                self._file()
        for step in game.steps[self._logged :]:
            self.changes.append(StepTaken(step, tuple(self._thrown), self.night))
            self._thrown.clear()
        was_finished = self._finished
        self._seat(game)
        seats = game.results()
        if seats and not was_finished:
            rules = ranking_key(self.kind, game.setup.options)
            self.changes.append(
                GameFinished(game.setup, rules, seats, self.night, game.hinted, game.ranked)
            )
            return True
        if was_finished and not seats:
            self.changes.append(ResultTakenBack())
        return False
