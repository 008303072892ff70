"""The landlord's code. It keeps idle hands out of the settings, and is stored in the clear."""

from collections.abc import Callable
from functools import partial

from engine.menus.navigator import Action, Entry, Navigator, Page, PageMaker, confirm
from engine.pictures import TextField

LENGTH = 4
DIGITS = "1234567"  # seven, so that the keypad fits one page even with a broken tile


def _keypad(title: str, subtitle: str, done: Callable[[str], None]) -> PageMaker:
    digits: list[str] = []

    def press(digit: str) -> None:
        digits.append(digit)
        if len(digits) == LENGTH:
            code = "".join(digits)
            digits.clear()
            done(code)

    return lambda menu: Page(
        title,
        [Entry(digit, partial(press, digit)) for digit in DIGITS],
        subtitle,
        TextField("".join(digits), LENGTH, secret=True),
        prompt=f"Flip {LENGTH} tiles, one after another",
        instant=True,
        roll=("Start again", digits.clear),
    )


def asking_code(menu: Navigator, page: PageMaker) -> PageMaker:
    """That page, or the keypad that leads to it if the box is locked."""
    if menu.unlocked or not menu.house.notes.get("code"):
        return page

    def check(code: str) -> None:
        if code == menu.house.notes.get("code"):
            menu.unlocked = True
            menu.swap(page)
        else:
            menu.refuse("That is not the code")

    return _keypad("Locked", "Enter the landlord's code", check)


def guarded(menu: Navigator, page: PageMaker) -> Action:
    return lambda: menu.open(asking_code(menu, page))


def entry(menu: Navigator) -> Entry:
    def keep(code: str | None) -> None:
        menu.house.note("code", code)
        menu.unlocked = True
        menu.back()

    def again(first: str) -> None:
        def check(second: str) -> None:
            if first == second:
                keep(first)
            else:
                menu.swap(choose())
                menu.refuse("The two codes differ. Start again")

        menu.swap(_keypad("Once more", "Enter the same code again", check))

    def choose() -> PageMaker:
        return _keypad("Choose a code", "It will guard settings, rules and records", again)

    if menu.house.notes.get("code"):
        sure = confirm("Remove the lock?", "", "Keep it", "Remove it", partial(keep, None))
        return Entry("Lock", menu.to(sure), "On", "Remove the landlord's code")
    note = "A code for settings, rules and records"
    return Entry("Lock", lambda: menu.open(choose()), "Off", note)
