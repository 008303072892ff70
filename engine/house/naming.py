"""The commands that add, change, merge and remove the regulars' names."""

from engine.frozen import replace
from engine.house import changes
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.ledger.entries import Correction
from engine.play import players


class Welcome(OpenCommand):
    """Put a name at the head of the regulars."""

    name: str

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.welcome([self.name])


class NameGuest(OpenCommand):
    """The guest in that seat of the game on the table is this regular. The next go is a guest's."""

    seat: int
    name: str

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.welcome([self.name])
        steward.update(changes.GuestNamed(self.seat, self.name))
        setup = steward.house.game.setup
        guest = setup.players[self.seat]
        seated = players.renamed(setup.players, guest, self.name)
        steward.reseat(replace(setup, players=seated, named=(*setup.named, (self.seat, guest))))


def _rename(steward: Steward, old: str, new: str, change: changes.Change) -> None:
    """The store knows a regular by id, so it has only that one change to write."""
    house, is_removal = steward.house, players.is_removed(new)
    listed = (new if name == old else name for name in house.regulars)
    regulars = tuple(dict.fromkeys(name for name in listed if not players.is_removed(name)))
    steward.update(change, regulars=regulars, contests=house.contests.renamed(old, new))
    steward.check_usual_players()
    for organiser in house.organisers:
        organiser.regular_renamed(steward, old, new)
    seated, name = house.options.players, None if is_removal else new
    steward.rename_in_game(old, name)
    has_a_seat = old != new and new in seated  # a merged regular needs only one
    if (staying := players.renamed(seated, old, None if has_a_seat else name)) != seated:
        steward.change_settings({"players": staying})


class RenameRegular(Command):
    old: str
    new: str

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        _rename(steward, self.old, self.new, changes.RegularRenamed(self.old, self.new))


class MergeRegulars(Command):
    """Makes one regular of two, under the second name. It is a correction, and can be undone."""

    old: str
    into: str

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        contests, game = steward.house.contests, steward.house.game
        merge, number = contests.merging(self.old, self.into), contests.ledger.last_entry + 1
        if game.steps:
            seats = enumerate(game.setup.players)
            own = ((seat, number) for seat, name in seats if players.same(name, self.old))
            steward.reseat(replace(game.setup, merged=(*game.setup.merged, *own)))
        _rename(steward, self.old, self.into, changes.RegularRenamed(self.old, self.into, number))
        steward.keep(steward.house.contests.with_correction(merge))


def part(steward: Steward, merge: Correction) -> None:
    """Undoes a merge."""
    contests = steward.house.contests.unmerged(merge)
    # Their turns follow by themselves in the store, but a contest may have been saved since.
    slots = {(slot.kind, slot.contest) for slot in merge.slots}
    named = (one for one in contests.held if (one.KIND, one.number) in slots)
    steward.update(
        changes.RegularsParted(merge), *map(changes.ContestSaved, named), contests=contests
    )
    steward.welcome([merge.old_name])
    _give_back_seats(steward, merge)


def _give_back_seats(steward: Steward, merge: Correction) -> None:
    """A game that was begun under the old name is that regular's again, as it is in the store."""
    setup = steward.house.game.setup
    seated = tuple(
        merge.old_name if (seat, merge.number) in setup.merged else name
        for seat, name in enumerate(setup.players)
    )
    steward.reseat(replace(setup, players=seated))
    if seated != setup.players and steward.house.options.players == setup.players:
        steward.change_settings({"players": seated})


class RemoveRegular(Command):
    name: str
    everywhere: bool = True

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        for organiser in steward.house.organisers:
            organiser.regular_removed(steward, self.name)
        stand_in = steward.house.contests.next_stand_in()
        change = changes.RegularRemoved(self.name, stand_in, self.everywhere)
        _rename(steward, self.name, stand_in, change)
