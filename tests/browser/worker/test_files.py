"""A browser's downloads, and the files that are picked in it."""

import pytest

from shutbox.cli import main
from tests.box import Box
from tests.browser.worker.tab import Tab

BUST = "dice 5 6 1 1; press; down 9 2; press; wait 3"


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path / "home")


@pytest.fixture
def backup(tmp_path):
    """From a box on which Ann has scored 34."""
    Box(tmp_path / "box", players="Ann").play(BUST).close()
    file = tmp_path / "b.db"
    assert main(["backup", str(file), f"--data-dir={tmp_path / 'box'}"]) == 0
    return file.read_bytes()


def test_a_box_restores_the_download_from_a_stick(tab, tmp_path):
    tab.roll(5, 6).tap("tile 9 ").tap("tile 2 ").roll(1, 1).wait(3).open_files()
    assert 'download="shutbox-2026-10-01-backup.db"' in tab.html
    (stick := tmp_path / "stick").mkdir()
    (stick / "shutbox-2026-10-01-backup.db").write_bytes(tab.downloads["backup.db"])
    box = Box()
    box.stick(stick)
    box.play("press").choose("Restore a backup", "Restore")
    assert box.loop.house.finished_games == 1


def test_a_restore_is_not_shown_until_it_is_kept_and_can_be_taken_back(tab, backup):
    tab.open_files().pick("from the pub (1).db", backup).choose("Restore a backup")
    tab.refusal = None
    tab.choose("Restore")
    assert "is restored" not in tab.text
    tab.refusal = ""
    assert "The backup is restored" in tab.wait(1).text
    assert b"Ann" in tab.downloads["games.csv"]
    tab.close()
    tab = Tab(tab.table.home).open_files()
    assert (tab.table.loop.house.finished_games, "Take back" in tab.text) == (1, True)


def test_a_list_of_names_may_have_any_name(tab):
    tab.open_files().pick("Class 3b.csv", "Name;Age\r\nZoë;7\r\nBob;8\r\n".encode("utf-8-sig"))
    tab.choose("Take the names", "Add them")
    assert set(tab.table.loop.house.regulars) == {"Zoë", "Bob"}


def test_a_theme_colours_the_page(tab):
    tab.open_files().pick("ours.toml", b'pub_name = "The <Fox>"\nfelt = "#102040"\n')
    tab.choose("Take the theme", "Take it")
    assert (tab.frames[-1]["title"], "<Fox>" in tab.html) == ("The <Fox>", False)
    assert "--felt:#102040" in tab.frames[-1]["colours"]


@pytest.mark.parametrize("name", ["photo.jpg", "../../data/shutbox.db", "empty.txt", "x.xlsx"])
def test_a_wrong_file_is_named_and_changes_nothing(tab, name):
    tab.roll(5, 6).open_files().pick(name, b"" if "empty" in name else b"\xff\xd8\xff" * 99)
    assert name.rpartition("/")[2] in tab.view.notice
    assert str(tab.table.home) not in tab.html
    tab.close()
    assert Tab(tab.table.home).faces == [5, 6]


def test_a_locked_box_gives_no_download_without_its_code(tab):
    tab.roll(5, 6).tap("tile 9 ").tap("menu 0 ").choose("Landlord", "Choose a code", *"12341234")
    while tab.view.menu:
        tab.send(back=True)
    tab.wait(61).open_files()
    assert (tab.view.menu.title, tab.downloads) == ("Locked", {})
    assert "blob:backup.db" in tab.choose(*"1234").html
    tab.wait(120).pick("late.txt", b"Ann")
    assert (tab.view.menu.title, "blob:" in tab.html) == ("Locked", False)


def test_a_file_that_took_long_to_find_is_still_offered(tab):
    assert tab.open_files().wait(120).view.menu is None
    assert "Take the names" in tab.pick("late.txt", b"Ann").text


def test_the_backup_has_the_names_that_were_just_taken_or_taken_back(tab, tmp_path):
    def regulars_in_download():
        other = Tab(tmp_path / str(len(tab.frames))).open_files()
        other.pick("b.db", tab.downloads["backup.db"]).choose("Restore a backup", "Restore")
        return set(other.table.loop.house.regulars)

    tab.open_files().pick("class.txt", b"Ann\nBob").choose("Take the names", "Add them")
    assert regulars_in_download() == {"Ann", "Bob"}
    tab.choose("Take back", "The names", "Take back").send(back=True)
    assert ("blob:backup.db" in tab.html, regulars_in_download()) == (True, set())


def test_the_backup_has_the_theme_that_was_just_taken(tab, tmp_path):
    tab.open_files().pick("ours.toml", b'pub_name = "The Fox"').choose("Take the theme", "Take it")
    assert "The theme is taken" in tab.text
    other = Tab(tmp_path / "other").open_files().pick("b.db", tab.downloads["backup.db"])
    assert other.choose("Restore a backup", "Restore").frames[-1]["title"] == "The Fox"
