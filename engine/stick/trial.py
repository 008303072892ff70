"""The trial of a wiring from a stick. It listens to the new pins while the old ones stay saved."""

import math

from engine.frozen import replace
from engine.input.events import ROLL_SWITCH, Moment, Tiles
from engine.language import tr, tr_count, words
from engine.menus.page import Actions, Close, Content, Entry, Page, Seen, Update
from engine.stick.errands import WiringOffered
from engine.view.pictures import Switchboard, SwitchRow

TRIAL_SECONDS = 120.0
SETTLE_SECONDS = 0.3  # at first, the box is still claiming the pins

Switches = frozenset[int]


class WiringTrial(Page):
    NEEDS_CODE = HEARS_PINS = True

    wiring: WiringOffered
    ends_at: float
    at_first: Switches | None = None  # those that read as active before anything was moved
    moved: Switches = frozenset()

    @property
    def patience(self) -> float:
        return math.inf

    @property
    def _begins_at(self) -> float:
        return self.ends_at - TRIAL_SECONDS + SETTLE_SECONDS

    def _active(self, moment: Moment) -> Switches:
        pins, inverted = enumerate(self.wiring.pins), self.wiring.inverted
        return frozenset(s for s, pin in pins if (pin in moment.closed_pins) != (s in inverted))

    def _silent(self, active: Switches) -> Switches:
        """ROLL must also have been let go. One that reads as pressed at rest never answers."""
        is_held = ROLL_SWITCH in active | (self.at_first or frozenset())
        answered = self.moved - {ROLL_SWITCH} if is_held else self.moved
        return frozenset(range(len(self.wiring.pins))) - answered - set(self.wiring.broken)

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        if not seen.moment.has_reached(self._begins_at):
            return ()
        active = self._active(seen.moment)
        at_first = active if self.at_first is None else self.at_first
        trial = replace(self, at_first=at_first, moved=self.moved | (active ^ at_first))
        return [Update(trial)] if trial._silent(active) else [self.wiring.if_proved, Close()]

    def content(self, seen: Seen) -> Content:
        active, pins = self._active(seen.moment), self.wiring.pins
        silent = self._silent(active)
        tiles = silent - {ROLL_SWITCH}
        rows = tuple(
            SwitchRow(
                str(switch or "ROLL"),
                pins[switch],
                switch in active,
                state="" if switch in silent or switch in self.wiring.broken else "ok",
                asked=switch in (tiles or silent),
            )
            for switch in (*range(1, len(pins)), ROLL_SWITCH)
        )
        if not tiles:
            prompt = tr("Now press ROLL")
        elif len(tiles) > 3:
            prompt = tr("Flip every tile, then press ROLL")
        else:
            listed = words.numbers(tiles)
            prompt = tr_count(
                "Flip tile {tiles} too", "Flip tiles {tiles} too", len(tiles), tiles=listed
            )
        return Content(
            tr("Try the new wiring"),
            subtitle=tr("If a switch is silent for two minutes, the old wiring returns"),
            picture=Switchboard(rows),
            prompt=prompt,
            roll=Entry(tr("Tap it"), []) if ROLL_SWITCH in silent else None,  # `watch` hears it
            changes_at=[self._begins_at, self.ends_at],
        )
