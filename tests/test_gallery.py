"""Every screen of real play, at the hardest sizes."""

import pytest

from tests.display.checks import layout_faults
from tools import scenes


@pytest.mark.parametrize("size", [(800, 480), (600, 1024)], ids=str)
def test_nothing_clips_or_overlaps_and_every_control_can_be_hit(size):
    faults = {}
    for name in scenes.NAMES:
        view, now = scenes.shown(name)
        faults[name] = layout_faults(view, size, now)
    assert {name: found for name, found in faults.items() if found} == {}
