import json
import shutil
import time

import pytest

from browser.worker.clock import WakingClock
from display.speech.recordings import SHIPPED
from engine.games.turtle.card import BOXES
from tests.browser.worker.tab import Tab


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path)


def test_a_turn_is_played_by_taps(tab):
    tab.roll(5, 6).tap("tile 9 ").tap("tile 2 ")
    assert (tab.faces, "9 + 2 = 11" in tab.text) == ([5, 6], True)
    tab.roll(1, 1)
    assert "You scored 34" in tab.text
    assert {cue for frame in tab.frames for cue in frame["cues"]} >= {"RATTLE", "TILE_DOWN"}
    assert (tab.frames[-1]["isOver"], tab.turn["isSettled"]) == (True, True)


def test_the_dice_do_not_land_until_the_browser_has_kept_the_roll(tab):
    tab.refusal = None
    tab.roll(5, 6).wait(3)
    assert (tab.faces, "tumbling" in tab.html) == ([], True)
    tab.refusal = ""
    assert tab.wait(0.1).faces == [5, 6]


@pytest.mark.parametrize(
    ("refusal", "words"),
    [("full", "storage is full"), ("refused", "no storage"), (None, "is not answering")],
)
def test_storage_that_fails_is_told_of_and_play_goes_on(tab, refusal, words):
    tab.refusal = refusal
    tab.roll(5, 6).wait(6)
    assert (tab.faces, words in tab.text) == ([5, 6], True)
    tab.refusal = ""
    tab.tap("tile 9 ").tap("tile 2 ").roll(4, 4)
    assert "Not saving" not in tab.text


def test_a_reload_shows_the_same_roll_and_the_same_result(tmp_path):
    Tab(tmp_path).roll(5, 6).tap("tile 9 ").tap("tile 2 ").roll(4, 4).close()
    tab = Tab(tmp_path)
    assert (tab.faces, tab.view.wanted) == ([4, 4], {2, 9})
    tab.tap("tile 8 ").roll(1, 1).close()
    assert "You scored 26" in Tab(tmp_path).text


def test_turtle_dice_is_played_with_a_hint_to_its_review(tab):
    tab.tap("new_game 0 ").choose("Turtle Dice: quick").roll(6, 2, 6, 3, 6).tap("hint 0 ")
    assert [die.hinted for die in tab.view.dice.dice] == [False, True, False, True, False]
    assert tab.tap("die 2 ").tap("die 4 ").roll(6, 6).faces == [6] * 5
    for box in BOXES:
        tab.tap(f"box 1 {box}").wait(2)
        if box != BOXES[-1]:
            tab.roll()
    assert "The costliest move" in tab.tap("review 0 ").text


def test_back_closes_one_page_and_the_frames_count_them(tab):
    tab.tap("menu 0 ").choose("Landlord", "Regulars")
    assert [tab.frames[-1]["depth"], *(tab.send(back=True).frames[-1]["depth"] for _ in "123")] == [
        3,
        2,
        1,
        0,
    ]


def test_a_field_is_taken_whole_and_stays_text(tab):
    tab.tap("menu 0 ").choose("Landlord", "Regulars", "New name")
    tab.send(field="Anne").send(field='<b>"Jo"').send(key="return")
    assert tab.table.loop.house.regulars == ('<b>"Jo"',)
    assert ('<b>"Jo"' in tab.text, '<b>"Jo"' in tab.html) == (True, False)


def test_the_browsers_language_is_offered_once(tmp_path):
    tab = Tab(tmp_path, "de").send(key="return")
    assert tab.frames[-1]["language"] == "de"
    tab.close()
    assert Tab(tmp_path, "fr").view.menu is None


def test_a_browser_offers_no_live_pages(tab):
    assert "Team match" in tab.tap("menu 0 ").choose("Contests").text
    assert "Live pages" not in tab.text


def test_the_caller_has_its_recordings(tab):
    shutil.copytree(SHIPPED, tab.table.home / "clips")
    tab.tap("menu 0 ").choose("Volume and language", "Caller", "Calls")
    while tab.view.menu:
        tab.send(back=True)
    tab.table.speech()
    assert tab.roll(5, 6).turn["hasSpeech"]
    (line,) = (line for said in json.loads(tab.table.speech()) for line in said["lines"])
    assert "11" in line["text"]
    assert [("throw-11" in clip) for clip in line["clips"]] == [True]


def test_the_clock_catches_up_after_a_sleep_and_never_goes_back(monkeypatch):
    monkeypatch.setattr(time, "perf_counter", lambda: 10.0)
    calendar = iter([1000.0, 1001.0, 30_000.0, 500.0])
    monkeypatch.setattr(time, "time", lambda: next(calendar))
    clock = WakingClock()
    assert [clock.now() for _ in range(3)] == [10, 29_009, 29_009]


def test_the_lesson_of_turtle_dice_speaks_of_no_tiles(tab):
    tab.tap("new_game 0 ").choose("Turtle Dice: quick").tap("help 0 ").tap("roll 0 ")
    assert ("Choose the dice to throw again" in tab.text, "tray" in tab.html) == (True, False)


def wooden_turn(home):
    tab = Tab(home).tap("new_game 0 ").choose("Shut the Box: wooden dice")
    return tab.tap("tile 9 ").wait(5).tap("tile 8 ")


def reloaded(tab):
    tab.close()
    return Tab(tab.table.home)


@pytest.mark.parametrize("menu_taps", [0, 1, 2])
def test_a_reload_keeps_the_shut_tiles_of_a_turn_with_wooden_dice(tmp_path, menu_taps):
    tab = wooden_turn(tmp_path)
    for _ in range(menu_taps):
        tab.tap("menu 0 ")
    tab = reloaded(reloaded(tab))
    assert "Your score 28" in tab.text
    assert "You scored 30" in reloaded(tab.tap("tile 9 ").tap("tile 7 ")).roll().text


def test_the_next_turn_with_wooden_dice_gets_no_tiles_of_the_last(tmp_path):
    tab = reloaded(wooden_turn(tmp_path).roll()).wait(3).roll()
    assert "Your score 45" in reloaded(tab).text
