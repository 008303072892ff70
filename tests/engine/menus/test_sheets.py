"""How a page's entries are laid over tiles, sheets and columns, and what the screen then says."""

import pytest

from tests.box import Box
from tests.engine.contests.club import Club, drawn
from tests.watching import labels, marked_entries


def page_of(entries, **settings):
    """The list of regulars, with that many entries and none marked."""
    box = Box(**settings).through_menu("Landlord", "Regulars")
    for number in range(entries, 1, -1):
        box.play(f"poke entry 1; wait 0.1; type {number}; poke roll; wait 0.1")
    return box.play("up all")


def mark(box):
    return next((entry.number for entry in box.menu.entries if entry.marked), None)


@pytest.mark.parametrize(
    ("entries", "across"),
    [(5, "45512"), (6, "456123"), (7, "5677123"), (8, "56781234"), (9, "678991234")],
)
def test_left_and_right_cross_to_the_other_column(entries, across):
    box = page_of(entries)
    for key in ("left", "right"):
        reached = [mark(box.drop(tile).play(f"key {key}")) for tile in range(1, entries + 1)]
        assert reached == list(map(int, across))


@pytest.mark.parametrize(
    ("entries", "key", "marks"),
    [(4, "right", "12341"), (4, "left", "43214"), (3, "right", "12312"), (5, "up", "543215")],
)
def test_otherwise_an_arrow_goes_round_the_entries(entries, key, marks):
    box = page_of(entries)
    assert [mark(box.play(f"key {key}")) for _ in marks] == list(map(int, marks))


@pytest.mark.parametrize(("entries", "sheets"), [(9, 1), (10, 2), (16, 2), (17, 3), (25, 4)])
def test_more_goes_round_the_sheets_and_shows_each_entry_once(entries, sheets):
    box, seen = page_of(entries), []
    for sheet in range(1, sheets + 1):
        assert (box.menu.page, box.menu.pages) == (sheet, sheets)
        seen += (label for label in labels(box) if label != "More")
        box.play("touch entry 9" if sheets > 1 else "")
    assert (seen, box.menu.page) == (["New name", *sorted(map(str, range(2, entries + 1)))], 1)


@pytest.mark.parametrize(("rounds", "sheet"), [(1, 1), (5, 1), (6, 1), (7, 2), (10, 2)])
def test_a_page_opens_at_the_sheet_of_the_value_in_force(rounds, sheet):
    box = Box(rounds=rounds, broken_tiles=[2, 5]).through_menu("Landlord", "House rules", "Rounds")
    in_force = [f"{rounds} round" + "s" * (rounds > 1)]
    assert (box.menu.page, marked_entries(box)) == (sheet, in_force)
    assert [entry.label for entry in box.menu.entries if entry.chosen] == in_force


@pytest.mark.parametrize(
    ("settings", "label"),
    [({"volume": 1}, "Whisper"), ({"volume": 3}, "Medium"), ({"sound": False}, "Off")],
)
def test_the_volume_in_force_is_marked(settings, label):
    box = Box(**settings).through_menu("Volume and language")
    assert marked_entries(box) == [e.label for e in box.menu.entries if e.chosen] == [label]


@pytest.mark.parametrize(
    ("caller", "label"), [("off", "Off"), ("calls", "Calls"), ("all", "Everything")]
)
def test_the_caller_in_force_is_marked(caller, label):
    box = Box(caller=caller).through_menu("Volume and language", "Caller")
    assert marked_entries(box) == [e.label for e in box.menu.entries if e.chosen] == [label]


@pytest.mark.parametrize(
    ("settings", "label"),
    [
        ({"throw": "hand"}, "Shut the Box: wooden dice"),
        ({"game": "turtle_dice", "columns": 1}, "Turtle Dice: quick"),
        ({"game": "turtle_dice", "columns": 2}, "Turtle Dice: long"),
    ],
)
def test_the_game_on_the_table_is_marked(settings, label):
    box = Box(**settings).through_menu("New game")
    assert marked_entries(box) == [e.label for e in box.menu.entries if e.chosen] == [label]


@pytest.mark.parametrize(("columns", "note"), [(1, "3 columns: 39"), (2, "2 columns: 26")])
def test_the_long_game_has_the_houses_columns_or_else_three(columns, note):
    assert Box(columns=columns).through_menu("New game").menu.entries[3].note == f"{note} turns"


def test_every_number_of_columns_is_offered_with_its_turns():
    box = Box(game="turtle_dice").through_menu("Landlord", "House rules", "Columns")
    assert labels(box) == ["1 column", *(f"{n} columns" for n in range(2, 7))]
    assert [e.note for e in box.menu.entries] == [f"{13 * n} turns each" for n in range(1, 7)]


@pytest.mark.parametrize(
    ("settings", "page", "explained"),
    [
        ({}, "Match", True),
        ({}, "Dice", False),
        ({}, "Variant", False),
        ({"dice": "choice"}, "Variant", True),
        ({}, "Tiles", False),
    ],
)
def test_a_page_of_choices_says_when_some_are_missing(settings, page, explained):
    box = Box(**settings).through_menu("Landlord", "House rules", page)
    assert bool(box.menu.subtitle) == explained


@pytest.mark.parametrize(
    ("entries", "steps", "prompt", "tip"),
    [
        (2, "", "Flip a tile to choose, then press ROLL", ""),
        (1, "down 1", "Press ROLL: New name", ""),
        (2, "down 1", "Press ROLL: New name", "Or flip another tile"),
        (5, "down 1", "Press ROLL: New name", "Or flip another tile"),
        (2, "down 1 2", "Press ROLL: 2", "If its tile is down, lift it and drop it again"),
        (2, "down 1 2; up 2", "Press ROLL: 2", "If its tile is down, just raise it"),
        (2, "key down", "Press Enter: New name", "Or click another entry"),
        (2, "key 9", "That tile has no entry", "Click an entry"),
        (2, "down 1 2; up 1", "To choose that one instead, flip it again", "Press ROLL: 2"),
    ],
)
def test_the_prompt_follows_the_mark(entries, steps, prompt, tip):
    assert page_of(entries).play(steps).expect(prompt=prompt).view.tip == tip


@pytest.mark.parametrize(("page", "flip"), [("Scoring", ""), ("Match", "Flip a tile, or ")])
def test_a_page_of_four_entries_or_more_invites_a_flip_before_a_press(page, flip):
    box = Box(players="A,B").through_menu("Landlord", "House rules", page)
    assert box.view.prompt.lower().startswith(f"{flip}press ROLL".lower())


def test_a_pages_own_prompt_gives_way_to_the_entry_that_is_marked():
    box = drawn(3).play("press").turns(43, 36, 34).play("up all; press")
    assert (box.menu.title, len(box.menu.entries)) == ("We have a champion", 2)
    box.expect(prompt="Press ROLL to play on").drop(1).expect(prompt="Press ROLL: The bracket")


def test_it_gives_way_even_if_that_entry_is_the_only_one():
    box = Club(players="Ann", league=True).turns(43).contests("New season", "Start it")
    assert labels(box.expect(prompt="Press ROLL when you are done")) == ["The table"]
    box.drop(1).expect(prompt="Press ROLL: The table")


def test_a_name_is_spelt_with_a_capital_at_the_start_of_each_part():
    box = page_of(1).choose("New name")
    box.flip(1, 1, 1, 2, 4, 6, 1, 3, 5, 1, 4, 1, 5, 1, 6, 6)  # A B - C, space, D E F, delete
    assert box.menu.picture.text == "Ab-C De"
    assert labels(box.flip(7)) == ["Accents", "Greek", "Cyrillic", "Digits"]
    assert box.flip(2, 1, 1).menu.picture.text == "Ab-C Deα"
    assert box.play("hold 2").view.button.tap == "Done"


@pytest.mark.parametrize(("letters", "notice"), [(32, None), (33, "A name has at most 32 letters")])
def test_a_name_stops_at_32_letters(letters, notice):
    box = page_of(1).choose("New name").play(f"type {'x' * letters}; wait 1").expect(notice=notice)
    assert box.menu.picture.text == "x" * 32


@pytest.mark.parametrize(("typed", "seconds"), [("", 60), ("type A", 1800), ("type a", 1800)])
def test_the_name_pad_waits_half_an_hour_once_the_name_has_changed(typed, seconds):
    box = page_of(1).play(f"wait 30; poke entry 1; {typed}; wait {seconds - 0.5}")
    box.expect(phase="menu").play("wait 1").expect(menu=None)


def test_a_name_that_has_only_lost_a_letter_is_waited_for_too():
    box = Box(players="Anne").through_menu("Landlord", "Regulars", "Anne", "Change the name")
    assert box.play("key backspace; wait 1700").menu.picture.text == "Ann"


def test_a_character_that_cannot_be_shown_neither_types_nor_deletes():
    box = page_of(1).choose("New name")
    box.type("An\x01n\tie\x7f")
    assert box.play("wait 1").menu.picture.text == "Annie"


def test_a_name_can_change_its_capitals_but_not_become_anothers():
    box = Box(players="Ann,An").through_menu("Landlord", "Regulars", "Ann", "Change the name")
    assert box.play("key backspace; key enter").menu.title == "Is Ann the same as An?"
    box.choose("No")
    assert labels(box.play("type N; key enter")) == ["New name", "An", "AnN"]


def test_a_sweep_does_not_take_the_mark_back_past_an_entry_that_has_been_chosen():
    box = Box().through_menu("Make it easier").play("up all; down 1; up 1")
    box.play("contact 2 closed; wait 0.05; poke entry 3; wait 0.05")
    assert mark(box) == 3
    assert mark(box.play("contact 4 closed; wait 1")) == 3


def test_tidying_the_tiles_types_nothing_but_two_quick_drops_do():
    box = page_of(1).choose("New name").flip(2, 3, 4)
    assert (box.play("up all").menu.picture.text, labels(box)[0]) == ("J", "V")
    box.play("press; contact 1 closed; wait 0.1; contact 2 closed; wait 1")
    assert box.menu.picture.text == "Jb"


def test_the_codes_keypad_takes_no_raise_and_says_so_without_naming_the_tile():
    box = Box().through_menu("Landlord", "Choose a code").drop(3).play("up 3")
    assert (box.menu.picture.text, box.view.prompt) == ("*", "Here a tile counts as it goes down")


def test_a_letter_that_was_dropped_stays_if_another_tile_is_raised_straight_after():
    box = page_of(1).choose("New name").flip(2)
    box.play("contact 3 closed; wait 0.1; contact 2 open; wait 1")
    assert box.menu.picture.text == "J"


def test_with_a_mouse_the_name_pad_speaks_of_typing_only_on_its_first_page():
    box = page_of(1).play("touch entry 1").expect(prompt="Type the name, then press Enter")
    box.play("touch entry 2").expect(prompt="Click a letter")
    box.play("touch entry 3").expect(prompt="Type the name, then press Enter")
    box.play("touch entry 7; touch entry 2").expect(prompt="Click a letter")


@pytest.mark.parametrize(
    ("path", "tip"),
    [
        (["Choose a code"], "If its tile is down, lift it and drop it again"),
        (["Regulars", "New name"], "If its tile is down, just raise it"),
    ],
)
def test_a_keypad_says_what_to_do_with_a_tile_that_is_already_down(path, tip):
    assert Box().through_menu("Landlord", *path).view.tip == tip


def test_what_roll_does_is_not_listed_as_an_entry_where_the_prompt_says_it():
    box = Club(regulars=["Ann", "Bob"], league=True).contests("League night", "Next players")
    assert box.view.prompt.startswith("Press ROLL to seat")
    assert (box.menu.picture, box.menu.roll) == (None, None)
