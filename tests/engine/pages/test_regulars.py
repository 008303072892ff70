"""The landlord's pages for a regular: what they ask, and where they lead afterwards."""

import pytest

from tests.engine.contests.club import Club


def rename(box, old, new):
    box.through_menu("Landlord", "Regulars", old, "Change the name")
    box.type("\b" * len(old) + new)
    return box.play("wait 0.1; press")


def test_removing_a_regular_counts_their_own_games_of_every_night_and_returns_to_the_list():
    box = Club(file={"players": "Ann,Bob,Cy"}).turns(43, 43, 43, 43, 43, 43)
    box.play("power-cycle").turns(43, 43, 43)
    box.through_menu("Landlord", "Regulars", "Bob", "Remove")
    assert box.menu.subtitle == "The name and its 3 games leave the leaderboard"
    assert box.choose("Remove").labels == ["New name", "Ann", "Cy"]


@pytest.mark.parametrize("names", ["Ann,Anne", "Anne,Bob,Ann"])
def test_two_who_are_playing_each_other_cannot_be_merged(names):
    box = rename(Club(players=names).play("dice 5 6; press"), "Anne", "Ann")
    box.expect(notice="They cannot be merged while they play against each other")


def test_one_who_is_playing_can_be_merged_with_one_who_is_not_and_the_list_returns():
    box = Club(file={"players": "Anne,Bob"}, regulars=["Ann"]).play("dice 5 6; press")
    assert rename(box, "Anne", "Ann").choose("Merge them").labels == ["New name", "Ann", "Bob"]
