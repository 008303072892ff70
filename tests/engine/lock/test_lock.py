"""The landlord's lock guards the records, and never stops play."""

from itertools import pairwise

import pytest

from engine.contests.cup.commands import Withdraw
from engine.contests.put_right.commands import StrikeGame
from engine.house import commands
from engine.house.naming import RemoveRegular
from engine.house.steward import Command, Locked, OpenCommand
from engine.lock.commands import ChooseStick, SetCode
from tests.box import Box, seeded_dice
from tests.engine.contests.club import drawn
from tests.engine.input.faults import chatter
from tests.watching import timeline

GAME = "dice 1 1  1 1; press; down 2; press; wait 3"


def locked(**settings):
    box = Box(players="Ann", **settings).choose_code()
    return box.leave_menu().play("up all")


@pytest.mark.parametrize(
    "command",
    [
        commands.ChangeSettings({"scoring": "count"}),
        commands.ChangeSettings({"players": ("Bob",), "volume": 1}),
        RemoveRegular("Ann"),
        StrikeGame(1, True),
        SetCode(None),
        commands.Rewire(tuple(range(2, 12)), ()),
    ],
    ids=lambda command: type(command).__name__,
)
def test_the_write_path_refuses_what_needs_the_code(command):
    steward = locked().loop.engine.steward
    before = steward.house
    with pytest.raises(Locked):
        steward.apply(command, seeded_dice(0), code_given=False)
    assert (steward.house, steward.unsaved) == (before, [])
    assert steward.apply(command, seeded_dice(0), code_given=True)


def test_the_box_knows_the_eight_sticks_that_were_chosen_last():
    steward = Box().loop.engine.steward

    def known_after(digests, chosen=True):
        for digest in digests:
            steward.apply(ChooseStick(digest, chosen), seeded_dice(0), code_given=True)
        return "".join(steward.house.lock.sticks)

    assert known_after("abcdefgha") == "bcdefgha"
    assert known_after("i") == "cdefghai"
    assert known_after("dz", chosen=False) == "cefghai"


def test_nobody_is_withdrawn_from_a_cup_without_the_code():
    steward = drawn(3).leave_menu().lock().loop.engine.steward
    with pytest.raises(Locked):
        steward.apply(Withdraw(0), seeded_dice(0), code_given=False)


def test_only_these_commands_are_open_to_all():
    def kinds(base):
        return {kind for sub in base.__subclasses__() for kind in (sub, *kinds(sub))}

    own = {kind for kind in kinds(Command) if kind.__module__.startswith("engine.")}
    opened = {kind for kind in own if kind.open_to_all is not Command.open_to_all}
    assert {kind.__name__ for kind in opened - {OpenCommand}} == {
        *("ChangeSettings", "NewGame", "Rematch", "SendHome", "Welcome", "NameGuest"),
        *("RememberTiles", "CountQuietGames", "StartNight", "EndNight", "AdoptRecords"),
        *("NoteBackup", "NoteSkills", "FindAddress", "SaveIfChosen"),
        *("NoteRightCode", "NoteWrongCode", "EndWait", "NoteCodeOnTiles"),
        *("GoOnWithNight", "SeatForLeague", "PlayHeat", "PutOffHeat"),
        *("PlayGo", "GiveUpGo", "ClaimTicket", "MoveUp"),
    }


def test_a_page_that_does_not_ask_at_the_door_is_asked_for_the_code_all_the_same(monkeypatch):
    box = locked()
    monkeypatch.setattr("engine.pages.settings.HouseRules.NEEDS_CODE", False)
    monkeypatch.setattr("engine.pages.settings.Choose.NEEDS_CODE", False)
    assert box.through_menu("Landlord", "House rules", "Scoring", "Count").menu.title == "Locked"
    assert box.loop.house.options.game_rules.scoring == "traditional"
    assert box.enter().menu.title == "House rules"
    assert box.loop.house.options.game_rules.scoring == "count"


def test_two_codes_that_differ_set_no_lock_and_roll_starts_the_code_again():
    box = Box().through_menu("Landlord", "Choose a code").drop(1, 2, 3, 4, 1, 2, 3, 5)
    box.expect(notice="The two codes differ. Start again").drop(7, 7).play("press")
    assert (box.menu.title, box.menu.picture.text, box.loop.house.lock.code) == (
        "Choose a code",
        "",
        None,
    )


def test_the_lock_can_be_taken_off():
    box = locked().through_menu("Landlord", "Lock").enter().choose("Remove it")
    assert box.play("power-cycle").through_menu("Make it easier").menu.title == "Make it easier"


def test_a_stuck_tile_of_the_code_can_be_left_out_and_the_records_stay_guarded():
    box = locked().play(f"{GAME}; up all; press; down 4; press; wait 12; press; wait 12; press")
    box.expect(notice="Tile 4 may be stuck: hold ROLL for 8 seconds").play("hold 9; press")
    box.play("down 1 2 3 5 6 7 8 9; up 1 2 3 5 6 7 8 9; press; power-cycle")
    box.play(GAME).expect(phase="game_over", totals=[39])
    assert box.through_menu("Landlord", "Past games", "Ann 43", "Strike out").menu.title == "Locked"
    assert box.menu.subtitle.endswith("Drop tile 8 for 4")
    box.drop(1, 2, 3, 5).expect(notice="That is not the code")
    assert box.enter(1, 2, 3, 8).menu.title == "Strike out game 1?"


@pytest.mark.parametrize(
    ("broken", "tiles"),
    [([6], (1, 2, 3, 4)), ([1, 3], (8, 2, 9, 4)), ([2, 8], (1, 9, 3, 4)), ([8, 9], (1, 2, 3, 4))],
)
def test_leaving_tiles_out_shifts_no_digit(tmp_path, broken, tiles):
    locked(data_dir=tmp_path).close()
    box = Box(tmp_path, broken_tiles=broken).through_menu("Make it easier")
    assert box.enter(*tiles).menu.title == "Make it easier"


def test_the_code_can_be_changed_by_whoever_has_it():
    box = locked().through_menu("Landlord", "Lock").enter().choose("Choose a code")
    assert box.enter(7, 7, 5, 6).enter(7, 7, 5, 6).menu.title == "Landlord"
    box.play("power-cycle").through_menu("Make it easier").enter().expect(
        notice="That is not the code"
    )
    assert box.enter(7, 7, 5, 6).menu.title == "Make it easier"


def test_the_code_opens_nothing_until_every_digits_tile_is_up():
    box = (
        locked()
        .through_menu("Make it easier")
        .drop(1, 2, 3, 4)
        .expect(prompt="Raise all the tiles")
    )
    box.play("up 1 2 3 4; press").expect(notice="Some tiles still read as down")  # Helps is on 5
    assert box.play("up 5").menu.title == "Make it easier"
    box.leave_menu().through_menu("Make it easier").drop(1, 2, 3, 4).play("hold 2").choose(
        "Make it easier"
    )
    assert box.menu.title == "Locked"


@pytest.mark.parametrize("tile", [6, 9])
def test_a_chattering_tile_that_reads_as_down_tells_nothing_of_the_code(tile):
    box = locked().through_menu("Make it easier").drop(1, 2, 3, 4, tile)
    assert chatter(box, tile).loop.house.lock.on_tiles
    for other in (1, 2, 3, 4, 5):
        box.contact(other, False)
    assert (box.play("wait 1").menu.title, box.box.down) == ("Make it easier", {tile})
    assert not box.loop.house.lock.on_tiles


def test_a_code_that_is_tapped_on_the_screen_needs_no_tile_raised():
    box = locked().through_menu("Make it easier")
    box.play("; ".join(f"poke entry {digit}; wait 1" for digit in "1234"))
    assert (box.menu.title, box.box.down) == ("Make it easier", {5})


def seconds_until_the_keypad(box):
    began = box.clock.now()
    while not (box.menu and box.menu.title == "Locked" and box.menu.entries):
        if box.menu and box.menu.title == "Locked":
            box.play("wait 1")
        else:
            box.play("poke menu; wait 0.1; poke entry 5; wait 0.1")
    return box.clock.now() - began


def test_wrong_codes_bring_a_growing_wait_and_the_right_one_ends_it():
    box, waits = locked().through_menu("Make it easier").play("up all"), []
    for _ in range(9):
        waits.append(seconds_until_the_keypad(box.enter(4, 3, 2, 1)))
    assert waits == pytest.approx([0, 0, 8, 28, 58, 118, 298, 298, 298], abs=1.3)
    box.enter().leave_menu().through_menu("Make it easier")
    assert seconds_until_the_keypad(box.enter(4, 3, 2, 1).enter(4, 3, 2, 1)) == 0


def test_a_wait_counts_down_in_tens_of_seconds():
    box = locked().through_menu("Make it easier").play("up all")
    for _ in range(5):
        seconds_until_the_keypad(box)
        box.enter(4, 3, 2, 1)
    shown = timeline(box, 55, lambda view: view.prompt.removeprefix("Try again in "), tick=1)
    assert [words for _, words in shown] == [f"{n} seconds" for n in (60, 50, 40, 30, 20, 10)]
    assert [later - at for (at, _), (later, _) in pairwise(shown[1:])] == [10] * 4


def test_a_long_wait_counts_in_minutes_until_its_last_one():
    box = locked().through_menu("Make it easier").play("up all")
    for _ in range(6):
        seconds_until_the_keypad(box)
        box.enter(4, 3, 2, 1)
    box.wait(box.loop.house.lock.waiting_since + 59.5 - box.clock.now())
    box.play("poke roll; wait 0.05; poke entry 5; wait 0.05").expect(
        prompt="Try again in 2 minutes"
    )
    box.play("wait 0.5").expect(prompt="Try again in 60 seconds")


def test_in_the_wait_not_even_the_right_code_works_and_a_power_cut_does_not_shorten_it(tmp_path):
    box = locked(data_dir=tmp_path).through_menu("Make it easier")
    for _ in range(5):
        seconds_until_the_keypad(box)
        box.enter(4, 3, 2, 1)
    box.enter().expect(prompt="Try again in 60 seconds").play("wait 30")
    box.expect(prompt="Try again in 30 seconds").play("power-cycle")
    assert seconds_until_the_keypad(box) == pytest.approx(59, abs=1.3)
    assert seconds_until_the_keypad(box.play("power-cycle")) < 1  # it has been served
    box.enter(4, 3, 2, 1).expect(prompt="Try again in 2 minutes")


def half_typed():
    box = locked().through_menu("Landlord", "Regulars", "Ann").enter()
    return box.choose("Change the name").play("type ab")


def test_a_page_that_waits_for_longer_than_a_minute_does_not_keep_the_box_unlocked():
    box = half_typed().play("wait 61")
    while box.menu.title != "Ann":
        box.hold(2)
    assert box.choose("Remove", "Remove").menu.title == "Locked"
    assert box.loop.house.regulars == ("Ann",)


@pytest.mark.parametrize("away", [55, 300])
def test_a_half_typed_name_is_kept_while_the_code_is_asked_again(away):
    box = half_typed().play(f"wait {away}; type el; press")
    assert (box.menu.title == "Locked") == (away > 60)
    if away > 60:
        box.enter()
    assert (box.menu.title, box.loop.house.regulars) == ("Regulars", ("Annabel",))
