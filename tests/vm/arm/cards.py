"""The stages of a card written from the image: its first boot, Imager's settings, and its speed."""

import csv
import json
import statistics
import time
from contextlib import suppress

from systemd.release import layout
from tests.vm import image, sticks
from tests.vm.arm.machines import drop_in
from tests.vm.caretaker import LINK, plug_in
from tests.vm.eyes import Eyes
from tests.vm.machine import ASKING_PAUSE
from tests.vm.player import ROLL_PIN, Player
from tests.vm.setting_up import configure, set_up_a_new_box, showing

CARD_BYTES = 4096 * image.MIB
FIRST_BOOT_SECONDS = 1200
BOOTS = 5  # single boots vary by a quarter
# The least that any game could do: it imports the two libraries, and fills the screen with green.
BARE_PROGRAM = b"""[Service]
Environment=SDL_VIDEODRIVER=kmsdrm
ExecStart=
ExecStart=/opt/shutbox/current/bin/python -c "import gpiozero, time; from pygame import display; \
display.init(); display.set_mode().fill('green'); display.flip(); time.sleep(600)"
"""
IDENTITY = "cat /etc/machine-id /etc/ssh/ssh_host_ed25519_key.pub"
SSH_LISTENS = "grep -qi ':0016 0*:0000 0A' /proc/net/tcp /proc/net/tcp6"

# What Imager writes when it is given a host name, a user with a key, SSH and Wi-Fi.
WIFI, WIFI_PASSWORD = "Red Lion", "last orders"
USER_DATA = """#cloud-config
manage_resolv_conf: false
hostname: redlion
manage_etc_hosts: true
packages: [avahi-daemon]
apt: {preserve_sources_list: true}
timezone: Europe/London
user: {name: maker, shell: /bin/bash, lock_passwd: true, sudo: null, ssh_authorized_keys: [%s]}
ssh_pwauth: false
runcmd: [[systemctl, enable, --now, ssh]]
"""
_WLAN = {"dhcp4": True, "optional": True, "access-points": {WIFI: {"password": WIFI_PASSWORD}}}
NETWORK_CONFIG = json.dumps({"network": {"version": 2, "wifis": {"wlan0": _WLAN}}})
ACCESS_POINT = f"""ap_scan=2
network={{
    ssid="{WIFI}"
    psk="{WIFI_PASSWORD}"
    mode=2
    key_mgmt=WPA-PSK
    proto=RSN
    frequency=2412
}}
"""


def write_to_a_card(card):
    """On a Pi, the initramfs of Raspberry Pi OS lengthens the partition at the first boot."""
    layout.lengthen(card, CARD_BYTES)


def _until_set_up(box):
    enabled = "/etc/systemd/system/multi-user.target.wants/shutbox-first-boot.service"
    box.until_inside(f"[[ ! -L {enabled} ]]", FIRST_BOOT_SECONDS)
    jobs = "systemctl list-jobs --no-legend shutbox-first-boot*"
    box.until(lambda: box.run(jobs) == "", "the end of the set-up", pause=ASKING_PAUSE)


def _assert_read_only(box):
    for folder in ("/", "/usr", "/opt/shutbox", "/etc/shutbox", "/boot/firmware"):
        assert "Read-only file system" in box.attempt(f"touch {folder}/litter")[1], folder


def _assert_no_cloud_init(box):
    assert box.attempt("systemctl is-active cloud-init-main cloud-init-local cloud-final")[0]


def first_boot(box, random):
    write_to_a_card(box.card)
    configure(box.card)
    box.switch_on()
    showing(box)
    yield f"the first boot was in the wizard after {time.monotonic() - box.switched_on_at:.0f} s"
    _until_set_up(box)
    _assert_read_only(box)
    assert box.run("ls /sys/class/net") == "lo"
    assert box.run("systemctl --failed --no-legend") == ""
    assert box.run("systemctl show --value --property ConditionResult userconfig") == "no"
    assert box.run("awk -F: '$2 !~ /^[!*]/' /etc/shadow") == ""
    assert box.attempt(SSH_LISTENS)[0] and box.attempt("systemctl is-enabled ssh")[0]
    size, free = (int(n) for n in box.run("df --output=size,avail -m /var/lib/shutbox").split()[2:])
    assert size > 0.9 * CARD_BYTES / image.MIB
    yield f"no network, password or SSH; a read-only root that grew to {size} MB, {free} free"

    set_up_a_new_box(box)
    player = Player(box, random)
    player.play_to_the_end()
    box.screen("result")
    rows = csv.DictReader(box.run("shutbox export").splitlines())
    assert [int(row["total"]) for row in rows] == player.scores
    yield f"screen, dice board and export agreed on a game that scored {player.scores[0]}"
    yield box.run("systemd-analyze security --threshold=20 shutbox").splitlines()[-1]

    player.step()
    identity = box.run(IDENTITY)
    box.switch_off()
    box.card_on_usb = True
    box.switch_on()
    player.come_back()
    _assert_read_only(box)
    _assert_no_cloud_init(box)
    assert box.run(IDENTITY) == identity
    assert box.run("systemctl --failed --no-legend") == ""
    yield "after a cut at the wall it had the same game and the same id, and no cloud-init"
    box.run("udevadm settle")
    assert box.run("findmnt -no SOURCE /") == "/dev/sda2" and box.attempt(f"test -L {LINK}")[0]
    box.run("systemctl stop shutbox")
    plug_in(box, sticks.fat(box.out / "stick.img").file)
    assert box.run(f"readlink {LINK}") == "sdb"
    yield "started from a USB disk, it took a second disk for a stick, and not its own"
    box.shut_down()
    (box.out / "identity.txt").write_text(identity)
    image.copy_card(box.card, box.out / "set-up.img")


def _joins_the_wifi(box):
    """The machine gets two simulated radios, and the second becomes the pub's access point."""
    box.run("modprobe mac80211_hwsim radios=2 && udevadm settle")
    box.until(lambda: box.attempt("nmcli device set wlan1 managed no")[0] == 0, "the radios")
    box.run("wpa_supplicant -B -i wlan1 -c /boot/firmware/access-point.conf")
    status = "wpa_cli -i wlan0 status"
    joined = box.until(lambda: "=COMPLETED" in (said := box.attempt(status)[1]) and said, "Wi-Fi")
    return f"ssid={WIFI}" in joined


def imager(box, random):
    write_to_a_card(box.card)
    key = image.maker_key(box.out, "login")
    cmdline = image.read_boot_file(box.card, "cmdline.txt").strip()
    for name, text in {
        "cmdline.txt": f"{cmdline} ds=nocloud;i=rpi-imager-1",
        "meta-data": "instance-id: rpi-imager-1\n",
        "user-data": USER_DATA % json.dumps(key.with_suffix(".pub").read_text().strip()),
        "network-config": NETWORK_CONFIG,
        "access-point.conf": ACCESS_POINT,
        "login-key": key.read_text(),
    }.items():
        image.write_boot_file(box.card, name, text)
    box.switch_on("modprobe.blacklist=bochs")  # when SSH is needed most
    _until_set_up(box)
    assert "Waiting for a screen" in box.service("StatusText")
    identity = box.run(IDENTITY)
    others = (box.out / "identity.txt").read_text().split()
    assert set(identity.split()) & set(others) == {"ssh-ed25519"}
    yield "the first boot finished with no screen; id and host key differ from the other card's"

    box.switch_off()
    box.switch_on()
    showing(box)
    _assert_read_only(box)
    _assert_no_cloud_init(box)
    box.until(lambda: box.attempt(SSH_LISTENS)[0] == 0, "SSH")
    box.run("install -m 0600 /boot/firmware/login-key /run")
    ssh = "ssh -q -i /run/login-key -o StrictHostKeyChecking=no maker@127.0.0.1"
    said = box.run(f"{ssh} 'whoami; hostname; readlink /etc/localtime'").split()
    assert said[:2] == ["maker", "redlion"] and said[2].endswith("Europe/London"), said
    assert box.run(IDENTITY) == identity
    assert _joins_the_wifi(box)
    yield "after a cut, under the read-only root: Imager's name, zone, user, SSH and Wi-Fi all held"


def _seconds_since_power(box):
    """By the clock, and of QEMU's own work, which other work on this PC hardly changes."""
    return time.monotonic() - box.switched_on_at, box.processor_seconds()


def _seconds_to_a_press(box):
    """Up to a tap that is made as soon as the game shows. It must throw the dice."""

    def game():
        with suppress(ValueError):
            return Eyes(box.screen())

    box.switch_on()
    eyes = box.until(game, "the game's picture", pause=1)
    seconds = _seconds_since_power(box)
    box.tap(ROLL_PIN)
    box.until(lambda: (table := eyes.read(box.screen())) and table.dice, "the first tap's dice")
    (box.out / "boot.log").write_text(box.run("journalctl --boot --output short-monotonic"))
    return seconds


def _seconds_to_a_bare_frame(box):
    box.switch_on(drop_in("bare", BARE_PROGRAM))
    box.until(lambda: box.screen().get_at((0, 0))[:3] == (0, 255, 0), "a bare frame", pause=1)
    return _seconds_since_power(box)


def _seconds_to_a_prompt(box):
    image.write_boot_file(box.card, "shutbox/login", "")
    box.switch_on()
    box.until(lambda: box.attempt("[[ $(</dev/vcs1) == *login:* ]]")[0] == 0, "a prompt", pause=1)
    return _seconds_since_power(box)


def _median(times):
    each = ", ".join(f"{seconds:.0f}" for seconds in times)
    return f"{statistics.median(times):.0f} s ({each})"


def boot_time(box, random):
    """In turn, so that a busy PC slows both alike."""
    goals = {
        "a game that takes a press": _seconds_to_a_press,
        "a bare program's frame": _seconds_to_a_bare_frame,
        "a bare prompt": _seconds_to_a_prompt,
    }
    times = {what: [] for what in goals}
    for what in [*goals] * BOOTS:
        image.copy_card(box.out / "set-up.img", box.card)
        times[what].append(goals[what](box))
        box.switch_off()
    for what, own in times.items():
        clock, processor = map(_median, zip(*own, strict=True))
        yield f"power to {what}: {clock} by the clock, {processor} of the processor"
    game, frame, prompt = (min(processor for _, processor in own) for own in times.values())
    yield f"the quickest of each, in the processor's time: {game / prompt:.2f} times a bare prompt"
    yield f"a program that only shows a frame: {frame / prompt:.2f} times a bare prompt"
