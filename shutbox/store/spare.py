"""A spare copy, in memory, of what a backup may lack. After a rescue it is written again."""

from collections import deque

from engine import records
from engine.records import Noted, Reseated, StepTaken
from shutbox.store.tables import Batch, Contents, SettingsForgotten, SettingsSaved, Write

RESULTS_KEPT = 500  # far more than can come between two backups


class Spare:
    def __init__(self, contents: Contents, tally: float) -> None:
        """`tally` is the store's, at the time of `contents`."""
        memory = contents.memory
        self.known_from = tally
        self._setup, self._played_at = memory.setup, memory.played_at
        self._steps = [StepTaken(step, (), memory.night) for step in memory.steps]
        self._notes = dict(memory.notes)
        self._values, self._bases = dict(contents.settings.values), dict(contents.settings.bases)
        self._results: deque[tuple[int, Write, float | None]] = deque(maxlen=RESULTS_KEPT)

    def add(self, change: Write, calendar: float | None, tally: int) -> None:
        match change:
            case StepTaken(step, _, night):
                self._steps.append(StepTaken(step, (), night))  # its faces may be counted already
                self._played_at = calendar
            case records.GameBegun(setup):
                self._setup, self._steps = setup, []
            case Reseated(setup):
                self._setup = setup
            case Noted(key, value):
                self._notes[key] = value
            case SettingsSaved(values, bases):
                self._values.update(values)
                self._bases.update({key: bases.get(key) for key in values})
            case SettingsForgotten(keys):
                self._values = {k: v for k, v in self._values.items() if k not in keys}
            case records.GameSetAside():
                pass
            case _:
                self._results.append((tally, change, calendar))

    def hand_over(self, tally: int) -> list[Batch]:
        """What a rescued store with that tally lacks. It comes back through `add`."""
        # If games were lost before this run, a game's number may now be another's.
        renumbered = tally < self.known_from
        batches = [
            Batch([change], calendar)
            for number, change, calendar in self._results
            if number > tally and not (renumbered and isinstance(change, records.GameStruck))
        ]
        rest: list[Write] = [Reseated(self._setup), *self._steps] if self._setup else []
        rest += (Noted(*note) for note in self._notes.items())
        rest.append(SettingsSaved(dict(self._values), dict(self._bases)))
        self.known_from, self._steps = tally, []
        self._results.clear()
        return [*batches, Batch(rest, self._played_at)]
