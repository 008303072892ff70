"""The real `shutbox web`, on loopback: its streams, its limit, and its life beside a game."""

import socket
import sys
import time
from contextlib import ExitStack

import httpx
import pytest

from benchmarks.viewers import chosen_tiles
from shutbox.cli import main
from shutbox.web import live_folder, publisher
from shutbox.web.address import find_address
from shutbox.web.feed import MAX_VIEWERS
from shutbox.web.publisher import LiveSwitch
from tests.engine.contests.club import Club
from tests.shutbox.store.helpers import files
from tests.shutbox.web.helpers import publishing, server


def eventually(condition):
    """It waits for another process, for as long as the test is given."""
    while not (result := condition()):
        time.sleep(0.05)
    return result


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, timeout=None, limits=httpx.Limits()) as client:
        yield client


def test_a_stream_follows_the_game_and_the_server_changes_no_file(tmp_path, http):
    box = publishing(tmp_path, players="Ann", league=True)
    with server(tmp_path) as (address, _), http.stream("GET", f"{address}/events") as stream:
        assert address.startswith("http://127.0.0.1:")
        lines = stream.iter_lines()
        assert any("Ann to play" in line for line in lines)
        box.play("dice 5 6; press")
        assert any("Ann needs 11" in line for line in lines)
        before = files(tmp_path)
        for path in ("/", "/tv", "/league", "/api/table"):
            assert "Ann" in http.get(address + path).text
        assert files(tmp_path) == before


def test_a_stream_has_the_tiles_that_are_down_as_the_benchmark_reads_them(tmp_path, http):
    publishing(tmp_path, players="Ann", league=True).play("dice 5 6; press; down 9 1")
    with server(tmp_path) as (address, _), http.stream("GET", f"{address}/events") as stream:
        event = "\n".join(iter(stream.iter_lines().__next__, ""))
    assert event.startswith("event: game") and chosen_tiles(event) == [1, 9]


def test_viewers_past_the_limit_are_refused_until_one_leaves(tmp_path, http):
    publishing(tmp_path)
    with server(tmp_path) as (address, _), ExitStack() as stack:

        def view():
            return stack.enter_context(http.stream("GET", f"{address}/events"))

        streams = [view() for _ in range(MAX_VIEWERS + 1)]
        assert [stream.status_code for stream in streams] == [200] * MAX_VIEWERS + [503]
        assert http.get(f"{address}/league").status_code == 200
        streams[0].close()
        eventually(lambda: view().status_code == 200)


@pytest.mark.skipif(sys.platform == "win32", reason="a killed process looks like one that gave up")
def test_the_game_starts_its_server_outlives_it_and_takes_it_down(tmp_path, http, monkeypatch):
    def dice():
        try:
            return http.get(f"http://127.0.0.1:{port}/api/state").json()["dice"]
        except httpx.TransportError:
            return None

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    monkeypatch.setattr(publisher, "EVERY_ADDRESS", "127.0.0.1")
    box = Club(tmp_path, web_port=port).play("dice 5 6  2 2; press")
    live = LiveSwitch(tmp_path, box.themes)
    live.shown(box.loop)
    assert not live_folder(tmp_path).exists()  # it is off by default
    live.shown(box.contests("Live pages", "Switch them on").loop)
    assert box.menu.picture.url == f"http://192.0.2.7:{port}"
    assert eventually(dice) == [5, 6]
    live._publisher._server.kill()
    live._publisher._server.wait()
    live.shown(box.leave_menu().play("down 9 2; press").loop)
    assert eventually(dice) == [2, 2]
    live.shown(box.contests("Live pages", "Switch them off").loop)
    eventually(lambda: dice() is None and not files(live_folder(tmp_path)))


def test_a_port_that_is_taken_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["web", f"--data-dir={tmp_path}", f"--set=web_port={port}"]) == 2
    assert f"cannot serve on 127.0.0.1 port {port}: " in capsys.readouterr().err


def test_without_the_extra_it_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("shutbox.commands.web.find_spec", lambda name: None)
    assert main(["web", f"--data-dir={tmp_path}"]) == 2
    assert 'pip install ".[web]"' in capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "segno", None)
    assert "without its live pages" in find_address(8080).problem
