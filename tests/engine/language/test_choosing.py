"""How the language is chosen, and what stays the same whichever it is."""

from random import Random

import pytest

from engine import language
from engine.house.news import LanguageUnknown, WiringUnknown
from engine.language import words
from engine.language.catalogues import codes
from shutbox.cli import main
from tests.box import Box
from tools.player import Player

NAMED = ["English", "Deutsch", "Español", "Français", "Nederlands"]
GAME = "dice 1 1  1 1; press; down 2; press"


def follow_the_globe(box):
    box.hold(2)
    for _ in range(2):
        (tile,) = (entry.number for entry in box.menu.entries if entry.globe)
        box.drop(tile).press()
    return box


@pytest.mark.parametrize("code", codes())
def test_the_globe_leads_to_each_language_named_in_itself(code):
    box = follow_the_globe(Box(language=code))
    assert [entry.label for entry in box.menu.entries][:5] == NAMED
    assert len({entry.note for entry in box.menu.entries}) == len(codes())


def test_a_choice_shows_at_once_and_outlasts_a_power_cut(tmp_path):
    box = follow_the_globe(Box(tmp_path)).choose("Deutsch").put_right()
    german = box.view.prompt
    assert german != "Press ROLL"
    assert (box.play("power-cycle").view.language, box.view.prompt) == ("de", german)


def test_a_finished_games_review_takes_the_new_language():
    def review(code):
        box = Box(language=code).play("dice 5 6  6 6; press; down 1 2 3 5; press; down 8 4")
        box.play("dice 1 1; press; wait 3")
        return follow_the_globe(box).choose("Deutsch").play("poke review; wait 1").menu.picture

    assert review("de").blunder
    assert review("en") == review("de")


def test_a_locked_box_changes_language_and_caller_with_no_code():
    box = Box().choose_code().leave_menu()
    box.through_menu("Volume and language", "Caller", "Calls").put_right()
    follow_the_globe(box).choose("Français")
    assert (box.view.language, box.view.caller, box.menu) == ("fr", "calls", None)


def test_the_offer_waits_for_the_wizard_and_comes_once():
    box = Box()
    box.loop.tell(WiringUnknown(), LanguageUnknown())
    assert box.play("wait 3; press; press; down 1 2 3 4 5 6 7 8 9").menu.title == "Wiring"
    assert box.play("press; up all; press").menu.title == "Language"
    assert box.play("press; wait 1").menu is None
    assert not box.loop.has_no_language_yet


def test_the_systems_language_is_marked_but_not_taken_unasked():
    box = Box()
    box.loop.tell(LanguageUnknown("nl"))
    assert (box.play("wait 1").view.language, box.menu.title) == ("en", "Language")
    assert box.play("press").view.language == "nl"


@pytest.mark.parametrize(
    ("settings", "steps", "asks"),
    [({}, "", True), ({"language": "en"}, "", False), ({}, GAME, False)],
    ids=["new", "set", "played"],
)
def test_only_a_new_box_with_no_language_asks(settings, steps, asks):
    assert Box(**settings).play(steps).loop.has_no_language_yet == asks


def test_a_script_is_in_english_unless_it_is_told(replay, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert (replay("state")[0]["prompt"], replay("state")[0]["menu"]) == ("Press ROLL", None)
    assert replay("state", "--set", "language=DE")[0]["prompt"] != "Press ROLL"


def played_in(code, folder, capsys, **settings):
    box = Box(folder, seed=7, language=code, players="Zoë,Player 2,computer:easy", **settings)
    Player(box, Random(1)).finish()
    state = {key: value for key, value in box.state().items() if key != "prompt"}
    records = box.play("wait 3").loop.house.records
    box.close()
    language.speak("en")  # as in a new process
    assert main(["export", "--data-dir", str(folder)]) == 0
    return state, records, capsys.readouterr().out


@pytest.mark.parametrize(
    "settings", [{"rounds": 2}, {"game": "turtle_dice", "columns": 1}], ids=str
)
def test_each_language_gives_the_same_games_records_and_rankings(tmp_path, capsys, settings):
    english, *others = (played_in(code, tmp_path / code, capsys, **settings) for code in codes())
    assert "Player 2" in english[2]
    assert english[1].standings
    assert others == [english] * len(others)


def test_records_made_in_one_language_are_ranked_with_those_of_another(tmp_path):
    for code in ("de", "fr"):
        Box(tmp_path, language=code, players="Ann").play(f"{GAME}; wait 3").close()
    board = Box(tmp_path, language="en").through_menu("Leaderboard", "All time").menu.picture
    assert [(row.name, row.cells[0]) for row in board.rows] == [("Ann", "2")]


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["1, 2 and 3", "1 or 2", "1,234.5", "7%", "25 December 2026"]),
        ("de", ["1, 2 und 3", "1 oder 2", "1.234,5", "7\xa0%", "25. Dezember 2026"]),
        ("fr", ["1, 2 et 3", "1 ou 2", "1\u202f234,5", "7\xa0%", "25 décembre 2026"]),
        ("es", ["1, 2 y 3", "1 o 2", "1.234,5", "7\xa0%", "25 de diciembre de 2026"]),
        ("nl", ["1, 2 en 3", "1 of 2", "1.234,5", "7%", "25 december 2026"]),
    ],
)
def test_lists_numbers_and_dates_are_written_as_each_language_does(code, written):
    language.speak(code)
    assert written == [
        language.listed((1, 2, 3)),
        language.one_of((1, 2)),
        language.number(1234.5, 1),
        language.percent(0.07),
        words.dated("2026-12-25"),
    ]


def test_french_has_a_word_for_the_first_of_the_month():
    language.speak("fr")
    assert [
        words.dated("2026-10-01"),
        language.day_and_month(10, 1),
        words.dated("2026-10-11"),
    ] == [*("1er octobre 2026", "1er octobre", "11 octobre 2026")]


def test_plurals_follow_the_language():
    def nought_is_like_one(code):
        language.speak(code)
        return words.games(0)[1:] == words.games(1)[1:]

    assert [nought_is_like_one(code) for code in ("en", "de", "fr")] == [False, False, True]
