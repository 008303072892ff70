"""Entering a name: two flips a letter, or a keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from engine import players
from engine.menus.navigator import Entry, Navigator, Page
from engine.pictures import TextField

_LATIN = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-'")
_OTHERS = {
    "Accents": ("ÁÀÂÄÃÅĄ", "ÆÇĆČĎĐĞ", "ÉÈÊËĘĚŁ", "ÍÌÎÏÑŃŇ", "ÓÒÔÖÕØŐ", "ŘŚŠŞŤÝŸ", "ÚÙÛÜŮŰ", "ŹŻŽ"),
    "Greek": ("ΑΒΓΔΕΖΗ", "ΘΙΚΛΜΝΞ", "ΟΠΡΣΤΥΦ", "ΧΨΩς", "ΆΈΉΊΌΎΏ"),
    "Cyrillic": ("АБВГДЕЁ", "ЖЗИЙКЛМ", "НОПРСТУ", "ФХЦЧШЩЪ", "ЫЬЭЮЯ", "ҐЄІЇЎ"),
    "Digits": ("01234", "56789."),
}


class NamePad:
    """A page maker. `done` gets the name once it is a good one."""

    def __init__(self, title: str, text: str, done: Callable[[str], None]) -> None:
        self._title, self._text, self._done = title, text, done
        self._original = text

    def __call__(self, menu: Navigator) -> Page:
        entries = [
            *self._groups(menu, _LATIN),
            Entry("Space", partial(self._type, menu, " ")),
            Entry("Delete", partial(self._type, menu, "\b")),
            Entry("É Ω Ж 2", menu.to(self._alphabets)),
        ]
        return self._page(menu, entries, "Flip a group of letters. Press ROLL when done", last=True)

    def _page(
        self, menu: Navigator, entries: Sequence[Entry], prompt: str, *, last: bool = False
    ) -> Page:
        return Page(
            self._title,
            entries,
            f"Up to {players.MAX_NAME} letters. A keyboard works too",
            TextField(self._text, players.MAX_NAME),
            prompt,
            instant=True,
            roll=("Done", partial(self._finish, menu)) if last else ("Back", menu.back),
            typed=partial(self._type, menu),
        )

    def _alphabets(self, menu: Navigator) -> Page:
        def alphabet(menu: Navigator, name: str) -> Page:
            groups = self._groups(menu, _OTHERS[name])
            return self._page(menu, groups, "Flip a group of letters. Press ROLL to go back")

        entries = [
            Entry(name, partial(menu.swap, partial(alphabet, name=name))) for name in _OTHERS
        ]
        return self._page(menu, entries, "Flip an alphabet")

    def _groups(self, menu: Navigator, groups: Sequence[str]) -> list[Entry]:
        def pick(letter: str) -> None:
            starts_word = self._text[-1:] in ("", " ", "-")
            self._type(menu, letter if starts_word else letter.lower())
            menu.back()

        def letters(menu: Navigator, group: str) -> Page:
            entries = [Entry(letter, partial(pick, letter)) for letter in group]
            return self._page(menu, entries, "Flip the letter")

        return [Entry(" ".join(group), menu.to(partial(letters, group=group))) for group in groups]

    def _type(self, menu: Navigator, text: str) -> None:
        for letter in text:
            if letter == "\b":
                self._text = self._text[:-1]
            elif len(self._text) >= players.MAX_NAME:
                menu.refuse(f"A name has at most {players.MAX_NAME} letters")
            elif letter.isprintable():
                self._text += letter

    def _finish(self, menu: Navigator) -> None:
        try:
            name = players.clean_name(self._text)
        except ValueError as error:
            menu.refuse(str(error).capitalize())
            return
        house = menu.house
        known = (*house.regulars, *house.game.setup.players, *house.options.players)
        others = set(map(players.identity, known)) - {players.identity(self._original)}
        if not players.is_regular(name) or players.identity(name) in others:
            menu.refuse(f"{name} is taken. Add a letter")
        else:
            self._done(name)
