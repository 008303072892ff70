"""Nobody can play while an update is on trial, so undoing it loses nothing."""

import re
from types import SimpleNamespace

from display.window.inputs import Lifted, Quit, Touched
from engine.input.controls import ROLL
from shutbox.run import realtime
from shutbox.system.caretaker import UPDATE_ON_TRIAL
from shutbox.web.publisher import LiveSwitch
from tests.box import Box
from tests.paths import ROOT
from tests.shutbox.store.helpers import stored_steps

TAP = [Touched(ROLL, by_name=True), Lifted()]


def test_the_game_waits_for_the_end_of_the_trial_and_then_goes_on(tmp_path, monkeypatch):
    box = Box(tmp_path, sound=False).play("dice 5 6  2 2; press; down 9 2")
    steps, began, titles, fed, saved = stored_steps(tmp_path), box.clock.now(), [], [], []

    def after(seconds):
        return box.clock.now() > began + seconds

    def inputs(now):
        """An eager player works the button and the screen, up to the trial's last moment."""
        if not after(20):
            box.contact(0, len(titles) % 4 == 1 and not after(19))
            return TAP
        if after(21) and not saved:
            saved.append(stored_steps(tmp_path))
            return TAP
        return [Quit()] * after(24)

    def show(view, now):
        titles.append(view.menu and view.menu.title)
        box.loop.sampler.wait = lambda until: box.clock.move_to(until + 1e-6)
        return True

    output = SimpleNamespace(frame_seconds=0.1)
    window = SimpleNamespace(inputs=inputs, show=show, output=output, waited=0.0)
    monkeypatch.setattr(realtime.time, "sleep", lambda s: box.clock.move_to(box.clock.now() + s))
    live = LiveSwitch(tmp_path, box.themes)
    realtime.run(box.loop, window, None, fed.append, live, on_trial=lambda: not after(20))
    assert set(titles[1:200]) == {"Trying the new version"} and titles[-1] is None
    assert fed[0] < began + 1 and saved == [steps]
    assert stored_steps(tmp_path) == [*steps, ("shut", [2, 9]), ("roll", [2, 2])]


def test_the_installer_makes_that_file_before_it_starts_the_new_version():
    common, install = ((ROOT / "systemd" / f).read_text() for f in ("common.sh", "install.sh"))
    folder, name = re.search(r"(?m)^UPDATE=(\S+)\nNO_PLAY=\$UPDATE(\S+)", common).groups()
    assert folder + name == UPDATE_ON_TRIAL.as_posix()
    assert install.index("put /dev/null $NO_PLAY") < install.index("systemctl start shutbox")
