"""A box that has had several cups."""

from engine.contests.honours import roll_of_honour
from engine.contests.registry import CONTESTS
from tests.engine.contests.club import NOON, crowd, drawn
from tests.engine.contests.cup.draws import cup_of, play, seats
from tests.shutbox.store.helpers import stored
from tools.pub import NAMES


def test_every_page_is_about_the_latest_cup():
    box = crowd(6)
    for first in range(3):
        box.contests("Draw a cup").pick(*NAMES[first : first + 3]).press()
        box.choose("Draw")
        assert set(seats(box)) == set(NAMES[first : first + 3])
        gone, last, champion = sorted(seats(box))
        assert box.choose("Withdraw").labels == [gone, last, champion, "Call off the cup"]
        box.choose(gone, "Withdraw", "Withdraw", last, "Withdraw")
        assert box.menu.picture.name == champion
        assert box.menu.picture.caption == f"Cup {first + 1} · 3 players"
        assert seats(box.choose("The bracket"))[champion] == ("", True)
        box.leave_menu()


def test_a_new_cup_clears_the_last_ones_final_from_the_table():
    box = drawn(3).play("press").turns(43, 36, 34).contests("Draw a cup").pick("Everybody")
    box.play("press").choose("Draw").leave_menu().expect(phase="roll")
    assert (box.view.ribbon, box.bracket.cup.number) == ("", 2)


def test_a_new_cup_forgets_the_heat_that_the_last_one_never_finished(tmp_path):
    box = drawn(3, tmp_path)
    for _ in range(2):
        gone = box.play("press; up all; dice 5 6; press").seated[:2]
        box.through_menu("The cup", "Another game").through_menu("The cup")
        for name in gone:
            box.choose("Withdraw", name, "Withdraw")
        box.leave_menu().contests("Draw a cup").pick("Everybody").play("press").choose("Draw")
        assert stored(tmp_path).memory.contests.put_off == ()


def test_of_cups_with_no_date_the_tenth_is_honoured_before_the_ninth():
    cups = None
    for _ in range(10):
        cups = play(cup_of(3, cups), 1, 2, 3)
    assert [row.cells[0] for row in roll_of_honour(cups).rows[:3]] == ["Cup 10", "Cup 9", "Cup 8"]


def test_a_stick_gets_the_latest_three_cups():
    cups = None
    for _ in range(5):
        cups = cup_of(3, cups)
    assert list(CONTESTS["cup"].papers(cups)) == ["cup-3", "cup-4", "cup-5"]


def test_a_cup_is_dated_by_its_last_game():
    box = drawn(3, calendar=NOON).play("wait 86400; press").through_menu("The cup").play("press")
    box.turns(43, 36, 34).play("press")
    assert box.menu.picture.caption.endswith("26 December 2026")


def test_each_cup_is_put_right_under_its_own_number_and_the_oldest_can_be_reached():
    box = crowd(3)
    for count in range(1, 25):
        box.leave_menu().contests("Draw a cup").pick("Everybody").press()
        box.choose("Draw").play("press").put_right().turns(43, 36, 34)
        if count == 3:
            box.put_right_page("Nights and contests")
            assert box.labels == ["Cup 3", "Cup 2", "Cup 1"]
        if count == 23:  # they fill the list, and none is left over
            box.put_right_page("Nights and contests", "More", "More")
            assert box.labels[-3:] == ["Cup 2", "Cup 1", "More"]
    assert box.put_right_page("Nights and contests", "Earlier ones").labels == ["Cup 1"]
