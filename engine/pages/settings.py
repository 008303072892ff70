"""The pages that change settings: house rules, the helps and the theme."""

from engine.games import GAMES
from engine.house.commands import ChangeSettings
from engine.language import later, number, tr, words
from engine.menus.page import Back, Close, Content, Entry, Page, Seen, leads_to
from engine.menus.starting import start_game
from engine.play.rules import Choice, Rule
from engine.practice.pages import Levels

_SWITCHES = {
    "filter": (later("Light up tiles"), later("Lights the tiles that can make the total")),
    "auto_roll": (later("Auto-roll"), later("Rolls by itself once the right tiles are down")),
    "hints": (later("Hints"), later("The best move on request, and a review of each game")),
    "odds": (later("Live odds"), later("Shows the chance of shutting the box")),
    "practice": (later("Practice"), later("For children: counting, adding, taking away, times")),
}


def _shortest(value: float) -> str:
    """As 1.5 or 4, and not 4.0."""
    return number(value, int(value % 1 > 0))


class _Seconds(Rule):
    def choice(self, value: float) -> Choice:
        return Choice(value, tr("{number} seconds", number=_shortest(value)))


_HOLD = _Seconds("hold_seconds", later("Hold time"), tuple(map(Choice, (1.5, 2.5, 4.0))))


class Choose(Page):
    """Lists the choices of one setting, without those that clash with the other settings."""

    NEEDS_CODE = True

    rule: Rule
    value: str | float  # the one in force

    def content(self, seen: Seen) -> Content:
        options, key = seen.house.options, self.rule.key
        entries = [
            Entry(
                label,
                [ChangeSettings({key: value}), Back()],
                note=note,
                chosen=value == self.value,
                default=value == self.value,
            )
            for value, label, note in (self.rule.choice(one.value) for one in self.rule.choices)
            if options.with_values({key: value}).clash() is None
        ]
        missing = len(entries) < len(self.rule.choices) and key != "tiles"
        why = tr("Some choices do not fit the other rules, or one player") if missing else ""
        return Content(tr(self.rule.label), entries, why)


def _choice(rule: Rule, value: str | float) -> Entry:
    _, label, note = rule.choice(value)
    return leads_to(tr(rule.label), Choose(rule, value), label, note)


def _switch(seen: Seen, key: str) -> Entry:
    label, note = _SWITCHES[key]
    on = getattr(seen.house.preferences, key)
    return Entry(tr(label), [ChangeSettings({key: not on})], words.on_or_off(on), tr(note))


class HouseRules(Page):
    NEEDS_CODE = True

    def content(self, seen: Seen) -> Content:
        house, rules = seen.house, seen.house.options.game_rules
        entries = [
            Entry(tr(rule.label), None, note=tr(rule.unused_note))
            if rule.unused_note and rule.key in rules.unused()
            else _choice(rule, rules.values[rule.key])
            for rule in rules.RULES
        ]
        entries.append(
            Entry(tr("Play"), start_game(house), note=tr("Start a game with these rules"))
        )
        if house.game.under_way:
            return Content(tr("House rules"), entries, tr("The game under way keeps its rules"))
        return Content(tr("House rules"), entries, tr(GAMES[house.options.game].title))


class Helps(Page):
    NEEDS_CODE = True

    def content(self, seen: Seen) -> Content:
        entries = [_switch(seen, key) for key in _SWITCHES]
        seconds = seen.house.preferences.hold_seconds
        short = f"{_shortest(seconds)} s"
        note = tr("How long ROLL must be held. Longer suits slow hands")
        entries.append(leads_to(tr(_HOLD.label), Choose(_HOLD, seconds), short, note))
        entries.append(Entry(tr("Back to the game"), [Close()]))
        if seen.house.preferences.practice:
            entries.append(leads_to(tr("Levels"), Levels(), note=tr("Each child keeps their own")))
        return Content(tr("Make it easier"), entries, tr("These change at once"))


def theme_entry(seen: Seen) -> Entry:
    themes = Rule("theme", later("Theme"), tuple(Choice(*theme) for theme in seen.themes.items()))
    return _choice(themes, seen.house.preferences.theme)
