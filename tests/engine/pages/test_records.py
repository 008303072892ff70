"""The landlord's pages of past games."""

from tests.engine.contests.club import Club


def listed(box):
    return box.menu.title, [(entry.label, entry.value) for entry in box.menu.entries]


def test_striking_a_game_out_and_counting_it_again_each_return_to_the_list():
    box = Club(players="Ann").turns(43, 36).through_menu("Landlord", "Past games")
    box.choose("Ann 43", "Strike out", "Strike it out")
    assert listed(box) == ("Past games", [("Ann 36", ""), ("Ann 43", "Struck out")])
    box.choose("Ann 43", "Count again", "Count it")
    assert listed(box) == ("Past games", [("Ann 36", ""), ("Ann 43", "")])
