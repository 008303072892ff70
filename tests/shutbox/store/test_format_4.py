"""A store that format 4 wrote. Every later version must read it so: never write it again."""

import shutil

import pytest

from tests.engine.contests.club import CODE, NOON, Club, corrected, table, totals
from tests.engine.practice.school import reported
from tests.paths import FIXTURES
from tests.shutbox.store.helpers import exported


@pytest.fixture
def data(tmp_path):
    shutil.copyfile(FIXTURES / "format-4.db", tmp_path / "shutbox.db")
    return tmp_path


@pytest.fixture
def box(data):
    return Club(data, calendar=NOON + 3600, odds=False, league_turns=2)


def test_its_games_with_a_merged_name_and_a_removed_one(data):
    games = exported(data, columns=["player", "total", "practice"])
    assert games[:3] == [("Kit", "3", "add"), ("Kit", "0", "add"), ("Kit", "3", "add")]
    assert [f"{name} {total}" for name, total, _ in games[3:]] == [
        *("Ann 19", "Bob 26", "Ann 34", "Zoë 36", " 43", "Ann 43", "Zoë 0", " 36"),
        *("Player 1 43", "Player 1 36", "Player 1 19", "Player 1 34"),
        *("Ann 43", "Zoë 19", "Bob 36", "Player 1 36", "Player 1 19"),
    ]


def test_its_night_counts_the_removed_player_and_only_the_corrections_that_stand(data):
    assert table(data, "--night", 1) == [
        (1, "Zoë", 1, 4, 0 + 45),
        (2, "Ann", 1, 3, 19 + 34),
        (3, "Bob", 1, 2, 26 + 36),
    ]
    assert corrected(data) == {"Ann", "Bob", "Zoë"}


def test_its_corrections_need_its_code_and_can_be_undone(box, data):
    assert box.put_right_page().menu.picture.secret
    box.play(CODE).choose("Corrections")
    box.choose("Anne merged with Ann", "Undo it")
    assert totals(data) == {"Zoë": 45, "Bob": 62, "Ann": 19 + 45, "Anne": 34 + 43}


def test_its_match_and_its_cup(box, data):
    assert [row[:3] for row in table(data, "--of", "teams")] == [(1, "Home", 62), (2, "Away", 70)]
    assert box.bracket.champion == "Zoë"


def test_its_open_contest_goes_on_in_the_middle_of_a_ticket(box, data):
    box.expect(ticket=3, dice=[4, 4], to_beat=19).play("dice 1 1; down 8; press")
    assert table(data, "--of", "open") == [(1, 2, "Di", 19), (2, 3, "", 26), (3, 1, "", 36)]


def test_its_practice(data):
    (child,) = reported(data).values()
    assert (child["level"], child["questions"], child["right_first_time"]) == ("add", 21, 13)
    assert [tuple(fact.values()) for fact in child["missed"]] == [
        ("4 + 3", 3),
        ("5 + 2", 2),
        ("6 + 5", 2),
    ]
