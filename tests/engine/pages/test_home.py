"""What the main menu offers to a guest who has scored well."""

import pytest

from tests.engine.contests.club import Club
from tests.watching import marked_entries


@pytest.mark.parametrize(
    ("names", "scores", "marked"),
    [
        ("Ann,Player 2", (43, 36, 43, 34), True),
        ("Ann,Player 2", (43, 36, 34, 36), False),
        ("Player 1,Ann", (36, 43, 36, 34), False),
    ],
)
def test_naming_a_guest_who_has_won_is_marked_only_if_the_best_turn_is_theirs(
    names, scores, marked
):
    box = Club(players=names, rounds=2, hints=False).turns(*scores).play("up all; hold 2")
    assert box.labels[2] == "Put a name to it"
    assert marked_entries(box) == ["Put a name to it"] * marked


def test_a_guest_who_stays_under_a_name_changes_no_other_seat():
    box = Club(file={"players": "Ann,Player 2,Player 3,Player 4"}).turns(43, 43, 36, 43)
    box.through_menu("Put a name to it").play("type Sam; press").through_menu("Stay as Sam")
    assert box.play("up all; press").expect(totals=[0] * 4).seated == [
        *("Ann", "Player 2", "Sam", "Player 4")
    ]


def test_in_mid_game_a_guests_record_can_be_named_only_while_it_is_on_the_screen():
    box = Club(players="Ann,Player 2,Cy", hints=False).turns(43, 36)
    assert box.view.offer == "To put a name to the 36, hold ROLL"
    assert box.play("hold 2").labels[2] == "Put a name to it"
    box.leave_menu().play("up all; wait 3; dice 5 6; press; hold 2")
    assert box.labels[2] == "Players"


def test_it_is_offered_again_at_the_end_although_somebody_has_played_since():
    box = Club(players="Ann,Player 2,Cy", hints=False).turns(43, 36, 43)
    assert (box.view.banner, box.view.offer) == ("", "To put a name to the 36, hold ROLL")
