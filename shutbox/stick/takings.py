"""Keeps what is taken from a stick in such a way that it can be taken back, with no stick.

Settings, a theme, a logo and regulars are all changes to values by key, where None means not set.
The store remembers what the last few takings replaced. Taking one back leaves alone what has
changed since.
"""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from engine.house.options import Hardware, Values
from engine.language import tr, words
from engine.play import players
from engine.stick.errands import KeepWiring, WiringOffered
from engine.stick.state import Find, Offer
from shutbox.files.digests import sha256
from shutbox.messages.bad_input import BadInput
from shutbox.settings.keys import WIRING_KEYS, as_regulars
from shutbox.settings.layers import Settings
from shutbox.start.startup import Start
from shutbox.stick.offers import described
from shutbox.stick.troubles import CardIsFailing
from shutbox.store import contents, regulars, restoring
from shutbox.store.contents import SettingsForgotten, SettingsSaved, TakingsSaved, Write
from shutbox.store.keeper import Keeper
from shutbox.store.store import Store
from shutbox.store.values import get

THEME, LOGO = "look.theme", "look.logo"  # a key with a full stop is no setting's
MAX_TAKINGS = 8
_SETTINGS_SHOWN = 5


class Taking(NamedTuple):
    kind: str  # the name of a `Find`
    changes: dict[str, tuple[Any, str]]  # by key: the value before, and a digest of the one after

    def undoing(self, present: Values) -> Values:
        changes = self.changes.items()
        return {key: old for key, (old, new) in changes if _digest(present.get(key)) == new}

    def parts(self) -> tuple["Taking", "Taking"]:
        """Its logo, which a theme may have brought, and the rest."""
        logo = {key: change for key, change in self.changes.items() if key == LOGO}
        rest = {key: change for key, change in self.changes.items() if key != LOGO}
        return Taking(Find.LOGO.name, logo), Taking(self.kind, rest)


def _digest(value: Any) -> str:
    return sha256([json.dumps(value).encode()])[:16]


def _key_of(regular: str) -> str:
    """It is a digest, so that the name itself is gone once it is removed."""
    return f"regular.{_digest(regular)}"


def with_clashes_forgotten(values: Values, start: Start) -> Values:
    """A stick's settings count as menu choices, and older ones give way. Raises BadInput."""
    as_regulars(values.get("players", ()), start.memory.regulars)  # nobody may be there twice
    sources, earlier = start.sources, start.settings.values
    others = {key: value for key, value in earlier.items() if key not in values}
    together = replace(sources, file={**sources.file, **values}).settings(others).values
    return {**{key: None for key in others if together.get(key) != others[key]}, **values}


def _settings_after(changes: Values, present: Values, start: Start) -> Settings:
    values = {**present, **changes}
    return start.sources.settings(
        {key: one for key, one in values.items() if one is not None and "." not in key}
    )


def _without_wiring(
    changes: Values, present: Values, start: Start
) -> tuple[Values, WiringOffered | None]:
    """Splits the changes into those that are safe now, and any that must wait for a trial."""
    after = _settings_after(changes, present, start)
    if after.wiring == start.settings.wiring:
        return changes, None
    safe: Values = {}
    with suppress(BadInput):
        others = {key: value for key, value in changes.items() if key not in WIRING_KEYS}
        if _settings_after(others, present, start).wiring == start.settings.wiring:
            safe = others
    # The emulator's box has twelve tiles, whatever is said to be fitted.
    in_play = (rules.tile_count for rules in after.options.rules.values())
    tiles = after.wiring.tile_pins[: max(after.part(Hardware).fitted_tiles, *in_play)]
    rest = KeepWiring({key: value for key, value in changes.items() if key not in safe})
    broken = after.options.hardware.broken_tiles
    return safe, WiringOffered((after.wiring.roll_pin, *tiles), after.wiring.inverted, broken, rest)


def _writes(changes: Values, start: Start) -> list[Write]:
    settings = {key: value for key, value in changes.items() if key not in (THEME, LOGO)}
    chosen = {key: value for key, value in settings.items() if value is not None}
    look = start.look._replace(
        theme=changes.get(THEME, start.look.theme), logo=changes.get(LOGO, start.look.logo)
    )
    return [
        SettingsForgotten([key for key in settings if key not in chosen]),
        SettingsSaved(chosen, start.sources.file),
        *[look] * (look != start.look),
    ]


class Takings:
    """Its methods are slow. Those that change something may raise CardIsFailing."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def _read(self, start: Start) -> tuple[Values, list[Taking]]:
        """The values as they are now, and the takings, oldest first."""

        seated = set(map(players.identity, start.settings.options.players))

        def read(store: Store) -> tuple[Values, list[Taking]]:
            with store.reading() as db:
                idle = (n for n in regulars.never_seated(db) if players.identity(n) not in seated)
                present = {
                    **contents.read_play(db).settings.values,
                    **{_key_of(name): name for name in idle},
                    THEME: start.look.theme,
                    LOGO: start.look.logo,
                }
                return present, [Taking(*one) for one in get(db, "notes", "takings") or ()]

        return self._keeper.between_saves(read)

    def _save(self, writes: Sequence[Write]) -> None:
        def save(store: Store) -> str | None:
            store.save((), None)  # this finds out whether a card that was failing still is
            if store.trouble is None:
                store.save(writes, None)
            return store.trouble

        if trouble := self._keeper.between_saves(save):
            raise CardIsFailing(trouble)

    def take(self, kind: Find, changes: Values, start: Start) -> WiringOffered | None:
        self._save(())
        present, takings = self._read(start)
        # Anybody can choose the players again, and their names must not outlive a removal.
        differences = {
            key: (present.get(key), _digest(value))
            for key, value in changes.items()
            if key != "players" and _digest(value) != _digest(present.get(key))
        }
        takings += [Taking(kind.name, differences)] if differences else []
        safe, wiring = _without_wiring(changes, present, start)
        self._save([*_writes(safe, start), TakingsSaved(takings[-MAX_TAKINGS:])])
        return wiring

    def note_names(self, names: Sequence[str], start: Start) -> None:
        """The engine has added them itself, and it is the engine that would remove them."""
        taking = Taking(Find.NAMES.name, {_key_of(name): (None, _digest(name)) for name in names})
        self._save([TakingsSaved([*self._read(start)[1], taking][-MAX_TAKINGS:])])

    def forget_names(self, names: Sequence[str], start: Start) -> None:
        """They have been taken back, so whoever is given such a name later is not a list's."""
        gone = set(map(_key_of, names))
        left = (
            Taking(kind, {key: change for key, change in changes.items() if key not in gone})
            for kind, changes in self._read(start)[1]
        )
        with suppress(CardIsFailing):  # what is left must still be listed
            self._save([TakingsSaved([one for one in left if one.changes])])

    def keep_wiring(self, values: Values, start: Start) -> None:
        self._save(_writes(values, start))

    def _latest(self, kind: Find, present: Values, takings: list[Taking]) -> Taking | None:
        """A look that no taking explains came from an earlier release, or in a backup."""
        own = (
            one
            for one in reversed(takings)
            if (one.kind == kind.name and one.undoing(present))
            or (kind is Find.LOGO and LOGO in one.undoing(present))
        )
        key = {Find.THEME: THEME, Find.LOGO: LOGO}.get(kind)
        unexplained = (
            key and present[key] and Taking(kind.name, {key: (None, _digest(present[key]))})
        )
        return next(own, unexplained or None)

    def listed(self, start: Start) -> tuple[Offer, ...]:
        offers = list(self._earlier_records(start))
        present, takings = self._read(start)
        if taking := self._latest(Find.NAMES, present, takings):
            names = tuple(present[key] for key in taking.undoing(present))
            offers.append(Offer(Find.NAMES, "", names=names))
        for kind in (Find.SETTINGS, Find.THEME, Find.LOGO):
            if taking := self._latest(kind, present, takings):
                keys = words.some_of(list(taking.undoing(present)), _SETTINGS_SHOWN)
                detail = tr("It set {keys}", keys=keys) if kind is Find.SETTINGS else ""
                offers.append(Offer(kind, "", detail=detail))
        return tuple(offers)

    def _earlier_records(self, start: Start) -> Iterator[Offer]:
        replaced = self._keeper.store.replaced
        for number in replaced.numbers:
            offer = Offer(Find.BACKUP, str(number))
            try:
                glance = restoring.glance(replaced.file(number))
                yield offer._replace(detail=described(glance, start.settings.zone))
            except BadInput as mistake:
                yield offer._replace(detail=tr("They cannot be read"), problem=str(mistake))

    def take_back(self, offer: Offer, start: Start) -> WiringOffered | None:
        if offer.kind is Find.BACKUP:
            with self.checked(self._keeper.store.replaced.file(int(offer.file))) as backup:
                self.restore(backup)
            with suppress(OSError):
                self.delete(offer)  # they are the present records now
            return None
        self._save(())
        present, takings = self._read(start)
        if (taking := self._latest(offer.kind, present, takings)) is None:
            return None
        logo, rest = taking.parts()
        undone, stays = (logo, rest) if offer.kind is Find.LOGO else (taking, logo)
        safe, wiring = _without_wiring(undone.undoing(present), present, start)
        if wiring:
            stays = taking  # a trial may fail
        elif stays.changes.keys() <= safe.keys():
            stays = Taking(taking.kind, {})
        left = (stays if one is taking else one for one in takings)
        self._save([*_writes(safe, start), TakingsSaved([one for one in left if one.changes])])
        return wiring

    def delete(self, offer: Offer) -> None:
        self._keeper.store.replaced.delete(int(offer.file))

    @contextmanager
    def checked(self, file: Path) -> Iterator[sqlite3.Connection]:
        """The backup is copied to the card and checked there, before anything is changed."""
        folder = self._keeper.store.folder
        with ExitStack() as stack:
            place = (
                folder.path if folder else Path(stack.enter_context(tempfile.TemporaryDirectory()))
            )
            # The copy, the store's log and a new backup each take as much room as the file.
            needed = 4 * min(file.stat().st_size, restoring.MAX_BYTES)
            if shutil.disk_usage(place).free < needed + (folder.size if folder else 0):
                raise CardIsFailing("no room for the backup")
            yield stack.enter_context(restoring.checked_copy(file, place))

    def restore(self, backup: sqlite3.Connection) -> None:
        try:
            self._keeper.between_saves(lambda store: store.restore(backup))
        except (BadInput, OSError, sqlite3.Error) as error:
            raise CardIsFailing(error) from error
