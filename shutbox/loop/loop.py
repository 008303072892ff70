"""The one loop: switches and touches in, engine, save, view out. Every command runs this one.

Time moves in polls of 10 ms. If the loop is held up, it then goes through the polls that it missed,
so what the engine does depends only on the poll at which each input came. That is what lets a
flight recording replay exactly.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from engine.advance import News, advance, power_on
from engine.house.changes import Change, SettingsChanged
from engine.house.house import House
from engine.house.news import RecordsUpdated
from engine.house.steward import Errand
from engine.input.events import ROLL_SWITCH, Event, Faces, InHand, Inspection, Moment, Moved
from engine.language import later, speak
from engine.present.state_line import state_line
from engine.state import State
from engine.stick.policy import is_attended
from engine.view.view import View
from firmware_bridge.debounce import POLL_SECONDS, Debouncer, Pins, first_poll_from, poll_at
from firmware_bridge.sampler import Sampler
from firmware_bridge.switches import Switches, pins_to_read
from firmware_bridge.wiring import Wiring
from shutbox import __version__
from shutbox.flight.privacy import Privacy, without_secrets
from shutbox.flight.recorder import Outside, Recorder
from shutbox.start.rig import Rig
from shutbox.start.startup import Start
from shutbox.store.contents import SettingsSaved, Write
from shutbox.system.dates import dated


@dataclass(slots=True)
class Senses:
    """What the loop knows of the world, as of its last poll."""

    poll: int
    wiring: Wiring
    debouncer: Debouncer
    active: frozenset[int]  # the tiles that are down, and ROLL if it is pressed
    outside: Outside


@dataclass(slots=True)
class Checkpoint:
    """All that a replay needs in order to go on from one poll."""

    senses: Senses
    engine: State
    view: View
    wake_at: float


class Loop:
    """Owns the engine's state. Whoever runs it calls `step`, and then shows `view`."""

    sampler: Sampler
    wake_at: float  # when the engine must next run, even with no input

    def __init__(
        self, rig: Rig, start: Start, *, keep_result: bool, in_hand: InHand = InHand.TILES
    ) -> None:
        """With `keep_result`, a finished game comes back on its result, as after a power cut."""
        self.rig, self.settings, self._start = rig, start.settings, start
        self.in_hand = in_hand
        # What else to save when the wizard has learned a wiring.
        self.when_rewired: Callable[[], Sequence[Write]] = lambda: ()
        self._recorder = Recorder(rig.disk, self.state_line)
        self.privacy = Privacy()
        self._waiting: list[Event] = []
        self._scanning = self._replaying = False
        self._records_zone = start.settings.zone  # by which the engine's past games are dated
        wiring, poll = start.settings.wiring, poll_at(rig.clock.now())
        debouncer = self._claim_pins(self._pins_to_read())
        self.save(start.writes)
        self._senses = Senses(
            poll, wiring, debouncer, wiring.active(debouncer.closed), self._read_outside()
        )
        seconds_away = _seconds_since(start.memory.played_at, rig.clock.calendar())
        self.engine = power_on(
            start.settings.options,
            replace(start.memory, records=dated(start.memory.records, start.settings.zone)),
            self.moment(),
            themes={name: theme.label for name, theme in start.themes.items()},
            keep_result=keep_result,
            seconds_away=0 if start.same_night else seconds_away,
        )
        self.view = self._run_engine(self._collect_news())

    @property
    def house(self) -> House:
        return self.engine.house

    @property
    def busy(self) -> bool:
        """Whether the next poll matters even if no pin moves and nothing is due."""
        errands = self.rig.errands and self.rig.errands.busy
        return self._senses.debouncer.busy or not self.rig.disk.saved or bool(errands)

    @property
    def has_no_language_yet(self) -> bool:
        """A box that has been played in English is taken to be content with it."""
        has_played = self.house.finished_games or self.house.game.steps
        return "language" not in self.settings.values and not has_played

    def moment(self) -> Moment:
        senses = self._senses
        chattering, tiles = senses.debouncer.chattering, enumerate(senses.wiring.tile_pins, 1)
        return Moment(
            senses.poll * POLL_SECONDS,
            self.rig.solver,
            self._inspect,
            down=senses.active - {ROLL_SWITCH},
            pressed=ROLL_SWITCH in senses.active,
            closed_pins=senses.debouncer.closed,
            chattering=frozenset(tile for tile, pin in tiles if pin in chattering),
            saved=senses.outside.saved,
            in_hand=senses.outside.in_hand,
            trouble=senses.outside.trouble,
            today=senses.outside.today,
        )

    def state_line(self) -> dict[str, object]:
        return state_line(self.engine, self.view, self.moment())

    def step(self, touches: Sequence[Event] = ()) -> None:
        """Bring the box up to the present poll. It may raise `errands.Restart`."""
        self._waiting += touches
        while sample := self.sampler.take(after=self._senses.poll):
            if not sample.is_latest:
                self._poll_up_to(sample.poll, sample.closed, ())
                continue
            touches, self._waiting = self._waiting, []
            self._poll_up_to(sample.poll, sample.closed, touches)
            break

    def _poll_up_to(self, poll: int, raw: Pins, touches: Sequence[Event]) -> None:
        while (missed := self._next_poll_due()) < poll:
            self._poll(int(missed), self._senses.debouncer.raw, ())
        self._poll(poll, raw, touches)

    def tell(self, *news: News, before_first_frame: bool = False) -> None:
        """Gives the engine news between two polls.

        A view is usually held back until its changes are saved, but the first frame cannot wait.
        """
        self._recorder.end_stretch(self._senses.poll)
        self._senses.outside = self._read_outside()
        view = self._run_engine(news)
        if before_first_frame:
            self.view = view
        else:
            self._show(view)
        self._follow_wizard()
        self._show_on_board()

    def reread(self) -> None:
        """Take the switches as they lie, without counting that as moves."""
        senses = self._senses
        self._recorder.end_stretch(senses.poll)
        senses.wiring = self.settings.wiring
        self.sampler.close()
        senses.debouncer = self._claim_pins(self._pins_to_read())
        senses.active = senses.wiring.active(senses.debouncer.closed)
        self.tell()

    def save(self, writes: Sequence[Write]) -> None:
        if writes:
            self.rig.disk.save(writes, self.rig.clock.now(), self.rig.clock.calendar())

    def replay_from(self, checkpoint: Checkpoint) -> None:
        self._senses, self.engine = checkpoint.senses, checkpoint.engine
        self.view, self.wake_at = checkpoint.view, checkpoint.wake_at
        speak(self.house.preferences.language)
        self._replaying = True  # so the recording, not the wizard, says when to reread the pins
        self.sampler.close()
        self._claim_pins(self._senses.debouncer.contacts)

    def close(self) -> None:
        self._checkpoint_if_needed()
        self._recorder.end_stretch(max(self._senses.poll, self._last_quiet_poll()), keep=True)
        self.sampler.close()

    def _pins_to_read(self) -> list[int]:
        wiring, wired = self.settings.wiring, self.settings.wired
        return pins_to_read(self.rig.pin_factory, wiring, wired=wired, scanning=self._scanning)

    def _claim_pins(self, pins: Iterable[int]) -> Debouncer:
        self.sampler = self.rig.sampler(Switches(self.rig.pin_factory, pins), self.rig.clock.now)
        return Debouncer.at_rest(self.sampler.switches.pins, self.sampler.first_reading)

    def _last_quiet_poll(self) -> int:
        return int(min(poll_at(self.rig.clock.now()), self._next_poll_due() - 1))

    def _next_poll_due(self) -> float:
        """The first poll at which something can happen with no input. It may be infinite."""
        following = self._senses.poll + 1
        if self._senses.debouncer.busy or self.wake_at <= following * POLL_SECONDS:
            return following
        return math.inf if self.wake_at == math.inf else first_poll_from(self.wake_at)

    def _collect_news(self) -> list[News]:
        rig, now = self.rig, self.rig.clock.now()
        attended = is_attended(self.engine)
        of_errands = rig.errands.collect(now, is_attended=attended) if rig.errands else ()
        news = [*of_errands, *rig.disk.collect(now)]
        if self._records_zone != (zone := self.settings.zone):
            self._records_zone = zone
            news.insert(0, RecordsUpdated(self.house.records))
        return [
            RecordsUpdated(dated(one.records, zone)) if isinstance(one, RecordsUpdated) else one
            for one in news
        ]

    def _read_outside(self) -> Outside:
        disk, today = self.rig.disk, self.rig.clock.today(self.settings.zone)
        return Outside(disk.saved, disk.trouble, self.in_hand, self.rig.solver.collect(), today)

    def _poll(self, poll: int, raw: Pins, touches: Sequence[Event]) -> None:
        """The engine runs only if something has happened, or is due."""
        senses, debouncer, now = self._senses, self._senses.debouncer, poll * POLL_SECONDS
        self._checkpoint_if_needed()
        if news := self._collect_news():
            self._recorder.end_stretch(senses.poll)  # a replay has no store, so it starts afresh
        due = now >= self.wake_at - POLL_SECONDS / 10_000
        edges = raw ^ debouncer.raw
        before = debouncer.closed, debouncer.chattering, senses.outside
        used_at = self.engine.idle.used_at
        debouncer.sample(raw, now)
        senses.poll, senses.outside = poll, self._read_outside()
        if (
            news
            or touches
            or due
            or before != (debouncer.closed, debouncer.chattering, senses.outside)
        ):
            was_active, senses.active = senses.active, senses.wiring.active(debouncer.closed)
            moves = [Moved(s, s in senses.active) for s in sorted(was_active ^ senses.active)]
            self._show(self._run_engine([*news, *moves, *touches]))
        used = self.engine.idle.used_at > used_at
        self._recorder.polled(
            poll, edges, debouncer, senses.wiring, touches, senses.outside, used=used
        )
        if self.privacy.pauses:
            self._recorder.end_stretch(poll)
        self._follow_wizard()
        self._show_on_board()

    def _show_on_board(self) -> None:
        if self.rig.board:
            self.rig.board.show(self.view, self._senses.poll * POLL_SECONDS)

    def _run_engine(self, events: Sequence[Event | News]) -> View:
        outcome = advance(self.engine, events, moment := self.moment(), self._throw)
        self._keep_secrets(outcome.changes, moment)
        self.rig.solver.start(outcome.jobs)
        self.save([write for change in outcome.changes for write in self._writes_for(change)])
        for errand in outcome.errands:
            self._start_errand(errand)
        # A new position is shown at the first poll at which it is known to be saved.
        self.wake_at = -math.inf if outcome.changes else outcome.wake_at
        return outcome.view

    def _keep_secrets(self, changes: Sequence[Change], moment: Moment) -> None:
        was_paused = self.privacy.pauses
        self.privacy.note(self.engine, changes, moment)
        if self.privacy.drops:
            self._recorder.drop_stretch()
        if was_paused and not self.privacy.pauses:
            self._senses.debouncer.forget_moves()

    def _start_errand(self, errand: Errand) -> None:
        """A replayed recording runs none, since it has their answers already."""
        memory = replace(self._start.memory, night=self.house.night, lock=self.house.lock)
        as_now = replace(self._start, settings=self.settings, memory=memory)
        if self.rig.errands:
            self.rig.errands.start(errand, as_now)

    def _writes_for(self, change: Change) -> list[Write]:
        if not isinstance(change, SettingsChanged):
            return [change]
        self.settings = replace(self.settings, values={**self.settings.values, **change.values})
        rewired = self.when_rewired() if "tile_pins" in change.values else ()
        return [SettingsSaved(change.values, self._start.sources.file), *rewired]

    def _show(self, view: View) -> None:
        self.view = view if self.rig.disk.saved else _while_unsaved(self.view, view)

    def _follow_wizard(self) -> None:
        """The wizard needs every free pin, and afterwards the game needs those it learned."""
        if self.engine.hears_pins != self._scanning and not self._replaying:
            self._scanning = self.engine.hears_pins
            self.reread()

    def _checkpoint_if_needed(self) -> None:
        if self._recorder.needs_checkpoint and not self.privacy.pauses:
            checkpoint = Checkpoint(
                self._senses, without_secrets(self.engine), self.view, self.wake_at
            )
            self._recorder.begin_stretch(self._senses.poll, checkpoint)

    def _throw(self, count: int) -> Faces:
        faces = self.rig.dice(count)
        self._recorder.threw(faces)
        return faces

    def _inspect(self) -> Inspection:
        rig, pins, contacts = self.rig, self._senses.wiring.pins, self._senses.debouncer.contacts
        bounces = {switch: contacts[pin].bounce for switch, pin in pins.items() if pin in contacts}
        millis = {s: round(1000 * bounce) for s, bounce in bounces.items() if bounce is not None}
        # Translators: There is no dice board.
        board = rig.board.status if rig.board else later("none")
        facts = (
            (later("Dice board"), board),
            # Translators: Where the box keeps its records.
            (later("Store"), rig.disk.status),
            (later("Version"), __version__),
        )
        return Inspection(pins, millis, facts)


def _seconds_since(then: float | None, calendar: float | None) -> float | None:
    """None if the box cannot know, as when its clock has been put back."""
    return None if calendar is None or then is None or calendar < then else calendar - then


def _while_unsaved(shown: View, view: View) -> View:
    """While a save is on its way, only the tumble and how the wood lies reach the screen."""
    down = {tile.number for tile in view.tiles if tile.down}
    shown = replace(
        shown,
        tiles=tuple(replace(tile, down=tile.number in down) for tile in shown.tiles),
        button=replace(shown.button, pressed_at=view.button.pressed_at, countdown=None),
        wanted=view.wanted,
        tidy=view.tidy,
    )
    if view.dice.tumbling:
        return replace(
            shown,
            phase=view.phase,
            prompt=view.prompt,
            dice=view.dice,
            scene=shown.scene.paused(),
            menu=view.menu,
            own_list=view.own_list,
        )
    return shown
