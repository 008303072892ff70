"""A damaged store is set aside, a backup takes over, and no roll comes round twice."""

import sqlite3
from contextlib import closing

import pytest

from engine.games.turtle.card import BOXES
from engine.language import tr
from shutbox.store import contents, folder, in_play, store
from shutbox.store.folder import Folder
from tests.box import Box
from tests.shutbox.store.harm import PAGE, harm, harm_table, lose, noise, spliced, with_pages_lost
from tests.shutbox.store.helpers import (
    MID_GAME,
    MID_STATE,
    SCORE_36,
    SCORE_43,
    after_power_cut,
    exported,
    files,
    stored_steps,
    totals,
)

TOOK_OVER = "The records were damaged, so the newest backup took over"
NO_BACKUP = "The records were damaged and had no backup, so they start afresh"
LAST_SAVES = "The last few saves were damaged, and have been set aside"
NEW_GAME = {"phase": "roll", "dice": [], "open": list(range(1, 10))}


DAMAGE = {
    "garbage": lambda data: noise(len(data)),
    "truncated": lambda data: data[: len(data) // 2 + 100],
    "a stub": lambda data: data[:20],
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "bad header": lambda data: spliced(data, 0, noise(32)),
}
LOG_DAMAGE = {
    **DAMAGE,
    "bad middle": lambda data: spliced(data, len(data) // 2, b"rot"),
    "bad end": lambda data: spliced(data, len(data) - 100, b"rot"),
}


def evening(data):
    """Two finished games, so two backups, and a third game under way."""
    return Box(data, players="Ann").play(f"{SCORE_43}; press; {SCORE_36}; press; {MID_GAME}")


def saves_again(box, data):
    box.play("up all; dice 3 4; press; power-cycle").expect(dice=[3, 4], notice=None)
    assert [place.name for place in (data / "damaged").iterdir()] == ["1"]


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_newest_backup_takes_over(data, kind):
    evening(data).close()
    damaged = harm(data / "shutbox.db", DAMAGE[kind])
    box = Box(data).expect(notice=TOOK_OVER, **NEW_GAME)
    assert totals(box) == [43, 36]
    assert box.loop.house.regulars == ("Ann",)
    assert files(data)["damaged/1/shutbox.db"] == damaged
    saves_again(box, data)


def test_a_wooden_knockout_that_is_walked_out_of_leaves_the_backups_last_game_alone(data):
    evening(data).close()
    harm(data / "shutbox.db", DAMAGE["garbage"])
    box = Box(data, players="Ann,Bob", throw="hand", match="knockout").play("down 9")
    box.through_menu("Leave the game", "Bob", "Leave").expect(phase="game_over")
    assert exported(data, columns=["total", "ranked"]) == [("43", "1"), ("36", "1")]
    box.play("power-cycle").expect(phase="game_over")


def test_damage_that_spoils_no_row_yet_is_found_at_the_start(data):
    evening(data).close()
    harm(data / "shutbox.db", with_pages_lost)
    assert totals(Box(data).expect(notice=TOOK_OVER, **MID_STATE)) == [43, 36]


def test_a_rescue_at_the_start_is_reported_in_the_language_of_the_box(data):
    evening(data).close()
    harm(data / "shutbox.db", DAMAGE["garbage"])
    assert Box(data, language="de").state()["notice"] == tr(TOOK_OVER) != TOOK_OVER


def test_a_store_that_has_gone_comes_back_from_its_backup(data):
    evening(data).close()
    for file in data.glob("shutbox.db*"):
        file.unlink()
    assert totals(Box(data).expect(notice=TOOK_OVER)) == [43, 36]


@pytest.mark.parametrize(
    ("table", "state"),
    [
        *(
            (table, MID_STATE)
            for table in ("games", "seats", "logs", "regulars", "standings", "set_aside")
        ),
        *((table, NEW_GAME) for table in ("steps", "current", "notes", "settings")),
    ],
)
def test_a_bad_page_costs_the_game_in_play_only_if_it_lies_there(data, table, state):
    evening(data).close()
    damaged = harm_table(data / "shutbox.db", table)
    box = Box(data).expect(notice=TOOK_OVER, **state)
    assert totals(box) == [43, 36]
    assert files(data)["damaged/1/shutbox.db"] == damaged
    box.play("power-cycle").expect(notice=None, **state)


@pytest.mark.parametrize("kind", [*LOG_DAMAGE, "gone"])
def test_a_bad_log_never_puts_the_game_back_to_an_earlier_roll(data, kind):
    evening(data).close()  # so the main file holds a roll of 2 and 2, and the log all later ones
    box = Box(data).play("dice 6 6  1 2; down 4; press; down 5 7; press").expect(dice=[1, 2])
    data = after_power_cut(box, data)
    log = data / "shutbox.db-wal"
    damaged = log.unlink() if kind == "gone" else harm(log, LOG_DAMAGE[kind])
    box = Box(data).expect(notice=LAST_SAVES, **NEW_GAME)
    assert totals(box) == [43, 36]
    assert files(data).get("damaged/1/shutbox.db-wal") == damaged
    saves_again(box, data)


def test_a_backup_that_is_newer_than_what_is_left_of_the_store_wins(data):
    data = after_power_cut(evening(data), data)  # never closed, so all is in the log
    harm(data / "shutbox.db-wal", LOG_DAMAGE["bad middle"])
    assert totals(Box(data).expect(notice=TOOK_OVER, **NEW_GAME)) == [43, 36]


def test_a_log_beside_an_empty_store_is_kept(data):
    data = after_power_cut(Box(data).play(MID_GAME), data)
    harm(data / "shutbox.db", DAMAGE["empty"])
    log = files(data)["shutbox.db-wal"]
    Box(data).expect(notice=NO_BACKUP, **NEW_GAME)
    assert files(data)["damaged/1/shutbox.db-wal"] == log


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("shutbox.db-wal", lambda data: data + noise(PAGE // 2)),  # a commit cut short
        ("shutbox.db-shm", DAMAGE["garbage"]),
        ("shutbox.db-tally", DAMAGE["garbage"]),
        ("shutbox.db-tally", DAMAGE["empty"]),
        ("shutbox.db-tally", lambda data: b"9" + data[1:]),
    ],
)
def test_what_a_power_cut_leaves_is_no_damage(data, name, how):
    data = after_power_cut(evening(data), data)
    harm(data / name, how)
    Box(data).expect(notice=None, **MID_STATE)
    assert not (data / "damaged").exists()


def test_a_backup_taken_in_mid_game_does_not_bring_its_roll_back(data):
    box = Box(data).play("dice 5 6; press")
    Folder(data).back_up()
    box.play("down 9 2; press").close()
    harm(data / "shutbox.db", DAMAGE["garbage"])
    box = Box(data).expect(notice=TOOK_OVER, **NEW_GAME)
    assert box.loop.house.faces == (0, 0, 0, 0, 1, 1)


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_backup_is_set_aside_too_and_the_one_before_takes_over(data, kind):
    evening(data).close()
    harm(data / "shutbox.db", DAMAGE["garbage"])
    newest = Folder(data).backups[0]
    damaged = harm(newest, DAMAGE[kind])
    assert totals(Box(data).expect(notice=TOOK_OVER, **NEW_GAME)) == [43]
    assert files(data)[f"damaged/1/{newest.name}"] == damaged


def test_with_every_backup_damaged_the_records_start_afresh(data):
    evening(data).close()
    for file in (data / "shutbox.db", *Folder(data).backups):
        harm_table(file, "current")
    box = Box(data).expect(notice=NO_BACKUP, **NEW_GAME)
    assert totals(box) == []
    assert len(list(data.glob("damaged/1/*.db"))) == 3
    saves_again(box, data)


def test_each_damaged_store_gets_a_place_of_its_own(data):
    evening(data).close()
    for number, kind in enumerate(["garbage", "zeros"], 1):
        damaged = harm(data / "shutbox.db", DAMAGE[kind])
        Box(data).close()
        assert files(data)[f"damaged/{number}/shutbox.db"] == damaged


@pytest.mark.parametrize("kind", ["garbage", "truncated", "empty", "zeros", "gone"])
@pytest.mark.parametrize("name", ["shutbox.db", "shutbox.db-wal"])
def test_damage_while_running_loses_nothing_of_this_run(data, name, kind):
    evening(data).close()
    box = Box(data, players="Ann").play("touch sound; dice 1 1; down 1 3")
    if kind == "gone":
        lose(data / name)
    else:
        harm(data / name, DAMAGE[kind])
    box.play("press").expect(phase="game_over", totals=[30])
    box.play(f"up all; wait 3; press; {SCORE_43}; press; {MID_GAME}")
    assert "damaged" in box.view.notice
    box.play("power-cycle").expect(notice=None, **MID_STATE)
    assert totals(box) == [43, 36, 30, 43]
    assert not box.view.sound
    assert list(data.glob("damaged/1/shutbox.db*"))


def test_a_large_store_is_checked_by_its_backup_and_not_at_the_start(data, monkeypatch):
    evening(data).close()
    harm_table(data / "shutbox.db", "set_aside")
    for module in (folder, store):
        monkeypatch.setattr(module, "SMALL_BYTES", 0)
    box = Box(data).expect(notice=None, **MID_STATE)
    box.play("dice 1 1; down 1 3; press; up all; wait 3; press").expect(notice=TOOK_OVER)
    assert totals(box) == [43, 36, 30]
    box.play(f"{SCORE_43}; press; {SCORE_43}")
    assert (
        len(Folder(data).backups) == 2 + 1
    )  # the rescued store's first, and then none for a while


def test_a_last_score_can_still_be_undone_after_a_rescue(data):
    box = Box(data, game="turtle_dice", columns=1)
    for name in BOXES:
        box.play(f"dice 2 2 3 3 3; touch roll; touch box {name} 1")
    lose(data / "shutbox.db")
    box.keeper.store.back_up()
    box.play("touch undo").expect(notice=TOOK_OVER, phase="choose")
    assert totals(box) == [64]
    box.play("dice 6; touch die 1; touch roll; touch box chance 1; power-cycle")
    assert totals(box.expect(phase="game_over")) == [68]


def test_a_result_that_the_backup_lacks_is_filed_after_a_rescue(data):
    box = Box(data, players="Ann").play("dice 1 1  1 1; press; down 2")
    box.keeper.store.back_up()
    lose(data / "shutbox.db")
    assert totals(box.play("press; touch sound; power-cycle").expect(phase="game_over")) == [43]


def test_catching_up_answers_only_the_last_rescue(data):
    evening(data).close()
    with closing(sqlite3.connect(data / "shutbox.db")) as db:
        in_play.mark_out_of_date(db)
        in_play.mark_out_of_date(db)
        in_play.mark_caught_up(db)
        assert in_play.is_out_of_date(db)
        in_play.mark_caught_up(db)
        assert not in_play.is_out_of_date(db)


def test_a_fault_that_no_rescue_cures_sets_one_store_aside_and_not_one_a_move(data, monkeypatch):
    box = evening(data)
    with monkeypatch.context() as patch:
        patch.setattr(contents, "write", lambda *args: int("a bug"))
        box.play("dice 6 6  1 2; down 4; press; down 5 7; press")
        box.expect(dice=[1, 2], notice="Not saving: the store is damaged")
    box.play("wait 30; down 3; power-cycle").expect(dice=[1, 2], open=[1, 3, 6, 8])
    assert [place.name for place in (data / "damaged").iterdir()] == ["1"]


def test_five_backups_are_kept_and_other_files_left_alone(data):
    (data / "backups").mkdir(parents=True)
    (data / "backups" / "shutbox-1 copy 2.db").write_text("the owner's")
    Box(data).play(f"{SCORE_43}; press; " * 7).expect(notice=None)
    assert sorted(files(data / "backups")) == [
        *(f"shutbox-0000000{n}.db" for n in range(3, 8)),
        "shutbox-1 copy 2.db",
    ]


def test_an_owner_can_go_back_to_an_older_backup_as_the_docs_say(data):
    evening(data).close()
    for file in data.glob("shutbox.db*"):
        file.unlink()
    (data / "shutbox.db").write_bytes(Folder(data).backups[-1].read_bytes())
    assert totals(Box(data).expect(notice=None)) == [43]


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE steps SET step = 'not json' WHERE n = 2",
        "UPDATE steps SET step = '[]' WHERE n = 1",
        """UPDATE steps SET step = '["roll", [7, 7]]' WHERE n = 3""",
        "DELETE FROM steps WHERE n = 2",
        "UPDATE current SET value = '[1]' WHERE key = 'setup'",
        "DELETE FROM current WHERE key = 'setup'",
        *(
            f"UPDATE current SET value = json_set(value, '$.{key}', {value}) WHERE key = 'setup'"
            for key, value in [
                ("game", "'darts'"),
                ("rules", "5"),
                ("rules.tiles", "'many'"),
                ("rules.wind", "3"),
                ("first", "8"),
                ("broken", "json('[[]]')"),
                ("broken", "json_array('nine')"),
                ("players", "json('[]')"),
                ("players", "json('[7]')"),
            ]
        ),
    ],
)
def test_a_saved_game_that_cannot_be_loaded_is_kept_and_blocks_nothing(data, sql):
    evening(data).close()
    with closing(sqlite3.connect(data / "shutbox.db")) as db, db:
        db.execute(sql)
    box = Box(data, rig={"check_tiles": lambda tiles: None})
    box.expect(notice="The saved game could not be loaded, so this is a new one", **NEW_GAME)
    assert totals(box) == [43, 36]
    with Folder(data).reading() as db:
        assert "roll" in db.execute("SELECT steps FROM set_aside").fetchone()[0]
    box.play("dice 3 4; press; power-cycle").expect(dice=[3, 4], notice=None)
    assert stored_steps(data) == [("roll", [3, 4])]


@pytest.mark.parametrize("earlier", [0, 1])
def test_the_game_in_a_backup_that_took_over_is_exported_as_unfinished(data, earlier):
    with closing(Box(data).play(f"{SCORE_43}; press; " * earlier + MID_GAME)) as box:
        box.keeper.store.back_up()
    finished = [("1",)] * earlier
    assert exported(data, "--unfinished", columns=["finished"]) == finished
    harm(data / "shutbox.db", DAMAGE["garbage"])
    Folder(data).rescue()
    assert exported(data, "--unfinished", columns=["finished"]) == [*finished, ("0",)]
