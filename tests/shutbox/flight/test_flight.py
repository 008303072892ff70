"""A flight recording replays exactly, or says that it cannot."""

import json
from collections import Counter

import pytest

from benchmarks import flights
from benchmarks.reach import never_reached
from shutbox.cli import main
from shutbox.flight import recorder, snapshot
from shutbox.store import flight_log
from tests.box import SOLVER, Box

GAME = "dice 1 1  1 1; press; down 2; press; wait 4"


@pytest.fixture
def recording(tmp_path, capsys):
    def read():
        assert main(["flight", "--data-dir", str(tmp_path)]) == 0
        return capsys.readouterr().out

    return read


@pytest.mark.parametrize("seed", range(4))  # with and without a slow disk, and a league
def test_a_random_run_replays_to_the_same_state(tmp_path, seed):
    assert flights.difference(seed, tmp_path, SOLVER, Counter(), Counter()) is None


def test_the_openings_replay_both_contests_each_correction_and_practice(tmp_path):
    replayed = Counter()
    for seed in (0, 16, 32):
        folder = tmp_path / str(seed)
        assert flights.difference(seed, folder, SOLVER, Counter(), replayed, actions=0) is None
    assert never_reached(replayed) == []


def test_on_a_page_of_records(tmp_path, recording, replay):
    box = Box(tmp_path, players="Ann").play(f"{GAME}; press; up all; power-cycle")
    box.through_menu(
        "Landlord", "Past games", "Ann 43", "Strike out", "Strike it out"
    ).leave_menu().put_right()
    box.play("dice 5 6; press").through_menu("Landlord", "Past games", "Ann 43", "Count again")
    box.close()
    assert replay(recording())[-1] == box.state()
    assert box.menu.title == "Count game 1 again?"


def test_across_a_change_of_time_zone(tmp_path, recording, replay):
    box = Box(tmp_path, file={"time_zone": "America/Chicago"}, rig={"calendar": 1_798_252_200})
    box.play(GAME).through_menu("Landlord", "Date and time", "Time zone")
    box.play("press; press; press").choose("Honolulu").close()
    assert replay(recording())[-1] == box.state()
    assert box.menu.entries[5].value == "Honolulu"


@pytest.mark.parametrize(
    ("steps", "prompt"),
    [
        ("dice 5 6; press; down 9 2; wait 0.9", "Now press ROLL"),
        ("hold 9; down 3; press; up all; wait 3; press; press; down 1 2", "Flip tile 3 down"),
        ("dice 5 6; touch roll; key esc; wait 60", "Flip tiles that make 11"),
        ("press; wait 600000; wait 600000", "Press ROLL to play"),
        ("press; touch new_game; touch roll; touch entry 2; power-cycle", "Press ROLL"),
    ],
    ids=["before an auto-roll", "in the wizard", "after a menu closed", "a fortnight", "power-on"],
)
def test_it_ends_where_the_box_was(tmp_path, recording, replay, steps, prompt):
    box = Box(tmp_path, auto_roll=True).play(steps)
    box.close()
    assert replay(recording())[-1] == box.expect(prompt=prompt).state()


@pytest.mark.parametrize(
    ("settings", "path"),
    [
        ({}, ("Make it easier", "Hold time")),
        ({"match": "rounds"}, ("Landlord", "House rules", "Rounds")),
        ({"game": "turtle_dice"}, ("Landlord", "House rules", "Columns")),
    ],
)
def test_a_page_of_numbers_keeps_its_words_in_a_snapshot(settings, path):
    box = Box(**settings).through_menu(*path)
    page = box.loop.engine.menus.visits[-1].page
    assert snapshot.unpacked(snapshot.packed(page)).rule.choice(4) == page.rule.choice(4)


def test_it_can_be_read_while_the_game_runs(tmp_path, recording, replay):
    box = Box(tmp_path).play("dice 5 6; press; down 9; wait 1")
    box.poll()
    assert replay(recording())[-1] == box.state()


def test_a_replay_that_goes_astray_says_so(tmp_path, recording, replay, caplog):
    Box(tmp_path).play("dice 5 6; press; down 9").close()
    assert replay(recording().replace("dice 5 6", "dice 5 5"))[0] == 1
    assert caplog.text.count("the replay differs from what the box did") == 1


def test_another_releases_recording_is_refused_or_left_out(tmp_path, recording, replay, capsys):
    (tmp_path / "flight.log").write_text('load {"settings": {}}\ndice 5 6\nwait 1\n')
    assert main(["flight", "--data-dir", str(tmp_path)]) == 2
    assert "nothing that this release can replay" in capsys.readouterr().err
    Box(tmp_path).play("dice 3 4; press").close()
    assert "left out" in (text := recording())
    assert [state["dice"] for state in replay(text)] == [[3, 4]]
    assert "recorded by shutbox '9" in replay(text.replace("\nload ", "\nload 9"))[2]


def test_the_recording_is_bounded_and_outlives_a_torn_line(
    tmp_path, recording, replay, monkeypatch
):
    monkeypatch.setattr(flight_log, "FILE_BYTES", 4000)
    monkeypatch.setattr(recorder, "STRETCH_BYTES", 1000)
    box = Box(tmp_path).play("dice 5 6; press" + "; down 1; up 1" * 500)
    with (tmp_path / "flight.log").open("a") as log:
        log.write("contact 3 clo\0\0\0")
    box.play("power-cycle; down 9").close()
    assert sum(path.stat().st_size for path in tmp_path.glob("flight.*")) < 6 * 4000
    assert "left out" in (text := recording())
    assert replay(text)[-1]["selected"] == [9]
    assert "cannot be used with --data-dir" in replay(text, "--data-dir", tmp_path)[2]
    assert "no store to start from" in replay(f"{text}power-cycle")[2]


@pytest.mark.parametrize(
    "plain",
    [
        {"subprocess:Popen": ["true"]},
        {"this:s": []},
        {"engine.view.view:View": []},
        {"a": 1, "b": 2},
    ],
)
def test_a_snapshot_makes_nothing_but_plain_data(plain, monkeypatch):
    monkeypatch.setattr(snapshot, "_plain", lambda state: json.loads(json.dumps(state)))
    with pytest.raises(ValueError):
        snapshot.unpacked(snapshot.packed(plain))


def test_practice_replays_with_its_levels_and_its_unseen_throws(tmp_path, recording, replay):
    Box(tmp_path, players="Ann", practice=True, level="count").play("dice 3; press; press").close()
    box = Box(tmp_path, players="Ann", practice=True).play("dice 3 3 5; down 3; press")
    box.expect(dice=[5]).close()
    assert replay(recording())[-1] == box.state()


def test_the_tour_opens_the_pages_that_random_play_misses_and_replays(tmp_path):
    seen = Counter()
    assert flights.difference(flights.TOURING_SEED, tmp_path, SOLVER, seen, Counter(), 0) is None
    assert list(seen) == ["Cities", "PastSeasons", "PickForPlayOff", "Records", "WhichTeam"]
