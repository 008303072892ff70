"""What the live pages show of each kind of contest, and in what order."""

import re
from html import unescape

import pytest
from starlette.testclient import TestClient

from engine.contests.cup.commands import AbandonCup, DrawCup, PlayHeat
from engine.contests.registry import CONTESTS
from engine.contests.teams.commands import CallOffMatch
from shutbox.web import live_folder, sheets
from shutbox.web.app import make_app
from shutbox.web.feed import Feed
from shutbox.web.sources import Published
from tests.engine.contests.sweepstake import SweepstakeKind
from tests.shutbox.web.helpers import ordered, publishing, put_last_turn_right
from tools.pub import NAMES


@pytest.fixture
def page(tmp_path):
    def get(path):
        answer = TestClient(make_app(Feed(Published(live_folder(tmp_path)), None))).get(path)
        assert answer.status_code == 200
        return answer.text

    return get


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def headings(html):
    return [text(one) for one in re.findall(r"<h2>(.*?)</h2>", html)]


def rows(html):
    return [text(one) for one in re.findall(r'(?s)<tr>\s*<td class="place">.*?</tr>', html)[1:]]


def marked(html):
    return [text(one) for one in re.findall(r'aria-current="page">(.*?)</a>', html)]


@pytest.fixture
def league(tmp_path):
    box = publishing(tmp_path, regulars=NAMES[:4], league_turns=2)
    return box.open_night().seat("Ann", "Bob").turns(19, 43)


def test_a_leaderboard_has_every_row(tmp_path, page):
    box = publishing(tmp_path, players=list(NAMES[:8])).turns(*[43] * 7, 19)
    assert box.phase == "game_over"
    assert len(rows(page("/"))) == len(rows(page("/regulars"))) == 8


def test_tonights_total_says_that_it_counts_unplayed_turns(league, page):
    note = "Each turn not played counts as 45 in the total"
    assert rows(page("/")) == ["1 Ann 1 64 2", "2 Bob 1 88 1"]
    assert all(note in page(path) for path in ("/", "/tv", "/league?night=1"))
    league.turns(19, 19)
    assert note not in page("/")


def test_the_chosen_season_and_night_are_marked(league, page):
    league.end_night().contests("New season", "Start it").leave_menu()
    assert marked(page("/league")) == ["League", "Season 2"]
    assert marked(page("/league?season=1")) == ["League", "The table", "Season 1"]
    assert marked(page("/league?season=1&night=1")) == ["League", "Night 1", "Season 1"]


def test_a_regulars_page_has_their_place_in_the_league(league, page):
    assert "Place in the league 2 Season 1 · Points: 1 " in text(page("/regular?name=bob"))
    put_last_turn_right(league)
    assert "league 1 Season 1 · Points: 2* · * Put right" in text(page("/regular?name=bob"))
    assert "Place in the league" not in page("/regular?name=Dimitri")


def test_whatever_is_played_for_comes_first(league, page):
    tables = ["Tonight", "Season 1"]
    assert headings(page("/tv")) == tables
    ordered(league, DrawCup(NAMES[:4]))
    assert headings(page("/tv")) == ["Cup 1", *tables]
    league.play("up all; press; dice 1 1  1 1; press; down 2")
    assert headings(page("/tv")) == [*tables, "Cup 1"]
    league.play("press; wait 3").turns(43)
    ordered(league, PlayHeat()).turns(19)
    assert (headings(page("/tv")), headings(page("/"))) == (["Cup 1", *tables], ["Cup 1"])


def test_a_heat_on_a_league_night_is_not_for_fun(league, page):
    ordered(league.turns(19, 19), DrawCup(NAMES[:3]), PlayHeat())
    for _ in range(3):
        assert "Cup: Final" in page("/tv") and "for fun" not in page("/tv")
        league.turns(43).play("up all; wait 3")


def test_a_cup_that_was_called_off_says_so(tmp_path, page):
    box = publishing(tmp_path, regulars=NAMES[:4])
    assert "No cup has been drawn yet" in page("/cup")
    ordered(box, DrawCup(NAMES[:4]), AbandonCup())
    assert "The cup was called off" in page("/cup") and "Dimitri" in page("/cup")
    assert headings(page("/tv")) == []


def test_a_large_cup_begins_with_the_slide_that_has_the_next_heat(tmp_path, page):
    box = ordered(publishing(tmp_path, regulars=NAMES[:17]), DrawCup(NAMES[:17]))
    assert re.findall("<h3>(.*?)</h3>", page("/tv")) == ["Heats 1–4", "Heats 5"]
    for _ in range(4):
        ordered(box, PlayHeat()).turns(*(36, 43, 43, 43)[: len(box.seated)])
    assert re.findall("<h3>(.*?)</h3>", page("/tv")) == ["Heats 5", "Heats 1–4"]


def test_a_match_has_its_card_and_its_star(tmp_path, page):
    box = publishing(tmp_path).contests("Team match", "Teams of 2").play("press").put_right()
    put_last_turn_right(box.turns(43, 36))
    card = "* Put right Home 43 Home 1 43 ▸ Home 2 – Away 7 Away 1 7* Away 2 –"
    assert all(card in text(page(path)) for path in ("/", "/tv", "/teams"))
    assert marked(page("/teams")) == ["Team match"]
    ordered(box, CallOffMatch(1))
    assert headings(page("/teams?number=1")) == ["The match was called off"]


def test_an_open_contest_has_its_leaders_beside_the_game_and_counts_the_rows_left_out(
    tmp_path, page, monkeypatch
):
    box = publishing(tmp_path).contests("Open contest", "Start it").play("press").put_right()
    put_last_turn_right(box.turns(43, 36, 43, 43)).play("up all; wait 3")
    assert "The leaders 1 Ticket 4 7* 2 Ticket 2 36 3 Ticket 1 43" in text(page("/tv"))
    assert rows(page("/open")) == [
        "1 Ticket 4 7*",
        "2 Ticket 2 36",
        "3 Ticket 1 43",
        "3 Ticket 3 43",
    ]
    monkeypatch.setattr(sheets, "MOST_ON_TV", 3)
    assert text(page("/tv")).endswith(
        "* Put right Score 1 Ticket 4 7* 2 Ticket 2 36 3 Ticket 1 43 1 more"
    )


def test_a_further_kind_of_contest_needs_no_change_here(tmp_path, page, monkeypatch):
    monkeypatch.setitem(CONTESTS, "sweepstake", SweepstakeKind())
    box = publishing(tmp_path, regulars=["Ann", "Bob"])
    assert "Sweepstake" not in page("/")
    box.contests("Sweepstake").put_right().turns(34)
    assert '<a href="/sweepstake">Sweepstake</a>' in page("/") and "Nearest to 30" in page("/")
    assert rows(page("/sweepstake")) == rows(page("/tv")) == ["1 Ann 4"]


def test_a_finished_cup_does_not_come_back_with_a_new_season(tmp_path, page):
    box = ordered(publishing(tmp_path, regulars=NAMES[:3]), DrawCup(NAMES[:3]), PlayHeat())
    box.turns(36, 43, 43).open_night().seat("Ann").turns(43).end_night()
    box.contests("New season", "Start it").leave_menu()
    assert headings(page("/tv")) == ["Tonight", "All time", "Champions"]


def test_tonight_is_over_after_six_hours_although_nobody_wakes_the_box(tmp_path, page):
    box = publishing(tmp_path, players="Ann,Bob", web=True)
    box.turns(43, 36).wait(6 * 3600 - 60)
    assert headings(page("/")) == ["Tonight"]
    box.wait(120)
    assert headings(page("/")) == ["All time"]
    assert "Tonight" not in page("/tv") + page("/regulars")
