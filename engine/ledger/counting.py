"""Enters the turns of the game on the table in the ledger, as they are played."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.frozen import replace
from engine.games.shut.position import ShutPosition, Stage
from engine.input.events import Tiles
from engine.ledger.contests import Contests, CountedGame, PutOffGame, frozen
from engine.ledger.entries import ABANDONED, OPEN, PERFECT, PLAYED, Account, Turn
from engine.play.game import Game
from engine.play.position import SeatResult


def turn_in_play(game: Game[Any], *, is_called: bool = False) -> Turn | None:
    """The turn that has begun or has just ended, with no numbers of the ledger's.

    A tile that is out of service counts as open. A game that a contest called sees to that itself,
    and one that was begun on 1.1.0 keeps the scores that it shows.
    """
    position = game.position
    if not isinstance(position, ShutPosition) or position.stage is Stage.START:
        return None
    seat, ended = position.player, position.stage is Stage.ENDED
    standing = position.open if is_called else position.open | position.out_of_reach
    place, score = len(position.match.scores[seat]) - ended, position.rules.score(standing)
    ending = (PERFECT if position.rules.is_perfect(standing) else PLAYED) if ended else OPEN
    return Turn(0, game.setup.players[seat], 0, seat, place, score, ending)


def _missing(contests: Contests, account: Account, game: Game[ShutPosition]) -> Iterator[Turn]:
    """Finished turns that have no entry, as in a game that began before an upgrade."""
    names, seats = game.setup.players, enumerate(game.position.match.scores)
    played = ((place, seat, score) for seat, own in seats for place, score in enumerate(own))
    for place, seat, score in sorted(played):
        if contests.on_table and not contests.book(account).find(contests.on_table[0], seat, place):
            yield Turn(0, names[seat], 0, seat, place, score, PLAYED)


def entry_in_play(contests: Contests, account: Account, game: Game[Any]) -> Turn | None:
    """That account's entry for the turn in play."""
    if not (contests.on_table and (turn := turn_in_play(game))):
        return None
    entry = contests.book(account).find(contests.on_table.number, turn.seat, turn.place)
    return entry if entry and entry.ending != ABANDONED else None


def with_new_game(
    contests: Contests, called_by: Account | None = None, players: tuple[str, ...] = ()
) -> Contests:
    """Gives the game on the table its number."""
    ledger = replace(contests.ledger, last_game=contests.ledger.last_game + 1)
    return replace(
        contests, ledger=ledger, on_table=CountedGame(ledger.last_game, called_by, players)
    )


def _entered(contests: Contests, account: Account, turn: Turn) -> Contests:
    contests = contests if contests.on_table else with_new_game(contests)
    assert contests.on_table
    ledger, game = contests.ledger, contests.on_table.number
    if entry := contests.book(account).find(game, turn.seat, turn.place):
        turn = entry._replace(score=turn.score, ending=turn.ending)
    else:
        entrants = contests.on_table.players if account == contests.called_by else ()
        player = entrants[turn.seat] if entrants else turn.player
        turn = turn._replace(number=ledger.last_entry + 1, player=player, game=game)
    return contests if turn == entry else replace(contests, ledger=ledger.with_turn(account, turn))


def _is_resumed(contests: Contests, account: Account, game: Game[Any], turn: Turn) -> bool:
    """Whether that account scored the turn when its game was put off, and it now goes on.

    A heat that was begun on 1.1.0 is not `for_contest`, and an upgrade must change no table.
    """
    on_table, goes_on = contests.on_table, turn.ending == OPEN and not game.over
    if not (on_table and on_table.called_by and game.setup.for_contest and goes_on):
        return False
    return contests.book(account).find(on_table.number, turn.seat, turn.place) is not None


def with_turns_of(
    contests: Contests, game: Game[Any], accounts: Iterable[Account], *, just_begun: bool
) -> Contests:
    """Every turn of a game counts for the contest that called for it.

    For any other account, only a turn counts that began while the account was open to it.
    """
    for account in accounts:
        is_called = account == contests.called_by
        for turn in _missing(contests, account, game) if is_called else ():
            contests = _entered(contests, account, turn)
        if not (last := turn_in_play(game, is_called=is_called)):
            continue
        is_known = entry_in_play(contests, account, game)
        if is_called or just_begun or is_known or _is_resumed(contests, account, game, last):
            contests = _entered(contests, account, last)
    return contests


def score_if_abandoned(game: Game[ShutPosition], lying: Tiles | None) -> int:
    """Its open tiles. With wooden dice, those that stood before the menu opened."""
    position = game.position
    down = lying if position.stage is Stage.BY_HAND and lying else frozenset()
    return position.rules.score((position.open - down) | position.out_of_reach)


def with_turn_abandoned(
    contests: Contests, game: Game[Any], account: Account, lying: Tiles | None
) -> Contests:
    entry = entry_in_play(contests, account, game)
    if not entry or entry.ending != OPEN:
        return contests
    given_up = entry._replace(score=score_if_abandoned(game, lying), ending=ABANDONED)
    return _entered(contests, account, given_up)


def with_game_put_off(contests: Contests, game: Game[Any], lying: Tiles | None) -> Contests:
    """Keeps a game that was called for. Its turn in play stands at the tiles that are open."""
    if not (game.under_way and contests.on_table and (account := contests.called_by)):
        return contests
    steps, setup = frozen([step.encoded() for step in game.steps]), game.setup
    put_off = PutOffGame(contests.on_table.number, setup.broken, setup.for_contest, steps)
    if game.position.stage is Stage.BY_HAND:
        put_off = put_off._replace(lying=tuple(sorted(lying or ())))
        if entry := entry_in_play(contests, account, game):
            as_left = entry._replace(score=score_if_abandoned(game, lying))
            contests = _entered(contests, account, as_left)
    return replace(contests, put_off=(*contests.put_off, put_off))


def results_as_charged(contests: Contests, game: Game[Any]) -> tuple[SeatResult, ...]:
    """The game's results. A counted turn that was abandoned has its score, as in the contest."""
    results = list(game.position.results())
    for _, turn in contests.ledger.turns_in(contests.on_table.number) if contests.on_table else ():
        own = results[turn.seat]
        if turn.ending == ABANDONED and turn.place == len(own.scores) and not own.won:
            scores = (*own.scores, turn.score)
            results[turn.seat] = own._replace(total=own.total + turn.score, scores=scores)
    return tuple(results)
