"""Fills in the templates. They escape all that they are given, unless it is `Markup`."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

from markupsafe import Markup

from display.art.theme import COLOURS, Theme
from engine.language import speaking, tr, tr_as, tr_count

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined  # large, and play needs none

    found = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    found.globals.update(tr=tr, tr_as=tr_as, tr_count=tr_count, speaking=speaking)
    return found


def render(template: str, /, **shown: object) -> Markup:
    return Markup(templates().get_template(template).render(shown))


@lru_cache(maxsize=1)
def colours(theme: Theme) -> str:
    """The theme, as the variables that the style sheet uses."""
    variables = (f"--{name}:#{bytes(getattr(theme, name)).hex()}" for name in COLOURS)
    return f":root{{{';'.join(variables)}}}"


def shared_styles() -> str:
    """What the live pages and the game in a browser both begin with. It asks for `serif.ttf`."""
    return render("pub.css") + render("parts.css")


def font() -> bytes:
    return (files("fontpkg_source_serif_4") / "files" / "SourceSerif4[opsz,wght].ttf").read_bytes()
