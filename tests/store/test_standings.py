"""The standings, which are kept game by game, against a count made from nothing."""

from dataclasses import astuple
from itertools import groupby, takewhile
from random import Random
from types import SimpleNamespace

import pytest

from engine import records
from engine.game import SeatResult, Setup
from shutbox.store.store import Store

REGULARS = ["Ann", "ANN", "Bob", "Çelik", "O'Neil", "=1+1"]
OTHERS = ["Player 1", "Player 2", "computer:easy"]


def recount(games):
    """Each standing as a row, by the rules in docs/store.md."""
    tonight = list(takewhile(lambda game: game.night == games[-1].night, reversed(games)))[::-1]
    rows = set()
    for is_tonight, some in ((False, games), (True, tonight)):
        turns = {}
        for game in (game for game in some if game.ranked and not game.struck):
            for seat in game.seats:
                if seat.counts_for is not None and not seat.result.left:
                    key = (*game.table, seat.counts_for)
                    turns.setdefault(key, []).append((seat.result, game.contested))
        for key, own in turns.items():
            wins = [result.won for result, contested in own if contested]
            streaks = [len(list(run)) * won for won, run in groupby(wins)] or [0]
            scores = [score for result, _ in own for score in result.scores]
            cheers = sum(result.cheers for result, _ in own)
            counts = (len(own), sum(wins), cheers, streaks[-1], max(streaks))
            extremes = (min(scores, default=None), max(scores, default=None))
            rows.add((is_tonight, *key, *counts, len(scores), sum(scores), *extremes))
    return rows


def finish(rng, night):
    names = list(
        {n.casefold(): n for n in rng.sample(REGULARS + OTHERS, rng.randint(1, 4))}.values()
    )
    table = rng.choice(
        [("shut_the_box", "{}"), ("shut_the_box", '{"tiles": 12}'), ("turtle_dice", "{}")]
    )
    seats = []
    for name in names:
        scores = tuple(rng.randint(0, 9) for _ in range(rng.randint(0, 3)))
        won, left = rng.random() < 0.6, rng.random() < 0.1
        row = None if name == "computer:easy" else "" if name in OTHERS else name.casefold()
        result = SeatResult(sum(scores), won, left, scores, scores.count(0))
        seats.append(SimpleNamespace(counts_for=row, result=result))
    contested = sum(seat.counts_for is not None for seat in seats) > 1
    ranked = rng.random() < 0.9
    setup, results = Setup(table[0], tuple(names), {}), tuple(seat.result for seat in seats)
    game = SimpleNamespace(
        table=table, night=night, seats=seats, contested=contested, ranked=ranked, struck=False
    )
    return game, records.GameFinished(setup, table[1], results, night, False, ranked)


@pytest.mark.parametrize("seed", range(6))
def test_standings_equal_a_recount_after_every_change(seed):
    rng, store, games, night, may_undo = Random(seed), Store(None), [], 1, False
    store.load()
    for _ in range(120):
        what = rng.choices(["finish", "undo", "strike", "rename", "remove"], [8, 3, 3, 1, 0.5])[0]
        if what == "undo" and may_undo:
            games.pop()
            change, may_undo = records.ResultTakenBack(), False
        elif what == "strike" and games:
            number = rng.randrange(len(games))
            games[number].struck ^= True
            change = records.GameStruck(number + 1, games[number].struck)
        elif what in ("rename", "remove"):
            old, new = rng.choice(REGULARS), rng.choice(REGULARS) if what == "rename" else None
            for seat in (seat for game in games for seat in game.seats):
                if seat.counts_for == old.casefold():
                    seat.counts_for = new and new.casefold()
            change = records.RegularRenamed(old, new)
        else:
            night += rng.choices([0, 1, -1], [8, 2, 0.5])[0]  # it goes back if the store was unread
            game, change = finish(rng, night)
            games.append(game)
            may_undo = True
        store.save([change], None)
        kept = map(astuple, store.records.standings)
        assert {(*row[:3], row[3].casefold(), *row[4:]) for row in kept} == recount(games)
    assert store.load().memory.records == store.records
