"""The service screen: live switches, the dice test, and playing on without a broken tile."""

from functools import partial

from engine import words
from engine.inputs import ROLL_SWITCH
from engine.menus.navigator import Action, Entry, Navigator, Page
from engine.menus.wizard import Wizard
from engine.options import MAX_BROKEN
from engine.pictures import DiceTest, Switchboard, SwitchRow
from engine.view import DiceView, DieView

REFRESH_SECONDS = 0.5
PATTERN_SECONDS = 1.0


def _switchboard(menu: Navigator, *, testing: bool = False) -> Switchboard:
    at, options = menu.at, menu.house.options
    at.reached(at.now + REFRESH_SECONDS)
    seen = at.inspect()
    states = menu.health.faults(at) | dict.fromkeys(options.broken_tiles, "off")
    if testing:
        states = dict.fromkeys(menu.seen, "ok") | dict.fromkeys(at.chattering, "chattering")

    def row(switch: int) -> SwitchRow:
        is_roll = switch == ROLL_SWITCH
        return SwitchRow(
            "ROLL" if is_roll else str(switch),
            seen.pins.get(switch),
            at.pressed if is_roll else switch in at.down,
            seen.bounce_ms.get(switch),
            states.get(switch, ""),
            asked=testing and not is_roll and switch not in states,
        )

    switches = (*range(1, menu.house.game.tile_count + 1), ROLL_SWITCH)
    return Switchboard(tuple(map(row, switches)), () if testing else seen.facts)


def service(menu: Navigator) -> Page:
    def test_tiles() -> None:
        menu.seen.clear()
        menu.open(_tile_test)

    entries = (
        Entry("Test tiles", test_tiles, note="Find a broken tile, and play without it", first=True),
        Entry("Test dice", menu.to(_dice_test), note="A pattern on the dice board"),
        Entry("Wiring", lambda: menu.open(Wizard()), note="Learn which pin each switch is on"),
    )
    return Page("Service", entries, picture=_switchboard(menu))


def _tile_test(menu: Navigator) -> Page:
    """It needs ROLL alone, because the tile that is broken cannot choose anything."""
    house = menu.house
    tested = set(range(1, house.game.tile_count + 1))
    dead = sorted(tested - (menu.seen - menu.at.chattering))
    untested = [tile for tile in house.options.broken_tiles if tile not in tested]
    broken = tuple(sorted({*dead, *untested}))

    def finish() -> None:
        house.change(broken_tiles=broken)
        menu.close()

    roll: tuple[str, Action]
    if len(broken) > MAX_BROKEN:
        prompt = "Flip every tile down and up"
        roll = ("", partial(menu.refuse, f"The box can do without {MAX_BROKEN} tiles at most"))
    elif dead:
        prompt = f"Flip {words.tiles_named(dead)}. If nothing happens, press ROLL"
        roll = ("Leave out", finish)
    else:
        prompt, roll = "Every tile works. Press ROLL", ("Done", finish)
    return Page(
        "Test the tiles",
        subtitle="A tile that is left out starts shut, and those games are not ranked",
        picture=_switchboard(menu, testing=True),
        prompt=prompt,
        roll=roll,
    )


def _dice_test(menu: Navigator) -> Page:
    beat = int((menu.at.now - menu.since + 1e-3) // PATTERN_SECONDS)
    menu.at.reached(menu.since + (beat + 1) * PATTERN_SECONDS)
    dice = DiceView(tuple(DieView((beat + die) % 6 + 1) for die in range(5)), testing=True)
    return Page(
        "Test the dice",
        subtitle="The dice board should match, from the left. A board of two shows the first two",
        picture=DiceTest(dice),
        prompt="Press ROLL when you are done",
        roll=("Done", menu.back),
        dice=dice,
    )
