"""The one place where the house changes. It checks the lock, and lists what the store must keep."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from engine.frozen import Frozen, replace
from engine.games import GAMES
from engine.house import changes
from engine.house.changes import Change, Memory
from engine.house.house import House
from engine.house.loading import loaded
from engine.house.options import Options, Values
from engine.house.organiser import Organiser
from engine.input.events import Dice, Faces, Tiles
from engine.ledger import counting
from engine.ledger.contests import Contest, Contests, CountedGame
from engine.ledger.entries import Account
from engine.play import players
from engine.play.game import Game, Setup
from engine.play.referee import Throw
from engine.play.steps import Leave, Step, TilesOutOfService, Undo
from engine.practice.game.kind import kind_of


class Locked(Exception):
    """The command needs the landlord's code. Nothing has changed."""


class Command(Frozen, ABC):
    """A request to change the house. It needs the landlord's code, unless it says otherwise."""

    @property
    def open_to_all(self) -> bool:
        return False

    @abstractmethod
    def carry_out(self, steward: "Steward", dice: Dice) -> None:
        """Only `Steward.apply` calls this, once it has checked the lock."""


class OpenCommand(Command):
    """A command that anybody may give."""

    @property
    def open_to_all(self) -> bool:
        return True


class Errand(Command):
    """A command that the program carries out. The answer comes back as news."""

    def carry_out(self, steward: "Steward", dice: Dice) -> None:
        steward.errands.append(self)


def _new_game(options: Options, first: int = 0) -> Game[Any]:
    return GAMES[options.game].start(options.setup(first))


@dataclass(slots=True)
class Steward:
    house: House
    unsaved: list[Change] = field(default_factory=list)  # `advance` hands these to the store
    errands: list[Errand] = field(default_factory=list)  # and these to the program

    @classmethod
    def opening(
        cls,
        options: Options,
        memory: Memory,
        organisers: tuple[Organiser, ...],
        *,
        keep_result: bool,
        new_night: bool,
    ) -> "Steward":
        """The house at power-on. With `keep_result`, a finished game stays on the table."""
        saved = loaded(memory.game) if memory.game else None
        fits = saved is not None and saved.tile_count <= options.hardware.fitted_tiles
        # If no die has been thrown yet, the same players keep their order.
        waiting = saved and not saved.steps and saved.setup.players == options.setup().players
        steward = cls(
            House(
                options,
                saved if saved and saved.steps else _new_game(options),
                memory.regulars,
                memory.lock,
                memory.tiles_before_menu,
                memory.quiet_games,
                memory.faces,
                memory.night + new_night,
                memory.records,
                memory.games_backed_up,
                memory.contests,
                organisers,
                levels={players.identity(one.name): one.level for one in memory.records.pupils},
            )
        )
        if memory.has_stale_game:
            steward.unsaved.append(changes.TableSet(steward.house.game.setup))
        if not (saved and saved.steps) and not memory.contests.called_by:
            steward.keep(replace(memory.contests, on_table=None))
        if memory.game and (saved is None or (saved.under_way and not fits)):
            steward.unsaved.append(changes.GameSetAside())
            steward.set_table()
        elif saved and waiting:
            steward.update(game=_new_game(options, saved.setup.first))
        elif saved and saved.over and not keep_result:
            steward.set_table()
        known = set(map(players.identity, memory.regulars))
        steward.welcome(name for name in options.players if players.identity(name) not in known)
        steward.check_usual_players()
        if steward.house.game.steps:
            steward.count_turns(just_begun=False)
        steward._settle()
        return steward

    def apply(
        self, command: Command | Step | Throw, dice: Dice, *, code_given: bool
    ) -> list[Change]:
        """Returns the changes that it made. Raises Locked, or IllegalStep."""
        earlier, before = len(self.unsaved), self.house
        match command:
            case Step():
                self.take_step(command)
            case Throw(count, as_step, until):
                thrown = dice(count)
                while until and not until.issuperset(thrown[-count:]):
                    thrown += dice(count)
                self.take_step(as_step(thrown[-count:]), thrown)
            case _ if self.house.lock.is_on and not (code_given or command.open_to_all):
                raise Locked
            case _:
                command.carry_out(self, dice)
        if self.house is not before:
            self._settle()
        return self.unsaved[earlier:]

    def note_date(self, today: str | None) -> None:
        if today != self.house.today:
            self.update(today=today)

    def tiles_newly_out_of_service(self) -> list[Step]:
        """The step that tells a game under way of a tile that has broken, or been mended."""
        game, broken = self.house.game, self.house.broken_tiles
        stale = game.under_way and set(broken) != game.broken
        return [TilesOutOfService(tuple(sorted(broken)))] if stale else []

    def update(self, *to_save: Change, **values: Any) -> None:
        self.house = replace(self.house, **values)
        self.unsaved += to_save

    def take_step(self, step: Step, faces: Faces = ()) -> None:
        before, night = self.house.game, self.house.night
        game = before.after(step)
        if game.on_record and not before.on_record:
            self.welcome(game.setup.players)
            self.unsaved.append(changes.GameBegun(game.setup, night))
            self.unsaved += (changes.StepTaken(earlier, (), night) for earlier in before.steps)
        elif not before.steps:
            self.unsaved.append(changes.Reseated(game.setup))
        counts = tuple(n + faces.count(face) for face, n in enumerate(self.house.faces, 1))
        self.update(changes.StepTaken(step, faces, night), game=game, faces=counts)
        self.count_turns(just_begun=not (counting.turn_in_play(before) or isinstance(step, Undo)))
        for organiser in self.house.organisers:
            organiser.step_taken(self, before)
        if game.over and not before.over:
            results = counting.results_as_charged(self.house.contests, game)
            self.unsaved.append(changes.GameFinished(results, night, game.hinted, game.ranked))
            for organiser in self.house.organisers:
                organiser.game_ended(self)

    def set_table(self, first: int = 0) -> None:
        self.set_table_for(self.house.options.setup(first))

    def set_table_for(self, setup: Setup) -> None:
        self._clear_table()
        self.update(changes.TableSet(setup), game=kind_of(setup).start(setup))

    def call_game(
        self, setup: Setup, account: Account, put_off: int = 0, players: tuple[str, ...] = ()
    ) -> int:
        """Brings a contest's game to the table, and returns its number in the ledger.

        If `put_off` is the number of a game that was put off, that goes on where it stopped.
        `players` is as in `CountedGame`.
        """
        self._clear_table()
        contests = self.house.contests
        if begun := contests.put_off_game(put_off):
            game = begun.replayed(setup)
            resumed = changes.GameResumed(put_off, game.steps, self.house.night)
            self.update(changes.TableSet(game.setup), resumed, game=game)
            self.remember_tiles(frozenset(begun.lying) or None)
            on_table = CountedGame(put_off, account, players)
            self.keep(replace(contests.without_put_off([put_off]), on_table=on_table))
            self.count_turns(just_begun=False)
            return put_off
        self.update(changes.TableSet(setup), game=GAMES[setup.game].start(setup))
        self.keep(counting.with_new_game(contests, account, players))
        return self.house.contests.ledger.last_game

    def _clear_table(self) -> None:
        """Everything that must be done before another game takes the place of this one."""
        self.abandon_turn()
        if last := self.house.game.step_if_abandoned:
            self.take_step(last)
        old, contests = self.house.game, self.house.contests
        if old.under_way:
            results = counting.results_as_charged(contests, old)
            self.unsaved.append(changes.GameThrownAway(results, old.hinted))
        contests = counting.with_game_put_off(contests, old, self.house.tiles_before_menu)
        self.keep(replace(contests, on_table=None))
        self.remember_tiles(None)

    def change_settings(self, values: Values) -> None:
        """Saves the settings. A game that has not had its first roll takes them at once."""
        options = self.house.options.with_values(values)
        if len(options.players) < (fewest := options.game_rules.fewest_players):
            values = {**values, "players": players.filled_with_guests(options.players, fewest)}
            options = options.with_values(values)
        self.update(changes.SettingsChanged(values), options=options)
        game = self.house.game
        first = 0 if "players" in values else game.setup.first
        is_free = not (game.steps or self.house.contests.called_by)
        if is_free and options.setup(first) != game.setup:
            self.set_table(first)

    def leave(self, seat: int) -> None:
        game, last = self.house.game, None
        if seat == game.position.player:
            self.abandon_turn()
            last = game.step_if_abandoned
        self.take_step(last or Leave(seat))

    def welcome(self, names: Iterable[str]) -> None:
        """Put the regulars among these names at the head of the list, in this order."""
        newest = tuple(filter(players.is_regular, names))
        if newest == self.house.regulars[: len(newest)]:
            return
        moved = set(map(players.identity, newest))
        others = (name for name in self.house.regulars if players.identity(name) not in moved)
        seen = map(changes.RegularSeen, reversed(newest))
        self.update(*seen, regulars=(*newest, *others))

    def check_usual_players(self) -> None:
        """The config file may still name one who was removed or renamed. A guest gets that seat."""
        options, regulars = self.house.options, self.house.regulars
        usual = options.usual_players
        for name in filter(players.is_regular, options.usual_players):
            usual = players.renamed(usual, name, players.as_known(name, regulars))
        self.update(options=replace(options, usual_players=usual))

    def rename_in_game(self, old: str, new: str | None) -> None:
        setup = self.house.game.setup
        self.reseat(replace(setup, players=players.renamed(setup.players, old, new)))

    def reseat(self, setup: Setup) -> None:
        """The game on the table goes on under other names."""
        if setup != (game := self.house.game).setup:
            self.update(changes.Reseated(setup), game=replace(game, setup=setup))

    def remember_tiles(self, down: Tiles | None) -> None:
        if down != self.house.tiles_before_menu:
            self.update(changes.TilesRemembered(down), tiles_before_menu=down)

    def keep(self, contests: Contests) -> None:
        if contests is not self.house.contests:
            self.update(*changes.between(self.house.contests, contests), contests=contests)

    def keep_contest(self, contest: Contest) -> None:
        self.keep(self.house.contests.with_contest(contest))

    def abandon_turn(self) -> None:
        """A counted turn that is given up scores its open tiles, unless its game is put off."""
        for organiser in self.house.organisers:
            house = self.house
            account = organiser.account(house)
            if account and account != house.contests.called_by and organiser.is_at_stake(house):
                self.abandon_turn_in(account)

    def abandon_turn_in(self, account: Account) -> None:
        house, lying = self.house, self.house.tiles_before_menu
        self.keep(counting.with_turn_abandoned(house.contests, house.game, account, lying))

    def count_turns(self, *, just_begun: bool) -> None:
        house = self.house
        accounts = filter(None, (organiser.account(house) for organiser in house.organisers))
        self.keep(
            counting.with_turns_of(house.contests, house.game, accounts, just_begun=just_begun)
        )

    def _settle(self) -> None:
        for organiser in self.house.organisers:
            organiser.settle(self)
