"""Which pin each switch is on. Pins have their BCM numbers."""

from engine.frozen import Frozen
from engine.input.events import ROLL_SWITCH

FREE_PINS = tuple(range(2, 28))  # 0 and 1 belong to a HAT's EEPROM
TILE_PINS = (4, 17, 27, 22, 23, 24, 25, 5, 6, 12, 13, 16)  # I²C, SPI, UART and I²S stay free
ROLL_PIN = 26


def switch_name(switch: int) -> str:
    return "ROLL" if switch == ROLL_SWITCH else f"tile {switch}"


class Wiring(Frozen):
    """Each switch goes to ground. It closes when its tile is down, unless it is `inverted`."""

    tile_pins: tuple[int, ...] = TILE_PINS
    roll_pin: int = ROLL_PIN
    inverted: tuple[int, ...] = ()  # tile numbers, and 0 for ROLL

    @property
    def pins(self) -> dict[int, int]:
        """The pin of each switch, by its tile's number or ROLL_SWITCH."""
        return {ROLL_SWITCH: self.roll_pin, **dict(enumerate(self.tile_pins, 1))}

    def active(self, closed_pins: frozenset[int]) -> frozenset[int]:
        """The tiles that are down, and 0 if ROLL is pressed."""
        pins = self.pins.items()
        return frozenset(s for s, pin in pins if (pin in closed_pins) != (s in self.inverted))
