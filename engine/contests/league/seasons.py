"""A season and its nights, as they were arranged. `docs/league.md` states the rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.frozen import replace
from engine.games.shut.rules import ShutRules
from engine.games.shut.turn import TurnRules
from engine.language import words
from engine.ledger.contests import Contest, Contests
from engine.ledger.entries import Account
from engine.play.rules import GameRules

MAX_TURNS, MAX_BEST = 20, 99  # the limits of the settings league_turns and league_best


def rules_of_a_turn(rules: GameRules) -> ShutRules | None:
    """The rules without those of the match, or None if the game is not Shut the Box."""
    return rules.of_one_turn if isinstance(rules, ShutRules) else None


class Night(NamedTuple):
    allowed: int  # how many of each regular's turns count
    best: int  # how many of each regular's nights the season adds, from this night on
    date: str | None = None  # such as 2026-12-25, if the box knew it


class Season(Contest):
    """Its `rules` are those of a turn. Its `names` are those who have left a game on some night."""

    KIND = "league"

    nights: tuple[Night, ...] = ()  # their parts, in the ledger's accounts, count from 1
    open_part: int = 0  # that of the night which is open, if one is
    house_night: int = 0  # the box's own night, when the last was opened or ended by hand
    gone: tuple[int, ...] = ()  # those of `names` who have left tonight
    in_doubt: bool = False  # the power was off, and the box cannot tell for how long

    def stored(self) -> Mapping[str, Any]:
        return {
            "nights": self.nights,
            "open_part": self.open_part,
            "house_night": self.house_night,
            "gone": self.gone,
        }

    def with_stored(self, stored: Mapping[str, Any]) -> "Season":
        nights = tuple(
            Night(int(allowed), int(best), day) for allowed, best, day in stored["nights"]
        )
        for night in nights:
            words.dated(night.date)  # it raises if that is no date
        return replace(
            self,
            nights=nights,
            open_part=range(len(nights) + 1)[stored["open_part"]],
            house_night=int(stored["house_night"]),
            gone=tuple(range(len(self.names))[place] for place in stored["gone"]),
        )

    @property
    def full_box(self) -> int:
        return TurnRules.of(self.rules).full_box

    @property
    def tonight(self) -> Account | None:
        return self.account(self.open_part) if self.open_part else None

    def is_played_in(self, contests: Contests) -> bool:
        """Whether the ledger has a turn of this season, even a cancelled one."""
        return bool(contests.book(self.account(1)).turns)

    def with_night_opened(self, night: Night, house_night: int, contests: Contests) -> "Season":
        """The new night takes the place of the last one, if no turn was begun on that."""
        if self.open_part:
            return self
        is_used = contests.book(self.account(len(self.nights))).turns
        nights = (*(self.nights if is_used else self.nights[:-1]), night)
        return replace(self, nights=nights, open_part=len(nights), house_night=house_night)

    def with_night_ended(self, house_night: int | None = None) -> "Season":
        if not self.open_part:
            return self
        house_night = house_night or self.house_night
        return replace(self, open_part=0, house_night=house_night, gone=(), in_doubt=False)
