"""Stores that format 1 wrote. Every later version must read them so: never write them again."""

import shutil
from dataclasses import astuple

import pytest

from engine.game import Setup
from engine.records import PastGame
from shutbox import cli
from shutbox.store.tables import SettingsSaved
from tests.box import Box
from tests.store.kit import ROOT, stored

SHUT, TURTLE, ONE_COLUMN = "shut_the_box", "turtle_dice", '{"columns": 1}'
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


def test_its_exact_contents(old):
    contents = stored(old("format-1.db"))
    memory, records = contents.memory, contents.memory.records
    settings = {"players": ["Ann", "Zoë"], "scoring": "count", "sound": False}
    assert contents.settings == SettingsSaved(settings, dict.fromkeys(settings))
    rules = {"tiles": 9, "dice": "choice", "scoring": "count", "match": "rounds", "rounds": 1}
    assert memory.setup == Setup(SHUT, ("Ann", "Zoë", "Bob"), {**rules, "variant": "standard"})
    assert memory.steps == (
        *(("roll", [1, 1]), ("shut", [2]), ("roll", [1, 1]), ("next",), ("leave", 2)),
        *(("roll", [4, 5]), ("shut", [9]), ("roll", [4, 4]), ("shut", [8]), ("roll", [3, 4])),
        *(("hint",), ("shut", [7]), ("dice", 1), ("roll", [5])),
    )
    assert memory.notes == {
        "regulars": ["Ann", "Zoë", "Bob"],
        "quiet_games": dict.fromkeys("345789", 3),
    }
    assert memory.faces == (22, 26, 40, 7, 5, 65)
    assert (memory.night, records.night, memory.played_at) == (2, 2, 1800090050.03)
    assert sorted(map(astuple, records.standings)) == [
        (False, SHUT, "{}", "Ann", 2, 1, 0, 0, 1, 2, 79, 36, 43),
        (False, SHUT, "{}", "Zoë", 2, 1, 0, 1, 1, 2, 79, 36, 43),
        (False, TURTLE, ONE_COLUMN, "", 1, 1, 1, 1, 1, 1, 170, 170, 170),
        (False, TURTLE, ONE_COLUMN, "Zoë", 1, 0, 0, 0, 0, 1, 64, 64, 64),
        (True, TURTLE, ONE_COLUMN, "", 1, 1, 1, 1, 1, 1, 170, 170, 170),
        (True, TURTLE, ONE_COLUMN, "Zoë", 1, 0, 0, 0, 0, 1, 64, 64, 64),
    ]
    assert records.recent == (
        PastGame(4, TURTLE, (("Zoë", 64), ("Player 2", 170)), hinted=False, struck=False),
        PastGame(3, SHUT, (("Ann", 43), ("Zoë", 36)), hinted=False, struck=False),
        PastGame(2, SHUT, (("Ann", 43), ("Zoë", 36)), hinted=False, struck=True),
        PastGame(1, SHUT, (("Ann", 36), ("Zoë", 43)), hinted=False, struck=False),
    )


def test_its_export(old, capsysbinary):
    assert cli.main(["export", "--data-dir", str(old("format-1.db"))]) == 0
    assert capsysbinary.readouterr().out.decode("utf-8-sig").splitlines() == EXPORT.splitlines()


def test_its_game_goes_on_to_a_result(old):
    box = Box(old("format-1.db"))
    box.expect(phase="choose", player=1, dice=[5], open=[1, 2, 3, 4, 5, 6], notice=None)
    assert not box.view.sound
    box.play("dice 5; down 5; press; press; dice 1; down 1 4; press; press")
    box.expect(phase="game_over", totals=[8, 3, 0], winners=[1])
    totals = (("Ann", 8), ("Zoë", 3), ("Bob", 0))
    assert box.loop.house.records.recent[0] == PastGame(5, SHUT, totals, hinted=True, struck=False)


def test_new_games_are_ranked_with_its_old_ones(old):
    box = Box(old("format-1.db"), players="Ann", scoring="traditional")
    box.through_menu("New game", "New game").put_right()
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
