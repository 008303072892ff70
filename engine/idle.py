"""Attract mode, and the gaps that end a visit or a night."""

from engine import lessons
from engine.house import House, ranking_key
from engine.inputs import Moment
from engine.leaderboard import leaderboard
from engine.pictures import Leaderboard
from engine.view import IdleView

ATTRACT_SECONDS = 10 * 60
DIM_SECONDS = 15 * 60
LONG_GAP_SECONDS = 2 * 3600
NIGHT_SECONDS = 6 * 3600
SLIDE_SECONDS = 4


class Idle:
    def __init__(self, house: House, now: float, away: float | None) -> None:
        """`away`: seconds since the last play, or None if the clock cannot be trusted."""
        self._house = house
        self._since = now
        self._night_since = now - (NIGHT_SECONDS if away is None else away)
        self._roll_night(now)

    def _roll_night(self, now: float) -> None:
        if now - self._night_since >= NIGHT_SECONDS:
            self._house.night += 1
            self._night_since = now

    def asleep(self, at: Moment) -> bool:
        return at.reached(self._since + ATTRACT_SECONDS)

    def stir(self, now: float) -> bool:
        """Somebody is here. True if they come after a long gap."""
        self._roll_night(now)
        gap, self._since, self._night_since = now - self._since, now, now
        return gap >= LONG_GAP_SECONDS

    def _boards(self) -> list[Leaderboard]:
        house = self._house
        rules = ranking_key(house.kind, house.game.setup.options)
        nights = (house.night, None)
        boards = (leaderboard(house.records, house.kind.name, rules, night) for night in nights)
        return [board for board in boards if board.rows]

    def view(self, at: Moment) -> IdleView:
        boards, lesson = self._boards(), self._house.kind.lesson
        if at.reached(self._since + DIM_SECONDS):
            # A still picture costs nothing for the hours that it may stay.
            return IdleView(boards[-1] if boards else lesson[1], dimmed=True)
        start = self._since + ATTRACT_SECONDS
        slide = int((at.now - start + 1e-3) // SLIDE_SECONDS)
        at.reached(start + (slide + 1) * SLIDE_SECONDS)
        place = slide % (2 * len(boards) + len(lesson))
        if place < 2 * len(boards):
            return IdleView(boards[place // 2])
        step = lesson[place - 2 * len(boards)]
        return IdleView(lessons.as_shown(step, start + slide * SLIDE_SECONDS, at))
