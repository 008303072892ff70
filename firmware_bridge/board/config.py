"""How the dice board is built. The Pi tells the board, so nobody edits firmware."""

from dataclasses import dataclass

AUTO, OFF = "auto", "off"
DICE_COUNTS = (2, 5)

SKIP = "skip"  # an LED on the chain that is not a pip
# Each pip's number in the protocol.
PIPS = {
    "top_left": 1,
    "top_right": 3,
    "left": 4,
    "centre": 5,
    "right": 6,
    "bottom_left": 7,
    "bottom_right": 9,
}


@dataclass(frozen=True, slots=True)
class BoardConfig:
    """Each field is the setting `board_` and its name."""

    port: str = AUTO  # or OFF, or a path
    kind: str = "ws2812"  # or "max7219"
    dice: int = 2
    brightness: int = 60  # per cent of what the power budget allows
    order: tuple[int, ...] = ()  # along the chain, each die's place from the left; () is 1, 2, …
    rotation: tuple[int, ...] = (0,)  # degrees clockwise to turn the picture: one, or one a die
    mirror: bool = False
    pip_order: tuple[str, ...] = tuple(PIPS)  # along the chain, within a die
    colour_order: str = "grb"

    @property
    def places(self) -> tuple[int, ...]:
        """`order`, written out."""
        return self.order or tuple(range(1, self.dice + 1))

    @property
    def rotations(self) -> tuple[int, ...]:
        """For each die, from the left."""
        return self.rotation * self.dice if len(self.rotation) == 1 else self.rotation
