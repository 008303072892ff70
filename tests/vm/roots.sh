#!/bin/bash
# Builds a bare Debian for the virtual Pi, and a local apt repository for the installer to use.
# Usage: roots.sh SUITE FOLDER PACKAGE...   (the packages that the installer will ask for)
set -euo pipefail

suite=$1 out=$2
shift 2
root=$out/root workshop=$out/workshop
rm -rf --one-file-system "$root" "$workshop"
mkdir -p "$out"

# A small initramfs keeps the boots short.
export SMALL_INITRAMFS=$'MODULES=list\nFSTYPE=ext4\nCOMPRESS=zstd\nRESUME=none\n'
# shellcheck disable=SC2016 # mmdebstrap gives each hook the new root as $1
mmdebstrap --variant=minbase --skip=cleanup/apt \
    --include=systemd,systemd-sysv,systemd-timesyncd,udev,dbus,kmod,login,sudo,procps,zstd \
    --include=e2fsprogs,dosfstools,linux-image-amd64,initramfs-tools,python3 \
    --setup-hook='mkdir -p "$1/etc/initramfs-tools/conf.d" "$1/usr/share/initramfs-tools/modules.d"
        printf %s "$SMALL_INITRAMFS" >"$1/etc/initramfs-tools/conf.d/small"
        printf "virtio_pci\nvirtio_blk\next4\n" >"$1/usr/share/initramfs-tools/modules.d/small"' \
    --customize-hook='rm -f "$1"/var/cache/apt/archives/*.deb' \
    --chrooted-customize-hook="apt-get install -qy --download-only --no-install-recommends $*" \
    "$suite" "$root" &
building=$!
mmdebstrap --variant=apt \
    --include=linux-headers-amd64,linux-source,make,gcc,libc6-dev,xz-utils,swig \
    --include=python3-dev,python3-setuptools "$suite" "$workshop"
wait "$building"

mkdir -p "$root/srv/debs"
mv "$root"/var/cache/apt/archives/*.deb "$root/srv/debs"
rm -rf "$root"/var/lib/apt/lists/* "$root"/var/cache/apt/*.bin "$root"/etc/apt/sources.list.d/*
echo 'deb [trusted=yes] file:/srv/debs ./' >"$root/etc/apt/sources.list"
