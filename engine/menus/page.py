"""What a page of the menu is. It reads the house, and each of its entries lists actions.

A page changes nothing itself. Its fields are all that it remembers, such as the letters typed so
far, and its content is made afresh whenever it is needed.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from engine.frozen import Frozen
from engine.house.bests import Best
from engine.house.house import House
from engine.house.news import AddressFound, ClockRead
from engine.house.steward import Command
from engine.input.controls import Control
from engine.input.events import Moment, Tiles
from engine.input.health import Fault
from engine.input.jobs import Job
from engine.language import tr
from engine.play.referee import PATIENCE_SECONDS, Throw
from engine.play.review import Reviewing
from engine.play.steps import Step
from engine.stick.state import Offer, Stick
from engine.view.view import DiceView, Picture


class Open(NamedTuple):
    """Opens a page on top of this one."""

    page: "Page"


class Swap(NamedTuple):
    """Opens a page in place of this one."""

    page: "Page"


class Update(NamedTuple):
    """Replaces this page with a changed copy. That does not count as somebody using it."""

    page: "Page"


class Back(NamedTuple):
    pages: int = 1


class Close(NamedTuple):
    """Closes every page, and goes back to the game."""


class NextSheet(NamedTuple):
    """Shows the next entries of a page that has too many for the tiles."""


class Refuse(NamedTuple):
    reason: str


class KeepOpen(NamedTuple):
    """Somebody is using the page in a way that the navigator cannot see."""


class AcceptCode(NamedTuple):
    """The right code was given. It is not asked for again until the menu closes."""


class AskGame(NamedTuple):
    """Does what touching that control of the game would."""

    control: Control


class OpenPutRight(NamedTuple):
    """Opens Put right, which the pages of a contest cannot name, since it knows every contest."""


Navigation = Open | Swap | Update | Back | Close | NextSheet | Refuse | KeepOpen | AcceptCode
Action = Navigation | AskGame | OpenPutRight | Command | Step | Throw
Actions = Sequence[Action]


class Entry(NamedTuple):
    label: str
    actions: Actions | None  # None: shown, but disabled
    value: str = ""  # the present choice, or a figure
    note: str = ""  # one line that explains it
    chosen: bool = False  # it is the value in force
    default: bool = False  # it is marked when the page opens
    globe: bool = False  # it leads to the languages, and is marked for those who cannot read it
    face: str = ""  # the level of the computer that it stands for


class Content(NamedTuple):
    title: str
    entries: Sequence[Entry] = ()
    subtitle: str = ""
    picture: Picture | None = None
    prompt: str = ""
    roll: Entry | None = None  # what ROLL does while nothing is marked
    tiles: Sequence[int] = ()  # the tile of each entry, if they are not simply numbered
    dice: DiceView | None = None
    changes_at: Sequence[float] = ()  # when its picture moves on by itself
    jobs: Sequence[Job[object]] = ()
    notice: str | None = None
    cheered_at: float | None = None  # it celebrates a winner, from that time on


class Seen(NamedTuple):
    """All that a page may read."""

    house: House
    moment: Moment
    themes: Mapping[str, str]  # each theme's label, by its name
    faults: Mapping[int, Fault]
    game_controls: frozenset[Control]
    best: Best | None  # the latest record or night's best in the game on the table
    named_guest: int | None  # the seat in that game whose guest has just been named
    stick: Stick | None
    takings: tuple[Offer, ...] | None
    clock: ClockRead | None
    address: AddressFound | None
    reviewing: Reviewing | None = None
    opened_at: float = 0.0


class Page(Frozen, ABC):
    # Ask for the code on opening, not only when something is changed.
    NEEDS_CODE: ClassVar[bool] = False
    IS_KEYPAD: ClassVar[bool] = False  # a tile acts at once, with no press of ROLL
    # On a keypad, only a page that takes text hears a raise, since nothing there is hard to undo.
    TAKES_TEXT: ClassVar[bool] = False
    HEARS_PINS: ClassVar[bool] = False  # it reads every pin itself, and trusts no wiring
    OF_THE_STICK: ClassVar[bool] = False  # the menu closes when the stick is pulled out

    @abstractmethod
    def content(self, seen: Seen) -> Content: ...

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        """Called whenever the engine runs, with the tiles that have just moved."""
        return ()

    def typed(self, text: str) -> Actions:
        return ()

    def go_back(self) -> Actions:
        """What holding ROLL does."""
        return [Back()]

    @property
    def patience(self) -> float:
        """The seconds after which it closes, if it is left alone."""
        return PATIENCE_SECONDS


def leads_to(label: str, page: Page, value: str = "", note: str = "") -> Entry:
    return Entry(label, [Open(page)], value, note)


def leads_to_any(label: str, page: Page, count: int) -> Entry:
    """An entry that is disabled until its page has something to show."""
    return leads_to(label, page) if count else Entry(label, None, note=tr("None yet"))


def picture_page(title: str, picture: Picture) -> Content:
    """The content of a page that is only looked at. ROLL goes back."""
    roll = Entry(tr("Done"), [Back()])
    return Content(title, picture=picture, prompt=tr("Press ROLL when you are done"), roll=roll)


class Question(Page):
    """Asks before something is done. The harmless answer is the one marked."""

    title: str
    subtitle: str
    no: str
    yes: str
    if_yes: tuple[Action, ...]
    other_answers: tuple[Entry, ...] = ()

    def content(self, seen: Seen) -> Content:
        answers = (Entry(self.no, [Back()], default=True), Entry(self.yes, self.if_yes))
        return Content(self.title, (*answers, *self.other_answers), self.subtitle)


class LandlordsQuestion(Question):
    NEEDS_CODE = True
