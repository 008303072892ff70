"""Finds the config, theme and data files, and works out the settings and themes to start with."""

import logging
import os
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from platformdirs import PlatformDirs

from display.art.theme import Theme
from engine.frozen import Frozen
from engine.house.changes import Memory
from shutbox.files.filenames import as_saved, files_in, text_file, with_endings_added
from shutbox.messages.bad_input import BadInput
from shutbox.settings.keys import OWN_THEME, as_regulars
from shutbox.settings.layers import Settings, Sources, from_command_line, from_files
from shutbox.settings.look import Look, own_themes
from shutbox.store.contents import Contents, SettingsForgotten, Write
from shutbox.store.folder import Folder

SYSTEM_CONFIG = Path("/etc/shutbox/config.toml")
SYSTEM_DATA = Path("/var/lib/shutbox")

log = logging.getLogger(__name__)


def boot_folder() -> Path:
    """The folder on the SD card's boot partition, which any PC can edit."""
    return Path(os.environ.get("SHUTBOX_BOOT_DIR", "/boot/firmware/shutbox"))


def _user_folders() -> tuple[Path, Path]:
    """The current user's config folder and data folder."""
    folders = PlatformDirs("shutbox", appauthor=False)
    return folders.user_config_path, folders.user_data_path


def recordings_folder(*, real_box: bool) -> Path:
    """Where an owner puts recordings for the caller: beside the config file."""
    return (boot_folder() if real_box else _user_folders()[0]) / "calls"


def config_files(given: Path | None, *, real_box: bool) -> list[Path]:
    """The config files to read, in order. A later file overrides an earlier one."""
    on_box = real_box and _found(SYSTEM_CONFIG)
    first = named_file(given) if given else on_box or _found(_user_folders()[0] / "config.toml")
    boot = _found(boot_folder() / "config.toml") if real_box else None
    return [file for file in (first, boot) if file]


def _found(path: Path) -> Path | None:
    return text_file(path.name, files_in(path.parent))


def named_file(path: Path) -> Path:
    """Finds a file that the user named, and warns if an editor has saved a twin beside it."""
    chosen = as_saved(path)
    for twin in with_endings_added(path.name, files_in(path.parent)):
        if len(twin.name) > len(chosen.name):
            log.warning("%s is read, and %s beside it is not", chosen, twin.name)
    return chosen


def data_dir(given: Path | None, *, real_box: bool) -> Path:
    if given:
        return given
    if real_box and SYSTEM_DATA.is_dir():
        return SYSTEM_DATA
    return _user_folders()[1]


def sources(args: Namespace, *, real_box: bool) -> Sources:
    files = config_files(args.config, real_box=real_box)
    return Sources(from_files(files), from_command_line(args.set), real_box)


def sources_of_reader(args: Namespace) -> Sources:
    """The settings for commands that only read: the box's on a box, else the emulator's."""
    return sources(args, real_box=SYSTEM_DATA.is_dir())


class Start(Frozen):
    """All that the loop starts from: the settings, the themes, and what the store remembers."""

    settings: Settings
    sources: Sources
    themes: Mapping[str, Theme]
    look: Look  # what the themes have from a stick
    memory: Memory
    writes: tuple[Write, ...]  # changes for the store, to save once the start has succeeded
    same_night: bool = False  # go on with the saved night, however much time has passed

    @property
    def theme(self) -> Theme:
        return self.themes[self.settings.options.preferences.theme]

    def asking_for_owner(self) -> "Start":
        """As a real box starts: until it has an owner, it refuses whatever would need the code."""
        return replace(self, memory=replace(self.memory, lock=self.memory.lock.on_a_real_box()))


def start_from(sources: Sources, contents: Contents, *, own_theme: bool = True) -> Start:
    """Combines the config with the settings saved in the store, and loads the owner's theme."""
    saved = contents.settings
    outdated = sources.outdated(saved.bases)
    settings = sources.settings({k: v for k, v in saved.values.items() if k not in outdated})
    themes, look = own_themes(_theme_file(settings) if own_theme else None, contents.look)
    values = dict(settings.values)
    if "players" in values:
        try:
            values["players"] = as_regulars(values["players"], contents.memory.regulars)
        except BadInput:
            if values["players"] != tuple(saved.values.get("players", ())):
                raise  # but what is in the store must not keep the box from starting
    if OWN_THEME in themes:
        values.setdefault("theme", OWN_THEME)
    elif values.get("theme") == OWN_THEME:
        del values["theme"]
    writes = (SettingsForgotten(outdated),) if outdated else ()
    return Start(replace(settings, values=values), sources, themes, look, contents.memory, writes)


def _theme_file(settings: Settings) -> Path | None:
    if "theme_file" in settings.values:
        return named_file(Path(settings.values["theme_file"]))
    return _found(boot_folder() / "theme.toml") if settings.real_box else None


def given_sources(args: Namespace) -> Sources:
    """Reads only --config and --set. A command that needs neither calls it to report mistakes."""
    file = from_files([named_file(args.config)] if args.config else [])
    return Sources(file, from_command_line(args.set))


def existing_folder(args: Namespace) -> Folder:
    """The data folder for commands that only read: the box's on a box, else the emulator's."""
    given_sources(args)
    if args.data_dir and not args.data_dir.exists():
        raise BadInput(f"the data directory {args.data_dir} does not exist")
    path = data_dir(args.data_dir, real_box=True)
    if path.is_dir() and not os.access(path, os.R_OK | os.X_OK):
        raise BadInput(f"no permission to read {path}. Try again with sudo")
    return Folder(path)
