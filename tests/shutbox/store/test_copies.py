"""A removed name leaves the copies that a rescue or a restore has set aside."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from shutbox.cli import main
from shutbox.store import copies
from shutbox.store.replaced import Replaced
from tests.box import Box
from tests.engine.contests.club import NOON, Club, drawn, table
from tests.engine.practice.school import School
from tests.paths import ROOT
from tests.shutbox.stick.helpers import Pub
from tests.shutbox.store.helpers import SCORE_43, exported, failing, files, stored

NAME = "Žebedee Quux"


def holders(data, text=b"ebedee"):
    return [name for name, held in files(data).items() if text in held]


def remove(box, name=NAME):
    return box.through_menu("Landlord", "Regulars", name, "Remove", "Remove").leave_menu()


def played(data, players=f"{NAME},Bob"):
    Box(data, players=players).play(f"{SCORE_43}; {SCORE_43}; press; dice 5 6; press").close()


def restore(data, file):
    assert main(["restore", str(file), "--data-dir", str(data)]) == 0


def set_aside(data):
    """Restores the records from their own backup, so that there are two of them."""
    backup = data.with_name("backup.db")
    assert main(["backup", str(backup), "--data-dir", str(data)]) == 0
    restore(data, backup)
    return data / "replaced/1/shutbox.db"


def rescued(data):
    with (data / "shutbox.db").open("r+b") as file:
        file.write(b"twenty bytes of junk")
    return Box(data)


def test_only_a_damaged_file_that_holds_the_name_is_changed(data):
    played(data, "Cy,Bob")
    rescued(data).close()
    innocent = files(data)["damaged/1/shutbox.db"]
    played(data)
    box = rescued(data)
    assert "damaged/2/shutbox.db" in holders(data)
    remove(box)
    assert not holders(data) and files(data)["damaged/1/shutbox.db"] == innocent


def test_a_damaged_file_loses_the_name_and_can_still_be_salvaged(data, tmp_path):
    played(data)
    sound = files(data)["shutbox.db"]
    remove(rescued(data)).close()
    damaged = files(data)["damaged/1/shutbox.db"]
    assert not holders(data)
    (salvage := tmp_path / "salvage.db").write_bytes(sound[:20] + damaged[20:])
    with closing(sqlite3.connect(salvage)) as db:
        seats = db.execute("SELECT text, total FROM seats JOIN names ON id = name ORDER BY game")
        assert seats.fetchall()[:2] == [("_" * len(NAME.encode()), 43), ("Bob", 43)]


def test_a_name_is_blotted_out_whole_in_any_spelling_though_a_shorter_one_begins_it(data):
    (file := data / "damaged/1/shutbox.db").parent.mkdir(parents=True)
    file.write_bytes('Bob Zoë Ball\n["Zo\\u00eb", "Bob"] zoë.'.encode())
    copies.erase(["Zoë", "Zoë Ball"], Replaced(data / "replaced"), data)
    assert file.read_bytes() == b'Bob _________\n["________", "Bob"] ____.'


def test_earlier_records_keep_a_name_that_holds_the_removed_one_and_their_last_result(data):
    Box(data, players="Rob,Robin").play(f"{SCORE_43}; {SCORE_43}").close()
    earlier = set_aside(data)
    copies.erase(["ROB"], Replaced(data / "replaced"), data)
    memory = stored(earlier.parent).memory
    assert (memory.regulars, len(memory.game.steps)) == (("Robin",), 7)


def test_earlier_records_lose_the_name_and_nothing_else(data):
    played(data)
    earlier = set_aside(data)
    remove(Box(data)).close()
    assert not holders(data)
    assert exported(earlier.parent) == exported(data)
    restore(data, earlier)
    assert exported(data, columns=["player", "total"]) == [("", "43"), ("Bob", "43")]
    assert Box(data).expect(dice=[5, 6], notice=None).loop.house.regulars == ("Bob",)


def test_a_childs_answers_leave_them_too(data):
    for child in (NAME, "Ann"):
        School(data, players=child, level="count").turn("count").close()
    earlier = set_aside(data)
    remove(Box(data)).close()
    assert not holders(data)
    assert [one.name for one in stored(earlier.parent).memory.records.pupils] == ["Ann"]


def test_their_cup_goes_on_without_that_player(data):
    drawn(4, data).close()
    earlier = set_aside(data)
    remove(Box(data), "Dimitri").close()
    assert not holders(data, b"imitri")
    restore(data, earlier)
    assert sorted(Club(data).through_menu("The cup").play("press").seated) == ["Ann", "Bob", "Zoë"]


def test_those_of_an_earlier_release_keep_their_league(data):
    (earlier := data / "replaced/1").mkdir(parents=True)
    for folder in (data, earlier):
        shutil.copy(ROOT / "tests/fixtures/format-3.db", folder / "shutbox.db")
    before = table(earlier)
    remove(Club(data, calendar=NOON + 3600), "Ann").close()
    assert not holders(data, b"Ann")
    assert before != table(earlier) == table(data) != []


def test_those_of_format_1_lose_a_name_that_is_only_on_their_games(data):
    (earlier := data / "replaced/1").mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/format-1-pub.db", earlier / "shutbox.db")
    before = exported(earlier, columns=["player"])
    copies.erase(["Rude"], Replaced(data / "replaced"), data)
    after = exported(earlier, columns=["player"])
    assert before != after == [(name.replace("Rude", ""),) for (name,) in before]


def test_a_name_that_was_merged_in_goes_with_it(data):
    played(data)
    set_aside(data)
    box = School(data).through_menu("New game", "Shut the Box", "New game").put_right()
    box.rename(NAME, "Bob").choose("Merge them")
    remove(box.leave_menu(), "Bob")
    assert not holders(data)


@pytest.mark.parametrize(
    ("file", "stays"),
    [("replaced/1/shutbox.db", True), ("replaced/2/partial", False), ("incoming", False)],
)
def test_a_copy_that_cannot_be_read_loses_it_and_an_unfinished_one_goes(data, file, stays):
    played(data)
    (data / file).parent.mkdir(parents=True, exist_ok=True)
    (data / file).write_bytes((data / "shutbox.db").read_bytes()[100:])
    remove(Box(data))
    assert not holders(data)
    assert (file in holders(data, b"Bob")) is stays


def test_trouble_with_a_copy_harms_neither_it_nor_the_removal(data, monkeypatch):
    played(data)
    before = (earlier := set_aside(data)).read_bytes()
    monkeypatch.setattr("shutbox.store.copies.write_backup", failing(ValueError()))
    remove(Box(data)).expect(notice=None)
    assert (stored(data).memory.regulars, earlier.read_bytes()) == (("Bob",), before)


def test_taking_back_a_list_of_names_is_no_order_to_forget_them(data, tmp_path):
    played(data)
    (stick := tmp_path / "stick").mkdir()
    none = tmp_path / "none.db"
    assert main(["backup", str(none), "--data-dir", str(stick)]) == 0
    restore(data, none)
    (stick / "names.txt").write_text(NAME, "utf-8")
    box = Pub(data).use(stick).choose("Take the names", "Add them").pull().leave_menu()
    box.through_menu("Landlord", "USB stick", "Take back", "The names", "Take back")
    assert box.loop.house.regulars == ()
    assert NAME in stored(data / "replaced/1").memory.regulars


def test_the_name_leaves_a_game_that_never_had_a_roll(data):
    box = Box(data, players=f"{NAME},Bob").play(f"{SCORE_43}; {SCORE_43}")
    box.through_menu("New game", "Shut the Box").close()
    remove(Box(data))
    assert not holders(data)
