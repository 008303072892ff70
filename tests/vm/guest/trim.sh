#!/bin/bash
# Takes out of the boot what the box has no use for. Emulated, each program costs about a second.
# It runs inside the virtual Pi's root.
set -euo pipefail

systemctl --root=/ mask serial-getty@ttyS0.service modprobe@.service kmod-static-nodes.service \
    dev-{hugepages,mqueue}.mount sys-kernel-{debug,tracing}.mount sys-fs-fuse-connections.mount \
    proc-sys-fs-binfmt_misc.automount e2scrub_reap.service timers.target \
    systemd-{binfmt,modules-load,udev-load-credentials,tmpfiles-setup-dev{,-early}}.service
find /usr/lib/systemd/system-generators -type f ! -name systemd-fstab-generator -delete
rm -f /usr/lib/udev/rules.d/{60-{autosuspend,dmi-id,fido-id,persistent-*},90-iocost}.rules
printf 'blacklist %s\n' pcspkr lpc_ich vga16fb qemu_fw_cfg joydev sha{1,256,512}_ssse3 \
    >/etc/modprobe.d/virtual-pi.conf

# The root is named outright, so the initramfs needs no udev to find it.
rm -f /usr/share/initramfs-tools/{hooks/dmsetup,{hooks,scripts/init-top,scripts/init-bottom}/udev}
update-initramfs -u
