"""How `shutbox flash` asks a running kiosk to let go of the port.

It locks the data directory, which is the one place that both can reach through the service's
sandbox. A lock leaves no file behind, and ends with its process however that ends.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def _lock(stack: ExitStack, folder: Path, *, exclusive: bool) -> None:
    if sys.platform != "win32":  # where there is no kiosk
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH | fcntl.LOCK_NB)


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """A second claim waits for the first. A folder that cannot be opened is not claimed."""
    with ExitStack() as stack:
        with suppress(OSError):
            _lock(stack, folder, exclusive=True)
        yield


def claimed(folder: Path) -> bool:
    with ExitStack() as stack:
        try:
            _lock(stack, folder, exclusive=False)
        except OSError as error:
            return isinstance(error, BlockingIOError)
    return False
