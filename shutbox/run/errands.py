"""Runs errands for the engine, such as saving to a stick, in a thread, and returns their news."""

import logging
import math
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import partial

from engine.advance import News
from engine.house import news
from engine.house.errands import FindAddress, LocalTime, ReadClock, SetClock
from engine.house.steward import Errand
from engine.language import date, later, tr
from engine.stick.errands import (
    StickAnswered,
    StickErrand,
    StickPlugged,
    StickPulled,
    TakeFromStick,
    TakingsErrand,
)
from engine.stick.state import Find
from shutbox.start.rig import Clock
from shutbox.start.startup import Start
from shutbox.stick.ports import Port
from shutbox.stick.saving import doctors_report
from shutbox.stick.visit import Answer, Visit
from shutbox.store.keeper import Keeper
from shutbox.system.caretaker import Refused
from shutbox.web.address import find_address

_EARLIEST_GUESS = 1_767_268_800  # noon on 1 January 2026
# For each stage of an update: what the screen says, and whether that is good news.
_UPDATE_NEWS = {
    "installing": (later("Installing version {version}. Leave the box switched on"), True),
    "installed": (later("The box now has version {version}"), True),
    "failed": (later("Version {version} did not install. Nothing has changed"), False),
}

log = logging.getLogger(__name__)


class Restart(Exception):
    """Something from a stick is in the store now. Whoever runs the loop must make a new one."""

    def __init__(self, night: int | None) -> None:
        """`night` is the number of the night under way, or None after a backup was restored."""
        self._night = night

    def with_same_night(self, start: Start) -> Start:
        """Makes the new start go on with the same night, which a power cut might have ended."""
        if self._night is None:
            return start
        return replace(start, memory=replace(start.memory, night=self._night), same_night=True)


def doctor_for(args: Namespace) -> Callable[[], str]:
    """Returns a function that runs `shutbox doctor` with the same options as this game."""
    files = {"--config": args.config, "--data-dir": args.data_dir}
    options = [f"{option}={path}" for option, path in files.items() if path]

    def report() -> str:
        return doctors_report([*options, *(f"--set={pair}" for pair in args.set)])

    return report


class ErrandRunner:
    """The rig's `Errands`. It outlives a restart, so a stick that stays in is not seen as new."""

    def __init__(
        self,
        port: Port,
        keeper: Keeper,
        clock: Clock,
        doctor: Callable[[], str],
        worker: Executor | None = None,
        own_address: str | None = None,
        visit: Callable[[Port, Keeper, Callable[[], str]], Visit] = Visit,
    ) -> None:
        """Give `own_address` to use that network address, instead of looking the real one up."""
        self._own_address = own_address
        self._port, self._clock = port, clock
        self._new_visit = partial(visit, port, keeper, doctor)
        self._worker = worker or ThreadPoolExecutor(1, "errands")
        # Each job returns a function, which `collect` then calls on the loop's thread.
        self._jobs: deque[Future[Callable[[], None]]] = deque()
        self._news: list[News] = []
        self._plugged: Hashable | None = None
        self._visit = self._new_visit()
        self._update: tuple[str, str] | None = None
        self._looked_at = -math.inf
        self._is_attended = False  # the landlord is on the stick's page

    @property
    def busy(self) -> bool:
        return bool(self._news or self._jobs)

    def start(self, errand: Errand, start: Start) -> None:
        """`start` has the settings and the night as they are now."""
        if isinstance(errand, ReadClock):
            self._news.append(self._clock_read(start.settings.zone))
        elif isinstance(errand, FindAddress):
            self._jobs.append(self._worker.submit(self._find_address, start.settings.web_port))
        elif isinstance(errand, SetClock):
            local = datetime(*errand.time, tzinfo=start.settings.zone)
            self._jobs.append(self._worker.submit(self._set_clock, local, self._clock.now()))
        elif isinstance(errand, StickErrand | TakingsErrand):
            work = partial(self._use_stick, self._visit, self._plugged)
            self._jobs.append(self._worker.submit(work, errand, start))

    def collect(self, now: float, *, is_attended: bool) -> Sequence[News]:
        """Returns the news since the last call. Raises Restart if a stick changed the store."""
        self._is_attended = is_attended
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()()
        if now >= self._looked_at + self._port.look_every:
            self._look(at_start=self._looked_at == -math.inf)
            self._looked_at = now
        told, self._news = self._news, []
        return told

    def _look(self, *, at_start: bool) -> None:
        if (plugged := self._port.plugged()) != self._plugged:
            if self._plugged is not None:
                self._news.append(StickPulled())
            if plugged is not None:
                self._news.append(StickPlugged(at_start, self._port.folder_name))
            self._plugged, self._visit = plugged, self._new_visit()
        if (update := self._port.update_outcome()) != self._update:
            self._update = update
            if update and update[0] in _UPDATE_NEWS:
                text, calm = _UPDATE_NEWS[update[0]]
                self._news.append(news.Warned(tr(text, version=update[1]), calm))

    def _use_stick(
        self, visit: Visit, plugged: Hashable, errand: StickErrand | TakingsErrand, start: Start
    ) -> Callable[[], None]:
        if isinstance(errand, StickErrand) and (plugged is None or plugged != self._port.plugged()):
            return lambda: None  # it has been pulled while this waited its turn
        answer = visit.answer(errand, start, self._clock.calendar())
        # What is taken back is news of the stick only if the landlord has been using that.
        is_of_stick = isinstance(errand, StickErrand) or (answer.report and visit.is_welcome)
        stick = plugged if is_of_stick else None
        return partial(self._answered, errand, answer, stick, start.memory.night)

    def _answered(self, errand: Errand, answer: Answer, stick: Hashable, night: int) -> None:
        report, took = answer.report, answer.took
        still_in = stick is not None and stick == self._plugged == self._port.plugged()
        if took and self._plugged is not None:
            self._news.append(StickPlugged(True, self._port.folder_name))  # for the new engine
        if still_in:
            reopens = bool(took) and isinstance(errand, TakeFromStick) and self._is_attended
            self._news.append(StickAnswered(report, took, reopens))
        elif report and (took or stick is None):
            self._news.append(news.Warned(report.headline, calm=report.went_well))
        self._news += answer.news
        if took:
            raise Restart(None if took is Find.BACKUP else night)

    def _clock_read(self, zone: tzinfo | None) -> news.ClockRead:
        known = self._clock.calendar()
        seconds = max(self._clock.guess(), _EARLIEST_GUESS) if known is None else known
        local = LocalTime(*datetime.fromtimestamp(seconds, zone).timetuple()[:5])
        return news.ClockRead(local, known is not None, self._clock.has_battery)

    def _set_clock(self, local: datetime, asked_at: float) -> Callable[[], None]:
        today = date(local.year, local.month, local.day)
        said = news.Warned(tr("The date is now {date}", date=today), calm=True)
        try:
            self._clock.set_calendar(local.timestamp() + self._clock.now() - asked_at)
        except Refused as refusal:
            log.warning("cannot set the clock: %s", refusal)
            said = news.Warned(tr("The clock could not be set"))
        return partial(self._news.append, said)

    def _find_address(self, port: int) -> Callable[[], None]:
        return partial(self._news.append, find_address(port, self._own_address))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
