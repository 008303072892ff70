# Paths and helper functions shared by the scripts in this folder.
# shellcheck shell=bash disable=SC2034

set -Eeuo pipefail
umask 022
export PATH=/usr/sbin:/usr/bin:/sbin:/bin

HERE=$(dirname "$(readlink -f "$0")")
PROGRAM=/opt/shutbox
CURRENT=$PROGRAM/current
TRIAL=$PROGRAM/trial # exists while an upgrade can still be taken back
COMMAND=/usr/local/bin/shutbox
CONFIG=/etc/shutbox
DATA=/var/lib/shutbox
BOOT=/boot/firmware
QUIET_BOOT=' quiet logo.nologo'
# For cmdline.txt. Without the last word, a Pi's kernel ignores a unit's MemoryMax.
BOOT_WORDS="$QUIET_BOOT cgroup_enable=memory"
MEMORY=/run/shutbox-read-only # exists while the root is read-only
UPDATE=/run/shutbox-update
NO_PLAY=$UPDATE/trial # the game waits while this exists, since an undo would lose what was played
NO_CLOUD_INIT=/etc/cloud/cloud-init.disabled

UNITS=/etc/systemd/system
declare -A KIOSK_FILES=(
    [shutbox.service]=$UNITS/shutbox.service
    [shutbox-console.service]=$UNITS/shutbox-console.service
    [shutbox-read-only.service]=$UNITS/shutbox-read-only.service
    [shutbox-caretaker.socket]=$UNITS/shutbox-caretaker.socket
    [shutbox-caretaker@.service]=$UNITS/shutbox-caretaker@.service
    [shutbox-update.service]=$UNITS/shutbox-update.service
    [shutbox-clock.service]=$UNITS/shutbox-clock.service
    [shutbox-sound@.service]=$UNITS/shutbox-sound@.service
    [shutbox-report.timer]=$UNITS/shutbox-report.timer
    [shutbox-report.service]=$UNITS/shutbox-report.service
    [shutbox-web.path]=$UNITS/shutbox-web.path
    [shutbox-web.service]=$UNITS/shutbox-web.service
    [drop-ins/watchdog.conf]=/etc/systemd/system.conf.d/10-shutbox.conf
    [drop-ins/getty.conf]=$UNITS/getty@.service.d/shutbox.conf
    [drop-ins/userconfig.conf]=$UNITS/userconfig.service.d/shutbox.conf
    [drop-ins/dphys-swapfile.conf]=$UNITS/dphys-swapfile.service.d/shutbox.conf
    [drop-ins/journald.conf]=/etc/systemd/journald.conf.d/90-shutbox.conf
    [drop-ins/logind.conf]=/etc/systemd/logind.conf.d/90-shutbox.conf
    [drop-ins/timesyncd.conf]=/etc/systemd/timesyncd.conf.d/90-shutbox.conf
    [drop-ins/sysctl.conf]=/etc/sysctl.d/99-shutbox.conf
    [drop-ins/udev.rules]=/etc/udev/rules.d/70-shutbox.rules
)
declare -A READ_ONLY_FILES=(
    [drop-ins/boot-mount.conf]=$UNITS/boot-firmware.mount.d/shutbox.conf
    [drop-ins/rpi-swap.conf]=/etc/rpi/swap.conf.d/90-shutbox.conf
)
# This one stays when a version is taken back, because it is what takes it back.
declare -A UNDO_FILES=([shutbox-undo.service]=$UNITS/shutbox-undo.service)
declare -A IMAGE_FILES=(
    [shutbox-first-boot.service]=$UNITS/shutbox-first-boot.service
    [drop-ins/first-boot.preset]=/etc/systemd/system-preset/00-shutbox.preset
)

say() { printf '==> %s\n' "$*"; }

refuse() {
    printf 'shutbox: %s\n' "$*" >&2
    exit 2
}

# put FILE PLACE: copies FILE to PLACE atomically, so a power cut cannot leave half a file.
put() {
    mkdir -p "$(dirname "$2")"
    cat "$1" >"$2.new"
    sync "$2.new"
    mv "$2.new" "$2"
}

# put_all TABLE FOLDER: puts each file of one of the tables above in its place.
put_all() {
    local -n places=$1
    local file
    for file in "${!places[@]}"; do put "$2/$file" "${places[$file]}"; done
}

# take_away PLACE...: removes the files, and any unit's drop-in folder that this leaves empty.
take_away() {
    local place
    for place; do
        rm -f "$place"
        case $place in *.d/shutbox.conf) rmdir "${place%/*}" 2>/dev/null || true ;; esac
    done
}

# Runs systemctl directly on the SD card's files. With --root it changes the links itself instead of
# asking systemd, which may see the card as read-only.
on_card() { systemctl --quiet --root=/ "$@"; }

# False inside an image that is being made.
booted() { [[ -d /run/systemd/system ]]; }

# switch_to FOLDER: installs that version's system files, and makes it the current version.
switch_to() {
    local file
    for file in "${!KIOSK_FILES[@]}"; do
        if [[ -e $1/systemd/$file ]]; then
            put "$1/systemd/$file" "${KIOSK_FILES[$file]}"
        else
            take_away "${KIOSK_FILES[$file]}"
        fi
    done
    sync
    ln -sfn "$1" $CURRENT.new
    mv -T $CURRENT.new $CURRENT
    sync
    ! booted || systemctl daemon-reload
}

# The one rename by which an upgrade, or its undoing, becomes final.
end_trial() {
    rm -rf $TRIAL.over
    sync
    mv -T $TRIAL $TRIAL.over
    sync
    rm -rf $NO_PLAY $TRIAL.over
}

# in_data_as_game COMMANDS: the game owns that folder, so root must not follow a link in it.
in_data_as_game() {
    setpriv --reuid shutbox --regid shutbox --clear-groups env --chdir $DATA bash -euc "$1"
}

# announce OUTCOME: tells the game what has become of an update.
announce() { put <(echo "$1") $UPDATE/outcome; }

# cloud-init holds up every boot, though only the first needs it. What it has set up, such as
# Wi-Fi, is in files under /etc, and stays.
retire_cloud_init() {
    [[ ! -d ${NO_CLOUD_INIT%/*} || -e $NO_CLOUD_INIT ]] ||
        put <(echo "Made by shutbox, for a quicker boot.") $NO_CLOUD_INIT
}

make_writable() {
    [[ ! -e $UNITS/shutbox-read-only.service ]] || on_card disable shutbox-read-only.service
    take_away "${READ_ONLY_FILES[@]}"
}

# lock_the_card [OPTION]: waits until no other script is changing the card. The option is flock's.
lock_the_card() {
    (umask 077 && : >>/run/shutbox-install.lock)
    exec 9</run/shutbox-install.lock
    flock "$@" 9
}

# take_the_card "$@": locks out the other install scripts, and makes the SD card writable.
# Under a read-only root, the script runs itself again in a private mount namespace, so the rest of
# the system still sees a read-only card.
take_the_card() {
    ((EUID == 0)) || refuse "this needs root. Run: sudo $0 $*"
    booted || [[ -n ${SHUTBOX_IN_IMAGE:-} ]] ||
        refuse "this needs a system that runs systemd, as a Pi does"
    if [[ -z ${SHUTBOX_HAS_CARD:-} ]]; then
        export SHUTBOX_HAS_CARD=yes
        lock_the_card --wait 5 || refuse "another install is at work. Wait for it to finish"
        [[ -d $MEMORY ]] || return 0
        if mountpoint -q $BOOT; then
            trap 'sync; mount -o remount,ro $BOOT' EXIT
            mount -o remount,rw $BOOT
        fi
        unshare --mount bash "$0" "$@" || exit
        exit
    elif [[ -d $MEMORY && $SHUTBOX_HAS_CARD == yes ]]; then
        SHUTBOX_HAS_CARD=mounted
        # Keep the current name servers, which are only in the /etc overlay that is unmounted next.
        cat /etc/resolv.conf >$MEMORY/resolv.conf 2>/dev/null || true
        umount --lazy /etc /var
        mount -o remount,bind,rw /
        [[ ! -f /etc/resolv.conf ]] || mount --bind $MEMORY/resolv.conf /etc/resolv.conf
    fi
}
