"""Every contest's page for the wall and picture for the group chat."""

import io
import json
import re
from html import unescape

import pytest
from PIL import Image

from display.art.theme import Theme
from display.screens.poster import MOST_ROWS
from engine.contests.kind import Table
from engine.view.pictures import Leaderboard, RankRow
from shutbox.cli import main
from shutbox.sharing.page import page
from shutbox.sharing.picture import picture
from tests.engine.contests.club import NOON, Club, table_command

ODD = "<b>Zoë & co"
THEME = Theme("plain", "Plain")
PAPERS = {
    "league": "--season 1",
    "night-1": "--season 1 --night 1",
    "cup-1": "--of cup",
    "teams-1": "--of teams",
    "open-1": "--of open --number 1",
    "open-2": "--of open",
    "honours": "--of honours",
}


@pytest.fixture(scope="module")
def pub(tmp_path_factory):
    """A season, a cup, a match and an open contest that are over, and one that has just begun."""
    folder = tmp_path_factory.mktemp("pub")
    box = Club(folder / "data", regulars=["Ann", "Bob", ODD], league_turns=1, calendar=NOON)
    box.open_night().seat("Ann", "Bob", ODD).turns(34, 34, 19).end_night()
    box.contests("New season", "Start it").leave_menu()
    box.contests("Draw a cup").pick("Everybody").press()
    box.choose("Draw").play("press").turns(43, 19, 36).leave_menu()
    box.contests("Team match", "Teams of 2").play("press").put_right().turns(43, 36, 34, 19)
    box.contests("Open contest", "Start it").play("press").put_right().turns(36, 26, 43)
    box.contests("Open contest", "Close or pause", "Close the contest", "Close it").leave_menu()
    box.put_right_page("Ticket 3: 43", "Set the score", "0", "Change it").leave_menu()
    box.contests("Open contest", "Start it").play("press").put_right().turns(43)
    (folder / "stick").mkdir()
    box.play(f"stick {folder / 'stick'}; press").close()
    return folder


def written(pub, options, form):
    return table_command(pub / "data", *options.split(), "--format", form)


def lines_of(html):
    """The words of each heading and each row."""
    parts = re.findall(r"<(h2|h3|tr)[ >](.*?)</\1>", html, re.S)
    texts = (re.sub(r"<[^>]*>|^[^<]*\">", " ", part) for _, part in parts)
    return [" ".join(unescape(text).split()) for text in texts]


def test_a_stick_gets_what_the_command_writes(pub):
    saved = pub / "stick/shutbox/001_2026-12-25"
    assert {file.stem for file in saved.glob("*.png")} == set(PAPERS)
    for name, options in PAPERS.items():
        for form in ("html", "png"):
            assert (saved / f"{name}.{form}").read_bytes() == written(pub, options, form)


@pytest.mark.parametrize("options", PAPERS.values())
def test_a_page_needs_no_other_file_and_keeps_names_as_text(pub, options):
    assert not re.search(r"<b>|src=|href=|url\(|<script", written(pub, options, "html").decode())


def test_a_match_is_printed_as_its_card(pub):
    assert lines_of(written(pub, "--of teams", "html").decode()) == [
        "Away win the match!",
        *("Home 77", "Home 1 43", "Home 2 34"),
        *("★ Away 55", "Away 1 36", "Away 2 19"),
    ]


def test_a_cup_is_printed_as_its_bracket(pub):
    winner = json.loads(written(pub, "--of cup", "json"))["winner"]
    lines = lines_of(written(pub, "--of cup", "html").decode())
    assert lines[:2] == [f"{winner} wins the cup!", "Final"]
    assert len(lines) == 5 and lines[3] == f"★ {winner} 19"


def test_an_open_contests_page_names_its_winner(pub):
    assert "Ticket 3 wins" in written(pub, "--of open --number 1", "html").decode()


def test_the_roll_of_honour_says_which_titles_were_put_right(pub):
    rows = json.loads(written(pub, "--of honours", "json"))["rows"]
    winner = json.loads(written(pub, "--of cup", "json"))["winner"]
    assert [tuple(row.values()) for row in rows] == [
        ("open", 1, "2026-12-25", "Ticket 3", True),
        ("cup", 1, "2026-12-25", winner, False),
        ("league", 1, "2026-12-25", ODD, False),
    ]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--season 1 --delimiter ;", [f"1;{ODD};1;3;0", "2;Ann;1;1,5;0", "2;Bob;1;1,5;0"]),
        ("--season 1 --delimiter |", [f"1|{ODD}|1|3|0", "2|Ann|1|1.5|0", "2|Bob|1|1.5|0"]),
        ("--of teams", ["1,Away,55,'36 / 19,0", "2,Home,77,'43 / 34,0"]),
    ],
)
def test_csv(pub, options, expected):
    assert written(pub, options, "csv").decode().splitlines()[1:] == expected


def test_a_date_in_a_csv_is_not_taken_for_a_name(pub):
    assert "open,1,2026-12-25,Ticket 3,1" in written(pub, "--of honours", "csv").decode()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--of honours --number 1", "only one roll of honour"),
        ("--of open --number 3", "there is no open contest 3: the box has had 2"),
        ("--of cup --night 1", "only the league has nights"),
        ("--delimiter :", 'it must be ",", ";", "|" or tab'),
    ],
)
def test_what_makes_no_sense_is_refused(pub, capsys, options, said):
    assert main(["table", "--data-dir", str(pub / "data"), *options.split()]) == 2
    assert said in capsys.readouterr().err


def of_tickets(count):
    rows = tuple(RankRow(str(n), f"Ticket {n}", ("9",)) for n in range(1, count + 1))
    return Table({}, (), [], Leaderboard("Open contest 1", "", ("Score",), rows))


@pytest.mark.parametrize("count", [28, 29, 57, 121, 400])
def test_a_page_has_every_row_in_order(count):
    rows = [line for line in lines_of(page(of_tickets(count), THEME)) if "Ticket" in line]
    assert rows == [f"{n} Ticket {n} 9" for n in range(1, count + 1)]


def test_a_picture_stops_growing():
    full, over = (picture(of_tickets(count), THEME) for count in (MOST_ROWS, 400))
    assert Image.open(io.BytesIO(full)).size == Image.open(io.BytesIO(over)).size
    assert full != over  # it says that there are more


def test_a_long_roll_of_honour_keeps_the_width_of_the_sheet():
    rows = tuple(RankRow("", "Ann", (f"Open contest {n}", "25 December 2026")) for n in range(60))
    board = Leaderboard("Champions", "", ("Won", "Date"), rows, "")
    printed = page(Table({}, (), [], board), Theme("green", "Green"))
    assert (printed.count("<table>"), printed.count("Open contest")) == (1, 60)
