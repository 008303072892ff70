"""What a check has found, and how it is printed."""

import re
from typing import Literal

from engine.frozen import Frozen
from shutbox.messages.bad_input import BadInput

# Python's sqlite3 quotes a value that it cannot decode. In a damaged store that could be the
# landlord's code, and the report is made to be passed on.
_STORED_VALUE = re.compile(r"(Could not decode to UTF-8 column '.*?') with text .*", re.DOTALL)


class Finding(Frozen):
    mark: Literal["ok", "note", "FAIL"]
    text: str
    fix: str = ""
    mistake: BadInput | None = None  # set if the user's input is at fault, for exit code 2

    def printed(self, check: str) -> str:
        text = _STORED_VALUE.sub(r"\1", self.text)
        line = f"{self.mark:6}{check:17}{' '.join(text.split())}"
        lines = f"{line}\n{'':23}Fix: {self.fix}" if self.fix else line
        return lines.encode(errors="replace").decode()  # a file's name need not be UTF-8


def ok(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str) -> Finding:
    """A finding that is worth knowing, but does not stop the box from playing."""
    return Finding("note", text)


def fail(text: str, fix: str, mistake: BadInput | None = None) -> Finding:
    return Finding("FAIL", text, fix, mistake)


KIOSK_ONLY = note("not checked: only the kiosk needs this")
NEEDS_SUDO = note("not checked: run `sudo shutbox doctor` to see this")
REINSTALL = "Run sudo ./systemd/install.sh again, or reinstall shutbox with pip."
