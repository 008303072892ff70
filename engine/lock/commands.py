"""The commands that change the lock."""

from abc import abstractmethod

from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.lock.state import WAIT_SECONDS, Lock

MAX_STICKS = 8  # choosing one more forgets the oldest


class _ChangeLock(Command):
    @abstractmethod
    def changed(self, lock: Lock) -> Lock: ...

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if (lock := self.changed(steward.house.lock)) != steward.house.lock:
            steward.update(lock, lock=lock)


class SetCode(_ChangeLock):
    """A new code forgets the chosen sticks, since whoever had the old one may hold them."""

    code: str | None  # None: the owner wants no code

    def changed(self, lock: Lock) -> Lock:
        sticks = () if self.code else lock.sticks
        return Lock(self.code, self.code is None, on_tiles=lock.on_tiles, sticks=sticks)


class ForgetOwner(_ChangeLock):
    def changed(self, lock: Lock) -> Lock:
        return Lock(on_tiles=lock.on_tiles).on_a_real_box()


class ChooseStick(_ChangeLock):
    digest: str
    chosen: bool

    def changed(self, lock: Lock) -> Lock:
        others = tuple(digest for digest in lock.sticks if digest != self.digest)
        return lock._replace(sticks=(*others, *[self.digest] * self.chosen)[-MAX_STICKS:])


class NoteRightCode(_ChangeLock, OpenCommand):
    def changed(self, lock: Lock) -> Lock:
        return lock._replace(wrong_codes=0)


class NoteWrongCode(_ChangeLock, OpenCommand):
    now: float

    def changed(self, lock: Lock) -> Lock:
        wrong = min(lock.wrong_codes + 1, len(WAIT_SECONDS))
        since = self.now if WAIT_SECONDS[wrong - 1] else None
        return lock._replace(wrong_codes=wrong, waiting_since=since)


class EndWait(_ChangeLock, OpenCommand):
    def changed(self, lock: Lock) -> Lock:
        return lock._replace(waiting_since=None)


class NoteCodeOnTiles(_ChangeLock, OpenCommand):
    is_so: bool

    def changed(self, lock: Lock) -> Lock:
        return lock._replace(on_tiles=self.is_so)
