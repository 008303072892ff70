"""One step of how to play, acted out on a small table."""

from pygame import Rect

from display.art.shapes import outline, plate
from display.canvas import Canvas
from display.layout import centred, columns, grid, rows, take_bottom
from display.parts.dice import dice
from display.parts.tiles import tray
from engine.pictures import Lesson


def paint_lesson(canvas: Canvas, box: Rect, lesson: Lesson) -> None:
    gap = canvas.px(10)
    steps, box = take_bottom(box, canvas.px(16))
    if box.h > box.w * 0.75:
        box = centred(box, box.w, box.w * 1.2)
        tiles, thrown, figure, words = rows(box, 3, 2.8, 1.5, 2.6, gap=gap)
    else:
        top, words = rows(box, 2.2, 1, gap=gap)
        if box.h > canvas.px(400):
            tiles, middle, words = rows(box, 4, 3, 2.3, gap=gap)
            thrown, figure = columns(centred(middle, canvas.px(760), middle.h), 1, 1, gap=gap)
            thrown = thrown if lesson.figure else middle
        else:
            tiles, side = columns(top, 2.5, 1, gap=gap)
            thrown, figure = rows(side, 2, 1)
    tray(canvas, centred(tiles, tiles.h * 4.8, tiles.w / 3), lesson.tiles, key="lesson")
    canvas.text(lesson.figure, figure, 56, canvas.theme.accent)
    canvas.text(lesson.words, words, 40, lines=3)
    dice(canvas, thrown, lesson.dice)
    _steps(canvas, steps, lesson)


def _steps(canvas: Canvas, box: Rect, lesson: Lesson) -> None:
    if lesson.steps < 2:
        return
    theme, size = canvas.theme, canvas.px(11)
    row = centred(box, size * 2 * lesson.steps, box.h)
    for step, place in enumerate(grid(row, lesson.steps, 1), 1):
        if step == lesson.step:
            canvas.centre(plate((size, size), size, theme.accent), place.center)
        else:
            canvas.centre(outline((size, size), size, size / 7, theme.quiet), place.center)
