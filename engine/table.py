"""The engine's front door: sends each input to the game, a menu or attract mode."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine import controls, words
from engine.button import Button, Hold
from engine.controls import Control, Kind
from engine.game import Ask, waiting_notice, with_arrows
from engine.health import Health
from engine.house import House
from engine.idle import Idle
from engine.inputs import ROLL_SWITCH, Event, Moment, Moved, Text, Tiles, Touch
from engine.menus import doors
from engine.menus.navigator import Navigator, PageMaker
from engine.view import ButtonView, Mood, Phase, Tap, Tidy, View

WARNING_SECONDS = 120.0
_ALWAYS = frozenset({controls.ROLL, controls.MENU, controls.NEW_GAME, controls.HELP})


class Table:
    def __init__(
        self, house: House, at: Moment, *, away: float | None, themes: Mapping[str, str]
    ) -> None:
        """`themes` maps each theme's name to its label."""
        self.house = house
        self._button = Button()
        self._health = Health(house)
        self._idle = Idle(house, at.now, away)
        self._menus = Navigator(house, self._health, themes, at)
        self._resumed = house.game.under_way  # and nobody has played on yet
        self._warning: tuple[str, float] | None = None
        self._refused_at: float | None = None
        self._in_front = False
        self._after_tumble: Control | None = None
        if at.pressed:
            self._button.press(at, taps=False, holds=False)
        if house.lost_game:
            self.warn("The saved game could not be loaded, so this is a new one", at.now)

    def warn(self, text: str, now: float) -> None:
        self._warning = (text, now + WARNING_SECONDS)

    def open(self, page: PageMaker, at: Moment) -> None:
        """Open a page in place of any menu."""
        self.interrupt(page, at, alone=True)

    def interrupt(self, page: PageMaker, at: Moment, *, alone: bool = False) -> None:
        """Open a page on top, and remember how the tiles lay."""
        game = self.house.game
        if game.reads_tiles and not self._menus.is_open and self._restore is None:
            view = game.view(at)
            tiles = view.wanted if view.phase is Phase.SET_TILES else at.down
            self.house.note("restore", sorted(tiles & game.working))
        self._menus.at = at
        if alone:
            self._menus.close()
        self._menus.open(page)
        self._in_front = False

    @property
    def scanning(self) -> bool:
        """The wizard is listening to every pin, so the pin map means nothing."""
        return self._menus.is_open and self._menus.page.watch is not None

    @property
    def _restore(self) -> Tiles | None:
        """How the tiles must lie before play goes on after a menu."""
        tiles = self.house.notes.get("restore")
        return None if tiles is None else frozenset(tiles) & self.house.game.working

    def update(self, events: Sequence[Event], at: Moment) -> View:
        house, throw = self.house, at.throw
        at.throw = lambda count: house.count_faces(throw(count))
        self._menus.at = at
        house.game.settle(at)
        if self.scanning:
            self._idle.stir(at.now)
            self._button.release()
        # No menu opens over tumbling dice, since its entries would give the roll away.
        if not house.game.tumbling:
            self._held(self._button.held(at), at)
            control, self._after_tumble = self._after_tumble, None
            if control and (house.game.under_way or control != controls.NEW_GAME):
                self._touch(control, at)
        # Tiles come before ROLL, as they would have under one hand.
        for event in sorted(events, key=lambda e: isinstance(e, Moved) and e.switch == ROLL_SWITCH):
            self._take(event, at)
        self._menus.tick()
        at.options = house.options
        house.leave_out_broken(at)
        self._tick(at)
        if house.game.tumbling:
            self._idle.stir(at.now)  # computers may be playing among themselves
        if house.log():
            self._health.game_finished()
        at.saved &= not house.changes
        return self._view(at)

    def report(self, view: View, at: Moment) -> dict[str, object]:
        """A script's state line."""
        faces = [] if view.dice.tumbling else [die.face for die in view.dice.dice if die.face]
        return {
            "game": view.game,
            "phase": view.phase.value,
            "player": view.player,
            "dice": faces,
            "totals": [seat.total for seat in view.seats],
            "winners": [n for n, seat in enumerate(view.seats) if seat.winner],
            "notice": view.notice,
            **self.house.game.report(view.phase, at),
        }

    def _tick(self, at: Moment) -> None:
        game = self.house.game
        if self._menus.is_open or self._idle.asleep(at):
            self._in_front = False
            return
        if self._restore is not None:
            if game.reads_tiles and at.down & game.working != self._restore:
                return
            self.house.note("restore", None)
        if not self._in_front:
            self._in_front, self._refused_at = True, None
            game.resume(at)
        game.tick(at)

    def _take(self, event: Event, at: Moment) -> None:
        if isinstance(event, Moved):
            if self.scanning:
                return
            if event.switch != ROLL_SWITCH:
                self._health.moved(event.switch)
                self._menus.saw(event.switch)
                if event.switch in {*at.options.broken_tiles, *at.chattering}:
                    return
        woke = self._idle.asleep(at)
        self._resumed &= woke
        if self._idle.stir(at.now) and self.house.game.under_way:
            self.open(doors.keep_or_new, at)
        match event:
            case Moved(switch, True) if switch == ROLL_SWITCH:
                deaf = woke or self.house.game.tumbling
                self._button.press(at, taps=not deaf, holds=not woke)
            case Moved(switch, False) if switch == ROLL_SWITCH:
                if self._button.release():
                    self._tap(at)
            case _ if woke:
                pass
            case Moved(tile, True) if self._menus.is_open:
                self._menus.dropped(tile)
            case Moved(tile, True) if self._in_front:
                self.house.game.dropped(tile, at)
            case Touch(control) if control in self._view(at).controls:
                self._touch(control, at)
            case Text(text):
                self._menus.typed(text)

    def _held(self, hold: Hold | None, at: Moment) -> None:
        if hold is Hold.MENU:
            self._menu_or_back(at)
        elif hold is Hold.SERVICE:
            self._menus.unlocked = False
            self.open(doors.service(self._menus), at)

    def _menu_or_back(self, at: Moment) -> None:
        if self._menus.is_open:
            self._menus.back()
        elif not self.house.game.back(at):
            self.open(doors.main, at)

    def _tap(self, at: Moment) -> None:
        if self._menus.is_open:
            self._menus.tap()
            return
        self._tick(at)  # tiles that settled in this same moment count
        house, view = self.house, self._view(at)
        lying = at.down & house.game.working
        if view.phase in (Phase.SET_TILES, Phase.TURN_OVER) and lying != view.wanted:
            self._health.pressed_in_vain(lying ^ view.wanted, at)
        if self._restore is None:
            ask = house.game.tap(at)
        else:
            ask = None if lying else Ask.KEEP_OR_NEW
            self._refused_at = at.now if lying else None
        if ask is Ask.REMATCH:
            house.begin(rematch=True)
        elif ask is Ask.KEEP_OR_NEW:
            self.open(partial(doors.keep_or_new, put_back=view.wanted), at)

    def _touch(self, control: Control, at: Moment) -> None:
        house = self.house
        match control.kind:
            case Kind.ROLL:
                self._tap(at)
            case Kind.MENU | Kind.HELP | Kind.NEW_GAME if house.game.tumbling:
                self._after_tumble = control
            case Kind.MENU:
                self._menu_or_back(at)
            case Kind.HELP:
                self.open(doors.how_to_play, at)
            case Kind.SOUND:
                house.change(sound=not house.options.sound)
            case Kind.NEW_GAME if house.game.under_way:
                self.open(doors.keep_or_new, at)
            case Kind.NEW_GAME:
                self._menus.close()
                house.begin(rematch=house.game.over)
            case Kind.ENTRY if self._menus.is_open:
                self._menus.choose(control.number)
            case Kind.TILE:
                pass  # only the emulator can move one
            case _:
                house.game.touch(control, at)

    def _view(self, at: Moment) -> View:
        house, options = self.house, self.house.options
        at.options = options
        view = house.game.view(at)
        if self._menus.is_open:
            view = self._menus.view(view)
        elif self._idle.asleep(at):
            return replace(
                self._finished(view, (), at),
                prompt="Press ROLL to play",
                idle=self._idle.view(at),
                mood=Mood.CALM,
                tidy=Tidy.NEVER,
            )
        elif self._restore is not None and at.down & house.game.working != self._restore:
            view = self._restoring(view, self._restore, at)
        elif self._resumed and house.game.under_way and not view.menu:
            view = replace(view, tip="Game resumed. For a new one, hold ROLL")
        elif view.phase is Phase.GAME_OVER and view.button.tap and options.hints:
            view = replace(view, button=replace(view.button, hold="Hold: menu, review"))
        return self._finished(view, () if house.notes.get("code") else (controls.SOUND,), at)

    def _restoring(self, view: View, wanted: Tiles, at: Moment) -> View:
        lying = at.down & self.house.game.working
        tiles = self._menus.plain_tiles(view.tiles, Tap.FLIP)
        return replace(
            view,
            phase=Phase.SET_TILES,
            prompt=words.put_right(lying, wanted),
            tip="Then the game goes on" if lying else "Or press ROLL for a new game",
            notice=None if self._refused_at is None else waiting_notice(lying, wanted),
            nudged_at=self._refused_at,
            scene=view.scene.paused(),
            tiles=with_arrows(tiles, wanted),
            button=ButtonView("" if lying else "New game?"),
            controls=frozenset(),
            wanted=wanted,
            tidy=Tidy.NOW,
        )

    def _finished(self, view: View, extra: Iterable[Control], at: Moment) -> View:
        options = self.house.options
        tiles = (Control(Kind.TILE, t.number) for t in view.tiles if t.tap is not Tap.REFUSE)
        return replace(
            view,
            notice=self._notice(view, at),
            button=replace(view.button, pressed_at=self._button.pressed_at),
            controls=view.controls | _ALWAYS | {*extra, *tiles},
            theme=options.theme,
            sound=options.sound,
            volume=options.volume,
        )

    def _notice(self, view: View, at: Moment) -> str | None:
        if self._warning and at.reached(self._warning[1]):
            self._warning = None
        if self._button.stuck:
            return "The ROLL button is stuck down"
        if self._menus.is_open:
            return view.notice
        return (
            self._health.notice(at, urgent=True)
            or view.notice
            or at.trouble
            or (self._warning[0] if self._warning else None)
            or self._health.notice(at, urgent=False)
        )
