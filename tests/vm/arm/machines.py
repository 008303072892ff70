"""QEMU's two ARM machines. Each starts from the files on the card, as a Pi's firmware does."""

import socket
from base64 import b64encode

from tests.vm import image
from tests.vm.arm.base import DEVICE_TREE
from tests.vm.machine import SCREEN_AND_USB, Machine

GPIO_SET, GPIO_CLEAR = 0x3F20001C, 0x3F200028
# On a busy PC, the game can take longer to start, or to draw a page, than its unit allows.
PATIENT_UNIT = b"[Service]\nTimeoutStartSec=1200\nWatchdogSec=300\n"


def _firmware(card, folder):
    for name in ("kernel8.img", "initramfs8", DEVICE_TREE):
        image.run("mcopy", "-i", f"{card}@@{image.BOOT_AT}", f"::{name}", folder)
    return f"-kernel {folder}/kernel8.img -initrd {folder}/initramfs8"


def drop_in(name, lines):
    """The word for the kernel's command line that adds those lines to the game's unit."""
    credential = f"systemd.unit-dropin.shutbox.service~{name}:{b64encode(lines).decode()}"
    return f"systemd.set_credential_binary={credential}"


class _Arm(Machine):
    qemu = "qemu-system-aarch64"

    def switch_on(self, *kernel_words):
        super().switch_on(*kernel_words, drop_in("patient", PATIENT_UNIT))


class Virt(_Arm):
    """It has a screen, and simulated GPIO lines."""

    shell_port = "ttyS0"
    card_on_usb = False

    def _hardware(self, folder):
        reader = "usb-storage" if self.card_on_usb else "virtio-blk-pci"
        return f"""
            -M virt -cpu cortex-a53 -m 512 {_firmware(self.card, folder)}
            -serial chardev:console -device pci-serial,chardev=shell {SCREEN_AND_USB}
            -drive file={self.card},format=raw,if=none,id=card -device {reader},drive=card
        """


class Pi3(_Arm):
    """It has the Pi's own GPIO block and SD slot, but no screen that the game can use."""

    shell_port = "ttyS1"

    def _hardware(self, folder):
        return f"""
            -M raspi3b {_firmware(self.card, folder)} -dtb {folder}/{DEVICE_TREE}
            -serial chardev:console -serial chardev:shell -drive file={self.card},format=raw,if=sd
            -qtest unix:{folder}/pins,server=on,wait=off -qtest-log none
        """

    def set_switch(self, pin, closed):
        """QEMU has no wires. A write to the block's own registers sets the level of an input."""
        (self.closed.add if closed else self.closed.discard)(pin)
        with socket.socket(socket.AF_UNIX) as link:
            link.connect(str(self._folder / "pins"))
            link.sendall(f"writel {GPIO_CLEAR if closed else GPIO_SET:#x} {1 << pin:#x}\n".encode())
            assert link.recv(100).startswith(b"OK")

    def tap(self, pin):
        for closed in (True, False):
            self.set_switch(pin, closed)
            self.wait(0.6)
