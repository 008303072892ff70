"""The pictures of menu pages and of the idle box, each painted by the painter for its type."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from display.canvas import Canvas
from display.pictures.fair_dice import paint_fair_dice
from display.pictures.leaderboard import paint_leaderboard
from display.pictures.lesson import paint_lesson
from display.pictures.message import paint_message
from display.pictures.review import paint_review
from display.pictures.service import paint_dice_test, paint_switchboard
from display.pictures.text_field import paint_text_field
from engine.pictures import (
    DiceTest,
    FairDice,
    Leaderboard,
    Lesson,
    Message,
    Review,
    Switchboard,
    TextField,
)
from engine.view import Picture

PAINTERS: dict[type[Picture], Callable[[Canvas, Rect, Any], None]] = {
    Lesson: paint_lesson,
    Message: paint_message,
    Leaderboard: paint_leaderboard,
    FairDice: paint_fair_dice,
    Review: paint_review,
    TextField: paint_text_field,
    Switchboard: paint_switchboard,
    DiceTest: paint_dice_test,
}


def paint_picture(canvas: Canvas, box: Rect, picture: Picture) -> None:
    PAINTERS[type(picture)](canvas, box, picture)
