"""The site as players use it: by touch, by keyboard, and with the browser's own controls."""

import csv
import io

import openpyxl
import pytest
from playwright.sync_api import expect

from browser.building.site import SITE
from shutbox.cli import main
from tests.box import Box
from tests.browser.in_browsers.phone import Phone

COUNT_SOUNDS = """window.sounds = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        sounds.push(this.buffer.duration);
        start.call(this);
    };"""


def test_shut_the_box_by_touch_with_its_review(phone):
    shown, counted = phone.play_shut_the_box()
    assert shown == counted
    phone.press("review 0 ")
    phone.until_said(f"scored {counted}, par 11")


def test_turtle_dice_by_touch_with_a_hint(phone):
    phone.go("New game", "Turtle Dice: quick")
    shown, counted = phone.play_turtle_dice()
    assert shown == counted
    phone.press("review 0 ")
    phone.until_said(f"scored {counted}, par 246")


def test_a_tablet_keeps_the_score_for_wooden_dice(phone):
    phone.go("New game", "Shut the Box: wooden dice")
    for tile in (9, 8, 7, 1, 1, 2):
        phone.press(f"tile {tile} ")
        phone.page.wait_for_timeout(400)  # or it would be a sweep, and the game would ask
    assert phone.until_said("19").open == [1, 3, 4, 5, 6]
    phone.press("roll 0 ")
    assert phone.until(lambda seen: seen.result).result == "19"


def test_two_fingers_flip_two_tiles_and_one_that_slides_off_flips_none(phone):
    def touch(kind, *tiles):
        boxes = (phone.page.locator(f"[data-control='tile {n} ']").bounding_box() for n in tiles)
        fingers = [{"id": n, "x": box["x"] + 20, "y": box["y"] + 20} for n, box in enumerate(boxes)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    session = phone.page.context.new_cdp_session(phone.page)
    phone.roll()
    for step in (("touchStart", 7), ("touchMove", 8), ("touchEnd",)):
        touch(*step)
    touch("touchStart", 1, 3)
    touch("touchEnd")
    phone.until(lambda seen: seen.open == [2, 4, 5, 6, 7, 8, 9])


def test_by_keyboard_alone(phone):
    keys = phone.page.keyboard
    keys.press("Space")
    seen = phone.until(lambda seen: seen.dice)
    expect(phone.page.get_by_role("status")).to_contain_text("{}, {}".format(*seen.dice))
    keys.press("Tab")
    keys.press("Enter")
    keys.press("5")
    phone.until(lambda seen: seen.open == [2, 3, 4, 6, 7, 8, 9])
    expect(phone.page.get_by_role("button", name="1", exact=True, pressed=True)).to_be_focused()
    keys.press("Escape")
    expect(phone.page.get_by_role("heading", name="Menu")).to_be_focused()


def test_the_back_button_closes_one_page_and_at_last_leaves(phone):
    phone.go("Menu", "Landlord", "Regulars")
    for words in ("House rules", "Make it easier", "Match the dice"):
        phone.page.go_back()
        phone.until_said(words)
    phone.go("Menu", "Landlord", "Back", "Back").page.go_back()
    assert phone.page.url == "about:blank"


def test_a_name_is_typed_in_the_browsers_own_field(phone):
    phone.go("Menu", "Landlord", "Regulars", "New name")
    phone.page.keyboard.type("Zo 1e")
    phone.page.get_by_role("textbox").fill("<i>Zoë 2")
    phone.page.keyboard.press("Enter")
    phone.until_said("<i>Zoë 2")


@pytest.mark.parametrize(
    ("locale", "words"), [("de-AT", "Menü"), ("es", "Menú"), ("nl", "Geluid"), ("fr", "Son")]
)
def test_the_browsers_language_is_offered_and_kept(browser, host, locale, words):
    with browser.new_context(locale=locale, has_touch=True) as context:
        phone = Phone(context.new_page()).open(host.address)
        phone.page.keyboard.press("Enter")
        phone.page.wait_for_selector(".odds")  # its percentage is Babel's
        phone.open()
        assert words in phone.page.inner_text("#tools")
        assert phone.page.get_attribute("html", "lang") == locale[:2]


def test_the_dice_rattle_and_the_caller_calls(context, host):
    context.add_init_script(COUNT_SOUNDS)
    phone = Phone(context.new_page()).open(host.address)
    phone.roll()
    phone.page.wait_for_function("() => sounds.length === 2")
    phone.go("Menu", "Volume and language", "Caller", "Calls")
    phone.page.wait_for_function("() => sounds.at(-1) > 0.7")


def test_a_class_comes_from_a_workbook_and_practises(phone, tmp_path):
    book = openpyxl.Workbook()
    for row in (("Name", "Age"), ("Zoë", 7)):
        book.active.append(row)
    book.save(file := tmp_path / "Class 3b.xlsx")
    phone.go("Menu", "Landlord", "Backup and files").pick(file)
    phone.go("Take the names", "Add them", "ROLL", "Menu", "Landlord", "Regulars")
    phone.until_said("Zoë")
    phone.go("Back", "Back", "Make it easier", "Practice", "Back to the game")
    phone.flip_a_move(seen := phone.roll())
    phone.press("roll 0 ")
    phone.until_said(f"{seen.dice[0]} + {seen.dice[1]} = {sum(seen.dice)}")


def test_a_backup_goes_from_the_desktop_to_the_browser_and_back(phone, tmp_path, capsys):
    def games(folder):
        capsys.readouterr()
        assert main(["export", f"--data-dir={tmp_path / folder}"]) == 0
        return list(csv.DictReader(io.StringIO(capsys.readouterr().out.lstrip("\ufeff"))))

    box = Box(tmp_path / "first", players="Zoë", time_zone="Asia/Tokyo")
    box.play("dice 5 6 1 1; press; down 9 2; press; wait 3").close()
    file = tmp_path / "pub.db"
    assert main(["backup", str(file), f"--data-dir={tmp_path / 'first'}"]) == 0
    phone.go("Menu", "Landlord", "Backup and files").pick(file)
    phone.go("Restore a backup", "Restore").until_said("The backup is restored")
    phone.open().until_said("34")
    phone.go("New game", "Shut the Box")
    score, _ = phone.play_shut_the_box()
    phone.go("Menu", "Landlord", "Backup and files")
    (file := tmp_path / "tablet.db").write_bytes(phone.download("Backup"))
    assert main(["restore", str(file), f"--data-dir={tmp_path / 'second'}"]) == 0
    first, second = games("second")
    assert ([first], second["total"]) == (games("first"), str(score))


def test_pyodide_still_steers_round_the_crash_on_ios(browser, host):
    """Its release 314.0.8 does not. Chromium can show only that the way round it works."""
    (script,) = SITE.glob("*/pyodide.asm.js")
    assert "iPad" in script.read_text("utf-8")
    with browser.new_context(user_agent="Mozilla/5.0 (iPad)", has_touch=True) as context:
        phone = Phone(context.new_page()).open(host.address)
        assert phone.page.workers[0].evaluate("navigator.maxTouchPoints") > 0
        assert len(phone.roll().dice) == 2
