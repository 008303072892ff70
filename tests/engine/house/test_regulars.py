"""Who becomes a regular, how they are listed, and what is left when one is removed."""

import pytest

from shutbox.flight import snapshot
from tests.box import Box
from tests.engine.contests.club import Club
from tests.shutbox.stick.helpers import Pub
from tests.shutbox.store.helpers import exported
from tests.turns import T36, T43


def test_a_removed_name_is_gone_from_every_screen_and_from_the_export(tmp_path):
    box = Box(tmp_path, file={"players": "Rude,Bob"}).play(f"{T36}; {T43}")
    box.through_menu("Landlord", "Regulars", "Rude", "Remove", "Remove").leave_menu()
    for _ in ("at once", "after a power cut"):
        screens = [box.view, box.play("wait 602").view]
        for path in (
            ["Review"],
            ["Landlord", "Past games"],
            ["Leaderboard", "All time"],
            ["New game"],
        ):
            screens.append(box.play("down 1; up 1").through_menu(*path).view)
            box.leave_menu()
        assert "Rude" not in repr(screens)
        assert "(removed) 36, Bob 43" in repr(screens)
        box.play("power-cycle")
    assert exported(tmp_path, columns=["player", "total"]) == [("", "36"), ("Bob", "43")]


def test_a_removed_name_can_be_used_by_somebody_new():
    box = (
        Box(file={"players": "Ann"})
        .play(T36)
        .through_menu("Landlord", "Regulars", "Ann", "Remove", "Remove")
    )
    box.leave_menu().through_menu("New game", "Names", "Player 1", "New name").play(
        "type Ann; press"
    )
    box.choose("Choose the game", "Shut the Box").put_right().play(f"up all; {T43}")
    assert {(row.name, row.games, row.lowest) for row in box.loop.house.records.standings} == {
        ("Ann", 1, 43)
    }
    assert box.past_games == [[("Ann", 43)], [(None, 36)]]


@pytest.mark.parametrize(
    ("old", "into", "seated"),
    [("Ann", "Zoë", ["Player 1", "Bob", "Zoë"]), ("Zoë", "Ann", ["Ann", "Bob", "Player 3"])],
)
def test_two_who_are_merged_keep_one_seat_and_a_guest_takes_the_other(old, into, seated):
    box = Club(file={"players": "Ann,Bob,Zoë"})
    box.through_menu("Landlord", "Regulars", old, "Change the name").type("\b" * 3 + into)
    assert box.play("wait 0.1; press").choose("Merge them").leave_menu().seated == seated


def test_a_regular_keeps_their_seat_under_a_new_name():
    box = Club(file={"players": "Ann,Bob,Zoë"})
    box.through_menu("Landlord", "Regulars", "Bob", "Change the name").type("by")
    assert box.play("wait 0.1; press").leave_menu().seated == ["Ann", "Bobby", "Zoë"]


def test_configured_players_are_regulars_before_they_roll():
    box = Box(players="Ann,Player 2,computer:easy,Bob").through_menu("Landlord", "Regulars")
    assert [entry.label for entry in box.menu.entries] == ["New name", "Ann", "Bob"]


def test_199_names_and_2_make_201(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (stick / "names.txt").write_text("\n".join(names := [f"N{n}" for n in range(199)]))
    box = Pub(tmp_path / "data", players="Ann,Bob").use(stick).choose("Take the names", "Add them")
    for _ in ("at once", "after a power cut"):
        assert sorted(box.loop.house.regulars) == sorted(["Ann", "Bob", *names])
        box.pull().play("power-cycle")


@pytest.mark.parametrize(
    "path",
    [
        ["Landlord", "Regulars"],
        ["Players", "Names and computers", "Player 1"],
        ["Contests", "Regulars' pages"],
        ["Contests", "Draw a cup"],
    ],
)
def test_every_page_lists_them_in_the_same_order_whoever_played_last(path):
    names = ["ann", "Émile", "Eve", "Zoë"]
    box = Club(regulars=["Eve", "Zoë", "ann", "Émile"])
    assert [label for label in box.through_menu(*path).labels if label in names] == names
    box.leave_menu().through_menu(
        "Players", "Names and computers", "Player 1", "Zoë", "Zoë", "Guest"
    )
    box.leave_menu()
    assert [label for label in box.through_menu(*path).labels if label in names] == names


def test_equals_on_the_leaderboard_are_in_alphabetical_order():
    box = Club(players="Zoë,Émile,Eve").turns(43, 43, 43).through_menu("Leaderboard")
    assert [row[:2] for row in box.rows] == [("1", "Émile"), ("1", "Eve"), ("1", "Zoë")]


def merged(box, old, into):
    box.through_menu("Landlord", "Regulars", old, "Change the name").type("\b" * len(old) + into)
    return box.play("wait 0.1; press").choose("Merge them").leave_menu()


def parted(box, old, into):
    return box.put_right_page("Corrections", f"{old} merged with {into}", "Undo it").leave_menu()


@pytest.mark.parametrize("between", ["wait 1", "power-cycle"])
@pytest.mark.parametrize("league", [False, True])
def test_undoing_a_merge_gives_back_the_seat_in_the_game_on_the_table(tmp_path, between, league):
    box = Club(tmp_path, file={"players": "Ann,Bob", "league": league}, regulars=["Cy", "Di"])
    merged(merged(box.turns(43), "Bob", "Cy"), "Cy", "Di").play(between)
    assert parted(box, "Cy", "Di").seated == ["Ann", "Cy"]
    assert parted(box, "Bob", "Cy").turns(36).seated == ["Ann", "Bob"]
    assert exported(tmp_path, columns=["player", "won"]) == [("Ann", "0"), ("Bob", "1")]
    assert box.play("up all; press").seated == ["Ann", "Bob"]


def test_undoing_a_merge_parts_two_who_share_the_result_on_the_table():
    box = merged(Club(file={"players": "Ann,Bob"}).turns(36, 43), "Ann", "Bob")
    assert parted(box, "Ann", "Bob").seated == ["Ann", "Bob"]


def test_undoing_a_merge_leaves_a_game_that_began_after_it():
    box = merged(Club(file={"players": "Ann,Bob"}, regulars=["Cy"]).turns(36, 43), "Bob", "Cy")
    assert parted(box.turns(43), "Bob", "Cy").seated == ["Ann", "Cy"]


def recorded(box, data):
    """The flight recording's snapshots, unpacked."""
    box.play("wait 3; hold 2; wait 2").close()
    loads = [
        line.split()[2]
        for line in (data / "flight.log").read_text().splitlines()
        if line.startswith("load")
    ]
    assert loads
    return repr(list(map(snapshot.unpacked, loads)))


@pytest.mark.parametrize("scores", [(), (36,), (36, 43)])
def test_one_who_is_removed_at_the_table_is_not_in_the_flight_recording(tmp_path, scores):
    box = Club(tmp_path, regulars=["Rude", "Bob"]).open_night().seat("Rude", "Bob").turns(*scores)
    box.through_menu("Landlord", "Regulars", "Rude", "Remove", "Remove").leave_menu()
    assert "Rude" not in recorded(box, tmp_path)


def test_the_others_skill_is_still_judged_after_a_removal():
    def skill_of_bob(*path):
        box = Club(file={"players": "Bob,Rude"}).turns(26).through_menu("Landlord", *path)
        rows = box.leave_menu().turns(43).loop.house.records.standings
        return [row for row in rows if row.name == "Bob"]

    assert skill_of_bob("Regulars", "Rude", "Remove", "Remove") == skill_of_bob()


def test_a_name_pad_that_was_left_keeps_no_removed_name(tmp_path):
    box = Club(tmp_path, regulars=["Rude"])
    box.through_menu("Landlord", "Regulars", "Rude", "Change the name").play("up 1")
    box.play("touch menu; touch menu; touch entry 2; touch entry 2; wait 61; up all")
    assert box.loop.house.regulars == ()
    assert "Rude" not in recorded(box, tmp_path)


@pytest.mark.parametrize("between", ["wait 1", "power-cycle"])
def test_the_config_file_does_not_seat_a_removed_name_on_the_next_league_night(tmp_path, between):
    box = Club(tmp_path, file={"players": "Rude,Bob", "league": True}).turns(36, 43)
    box.through_menu("Landlord", "Regulars", "Rude", "Remove", "Remove").leave_menu().play(between)
    assert box.play("wait 86400; press").turns(36, 43).seated == ["Player 1", "Bob"]
    assert box.loop.house.regulars == ("Bob",)
    assert "Rude" not in recorded(box, tmp_path)


def test_nor_does_it_make_a_second_regular_of_one_who_was_renamed():
    box = Club(file={"players": "Ann,Bob", "league": True})
    box.through_menu("Landlord", "Regulars", "Bob", "Change the name").type("by")
    box.play("wait 0.1; press").leave_menu().play("wait 86400; press").turns(36, 43)
    assert sorted(box.loop.house.regulars) == ["Ann", "Bobby"]
