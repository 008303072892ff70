"""Makes a game again from what the store kept."""

from typing import Any

from engine.frozen import replace
from engine.games import GAMES
from engine.house.changes import SavedGame
from engine.play.game import Game, Setup
from engine.practice.game.kind import kind_of


def _setup(plain: Any) -> Setup:
    players, broken, first = tuple(plain["players"]), tuple(plain["broken"]), plain["first"]
    named = all(isinstance(name, str) for name in players)
    numbered = all(isinstance(number, int) for number in (first, *broken))
    if not (named and numbered and 0 <= first < len(players)):
        raise ValueError("the seats are damaged")
    rules = GAMES[plain["game"]].rules.from_stored(plain["rules"])
    for_contest, levels = bool(plain.get("for_contest")), tuple(plain.get("levels", ()))
    setup = Setup(plain["game"], players, rules, first, broken, for_contest, levels)
    return replace(
        setup,
        merged=tuple((seat, number) for seat, number in plain.get("merged", ())),
        named=tuple((seat, guest) for seat, guest in plain.get("named", ())),
    )


def loaded(saved: SavedGame) -> Game[Any] | None:
    """Replays a saved game. Returns None if it is damaged, or unknown to this version."""
    try:
        setup = _setup(saved.setup)
        return kind_of(setup).replayed(setup, saved.steps)
    except Exception:  # whatever is wrong with it, the box must start
        return None
