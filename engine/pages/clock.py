"""Setting the date and the time, for a box that has no network to learn them from."""

from calendar import monthrange
from collections.abc import Mapping

from engine.house.errands import LocalTime, ReadClock, SetClock
from engine.language import date, day_and_month, later, month_name, tr
from engine.menus.page import Back, Close, Content, Entry, Open, Page, Seen, Update, leads_to
from engine.pages.time_zone import time_zone_entry

YEARS = range(2026, 2066)
_MINUTE_STEP = 5
_PARTS = {
    "year": later("Year"),
    "month": later("Month"),
    "day": later("Day"),
    "hour": later("Hour"),
    "minute": later("Minute"),
}


def clock_entry() -> Entry:
    note = tr("For dating the results")
    return Entry(tr("Date and time"), [ReadClock(), Open(DateAndTime())], note=note)


def _choices(part: str, time: LocalTime) -> Mapping[int, str]:
    """Each value's label. No label is a bare small number, which could pass for a tile's."""
    days = monthrange(time.year, time.month)[1]
    return {
        "year": {year: str(year) for year in YEARS},
        "month": {month: month_name(month) for month in range(1, 13)},
        "day": {day: day_and_month(time.month, day) for day in range(1, days + 1)},
        "hour": {hour: f"{hour:02}:{time.minute:02}" for hour in range(24)},
        "minute": {minute: f"{time.hour:02}:{minute:02}" for minute in range(0, 60, _MINUTE_STEP)},
    }[part]


class DateAndTime(Page):
    draft: LocalTime | None = None  # None: as the clock has it

    def content(self, seen: Seen) -> Content:
        if not seen.clock:
            return Content(tr("Date and time"))
        time = self.draft or seen.clock.time
        month = month_name(time.month)
        figures = (time.year, month, time.day, f"{time.hour:02}", f"{time.minute:02}")
        entries = [
            leads_to(tr(label), ChoosePart(time, part), str(figure))
            for (part, label), figure in zip(_PARTS.items(), figures, strict=True)
        ]
        entries.append(time_zone_entry(seen, time.year))
        when = f"{date(time.year, time.month, time.day)}, {time.hour:02}:{time.minute:02}"
        entries.append(Entry(tr("Set the clock"), [SetClock(time), Close()], note=when))
        if not seen.clock.has_battery:
            subtitle = tr("With no battery clock, it is forgotten when the box is switched off")
        else:
            subtitle = "" if seen.clock.known else tr("The box does not know the date yet")
        return Content(tr("Date and time"), entries, subtitle)


class ChoosePart(Page):
    time: LocalTime
    part: str

    def content(self, seen: Seen) -> Content:
        choices, present = _choices(self.part, self.time), getattr(self.time, self.part)
        nearest = min(choices, key=lambda value: abs(value - present))
        entries = [
            Entry(label, [Back(), Update(self._draft_with(value))], default=value == nearest)
            for value, label in choices.items()
        ]
        return Content(tr(_PARTS[self.part]), entries)

    def _draft_with(self, value: int) -> DateAndTime:
        time = self.time._replace(**{self.part: value})
        return DateAndTime(time._replace(day=min(time.day, monthrange(time.year, time.month)[1])))
