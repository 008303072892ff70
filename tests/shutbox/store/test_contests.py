"""Contests and their ledger come back from the store as they went in."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from engine.contests.cup.cup import Bout, Cup, Seating
from engine.contests.league.seasons import Season
from engine.house import changes
from engine.house.changes import between
from engine.ledger.contests import Contests, CountedGame, PutOffGame
from engine.ledger.entries import Account, Act, Correction, Scope
from shutbox.store import contents, contests, schema
from shutbox.store.files import is_damage
from tests.engine.contests.cup.draws import changed, cup_of, play, put_off, withdraw
from tests.engine.contests.league.seasons import five_seasons


@pytest.fixture
def db():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db)
        yield db


def write(db, changes, calendar=None):
    for change in changes:
        contents.write(db, change, calendar)


def kept(db, held):
    write(db, between(Contests(), held))
    return contests.read(db)


def eventful_cup():
    cup = withdraw(put_off(put_off(play(cup_of(13, tiles=10), 4, 4, 9, 7))), "B")
    cup = withdraw(play(cup, None, 8, None), "G", score_stands=True)
    begun = PutOffGame(2, (2,), True, (("roll", (5, 6)),))
    on_table = CountedGame(cup.ledger.last_game, Account("cup", 1))
    return replace(changed(cup, date="2027-04-01"), on_table=on_table, put_off=(begun,))


def with_corrections(held):
    night = (Account("league", 2, 3),)
    for one in (
        Correction(Act.GIVE, Scope.TURN, night, (22,), "Bob"),
        Correction(Act.SET_SCORE, Scope.TURN, night, (23,), score=7, undone=True),
        Correction(Act.CANCEL, Scope.GAME, night, (24,), struck_game=24),
    ):
        held = held.with_correction(one)
    return held


@pytest.mark.parametrize("made", [eventful_cup, lambda: with_corrections(five_seasons())])
def test_they_come_back_whole(db, made):
    assert kept(db, made()) == made()


def test_only_what_has_changed_is_written():
    def kinds(after):
        return [type(change) for change in between(before, after)]

    before, night = five_seasons(), Account("league", 5, 5)
    last, season = before.book(night).turns[-1], before.latest(Season)
    for turn, written in ((last, []), (last._replace(score=12), [changes.TurnSaved])):
        assert kinds(replace(before, ledger=before.ledger.with_turn(night, turn))) == written
    assert kinds(before.with_contest(replace(season, in_doubt=True))) == []
    assert kinds(before.with_contest(replace(season, open_part=5))) == [changes.ContestSaved]


def test_a_removed_regulars_turns_are_written_again_as_one_players_with_no_name(db):
    held = with_corrections(five_seasons())
    held = held.renamed("Ann", held.next_stand_in())
    assert kept(db, held) == held
    assert db.execute("SELECT text FROM names WHERE text != ''").fetchall() == [("Bob",)]


def test_they_come_back_with_their_names_as_they_are_now(db):
    stand_in = kept(db, eventful_cup()).next_stand_in()
    write(db, [changes.RegularRenamed("A", "Al"), changes.RegularRemoved("B", stand_in)])
    write(db, [changes.ContestSaved(contests.read(db).latest(Cup))])
    assert contests.read(db) == eventful_cup().renamed("A", "Al").renamed("B", stand_in)


@pytest.mark.parametrize(
    "spoilt",
    [
        {"hats": ((0, 1, 99),)},
        {"date": "soon"},
        {"seatings": (Seating(9, Bout(7, 0), (0, 1)),)},
        {"draws": (((0, 7),),)},
    ],
)
def test_a_cup_that_could_not_be_played_on_counts_as_damage(db, spoilt):
    held = eventful_cup()
    with pytest.raises(Exception) as caught:
        kept(db, held.with_contest(replace(held.latest(Cup), **spoilt)))
    assert is_damage(caught.value)


@pytest.mark.parametrize("spoilt", [{"steps": (("shut", (9,)),)}, {"lying": 9}, {"lying": ("?",)}])
def test_so_does_a_game_that_was_put_off_and_cannot_go_on(db, spoilt):
    held = eventful_cup()
    with pytest.raises(Exception) as caught:
        kept(db, replace(held, put_off=(held.put_off[0]._replace(**spoilt),)))
    assert is_damage(caught.value)


def test_so_do_turns_whose_contest_is_missing(db):
    kept(db, eventful_cup())
    db.execute("DELETE FROM contests")
    with pytest.raises(Exception, match="is missing") as caught:
        contests.read(db)
    assert is_damage(caught.value)
