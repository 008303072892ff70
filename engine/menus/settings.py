"""The pages that change settings: house rules, and the box's comforts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.games import GAMES
from engine.menus import lock
from engine.menus.navigator import Action, Entry, Navigator, Page
from engine.options import CHOICES, Choice, label_of

_SWITCHES = {
    "sound": ("Sound", "Clicks, rattles and cheers"),
    "filter": ("Filter", "Lights the tiles that can make the total"),
    "auto_roll": ("Auto-roll", "Rolls by itself once the right tiles are down"),
    "hints": ("Hints", "The best move on request, and a review of each game"),
    "odds": ("Live odds", "Shows the chance of shutting the box"),
    "practice": ("Practice", "For children: add up the pips yourself"),
}


def _choose(menu: Navigator, key: str, choices: Sequence[Choice]) -> Page:
    options = menu.house.options

    def pick(value: Any) -> None:
        menu.house.change(**{key: value})
        menu.back()

    def allowed(value: Any) -> bool:
        return replace(options, **{key: value}).conflict() is None

    now = getattr(options, key)
    entries = [
        Entry(c.label, partial(pick, c.value), "", c.note, c.value == now, c.value == now)
        for c in choices
        if allowed(c.value)
    ]
    missing = len(entries) < len(choices) and key != "tiles"
    why = "Some choices do not fit the other rules, or one player" if missing else ""
    return Page(key.capitalize(), entries, why)


def _choice(menu: Navigator, key: str, choices: Sequence[Choice]) -> Entry:
    now = getattr(menu.house.options, key)
    chosen = next((c for c in choices if c.value == now), None)
    page = partial(_choose, key=key, choices=choices)
    label = chosen.label if chosen else label_of(key, now)
    return Entry(key.capitalize(), menu.to(page), label, chosen.note if chosen else "")


def _switch(menu: Navigator, key: str) -> Entry:
    label, note = _SWITCHES[key]
    on = getattr(menu.house.options, key)
    return Entry(label, partial(menu.house.change, **{key: not on}), "On" if on else "Off", note)


def house_rules(menu: Navigator, start: Action) -> Page:
    house = menu.house
    kind = GAMES[house.options.game]
    entries = [_choice(menu, key, CHOICES[key]) for key in kind.rule_keys]
    if "rounds" in kind.rule_keys and house.options.match != "rounds":
        at = kind.rule_keys.index("rounds")
        entries[at] = replace(entries[at], do=None, value="", note="Only for a match of rounds")
    entries.append(Entry("Play", start, note="Start a game with these rules"))
    later = "The game under way keeps its rules" if house.game.under_way else kind.title
    return Page("House rules", entries, later)


def comfort(menu: Navigator) -> Page:
    themes = [Choice(name, label) for name, label in menu.themes.items()]
    sound, *helps = (_switch(menu, key) for key in _SWITCHES)
    looks = (_choice(menu, "volume", CHOICES["volume"]), _choice(menu, "theme", themes))
    return Page("Settings", [sound, *looks, *helps, lock.entry(menu)], "These change at once")
