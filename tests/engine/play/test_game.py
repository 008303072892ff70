"""Which finished games count on the leaderboard."""

from tests.box import Box
from tests.engine.house.helpers import leaves, wins


def test_it_is_still_a_walkover_if_a_computer_left_along_with_the_only_rival():
    box = Box(players="Ann,Bob,computer:easy").play("dice 1 1  1 1; press")
    for name in ("Bob", "Hasty Hare"):
        leaves(box, name)
    box.play("down 2; press").expect(phase="game_over", winners=[0])
    assert wins(box) == {}
