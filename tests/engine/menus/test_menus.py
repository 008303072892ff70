"""The menus, with tiles and ROLL alone."""

import re

import pytest

from tests.box import CHOICES, Box
from tools.twin import twin

MID_GAME = "dice 5 6  2 2; press; down 9 2; press; down 1"


def labels(box):
    return [entry.label for entry in box.menu.entries]


def spell(box, name):
    for letter in name.upper():
        for _ in ("group", "letter"):
            box.flip(next(e.number for e in box.menu.entries if letter in e.label.split()))
    return box


def test_holding_roll_opens_the_menu_and_never_throws():
    box = Box()
    assert box.view.button.hold == "Hold for menu"
    box.play("hold 1.5").expect(phase="menu", dice=[])
    assert "How to play" in labels(box)
    box.play("hold 2").expect(phase="roll").play("hold 1.4").expect(phase="choose")


def marked(box):
    return [entry.number for entry in box.menu.entries if entry.marked]


def test_the_main_menu_fits_one_sheet_and_its_entries_keep_their_tiles():
    always = [
        "New game",
        "Players",
        "Volume and language",
        "Make it easier",
        "How to play",
        "Leaderboard",
        "Landlord",
        "Contests",
    ]
    for box, by_roll in (
        (Box(), "Play the computer"),
        (Box().play("press"), "Back to the game"),
        (Box(players="A,B").play("press"), "Leave the game"),
    ):
        assert labels(box.play("hold 2")) == ["Hint", *always]
        assert (box.state()["menu"]["roll"], marked(box)) == (by_roll, [])
    over = Box().play("dice 1 1  1 1; press; down 2; press; hold 2")
    assert labels(over) == ["Review", "New game", "Put a name to it", *always[2:]]
    assert (over.menu.roll, marked(over)) == (None, [1])


@pytest.mark.parametrize(
    ("steps", "mark"),
    [
        ("up 2", [2]),
        ("down 4; up 2", [4]),
        ("down 4; up 4 2", [2]),
        ("down 4 5; up 5", [5]),
        ("up all", []),
        ("down 4; contact 5 closed; wait 0.1", [5]),
        (
            "down 4; contact 5 closed; wait 0.29; contact 6 closed; wait 0.2; down 7",
            [4],
        ),
        ("down 4; contact 7 closed; wait 0.2; contact 6 closed; wait 1", [4]),
        ("contact 5 closed; wait 0.32; contact 6 closed; wait 1", [6]),
        ("contact 5 closed; wait 0.1; contact 5 open; wait 1", [5]),
    ],
)
def test_a_tile_marks_its_entry_up_or_down_unless_it_is_being_tidied(steps, mark):
    assert marked(Box().play(f"{MID_GAME}; hold 2; {steps}")) == mark


def test_a_keypad_takes_only_tiles_that_go_down_and_takes_them_at_once():
    box = (
        Box().through_menu("Landlord", "Choose a code").play("up all; contact 1 closed; wait 0.05")
    )
    assert box.play("contact 2 closed; wait 0.05; up 1 2").menu.picture.text == "**"


@pytest.mark.parametrize(
    ("keys", "mark"),
    [("down", 1), ("up up up", 7), ("down right", 6), ("down right down right", 2), ("up left", 4)],
)
def test_arrow_keys_move_the_mark(keys, mark):
    assert marked(Box().play("; ".join(f"key {k}" for k in ["esc", *keys.split()]))) == [mark]


@pytest.mark.parametrize(("key", "mark"), [("down", 1), ("right", 1), ("up", 9), ("left", 9)])
def test_with_nothing_marked_an_arrow_starts_from_its_own_end(key, mark):
    assert marked(Box().play(f"{MID_GAME}; hold 2; key {key}")) == [mark]


def test_the_dice_test_moves_on_every_second():
    box, faces = Box().through_menu("Landlord", "Service", "Test dice"), []
    for _ in range(7):
        faces.append([die.face for die in box.view.dice.dice])
        box.wait(1)
    assert faces == [[(beat + die) % 6 + 1 for die in range(5)] for beat in range(7)]


@pytest.mark.parametrize(("label", "volume"), [("Whisper", 1), ("Friday night", 5)])
def test_the_quietest_and_the_loudest_volume_are_kept(tmp_path, label, volume):
    assert (
        Box(tmp_path).through_menu("Volume and language", label).play("power-cycle").view.volume
        == volume
    )
    assert Box(volume=volume).view.volume == volume


def test_a_long_page_has_more_on_tile_nine():
    box = Box(players=[f"N{n}" for n in range(8)]).through_menu("Landlord", "Regulars")
    assert (box.menu.pages, labels(box)[-1]) == (1, "N7")
    box.choose("New name").play("type Zed; press")
    assert (box.menu.pages, labels(box)[-1], box.menu.entries[-1].number) == (2, "More", 9)
    assert labels(box.drop(9).play("press")) == ["N7", "Zed", "More"]
    assert labels(box.play("press"))[0] == "New name"


@pytest.mark.parametrize("seconds", [1.5, 5])
def test_the_hold_can_be_made_longer(seconds):
    box = Box(hold_seconds=seconds).play(f"hold {seconds - 0.1}").expect(phase="choose")
    assert (
        box.play(f"hold {seconds + 0.1}").expect(phase="menu").view.button.hold_seconds == seconds
    )


def test_a_half_typed_name_outlasts_a_trip_to_the_bar():
    box = Box().through_menu("Landlord", "Regulars", "New name").play("type Marg; wait 1200")
    assert box.menu.picture.text == "Marg"
    box.play("wait 700").expect(menu=None)
    Box().through_menu("Landlord", "Regulars", "New name").play("wait 61").expect(menu=None)


def test_a_question_names_what_it_will_throw_away():
    box = Box(players="Ann,Bob", rounds=2).play("dice 1 1  1 1; press; down 2; press")
    assert (
        box.through_menu("New game", "Shut the Box").menu.subtitle
        == "Shut the Box, with Ann on 43 and Bob"
    )
    box.leave_menu().through_menu("Leave the game", "Ann")
    assert box.menu.subtitle == "Their 43 so far is thrown away"
    box = Box(players="Ann").play("dice 1 1  1 1; press; down 2; press")
    box.through_menu("Landlord", "Regulars", "Ann", "Remove")
    assert box.menu.subtitle == "The name and its 1 game leave the leaderboard"


@pytest.mark.parametrize(
    ("game", "hint"),
    [
        ("shut_the_box", "Hint: 9 is the best move"),
        ("turtle_dice", "Hint: throw the starred die again"),
    ],
)
def test_a_hint_from_the_menu_shows_at_once(game, hint):
    box = Box(game=game, columns=1).play(f"dice {'4 5' if 'shut' in game else '6 6 6 6 1'}; press")
    assert box.through_menu("Hint").expect(prompt=hint).view.tip == "First: raise tile 1"
    assert box.play("up 1").view.tip == hint


def test_with_a_mouse_no_screen_speaks_of_flipping_or_holding_or_offers_service():
    def visit(box, path):
        for label in path:
            box.play(f"touch entry {next(e.number for e in box.menu.entries if e.label == label)}")
        view = box.view
        assert not re.search("(?i)flip|hold|drop", f"{view.prompt} {view.tip} {view.button.hold}")
        return box

    for path in (
        [],
        ["Players"],
        ["Landlord", "Choose a code"],
        ["Landlord", "Regulars", "New name"],
    ):
        visit(Box().play("key esc"), path)
    for steps in ("key space", "key space; key 7", "key space; key 7; key 3"):
        visit(Box(game="turtle_dice").play(steps), [])
    assert "Service" not in labels(visit(Box().play("key esc"), ["Landlord"]))


def test_a_menu_left_alone_closes():
    Box().play("hold 2; wait 58").expect(phase="menu").play("wait 1").expect(phase="roll")


@pytest.mark.parametrize("leave", ["hold 2", "wait 61", "power-cycle", "hold 2; hold 2; hold 2"])
def test_nothing_flipped_in_a_menu_becomes_a_move(leave):
    box = Box(auto_roll=True).play(f"{MID_GAME}; hold 2; down 3; {leave}; wait 5; press")
    box.expect(phase="set_tiles", dice=[2, 2], selected=[])
    assert box.view.prompt == "Raise tile 3"
    box.play("up 3").expect(phase="choose", selected=[1])


def test_four_guests_take_five_actions():
    Box().play("hold 2; down 3; press; down 4; press").expect(totals=[0] * 4, phase="set_tiles")


@pytest.mark.parametrize(
    ("key", "choice"),
    [(key, c) for key in ("tiles", "dice", "scoring", "match", "variant") for c in CHOICES[key]],
    ids=lambda value: getattr(value, "value", value),
)
def test_each_rule_is_explained_can_be_chosen_and_is_kept(key, choice):
    box = Box(players=["Ann", "Bob"]).through_menu("Landlord", "House rules", key.capitalize())
    assert all(entry.note for entry in box.menu.entries)
    box.choose(choice.label).play("power-cycle")
    assert box.loop.house.game.setup.rules.values[key] == choice.value


@pytest.mark.parametrize(
    ("settings", "page", "missing"),
    [
        ({}, "Match", {"Knockout"}),
        ({"scoring": "count", "players": "A,B"}, "Match", {"Knockout", "To 100"}),
        ({"match": "to_100"}, "Scoring", {"Digital", "Count"}),
        ({"dice": "choice"}, "Variant", {"Jackpot"}),
        ({"variant": "jackpot"}, "Dice", {"Your choice"}),
    ],
)
def test_refused_mixes_are_not_offered(settings, page, missing):
    box = Box(**settings).through_menu("Landlord", "House rules", page)
    assert {choice.label for choice in CHOICES[page.lower()]} - set(labels(box)) == missing


def test_knockout_keeps_two_seats_and_a_walkover_is_not_ranked():
    box = Box(file={"match": "knockout", "players": "A,B"}).through_menu("Players", "1 player")
    box.expect(notice="These house rules need 2 players").leave_menu().play("press")
    box.through_menu("Leave the game", "B", "Leave").expect(winners=[0]).play("power-cycle")
    assert (box.loop.house.options.game_rules.match, box.loop.house.options.players) == (
        "knockout",
        ("A", "B"),
    )
    assert not box.loop.house.records.standings


def test_the_starter_still_rotates_after_somebody_leaves():
    box = Box(players="A,B,C", variant="unlucky_seven").play("dice 5 6  3 4  3 4; press")
    box.through_menu("Leave the game", "C", "Leave").put_right()
    box.play("down 9 2; press; up all; wait 3; press; wait 3; press").expect(phase="roll")
    assert box.view.seats[box.view.player].name == "B"


def test_comforts_change_at_once_and_rules_wait():
    box = (
        Box()
        .play(MID_GAME)
        .through_menu("Make it easier", "Light up tiles")
        .leave_menu()
        .through_menu("Volume and language", "Off")
    )
    box.put_right().through_menu("Landlord", "Theme", "Claret")
    box.leave_menu().through_menu("Landlord", "House rules", "Tiles", "12 tiles").leave_menu()
    assert (box.view.theme, box.view.sound, len(box.view.tiles)) == ("claret", False, 9)
    box.play("down 8").expect(notice="Tile 8 cannot be part of this move")


def test_a_name_entered_with_tiles_becomes_a_regular():
    box = Box().through_menu("Players", "Names and computers", "Add a player", "New name")
    spell(box, "Zo").flip(7, 1, 3, 3).play(
        "press; press"
    )  # Other letters, Accents, its group, Ê, back, done
    assert labels(box)[:2] == ["Player 1", "Zoê"]
    assert box.play("power-cycle").loop.house.regulars == ("Zoê",)


def test_a_typed_name_has_a_limit_and_cannot_be_taken_twice():
    box = Box(players=["Ann"]).through_menu("Landlord", "Regulars", "New name")
    box.play("type ANN; wait 1; key enter").expect(notice="ANN is taken. Add a letter")
    box.play("key space; key 2; key x; key backspace")
    assert box.menu.picture.text == "ANN 2"
    box.play(f"type {'Ж' * 40}; wait 1").expect(notice="A name has at most 32 letters")


def test_a_page_with_its_own_prompt_has_no_tip_about_entries():
    view = Box().play("touch help").view
    assert (view.prompt, view.tip) == ("Press Enter for the next step", "")


def test_a_regular_is_listed_once_as_last_spelt(tmp_path):
    for name in ("Ann", "Bob", "Cy", "ANN"):
        Box(tmp_path, players=[name]).play("dice 1 1  1 1; press; down 2; press").close()
    box = Box(tmp_path).through_menu("Players", "Names and computers", "Player 1")
    assert labels(box)[-3:] == ["ANN", "Bob", "Cy"]


def test_renaming_in_mid_game_harms_nothing():
    box = Box(file={"players": "Ann,Bob"}).play(MID_GAME)
    box.through_menu("Landlord", "Regulars", "Ann", "Change the name").play("type e; wait 1; press")
    box.choose("Bob", "Remove", "Remove").play("power-cycle").put_right()
    assert [seat.name for seat in box.view.seats] == ["Anne", "Player 2"]
    box.expect(phase="choose", dice=[2, 2], selected=[1])


def test_the_lock_guards_settings_and_records_but_not_play():
    box = Box(players=["Ann"]).play("dice 1 1  1 1; press; down 2; press")
    box.choose_code().play("power-cycle")
    landlords = (["House rules"], ["Service", "Wiring"], ["Regulars", "Ann"], ["Theme"], ["Lock"])
    for path in (
        ["Make it easier"],
        ["Volume and language", "Off"],
        *(["Landlord", *rest] for rest in landlords),
    ):
        assert box.through_menu(*path).menu.title == "Locked"
        box.leave_menu()
    assert box.through_menu("Landlord", "Past games", "Ann 43", "Strike out").menu.title == "Locked"
    assert box.leave_menu().play("key ctrl+s").through_menu("Make it easier").menu.title == "Locked"
    assert box.view.sound
    box.drop(1, 2, 3, 5).expect(notice="That is not the code")
    assert box.enter().menu.title == "Make it easier"
    box.leave_menu().through_menu("Players", "2 players").expect(totals=[0, 0])


HARMFUL = {"New game", "Leave"}  # on a page that has asked first


def walk(at_page, before, path, seen):
    """Choose every entry of the page at the end of `path`, each time on a copy of the box."""
    box = twin(at_page)
    entries = []
    for _ in range(box.menu.pages):
        entries += [entry.label for entry in box.menu.entries if entry.label != "More"]
        if box.menu.pages > 1:
            box.drop(9).press()
    entries += [box.menu.roll.label] if box.menu.roll else []
    asked = box.menu.title.endswith("?") and len(entries) == 2
    for label in entries:
        if asked and label in HARMFUL:
            continue
        box = twin(at_page).choose(label)
        title = box.menu and box.menu.title
        further = twin(box) if title and title not in seen else None
        seen.setdefault(path, set()).add(label)
        if "seconds" in label:
            continue  # the tests' own hold is too short for it
        if title == "Wiring":
            box.wait(181)
        assert box.leave_menu().state() | {"prompt": before["prompt"], "said": []} == before, (
            *path,
            label,
        )
        if further:
            seen[title] = set()
            typed = ("Wiring", "New name", "Change the name", "Choose a code", "Date and time")
            if title not in typed:
                walk(further, before, (*path, label), seen)


@pytest.mark.parametrize("game", ["shut_the_box", "turtle_dice"])
def test_every_entry_leads_back_to_an_unharmed_game(game):
    seen = {"Menu": set()}
    box = Box(game=game, players="Ann,Bob").play("dice 5 6; press; down 2")
    before = box.state()
    walk(box.through_menu(), before, (), seen)
    assert len(seen[()]) == 10
    assert {"Theme", "Test the dice", "Is Bob leaving?", "How good a computer?"} <= set(seen)


@pytest.mark.parametrize("leave", ["hold 2; hold 2", "wait 61", "key ctrl+n", "hold 9"])
def test_the_lock_locks_again_once_the_menu_is_left(leave):
    box = Box().choose_code().play(leave).leave_menu()
    assert box.through_menu("Make it easier").menu.title == "Locked"
    assert box.enter().menu.title == "Make it easier"
    assert box.play("hold 2").choose("Landlord", "House rules").menu.title == "House rules"
    assert box.play(leave).leave_menu().through_menu("Make it easier").menu.title == "Locked"
