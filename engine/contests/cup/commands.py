"""Drawing a cup, bringing its heats to the table, and withdrawing from it."""

from random import Random
from typing import Any

from engine.contests.cup import bracket as brackets
from engine.contests.cup.bracket import Bracket
from engine.contests.cup.cup import Cup, Seating, Withdrawal
from engine.contests.cup.heats import Heat
from engine.frozen import replace
from engine.games.shut.kind import SHUT_THE_BOX
from engine.house.house import House
from engine.house.organiser import Organiser
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.ledger.contests import Contests
from engine.ledger.entries import OPEN
from engine.play import players
from engine.play.game import Game, Setup

DICE_FOR_A_DRAW = 48  # the draw is seeded with dice, so that a flight recording can replay it


def _latest(house: House) -> Bracket:
    bracket = brackets.latest(house.contests)
    assert bracket
    return bracket


def seating_on_table(contests: Contests) -> Seating | None:
    cup, game = contests.latest(Cup), contests.on_table
    return cup.seating_of(game.number) if cup and game and game.called_by == cup.account() else None


def _setup(bracket: Bracket, seating: Seating, broken: tuple[int, ...]) -> Setup:
    guests, names = players.guests(players.MAX_PLAYERS), bracket.names
    seated = (
        guests[seat] if players.is_removed(names[entrant]) else names[entrant]
        for seat, entrant in enumerate(seating.entrants)
    )
    rules = bracket.cup.rules_of(seating.bout)
    return Setup(SHUT_THE_BOX.name, tuple(seated), rules, 0, broken, for_contest=True)


def put_off_game(bracket: Bracket, seating: Seating, contests: Contests) -> Game[Any] | None:
    """That game as it was left, if it has been put off."""
    begun = contests.put_off_game(seating.game)
    return begun.replayed(_setup(bracket, seating, ())) if begun else None


def _play(steward: Steward, heat: Heat) -> None:
    house, bracket = steward.house, _latest(steward.house)
    cup, begun = bracket.cup, heat.begun
    if begun and house.contests.put_off_game(begun.game):
        steward.call_game(_setup(bracket, begun, ()), cup.account(), begun.game)
        return
    seating = Seating(0, heat.bout, heat.still_in)
    game = steward.call_game(_setup(bracket, seating, house.broken_tiles), cup.account())
    # Any game that was called for this bout before had no roll, lacks a player, or was lost.
    earlier = (one for one in cup.seatings if one != begun)
    steward.keep_contest(replace(cup, seatings=(*earlier, seating._replace(game=game))))
    if begun:
        steward.keep(steward.house.contests.without_put_off([begun.game]))


def _lacks_a_player(game: Game[Any], seating: Seating, bracket: Bracket) -> bool:
    """Whether it went on without somebody whom an undone correction has brought back."""
    early = (seat for seat, finished in game.departures if seat not in finished)
    return any(seating.entrants[seat] not in bracket.withdrawn for seat in early)


def can_resume(bracket: Bracket, seating: Seating, contests: Contests) -> bool:
    """Whether that game has been put off, and has every player whom it needs."""
    game = put_off_game(bracket, seating, contests)
    return game is not None and not _lacks_a_player(game, seating, bracket)


def _withdraw(steward: Steward, entrant: int) -> None:
    """Their score stands if they had had all their turns."""
    house, bracket = steward.house, _latest(steward.house)
    withdrawal = Withdrawal(entrant)
    for seating in filter(None, (heat.begun for heat in bracket.to_play)):
        is_on_table = seating == seating_on_table(house.contests)
        game = house.game if is_on_table else put_off_game(bracket, seating, house.contests)
        if game and game.steps and entrant in seating.entrants:
            stands = game.position.has_had_all_turns(seating.entrants.index(entrant))
            withdrawal = Withdrawal(entrant, seating.game, stands)
    steward.keep_contest(replace(bracket.cup, withdrawals=(*bracket.cup.withdrawals, withdrawal)))


def _has_a_league_turn_to_finish(house: House, seating: Seating, bracket: Bracket) -> bool:
    """Whether others have walked out of that game in the middle of somebody's league turn."""
    if house.game.over or seating.entrants[house.game.position.player] in bracket.withdrawn:
        return False
    turns = house.contests.ledger.turns_in(seating.game)
    is_shared = any(own != bracket.cup.account() and turn.ending == OPEN for own, turn in turns)
    return is_shared and any(one.game == seating.game for one in bracket.cup.withdrawals)


def _as_a_friendly(contests: Contests) -> Contests:
    assert contests.on_table
    return replace(contests, on_table=contests.on_table._replace(called_by=None))


def _without_its_put_off_games(cup: Cup, contests: Contests) -> Contests:
    return contests.without_put_off({seating.game for seating in cup.seatings})


class CupOrganiser(Organiser):
    CONTEST = Cup

    def settle(self, steward: Steward) -> None:
        if seating := seating_on_table(steward.house.contests):
            self._see_to_heat(steward, seating)
        bracket = brackets.latest(steward.house.contests)
        if bracket and (new := bracket.draws[len(bracket.cup.draws) :]):
            steward.keep_contest(replace(bracket.cup, draws=(*bracket.cup.draws, *new)))

    def _see_to_heat(self, steward: Steward, seating: Seating) -> None:
        """Its players or the working tiles may have changed, or it may no longer be needed."""
        house, bracket = steward.house, _latest(steward.house)
        heat, own = bracket.due(seating.game), bracket.heat_of(seating.bout)
        plays_on = not heat and _has_a_league_turn_to_finish(house, seating, bracket)
        if plays_on:
            steward.keep(_as_a_friendly(house.contests))
        if house.game.steps and (heat or plays_on or (own and seating.game in own.games)):
            for seat, entrant in enumerate(seating.entrants):
                if entrant in bracket.withdrawn and seat in steward.house.game.position.may_leave:
                    steward.leave(seat)
        if plays_on or steward.house.game.over:
            return
        if not heat:
            steward.set_table()
        elif _lacks_a_player(house.game, seating, bracket):
            _play(steward, heat)
        elif not house.game.steps:
            seated = seating._replace(entrants=heat.still_in)
            if house.game.setup != _setup(bracket, seated, house.broken_tiles):
                _play(steward, heat)

    def game_ended(self, steward: Steward) -> None:
        house = steward.house
        if house.today and seating_on_table(house.contests):
            steward.keep_contest(replace(_latest(house).cup, date=house.today))

    def regular_removed(self, steward: Steward, name: str) -> None:
        bracket = brackets.running(steward.house.contests)
        for entrant in bracket.still_in if bracket else ():
            if bracket and players.same(bracket.names[entrant], name):
                _withdraw(steward, entrant)
                self.settle(steward)


class DrawCup(Command):
    names: tuple[str, ...]

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        random = Random(repr(dice(DICE_FOR_A_DRAW)))
        if seating_on_table(steward.house.contests):
            steward.set_table()  # the last cup's final was still on the table
        house, cups = steward.house, steward.house.contests.of(Cup)
        contests = _without_its_put_off_games(cups[-1], house.contests) if cups else house.contests
        cup = Cup.draw(len(cups) + 1, self.names, house.options.shut_rules, random, house.today)
        steward.keep(contests.with_contest(cup))


class PlayHeat(OpenCommand):
    """The cup's next game comes to the table."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        _play(steward, _latest(steward.house).to_play[0])


class PutOffHeat(OpenCommand):
    """The next heat goes to the back of the queue."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        bracket = _latest(steward.house)
        number, heat, _ = bracket.to_play[0].bout
        others = (one for one in bracket.cup.put_back if one != (number, heat))
        steward.keep_contest(replace(bracket.cup, put_back=(*others, (number, heat))))


class Withdraw(Command):
    entrant: int

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        _withdraw(steward, self.entrant)


class AbandonCup(Command):
    """A heat that is on the table goes on as a friendly game."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        contests, cup = steward.house.contests, _latest(steward.house).cup
        if seating_on_table(contests):
            contests = _as_a_friendly(contests)
        contests = _without_its_put_off_games(cup, contests)
        steward.keep(contests.with_contest(replace(cup, abandoned=True)))
