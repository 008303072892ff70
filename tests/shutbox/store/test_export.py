"""`shutbox export`, and names that must stay text."""

import csv
import io
import os
import sqlite3
import sys

import pytest

from shutbox import cli
from shutbox.store import files as store_files
from tests.box import Box
from tests.processes import python
from tests.shutbox.store.helpers import (
    MID_GAME,
    SCORE_36,
    SCORE_43,
    after_power_cut,
    files,
    stored,
)

SERVICE_USER = 4321


@pytest.fixture
def export(capsysbinary):
    def run(data, *options):
        code = cli.main(["export", "--data-dir", str(data), *options])
        out, error = capsysbinary.readouterr()
        return code, out, error.decode()

    return run


def column(out, name):
    return [row[name] for row in csv.DictReader(io.StringIO(out.decode("utf-8-sig"), newline=""))]


def test_a_row_for_each_player_of_each_finished_game(data, export):
    box = Box(data, players="Ann,Bob", scoring="count", rig={"calendar": 1.8e9})
    box.play(f"{SCORE_43}; {SCORE_36}; press; {MID_GAME}").close()
    before = files(data)
    assert export(data) == (
        0,
        b"game_id,game,player,total,won,seat,scores,rules,night,finished_utc,"
        b"computer,left,hinted,ranked,struck,finished,practice\r\n"
        b"1,shut_the_box,Ann,8,0,1,8,scoring=count,1,2027-01-15 08:00:11,0,0,0,1,0,1,\r\n"
        b"1,shut_the_box,Bob,6,1,2,6,scoring=count,1,2027-01-15 08:00:11,0,0,0,1,0,1,\r\n",
        "",
    )
    assert files(data) == before


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("O'Neil", 'Al "Ace", Jr', "x'); DROP TABLE games;--", "%s ?")),
        *((name, name) for name in ("Zoë", "Αλέξης", "Юля", "50 Pence", "Mary-Jo", "Truely")),
        *((name, f"'{name}") for name in ("=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1", '=A1,"x"')),
        *((name, f"'{name}") for name in ("007", "3/4", "1e5", "TRUE", "Wahr", "#N/A", "¥5")),
        *((name, f"'{name}") for name in ("1 Jan", "Mar 1", "dec-25", "Sept 2020", "1st May")),
        *((name, f"'{name}") for name in ("1. März", "3 août", "2 mrt", "8 pm", "Mon 1 Jan")),
        *((name, name) for name in ("May", "Jan", "April June", "A1", "Ann 2", "2 Jags", "#1 Dad")),
    ],
)
def test_a_name_stays_text(data, export, name, cell):
    Box(data, players=[name]).play(SCORE_43).close()
    memory = stored(data).memory
    assert {row.name for row in memory.records.standings} == {name}
    assert memory.regulars == (name,)
    out = export(data)[1]
    assert column(out, "player") == [cell]
    assert out.startswith(b"\xef\xbb\xbf") == (not name.isascii())


@pytest.mark.parametrize(("option", "delimiter"), [(";", ";"), ("TAB", "\t"), ("|", "|")])
def test_another_delimiter_gives_the_same_cells(data, export, option, delimiter):
    Box(data, players=["A;B|C, D"]).play(SCORE_43).close()
    other = export(data, "--delimiter", option)[1].decode().splitlines()
    assert list(csv.reader(other, delimiter=delimiter)) == list(
        csv.reader(export(data)[1].decode().splitlines())
    )


@pytest.mark.parametrize("option", ["", '"', ";;", "\n", "1"])
def test_a_delimiter_that_would_garble_the_file_is_refused(tmp_path, export, option):
    code, out, error = export(tmp_path, "--delimiter", option)
    assert (code, out) == (2, b"") and "--delimiter" in error


def test_no_games_give_the_header_alone_and_make_no_file(tmp_path, export):
    code, out, _ = export(tmp_path, "--bom")
    assert (code, out.count(b"\n"), out[:10]) == (0, 1, b"\xef\xbb\xbfgame_id")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("left", [b"", b"garbage"])
def test_a_damaged_store_is_named_and_not_passed_off_as_empty(data, export, left):
    Box(data).play(SCORE_43).close()
    (data / "shutbox.db").write_bytes(left)
    before = files(data)
    code, out, error = export(data)
    assert (code, out) == (2, b"")
    assert "It is damaged" in error
    assert files(data) == before


def test_it_works_while_a_game_runs_and_the_game_goes_on_saving(data):
    box = Box(data).play(f"{SCORE_43}; press; {MID_GAME}")
    assert column(python("-m", "shutbox", "export", "--data-dir", data).stdout, "total") == ["43"]
    box.play("dice 1 1; down 1 3; press").expect(phase="game_over", notice=None)
    assert len(stored(data).memory.records.recent) == 2


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="it needs root")
@pytest.mark.parametrize("ending", ["closed", "power cut", "power cut, no index"])
def test_run_as_root_it_leaves_no_file_that_locks_the_service_out(data, export, ending):
    box = Box(data).play(SCORE_43)
    data = box.close() or data if ending == "closed" else after_power_cut(box, data)
    if ending.endswith("no index"):
        (data / "shutbox.db-shm").unlink()
    for path in (data, *data.rglob("*")):
        os.chown(path, SERVICE_USER, SERVICE_USER)
    assert column(export(data)[1], "total") == ["43"]
    assert {(path.stat().st_uid, path.stat().st_gid) for path in data.rglob("*")} == {
        (SERVICE_USER, SERVICE_USER)
    }


def test_a_store_that_cannot_be_opened_where_it_lies_is_read_from_a_copy(data, export, monkeypatch):
    data = after_power_cut(Box(data, players="Ann").play(SCORE_43), data)
    before, connect = files(data), store_files.connect

    def refusing(path, *options):
        if path.parent == data:
            raise sqlite3.OperationalError("unable to open database file")
        return connect(path, *options)

    monkeypatch.setattr(store_files, "connect", refusing)
    code, out, _ = export(data)
    assert (code, column(out, "total"), files(data)) == (0, ["43"], before)
