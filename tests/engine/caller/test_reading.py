"""What `caller = "all"` reads, and the gesture that switches it."""

from random import Random

import pytest

from engine.caller.caller import Caller
from engine.caller.read_game import background
from engine.caller.read_picture import picture
from engine.house.news import WiringUnknown
from engine.lock.commands import SetCode
from engine.view import pictures
from engine.view.view import Picture
from shutbox.cli import main
from tests.engine.caller.listener import calling, knock, said
from tests.turns import T36, T43
from tools.wanderer import Wanderer


def test_tiles_the_sum_and_what_is_wrong():
    box = calling("all").play("dice 5 6; press")
    assert said(box, "down 9") == ["Tile 9 down.", "That makes 9.", "You need 2 more"]
    assert said(box, "down 3") == ["Tile 3 down.", "That makes 12.", "Too much: raise a tile"]
    assert said(box, "press")[:2] == ["1 too many for 11", "Open tiles: 1, 2, 4, 5, 6, 7 and 8."]
    assert said(box, "up 3; down 2")[-3:] == ["Tile 2 down.", "That makes 11.", "Now press ROLL"]


def test_a_tile_that_is_raised_is_said_too():
    box = calling("all").play("dice 5 6; press; down 9 3")
    assert said(box, "up 3")[0] == "Tile 3 up."


def test_the_open_tiles_as_often_as_they_are_asked_for():
    box = calling("all").play("dice 5 6 2 2; press; down 9 2; press")
    for _ in range(2):
        assert "Open tiles: 1, 3, 4, 5, 6, 7 and 8." in said(box, "press")


def test_arrows_are_put_into_words():
    box = calling("all").play("dice 5 6 2 2; press; down 5 3 2 1; press; hold 2; up all; down 7 8")
    assert {"To be raised: 7 and 8.", "To be put down: 1, 2, 3 and 5."} < {*said(box, "hold 2")}


def test_a_computers_tiles_are_not_taken_for_the_players():
    box = calling("all", players="computer:easy,Ann").play("dice 1 1 1 1")
    lines = said(box, "wait 6")
    assert "Hasty Hare shuts 2" in lines
    assert not any(line.startswith("Tile") for line in lines)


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


def test_the_name_pad():
    box = calling("all").through_menu("Players", "Names and computers", "Player 1", "New name")
    box.play("up all")
    assert "Tile 1: A, B, C, D, E, F, G." in said(box)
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
    box, caller = calling("all"), Caller()
    caller.hear(box.view)
    hush = caller.hear(box.play("contact roll closed; wait 0.1; contact roll open; wait 0.1").view)
    assert (hush.lines, hush.interrupts) == ((), True)


_SEAT = pictures.CupSeat
PICTURES = {
    "Flip them": pictures.Lesson("Flip them", (), None),
    "1, Ann, Wins: 3": pictures.Leaderboard(
        "Tonight", "", ("Wins",), (pictures.RankRow("1", "Ann", ("3",)),)
    ),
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
