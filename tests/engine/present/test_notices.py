"""The warnings that lie over a game."""

from tests.shutbox.store.helpers import slow_box


def test_trouble_with_the_disk_is_told_in_the_language_of_the_box():
    box, _ = slow_box(20, language="de")
    box.play("dice 5 6; press; wait 5")
    box.expect(notice="Speichert nicht: Datenträger antwortet nicht")
