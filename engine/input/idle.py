"""The gaps in play that bring attract mode, and that end a visit or a night."""

from dataclasses import dataclass

from engine.input.events import Moment

ATTRACT_SECONDS = 10 * 60
LONG_GAP_SECONDS = 2 * 3600
NIGHT_SECONDS = 6 * 3600


@dataclass(slots=True)
class Idle:
    used_at: float  # when somebody last did something, or else the power-on
    night_used_at: float  # the same, but reaching back through a power cut

    @property
    def asleep_at(self) -> float:
        return self.used_at + ATTRACT_SECONDS

    def is_asleep(self, moment: Moment) -> bool:
        return moment.has_reached(self.asleep_at)

    def after_long_gap(self, now: float) -> bool:
        return now - self.used_at >= LONG_GAP_SECONDS

    def night_is_over(self, now: float) -> bool:
        return now - self.night_used_at >= NIGHT_SECONDS

    @property
    def night_ends_at(self) -> float:
        return self.night_used_at + NIGHT_SECONDS

    def use(self, now: float) -> None:
        self.used_at = self.night_used_at = now
