"""Large things that are put together from small images."""

import pytest
from pygame import Rect, image

from display.art import cache
from display.art.canvas import Canvas
from display.art.pieces import put_wide, put_wood
from display.art.shapes import blank, gradient, round_off
from display.art.theme import THEMES, WHITE
from display.window.screen import Screen
from tools import scenes

FULL_HD = (1920, 1080)


def painted(canvas, size):
    surface = blank(size)
    for sprite in canvas.sprites(0):
        surface.blit(sprite.image, sprite.rect)
    return image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("width", [29, 30, 328, 329, 628, 629, 1901])
def test_a_wide_shape_is_the_same_as_one_drawn_whole(width):
    def shape(width):
        return round_off(gradient((width, 400), (200, 10, 10), (0, 0, 90, 120)), 12)

    canvas = Canvas(FULL_HD, THEMES["baize"])
    put_wide(canvas, shape(29), (0, 0), width)
    assert painted(canvas, (width, 400)) == image.tobytes(shape(width), "RGBA")


@pytest.mark.parametrize("size", [(1, 1), (300, 9), (900, 115), (900, 120), (1920, 1080)], ids=str)
def test_a_board_has_wood_all_over_but_for_its_corners(size):
    canvas = Canvas(FULL_HD, THEMES["baize"])
    put_wood(canvas, Rect((0, 0), size), 21)
    assert (
        painted(canvas, size)[3::4]
        == image.tobytes(round_off(blank(size, WHITE), 21), "RGBA")[3::4]
    )


@pytest.mark.parametrize("name", ["league-table", "cup-champion", "turtle-card", "practice-times"])
def test_only_the_box_itself_is_a_large_image(name):
    """Asking for more memory than this at once would keep the pin sampler waiting."""
    view, now = scenes.shown(name)
    _, *sprites = Screen(FULL_HD, buttons=False).compose(view, now).sprites(now)
    images = (sprite.image.get_abs_parent() for sprite in sprites)
    assert max(map(cache._size_in_bytes, images)) < 1_500_000
