"""The teacher's report in words and figures, for the box's screen, a terminal and paper alike."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.language import percent, tr, tr_count
from engine.language.alphabet import alphabetical
from engine.practice.game.levels import LEVELS
from engine.practice.game.words import dots
from engine.practice.record import AtLevel, Fact, Pupil, out_of_100

NOTHING = "–"


class ReportRow(NamedTuple):
    name: str
    level: str
    questions: str
    share: str  # right first time
    change: str  # at their present level
    missed: tuple[str, ...]
    ready_for: str


def headings() -> tuple[str, ...]:
    return (
        tr("Level"),
        tr("Questions"),
        # Translators: The share of a child's questions that were answered at the first try.
        tr("Right first time"),
        # Translators: A heading over figures such as "55% → 90%".
        tr("Progress"),
        # Translators: A heading over sums that a child often gets wrong.
        tr("Keeps missing"),
    )


def share(right: int, questions: int) -> str:
    return percent(out_of_100(right, questions) / 100) if questions else NOTHING


def change(at_level: AtLevel) -> str:
    return " → ".join(percent(one / 100) for one in at_level.change or ()) or NOTHING


def fact_label(fact: Fact) -> str:
    return dots(int(fact.question)) if fact.question.isdigit() else fact.question.replace("-", "−")


def _sign_of(fact: Fact) -> str:
    return fact.question.strip(" 0123456789")


def row_of(pupil: Pupil) -> ReportRow:
    progress, ready_for = pupil.progress, pupil.ready_for
    sign = LEVELS[pupil.level].sign
    own_level_first = sorted(progress.missed, key=lambda fact: _sign_of(fact) != sign)
    return ReportRow(
        pupil.name,
        tr(LEVELS[pupil.level].label),
        str(progress.questions),
        share(progress.right_first_time, progress.questions),
        change(progress.at(pupil.level)),
        tuple(map(fact_label, own_level_first)),
        tr(ready_for.label) if ready_for else "",
    )


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: alphabetical(pupil.name))


def some_missed(row: ReportRow, most: int) -> str:
    """The worst, and how many more there are."""
    more = len(row.missed) - most
    rest = [tr_count("{n} more", "{n} more", more)] if more > 0 else []
    return ", ".join([*row.missed[:most], *rest]) or NOTHING
