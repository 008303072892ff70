"""Plays a mock box up to one screen, by the steps that a `Scene` lists."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from engine.dispatch import Dispatcher
from engine.house.commands import ChangeSettings
from engine.input.events import InHand
from engine.language import speak
from engine.view.view import View
from shutbox.loop.solving import SolveNow
from shutbox.replay.playback import Playback
from shutbox.scripts import script
from shutbox.settings.keys import parsed
from shutbox.settings.layers import Sources
from tools.player import Player, choose, seeded_dice
from tools.pub import Pub
from tools.sticks import stick_with
from tools.twin import twin

_SOLVER = SolveNow(None)
_LONG = ("games", "nights", "heats", "goes", "regulars", "finish")
# Each as it was after a long step, by its scene's settings and the steps up to there.
_players: dict[tuple[str, tuple[str, ...]], Player] = {}


@dataclass(frozen=True)
class Scene:
    """A screen, and how to reach it. It is unrelated to the engine's class of this name.

    `steps` holds lines of a script (docs/scripts.md), separated by semicolons, or any of these:

    - `> Label` chooses that menu entry.
    - `finish` plays the game to its end, and `games 3` plays three games.
    - `plug everything` plugs in that kind of stick from `tools.sticks`.
    - `regulars 14`, `nights 3`, `heats 2` and `goes 5` call those methods of `tools.pub.Pub`.
    """

    name: str
    steps: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    calendar: float | None = None  # seconds since 1970, if the box knows the date
    first_start: bool = False  # it begins as a new box does


def start(
    settings: dict[str, Any],
    seed: int = 4,
    calendar: float | None = None,
    *,
    first_start: bool = False,
) -> tuple[Playback, Player]:
    rng = Random(seed)
    box = Playback(
        Sources(parsed(settings, "the scene"), {}),
        calendar=calendar,
        first_start=first_start,
        solver=_SOLVER,
        random_dice=seeded_dice(rng),
    )
    return box, Player(box, rng)


def perform(box: Playback, player: Player, steps: str) -> None:
    with TemporaryDirectory() as sticks:
        _perform(box, player, steps, Path(sticks))


def _perform(box: Playback, player: Player, steps: str, sticks: Path) -> None:
    for step in filter(None, map(str.strip, steps.split(";"))):
        if step.startswith("plug"):
            box.stick(stick_with(step.split()[1], sticks))
        elif step.startswith(">"):
            choose(box, step[1:].strip())
        elif step.startswith("games"):
            for _ in range(int(step.split()[1])):
                player.finish()
                box.wait(3)
                box.press()
            box.up()
        elif step.split()[0] in ("regulars", "nights", "heats", "goes"):
            getattr(Pub(box, player), step.split()[0])(int(step.split()[1]))
        elif step == "finish":
            player.finish()
        else:
            (line,) = script.parse(step, "the scene")
            getattr(box, line.verb)(*line.values)


def _after(scene: Scene, steps: tuple[str, ...]) -> Player:
    """A player who has taken those steps in English, going on from the longest start on hand."""
    how = repr((scene.settings, scene.calendar, scene.first_start))
    done = max(n for n in range(len(steps) + 1) if not n or (how, steps[:n]) in _players)
    speak("en")
    player = twin(_players[how, steps[:done]]) if done else _player_for(scene, "en")
    for count, step in enumerate(steps[done:], done + 1):
        perform(player.box, player, step)
        if step.startswith(_LONG):
            _players[how, steps[:count]] = twin(player)
    return player


def _player_for(scene: Scene, language: str) -> Player:
    settings = {**scene.settings, "language": language}
    return start(settings, calendar=scene.calendar, first_start=scene.first_start)[1]


def _steps_of(scene: Scene) -> Iterator[str]:
    """Night by night, so that a longer season can go on from a shorter one."""
    for step in map(str.strip, scene.steps.split(";")):
        yield from ["nights 1"] * int(step.split()[1]) if step.startswith("nights") else [step]


def staged(scene: Scene, language: str = "en") -> Playback:
    """A box at the end of the scene's steps.

    Long play is played only once, for all the scenes and languages that begin with it. The box
    then changes its language, and takes the steps that remain.
    """
    steps = tuple(_steps_of(scene))
    unplugged = takewhile(lambda step: not step.startswith("plug"), steps)
    shared = max((n for n, step in enumerate(unplugged, 1) if step.startswith(_LONG)), default=0)
    player = _after(scene, steps[:shared]) if shared else _player_for(scene, language)
    loop = player.box.loop
    if loop.house.preferences.language != language:
        change = ChangeSettings({"language": language})
        Dispatcher(loop.engine, loop.moment(), loop.rig.dice).apply(change, code_given=True)
        loop.tell()
    perform(player.box, player, ";".join(steps[shared:]))
    return player.box


def played(scene: Scene, language: str = "en", *, in_browser: bool = False) -> tuple[View, float]:
    """The view at the end of the scene's steps, and the time at which to draw it."""
    box = staged(scene, language)
    if in_browser:
        box.pointer = InHand.BROWSER
        box.point()
    return box.view, box.clock.now()
