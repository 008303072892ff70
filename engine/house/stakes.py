"""What it costs to walk away from a turn that counts."""

from engine.games.shut.position import ShutPosition, Stage
from engine.house.house import House
from engine.ledger import counting
from engine.ledger.entries import OPEN
from engine.play.position import Position


def are_on_the_tiles(house: House) -> bool:
    """Whether only the tiles know how a counted turn stands, as with wooden dice."""
    position = house.game.position
    by_hand = isinstance(position, ShutPosition) and position.stage is Stage.BY_HAND
    return by_hand and house.is_at_stake and house.tiles_before_menu is None


def score_if_abandoned(house: House) -> int | None:
    """What the turn in play would score, or None if no counted turn is under way."""
    position: Position = house.game.position
    if last := house.game.step_if_abandoned:
        seat = position.player
        return position.after(last).results()[seat].total - position.results()[seat].total
    turn = counting.turn_in_play(house.game)
    if turn and turn.ending == OPEN and house.is_at_stake:
        return counting.score_if_abandoned(house.game, house.tiles_before_menu)
    return None
