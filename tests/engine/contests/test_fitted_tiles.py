"""Contests on a box that has exactly the tiles that they need, or too few."""

import pytest

from engine.house.commands import ChangeSettings
from tests.box import seeded_dice
from tests.engine.contests.club import Club, drawn
from tests.engine.contests.teams import sides


def rewired(box, fitted):
    """Its house rules have nine tiles from now on."""
    change = ChangeSettings({"fitted_tiles": fitted, "tiles": 9})
    box.loop.engine.steward.apply(change, seeded_dice(0), code_given=True)
    return box


def test_a_cup_is_played_on_a_box_with_no_tile_to_spare():
    box = rewired(drawn(3, tiles=10), 10).play("press").expect(menu=None)
    assert (len(box.view.tiles), box.view.ribbon) == (10, "Cup: Final")


def test_so_is_a_team_match():
    box = rewired(sides.started(2, tiles=10), 10).play("press").put_right()
    box.expect(menu=None, prompt="Home 1: press ROLL", open=list(range(1, 11)))


@pytest.mark.parametrize(("fitted", "league_turn"), [(10, 1), (9, None)])
def test_seating_puts_the_seasons_tiles_back_only_if_the_box_has_them(fitted, league_turn):
    box = Club(regulars=["Bob"], players="Ann", tiles=10).open_night().seat("Ann").turns(43)
    rewired(box, fitted).seat("Bob")
    box.expect(league_turn=league_turn, open=list(range(1, fitted + 1)))
