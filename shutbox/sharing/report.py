"""The teacher's report as text, JSON, CSV and a page to print."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from engine.contests.kind import Table
from engine.language import tr, words
from engine.practice import report
from engine.practice.game.levels import LEVELS
from engine.practice.record import AtLevel, Pupil, out_of_100
from engine.view.pictures import Leaderboard, RankRow
from shutbox.markup.render import render
from shutbox.sharing import tables

_COLUMNS = (
    *("player", "level", "questions", "right_first_time", "percent", "percent_then"),
    *("percent_now", "missed", "ready_for", "scores", "scores_right_first_time"),
)


def best_first(pupils: Sequence[Pupil]) -> list[Pupil]:
    def share(pupil: Pupil) -> float:
        return pupil.progress.right_first_time / max(1, pupil.progress.questions)

    return sorted(report.by_name(pupils), key=share, reverse=True)


def _change(at_level: AtLevel) -> dict[str, int | None]:
    then, now = at_level.change or (None, None)
    return {"percent_then": then, "percent_now": now}


def _plain(pupil: Pupil) -> dict[str, Any]:
    progress = pupil.progress
    questions, right = progress.questions, progress.right_first_time
    return {
        "player": pupil.name,
        "level": pupil.level,
        "questions": questions,
        "right_first_time": right,
        "percent": out_of_100(right, questions) if questions else None,
        **_change(progress.at(pupil.level)),
        "missed": [{"question": fact.question, "times": fact.missed} for fact in progress.missed],
        "ready_for": pupil.ready_for.name if pupil.ready_for else None,
        "scores": progress.scores,
        "scores_right_first_time": progress.scores_right_first_time,
        "levels": [
            {
                "level": own.level,
                "questions": own.questions,
                "right_first_time": own.right_first_time,
                **_change(own),
            }
            for own in progress.levels
        ],
    }


def as_plain_data(pupils: Sequence[Pupil]) -> dict[str, Any]:
    """What `--format json` gives. Its fields are public."""
    return {"rows": list(map(_plain, best_first(pupils)))}


def _board(pupils: Sequence[Pupil]) -> Leaderboard:
    rows = (RankRow("", row.name, row[1:5]) for row in map(report.row_of, best_first(pupils)))
    empty = tr("No child has practised under a name yet")
    return Leaderboard(tr("Practice"), "", report.headings()[:4], tuple(rows), empty)


def as_lines(pupils: Sequence[Pupil]) -> str:
    lines = []
    for row in map(report.row_of, best_first(pupils)):
        if row.missed:
            lines.append(f"{row.name} keeps missing {', '.join(row.missed)}\n")
        if row.ready_for:
            lines.append(f"{row.name} is ready for the next level: {row.ready_for}\n")
    return "\n".join(filter(None, (tables.as_lines(_board(pupils)), "".join(lines))))


def as_csv(pupils: Sequence[Pupil]) -> bytes:
    def cells(row: dict[str, Any]) -> tuple[object, ...]:
        missed = ", ".join(f"{one['question']} (missed {one['times']})" for one in row["missed"])
        return tuple({**row, "missed": missed}[column] for column in _COLUMNS)

    rows = list(map(cells, as_plain_data(pupils)["rows"]))
    return tables.as_csv(Table({}, _COLUMNS, rows, _board(())))


def as_page(pupils: Sequence[Pupil], title: str, today: date | None) -> str:
    """The class on one sheet. One child by themselves gets every level and every fact."""
    in_order = report.by_name(pupils)
    alone = in_order[0].progress if len(in_order) == 1 else None
    return render(
        "report.html",
        title=title,
        date=words.dated(today.isoformat() if today else None),
        headings=report.headings(),
        rows=[(row, report.some_missed(row, 4)) for row in map(report.row_of, in_order)],
        levels=[
            (
                tr(LEVELS[own.level].label),
                own.questions,
                report.share(own.right_first_time, own.questions),
                report.change(own),
            )
            for own in (alone.levels if alone else ())
        ],
        facts=[
            (report.fact_label(one), one.asked, one.missed)
            for one in (alone.missed if alone else ())
        ],
    )
