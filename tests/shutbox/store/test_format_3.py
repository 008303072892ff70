"""Stores that format 3 wrote. Every later version must read them so: never write them again."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from engine.contests.cup.bracket import bracket_of
from engine.contests.cup.cup import Cup
from tests.engine.contests.club import NOON, Club, table, totals
from tests.paths import FIXTURES
from tests.shutbox.commands.kiosk import USUAL, Kiosk
from tests.shutbox.store.helpers import MID_GAME, MID_STATE, stored
from tests.shutbox.store.old_store import OldStore
from tools.player import Player
from tools.pub import Pub


@pytest.fixture
def data(tmp_path):
    shutil.copyfile(FIXTURES / "format-3.db", tmp_path / "shutbox.db")
    return tmp_path


@pytest.fixture
def box(data):
    return Club(data, calendar=NOON + 3600)


def test_both_its_seasons_with_a_turn_that_was_struck_out(data):
    assert table(data, "--season", 1) == [(1, "Ann", 1, 3), (2, "Zoë", 1, 2), (3, "Bob", 1, 1)]
    assert totals(data) == {"Di": 109, "Zoë": 115, "Bob": 124, "Ed": 126, "Ann": 133}


def test_its_league_turn_goes_on(box, data):
    box.expect(league_turn=2, dice=[4, 4]).play("dice 1 1; down 8; press")
    assert totals(data)["Bob"] == 45 + 26 + 45


def test_its_cup_goes_on_with_the_heat_that_was_put_off(box):
    box.contests("The cup").expect(prompt="Semi-final 2: Zoë and Bob")
    assert box.menu.picture.rounds[1].heats[0].seats[0].name == "Di"
    box.press()
    box.choose("New game").put_right().expect(player=1, totals=[36, 0], dice=[5, 6])
    box.play("power-cycle").expect(player=1, totals=[36, 0], dice=[5, 6])


def test_its_roll_of_honour_and_a_regulars_skill(box):
    assert box.contests("Results", "Roll of honour").rows == [
        ("", "Ann", "Season 1", "25 December 2026")
    ]
    page = box.leave_menu().contests("Regulars' pages", "Di").menu.picture
    assert page.verdicts[0].note == "It comes after 27 more choices"


def test_a_box_whose_config_still_sets_controls_plays_on_with_its_wiring(tmp_path, monkeypatch):
    old = OldStore(tmp_path / "data")
    old.add("notes", "good_config", {"controls": "classic", "roll_pin": 21})
    old.add("settings", "controls", '"classic"', "null")
    assert stored(old.saved()).settings.values == {}
    monkeypatch.setenv("SHUTBOX_BOOT_DIR", str(tmp_path))
    (tmp_path / "config.toml").write_text('controls = "classic"\nroll_pin = 21')
    box = Kiosk(tmp_path, replace(USUAL, roll_pin=21))
    assert "controls no longer exists" in box.menu.picture.paragraphs[0]
    box.play(f"press; {MID_GAME}").expect(**MID_STATE)


@pytest.fixture
def with_cups(tmp_path):
    """Two cups of 18, with withdrawals, play-offs and a heat put off. The second is under way."""
    shutil.copyfile(FIXTURES / "format-3-cups.db", tmp_path / "shutbox.db")
    return Club(tmp_path, calendar=NOON + 3600)


def heats(box, number):
    """Round by round. A star marks a winner."""
    contests = box.loop.house.contests
    cup = bracket_of(contests.numbered(Cup, number), contests)
    return [
        [", ".join(cup.names[n] + "*" * (n == heat.winner) for n in heat.entrants) for heat in own]
        for own in cup.rounds
    ]


def test_large_cups_have_the_brackets_that_its_release_gave_them(with_cups):
    assert heats(with_cups, 1) == [
        [
            "Nell, Dimitri, Priya, Ivor*",
            "Kofi, Hilde, Zoë, Siobhán*",
            "Bob, Old Tom*, Fatima, Jo",
            "Ann, Marek, Gus*",
            "Wilhelmina, Lena*, Mo",
        ],
        ["Lena, Gus*, Ivor", "Siobhán, Old Tom*"],
        ["Old Tom*, Gus"],
    ]
    assert heats(with_cups, 2) == [
        [
            "Bob, Gus, Hilde*, Ivor",
            "Marek, Mo, Zoë*, Old Tom",
            "Nell, Ann, Kofi*, Fatima",
            "Dimitri*, Priya, Lena",
            "Wilhelmina, Jo, Siobhán*",
        ],
        ["Zoë, Hilde, Dimitri", "Siobhán, Kofi"],
    ]


def test_cups_whose_games_were_lost_in_a_rescue_keep_their_brackets(with_cups, tmp_path_factory):
    rescued = tmp_path_factory.mktemp("rescued")
    shutil.copyfile(FIXTURES / "format-3-cups.db", rescued / "shutbox.db")
    with closing(sqlite3.connect(rescued / "shutbox.db")) as db:
        db.executescript("DELETE FROM seats WHERE game % 2; DELETE FROM games WHERE id % 2")
    box = Club(rescued, calendar=NOON + 3600)
    assert [heats(box, cup) for cup in (1, 2)] == [heats(with_cups, cup) for cup in (1, 2)]
    games = [book.games for book in box.loop.house.contests.ledger.books.values()]
    assert len(games) == 2 and games[0].isdisjoint(games[1])


def test_a_large_cup_is_played_to_its_end_and_its_earlier_heats_stay(with_cups):
    before = heats(with_cups, 2)
    Pub(with_cups.contests("The cup"), Player(with_cups, Random(1))).heats(9)
    *earlier, semi_finals, (final,) = heats(with_cups.play("power-cycle"), 2)
    assert earlier == before[:1]
    winners = {name[:-1] for heat in semi_finals for name in heat.split(", ") if "*" in name}
    assert set(final.replace("*", "").split(", ")) == winners
    assert f"{with_cups.bracket.champion}*" in final
