"""Describes how the dice board is built. The Pi sends it this, so nobody edits firmware."""

from engine.frozen import Frozen

AUTO, OFF = "auto", "off"
DICE_COUNTS = (2, 5)

SKIP = "skip"  # an LED on the chain that is not a pip
# Each pip's number in the protocol: its cell in a 3 by 3 grid, counted in reading order.
PIPS = {
    "top_left": 1,
    "top_right": 3,
    "left": 4,
    "centre": 5,
    "right": 6,
    "bottom_left": 7,
    "bottom_right": 9,
}


class BoardConfig(Frozen):
    """Each field holds the setting of the same name with `board_` in front."""

    port: str = AUTO  # or OFF, or a path
    kind: str = "ws2812"  # or "max7219"
    dice: int = 2
    brightness: int = 60  # per cent of what the power budget allows
    # Each die's place from the left, in the order in which they are wired. () means 1, 2, …
    order: tuple[int, ...] = ()
    # Degrees clockwise to turn the picture: one value for all the dice, or one for each.
    rotation: tuple[int, ...] = (0,)
    mirror: bool = False
    pip_order: tuple[str, ...] = tuple(PIPS)  # the order in which one die's LEDs are wired
    colour_order: str = "grb"

    @property
    def places(self) -> tuple[int, ...]:
        """`order`, with the default of 1, 2, … filled in."""
        return self.order or tuple(range(1, self.dice + 1))

    @property
    def rotations(self) -> tuple[int, ...]:
        """The rotation of each die, from the left."""
        return self.rotation * self.dice if len(self.rotation) == 1 else self.rotation
