"""The live pages with 50 viewers, ten of them stalled, beside the same game with none.

The real kiosk runs on mock pins, in a league turn, and publishes for the real `shutbox web`. Blocks
of flips with and without viewers alternate. At the end, the server is killed.
"""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from threading import Thread

from benchmarks.box.kiosk import Kiosk
from benchmarks.box.play import megabytes
from benchmarks.lines import Line, p99, report
from engine.input.events import ROLL_SWITCH
from engine.view.view import View
from shutbox.web import SERVICE_FOLDER

VIEWERS, STALLED = 50, 10
BLOCKS, FLIPS = 4, 150  # of each kind, and in each block
MOST_SECONDS, MOST_SLOWING, MOST_GROWTH = 0.25, 1.1, 1.05

Flip = tuple[float, list[int]]  # when it was made or seen, and the tiles that then lay down


def chosen_tiles(event: str) -> list[int]:
    return list(map(int, re.findall(r'"chosen"><span>(\d+)', event)))


async def _view(port: int, stalled: bool, seen: list[Flip]) -> None:
    own = socket.socket()
    own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    own.connect(("127.0.0.1", port))
    own.sendall(b"GET /events HTTP/1.1\r\nHost: box\r\n\r\n")
    if stalled:
        await asyncio.Event().wait()
    reader, _writer = await asyncio.open_connection(sock=own)
    while True:
        event = await reader.readuntil(b"\n\n")
        if b"event: game" in event:
            seen.append((time.monotonic(), chosen_tiles(event.decode())))


async def _viewers(port: int) -> None:
    """Runs the viewers until this process's input closes, and prints what each one saw."""
    seen: list[list[Flip]] = [[] for _ in range(VIEWERS)]
    tasks = [asyncio.create_task(_view(port, n < STALLED, own)) for n, own in enumerate(seen)]
    await asyncio.to_thread(sys.stdin.read)
    print(json.dumps(seen[STALLED:]))
    for task in tasks:
        task.cancel()


class Run:
    def __init__(self, folder: str) -> None:
        self.folder, self.rng = folder, Random(1)
        self.kiosk = Kiosk((1024, 600), self._on_frame)
        self.to_frame: dict[bool, list[float]] = {False: [], True: []}  # by whether viewed
        self.to_viewer: list[float] = []
        self.memory: list[float] = []
        self.flips_after_kill = 0
        self._frame_at: float | None = None
        self._wanted: list[int] = []

    def _on_frame(self, view: View) -> None:
        down = [tile.number for tile in view.tiles if tile.down]
        if self._frame_at is None and down == self._wanted:
            self._frame_at = time.monotonic()

    def _flips(self, count: int, waits: list[float]) -> list[Flip]:
        made: list[Flip] = []
        for _ in range(count):
            down = self.kiosk.box.down
            tile = self.rng.choice(sorted(down)) if len(down) == 3 else self.rng.randint(1, 9)
            self._wanted = sorted(down ^ {tile})
            self._frame_at, began = None, time.monotonic()
            self.kiosk.box.move(tile, tile not in down)
            while self._frame_at is None:
                time.sleep(self.rng.uniform(0.25, 0.3))
            waits.append(self._frame_at - began)
            made.append((began, self._wanted))
        return made

    def _viewed_block(self, port: int) -> None:
        command = [sys.executable, "-m", "benchmarks.viewers", str(port)]
        viewers = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        time.sleep(3)
        made = self._flips(FLIPS, self.to_frame[True])
        for seen in json.loads(viewers.communicate()[0]):
            for began, down in made:
                times = (at - began for at, shown in seen if at > began and shown == down)
                self.to_viewer.append(next(times, 999.0))  # a move that never came

    def play(self) -> None:
        time.sleep(3)
        self.kiosk.dice += (5, 6)
        for pressed in (True, False):
            self.kiosk.box.move(ROLL_SWITCH, pressed)
            time.sleep(0.1)
        command = [sys.executable, "-m", "shutbox", "web", f"--published={self.folder}/live"]
        server = subprocess.Popen([*command, "--port=0"], stdout=subprocess.PIPE, text=True)
        try:
            assert server.stdout
            port = int(server.stdout.readline().rpartition(":")[2].strip("/\n"))
            time.sleep(2)
            for _ in range(BLOCKS):
                self._flips(FLIPS, self.to_frame[False])
                self._viewed_block(port)
                self.memory.append(megabytes(server.pid))
            server.kill()
            self.flips_after_kill = len(self._flips(20, []))
        finally:
            server.kill()
            self.kiosk.done = True


def main() -> int:
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
    Path("build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir="build") as folder:
        os.environ.update({"SHUTBOX_BOOT_DIR": folder, SERVICE_FOLDER: f"{folder}/live"})
        run = Run(folder)
        Thread(target=run.play, daemon=True).start()
        run.kiosk.run(folder, "web=true", "league=true")
    viewed, alone = (1000 * p99(run.to_frame[viewed]) for viewed in (True, False))
    lines = (
        Line("Switch to viewer, p99", 1000 * p99(run.to_viewer), 1000 * MOST_SECONDS, "ms", 1),
        Line("Switch to frame, p99, with viewers", viewed, alone, "ms", MOST_SLOWING),
        Line("Server's memory, last to first", run.memory[-1], run.memory[0], "MB", MOST_GROWTH),
    )
    missed = report(lines) or not run.flips_after_kill
    print(f"The game showed {run.flips_after_kill} of 20 flips after the server was killed.")
    return int(missed)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(main())
    asyncio.run(_viewers(int(sys.argv[1])))
