"""After damage in mid-run, what the backup lacks is written again from memory."""

from contextlib import closing

import pytest

from engine.house.changes import GameFinished, GameStruck, RegularSeen
from engine.lock.state import Lock
from shutbox.settings.look import Look
from shutbox.store import contents, spare
from shutbox.store.contents import CaughtUp, ConfigWorked, Contents, Dated, MarkerObeyed
from shutbox.store.folder import Folder
from shutbox.store.spare import Spare
from shutbox.store.store import Store
from tests.box import Box
from tests.engine.contests.club import NOON, Club, table
from tests.shutbox.store.harm import lose
from tests.shutbox.store.helpers import (
    MID_GAME,
    MID_STATE,
    SCORE_36,
    SCORE_43,
    exported,
    failing,
    stored,
    totals,
)

FINISHED = GameFinished((), 1, False, True)


def filled(changes, start=10):
    """As the store fills it, with one change to each commit."""
    copy = Spare(Contents(), start)
    for tally, change in enumerate(changes, start + 1):
        copy.add(Dated(change, None), tally)
        if copy.needs_new_span:
            copy.begin_span(Contents(look=Look(card=tally)), tally)
    return copy


def lacking(copy, tally):
    return [dated.write for dated in copy.changes_missing_at(tally)]


@pytest.mark.parametrize("held", range(5))
def test_a_backup_is_given_exactly_the_changes_that_came_after_it(held):
    changes = [RegularSeen(name) for name in "ABCD"]
    copy = filled(changes)
    assert lacking(copy, 10 + held) == [*changes[held:], CaughtUp()]
    assert lacking(copy, 10) == [*changes[:held], CaughtUp()]  # if an older one takes over next


def test_a_backup_from_before_the_copy_gets_no_strike_since_numbers_may_differ():
    copy = filled([RegularSeen("Ann"), GameStruck(1, True)])
    assert lacking(copy, 9) == [Contents().settings, RegularSeen("Ann")]


@pytest.mark.parametrize(("games", "kept"), [(99, 99), (100, 50), (149, 99), (150, 50)])
def test_at_least_the_last_fifty_games_are_kept_and_fewer_than_a_hundred(games, kept):
    assert lacking(filled([FINISHED] * games), 0).count(FINISHED) == kept


def test_games_that_never_finish_do_not_fill_the_memory(monkeypatch):
    monkeypatch.setattr(spare, "CHANGES_PER_SPAN", 3)
    changes = [RegularSeen(name) for name in "ABCDEFG"]
    assert lacking(filled(changes), 0)[1:] == [Look(card=13), *changes[3:]]


def lose_the_store(box, data):
    lose(data / "shutbox.db")
    box.keeper.store.back_up()  # which is how a running box finds out
    return box.play("touch sound; power-cycle")


@pytest.mark.parametrize(
    ("backed_up", "then", "unfinished"),
    [
        ("dice 5 6; press", "down 9 2; dice 2 2; press", 0),
        (MID_GAME, "", 0),
        ("dice 6 6; press", f"key ctrl+n; key enter; touch entry 2; {MID_GAME}", 1),
        ("dice 1 2; press", f"key ctrl+n; key enter; touch entry 2; {MID_GAME}", 1),
    ],
)
def test_the_game_goes_on_and_is_on_record_once(data, backed_up, then, unfinished):
    box = Box(data).play(backed_up)
    box.keeper.store.back_up()
    box.play(f"{then}; down 1; hold 2; hold 2; up 1; down 1; up 1; power-cycle")
    lose_the_store(box, data).put_right().expect(**MID_STATE)
    with Folder(data).reading() as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (1 + unfinished,)


@pytest.mark.parametrize("backup", ["of the result", "of mid-game", "of the game before"])
def test_a_result_on_the_table_is_filed_once(data, backup):
    box = Box(data, players="Ann").play(f"{SCORE_36}; press; dice 1 1  1 1; press")
    box.keeper.store.back_up()
    box.play("down 2; press; power-cycle")
    newest = Folder(data).backups
    for lost in newest[: ["of the result", "of mid-game", "of the game before"].index(backup)]:
        lost.unlink()
    assert totals(lose_the_store(box, data).expect(phase="game_over")) == [36, 43]
    assert exported(data, "--unfinished", columns=["total"]) == [("36",), ("43",)]


def test_a_table_that_was_only_set_is_not_put_on_record(data):
    box = Box(data, players="Ann,Bob").play(f"{SCORE_36}; {SCORE_43}; press; power-cycle")
    lose_the_store(box, data).expect(phase="roll", player=1)
    with Folder(data).reading() as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (1,)


def test_with_no_backup_the_lock_the_regulars_and_the_good_config_come_back(data):
    with closing(Store(Folder(data))) as own:
        names = (RegularSeen("Bob"), RegularSeen("Ann"))
        own.save([Lock("1234"), ConfigWorked({"tiles": 10}), MarkerObeyed("a", "1"), *names], 0)
        before = own.load()
        lose(data / "shutbox.db")
        own.back_up()
        own.save([], None)
    assert stored(data) == before


def test_with_no_backup_the_league_and_the_cups_come_back(data):
    box = Club(data, regulars=["Ann", "Bob", "Cy"], league=True).seat("Ann").turns(43)
    box.contests("Draw a cup").pick("Everybody").press()
    before = box.choose("Draw").leave_menu().play("power-cycle").choose("Yes, play on").loop.house
    for backup in Folder(data).backups:
        backup.unlink()
    after = lose_the_store(box, data).loop.house
    (season, cup), (season_after, cup_after) = before.contests.held, after.contests.held
    assert (season_after.nights, cup_after) == (season.nights, cup)
    assert after.contests.ledger == before.contests.ledger


def test_saves_that_were_waiting_for_the_disk_come_after_those_that_are_written_again(
    data, monkeypatch
):
    with closing(Store(Folder(data))) as own:
        own.load()
        own.back_up()
        own.save([RegularSeen("Ann")], None)
        with monkeypatch.context() as patch:
            patch.setattr(contents, "write", failing(OSError()))
            for name in ("Bob", "Cy", "Di"):
                own.save([RegularSeen(name)], None)
        lose(data / "shutbox.db")
        own.save([], None)
    assert stored(data).memory.regulars == ("Di", "Cy", "Bob", "Ann")


def test_with_no_backup_a_merge_can_still_be_undone(data):
    box = Club(data, regulars=["Ann", "Anne"], league=True, calendar=NOON)
    box.seat("Ann", "Anne").turns(43, 19).play("up all; wait 3; press")
    box.through_menu("Landlord", "Regulars", "Anne", "Change the name").type("\b")
    box.play("wait 0.1; press").choose("Merge them").leave_menu().play("power-cycle")
    for backup in Folder(data).backups:
        backup.unlink()
    lose_the_store(box, data).put_right_page("Corrections", "Anne merged with Ann", "Undo it")
    assert [(row[1], row[4]) for row in table(data, "--night", 1)] == [
        ("Anne", 19 + 45 + 45),
        ("Ann", 43 + 45 + 45),
    ]
