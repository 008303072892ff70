"""The state of the house. Anything may read it, and only `engine.house.steward` makes a new one."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property, lru_cache
from typing import Any

from engine.frozen import Frozen, replace
from engine.house.options import Options
from engine.house.organiser import Organiser
from engine.house.records import Records
from engine.input.events import Tiles
from engine.language import speaking
from engine.language.alphabet import alphabetical
from engine.ledger.contests import Contests
from engine.lock.state import Lock
from engine.play.game import Game
from engine.play.kind import GameKind
from engine.play.preferences import Preferences
from engine.practice.game.kind import kind_of

GAMES_BEFORE_REMINDER = 100  # the box asks for a backup once this many games have none


@lru_cache(maxsize=1)
def _in_order(names: tuple[str, ...], _language: str) -> tuple[str, ...]:
    return tuple(sorted(names, key=alphabetical))


class House(Frozen):
    options: Options
    game: Game[Any]  # the one on the table
    regulars: tuple[str, ...]  # most recent first
    lock: Lock
    tiles_before_menu: Tiles | None  # the tiles that must lie down again before play goes on
    quiet_games: Mapping[int, int]  # by tile: how many games in a row it has not moved
    faces: tuple[int, ...]  # how often each face has been thrown, ever
    night: int
    records: Records
    games_backed_up: int  # how many games had been finished at the last backup
    contests: Contests
    organisers: tuple[Organiser, ...]  # one for each kind of contest, and the teacher
    today: str | None = None  # such as 2026-12-25, if the box knows it
    levels: Mapping[str, str] = field(default_factory=dict)  # of practice, by a name's identity

    @property
    def listed(self) -> tuple[str, ...]:
        """The regulars in the order in which every menu lists them."""
        return _in_order(self.regulars, speaking())

    @cached_property
    def kind(self) -> GameKind:
        return kind_of(self.game.setup, self.game.position.player)

    @property
    def preferences(self) -> Preferences:
        return self.options.preferences

    @cached_property
    def is_at_stake(self) -> bool:
        """Whether the turn on the table counts for a contest, or will once it begins."""
        return any(organiser.is_at_stake(self) for organiser in self.organisers)

    @cached_property
    def preferences_in_play(self) -> Preferences:
        """Nobody is helped in a turn that counts."""
        own = self.preferences
        return replace(own, hints=False, practice=False) if self.is_at_stake else own

    def name_in_next_game(self, seat: int) -> str:
        """That of the player in that seat. A name that was put to a score is for one game."""
        name = self.game.setup.players[seat]
        return name if name in self.options.players else dict(self.game.setup.named).get(seat, name)

    @property
    def broken_tiles(self) -> tuple[int, ...]:
        return self.options.hardware.broken_tiles

    @property
    def has_coach(self) -> bool:
        """Whether the game on the table gives hints and a review."""
        sees_dice = self.game.setup.rules.dice_source == "box"
        return self.preferences.hints and sees_dice and self.kind.coach is not None

    @property
    def finished_games(self) -> int:
        return self.records.recent[0].number if self.records.recent else 0

    @property
    def games_without_backup(self) -> int:
        return max(0, self.finished_games - self.games_backed_up)

    @property
    def backup_is_due(self) -> bool:
        return self.games_without_backup >= GAMES_BEFORE_REMINDER
