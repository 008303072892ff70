"""Makes the scene of Turtle Dice: the scorecard, and the boxes that the tiles can mark."""

from engine.games.turtle import card as cards
from engine.games.turtle import words
from engine.games.turtle.card import BOXES, LOWER, UPPER, Move, Score
from engine.games.turtle.position import TurtlePosition
from engine.games.turtle.referee import LOWER_PLACE, UPPER_PLACE, TurtleReferee
from engine.games.turtle.scene import BoxOnTile, Cell, ColumnSum, Row, TurtleScene
from engine.input.events import Moment
from engine.view.view import Phase


def scorecard(
    referee: TurtleReferee, advice: Move | None, moment: Moment, *, lingers: bool = True
) -> TurtleScene:
    position, last, phase = referee.position, referee.position.last_score, referee.phase(moment)
    whole = lingers and referee.card_asked_for is not None
    owner = referee.seat_on_screen(moment) if lingers else referee.seat_in_front
    fresh = last.score if last and last.before.player == owner else None
    card = position.cards[owner]
    offering = phase in (Phase.CHOOSE, Phase.MENU) and not whole
    listing, marked = () if whole else referee.listing, referee.marked

    def row(box: str) -> Row:
        offer = cards.points(box, position.dice) if offering else None
        index = BOXES.index(box)
        cells = tuple(
            Cell(
                points,
                offer if points is None else None,
                marked=offering and score == marked,
                hinted=offering and score == advice,
                fresh=score == fresh,
            )
            for score, points in ((Score(box, n), own[index]) for n, own in enumerate(card))
        )
        tile = referee.tile_at(listing.index(box)) if box in listing else None
        return Row(box, words.label(box), cells, tile)

    opens_lists = phase is Phase.CHOOSE and not (referee.computer_level or whole)
    return TurtleScene(
        referee.game.names[owner],
        tuple(map(row, UPPER)),
        tuple(map(row, LOWER)),
        tuple(ColumnSum(cards.upper_sum(c), cards.bonus(c), cards.column_total(c)) for c in card),
        position.rolls_left,
        referee.tile_at(UPPER_PLACE) if opens_lists else None,
        referee.tile_at(LOWER_PLACE) if opens_lists else None,
        listing=bool(listing),
        choices=() if whole else _choices(referee, advice),
        whole=whole,
        to_win=_to_win(position),
    )


def _to_win(position: TurtlePosition) -> int:
    """The points that would win outright, in the game's very last turn. Otherwise 0."""
    others = [position.cards[seat] for seat in position.order if seat != position.player]
    if len(cards.empty_boxes(position.card)) != 1 or any(map(cards.empty_boxes, others)):
        return 0
    return max(0, max(map(cards.total, others), default=-1) + 1 - cards.total(position.card))


def _choices(referee: TurtleReferee, advice: Move | None) -> tuple[BoxOnTile, ...]:
    """What the tiles mark: the open list, or else the shortcuts."""
    marked, card, dice = referee.marked, referee.position.card, referee.position.dice

    def choice(tile: int, box: str) -> BoxOnTile:
        columns, is_marked = referee.empty_columns(box), bool(marked and marked.box == box)
        column = marked.column if marked and is_marked else min(columns, default=0)
        points = cards.points(box, dice) if columns else None
        hinted = isinstance(advice, Score) and advice.box == box
        bonus = bool(columns) and cards.earns_bonus(card, Score(box, column), dice)
        return BoxOnTile(tile, box, words.label(box), column, points, is_marked, hinted, bonus)

    if referee.listing:
        return tuple(map(choice, referee.tiles, referee.listing))
    return tuple(choice(tile, score.box) for tile, score in referee.shortcuts.items())
