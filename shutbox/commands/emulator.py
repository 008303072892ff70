"""Shut the Box and Turtle Dice. With no command, the emulator: the box in a window."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path

from display.screens.leds import LedStrip
from display.window.outputs import DesktopWindow
from display.window.window import USUAL_SIZE, NoScreen, Window, preferred_languages
from engine.house.changes import TilesRemembered
from engine.input.events import InHand
from engine.language.catalogues import codes
from hw_mocks.box import MockBox
from hw_mocks.dice_board import MockDiceBoard
from shutbox.loop.loop import Loop
from shutbox.loop.seating import sit_down, tiles_to_keep
from shutbox.loop.solving import SolveApart
from shutbox.messages.bad_input import BadInput
from shutbox.run import realtime
from shutbox.run.errands import ErrandRunner, Restart, doctor_for
from shutbox.start import startup
from shutbox.start.rig import Rig
from shutbox.start.window_size import keep_size, kept_size
from shutbox.stick.ports import OWN_FOLDER, FolderPort
from shutbox.store.folder import Folder
from shutbox.store.keeper import Keeper
from shutbox.store.store import Store
from shutbox.system.host import RealClock
from shutbox.web.publisher import LiveSwitch

SIZE_WITH_BOARD = (1024, 720)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--show-board", action="store_true", help="show the dice board's LEDs under the table"
    )


def _folder_for_stick() -> FolderPort:
    """The emulator saves to, and takes from, a folder among the user's documents."""
    documents = user_documents_path()
    return FolderPort(documents, folder_name=f"{documents.name}/{OWN_FOLDER}")


def _systems_language() -> str:
    """The first of the user's languages that the box speaks."""
    return next((code for code in preferred_languages() if code in codes()), "en")


def _play(
    start: startup.Start,
    rig: Rig,
    live: LiveSwitch,
    cache: Path,
    *,
    show_board: bool,
    restarted: bool,
) -> None:
    size_file = cache / ("window-with-board.txt" if show_board else "window.txt")
    size = kept_size(size_file, SIZE_WITH_BOARD if show_board else USUAL_SIZE)
    open_window = partial(Window, kiosk=False, size=size, themes=start.themes)
    if show_board:
        rig = rig._replace(board=(mock := MockDiceBoard(start.settings.board)))
        open_window = partial(open_window, strip=LedStrip(lambda: mock.leds))
    try:
        window = open_window()
    except NoScreen as error:
        raise BadInput(str(error)) from None
    box = MockBox(start.settings.wiring)
    rig = rig._replace(pin_factory=box.factory)
    with (
        closing(window),
        closing(Loop(rig, start, keep_result=restarted, in_hand=InHand.MOUSE)) as loop,
    ):
        hands = sit_down(loop, box, _systems_language())
        recordings = startup.recordings_folder(real_box=False)
        try:
            realtime.run(loop, window, hands, lambda now: None, live, recordings)
            loop.save([TilesRemembered(tiles_to_keep(loop))])
        finally:
            if isinstance(window.output, DesktopWindow):
                keep_size(size_file, window.output.windowed_size)


def run(args: Namespace) -> int:
    sources = startup.sources(args, real_box=False)
    folder = Folder(startup.data_dir(args.data_dir, real_box=False))
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(folder)))
        contents = store.load()
        if store.newer:
            raise BadInput(store.newer)
        start, clock = startup.start_from(sources, contents), RealClock(real_box=False)
        keeper = stack.enter_context(closing(Keeper.threaded(store)))
        solver = stack.enter_context(closing(SolveApart(folder.cache)))
        errands = ErrandRunner(_folder_for_stick(), keeper, clock, doctor_for(args))
        rig = Rig(None, clock, keeper, solver, errands=stack.enter_context(closing(errands)))
        restarted = False
        while True:  # the loop starts again whenever something is taken from the folder
            live = LiveSwitch(folder.path, start.themes)
            try:
                _play(
                    start, rig, live, folder.cache, show_board=args.show_board, restarted=restarted
                )
                return 0
            except Restart as restart:
                start = restart.with_same_night(startup.start_from(sources, keeper.reload()))
                restarted = True
