"""Draws a view as HTML. Each kind of scene and of picture has a template of its own name."""

from base64 import b64encode
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader
from markupsafe import Markup

from display.art.theme import Theme
from engine.games.turtle.card import BONUS_AT, ROLLS
from engine.input.controls import Control, Kind
from engine.language import number, words
from engine.view import captions, pictures
from engine.view.view import View
from shutbox.markup.render import templates

# A browser has no switches, no dice board and no server, so it never shows these.
OF_HARDWARE = (pictures.Switchboard, pictures.DiceTest, pictures.Address)


class Press(NamedTuple):
    """Gives a button the attribute by which the page works a control, if the view has it."""

    controls: Container[Control]

    def can(self, kind: str, number: int = 0, name: str = "") -> bool:
        return Control(Kind(kind), number, name) in self.controls

    def __call__(self, kind: str, number: int = 0, name: str = "") -> Markup:
        if not self.can(kind, number, name):
            return Markup('aria-disabled="true"')  # unlike `disabled`, it keeps the focus
        return Markup('data-control="{} {} {}"').format(kind, number, name)


def control_from(attribute: str) -> Control:
    kind, number, name = attribute.split(" ")
    return Control(Kind(kind), int(number), name)


def from_source() -> BaseLoader:
    return ChoiceLoader([PackageLoader("browser"), PackageLoader("shutbox.markup")])


def environment(loader: BaseLoader) -> Environment:
    own = templates().overlay(loader=loader)
    own.globals = {
        **own.globals,
        "captions": captions,
        "words": words,
        "number": number,
        "kind_of": lambda shown: type(shown).__name__,
        "BONUS_AT": BONUS_AT,
        "ROLLS": ROLLS,
    }
    return own


@lru_cache(maxsize=1)
def _as_text(logo: bytes) -> str:
    return b64encode(logo).decode()


class Face:
    def __init__(self, loader: BaseLoader) -> None:
        self._screen = environment(loader).get_template("screen.html")

    def draw(self, view: View, theme: Theme) -> str:
        logo = _as_text(theme.logo)
        return self._screen.render(view=view, theme=theme, logo=logo, press=Press(view.controls))
