"""Turns the loop on the real clock, in front of a window."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from display.sound.speaker import Speaker
from display.speech.voice import Voice
from display.window.inputs import Quit
from display.window.window import Window
from engine.caller.caller import Caller
from engine.input.events import Event
from engine.language import tr
from engine.menus.present import apology
from engine.view.view import View
from firmware_bridge.debounce import POLL_SECONDS, poll_at
from hw_mocks.hands import Hands
from shutbox.loop.loop import Loop
from shutbox.loop.router import Router
from shutbox.web.publisher import LiveSwitch

STILL_FRAME_SECONDS = 0.1  # only to mend a window that was covered or resized
DOZE_SECONDS = 0.05  # how long a click or a key can wait, while nothing goes on
SLEEP_SECONDS = 0.2  # likewise, once the screen has dimmed


def run(
    loop: Loop,
    window: Window,
    hands: Hands | None,
    alive: Callable[[float], None],
    live: LiveSwitch,
    recordings: Path | None = None,
    on_trial: Callable[[], bool] = lambda: False,
) -> None:
    """Until the window is closed. `alive` is called at every turn, from the first frame on."""
    window.show(loop.view, loop.rig.clock.now())
    with (
        closing(Speaker()) as speaker,
        closing(Voice(speaker, recordings)) as voice,
        closing(live),
    ):
        if on_trial():
            live.shown(loop)
            voice.follow(view := trial_view(loop.view), Caller().hear(view))
            if not stand_by(window, view, loop.rig.clock.now, alive, lambda: not on_trial()):
                return
            loop.reread()
        _turn(loop, window, speaker, voice, hands, alive, live)


def trial_view(game: View) -> View:
    """Nobody plays while an update can be undone, since the records would go back with it."""
    paragraphs = (
        tr("The game goes on in a minute, where it stopped."),
        tr("If this stays for five minutes, switch the box off and on."),
    )
    view = apology(tr("Trying the new version"), paragraphs, tr("Please wait"))
    return replace(view, theme=game.theme, sound=game.sound, volume=game.volume, caller=game.caller)


def stand_by(
    window: Window,
    view: View,
    clock: Callable[[], float],
    alive: Callable[[float], None],
    until: Callable[[], bool],
) -> bool:
    """Shows a view in place of the game. Returns False if the program is told to stop."""
    while not until():
        if any(isinstance(given, Quit) for given in window.inputs(clock())):
            return False
        window.show(view, clock())
        alive(clock())
        time.sleep(STILL_FRAME_SECONDS)
    return True


def _turn(
    loop: Loop,
    window: Window,
    speaker: Speaker,
    voice: Voice,
    hands: Hands | None,
    alive: Callable[[float], None],
    live: LiveSwitch,
) -> None:
    clock, router, caller = loop.rig.clock.now, Router(hands), Caller()
    shown: View | None = None
    moving = True
    poll_due = frame_due = clock()
    while True:
        now = clock()
        alive(now)
        if now >= poll_due:
            touches: list[Event] = []
            for given in window.inputs(now):
                if isinstance(given, Quit):
                    return
                touches += router.route(given, loop.view, now)
            if hands:
                touches += hands.work(loop.view, now)
            loop.step(touches)
            poll_due = (poll_at(now) + 1) * POLL_SECONDS
        # A new view is drawn at once, not at the next frame.
        if loop.view is not shown or now >= frame_due:
            if is_new := loop.view is not shown:
                speaker.play(shown, loop.view)
                shown, frame_due = loop.view, now
            moving = window.show(loop.view, clock())
            if is_new:
                voice.follow(loop.view, caller.hear(loop.view))
                live.shown(loop)
            period = window.output.frame_seconds if moving else STILL_FRAME_SECONDS
            # A frame that had to wait for the screen came too soon. The next ones come that much
            # later, so that the time is spent in hearing input instead.
            frame_due = _next_frame(frame_due, period, now) + window.waited
        if not loop.busy and not (hands and hands.wake_at < math.inf):
            # A pin that moves ends the wait, so the polls until then can be left out.
            doze = SLEEP_SECONDS if loop.view.is_dimmed else DOZE_SECONDS
            poll_due = max(poll_due, min(loop.wake_at, frame_due if moving else now + doze))
        loop.sampler.may_doze = loop.view.is_dimmed
        if loop.sampler.wait(min(poll_due, frame_due) if moving else poll_due):
            poll_due = clock()


def _next_frame(due: float, period: float, now: float) -> float:
    """Keep the beat, but never hurry to catch up."""
    return due + period if now - due < period / 2 else now + period
