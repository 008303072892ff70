"""Takes a removed name out of the copies that rescues and restores have set aside.

It is done before the removal is committed, since nothing knows the name afterwards. After a power
cut in between, the name is still on the list, to be removed again.
"""

import json
import logging
import os
import re
import sqlite3
from collections.abc import Collection, Iterator
from pathlib import Path

from engine.contests.registry import CONTESTS
from engine.house.naming import RemoveRegular
from engine.house.options import Hardware, Options
from engine.house.steward import Steward
from engine.input.events import MAX_TILES
from engine.play import players
from shutbox.messages.bad_input import BadInput
from shutbox.store import contents, erasing, regulars, restoring
from shutbox.store.backup import write_backup
from shutbox.store.replaced import Replaced
from shutbox.system.in_use import when_free

_UNFINISHED = "replaced/*/partial", "replaced/*/incoming", "incoming", "incoming-wal"

log = logging.getLogger(__name__)


def erase(names: Collection[str], replaced: Replaced, folder: Path | None) -> None:
    """Records lose only the names, damaged or not. A copy that was never finished goes whole."""
    earlier = [replaced.file(number) for number in replaced.numbers]
    damaged = list(folder.glob("damaged/*/*")) if folder else []
    unfinished = [file for place in _UNFINISHED for file in folder.glob(place)] if folder else []
    for file in (*earlier, *damaged, *unfinished):
        try:
            if not any(_places(file, names)):
                continue
            if file in unfinished:
                when_free(file.unlink)
            elif file in damaged or not _edit(file, names):
                _blot_out(file, list(_places(file, names)))
        except Exception as error:  # whatever it is, the store itself must go on saving
            log.warning("cannot erase a removed name from %s: %s", file, error)


def _places(file: Path, names: Collection[str]) -> Iterator[range]:
    """The bytes that spell any of the names."""
    spellings = {one for name in names for one in (name, players.identity(name))}
    texts = spellings | {json.dumps(one)[1:-1] for one in spellings}
    longest_first = sorted((text.encode() for text in texts), key=len, reverse=True)
    pattern = re.compile(b"|".join(map(re.escape, longest_first)), re.IGNORECASE)
    at = 0
    with file.open("rb") as lines:
        for line in lines:  # no name has a line break in it
            yield from (range(at + one.start(), at + one.end()) for one in pattern.finditer(line))
            at += len(line)


def _blot_out(file: Path, places: list[range]) -> None:
    """Every other byte stays where it is, so the rest can still be salvaged."""
    with file.open("r+b") as opened:
        for place in places:
            opened.seek(place.start)
            opened.write(b"_" * len(place))
        opened.flush()
        os.fsync(opened.fileno())


def _edit(file: Path, names: Collection[str]) -> bool:
    """Returns False if the records are damaged."""
    try:
        with restoring.checked_copy(file, file.parent) as db:
            db.execute("BEGIN")
            for name in names:
                _remove(db, name)
            erasing.note_erasure(db)
            write_backup(db, file, file.with_name("partial"))
    except BadInput:
        return False
    return True


def _remove(db: sqlite3.Connection, name: str) -> None:
    """As the landlord would have done, so that a game or a cup there can go on without them."""
    found = contents.read(db)
    options = Options(hardware=Hardware(fitted_tiles=MAX_TILES)).with_values(
        {"players": tuple(found.settings.values.get("players") or players.guests(1))}
    )
    organisers = tuple(kind.organiser for kind in CONTESTS.values())
    steward = Steward.opening(options, found.memory, organisers, keep_result=True, new_night=False)
    known = players.as_known(name, regulars.every_name(db))
    steward.apply(RemoveRegular(known or name), lambda count: (), code_given=True)
    for change in steward.unsaved:
        contents.write(db, change, found.memory.played_at)
