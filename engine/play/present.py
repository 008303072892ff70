"""What the games' presenters share. A presenter reads its referee, and changes nothing."""

from collections.abc import Sequence
from typing import Any

from engine.frozen import replace
from engine.input.events import Tiles
from engine.language import tr
from engine.play.computers import CHARACTERS
from engine.play.referee import Referee
from engine.view.view import Mark, SeatView, Tap, Tidy, TileView


def with_arrows(tiles: tuple[TileView, ...], wanted: Tiles) -> tuple[TileView, ...]:
    """Mark the tiles that lie wrongly."""
    return tuple(
        replace(tile, mark=Mark.RAISE if tile.down else Mark.LOWER)
        if tile.down != (tile.number in wanted) and tile.mark is not Mark.BROKEN
        else tile
        for tile in tiles
    )


def plain_tiles(tiles: tuple[TileView, ...], down: Tiles, tap: Tap) -> tuple[TileView, ...]:
    """The tiles as they really lie, with no meaning from the game."""
    return tuple(
        tile if tile.mark is Mark.BROKEN else TileView(tile.number, tile.number in down, tap=tap)
        for tile in tiles
    )


def tidy_for_new_turn(referee: Referee[Any]) -> Tidy:
    """The emulator sets the tiles for a new turn once, and then leaves them to the player."""
    return Tidy.AT_ROLL if referee.tiles_were_set else Tidy.NOW


def last_word(seats: Sequence[SeatView]) -> str:
    """What a computer has to say about the result: the one that won, or else the first."""
    playing = [seat for seat in seats if seat.computer in CHARACTERS and len(seats) > 1]
    if not playing:
        return ""
    seat = max(playing, key=lambda seat: seat.winner)
    character = CHARACTERS[seat.computer]
    return tr(character.on_winning if seat.winner else character.on_losing)
