"""Notices a tile's switch that is stuck, chattering or silent."""

from engine.button import SERVICE_SECONDS
from engine.house import House
from engine.inputs import Moment, Tiles

STUCK_PRESSES = 3
STUCK_SECONDS = 20.0
SILENT_GAMES = 20
SILENT_GAMES_ABOVE_NINE = 100  # most games never flip those tiles

_SAID = {"stuck": "may be stuck", "chattering": "is chattering", "silent": "has gone silent"}


def _silent(tile: int, games: int) -> bool:
    return games >= (SILENT_GAMES if tile <= 9 else SILENT_GAMES_ABOVE_NINE)


class Health:
    def __init__(self, house: House) -> None:
        self._house = house
        self._moved: set[int] = set()
        self._stuck: set[int] = set()
        self._blocking: Tiles = frozenset()
        self._blocked_since = 0.0
        self._presses = 0

    def _quiet_games(self) -> dict[str, int]:
        return dict(self._house.notes.get("quiet_games", {}))

    def moved(self, tile: int) -> None:
        self._moved.add(tile)
        self._stuck.discard(tile)
        if tile in self._blocking:
            self._blocking = frozenset()
        quiet = self._quiet_games()
        if _silent(tile, quiet.pop(str(tile), 0)):
            self._house.note("quiet_games", quiet or None)

    def pressed_in_vain(self, wrong: Tiles, at: Moment) -> None:
        """People keep pressing ROLL, and the same tile or two will not come right."""
        if wrong != self._blocking:
            self._blocking, self._blocked_since, self._presses = wrong, at.now, 0
        self._presses += 1
        long_enough = at.now >= self._blocked_since + STUCK_SECONDS
        if len(wrong) <= 2 and self._presses >= STUCK_PRESSES and long_enough:
            self._stuck |= wrong

    def game_finished(self) -> None:
        house = self._house
        if self._moved:  # a game played by touch, or by computers, says nothing about the tiles
            quiet = self._quiet_games()
            quiet |= {str(tile): quiet.get(str(tile), 0) + 1 for tile in house.game.busy_tiles}
            still = {tile: games for tile, games in quiet.items() if int(tile) not in self._moved}
            house.note("quiet_games", still or None)
        self._moved.clear()

    def faults(self, at: Moment) -> dict[int, str]:
        quiet = self._house.notes.get("quiet_games", {})
        faults = {int(tile): "silent" for tile, games in quiet.items() if _silent(int(tile), games)}
        faults |= dict.fromkeys(self._stuck, "stuck") | dict.fromkeys(at.chattering, "chattering")
        return {tile: fault for tile, fault in faults.items() if tile in self._house.game.working}

    def notice(self, at: Moment, *, urgent: bool) -> str | None:
        """A stuck tile stops play, so it is urgent. Other faults wait for a quiet screen."""
        for tile, fault in sorted(self.faults(at).items()):
            if (fault == "stuck") == urgent:
                return f"Tile {tile} {_SAID[fault]}: hold ROLL for {SERVICE_SECONDS:.0f} seconds"
        return None
