"""Who is playing, and the list of regulars."""

from functools import partial

from engine import players
from engine.menus.lock import guarded
from engine.menus.naming import NamePad
from engine.menus.navigator import Action, Entry, Navigator, Page, confirm

_LEVEL_NOTES = {
    "easy": "Plays carelessly",
    "medium": "Plays well, with the odd slip",
    "hard": "Plays the best move it can find",
}


def who_is_playing(menu: Navigator, start: Action) -> Page:
    seated = menu.house.options.players
    entries = [
        Entry(name, menu.to(partial(_seat, seat=seat)))
        for seat, name in enumerate(players.shown_names(seated))
    ]
    if len(seated) < players.MAX_PLAYERS:
        add = menu.to(partial(_seat, seat=len(seated)))
        entries.append(Entry("Add a player", add, note="A regular, a guest or a computer"))
    entries.append(Entry("Play", start, note="Start a game with these players"))
    later = (
        "The game under way keeps its players"
        if menu.house.game.under_way
        else "Choose a seat to change it"
    )
    return Page("Who is playing?", entries, later)


def _seat(menu: Navigator, seat: int) -> Page:
    house = menu.house
    seated = house.options.players
    others = (*seated[:seat], *seated[seat + 1 :])

    def sit(name: str | None, pages: int = 1) -> None:
        house.change(players=(*others[:seat], *filter(None, [name]), *others[seat:]))
        menu.back(pages)

    def named(name: str) -> None:
        house.welcome([name])
        sit(name, 2)

    def levels(menu: Navigator) -> Page:
        entries = [
            Entry(level.capitalize(), partial(sit, players.computer(level), 2), note=note)
            for level, note in _LEVEL_NOTES.items()
        ]
        return Page("How good a computer?", entries, "It throws the same fair dice")

    taken = set(map(players.identity, others))
    entries = [
        Entry("Guest", partial(sit, players.guest_for(seat, others)), note="No name needed"),
        Entry("New name", lambda: menu.open(NamePad("New name", "", named)), note="Be a regular"),
        Entry("Computer", menu.to(levels), note="Easy, medium or hard"),
    ]
    if seat < len(seated) and len(others) >= house.options.fewest_players:
        entries.append(Entry("Nobody", partial(sit, None), note="Take this seat away"))
    entries += [
        Entry(name, partial(sit, name))
        for name in house.regulars
        if players.identity(name) not in taken
    ]
    return Page(f"Who is in seat {seat + 1}?", entries)


def regulars(menu: Navigator) -> Page:
    def added(name: str) -> None:
        menu.house.welcome([name])
        menu.back()

    entries = [Entry("New name", lambda: menu.open(NamePad("New name", "", added)))]
    entries += [
        Entry(name, guarded(menu, partial(_regular, name=name)), note="Change or remove")
        for name in menu.house.regulars
    ]
    return Page("Regulars", entries, "Most recent first")


def _regular(menu: Navigator, name: str) -> Page:
    def rename(new: str | None) -> None:
        menu.house.rename(name, new)
        menu.back(2)

    sure = confirm(
        f"Remove {name}?", "They leave the leaderboard too", "Keep", "Remove", partial(rename, None)
    )
    entries = (
        Entry("Change the name", lambda: menu.open(NamePad("Change the name", name, rename))),
        Entry("Remove", menu.to(sure)),
    )
    return Page(name, entries)
