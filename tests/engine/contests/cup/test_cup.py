"""The cup: the draw, heats, play-offs, putting off and withdrawing."""

from random import Random

import pytest

from engine.contests.cup.bracket import latest
from engine.contests.cup.cup import Cup
from engine.games.shut.rules import ShutRules
from engine.house.commands import ChangeSettings
from engine.input.controls import HINT
from engine.ledger.contests import Contests
from engine.view.pictures import Trophy
from tests.box import seeded_dice
from tests.engine.contests.club import CODE, NOON, Club
from tests.engine.contests.cup.draws import LETTERS, cup_of, play, play_round
from tests.shutbox.store.helpers import exported
from tools.pub import NAMES


def drawn(count, data_dir=None, **settings):
    box = Club(data_dir, regulars=NAMES[:count], odds=False, **settings)
    box.contests("Draw a cup").pick("Everybody").press()
    return box.choose("Draw")


def heats(box, round_number=0):
    heats = box.menu.picture.rounds[round_number].heats
    return [[seat.name for seat in heat.seats] for heat in heats]


def play_heat(box, *scores):
    """From the cup's page, and back to it. Returns who played."""
    box.press()
    names = box.seated
    box.turns(*scores).press()
    return names


def withdraw(box, name):
    return box.choose("Withdraw", name, "Withdraw")


@pytest.mark.parametrize("count", range(3, 33))
def test_a_bracket_of_any_size_ends_with_one_winner(count):
    contests, rng = cup_of(count), Random(count)
    first = [heat.entrants for heat in latest(contests).rounds[0]]
    assert len(first) == (count + 3) // 4 and max(map(len, first)) - min(map(len, first)) <= 1
    assert sorted(one for heat in first for one in heat) == list(range(count))
    still_in = set(range(count))
    while latest(contests).is_running:
        seated = latest(contests).to_play[0].still_in
        assert 2 <= len(seated) <= 4 and set(seated) <= still_in
        scores = [rng.choice((43, 43, 36, 34)) for _ in seated]
        contests = play(contests, *scores)
        still_in -= {one for one, own in zip(seated, scores, strict=True) if own > min(scores)}
    assert [LETTERS[one] for one in still_in] == [latest(contests).champion]


# On the box: each side of the sizes at which a cup gains a round, and the largest.
@pytest.mark.parametrize("count", [3, 4, 5, 16, 17, 32])
def test_a_cup_of_any_size_ends_with_one_winner(count):
    box, rng = drawn(count, seed=count), Random(count)
    sizes = [len(heat) for heat in heats(box)]
    assert len(sizes) == (count + 3) // 4 and max(sizes) - min(sizes) <= 1
    assert sorted(name for heat in heats(box) for name in heat) == sorted(NAMES[:count])
    still_in = set(NAMES[:count])
    while not isinstance(box.menu.picture, Trophy):
        called = box.view.prompt
        box.press()
        names, scores = box.seated, [rng.choice((43, 43, 36, 34)) for _ in box.seated]
        assert 2 <= len(names) <= 4 and set(names) <= still_in
        assert all(name in called for name in names)
        box.turns(*scores).press()
        still_in -= {name for name, own in zip(names, scores, strict=True) if own > min(scores)}
    assert still_in == {box.menu.picture.name}


def test_the_draw_is_at_random():
    def first_heat(seed):
        cup = Cup.draw(1, NAMES[:8], ShutRules(), Random(seed), None)
        return frozenset(latest(Contests((cup,))).to_play[0].entrants)

    assert len(set(map(first_heat, range(1500)))) == 70  # every choice of four from eight
    assert heats(drawn(8, seed=1)) != heats(drawn(8, seed=2))


def test_the_winners_are_drawn_afresh():
    def semi_final_by_heat(seed):
        cup = Cup.draw(1, NAMES[:20], ShutRules(), Random(seed), None)
        winners = [heat.entrants[0] for heat in latest(Contests((cup,))).to_play]
        semi_final = latest(play_round(Contests((cup,)))).to_play[0]
        return frozenset(map(winners.index, semi_final.entrants))

    assert len(set(map(semi_final_by_heat, range(200)))) == 10  # every three of five


def test_it_needs_three_players():
    box = Club(regulars=NAMES[:4]).contests("Draw a cup").pick("Ann", "Bob")
    box.press()
    box.expect(notice="A cup needs 3 players or more").pick("Zoë")
    box.expect(prompt="Press ROLL to draw 3 players")


def test_those_who_tie_have_one_more_turn_each_until_one_wins():
    box = drawn(3, rounds=2)
    first, second, _ = play_heat(box, 34, 36, 43, 36, 34, 43)
    box.expect(prompt=f"Final play-off: {first} and {second}")
    play_heat(box, 36, 36)
    box.press()
    box.turns(36, 19)
    assert box.view.headline == f"{second} wins the cup!"
    box.press()
    assert box.menu.picture.name == second


def test_the_result_of_a_tied_heat_marks_those_who_play_off():
    box = drawn(3).play("press").turns(36, 43, 36).expect(winners=[0, 2])
    assert box.view.offer == f"Next, Final play-off: {box.seated[0]} and {box.seated[2]}"


def test_a_heat_is_marked_has_no_hints_and_keeps_the_rules_of_the_draw():
    box = drawn(6).leave_menu()
    box.through_menu("Landlord", "House rules", "Tiles", "12 tiles").leave_menu()
    box.through_menu("The cup").play("press; up all; dice 5 6; press")
    box.expect(open=list(range(1, 10)))
    assert box.view.ribbon == "Cup: Semi-final 1" and HINT not in box.view.controls


def test_a_heat_can_be_put_off():
    box = drawn(9)
    first, second, third = heats(box)
    box.choose("Put it off")
    assert [play_heat(box, 43, 36, 34) for _ in range(3)] == [second, third, first]


def test_a_heat_that_has_begun_goes_on_after_a_casual_game_and_a_power_cut(tmp_path):
    box = drawn(3, tmp_path, players="Ann")
    box.press()
    names = box.seated
    box.turns(43).play("up all; dice 5 6  4 4; press; down 9 2; press")
    box.through_menu("New game", "Shut the Box", "New game").put_right()
    assert box.seated == ["Ann"] and not box.view.ribbon
    box.turns(19).play("wait 90000; power-cycle").through_menu("The cup")
    assert box.menu.subtitle == "This heat goes on where it stopped"
    box.press()
    box.put_right().expect(dice=[4, 4], player=1, totals=[43, 0, 0], open=[1, 3, 4, 5, 6, 7, 8])
    box.play("dice 1 1; down 8; press; wait 3").turns(36)
    assert box.view.headline == f"{names[1]} wins the cup!"
    assert sorted(exported(tmp_path, "--unfinished", columns=["total", "finished"])) == [
        (total, "1") for total in ("19", "26", "36", "43")
    ]


def test_a_power_cut_in_a_heat_or_before_its_first_roll_keeps_it_on_the_table(tmp_path):
    box = drawn(6, tmp_path)
    box.press()
    names = box.seated
    box.play("power-cycle").turns(43).play("power-cycle").turns(19, 36).play("power-cycle; press")
    assert [seat.name for seat in box.menu.picture.rounds[0].heats[0].seats if seat.won] == [
        names[1]
    ]
    assert heats(box, 1) == [[names[1], ""]]


def test_the_last_one_left_in_a_heat_goes_on_without_playing():
    box = drawn(6)
    (one, two, three), others = heats(box)
    withdraw(withdraw(box, one), three)
    assert play_heat(box, 19, 43, 43) == others
    assert set(heats(box, 1)[0]) == {two, others[0]}


def test_a_score_that_a_withdrawn_player_has_finished_stands():
    box = drawn(3)
    box.press()
    first = box.seated[0]
    withdraw(box.turns(19).through_menu("The cup"), first).press()
    box.turns(43, 36)
    assert box.view.headline == f"{first} wins the cup!"


def test_the_last_one_left_must_still_beat_a_withdrawn_players_score():
    box = drawn(3)
    box.press()
    first, _, third = box.seated
    withdraw(withdraw(box.turns(19).through_menu("The cup"), third), first)
    assert box.bracket.is_running
    box.press()
    box.turns(43)
    assert box.view.headline == f"{first} wins the cup!"


def test_a_player_who_is_withdrawn_before_their_turn_is_passed_over():
    box = drawn(3)
    box.press()
    _, second, third = box.seated
    withdraw(box.turns(43).through_menu("The cup"), second).press()
    box.turns(36)
    assert box.view.headline == f"{third} wins the cup!"


def test_on_a_locked_box_heats_need_no_code_and_withdrawing_does():
    box = drawn(6).leave_menu().lock().through_menu("The cup", "Put it off")
    play_heat(box, 43, 36, 34)
    assert box.choose("Withdraw").menu.picture.secret
    assert box.play(CODE).menu.title == "Who withdraws?"


def test_a_removed_regular_is_withdrawn_and_their_name_is_gone(tmp_path):
    box = drawn(4, tmp_path).leave_menu()
    box.through_menu("Landlord", "Regulars", "Bob", "Remove", "Remove").leave_menu()
    for _ in ("before a restart", "and after it"):
        box.through_menu("The cup")
        assert sorted(heats(box)[0]) == ["(removed)", "Ann", "Dimitri", "Zoë"]
        box.play("power-cycle")
    box.through_menu("The cup").press()
    assert sorted(box.seated) == ["Ann", "Dimitri", "Zoë"]


def test_the_winner_is_honoured_and_casual_play_goes_on(tmp_path):
    box = drawn(3, tmp_path, calendar=NOON, players="Ann")
    winner = play_heat(box, 43, 36, 34)[2]
    assert box.menu.picture == Trophy(
        winner, "wins the cup!", "Cup 1 · 3 players · 25 December 2026"
    )
    box.play("press; power-cycle")
    assert box.seated == ["Ann"]
    assert box.contests("Results", "Roll of honour").rows == [
        ("", winner, "Cup 1", "25 December 2026")
    ]


def test_a_cup_that_is_called_off_has_no_winner_and_another_can_be_drawn():
    box = drawn(3).choose("Withdraw", "Call off the cup", "Call it off").contests()
    assert "Draw a cup" in box.labels
    assert box.choose("Results", "Roll of honour").rows == []


def test_attract_mode_shows_the_bracket_while_the_cup_runs():
    box = drawn(5)
    bracket = box.menu.picture
    box.wait(602)
    assert box.view.idle.picture == bracket


def test_a_setting_that_is_changed_before_a_heats_first_roll_leaves_the_heat_as_drawn():
    box = drawn(3)
    box.press()
    seated = box.seated
    box.through_menu("Landlord", "House rules", "Tiles", "10 tiles").leave_menu()
    assert (box.seated, len(box.view.tiles), box.view.ribbon) == (seated, 9, "Cup: Final")


def test_a_cup_waits_if_the_box_no_longer_has_its_tiles():
    box, rewired = drawn(3, tiles=10), ChangeSettings({"fitted_tiles": 9, "tiles": 9})
    box.loop.engine.steward.apply(rewired, seeded_dice(0), code_given=True)
    box.press()
    assert box.expect(notice="This cup needs 10 tiles").menu.title == "The cup"
