"""Takes a removed name out of the copies that rescues and restores have set aside.

It is done before the removal is committed, since nothing knows the name afterwards. After a power
cut in between, the name is still on the list, to be removed again.
"""

import json
import logging
import re
import sqlite3
from collections.abc import Collection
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

log = logging.getLogger(__name__)


def erase(names: Collection[str], replaced: Replaced, folder: Path | None) -> None:
    """Earlier records lose only the names. A file that cannot be edited goes, if it holds one."""
    earlier = [replaced.file(number) for number in replaced.numbers]
    places = (
        "damaged/*/*",
        "replaced/*/partial",
        "replaced/*/incoming",
        "incoming",
        "incoming-wal",
    )
    others = [file for place in places for file in folder.glob(place)] if folder else []
    for file in (*earlier, *others):
        try:
            if _holds(file, names) and not (file in earlier and _edit(file, names)):
                when_free(file.unlink)
        except Exception as error:  # whatever it is, the store itself must go on saving
            log.warning("cannot erase a removed name from %s: %s", file, error)


def _holds(file: Path, names: Collection[str]) -> bool:
    spellings = {one for name in names for one in (name, players.identity(name))}
    texts = spellings | {json.dumps(one)[1:-1] for one in spellings}
    pattern = re.compile(b"|".join(re.escape(text.encode()) for text in texts), re.IGNORECASE)
    with file.open("rb") as lines:  # no name has a line break in it
        return any(map(pattern.search, lines))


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
