"""What can be asked of the house. A feature's own commands are in its folder."""

from collections.abc import Mapping

from engine.frozen import replace
from engine.games import GAMES
from engine.games.shut.skill import Skill
from engine.house import changes
from engine.house.options import Values
from engine.house.records import Records
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice, Tiles
from engine.play import players

# Anybody may choose a game and its players. Anybody may also leave out a broken tile: the code
# might need that very tile, and all it can do to the records is to leave a game unranked.
# And nobody should need the landlord in order to understand the box.
_OPEN_SETTINGS = frozenset({"game", "players", "broken_tiles", "language", "caller"})


class ChangeSettings(Command):
    values: Values

    @property
    def open_to_all(self) -> bool:
        rules = (rule for kind in GAMES.values() for rule in kind.rules.RULES)
        return set(self.values) <= _OPEN_SETTINGS | {rule.key for rule in rules if rule.open_to_all}

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.change_settings(self.values)


class NewGame(OpenCommand):
    """Start a game under the present settings. One under way is kept as unfinished."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.set_table()


def _same_table(last: tuple[str, ...], seated: tuple[str, ...]) -> bool:
    """Whether the same people sit there, though a guest may have put a name to their score."""
    if len(last) != len(seated):
        return False
    pairs = zip(last, seated, strict=True)
    changed = [(was, now) for was, now in pairs if was != now]
    return all(players.is_regular(was) and players.is_guest(now) for was, now in changed)


class Rematch(OpenCommand):
    """Play the same game again, with the next player going first."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        old = steward.house.game
        # The `game` setting may name another game. Override it without saving, for the rematch.
        options = replace(steward.house.options, game=old.setup.game)
        enough = players.filled_with_guests(options.players, options.game_rules.fewest_players)
        steward.update(options=replace(options, players=enough))
        seated, first = steward.house.options.setup().players, 0
        if _same_table(old.setup.players, seated):
            first = old.setup.first + 1
        elif old.departures:
            order = (*old.setup.order[1:], old.setup.first)
            following = map(steward.house.name_in_next_game, order)
            first = next((seated.index(name) for name in following if name in seated), 0)
        steward.set_table(first)


class SendHome(OpenCommand):
    """A player leaves the game, and gives up their seat for the next one."""

    seat: int

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.leave(self.seat)
        options, name = steward.house.options, steward.house.game.setup.players[self.seat]
        for organiser in steward.house.organisers:
            organiser.player_left(steward, name)
        staying = list(options.players)
        own = steward.house.name_in_next_game(self.seat)
        if own in staying and len(staying) > options.game_rules.fewest_players:
            staying.remove(own)
            steward.change_settings({"players": tuple(staying)})


class Rewire(Command):
    """Keep what the wizard has learned."""

    pins: tuple[int, ...]  # by switch: ROLL's, then each tile's
    inverted: tuple[int, ...]  # the switches that are closed at rest

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        roll_pin, *tile_pins = self.pins
        fitted, rules = len(tile_pins), steward.house.options.rules.values()
        steward.change_settings(
            {
                "tile_pins": tuple(tile_pins),
                "roll_pin": roll_pin,
                "inverted": self.inverted,
                "fitted_tiles": fitted,
                "tiles": min(fitted, max(own.tile_count for own in rules)),
                "broken_tiles": (),
            }
        )
        steward.update(changes.QuietGamesCounted({}), quiet_games={})
        steward.remember_tiles(None)
        if steward.house.game.tile_count > fitted:
            steward.set_table()


class RememberTiles(OpenCommand):
    """Note how the tiles must lie again after a menu. None means that they are back."""

    down: Tiles | None

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.remember_tiles(self.down)


class CountQuietGames(OpenCommand):
    by_tile: Mapping[int, int]

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if self.by_tile != steward.house.quiet_games:
            steward.update(changes.QuietGamesCounted(self.by_tile), quiet_games=self.by_tile)


class EndNight(OpenCommand):
    """Nobody has played for hours, so whatever lasts for one night is over."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        for organiser in steward.house.organisers:
            organiser.night_ended(steward)


class StartNight(OpenCommand):
    """A new night begins, with an empty leaderboard for tonight."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.update(night=steward.house.night + 1)  # it is saved with the next step
        for organiser in steward.house.organisers:
            organiser.night_ended(steward)
            organiser.night_began(steward)


class AdoptRecords(OpenCommand):
    records: Records

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.update(records=self.records)


class NoteBackup(OpenCommand):
    games: int

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.update(changes.BackupNoted(self.games), games_backed_up=self.games)


class NoteSkills(OpenCommand):
    skills: tuple[Skill, ...]  # by seat, of the finished game on the table

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        steward.update(changes.GameJudged(self.skills))
