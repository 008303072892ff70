"""An open contest, from its first ticket to its play-off."""

import json
from random import Random

import pytest

from engine.contests.open.commands import ClaimTicket
from engine.contests.registry import CONTESTS
from engine.view.view import Mood
from tests.box import seeded_dice
from tests.engine.contests.club import CODE, NOON, Club, table, table_command
from tests.engine.contests.open.fete import CLOSING, started


def written(data):
    return json.loads(table_command(data, "--of", "open", "--format", "json"))


def places(data):
    return [(place, ticket) for place, ticket, *_ in table(data, "--of", "open")]


def test_between_goes_it_takes_only_raising_the_tiles_and_roll(replay, tmp_path):
    started(tmp_path).close()
    go = "dice 5 6  1 1; press; down 9 2; press; wait 3; state; up all; "
    steps = f"{go * 2} dice 3 3; press; state".replace("; ", "\n")
    *ends, third = replay(steps, "--no-touch", "--data-dir", tmp_path)
    assert [(one["phase"], one["prompt"]) for one in ends] == [
        ("turn_over", f"Raise tiles 2 and 9 for Ticket {number}") for number in (2, 3)
    ]
    assert [third[key] for key in ("ticket", "dice", "to_beat")] == [3, [3, 3], 34]


def test_the_screen_shows_the_ticket_the_score_to_beat_and_the_leaders():
    box = started().turns(36)
    assert (box.view.banner, box.view.offer) == ("In the lead!", "To name ticket 1, hold ROLL")
    view = box.turns(43, 19, 43).play("up all").view
    assert (view.ribbon, view.scene.to_beat, view.offer) == ("Ticket 5", 19, "")
    assert view.tonight == (
        ("1", "Ticket 3", "19"),
        ("2", "Ticket 1", "36"),
        ("3", "Ticket 2", "43"),
    )


def test_only_a_go_that_leads_is_cheered():
    box = started()
    banners = [box.turns(score).view.banner for score in (36, 43, 36, 26)]
    assert banners == ["In the lead!", "", "Level with the best!", "In the lead!"]
    assert box.play("wait 602").view.banner == ""  # nor over attract mode


def test_the_tiles_that_a_go_starts_with_are_asked_for_between_goes():
    box = started(throw="hand", variant="three_down").play("down 9; press; wait 3; up all")
    box.expect(prompt="Put tiles 1, 2 and 3 down for Ticket 2")


def test_attract_mode_shows_the_ranking_until_the_contest_is_closed():
    box = started().turns(36)
    (picture,) = CONTESTS["open"].pictures(box.loop.house.contests)
    assert picture.heading == "Open contest 1"
    box.contests(*CLOSING, "Close it")
    assert CONTESTS["open"].pictures(box.loop.house.contests) == []


def test_each_new_contest_opens_on_its_own_page():
    box = Club()
    for number in (1, 2, 3):
        box.contests("Open contest", "Start it")
        assert box.menu.picture.heading == f"Open contest {number}"
        box.choose(*CLOSING[1:], "Close it").leave_menu()


def test_a_go_can_be_given_to_any_ticket_and_only_a_tickets_first_counts():
    box = started().turns(43, 36, 34, 26).put_right_page("Ticket 4: 26", "Give it to")
    assert box.labels == ["Ticket 3", "Ticket 2", "Ticket 1"]
    box.choose("Ticket 2", "Give it")
    assert [entry[1:3] for entry in box.menu.entries[2:]] == [
        ("Ticket 2: 26", "Extra"),
        ("Ticket 3: 34", ""),
        ("Ticket 2: 36", ""),
        ("Ticket 1: 43", ""),
    ]


@pytest.mark.parametrize(("name", "score"), [("Ticket 1", 36), ("Ticket 3", 43)])
def test_a_correction_after_closing_says_who_wins(name, score):
    box = started().turns(36, 34, 43).contests(*CLOSING, "Close it")
    box.put_right_page(f"{name}: {score}", "Set the score", "7")
    assert box.told == [f"{name}'s total becomes 7", f"{name} wins!"]


def test_a_score_is_not_among_the_leaders_until_its_dice_have_landed():
    box = started().play("dice 1 1  1 1; press; down 2; contact roll closed; wait 0.1")
    assert box.play("contact roll open; wait 0.3").expect(phase="rolling").view.tonight == ()


def test_a_name_belongs_to_its_ticket_and_only_the_last_can_be_claimed(tmp_path):
    box = started(tmp_path, regulars=["Ann"]).lock().turns(19, 36).play("up all")
    box.through_menu("Name ticket 2").type("Ann")
    box.play("wait 0.1; press").leave_menu().turns(43)
    box.loop.engine.steward.apply(ClaimTicket(1, 1, "Sly"), seeded_dice(0), code_given=False)
    assert [row[1:3] for row in table(tmp_path, "--of", "open")] == [(1, ""), (2, "Ann"), (3, "")]
    box.contests("Open contest", "Close or pause", "Names").play(CODE)
    box.choose("Ann, ticket 2", "No name", "Ticket 1", "New name").type("Zoë")
    box.play("wait 0.1; press")
    assert [row[2] for row in table(tmp_path, "--of", "open")] == ["Zoë", "", ""]
    assert box.labels == ["Zoë, ticket 1", "Ticket 2", "Ticket 3"]
    assert box.loop.house.regulars == ("Ann",)


def test_a_leader_is_asked_for_a_name_until_the_next_go_has_its_roll():
    box = started().turns(36).play("up all; wait 3").expect(ticket=2)
    assert box.view.offer == "To name ticket 1, hold ROLL"
    assert box.play("dice 5 6; press").view.offer == ""


def test_a_ticket_that_has_a_name_cannot_be_claimed_again():
    box = started().turns(36)
    box.through_menu("Name ticket 1").type("Ann")
    assert box.play("wait 0.1; press").labels == ["Next go", "Close or pause", "Put right"]


@pytest.mark.parametrize("closed", [False, True])
def test_the_holder_of_a_cancelled_go_may_play_again_until_the_contest_is_closed(closed):
    box = started().turns(36, 43)
    if closed:
        box.contests(*CLOSING, "Close it")
    assert box.put_right_page("Ticket 2: 43", "Cancel it").told == [
        "Ticket 2 will not have taken part",
        *["Its holder may play again, with a new ticket"] * (not closed),
    ]


def test_a_tie_can_share_first_place(tmp_path):
    box = started(tmp_path, calendar=NOON).turns(19, 36, 19).lock().contests(*CLOSING)
    assert box.play(CODE).menu.subtitle == "2 tickets have the best score, 19"
    assert box.choose("They share first place").menu.title == "Ticket 1 and Ticket 3 share the win"
    assert written(tmp_path) == {
        "number": 1,
        "closed": True,
        "rows": [
            {"place": place, "ticket": ticket, "player": "", "total": total, "corrected": False}
            for place, ticket, total in ((1, 1, 19), (1, 3, 19), (3, 2, 36))
        ],
    }
    honours = box.leave_menu().contests("Results", "Roll of honour").rows
    assert [row[1:] for row in honours] == [
        (f"Ticket {n}", "Open contest 1", "25 December 2026") for n in (1, 3)
    ]


def test_a_play_off_goes_on_until_one_leads_and_a_ticket_can_be_passed(tmp_path):
    box = started(tmp_path).turns(19, 19, 36, 19, 19).contests(*CLOSING, "A play-off")
    box.choose("Close or pause", "Without Ticket 2", "Pass it").play("press").put_right()
    order = []
    for score in (34, 43, 34, 36, 26):
        order.append(box.play("up all; wait 3; power-cycle").view.ribbon)
        box.turns(score)
    assert order == [f"Play-off: Ticket {n}" for n in (1, 4, 5, 1, 5)]
    assert box.view.headline == "Ticket 5 wins!"
    assert places(tmp_path) == [(1, 5), (2, 1), (3, 4), (4, 2), (5, 3)]
    assert {row["total"] for row in written(tmp_path)["rows"]} == {19, 36}


def test_the_last_ticket_left_in_a_play_off_wins_without_playing(tmp_path):
    box = started(tmp_path).turns(19, 19).contests(*CLOSING, "A play-off")
    box.choose("Close or pause", "Without Ticket 1", "Pass it")
    assert (box.menu.title, places(tmp_path)) == ("Ticket 2 wins!", [(1, 2), (2, 1)])


def test_the_winner_is_cheered_at_the_close_and_not_when_it_is_looked_up():
    box = started().turns(19, 36)
    assert box.contests("Open contest").view.mood is Mood.CALM
    assert box.choose(*CLOSING[1:], "Close it").view.mood is Mood.WON
    box.leave_menu().contests("Results", "Past open contests")
    assert (box.choose(box.labels[0]).menu.title, box.view.mood) == ("Ticket 1 wins!", Mood.CALM)


def test_a_go_that_is_left_half_played_scores_its_open_tiles(tmp_path):
    box = started(tmp_path).play("dice 5 6  4 4; press; down 9 2; press")
    box.contests("Open contest", "Close or pause", "Give up this turn", "Give up")
    box.play("press").put_right().play(
        "dice 4 5  3 3; press; down 9; press; touch new_game; touch roll"
    )
    box.choose("New game").put_right().turns(0).contests(*CLOSING, "Close it")
    assert table(tmp_path, "--of", "open") == [(1, 1, "", 34), (2, 2, "", 36)]


def test_giving_up_says_what_the_go_scores_as_its_tiles_lie(tmp_path):
    box = started(tmp_path, throw="hand").play("down 9; wait 1; down 8; wait 1")
    box.contests("Open contest", "Close or pause", "Give up this turn")
    score = int(box.menu.subtitle.removeprefix("This turn still counts, and scores "))
    box.choose("Give up")
    assert table(tmp_path, "--of", "open") == [(1, 1, "", score)]


def test_a_correction_that_leaves_the_play_off_as_it_is_says_nothing_of_it():
    box = started().turns(19, 19, 36).contests(*CLOSING, "A play-off")
    box.put_right_page("Ticket 3: 36", "Set the score", "30")
    assert box.told == ["Ticket 3's total becomes 30"]


def test_a_turn_of_the_play_off_can_go_only_to_another_who_is_in_it():
    box = started().turns(19, 36, 19).contests(*CLOSING, "A play-off")
    box.play("press").put_right().turns(43).put_right_page("Ticket 1: 43", "Give it to")
    assert box.labels == ["Ticket 3"]


def test_a_correction_after_closing_moves_the_title_or_brings_another_into_the_play_off(tmp_path):
    box = started(tmp_path).turns(19, 19, 36).contests(*CLOSING, "A play-off")
    box.play("press").put_right().turns(43, 36)
    box.put_right_page("Ticket 3: 36", "Set the score", "19")
    assert box.told == ["Ticket 3's total becomes 19", "Still to play off: Ticket 3"]
    box.choose("Change it").leave_menu().play("up all").turns(26)
    assert places(tmp_path) == [(1, 3), (2, 2), (3, 1)]


@pytest.mark.parametrize(("throw", "tickets"), [("hand", 400), ("box", 40)])
def test_a_long_queue_agrees_with_a_count_on_paper(throw, tickets, tmp_path):
    rng, box, paper = Random(tickets), started(tmp_path, throw=throw), {}

    def go(score):
        if throw == "box":
            return box.turns(score)
        tiles = {43: "2", 36: "9", 34: "9 2", 26: "9 2 8"}[score]
        return box.play(f"up all; wait 3; down {tiles}; press; wait 3")

    for ticket in range(1, tickets + 1):
        paper[ticket] = 26 if ticket % (tickets // 4) == 1 else rng.choice((43, 36, 34))
        go(paper[ticket])
        if rng.random() < 8 / tickets:
            box.play("power-cycle")
        if ticket % (tickets // 4) == 5:
            box.put_right_page(f"Ticket {ticket}: {paper[ticket]}", "Cancel it", "Cancel it")
            box.choose(f"Ticket {ticket - 1}: {paper[ticket - 1]}", "Set the score", "40")
            box.choose("Change it").choose(f"Ticket {ticket - 2}: {paper[ticket - 2]}")
            box.choose("Give it to", f"Ticket {ticket}", "Give it").leave_menu()
            paper[ticket], paper[ticket - 1] = paper.pop(ticket - 2), 40
    box.contests(*CLOSING, "A play-off").play("press").put_right()
    tied = [ticket for ticket in paper if paper[ticket] == 26]
    play_off = dict(zip(tied, (43, 34, 36, 36), strict=True))
    for score in play_off.values():
        go(score)
    ranks = {ticket: (total, play_off.get(ticket, 0)) for ticket, total in paper.items()}
    assert table(tmp_path, "--of", "open") == sorted(
        (1 + sum(other < own for other in ranks.values()), ticket, "", own[0])
        for ticket, own in ranks.items()
    )
    assert box.play("power-cycle").loop.house.regulars == ()


def test_giving_up_one_go_leaves_another_that_has_begun(tmp_path):
    box = started(tmp_path).play("dice 5 6  4 4; press; down 9 2; press")
    box.put_right_page("Ticket 1: 34", "Cancel it", "Cancel it").leave_menu()
    box.contests("Open contest").play("press").put_right().play("dice 3 4; press")
    box.put_right_page("Corrections", "Ticket 1's 34 cancelled", "Undo it").leave_menu()
    box.contests("Open contest", "Close or pause", "Give up this turn")
    assert box.menu.title == "Does Ticket 2 give up?"
    box.choose("Give up").play("press").put_right().expect(ticket=1, dice=[4, 4])
    assert table(tmp_path, "--of", "open") == [(1, 2, "", 45)]


@pytest.mark.parametrize("throw", ["box", "hand"])
def test_the_question_at_the_close_counts_a_go_that_has_begun(throw, tmp_path):
    box = started(tmp_path, throw=throw)
    if throw == "box":
        box.turns(43).play("up all; wait 3; dice 5 6  4 4; press; down 9 2; press")
    else:
        box.play("down 2; press; up all; wait 4; down 9 2")
    assert box.contests(*CLOSING).menu.subtitle == "Ticket 2 wins!"
    box.choose("Close it")
    assert table(tmp_path, "--of", "open") == [(1, 2, "", 34), (2, 1, "", 43)]


def test_a_go_with_wooden_dice_that_was_put_off_is_given_up_with_its_open_tiles(tmp_path):
    box = started(tmp_path, throw="hand").play("down 9 8")
    box.play("touch new_game; touch roll").choose("New game").play("power-cycle")
    box.contests("Open contest", "Close or pause", "Give up this turn")
    assert box.menu.subtitle == "This turn still counts, and scores 28"
    box.choose("Give up")
    assert table(tmp_path, "--of", "open") == [(1, 1, "", 28)]


def test_a_go_that_is_still_in_play_after_a_power_cut_has_no_place_yet(tmp_path):
    box = started(tmp_path).turns(43).play("up all; dice 5 6; press; power-cycle")
    assert places(tmp_path) == [(1, 1)]
    box.play("down 9 2; dice 1 1; press")
    assert places(tmp_path) == [(1, 2), (2, 1)]
