"""Write the recent inputs and dice as a script that `shutbox replay` plays again."""

from argparse import ArgumentParser, Namespace

from shutbox import script, startup
from shutbox.flight import FILES
from shutbox.mistakes import Mistake


def add_arguments(parser: ArgumentParser) -> None:
    """It has only the common ones."""


def _whole(line: str) -> bool:
    """A power cut can leave half a line."""
    try:
        return bool(script.parse(line, "the recording"))
    except Mistake:
        return False


def run(args: Namespace) -> int:
    folder = startup.existing_folder(args).path
    lines: list[str] = []
    for path in (folder / name for name in FILES):
        try:
            lines += filter(_whole, path.read_text("utf-8", "replace").split("\n"))
        except FileNotFoundError:
            continue
        except OSError as error:
            raise Mistake(f"cannot read {path}: {error.strerror}") from None
    starts = [n for n, line in enumerate(lines) if line.startswith("load")]
    if not starts:
        raise Mistake(f"nothing has been recorded in {folder} yet")
    print("# A flight recording. Each `load` is a new game or a power-on.")
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        print(*lines[start:end], sep="\n")
        print("wait 1\nstate")
    return 0
