"""The upgrade from format 3 keeps a league's table, and finds the turn that is being played."""

import pytest

from tests.engine.contests.club import table, totals
from tests.shutbox.store.helpers import stored
from tests.shutbox.store.old_store import NEXT, OldStore, by_hand, thrown, turns

AT_34 = [*thrown([9, 2]), ["roll", [4, 4]]]
TO_26 = "dice 1 1; down 8; press"


def ledger_of(data):
    return stored(data).memory.contests.ledger


def entries(data):
    """Oldest first."""
    newest_first = ledger_of(data).newest_first()
    return [(turn.player, turn.score, turn.ending) for _, turn in newest_first][::-1]


@pytest.mark.parametrize(
    ("rules", "full_box"),
    [
        ({"tiles": 12}, 78),
        ({"variant": "three_down"}, 39),
        ({"tiles": 10, "scoring": "count"}, 10),
        ({"tiles": 10, "variant": "three_down", "scoring": "digital"}, 45678910),
    ],
)
def test_a_turn_that_was_struck_out_stays_a_full_box(data, rules, full_box):
    old = OldStore(data, **rules)
    struck, other = old.game(A=[4]), old.game(A=[5])
    old.night(("A", 4, struck), ("A", 5, other), struck=[struck])
    assert totals(old.saved()) == {"A": full_box + 5 + full_box}


def test_a_full_box_is_tied_to_its_struck_game_unless_a_rescue_has_lost_that(data):
    old = OldStore(data)
    old.game(A=[], finished=False)
    first, second, lost = old.game(A=[19]), old.game(A=[26], B=[34]), 9
    counted = [("A", 19, first), ("A", 26, second), ("B", 34, second), ("B", 43, lost)]
    old.night(*counted, struck=[second, lost])
    corrections = ledger_of(old.saved()).corrections
    assert [(one.number, one.scope.value, one.entries, one.struck_game) for one in corrections] == [
        (5, "game", (2, 3), 2),
        (6, "turn", (4,), 0),
    ]


def test_a_turn_that_never_had_a_game_is_not_struck_out_with_another(data):
    old = OldStore(data, throw="hand")
    old.night(("A", 19, old.game(A=[19])), ("B", 36, 0), ("C", 26, old.game(C=[26])))
    box = old.upgraded().through_menu("Landlord", "Past games")
    for game in ("A 19", "C 26"):
        box.choose(game, "Strike out", "Strike it out")
    assert totals(data) == {"B": 36 + 45 + 45}


@pytest.mark.parametrize("new_season", [False, True])
def test_a_night_that_was_ended_stays_so(data, new_season):
    old = OldStore(data)
    old.night(("A", 19, old.game(A=[19])), is_open=False)
    if new_season:
        old.season(2)
    assert "Open the night" in old.upgraded().contests("League night").labels
    assert table(data, "--season", 1) == [(1, "A", 1, 1)]


def test_a_later_night_that_was_open_stays_so(data):
    old = OldStore(data)
    old.night(("A", 19, old.game(A=[19])), is_open=False)
    old.night(("A", 26, old.game(A=[26])), number=2)
    season = stored(old.saved()).memory.contests.held[0]
    assert season.tonight == ("league", 1, 2)
    assert [totals(data, night) for night in (1, 2)] == [{"A": 19 + 90}, {"A": 26 + 90}]


def test_each_of_a_players_turns_in_one_game_can_be_put_right_alone(data):
    old = OldStore(data, rounds=3)
    game = old.game(A=[19, 26, 34])
    old.night(("A", 19, game), ("A", 26, game), ("A", 34, game))
    old.upgraded().put_right_page("A 26", "Cancel it", "Cancel it")
    assert totals(data) == {"A": 19 + 34 + 45}


@pytest.mark.parametrize(
    ("match", "first", "earlier", "player"),
    [
        ("rounds", 0, turns(43, 36, 19, 26, 43, 36, 19), "B"),
        ("rounds", 2, turns(43, 36, 19, 26, 43), "B"),
        ("rounds", 0, [*turns(43, 36, 19), ["leave", 1], *turns(26, 43)], "A"),
        ("rounds", 0, [*turns(43), *thrown([9]), ["leave", 1], *turns(19, 26, 43)], "A"),
        ("rounds", 0, [*turns(43, 36)[:-1], ["leave", 1], NEXT, *turns(19, 26, 43)], "A"),
        ("knockout", 0, turns(19, 26, 19, 19, 19, 19), "A"),
        ("knockout", 0, turns(26, 19, 19, 19, 19, 19), "B"),
        ("knockout", 0, [*thrown([9, 2], [8, 1]), *turns(19)[-2:], *turns(*[19] * 5)], "A"),  # 44
    ],
)
def test_the_turn_in_play_counts_on_though_the_night_opened_in_mid_game(
    data, match, first, earlier, player
):
    old = OldStore(data, match=match, rounds=5)
    game = old.game(A=[], B=[], C=[], finished=False)
    old.put_on_table(game, "ABC", [*earlier, *AT_34], first)
    old.night((player, 34, game), last_is_on_table=True)
    old.upgraded().expect(league_turn=1).play(TO_26)
    assert entries(data) == [(player, 26, "played")]


def test_in_a_knockout_a_broken_tile_has_put_nobody_out(data):
    old = OldStore(data, match="knockout")
    game = old.game(A=[], B=[], finished=False)
    with_3_broken = turns(26, 26)  # 23 each
    with_4_broken = [*thrown([9, 2], [8]), ["broken", [3, 4]], *turns(26)[-2:], *turns(26)]  # 19
    steps = [*with_3_broken, *with_4_broken, ["broken", []], *AT_34]
    old.put_on_table(game, "AB", steps, broken=[3])
    old.night(("A", 34, game), last_is_on_table=True)
    old.upgraded().play(TO_26)
    assert entries(data) == [("A", 26, "played")]


@pytest.mark.parametrize("since", [[], [["leave", 2]], [["broken", [5]]]])
def test_the_last_turn_is_finished_once_the_next_has_been_called(data, since):
    old = OldStore(data)
    game = old.game(A=[], B=[], C=[], finished=False)
    old.put_on_table(game, "ABC", [*turns(19), *since])
    old.night(("A", 19, game), last_is_on_table=True)
    assert entries(old.saved()) == [("A", 19, "played")]


@pytest.mark.parametrize("undone", ["before", "after"])
def test_a_score_with_wooden_dice_can_be_undone(data, undone):
    old = OldStore(data, throw="hand", match="knockout")
    game = old.game(A=[], B=[], finished=False)
    steps = [*by_hand([7], [8], [3, 9]), ["undo"], ["score", [9]], NEXT, *by_hand([5, 6])]
    old.put_on_table(game, "AB", steps + [["undo"]] * (undone == "before"))
    old.night(("B", 11, game), last_is_on_table=True)
    box = old.upgraded().play("touch undo" * (undone == "after"))
    box.play("down 1 2 3 4 5 7 8 9; press")
    assert entries(data) == [("B", 6, "played")]


def test_a_first_turn_with_wooden_dice_goes_on_before_its_game_is_on_record(data):
    old = OldStore(data, throw="hand")
    old.put_on_table(None, "ABC", [["begin"]], first=2)
    old.night(("C", 45, 0), last_is_on_table=True)
    old.upgraded().play("down 9 7; press")
    assert entries(data) == [("C", 29, "played")]


@pytest.mark.parametrize("is_back", [False, True])
def test_a_turn_that_was_cut_short_keeps_its_score_when_its_heat_goes_on(data, is_back):
    old = OldStore(data)
    game, steps = old.game(A=[19], B=[], C=[], finished=False), [*turns(19), *AT_34]
    old.night(("A", 19, game), ("B", 34, game))
    if is_back:
        old.cup("ABC", on_table=[[0, 0, 0], [0, 1, 2], [], []])
        old.put_on_table(game, "ABC", steps)
    else:
        old.cup("ABC", paused=[game, [0, 0, 0], [0, 1, 2], [], steps])
    box = old.upgraded()
    if not is_back:
        box.contests("The cup").press()
    box.put_right().play(TO_26).expect(totals=[19, 26, 0])
    assert totals(data) == {"A": 19 + 45 + 45, "B": 34 + 45 + 45}
    assert entries(data)[:2] == [("A", 19, "played"), ("B", 34, "abandoned")]


@pytest.mark.parametrize("row", [("steps", 1, "not json", "", 1, 0), ("current", "setup", "{")])
def test_a_damaged_game_on_the_table_does_not_stop_the_upgrade(data, row):
    old = OldStore(data)
    old.put_on_table(game := old.game(A=[], finished=False), "A", AT_34)
    old.add(*row)
    old.night(("A", 34, game), last_is_on_table=True)
    old.upgraded().expect(notice="The saved game could not be loaded, so this is a new one")
    assert totals(data) == {"A": 34 + 45 + 45}
