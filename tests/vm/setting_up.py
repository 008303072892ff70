"""The maker's stages: install, upgrade, the read-only root and uninstall."""

import time

from pygame import image as pictures
from pygame import transform

from tests.vm import image
from tests.vm.player import PINS, ROLL_PIN, Player

INSTALL_SECONDS = 1800
SCRIPTS = "/opt/shutbox/current/systemd"
UNPACK = "rm -rf ~/shutbox; mkdir ~/shutbox; cd ~/shutbox; tar -xf /dev/vdb"
NEXT_VERSION = """sed -i 's/^__version__ = .*/__version__ = "99.0"/' shutbox/__init__.py"""
# It passes every check that needs no screen, and spoils the store as a migration might.
FAILS_ON_THE_SCREEN = (
    r"""printf '%s\n' 'import sqlite3' 'def run(args):'"""
    """ '    sqlite3.connect("/var/lib/shutbox/shutbox.db").execute("PRAGMA user_version=999")'"""
    """ '    raise RuntimeError("a bad release")' >>shutbox/commands/kiosk.py"""
)


def installer(box, change="true", options=""):
    command = f"{UNPACK}; {change}; sudo ./systemd/install.sh {options}"
    return box.attempt(command, INSTALL_SECONDS)


def showing(box):
    """Waits for the game's first frame, and returns the screen once it is still."""
    box.until(lambda: box.service("ActiveState") == "active", "the service to be ready")
    return _next_picture(box, None)


def _next_picture(box, old, seconds=60):
    def still():
        first = pictures.tobytes(box.screen(), "RGB")
        box.wait(1)
        lit = max(transform.average_color(picture := box.screen())[:3]) > 30
        return lit and first != old and first == pictures.tobytes(picture, "RGB") and first

    return box.until(still, "a new, still picture", seconds)


def _teach_the_wiring(box):
    picture = showing(box)
    box.screen("wizard")
    box.wait(5)  # it draws ahead after the first frame, and under emulation would miss a tap
    box.tap(ROLL_PIN, times=2)
    picture = _next_picture(box, picture)
    for pin in PINS.values():
        box.set_switch(pin, True)
        picture = _next_picture(box, picture)
    box.tap(ROLL_PIN)  # there is no tile 10
    for pin in PINS.values():
        box.set_switch(pin, False)
    _next_picture(box, picture)
    box.tap(ROLL_PIN)


def install(box, random):
    box.switch_on()
    began = time.monotonic()
    code, output = installer(box)
    assert code == 0, output
    yield f"the installer took {time.monotonic() - began:.0f} s"
    assert box.run("systemd-analyze verify /etc/systemd/system/shutbox*.service") == ""
    yield box.run("systemd-analyze security --threshold=20 shutbox").splitlines()[-1]
    box.shut_down()
    # QEMU's serial adapter cannot have a Pico's USB id, so its port is named.
    config = image.read_boot_file(box.card, "shutbox/config.toml")
    image.write_boot_file(box.card, "shutbox/config.toml", f'board_port = "/dev/ttyUSB0"\n{config}')
    box.switch_on()
    _teach_the_wiring(box)
    Player(box, random)
    box.screen("new-game")
    assert box.run("systemctl --failed --no-legend") == ""
    yield "the first boot opened the wizard, which learned a wiring that is not the default"
    box.shut_down()
    image.copy_card(box.card, box.out / "installed.img")


def _mid_game(box, random):
    """A finished game in the records, and another one on the table."""
    player = Player(box, random)
    player.play_to_the_end()
    player.step()
    player.step()
    return player


def _kept(box):
    return box.run("shutbox export; cat /etc/shutbox/config.toml /boot/firmware/shutbox/*")


def failed_upgrade(box, random):
    box.switch_on()
    player = _mid_game(box, random)
    before = _kept(box), box.run("shutbox --version; ls /opt/shutbox/versions")
    code, output = installer(box, f"{NEXT_VERSION}; {FAILS_ON_THE_SCREEN}")
    assert code and "a bad release" in output and "old version stays" in output, output
    showing(box)
    player.come_back()
    assert (_kept(box), box.run("shutbox --version; ls /opt/shutbox/versions")) == before
    player.step()
    yield "a version that spoiled the store and crashed was taken back, and the game went on"


def read_only(box, random):
    box.switch_on()
    box.run("dpkg --remove alsa-utils")  # so that the upgrade has a package to install
    box.run(f"echo 'volume = 2' >>/etc/shutbox/config.toml; {SCRIPTS}/read-only.sh on")
    box.shut_down()
    box.switch_on()
    player = _mid_game(box, random)
    assert box.run("systemctl --failed --no-legend") == ""
    for folder in ("/", "/usr", "/opt/shutbox", "/etc/shutbox", "/boot/firmware"):
        assert "Read-only file system" in box.attempt(f"touch {folder}/litter")[1], folder
    box.run("touch /etc/litter /var/litter /home/litter; sync")
    before = _kept(box)
    code, output = installer(box, NEXT_VERSION, "--read-only")
    assert code == 0 and "Trying it on the screen" in output, output
    player.come_back()
    assert box.attempt("touch /usr/litter || touch /boot/firmware/litter")[0]
    assert _kept(box) == before
    player.step()
    box.switch_off()
    box.switch_on()
    player.come_back()
    assert box.run("shutbox --version") == "shutbox 99.0"
    assert "ok installed" in box.run("dpkg --status alsa-utils")
    assert box.run("find /etc /var /home -name litter") == ""
    yield "only the data took writes; an upgrade kept config and games, and outlived a power cut"
    box.run(f"{SCRIPTS}/read-only.sh off")
    box.shut_down()
    box.switch_on()
    box.run("touch /usr/litter /boot/firmware/litter")
    yield "turned off, the card took writes again"


def uninstall(box, random):
    box.switch_on()
    Player(box, random)
    box.run(f"cp -r {SCRIPTS} /tmp; {SCRIPTS}/uninstall.sh")
    leftovers = "find /etc /opt /usr/local /var /boot -name '*shutbox*' -prune"
    kept = {"/etc/shutbox", "/var/lib/shutbox", "/boot/firmware/shutbox"}
    ours = "/etc/systemd/system/shutbox.service.d"  # the test's own drop-in
    assert set(box.run(leftovers).split()) == {*kept, ours}
    box.run("/tmp/systemd/uninstall.sh --purge && ! id shutbox")
    assert box.run(leftovers) == ours
    box.shut_down()
    assert image.read_boot_file(box.card, "cmdline.txt") == image.CMDLINE
    box.switch_on()
    box.until(lambda: box.attempt("grep -q login: /dev/vcs1")[0] == 0, "a login prompt")
    yield "it kept config and data until --purge, and the login prompt came back"
