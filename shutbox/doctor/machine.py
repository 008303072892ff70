"""Facts about the computer being checked: what it is, what runs on it, and who may open what."""

import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from engine.frozen import Frozen
from firmware_bridge.chip import NoSwitches, find_chip

SERVICE = "shutbox"  # the name of both the systemd unit and the user that it runs as


def text_of(path: Path) -> str:
    """The file's text, or "" if it is missing or unreadable, as many in /sys and /proc are."""
    try:
        return path.read_text("utf-8", "replace").strip("\0\n ")
    except OSError:
        return ""


class Account(Frozen):
    uid: int
    gids: frozenset[int]

    def allowed(self, path: Path, access: int) -> bool:
        """Whether the file's mode bits give this account the access, such as os.R_OK."""
        stat = path.stat()
        shift = 6 if stat.st_uid == self.uid else 3 if stat.st_gid in self.gids else 0
        return stat.st_mode >> shift & access == access


class Machine:
    def __init__(self, root: Path = Path("/"), *, by_hand: bool = False) -> None:
        """With `by_hand`, checks apply to the current user, even if the service is installed."""
        self.root = root
        self.model = text_of(root / "proc/device-tree/model")
        self.unit = self._read_unit()
        self.users, self.groups = self._account_rows("passwd"), self._account_rows("group")
        self.service = None if by_hand or not self.unit else self._service_account()

    def _read_unit(self) -> str:
        """The text of the installed systemd unit, or "" if there is none."""
        folders = [self.root / place / "systemd/system" for place in ("etc", "usr/local/lib")]
        return next(
            filter(None, (text_of(folder / f"{SERVICE}.service") for folder in folders)), ""
        )

    def _account_rows(self, name: str) -> dict[str, list[str]]:
        """The rows of /etc/passwd or /etc/group, by user or group name."""
        rows = (line.split(":") for line in text_of(self.root / "etc" / name).splitlines())
        return {row[0]: row for row in rows if len(row) >= 4 and row[2].isdigit()}

    @property
    def unit_groups(self) -> list[str]:
        return " ".join(re.findall(r"(?m)^SupplementaryGroups=(.*)", self.unit)).split()

    def _service_account(self) -> Account | None:
        if SERVICE not in self.users:
            return None
        _, _, uid, gid, *_ = self.users[SERVICE]
        gids = (
            int(row[2])
            for group, row in self.groups.items()
            if group in self.unit_groups or SERVICE in row[3].split(",")
        )
        return Account(int(uid), frozenset({int(gid), *gids}))

    @property
    def user(self) -> str:
        return f"user {SERVICE}" if self.service else "this user"

    def may(self, path: Path, access: int) -> bool:
        """Whether the kiosk's user has this access to the path.

        For the service, the answer comes from the mode bits of the path and its parents. The doctor
        usually runs as root then, and os.access would allow everything.
        """
        if self.service is None:
            return os.access(path, access)
        parents = (parent for parent in path.absolute().parents if parent.is_relative_to(self.root))
        return self.service.allowed(path, access) and all(
            self.service.allowed(folder, os.X_OK) for folder in parents
        )

    def shown(self, path: Path) -> str:
        """The path as it is printed, with `root` shown as /."""
        return f"/{path.relative_to(self.root).as_posix()}"

    @cached_property
    def chip(self) -> Path | NoSwitches:
        """The GPIO chip's device file, or the error that says why there is none."""
        try:
            return self.root / f"dev/gpiochip{find_chip(self.root / 'dev')}"
        except NoSwitches as error:
            return error

    @property
    def is_box(self) -> bool:
        return "Raspberry Pi" in self.model or bool(self.unit) or isinstance(self.chip, Path)

    @cached_property
    def programs(self) -> list[list[str]]:
        """The command line of every process, with each path cut down to its last part."""
        lines = []
        with suppress(OSError):
            lines = [text_of(pid / "cmdline") for pid in (self.root / "proc").glob("[0-9]*")]
        return [[word.rpartition("/")[2] for word in line.split("\0")] for line in lines if line]

    @property
    def kiosk_runs(self) -> bool:
        return any(
            words[i : i + 2] == ["shutbox", "kiosk"] for words in self.programs for i in range(5)
        )
