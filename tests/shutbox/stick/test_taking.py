"""What a stick offers, and that nothing is taken until the screen has been told to."""

import shutil

import pytest

from engine.games.shut.steps import Roll
from engine.house.changes import StepTaken
from shutbox import __version__
from shutbox.cli import main
from tests.paths import ROOT
from tests.shutbox.stick.helpers import BLUE, NOON, RED, Pub, SlowStick, logo_colour, picture
from tests.shutbox.store.helpers import (
    MID_GAME,
    MID_STATE,
    SCORE_36,
    after_power_cut,
    exported,
    files,
)
from tools.sticks import fill_with_everything, fill_with_mistakes

NO_OFFERS = ["Save again", "Always back up to this stick"]


def test_everything_is_offered_and_nothing_is_taken_unasked(data, stick):
    fill_with_everything(stick)
    box = Pub(data).games(1).use(stick).pull()
    before = box.loop.house
    assert box.use(stick).labels == [
        *("Restore a backup", "Take the names", "Take the settings", "Take the theme"),
        *("Take a logo", "Install an update", "Save again", "Always back up to this stick"),
    ]
    for label in ("Restore a backup", "Take the names", "Take the settings", "Take the theme"):
        box.choose(label).expect(prompt="Press ROLL: Not now").press()
    box.play("press").put_right().pull().play("power-cycle")
    house = box.loop.house
    assert (house.options, house.regulars, house.finished_games) == (before.options, (), 1)
    assert (box.view.theme, logo_colour(box)) == ("baize", None)


def test_a_new_card_gets_the_records_back_and_the_same_export(tmp_path, stick):
    old = Pub(tmp_path / "old", players="Ann", rig={"calendar": NOON}).games(3)
    old.through_menu("Volume and language", "Whisper").put_right().use(stick).close()
    box = Pub(tmp_path / "new").use(stick).pull().plug(stick).play("power-cycle; press")
    assert box.entry("Restore a backup").note == "Backup 1: 3 games, up to 25 December 2026"
    box.choose("Restore a backup")
    assert box.menu.title == "Restore Backup 1?"
    assert box.menu.subtitle.endswith("The box's own records, of 0 games, are set aside")
    box.choose("Restore").expect(prompt="You can pull the stick out")
    assert box.menu.title == "The backup is restored"
    assert not box.entry("Restore a backup").enabled
    assert exported(tmp_path / "new") == exported(tmp_path / "old")
    box.pull().put_right().games(1).play("power-cycle")
    house = box.loop.house
    assert (house.regulars, box.view.volume, house.finished_games) == (("Ann",), 1, 4)
    assert house.games_without_backup == 1


def test_a_restore_sets_the_records_aside_and_keeps_this_boxs_lock(tmp_path, data, stick):
    Pub(tmp_path / "other").games(2).play(MID_GAME).use(stick).close()
    box = Pub(data).play(f"{SCORE_36}; press").lock()
    own = exported(data)
    box.use(stick).choose("Restore a backup", "Restore")
    assert box.menu.title == "The backup is restored"  # and the code is not asked again
    box.pull().put_right().expect(**MID_STATE)
    assert (box.loop.house.lock.code, len(exported(data))) == ("1234", 2)
    assert exported(data / "replaced/1") == own


def test_backups_are_listed_newest_first_after_loose_ones(data, stick):
    box = Pub(data)
    for _ in range(3):
        box.games(1).use(stick).pull()
    assert main(["backup", str(stick / "Mine.DB"), "--data-dir", str(data)]) == 0
    (stick / "Thumbs.db").write_bytes(b"Windows")
    (stick / "._Mine.DB").write_bytes(b"macOS")
    assert box.use(stick).entry("Restore a backup").note == "4 to choose from"
    box.choose("Restore a backup")
    assert [(entry.label, entry.note) for entry in box.menu.entries] == [
        *(("Mine.DB", "3 games"), ("Backup 3", "3 games")),
        *(("Backup 2", "2 games"), ("Backup 1", "1 game")),
    ]
    box.choose("Backup 1", "Restore")
    assert len(exported(data)) == 1
    box.choose("Restore a backup", "Backup 2", "Restore", "Restore a backup")
    assert [entry.enabled for entry in box.menu.entries] == [True, True, False, True]


def test_after_a_restore_the_newest_save_holds_the_restored_records(tmp_path, data, stick):
    Pub(tmp_path / "old", players="Ann").games(3).use(stick).close()
    box = Pub(data).use(stick).choose("Restore a backup", "Restore")
    assert box.says == "The backup is restored. You can pull the stick out"
    first, blank, newest = (save / "games.csv" for save in sorted((stick / "shutbox").iterdir()))
    assert newest.read_bytes() == first.read_bytes() != blank.read_bytes()


def test_a_backup_with_no_games_is_offered_unless_it_is_blank(tmp_path, data, stick):
    assert Pub(tmp_path / "blank").use(stick).pull().use(stick).labels == NO_OFFERS
    Pub(tmp_path / "named", players="Ann,Bob,Cy").use(stick).close()
    box = Pub(data).use(stick)
    assert box.entry("Restore a backup").note == "Backup 3: No games, and 3 regulars"
    assert box.choose("Restore a backup", "Restore").loop.house.regulars == ("Ann", "Bob", "Cy")


def test_a_backup_with_only_house_rules_is_offered(data, stick):
    box = Pub(data).through_menu("Landlord", "House rules", "Scoring", "Count").leave_menu()
    assert "Restore a backup" in box.use(stick).pull().use(stick).labels


def test_a_young_store_that_was_copied_with_its_log_is_counted_and_restored(tmp_path, data, stick):
    card = after_power_cut(Pub(tmp_path / "card").games(2), tmp_path / "card")
    for name in ("shutbox.db", "shutbox.db-wal"):
        shutil.copy(card / name, stick)
    box = Pub(data).use(stick)
    assert box.entry("Restore a backup").note == "shutbox.db: 2 games"
    assert box.choose("Restore a backup", "Restore").loop.house.finished_games == 2


@pytest.mark.parametrize("release", ["this", "earlier"])
def test_identical_saves_push_no_older_one_off_the_list(data, stick, release):
    box = Pub(data).games(1).use(stick).pull().games(1).use(stick).pull()
    for number in range(3, 30):
        shutil.copytree(stick / "shutbox/002", copy := stick / f"shutbox/{number:03}")
        if release == "earlier":
            shutil.copy(ROOT / "tests/fixtures/format-3.db", copy / "backup.db")
    labels = box.use(stick).choose("Restore a backup").labels
    assert labels == ["Backup 29", *["Backup 2"] * (release == "earlier"), "Backup 1"]


def test_moves_made_during_a_restore_do_not_reach_the_restored_records(tmp_path, data, stick):
    Pub(tmp_path / "other").games(1).play(MID_GAME).use(stick).close()
    box = Pub(data, rig={"errand_worker": (slow := SlowStick())}).use(stick)
    slow.finish()
    box.play("wait 1").choose("Restore a backup", "Restore")
    assert box.menu.title == "Reading the stick"
    box.play("press; up all; dice 1 1; press")
    slow.finish()
    box.loop.save([StepTaken(Roll((6, 6)), (6, 6), 1)])  # before the loop has heard of it
    box.pull().expect(menu=None).put_right().expect(**MID_STATE)


@pytest.mark.parametrize("is_at_keypad", [False, True])
def test_a_slow_taking_opens_no_locked_page_once_the_landlord_has_gone(stick, is_at_keypad):
    (stick / "config.toml").write_text("volume = 2")
    box = Pub(rig={"errand_worker": (slow := SlowStick())}).lock().use(stick)
    slow.finish()
    box.play("wait 1").choose("Take the settings", "Take it")
    box.play("press").put_right().play("dice 5 6; press").expect(menu=None)
    if is_at_keypad:
        box.through_menu("USB stick")
    slow.finish()
    box.play("wait 1").expect(menu=None, dice=[5, 6])
    assert box.loop.house.preferences.volume == 2


def test_names_join_the_regulars_in_the_files_order(data, stick):
    (stick / "NAMES.TXT").write_text("Cy\nANN\n\n  Di  \ncy\n1 Jan\n")
    box = Pub(data, players="Ann").use(stick).choose("Take the names")
    assert (box.menu.title, box.menu.subtitle) == ("Add 3 regulars?", "Cy, Di and 1 Jan")
    assert box.choose("Add them").entry("Take the names").value == "Done"
    assert box.pull().play("power-cycle").loop.house.regulars == ("Cy", "Di", "1 Jan", "Ann")


def test_a_long_list_of_names_is_summed_up(stick):
    (stick / "names.txt").write_text("\n".join("ABCDEF"))
    assert Pub().use(stick).choose("Take the names").menu.subtitle == "A, B, C, D, E and others"


def test_names_that_cannot_be_used_are_left_out_with_the_reason(stick):
    (stick / "names.txt").write_text(f"Ann\nPlayer 2\n{'x' * 33}\ncomputer:easy")
    box = Pub().use(stick).expect(notice="Some of names.txt is left out. Choose it to read why")
    box.choose("Take the names", "Why some are left out")
    guest, long, computer = box.menu.picture.paragraphs[0].splitlines()
    assert guest == "names.txt, line 2: Player 2 is the name of a guest or a computer"
    assert "line 3" in long and "at most 32" in long and "line 4" in computer
    assert box.play("press").choose("Add them").loop.house.regulars == ("Ann",)


def test_settings_are_kept_as_the_menus_are_and_play_goes_on_where_it_was(data, stick):
    (stick / "config.toml.txt").write_text('match = "to_100"\nvolume = 2\ntheme_file = "t.toml"')
    box = Pub(data, file={"volume": 5})
    box.through_menu("Landlord", "House rules", "Scoring", "Digital").leave_menu().games(1)
    night = box.play(MID_GAME).loop.house.night
    box.use(stick).choose("Take the settings")
    assert box.menu.subtitle == "It sets match and volume"
    box.choose("Take it").pull().put_right().expect(**MID_STATE)
    assert box.loop.house.night == night
    rules = box.play("power-cycle").loop.house.options.game_rules
    assert (rules.match, rules.scoring, box.view.volume) == ("to_100", "traditional", 2)


def test_a_theme_and_a_logo_outlive_the_stick_and_travel_in_a_backup(tmp_path, data, stick):
    (stick / "theme.toml").write_text('pub_name = "The Anchor"\nlogo = "Sign.png"')
    picture(stick / "sign.PNG.png", RED)
    box = Pub(data).through_menu("Landlord", "Theme", "Claret").leave_menu().games(1)
    box.use(stick).choose("Take the theme", "Take it", "Save again").pull()
    for file in ("theme.toml", "sign.PNG.png"):
        (stick / file).unlink()
    assert (box.play("power-cycle").view.theme, logo_colour(box)) == ("own", RED)
    other = Pub(tmp_path / "other").use(stick).choose("Restore a backup", "Backup 2", "Restore")
    assert (other.themes["claret"].pub_name, logo_colour(other)) == ("The Anchor", RED)


def test_any_picture_can_be_the_logo_unless_one_is_called_so(data, stick):
    picture(stick / "IMG_1.JPG", RED)
    picture(stick / "IMG_2.JPG", BLUE)
    box = Pub(data).use(stick).choose("Take a logo", "IMG_2.JPG", "Take it")
    assert (box.view.theme, logo_colour(box), "own" in box.themes) == ("baize", BLUE, False)
    picture(stick / "Pub Logo.png", RED)
    box.pull().use(stick).choose("Take a logo")
    assert box.labels == ["Pub Logo.png", "Remove the logo"]
    box.choose("Remove the logo", "Remove the logo")
    assert logo_colour(box.pull().play("power-cycle")) is None


def test_an_edit_of_the_cards_theme_beats_what_a_stick_brought_before(tmp_path, data, stick):
    (card := tmp_path / "theme.toml").write_text('pub_name = "Old"\nlogo = "l.png"')
    picture(tmp_path / "l.png", BLUE)
    (stick / "theme.toml").write_text('pub_name = "From the stick"')
    box = Pub(data, theme_file=str(card)).use(stick).choose("Take the theme", "Take it").pull()
    assert box.play("power-cycle").themes["own"].pub_name == "From the stick"
    assert logo_colour(box) == BLUE
    card.write_text('pub_name = "New"')
    assert box.play("power-cycle").themes["own"].pub_name == "New"


def test_only_a_newer_update_is_offered_and_only_a_real_box_takes_one(stick):
    for version in ("0.0.1", __version__, "99.10", "99.9"):
        (stick / f"shutbox-{version}.update").write_bytes(b"")
    box = Pub().use(stick).choose("Install an update")
    assert [(entry.label, entry.enabled) for entry in box.menu.entries] == [
        *(("Version 99.10", True), ("Version 99.9", True)),
        *((f"Version {__version__}", False), ("Version 0.0.1", False)),
    ]
    assert box.choose("Version 99.9", "Install").menu.title == "Only a real box takes an update"


def test_each_faulty_file_is_named_with_its_cause(stick):
    fill_with_mistakes(stick)
    (stick / "theme.toml").write_text('logo = "../sign.png"')
    box = Pub().use(stick).expect(notice="old.db is damaged")
    causes = {
        "Restore a backup": "old.db is damaged",
        "Take the names": "names.txt.rtf is rich text. Save it as plain text",
        "Take the settings": "config.toml: dice: unknown value 'allways_two'. Did you mean",
        "Take the theme": "theme.toml names the logo ../sign.png, which is not beside it",
        "Take a logo": "logo.jpg is",
    }
    for label, cause in causes.items():
        assert box.entry(label).value == "Not taken"
        assert box.choose(label).menu.picture.paragraphs[0].startswith(cause)
        box.press()


@pytest.mark.parametrize(
    ("name", "data", "notice"),
    [
        ("names.txt", b"\r\n", "names.txt has no names. Write one name on each line"),
        ("names.txt", b"A\n" * 40_000, "names.txt is larger than the limit of 64 KiB"),
        ("names.txt", b"".join(b"N%d\n" % n for n in range(201)), "names.txt has 201 names, and"),
        ("names.docx", b"PK\x03\x04", "names.docx is an office document. Save it as plain text"),
        ("config.toml", b"# volume = 2", "config.toml is not taken"),
        ("config.toml", b'match = "knockout"', "config.toml is not taken"),
        ("photos.db", b"holiday", "photos.db is not a shutbox backup"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_page_says_at_once_what_is_wrong_with_a_file(stick, name, data, notice):
    (stick / name).write_bytes(data)
    assert Pub().use(stick).view.notice.startswith(notice)


def test_a_backup_that_proves_damaged_when_it_is_read_whole_changes_nothing(data, stick):
    box = Pub(data, players="Ann").games(2).use(stick).pull().games(1)
    backup, before = stick / "shutbox/001/backup.db", exported(data)
    backup.write_bytes(backup.read_bytes().replace(b"[43]", b"[4x]"))
    box.use(stick).choose("Restore a backup", "Restore")
    box.expect(notice="shutbox/001/backup.db is damaged")
    assert (box.menu.title, exported(data)) == ("Nothing has changed", before)
    assert not [name for name in files(data) if "incoming" in name or "replaced" in name]


def test_no_link_is_followed(tmp_path, data, stick):
    (outside := tmp_path / "outside").mkdir()
    fill_with_everything(outside)
    box = Pub(data).games(1).use(outside).pull()
    shutil.copy(outside / "shutbox/001/backup.db", outside / "loose.db")
    before = files(outside)
    for file in outside.iterdir():
        (stick / file.name).symlink_to(file)
    assert (
        box.use(stick).says == "Nothing was saved. A file called shutbox is in the way on the stick"
    )
    assert box.labels == ["Save again"]
    (stick / "shutbox").unlink()
    (stick / "shutbox/002").mkdir(parents=True)
    (stick / "shutbox/001").symlink_to(outside / "shutbox/001")
    (stick / "shutbox/002/backup.db").symlink_to(outside / "loose.db")
    assert box.pull().use(stick).labels == NO_OFFERS
    assert files(outside) == before


def test_a_backup_that_has_become_a_link_is_not_followed(tmp_path, data, stick):
    box = Pub(data).games(1).use(stick).pull().use(stick)
    backup = stick / "shutbox/001/backup.db"
    backup.symlink_to(backup.replace(tmp_path / "elsewhere.db"))
    box.choose("Restore a backup", "Restore")
    box.expect(notice="shutbox/001/backup.db is no longer on the stick")
