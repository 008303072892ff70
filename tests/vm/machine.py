"""The virtual Pi from outside: its power, screen, switches, dice board and a root shell."""

import json
import os
import re
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import pygame

from firmware_bridge.board.config import BoardConfig
from tests.board.rig import Pico
from tests.vm import image

SIZE = 800, 480
PATIENCE_SECONDS = 300  # emulation is slow, and nothing waits this long unless it fails
# Above all norandmaps: QEMU translates a library again for each address that it is loaded at.
QUICK_BOOT = """norandmaps mitigations=off init_on_alloc=0 cryptomgr.notests lsm=capability audit=0
    initcall_blacklist=tracer_init_tracefs,trace_eval_init,crypto_kdf108_init,init_encrypted"""


class PowerCut(Exception):
    pass


class Machine:
    def __init__(self, out):
        self.out, self.card = out, out / "card.img"
        self.closed = set()  # the pins whose switch is closed. Wood stays put without power
        self._powered = ExitStack()
        self._monitor_lock = threading.Lock()
        self._frozen = threading.Event()

    def switch_on(self, *kernel_words, sound=False):
        """Returns once the system is up, which is before the game is."""
        self._frozen.clear()
        self.switched_on_at = time.monotonic()
        stack = self._powered
        self._folder = folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        board_end, usb_end = os.openpty()
        stack.callback(os.close, board_end)
        stack.callback(os.close, usb_end)
        self.board = stack.enter_context(Pico(board_end, BoardConfig(), folder))
        listeners = [stack.enter_context(_listen(folder / name)) for name in ("monitor", "shell")]
        closed = f'CLOSED="{" ".join(map(str, self.closed))}"'
        # A Pi's firmware takes the command line from the boot partition too.
        cmdline = image.read_boot_file(self.card, "cmdline.txt").split()
        cmdline += [closed, *QUICK_BOOT.split(), *kernel_words]
        boot = self.out / "root/boot"
        speaker = f"-audiodev wav,id=air,path={self.out}/sound.wav -device usb-audio,audiodev=air"
        options = f"""
            -accel tcg -M q35,sata=off,smbus=off,i8042=off -cpu Nehalem -m 512
            -nodefaults -nic none -display none
            -device bochs-display,xres={SIZE[0]},yres={SIZE[1]} -no-reboot
            -kernel {next(boot.glob("vmlinuz-*"))} -initrd {next(boot.glob("initrd.img-*"))}
            -drive file={self.card},format=raw,if=virtio
            -drive file={self.out}/source.tar,format=raw,if=virtio,readonly=on
            -qmp unix:{folder}/monitor -serial file:{self.out}/console.log
            -serial unix:{folder}/shell -device qemu-xhci -device usb-tablet -device usb-kbd
            -chardev serial,id=board,path={os.ttyname(usb_end)}
            -device usb-serial,id=board,chardev=board {speaker * sound}
        """
        command = ["nice", "qemu-system-x86_64", *options.split(), "-append", " ".join(cmdline)]
        log = stack.enter_context((self.out / "qemu.log").open("w"))
        self._qemu = stack.enter_context(subprocess.Popen(command, stderr=log))
        stack.callback(self._qemu.kill)
        monitor, self._shell = (stack.enter_context(one.accept()[0]) for one in listeners)
        self._monitor = stack.enter_context(monitor.makefile("rw"))
        self._shell.settimeout(0.1)
        self.qmp("qmp_capabilities")
        self._hear(r"@@ready\n", PATIENCE_SECONDS)

    def replug_board(self):
        self.qmp("device_del", id="board")
        self.until(lambda: self.attempt("test -e /dev/ttyUSB0")[0], "the board to go")
        self.board.reboot()
        self.qmp("device_add", driver="usb-serial", id="board", chardev="board")

    def freeze(self):
        """The instant of a power cut. The screen keeps its last picture until `switch_off`."""
        self.qmp("stop")
        self._frozen.set()

    def switch_off(self):
        """At the wall."""
        self._powered.close()

    def shut_down(self):
        self._shell.sendall(b"reboot\n")
        self._qemu.wait(PATIENCE_SECONDS)
        self.switch_off()

    def qmp(self, command, **arguments):
        with self._monitor_lock:
            print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor)
            self._monitor.flush()
            while "return" not in (reply := json.loads(self._monitor.readline())):
                assert "error" not in reply, reply
            return reply["return"]

    def _hear(self, ending, seconds):
        heard, give_up_at = b"", time.monotonic() + seconds
        while not (end := re.search(ending, text := heard.decode(errors="replace"))):
            self.wait(0)
            assert time.monotonic() < give_up_at, f"the machine stopped answering after: {text}"
            try:
                heard += self._shell.recv(65536)
            except TimeoutError:
                continue
            assert self._qemu.poll() is None, f"the machine went down after: {text}"
        return text[: end.start()].strip(), end

    def attempt(self, command, seconds=PATIENCE_SECONDS):
        """Runs one line as root. Returns the exit code and the output."""
        self._shell.sendall(f"{command}\n".encode())
        output, end = self._hear(r"@@done (\d+)\n", seconds)
        return int(end[1]), output

    def run(self, command, seconds=PATIENCE_SECONDS):
        code, output = self.attempt(command, seconds)
        assert code == 0, f"`{command}` ended with {code}:\n{output}"
        return output

    def service(self, name):
        return self.run(f"systemctl show --value --property {name} shutbox")

    def wait(self, seconds):
        if self._frozen.wait(seconds):
            raise PowerCut

    def until(self, look, what, seconds=PATIENCE_SECONDS):
        give_up_at = time.monotonic() + seconds
        while not (seen := look()):
            if time.monotonic() > give_up_at:
                raise TimeoutError(f"waited {seconds} s for {what}")
            self.wait(0.3)
        return seen

    def screen(self, save_as=None):
        self.qmp("screendump", filename=str(file := self._folder / "screen.ppm"))
        picture = pygame.image.load(file)
        if save_as:
            pygame.image.save(picture, self.out / f"{save_as}.png")
        return picture

    def set_switch(self, pin, closed):
        (self.closed.add if closed else self.closed.discard)(pin)
        self.run(_pull(pin, closed))

    def tap(self, pin, times=1):
        """Timed inside the machine, and slowly enough for frames that take a while."""
        self.run(f"{_pull(pin, True)}; sleep 0.5; {_pull(pin, False)}; sleep 0.5; " * times)

    def press_keys(self, *keys):
        self.qmp("send-key", keys=[{"type": "qcode", "data": key} for key in keys])
        self.wait(0.3)

    def touch(self, x, y):
        axes = (("x", x / SIZE[0]), ("y", y / SIZE[1]))
        moves = [{"type": "abs", "data": {"axis": a, "value": int(v * 32767)}} for a, v in axes]
        clicks = [[{"type": "btn", "data": {"button": "left", "down": d}}] for d in (True, False)]
        for events in (moves, *clicks):
            self.qmp("input-send-event", events=events)
            self.wait(0.4)

    def bytes_written(self):
        """To the card, as the card counts them."""
        return self.qmp("query-blockstats")[0]["stats"]["wr_bytes"]


def _listen(path):
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(str(path))
    listener.listen()
    listener.settimeout(60)
    return listener


def _pull(pin, closed):
    return f"echo pull-{'down' if closed else 'up'} >/run/pins/sim_gpio{pin}/pull"
