"""Nothing is shown before it is on the disk, and a slow disk holds up nothing else."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from benchmarks.kills.games import next_move
from engine.view.view import Mark
from shutbox.messages.bad_input import BadInput
from shutbox.store import contents
from tests.box import Box
from tests.processes import python
from tests.shutbox.store.helpers import (
    MID_GAME,
    MID_STATE,
    SCORE_43,
    files,
    slow_box,
    stored,
    stored_steps,
)

SLOW = pytest.mark.parametrize("seconds", [0.3, 2])


def on_show(view):
    """What a player would hold the box to."""
    faces = [die.face for die in view.dice.dice]
    shut = [tile.number for tile in view.tiles if tile.mark is Mark.SHUT]
    return faces, shut, view.seats, view.player, view.headline


@SLOW
@pytest.mark.parametrize(
    "settings",
    [{"players": "Ann,Bob", "rounds": 2}, {"game": "turtle_dice", "columns": 1}],
    ids=["shut", "turtle"],
)
def test_no_roll_move_or_score_is_shown_before_it_is_stored(data, settings, seconds):
    box, disk = slow_box(seconds, data, hints=False, **settings)
    seen = [on_show(box.view)]

    def watch(view, now):
        if not view.dice.tumbling and on_show(view) != seen[-1]:
            seen.append(on_show(view))
            assert stored_steps(data) == [step.encoded() for step in box.loop.house.game.steps]
        assert view.notice is None or "Not saving" not in view.notice

    disk.watch, rng = watch, Random(3)
    while box.phase != "game_over":
        down, press = next_move(box.loop, box.box.down, rng)
        for tile in down ^ box.box.down:
            box.contact(tile, tile in down)
        box.wait(0.4)  # any sooner, and the next flip would make it a sweep
        if press:
            box.hold(0.1, then=0.1)
    assert len(seen) > 20
    (filed,) = stored(data).memory.records.recent
    assert [total for _, total in filed.seats] == box.state()["totals"]


@SLOW
@pytest.mark.parametrize(
    ("settings", "lead", "one", "other"),
    [
        ({}, "", "5 6", "1 2"),
        ({"odds": True, "filter": True}, "dice 1 1; press; wait 3; down 2", "1 1", "6 6"),
        ({"game": "turtle_dice"}, "", "6 6 6 6 6", "1 2 3 4 6"),
        ({"game": "turtle_dice"}, "dice 6 6 6 6 1; press; wait 3; down 5", "6", "2"),
    ],
    ids=["first roll", "bust or not", "five alike or not", "reroll"],
)
def test_the_screen_is_the_same_whatever_the_unsaved_faces(settings, lead, one, other, seconds):
    def film(faces):
        box, disk = slow_box(seconds, **settings)
        box.play(f"{lead}; dice {faces}")
        views = []
        disk.watch = lambda view, now: disk.jobs and views.append(view)
        box.hold(0.1, then=0.1)
        box.play("down 3; wait 3")
        return views, box.view

    (first, first_end), (second, second_end) = film(one), film(other)
    assert sum(view.dice.tumbling for view in first) >= 100 * seconds - 2
    assert first == second
    assert first_end != second_end


@SLOW
def test_the_loop_turns_and_tiles_count_during_a_commit(seconds):
    box, disk = slow_box(seconds)
    turns = []
    disk.watch = lambda view, now: disk.jobs and turns.append(now)
    box.play("dice 5 6").hold(0.1, then=0.05)
    box.play("contact 9 closed; contact 4 closed; wait 0.05")
    assert [tile.number for tile in box.view.tiles if tile.down] == [4, 9]
    box.play("contact 4 open; contact 2 closed; wait 0.05")
    assert not box.keeper.saved
    box.play("wait 2").expect(phase="choose", dice=[5, 6], selected=[2, 9])
    assert len([now for now in turns if now < turns[0] + seconds]) >= 100 * seconds - 2


@SLOW
def test_a_press_while_a_score_is_being_saved_still_throws(seconds):
    box, _ = slow_box(seconds, game="turtle_dice")
    box.play("dice 2 2 3 3 3  1 2 3 4 5; press; wait 2; poke box full_house 1; wait 0.02")
    box.hold(0.1, then=0.05)
    box.expect(phase="rolling", totals=[0])
    box.play("wait 5").expect(phase="choose", dice=[1, 2, 3, 4, 5], totals=[25])


def test_a_queue_of_slow_commits_is_not_taken_for_a_dead_disk():
    box, _ = slow_box(2)
    box.play("dice 5 6; touch sound; touch sound; touch sound; touch sound; touch sound; press")
    box.play("wait 5.5").expect(phase="rolling", notice=None)
    box.play("wait 1").expect(phase="choose", notice=None)


def test_after_five_seconds_play_goes_on_without_the_disk_and_says_so():
    box, _ = slow_box(20)
    box.play("dice 5 6; press; wait 4").expect(phase="rolling")
    box.play("wait 1").expect(dice=[5, 6], notice="Not saving: the disk is not answering")
    box.play("wait 15; down 1; up 1").expect(notice=None)


def test_the_real_thread_holds_the_roll_back_but_not_the_loop(data, monkeypatch):
    disk_is_done, write = threading.Event(), contents.write
    monkeypatch.setattr(contents, "write", lambda *args: disk_is_done.wait(30) and write(*args))
    with ThreadPoolExecutor(1) as writer:
        box = Box(data, rig={"writer": writer})
        try:
            box.play("dice 5 6; press; down 9 2").expect(phase="rolling", dice=[])
            assert [tile.number for tile in box.view.tiles if tile.down] == [2, 9]
            assert stored_steps(data) == []
        finally:
            disk_is_done.set()
        writer.submit(bool).result()
        assert stored_steps(data) == [("roll", [5, 6])]
        box.play("wait 0.01").expect(phase="choose", dice=[5, 6], selected=[2, 9])


def test_every_commit_is_synced(data):
    db = Box(data).keeper.store._db
    assert db.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous").fetchone() == (
        "wal",
        2,
    )


def test_a_restart_keeps_the_game_and_the_menus_settings(data):
    Box(data).play(f"touch sound; {MID_GAME}").close()
    assert not Box(data).expect(**MID_STATE).view.sound


def test_a_knockout_that_ends_before_its_first_score_is_no_game_and_harms_nothing(data):
    box = Box(data, players="Ann,Bob", throw="hand", match="knockout").play("down 9; wait 1")
    box.through_menu("Leave the game", "Bob", "Leave").expect(winners=[0], notice=None)
    box.play("power-cycle; up all; wait 3; press")
    box.play("up all; down 2; press; up all; down 3; press; " * 2).expect(notice=None)
    assert box.past_games == [[("Ann", 42 + 42), ("Bob", 43 + 43)]]  # Bob began the rematch
    assert not (data / "damaged").exists()


@pytest.mark.parametrize("script", ["wait 1", MID_GAME, SCORE_43])
def test_an_idle_day_changes_no_file(data, script):
    def stamps():
        return files(data), {file: file.stat().st_mtime_ns for file in data.rglob("*")}

    box = Box(data, rig={"calendar": 1.8e9}).play(f"{script}; wait 5")
    box.poll()  # one that the virtual clock would skip, at which the flight recorder writes
    before = stamps()
    box.wait(24 * 3600)
    assert box.view.idle.dimmed
    assert stamps() == before


@pytest.mark.parametrize("lock", [b"", b"garbage" * 1000])
def test_a_second_copy_is_refused_and_harms_nothing(data, lock):
    data.mkdir()
    (data / "lock").write_bytes(lock)
    box = Box(data).play(MID_GAME)
    with pytest.raises(BadInput, match="another shutbox is already using"):
        Box(data)
    other = python("-m", "shutbox", "replay", "-", "--data-dir", data, input=b"press")
    assert (other.returncode, other.stdout) == (2, b"")
    assert b"another shutbox is already using" in other.stderr
    box.close()
    Box(data).expect(**MID_STATE)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and SIGKILL")
def test_sigkill_loses_nothing_that_was_shown():
    options = "--kills", 25, "--contest-kills", 8, "--seed", 2
    run = python("-m", "benchmarks.kills", *options, text=True)
    assert run.returncode == 0, run.stderr
    counts = dict(line.split(": ") for line in run.stdout.splitlines()[:-1])
    assert counts["kills"] == "25"
    assert sum(int(n) for name, n in counts.items() if name.startswith("rolls shown")) >= 20
    assert int(counts["games finished"]) > 0
