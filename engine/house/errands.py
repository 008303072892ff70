"""What the engine asks the program to do about the clock and the network."""

from typing import NamedTuple

from engine.house.steward import Errand, OpenCommand


class LocalTime(NamedTuple):
    year: int
    month: int
    day: int
    hour: int
    minute: int


class ReadClock(Errand):
    pass


class SetClock(Errand):
    time: LocalTime


class FindAddress(Errand, OpenCommand):
    """Find the address of the live pages."""
