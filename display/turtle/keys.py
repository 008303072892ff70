"""The tiles, with what each one does now written below it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from pygame import Rect

from display.art.shapes import plate
from display.canvas import Canvas
from display.layout import grid, inset, take_bottom
from display.parts.tiles import tray
from engine.view import Mark, TileView


def labelled_tray(canvas: Canvas, box: Rect, tiles: Sequence[TileView], cheer_at: float) -> None:
    """Neighbours that do the same thing share one label, which can then be larger."""
    if not tiles:
        return
    # Blank labels keep the tray's ledge free, so the tray never changes its shape.
    tray(canvas, box, [replace(tile, label=" ") for tile in tiles], cheer_at)
    inner = inset(box, canvas.px(15), canvas.px(8))
    ledge = take_bottom(inner, min(canvas.px(38), inner.h * 0.28))[0]
    slots = zip(tiles, grid(ledge, len(tiles), 1), strict=True)
    before = ""
    for (label, selected), run in groupby(
        slots, lambda s: (s[0].label, s[0].mark is Mark.SELECTED)
    ):
        first, *others = (place for _, place in run)
        span = inset(first.unionall(others), canvas.px(3), 0)
        colour = canvas.theme.accent if selected else canvas.theme.text
        ink = canvas.text(label, span, 22 if others else 18, colour, lines=2, least=8)
        if label and before:
            divider = plate((canvas.px(1), first.h * 2 // 3), 0, (*canvas.theme.brass, 130))
            canvas.centre(divider, first.midleft)
        if label and others:
            _bracket(canvas, inset(span, first.w * 0.2, 0), ink)
        before = label


def _bracket(canvas: Canvas, span: Rect, words: Rect) -> None:
    brass, thick, gap = canvas.theme.brass, canvas.px(2), canvas.px(8)
    length, rise = words.x - gap - span.x, span.h // 4
    if length < gap:
        return
    for start, end in ((span.x, span.x), (span.right - length, span.right - thick)):
        canvas.put(plate((length, thick), 0, brass), (start, span.centery))
        canvas.put(plate((thick, rise), 0, brass), (end, span.centery - rise))
