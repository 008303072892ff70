"""Begins play on a mock box, as the emulator and a browser both do."""

from engine.house.news import LanguageUnknown
from hw_mocks.box import MockBox
from hw_mocks.hands import Hands
from shutbox.loop.loop import Loop


def sit_down(loop: Loop, box: MockBox, own_language: str) -> Hands:
    """Lays the tiles as the game left them, and offers the language if none has been chosen."""
    hands = Hands(box)
    hands.in_use = True
    box.lay(loop.view.wanted)
    loop.reread()
    if own_language != "en" and loop.has_no_language_yet:
        loop.tell(LanguageUnknown(own_language), before_first_frame=True)
    return hands
