"""The game's side of the caretaker, which does as root the few things that the game may not.

`docs/install.md` describes the caretaker. A request is one line, and so is its answer.
"""

import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

SOCKET = Path("/run/shutbox-caretaker.sock")
STICK = Path("/dev/shutbox-stick")  # exists while a USB disk is plugged in
UPDATE_OUTCOME = Path("/run/shutbox-update/outcome")
UPDATE_ON_TRIAL = Path("/run/shutbox-update/trial")  # exists while this version can be taken back
PATIENCE_SECONDS = 15 * 60  # copying an update from a slow stick is the longest request
UNREACHABLE = "unreachable"


class Refused(Exception):
    """The caretaker said no, or cannot be reached. `reason` is one of its fixed words."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(f"{reason} {detail}".strip())
        self.reason = reason


class Caretaker:
    """One connection. A stick that it has mounted is unmounted when it closes."""

    _socket: socket.socket
    _answers: TextIO

    def __init__(self) -> None:
        if sys.platform == "win32":
            raise Refused(UNREACHABLE)
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM)
        self._socket.settimeout(PATIENCE_SECONDS)
        try:
            self._socket.connect(str(SOCKET))
        except OSError as error:
            self._socket.close()
            raise Refused(UNREACHABLE, str(error)) from None
        self._answers = self._socket.makefile("r", encoding="utf-8", errors="replace")

    def ask(self, request: str) -> str:
        """Sends the request, and returns what follows `ok` in the answer. Raises Refused."""
        if not request.isprintable():  # a file's name must not be able to end the line
            raise Refused("damaged")
        try:
            self._socket.sendall(f"{request}\n".encode())
            verdict, _, rest = self._answers.readline().strip().partition(" ")
        except OSError as error:
            raise Refused(UNREACHABLE, str(error)) from None
        if verdict != "ok":
            reason, _, detail = rest.partition(" ")
            raise Refused(reason or UNREACHABLE, detail)
        return rest

    def close(self) -> None:
        self._answers.close()
        self._socket.close()


def update_outcome() -> tuple[str, str] | None:
    """The stage ("installing", "installed" or "failed") and version of this boot's last update."""
    with suppress(OSError, ValueError):
        stage, version = UPDATE_OUTCOME.read_text("utf-8").split()
        return stage, version
    return None
