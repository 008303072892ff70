"""Putting a league's turns, players and nights right, on tiles and ROLL."""

import pytest

from tests.engine.contests.club import CODE, Club, corrected, table, totals

FULL = 45


@pytest.fixture
def box(tmp_path):
    return Club(tmp_path, regulars=["Cy"], players="Ann,Bob", league=True)


def listed(box):
    return [(one.label, one.value) for one in box.put_right_page().menu.entries[2:]]


def test_it_needs_the_code(box):
    assert box.turns(43).lock().put_right_page().menu.picture.secret
    assert box.play(CODE).menu.title == "Put right"


def test_every_turn_is_listed_from_its_beginning_newest_first():
    box = Club(players="Ann", league=True, league_turns=2).turns(43)
    box.play("up all; press; dice 5 6  4 4; press; down 9 2; press; touch new_game; touch roll")
    box.choose("New game").put_right().turns(19)
    assert listed(box) == [("Ann 19", "Extra"), ("Ann 34", "Unfinished"), ("Ann 43", "Tonight")]


def test_a_stray_press_can_be_cancelled_and_its_player_has_not_taken_part(box, tmp_path):
    box.play("dice 5 4; press; touch new_game; touch roll").choose("New game")
    assert totals(tmp_path) == {"Ann": 3 * FULL}
    assert box.put_right_page("Ann 45", "Cancel it").told == [
        "Ann may play again, or else has not taken part"
    ]
    box.choose("Cancel it")
    assert (table(tmp_path), listed(box)) == ([], [("Ann 45", "Cancelled")])


def test_turns_that_a_rival_burnt_can_be_played_again(box, tmp_path):
    box.seat("Bob").turns(36)
    for _ in range(2):
        box.seat("Bob").play("dice 5 4; press; touch new_game; touch roll").choose(
            "New game"
        ).put_right()
    box.expect(league_turn=None).put_right_page("Bob 45", "Cancel it")
    assert box.told == ["Bob may play again. A turn not played scores 45"]
    box.choose("Cancel it").leave_menu().expect(league_turn=3).turns(19)
    assert (totals(tmp_path), corrected(tmp_path)) == ({"Bob": 100}, {"Bob"})


def test_once_the_night_is_over_a_cancelled_turn_is_a_full_box(box, tmp_path):
    box.seat("Ann").turns(19, 26).end_night().play("power-cycle")
    assert box.put_right_page("Ann 19", "Cancel it").told == ["Ann's total becomes 116"]
    box.choose("Cancel it")
    assert totals(tmp_path) == {"Ann": 116}


def test_a_turn_beyond_the_allowance_comes_to_count(tmp_path):
    box = Club(tmp_path, regulars=["Bob"], players="Ann", league=True, league_turns=2)
    box.turns(43, 36, 19).put_right_page("Ann 43", "Give it to", "Bob")
    assert box.told == ["Ann's total becomes 55", "Bob's total becomes 88"]
    box.choose("Give it")
    assert totals(tmp_path) == {"Ann": 55, "Bob": 88}
    assert listed(box) == [("Ann 19", "Tonight"), ("Ann 36", "Tonight"), ("Bob 43", "Tonight*")]


def test_three_turns_under_the_wrong_name_are_moved_in_at_most_20_actions(replay, tmp_path):
    box = Club(tmp_path, regulars=["Cy"], players="Ann,Bob", league=True)
    box.turns(43, 36, 34, 26, 19, 36).end_night().close()
    actions = (
        "hold 2; down 8; press; down 4; press; "  # Landlord, Put right
        "down 3; press; down 2; press; "  # Bob's last turn, Give it to
        "up 2; press; up 3; press; down 2; press"  # Cy, Give all 3 turns, Give them
    )
    replay(actions.replace("; ", "\n"), "--no-touch", "--data-dir", tmp_path)
    assert len(actions.split(";")) <= 20
    assert totals(tmp_path) == {"Ann": 88, "Cy": 106}


def test_a_false_score_with_wooden_dice_is_listed_though_its_game_never_ended(tmp_path):
    box = Club(tmp_path, players="Ann,Bob", league=True, league_turns=1, throw="hand")
    box.play("down 1 2 3 4 5 6 7 8 9; press; wait 4; touch new_game; touch roll").choose("New game")
    assert totals(tmp_path) == {"Ann": 0}
    box.put_right_page("Ann 0", "Set the score", "A full box: 45", "Change it")
    assert totals(tmp_path) == {"Ann": 45}


@pytest.mark.parametrize(
    ("rules", "path", "total"),
    [
        ({}, ["44"], 44),
        ({"scoring": "count"}, ["0"], 0),
        ({"tiles": 12}, ["Jump to a higher score", "Scores 9 to 17", "Score 13"], 13),
        ({"scoring": "digital"}, ["Scores 0 to 149", "Scores 29 to 45", "Score 37"], 37),
        ({"scoring": "digital"}, ["A full box: 123456789"], 123456789),
    ],
)
def test_any_score_that_the_rules_allow_can_be_set(tmp_path, rules, path, total):
    box = Club(tmp_path, players="Ann", league=True, league_turns=1, **rules).turns(43)
    box.put_right_page().choose(box.labels[2], "Set the score", *path, "Change it")
    assert totals(tmp_path) == {"Ann": total}


@pytest.mark.parametrize("tiles", [9, 12])
def test_every_score_is_two_choices_from_the_jump(tiles):
    box = Club(players="Ann", league=True, league_turns=1, tiles=tiles).turns(43)
    box.put_right_page().choose(box.labels[2], "Set the score", "Jump to a higher score")
    offered, ranges = [], box.labels
    for label in ranges:
        offered += box.choose(label).labels
        box.play("hold 2").choose("Set the score", "Jump to a higher score")
    assert offered == [f"Score {score}" for score in range(sum(range(tiles + 1)) + 1)]


def test_invented_players_can_be_taken_out_of_a_night_that_is_over(tmp_path):
    box = Club(tmp_path, players="Ann,X,Y", league=True, league_turns=1).turns(19, 43, 43)
    box.end_night()
    assert table(tmp_path)[0] == (1, "Ann", 1, 3)
    box.put_right_page("Nights and contests", "Night 1 of season 1")
    for name in "XY":
        box.choose(name, "Cancel them", "Cancel them")
    assert table(tmp_path) == [(1, "Ann", 1, 1)]


def test_striking_out_a_game_cancels_its_turns_and_a_night_with_none_is_no_night(box, tmp_path):
    box.turns(19, 26).end_night().play("power-cycle")
    box.through_menu("Landlord", "Past games", "Ann 19, Bob 26", "Strike out")
    assert box.told == [
        "Its counted turns are cancelled",
        "The night gives no points, and is not counted",
    ]
    assert box.choose("Strike it out").menu.entries[0][1:3] == ("Ann 19, Bob 26", "Struck out")
    assert table(tmp_path) == []
    box.choose("Ann 19, Bob 26", "Count again", "Count it")
    assert (totals(tmp_path), corrected(tmp_path)) == ({"Ann": 109, "Bob": 116}, set())


def test_undoing_a_strike_out_from_the_list_counts_the_game_again(box):
    box.turns(19, 26).through_menu("Landlord", "Past games", "Ann 19, Bob 26")
    box.choose("Strike out", "Strike it out")
    box.put_right_page("Corrections", "Game 1 struck out", "Undo it")
    assert not box.loop.house.records.recent[0].struck


def test_a_night_that_was_opened_by_mistake_is_cancelled_and_ends(tmp_path):
    box = Club(tmp_path, regulars=["Ann", "Bob"]).open_night().seat("Ann", "Bob").turns(19, 26)
    box.put_right_page("Nights and contests", "Tonight", "Cancel the night")
    assert box.told == ["The night gives no points, and is not counted"]
    box.choose("Cancel it").leave_menu()
    assert table(tmp_path) == []
    assert box.contests("League night").menu.title == "Open night 1 of season 1?"
    box.choose("Open the night").leave_menu().seat("Bob").turns(43)
    assert table(tmp_path) == [(1, "Bob", 1, 1)]
    box.put_right_page("Corrections", "Night cancelled", "Undo it")
    assert table(tmp_path) == [(1, "Ann", 1, 2), (1, "Bob", 2, 2)]


def test_cancelling_an_earlier_night_leaves_tonight_open(box):
    box.turns(19, 26).end_night().play("wait 86400; press; up all").turns(43, 36)
    box.put_right_page("Nights and contests", "Night 1 of season 1", "Cancel the night")
    box.choose("Cancel it")
    assert box.scores_tonight == [43, 36]


def test_the_latest_night_can_be_reopened_and_that_can_be_undone(box, tmp_path):
    box.turns(19, 26).end_night().put_right_page("Nights and contests", "Night 1 of season 1")
    assert "Reopen the night" in box.labels
    box.leave_menu().play("wait 86400; press; up all")
    box.turns(43, 36).end_night().put_right_page("Nights and contests", "Night 1 of season 1")
    assert "Reopen the night" not in box.labels
    box.put_right_page(
        "Nights and contests", "Night 2 of season 1", "Reopen the night", "Reopen it"
    )
    box.leave_menu().play("power-cycle; press").seat("Cy").expect(league_turn=1).turns(0)
    assert totals(tmp_path, 2)["Cy"] == 90 and {"Ann", "Bob"} <= corrected(tmp_path, "--night", 2)
    box.put_right_page("Corrections", "Night reopened", "Undo it").leave_menu()
    box.play("up all; press").expect(league_turn=None)


def test_a_correction_in_a_finished_season_says_who_wins_it_and_moves_the_title(box):
    box.turns(19, 26).contests("New season", "Start it")
    box.put_right_page("Bob 26", "Set the score", "3")
    assert box.told == ["Bob's total becomes 93", "Season 1 goes to Bob"]
    assert (
        box.choose("Change it").leave_menu().contests("Results", "Roll of honour").rows[0][1]
        == "Bob"
    )
    box.put_right_page("Corrections", "Bob's 26 changed to 3", "Undo it")
    assert [(one.value, one.enabled) for one in box.menu.entries] == [("Undone", False)]
    assert box.leave_menu().contests("Results", "Roll of honour").rows[0][1] == "Ann"


def test_a_correction_speaks_only_of_its_own_season():
    box = Club(players="Ann,Bob")
    for scores in ((19, 26), (34, 36), (43, 36)):
        box.open_night().seat("Ann", "Bob").turns(*scores)
        box.contests("New season", "Start it").leave_menu()
    box.put_right_page("Ann 34", "Set the score", "40")
    assert box.told == ["Ann's total becomes 130", "Season 2 goes to Bob"]
    assert box.put_right_page("Ann 34", "Set the score", "35").told == ["Ann's total becomes 125"]


def test_two_removed_players_stay_apart_though_one_only_had_a_turn_given_to_them(box, tmp_path):
    box.turns(19, 26).end_night().put_right_page("Ann 19", "Give it to", "Cy", "Give it")
    for name in ("Cy", "Bob"):
        box.leave_menu().through_menu("Landlord", "Regulars", name, "Remove", "Remove")
    assert table(tmp_path, "--night", 1) == [(1, "(removed)", 1, 2, 109)]


def test_removing_a_champion_crowns_nobody_else(box, tmp_path):
    box.turns(19, 26).contests("New season", "Start it").leave_menu()
    box.through_menu("Landlord", "Regulars", "Ann", "Remove", "Remove").leave_menu()
    for _ in ("before a restart", "and after it"):
        assert [row[1:3] for row in box.contests("Results", "Roll of honour").rows] == [
            ("(removed)", "Season 1")
        ]
        box.play("power-cycle; up all")
    assert table(tmp_path, "--season", 1) == [(1, "(removed)", 1, 2), (2, "Bob", 1, 1)]


def test_the_oldest_turns_can_be_reached():
    box = Club(players="Ann", league=True, variant="unlucky_seven", rounds=70, odds=False)
    box.play(
        "dice 4 5  3 4; press; down 9; press; up all; wait 3;" + "dice 3 4; press; wait 3;" * 62
    )
    assert box.put_right_page("Earlier turns").labels[2:] == ["Ann 45", "Ann 36"]


def test_a_correction_is_not_marked_in_the_table_of_an_earlier_night():
    box = Club(players="Ann", league_turns=1)
    for score in (43, 36, 34):
        box.open_night().seat("Ann").turns(score).end_night()
    box.put_right_page("Ann 36", "Set the score", "3", "Change it")
    for night, marked in (("Night 1", False), ("Night 2", True)):
        box.leave_menu().contests("Results", "Past nights", night, "The table")
        assert ("*" in "".join(box.rows[0])) == marked
