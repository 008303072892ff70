"""Draws the parts of an oak tile, and the tray with the brass rod that the tiles swing on."""

from pygame import Rect, Surface
from pygame.transform import smoothscale

from display.art.cache import cached
from display.art.lettering import fit, lettering
from display.art.materials import lit_from_above, polish, wood
from display.art.shapes import (
    Size,
    bevel,
    blank,
    gradient,
    multiply,
    narrowed,
    plate,
    rim,
    round_off,
)
from display.art.theme import BLACK, WHITE, Colour, Theme, mix, shade
from engine.view.view import Mark

_OUT_OF_PLAY = (Mark.SHUT, Mark.DIM, Mark.BROKEN)


def timber(theme: Theme, mark: Mark) -> Colour:
    """The colour of the wood of a tile that has this mark."""
    if mark in _OUT_OF_PLAY:
        return theme.wood
    return theme.accent if mark is Mark.SELECTED else theme.tile


def corner(width: int) -> float:
    """The corner radius of a tile of this width."""
    return width * 0.11


@cached
def face(theme: Theme, size: Size, number: int, mark: Mark = Mark.PLAIN) -> Surface:
    """One flat side of a tile, with its number burnt in. Out of play, the number is smaller."""
    width, height = size
    image = multiply(smoothscale(_plank(number), size), blank(size, timber(theme, mark)))
    out_of_play = mark in _OUT_OF_PLAY
    largest_size = min(width * 1.02, height * 1.03) * (0.74 if out_of_play else 1)
    font_size, _ = fit(str(number), (round(width * 0.78), height), round(largest_size), 1, True, 1)
    numeral = lettering(str(number), font_size, theme.quiet if out_of_play else theme.ink)
    place = numeral.get_rect(center=image.get_rect().center)
    # A second copy of the number, slightly lower and in another shade, makes it look carved.
    lip = shade(theme.wood, 0.4) if out_of_play else mix(timber(theme, mark), WHITE, 0.55)
    image.blit(lettering(str(number), font_size, lip), place.move(0, max(1, width // 60)))
    image.blit(numeral, place)
    return bevel(image, corner(width), width / 36, 60 if out_of_play else 130)


@cached
def body(theme: Theme, size: Size, mark: Mark) -> Surface:
    """The thickness of the wood, which shows beyond the face."""
    return round_off(_curved_wood(theme, size, mark, 0.9, 0.7, 0.6, 0.45), corner(size[0]))


@cached
def knuckle(theme: Theme, size: Size, mark: Mark) -> Surface:
    """The rounded foot of a tile, through which the rod runs."""
    return round_off(_curved_wood(theme, size, mark, 0.5, 1, 0.9, 0.62, 0.22), size[1] * 0.3)


def _curved_wood(theme: Theme, size: Size, mark: Mark, *lights: float) -> Surface:
    """A gradient for wood that curves away from the lamp. Its shadows have the tray's colour."""
    dark = shade(theme.wood, 0.3 if mark in _OUT_OF_PLAY else 0.75)
    return gradient(size, *(mix(dark, timber(theme, mark), light) for light in lights))


@cached
def tray(theme: Theme, size: Size, rod: int, thickness: int, scale: float) -> Surface:
    """What makes a board a tray: a wall that the tiles lean on, a floor, and between them the rod.

    `rod` is the rod's distance from the top, and `thickness` is its diameter, both in pixels. The
    image is narrow, for `put_wide`.
    """
    edge = _tray_edge(scale)
    fittings = blank(narrowed(size, 2 * edge + thickness))
    width, height = fittings.get_size()
    well = Rect(edge, edge, width - 2 * edge, height - 2 * edge)
    dark = (*BLACK, 205), (*BLACK, 140), (*BLACK, 130), (*BLACK, 135), (*BLACK, 185)
    hollow = gradient(well.size, (*BLACK, 150), (*BLACK, 150), (*BLACK, 85))
    hollow.fill((0, 0, 0, 0), (0, 0, well.w, rod - edge))
    hollow.blit(gradient((well.w, rod - edge), *dark), (0, 0))
    fittings.blit(round_off(hollow, edge), well)
    lip = rim(well.size, edge, scale, (*BLACK, 160), (*BLACK, 90), (*WHITE, 60))
    fittings.blit(lip, well)
    top = rod - thickness // 2
    fittings.blit(gradient((well.w, thickness * 2), (*BLACK, 150), (*BLACK, 0)), (edge, rod))
    fittings.blit(gradient((well.w, thickness), *polish(theme.brass)), (edge, top))
    boss = plate((thickness, thickness * 2), thickness / 3, *polish(theme.brass))
    for x in (edge, width - edge):
        fittings.blit(boss, boss.get_rect(center=(x, rod)))
    return bevel(fittings, tray_corner(scale), 1.6 * scale, 80)


def tray_corner(scale: float) -> float:
    return _tray_edge(scale) * 1.7


def _tray_edge(scale: float) -> int:
    return max(2, round(7 * scale))


@cached
def _plank(number: int) -> Surface:
    """The grain of one tile. Every size is scaled from it, so the tile always looks the same."""
    return lit_from_above(wood((130, 96), WHITE, 40 + number, 1.3, upright=True), 0.93)
