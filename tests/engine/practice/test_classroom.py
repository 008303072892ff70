"""Children's own levels, taking turns, and the teacher's pages."""

import pickle

import pytest

from display.art.theme import THEMES
from engine.practice.teacher import SetLevel
from shutbox.web.public import public
from tests.box import Box, seeded_dice
from tests.engine.contests.club import crowd
from tests.engine.practice.school import School, reported
from tests.shutbox.store.helpers import exported
from tools.pub import NAMES


def labels(box):
    return [entry.label for entry in box.menu.entries]


def test_a_child_keeps_their_level_and_the_setting_is_for_guests_and_newcomers(tmp_path):
    School(tmp_path, level="count").turn("count").close()
    box = School(tmp_path, level="times", players="Ann,Bob,Player 3")
    box.turn("count").turn("times").turn("times").expect(phase="game_over", winners=[0, 1, 2])
    assert box.view.headline == "Well done, everybody!"
    assert reported(tmp_path, "level") == {"Ann": ("count",), "Bob": ("times",)}
    assert exported(tmp_path, columns=["practice"])[1:] == [("count",), ("times",), ("times",)]


def test_the_teacher_sets_a_level_and_it_lasts():
    box = School().through_menu("Practice", "Levels", "Ann", "Taking away").leave_menu()
    assert box.view.scene.level == box.play("power-cycle").view.scene.level == "Taking away"
    box.through_menu("Practice", "Levels", "Guests and newcomers", "Times").leave_menu()
    assert box.view.scene.level == "Taking away"
    assert box.through_menu("Practice", "Choose a child", "Guest").view.scene.level == "Times"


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


def test_the_report_on_the_box():
    box = School(level="count").turns(2, "count", "5").through_menu("Practice", "Report")
    assert box.menu.picture.rows[0][1:3] == (
        "Ann",
        ("Counting", "12", "83%", "83% → 83%", "5 dots"),
    )
    assert box.choose("One child", "Ann").menu.picture.verdicts[1].value == "5 dots"


def test_the_report_goes_through_a_whole_class_page_by_page_and_round_again():
    box = crowd(23, practice=True)
    box.loop.engine.steward.apply(SetLevel(NAMES[:23], "add"), seeded_dice(0), code_given=True)
    box.loop.tell()
    pages = [[row[1] for row in box.through_menu("Practice", "Report").rows]]
    pages += ([row[1] for row in box.choose("More").rows] for _ in range(4))
    assert [name for page in pages[:4] for name in page] == sorted(NAMES[:23])
    assert pages[4] == pages[0]


def test_the_report_names_the_two_worst_facts_and_counts_the_rest():
    box = School(level="count").turns(2, "count", "4", "5", "6").through_menu("Practice", "Report")
    assert box.menu.picture.rows[0].cells[-1] == "4 dots, 5 dots, 1 more"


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
