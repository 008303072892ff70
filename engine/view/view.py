"""What the box shows: all that the screen, the speaker and the dice board ever know.

A view changes only when something happens. Movement is described by the moment at which it
began, in the loop's seconds, so the screen animates without asking the engine again.
"""

import math
from enum import Enum
from typing import NamedTuple

from engine.frozen import Frozen
from engine.input.button import SHORTEST_HOLD_SECONDS
from engine.input.controls import Control
from engine.language.words import HOLD_FOR_MENU

TUMBLE_SECONDS = 0.7


class Phase(Enum):
    SET_TILES = "set_tiles"
    ROLL = "roll"
    ROLLING = "rolling"
    CHOOSE = "choose"
    TURN_OVER = "turn_over"
    GAME_OVER = "game_over"
    MENU = "menu"

    @property
    def is_result(self) -> bool:
        return self in (Phase.TURN_OVER, Phase.GAME_OVER)


class Mark(Enum):
    """What a tile means now, apart from how it lies."""

    PLAIN = "plain"
    SELECTED = "selected"  # part of the move being made, or the marked entry
    SHUT = "shut"  # it was shut by an earlier move
    LIT = "lit"  # usable, with the filter on
    DIM = "dim"  # does nothing now
    HINTED = "hinted"  # the coach would flip it
    RAISE = "raise"  # play waits for it to come up
    LOWER = "lower"  # play waits for it to go down
    BROKEN = "broken"  # out of service


class Tap(Enum):
    """What a click on a tile does in the emulator."""

    FLIP = "flip"
    TOUCH = "touch"  # leave it where it is, and tell the engine that it was touched
    REFUSE = "refuse"


class Tidy(Enum):
    """When the emulator may move the tiles to `View.wanted` by itself."""

    NEVER = "never"
    AT_ROLL = "at_roll"
    NOW = "now"


class Mood(Enum):
    CALM = "calm"
    BUST = "bust"  # the roll cannot be made
    CHEER = "cheer"  # a shut box, or five of a kind
    WON = "won"  # a victory over somebody, a night's best or a record
    OVER = "over"  # a final result that beat nobody


class TileView(Frozen):
    number: int
    down: bool = False
    mark: Mark = Mark.PLAIN
    label: str = ""  # what flipping it does now, in a word or two
    tap: Tap = Tap.FLIP
    right: bool | None = True  # if SELECTED: False if it cannot be right, None while that is open

    @property
    def lie(self) -> str:
        return "open" if not self.down else "chosen" if self.mark is Mark.SELECTED else "shut"


class DieView(Frozen):
    face: int | None = None  # None: not thrown yet, or tumbling
    tumbling: bool = False
    picked: bool = False
    hinted: bool = False  # the coach would pick it up
    tile: int | None = None  # the tile that picks it up


class DiceView(Frozen):
    dice: tuple[DieView, ...] = ()
    thrown_at: float = 0.0  # a slow disk can keep them tumbling past TUMBLE_SECONDS
    inviting: bool = False  # a turn's first roll is due: they read "Roll Dice"
    testing: bool = False  # the service screen's test pattern

    @property
    def tumbling(self) -> bool:
        return any(die.tumbling for die in self.dice)

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.dice if die.face]


class SeatView(NamedTuple):
    name: str
    total: int = 0
    turns: tuple[int, ...] = ()  # scores of finished turns, in games that list them
    playing: bool = False
    winner: bool = False
    computer: str = ""  # its level, if it is one
    status: str = ""  # a word to say that they are out, or have left
    has_played: bool = True  # until then, its total is no score


class ButtonView(Frozen):
    """ROLL, and what it would do."""

    tap: str = ""  # empty when a tap does nothing useful
    hold: str = HOLD_FOR_MENU  # in English: the screen translates it
    pressed_at: float | None = None  # while it is down
    countdown: tuple[float, float] | None = None  # auto-roll: its start and its end
    hold_seconds: float = SHORTEST_HOLD_SECONDS  # how long a hold's ring takes to fill


class Scene(Frozen):
    """The part of a view that belongs to one game. Each game has its own subclass."""

    def paused(self) -> "Scene":
        """The scene without what it read from the tiles, while they are being put back."""
        return self


class Picture(Frozen):
    """What a menu page or the idle box shows besides words. See `engine.view.pictures`."""


class EntryView(NamedTuple):
    number: int
    label: str
    value: str = ""  # the present choice, or a figure
    note: str = ""  # one line that explains it
    marked: bool = False
    chosen: bool = False  # it is the value in force
    enabled: bool = True
    globe: bool = False  # it leads to the languages
    face: str = ""  # the level of the computer that it stands for


class MenuView(Frozen):
    title: str
    entries: tuple[EntryView, ...]  # up to nine, "More" included; with a picture, often fewer
    subtitle: str = ""
    page: int = 1
    pages: int = 1
    picture: Picture | None = None
    typing: bool = False  # keys type text instead of flipping tiles
    over_game: bool = False  # a question in mid-turn: keep the tiles in sight
    roll: EntryView | None = None  # an entry with no tile, which ROLL chooses while none is marked
    depth: int = 0  # how many times one can go back from it


class TonightRow(NamedTuple):
    place: str  # empty for the guests
    name: str
    figure: str  # such as "2 wins"


class IdleView(NamedTuple):
    """Attract mode. It covers the game."""

    picture: Picture
    dimmed: bool = False


class View(Frozen):
    game: str
    title: str
    phase: Phase
    prompt: str  # the next action, in one short line
    scene: Scene
    tiles: tuple[TileView, ...]
    dice: DiceView
    seats: tuple[SeatView, ...]
    player: int = 0
    headline: str = ""  # a result; when set, it is the largest thing on the screen
    caption: str = ""  # the round or the rules, in a few quiet words
    tip: str = ""  # a second, smaller line: teaching, a hint, how to start a new game
    notice: str | None = None  # a warning
    calm: bool = False  # the notice is only news: nothing is wrong
    hint: str = ""  # the coach's advice, if it was asked for
    example: str = ""  # a move that would do. It is shown only in a player's first game
    banner: str = ""  # a night's best or a record
    fanfare: bool = False  # that best has only just been scored
    offer: str = ""  # what the menu has for the players now, such as putting a name to that best
    invitation: str = ""  # before the first roll: what else there is to play
    verdict: str = ""  # the review of a finished game, in one line
    tonight: tuple[TonightRow, ...] = ()  # the top of tonight's standings, shown beside a result
    tonight_heading: str = ""
    ribbon: str = ""  # what this turn counts for, if it is the league or the cup
    button: ButtonView = ButtonView()
    mood: Mood = Mood.CALM
    mood_at: float = 0.0
    nudged_at: float | None = None  # when ROLL or a tile was last refused
    menu: MenuView | None = None
    own_list: MenuView | None = None  # a list of entries that the scene shows in its own way
    idle: IdleView | None = None
    # The enabled controls, each of which must be on the screen.
    controls: frozenset[Control] = frozenset()
    wanted: frozenset[int] = frozenset()  # the tiles that should lie down
    tidy: Tidy = Tidy.NEVER
    last_flipped: int | None = None  # the tile that the emulator's undo key lifts
    page_shown_at: float = -math.inf  # when a menu or a question last came or went
    with_mouse: bool = False
    theme: str = "baize"
    sound: bool = True
    volume: int = 4  # 1 to 5
    language: str = "en"
    caller: str = "off"

    @property
    def is_dimmed(self) -> bool:
        """Whether the screen is dimmed, because nobody has played for a long time."""
        return self.idle is not None and self.idle.dimmed
