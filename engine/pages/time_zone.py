"""Choosing the time zone with tiles: the country as in a dictionary, and then a city if need be."""

import unicodedata

from engine.frozen import replace
from engine.house import zones
from engine.house.commands import ChangeSettings
from engine.house.errands import ReadClock
from engine.language import city_name, country_name, tr
from engine.menus.navigator import menu_tiles
from engine.menus.page import Back, Content, Entry, Open, Page, Seen, leads_to
from engine.play.preferences import SYSTEM_ZONE

_FEWEST_LETTERS = 3


def time_zone_entry(seen: Seen, year: int) -> Entry:
    zone = seen.house.preferences.time_zone
    value = tr("System") if zone == SYSTEM_ZONE else city_name(zone)
    return leads_to(tr("Time zone"), Countries(year), value)


def _folded(name: str) -> str:
    """As it is sorted: Österreich among the Os."""
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _guide_word(name: str, neighbour: str) -> str:
    """Enough of the name's start to tell it from its neighbour's in the next group."""
    shared = 0
    while shared < len(name) and _folded(name[: shared + 1]) == _folded(neighbour[: shared + 1]):
        shared += 1
    return name[: max(_FEWEST_LETTERS, shared + 1)].strip()


def _as_utc(ahead: int) -> str:
    hours, minutes = divmod(abs(ahead), 60)
    return f"UTC{'−' if ahead < 0 else '+'}{hours}{f':{minutes}' if minutes else ''}"


class _ZonePage(Page):
    NEEDS_CODE = True

    year: int
    depth: int = 1  # how many pages lie over the date and time

    def choice(self, label: str, zone: str, now: bool, value: str = "", note: str = "") -> Entry:
        actions = (ChangeSettings({"time_zone": zone}), ReadClock(), Back(self.depth))
        return Entry(label, actions, value, note, chosen=now, default=now)


class Countries(_ZonePage):
    """A run of the countries in the order of their names. If it is long, it is split in groups."""

    start: int = 0
    end: int | None = None  # None: all of them

    def content(self, seen: Seen) -> Content:
        present = seen.house.preferences.time_zone
        codes = sorted(zones.by_country(), key=lambda code: _folded(country_name(code)))
        run, room = range(len(codes))[self.start : self.end], len(menu_tiles(seen))
        if len(run) <= room:
            entries = [self._country(codes[place], present) for place in run]
            return Content(tr("Time zone"), entries, tr("Choose your country"))
        note = tr("As the card was set up")
        system = self.choice(tr("System"), SYSTEM_ZONE, present == SYSTEM_ZONE, note=note)
        others = [system] if self.end is None else []
        size = max(room, -(-len(run) // (room - len(others))))
        groups = [
            self._group(codes, run[at : at + size], present) for at in range(0, len(run), size)
        ]
        return Content(
            tr("Time zone"), [*groups, *others], tr("How does your country's name begin?")
        )

    def _group(self, codes: list[str], run: range, present: str) -> Entry:
        def name(place: int) -> str:
            return country_name(codes[place]) if 0 <= place < len(codes) else ""

        if len(run) == 1:
            return self._country(codes[run[0]], present)
        first = _guide_word(name(run[0]), name(run[0] - 1))
        last = _guide_word(name(run[-1]), name(run[-1] + 1))
        now = any(present in zones.by_country()[codes[place]] for place in run)
        page = replace(self, depth=self.depth + 1, start=run.start, end=run.stop)
        return Entry(f"{first} – {last}", [Open(page)], chosen=now, default=now)

    def _country(self, code: str, present: str) -> Entry:
        first, *more = zones.choices(code, self.year)
        now = present in zones.by_country()[code]
        if not more:
            return self.choice(country_name(code), first, now)
        page = Cities(self.year, self.depth + 1, code)
        return Entry(country_name(code), [Open(page)], chosen=now, default=now)


class Cities(_ZonePage):
    country: str = ""

    def content(self, seen: Seen) -> Content:
        present = seen.house.preferences.time_zone

        def city(zone: str) -> Entry:
            ahead = zones.minutes_ahead(zone, self.year)
            note = tr("The clocks change in summer") if len(set(ahead)) > 1 else ""
            return self.choice(city_name(zone), zone, zone == present, _as_utc(min(ahead)), note)

        entries = [city(zone) for zone in zones.choices(self.country, self.year)]
        return Content(tr("Time zone"), entries, tr("Which of these has the same time as you?"))
