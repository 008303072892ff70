"""The wiring wizard. It trusts no pin map: it watches every pin, and asks for each switch."""

import math

from engine.inputs import ROLL_SWITCH
from engine.menus.navigator import Action, Navigator, Page
from engine.options import CHOICES, MAX_TILES
from engine.pictures import Switchboard, SwitchRow

TAP_SECONDS = 1.0  # a press is shorter than this, and its twin follows within twice this
STEADY_SECONDS = 0.3
RESTART_SECONDS = 3.0
PATIENCE_SECONDS = 180.0

_SIZES = [choice.value for choice in CHOICES["tiles"]]


class Wizard:
    """A page maker. If it is `needed`, as no pin map is known to work, it never times out."""

    def __init__(self, *, needed: bool = False, done: Action = lambda: None) -> None:
        self._needed, self._done = needed, done
        self._restart()

    def _restart(self) -> None:
        self._closed: frozenset[int] | None = None
        self._rest: frozenset[int] = frozenset()  # the pins closed with all tiles up
        self._edges: dict[int, list[float]] = {}
        self._pins: dict[int, int] = {}
        self._moved_at = 0.0
        self._counted = False  # every fitted tile has its pin

    @property
    def _tiles(self) -> int:
        return len(self._pins) - 1

    def _watch(self, menu: Navigator) -> None:
        at = menu.at
        moved = frozenset() if self._closed is None else at.closed_pins ^ self._closed
        self._closed = at.closed_pins
        if moved:
            menu.used()
            self._moved_at = at.now
        for pin in moved:
            self._edges[pin] = [*self._edges.get(pin, ())[-3:], at.now]
        if not self._pins:
            self._find_roll(moved, at.closed_pins)
            return
        active, roll = at.closed_pins ^ self._rest, self._pins[ROLL_SWITCH]
        if roll in active:
            if at.reached(self._edges[roll][-1] + RESTART_SECONDS):
                self._restart()
        elif roll in moved:
            self._tapped(menu, active)
        elif not self._counted:
            self._find_tile(menu, active - set(self._pins.values()))

    def _find_roll(self, moved: frozenset[int], closed: frozenset[int]) -> None:
        for pin in moved:
            edges = self._edges[pin]
            if len(edges) == 4:
                press, release, again, done = edges
                quick = max(release - press, (again - release) / 2, done - again) < TAP_SECONDS
                if quick and len(moved) == 1:
                    self._pins[ROLL_SWITCH], self._rest = pin, closed

    def _find_tile(self, menu: Navigator, unknown: frozenset[int]) -> None:
        if unknown and menu.at.reached(self._moved_at + STEADY_SECONDS):
            if len(unknown) > 1:
                menu.refuse("Several tiles moved. Flip only the one that is asked for")
            else:
                self._pins[self._tiles + 1] = min(unknown)
                self._counted = self._tiles == MAX_TILES

    def _tapped(self, menu: Navigator, active: frozenset[int]) -> None:
        if not self._counted:
            self._counted = self._tiles in _SIZES
            if not self._counted:
                menu.refuse(f"Nothing from tile {self._tiles + 1}? Check its wire and its ground")
        elif active & set(self._pins.values()):
            menu.refuse("Some tiles still read as down")
        else:
            inverted = (switch for switch, pin in self._pins.items() if pin in self._rest)
            menu.house.rewire(self._pins, frozenset(inverted))
            self._done()
            menu.close()

    def _words(self, active: frozenset[int]) -> str:
        if not self._pins:
            return "Raise all the tiles, then tap ROLL twice"
        if self._counted:
            down = active & set(self._pins.values())
            return "Raise all the tiles" if down else "Press ROLL to save"
        if self._tiles in _SIZES:
            return f"Flip tile {self._tiles + 1} down, or press ROLL if there is none"
        return f"Flip tile {self._tiles + 1} down"

    def __call__(self, menu: Navigator) -> Page:
        active = menu.at.closed_pins ^ self._rest
        last = max(9, self._tiles + (not self._counted))
        rows = tuple(
            SwitchRow(
                str(switch or "ROLL"),
                self._pins.get(switch),
                self._pins.get(switch) in active,
                state="ok" if switch in self._pins else "",
                asked=switch == len(self._pins) and not self._counted,
            )
            for switch in (*range(1, last + 1), ROLL_SWITCH)
        )
        wants_roll = not self._pins or self._counted or self._tiles in _SIZES
        again = f"A mistake? Hold ROLL for {RESTART_SECONDS:.0f} seconds to start again"
        return Page(
            "Wiring",
            subtitle=again if self._pins else "The box learns which pin each switch is on",
            picture=Switchboard(rows),
            prompt=self._words(active),
            roll=("Tap it", lambda: None) if wants_roll else None,  # `watch` hears the tap
            watch=lambda: self._watch(menu),
            patience=math.inf if self._needed else PATIENCE_SECONDS,
        )
