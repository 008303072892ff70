"""Are the dice fair? Pearson's chi-squared test on the six faces."""

import math
from collections.abc import Sequence

from engine.pictures import FairDice
from engine.words import counted

ENOUGH = 60  # the test wants ten of each face to be expected


def chance_of_worse(counts: Sequence[int]) -> float:
    """How often fair dice stray at least this far from even: the p-value."""
    expected = sum(counts) / 6
    chi = sum((count - expected) ** 2 for count in counts) / expected
    # The tail of chi-squared has this closed form for five degrees of freedom.
    bulge = math.sqrt(2 * chi / math.pi) * math.exp(-chi / 2) * (1 + chi / 3)
    return math.erfc(math.sqrt(chi / 2)) + bulge


def chart(counts: Sequence[int]) -> FairDice:
    thrown = sum(counts)
    margin = 1.96 * math.sqrt(thrown * 5 / 36)
    if thrown < ENOUGH:
        verdict = "Too few throws to tell"
        method = f"{counted(thrown, 'face')} so far. The test needs {ENOUGH}."
    else:
        chance = chance_of_worse(counts)
        verdict = (
            "The dice look fair"
            if chance >= 0.05
            else "Uneven, but luck can do this"
            if chance >= 0.001
            else "These dice do not look fair"
        )
        often = f"{chance:.0%}" if chance >= 0.01 else "under 1%"
        method = f"{thrown:,} faces. Fair dice are this uneven {often} of the time (chi-squared)."
    return FairDice(tuple(counts), thrown / 6, margin, verdict, method)
