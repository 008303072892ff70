"""What a view says of its own parts."""

from tests.box import Box


def test_a_tile_is_open_chosen_for_this_move_or_shut_by_an_earlier_one():
    tiles = Box().play("dice 5 6  2 3; press; down 9 2; press; down 4").view.tiles
    lying = {tile.number: tile.lie for tile in tiles if tile.lie != "open"}
    assert lying == {2: "shut", 4: "chosen", 9: "shut"}
