"""A stored contest that could not be played on shows as damage when it is read."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from engine.contests.league.seasons import Night
from engine.house.changes import between
from engine.ledger.contests import Contests
from shutbox.store import contents, contests, schema
from shutbox.store.files import is_damage
from tests.engine.contests.club import Club
from tests.engine.contests.open import fete
from tests.engine.contests.teams import sides


def is_damaged(held):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db)
        for change in between(Contests(), held):
            contents.write(db, change, None)
        try:
            contests.read(db)
        except Exception as error:
            return is_damage(error)
    return False


@pytest.mark.parametrize(
    ("start", "spoilt"),
    [
        (lambda: Club().open_night(), {"nights": (Night(3, 8, "soon"),)}),
        (lambda: Club().open_night(), {"open_part": 2}),
        (fete.started, {"date": "soon"}),
        (lambda: sides.playing(2), {"line_up": (7, "", "", "")}),
    ],
    ids=["league", "league night", "open", "teams"],
)
def test_a_contest_that_makes_no_sense_is_damage(start, spoilt):
    held = start().loop.house.contests
    assert not is_damaged(held)
    assert is_damaged(held.with_contest(replace(held.held[0], **spoilt)))


def test_so_is_a_go_that_was_put_off_and_cannot_go_on():
    box = sides.playing(2).play("dice 5 6; press").through_menu("Team match", "Pause")
    held = box.loop.house.contests
    assert not is_damaged(held)
    assert is_damaged(replace(held, put_off=(held.put_off[0]._replace(steps=(("shut", (9,)),)),)))
