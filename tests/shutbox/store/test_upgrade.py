"""The upgrade from format 1, on stores that are odd or partly damaged."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from engine.games.shut.rules import ShutRules
from shutbox.store.folder import Folder
from tests.paths import FIXTURES

UNDER_WAY = "games.id = (SELECT value FROM current WHERE key = 'game')"


def upgraded(folder, change, question):
    shutil.copyfile(FIXTURES / "format-1.db", folder / "shutbox.db")
    with closing(sqlite3.connect(folder / "shutbox.db")) as db:
        db.executescript(change)
    with Folder(folder).reading() as db:
        return db.execute(question).fetchall()


def in_setup(key, value):
    value = f"json_set(value, '$.{key}', json('{json.dumps(value)}'))"
    return f"UPDATE current SET value = {value} WHERE key = 'setup'"


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM steps",
        "DELETE FROM current WHERE key = 'setup'",
        "UPDATE current SET value = 'not json' WHERE key = 'setup'",
        "UPDATE current SET value = '[]' WHERE key = 'setup'",
        in_setup("game", 7),
        in_setup("rules", []),
        in_setup("players", "Ann"),
        in_setup("players", ["Ann", 7]),
    ],
)
def test_a_game_that_is_damaged_or_has_not_begun_is_not_put_on_record(tmp_path, damage):
    assert upgraded(tmp_path, damage, "SELECT count(*), count(number) FROM games") == [(4, 4)]


@pytest.mark.parametrize(
    ("players", "contested", "regulars"),
    [
        (["ANN", "computer:easy"], False, ["ann", None]),
        (["computer:easy", "computer:hard"], False, [None, None]),
        (["Player 1", "Di"], True, ["", "di"]),
        (["Ann", "Player 9", "player 3"], True, ["ann", "player 9", ""]),
    ],
)
def test_the_game_under_way_gets_its_seats(tmp_path, players, contested, regulars):
    question = f"""
        SELECT night, contested, seat, text, regular IS NULL, identity FROM games
            JOIN seats ON game = games.id JOIN names ON names.id = seats.name
            LEFT JOIN regulars ON regulars.id = regular
        WHERE {UNDER_WAY} ORDER BY seat"""
    assert upgraded(tmp_path, in_setup("players", players), question) == [
        (2, contested, seat, name, regular is None, regular)
        for seat, (name, regular) in enumerate(zip(players, regulars, strict=True))
    ]


@pytest.mark.parametrize(
    "unusual",
    [
        {"variant": "jackpot", "dice": "always_two"},
        {"variant": "three_down", "rounds": 3},
        {"match": "to_100", "rounds": 3},
        {"match": "knockout", "tiles": 12},
    ],
)
def test_old_rules_are_completed_and_ranked_with_todays(tmp_path, unusual):
    question = f"""
        SELECT rulebooks.rules, rankings.rules FROM games JOIN rulebooks ON rulebooks.id = rulebook
            JOIN rankings ON rankings.id = ranking WHERE {UNDER_WAY}"""
    rules = ShutRules(**unusual)
    assert upgraded(tmp_path, in_setup("rules", unusual), question) == [
        (json.dumps(rules.values, sort_keys=True), rules.ranking_key)
    ]


def test_regulars_keep_their_order_and_a_damaged_entry_is_dropped(tmp_path):
    change = """UPDATE notes SET value = '["Ed", 5, "Zoë", "Di", "Cy"]' WHERE key = 'regulars'"""
    question = "SELECT name, seen FROM regulars WHERE seen IS NOT NULL ORDER BY seen DESC"
    assert upgraded(tmp_path, change, question) == [("Ed", 4), ("Zoë", 3), ("Di", 2), ("Cy", 1)]


def test_turtle_dice_with_no_rules_on_record_had_three_columns(tmp_path):
    change = f"{in_setup('game', 'turtle_dice')}; {in_setup('rules', {})}"
    question = f"""
        SELECT rules FROM games JOIN rulebooks ON rulebooks.id = rulebook WHERE {UNDER_WAY}"""
    assert upgraded(tmp_path, change, question) == [('{"columns": 3}',)]
