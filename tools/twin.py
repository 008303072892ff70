"""Copies a mock box in the middle of play, so that many scenes can go on from one long evening."""

import copyreg
import sqlite3
import threading
from copy import deepcopy
from typing import Any, TypeVar

from shutbox.replay.playback import Playback
from tools.player import Player

Copied = TypeVar("Copied", Playback, Player)


def _database_of(image: bytes) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    db.deserialize(image)
    return db


copyreg.pickle(sqlite3.Connection, lambda db: (_database_of, (db.serialize(),)))
copyreg.pickle(type(threading.Lock()), lambda _: (threading.Lock, ()))
copyreg.pickle(type(threading.RLock()), lambda _: (threading.RLock, ()))


def twin(original: Copied) -> Copied:
    """A box that is just like this one, or a player at such a box.

    They share only the solver, and what cannot change. The box must keep its store in memory, and
    have no stick in it.
    """
    box = original.box if isinstance(original, Player) else original
    factory: Any = box.box.factory
    # gpiozero keeps its pins by their descriptions.
    fixed: list[Any] = [factory.board_info, *factory.pins]
    as_given: dict[int, Any] = {id(part): part for part in (box.loop.rig.solver, *fixed)}
    # gpiozero's claims on the pins are weak references, which would point at the first box.
    as_given[id(factory._reservations)] = type(factory._reservations)(list)
    return deepcopy(original, as_given)
