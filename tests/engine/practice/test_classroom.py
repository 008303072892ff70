"""Children's own levels, taking turns, and switching practice on and off."""

import pickle

import pytest

from display.art.theme import THEMES
from engine.practice.game.levels import LEVELS
from shutbox.web.public import public
from tests.box import Box
from tests.engine.practice.school import School, reported
from tests.shutbox.store.helpers import SlowDisk, exported
from tests.turns import T43
from tests.watching import labels, marked_entries


def test_a_child_keeps_their_level_and_the_setting_is_for_guests_and_newcomers(tmp_path):
    School(tmp_path, level="count").turn("count").close()
    box = School(tmp_path, level="times", players="Ann,Bob,Player 3")
    box.turn("count").turn("times").turn("times").expect(phase="game_over", winners=[0, 1, 2])
    assert box.view.headline == "Well done, everybody!"
    assert reported(tmp_path, "level") == {"Ann": ("count",), "Bob": ("times",)}
    assert exported(tmp_path, columns=["practice"])[1:] == [("count",), ("times",), ("times",)]


@pytest.mark.parametrize(
    ("level", "winners", "headline"),
    [("times", [1], "Bob wins!"), ("add", [0, 1], "Well done, everybody!")],
)
def test_scores_are_compared_only_at_the_same_level(level, winners, headline):
    box = School(players="Ann,Bob", level="times")
    box.through_menu("Practice", "Levels", "Bob", LEVELS[level].label).leave_menu()
    box.short_turn("1 1", 1).short_turn("1 2" if level == "times" else "1 1", 2)
    box.expect(phase="game_over", totals=[44, 43], winners=winners)
    assert (box.view.headline, box.view.scene.has_scores) == (headline, level == "times")


def test_a_child_alone_has_no_scores_to_compare():
    assert not School().short_turn("1 1", 2).expect(totals=[43]).view.scene.has_scores


@pytest.mark.parametrize(
    ("names", "offered"),
    [("Player 1", False), ("Ann", False), ("Ann,Bob", True), ("Ann,Bob,Cy", True)],
)
def test_one_level_for_everybody_is_offered_from_two_names(names, offered):
    box = School(players=names).through_menu("Practice", "Levels")
    assert ("Everybody" in labels(box)) == offered


def test_the_level_of_everybody_is_ticked_only_while_they_all_have_it():
    def ticked(*path):
        box.choose(*path)
        return [entry.label for entry in box.menu.entries if entry.chosen], marked_entries(box)

    box = School(players="Ann,Bob,Cy").through_menu("Practice", "Levels", "Bob", "Times")
    assert ticked("Everybody") == ([], [])
    assert box.menu.subtitle == "Ann, Bob and others"
    assert ticked("Taking away", "Everybody")[0] == ["Taking away"]


def test_the_teacher_sets_a_level_and_it_lasts():
    box = School().through_menu("Practice", "Levels", "Ann", "Taking away").leave_menu()
    assert box.view.scene.level == box.play("power-cycle").view.scene.level == "Taking away"
    box.through_menu("Practice", "Levels", "Guests and newcomers", "Times").leave_menu()
    assert box.view.scene.level == "Taking away"
    assert box.through_menu("Practice", "Choose a child", "Guest").view.scene.level == "Times"


def test_a_change_of_name_touches_nobody_elses_level_while_the_disk_is_behind():
    disk = SlowDisk(0)
    box = School(players="Ann,Bob,Cy", rig={"writer": disk, "board": disk})
    box.through_menu("Practice", "Levels", "Everybody", "Times")
    disk.seconds = 600
    box.choose("Ann", "Counting").rename("Bob", "Rob").leave_menu()
    entries = box.through_menu("Practice", "Levels").menu.entries[2:]
    assert {entry.label: entry.value for entry in entries} == {
        "Ann": "Counting",
        "Cy": "Times",
        "Rob": "Times",
    }
    names = [
        row.name for row in box.leave_menu().through_menu("Practice", "Report").menu.picture.rows
    ]
    assert {"Ann", "Cy"} <= set(names) and "Bob" not in names


def test_the_next_level_is_suggested_after_18_of_the_last_20():
    def banner_after(missed):
        box = School(level="count").turn("count")
        for start in (0, 6, 12):
            box.play("wait 3; press; up all; press")
            for number in range(start, start + 6):
                box.answer("count", wrong=number in missed)
        return box.view.banner

    assert banner_after({0, 17}) == "Ready for the next level: Adding"
    assert banner_after({0, 9, 17}) == ""
    assert School(level="count").turns(3, "count").view.banner == ""  # only 18 questions


def test_a_child_may_take_the_suggested_level_but_levels_and_the_report_need_the_code():
    box = School(level="count").choose_code().leave_menu().turns(4, "count")
    for page in ("Levels", "Report"):
        assert box.through_menu("Practice", page).menu.picture.secret
        box.leave_menu()
    box.play("hold 2; press; press; up all")
    assert (box.menu, box.view.scene.level) == (None, "Adding")


def test_holding_roll_and_pressing_it_twice_goes_round_the_class(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (stick / "names.txt").write_text("Bob\nCy\nDi\n")
    box, played = School(level="count"), []
    box.use(stick).choose("Take the names", "Add them").pull().leave_menu()
    for _ in range(5):
        played.append(box.turn("count").view.seats[0].name)
        box.play("hold 2; press; press")
    assert (set(played), played[-1]) == ({"Ann", "Bob", "Cy", "Di"}, "Ann")


@pytest.mark.parametrize(
    ("seated", "offer"),
    [
        ("Ann", "For the next child, hold ROLL"),
        ("Ann,Bob", ""),
        ("Player 1,Ann", "For the next child, hold ROLL"),
        ("Player 1,Ann,Bob", ""),
    ],
)
def test_the_next_child_is_offered_only_if_one_is_waiting(tmp_path, seated, offer):
    School(tmp_path, players="Ann,Bob").close()
    box = School(tmp_path, players=seated)
    for _ in seated.split(","):
        box.short_turn("1 1", 2)
    box.play("up all").expect(phase="game_over")
    assert box.view.offer == offer


def test_the_next_child_is_offered_only_after_the_game_and_while_practice_is_on(tmp_path):
    School(tmp_path, players="Cy").close()
    box = School(tmp_path, players="Ann,Bob").short_turn("1 1", 2).expect(phase="turn_over")
    assert box.view.offer == ""
    assert box.short_turn("1 1", 2).view.offer.startswith("For the next child")
    assert box.through_menu("Practice", "Stop practice").leave_menu().view.offer == ""


def test_a_box_that_is_not_in_practice_shows_nothing_of_it(tmp_path):
    School(tmp_path, level="count").turn("count").close()
    box = School(tmp_path, practice=False, level="count").play("dice 5 6; press; hold 2")
    assert box.view.title == "Shut the Box" and "Practice" not in labels(box)


def test_adding_starts_and_stops_in_mid_game(tmp_path):
    box = Box(tmp_path, players="Ann").play("dice 1 1  1 1; press")
    box.through_menu("Make it easier", "Practice").leave_menu()
    box.play("down 2; press; power-cycle").expect(phase="choose", dice=[1, 1])
    box.through_menu("Practice", "Stop practice").expect(phase="game_over", totals=[43])
    assert reported(tmp_path, "questions") == {"Ann": (1,)}
    assert exported(tmp_path, columns=["practice"]) == [("add",)]


def test_a_miss_stands_if_practice_stops_and_starts_again_at_that_question(tmp_path):
    box = School(tmp_path).play("dice 5 6; press; down 9; press; up 9")
    box.through_menu("Practice", "Stop practice").put_right().expect(notice=None)
    box.through_menu("Make it easier", "Practice").leave_menu().play("down 9 2; press")
    assert reported(tmp_path, "questions", "right_first_time") == {"Ann": (1, 0)}


def test_a_miss_is_forgotten_once_its_roll_has_been_played_without_practice(tmp_path):
    box = School(tmp_path).play("dice 5 6  4 4; press; down 9; press")
    box.through_menu("Practice", "Stop practice").put_right().play("down 2; press")
    box.through_menu("Make it easier", "Practice").leave_menu().play("down 8; press")
    assert reported(tmp_path, "questions", "right_first_time") == {"Ann": (2, 1)}


def test_live_odds_come_back_as_soon_as_practice_stops():
    box = School(odds=True).play("dice 5 6; press").through_menu("Practice", "Stop practice")
    usual = Box(odds=True).play("dice 5 6; press")
    assert box.put_right().view.scene.chance == usual.view.scene.chance > 0


def test_adding_that_starts_in_mid_game_reaches_each_seat_in_its_turn(tmp_path):
    box = School(tmp_path, practice=False, players="Ann,Bob,Cy,Di").play(T43)
    box.through_menu("Make it easier", "Practice").leave_menu()
    for _ in range(3):
        box.short_turn("1 1", 2)
    box.expect(phase="game_over", totals=[43] * 4)
    assert box.loop.house.game.position.levels == ("", "add", "add", "add")
    assert exported(tmp_path, columns=["practice"]) == [("",), ("add",), ("add",), ("add",)]


@pytest.mark.parametrize("level", ["count", "take_away", "times"])
def test_any_other_level_waits_for_the_next_game(level):
    box = Box(players="Ann", level=level).play("dice 1 1  1 1; press")
    assert box.through_menu("Make it easier", "Practice").leave_menu().view.title == "Shut the Box"
    box.play("down 2; press").expect(phase="game_over", totals=[43])
    assert box.play("up all; wait 3; press").view.title == "Practice"


def test_a_league_turn_is_never_practice_and_practice_is_never_a_league_turn():
    box = School(level="count", league=True, league_turns=1).expect(league_turn=1)
    box.play("dice 1 1  1 1; press; down 2; press").turn("count")
    assert sum(len(book.turns) for book in box.loop.house.contests.ledger.books.values()) == 1


@pytest.mark.parametrize("level", ["count", "add", "take_away", "times"])
def test_beside_a_league_turn_a_guest_can_practise_only_adding(level):
    box = School(level=level, league=True, players="Ann,Player 2").expect(league_turn=1)
    assert box.loop.house.game.setup.levels == (("", "add") if level == "add" else ())
    box.expect(open=list(range(1, 10)))


def test_the_live_pages_get_no_record_and_no_answer():
    box = School(level="count").turns(4, "count")
    shown = public(box.loop.engine, box.loop.moment(), THEMES["baize"], 8080)
    assert box.view.banner.encode() not in pickle.dumps(shown)
    assert b"engine.practice" not in pickle.dumps(shown)
    box = School().play("dice 5 6; press")
    assert "11" not in public(box.loop.engine, box.loop.moment(), THEMES["baize"], 8080).game.line
