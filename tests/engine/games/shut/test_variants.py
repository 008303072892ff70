"""What each variant changes."""

import pytest

from engine.games.shut.rules import ShutRules
from engine.games.shut.turn import TurnRules
from engine.games.shut.variants import VARIANTS
from tests.box import Box

FULL = frozenset(range(1, 10))


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_changes_only_its_own_rule(variant):
    house_rules = ShutRules(variant=variant)
    rules, without_2_and_3 = TurnRules.of(house_rules), TurnRules.of(house_rules, frozenset({2, 3}))

    def in_every_move(rules, tiles):
        return frozenset.intersection(*rules.moves(tiles, (4, 5)))

    assert rules.start == (FULL - {1, 2, 3} if variant == "three_down" else FULL)
    required = {"two_to_go": {2}, "three_to_go": {3}}.get(variant, set())
    assert in_every_move(rules, rules.start) == required
    assert not in_every_move(rules, rules.start - {8})
    assert not in_every_move(without_2_and_3, without_2_and_3.start)
    dead = {a + b for a in range(1, 7) for b in range(1, 7) if not rules.moves(FULL - {9}, (a, b))}
    assert dead == ({7} if variant == "unlucky_seven" else set())
    assert rules.dice_counts(frozenset({5})) == ((2,) if variant == "jackpot" else (1,))
    assert ("dice" in house_rules.unused()) == (variant == "jackpot")


@pytest.mark.parametrize(
    ("tiles", "why"),
    [
        ("9", "The first move must include tile 2"),
        ("5", "4 short of 9"),
        ("9 1", "1 too many for 9"),
    ],
)
def test_two_to_go_blames_the_missing_tile_only_if_the_sum_is_right(tiles, why):
    Box(variant="two_to_go").play(f"dice 4 5; press; down {tiles}; press").expect(notice=why)
