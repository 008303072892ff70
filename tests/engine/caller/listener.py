"""A box with tiles and ROLL alone, and what its caller says."""

import shutil

from engine.caller.caller import Caller
from tests.box import Box
from tests.firmware_bridge.board.rig import needs

QUIET_COACH = {"hints": False, "odds": False}  # so that no test waits for the solver
TAP = "contact roll closed; wait 0.1; contact roll open; wait 0.1"  # too short for dice to land


def calling(caller, **settings):
    return Box(caller=caller, rig={"tiles_alone": True}, **QUIET_COACH | settings)


def said(box, steps=""):
    """What those steps make it say, or with none, what it has said until now."""
    if steps:
        box.state()
        box.play(steps)
    return box.state()["said"]


def utterances(box, steps):
    """What the voice is handed, by a caller that looks at the screen after each of the steps."""
    caller = Caller()
    caller.hear(box.view)
    return [*filter(None, (caller.hear(box.play(step).view) for step in steps.split(";")))]


def knock(box, tile=1, times=3):
    flips = f"down {tile}; up {tile}; " * times
    return said(box, f"contact roll closed; wait 0.1; {flips} contact roll open; wait 1")


def needs_espeak():
    needs(shutil.which("espeak-ng"), "espeak-ng is not installed")
