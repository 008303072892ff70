"""Turns a bouncing contact into a settled position."""

POLL_SECONDS = 0.01
DEBOUNCE_SECONDS = 0.02

# A hand cannot flip a tile this often, for this long.
CHATTER_EDGES = 8
CHATTER_SECONDS = 5


class Contact:
    """It compares levels instead of counting edges, so the last position is never lost."""

    __slots__ = ("_busy", "_edge_at", "_edges", "_first_edge", "_second", "bounce", "closed", "raw")

    def __init__(self, closed: bool) -> None:
        self.closed = self.raw = closed
        self.bounce: float | None = None  # first edge to last, the last time that it moved
        self._first_edge: float | None = None
        self._edge_at = 0.0
        self._second = self._edges = self._busy = 0

    @property
    def settling(self) -> bool:
        return self._first_edge is not None

    def sample(self, raw: bool, now: float) -> None:
        if raw != self.raw:
            self.raw, self._edge_at = raw, now
            if self._first_edge is None:
                self._first_edge = now
            self._count_edge(int(now))
        # Half a poll of slack, or a sample that comes a hair early would cost a whole poll.
        elif (
            self._first_edge is not None
            and now - self._edge_at >= DEBOUNCE_SECONDS - POLL_SECONDS / 2
        ):
            self.closed, self.bounce = raw, self._edge_at - self._first_edge
            self._first_edge = None

    def _count_edge(self, second: int) -> None:
        if second != self._second:
            goes_on = second == self._second + 1 and self._edges >= CHATTER_EDGES
            self._second, self._edges, self._busy = second, 0, self._busy + 1 if goes_on else 0
        self._edges += 1

    def chatters(self, now: float) -> bool:
        return self._busy >= CHATTER_SECONDS and now < self._second + CHATTER_SECONDS
