"""Reads the table from a picture of the screen, as a player does: by colours, and by pips."""

from dataclasses import dataclass

from pygame import Rect, mask

from display.art.theme import THEMES

_THEME = THEMES["baize"]
_IVORY = 30, 30, 40  # how far from it a die may be
TILES = frozenset(range(1, 10))


@dataclass(frozen=True)
class Table:
    standing: frozenset[int]
    selected: frozenset[int]
    dice: tuple[int, ...]  # empty while they read "Roll Dice"

    @property
    def shut(self):
        return TILES - self.standing - self.selected


def _patches(picture, colour, tolerance, least):
    """The areas of one colour that are at least so many pixels wide and high, from the left."""
    matching = mask.from_threshold(picture, colour, (*tolerance, 255))
    rects = (rect for rect in matching.get_bounding_rects() if min(rect.size) >= least)
    return sorted(rects, key=lambda rect: rect.x)


def _dice(picture):
    """The pale top of each die. A letter may be as pale and as large, but is mostly gaps."""

    def fills(patch):
        pale = mask.from_threshold(picture.subsurface(patch), _THEME.ivory, (*_IVORY, 255))
        return pale.count() > 0.55 * patch.w * patch.h

    return list(filter(fills, _patches(picture, _THEME.ivory, _IVORY, picture.get_height() // 12)))


def _pixels_apart(die, other):
    return max(abs(die.top - other.top), abs(die.w - other.w), abs(die.h - other.h))


def _pips(picture, die):
    """A pip is round and full, which a letter is not, nor a pip on the side of a die."""
    dark = mask.from_threshold(picture.subsurface(die), _THEME.ink, (70, 70, 70, 255))
    count = 0
    for spot in dark.connected_components(30):
        box = spot.get_bounding_rects()[0]
        inside = Rect(1, 1, die.w - 2, die.h - 2).contains(box)
        count += inside and abs(box.w - box.h) <= 2 and spot.count() > 0.68 * box.w * box.h
    return count


def _pale(picture, place):
    red, green, _, _ = picture.get_at(place)
    return red > 150 and green > 110


def _bare(picture, place):
    """The floor of the well is darker than a tile that is shut."""
    return picture.get_at(place).r < 70


class Eyes:
    def __init__(self, new_game):
        """Learns where things lie from a picture of a new game. ValueError if it is not one."""
        width, height = new_game.get_size()
        band = new_game.subsurface(0, 0, width, height * 2 // 7)  # down to just above the rod
        oak = _patches(band, _THEME.tile, (70, 70, 70), height // 10)
        # Not the brass trim, nor the round arrow over a tile that is to be raised.
        self._tiles = [patch for patch in oak if width // 13 < patch.w < width // 2]
        self._dice = _dice(new_game)
        self.slack = 0  # pixels by which a die at rest may differ from those
        if (len(self._tiles), len(self._dice)) != (len(TILES), 2):
            raise ValueError("this is not a new game")

    def _at_rest(self, dice):
        """As they lay in the new game, or small and level with that, as beside a result."""
        top, height = self._dice[0].top, self._dice[0].h
        small = all(die.h < 0.65 * height and abs(die.top - top) < 0.1 * height for die in dice)
        return small or (len(dice) <= 2 and max(map(_pixels_apart, dice, self._dice)) <= self.slack)

    def read(self, picture):
        """None unless dice lie at rest."""
        dice = _dice(picture)
        if not dice or not self._at_rest(dice):
            return None
        standing, selected = set(), set()
        for number, tile in enumerate(self._tiles, 1):
            edge = tile.x + tile.w // 7  # beside the numeral
            above, below = (edge, tile.y + tile.h // 5), (edge, tile.bottom + tile.h // 2)
            if _pale(picture, below):
                selected.add(number)
            elif _pale(picture, above) and _bare(picture, below):  # or it is a banner's lettering
                standing.add(number)
        faces = tuple(_pips(picture, die) for die in dice)
        return Table(frozenset(standing), frozenset(selected), faces if all(faces) else ())
