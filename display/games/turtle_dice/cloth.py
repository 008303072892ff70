"""Lays out and paints a game of Turtle Dice on the cloth, which is the room inside the frame."""

from dataclasses import replace

from pygame import Rect

from display.art.canvas import LONG_AGO, Canvas
from display.art.icons import Icon
from display.art.layout import (
    centred,
    columns,
    grid,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
)
from display.art.materials import polish
from display.art.shapes import outline, plate
from display.games.turtle_dice.card import card_width, paint_card
from display.games.turtle_dice.hand import hand
from display.games.turtle_dice.keys import keys
from display.games.turtle_dice.large_card import paint_large_card
from display.games.turtle_dice.shortcuts import shortcuts
from display.games.turtle_dice.totals import totals
from display.parts import words
from display.parts.cheer import rays
from display.parts.panels import button
from display.parts.roll import roll_button
from display.parts.tiles import tray
from display.parts.tonight import tonight
from engine.games.turtle.card import ROLLS
from engine.games.turtle.scene import TurtleScene
from engine.input.controls import HINT, REVIEW, UNDO
from engine.language import tr
from engine.language.words import rolls_left
from engine.view.view import Mood, View


def paint_game(canvas: Canvas, box: Rect, view: View, scene: TurtleScene) -> None:
    gap, cheered = canvas.px(6), view.mood is Mood.CHEER
    if canvas.portrait:
        card, box = take_bottom(box, box.h * 0.435, gap)
    else:
        width = min(box.w * 0.46, card_width(canvas, scene)) if canvas.buttons else box.w * 0.52
        card, box = take_left(box, width, gap * 2)
    is_whole = canvas.buttons or view.headline or scene.whole
    (paint_card if is_whole else paint_large_card)(canvas, card, scene)
    if len(view.seats) > 1:
        seats, box = take_bottom(box, canvas.px(46 if len(view.seats) <= 4 else 58), gap)
        totals(canvas, seats, view.seats)
    heights = (88, 40, 140, 130, 70) if canvas.buttons else (76, 44, 176, 132, 62)
    heights = (112, 40, 150, 120, heights[-1]) if view.tonight else heights
    tiles, beside, said, thrown, controls = rows(box, *heights, gap=gap // 2)
    if view.tonight:
        tonight(canvas, tiles, view.tonight, view.tonight_heading)
    elif scene.choices and not scene.listing and canvas.buttons:
        tiles = tiles.union(beside)
        shortcuts(canvas, tiles, scene.choices)
    elif view.with_mouse:
        said = said.union(tiles)  # a mouse has the dice and the card, and needs no tiles
    else:
        unlabelled = [replace(tile, label="") for tile in view.tiles]
        tray(canvas, tiles, unlabelled, view.mood_at if cheered else LONG_AGO)
    if view.invitation and len(view.seats) == 1 and not view.with_mouse:
        canvas.text(view.invitation, beside, 26, canvas.theme.accent, lines=2, least=9)
    elif not (view.with_mouse or tiles.contains(beside)):
        keys(canvas, beside, view.tiles)
    _controls(canvas, controls, view, scene)
    if view.headline:
        _result(canvas, said.union(thrown), view)
    else:
        hand(canvas, thrown, view.dice, cheered=cheered)
        _prompt(
            canvas, take_bottom(said, canvas.px(10))[1], view, scene.hand
        )  # dice rise into that


def _prompt(canvas: Canvas, box: Rect, view: View, made: str) -> None:
    """What the dice have made, above what to do with them."""
    action = view.prompt.removeprefix(made).lstrip(". ")
    tip_height = 40 if made or view.notice else 70
    heights = 58 * bool(made), 96, 46 * bool(view.notice), tip_height * bool(view.tip)
    box = centred(inset(box, canvas.px(4), 0), box.w, canvas.px(sum(heights) * 1.2))
    first, second, notice, tip = rows(box, *heights)
    with words.shaken(canvas, view):
        canvas.text(made, first, 58, canvas.theme.accent)
        canvas.text(action, second, 44 if made else 54, lines=2)
    if view.notice:
        words.notice(canvas, notice, view)
    canvas.text(view.tip, tip, 32, bold=False, lines=2, least=10)


def _result(canvas: Canvas, box: Rect, view: View) -> None:
    prompt, sums, footnote = rows(box, 125, 40, 140)
    if view.mood is Mood.WON:
        rays(canvas, box)
    words.prompt(canvas, prompt, view)
    canvas.text(view.tip, sums, 32, lines=2, least=10)
    words.footnote(canvas, footnote, replace(view, tip=""))


def _controls(canvas: Canvas, box: Rect, view: View, scene: TurtleScene) -> None:
    """Paints ROLL, Hint and Undo. None ever moves, so a second click hits what the first did."""
    gap = canvas.px(8)
    roll, box = take_right(box, box.w * (0.42 if canvas.buttons else 0.62), gap)
    labels = view.button.tap, *(tile.label for tile in view.tiles)
    says_hold = canvas.buttons or tr("Back") not in labels  # one way back is enough to read
    roll_button(canvas, centred(roll, roll.w, roll.w / 1.8), view.button, says_hold=says_hold)
    if canvas.buttons:
        bar, box = take_right(box, min(box.w * 0.64, canvas.px(220)), gap)
        hint, undo = columns(centred(bar, bar.w, canvas.px(44)), 1, 1, gap=gap)
        if HINT in view.controls:
            button(canvas, hint, HINT, tr("Hint"), Icon.STAR)
        elif REVIEW in view.controls:
            button(canvas, hint, REVIEW, tr("Review"))
        button(canvas, undo, UNDO, tr("Undo"), Icon.BACK)
    if not view.headline:
        _rolls_left(canvas, box, scene.rolls_left)


def _rolls_left(canvas: Canvas, box: Rect, left: int) -> None:
    """A brass counter for each roll in hand, and an empty ring for each one spent."""
    theme = canvas.theme
    counters, label = rows(centred(box, canvas.px(150), canvas.px(62)), 1, 1)
    size = max(2, round(counters.h * 0.86))
    for index, place in enumerate(grid(centred(counters, size * 1.3 * ROLLS, size), ROLLS, 1)):
        if index < left:
            canvas.centre(plate((size, size), size, *polish(theme.accent)[1:4]), place.center)
            milled = round(size * 0.35) * 2 + size % 2
            canvas.centre(
                outline((milled, milled), size, canvas.scale, (*theme.ink, 90)), place.center
            )
        else:
            canvas.centre(outline((size, size), size, size / 12, (*theme.quiet, 130)), place.center)
    canvas.text(rolls_left(left), label, 28, least=9)
