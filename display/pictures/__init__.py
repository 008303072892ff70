"""The pictures of menu pages and of the idle box, each painted by the painter for its type."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from display.canvas import Canvas
from display.pictures.lesson import paint_lesson
from display.pictures.message import paint_message
from engine.pictures import Lesson, Message
from engine.view import Picture

PAINTERS: dict[type[Picture], Callable[[Canvas, Rect, Any], None]] = {
    Lesson: paint_lesson,
    Message: paint_message,
}


def paint_picture(canvas: Canvas, box: Rect, picture: Picture) -> None:
    if painter := PAINTERS.get(type(picture)):
        painter(canvas, box, picture)
