#!/bin/bash
# Installs shutbox on a Raspberry Pi, or upgrades it. See docs/install.md.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$(readlink -f "$0")")/common.sh"
source "$HERE/needs.sh"

USAGE="usage: sudo $0 [--read-only | --writable] [--key FILE.pub]"
# A copy of the repository, or a bundle from an image or an update, which has the program as wheels.
SOURCE=$(dirname "$HERE")
START_SECONDS=120
TRIAL_SECONDS=20 # longer than the unit's WatchdogSec

check_system() {
    [[ -f $SOURCE/pyproject.toml || -d $SOURCE/wheels ]] ||
        refuse "run install.sh from a whole copy of shutbox"
    command -v apt-get >/dev/null || refuse "this needs Raspberry Pi OS, or Debian"
    [[ $(getconf LONG_BIT) == 64 ]] || refuse "this needs the 64-bit Raspberry Pi OS"
    if [[ $(findmnt --noheadings --output FSTYPE /) == overlay ]]; then
        refuse "the root is an overlay, which would forget the install and every game." \
            "Turn it off in raspi-config and reboot. Then use --read-only instead"
    fi
    if [[ -e /etc/systemd/system/display-manager.service ]] &&
        [[ $(systemctl get-default) == graphical.target ]]; then
        refuse "a desktop would hold the screen." \
            "First run: sudo systemctl set-default multi-user.target"
    fi
}

installed() { [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>&1) == installed ]]; }

check_key() {
    [[ -f $key ]] || refuse "there is no file $key"
    grep -qE '^(ssh|ecdsa|sk)-[^ ]+ AAAA' "$key" ||
        refuse "$key is not a public key. Give the file from ssh-keygen whose name ends in .pub"
}

# An update has no network. It brings the packages that a box may lack, as a small repository.
apt_get() {
    local only_the_update=()
    if [[ -n $from_stick ]]; then
        mkdir -p "$scratch/lists/partial"
        echo "deb [trusted=yes] file:$SOURCE/debs ./" >"$scratch/sources.list"
        only_the_update=(-o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
            -o "Dir::State::Lists=$scratch/lists" -o APT::Sandbox::User=root)
    fi
    DEBIAN_FRONTEND=noninteractive apt-get "${only_the_update[@]}" "$@"
}

install_packages() {
    local package missing=()
    for package in "${PACKAGES[@]}"; do
        installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]})) || { [[ -z $from_stick ]] && ! installed python3-lgpio; }; then
        say "Installing packages"
        # A power cut may have stopped an earlier try. What this cannot mend, --fix-broken does.
        DEBIAN_FRONTEND=noninteractive dpkg --configure --pending || true
        apt_get update -q
        # lgpio has no wheel for Python 3.13. Where apt lacks it, pip is left to try.
        if apt_get install --simulate python3-lgpio &>/dev/null; then missing+=(python3-lgpio); fi
        apt_get install -qy --fix-broken --no-install-recommends "${missing[@]}"
    fi
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        refuse "this needs Python 3.11 or later, as in Debian 12 and 13"
}

add_user() {
    local group groups
    read -ra groups < <(sed -n 's/^SupplementaryGroups=//p' "$HERE/shutbox.service")
    id shutbox &>/dev/null ||
        useradd --system --user-group --home-dir $DATA --shell /usr/sbin/nologin shutbox
    for group in "${groups[@]}"; do
        groupadd --system --force "$group"
        usermod --append --groups "$group" shutbox
    done
    install -d -m 0750 -o shutbox -g shutbox $DATA
}

build() {
    local extras=$EXTRAS
    installed python3-lgpio || extras+=,pi
    local wanted=("${SOURCE}[$extras]")
    [[ ! -d $SOURCE/wheels ]] || wanted=(--no-index --find-links "$SOURCE/wheels" "shutbox[$extras]")
    say "Building the new version in $new"
    # The venv sees the system's packages only to get lgpio. --ignore-installed gives it its own
    # copy of everything else.
    python3 -m venv --without-pip --system-site-packages "$new"
    python3 -m pip --python "$new/bin/python" install --quiet --ignore-installed --no-cache-dir \
        --only-binary :all: --no-compile --no-warn-conflicts --no-warn-script-location \
        --disable-pip-version-check --root-user-action ignore "${wanted[@]}"
    cp -r "$HERE" "$new/systemd"
    rm -rf "$new/systemd/release" # that runs on a PC
    # Compile now, since the service cannot write bytecode. Skipping folders that it never imports
    # saves minutes on a Pi Zero.
    "$new/bin/python" -m compileall -q -j 0 \
        -x '/(tests?|testing|examples|docs|f2py|distutils|setuptools)/' "$new"/{lib,systemd}
    "$new/bin/python" -Ic 'import shutbox; print(shutbox.__version__)' >"$new/version"
    chmod -R a+rX,go-w "$new/systemd"
    chmod +x "$new"/systemd/{read-only,uninstall}.sh # a copy from a USB stick has lost its modes
}

# Plays a test game with the new version, as the service's user. The hardware is mocked, so a game
# on the screen is not disturbed.
check() (
    say "Checking it"
    install -d -o shutbox "$scratch/check"
    cd "$scratch/check"
    grep -qs KMSDRM "$new"/lib/python3*/site-packages/pygame*.libs/libSDL2-* ||
        refuse "this pygame cannot draw without a desktop: it has no KMSDRM driver"
    runuser -u shutbox -- "$new/bin/python" -c 'import lgpio, numpy, shutbox.commands.kiosk'
    printf '%s\n' 'dice 5 6 2 2' press 'down 9 2' press power-cycle 'screenshot table.png' state |
        runuser -u shutbox -- "$new/bin/shutbox" replay --data-dir data - >state
    grep -qF '"open": [1, 3, 4, 5, 6, 7, 8]' state || refuse "it played a test game wrongly"
)

# From here until end_trial, a failure or a power cut brings back the old version: see undo.sh.
begin_trial() {
    put_all UNDO_FILES "$new/systemd"
    on_card enable shutbox-undo.service
    ln -s "$old" "$scratch/trial/old"
    ln -s "$new" "$scratch/trial/new"
    sync
    mv -T "$scratch/trial" $TRIAL
    sync
}

# Starts the new version as the real service, and fails unless it runs for TRIAL_SECONDS.
try_on_the_screen() {
    say "Trying it on the screen"
    systemctl stop shutbox.service
    stopped=yes
    # Keep a copy of the store for undo, as the new version may change it to a newer format.
    in_data_as_game "find . -maxdepth 1 -name 'shutbox.db*' -o -name backups | tar -c -T -" \
        >"$scratch/trial/records.tar"
    begin_trial
    put /dev/null $NO_PLAY
    switch_to "$new"
    local since first
    since=$(journalctl --quiet --lines 0 --show-cursor | sed -n 's/^-- cursor: //p')
    if timeout $START_SECONDS systemctl start shutbox.service; then
        first=$(systemctl show --property InvocationID,ActiveState shutbox.service)
        sleep $TRIAL_SECONDS
        [[ $first == *=active* ]] &&
            [[ $(systemctl show --property InvocationID,ActiveState shutbox.service) == "$first" ]] &&
            return
    fi
    journalctl --unit shutbox.service --after-cursor "$since" --output cat | tail -n 30 >&2
    refuse "the new version did not stay on the screen"
}

set_up_the_box() {
    ln -sfn $CURRENT/bin/shutbox $COMMAND
    ln -sfn /dev/null $UNITS/ctrl-alt-del.target
    [[ -e $CONFIG/config.toml ]] || put "$SOURCE/config.example.toml" $CONFIG/config.toml
    if [[ -d $BOOT && ! -d $BOOT/shutbox ]]; then
        put "$SOURCE/config.example.toml" $BOOT/shutbox/config.toml
    fi
    if [[ -f $BOOT/cmdline.txt ]] && ! grep -qF "$BOOT_WORDS" $BOOT/cmdline.txt; then
        put <(sed "s/$QUIET_BOOT//; 1s/[[:space:]]*\$/$BOOT_WORDS/" $BOOT/cmdline.txt) $BOOT/cmdline.txt
    fi
    [[ -z $key ]] || put "$key" $CONFIG/update-key.pub
    install -d -m 0700 $PROGRAM/inbox
    # Until cloud-init has finished once, it still has Imager's settings to apply.
    [[ ! -e /var/lib/cloud/instance/boot-finished ]] || retire_cloud_init
    on_card enable shutbox.service
}

# Runs if the install fails: puts back the old version and its store, and removes the new one.
undo() {
    set +e
    trap '' HUP INT TERM PIPE
    [[ ! -d $TRIAL ]] || bash "$new/systemd/undo.sh"
    [[ -z $stopped ]] || systemctl start --no-block shutbox.service
    [[ -d $TRIAL || $(readlink $CURRENT) == "$new" ]] || rm -rf "$new"
    rm -rf "$scratch"
    echo "shutbox: the install failed${old:+, and the old version stays in use}." >&2
}

read_options() {
    while (($#)); do
        case $1 in
        --read-only) read_only=on ;;
        --writable) read_only=off ;;
        --key)
            [[ -n ${2:-} ]] || refuse "$USAGE"
            key=$(realpath -m -- "$2")
            shift
            ;;
        --from-stick) from_stick=yes ;; # for update.sh
        -h | --help) echo "$USAGE" && exit ;;
        *) refuse "$USAGE" ;;
        esac
        shift
    done
}

read_only='' key='' from_stick=''
read_options "$@"
[[ -z $key ]] || check_key
take_the_card "$@"
check_system
cd /
[[ ! -d $TRIAL ]] || bash $TRIAL/new/systemd/undo.sh # an earlier install was killed

old=$(readlink -e $CURRENT || true) stopped=
if [[ -z $old$read_only && -t 0 ]]; then
    echo "A read-only root spares the SD card, but the system then forgets its own changes."
    read -rp "Make the card read-only, but for the games? [y/N] " answer
    [[ $answer != [Yy]* ]] || read_only=on
fi

new=$PROGRAM/versions/$((${old:+${old##*/}} + 1))
scratch=$PROGRAM/scratch
rm -rf "$new" $scratch
mkdir -p $scratch/{trial,tmp}
trap undo EXIT
install_packages
add_user
TMPDIR=$scratch/tmp build # /tmp may be in memory, of which a Zero has little
check
if [[ -n $from_stick ]] || { booted && systemctl --quiet is-active shutbox.service; }; then
    try_on_the_screen
else
    [[ -z $old ]] || begin_trial
    switch_to "$new"
fi
set_up_the_box
[[ ! -d $TRIAL ]] || end_trial
trap - EXIT
if booted && [[ -z $stopped ]]; then
    systemctl try-restart --no-block shutbox.service # it may be waiting for a screen
fi
rm -rf $scratch
find $PROGRAM/versions -mindepth 1 -maxdepth 1 ! -path "$new" -exec rm -rf {} +
sync
[[ -z $read_only ]] || "$new/systemd/read-only.sh" "$read_only"

say "shutbox $(<"$new/version") is installed."
[[ -n $stopped && -z $read_only ]] || ! booted || say "To start the box: sudo reboot"
