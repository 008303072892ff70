"""Putting a name to a guest's score."""

from engine.house.house import House
from engine.house.naming import NameGuest
from engine.language import tr
from engine.menus.name_pad import NamePad
from engine.menus.page import Actions, Close, Content, Entry, Open, Page, Seen
from engine.play import players


def _not_seated(house: House) -> list[str]:
    seated = set(map(players.identity, (*house.game.setup.players, *house.options.players)))
    return [name for name in house.listed if players.identity(name) not in seated]


def page_for_naming(house: House, seat: int) -> Page:
    return WhoseScore(seat) if _not_seated(house) else NameForGuest(seat)


class WhoseScore(Page):
    seat: int

    def content(self, seen: Seen) -> Content:
        new = Entry(tr("New name"), [Open(NameForGuest(self.seat))], default=True)
        known = (
            Entry(name, [NameGuest(self.seat, name), Close()]) for name in _not_seated(seen.house)
        )
        return Content(tr("Who is {name}?", name=seen.house.game.names[self.seat]), [new, *known])


class NameForGuest(NamePad):
    seat: int

    def named(self, name: str, seen: Seen) -> Actions:
        return [NameGuest(self.seat, name), Close()]
