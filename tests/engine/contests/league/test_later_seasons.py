"""A box that has had several seasons."""

from engine.contests.registry import CONTESTS
from tests.engine.contests.club import Club
from tests.engine.contests.league.seasons import five_seasons, lines


def test_every_page_is_about_the_latest_season_and_night():
    box = Club(players="Ann", league_turns=1)
    for _ in range(2):
        box.open_night().seat("Ann").turns(43).contests("New season", "Start it").leave_menu()
    for score in (36, 34):
        box.open_night().seat("Ann").turns(score).end_night()
    box.open_night().seat("Ann").turns(26).contests("League night")
    assert (box.menu.title, box.rows) == ("League night 3", [("1", "Ann", "–", "26", "1")])
    assert box.choose("The table").menu.picture.heading == "Season 3"
    box.play("hold 2").choose("End the night", "End it")
    assert box.menu.picture.rules == "Season 3 · 9 tiles"
    assert (box.menu.picture.heading, box.rows) == ("Night 3", [("1", "Ann", "26", "1")])


def test_attract_mode_has_the_latest_night_of_the_latest_season():
    night, table = CONTESTS["league"].pictures(five_seasons())
    assert (night.heading, table.heading, lines(night)) == ("Night 5", "Season 5", ["1 Ann 1653 1"])


def test_a_stick_gets_the_latest_table_and_its_last_three_nights():
    papers = CONTESTS["league"].papers(five_seasons())
    assert list(papers) == ["league", "night-3", "night-4", "night-5"]


def test_the_next_players_are_offered_only_while_somebody_has_a_turn_to_come():
    box = Club(players="Ann", league_turns=1).open_night().seat("Ann").turns(43)
    assert "league" not in box.view.offer
    box = Club(regulars=["Bob"], players="Ann", league_turns=2).open_night().seat("Bob").turns(43)
    assert box.seat("Ann").turns(43, 43).view.offer == "For the next league players, hold ROLL"


def test_each_new_season_crowns_the_champion_of_the_one_before():
    box = Club(regulars=["Ann", "Bob", "Cy", "Di"])
    for number, name in enumerate(("Ann", "Bob", "Cy", "Di"), 1):
        box.open_night().seat(name).turns(43).contests("New season", "Start it")
        assert (box.menu.picture.name, box.menu.picture.caption) == (name, f"Season {number}")
        box.leave_menu()


def test_a_box_with_no_clock_asks_after_a_power_cut_in_a_later_season_too():
    box = Club(players="Ann", league=True).turns(43).contests("New season", "Start it")
    box.leave_menu().seat("Ann").turns(36).play("up all; power-cycle; wait 5")
    assert box.menu.title == "Is it the same league night?"
    box.choose("Yes, play on").play("up all; press").expect(league_turn=2, menu=None)


def test_each_night_keeps_the_number_of_turns_that_it_began_with(tmp_path):
    Club(tmp_path, players="Ann", league=True, league_turns=1).turns(43, 36).end_night().close()
    box = Club(tmp_path, players="Ann", league_turns=3).open_night().seat("Ann").turns(34, 26)
    assert box.view.ribbon == "League turn 2 of 3"
    assert [entry[1:3] for entry in box.put_right_page().menu.entries[2:]] == [
        ("Ann 26", "Tonight"),
        ("Ann 34", "Tonight"),
        ("Ann 36", "Extra"),
        ("Ann 43", "Night 1"),
    ]
