"""With wooden dice only the tiles know how a turn stands, so they must lie the same again."""

import pytest

from tests.engine.contests.club import drawn, table, totals
from tests.engine.contests.open.fete import started
from tests.engine.contests.teams.sides import playing

PUT_BACK = "Put tiles 8 and 9 down"


def heat(data):
    return drawn(3, data, throw="hand").play("press").put_right()


CONTESTS = {
    "The cup": heat,
    "Team match": lambda data: playing(2, data, throw="hand"),
    "Open contest": lambda data: started(data, throw="hand"),
}


def resumed(box, contest, meanwhile="up all"):
    box.play("touch new_game; touch roll").choose("New game").play(meanwhile)
    return box.contests(contest).play("press; up all")


@pytest.mark.parametrize("meanwhile", ["up all", "power-cycle; up all"])
@pytest.mark.parametrize("contest", CONTESTS)
def test_it_goes_on_only_once_its_tiles_are_down_again(tmp_path, contest, meanwhile):
    box = resumed(CONTESTS[contest](tmp_path).play("down 9; wait 2; down 8"), contest, meanwhile)
    box.expect(phase="set_tiles", prompt=PUT_BACK)
    box.play("power-cycle; down 7").expect(phase="set_tiles")
    box.play("up 7; down 9 8; wait 2; down 7; press")
    (book,) = box.loop.house.contests.ledger.books.values()
    assert [turn.score for turn in book.turns] == [21]


def test_it_keeps_them_when_it_is_put_off_again_before_they_are_down(tmp_path):
    box = resumed(started(tmp_path, throw="hand").play("down 9 8"), "Open contest")
    resumed(box, "Open contest").expect(prompt=PUT_BACK)
    box.contests("Open contest", "Close or pause", "Give up this turn", "Give up")
    assert table(tmp_path, "--of", "open") == [(1, 1, "", 28)]


def test_a_league_night_counts_the_same_score(tmp_path):
    box = drawn(3, tmp_path, throw="hand").leave_menu().open_night()
    box.contests("The cup").play("press").put_right().play("down 9 8")
    player = box.seated[0]
    resumed(box, "The cup").put_right().play("wait 2; down 7; press")
    assert box.scores_tonight == [21]
    assert player in totals(tmp_path)


def test_a_turn_that_had_not_begun_starts_with_every_tile_up(tmp_path):
    box = heat(tmp_path).play("down 9 8; press; wait 3")
    resumed(box, "The cup").put_right().play("wait 3; down 7; press")
    assert [seat.total for seat in box.view.seats][:2] == [28, 38]
