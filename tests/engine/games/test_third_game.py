"""A new game needs its own files and one registration, and no coach, computer or odds."""

import pytest

from engine.games import GAMES
from shutbox.cli import main
from tests.box import Box
from tests.display.checks import layout_faults
from tests.engine.games.pig import PIG

ANN_WINS = "dice 6 5; press; press; down 1; up 1; wait 3"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", PIG)


def pig(data=None, **settings):
    return Box(data, **{"game": "pig", "goal": 10, "players": "Ann,Bob", **settings})


def test_it_is_chosen_in_the_menu_with_its_own_rules():
    box = (
        Box()
        .through_menu("New game", "Pig")
        .through_menu("Landlord", "House rules", "Goal", "To 10", "Play")
        .put_right()
    )
    box.play(f"up all; {ANN_WINS}").expect(game="pig", phase="game_over", totals=[11])


def test_it_plays_resumes_is_ranked_and_is_exported(tmp_path, capsys):
    pig(tmp_path).play("dice 4 1 3; press; press; press").expect(player=1, pot=3).close()
    box = pig(tmp_path, game="shut_the_box").expect(game="pig", player=1, pot=3, dice=[3])
    box.play(f"down 1; up 1; {ANN_WINS}").expect(totals=[11, 3], winners=[0])
    board = box.through_menu("Leaderboard").menu.picture
    assert board.rules == "Pig · To 10"
    assert [(row.place, row.name, row.cells[-1]) for row in board.rows] == [
        ("1", "Ann", "11"),
        ("2", "Bob", "3"),
    ]
    box.leave_menu().play("press").expect(game="pig", phase="roll", player=1)
    assert main(["export", "--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[1].startswith("1,pig,Ann,11,1,1,11,goal=10,")


@pytest.mark.parametrize("size", [(800, 480), (600, 1024)])
def test_it_is_drawn_by_the_plain_painter(size):
    for box in (pig().play("dice 4; press"), pig().play("wait 606")):
        assert layout_faults(box.view, size, box.clock.now()) == []


def test_it_goes_on_after_a_menu_however_the_tiles_were_left():
    pig().play("dice 4 5; press; hold 2; down 7; hold 2; press").expect(phase="roll", pot=9)


def test_it_has_no_hint_no_review_and_no_odds(capsys):
    for steps in ("dice 4; press", ANN_WINS):
        coach = pig().play(f"{steps}; touch hint; hold 2").menu.entries[0]
        assert (coach.label, coach.enabled) == ("Hint", False)
    assert main(["odds", "--set", "game=pig"]) == 2
    assert "pig has no odds" in capsys.readouterr().err


def test_computers_sit_it_out_and_come_back_for_another_game():
    box = Box(file={"game": "pig", "players": "computer:easy,Ann"}).expect(totals=[0])
    assert (
        box.through_menu("Players", "Names and computers").menu.entries[0].value
        == "Sits this game out"
    )
    assert "Computer" not in [entry.label for entry in box.choose("Ann").menu.entries]
    box.leave_menu().through_menu("New game", "Shut the Box").expect(totals=[0, 0])
    assert [seat.name for seat in pig(players="computer:hard").view.seats] == ["Player 1"]


def test_a_version_without_the_game_keeps_its_records(tmp_path, monkeypatch, capsys):
    pig(tmp_path).play(f"{ANN_WINS}; press; dice 4; press").close()
    monkeypatch.delitem(GAMES, "pig")
    box = Box(tmp_path).expect(notice="The saved game could not be loaded, so this is a new one")
    assert "Other rules" not in [
        entry.label for entry in box.through_menu("Leaderboard").menu.entries
    ]
    assert (
        box.leave_menu().through_menu("Landlord", "Past games").menu.entries[0].label
        == "Ann 11, Bob 0"
    )
    assert main(["export", "--data-dir", str(tmp_path)]) == 0
    assert "1,pig,Ann,11,1,1,11,goal=10," in capsys.readouterr().out
