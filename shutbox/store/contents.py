"""Reads all that a start needs from the store, and writes each kind of change there."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Any, NamedTuple, assert_never

from engine.frozen import Frozen
from engine.house import changes
from engine.house.changes import Change, Memory, StepTaken, encoded_setup
from engine.lock.state import Lock
from engine.play.game import Game
from shutbox.settings.look import Look
from shutbox.store import contests, in_play, ledger, own, practice, regulars, results
from shutbox.store.values import from_json, get, put

_MARKER = "marker_"


class SettingsSaved(NamedTuple):
    """The menu's values, each with what the config file said at the time."""

    values: Mapping[str, Any]
    bases: Mapping[str, Any]


class SettingsForgotten(NamedTuple):
    keys: Sequence[str]


class ConfigWorked(NamedTuple):
    """The config file's values, to fall back on when somebody spoils the file."""

    values: Mapping[str, Any]


class MarkerObeyed(NamedTuple):
    name: str
    stamp: str | None  # what tells this copy of the marker file from the next; None: it is gone


class TakingsSaved(NamedTuple):
    takings: Sequence[Any]  # what was taken from sticks, and what each replaced


class CaughtUp(NamedTuple):
    """A copy that took over from a damaged store now has every change that it lacked."""


class GameRestored(NamedTuple):
    """Makes this the current game, in a backup that took over from a damaged store."""

    game: Game[Any]
    night: int


Write = (
    Change
    | SettingsSaved
    | SettingsForgotten
    | ConfigWorked
    | Look
    | MarkerObeyed
    | TakingsSaved
    | CaughtUp
    | GameRestored
)


class Dated(NamedTuple):
    """A write, with the time at which it was asked for."""

    write: Write
    calendar: float | None  # seconds since 1970, if the box knew them


class Contents(Frozen):
    """All that a start reads from the store."""

    memory: Memory = field(default_factory=Memory)
    settings: SettingsSaved = field(default_factory=lambda: SettingsSaved({}, {}))
    good_config: Mapping[str, Any] = field(default_factory=dict)
    markers: Mapping[str, str] = field(default_factory=dict)  # stamps of obeyed marker files
    look: Look = field(default_factory=Look)


def read(db: sqlite3.Connection) -> Contents:
    contents = read_play(db)
    night, at = get(db, "notes", "night") or (0, None)  # it may have begun since the last roll
    memory = replace(
        contents.memory,
        regulars=regulars.most_recent(db),
        records=results.read(db),
        contests=contests.read(db),
        night=max(night, contents.memory.night),
        played_at=at if night > contents.memory.night else contents.memory.played_at,
    )
    return replace(contents, memory=memory)


def read_play(db: sqlite3.Connection) -> Contents:
    """Reads all but the regulars, results and contests. It skips a note of the wrong type."""

    def note(key: str, kind: type) -> Any:
        return notes[key] if isinstance(notes.get(key), kind) else None

    notes = {key: from_json(value) for key, value in db.execute("SELECT key, value FROM notes")}
    settings = db.execute("SELECT key, value, base FROM settings").fetchall()
    night, played_at = in_play.last_play(db)
    tiles, quiet = note("restore", list), note("quiet_games", dict) or {}
    memory = Memory(
        None if in_play.is_out_of_date(db) else in_play.saved_game(db),
        lock=own.lock_in(db),
        tiles_before_menu=None if tiles is None else frozenset(map(int, tiles)),
        quiet_games={int(tile): int(games) for tile, games in quiet.items()},
        faces=in_play.faces(db),
        night=night,
        played_at=played_at,
        games_backed_up=note("games_backed_up", int) or 0,
        has_stale_game=in_play.is_out_of_date(db),
    )
    return Contents(
        memory,
        SettingsSaved(
            {key: from_json(value) for key, value, _ in settings},
            {key: from_json(base) for key, _, base in settings},
        ),
        note("good_config", dict) or {},
        {key.removeprefix(_MARKER): notes[key] for key in notes if key.startswith(_MARKER)},
        Look(*(note("look", list) or ())[: len(Look._fields)]),
    )


def alters_records(change: Write) -> bool:
    """Whether the change alters the standings or past games, which must then be read again."""
    renamings = changes.RegularRenamed | changes.RegularsParted | changes.RegularRemoved
    of_names = isinstance(change, renamings | changes.GuestNamed)
    of_results = isinstance(change, changes.GameFinished | changes.GameJudged | changes.GameStruck)
    of_practice = isinstance(change, changes.Answered | changes.LevelSet)
    return of_names or of_results or of_practice or isinstance(change, GameRestored)


def write(db: sqlite3.Connection, change: Write, calendar: float | None) -> None:
    match change:
        case StepTaken():
            in_play.add_step(db, change, calendar)
        case changes.TableSet(setup):
            in_play.set_table(db, setup)
        case changes.GameBegun(setup, night):
            in_play.begin(db, setup, night)
        case changes.Reseated(setup):
            in_play.reseat(db, setup)
        case changes.GameSetAside():
            in_play.set_aside(db)
        case changes.GameFinished():
            results.finish(db, in_play.game_id(db), change, calendar)
        case changes.GameThrownAway():
            results.throw_away(db, in_play.game_id(db), change, calendar)
        case changes.GuestNamed(seat, name):
            results.name_guest(db, in_play.game_id(db), seat, name)
        case changes.GameStruck(number, struck):
            results.strike(db, number, struck)
        case changes.RegularSeen(name):
            regulars.seen(db, name)
        case changes.RegularRenamed(old, new, merge):
            results.rename(db, old, new, merge)
        case changes.RegularsParted(merge):
            results.part(db, merge)
            ledger.give_back(db, merge)
        case changes.RegularRemoved(name, stand_in):
            results.remove(db, name, stand_in)
            in_play.unseat(db, name)
        case Lock():
            own.put_lock(db, change)
        case changes.TilesRemembered(down):
            put(db, "notes", "restore", None if down is None else sorted(down))
        case changes.QuietGamesCounted(by_tile):
            put(db, "notes", "quiet_games", by_tile or None)
        case changes.GameJudged(skills):
            results.judge(db, in_play.game_id(db), skills)
        case changes.NightNoted(night):
            put(db, "notes", "night", (night, calendar))
        case changes.ContestSaved(contest):
            contests.save(db, contest)
        case changes.TurnSaved(account, turn):
            ledger.save_turn(db, account, turn)
        case changes.CorrectionSaved(correction):
            ledger.save_correction(db, correction)
        case changes.GameCounted(counted):
            put(db, "notes", "counted_game", counted)
            in_play.link_to_ledger(db)
        case changes.GamesPutOff(games):
            put(db, "notes", "put_off", games or None)
        case changes.GameResumed():
            in_play.resume(db, change, calendar)
        case changes.LevelSet(name, level):
            practice.set_level(db, name, level)
        case changes.Answered(name, answer):
            practice.add_answer(db, name, answer, calendar)
        case changes.SeatPractised(seat, level):
            practice.note_seat(db, in_play.game_id(db), seat, level)
        case changes.BackupNoted(games):
            put(db, "notes", "games_backed_up", games)
        case Look():
            put(db, "notes", "look", change)
        case ConfigWorked(values):
            put(db, "notes", "good_config", values)
        case TakingsSaved(takings):
            put(db, "notes", "takings", takings or None)
        case MarkerObeyed(name, stamp):
            put(db, "notes", _MARKER + name, stamp)
        case changes.SettingsChanged(values):
            write(db, SettingsSaved(values, {}), calendar)
        case SettingsSaved(values, bases):
            rows = ((k, json.dumps(value), json.dumps(bases.get(k))) for k, value in values.items())
            db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)
        case SettingsForgotten(keys):
            db.executemany("DELETE FROM settings WHERE key = ?", ((key,) for key in keys))
        case CaughtUp():
            in_play.mark_caught_up(db)
        case GameRestored(game, night):
            _restore(db, game, night, calendar)
        case _:
            assert_never(change)


def _restore(db: sqlite3.Connection, game: Game[Any], night: int, calendar: float | None) -> None:
    """Makes this the current game. If the store has its first steps, only the rest are added."""
    saved, steps = in_play.saved_game(db), [list(step.encoded()) for step in game.steps]
    held = list(saved.steps) if saved and saved.setup == encoded_setup(game.setup) else []
    if not game.on_record:
        held = []
        in_play.set_table(db, game.setup)
    elif held and held == steps[: len(held)]:
        in_play.mark_caught_up(db)
    else:
        held = []
        in_play.begin(db, game.setup, night)
    for step in game.steps[len(held) :]:
        in_play.add_step(db, StepTaken(step, (), night), calendar)
    if game.over and len(held) < len(steps):
        finished = changes.GameFinished(game.position.results(), night, game.hinted, game.ranked)
        results.finish(db, in_play.game_id(db), finished, calendar)
