"""The upgrade from format 3 keeps a cup's bracket, and finds the games behind it.

In a cup of five, A, C and E meet in the first heat, and B and D in the second.
"""

import sqlite3
from contextlib import closing

import pytest

from engine.house.leaderboard import NOTHING
from shutbox.store import schema
from tests.box import Box
from tests.engine.contests.cup.draws import call, play, shown
from tests.shutbox.commands.kiosk import Kiosk
from tests.shutbox.store.helpers import stored
from tests.shutbox.store.old_store import OldStore, by_hand, thrown, turns

FIRST, SECOND = [0, 0, 0], [0, 1, 0]


def upgraded(old):
    return stored(old.saved()).memory.contests


def played(bout, **totals):
    by_entrant = {"ABCDEFGHIJKLM".index(name): total for name, total in totals.items()}
    winners = [one for one, total in by_entrant.items() if total == min(totals.values())]
    return ["played", bout, list(by_entrant.items()), winners]


def withdrew(name, score_stands=False):
    return ["withdrew", "ABCDE".index(name), score_stands]


def test_heats_that_were_put_off_wait_in_their_order(data):
    old = OldStore(data)
    tie = played(FIRST, A=19, E=26, I=19, M=43)
    old.cup("ABCDEFGHIJKLM", tie, ["put_off", [0, 0, 1]], ["put_off", SECOND])
    contests, calls = upgraded(old), []
    for seats in (3, 3, 2, 3):
        calls.append(call(contests))
        contests = play(contests, *range(seats))
    assert calls == [
        "Heat 3: C, G and K",
        "Heat 4: D, H and L",
        "Heat 1 play-off: A and I",
        "Heat 2: B, F and J",
    ]


def test_of_two_who_tied_and_went_home_the_first_has_won_the_heat(data):
    old = OldStore(data)
    gone = [withdrew(name, score_stands=True) for name in "AC"]
    old.cup("ABCDE", *gone, played(FIRST, A=19, C=19, E=26), played(SECOND, B=43, D=36))
    assert shown(upgraded(old)) == [
        ("Semi-finals", "A19* (C19) (E26)", "(B43) D36*"),
        ("Final", "D*"),
    ]


def test_the_score_of_one_who_went_home_is_still_to_beat_in_a_heat_that_was_put_off(data):
    old = OldStore(data)
    game, steps = old.game(A=[43], C=[19], E=[], finished=False), [*turns(43, 19), *thrown([9, 2])]
    paused = [game, FIRST, [0, 2, 4], [], steps]
    old.cup("ABCDE", withdrew("C", score_stands=True), withdrew("A"), paused=paused)
    contests = upgraded(old)
    assert call(contests) == "Semi-final 1: E"
    assert shown(play(contests, None, None, 26))[0][1].endswith("C19* (E26)")


@pytest.mark.parametrize("match", ["pub", "to_100", "knockout"])
def test_a_heat_whose_game_was_lost_keeps_its_totals_in_any_kind_of_match(data, match):
    old = OldStore(data, match=match, rounds=3)
    old.cup("ABC", played(FIRST, A=110, B=103, C=104))
    assert shown(upgraded(old)) == [("Final", "(A110) B103* (C104)")]


def test_a_heat_that_a_shut_box_won_on_the_spot_stays_won(data):
    old = OldStore(data, match="pub")
    old.game(A=[19], B=[0], C=[])
    old.cup("ABC", played(FIRST, A=19, B=0))
    assert shown(upgraded(old)) == [("Final", "(A19) B0* (C)")]


def test_a_cup_that_makes_no_sense_stops_the_upgrade_and_the_store_is_left_as_it_was(data):
    old = OldStore(data)
    old.cup("ABC", ["tossed for it"])
    before = list(old.db.iterdump())
    Box(old.saved()).expect(notice="Not saving: the store could not be upgraded").close()
    with closing(sqlite3.connect(data / "shutbox.db")) as db:
        assert list(db.iterdump()) == before


def test_entrants_who_were_removed_keep_their_seats(data):
    old = OldStore(data)
    old.cup("A-C?E", played(FIRST, A=26, C=19, E=43), played(SECOND, B=36, D=34))
    assert shown(upgraded(old)) == [
        ("Semi-finals", "(A26) C19* (E43)", "((removed)36) (removed)34*"),
        ("Final", ">C (removed)"),
    ]


def test_the_turns_of_the_league_and_the_cup_are_listed_as_they_were_played(data):
    old = OldStore(data, rounds=2)
    before = old.game(F=[1, 2])
    old.game(A=[3, 16], C=[4, 17], E=[5, 18])
    between = old.game(F=[6], finished=False)
    old.game(B=[7, 20], D=[8, 21])
    old.night(("F", 1, before), ("F", 2, before), ("F", 6, between))
    old.cup("ABCDE", played(FIRST, A=19, C=21, E=23), played(SECOND, B=27, D=29))
    newest_first = upgraded(old).ledger.newest_first()
    assert [f"{turn.player}{turn.score}" for _, turn in newest_first][::-1] == [
        *("F1", "F2", "A3", "C4", "E5", "A16", "C17", "E18"),
        *("F6", "B7", "D8", "B20", "D21"),
    ]


def test_a_final_that_one_left_is_still_on_show_though_a_friendly_ended_alike(data, monkeypatch):
    old = OldStore(data, throw="hand")
    old.game(B=[7], C=[9])
    game = old.game(A=[], B=[7], C=[9], left="A")
    old.put_on_table(game, "ABC", [["begin"], ["leave", 0], *by_hand([7], [9])[:-1]])
    old.cup("ABC", withdrew("A"), played(FIRST, B=7, C=9), on_table=[FIRST, [0, 1, 2], [], []])
    old.saved()
    monkeypatch.setenv("SHUTBOX_BOOT_DIR", str(data.parent))
    (data.parent / "config.toml").write_text("roll_pin = 26")
    Kiosk(data.parent).expect(totals=[0, 7, 9], prompt="Press ROLL for the cup")
    contests = stored(data).memory.contests
    assert shown(contests) == [("Final", f"(A{NOTHING}) B7* (C9)")]
    assert [(turn.player, turn.seat) for _, turn in contests.ledger.turns_in(game)] == [
        ("B", 1),
        ("C", 2),
    ]


def test_a_heat_that_had_a_broken_tile_keeps_the_scores_that_it_showed(data):
    """The 4 is out of service, and in 1.1.0 it did not score in a cup."""
    old = OldStore(data)
    old.add("settings", "broken_tiles", [4], "null")
    game = old.game(A=[22], B=[30], C=[], finished=False)
    old.put_on_table(game, "ABC", turns(26, 34)[:-1], broken=[4])
    old.cup("ABC", on_table=[FIRST, [0, 1, 2], [], []])
    box = old.upgraded().play("wait 3").turns(26)
    assert shown(box.loop.house.contests) == [("Final", ">A22 (B30) C22")]


def test_a_failed_upgrade_names_the_format_that_it_could_not_reach(data):
    old = OldStore(data)
    old.cup("ABC", ["tossed for it"])
    with (
        closing(sqlite3.connect(old.saved() / "shutbox.db", isolation_level=None)) as db,
        pytest.raises(schema.UpgradeFailed, match="format 4: a contest is damaged"),
    ):
        schema.migrate(db)


def test_striking_out_an_old_heat_has_it_played_again_but_a_friendly_like_it_does_not(data):
    """Of two games with the same result, the upgrade takes the earlier for the heat."""
    old = OldStore(data)
    for _ in ("the heat", "the friendly"):
        old.game(A=[26], C=[19], E=[43])
    old.cup("ABCDE", played(FIRST, A=26, C=19, E=43))
    box = old.upgraded().through_menu("Landlord", "Past games")
    for entry, heat in ((1, "(A26) C19* (E43)"), (2, ">A C E")):
        box.play(f"touch entry {entry}").choose("Strike out", "Strike it out")
        assert shown(box.loop.house.contests)[0][1] == heat


def test_a_heat_whose_game_was_lost_is_not_struck_out_with_another_game(data):
    old = OldStore(data)
    for score in (19, 26, 34):
        old.game(F=[score])
    old.cup("ABC", played(FIRST, A=26, B=19, C=43))
    box = old.upgraded().through_menu("Landlord", "Past games")
    for game in ("F 19", "F 26", "F 34"):
        box.choose(game, "Strike out", "Strike it out")
    assert shown(box.loop.house.contests) == [("Final", "(A26) B19* (C43)")]


def test_a_heat_that_was_put_off_is_dropped_once_all_but_one_have_gone_home(data):
    old = OldStore(data)
    game, steps = old.game(B=[19], D=[], finished=False), [*turns(19), *thrown([9, 2])]
    old.cup("ABCDE", withdrew("D"), paused=[game, SECOND, [1, 3], [], steps])
    contests = upgraded(old)
    assert (shown(contests)[0][2], contests.put_off) == (f"B* (D{NOTHING})", ())


def test_a_final_on_the_table_stays_won_though_its_second_player_left_it(data):
    old = OldStore(data, throw="hand")
    game = old.game(A=[9], B=[], C=[7], left="B")
    old.put_on_table(game, "ABC", [*by_hand([9]), ["begin"], ["leave", 1], *by_hand([7])[:-1]])
    old.cup("ABC", withdrew("B"), played(FIRST, A=9, C=7), on_table=[FIRST, [0, 1, 2], [], []])
    assert shown(upgraded(old)) == [("Final", f"(A9) (B{NOTHING}) C7*")]
