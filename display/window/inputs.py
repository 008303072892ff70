"""What a player does with the touch screen, the mouse or the keyboard."""

from engine.frozen import Frozen
from engine.input.controls import Control


class Touched(Frozen):
    """A finger or the mouse button went down on an enabled control."""

    control: Control
    by_name: bool = False  # a script named the control, so this cannot be half of a double tap


class Lifted(Frozen):
    """The finger or the mouse button came up, or the window lost the focus."""


class KeyDown(Frozen):
    name: str  # "space", "7", "-", "escape", "ctrl+n"
    text: str = ""  # what the key would type; a `Typed` follows with the text itself


class KeyUp(Frozen):
    name: str  # the name under which the key went down


class Typed(Frozen):
    text: str


class Quit(Frozen):
    """The window was closed, or the program was asked to stop."""


Input = Touched | Lifted | KeyDown | KeyUp | Typed | Quit
