"""Stores that each format wrote. Every later version must read them so: never write them again."""

import shutil
import sys
from dataclasses import astuple

import pytest

from engine.games.shut.rules import ShutRules
from engine.games.turtle.rules import TurtleRules
from engine.house.loading import loaded
from engine.play.game import Setup
from shutbox import cli
from shutbox.store.contents import SettingsSaved
from shutbox.store.folder import Folder
from tests.box import Box
from tests.paths import ROOT
from tests.processes import python
from tests.shutbox.store.helpers import exported, files, stored

SHUT, TURTLE = "shut_the_box", "turtle_dice"
USUAL, ONE_COLUMN = (SHUT, ShutRules().ranking_key), (TURTLE, TurtleRules(1).ranking_key)
EXPORT = """\
game_id,game,player,total,won,seat,scores,rules,night,finished_utc,computer,left,hinted,ranked,struck
1,shut_the_box,Ann,36,1,1,36,,1,2027-01-15 08:00:11,0,0,0,1,0
1,shut_the_box,Zoë,43,0,2,43,,1,2027-01-15 08:00:11,0,0,0,1,0
2,shut_the_box,Ann,43,0,1,43,,1,2027-01-15 08:00:28,0,0,0,1,1
2,shut_the_box,Zoë,36,1,2,36,,1,2027-01-15 08:00:28,0,0,0,1,1
3,shut_the_box,Ann,43,0,1,43,,1,2027-01-15 08:00:45,0,0,0,1,0
3,shut_the_box,Zoë,36,1,2,36,,1,2027-01-15 08:00:45,0,0,0,1,0
4,turtle_dice,Zoë,64,0,1,64,columns=1,2,2027-01-16 08:00:51,0,0,0,1,0
4,turtle_dice,Player 2,170,1,2,170,columns=1,2,2027-01-16 08:00:51,0,0,0,1,0
"""


@pytest.fixture
def old(tmp_path):
    def install(name):
        shutil.copyfile(ROOT / "tests" / "fixtures" / name, tmp_path / "shutbox.db")
        return tmp_path

    return install


def released_columns(capsysbinary):
    lines = capsysbinary.readouterr().out.decode("utf-8-sig").splitlines()
    return [",".join(line.split(",")[:15]) for line in lines]


def test_its_exact_contents(old):
    contents = stored(old("format-1.db"))
    memory, records = contents.memory, contents.memory.records
    settings = {"players": ["Ann", "Zoë"], "scoring": "count", "sound": False}
    assert contents.settings == SettingsSaved(settings, dict.fromkeys(settings))
    rules = ShutRules(dice="choice", scoring="count")
    assert loaded(memory.game).setup == Setup(SHUT, ("Ann", "Zoë", "Bob"), rules)
    assert tuple(map(tuple, memory.game.steps)) == (
        *(("roll", [1, 1]), ("shut", [2]), ("roll", [1, 1]), ("next",), ("forfeit", 2)),
        *(("roll", [4, 5]), ("shut", [9]), ("roll", [4, 4]), ("shut", [8]), ("roll", [3, 4])),
        *(("hint",), ("shut", [7]), ("dice", 1), ("roll", [5])),
    )
    assert memory.regulars == ("Ann", "Zoë", "Bob")
    assert memory.quiet_games == dict.fromkeys((3, 4, 5, 7, 8, 9), 3)
    assert memory.faces == (22, 26, 40, 7, 5, 65)
    assert (memory.night, records.night, memory.played_at) == (2, 2, 1800090050.03)
    assert sorted(astuple(row)[:12] for row in records.standings) == [
        (False, USUAL, "Ann", 2, 1, 0, 0, 1, 2, 79, 36, 43),
        (False, USUAL, "Zoë", 2, 1, 0, 1, 1, 2, 79, 36, 43),
        (False, ONE_COLUMN, "", 1, 1, 1, 1, 1, 1, 170, 170, 170),
        (False, ONE_COLUMN, "Zoë", 1, 0, 0, 0, 0, 1, 64, 64, 64),
        (True, ONE_COLUMN, "", 1, 1, 1, 1, 1, 1, 170, 170, 170),
        (True, ONE_COLUMN, "Zoë", 1, 0, 0, 0, 0, 1, 64, 64, 64),
    ]
    assert [(*game[:3], game.hinted, game.struck) for game in records.recent] == [
        (4, TURTLE, (("Zoë", 64), ("Player 2", 170)), False, False),
        (3, SHUT, (("Ann", 43), ("Zoë", 36)), False, False),
        (2, SHUT, (("Ann", 43), ("Zoë", 36)), False, True),
        (1, SHUT, (("Ann", 36), ("Zoë", 43)), False, False),
    ]


def test_its_export(old, capsysbinary):
    assert cli.main(["export", "--data-dir", str(old("format-1.db"))]) == 0
    assert released_columns(capsysbinary) == EXPORT.splitlines()


def test_its_game_goes_on_to_a_result(old):
    box = Box(old("format-1.db"))
    box.expect(phase="choose", player=1, dice=[5], open=[1, 2, 3, 4, 5, 6], notice=None)
    assert not box.view.sound
    box.play("dice 5; down 5; press; press; dice 1; down 1 4; press; press")
    box.expect(phase="game_over", totals=[8, 3, 0], winners=[1])
    totals = (("Ann", 8), ("Zoë", 3), ("Bob", None))
    assert box.loop.house.records.recent[0][:5] == (5, SHUT, totals, True, False)


def test_new_games_are_ranked_with_its_old_ones(old):
    box = Box(old("format-1.db"), players="Ann", scoring="traditional")
    box.through_menu("New game", "Shut the Box", "New game").put_right()
    box.play("dice 1 1  1 1; press; down 2; press").expect(phase="game_over")
    picture = box.through_menu("Leaderboard", "All time").menu.picture
    assert {row.name: row.cells[-2:] for row in picture.rows} == {
        "Ann": ("40.7", "36"),
        "Zoë": ("39.5", "36"),
    }


def test_an_unfinished_game_of_turtle_dice_goes_on(old):
    box = Box(old("format-1-turtle.db"))
    box.expect(game=TURTLE, phase="choose", player=1, dice=[1, 2, 3, 5, 4], rolls_left=1)
    box.play("touch box large_straight 1").expect(player=0, totals=[25, 40], notice=None)
    box.expect(cards=[[{}, {"full_house": 25}], [{"large_straight": 40}, {}]])


PUB_EXPORT = """\
1,shut_the_box,Ann,36,0,1,36,,1,2027-01-15 08:00:35,0,0,0,1,0
1,shut_the_box,Rude,43,0,2,43,,1,2027-01-15 08:00:35,0,0,0,1,0
1,shut_the_box,Player 3,43,0,3,43,,1,2027-01-15 08:00:35,0,0,0,1,0
1,shut_the_box,computer:easy,17,1,4,17,,1,2027-01-15 08:00:35,1,0,0,1,0
2,shut_the_box,ANN,42,1,1,42,match=pub variant=jackpot,2,2027-01-15 08:00:13,0,0,0,1,0
2,shut_the_box,Bobby,42,1,2,42,match=pub variant=jackpot,2,2027-01-15 08:00:13,0,0,0,1,0
3,shut_the_box,Bobby,34,1,1,34,,3,2027-01-15 08:00:02,0,0,0,0,0
"""


def test_an_upgrade_empties_nothing_and_hides_a_name_that_was_removed(old):
    box = Box(data := old("format-1-pub.db"))
    assert [",".join(row[:15]) for row in exported(data)] == PUB_EXPORT.splitlines()
    assert box.past_games[2] == [("Ann", 36), (None, 43), ("Player 3", 43), ("computer:easy", 17)]
    house, contents = box.loop.house, stored(data)
    assert (house.lock.code, house.regulars) == ("1234", ("Ann", "Bobby", "Cy"))
    assert (contents.markers, contents.good_config) == ({"unlock": "unlock 1 0"}, {"roll_pin": 26})
    jackpot = ShutRules(variant="jackpot", match="pub").ranking_key
    assert [
        (row.name, row.ranking.rules, row.wins, row.points) for row in house.records.standings
    ] == [
        ("", USUAL[1], 0, 43),
        ("Ann", USUAL[1], 0, 36),
        ("Ann", jackpot, 1, 42),
        ("Bobby", jackpot, 1, 42),
    ]


def test_that_name_leaves_the_export_once_it_is_added_and_removed_again(old):
    box = Box(data := old("format-1-pub.db"), players="RUDE,Ann")
    box.through_menu("Landlord", "Regulars", "RUDE").enter().choose("Remove", "Remove").leave_menu()
    rows = [",".join(row[:15]) for row in exported(data)]
    assert rows == PUB_EXPORT.replace("Rude", "").splitlines()
    assert not [name for name, held in files(data).items() if b"rude" in held.lower()]


def test_that_name_stays_when_another_is_removed(old):
    box = Box(data := old("format-1-pub.db"), players="Abe,Ann")
    box.through_menu("Landlord", "Regulars", "Abe").enter().choose("Remove", "Remove")
    assert "Abe" not in stored(data).memory.regulars
    assert ("Rude",) in exported(data, columns=["player"])


def test_a_match_that_went_on_after_its_loser_left_still_goes_on(old):
    box = Box(data := old("format-1-pub.db"))
    box.expect(phase="choose", player=1, totals=[129, 0, 72], selected=[9], notice=None)
    box.play("dice 1 1; down 2; press; up all; wait 3; dice 1 1  1 1; press; down 2; press")
    box.expect(phase="game_over", winners=[1])
    assert exported(data, columns=["game_id", "player", "total", "left", "ranked"])[-3:] == [
        ("4", "Ann", "129", "1", "1"),
        ("4", "Bobby", "34", "0", "1"),
        ("4", "Cy", "115", "0", "1"),
    ]
    assert {(row.name, row.wins) for row in box.loop.house.records.standings if row.tonight} == {
        ("Bobby", 1),
        ("Cy", 0),
    }


def test_a_result_on_the_table_is_filed_once_and_gets_its_log(old):
    Box(data := old("format-1-finished.db")).play("press")
    assert exported(data, "--unfinished", columns=["game_id", "total"]) == [("1", "64")]
    with Folder(data).reading() as db:
        assert db.execute("SELECT game, json_array_length(steps) FROM logs").fetchall() == [(1, 26)]


def test_a_game_under_way_at_the_upgrade_is_on_record(old):
    Box(data := old("format-1.db")).through_menu("New game", "Shut the Box", "New game")
    columns = ["player", "total", "rules", "finished"]
    assert exported(data, "--unfinished", columns=columns)[-3:] == [
        (name, total, "dice=choice scoring=count", "0")
        for name, total in (("Ann", "8"), ("Zoë", "0"), ("Bob", "0"))
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and SIGKILL")
def test_a_kill_during_the_upgrade_loses_nothing():
    run = python("-m", "benchmarks.upgrades", "--every", 5, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert int(run.stdout.split()[0]) > 20
