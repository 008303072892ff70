"""Pages that explain: how to play, the review of a game, and a long message."""

from collections.abc import Sequence
from functools import partial

from engine import lessons
from engine.menus.navigator import Navigator, Page, PageMaker
from engine.pictures import Message, Review
from engine.view import ButtonView, DiceView, MenuView, Phase, Scene, View


def how_to_play(menu: Navigator, step: int = 0) -> Page:
    kind = menu.house.kind
    last = step == len(kind.lesson) - 1
    following = partial(menu.swap, partial(how_to_play, step=step + 1))
    return Page(
        f"How to play {kind.title}",
        picture=lessons.as_shown(kind.lesson[step], menu.since, menu.at),
        prompt="Press ROLL to play" if last else "Press ROLL for the next step",
        roll=("Play", menu.close) if last else ("Next", following),
    )


def review() -> PageMaker:
    picture: Review | None = None

    def page(menu: Navigator) -> Page:
        nonlocal picture
        picture = picture or menu.house.game.review(menu.at)
        return Page(
            "Luck or skill?",
            picture=picture or Message(("The coach is still working it out…",)),
            prompt="Press ROLL when you are done",
            roll=("Done", menu.close),
        )

    return page


def message(title: str, paragraphs: Sequence[str]) -> PageMaker:
    return lambda menu: Page(
        title,
        picture=Message(tuple(paragraphs)),
        prompt="Press ROLL to play on",
        roll=("Play on", menu.back),
    )


def apology(title: str, paragraphs: Sequence[str], prompt: str) -> View:
    """A screen for when there can be no game."""
    menu = MenuView(title, (), picture=Message(tuple(paragraphs)))
    quiet = ButtonView(hold="")
    return View("", "", Phase.MENU, prompt, Scene(), (), DiceView(), (), button=quiet, menu=menu)
