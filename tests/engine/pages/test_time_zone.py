"""The setting `time_zone`, its pages in the menu, and every date that follows it."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from engine.contests.league.tonight import tonight
from engine.house import zones
from engine.language import catalogues, city_name, country_name, speak
from engine.pages.time_zone import Countries
from shutbox.messages.bad_input import BadInput
from shutbox.settings.keys import parsed
from shutbox.system.host import RealClock
from tests.shutbox.stick.helpers import CODE, Pub
from tests.shutbox.store.helpers import exported

PAGE = ("Landlord", "Date and time")
# It is still the 25th in New York, and the 26th in London and Auckland.
LATE = {"calendar": datetime(2026, 12, 26, 2, 30, tzinfo=UTC).timestamp()}


def figures(box):
    return [entry.value for entry in box.menu.entries[:6]]


def choose_new_york(box):
    """As one would look it up: by the last group that starts before the country's name."""
    box.choose("Time zone")
    while "United States" not in box.labels:
        box.choose(max(one for one in box.labels if "–" in one and one < "United States"))
    return box.choose("United States", "New York")


def dates_of_past_games(box):
    dates = []
    for entry in box.through_menu("Landlord", "Past games").menu.entries:
        dates.append(box.drop(entry.number).play("press").menu.picture.rules.partition(" 2026")[0])
        box.hold(2)
    box.leave_menu()
    return dates


def test_it_is_chosen_with_tiles_and_outlasts_a_power_cut(tmp_path):
    box = Pub(tmp_path, rig=LATE).through_menu(*PAGE)
    assert box.entry("Time zone").value == "System"
    choose_new_york(box)
    assert figures(box) == ["2026", "December", "25", "21", "30", "New York"]
    box.leave_menu().play("power-cycle")
    assert box.loop.house.today == "2026-12-25"
    box.through_menu(*PAGE, "Time zone").play("press; press; press")  # the way there is marked
    assert [entry.label for entry in box.menu.entries if entry.marked] == ["New York"]
    box.play("press").choose("Time zone", "System")
    assert box.entry("Time zone").value == "System"


def test_it_needs_the_code():
    box = Pub(rig=LATE).lock().through_menu(*PAGE)
    assert box.menu.title == "Locked" and Countries.NEEDS_CODE
    assert choose_new_york(box.play(f"up all; {CODE}")).entry("Time zone").value == "New York"


def test_past_games_follow_it_at_once_and_the_export_stays_in_utc(tmp_path):
    box = Pub(tmp_path, rig=LATE, file={"time_zone": "Europe/London"}).games(1)
    assert dates_of_past_games(box) == ["26 December"]
    choose_new_york(box.through_menu(*PAGE)).leave_menu()
    assert dates_of_past_games(box) == ["25 December"]
    assert dates_of_past_games(box.games(1)) == ["25 December"] * 2
    assert dates_of_past_games(box.play("power-cycle")) == ["25 December"] * 2
    assert {at[:13] for (at,) in exported(tmp_path, columns=["finished_utc"])} == {"2026-12-26 02"}


@pytest.mark.parametrize(("zone", "day"), [("America/New_York", 25), ("Pacific/Auckland", 26)])
def test_a_league_night_and_a_stick_are_dated_by_it(tmp_path, zone, day):
    (stick := tmp_path / "stick").mkdir()
    box = Pub(tmp_path / "data", rig=LATE, time_zone=zone, league=True, players="Ann").games(1)
    assert tonight(box.loop.house).date == f"2026-12-{day}"
    box.use(stick).pull().use(stick)
    assert (stick / f"shutbox/001_2026-12-{day}").is_dir()
    (backup,) = box.loop.engine.stick.report.offers
    assert backup.detail == f"1 game, up to {day} December 2026"


@pytest.mark.parametrize(("month", "utc_hour"), [("January", 17), ("July", 16)])
def test_a_clock_that_is_set_by_hand_is_in_that_zone_with_its_summer_time(month, utc_hour):
    box = Pub(time_zone="America/New_York").through_menu(*PAGE)
    box.choose("Month", month, "Hour", "12:00", "Set the clock")
    assert datetime.fromtimestamp(box.clock.calendar(), UTC).hour == utc_hour


def test_the_real_clock_follows_it():
    days = (RealClock(real_box=False).today(ZoneInfo(f"Etc/GMT{n}")) for n in ("+12", "-14"))
    assert next(days) < next(days)


@pytest.mark.parametrize(("microvolts", "has_battery"), [(4273, False), (2_900_000, True)])
def test_a_pi_5s_clock_is_a_battery_clock_only_with_its_cell(tmp_path, microvolts, has_battery):
    (own := tmp_path / "sys/class/rtc/rtc0").mkdir(parents=True)
    (own / "battery_voltage").write_text(f"{microvolts}\n")
    assert RealClock(real_box=True, root=tmp_path).has_battery is has_battery
    own.with_name("rtc1").mkdir()  # a DS3231 as well
    assert RealClock(real_box=True, root=tmp_path).has_battery


@pytest.mark.parametrize(
    ("written", "name"),
    [
        (" america/new york", "America/New_York"),
        ("America/Port-au-Prince", "America/Port-au-Prince"),
        ("utc", "UTC"),
        ("System", "system"),
    ],
)
def test_a_name_may_be_written_loosely(written, name):
    assert parsed({"time_zone": written}, "--set") == {"time_zone": name}


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("New York", "Did you mean America/New_York"),
        ("Europe/Berlni", "Did you mean Europe/Berlin"),
        ("../../etc/passwd", "unknown time zone"),
        ("zone.tab", "unknown time zone"),
        ("", "not a line of text"),
        (5, "not a line of text"),
    ],
)
def test_a_wrong_name_is_refused_with_the_cause(written, complaint):
    with pytest.raises(BadInput, match=complaint):
        parsed({"time_zone": written}, "--set")


def test_every_name_that_is_taken_can_be_used_and_shown():
    for name in zones.names():
        assert ZoneInfo(name).key == name and city_name(name)


def test_a_country_offers_each_of_its_times_and_no_little_place_that_repeats_one():
    assert zones.choices("DE", 2027) == ["Europe/Berlin"]
    assert len(zones.choices("US", 2027)) <= 9 and "Australia/Sydney" in zones.choices("AU", 2027)
    for country, every in zones.by_country().items():
        offered = {zones.minutes_ahead(zone, 2027) for zone in zones.choices(country, 2027)}
        assert offered == {zones.minutes_ahead(zone, 2027) for zone in every}


@pytest.mark.parametrize("broken", ["", "2,5"])
@pytest.mark.parametrize("language", catalogues.codes())
def test_every_country_is_three_choices_away_with_no_second_sheet(language, broken):
    box = Pub(broken_tiles=broken, language=language)
    seen, room = box.loop.engine.seen(box.loop.moment()), 7 if broken else 9

    def countries_under(page):
        entries = page.content(seen).entries
        assert len(entries) <= room and page.depth <= 3
        for entry in entries:
            inner = getattr(entry.actions[0], "page", None)
            yield from countries_under(inner) if isinstance(inner, Countries) else [entry.label]

    speak(language)
    *found, _system = countries_under(Countries(2027))
    assert sorted(found) == sorted(map(country_name, zones.by_country()))


@pytest.mark.parametrize(
    ("zone", "offsets"),
    [
        ("Europe/Lisbon", {"Azores": "UTC−1", "Lisbon": "UTC+0"}),
        ("Australia/Sydney", {"Perth": "UTC+8", "Eucla": "UTC+8:45", "Sydney": "UTC+10"}),
        ("America/Toronto", {"Toronto": "UTC−5", "Halifax": "UTC−4"}),
    ],
)
def test_each_city_shows_its_winter_time(zone, offsets):
    box = Pub(time_zone=zone).through_menu(*PAGE, "Time zone").play("press; press; press")
    shown = {}
    for _ in range(box.menu.pages):
        shown |= {entry.label: entry.value for entry in box.menu.entries}
        box.play("poke entry 9; wait 1" if box.menu.pages > 1 else "")
    assert {city: shown[city] for city in offsets} == offsets


def test_a_country_that_is_left_over_is_listed_by_its_name_and_not_as_a_group():
    box = Pub()
    first_ten = Countries(2027, end=10).content(box.loop.engine.seen(box.loop.moment()))
    assert [entry.label for entry in first_ten.entries] == ["Afg – Anta", "Antigua & Barbuda"]
