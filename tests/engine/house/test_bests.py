"""A reason to play again: the score to beat, a night's best, and a name on it."""

import json

import pytest

from engine.games.turtle.card import BOXES
from engine.view.view import Mood
from shutbox.cli import main
from tests.box import Box
from tests.engine.contests.club import NOON, Club
from tests.engine.house.helpers import turtle
from tests.shutbox.store.helpers import exported

T43 = "dice 1 1  1 1; press; down 2; press"
T36 = "dice 4 5  1 1; press; down 1 2 6; press"
T34 = "dice 5 6  1 1; press; down 9 2; press"
NEXT, AGAIN = "up all; wait 3", "up all; wait 3; press"


def test_the_score_to_beat_comes_in_the_last_round():
    box = Box(players="Ann,Bob,Cy", rounds=2).play(f"{T43}; {NEXT}; {T36}; {NEXT}; {T36}; {NEXT}")
    box.expect(to_beat=None).play(f"{T43}; {NEXT}").expect(to_beat=86)
    assert (box.view.scene.to_beat, box.view.scene.chance_of) == (86, "chance to shut")
    box.play(f"{T36}; {NEXT}").expect(to_beat=72).play(T34).expect(to_beat=70, winners=[2])


def test_the_last_player_sees_the_exact_chance_of_winning(capsys):
    box = Box(players="Ann,Bob", rounds=2).play(f"{T34}; {NEXT}; {T43}; {NEXT}; {T34}; {NEXT}")
    assert main(["odds", "--goal", "beat", "--target", "25", "--json"]) == 0
    chance = json.loads(capsys.readouterr().out)["value"]
    assert (box.view.scene.chance, box.view.scene.chance_of) == (chance, "chance to win")
    assert 0.5 < chance < 1


@pytest.mark.parametrize(("earlier", "now"), [(9, 10), (10, 9)])
def test_a_score_under_other_rules_is_none_to_beat(tmp_path, earlier, now):
    Club(tmp_path, players="Ann", tiles=earlier, calendar=NOON).play(f"{T34}; {AGAIN}").close()
    box = Club(tmp_path, players="Ann", tiles=now, calendar=NOON + 3600).play(T43)
    assert box.view.banner == f"Tonight's best so far: {sum(range(now + 1)) - 2}"


def test_a_nights_best_and_a_record_are_celebrated_when_they_are_scored():
    box = Box(players="Ann")
    seen = []
    for steps in (T36, T36, T43, T34, f"wait 30000; down 1; up 1; {T43}", T36, T34):
        view = box.play(steps).view
        seen.append((view.banner, view.mood is Mood.WON, view.fanfare))
        assert not box.play("wait 3").view.fanfare
        box.play(AGAIN)
    assert seen == [
        ("Tonight's best so far: 36", False, False),
        ("", False, False),
        ("", False, False),
        ("A new record: 34!", True, True),
        ("Tonight's best so far: 43", False, False),
        ("Tonight's best: 36!", True, True),
        ("Tonight's best: 34!", True, True),
    ]


def test_it_is_celebrated_in_mid_game_and_not_before_the_dice_land():
    box = Box(players="Ann,Bob,Cy").play(f"{T43}; {NEXT}; dice 4 5  1 1; press; down 1 2 6")
    assert not box.play("contact roll closed; wait 0.1; contact roll open; wait 0.3").view.banner
    assert box.play("wait 1").expect(phase="turn_over").view.banner == "A new record: 36!"
    assert not box.play(f"{NEXT}; {T43}").view.banner


def test_computers_and_boxes_with_a_broken_tile_set_no_record():
    assert not Box(players="computer:easy").play("wait 60").expect(phase="game_over").view.banner
    assert not Box(broken_tiles=[9]).play(T43).view.banner


def test_in_turtle_dice_the_highest_card_is_the_record():
    box = Box(game="turtle_dice", columns=1)
    for faces in ("2 2 3 3 3", "6 6 6 6 6", "1 1 2 2 4"):
        for name in BOXES:
            assert not box.view.banner
            box.play(f"dice {faces}; touch roll; touch box {name} 1")
        assert (box.view.banner == "A new record: 170!") == (faces == "6 6 6 6 6")
        box.play("wait 3; touch roll")


def test_of_cards_that_end_together_the_highest_is_the_nights_best():
    box = turtle(None, players="Ann,Bob,Cy", faces=["2 2 3 3 3", "6 6 6 6 6", "1 1 2 2 4"])
    assert box.expect(totals=[64, 170, 20]).view.banner == "Tonight's best so far: 170"


def test_the_offer_of_a_name_is_for_guests_and_changes_nothing():
    assert not Box(players="Ann", hints=False).play(T43).view.offer
    assert Box().play(T43).view.offer == "Hold ROLL, then choose Review or add your name"
    box = Box(hints=False).play(f"{T43}; wait 3").expect(phase="game_over", menu=None)
    assert box.view.offer == "To put a name to the 43, hold ROLL"
    assert not box.play("press").expect(totals=[0]).view.offer


def test_a_name_takes_the_score_from_the_guests(tmp_path):
    box = Box(tmp_path).play(f"{T43}; {AGAIN}; {T36}; hold 2; touch entry 3; type Sam; press")
    box.expect(phase="game_over", menu=None).play("power-cycle")
    assert [tuple(row) for row in box.view.tonight] == []  # a new night, with no clock
    assert {(r.name, r.games, r.lowest) for r in box.loop.house.records.standings} == {
        ("Sam", 1, 36),
        ("", 1, 43),
    }
    assert exported(tmp_path, columns=["player"]) == [("Player 1",), ("Sam",)]
    assert [seat.name for seat in box.play(AGAIN).view.seats] == ["Player 1"]


def test_a_guest_who_has_given_a_name_can_keep_the_seat():
    box = Box().play(f"{T43}; {AGAIN}; {T36}; hold 2; touch entry 3; type Sam; press")
    box.through_menu("Stay as Sam").play(AGAIN)
    assert [seat.name for seat in box.view.seats] == ["Sam"]


@pytest.mark.parametrize("change", [("Player 2", "Nobody"), ("Ann", "Sam")])
def test_a_seat_cannot_be_kept_once_it_has_gone_or_the_name_has_another(change):
    box = Box(file={"players": "Ann,Player 2"}).play(f"{T43}; {NEXT}; {T36}")
    box.through_menu("Put a name to it").play("type Sam; press")
    assert box.through_menu().menu.roll.label == "Stay as Sam"
    box.choose("Players", "Names and computers", *change).leave_menu()
    assert "Sam" not in box.expect(totals=[43, 36]).view.offer
    assert box.through_menu().menu.roll is None


def test_a_regular_can_claim_a_score_in_mid_game():
    box = Box(file={"players": "Ann"}).through_menu("Players", "3 players")
    box.play(f"up all; {T43}; {NEXT}; {T36}").through_menu("Put a name to it")
    assert box.menu.title == "Who is Player 2?"
    box.choose("Ann").play(f"{NEXT}; {T43}").expect(winners=[1])
    assert [tuple(row) for row in box.view.tonight] == [
        ("", "Ann", "1"),
        ("", "Player 1", "0"),
        ("", "Player 3", "0"),
    ]


def test_the_result_shows_the_head_of_the_nights_standings():
    box = Box(players="Ann,Bob,Cy,Di", rounds=2)
    for turn in (T43, T36, T34, T43, T43, T43, T34):
        assert not box.play(f"{turn}; {NEXT}").view.tonight
    assert [tuple(row) for row in box.play(T36).view.tonight] == [
        ("1", "Cy", "1 win"),
        ("2", "Bob", "avg 39.5"),
        ("2", "Di", "avg 39.5"),
    ]


def test_a_guest_alone_sees_the_nights_standings_and_no_tally_of_wins():
    view = Box().play(f"{T43}; {AGAIN}; {T36}").view
    assert (view.tonight_heading, view.tonight) == ("Tonight", (("", "Guests", "best 36"),))


@pytest.mark.parametrize("players", ["Ann", "Player 1"])
def test_an_example_move_is_given_only_in_a_players_first_game(players):
    box = Box(players=players).play("dice 5 6; press")
    assert box.view.tip == "Any tiles will do, such as 9 + 2, or 8 + 3"
    box.play(f"dice 1 1; down 9 2; press; {AGAIN}; dice 5 6; press")
    assert box.view.tip == ""


def test_in_turtle_dice_a_best_is_the_highest_card_and_is_celebrated_once():
    def card(dice):
        return "".join(f"dice {dice}; poke roll; wait 1; poke box {n} 1; wait 0.1; " for n in BOXES)

    box, banners = Box(game="turtle_dice", columns=1, players="Ann", hints=False), []
    for dice in ("1 1 2 2 4", "1 1 2 2 3", "1 1 2 2 6"):
        banners.append(box.play(card(dice)).view.banner)
        box.play("wait 3; press")
    assert banners == ["Tonight's best so far: 20", "", "A new record: 24!"]
