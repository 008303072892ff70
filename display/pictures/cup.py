"""The cup: its bracket on an honours board, and the trophy with its winner's name."""

import math

import pygame
from pygame import Rect, Surface

from display.art.cache import cached
from display.art.canvas import Canvas
from display.art.icons import Icon, icon
from display.art.layout import centred, columns, grid, inset, rows, take_left, take_right, take_top
from display.art.materials import polish
from display.art.shapes import blank, gradient, multiply, outline, plate, polygons
from display.art.theme import BLACK, WHITE, Colour, mix
from display.parts.backdrops import flourish, oak_board
from display.parts.cheer import rays
from display.parts.panels import highlight
from engine.view.pictures import CupHeat, CupRound, CupSeat, CupTree, Trophy

_TALLEST_LINE, _JOIN = 52, 26
_CARDS_DOWN = 4  # a round with more heats takes two columns


def paint_bracket(canvas: Canvas, box: Rect, bracket: CupTree) -> None:
    room, rounds, join = oak_board(canvas, box), bracket.rounds, canvas.px(_JOIN)
    if canvas.portrait:
        places = rows(room, *(-(-len(one.heats) // 2) + 0.4 for one in rounds), gap=join // 2)
    else:
        room = centred(room, canvas.px(420) * len(rounds) ** 2, room.h)
        weights = (
            4.4 if len(one.heats) > _CARDS_DOWN else 1.7 if len(one.heats) > 2 else 1
            for one in rounds
        )
        places = columns(room, *weights, gap=join)
    earlier: list[Rect] = []
    for one, place in zip(rounds, places, strict=True):
        cards = _round(canvas, place, one)
        if earlier and not canvas.portrait:
            _join(canvas, earlier, cards)
        earlier = cards


def _round(canvas: Canvas, box: Rect, one: CupRound) -> list[Rect]:
    """Paints one round of the cup, and returns the places of its heats."""
    title, box = take_top(box, canvas.px(30), canvas.px(2))
    canvas.text(one.title, title, 26, canvas.theme.accent, least=9)
    count, gap = len(one.heats), canvas.px(6)
    across = min(count, 2) if canvas.portrait else 1 + (count > _CARDS_DOWN)
    down, seats = -(-count // across), max(len(heat.seats) for heat in one.heats)
    # Where four lines would be too small, the names stand two by two.
    abreast = 1 + (box.h / down / seats < canvas.px(27))
    tallest = canvas.px(_TALLEST_LINE) * -(-seats // abreast) + gap
    cards = grid(centred(box, box.w, tallest * down), across, down, gap)[:count]
    for heat, card in zip(one.heats, cards, strict=True):
        _heat(canvas, card, heat, abreast, -(-seats // abreast))
    return cards


def _heat(canvas: Canvas, box: Rect, heat: CupHeat, abreast: int, down: int) -> None:
    """Paints a heat's card, in gold if it is the next to be played."""
    if heat.is_next:
        highlight(canvas, box)
    else:
        canvas.put(plate(box.size, canvas.px(7), (*BLACK, 110)), box.topleft)
        edge = (*canvas.theme.brass, 150)
        canvas.put(outline(box.size, canvas.px(7), canvas.scale, edge), box.topleft)
    lines = grid(inset(box, canvas.px(2), canvas.px(2)), abreast, down)
    for seat, line in zip(heat.seats, lines, strict=False):
        margin = max(canvas.px(5), line.w * 0.05)  # or a total would read as the next name's
        _seat(canvas, inset(line, margin, 0), seat, gilded=heat.is_next)


def _seat(canvas: Canvas, box: Rect, seat: CupSeat, *, gilded: bool) -> None:
    """A winner has a crown, and whoever is out has light letters."""
    theme, size = canvas.theme, min(36.0, box.h / canvas.scale * 0.76)
    on_oak = theme.accent if seat.won else theme.quiet if seat.out else theme.text
    colour = theme.ink if gilded else on_oak
    if seat.total:
        wanted = canvas.text_width(seat.total, size * 0.85)
        figure, box = take_right(box, min(box.w * 0.4, wanted), canvas.px(4))
        canvas.text(seat.total, figure, size * 0.85, colour, align="right", bold=False, least=5)
    if seat.won:
        crown, box = take_left(box, min(box.w * 0.2, canvas.px(size * 0.7)), canvas.px(4))
        canvas.centre(icon(Icon.CROWN, crown.w, colour), crown.center)
    drawn = bool(seat.name)
    name, bold = seat.name or "?", drawn and not seat.out
    canvas.text(
        name, box, size, colour, align="left" if drawn else "centre", bold=bold, least=min(11, size)
    )


def _join(canvas: Canvas, earlier: list[Rect], later: list[Rect]) -> None:
    """Joins every heat of a round to every heat of the next, since each round has a new draw."""
    brass, thick = canvas.theme.brass, canvas.px(2)
    left = max(card.right for card in earlier)
    middle, heights = (left + later[0].x) // 2, [card.centery for card in (*earlier, *later)]
    arms = [(left, middle, card.centery) for card in earlier if card.right == left]
    for start, end, y in (*arms, *((middle, card.x, card.centery) for card in later)):
        canvas.put(plate((end - start, thick), 0, brass), (start, y))
    canvas.put(
        plate((thick, max(heights) - min(heights) + thick), 0, brass), (middle, min(heights))
    )


def paint_trophy(canvas: Canvas, box: Rect, trophy: Trophy) -> None:
    theme, room = canvas.theme, oak_board(canvas, box)
    place, words = rows(room, 3, 2) if canvas.portrait else columns(room, 2, 3, gap=canvas.px(10))
    rays(canvas, place)
    canvas.centre(_cup(round(min(place.size) * 0.94), theme.brass), place.center)
    name, line, deed, caption = rows(centred(words, words.w, canvas.px(270)), 130, 16, 66, 48)
    canvas.text(trophy.name, name, 120, theme.accent, lines=2)
    flourish(canvas, inset(line, line.w * 0.15, 0), theme.brass)
    canvas.text(trophy.deed, deed, 56)
    canvas.text(trophy.caption, caption, 26, theme.quiet, bold=False, lines=2)


@cached
def _cup(size: int, brass: Colour) -> Surface:
    turns = [step * math.pi / 24 for step in range(12)]
    bowl = [(0.27 * math.cos(t) ** 0.7, 0.12 + 0.44 * math.sin(t)) for t in turns]
    stem = [(0.04, 0.58), (0.07, 0.62), (0.035, 0.66), (0.045, 0.74), (0.16, 0.82), (0.16, 0.845)]
    arc = [step * math.pi / 16 - 2.0 for step in range(23)]
    handle = [
        (0.28 + radius * math.cos(t), 0.3 + 1.1 * radius * math.sin(t))
        for radius, way in ((0.15, arc), (0.11, arc[::-1]))
        for t in way
    ]
    body = [(0, 0.06), (0.3, 0.06), (0.3, 0.1), *bowl, *stem, (0, 0.845)]
    foot = [(0, 0.86), (0.21, 0.86), (0.23, 0.97), (0, 0.97)]
    shapes = ([(2 * x, y) for x, y in shape] for shape in (body, foot, handle))
    right, image = polygons((size // 2, size), WHITE, *shapes), blank((size // 2 * 2, size))
    image.blit(right, (size // 2, 0))
    image.blit(pygame.transform.flip(right, True, False), (0, 0))
    bright, plain, dark = mix(brass, WHITE, 0.6), *polish(brass)[-2:]
    shine = gradient((1, size), dark, dark, plain, bright, brass, plain, dark, dark)
    multiply(image, pygame.transform.scale(pygame.transform.rotate(shine, 90), (size, size)))
    star = icon(Icon.STAR, round(size * 0.2), mix(dark, BLACK, 0.35))
    image.blit(star, star.get_rect(center=(size // 2, round(size * 0.29))))
    return image
