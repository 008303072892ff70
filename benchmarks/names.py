"""Reads lists of names that are as large as is allowed, and made of a few pieces over and over.

The baseline is a list of that size with one letter on each line.
"""

import faulthandler
import sys
import tempfile
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from random import Random

from shutbox.files.textfiles import MAX_TEXT_BYTES
from shutbox.messages.bad_input import BadInput
from shutbox.names.reading import read_names

# What the reader gives a meaning to.
PIECES = (
    *("Name", "First name", "Surname", "Player", "team", "2026", "Total", "sep=", "Ann", "Zoë"),
    *("07700 900123", "a@b.example", "1", "1.", "a)", "[x]", "**", "```", "\r\n", "\ufeff"),
    *",;\t|\"'“”«‘\n\n\n\r   \xa0\u200b\u0301-•#:(.@\x1a",
)
# A start, what is repeated, and an end. Each can make a careless pattern crawl.
KNOWN = (("“", " ", "Ann"), ("", "2026\n", "Ann"), ("", "\r", "Ann"))
LIMIT = 3.0
STUCK_SECONDS = 120


def _seconds(path: Path, start: str, middle: str, end: str) -> float:
    room = MAX_TEXT_BYTES - len(f"{start}{end}".encode())
    path.write_bytes(f"{start}{middle * (room // len(middle.encode()))}{end}".encode())
    faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
    began = time.process_time()
    with suppress(BadInput):
        read_names(path)
    faulthandler.cancel_dump_traceback_later()
    return time.process_time() - began


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)

    def some(fewest: int) -> str:
        return "".join(rng.choices(PIECES, k=rng.randint(fewest, 3)))

    files = [*KNOWN, *((some(0), some(1), some(0)) for _ in range(args.files))]
    with tempfile.TemporaryDirectory() as place:
        path = Path(place, "names.txt")
        baseline = _seconds(path, "", "A\n", "")
        slowest, file = max((_seconds(path, *file), file) for file in files)
    print(f"The slowest of {len(files)} files took {slowest:.2f} s of processor: {file}")
    print(f"That is {slowest / baseline:.2f} times the baseline, and the limit is {LIMIT}")
    return int(slowest > LIMIT * baseline)


if __name__ == "__main__":
    sys.exit(main())
