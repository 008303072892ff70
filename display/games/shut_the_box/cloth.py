"""Lays out and paints a game of Shut the Box on the cloth, which is the room inside the frame."""

from dataclasses import replace

from pygame import Rect, Surface

from display.art.cache import cached
from display.art.canvas import LONG_AGO, Canvas
from display.art.icons import Icon, badge
from display.art.layout import (
    centred,
    columns,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from display.art.shapes import arc, outline
from display.art.theme import Colour
from display.parts import cheer, words
from display.parts.company import company, has_room
from display.parts.dice import dice
from display.parts.panels import button, panel
from display.parts.roll import roll_button
from display.parts.scores import slate, slate_height
from display.parts.tiles import tray, tray_height
from display.parts.tonight import tonight, tonight_height
from engine.frozen import Frozen
from engine.games.shut.scene import ShutScene
from engine.input.controls import HINT, REVIEW, ROLL, UNDO
from engine.language import tr
from engine.view import captions
from engine.view.view import Mood, Phase, View

_ROLL_WIDTH = 176  # enough for the button's captions
_TO_BEAT_HEIGHT = 62
_CROWDED_ASIDE_WIDTH = 215  # when the night's standings have to go there


class _Places(Frozen):
    scores: Rect
    prompt: Rect
    dice: Rect
    aside: Rect  # for the odds, Hint and Undo
    roll: Rect
    footnote: Rect


def paint_game(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> None:
    top, box = take_top(box, tray_height(canvas, box), canvas.px(8))
    cheered = view.mood is Mood.CHEER
    tray(canvas, top, view.tiles, view.mood_at if cheered else LONG_AGO)
    if cheered and all(tile.down for tile in view.tiles):
        # The sign fills the place where the tiles stood, until one of them is raised.
        place = take_top(top, top.h * 0.6)[0].inflate(canvas.px(8), canvas.px(8))
        if canvas.portrait:  # where that place is too small
            place, box = take_top(box, box.h * 0.28)
        cheer.sign(canvas, place.move(0, -canvas.px(3)), view.headline, view.mood_at)
        view = replace(view, headline="")
    places = (_portrait if canvas.portrait else _landscape)(canvas, box, view, scene)
    if view.mood in (Mood.CHEER, Mood.WON) and view.dice.dice:
        cheer.rays(canvas, _around(canvas, places.dice))
    _scores(canvas, places, view, scene)
    spare = take_top(places.scores, slate_height(canvas, view.seats))[1]
    if view.invitation and len(view.seats) == 1 and not has_room(canvas, spare):
        view = replace(view, tip=view.invitation)
    _prompt(canvas, places.prompt, view, scene)
    if view.fanfare and not view.notice:
        cheer.sign(canvas, places.footnote, view.banner, view.mood_at)
    else:
        is_central = canvas.portrait or view.phase.is_result
        words.footnote(canvas, places.footnote, view, None if is_central else places.dice.centerx)
    _aside(canvas, places.aside, scene)
    roll_button(canvas, places.roll, view.button)
    thrown = _ending(canvas, places.dice, view, scene)
    for die in dice(canvas, thrown, view.dice) if thrown else ():
        if not view.headline:  # the dice of a result are not a way to start the next game
            canvas.target(ROLL, die)
    if scene.score_now is not None:
        label, figure = rows(places.dice, 1, 3.4)
        canvas.text(tr("Your score"), label, 28)
        canvas.text(str(scene.score_now), figure, 130, canvas.theme.accent)
    if scene.ending:
        canvas.chores.clear()  # no dice tumble at this size, and they would crowd out those that do


def _ending(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> Rect:
    """Paints why the turn ended and how its score adds up. Returns the room left for the dice."""
    lines = [line for line in scene.ending if line != view.prompt]
    if not lines:
        return box
    has_dice = view.dice.dice and (box.w >= canvas.px(340) or canvas.portrait)
    width = min(box.w * 0.32, box.h * 1.8) if has_dice else 0
    thrown, room = take_left(box, width, canvas.px(8))
    room = centred(room, room.w, canvas.px(104))
    for line, place in zip(lines, rows(room, *[1] * len(lines)), strict=True):
        canvas.text(line, place, 36, lines=2, least=9)
    return thrown


def _scores(canvas: Canvas, places: _Places, view: View, scene: ShutScene) -> None:
    """Paints the score slate, and near it the score to beat and any standings."""
    box, gap = places.scores, canvas.px(8)
    wanted = tonight_height(canvas, view.tonight) if view.tonight else canvas.px(_TO_BEAT_HEIGHT)
    extra = None
    if view.tonight and len(view.seats) > 4 and not canvas.portrait:
        extra = take_bottom(
            places.aside, canvas.px(48 * bool(view.controls & {REVIEW, UNDO} and canvas.buttons))
        )[1]
    elif (view.tonight or scene.to_beat is not None) and canvas.portrait:
        extra, box = take_right(box, box.w * 0.42, gap)
    elif view.tonight or scene.to_beat is not None:
        height = min(slate_height(canvas, view.seats), box.h - gap - min(wanted, box.h * 0.43))
        box, extra = take_top(box, height, gap)
    used = slate(canvas, box, view.seats, scene.rounds)
    if extra is None:
        company(canvas, take_top(box, used.h)[1], view)
        return
    if scene.to_beat is not None:
        most = extra.h * 0.38 if view.tonight else extra.h
        place, extra = take_top(extra, min(canvas.px(_TO_BEAT_HEIGHT), most), gap)
        label, figure = columns(panel(canvas, place), 1.1, 1)
        # Translators: It stands beside the score to beat.
        canvas.text(tr("To beat"), label, 32, align="left")
        canvas.text(str(scene.to_beat), figure, 52, canvas.theme.accent, align="right", least=7)
    if view.tonight:
        tonight(canvas, extra, view.tonight, view.tonight_heading)


def _around(canvas: Canvas, thrown: Rect) -> Rect:
    """The room for the rays: a large rectangle on the screen that is centred on the dice."""
    height = min(thrown.h * 3, 2 * (canvas.rect.bottom - thrown.centery))
    width = 2 * min(thrown.centerx, canvas.rect.right - thrown.centerx)
    return thrown.inflate(width - thrown.w, height - thrown.h)


def _landscape(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> _Places:
    gap = canvas.px(12)
    digits = max((len(str(seat.total)) for seat in view.seats), default=1)
    share = 0.35 if digits > 9 or scene.rounds > 2 else 0.31 if scene.rounds > 1 else 0.255
    scores, rest = take_left(box, box.w * max(share, 0.31 * (digits > 5)), gap)
    crowd = view.tonight and len(view.seats) > 4  # the slate leaves no room for the standings
    prompt, rest = _prompt_and_rest(canvas, rest)
    roll, rest = take_right(rest, canvas.px(_ROLL_WIDTH), gap)
    if view.phase.is_result:
        has_buttons = canvas.buttons and bool(view.controls & {REVIEW, UNDO})
        if crowd:
            aside, rest = take_left(rest, canvas.px(_CROWDED_ASIDE_WIDTH), gap // 2)
        footnote, rest = take_bottom(
            rest, rest.h * (0.54 if view.phase is Phase.GAME_OVER else 0.4)
        )
        if not crowd:
            aside, rest = take_right(rest, canvas.px(104 * has_buttons), gap // 2)
        return _Places(scores, prompt, rest, aside, roll, footnote)
    footnote, rest = take_bottom(rest, canvas.px(62))
    aside, middle = take_left(rest, canvas.px(_CROWDED_ASIDE_WIDTH if crowd else 150), gap // 2)
    return _Places(scores, prompt, middle, aside, roll, footnote)


def _prompt_and_rest(canvas: Canvas, box: Rect) -> list[Rect]:
    return rows(centred(box, box.w, canvas.px(420)), 128, 200)


def _portrait(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> _Places:
    gap = canvas.px(10)
    scores, rest = take_bottom(box, min(slate_height(canvas, view.seats), box.h * 0.38), gap)
    foot = 120 if view.phase is Phase.GAME_OVER else 72
    prompt, middle, footnote = rows(rest, 150, 200, foot, gap=gap // 2)
    if rest.h > canvas.px(520):
        prompt, thrown, controls, footnote = rows(rest, 170, 180, 130, foot, gap=gap // 2)
        aside, roll = columns(controls, 1, 2.1, gap=gap)
    else:
        roll, left = take_right(middle, canvas.px(_ROLL_WIDTH), gap)
        aside, thrown = take_bottom(left, canvas.px(56))
    return _Places(scores, prompt, thrown, aside, roll, footnote)


def _prompt(canvas: Canvas, box: Rect, view: View, scene: ShutScene) -> None:
    """Paints the running sum and the prompt. The sum is the larger until it is right."""
    if view.headline or not scene.sum_line:
        words.prompt(canvas, box, view)
        return
    theme, right = canvas.theme, scene.sum_right
    first, second = rows(box, *((2, 3) if right else (1, 1)))
    mark, gap = canvas.px(42), canvas.px(14)
    with words.shaken(canvas, view):
        room = inset(first, mark + gap, 0)
        ink = canvas.text(scene.sum_line, room, 50 if right else 70)
        if right is not None:
            tick = Icon.TICK, mark, theme.ink, theme.accent
            cross = Icon.CROSS, mark, theme.text, theme.warning
            sign = badge(*(tick if right else cross))
            canvas.centre(sign, (ink.right + gap + mark / 2, first.centery))
        colour = theme.accent if right else theme.text
        canvas.text(view.prompt, inset(second, gap // 2, 0), 68 if right else 48, colour, lines=2)


def _aside(canvas: Canvas, box: Rect, scene: ShutScene) -> None:
    """Paints the dial of the live odds, and the Hint, Undo and Review buttons."""
    offered = [(HINT, tr("Hint"), Icon.STAR), (UNDO, tr("Undo"), Icon.BACK)]
    offered.append((REVIEW, tr("Review"), Icon.STAR))
    offered = [one for one in offered if one[0] in canvas.controls and canvas.buttons]
    gap, low = canvas.px(8), box.h < canvas.px(90)
    if low:
        bar, box = take_right(box, box.w if scene.chance is None else box.w / 2, gap)
    else:
        room = (
            box
            if scene.chance is None and box.h > canvas.px(150)
            else centred(box, box.w, canvas.px(150))
        )
        bar, box = take_bottom(room, canvas.px(46 * canvas.buttons))
    if offered:
        bar = centred(bar, canvas.px(110 * len(offered)), canvas.px(38))
        for place, one in zip(columns(bar, *[1] * len(offered), gap=gap), offered, strict=True):
            button(canvas, place, one[0], one[1], one[2] if len(offered) == 1 else None)
    if scene.chance is None:
        return
    if low:
        dial, label = take_left(box, box.h, gap)
    else:
        label, dial = take_bottom(box, canvas.px(26))
    size = min(dial.size)
    canvas.centre(_dial(size, canvas.theme.accent, round(scene.chance, 2)), dial.center)
    canvas.text(captions.chance(scene.chance), centred(dial, size * 0.68, size * 0.5), 40, least=8)
    canvas.text(scene.chance_of, label, 22, bold=False, least=11)


@cached
def _dial(size: int, colour: Colour, share: float) -> Surface:
    width = max(2, size // 12)
    image = outline((size, size), size, width, (*colour, 45)).copy()
    if share:
        image.blit(arc(size, width, colour, share), (0, 0))
    return image
