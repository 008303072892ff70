"""What the pages of the league, the cup and past games say, and where their entries lead."""

import pytest

from engine.contests.league.seasons import Season
from engine.view.pictures import CupTree, Leaderboard
from engine.view.view import Mood
from tests.engine.contests.club import NOON, Club, crowd, drawn
from tests.watching import marked_entries, timeline
from tools.pub import NAMES

SEVEN = "dice 3 4; press; wait 3"  # under Unlucky seven, a whole turn


def entry(box, label):
    return next(one for one in box.menu.entries if one.label == label)


def disabled(box, *path):
    entries = box.leave_menu().contests(*path).menu.entries
    return [entry.label for entry in entries if not entry.enabled]


def test_entries_come_alive_as_there_is_something_behind_them():
    others = ["Past matches", "Teams", "Past open contests"]
    assert disabled(Club()) == ["Draw a cup", "Regulars' pages"]
    assert disabled(crowd(2)) == ["Draw a cup"]
    assert disabled(Club(), "Results") == ["The table", "Past nights", "Past seasons", *others]
    box = Club(players="Ann,Bob,Cy", league=True, league_turns=1).turns(43)
    assert disabled(box, "Results") == ["Past seasons", *others]
    assert disabled(box.leave_menu().contests("New season", "Start it"), "Results") == others


def test_seasons_and_nights_are_listed_newest_first_with_who_won():
    box = Club(players="Ann,Bob", league_turns=1, calendar=NOON)
    for nights in ([(43, 36)], [(43, 36), (34, 34), (43, 19)], [(34, 43)]):
        for number, scores in enumerate(nights, 1):
            box.contests("League night")
            season = box.loop.house.contests.latest(Season)
            assert box.menu.title == (
                f"Open night {number} of season {season.number}?" if season else "Start the league?"
            )
            box.choose("Open the night").leave_menu().seat("Ann", "Bob").turns(*scores).end_night()
        box.contests("New season")
        assert box.menu.subtitle == "Its rules: 9 tiles, with 1 turn each night"
        box.choose("Start it").leave_menu()
    box.contests("New season")
    assert box.menu.title == "Start season 4?"
    box.choose("Not now", "Results", "Past seasons")
    seasons = [one[1:3] for one in box.menu.entries]
    assert seasons == [("Season 3", "Ann"), ("Season 2", "Bob"), ("Season 1", "Bob")]
    box.choose("Season 2", "Its nights")
    assert box.menu.title == "Nights of season 2"
    nights = [one[1:3] for one in box.menu.entries]
    assert nights == [("Night 3", "Bob"), ("Night 2", "Ann and Bob"), ("Night 1", "Bob")]
    assert box.choose("Night 2").menu.title == "Ann and Bob share the win"
    assert box.view.mood is Mood.CALM
    assert box.choose("The table").rows == [("1", "Bob", "2", "3½"), ("2", "Ann", "2", "2½")]
    assert box.play("hold 2").choose("Night 3").rows[0] == ("1", "Bob", "19", "2")


def test_an_open_night_is_listed_as_it_stands():
    box = Club(players="Ann", league=True).contests("Results", "Past nights")
    assert marked_entries(box) == ["No nights yet"]
    box.leave_menu().turns(43).contests("Results", "Past nights")
    assert entry(box, "Night 1").value == "Open"
    assert box.choose("Night 1").menu.title == "So far"


@pytest.mark.parametrize(
    ("count", "turns", "said"),
    [(2, 1, ""), (4, 2, "Ann, Bob, Dimitri and Zoë"), (5, 2, "5 players")],
)
def test_ending_a_night_warns_of_the_turns_not_played(count, turns, said):
    box = Club(players=",".join(NAMES[:count]), league=True, league_turns=turns)
    box.turns(*[43] * count).contests("League night", "End the night")
    assert box.menu.subtitle == (said and f"{said} will score a full box for each turn not played")


def test_a_night_in_which_nobody_played_ends_with_no_result():
    Club().open_night().contests("League night", "End the night", "End it").expect(menu=None)


@pytest.mark.parametrize(("count", "screens"), [(7, [7]), (8, [7, 1]), (14, [7, 7]), (22, [7] * 3)])
def test_a_long_table_is_shown_seven_rows_at_a_time_and_cheered_once(count, screens):
    box = crowd(count, league=True, league_turns=1, variant="unlucky_seven")
    for first in range(0, count, 4):
        box.contests("League night", "Next players").press()
        box.put_right().play(f"{SEVEN}; " * min(4, count - first))
    idle = timeline(box.play("wait 600"), 56, lambda view: view.idle.picture, tick=4)
    tables = [one for _, one in idle if isinstance(one, Leaderboard) and one.heading == "Season 1"]
    assert [len(one.rows) for one in tables] == screens
    box.play("press").contests("League night", "End the night", "End it")
    assert (box.view.mood, marked_entries(box)) == (Mood.WON, ["The table"])
    seen = [row[1] for row in box.rows]
    while "Lower places" in box.labels:
        seen += [row[1] for row in box.choose("Lower places").rows]
        assert box.view.mood is Mood.CALM
    assert sorted(seen) == sorted(NAMES[:count])
    assert box.labels == ["The table", *["Top places"] * (count > 7), "Done"]


@pytest.mark.parametrize(
    ("picked", "said"),
    [
        ([], "Ann, Bob, Dimitri and Jo"),
        (["Zoë", "Bob", "Ann", "Bob"], "Zoë and Ann"),
        (NAMES[1:5], "Bob, Zoë, Dimitri and Siobhán"),
        (NAMES[:5], "5 players"),
    ],
)
def test_the_next_players_are_those_picked_or_else_the_first_four(picked, said):
    box = crowd(9, league=True).contests("League night", "Next players").pick(*picked)
    box.expect(prompt=f"Press ROLL to seat {said}")


def test_a_ninth_player_is_refused():
    box = crowd(9, league=True).contests("League night", "Next players")
    box.pick(*sorted(NAMES[:9])).expect(notice="8 is the most")
    assert [one.label for one in box.menu.entries if one.chosen] == ["Wilhelmina"]


def test_with_nobody_to_seat_the_page_says_why():
    box = Club(league=True).contests("League night", "Next players")
    assert box.menu.subtitle.startswith("The league is for regulars")
    box = Club(players="Ann", league=True, league_turns=1).turns(43)
    box.contests("League night", "Next players").expect(prompt="Press ROLL to go back")
    assert box.menu.subtitle == "Everybody has had their turns"
    assert box.play("press").menu.title == "League night 1"


@pytest.mark.parametrize(
    ("count", "rows"),
    [(1, ["Ann"]), (3, [*NAMES[:3]]), (4, ["Ann", "Bob", "2 more"]), (7, ["Ann", "Bob", "5 more"])],
)
def test_between_games_the_screen_names_up_to_three_who_are_still_to_play(count, rows):
    box = Club(players=",".join(NAMES[:count]), league=True, league_turns=2)
    assert [row.name for row in box.view.tonight] == rows
    assert (box.view.tonight[0].figure, box.view.offer) == ("2 turns", "")
    assert box.play("dice 5 6; press").view.tonight == ()


@pytest.mark.parametrize(("step", "how"), [("wait 1", "hold ROLL"), ("key up", "open the menu")])
def test_once_the_seated_have_no_turns_left_the_box_asks_for_the_next(step, how):
    box = Club(players="Ann,Bob,Cy", league=True, league_turns=2).turns(43, 43, 43)
    box.seat("Bob").turns(36).play(step)
    assert (box.view.offer, box.view.tonight_heading) == (
        f"For the next league players, {how}",
        "Still to play",
    )
    assert [row[1:] for row in box.view.tonight] == [("Ann", "1 turn"), ("Cy", "1 turn")]


@pytest.mark.parametrize(
    ("steps", "note"),
    [
        ("dice 5 6; press", "This turn still counts, and scores 45"),
        ("dice 1 1  1 1; press; down 2; press", "This one is thrown away"),
        ("dice 1 1  1 1; press; down 2; press; up all; wait 3", "This one is thrown away"),
    ],
)
def test_a_new_game_warns_only_of_a_league_turn_that_has_begun(steps, note):
    box = Club(players="Ann,Bob", league=True).play(f"{steps}; touch new_game; touch roll")
    assert (box.menu.title, entry(box, "New game").note) == ("Throw this game away?", note)


def test_roll_in_the_menu_leads_to_the_league_or_the_cup_between_games():
    box = drawn(3, players="Ann").leave_menu().play("hold 2")
    assert (marked_entries(box), box.menu.roll.label) == ([], "The cup")
    box.leave_menu().open_night().play("hold 2")
    assert (box.menu.roll.label, box.labels[8]) == ("League night", "Contests")
    box.leave_menu().seat("Ann", "Bob").play("dice 5 6; press; hold 2")
    assert (box.menu.roll.label, box.labels[8]) == ("Leave the game", "Contests")


@pytest.mark.parametrize("count", [3, 32])
def test_everybody_can_be_entered_at_once(count):
    box = crowd(count).contests("Draw a cup").pick("Everybody")
    box.expect(prompt=f"Press ROLL to draw {count} players")


def test_the_thirty_third_regular_is_left_out_of_the_cup():
    box = Club(regulars=("Newcomer", *NAMES))
    box.contests("Draw a cup").pick("The latest 32", NAMES[-1])
    box.expect(prompt="Press ROLL to draw 32 players", notice="32 is the most")


@pytest.mark.parametrize(("count", "offered"), [(4, 0), (5, 1), (9, 1)])
def test_a_heat_can_be_put_off_only_if_another_is_waiting(count, offered):
    assert drawn(count).labels == [
        *["Put it off"] * offered,
        "Withdraw",
        "Another game",
        "Put right",
    ]


def test_a_heats_result_calls_the_next_and_the_finals_names_the_champion():
    box = drawn(5)
    for scores, title in (((43, 36, 43), "Semi-final 1"), ((34, 43), "Semi-final 2")):
        box.play("press").turns(*scores).expect(prompt="Press ROLL to go on")
        assert (box.view.ribbon, box.view.tonight) == (f"Cup: {title}", ())
        offer = box.view.offer
        assert offer == f"Next, {box.play('press').view.prompt}"
    box.play("press").turns(43).play("up all; dice 4 5  1 1; press; down 1 2 6; press")
    assert (box.view.prompt, box.view.offer) == ("No way to make 2", "")
    assert box.view.headline == f"{box.seated[1]} wins the cup!"
    box.play("wait 3").expect(prompt="Press ROLL for the cup").play("press")
    assert (box.menu.title, box.view.mood) == ("We have a champion", Mood.WON)
    assert isinstance(box.choose("The bracket").menu.picture, CupTree)


def test_going_to_the_cups_page_in_mid_heat_costs_nothing():
    box = drawn(5, tiles=10).play("press; up all; dice 5 6; press").through_menu("The cup")
    assert box.menu.subtitle == "10 tiles"
    box.play("press").put_right().expect(menu=None, dice=[5, 6]).play("touch new_game; touch roll")
    assert (box.menu.title, entry(box, "New game").note) == (
        "Put this game off?",
        "This one goes on later, where it stopped",
    )
    box.choose("New game").put_right().through_menu("The cup")
    assert box.menu.subtitle == "This heat goes on where it stopped"


def test_two_heats_that_were_put_aside_each_go_on_where_they_stopped(tmp_path):
    box = drawn(9, tmp_path)
    box.play("press; up all; dice 5 6; press").through_menu("The cup", "Put it off").press()
    box.choose("New game").play("up all; dice 3 3; press")
    box.through_menu("The cup", "Another game").play("power-cycle").put_right()
    box.through_menu("The cup").play("press").put_right().expect(dice=[3, 3])
    box.through_menu("The cup", "Put it off", "Put it off").play("press").choose("New game")
    box.put_right().expect(dice=[5, 6])
    assert box.view.ribbon == "Cup: Heat 1"


@pytest.mark.parametrize(("rounds", "turns"), [(1, []), (2, ["45 45"]), (7, ["45 " * 6 + "45"])])
def test_a_past_game_shows_each_turn_if_there_were_several(rounds, turns):
    box = Club(players="Ann", variant="unlucky_seven", rounds=rounds).play(f"{SEVEN}; " * rounds)
    box.through_menu("Landlord", "Past games", f"Ann {45 * rounds}")
    assert box.rows == [("1", "Ann", *turns, str(45 * rounds))]
    assert box.menu.picture.columns == (*["Turns"] * len(turns), "Total")


def test_a_past_game_shows_seven_turns_at_most_and_a_dash_for_a_leaver():
    box = Club(players="Ann,Bob,Cy", variant="unlucky_seven", rounds=8, calendar=NOON)
    box.play(SEVEN).through_menu("Leave the game", "Bob", "Leave").put_right()
    box.play(f"{SEVEN}; " * 14 + "dice 4 5  3 4; press; down 9; press; wait 3")
    box.through_menu("Landlord", "Past games", "Ann 360, Bob –, Cy 351")
    seven = "45 " * 7 + "…"
    assert box.rows == [("", "Ann", seven, "360"), ("", "Bob", "–", "–"), ("1", "Cy", seven, "351")]
    assert box.menu.picture.rules.startswith("25 December 2026 · Shut the Box")


def test_a_dimmed_box_shows_the_cup_or_else_the_seasons_table():
    box = Club(players="Ann,Bob,Cy", league=True).turns(43, 36, 34).play("wait 901")
    assert (box.view.idle.dimmed, box.view.idle.picture.heading) == (True, "Season 1")
    box.play("press").contests("Draw a cup").pick("Everybody").press()
    assert isinstance(box.choose("Draw").play("wait 901").view.idle.picture, CupTree)


def test_a_short_table_has_no_other_places():
    box = Club(players="Ann", league=True).turns(43).contests("Results", "The table")
    assert box.labels == ["Done", "Its nights"]


def test_the_live_pages_are_switched_on_and_off_from_their_page():
    box = Club().contests("Live pages")
    assert box.choose("Switch them on").loop.house.preferences.web
    assert not box.choose("Switch them off").loop.house.preferences.web
