"""The warnings that lie over a game."""

from engine.house.news import StartedWithProblems
from tests.box import Box
from tests.shutbox.store.helpers import slow_box


def test_trouble_with_the_disk_is_told_in_the_language_of_the_box():
    box, _ = slow_box(20, language="de")
    box.play("dice 5 6; press; wait 5")
    box.expect(notice="Speichert nicht: Datenträger antwortet nicht")


def test_a_mistake_in_the_settings_file_is_mentioned_only_between_games():
    box = Box()
    box.loop.tell(StartedWithProblems(("Line 3 is wrong.",), in_settings_file=True))
    box.play("wait 1; press").expect(menu=None, notice="The settings file has a mistake")
    box.play("dice 1 1  1 1; press").expect(notice=None)
    box.play("down 2; press; wait 3").expect(notice="The settings file has a mistake")
