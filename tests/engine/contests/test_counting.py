"""How the turns of a contest's game come into the ledger."""

from engine.ledger import counting
from engine.ledger.contests import Contests
from engine.ledger.entries import OPEN, PERFECT, PLAYED, Account
from tests.engine.contests.club import Club, drawn
from tests.shutbox.store.helpers import stored

CUP = Account("cup", 1)


def entered(contests):
    return [(turn.player, turn.score, turn.ending) for turn in contests.book(CUP).turns]


def test_a_heat_that_began_before_there_was_a_ledger_gets_its_earlier_turns():
    box = Club(players="Ann,Bob", rounds=2).turns(19, 36, 26).play("up all; dice 5 6; press")
    called = counting.with_new_game(Contests(), CUP)
    assert entered(
        counting.with_turns_of(called, box.loop.house.game, [CUP], just_begun=False)
    ) == [
        ("Ann", 19, PLAYED),
        ("Bob", 36, PLAYED),
        ("Ann", 26, PLAYED),
        ("Bob", 45, OPEN),
    ]


def test_a_shut_box_stays_on_record_as_one_while_its_heat_goes_on(tmp_path):
    box = drawn(3, tmp_path).play("press").turns(0, 43)
    first, second, _ = box.seated
    assert entered(stored(tmp_path).memory.contests) == [(first, 0, PERFECT), (second, 43, PLAYED)]


def test_tiles_that_start_down_cost_nothing_in_an_abandoned_turn_with_wooden_dice():
    box = Club(players="Ann", league=True, throw="hand", variant="three_down").put_right()
    box.play("down 9; touch new_game; touch roll").choose("New game")
    assert box.scores_tonight == [4 + 5 + 6 + 7 + 8]


def test_a_turn_that_the_end_of_a_knockout_cuts_short_scores_its_open_tiles():
    box = Club(players="Ann,Bob", league=True, throw="hand", match="knockout").put_right()
    box.play("down 9 8").through_menu("Leave the game", "Bob", "Leave")
    assert (box.phase, box.scores_tonight) == ("game_over", [28])
