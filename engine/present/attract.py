"""Attract mode: the slides that an idle box shows."""

from engine.contests.registry import CONTESTS
from engine.house.house import House
from engine.house.leaderboard import ROWS, leaderboard, one_screen
from engine.input.events import Moment
from engine.input.idle import Idle
from engine.play import lessons
from engine.view.pictures import Leaderboard, Lesson
from engine.view.view import TUMBLE_SECONDS, IdleView, Picture

DIM_SECONDS = 15 * 60
SLIDE_SECONDS = 4
SLIDES_PER_LEADERBOARD = 2
MOST_ROWS = 3 * ROWS  # of a contest's table


def _slide(idle: Idle, moment: Moment) -> tuple[int, float]:
    """The number of the slide that attract mode has come to, and when it came up."""
    start = idle.asleep_at
    slide = moment.periods_since(start, SLIDE_SECONDS)
    return slide, start + slide * SLIDE_SECONDS


def _is_dimmed(idle: Idle, moment: Moment) -> bool:
    return moment.has_reached(idle.used_at + DIM_SECONDS)


def deadlines(idle: Idle, moment: Moment) -> list[float]:
    if not idle.is_asleep(moment):
        return [idle.asleep_at]
    if _is_dimmed(idle, moment):
        return []
    return [_slide(idle, moment)[1] + SLIDE_SECONDS]


def dice_land_at(shown: IdleView) -> list[float]:
    """Only a lesson with tumbling dice changes before the next slide."""
    picture = shown.picture
    if isinstance(picture, Lesson) and picture.dice.tumbling:
        return [picture.dice.thrown_at + TUMBLE_SECONDS]
    return []


def view(idle: Idle, house: House, moment: Moment) -> IdleView:
    """Shows the contests, the leaderboards and the lesson, one after another."""
    ranking, lesson = house.game.setup.ranking, house.kind.slides(moment)
    both = (leaderboard(house.records, ranking, night) for night in (house.night, None))
    tables: list[Picture] = [table for table in both if table.rows]
    contests = [one for kind in CONTESTS.values() for one in kind.pictures(house.contests)]
    if _is_dimmed(idle, moment):
        # A still picture costs nothing for the hours that it may stay.
        last = (contests or tables or [lessons.translated(lesson[1])])[-1]
        still = one_screen(last) if isinstance(last, Leaderboard) else last
        return IdleView(still, dimmed=True)
    for picture in reversed(contests):
        if isinstance(picture, Leaderboard):
            screens = range(0, min(len(picture.rows), MOST_ROWS), ROWS)
            tables[:0] = (one_screen(picture, skipped) for skipped in screens)
        else:
            tables.insert(0, picture)
    slides = [table for table in tables for _ in range(SLIDES_PER_LEADERBOARD)]
    slide, since = _slide(idle, moment)
    place = slide % (len(slides) + len(lesson))
    if place < len(slides):
        return IdleView(slides[place])
    return IdleView(lessons.as_shown(lesson[place - len(slides)], since, moment))
