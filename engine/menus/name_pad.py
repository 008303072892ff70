"""The page on which a name is entered, with two flips for each letter or with a keyboard."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY

from engine.frozen import replace
from engine.language import later, letters, tr, tr_as
from engine.menus.page import Actions, Back, Content, Entry, Page, Refuse, Seen, Swap, Update
from engine.play import players
from engine.view.pictures import TextField

PATIENCE_SECONDS = 30 * 60.0  # for a name that is half typed

LATIN = "latin"
ALPHABETS = {
    LATIN: ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-'"),
    later("Accents"): (
        "ÁÀÂÄÃÅĄ",
        "ÆÇĆČĎĐĞ",
        "ÉÈÊËĘĚŁ",
        "ÍÌÎÏÑŃŇ",
        "ÓÒÔÖÕØŐ",
        "ŘŚŠŞŤÝŸ",
        "ÚÙÛÜŮŰ",
        "ŹŻŽŒß",
    ),
    later("Greek"): ("ΑΒΓΔΕΖΗ", "ΘΙΚΛΜΝΞ", "ΟΠΡΣΤΥΦ", "ΧΨΩς", "ΆΈΉΊΌΎΏ"),
    later("Cyrillic"): ("АБВГДЕЁ", "ЖЗИЙКЛМ", "НОПРСТУ", "ФХЦЧШЩЪ", "ЫЬЭЮЯ", "ҐЄІЇЎ"),
    later("Digits"): ("01234", "56789."),
}


def _own_letters() -> list[str]:
    # Translators: Not a word. Write the capital letters beyond A to Z that names in your language
    # need, in one or two groups of up to seven, with a space between. If it needs none, write none.
    groups = tr_as("letters on the name pad", "none")
    return [] if groups == "none" else groups.split()[:2]


class NamePad(Page):
    """A subclass says what the name is for."""

    IS_KEYPAD = True
    TAKES_TEXT = True

    _: KW_ONLY
    text: str = ""
    alphabet: str | None = LATIN  # None while one is being chosen
    group: str = ""  # the letters to choose from, once a group has been flipped

    @abstractmethod
    def named(self, name: str, seen: Seen) -> Actions:
        """What to do with the name, once it is finished and has passed the checks."""

    def taken(self, name: str, seen: Seen) -> Actions:
        """What to do with a name that somebody else has."""
        return [Refuse(tr("{name} is taken. Add a letter", name=name))]

    @property
    def old_name(self) -> str:
        """The name that is being changed, if any."""
        return ""

    @property
    def patience(self) -> float:
        return PATIENCE_SECONDS if self.text != self.old_name else super().patience

    def content(self, seen: Seen) -> Content:
        roll, is_top = Entry(tr("Back"), self.go_back()), self.alphabet == LATIN and not self.group
        if self.group:
            prompt = tr("Flip the tile of the letter")
            entries = [Entry(letter, self._picking(letter)) for letter in self.group]
        elif self.alphabet is None:
            prompt = tr("Flip the tile of an alphabet")
            others = (name for name in ALPHABETS if name != LATIN)
            entries = [Entry(tr(name), [Swap(replace(self, alphabet=name))]) for name in others]
        elif self.alphabet != LATIN:
            prompt = tr("Flip the tile of a group. Press ROLL to go back")
            entries = self._groups(ALPHABETS[self.alphabet])
        else:
            prompt = tr("Flip the tile of a group. Press ROLL when done")
            roll = Entry(tr("Done"), self._finishing(seen))
            entries = [
                *self._groups(ALPHABETS[LATIN]),
                *self._groups(_own_letters()),
                Entry(tr_as("between two words", "Space"), self.typed(" ")),
                Entry(tr("Delete"), self.typed("\b")),
                Entry(tr("Other letters"), [Swap(replace(self, alphabet=None))]),
            ]
        if seen.moment.with_mouse:
            prompt = tr("Type the name, then press Enter") if is_top else tr("Click a letter")
        shown = "".join(letter if letter in letters.in_font() else "?" for letter in self.text)
        return Content(
            tr("Change the name") if self.old_name else tr("New name"),
            entries,
            "",
            TextField(shown, players.MAX_NAME),
            prompt,
            roll,
        )

    def go_back(self) -> Actions:
        if self.group:
            return [Swap(replace(self, group=""))]
        return [Back() if self.alphabet == LATIN else Swap(replace(self, alphabet=LATIN))]

    def typed(self, text: str) -> Actions:
        name, too_long = self.text, False
        for letter in text:
            if letter == "\b":
                name = name[:-1]
            elif len(name) >= players.MAX_NAME:
                too_long = True
            elif letter.isprintable():
                name += letter
        refusal = Refuse(players.too_long())
        return [Update(replace(self, text=name)), *[refusal] * too_long]

    def _groups(self, groups: Sequence[str]) -> list[Entry]:
        return [Entry(" ".join(group), [Swap(replace(self, group=group))]) for group in groups]

    def _picking(self, letter: str) -> Actions:
        starts_word = self.text[-1:] in ("", " ", "-")
        groups = replace(self, group="")
        return [Swap(groups), *groups.typed(letter if starts_word else letter.lower())]

    def _finishing(self, seen: Seen) -> Actions:
        try:
            name = players.new_regular(self.text)
        except ValueError as error:
            return [Refuse(str(error))]
        house = seen.house
        known = (*house.regulars, *house.game.setup.players, *house.options.players)
        others = [one for one in known if not players.same(one, self.old_name)]
        if other := players.as_known(name, others):
            return self.taken(name if players.same(name, other) else other, seen)
        return self.named(name, seen)
