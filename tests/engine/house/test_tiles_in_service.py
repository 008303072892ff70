"""What becomes of the game on the table when the box gains or loses a tile."""

import pytest

from tests.box import Box
from tests.turns import T43


@pytest.mark.parametrize(("tiles", "found"), [(9, 9), (9, 10), (10, 10)])
def test_a_game_that_fits_the_box_outlasts_the_wizard_and_a_power_cut(tiles, found):
    box = Box(file={"tiles": tiles}).play("dice 5 6; press")
    box.through_menu("Landlord", "Service", "Wiring").play("up all; wait 5; press; press")
    box.down(*range(1, found + 1))
    for steps in ("press; up all; press", "power-cycle"):
        box.play(steps).expect(menu=None, dice=[5, 6], open=list(range(1, tiles + 1)))


def test_a_game_that_uses_every_tile_outlasts_a_power_cut():
    Box(tiles=12).play("dice 5 6; press; power-cycle").expect(dice=[5, 6], open=list(range(1, 13)))


@pytest.mark.parametrize(
    ("before", "after", "in_play"),
    [([], [8], "12345679"), ([3], [3, 8], "1245679")],
)
def test_a_tile_that_breaks_leaves_the_game_under_way(tmp_path, before, after, in_play):
    Box(tmp_path, broken_tiles=before).play("dice 5 6; press").close()
    box = Box(tmp_path, broken_tiles=after).play("wait 1")
    box.expect(dice=[5, 6], open=list(map(int, in_play)))


def test_a_tile_that_is_mended_is_back_for_the_next_turn(tmp_path):
    Box(tmp_path, players="Ann,Bob", broken_tiles=[3]).play("dice 1 1; press").close()
    box = Box(tmp_path, players="Ann,Bob").play("dice 1 1; down 2; press; up all; wait 3")
    box.expect(player=1, open=list(range(1, 10))).play(T43).expect(totals=[40, 43])
