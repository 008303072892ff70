"""Fingers and the mouse: a double tap destroys nothing, and controls stay where they are."""

import re
from copy import deepcopy
from functools import cache

import pytest
from pytest import approx

from benchmarks.flights import every_page
from display.window.screen import Screen
from engine.contests.cup.cup import Cup
from engine.contests.put_right.asking import Sure
from engine.games.turtle.card import BOXES
from engine.input.controls import ROLL, UNDO, Control, Kind
from engine.menus.page import Question
from shutbox.loop.router import Router
from tests.box import Box
from tests.engine.contests.club import Club
from tools.sticks import stick_with
from tools.twin import twin

SIZE = (1024, 600)
GRID = [(x, y) for x in range(12, SIZE[0], 25) for y in range(12, SIZE[1], 25)]
GAME = "dice 1 1  1 1; press; down 2; press; up all; wait 3"


def controls(box):
    """The points of the grid that lie on each control."""
    screen, points = Screen(SIZE), {}
    screen.compose(box.view, box.clock.now())
    for point in GRID:
        points.setdefault(screen.control_at(point), []).append(point)
    return points


def tap(box, control):
    own = controls(box)[control]
    box.tap(*own[len(own) // 2])
    return box


def keepsakes(box):
    """What a tap must not destroy. A game that is over may make way for the next."""
    house = box.loop.house
    steps = house.game.steps if house.game.under_way else ()
    moves = [step for step in steps if step.word not in ("hint", "practise")]
    cups = [(cup.abandoned, cup.withdrawals) for cup in house.contests.of(Cup)]
    turns = {own: book.counted for own, book in house.contests.ledger.books.items()}
    return (moves, house.regulars, house.records, house.lock.code, turns, cups)


def mid_game():
    box = Box(file={"players": "Cy"}).play(GAME)
    box.through_menu("Players", "Names and computers", "Add a player", "Guest", "Play")
    box.play(f"up all; {GAME}; dice 4 5  1 1; press; down 1 2 6; press; up all; wait 3; press")
    return box.play(f"{GAME}; dice 5 6; press; hold 2")


def at_a_record():
    box = Box(file={"players": "Cy"}).play(GAME).through_menu("Players", "1 player")
    return box.play("up all; dice 4 5  1 1; press; down 1 2 6; press; wait 3; hold 2")


def locked():
    box = mid_game().choose("Landlord", "Choose a code").drop(*[1, 2, 3, 4] * 2)
    return box.play("wait 1")


@cache
def history():
    """An old season, a league night, and a cup that is being played."""
    box = Club(regulars=["Ann", "Bob", "Cy"], league=True, odds=False).seat("Ann").turns(43)
    box.contests("New season", "Start it").leave_menu().seat("Bob").turns(36)
    box.contests("Draw a cup").pick("Everybody").press()
    return box.choose("Draw")


def with_history():
    return twin(history())


def in_the_league():
    return with_history().leave_menu().contests()


def at_a_league_game():
    return with_history().leave_menu().through_menu("Landlord", "Past games")


def after_the_final():
    return with_history().play("press").turns(43, 36, 34).play("press")


def after_a_power_cut():
    return with_history().play("power-cycle")


def before_a_draw():
    return Club(regulars=["Ann", "Bob", "Cy"]).contests("Draw a cup")


def after_a_correction():
    box = with_history().put_right_page("Ann 43", "Cancel it", "Cancel it")
    return box.leave_menu().through_menu("Landlord", "Put right")


def at_a_tied_match():
    box = Club(regulars=["Ann"], odds=False).contests("Team match", "Teams of 2").play("press")
    return box.put_right().turns(43, 43, 43, 43).play("press; press")


def after_other_contests():
    box = at_a_tied_match().choose("Home 1").put_right().turns(43).play("press; press")
    box.choose("Away 1").put_right().turns(36).contests("Open contest", "Start it")
    box.choose("Close or pause", "Close the contest", "Close it")
    return box.leave_menu().contests("Results", "Past open contests")


def among_the_matches():
    return after_other_contests().leave_menu().contests("Results")


def with_a_named_team():
    box = in_a_match().choose("Names", "Home").play("type Lion; wait 0.1; press; press; press")
    return box.put_right().turns(19, 43, 43, 43).contests("Results", "Teams")


def at_the_end_of_a_season():
    return with_history().leave_menu().contests("New season", "Start it")


def in_a_match():
    return Club(regulars=["Ann"], odds=False).contests("Team match", "Teams of 2")


def at_an_open_contest():
    box = Club(regulars=["Ann"], odds=False).contests("Open contest", "Start it").play("press")
    return box.put_right().turns(43, 43).play("up all").contests("Open contest")


def in_practice():
    box = Box(practice=True, players="Ann,Bob").through_menu("Practice", "Levels", "Ann", "Times")
    return box.leave_menu().through_menu("Practice")


def among_the_cities():
    box = Box(time_zone="America/New_York").through_menu("Landlord", "Date and time", "Time zone")
    return box.play("press; press; press")


def with_sticks(folder):
    """Offers of two backups and of files with mistakes, and a locked box that wants its code."""
    box, stick = Box().play(GAME), stick_with("mistakes", folder)
    for _ in range(2):
        box.play(f"stick {stick}; press; stick out; wait 3; press; up all; {GAME}")
    box.play(f"stick {stick}; press").choose("Restore a backup", "Backup 1", "Restore")
    yield box
    yield Box().play(f"stick {stick}")
    (box := locked().leave_menu().play("key ctrl+n; key enter; touch entry 2; up all")).stick(stick)
    yield box


def double_tap_everywhere(box, gap, visited, *, is_start=False):
    """On this page, and on every page that it leads to. The engine is put back after each."""
    loop = box.loop
    page = loop.engine.menus.page
    # Pages that differ only in a name or a number are laid out alike.
    kinds = [type(visit.page).__name__ for visit in loop.engine.menus.visits]
    title = box.menu.title if "Question" in kinds[-1] or len(kinds) < 4 else ""
    key = (kinds[-1], re.sub(r"\d+|Ann|Bob|Cy", "", title), min(2, box.menu.page))
    key += (box.menu.roll, *(e.label for e in box.menu.entries)) if kinds == ["MainMenu"] else ()
    # A start may have entries that were disabled when its page was last visited.
    if (key in visited and not is_start) or page.HEARS_PINS:
        visited.add(key)
        return
    visited.add(key)
    start, before = deepcopy(loop.engine), keepsakes(box)
    title, view = box.menu.title, box.view
    # A question's answer is meant to act, so there a tap is no double tap's second half.
    asks = isinstance(page, Question | Sure) or (title.endswith("?") and len(box.menu.entries) == 2)
    answers = {Control(Kind.ENTRY, 2)} if asks else ()
    screens = Screen(SIZE), Screen(SIZE)  # one for each tap, so that this page is laid out once

    def back_to_start():
        loop.engine, loop.view = deepcopy(start), view
        loop.engine.menus.used_at = box.clock.now()
        loop.engine.idle.use(box.clock.now())
        loop.tell()

    for control, points in controls(box).items():
        if control in answers or (control and control.kind is Kind.TILE):
            continue
        for point in points[:: max(1, len(points) // 2 + 1)]:
            back_to_start()
            for screen, seconds in zip(screens, (gap, 0.5), strict=True):
                box._screen = screen
                box.tap(*point)
                box.wait(seconds)
            assert keepsakes(box) == before, (title, control)
        is_entry = control and (control.kind is Kind.ENTRY or (view.menu.roll and control == ROLL))
        if box.menu and is_entry:
            double_tap_everywhere(box, gap, visited)


@pytest.mark.parametrize("gap", [0, 0.35])
def test_a_double_tap_anywhere_on_any_page_destroys_nothing(gap, tmp_path):
    visited = set()
    contests = (in_the_league, at_a_league_game, after_the_final, after_a_power_cut, before_a_draw)
    contests += (after_a_correction, at_the_end_of_a_season, in_a_match, at_a_tied_match)
    contests += (at_an_open_contest, after_other_contests, among_the_matches, with_a_named_team)
    starts = (*contests, mid_game, at_a_record, locked, in_practice, among_the_cities)
    for box in (*(start() for start in starts), *with_sticks(tmp_path)):
        if gap:
            box._router = Router(None)  # a real box's touch screen; the other is the emulator
        double_tap_everywhere(box, gap, visited, is_start=True)
    reached_by_typing_or_news = {"LongMessage", "RepeatCode", "AskCode", "RaiseTiles"}
    reached_by_typing_or_news |= {"WhoLooksAfterIt", "Unclaimed", "WiringTrial", "WhichTeam"}
    not_in_the_emulator = {
        "Service",
        "TileTest",
        "DiceBoardTest",
        "Wizard",
        "DateAndTime",
        "ChoosePart",
        "Countries",
        "Cities",
    }
    missed = every_page() - reached_by_typing_or_news - {name for name, *_ in visited}
    assert missed <= (set() if gap else not_in_the_emulator)


def test_a_page_ignores_touches_only_for_its_first_moments():
    box = Box().play("dice 5 6; press; contact roll closed; wait 1.6; contact roll open; wait 0.1")
    assert tap(box, Control(Kind.ENTRY, 2)).play("wait 0.3").menu.title == "Menu"
    assert tap(box, Control(Kind.ENTRY, 2)).play("wait 0.1").menu.title == "New game"


def test_a_double_tap_on_roll_does_not_answer_one_die_or_two():
    box = Box(dice="choice").play("dice 4 5  4 4  3 4; press; down 9; press; down 8; press; down 7")
    tap(tap(box, ROLL).play("wait 0.2"), ROLL).play("wait 1").expect(phase="menu")


def test_a_die_or_a_digit_can_be_tapped_twice_in_quick_succession():
    box = Box(game="turtle_dice").play("touch roll")
    die = Control(Kind.DIE, 1)
    tap(tap(box, die).play("wait 0.1").expect(picked=[1]), die).play("wait 0.1").expect(picked=[])
    box, one = Box().through_menu("Landlord", "Choose a code"), Control(Kind.ENTRY, 1)
    assert tap(tap(box, one).play("wait 0.1"), one).play("wait 0.1").menu.picture.text == "**"


def test_undo_and_roll_keep_their_places_at_the_end_of_turtle_dice():
    box = Box(game="turtle_dice", columns=1)
    for name in BOXES[:-1]:
        box.play(f"touch roll; touch box {name} 1")
    before = controls(box)
    after = controls(box.play("touch roll; touch box chance 1; wait 3").expect(phase="game_over"))
    assert after[UNDO] == before[UNDO]
    assert set(after[ROLL]) <= set(before[ROLL])


def test_at_a_result_only_the_button_itself_starts_a_new_game():
    for settings in ({}, {"throw": "hand"}):
        box = Box(**settings).play("down 2; press" if settings else GAME).expect(phase="game_over")
        xs, ys = zip(*controls(box)[ROLL], strict=True)
        assert max(xs) - min(xs) < 150 > max(ys) - min(ys)


def test_a_tap_outside_the_screen_is_refused(replay):
    assert "outside the screen of 800x480" in replay("tap 800 10", "--size", "800x480")[2]
    assert "tap 400 300" in replay("tap 400")[2]


def test_a_script_that_names_its_control_is_heard_however_new_the_page():
    box = Box(game="turtle_dice", columns=1).play("dice 2 2 3 3 3; press")
    box.play("contact 7 closed; wait 0.03").expect(phase="menu")
    box.play("touch box full_house 1").expect(totals=[25])


def test_a_question_in_mid_turn_counts_as_a_new_page_and_an_ordinary_roll_does_not():
    box = Box(dice="choice").play("dice 4 5  4 4  3 4; press; down 9; press; down 8; press; down 7")
    assert box.view.page_shown_at < 0
    pressed_at = box.clock.now()
    assert box.play("press").view.page_shown_at == approx(pressed_at, abs=0.2)
