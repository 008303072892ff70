"""What Put right's pages list and say, and where each correction leaves the landlord."""

import pytest

from tests.engine.contests.club import Club, totals

SEVEN = "dice 3 4; press; wait 3;"  # under Unlucky seven, a whole turn


def evening(data=None):
    """Bob has had 36 and 19, and Cy 43 and 26."""
    box = Club(data, regulars=["Ann", "Di"], players="Bob,Cy", league=True)
    return box.turns(36, 43, 26, 19)


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("Bob 36, Cancel it, Cancel it", "Put right"),
        ("Bob 36, Give it to, Di, Give all 2 turns, Give them", "Put right"),
        ("Nights and contests, Tonight, Cancel the night, Cancel it", "Nights and contests"),
        ("Nights and contests, Tonight, Bob, Give them to, Di, Give them", "Tonight"),
    ],
)
def test_a_correction_leads_back_to_the_list_that_it_was_chosen_from(path, title):
    assert evening().put_right_page(*path.split(", ")).menu.title == title


def test_the_contest_that_was_played_for_last_is_listed_first():
    box = Club().contests("Open contest", "Start it").play("press").put_right().turns(43)
    box.contests("Team match", "Teams of 2").play("press").put_right().turns(43)
    box.contests("Open contest").play("press").put_right().turns(43)
    assert box.put_right_page("Nights and contests").labels == ["Open contest 1", "Home v Away"]


def test_a_players_turns_can_go_to_anybody_else():
    box = evening().put_right_page("Bob 36", "All their turns", "Give them to")
    assert box.labels == ["Ann", "Cy", "Di"]


def test_a_player_who_is_given_a_full_box_is_named_though_their_total_stays():
    box = Club(players="Ann,Bob", league=True, variant="unlucky_seven").play(SEVEN * 2)
    assert box.put_right_page("Ann 45", "Give it to", "Bob").told == [
        "Ann will not have taken part",
        "Bob's total becomes 135",
    ]


@pytest.mark.parametrize(
    ("turns", "scores"),
    [(7, "45, 45, 45, 45, 45, 45 and 45"), (8, "45, 45, 45, 45, 45, 45, 45 and others")],
)
def test_a_players_page_has_up_to_seven_of_their_scores(turns, scores):
    box = Club(players="Ann", league=True, variant="unlucky_seven", rounds=10).play(SEVEN * turns)
    box.put_right_page("Ann 45", "All their turns")
    assert box.menu.subtitle == f"Tonight · {scores}"


@pytest.mark.parametrize(
    ("players", "named"),
    [("ABCD", "ABCD"), ("ABCDE", "ABC…E"), ("ABCDEFG", "ABC…G")],
)
def test_a_long_list_of_consequences_is_cut_short_before_its_last(players, named):
    box = Club(players=",".join(players), league=True, variant="unlucky_seven")
    box.play(SEVEN * len(players)).through_menu("Landlord", "Past games")
    first, *others = box.choose(box.labels[0], "Strike out").told
    assert first == "Its counted turns are cancelled"
    assert others == [
        name if name == "…" else f"{name} may play again, or else has not taken part"
        for name in named
    ]


@pytest.mark.parametrize(("tiles", "last"), [(9, "Scores 8 to 9"), (10, "Score 10")])
def test_a_range_of_scores_is_named_by_both_its_ends(tiles, last):
    box = Club(players="Ann", league=True, scoring="count", tiles=tiles).turns(43)
    box.put_right_page(f"Ann {tiles - 1}", "Set the score", "Jump to a higher score")
    assert (box.labels[1], box.labels[-1]) == ("Scores 2 to 3", last)


def test_each_game_is_struck_out_and_counted_again_by_itself(tmp_path):
    box = Club(tmp_path, players="Ann", league=True).turns(19, 26, 34)
    box.through_menu("Landlord", "Past games", "Ann 34", "Strike out", "Strike it out")
    box.choose("Ann 19", "Strike out", "Strike it out")
    assert totals(tmp_path) == {"Ann": 26 + 45 + 45}
    box.choose("Ann 19", "Count again", "Count it")
    assert totals(tmp_path) == {"Ann": 19 + 26 + 45}


def test_earlier_corrections_are_offered_only_once_the_list_is_full():
    box = Club(players="Ann", league=True).turns(43).put_right_page()
    for count in range(1, 25):
        box.choose(box.labels[2], "Set the score", str(3 + count % 2), "Change it")
        if count == 23:
            assert "Earlier ones" not in box.choose("Corrections", "More", "More").labels
            box.hold(2)
    assert box.choose("Corrections", "Earlier ones").labels == ["Ann's 43 changed to 4"]


@pytest.mark.parametrize(("broken", "jump"), [([], False), ([1], True)])
def test_the_jump_is_offered_only_if_the_scores_need_a_second_sheet(broken, jump):
    """A full box and the scores 0 to 7 need nine tiles."""
    rules = {"tiles": 10, "variant": "three_down", "scoring": "count"}
    box = Club(players="Ann", league=True, broken_tiles=broken, **rules).put_right()
    box.play("dice 4 5  1 1; press; down 9; press; wait 3").put_right_page("Ann 6", "Set the score")
    assert (box.menu.pages > 1, box.menu.roll is not None) == (jump, jump)


def test_earlier_turns_are_offered_only_once_the_list_is_full():
    box = Club(players="Ann", league=True, variant="unlucky_seven", rounds=70, odds=False)
    box.play(SEVEN * 61).put_right_page(*["More"] * 7)
    assert box.labels == [*["Ann 45"] * 7, "More"]
