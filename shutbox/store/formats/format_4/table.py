"""Finds whose turn it is in a saved game of Shut the Box, by the rules that format 3 had."""

from collections.abc import Iterable
from typing import Any, NamedTuple

_OUT_AT = 45  # in a knockout


class LastTurn(NamedTuple):
    seat: int
    place: int  # among that seat's turns, from 0
    is_in_play: bool  # the next has not been called


def all_tiles(rules: dict[str, Any]) -> set[int]:
    return set(range(4 if rules.get("variant") == "three_down" else 1, rules.get("tiles", 9) + 1))


def score_of(tiles: set[int], rules: dict[str, Any]) -> int:
    if rules.get("scoring") == "digital":
        return int("".join(map(str, sorted(tiles))) or 0)
    return len(tiles) if rules.get("scoring") == "count" else sum(tiles)


def last_turn(setup: dict[str, Any], steps: Iterable[list[Any]]) -> LastTurn | None:
    """The last that has begun. A round is shorter once somebody has left or is knocked out."""
    rules, broken, count = setup["rules"], set(setup["broken"]), len(setup["players"])
    # By seat, in the order of play: the open tiles of each turn.
    turns: dict[int, list[set[int]]] = {(setup["first"] + n) % count: [] for n in range(count)}
    seat, is_in_play, left = -1, False, set[int]()

    def plays_on(seat: int) -> bool:
        total = sum(score_of(tiles, rules) for tiles in turns[seat])
        return seat not in left and not (rules.get("match") == "knockout" and total >= _OUT_AT)

    for word, *values in steps:
        if word in ("roll", "begin", "score") and not is_in_play:
            seat, is_in_play = min(filter(plays_on, turns), key=lambda one: len(turns[one])), True
            turns[seat].append(all_tiles(rules) - broken)
        if word == "broken":
            broken = set(values[0])
        if word in ("shut", "broken") and is_in_play:
            turns[seat][-1] -= set(values[0])
        elif word == "score":
            turns[seat][-1] = set(values[0])
        elif word in ("next", "undo"):
            is_in_play = word == "undo"
        elif word in ("leave", "forfeit"):
            left.add(values[0])
            is_in_play &= seat not in left
    return LastTurn(seat, len(turns[seat]) - 1, is_in_play) if seat in turns else None
