"""Reads SDL's events as gestures."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from display.gestures import Gesture, KeyDown, KeyUp, Lifted, Quit, Touched, Typed
from engine.controls import Control

# USB scan codes name a key by its place, so the top row has digits on a French keyboard too.
_BY_PLACE = {
    **dict(zip(range(30, 40), "1234567890", strict=True)),
    45: "-",
    46: "=",
    **dict(zip(range(89, 99), "1234567890", strict=True)),  # the keypad
    86: "-",
    87: "=",
    88: "return",
}
_LETTER_PLACES = dict(zip(range(4, 30), "abcdefghijklmnopqrstuvwxyz", strict=True))
_MODIFIERS = range(224, 232)
_MOUSE = "mouse"

POINTING = (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION)


class Reader:
    """Keeps track of what is held, so that each press is told once and always has its release."""

    def __init__(self, control_at: Callable[[float, float], Control | None]) -> None:
        self._control_at = control_at  # takes shares of the window's width and height
        self._pointer: object = None
        self._keys: dict[int, str] = {}

    def read(self, event: Event, size: tuple[int, int]) -> list[Gesture]:
        match event.type:
            case pygame.QUIT:
                return [Quit()]
            case pygame.FINGERDOWN if _on_screen(event):
                return self._press(event.finger_id, event.x, event.y)
            case pygame.FINGERUP:
                return self._lift(event.finger_id)
            case pygame.MOUSEBUTTONDOWN if _real_click(event):
                return self._press(_MOUSE, event.pos[0] / size[0], event.pos[1] / size[1])
            case pygame.MOUSEBUTTONUP if _real_click(event):
                return self._lift(_MOUSE)
            case pygame.KEYDOWN if event.scancode not in (*self._keys, *_MODIFIERS):
                name = self._keys[event.scancode] = _name(event)
                return [KeyDown(name, event.unicode if event.unicode.isprintable() else "")]
            case pygame.KEYUP if event.scancode in self._keys:
                return [KeyUp(self._keys.pop(event.scancode))]
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.WINDOWFOCUSLOST:
                held, self._keys, self._pointer = self._keys, {}, None
                return [*(KeyUp(name) for name in held.values()), Lifted()]
        return []

    def _press(self, pointer: object, x: float, y: float) -> list[Gesture]:
        """The newest finger takes over, so a sleeve that rests on the glass blocks nothing."""
        control = self._control_at(x, y)
        if control is None:
            return []
        earlier, self._pointer = self._pointer, pointer
        return [Touched(control)] if earlier is None else [Lifted(), Touched(control)]

    def _lift(self, pointer: object) -> list[Gesture]:
        if pointer != self._pointer:
            return []
        self._pointer = None
        return [Lifted()]


def _on_screen(event: Event) -> bool:
    """SDL can make up a finger from the mouse, under this device number."""
    return bool(event.touch_id != -1)


def _real_click(event: Event) -> bool:
    """SDL makes up a click from each finger too."""
    return bool(event.button == pygame.BUTTON_LEFT and not getattr(event, "touch", False))


def _name(event: Event) -> str:
    name = _BY_PLACE.get(event.scancode) or pygame.key.name(event.key)
    if not name or not name.isascii():  # a Greek or Cyrillic keyboard still has its shortcuts
        name = _LETTER_PLACES.get(event.scancode, name)
    # Windows reports AltGr, which types letters, as Ctrl and Alt together.
    command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    return f"ctrl+{name}" if command else name
