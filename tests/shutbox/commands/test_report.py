"""`shutbox report`, and the same report on a stick."""

import csv

import pytest

from engine.practice.record import AtLevel, Progress, Pupil
from shutbox import cli
from shutbox.sharing import report
from tests.engine.practice.school import School, printed, reported


@pytest.mark.parametrize(
    ("level", "weak", "turns"),
    [
        ("count", ["4"], 3),
        ("add", ["6 + 5", "4 + 3"], 20),
        ("take_away", ["10 - 4"], 6),
        ("times", ["4 × 3", "5 × 2"], 25),
    ],
)
def test_a_child_with_planted_weaknesses_is_shown_with_exactly_those(tmp_path, level, weak, turns):
    box = School(tmp_path, level=level).turns(turns, level, *weak)
    row, asked = reported(tmp_path)["Ann"], box.asked.total()
    assert {one["question"]: one["times"] for one in row["missed"]} == box.missed
    assert set(box.missed) == set(weak)
    assert (row["level"], row["questions"]) == (level, asked)
    assert row["right_first_time"] == asked - box.missed.total()


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    path = tmp_path_factory.mktemp("school")
    School(path, level="count", players="=<b>Zoë").turns(4, "count").close()
    School(path, level="count").turns(2, "count", "2", "5").turns(2, "count").close()
    return path


def test_the_best_row_comes_first_with_how_it_has_changed(school):
    assert list(
        reported(school, "percent", "percent_then", "percent_now", "ready_for").items()
    ) == [
        ("=<b>Zoë", (100, 100, 100, "add")),
        ("Ann", (83, 67, 100, None)),
    ]


def test_each_format_keeps_a_name_as_text(school):
    first, second = csv.DictReader(printed(school, "--format", "csv").splitlines())
    assert (first["player"], second["missed"]) == ("'=<b>Zoë", "2 (missed 2), 5 (missed 2)")
    assert "=&lt;b&gt;Zoë" in printed(school, "--format", "html")
    assert "67% → 100%\n\n=<b>Zoë is ready" in printed(school)
    assert "Ann keeps missing 2 dots, 5 dots" in printed(school)


def test_the_page_is_in_the_language_of_the_box(school):
    assert "Zählen" in printed(school, "--format", "html", "--set", "language=de")


def test_one_child_can_be_picked(school, capsys):
    page = printed(school, "--format", "html", "--player", " ANN ")
    assert "Zoë" not in page and "<td>5 dots</td><td>4</td><td>2</td>" in page
    assert cli.main(["report", "--data-dir", str(school), "--player", "Anne"]) == 2
    assert "the box has no such name" in capsys.readouterr().err


def test_a_box_with_no_practice_has_an_empty_report(tmp_path):
    School(tmp_path, practice=False).play("press").close()
    assert reported(tmp_path) == {}
    assert "No child has practised" in printed(tmp_path)


@pytest.mark.parametrize("practised", [False, True])
def test_a_stick_gets_the_report_if_there_is_one(tmp_path, practised):
    box = School(tmp_path / "box", level="count", practice=practised).play("press; press")
    (stick := tmp_path / "stick").mkdir()
    box.use(stick).play("wait 5")
    saved = {file.name: file for file in stick.rglob("*")}
    assert "games.csv" in saved
    assert {"practice.html" in saved, "practice.csv" in saved} == {practised}
    if practised:
        assert saved["practice.csv"].read_bytes().decode() == printed(
            tmp_path / "box", "--format", "csv"
        )


@pytest.mark.parametrize(("right", "questions", "percent"), [(23, 40, 58), (5, 8, 63), (1, 3, 33)])
def test_words_and_data_round_a_share_alike(right, questions, percent):
    pupils = [Pupil("Ann", "add", Progress((AtLevel("add", questions, right),)))]
    assert report.as_plain_data(pupils)["rows"][0]["percent"] == percent
    assert f"{percent}%" in report.as_lines(pupils)
