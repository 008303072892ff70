"""When the landlord is reminded that games have no backup."""

import pytest

from engine.house.news import RecordsUpdated
from tests.box import Box
from tests.turns import T43


@pytest.mark.parametrize(("games", "is_due"), [(99, False), (100, True), (137, True)])
def test_the_reminder_comes_at_a_hundred_games_and_stays(games, is_due):
    box = Box(players="Ann").play(f"{T43}; wait 3")
    records = box.loop.house.records
    last = records.recent[0]._replace(number=games)
    box.loop.tell(RecordsUpdated(records._replace(recent=(last,))))
    reminder = f"{games} games have no backup. Plug in a USB stick"
    box.through_menu("Landlord").expect(notice=reminder if is_due else None)
