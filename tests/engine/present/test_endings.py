"""A result says why it came, how it adds up, what the coach makes of it, and who is ahead."""

import pytest

from engine.play.review import in_one_line
from engine.view.pictures import Review, ReviewRow
from tests.box import Box
from tests.engine.contests.club import Club

SCORES_43 = "dice 1 1  1 1; press; down 2; press; up all; wait 3"
SCORES_36 = "dice 4 5  1 1  1 1; press; down 9; press; down 2; press; up all; wait 3"
TO_SIX = "dice 4 5  4 4  3 4  3 3  4 5" + "".join(f"; press; down {n}" for n in (9, 8, 7, 6, "4 5"))


@pytest.mark.parametrize(
    ("scoring", "line"),
    [
        ("traditional", "1 + 3 + 4 + 5 + 6 + 7 + 8 + 9 = 43"),
        ("digital", "1, 3, 4, 5, 6, 7, 8 and 9 read as 13456789"),
        ("count", "8 tiles left open"),
    ],
)
def test_a_solo_game_gives_its_reason_and_its_sum(scoring, line):
    box = Box(scoring=scoring).play("dice 1 1  1 1; press; down 2; press")
    assert box.expect(prompt="No way to make 2").view.scene.ending == ("No way to make 2", line)


def test_one_die_is_announced_before_it_is_thrown_and_a_shut_box_is_no_game_over():
    box = Box().play(TO_SIX).expect(prompt="Press ROLL to throw one die")
    box.play("dice 6; press; down 1 2 3").expect(prompt="Player 1 shut every tile: a perfect 0")


@pytest.mark.parametrize("way", ["hold 2; press", "touch review"])
def test_the_verdict_is_on_the_result_and_the_review_two_actions_away(way):
    box = Box().play(SCORES_43)
    assert box.view.verdict == "Unlucky dice, and well played"
    assert isinstance(box.play(way).menu.picture, Review)


def test_with_the_hints_off_there_is_neither():
    box = Box(hints=False, players="Ann").play(f"{SCORES_43}; touch review").expect(menu=None)
    assert (box.view.verdict, box.view.offer) == ("", "")


@pytest.mark.parametrize(
    ("low_wins", "rows", "verdict"),
    [
        (True, [(4, -10, 3)], "Lucky dice. Mistakes cost 3 points"),
        (False, [(200, -10, -36)], "Ordinary luck. Mistakes cost 36 points"),
        (False, [(200, -46, 0)], "Unlucky dice, and well played"),
        (True, [(20, 0, 9), (10, -1, 0)], "Skill decided it"),
        (True, [(20, 9, 0), (10, -4, 3)], "The dice decided it"),
        (False, [(200, 0, -46), (240, 0, -6)], "Skill decided it"),
        (True, [(9, -2, 0), (9, -5, 3)], "Nothing in it"),
    ],
)
def test_the_verdict(low_wins, rows, verdict):
    rows = tuple(ReviewRow("", n, n - luck - skill, luck, skill) for n, luck, skill in rows)
    assert in_one_line(Review(rows, None, low_wins)) == verdict


def test_a_knockouts_verdict_leaves_out_a_player_who_went_out_earlier():
    box = Club(players="Ann,Bob,Cy", match="knockout").turns(26, 0, 0, 19, 19, 19, 26, 43)
    box.play("wait 5").expect(totals=[45, 45, 62], winners=[1])
    assert box.view.verdict == "The dice decided it"


def tally(box):
    return box.view.tonight_heading, [(row.name, row.figure) for row in box.view.tonight]


def test_the_same_players_see_their_wins_until_the_company_or_the_night_changes():
    box = Box(players="Player 1,Player 2").play(f"{SCORES_43}; {SCORES_36}")
    box.play(f"press; {SCORES_36}; {SCORES_43}")  # the second player went first
    assert tally(box) == ("Wins in 2 games", [("Player 2", "2"), ("Player 1", "0")])
    box.play(f"wait 30000; press; press; {SCORES_36}; {SCORES_43}")
    assert tally(box) == ("Wins in 1 game", [("Player 1", "1"), ("Player 2", "0")])
    box.through_menu("New game", "Names", "Player 2", "New name").play("type Bo; press")
    box.choose("Choose the game", "Shut the Box").play(f"up all; {SCORES_43}; {SCORES_43}")
    assert tally(box) == ("Wins in 1 game", [("Player 1", "1"), ("Bo", "1")])


def test_regulars_see_the_nights_standings_after_one_game_and_their_wins_after_two():
    box = Box(players="Ann,Bob").play(f"{SCORES_43}; {SCORES_36}")
    assert tally(box) == ("Tonight", [("Bob", "1 win"), ("Ann", "best 43")])
    box.play(f"press; {SCORES_36}; {SCORES_43}")
    assert tally(box) == ("Wins in 2 games", [("Bob", "2"), ("Ann", "0")])


def test_a_tickets_result_stays_for_a_moment_although_the_tiles_are_raised_at_once():
    box = Club().contests("Open contest", "Start it").play("press").put_right()
    box.play("dice 1 1  1 1; press; down 2; press; contact 2 open; wait 0.2")
    box.play("wait 2").expect(totals=[43]).play("wait 1").expect(phase="roll", totals=[0])
