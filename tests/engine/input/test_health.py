"""When the box takes a switch for stuck, silent or restless: not too soon, and not too late."""

from contextlib import closing

import pytest

from engine.house.changes import QuietGamesCounted
from shutbox.store.folder import Folder
from shutbox.store.store import Store
from tests.box import Box


def says_stuck(steps):
    return "may be stuck" in (Box().play(steps).state()["notice"] or "")


@pytest.mark.parametrize(
    ("steps", "stuck"),
    [
        ("down 9; press; wait 9; press; wait 9.1; press", True),
        ("down 9; press; wait 9; press; wait 8.9; press", False),
        ("down 9; press; wait 30; press", False),
        ("down 9; press; press; press; press; press", False),
        ("down 9; press; press; press; press; wait 20; press", True),
        ("wait 100; down 9; press; press; press", False),
        ("down 8 9; press; wait 10; press; wait 10; press", True),
        ("down 7 8 9; press; wait 10; press; wait 10; press", False),
        ("down 9; press; wait 10; press; up 9; down 9; wait 10; press", False),
        ("down 9; press; wait 10; press; wait 10; press; up 9; down 9", False),
    ],
)
def test_it_takes_three_presses_over_twenty_seconds_with_two_tiles_wrong_at_most(steps, stuck):
    assert says_stuck(steps) == stuck


@pytest.mark.parametrize(
    ("steps", "tile"),
    [
        ("dice 5 6  3 4; press; down 9 2; press; hold 2; down 4; hold 2", 4),
        ("dice 5 6  3 4; press; down 9 2; press; hold 2; up 9; hold 2", 9),
        ("dice 5 6; press; down 9", None),  # a wrong sum is the player's fault
    ],
)
def test_in_mid_turn_a_tile_is_blamed_only_if_it_must_be_put_back(steps, tile):
    notice = f"Tile {tile} may be stuck: hold ROLL for 8 seconds" if tile else "2 short of 11"
    Box().play(f"{steps}; press; wait 10; press; wait 10; press").expect(notice=notice)


def test_only_the_tiles_that_lie_wrongly_are_blamed_and_each_is_cleared_by_moving():
    box = Box(variant="three_down").play("up 2; down 9; press; wait 10; press; wait 10; press")
    box.expect(notice="Tile 2 may be stuck: hold ROLL for 8 seconds").play("down 5; up 5; down 2")
    box.expect(notice="Tile 9 may be stuck: hold ROLL for 8 seconds").play("up 9").expect(
        notice=None
    )


def test_the_count_of_presses_starts_again_when_other_tiles_lie_wrongly():
    assert not says_stuck("down 9; press; wait 10; press; down 8; wait 10; press")
    assert not says_stuck("down 9; press; down 8; press; wait 20; press")
    assert says_stuck("down 9; press; wait 10; press; down 1; up 1; wait 10; press")


def after_quiet_games(data, by_tile, **settings):
    with closing(Store(Folder(data))) as store:
        store.save([QuietGamesCounted(by_tile)], None)
    return Box(data, odds=False, **settings)


@pytest.mark.parametrize(
    ("tile", "games", "silent"),
    [(1, 19, False), (9, 20, True), (1, 21, True), (10, 99, False), (10, 100, True)],
)
def test_a_tile_is_silent_after_twenty_games_or_a_hundred_above_nine(tmp_path, tile, games, silent):
    notice = f"Tile {tile} has gone silent: hold ROLL for 8 seconds" if silent else None
    after_quiet_games(tmp_path, {tile: games}, tiles=10).expect(notice=notice)


def test_a_game_counts_against_the_tiles_that_it_uses_and_that_never_moved(tmp_path):
    box = after_quiet_games(tmp_path, {1: 5, 2: 6, 4: 3, 5: 7, 7: 30, 11: 2}, variant="three_down")
    box.play("up 2 3; down 2 3 4 6 7 8; up 4 6 7 8")
    assert box.loop.house.quiet_games == {1: 5, 2: 6, 4: 3, 5: 7, 11: 2}
    box.play("dice 1 1; press; wait 3").expect(phase="game_over")
    assert box.loop.house.quiet_games == {1: 5, 5: 8, 9: 1, 11: 2}
    box.play("press; dice 1 1; press").expect(phase="game_over")  # no tile has moved at all
    assert box.loop.house.quiet_games == {1: 5, 5: 8, 9: 1, 11: 2}


@pytest.mark.parametrize(
    ("tiles", "gap", "length", "ignored"),
    [
        ("4 4", 30, 0.1, False),
        ("4 4 4", 30, 0.1, True),
        ("4 4 4 4 4", 30, 0.1, True),
        ("4 4 4", 20.1, 1.9, True),
        ("4 4 4", 19.9, 0.1, False),
        ("4 4 4", 30, 2.1, False),
        ("4 4 5", 30, 0.1, False),
        ("4 5 4", 30, 0.1, True),
    ],
)
def test_the_third_lone_blip_shows_that_nobody_is_there(tiles, gap, length, ignored):
    box = Box().play("wait 100; press")
    for tile in tiles.split():
        box.play(f"wait {gap}; contact {tile} closed; wait {length}; contact {tile} open")
    box.wait(699 - box.clock.now())
    assert not box.view.idle
    assert bool(box.play("wait 3").view.idle) == ignored


@pytest.mark.parametrize("tile", [3, 7])
def test_a_flip_in_the_middle_of_another_tiles_blip_is_somebody(tile):
    box = Box().play("wait 100; " + "contact 4 closed; wait 0.1; contact 4 open; wait 300; " * 3)
    assert box.play("contact 4 closed; wait 0.5").view.idle
    assert not box.play(f"contact {tile} closed; wait 0.5; contact 4 open; wait 1").view.idle
