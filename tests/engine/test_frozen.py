import pickle
from dataclasses import FrozenInstanceError, field, replace
from functools import cached_property

import pytest

from engine.frozen import Frozen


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


@pytest.mark.parametrize("name", ["seat", "points"])
def test_a_field_cannot_be_changed_or_deleted(name):
    score = Score(1)
    with pytest.raises(FrozenInstanceError, match=name):
        setattr(score, name, 2)
    with pytest.raises(FrozenInstanceError, match=name):
        delattr(score, name)
    assert replace(score, seat=2) == Score(2)
    assert score == Score(1, ())


def test_a_value_takes_its_fields_as_a_dataclass_does():
    class Pad(Seat):
        typed: str = field(default="", kw_only=True)
        keys: list[str] = field(default_factory=list)

    assert vars(Pad(1, ["a"], typed="b")) == {"seat": 1, "typed": "b", "keys": ["a"]}
    assert vars(Pad(seat=1)) == {"seat": 1, "typed": "", "keys": []}
    assert Pad(1).keys is not Pad(1).keys
    for wrong in (Pad, lambda: Pad(1, [], "b"), lambda: Pad(1, colour=2)):
        with pytest.raises(TypeError, match=r"Pad\.__init__"):
            wrong()


def test_a_class_takes_its_own_fields_whichever_of_its_family_is_made_first():
    class Parent(Frozen):
        seat: int

    class Child(Parent):
        pass

    class Grandchild(Child):
        points: int

    assert vars(Child(1)) == vars(Parent(1)) == {"seat": 1}
    assert vars(Grandchild(1, 2)) == vars(Grandchild(1, 2)) == {"seat": 1, "points": 2}


def test_what_a_value_has_worked_out_is_no_part_of_it():
    score = Score(1, (2, 3))
    assert score.total == 5
    assert {score, pickle.loads(pickle.dumps(score))} == {Score(1, (2, 3))}
    assert repr(score) == "Score(seat=1, points=(2, 3))"
