"""A count of the changes saved, kept outside the store.

SQLite drops the damaged end of a log without a word, which would put a game back to a roll that
has been seen. The tally is written after each commit, so a store that holds less has lost saves.
"""

import os
import re
from contextlib import suppress
from pathlib import Path


class Tally:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> int:
        """0 if there is none, or it is damaged itself."""
        with suppress(OSError), self.path.open("rb") as file:
            if match := re.match(rb"(\d{12}) \1\s", file.read(32)):
                return int(match[1])
        return 0

    def write(self, changes: int) -> None:
        """In place and with no sync, so it costs no wait. It can lag, but never be ahead."""
        with suppress(OSError):
            file = os.open(self.path, os.O_WRONLY | os.O_CREAT, 0o644)
            try:
                os.write(file, b"%012d %012d\n" % (changes, changes))  # twice, to show damage
            finally:
                os.close(file)
