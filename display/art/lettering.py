"""Draws words as images, and fits them to a box: wrap, then shrink, then end in an ellipsis."""

import math
import mmap
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

from pygame import Rect, Surface, freetype
from pygame.image import frombuffer
from pygame.transform import smoothscale

from display.art.cache import cached
from display.art.shapes import blank, multiply
from display.art.theme import BLACK, Colour
from engine.language.letters import as_drawn

CAP_HEIGHT = 0.67  # as a fraction of the font size; digits are as tall as capitals
LINE_HEIGHT = 1.22
SMALLEST = 6

_FILE = files("fontpkg_source_serif_4") / "files" / "SourceSerif4[opsz,wght].ttf"
# FreeType picks a weight of a variable font by the upper half of the face's index.
_SEMIBOLD, _BOLD = 5 << 16, 6 << 16
_MEASURED_AT = 64


@cached
def lettering(words: str, size: int, colour: Colour, bold: bool = True, lift: int = 0) -> Surface:
    """The words, cropped to their ink. With `lift`, they cast a shadow that far below."""
    zoom = _zoom(size)
    width, height = extent(words, size, bold).size
    solid = _letters(words, size * zoom, colour, bold)
    if zoom > 1 and width and height:
        large = blank((width * zoom, height * zoom), (*colour, 0))
        large.blit(solid, (0, -_ink(words, size * zoom, bold).y % zoom))
        solid = smoothscale(large, (width, height))
    if not lift:
        return solid
    image = blank((width, height + lift))
    image.blit(multiply(blank((width, height), (*BLACK, 120)), solid), (0, lift))
    image.blit(solid, (0, 0))
    return image


def _letters(words: str, size: int, colour: Colour, bold: bool) -> Surface:
    """In the screen's own byte order. FreeType's `render` gives another, which is slow to blit."""
    cover, ink = _font(bold).render_raw(words, size=size)
    if not cover:
        return blank(ink)
    pixels = bytearray((*reversed(colour), 0)) * len(cover)
    pixels[3::4] = cover
    return frombuffer(pixels, ink, "BGRA")


@lru_cache(maxsize=1024)
def extent(words: str, size: int, bold: bool = True) -> Rect:
    """The size of the ink, with `y` as how far it rises above the baseline. Do not change it."""
    zoom = _zoom(size)
    ink = _ink(words, size * zoom, bold)
    above, below = math.ceil(ink.y / zoom), math.ceil((ink.h - ink.y) / zoom)
    return Rect(0, above, math.ceil(ink.w / zoom), above + below)


def _zoom(size: int) -> int:
    """How many times too large to draw text, before it is scaled down.

    FreeType sets letters on whole pixels, which would space small ones unevenly.
    """
    return 2 if size < 24 else 1


@lru_cache(maxsize=64)
def _ink(words: str, size: int, bold: bool) -> Rect:
    return _font(bold).get_rect(words, size=size)


def width(words: str, size: float, bold: bool = True) -> float:
    """A close estimate of the words' width in pixels. It draws nothing, so it is quick."""
    return size * _ems(words, bold)


@lru_cache(maxsize=512)
def _ems(words: str, bold: bool) -> float:
    return sum(_advance(letter, bold) for letter in as_drawn(words))


@lru_cache(maxsize=1024)
def fit(
    words: str, room: tuple[int, int], size: int, least: int, bold: bool, most_lines: int
) -> tuple[int, tuple[str, ...]]:
    """The largest size, from `size` down to `least`, at which the words fit, and their lines."""
    words = as_drawn(words).strip()
    # Digits have no descenders or accents, so they need less height than letters.
    height = 0.9 if set(words) <= set("0123456789+=? ") else LINE_HEIGHT
    size = max(SMALLEST, min(size, int(room[1] / height)))
    least = max(SMALLEST, min(least, size))
    # Most words fit as they are, and then no letter needs measuring by itself.
    if len(words) * size < 2.4 * room[0]:
        ink = extent(words, size, bold)
        if ink.w <= room[0] and ink.h <= room[1]:
            return size, (words,)
    while True:
        allowed = max(1, min(most_lines, int(room[1] / (size * LINE_HEIGHT))))
        lines = _wrap(words, room[0] / size, bold, allowed)
        narrow = all(_fits(line, size, bold, room[0]) for line in lines)
        if narrow and (_height(lines, size, bold) <= room[1] or size == SMALLEST):
            return size, lines
        if size <= least and not narrow:
            return size, tuple(_shorten(line, size, bold, room[0]) for line in lines)
        size = max(min(least, size - 1), size - 1 - size // 30)


def pitch(lines: Sequence[str], size: int, bold: bool) -> float:
    """The distance between baselines. It grows where an accent would touch the line above."""
    if len(lines) == 1:
        return size * LINE_HEIGHT
    inks = pairwise(extent(line, size, bold) for line in lines)
    return max([size * LINE_HEIGHT, *(upper.h - upper.y + lower.y for upper, lower in inks)])


def _height(lines: Sequence[str], size: int, bold: bool) -> float:
    first, last = extent(lines[0], size, bold), extent(lines[-1], size, bold)
    return first.y + math.ceil(pitch(lines, size, bold) * (len(lines) - 1)) + last.h - last.y


def _fits(line: str, size: int, bold: bool, room: int) -> bool:
    return width(line, size, bold) <= room + size / 8 and extent(line, size, bold).w <= room


def _wrap(words: str, ems: float, bold: bool, most_lines: int) -> tuple[str, ...]:
    """Lines of about equal length. The last takes whatever is left, however long."""
    if most_lines == 1 or width(words, 1, bold) <= ems:
        return (words,)
    lines = fill(words, ems, bold)
    if len(lines) > most_lines:
        return (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :]))
    if len(lines) == 2 and (sentences := _at_a_stop(words, ems, bold)):
        return sentences
    even = width(words, 1, bold) / len(lines)
    for slack in (1.0, 1.1, 1.2, 1.35):
        if len(balanced := fill(words, min(ems, even * slack), bold)) == len(lines):
            return tuple(balanced)
    return tuple(lines)


def _at_a_stop(words: str, ems: float, bold: bool) -> tuple[str, ...]:
    """Two lines that part where a sentence ends, or else at a comma, if both then fit."""

    def wider(pair: tuple[str, str]) -> float:
        return max(width(line, 1, bold) for line in pair)

    for marks in ("[.:!?] ", ", "):
        pairs = [(words[: at.end() - 1], words[at.end() :]) for at in re.finditer(marks, words)]
        if pairs and wider(best := min(pairs, key=wider)) <= ems:
            return best
    return ()


def fill(words: str, ems: float, bold: bool) -> list[str]:
    """Lines as full as they can be, none wider than `ems` times the size."""
    lines: list[str] = []
    used = 0.0
    for word in words.split(" "):
        longer = used + width(" " + word, 1, bold)
        if lines and longer <= ems:
            lines[-1] += " " + word
            used = longer
        else:
            lines.append(word)
            used = width(word, 1, bold)
    return lines


def _shorten(line: str, size: int, bold: bool, room: int) -> str:
    if _fits(line, size, bold, room):
        return line
    kept = line[: 4 * room // size + 1]  # no letter is narrower than a quarter of the size
    while kept and not _fits(kept.rstrip() + "…", size, bold, room):
        kept = kept[:-1]
    return kept.rstrip() + "…"


@lru_cache(maxsize=1024)
def _advance(letter: str, bold: bool) -> float:
    """The width that a letter takes up in a line, as a fraction of the font size."""
    metrics = _font(bold).get_metrics(letter, size=_MEASURED_AT)[0]
    return metrics[4] / _MEASURED_AT if metrics else 0.65


def _font(bold: bool) -> freetype.Font:
    return _weights()[_BOLD if bold else _SEMIBOLD]


@cache
def _weights() -> dict[int, freetype.Font]:
    """Both weights, each of which has set a Latin, a Greek and a Cyrillic letter.

    FreeType studies each alphabet at its first letter, which keeps the pin sampler waiting. This
    way it happens before the first frame, and not in the middle of a game.
    """
    freetype.init(cache_size=64)
    fonts = {index: freetype.Font(_mapped(), font_index=index) for index in (_SEMIBOLD, _BOLD)}
    for font in fonts.values():
        for letter in "aδж":
            font.get_metrics(letter, size=_MEASURED_AT)
    return fonts


def _mapped() -> Any:
    """The font's file, in memory. Otherwise, FreeType makes dozens of system calls for a letter."""
    with open(str(_FILE), "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
