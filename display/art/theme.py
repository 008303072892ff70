"""The screen's colour themes, and the check that words can be read in them."""

from dataclasses import fields

from engine.frozen import Frozen
from engine.language import later

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
READABLE = 4.5  # the least contrast ratio that WCAG level AA allows for text

# Shading and wood grain only darken a colour. Behind words, it keeps at least this much light.
DEEPEST_SHADE = 0.72


class Theme(Frozen):
    name: str
    label: str
    felt: Colour = (24, 98, 62)  # the cloth, where the lamp is brightest
    wood: Colour = (104, 60, 33)  # the box, and tiles that are out of play
    tile: Colour = (238, 196, 134)
    ivory: Colour = (253, 246, 226)  # the dice
    ink: Colour = (44, 23, 10)  # numerals, pips, and words on anything pale
    brass: Colour = (222, 178, 88)
    panel: Colour = (16, 36, 29)  # the score slate and menu entries
    text: Colour = (255, 248, 230)
    quiet: Colour = (222, 216, 186)  # words that matter less
    accent: Colour = (255, 214, 102)  # whatever is selected, marked or won
    warning: Colour = (158, 38, 30)  # behind a notice
    button: Colour = (176, 36, 34)  # ROLL
    pub_name: str = ""
    logo: bytes = b""  # the contents of a small picture file

    def __hash__(self) -> int:
        return hash(self.name)  # it is part of every cached image's key, so it must be quick


COLOURS = tuple(field.name for field in fields(Theme) if isinstance(field.default, tuple))

# For each text colour, every background colour that the screen puts behind it.
_WORDS_ON = {
    "text": ("felt", "wood", "panel", "warning", "button"),
    "quiet": ("felt", "wood", "panel"),
    "accent": ("felt", "wood", "panel"),
    "ink": ("tile", "ivory", "accent"),
}

THEMES: dict[str, Theme] = {
    theme.name: theme
    for theme in (
        Theme("baize", later("Green baize")),
        Theme(
            "claret",
            later("Claret"),
            felt=(122, 28, 46),
            wood=(74, 42, 30),
            tile=(240, 204, 150),
            panel=(42, 14, 21),
            quiet=(236, 208, 192),
            warning=(28, 62, 104),
            button=(22, 104, 70),
        ),
        Theme(
            "midnight",
            later("Midnight"),
            felt=(30, 62, 118),
            wood=(56, 48, 52),
            tile=(234, 216, 184),
            ivory=(250, 249, 244),
            ink=(18, 22, 42),
            brass=(196, 204, 216),
            panel=(13, 21, 42),
            text=(246, 248, 255),
            quiet=(196, 210, 234),
        ),
        Theme(
            "contrast",
            later("High contrast"),
            felt=(14, 14, 14),
            wood=(50, 50, 50),
            tile=WHITE,
            ivory=WHITE,
            ink=BLACK,
            brass=(240, 240, 240),
            panel=BLACK,
            text=WHITE,
            quiet=(235, 235, 235),
            accent=(255, 232, 0),
            warning=(168, 0, 0),
            button=(0, 66, 190),
        ),
    )
}


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """Blends two colours: a `share` of 0 gives `a`, and 1 gives `b`."""
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )


def shade(colour: Colour, light: float) -> Colour:
    """Darkens a colour: a `light` of 0 gives black, and 1 leaves it as it is."""
    return mix(BLACK, colour, light)


def contrast(a: Colour, b: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted((_luminance(a), _luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def hard_to_read(theme: Theme) -> list[str]:
    """A line for each pair of colours under 4.5:1, in full light or in shade."""
    faults = []
    for words, grounds in _WORDS_ON.items():
        for ground in grounds:
            ink, lit = getattr(theme, words), getattr(theme, ground)
            ratio = min(contrast(ink, lit), contrast(ink, shade(lit, DEEPEST_SHADE)))
            if ratio < READABLE:
                shown = int(ratio * 10) / 10  # 4.49 must not read as 4.5
                faults.append(
                    f"{words} on {ground} has a contrast of {shown}:1, under {READABLE}:1"
                )
    return faults


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else float(((part / 255 + 0.055) / 1.055) ** 2.4)
        for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
