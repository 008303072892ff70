"""The pictures fit, can be read and say the right thing, at their plainest and at their worst."""

from dataclasses import replace

import pytest

from display.art.theme import THEMES
from display.pictures import PAINTERS
from display.window.screen import Screen
from engine.house import fairness
from engine.practice.game.scene import TenFrames
from engine.view import pictures
from engine.view.pictures import (
    Blunder,
    DiceTest,
    Leaderboard,
    RankRow,
    Review,
    ReviewRow,
    Switchboard,
    SwitchRow,
    TextField,
)
from engine.view.view import EntryView, IdleView, Picture
from tests.box import Box
from tests.display.checks import contrast_faults, drawn, layout_faults
from tests.display.views import NAMES, NOW, SIZES, START, menu, thrown

HUGE = 123456789101112
BOARD = Leaderboard(
    "Tonight",
    "Shut the Box · 9 tiles",
    ("Wins", "Shut boxes", "Streak", "Average", "Best"),
    (
        *(
            RankRow(str(place), name, (str(14 - 2 * place), "2", "3", f"1{place}.4", "0"))
            for place, name in enumerate(("Ann", "Bob", "Old Tom", "Ζωή", "Marguerite", "Raj"), 1)
        ),
        RankRow("", "Guests", ("–", "1", "–", "21.0", "0")),
    ),
)
VAST_BOARD = replace(
    BOARD,
    rules="Shut the Box · 12 tiles · Digital scoring · Always two dice · Unlucky seven",
    rows=tuple(
        RankRow(str(98 + i), name, ("1234", "321", "12", str(HUGE), str(HUGE)))
        for i, name in enumerate(NAMES[1:])
    ),
)
SLIP = Blunder("Bob", (5, 6), "Open: 1, 2, 4, 5, 7 and 9", "5 + 4 + 2", "9 + 2", 6.3)
PAIR = Review(
    (ReviewRow("Ann", 4, 11.2, -7.2, 0), ReviewRow("Bob", 23, 11.2, 4.4, 7.4)), SLIP, low_wins=True
)
CROWD = Review(
    tuple(ReviewRow(n, 700 + i, 790, 31 * i - 100, -9.0 * i) for i, n in enumerate(NAMES)),
    Blunder(
        NAMES[0],
        (1, 3, 3, 4, 6),
        "2 rolls left",
        "Score 40 in Large straight, column 3",
        "Keep 3, 3 and throw again",
        14,
    ),
    low_wins=False,
    estimate=True,
)
SWITCHES = tuple(
    SwitchRow(name, pin, pin in (17, 5), pin % 9 or None, state)
    for name, pin, state in zip(
        (*map(str, range(1, 13)), "ROLL"),
        (4, 17, 27, 22, 23, 24, 25, 5, 6, 12, 13, 16, 26),
        ("ok", "stuck", "", "chattering", "", "off", "silent", *[""] * 6),
        strict=True,
    )
)
FACTS = (("Dice board", "connected"), ("Store", "the disk is full: not saving"), ("Version", "1.0"))


def page(title, picture, entries=0):
    labels = [EntryView(n, f"Entry {n}") for n in range(1, entries + 1)]
    return menu(title, tuple(labels), picture=picture)


def idle(picture):
    return replace(START, prompt="Press ROLL to play", idle=IdleView(picture))


def wizard(learned):
    order = [SwitchRow(name, None) for name in ("ROLL", *"123456789")]
    order[:learned] = [row._replace(pin=7 + i, state="ok") for i, row in enumerate(order[:learned])]
    order[learned] = order[learned]._replace(asked=True)
    return page("Wiring", Switchboard((*order[1:], order[0])))


VIEWS = {
    "board": page("Leaderboard", BOARD, 2),
    "idle board": idle(BOARD),
    "vast board": page("Leaderboard", VAST_BOARD, 3),
    "idle vast board": idle(VAST_BOARD),
    "short board": idle(replace(BOARD, rows=BOARD.rows[:2])),
    "empty board": page("Leaderboard", replace(BOARD, rows=(), empty="No games yet"), 1),
    "fair": page("Are the dice fair?", fairness.chart((98, 112, 91, 104, 87, 108))),
    "loaded": page("Are the dice fair?", fairness.chart((*[1_000_000] * 5, 1_900_000))),
    "unthrown": page("Are the dice fair?", fairness.chart((0,) * 6)),
    "pair": page("Review", PAIR),
    "alone": page("Review", Review(PAIR.rows[:1], None, low_wins=True)),
    "four": page("Review", replace(CROWD, rows=CROWD.rows[:4])),
    "crowd": page("Review", CROWD),
    "vast review": page(
        "Review",
        Review(
            tuple(ReviewRow(name, HUGE, HUGE / 3, HUGE / 2, HUGE / 6) for name in NAMES),
            SLIP._replace(dice=(), played="one die", better="two dice", cost=HUGE / 6),
            low_wins=True,
        ),
    ),
    "name": page("New regular", TextField("Marguerite", 32), 7),
    "long name": page("New regular", TextField("W" * 32, 32), 4),
    "code": page("Locked", TextField("73", 4, secret=True), 7),
    "service": page("Service", Switchboard(SWITCHES, FACTS), 3),
    "ten frames": page("9 + 8 + 7 + 6 + 5 + 4 + 3 + 1 = ?", TenFrames((9, 8, 7, 6, 5, 4, 3, 1)), 3),
    "wizard": wizard(4),
    "wizard start": wizard(0),
    "dice test": page("Test the dice", DiceTest(thrown(1, 2, 3, 4, 5))),
}


def written(view, size=(1024, 600)):
    return Screen(size).compose(view, NOW).written


def said(view, size=(1024, 600)):
    return [line.words for line in written(view, size)]


def test_every_picture_has_a_painter():
    kinds = {kind for kind in vars(pictures).values() if Picture in getattr(kind, "__bases__", ())}
    assert {*kinds, TenFrames} - set(PAINTERS) == {pictures.Files}  # only a browser shows that


@pytest.mark.parametrize("size", [*SIZES, (700, 700), (1500, 500)], ids=str)
def test_every_picture_fits(size):
    faults = {name: layout_faults(view, size, NOW) for name, view in VIEWS.items()}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_only_names_are_cut_short(size):
    cut = {words[:-1] for view in VIEWS.values() for words in said(view, size) if "…" in words}
    assert [words for words in cut if not any(words in name for name in NAMES)] == []
    assert "W" * 32 in said(VIEWS["long name"], size)


@pytest.mark.parametrize("theme", THEMES)
def test_words_stand_out(theme):
    views = [replace(view, theme=theme) for view in VIEWS.values()]
    assert [fault for view in views for fault in contrast_faults(view, (800, 480), NOW)] == []


@pytest.mark.parametrize("size", [(1, 1), (250, 900), (2000, 120)], ids=str)
def test_a_window_of_any_shape_is_drawn(size):
    for view in VIEWS.values():
        assert drawn(view, size, NOW)[1].get_at((0, 0))[:3] != (0, 0, 0)


def test_a_picture_is_still():
    assert [name for name, view in VIEWS.items() if Screen((800, 480)).moving(view, NOW)] == []


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_the_verdict_on_the_dice_is_largest(size):
    largest = max(written(VIEWS["fair"], size), key=lambda line: line.size)
    assert largest.words in "The dice look fair"


def test_luck_runs_the_way_of_the_game():
    row = ReviewRow("Ann", 4, 11, -9, 2)
    low, high = (said(page("Review", Review((row,), SLIP, wins))) for wins in (True, False))
    assert {"Good luck saved 9", "Mistakes cost 2"} <= set(low)
    assert {"Bad luck cost 9", "Good play won 2"} <= set(high)


def test_an_estimate_says_so():
    assert "estimate" in " ".join(said(VIEWS["crowd"]))
    assert "estimate" not in " ".join(said(VIEWS["pair"]))


def test_a_code_is_never_drawn():
    def pixels(code):
        view = page("Locked", TextField(code, 4, secret=True), 7)
        return drawn(view, (800, 480), NOW)[1].get_buffer().raw

    assert pixels("73") == pixels("11") != pixels("731")


@pytest.mark.parametrize(
    "path",
    [
        ("Leaderboard",),
        ("Landlord", "Fair dice?"),
        ("Landlord", "Service"),
        ("Landlord", "Service", "Test tiles"),
    ],
    ids=" > ".join,
)
def test_the_real_pages_fit(path):
    view = Box().through_menu(*path).view
    assert view.menu.picture
    assert [fault for size in SIZES for fault in layout_faults(view, size, NOW)] == []
