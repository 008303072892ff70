"""Each kind of match against its rule in docs/play.md, over random scores."""

from itertools import count
from random import Random

import pytest

from engine.games import GAMES
from engine.games.shut.rules import ShutRules
from engine.games.shut.steps import NextTurn, ScoreTurn
from engine.play.game import Setup
from engine.play.steps import Forfeit, IllegalStep, Leave
from tests.box import CHOICES, Box
from tests.turns import T0, T36, T43
from tests.watching import labels


def start(seats, first=0, **rules):
    setup = Setup("shut_the_box", tuple("ABCD"[:seats]), ShutRules(throw="hand", **rules), first)
    return GAMES["shut_the_box"].start(setup)


def after_turns(game, *turns):
    """Each turn is given by the tiles that it leaves open."""
    for tiles in turns:
        game = game.after(ScoreTurn(tiles))
        game = game if game.over else game.after(NextTurn())
    return game


@pytest.mark.parametrize("kind", ["rounds", "pub", "to_100", "knockout"])
def test_the_order_of_play_the_score_to_beat_and_the_winners(kind):
    for seed in range(40):
        rng = Random(seed)
        seats, rounds = rng.randint(2, 4), rng.randint(1, 3)
        first = rng.randrange(seats)
        game, totals = start(seats, first, match=kind, rounds=rounds), [0] * seats
        playing, winners = [*range(first, seats), *range(first)], []
        for number in count(1):
            for place, seat in enumerate(playing):
                ends = {"rounds": number == rounds, "pub": True, "to_100": max(totals) >= 100}
                to_beat = (
                    min(totals[s] for s in playing[:place]) if place and ends.get(kind) else None
                )
                is_last = to_beat is not None and seat == playing[-1]
                position = game.position
                assert (position.player, position.match.to_beat) == (seat, to_beat)
                assert position.target == (max(0, to_beat - totals[seat]) if is_last else None)
                tiles = rng.choice([(), (1,), (5,), (1, 4), (2, 9), (3, 8, 9), (3, 4, 9, 8, 1)])
                game, totals[seat] = after_turns(game, tiles), totals[seat] + sum(tiles)
                if kind == "pub" and not tiles:
                    winners = [seat]
                    break
            lowest = [seat for seat in playing if totals[seat] == min(totals[s] for s in playing)]
            playing = [seat for seat in playing if kind != "knockout" or totals[seat] < 45]
            ends |= {"to_100": max(totals) >= 100, "knockout": len(playing) < 2}
            if ends[kind]:
                break
        assert game.position.match.winners == tuple(winners or sorted(lowest))
        assert [result.total for result in game.position.results()] == totals


def test_large_equal_totals_share_the_win():
    game = after_turns(start(3, scoring="digital"), (3, 6, 7), (3, 6, 8), (3, 6, 7))
    assert game.position.match.winners == (0, 2)


def test_a_knockout_goes_on_until_one_player_is_left():
    game = after_turns(start(4, match="knockout"), tuple(range(1, 10)), (1,), (2,), (3,))
    assert game.position.may_leave == (1, 2, 3)
    game = game.after(Leave(1))
    assert (game.position.player, game.over) == (2, False)
    assert game.after(Leave(2)).position.match.winners == (3,)


@pytest.mark.parametrize(("last", "total"), [(T0, 36), (T36, 72)], ids=["under 45", "over 45"])
def test_everybody_but_the_winner_of_a_knockout_is_marked_as_out(last, total):
    box = Box(players="Ann,Bob,Cy", match="knockout").play(
        ";".join([T43, T43, T36, T43, T36, last])
    )
    box.expect(totals=[86, 79, total], winners=[2])
    assert [seat.status for seat in box.view.seats] == ["out", "out", ""]


@pytest.mark.parametrize(("leaver", "player"), [(0, 1), (1, 2), (2, 1)])
def test_the_turn_passes_on_only_if_the_leaver_had_it(leaver, player):
    game = after_turns(start(3, rounds=2), (9,)).after(Leave(leaver))
    assert game.position.player == player
    assert [result.left_early for result in game.position.results()] == [
        seat == leaver for seat in range(3)
    ]


def test_one_who_left_with_a_low_total_sets_no_score_to_beat():
    game = after_turns(start(3, rounds=2), (1,), (5,), (9,)).after(Leave(0))
    assert after_turns(game, (2,)).position.match.to_beat == 7


@pytest.mark.parametrize(("going", "may_leave"), [(Leave, (1,)), (Forfeit, ())])
def test_the_last_player_may_leave_only_if_one_who_has_gone_can_still_win(going, may_leave):
    assert after_turns(start(2), (9,)).after(going(0)).position.may_leave == may_leave


def test_nothing_is_played_after_the_end():
    game = after_turns(start(2), (1,), (2,))
    for step in (NextTurn(), ScoreTurn(()), Leave(0)):
        with pytest.raises(IllegalStep):
            game.after(step)


@pytest.mark.parametrize("match", [choice.value for choice in CHOICES["match"]])
def test_only_a_knockout_needs_two_and_only_a_match_of_rounds_counts_them(match):
    rules = ShutRules(match=match)
    assert [bool(rules.clash(count)) for count in (1, 2, 3)] == [match == "knockout", False, False]
    assert ("rounds" in rules.unused()) == (match != "rounds")
    for scoring in ("count", "digital"):
        has_limit = match in ("to_100", "knockout")
        assert bool(ShutRules(match=match, scoring=scoring).clash(2)) == has_limit


@pytest.mark.parametrize(("names", "offered"), [("Ann", False), ("Ann,Bob", True)])
def test_the_only_seat_cannot_be_taken_away(names, offered):
    box = Box(players=names).through_menu("Players", "Names and computers", "Ann")
    assert ("Nobody" in labels(box)) == offered
