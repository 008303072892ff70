import pickle
from dataclasses import field
from functools import cached_property

import pytest

from engine.frozen import Frozen, replace
from tests.processes import python


class Nothing(Frozen):
    pass


class Seat(Nothing):
    seat: int


class OtherSeat(Seat):
    pass


class Score(Seat):
    points: tuple[int, ...] = field(default_factory=tuple)

    @cached_property
    def total(self):
        return sum(self.points)


def test_a_value_equals_only_one_of_its_own_class_with_the_same_fields():
    def values():
        return [Nothing(), Seat(1), Seat(2), OtherSeat(1), Score(1), Score(1, (2,)), (1,), 1]

    for place, value in enumerate(values()):
        assert [at for at, other in enumerate(values()) if other == value] == [place]
    assert len({*values(), *values()}) == len(values())


def test_mypy_refuses_a_change_to_a_field(tmp_path):
    (tmp_path / "seat.py").write_text(
        "from engine.frozen import Frozen\nclass Seat(Frozen):\n    seat: int\nSeat(1).seat = 2\n"
    )
    # In this process, mypy would leave its own recursion limit behind for the later tests.
    report = python("-m", "mypy", f"--cache-dir={tmp_path}", tmp_path / "seat.py", text=True).stdout
    assert 'Property "seat" defined in "Seat" is read-only' in report


def test_what_a_value_has_worked_out_is_no_part_of_it():
    score = Score(1, (2, 3))
    assert score.total == 5
    assert {score, pickle.loads(pickle.dumps(score))} == {Score(1, (2, 3))}
    assert repr(score) == "Score(seat=1, points=(2, 3))"


def test_a_changed_copy_works_things_out_afresh_and_takes_only_fields():
    score = Score(1, (2, 3))
    assert (score.total, replace(score, points=(4,)).total, score.points) == (5, 4, (2, 3))
    with pytest.raises(TypeError, match="Score has no field 'total'"):
        replace(score, total=6)
