"""Finds and opens the dice board's serial port, and no other."""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

from serial import Serial, SerialTimeoutException
from serial.tools.list_ports import comports
from serial.tools.list_ports_common import ListPortInfo

from firmware_bridge.board.config import AUTO, OFF, BoardConfig
from firmware_bridge.board.finding import Finding, State
from firmware_bridge.board.protocol import Conversation

PICO_USB_ID = (0x2E8A, 0x0005)  # any Pico that runs MicroPython
WRITE_SECONDS = 0.3
READ_BYTES = 4096

Listing = Callable[[], Iterable[ListPortInfo]]

# pyserial's own errors are OSErrors, but it lets those of termios through.
if sys.platform == "win32":
    PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    PORT_ERRORS: tuple[type[Exception], ...] = (OSError, termios.error)


def system_ports(devices: str = "/dev") -> Iterable[ListPortInfo]:
    """On Linux, listing means reading much of /sys, and no port comes without /dev changing."""
    if sys.platform != "linux":
        return comports()
    return _listed(os.stat(devices).st_mtime_ns, *os.listdir(devices))


@lru_cache(maxsize=1)
def _listed(*as_of: object) -> list[ListPortInfo]:
    return list(comports())


def candidates(config: BoardConfig, listing: Listing | None = None) -> list[str]:
    """The ports that may be written to. `listing` stands in for the system's list."""
    if config.port != AUTO:
        return [] if config.port == OFF else [config.port]
    try:
        ports = list((listing or system_ports)())
    except (OSError, TypeError, ValueError):  # pyserial trips over a device that is just leaving
        return []
    return sorted(port.device for port in ports if (port.vid, port.pid) == PICO_USB_ID)


@contextmanager
def opened(path: str) -> Iterator[Serial]:
    """Reads never wait. The port is locked against other users of pyserial, such as mpremote."""
    port = Serial(path, 115200, timeout=0, write_timeout=WRITE_SECONDS, exclusive=True)
    try:
        yield port
    finally:
        with suppress(*PORT_ERRORS):
            port.reset_output_buffer()  # or closing would wait for a stalled board
        port.close()


def exchange(port: Serial, talk: Conversation, wanted: bytes, now: float) -> None:
    talk.hear(port.read(READ_BYTES), now)
    if due := talk.say(wanted, now):
        port.write(due)


def refusal(path: str, error: Exception) -> Finding:
    """What an error from a port means."""
    code = getattr(error, "errno", None)
    if code in (errno.EACCES, errno.EPERM):
        return Finding(State.NO_PERMISSION, path)
    if code in (errno.EAGAIN, errno.EBUSY):
        return Finding(State.BUSY, path)
    return Finding(
        State.NO_FIRMWARE if isinstance(error, SerialTimeoutException) else State.ABSENT, path
    )


def verdict(path: str, talk: Conversation) -> Finding:
    """Why a conversation is over."""
    other_version = talk.version is not None and not talk.agreed
    return Finding(State.OLD_FIRMWARE if other_version else State.NO_FIRMWARE, path)
