"""The service screen: live switches, the dice test, and playing on without a broken tile.

Only the wizard needs the landlord's code. A broken tile may be part of that code, so leaving it
out must not.
"""

from collections import Counter
from collections.abc import Mapping

from engine.house.commands import ChangeSettings
from engine.house.options import MAX_BROKEN
from engine.input.events import ROLL_SWITCH, Tiles
from engine.input.health import Fault
from engine.language import later, tr, tr_count, words
from engine.menus.page import Actions, Close, Content, Entry, Open, Page, Seen, Update, picture_page
from engine.pages.wizard import Wizard
from engine.view.pictures import DiceTest, Switchboard, SwitchRow
from engine.view.view import DiceView, DieView

REFRESH_SECONDS = 0.5
PATTERN_SECONDS = 1.0
STILL_SECONDS = 0.03  # two switches on one wire may settle a poll apart, but no more
# Translators: The state of a tile's switch, in a narrow column. Use one short word.
_LEFT_OUT, _SHORTED = later("off"), later("shorted")


def _switches(seen: Seen, states: Mapping[int, str], *, asking: bool) -> tuple[SwitchRow, ...]:
    """With `asking`, each tile that has no state yet is shown as one to flip."""
    moment, inspection = seen.moment, seen.moment.inspect()

    def row(switch: int) -> SwitchRow:
        is_roll = switch == ROLL_SWITCH
        return SwitchRow(
            "ROLL" if is_roll else str(switch),
            inspection.pins.get(switch),
            moment.pressed if is_roll else switch in moment.down,
            inspection.bounce_ms.get(switch),
            states.get(switch, ""),
            asked=asking and not is_roll and switch not in states,
        )

    return tuple(map(row, (*range(1, seen.house.game.tile_count + 1), ROLL_SWITCH)))


class Service(Page):
    def content(self, seen: Seen) -> Content:
        states = {tile: fault.value for tile, fault in seen.faults.items()}
        states |= dict.fromkeys(seen.house.broken_tiles, _LEFT_OUT)
        facts = tuple((tr(name), tr(value)) for name, value in seen.moment.inspect().facts)
        tile_note = tr("Find a broken tile, and play without it")
        return Content(
            tr("Service"),
            (
                Entry(tr("Test tiles"), [Open(TileTest())], note=tile_note, default=True),
                Entry(
                    tr("Test dice"), [Open(DiceBoardTest())], note=tr("A pattern on the dice board")
                ),
                Entry(tr("Wiring"), [Open(Wizard())], note=tr("Learn which pin each switch is on")),
            ),
            picture=Switchboard(_switches(seen, states, asking=False), facts),
            changes_at=[seen.moment.now + REFRESH_SECONDS],
        )


class TileTest(Page):
    """Finds broken tiles. Only ROLL works it, since a broken tile could choose nothing."""

    heard: Tiles = frozenset()
    layouts: frozenset[Tiles] = frozenset()  # each way in which the tiles have lain still
    layout: Tiles = frozenset()  # how they lie now
    layout_since: float = 0.0

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        moment = seen.moment
        layouts = (
            self.layouts | {self.layout}
            if moment.has_reached(self.layout_since + STILL_SECONDS)
            else self.layouts
        )
        since = self.layout_since if moment.down == self.layout else moment.now
        return [Update(TileTest(self.heard | moved, layouts, moment.down, since))]

    def _shorted(self) -> Tiles:
        """The tiles that have moved, but never without some other one."""
        histories = {tile: tuple(tile in layout for layout in self.layouts) for tile in self.heard}
        counts = Counter(histories.values())
        return frozenset(tile for tile in self.heard if counts[histories[tile]] > 1)

    def content(self, seen: Seen) -> Content:
        house, chattering = seen.house, seen.moment.chattering
        tested = set(range(1, house.game.tile_count + 1))
        shorted = self._shorted() & tested
        dead = tested - (self.heard - chattering - shorted)
        broken = tuple(sorted(dead | (set(house.broken_tiles) - tested)))
        finish: Actions = [ChangeSettings({"broken_tiles": broken}), Close()]
        if len(broken) > MAX_BROKEN:
            prompt = tr("Flip every tile down and up, one at a time")
            roll = Entry(
                "", None, note=tr("The box can do without {count} tiles at most", count=MAX_BROKEN)
            )
        elif shorted:
            tiles = words.numbers(shorted)
            prompt = tr(
                "Tiles {tiles} move as one. Flip just one, or press ROLL to leave them out",
                tiles=tiles,
            )
            roll = Entry(tr("Leave out"), finish)
        elif dead:
            prompt = tr_count(
                "Flip tile {tiles}. If nothing happens, press ROLL",
                "Flip tiles {tiles}. If nothing happens, press ROLL",
                len(dead),
                tiles=words.numbers(dead),
            )
            roll = Entry(tr("Leave out"), finish)
        else:
            prompt, roll = tr("Every tile works. Press ROLL"), Entry(tr("Done"), finish)
        states = dict.fromkeys(self.heard, "ok") | dict.fromkeys(chattering, Fault.CHATTERING.value)
        states |= dict.fromkeys(shorted, _SHORTED)
        return Content(
            tr("Test the tiles"),
            subtitle=tr("A tile that is left out starts shut, and those games are not ranked"),
            picture=Switchboard(_switches(seen, states, asking=True)),
            prompt=prompt,
            roll=roll,
            changes_at=[self.layout_since + STILL_SECONDS, seen.moment.now + REFRESH_SECONDS],
        )


class DiceBoardTest(Page):
    def content(self, seen: Seen) -> Content:
        beat = seen.moment.periods_since(seen.opened_at, PATTERN_SECONDS)
        dice = DiceView(tuple(DieView((beat + die) % 6 + 1) for die in range(5)), testing=True)
        return picture_page(tr("Test the dice"), DiceTest(dice))._replace(
            subtitle=tr("The dice board should match. A board of two shows the first two"),
            dice=dice,
            changes_at=[seen.opened_at + (beat + 1) * PATTERN_SECONDS],
        )
