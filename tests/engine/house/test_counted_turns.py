"""A turn counts for the league only if the night was open when it began."""

from engine.contests.league.tonight import tonight
from tests.engine.contests.club import Club, drawn
from tests.turns import T36

BEGUN, FINISHED = "dice 1 1  1 1; press", "down 2; press; up all; wait 3"


def test_a_night_that_opens_in_mid_turn_counts_from_the_next_turn():
    box = Club(players="Ann,Bob").play(BEGUN).open_night()
    assert box.play(f"{FINISHED}; {T36}").expect(totals=[43, 36]).scores_tonight == [36]


def test_nor_does_it_count_a_turn_that_was_put_off_before_it_opened():
    box = drawn(3).play("press").put_right().play(BEGUN)
    box.through_menu("New game", "Shut the Box", "New game").put_right().open_night()
    box.contests("The cup").play("press").put_right().expect(dice=[1, 1])
    assert box.play(f"{FINISHED}; {T36}").expect(totals=[43, 36, 0]).scores_tonight == [36]


def test_a_night_closes_after_six_idle_hours_although_nobody_wakes_the_box():
    box = Club(regulars=["Ann"]).open_night().seat("Ann").play(f"{T36}; wait 21500")
    assert box.scores_tonight == [36]
    assert tonight(box.play("wait 200").loop.house) is None
