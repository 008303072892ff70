"""What `caller = "all"` reads, and the gesture that switches it."""

from random import Random

import pytest

from engine.caller.read_game import background
from engine.caller.read_picture import picture
from engine.house.news import WiringUnknown
from engine.lock.commands import SetCode
from engine.view import pictures
from engine.view.view import Picture
from shutbox.cli import main
from tests.box import Box
from tests.engine.caller.listener import QUIET_COACH, TAP, calling, knock, said, utterances
from tests.engine.house.helpers import leaves
from tests.turns import T36, T43
from tools.wanderer import Wanderer

BUST = "dice 1 1 1 1; press; down 2; press"


def test_tiles_the_sum_and_what_is_wrong():
    box = calling("all").play("dice 5 6; press")
    assert said(box, "down 9") == ["Tile 9 down.", "That makes 9.", "You need 2 more"]
    assert said(box, "down 3") == ["Tile 3 down.", "That makes 12.", "Too much: raise a tile"]
    assert said(box, "press")[:2] == ["1 too many for 11", "Open tiles: 1, 2, 4, 5, 6, 7 and 8."]
    assert said(box, "up 3; down 2")[-3:] == ["Tile 2 down.", "That makes 11.", "Now press ROLL"]


def test_a_tile_that_is_raised_is_said_too():
    box = calling("all").play("dice 5 6; press; down 9 3")
    assert said(box, "up 3")[0] == "Tile 3 up."


def test_a_tile_that_is_raised_for_the_next_player_is_said_too():
    box = calling("all", players="Ann,Bob").play(f"{BUST}; wait 4")
    assert said(box, "up 2")[0] == "Tile 2 up."


def test_a_player_who_goes_home_is_named():
    box = calling("all", players="Ann,Bob,Cy").play(T43)
    lines = said(leaves(box, "Cy"))
    assert [line for line in lines if "no longer" in line] == ["Cy is no longer playing."]


@pytest.mark.parametrize(
    ("players", "before", "totals"),
    [("Ann", "", []), ("Ann,Bob", T36, ["Ann has 36 points.", "Bob has 43 points."])],
)
def test_the_totals_are_read_at_the_end_only_in_company(players, before, totals):
    box = calling("all", players=players).play(before)
    lines = said(box, f"{BUST}; wait 3")
    assert box.phase == "game_over"
    assert [line for line in lines if " has " in line] == totals


def test_the_open_tiles_as_often_as_they_are_asked_for():
    box = calling("all").play("dice 5 6 2 2; press; down 9 2; press")
    for _ in range(2):
        assert "Open tiles: 1, 3, 4, 5, 6, 7 and 8." in said(box, "press")


def test_arrows_are_put_into_words():
    box = calling("all").play("dice 5 6 2 2; press; down 5 3 2 1; press; hold 2; up all; down 7 8")
    assert {"To be raised: 7 and 8.", "To be put down: 1, 2, 3 and 5."} < {*said(box, "hold 2")}
    lines = said(box.play("up 7"), "up 8")
    assert "Put tiles 1, 2, 3 and 5 down" in lines
    assert not any(line.startswith("To be") for line in lines)


def test_a_computers_tiles_are_not_taken_for_the_players():
    box = calling("all", players="computer:easy,Ann").play("dice 1 1 1 1")
    lines = said(box, "wait 6")
    assert "Hasty Hare shuts 2" in lines
    assert not any(line.startswith(("Tile", "The dice show", "That makes")) for line in lines)


def test_no_tile_is_said_to_move_when_a_computer_takes_the_table_over():
    box = calling("all", players="Ann,computer:easy").play("dice 1 1 1 1; press; down 2; press")
    lines = said(box, "wait 4")
    assert "Hasty Hare is up" in lines
    assert not any(line.startswith("Tile") for line in lines)


def test_the_emulator_names_a_tile_that_is_clicked_but_none_that_it_raises_itself():
    box = Box(caller="all", players="Ann,Bob", **QUIET_COACH).play("dice 1 1 1 1; touch roll")
    assert said(box, "touch tile 2")[0] == "Tile 2 down."
    lines = said(box, "touch roll; wait 4; touch roll")
    assert (box.view.player, box.box.down) == (1, set())
    assert not any(line.startswith("Tile") for line in lines)


def test_a_game_with_more_tiles_is_read_with_them_all():
    box = calling("all").through_menu("Landlord", "House rules", "Tiles", "12 tiles", "Play")
    assert "Tile 12 down." in said(box.put_right(), "dice 6 6; press; down 12")


def test_a_child_who_misses_twice_hears_three_ways_at_most():
    box = calling("all", practice=True).play("dice 4 3; press; down 1; press")
    assert "You can make it with 7, 6 + 1 or 5 + 2." in said(box, "press")


def test_wooden_dice():
    box = calling("all", throw="hand")
    assert said(box, "down 9")[:3] == [
        *("Tile 9 down.", "You stand on 36.", "Open tiles: 1, 2, 3, 4, 5, 6, 7 and 8."),
    ]


def test_one_die_or_two():
    box = calling("all", dice="choice")
    box.play("dice 6 6 6 6; press; down 9 2 1; press; down 8 4; dice 3 4; press; down 7")
    assert {"One die or two?", "Tile 1: One die.", "Marked: Two dice."} < {*said(box, "press")}
    assert "Marked: One die." in said(box, "up 1")


def test_a_question_over_the_game_is_read_with_the_rest_of_the_screen():
    box = calling("all", dice="choice")
    box.play("dice 6 6 6 6; press; down 9 2 1; press; down 8 4; dice 3 4; press; down 7; press")
    assert {"One die or two?", "Lowest score wins"} < {*said(box, "hold 2; hold 2")}


def test_turtle_dice():
    box = calling("all", game="turtle_dice", columns=1)
    assert said(box, "dice 1 2 3 3 3; press")[:2] == [
        *("The dice show 1, 2, 3, 3 and 3.", "2 rolls left."),
    ]
    assert said(box, "down 1")[:3] == [
        *("Tile 1 down.", "Throwing again: 1.", "Keeping: 2, 3, 3 and 3."),
    ]
    assert "The dice show 1, 2, 3, 3 and 3." in said(box, "dice 1; press")  # though they did before
    assert "Tile 1: Full house, 25 points." in said(box, "dice 2; wait 1; press")
    assert {"Ones to Sixes", "Tile 3: Threes, 9 points."} < {*said(box, "down 6")}
    assert "Press ROLL: 9 in Threes" in said(box, "down 3")
    assert "Tile 3: Threes, already used." in said(box, "press; up all; press; down 6")


def test_turtle_dice_reads_the_tiles_that_have_a_job_and_calls_none_open():
    box = calling("all", game="turtle_dice", players="Ann,Bob", hints=True).play("press; wait 1")
    assert [line for line in said(box, "press") if line.startswith(("Tile", "Open tile"))] == [
        *("Tile 6: Ones to Sixes.", "Tile 7: Combos.", "Tile 8: Get a hint.", "Tile 9: Cards."),
    ]


def test_the_empty_rows_are_read_on_request_while_there_are_dice_to_score():
    def still_empty(steps):
        return [line for line in said(box, steps) if line.startswith("Still empty")]

    box = calling("all", game="turtle_dice", columns=2)
    for row in ("ones 1", "ones 2", "threes 2", "chance 1", "chance 2"):
        box.play(f"press; touch box {row}")
    assert still_empty("hold 2; hold 2") == []
    assert still_empty("press; wait 1; press") == [
        "Still empty: Twos, Threes, Fours, Fives, Sixes, Three alike, Four alike, Full house, "
        "Small straight, Large straight and Five alike."
    ]


def test_a_menu_is_read_with_its_tiles_and_then_only_what_changes():
    box = calling("all")
    lines = said(box, "hold 2")
    assert lines[0] == "Menu"
    assert [int(line[5]) for line in lines if line.startswith("Tile ")] == [*range(1, 10)]
    assert {"Tile 3: Players, 1.", "Flip a tile, or press ROLL: Play the computer"} < {*lines}
    assert said(box, "down 7") == [
        *("Tile 7 down.", "Marked: Leaderboard.", "Tonight, and all time"),
        "Press ROLL: Leaderboard",
    ]


def test_a_page_is_numbered_only_in_a_menu_that_has_several():
    box = calling("all").through_menu("Landlord").choose("More")
    assert [line for line in said(box) if line.startswith("Page")] == [
        *("Page 1 of 2.", "Page 2 of 2."),
    ]


def test_a_menu_reads_out_why_it_refuses():
    box = calling("all").through_menu("Landlord", "Regulars", "New name")
    assert "The box can show only Latin, Greek and Cyrillic letters" in said(
        box, "type 李明; wait 0.1; press"
    )


def test_the_name_pad():
    box = calling("all").through_menu("Players", "Names and computers", "Player 1", "New name")
    box.play("up all")
    lines = said(box)
    assert "Tile 1: A, B, C, D, E, F, G." in lines
    assert any(line.endswith(": Other letters.") for line in lines)
    assert "Tile 2: I." in said(box, "down 2")
    assert "So far: J." in said(box, "down 3")
    assert "So far: J, a space." in said(box, "down 5")


@pytest.mark.parametrize("mid_move", [False, True])
def test_nothing_that_is_said_depends_on_the_code(mid_move):
    def overheard(code):
        box = calling("all").play("dice 5 6; press" if mid_move else "wait 1")
        box.loop.engine.steward.apply(SetCode(code), None, code_given=True)
        box.through_menu("Make it easier").play("up all").state()
        box.drop(*map(int, code))
        assert box.menu.title == "Hide the code"
        box.play(f"up {code[0]}; hold 2; hold 2; press; up {' '.join(code[1:])}")
        return said(box)

    lines = overheard("1234")
    assert {"3 of 4 entered.", "Raise the tiles of the code."} < {*lines}
    assert lines == overheard("7625")


def with_the_code_entered(**settings):
    box = calling("all", **settings)
    box.loop.engine.steward.apply(SetCode("7625"), None, code_given=True)
    box.through_menu("Make it easier").play("up all").state()
    return box.drop(7, 6, 2, 5)


def test_a_tile_of_the_code_goes_up_unnamed_once_the_keypad_has_gone():
    box = with_the_code_entered()
    assert "A tile of the code is up." not in [*said(box), *said(box, "up 7")]
    assert said(box.play("hold 2; hold 2"), "up 6")[0] == "A tile of the code is up."


def test_the_code_is_not_named_in_a_computers_turn_either():
    box = with_the_code_entered(players="computer:easy,computer:easy")
    lines = said(box, "hold 2; hold 2; wait 3")
    assert box.menu is None and "Raise the tiles of the code." in lines
    assert not any("2, 5, 6 and 7" in line for line in lines)


def test_a_tile_is_said_on_the_service_page_as_on_any_other():
    box = calling("all").through_menu("Landlord", "Service").play("up all")
    assert said(box, "down 3")[0] == "Tile 3 down."


def test_the_wizard():
    box = calling("all")
    box.loop.tell(WiringUnknown())
    assert "Raise all the tiles, then tap ROLL twice" in said(box, "wait 1")
    assert said(box, "press; press")[-1] == "Flip tile 1 down"
    assert said(box, "down 5") == ["1, ok", "Flip tile 2 down"]


def test_the_idle_box_is_silent_and_wakes_with_the_game():
    box = calling("all").play("dice 5 6; press; wait 20")
    assert said(box, "wait 2000") == []
    assert "Flip tiles that make 11" in said(box, "press")


def test_a_throw_silences_the_reading():
    (hush,) = utterances(calling("all"), TAP)
    assert (hush.lines, hush.interrupts) == ((), True)


@pytest.mark.parametrize(
    ("settings", "until", "steps", "sentence", "cuts_in"),
    [
        ({}, BUST, "wait 4", "Press ROLL to play again", False),
        ({}, f"{BUST}; wait 4", TAP, "Raise tile 2", True),
        ({}, "hold 2", "wait 70", "Press ROLL", True),
        ({}, "wait 700", "key down", "Press ROLL", True),
        ({"game": "turtle_dice"}, "dice 2 2 3 3 3; press", "key down", "Column 1", True),
        ({"players": "computer:easy,Ann"}, "hold 2", "key down", "Marked: ", True),
        (
            {"players": "computer:easy,Ann"},
            "dice 1 1; wait 2.5",
            "wait 1.5",
            "Hasty Hare sh",
            False,
        ),
    ],
)
def test_a_press_a_key_or_a_new_page_cuts_in_but_what_time_brings_waits(
    settings, until, steps, sentence, cuts_in
):
    (spoken,) = utterances(calling("all", **settings).play(until), steps)
    assert any(line.text.startswith(sentence) for line in spoken.lines)
    assert spoken.interrupts == cuts_in


_SEAT = pictures.CupSeat
PICTURES = {
    "Flip them": pictures.Lesson("Flip them", (), None),
    "1, Ann, Wins: 3": pictures.Leaderboard(
        "Tonight", "", ("Wins",), (pictures.RankRow("1", "Ann", ("3",)),)
    ),
    "No games yet": pictures.Leaderboard("Tonight", "", ("Wins",), (), empty="No games yet"),
    "Final: won by Ann.": pictures.CupTree(
        (pictures.CupRound("Final", (pictures.CupHeat((_SEAT("Ann", "4", True), _SEAT("Bo"))),)),)
    ),
    "Ann wins!": pictures.Trophy("Ann", "wins!", "Cup 1"),
    "Home, 12": pictures.MatchCard(
        "", "", (pictures.CardSide("Home", "12", (pictures.CardLine("Ann", "", "12"),)),)
    ),
    "Games, 4": pictures.Figures((pictures.Figure("Games", "4"),), ()),
    "Backup": pictures.Files((pictures.Download("Backup", "backup.db", ""),)),
    "http://box": pictures.Address("http://box", ()),
    "Face 2: 7 times.": pictures.FairDice((1, 7, 1, 1, 1, 1), 2, 1, "Fair", ""),
    "The costliest move: Ann threw 5 and 6, and chose 6 + 5. Better: 9 + 2.": pictures.Review(
        (pictures.ReviewRow("Ann", 9, 11, -3, 1),),
        pictures.Blunder("Ann", (5, 6), "", "6 + 5", "9 + 2", 1),
        low_wins=True,
    ),
    "The costliest move: Ann chose One die. Better: Two dice.": pictures.Review(
        (), pictures.Blunder("Ann", (), "", "One die", "Two dice", 1), low_wins=True
    ),
    "So far: A, a hyphen.": pictures.TextField("A-", 32),
    "3, stuck": pictures.Switchboard((pictures.SwitchRow("3", 4, state="stuck"),)),
    "Oh dear": pictures.Message(("Oh dear",)),
}


def test_every_kind_of_picture_is_read():
    assert [words for words, shown in PICTURES.items() if words not in picture(shown)] == []
    # Practice's own pictures are put into words by its scene.
    kinds = {kind.__name__ for kind in Picture.__subclasses__() if kind in vars(pictures).values()}
    assert kinds - {type(shown).__name__ for shown in PICTURES.values()} == {"DiceTest"}


def test_a_review_is_read_to_a_tenth_of_a_point():
    row = pictures.ReviewRow("Ann", 17, 11.16, 3.47, 2.37)
    assert [*picture(pictures.Review((row,), None, low_wins=True))] == [
        "Ann scored 17. Best play expects 11.2. Luck added 3.5, and skill 2.4.",
        "No move could have been better.",
    ]


@pytest.mark.parametrize("before", ["off", "calls"])
def test_the_gesture_switches_it_on_and_back_and_leaves_the_game_alone(before):
    box = calling(before).play("dice 5 6; press; down 9")
    game = box.state() | {"said": []}
    assert {"The caller is on.", "You need 2 more"} < {*knock(box)}
    assert (box.view.caller, box.state()) == ("all", game)
    assert (
        knock(box)[-1] == {"off": "The caller is off.", "calls": "It calls the game only."}[before]
    )
    assert (box.view.caller, box.state()) == (before, game)


def test_switching_it_off_cuts_the_reading_short():
    box = calling("off")
    knock(box)
    *_, last = utterances(box, "contact roll closed; wait 0.1" + "; down 1; up 1" * 3)
    assert ([line.text for line in last.lines], last.interrupts) == (["The caller is off."], True)


def test_the_gesture_is_quick_too_and_is_no_press_of_roll():
    box = calling("off").play("contact roll closed; wait 0.1")
    box.play("contact 4 closed; wait 0.1; contact 4 open; wait 0.1;" * 3)
    box.play("contact roll open; wait 2").expect(phase="roll", dice=[])
    assert box.view.caller == "all"


@pytest.mark.parametrize(
    "steps",
    [
        "down 1; up 1;" * 4,
        "contact roll closed; wait 0.1; down 1; up 1; down 1; up 1; down 1",
        "contact roll closed; wait 0.1; down 1 2 3; up 1 2 3",
        "contact roll closed; wait 0.1; down 2; " + "down 1; up 1;" * 3,
        "contact roll closed; wait 70;" + "down 1; up 1;" * 3,
        "contact roll closed; wait 0.1; down 1; up 1; contact roll open;" + "down 1; up 1;" * 2,
    ],
)
def test_what_is_not_the_gesture(steps):
    assert calling("off").play(steps).view.caller == "off"


@pytest.mark.parametrize("code", [None, "1234"])
def test_the_gesture_turns_the_sound_on_unless_the_landlord_has_locked_it(code):
    box = calling("off", sound=False)
    box.loop.engine.steward.apply(SetCode(code), None, code_given=True)
    knock(box)
    assert (box.view.caller, box.view.sound, box.menu) == ("all", not code, None)


def test_a_flight_recording_with_the_caller_replays(tmp_path, capsys, replay):
    box = calling("off", data_dir=tmp_path)
    knock(box)
    box.play("dice 5 6; press; down 9").close()
    assert main(["flight", "--data-dir", str(tmp_path)]) == 0
    assert "Tile 9 down." in replay(capsys.readouterr().out)[-1]["said"]


def test_somebody_who_does_anything_at_all_hears_whole_sentences():
    box = calling("all", seed=1)
    wanderer, lines = Wanderer(box, Random(1)), []
    for _ in range(150):
        wanderer.act()
        lines += said(box)
    assert len(set(lines)) > 100
    assert not [line for line in lines if not line.strip() or "{" in line or "None" in line]


@pytest.mark.parametrize(
    ("players", "steps", "whose"),
    [
        ("Ann,Bob", "", ["It is Ann's turn."]),
        ("Ann", "", []),
        ("Ann,Bob", f"{T43}; {T36}", []),
    ],
)
def test_it_says_whose_turn_it_is_only_while_several_are_playing(players, steps, whose):
    view = calling("all", players=players).play(steps).view
    assert [line for line in background(view) if line.endswith("'s turn.")] == whose
