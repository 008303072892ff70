"""Gives each seat its level, and keeps the named children's answers."""

from collections.abc import Mapping
from typing import Any

from engine.frozen import replace
from engine.games.shut.kind import SHUT_THE_BOX
from engine.games.shut.position import ShutPosition
from engine.games.shut.rules import ShutRules
from engine.house import changes
from engine.house.house import House
from engine.house.organiser import Organiser
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.ledger.entries import Account
from engine.play import players
from engine.play.game import Game, Setup
from engine.practice.game.kind import kind_of
from engine.practice.game.levels import ADD
from engine.practice.game.position import PracticePosition
from engine.practice.game.steps import Practise
from engine.practice.record import Pupil


def _on_record(house: House, name: str) -> Pupil | None:
    return next((one for one in house.records.pupils if players.same(one.name, name)), None)


def own_level(house: House, name: str) -> str | None:
    """The house knows each level, except that of a name which has just been parted from another."""
    if level := house.levels.get(players.identity(name)):
        return level
    return known.level if (known := _on_record(house, name)) else None


def pupil(house: House, name: str) -> Pupil:
    """A guest or a newcomer has the setting's level."""
    level = own_level(house, name) or house.preferences.level
    return (_on_record(house, name) or Pupil(name, level))._replace(name=name, level=level)


def waiting(house: House) -> list[str]:
    """The children who are not at the table. The last has waited the longest."""
    return [name for name in house.regulars if name not in house.game.setup.players]


def _keep_level(steward: Steward, name: str, level: str) -> None:
    levels = {**steward.house.levels, players.identity(name): level}
    steward.update(changes.LevelSet(name, level), levels=levels)


def _for_practice(house: House, usual: Setup) -> Setup:
    """The setup with each seat's level. Any level but adding sets the house rules aside."""
    if not house.preferences.practice or usual.game != SHUT_THE_BOX.name:
        return usual
    seats = range(len(usual.players))
    starts = (SHUT_THE_BOX.start(replace(usual, first=seat)) for seat in seats)
    at_stake = [replace(house, game=game).is_at_stake for game in starts]
    levels = tuple(
        pupil(house, name).level if seat in usual.people and not at_stake[seat] else ""
        for seat, name in enumerate(usual.players)
    )
    if not set(levels) <= {"", ADD.name} and not any(at_stake):
        return replace(usual, rules=ShutRules(), levels=levels)
    levels = tuple(level if level == ADD.name else "" for level in levels)
    return replace(usual, levels=levels) if any(levels) and _box_throws(usual) else usual


def _box_throws(setup: Setup) -> bool:
    return setup.rules.dice_source == "box"


def _follow_setting(steward: Steward) -> None:
    """Adding starts and stops in mid-game. Any other level has other rules, and so must wait."""
    house, game = steward.house, steward.house.game
    position, setup = game.position, game.setup
    if not (isinstance(position, ShutPosition) and _box_throws(setup)):
        return
    seat = position.player
    has = isinstance(position, PracticePosition) and position.level is not None
    is_adding = has or pupil(house, setup.players[seat]).level == ADD.name
    wants = house.preferences_in_play.practice and seat in setup.people and is_adding
    if wants == has:
        return
    if not setup.levels:
        setup = replace(setup, levels=("",) * len(setup.players))
        game = kind_of(setup).start(setup).after(*game.steps)
    if game.position.may_switch:
        if setup is not house.game.setup:
            steward.update(changes.Reseated(setup), game=game)
        steward.take_step(Practise(ADD.name if wants else ""))
        if wants:
            steward.update(changes.SeatPractised(seat, ADD.name))


class Teacher(Organiser):
    """It runs no contest, but follows the table as their organisers do."""

    def runs(self, account: Account) -> bool:
        return False

    def settle(self, steward: Steward) -> None:
        house, setup = steward.house, steward.house.game.setup
        if house.contests.called_by or not (house.preferences.practice or setup.levels):
            return
        if house.game.under_way:
            _follow_setting(steward)
        elif not house.game.steps:
            wanted = _for_practice(house, house.options.setup(setup.first))
            if wanted != setup:
                steward.set_table_for(wanted)

    def step_taken(self, steward: Steward, before: Game[Any]) -> None:
        game = steward.house.game
        was, now = before.position, game.position
        if not (isinstance(was, PracticePosition) and isinstance(now, PracticePosition)):
            return
        name = game.setup.players[was.player]
        if len(now.answers) > len(was.answers) and players.is_regular(name):
            if own_level(steward.house, name) is None:
                _keep_level(steward, name, now.answers[-1].level)
            steward.update(changes.Answered(name, now.answers[-1]))

    def regular_renamed(self, steward: Steward, old: str, new: str) -> None:
        """In a merge, the name that stays keeps its level. A removed name takes its own along."""
        house = steward.house
        level = own_level(house, new) or own_level(house, old)
        levels: Mapping[str, str] = {
            who: own for who, own in house.levels.items() if who != players.identity(old)
        }
        # The store will send the record under its new name.
        pupils = tuple(one for one in house.records.pupils if not players.same(one.name, old))
        steward.update(levels=levels, records=house.records._replace(pupils=pupils))
        if level and not players.is_removed(new):
            _keep_level(steward, new, level)


class SetLevel(Command):
    names: tuple[str, ...]
    level: str

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        for name in self.names:
            _keep_level(steward, name, self.level)


class MoveUp(OpenCommand):
    """A child who has earned the next level may take it without the teacher."""

    name: str

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if level := pupil(steward.house, self.name).ready_for:
            _keep_level(steward, self.name, level.name)
