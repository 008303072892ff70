"""Starting a box that nobody logs in to: it outlives a bad file, and obeys the marker files."""

import logging
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from engine.menus import learn
from engine.menus.wizard import Wizard
from engine.records import Noted
from shutbox import startup
from shutbox.loop import Loop
from shutbox.mistakes import Mistake
from shutbox.settings.keys import still_valid
from shutbox.settings.layers import Sources, Values, from_command_line
from shutbox.startup import Start
from shutbox.store.tables import Contents

log = logging.getLogger(__name__)

Config = tuple[Sources, Mistake | None]


def read_config(args: Namespace) -> Config:
    """A mistake in --set is raised, since somebody typed it. One in a file is handed back."""
    command_line = from_command_line(args.set)
    try:
        return startup.sources(args, real_box=True), None
    except Mistake as mistake:
        log.warning("%s", mistake)
        return Sources({}, command_line, real_box=True), mistake


def start_anyway(config: Config, contents: Contents) -> tuple[Start, list[str]]:
    """The start, and what was wrong. After a mistake, the last file that worked stands in."""
    sources, mistake = config
    last_good: Values = still_valid(contents.memory.notes.get("good_config", {}))
    if mistake is None:
        try:
            start = startup.start_from(sources, contents)
        except Mistake as found:
            log.warning("%s", mistake := found)
        else:
            if sources.file != last_good:
                start = replace(start, writes=(*start.writes, Noted("good_config", sources.file)))
            return start, []
    # First without the owner's theme, in case the mistake is there.
    tries = [(sources.file, False)] * (config[1] is None) + [(last_good, True), (last_good, False)]
    for file, own_theme in (*tries, ({}, False)):
        with suppress(Mistake):
            start = startup.start_from(replace(sources, file=file), contents, own_theme=own_theme)
            return start, [str(mistake)]
    raise mistake  # only --set is left to be wrong


def _marker(loop: Loop, name: str) -> str | None:
    """What tells this copy of a marker file from the next, if it has not been obeyed yet.

    The box cannot write to the boot partition, so it remembers the file instead of deleting it.
    """
    file = startup.on_boot_partition(name)
    if file is None:
        loop.house.note(f"marker_{name}", None)
        return None
    stamp = f"{file.name} {file.stat().st_mtime_ns} {file.stat().st_size}"
    return None if loop.house.notes.get(f"marker_{name}") == stamp else stamp


def greet(loop: Loop, problems: Sequence[str]) -> None:
    house, table, at = loop.house, loop.table, loop.moment()
    if stamp := _marker(loop, "unlock"):
        house.note("marker_unlock", stamp)
        house.note("code", None)
        table.warn("The landlord's code has been cleared", at.now)
    stamp = _marker(loop, "wizard")
    if stamp or not loop.settings.wired:
        table.open(Wizard(needed=True, done=lambda: house.note("marker_wizard", stamp)), at)
    paragraphs = [*problems, *filter(None, [loop.rig.keeper.store.newer]), *loop.switches.problems]
    if problems:
        paragraphs.append("Until it is put right, the box uses the last settings that worked.")
        loop.complaint = "The settings file has a mistake"
    if paragraphs:
        table.interrupt(learn.message("Something needs putting right", paragraphs), at)
    loop.refresh()
    loop.step()
