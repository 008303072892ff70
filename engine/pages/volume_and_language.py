"""The pages on which a player makes the box understood: its volume, its caller and its language.

Only the volume needs the landlord's code. A globe marks the way for those who cannot read it.
"""

from engine.house.commands import ChangeSettings
from engine.language import later, later_as, tr, tr_as
from engine.language.catalogues import codes, own_words
from engine.menus.page import Close, Content, Entry, Open, Page, Seen, leads_to

_VOLUMES = (
    # Translators: Five volumes, from the softest. The last is as loud as a full pub.
    *(later_as("volume", "Whisper"), later_as("volume", "Quiet"), later_as("volume", "Medium")),
    *(later_as("volume", "Loud"), later_as("volume", "Friday night")),
)
_CALLERS = {
    "off": (later("Off"), later("The box says nothing")),
    "calls": (later("Calls"), later("It calls the throws and the scores")),
    "all": (
        later("Everything"),
        later("It reads every tile and menu, for play without the screen"),
    ),
}
# Translators: Not "English", but the name of your own language, as its speakers write it.
_OWN_NAME = later_as("shown in every language", "English")
# Translators: Under your language's name, for somebody who can read nothing else on the screen.
_HOW_TO_CHOOSE = later_as("shown in every language", "Flip this tile, then press ROLL")


def volume_and_language_entry() -> Entry:
    note = tr("And a caller, who says the game aloud")
    return Entry(tr("Volume and language"), [Open(Volume())], note=note, globe=True)


class Volume(Page):
    """Choosing a volume closes the menu, so that play goes straight on."""

    def content(self, seen: Seen) -> Content:
        preferences = seen.house.preferences

        def level(label: str, volume: int) -> Entry:
            values = {"sound": True, "volume": volume} if volume else {"sound": False}
            now = volume == preferences.volume * preferences.sound
            return Entry(label, [ChangeSettings(values), Close()], chosen=now, default=now)

        language = own_words(preferences.language, _OWN_NAME)
        entries = [
            *(level(tr_as("volume", label), volume) for volume, label in enumerate(_VOLUMES, 1)),
            level(tr_as("volume", "Off"), 0),
            leads_to(tr("Caller"), CallerPage(), tr(_CALLERS[preferences.caller][0])),
            Entry(tr("Language"), [Open(Languages(preferences.language))], language, globe=True),
        ]
        return Content(tr("Volume and language"), entries)


class CallerPage(Page):
    def content(self, seen: Seen) -> Content:
        def entry(caller: str, label: str, note: str) -> Entry:
            now = caller == seen.house.preferences.caller
            actions = (ChangeSettings({"caller": caller}), Close())
            return Entry(tr(label), actions, note=tr(note), chosen=now, default=now)

        return Content(tr("Caller"), [entry(caller, *words) for caller, words in _CALLERS.items()])


class Languages(Page):
    marked: str

    def content(self, seen: Seen) -> Content:
        entries = [
            Entry(
                own_words(code, _OWN_NAME),
                [ChangeSettings({"language": code}), Close()],
                note="" if seen.moment.with_mouse else own_words(code, _HOW_TO_CHOOSE),
                chosen=code == seen.house.preferences.language,
                default=code == self.marked,
            )
            for code in codes()
        ]
        return Content(tr("Language"), entries)
