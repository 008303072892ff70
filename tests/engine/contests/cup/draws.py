"""Cups that are drawn in order, and played without a box."""

from dataclasses import replace

from engine.contests.cup import pictures
from engine.contests.cup.bracket import latest
from engine.contests.cup.cup import Cup, Seating, Withdrawal
from engine.games.shut.rules import ShutRules
from engine.ledger.contests import Contests
from engine.ledger.entries import PLAYED, Turn

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"


def cup_of(count, earlier=None, **rules):
    """Contests whose latest is such a cup. The second round is drawn backwards."""
    hat, contests = tuple(range(count)), earlier or Contests()
    number, hats = len(contests.held) + 1, (hat, hat[::-1], hat)
    return contests.with_contest(Cup(number, ShutRules(**rules), tuple(LETTERS[:count]), hats))


def changed(contests, **fields):
    contests = contests.with_contest(replace(contests.latest(Cup), **fields))
    return contests.with_contest(replace(contests.latest(Cup), draws=latest(contests).draws))


def play(contests, *scores):
    """The heat that is called. A player's score may be a list of turns, or None for no turn yet."""
    cup, heat, ledger = contests.latest(Cup), latest(contests).to_play[0], contests.ledger
    seating = heat.begun or Seating(ledger.last_game + 1, heat.bout, heat.still_in)
    for seat, (entrant, own) in enumerate(zip(seating.entrants, scores, strict=True)):
        for place, score in enumerate([own] if isinstance(own, int) else own or ()):
            name = cup.names[entrant]
            turn = Turn(ledger.last_entry + 1, name, seating.game, seat, place, score, PLAYED)
            ledger = ledger.with_turn(cup.account(), turn)
    contests = replace(contests, ledger=replace(ledger, last_game=ledger.last_game + 1))
    return changed(contests, seatings=tuple(dict.fromkeys((*cup.seatings, seating))))


def play_round(contests):
    """Each heat's first player wins."""
    rounds = len(latest(contests).rounds)
    while latest(contests).is_running and len(latest(contests).rounds) == rounds:
        contests = play(contests, *range(len(latest(contests).to_play[0].still_in)))
    return contests


def withdraw(contests, names, score_stands=False, in_mid_game=False):
    for name in names:
        game = contests.latest(Cup).seatings[-1].game if score_stands or in_mid_game else 0
        withdrawal = Withdrawal(LETTERS.index(name), game, score_stands)
        contests = changed(contests, withdrawals=(*contests.latest(Cup).withdrawals, withdrawal))
    return contests


def put_off(contests, heat=None):
    heat = heat or latest(contests).to_play[0].bout[:2]
    return changed(contests, put_back=(*contests.latest(Cup).put_back, heat))


def call(contests):
    return pictures.call(latest(contests))


def shown(contests):
    """A star marks a winner, brackets those who are out, and an arrow the next heat."""

    def seat(one):
        text = f"{one.name or '?'}{one.total.rstrip('*')}{'*' * one.won}"
        return f"({text})" if one.out else text

    return [
        (own.title, *(">" * heat.is_next + " ".join(map(seat, heat.seats)) for heat in own.heats))
        for own in pictures.tree(latest(contests)).rounds
    ]


def seats(box):
    heat = box.menu.picture.rounds[0].heats[0]
    return {seat.name: (seat.total, seat.won) for seat in heat.seats}
