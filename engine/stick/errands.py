"""What the engine asks the program to do with a stick, and the news that comes back."""

from typing import NamedTuple

from engine.house.options import Values
from engine.house.steward import Errand
from engine.stick.state import Find, Offer, Report


class StickErrand(Errand):
    """It needs the stick, which is busy until the answer comes."""


class SaveToStick(StickErrand):
    """Save the box's files to the stick, and see what the stick has to offer."""

    after_restore: bool = False  # so that the newest save holds the records that are in force
    if_changed: bool = False  # since the stick's newest save


class SaveIfChosen(StickErrand):
    """Look for the box's token. Only a stick that has it is saved to, if anything has changed."""

    @property
    def open_to_all(self) -> bool:
        return True


class AlwaysBackUp(StickErrand):
    is_so: bool


class TakeFromStick(StickErrand):
    offer: Offer


class TakingsErrand(Errand):
    """It is about what the box has taken from sticks before, and needs none."""


class ListTakings(TakingsErrand):
    pass


class NoteNamesTaken(TakingsErrand):
    names: tuple[str, ...]


class NoteNamesTakenBack(ListTakings):
    names: tuple[str, ...]


class TakeBack(TakingsErrand):
    taking: Offer


class DeleteRecords(TakingsErrand):
    taking: Offer  # of the records that a restore set aside


class KeepWiring(TakingsErrand):
    values: Values  # the settings that have passed their trial. One of None is forgotten


class StickPlugged(NamedTuple):
    was_there: bool = False  # it was in at power-on, so perhaps nobody is at the box
    folder: str = ""  # see `Stick`


class StickPulled(NamedTuple):
    pass


class FileOpened(NamedTuple):
    """In a browser, the player has picked a file. It is looked at as if it were on a stick."""


class StickAnswered(NamedTuple):
    report: Report | None  # None: it has no token, and nothing was done
    took: Find | None = None  # taking that, or taking it back, has just restarted the engine
    reopens: bool = False  # the landlord was on the stick's page then


class StickChosen(NamedTuple):
    digest: str  # of its token
    is_so: bool


class TakingsListed(NamedTuple):
    takings: tuple[Offer, ...]  # all that can be taken back


class WiringOffered(NamedTuple):
    """This wiring is saved only once every switch has answered on it."""

    pins: tuple[int, ...]  # by switch: ROLL's, then each tile's
    inverted: tuple[int, ...]
    broken: tuple[int, ...]  # the tiles that need not answer
    if_proved: KeepWiring


StickNews = (
    StickPlugged
    | StickPulled
    | FileOpened
    | StickAnswered
    | StickChosen
    | TakingsListed
    | WiringOffered
)
