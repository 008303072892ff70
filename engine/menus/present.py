"""What the box shows while a menu is open."""

from collections.abc import Sequence

from engine.frozen import replace
from engine.input.controls import ARROWS, Control, Kind
from engine.input.events import ROLL_SWITCH, InHand, Moment
from engine.language import tr, tr_as
from engine.language.words import HOLD_TO_GO_BACK
from engine.menus.navigator import Navigator, Sheet
from engine.menus.page import Entry
from engine.play.present import plain_tiles
from engine.view.pictures import Message
from engine.view.view import (
    ButtonView,
    DiceView,
    EntryView,
    MenuView,
    Mood,
    Phase,
    Scene,
    Tap,
    Tidy,
    View,
)


def _has_entry_for_roll(sheet: Sheet) -> bool:
    """What ROLL does is listed with the entries, unless the page's own prompt says it."""
    content = sheet.content
    return bool(content.roll and not (sheet.marked or content.prompt or content.picture))


def _entry_view(tile: int, entry: Entry, *, marked: bool) -> EntryView:
    return EntryView(
        tile,
        entry.label,
        entry.value,
        entry.note,
        marked=marked,
        chosen=entry.chosen,
        enabled=entry.actions is not None,
        globe=entry.globe,
        face=entry.face,
    )


def _prompt_and_tip(sheet: Sheet, moment: Moment) -> tuple[str, str]:
    marked, count, with_mouse = sheet.marked, len(sheet.indices), moment.with_mouse
    ready = marked is not None and marked.actions is not None
    if sheet.content.prompt and not ready:
        return sheet.content.prompt, ""
    if moment.in_browser:  # its entries are buttons, and need no words
        return "", ""
    if _has_entry_for_roll(sheet) and sheet.content.roll:
        label = sheet.content.roll.label
        if with_mouse:
            return tr("Click an entry"), tr("Press Enter: {label}", label=label)
        return tr("Flip a tile, or press ROLL: {label}", label=label), ""
    if marked is None or not ready:
        if with_mouse:
            return tr("Click an entry"), tr("Or use the arrow keys, then Enter")
        return tr("Flip a tile to choose, then press ROLL"), ""
    prompt = tr("Press ROLL: {label}", label=marked.label)
    if marked.default and count > 3 and not with_mouse:
        return tr("Flip a tile, or press ROLL: {label}", label=marked.label), ""
    if with_mouse:
        prompt = tr("Press Enter: {label}", label=marked.label)
    other = tr("Or click another entry") if with_mouse else tr("Or flip another tile")
    return prompt, other if count > 1 else ""


def _what_roll_does(sheet: Sheet) -> str:
    if sheet.marked:
        return "" if sheet.marked.actions is None else tr("Confirm")
    if _has_entry_for_roll(sheet):
        return tr("Confirm")
    return sheet.content.roll.label if sheet.content.roll else ""


def menu_view(game: View, menus: Navigator, sheet: Sheet, moment: Moment) -> View:
    """The game's view, with that sheet over it."""
    page, content = menus.page, sheet.content
    entries = tuple(
        _entry_view(tile, sheet.entry(index), marked=index == sheet.marked_index)
        for tile, index in sheet.indices.items()
    )
    prompt, tip = _prompt_and_tip(sheet, moment)
    if not moment.with_mouse and any(e.number in moment.down and not e.marked for e in entries):
        held = (page.IS_KEYPAD and not page.TAKES_TEXT) or menus.visits[-1].marked_by in moment.down
        tip = (
            tr("If its tile is down, lift it and drop it again")
            if held
            else tr("If its tile is down, just raise it")
        )
    if menus.ignored:
        prompt, tip = (prompt, menus.ignored) if menus.was_tidying else (menus.ignored, prompt)
    if moment.in_hand is InHand.MOUSE:  # its menu has no ROLL button, and Enter does as well
        prompt = prompt.replace("ROLL", tr_as("the key", "Enter"))
    roll = content.roll if _has_entry_for_roll(sheet) else None
    choices = (Control(Kind.ENTRY, entry.number) for entry in entries if entry.enabled)
    return replace(
        game,
        phase=Phase.MENU,
        prompt=prompt,
        headline="",
        caption="",
        tip=tip,
        notice=menus.refusal or content.notice,
        nudged_at=menus.refused_at,
        scene=game.scene.paused(),
        tiles=plain_tiles(game.tiles, moment.down, Tap.FLIP if page.HEARS_PINS else Tap.TOUCH),
        dice=content.dice or replace(game.dice, inviting=False),
        button=ButtonView(_what_roll_does(sheet), "" if page.HEARS_PINS else HOLD_TO_GO_BACK),
        mood=Mood.CALM if content.cheered_at is None else Mood.WON,
        mood_at=game.mood_at if content.cheered_at is None else content.cheered_at,
        menu=MenuView(
            content.title,
            entries,
            content.subtitle,
            sheet.number,
            sheet.sheets,
            content.picture,
            typing=page.TAKES_TEXT,
            roll=_entry_view(ROLL_SWITCH, roll, marked=True) if roll else None,
            depth=len(menus.visits),
        ),
        own_list=None,
        hint="",
        example="",
        last_flipped=None,
        controls=frozenset({*choices, *ARROWS.values()}),
        wanted=moment.down,
        tidy=Tidy.NEVER,
    )


def apology(title: str, paragraphs: Sequence[str], prompt: str) -> View:
    """A screen for when there can be no game."""
    menu = MenuView(title, (), picture=Message(tuple(paragraphs)))
    quiet = ButtonView(hold="")
    return View("", "", Phase.MENU, prompt, Scene(), (), DiceView(), (), button=quiet, menu=menu)
