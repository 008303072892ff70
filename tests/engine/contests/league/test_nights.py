"""A league night: which turns count, what they score, and how the night begins and ends."""

import pytest

from engine.input.controls import HINT
from engine.view.pictures import Trophy
from tests.engine.contests.club import CODE, NOON, Club, table, totals
from tests.shutbox.store.helpers import exported, stored
from tools.pub import NAMES

FULL = 45


@pytest.fixture
def box(tmp_path):
    return Club(tmp_path, players="Ann,Bob", league=True)


def test_only_the_first_three_turns_count_in_whichever_games(box, tmp_path):
    box.expect(league_turn=1).turns(43, 36)  # Bob starts the second game, and Ann the third
    assert totals(tmp_path) == {"Bob": 36 + 2 * FULL, "Ann": 43 + 2 * FULL}
    box.turns(34, 26, 19, 43)
    box.play("up all; press").expect(league_turn=None)
    assert (box.view.ribbon, box.view.caption) == ("", "This turn is for fun")
    box.turns(0, 0)
    assert table(tmp_path, "--night", 1) == [(1, "Ann", 1, 2, 88), (2, "Bob", 1, 1, 113)]


def test_a_counted_turn_is_marked_and_has_no_hint_or_practice(tmp_path):
    box = Club(players="Ann", league=True, league_turns=2, practice=True)
    for number in (1, 2):
        assert box.view.ribbon == f"League turn {number} of 2"
        box.play("dice 1 1  1 1; press")
        assert box.view.ribbon == f"League turn {number} of 2"
        assert HINT not in box.view.controls and box.view.prompt == "Flip tiles that make 2"
        box.play("down 2; press; wait 3; up all; press")
    box.play("dice 5 6; press")
    assert box.view.title == "Practice" and not box.view.ribbon


def test_guests_and_computers_take_no_part(tmp_path):
    box = Club(tmp_path, players="Player 1,Ann,computer:hard", league=True)
    box.expect(league_turn=None).turns(19, 43).wait(120)
    assert box.phase == "game_over"
    assert table(tmp_path) == [(1, "Ann", 1, 1)]


def test_equal_sums_share_points_and_a_place(tmp_path):
    Club(tmp_path, players="Ann,Bob,Cy,Di", league=True, league_turns=1).turns(19, 34, 34, 43)
    assert table(tmp_path) == [
        (1, "Ann", 1, 4),
        (2, "Bob", 1, 2.5),
        (2, "Cy", 1, 2.5),
        (4, "Di", 1, 1),
    ]


def test_nobody_takes_part_until_a_turn_has_begun(box, tmp_path):
    assert table(tmp_path) == []
    box.play("dice 5 6; press")
    assert totals(tmp_path) == {"Ann": 3 * FULL}


def test_an_abandoned_turn_scores_its_open_tiles_and_is_used_up(box, tmp_path):
    box.play("dice 5 6  4 4; press; down 9 2; press").through_menu("New game", "Shut the Box")
    assert box.menu.entries[1].note == "This turn still counts, and scores 34"
    box.choose("New game").put_right().expect(league_turn=2)
    assert totals(tmp_path) == {"Ann": 34 + 2 * FULL}


def test_leaving_in_mid_turn_scores_the_open_tiles(box, tmp_path):
    box.play("dice 5 6  4 4; press; down 9 2; press").through_menu("Leave the game", "Ann")
    box.choose(box.labels[1]).put_right().turns(19)
    assert totals(tmp_path) == {"Ann": 34 + 2 * FULL, "Bob": 19 + 2 * FULL}


def test_a_tile_out_of_service_scores_as_open(tmp_path):
    box = Club(tmp_path, players="Ann", league=True, league_turns=1, broken_tiles=[7]).turns(34)
    box.expect(totals=[27])
    assert totals(tmp_path) == {"Ann": 34}


def test_turns_under_other_rules_are_for_fun_and_seating_puts_the_rules_back(box):
    box.turns(43, 36).through_menu("Landlord", "House rules", "Tiles", "12 tiles").leave_menu()
    box.play("up all; press").expect(league_turn=None)
    assert box.view.caption == "For fun: the league has other rules"
    box.seat("Bob").expect(league_turn=2, open=list(range(1, 10)))


def test_the_kind_of_match_does_not_matter(tmp_path):
    Club(tmp_path, players="Ann", league=True, rounds=5).turns(43, 36, 34, 0)
    assert totals(tmp_path) == {"Ann": 113}


def test_seating_players_leaves_the_kind_of_match_alone():
    box = Club(regulars=["Ann"], league=True, rounds=3).seat("Ann").turns(43, 36, 34)
    assert box.past_games == [[("Ann", 113)]]


def test_without_the_setting_last_nights_players_keep_their_seats():
    box = Club(regulars=["Ann", "Bob"]).open_night().seat("Ann", "Bob").turns(43, 36)
    assert sorted(box.play("wait 86400; press; up all").turns(43).seated) == ["Ann", "Bob"]


def test_a_night_in_which_nobody_played_takes_nothing_from_the_earlier_ones(tmp_path):
    box = Club(tmp_path, regulars=["Ann"], league_turns=1)
    for scores in ([43], [36], [34], [], [26]):
        box.open_night().seat("Ann").turns(*scores).end_night()
    assert [totals(tmp_path, night)["Ann"] for night in (1, 2, 3, 4)] == [43, 36, 34, 26]


def test_turtle_dice_does_not_count(tmp_path):
    box = Club(tmp_path, players="Ann", league=True, game="turtle_dice").play("press")
    assert box.state()["league_turn"] is None and table(tmp_path) == []


def test_wooden_dice_count_and_an_undo_corrects_the_turn(tmp_path):
    box = Club(tmp_path, players="Ann,Bob", league=True, league_turns=1, throw="hand")
    box.play("down 9 2; press")
    assert totals(tmp_path) == {"Ann": 34}
    box.play("hold 2; press; down 8; press; up all; wait 3; down 7; press")
    assert totals(tmp_path) == {"Ann": 26, "Bob": 38}


def test_the_screen_shows_who_has_turns_left_and_seats_them_in_four_actions(tmp_path):
    box = Club(tmp_path, regulars=["Ann", "Bob", "Cy"], league=True, league_turns=1)
    box.seat("Ann", "Bob", "Cy").turns(43, 36, 34).wait(7 * 3600)
    box.play("press; up all").seat("Ann").turns(19)
    assert [(row.name, row.figure) for row in box.view.tonight] == [
        ("Bob", "1 turn"),
        ("Cy", "1 turn"),
    ]
    assert box.view.offer == "For the next league players, hold ROLL"
    box.play("hold 2; press; press").expect(prompt="Press ROLL to seat Bob and Cy").press()
    assert box.seated == ["Bob", "Cy"]


def test_a_night_ends_with_its_result_and_then_the_movers(box):
    box.turns(19, 43).wait(7 * 3600)
    box.play("press; up all").seat("Bob").turns(0)
    box.through_menu("League night", "End the night")
    assert box.menu.subtitle == "Bob will score a full box for each turn not played"
    box.choose("End it")
    assert (box.menu.title, box.rows) == ("Bob wins!", [("1", "Bob", "90", "1")])
    box.choose("The table")
    assert [(row.place, row.name, row.moved) for row in box.menu.picture.rows] == [
        ("1", "Ann", 0),
        ("1", "Bob", 1),
    ]


def test_a_night_that_the_landlord_has_ended_stays_ended(box, tmp_path):
    box.turns(43, 36).end_night().turns(0, 0)
    assert totals(tmp_path) == {"Bob": 126, "Ann": 133} and table(tmp_path)[0][2] == 1
    box.wait(6 * 3600)
    box.play("press").turns(0, 0)
    assert [row[2] for row in table(tmp_path)] == [2, 2]


def test_without_the_setting_only_an_opened_night_counts(tmp_path):
    box = Club(tmp_path, players="Ann", tiles=10).expect(league_turn=None)
    box.contests("League night")
    assert box.menu.subtitle == "Its rules: 10 tiles, with 3 turns each night"
    box.choose("Open the night").leave_menu().seat("Ann").expect(league_turn=1).turns(43).wait(
        6 * 3600
    )
    box.play("press; up all; press").expect(league_turn=None)
    assert totals(tmp_path) == {"Ann": 53 + 2 * 55}


@pytest.mark.parametrize(("answer", "turn"), [("Yes, play on", 2), ("No, that night is over", 1)])
def test_a_box_with_no_clock_asks_after_a_power_cut(box, answer, turn):
    box.turns(43, 36).play("up all; power-cycle")
    assert box.menu.title == "Is it the same league night?"
    box.choose(answer).play("up all; press").expect(league_turn=turn, menu=None)


def test_a_power_cut_in_mid_turn_costs_no_turn(box, tmp_path):
    box.play("dice 5 6  4 4  1 1; press; down 9 2; press; power-cycle; press")
    box.expect(league_turn=1, dice=[4, 4]).play("down 8; press")
    assert totals(tmp_path) == {"Ann": 26 + 2 * FULL}


@pytest.mark.parametrize(("hours", "turn"), [(5.9, 2), (6.1, 1)])
def test_a_box_that_knows_the_time_does_not_ask(tmp_path, hours, turn):
    Club(tmp_path, players="Ann", league=True, calendar=NOON).turns(43).close()
    box = Club(tmp_path, players="Ann", league=True, calendar=NOON + hours * 3600)
    box.expect(menu=None, league_turn=turn)


def test_the_season_adds_the_best_nights(tmp_path):
    box = Club(tmp_path, players="Ann,Bob", league=True, league_turns=1, league_best=2)
    for ann, bob in ((19, 43), (43, 19), (19, 43)):
        box.seat("Ann", "Bob").turns(ann, bob).wait(7 * 3600)
        box.press()
    assert table(tmp_path) == [(1, "Ann", 3, 4), (2, "Bob", 3, 3)]
    assert table(tmp_path, "--set", "league_best=3") == [(1, "Ann", 3, 5), (2, "Bob", 3, 4)]


def test_a_new_season_keeps_the_old_one_and_honours_its_winner(tmp_path):
    box = Club(tmp_path, players="Ann,Bob", league=True, calendar=NOON).turns(43, 19)
    box.contests("New season", "Start it")
    assert box.menu.picture == Trophy("Bob", "wins the league!", "Season 1 · 25 December 2026")
    assert box.choose("The table").menu.picture.rules.startswith("Final, after 1 night")
    box.choose("Done", "Results", "Roll of honour")
    assert box.rows == [("", "Bob", "Season 1", "25 December 2026")]
    box.leave_menu().turns(43, 19).contests("Results", "Past seasons")
    assert box.menu.entries[0][1:4] == ("Season 1", "Bob", "25 December 2026")
    assert table(tmp_path, "--season", 1) == [(1, "Bob", 1, 2), (2, "Ann", 1, 1)]
    assert table(tmp_path) == [(1, "Ann", 1, 2), (2, "Bob", 1, 1)]


@pytest.mark.parametrize(
    "path", [("League night", "End the night"), ("New season",), ("Draw a cup",)]
)
def test_a_locked_box_asks_for_the_code(path):
    box = Club(regulars=["Ann", "Bob", "Cy"], league=True).lock().contests(*path)
    assert box.menu.picture.secret
    box.play(CODE)
    assert box.menu.picture is None


def test_on_a_locked_box_a_night_opens_with_the_code_and_anybody_can_seat_players():
    box = Club(regulars=["Ann", "Bob"]).lock().contests("League night")
    assert box.menu.picture.secret
    box.play(CODE).choose("Open the night").leave_menu().seat("Bob")
    assert box.seated == ["Bob"] and box.view.ribbon == "League turn 1 of 3"


def test_a_new_name_keeps_its_points_and_a_removed_one_leaves_the_others_theirs(box, tmp_path):
    box.turns(19, 43).through_menu("Landlord", "Regulars", "Ann", "Change the name").type("e")
    box.play("wait 0.1; press").leave_menu()
    assert table(tmp_path) == [(1, "Anne", 1, 2), (2, "Bob", 1, 1)]
    box.through_menu("Landlord", "Regulars", "Bob", "Remove", "Remove").leave_menu()
    assert table(tmp_path) == [(1, "Anne", 1, 2)]
    assert box.contests("Results", "The table").rows == [("1", "Anne", "1", "2")]


def test_attract_mode_shows_the_night_and_the_table(box):
    box.turns(19, 43).wait(598)
    headings = []
    for _ in range(2):
        headings.append(box.view.idle.picture.heading)
        box.wait(8)
    assert headings == ["Tonight", "Season 1"]


@pytest.mark.parametrize(("throw", "steps"), [("hand", ""), ("box", "dice 5 6; press")])
def test_an_abandoned_turn_counts_wooden_tiles_but_no_move_that_was_not_rolled_on(throw, steps):
    box = Club(players="Ann", league=True, throw=throw).play(
        f"{steps}; down 9 2; touch new_game; touch roll"
    )
    box.choose("New game")
    assert box.scores_tonight == [34 if throw == "hand" else 45]


@pytest.mark.parametrize("players", ["Ann,Player 2", "Player 1,Ann", "Zed,Player 2"])
def test_a_guests_turn_leaves_the_regulars_score_alone(players):
    box = Club(players=players, league=True).turns(36, 36).turns(19, 19)
    assert box.scores_tonight == [36, 19]


def test_only_those_of_this_season_or_at_the_table_are_expected():
    box = Club(regulars=["Cy"], players="Ann", league=True, league_turns=2).turns(43)
    assert [row.name for row in box.view.tonight] == ["Ann"]
    assert box.contests("League night", "Next players").labels == ["New name", "Ann", "Cy"]


def test_those_who_are_not_at_the_table_are_called_first():
    box = Club(players="Ann,Bob,Cy", league=True).turns(43, 43, 43).seat("Ann")
    assert [row.name for row in box.view.tonight] == ["Bob", "Cy", "Ann"]


def test_opening_a_night_seats_nobody_and_asks_who_is_next(tmp_path):
    box = Club(tmp_path, players="Ann,Bob").contests("League night", "Open the night")
    assert (box.menu.title, box.labels) == ("Who is next?", ["New name", "Ann", "Bob"])
    box.leave_menu()
    assert (box.seated, box.view.offer) == (["Player 1"], "For the next league players, hold ROLL")
    box.play("dice 5 4; press").expect(league_turn=None)
    assert table(tmp_path) == []


def test_where_every_night_is_a_league_night_last_nights_players_are_not_seated(tmp_path):
    box = Club(tmp_path, regulars=["Ann", "Bob"], league=True).seat("Ann").turns(43)
    box.play("wait 86400; press; up all").turns(43)
    assert (box.seated, table(tmp_path)) == (["Player 1"], [(1, "Ann", 1, 1)])


def test_one_who_has_left_is_offered_last_until_they_are_seated_again():
    box = Club(regulars=["Di"], players="Ann,Bob,Cy", league=True).turns(43)
    box.through_menu("Leave the game", "Ann", "Leave").put_right().play("power-cycle; press")
    box.contests("League night", "Next players").expect(prompt="Press ROLL to seat Bob, Cy and Di")
    assert box.labels == ["New name", "Bob", "Cy", "Di", "Ann"]
    box.pick("Ann").play("press").choose("New game").put_right()
    assert box.contests("League night", "Next players").labels[1] == "Ann"


def test_leaving_in_a_counted_turn_says_what_it_costs_and_the_export_agrees(tmp_path):
    box = Club(tmp_path, players="Ann,Bob,Cy", league=True, league_turns=1)
    box.play("dice 5 4  3 4; press; down 9; press").through_menu("Leave the game", "Ann")
    assert box.menu.subtitle == "This turn still counts, and scores 36"
    box.choose("Leave").put_right().turns(43, 34)
    assert totals(tmp_path) == {"Cy": 34, "Ann": 36, "Bob": 43}
    rows = exported(tmp_path, columns=["player", "total", "scores", "left"])
    assert rows[0] == ("Ann", "36", "36", "1")


def test_a_newcomer_is_added_and_seated_in_at_most_26_actions(replay, tmp_path):
    Club(tmp_path, regulars=NAMES[:20]).close()
    actions = (
        "hold 2; press; press; down 1; "  # League night, Next players
        "down 2; up 1; down 3; down 1; up 3; down 4; "  # H, o, r
        "up 1; down 1; press; press; up all"  # a
    )
    (state,) = replay(
        f"{actions}; state".replace("; ", "\n"),
        "--no-touch",
        "--data-dir",
        tmp_path,
        "--set",
        "league=true",
    )
    assert len(actions.split(";")) <= 26 and state["league_turn"] == 1
    assert stored(tmp_path).memory.game.setup["players"] == ["Hora"]


@pytest.mark.parametrize("switched_off", [False, True])
def test_the_end_of_a_reopened_night_is_not_taken_for_play_after_a_power_cut(switched_off):
    box = Club(players="Ann", league=True, calendar=NOON).turns(43).play("wait 43200; press")
    box.put_right_page("Nights and contests", "Night 1 of season 1", "Reopen the night")
    box.choose("Reopen it").leave_menu()
    if switched_off:
        box.clock.set_calendar(box.clock.calendar() + 7 * 3600)
        box.power_cycle()
    else:
        box.wait(7 * 3600)
    assert box.play("power-cycle").seat("Ann").view.ribbon == "League turn 1 of 3"
