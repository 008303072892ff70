"""The stages of a box that was installed from a release, and now takes this commit.

Each starts from the fresh card, as `install` does.
"""

import csv
import json

from tests.vm import image, stages, sticks
from tests.vm.backups import UNMOUNTS, answer_yes, raise_the_tiles, saves
from tests.vm.caretaker import ask, plug_in, pull_out
from tests.vm.player import PINS, Player
from tests.vm.setting_up import (
    BOARD_PORT,
    DRAWING_SECONDS,
    configure,
    installer,
    key_on_the_card,
    mid_game,
    next_picture,
    showing,
    stored,
    take_english,
    teach_the_wiring,
)
from tests.vm.updates import forget_the_libraries, make_update, outcome, pull_when_told

RELEASED = "/dev/vdc"
QUESTION_SECONDS = 60
CONFIGS = "cat /etc/shutbox/config.toml /boot/firmware/shutbox/config.toml"
REGULARS = ["Ann", "Bob", "Cy", "Dee", "Zoë"]
CODE = 5, 3, 6, 4  # no entry of the stick's page has one of these tiles


def _install(box, version, options=""):
    stages.archive(image.RELEASES[version], box.out / "released.tar")
    box.switch_on()
    code, output = installer(box, options=f"--read-only {options}", source=RELEASED)
    assert code == 0, output
    assert box.run("shutbox --version") == f"shutbox {version}"


def _games(box):
    games = list(csv.DictReader(box.run("shutbox export").splitlines()))
    assert games
    return games


def _assert_only_fields_added(old_rows, new_rows):
    for old, new in zip(old_rows, new_rows, strict=True):
        assert old.items() <= new.items(), (old, new)


def from_release(box, random):
    """1.0.0 cannot update from a stick, so the installer is run on it."""
    _install(box, "1.0.0")
    box.run("echo 'volume = 2' >>/etc/shutbox/config.toml")
    box.shut_down()
    configure(box.card, BOARD_PORT)
    box.switch_on()
    teach_the_wiring(box)
    player = mid_game(box, random)
    games, settings = _games(box), box.run(CONFIGS)
    yield "1.0.0 was installed with a read-only root, wired, and left in its second game"

    code, output = installer(box)
    assert code == 0 and "Trying it on the screen" in output, output
    player.expect_another_version()
    for after_a_cut in (False, True):
        if after_a_cut:
            box.switch_off()
            box.switch_on()
        showing(box)
        box.wait(QUESTION_SECONDS)  # nobody says who looks after it, so it goes back to the game
        player.come_back()
        player.step()  # on the wiring that the old wizard learned
        _assert_only_fields_added(games, _games(box)[: len(games)])
        assert box.run(CONFIGS) == settings
        assert ask(box, "mount") == ["no absent"]
        assert "Read-only file system" in box.attempt("touch /usr/litter")[1]
        version = box.run("shutbox --version")
        assert version != "shutbox 1.0.0"
    yield f"{version} took over its game, records, wiring and settings, and the caretaker answered"


def a_season_on_1_1():
    """A script for that release, whose menus it knows by number. It ends in a cup's second heat."""

    def turns(*tiles):
        """Each shuts tile 2 and one other, and then throws a 2."""
        return [f"dice 2 {n} 1 1; press; down 2 {n}; press; wait 5; up all" for n in tiles]

    def choose(*entries):
        return [f"down {entry}; up all; press" for entry in entries]

    code = f"down {' '.join(map(str, CODE))}; up all"
    contests = "hold 2", *choose(8, 6)
    steps = [
        *turns(1, 3, 4, 5, 6),  # a friendly game
        *(*contests, *choose(1, 2, 1), "press", *turns(6, 5, 4, 3)),  # a league night
        *(*contests, *choose(1, 3, 2), "press; press"),  # its end, and the table
        *("hold 2", *choose(4, 2)),  # the volume
        *("hold 2", *choose(8, 5), code, code),  # the lock
        *(*choose(6, 5, 1, 2), "press", *turns(6, 5, 4)),  # the draw, and the first heat
        "press; press; dice 1 1 1 1; press; down 2; press; wait 5; up all",  # the worst score
    ]
    return "".join(f"{step}\n" for step in "; ".join(steps).split("; "))


def _set_up(box):
    regulars = stored(box, "SELECT name FROM regulars WHERE id ORDER BY name")
    from_the_menu = dict(stored(box, "SELECT key, value FROM settings"))
    return [name for (name,) in regulars], from_the_menu, box.run(CONFIGS)


def _table(box, options=""):
    return json.loads(box.run(f"shutbox table --format json {options}"))["rows"]


def _save_with_the_code(box, stick):
    """The box asks for it by itself, as nobody has played since the game was started."""
    unmounts, picture = box.run(UNMOUNTS), showing(box)
    plug_in(box, stick.file)
    box.wait(DRAWING_SECONDS)
    picture = next_picture(box, picture)
    box.screen("code")
    assert box.stick_writes() == 0
    for digit in CODE:
        box.set_switch(PINS[digit], True)
        picture = next_picture(box, picture)
    raise_the_tiles(box)
    box.until(lambda: box.run(UNMOUNTS) != unmounts, "the code to bring a save")
    box.wait(DRAWING_SECONDS)


def _run_a_pub_on_1_1(box):
    _install(box, "1.1.0", key_on_the_card(box))
    forget_the_libraries(box)
    players = json.dumps(REGULARS)
    box.run(f"printf '%s\\n' 'players = {players}' 'league_turns = 1' >>/etc/shutbox/config.toml")
    box.shut_down()
    configure(box.card)
    image.write_boot_file(box.card, "season.txt", a_season_on_1_1())
    box.switch_on()
    teach_the_wiring(box)
    take_english(box)
    box.run("systemctl stop shutbox")
    options = "--no-touch --config /etc/shutbox/config.toml --data-dir /var/lib/shutbox"
    box.run(f"runuser -u shutbox -- shutbox replay {options} - </boot/firmware/season.txt")
    box.run("systemctl start shutbox")


def release_update(box, random):
    file = make_update(box, None, {})
    version = file.stem.removeprefix("shutbox-")
    _run_a_pub_on_1_1(box)
    player = Player(box, random)
    player.step()
    box.screen("released")
    games, league, set_up = _games(box), _table(box), _set_up(box)
    assert (len(games), len(league), set_up[0]) == (5 + 4 + 3, 4, REGULARS)
    assert {"volume", "tile_pins", "roll_pin"} <= set(set_up[1]), set_up
    yield "1.1.0 had regulars, a league, a code, settings and wiring, and was in a cup's heat"

    box.switch_off()
    box.switch_on()
    (stick := sticks.fat(box.out / "stick.img", 200)).put(file, file.name)
    _save_with_the_code(box, stick)
    answer_yes(box, "update")
    pull_when_told(box)
    assert outcome(box) == f"installed {version}", box.run("journalctl --unit shutbox-update")
    player.expect_another_version()
    for after_a_cut in (False, True):
        if after_a_cut:
            box.switch_off()
            box.switch_on()
        showing(box)
        player.come_back()
        assert box.run("shutbox --version") == f"shutbox {version}"
        _assert_only_fields_added(games, _games(box))
        _assert_only_fields_added(league, _table(box))
        assert _set_up(box) == set_up
        assert "Read-only file system" in box.attempt("touch /usr/litter")[1]
        assert box.run("systemctl --failed --no-legend") == ""
    box.screen("updated")
    yield f"{version} came from a stick, and kept the roll, export, table, regulars and settings"

    _save_with_the_code(box, stick)
    pull_out(box)
    _, folder = saves(stick)
    assert "No check failed" in (report := stick.read(f"{folder}/doctor.txt")), report
    assert all(name in stick.read(f"{folder}/cup-1.html") for name in REGULARS)
    player.come_back()
    player.play_to_the_end()
    winners = {row["player"] for row in _games(box)[5 + 4 :] if row["won"] == "1"}
    finalists = {row["player"] for row in _table(box, "--of cup") if row["round"] == 2}
    assert len(winners) == 2 and finalists == winners, (winners, finalists)
    yield "the old code saved to the stick, and on the old wiring the heat was played to its end"
