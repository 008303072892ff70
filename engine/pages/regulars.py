"""The list of regulars: adding, changing and removing a name."""

from engine.contests.registry import CONTESTS
from engine.house.naming import MergeRegulars, RemoveRegular, RenameRegular, Welcome
from engine.language import tr, tr_count
from engine.menus.name_pad import NamePad
from engine.menus.page import Actions, Back, Content, Open, Page, Question, Refuse, Seen, leads_to
from engine.play import players


class Regulars(Page):
    def content(self, seen: Seen) -> Content:
        known = seen.house.listed
        entries = (leads_to(name, Regular(name), note=tr("Change or remove")) for name in known)
        new = leads_to(tr("New name"), NewRegular())
        return Content(tr("Regulars"), [new, *entries])


class NewRegular(NamePad):
    def named(self, name: str, seen: Seen) -> Actions:
        return [Welcome(name), Back()]


class Regular(Page):
    NEEDS_CODE = True

    name: str

    def content(self, seen: Seen) -> Content:
        name = self.name
        remove = (RemoveRegular(name), Back(2))
        own = (row for row in seen.house.records.standings if row.name == name and not row.tonight)
        games = sum(row.games for row in own)
        sure = Question(
            tr("Remove {name}?", name=name),
            tr_count(
                "The name and its {n} game leave the leaderboard",
                "The name and its {n} games leave the leaderboard",
                games,
            ),
            tr("Keep"),
            tr("Remove"),
            remove,
        )
        entries = (
            leads_to(tr("Change the name"), Rename(name, text=name)),
            leads_to(tr("Remove"), sure),
        )
        return Content(name, entries)


class Rename(NamePad):
    name: str

    @property
    def old_name(self) -> str:
        return self.name

    def named(self, name: str, seen: Seen) -> Actions:
        return [RenameRegular(self.name, name), Back(2)]

    def taken(self, name: str, seen: Seen) -> Actions:
        house = seen.house
        into = next((own for own in house.regulars if players.same(own, name)), None)
        if into is None:
            return super().taken(name, seen)
        both = (self.name, into)
        in_one_game = house.game.under_way and set(both) <= set(house.game.setup.players)
        if in_one_game or any(
            kind.is_in_running(house.contests, both) for kind in CONTESTS.values()
        ):
            return [Refuse(tr("They cannot be merged while they play against each other"))]
        sure = Question(
            tr("Is {old} the same as {new}?", old=self.name, new=into),
            tr("{name} gets the games and turns of both. Put right can undo it", name=into),
            tr("No"),
            tr("Merge them"),
            (MergeRegulars(*both), Back(3)),
        )
        return [Open(sure)]
