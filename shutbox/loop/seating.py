"""Begins play on a mock box, and takes it up again, as the emulator and a browser both do."""

from engine.games.shut.position import Stage
from engine.games.shut.wooden_dice import WoodenDiceReferee
from engine.house.news import LanguageUnknown
from engine.input.events import Tiles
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


def tiles_to_keep(loop: Loop) -> Tiles | None:
    """With wooden dice only the tiles know how a turn stands, and a mock box forgets them."""
    tiles, referee = loop.house.tiles_before_menu, loop.engine.referee
    if tiles is None and isinstance(referee, WoodenDiceReferee):
        return referee.lying(loop.moment()) if referee.position.stage is Stage.BY_HAND else None
    return tiles
