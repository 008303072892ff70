"""Whatever is taken from a stick can be taken back on the box, with no stick."""

import pytest

from shutbox.cli import main
from shutbox.settings.look import Look
from tests.shutbox.stick.helpers import BLUE, RED, Pub, logo_colour, picture
from tests.shutbox.store.helpers import exported, stored, totals
from tools.sticks import fill_with_everything


def take_back(box, *labels):
    box.pull().leave_menu().through_menu("Landlord", "USB stick")
    return box.choose("Take back", *labels)


def nothing_is_left(box):
    return not box.leave_menu().through_menu("Landlord", "USB stick").labels


def take_settings(box, stick, text):
    (stick / "config.toml").write_text(text)
    return box.pull().leave_menu().use(stick).choose("Take the settings", "Take it")


def restored_from_nothing(box, stick, tmp_path):
    (tmp_path / "none").mkdir()
    assert main(["backup", str(stick / "none.db"), "--data-dir", str(tmp_path / "none")]) == 0
    box.games(2).use(stick).choose("Restore a backup", "Restore")
    assert totals(box) == []
    return box


@pytest.mark.parametrize("on_a_card", [True, False])
def test_records_that_a_restore_set_aside_are_offered_again(data, stick, tmp_path, on_a_card):
    box = restored_from_nothing(Pub(data if on_a_card else None), stick, tmp_path)
    take_back(box.pull().put_right().games(1).play("power-cycle"))
    assert box.entry("Earlier records 1").note == "2 games"
    box.choose("Earlier records 1", "Restore").expect(notice="The earlier records are back")
    assert (totals(box), box.loop.house.games_without_backup) == ([43, 43], 0)
    assert [(entry.label, entry.note) for entry in take_back(box).menu.entries] == [
        ("Earlier records 2", "1 game")
    ]


def test_with_the_stick_still_in_its_newest_save_follows(data, stick, tmp_path):
    box = restored_from_nothing(Pub(data), stick, tmp_path)
    box.choose("Take back", "Earlier records 1", "Restore")
    assert box.says.startswith("The earlier records are back")
    assert len((stick / "shutbox/003/games.csv").read_text().splitlines()) == 3


@pytest.mark.parametrize("damaged", [False, True])
def test_they_can_be_deleted_but_only_after_a_second_question(data, stick, tmp_path, damaged):
    box = restored_from_nothing(Pub(data), stick, tmp_path)
    if damaged:
        (data / "replaced/1/shutbox.db").write_text("rubbish")
    take_back(box, "Earlier records 1", *["Delete them"] * (not damaged))
    assert box.menu.title == "Delete them for good?" and (data / "replaced/1").exists()
    assert box.choose("Delete them").menu.title == ("USB stick" if damaged else "Take back")
    assert not list((data / "replaced").iterdir()) and nothing_is_left(box)
    assert exported(data) == []


def test_taking_back_needs_the_code(data, stick, tmp_path):
    box = restored_from_nothing(Pub(data).lock(), stick, tmp_path).pull().put_right()
    assert box.through_menu("Landlord", "USB stick").menu.title == "Locked"
    assert box.enter().labels == ["Take back"]


def test_settings_go_back_one_stick_at_a_time_and_later_choices_stay(data, stick):
    box = Pub(data).through_menu("Landlord", "House rules", "Scoring", "Digital")
    before = stored(data).settings.values
    take_settings(box, stick, 'web = true\nrotate = 180\nvolume = 2\nmatch = "to_100"')
    take_settings(box, stick, "rotate = 90").pull().put_right()
    box.through_menu("Volume and language", "Loud").play("up all; power-cycle")
    assert take_back(box).entry("The settings").note == "It set rotate"
    box.choose("The settings", "Take back").expect(notice="The earlier settings are back")
    assert box.loop.settings.values["rotate"] == 180
    take_back(box, "The settings", "Take back")
    assert stored(data).settings.values == {**before, "sound": True, "volume": 4}
    assert not box.loop.house.preferences.web and nothing_is_left(box)


def test_a_theme_and_a_logo_go_back(data, stick):
    fill_with_everything(stick)
    box = Pub(data).through_menu("Landlord", "Theme", "Claret").leave_menu().use(stick)
    first = box.choose("Take a logo", "IMG_0412.png", "Take it").themes["claret"].logo
    box.choose("Take the theme", "Take it").pull().put_right().use(stick)
    box.choose("Take a logo", "Remove the logo", "Remove the logo")
    assert take_back(box, "The logo", "Take back").themes["own"].logo == first
    take_back(box, "The theme", "Take back")
    assert (box.view.theme, box.themes["claret"].pub_name) == ("claret", "")
    assert not take_back(box, "The logo", "Take back").themes["claret"].logo
    assert nothing_is_left(box)


def test_a_theme_that_an_earlier_release_took_goes_back_too(data):
    box = Pub(data)
    box.loop.save([Look({"pub_name": "The Anchor"})])
    assert box.play("power-cycle").view.theme == "own"
    assert take_back(box, "The theme", "Take back").view.theme == "baize"


def test_names_go_back_unless_they_were_there_before_or_have_played(data, stick):
    (stick / "names.txt").write_text("Ann\nBob\nCy\nDi")
    Pub(data, players="Ann").close()
    box = Pub(data).use(stick).choose("Take the names", "Add them").pull().put_right()
    box.through_menu("Players", "Names and computers", "Player 1", "Cy").leave_menu().games(1)
    take_back(box.play("power-cycle"), "The names")
    assert box.menu.title == "Remove 2 regulars?"
    assert box.choose("Take back").loop.house.regulars == ("Cy", "Ann")
    assert box.menu.subtitle == "There is nothing left"
    assert box.play("press").menu.title == "USB stick" and nothing_is_left(box)


@pytest.mark.parametrize(("throw", "so_far"), [("box", "wait 1"), ("hand", "down 9 8")])
def test_a_name_keeps_its_seat_before_its_game_is_on_record(data, stick, throw, so_far):
    (stick / "names.txt").write_text("Ann\nBob")
    box = Pub(data, throw=throw).use(stick).choose("Take the names", "Add them").pull().put_right()
    box.through_menu("Players", "Names and computers", "Player 1", "Ann").leave_menu().play(so_far)
    house = take_back(box, "The names", "Take back").loop.house
    assert house.regulars == house.game.setup.players == ("Ann",)


def test_a_name_that_is_added_by_hand_afterwards_is_not_the_lists(data, stick):
    (stick / "names.txt").write_text("Ann\nBob")
    box = Pub(data).use(stick).choose("Take the names", "Add them")
    take_back(box, "The names", "Take back").leave_menu()
    box.through_menu("Landlord", "Regulars", "New name").play("type Ann; wait 1; press")
    assert box.loop.house.regulars == ("Ann",) and nothing_is_left(box)


def with_two_logos(data, stick):
    """A red logo was taken, and then a theme with a blue one."""
    picture(stick / "red.png", RED)
    picture(stick / "blue.png", BLUE)
    (stick / "theme.toml").write_text('pub_name = "The Anchor"\nlogo = "blue.png"')
    box = Pub(data).use(stick).choose("Take a logo", "red.png", "Take it")
    return box.choose("Take the theme", "Take it")


def test_a_themes_logo_gives_way_to_the_one_from_before(data, stick):
    box = take_back(with_two_logos(data, stick), "The logo", "Take back")
    assert (box.view.theme, logo_colour(box)) == ("own", RED)
    take_back(box, "The theme", "Take back")
    assert (box.view.theme, logo_colour(box)) == ("baize", RED)


def test_a_themes_logo_can_be_taken_back_after_the_theme(data, stick):
    box = with_two_logos(data, stick).choose("Save again", "Take a logo")
    box.choose("Remove the logo", "Remove the logo")
    take_back(box, "The theme", "Take back")
    for colour in (BLUE, RED, None):
        assert logo_colour(take_back(box, "The logo", "Take back")) == colour
    assert nothing_is_left(box)


def test_a_logo_that_a_theme_has_displaced_can_be_taken_again(data, stick):
    box = with_two_logos(data, stick).choose("Take a logo")
    assert box.entry("red.png").enabled
    assert box.choose("red.png", "Take it").entry("Take the theme").enabled
