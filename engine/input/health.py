"""Notices a tile's switch that is stuck, chattering or silent."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from engine.input.events import Moment, Tiles
from engine.language import later

STUCK_PRESSES = 3
STUCK_SECONDS = 20.0
STUCK_TILES = 2  # if more tiles than this lie wrongly, nobody has tried to move them
SILENT_GAMES = 20
SILENT_GAMES_ABOVE_NINE = 100  # most games never flip those tiles

QuietGames = Mapping[int, int]  # by tile: how many games in a row it has not moved


class Fault(Enum):
    # Translators: The state of a tile's switch, in a narrow column. Use one short word.
    STUCK = later("stuck")
    CHATTERING = later("chattering")
    SILENT = later("silent")


def _is_silent(tile: int, quiet_games: int) -> bool:
    return quiet_games >= (SILENT_GAMES if tile <= 9 else SILENT_GAMES_ABOVE_NINE)


@dataclass(slots=True)
class Health:
    moved_this_game: Tiles = frozenset()
    stuck: Tiles = frozenset()
    # The tiles that play is waiting for, and how long and how often ROLL has been tried.
    awaited: Tiles = frozenset()
    awaited_since: float = 0.0
    vain_presses: int = 0

    def tile_moved(self, tile: int, quiet: QuietGames) -> QuietGames:
        self.moved_this_game |= {tile}
        self.stuck -= {tile}
        if tile in self.awaited:
            self.awaited = frozenset()
        if not _is_silent(tile, quiet.get(tile, 0)):
            return quiet  # the count is put right at the game's end, which saves a write now
        return {other: games for other, games in quiet.items() if other != tile}

    def tile_moved_in_secret(self, tile: int) -> None:
        """It may be in the landlord's code, so nothing is kept that tells it from the others."""
        self.stuck, self.awaited = self.stuck - {tile}, frozenset()

    def pressed_in_vain(self, wrong: Tiles, now: float) -> None:
        """A tile is stuck if people keep pressing ROLL, and it never comes right."""
        if wrong != self.awaited:
            self.awaited, self.awaited_since, self.vain_presses = wrong, now, 0
        self.vain_presses += 1
        long_enough = now >= self.awaited_since + STUCK_SECONDS
        if len(wrong) <= STUCK_TILES and self.vain_presses >= STUCK_PRESSES and long_enough:
            self.stuck |= wrong

    def game_finished(self, tiles_in_use: Tiles, quiet: QuietGames) -> QuietGames:
        """Counts one more quiet game for each tile that the game uses, but that never moved."""
        moved, self.moved_this_game = self.moved_this_game, frozenset()
        if not moved:
            return quiet  # a game played by touch, or by computers, says nothing about the tiles
        unmoved = sorted((tiles_in_use | set(quiet)) - moved)
        return {tile: quiet.get(tile, 0) + (tile in tiles_in_use) for tile in unmoved}

    def faults(self, working: Tiles, quiet: QuietGames, moment: Moment) -> dict[int, Fault]:
        """The fault of each working tile that has one."""
        silent = [tile for tile, games in quiet.items() if _is_silent(tile, games)]
        if not (silent or self.stuck or moment.chattering):
            return {}
        faults = (
            dict.fromkeys(silent, Fault.SILENT)
            | dict.fromkeys(self.stuck, Fault.STUCK)
            | dict.fromkeys(moment.chattering, Fault.CHATTERING)
        )
        return {tile: faults[tile] for tile in sorted(faults) if tile in working}
