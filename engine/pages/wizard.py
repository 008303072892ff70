"""The wiring wizard. It trusts no pin map: it watches each free pin, and asks for each switch."""

import math
from collections.abc import Mapping
from dataclasses import field

from engine.frozen import replace
from engine.house.commands import Rewire
from engine.input.events import MAX_TILES, ROLL_SWITCH, SIZES, Moment, Tiles
from engine.language import tr
from engine.menus.page import Actions, Close, Content, Entry, KeepOpen, Page, Refuse, Seen, Update
from engine.view.pictures import Switchboard, SwitchRow

TAP_SECONDS = 1.0  # a tap is shorter than this, and the second follows within twice this
STEADY_SECONDS = 0.3
RESTART_SECONDS = 3.0
PATIENCE_SECONDS = 180.0

Pins = frozenset[int]


class Wizard(Page):
    NEEDS_CODE = True
    HEARS_PINS = True

    needed: bool = False  # no pin map is known to work, so it never times out
    closed: Pins | None = None  # the pins that were closed when it last looked
    closed_at_rest: Pins = frozenset()  # with all the tiles up
    # The times of each pin's last four changes.
    edges: Mapping[int, tuple[float, ...]] = field(default_factory=dict)
    moved_at: float = 0.0
    pins: tuple[int, ...] = ()  # the pins learned so far: ROLL's, then each tile's
    counted: bool = False  # every fitted tile has its pin
    held_once: Pins = frozenset()  # learned as tiles, but held and let go as ROLL would be

    @property
    def patience(self) -> float:
        return math.inf if self.needed else PATIENCE_SECONDS

    @property
    def tiles(self) -> int:
        return len(self.pins) - 1

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        now, closed = seen.moment.now, seen.moment.closed_pins
        changed = frozenset() if self.closed is None else closed ^ self.closed
        edges = {pin: (*self.edges.get(pin, ())[-3:], now) for pin in sorted(changed)}
        wizard = replace(
            self,
            closed=closed,
            edges={**self.edges, **edges},
            moved_at=now if changed else self.moved_at,
        )
        return [*[KeepOpen()] * bool(changed), Update(wizard), *wizard._learn(changed, seen.moment)]

    def _learn(self, changed: Pins, moment: Moment) -> Actions:
        if not self.pins:
            return self._find_roll(changed, moment.closed_pins)
        active, roll = moment.closed_pins ^ self.closed_at_rest, self.pins[ROLL_SWITCH]
        if roll in active:
            held = moment.has_reached(self.edges[roll][-1] + RESTART_SECONDS)
            return [Update(Wizard(self.needed))] if held else []
        if roll in changed:
            return self._tapped(active)
        if len(changed) == 1 and changed <= set(self.pins) - active and not self.counted:
            return self._came_up(min(changed))
        return [] if self.counted else self._find_tile(active - set(self.pins), moment)

    def _came_up(self, pin: int) -> Actions:
        """If the wrong pin was taken for ROLL, then holding the real one looks like a new tile.

        So the newest tile, held for long and let go, starts the wizard again. A box's last tile
        may only have been raised too soon, so that one must do it twice.
        """
        pressed_at, released_at = self.edges[pin][-2:]
        if pin != self.pins[-1] or released_at - pressed_at < RESTART_SECONDS:
            return []
        if self.tiles in SIZES and pin not in self.held_once:
            return [Update(replace(self, held_once=self.held_once | {pin}))]
        return [
            Update(Wizard(self.needed)),
            Refuse(tr("Started again. Leave each tile down once it is flipped")),
        ]

    def _find_roll(self, changed: Pins, closed: Pins) -> Actions:
        if len(changed) != 1 or len(edges := self.edges[min(changed)]) < 4:
            return []
        press, release, again, done = edges
        if max(release - press, (again - release) / 2, done - again) >= TAP_SECONDS:
            return []
        return [Update(replace(self, pins=(min(changed),), closed_at_rest=closed))]

    def _find_tile(self, unknown: Pins, moment: Moment) -> Actions:
        if not unknown or not moment.has_reached(self.moved_at + STEADY_SECONDS):
            return []
        if len(unknown) > 1:
            return [Refuse(tr("Several tiles moved. Flip only the one that is asked for"))]
        counted = self.tiles + 1 == MAX_TILES
        return [Update(replace(self, pins=(*self.pins, *unknown), counted=counted))]

    def _tapped(self, active: Pins) -> Actions:
        if not self.counted and self.tiles in SIZES:
            return [Update(replace(self, counted=True))]
        if not self.counted:
            tile = self.tiles + 1
            return [
                Refuse(tr("Nothing from tile {tile}? Check its wire and its ground", tile=tile))
            ]
        if active & set(self.pins):
            return [Refuse(tr("Some tiles still read as down"))]
        inverted = (switch for switch, pin in enumerate(self.pins) if pin in self.closed_at_rest)
        return [Rewire(self.pins, tuple(inverted)), Close()]

    def _prompt(self, active: Pins) -> str:
        if not self.pins:
            return tr("Raise all the tiles, then tap ROLL twice")
        if self.counted:
            tiles_down = active & set(self.pins[ROLL_SWITCH + 1 :])
            return tr("Raise all the tiles") if tiles_down else tr("Press ROLL to save")
        tile = self.tiles + 1
        if self.tiles in SIZES:
            return tr("Flip tile {tile} down, or press ROLL if there is none", tile=tile)
        return tr("Flip tile {tile} down", tile=tile)

    def content(self, seen: Seen) -> Content:
        active, pins = seen.moment.closed_pins ^ self.closed_at_rest, dict(enumerate(self.pins))
        last = max(min(SIZES), self.tiles + (not self.counted))
        rows = tuple(
            SwitchRow(
                str(switch or "ROLL"),
                pins.get(switch),
                pins.get(switch) in active,
                state="ok" if switch in pins else "",
                asked=switch == len(pins) and not self.counted,
            )
            for switch in (*range(1, last + 1), ROLL_SWITCH)
        )
        wants_roll = not pins or self.counted or self.tiles in SIZES
        again = tr(
            "A mistake? Hold ROLL for {seconds} seconds to start again",
            seconds=round(RESTART_SECONDS),
        )
        roll_moved_at = self.edges[pins[ROLL_SWITCH]][-1] if pins else -math.inf
        return Content(
            tr("Wiring"),
            subtitle=again if pins else tr("The box learns which pin each switch is on"),
            picture=Switchboard(rows),
            prompt=self._prompt(active),
            # Translators: Press ROLL briefly.
            roll=Entry(tr("Tap it"), []) if wants_roll else None,  # `watch` hears the tap
            changes_at=[self.moved_at + STEADY_SECONDS, roll_moved_at + RESTART_SECONDS],
        )
