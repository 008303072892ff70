"""Decides whether a score is a night's best or a record. The outputs only show that."""

from enum import Enum
from typing import Any, NamedTuple

from engine.house.house import House
from engine.play import players
from engine.play.game import Game


class Feat(Enum):
    RECORD = "record"
    NIGHTS_BEST = "night's best"
    FIRST_OF_NIGHT = "first of the night"  # the best so far, but it beat nobody


class Best(NamedTuple):
    seat: int
    score: int
    feat: Feat
    steps: int  # the length of the game's log when it was scored


def _peoples_scores(game: Game[Any]) -> list[tuple[int, int, int]]:
    """The people's final scores, each as (seat, its index among that seat's, score)."""
    final = game.position.final_scores()
    return [(seat, n, score) for seat in game.setup.people for n, score in enumerate(final[seat])]


def newly_scored(before: Game[Any], house: House) -> Best | None:
    """The best that the game's last step has brought, if any. The records do not hold it yet."""
    game, sign = house.game, 1 if house.kind.low_wins else -1
    if game.lacked_a_tile or before.position.final_scores() == game.position.final_scores():
        return None
    earlier = _peoples_scores(before)
    fresh = set(_peoples_scores(game)) - set(earlier)
    if not fresh:
        return None
    seat, _, score = min(fresh, key=lambda one: (sign * one[2], one[0]))

    def to_beat(*, tonight: bool) -> list[int]:
        rows = (row for row in house.records.standings if row.ranking == game.setup.ranking)
        if tonight:
            rows = (row for row in rows if row.tonight and house.records.night == house.night)
        filed = (row.lowest if house.kind.low_wins else row.highest for row in rows)
        return [*(n for n in filed if n is not None), *(n for _, _, n in earlier)]

    for feat, others in (
        (Feat.RECORD, to_beat(tonight=False)),
        (Feat.NIGHTS_BEST, to_beat(tonight=True)),
    ):
        if others and all(sign * score < sign * other for other in others):
            return Best(seat, score, feat, len(game.steps))
    if game.over and not to_beat(tonight=True):
        return Best(seat, score, Feat.FIRST_OF_NIGHT, len(game.steps))
    return None


def guest_to_name(house: House, best: Best | None) -> int | None:
    """The seat of a guest whose score is worth a name: one with a best, or else the winner."""
    game = house.game
    if house.contests.called_by:
        return None  # the contest knows who it was
    winners = (seat for seat, result in enumerate(game.position.results()) if result.won)
    seats = (*([best.seat] if best else []), *winners)
    return next((seat for seat in seats if players.is_guest(game.setup.players[seat])), None)


def named_and_not_staying(house: House, seat: int | None) -> str | None:
    """The name that was put to that seat's score, while the seat's next go is a guest's."""
    if seat is None:
        return None
    name, guest = house.game.setup.players[seat], house.name_in_next_game(seat)
    may_stay = players.is_regular(name) and guest != name and guest in house.options.players
    return name if may_stay else None
