"""The table during a game of Shut the Box."""

from dataclasses import dataclass, replace

from pygame import Rect, Surface

from display.art.cache import cached
from display.art.icons import Icon, badge
from display.art.shapes import arc, outline
from display.canvas import LONG_AGO, Canvas
from display.layout import centred, columns, rows, take_bottom, take_left, take_right, take_top
from display.parts import words
from display.parts.dice import dice
from display.parts.panels import button
from display.parts.pub import crest
from display.parts.roll import roll_button
from display.parts.scores import slate, slate_height
from display.parts.tiles import tray
from display.shut.ways import ways
from display.theme import Colour
from engine.controls import HINT, ROLL, UNDO
from engine.shut.scene import ShutScene
from engine.view import Mood, View


@dataclass(frozen=True, slots=True)
class _Places:
    tray: Rect
    scores: Rect
    speech: Rect
    dice: Rect
    aside: Rect
    roll: Rect
    footnote: Rect


def paint_table(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> None:
    if view.headline:  # a result needs the scores, whose place the practice picture takes
        scene = replace(scene, ways=None)
    places = (_portrait if canvas.portrait else _landscape)(canvas, box, view, scene)
    tray(canvas, places.tray, view.tiles, view.mood_at if view.mood is Mood.CHEER else LONG_AGO)
    _scores(canvas, places.scores, view, scene)
    if scene.sum_line and not view.headline:
        _sum(canvas, places.speech, view, scene)
    else:
        words.speech(canvas, places.speech, view)
    words.footnote(canvas, places.footnote, view, None if canvas.portrait else places.dice.centerx)
    canvas.target(ROLL, places.dice)
    _aside(canvas, places.aside, scene)
    roll_button(canvas, places.roll, view.button)
    dice(canvas, places.dice, view.dice)


def _landscape(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> _Places:
    gap = canvas.px(12)
    top, rest = take_top(box, min(box.h * 0.39, canvas.px(260)), gap)
    digits = max((len(str(seat.total)) for seat in view.seats), default=1)
    share = 0.35 if digits > 9 else 0.31 if scene.rounds > 1 or digits > 5 else 0.255
    # The practice picture borrows from the coach's corner, so that the dice stay where they are.
    borrowed = canvas.px(54) if scene.ways else 0
    scores, rest = take_left(rest, box.w * share + borrowed, gap)
    speech, rest = rows(centred(rest, rest.w, canvas.px(420)), 106, 194)
    roll, rest = take_right(rest, canvas.px(156), gap)
    footnote, rest = take_bottom(rest, canvas.px(50))
    aside, middle = take_left(rest, canvas.px(150) - borrowed, gap // 2)
    return _Places(top, scores, speech, middle, aside, roll, footnote)


def _portrait(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> _Places:
    gap = canvas.px(10)
    top, rest = take_top(box, min(box.h * 0.2, box.w * 0.36), gap)
    wanted = canvas.px(300) if scene.ways else slate_height(canvas, view.seats)
    scores, rest = take_bottom(rest, min(wanted, box.h * 0.31), gap)
    speech, middle, footnote = rows(rest, 150, 215, 58, gap=gap // 2)
    if rest.h > canvas.px(520):
        speech, thrown, controls, footnote = rows(rest, 160, 185, 140, 58, gap=gap // 2)
        aside, roll = columns(controls, 1, 2.1, gap=gap)
    else:
        roll, left = take_right(middle, canvas.px(170), gap)
        aside, thrown = take_bottom(left, canvas.px(56))
    return _Places(top, scores, speech, thrown, aside, roll, footnote)


def _scores(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> None:
    if scene.ways:
        ways(canvas, box, scene.ways, view.seats[view.player].name if len(view.seats) > 1 else "")
    else:
        used = slate(canvas, box, view.seats, scene.rounds)
        crest(canvas, take_top(box, used.h)[1])


def _sum(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> None:
    """The running sum, with a tick once it is right and a cross once it cannot be."""
    theme = canvas.theme
    first, second = rows(box, 2.1, 1)
    mark, gap = canvas.px(44), canvas.px(16)
    with words.shaken(canvas, view):
        colour = theme.accent if scene.sum_right else theme.text
        ink = canvas.text(scene.sum_line, first.inflate(-2 * (mark + gap), 0), 72, colour)
        if scene.sum_right is not None:
            right = Icon.TICK, mark, theme.ink, theme.accent
            wrong = Icon.CROSS, mark, theme.text, theme.warning
            sign = badge(*(right if scene.sum_right else wrong))
            canvas.centre(sign, (ink.right + gap + mark / 2, first.centery))
        canvas.text(view.prompt, second, 32, lines=2)


def _aside(canvas: Canvas, box: Rect, scene: ShutScene) -> None:
    """The coach's corner: the chance of shutting the box, and Hint and Undo."""
    offered = [(HINT, "Hint", Icon.STAR), (UNDO, "Undo", Icon.BACK)]
    offered = [one for one in offered if one[0] in canvas.controls]
    gap, low = canvas.px(8), box.h < canvas.px(90)
    if low:
        bar, box = take_right(box, box.w / 2, gap)
    else:
        bar, box = take_bottom(centred(box, box.w, canvas.px(150)), canvas.px(46))
    if offered:
        bar = centred(bar, canvas.px(110 * len(offered)), canvas.px(38))
        for place, one in zip(columns(bar, *[1] * len(offered), gap=gap), offered, strict=True):
            button(canvas, place, one[0], one[1], one[2] if len(offered) == 1 else None)
    if scene.chance is None:
        return
    if low:
        dial, label = take_left(box, box.h, gap)
    else:
        label, dial = take_bottom(box, canvas.px(24))
    size = min(dial.size)
    canvas.centre(_dial(size, canvas.theme.accent, round(scene.chance, 2)), dial.center)
    canvas.text(_percent(scene.chance), centred(dial, size * 0.68, size * 0.5), 26, least=8)
    canvas.text("chance to shut", label, 17, canvas.theme.quiet, bold=False, least=11)


def _percent(chance: float) -> str:
    """Never rounds a slim chance to none, or a good one to a certainty."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


@cached
def _dial(size: int, colour: Colour, share: float) -> Surface:
    width = max(2, size // 12)
    image = outline((size, size), size, width, (*colour, 45)).copy()
    if share:
        image.blit(arc(size, width, colour, share), (0, 0))
    return image
