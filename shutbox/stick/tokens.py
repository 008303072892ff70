"""The random token by which the box knows a chosen stick. The box keeps only its digest."""

import os
from collections.abc import Sequence
from pathlib import Path

from shutbox.files.digests import sha256
from shutbox.stick import layout, saving

_BYTES = 16


def _name(digest: str) -> str:
    """Each token has a name of its own, so that one stick can serve several boxes."""
    return f"{digest[:8]}.token"


def leave_one(root: Path) -> str:
    """Returns its digest."""
    token = os.urandom(_BYTES).hex().encode()
    digest = sha256([token])
    with saving.new_file(saving.own_folder(root) / _name(digest)) as file:
        file.write(token)
    return digest


def find_one(root: Path, digests: Sequence[str]) -> str | None:
    """The one of those digests whose token is on the stick, if any is."""
    own = layout.own_folder(root) if digests else None
    files = {file.name.lower(): file for file in layout.files(own)} if own else {}
    for digest in digests:
        if file := files.get(_name(digest)):
            with file.open("rb") as opened:
                if sha256([opened.read(2 * _BYTES)]) == digest:
                    return digest
    return None
