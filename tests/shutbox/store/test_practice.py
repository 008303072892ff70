"""The record of practice lasts as long as the child's name does, and no longer."""

import pytest

from shutbox import cli
from tests.engine.practice.school import School, answers, reported
from tests.shutbox.store.helpers import after_power_cut, exported, files, stored

FIGURES = ("level", "questions", "right_first_time")


def test_each_answer_is_kept_and_a_power_cut_gives_no_second_first_try(tmp_path):
    box = School(tmp_path / "box").play("dice 3 4  1 1; press; down 6; press")
    box = School(path := after_power_cut(box, tmp_path / "box"))
    box.play("up all; down 5 2; press")
    assert answers(box) == [("4 + 3", 1, "6", 0), ("4 + 3", 2, "5 + 2", 1)]
    assert reported(path, *FIGURES) == {"Ann": ("add", 1, 0)}


def test_a_guest_leaves_no_record():
    assert answers(School(players="Player 1").turn("add")) == []


def test_it_comes_back_from_a_backup(tmp_path):
    School(old := tmp_path / "old", level="count").turns(2, "count", "3").close()
    backup, new = str(tmp_path / "backup.db"), tmp_path / "new"
    assert cli.main(["backup", backup, "--data-dir", str(old)]) == 0
    assert cli.main(["restore", backup, "--data-dir", str(new)]) == 0
    assert reported(new) == reported(old) != {}
    School(new).turn("count")
    assert reported(new, *FIGURES) == {"Ann": ("count", 18, 16)}
    assert exported(new, columns=["practice"]) == [("count",)] * 3


def test_a_rescue_writes_again_what_the_backup_lacks(tmp_path):
    box = School(tmp_path, level="count").turn("count").play("wait 3; press; up all; press")
    box.answer("count", wrong=True).loop.rig.disk.store._damaged = True
    box.answer("count")
    assert any("damaged" in name or "aside" in name for name in files(tmp_path))
    assert reported(tmp_path, *FIGURES) == {"Ann": ("count", 8, 7)}


@pytest.fixture
def two(tmp_path):
    School(tmp_path, players="Wilhelmina", level="count").turns(2, "count", "3").close()
    box = School(tmp_path, level="take_away").turn("take_away")
    return box.play("wait 3; up all"), box.asked.total()


def test_it_follows_a_new_name(two, tmp_path):
    box, asked = two
    box.rename("Ann", "Anna").leave_menu().play("press")
    assert box.view.scene.level == "Taking away"
    assert reported(tmp_path, *FIGURES)["Anna"] == ("take_away", asked, asked)


@pytest.mark.parametrize("between", ["wait 1", "power-cycle"])
def test_it_follows_a_merge_and_its_undoing(two, tmp_path, between):
    (box, asked), before = two, reported(tmp_path)
    box.rename("Wilhelmina", "Ann").choose("Merge them").leave_menu().play(between)
    assert reported(tmp_path, *FIGURES) == {"Ann": ("take_away", asked + 12, asked + 10)}
    assert reported(tmp_path)["Ann"]["missed"] == [{"question": "3", "times": 2}]
    box.through_menu(
        "Landlord", "Put right", "Corrections", "Wilhelmina merged with Ann", "Undo it"
    )
    assert reported(tmp_path) == before
    box.leave_menu().through_menu("Practice", "Choose a child", "Wilhelmina")
    assert box.view.scene.level == "Counting"


@pytest.mark.parametrize("merged", [False, True])
def test_it_goes_with_a_removed_name(two, tmp_path, merged):
    box, name = two[0], "Ann" if merged else "Wilhelmina"
    if merged:
        box.rename("Wilhelmina", "Ann").choose("Merge them").leave_menu()
    box.through_menu("Landlord", "Regulars", name, "Remove", "Remove").leave_menu()
    assert list(reported(tmp_path)) == ([] if merged else ["Ann"])
    assert not [question for question, *_ in answers(box) if question.isdigit()]
    assert "wilhelmina" not in repr(box.loop.house).lower()
    box.close()
    assert not [file for file, data in files(tmp_path).items() if b"wilhelmina" in data.lower()]


def test_the_box_has_the_new_record_after_each_answer(tmp_path):
    box = School(tmp_path).play("dice 3 4; press; down 7; press")
    assert box.loop.house.records.pupils == stored(tmp_path).memory.records.pupils != ()
