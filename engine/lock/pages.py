"""The lock's pages: who looks after the box, and the keypads on which the code is entered."""

import math
from abc import abstractmethod
from dataclasses import field

from engine.frozen import replace
from engine.house.house import House
from engine.input.events import Tiles
from engine.language import tr, tr_count
from engine.lock.commands import NoteRightCode, NoteWrongCode, SetCode
from engine.lock.state import Lock
from engine.menus.page import (
    AcceptCode,
    Action,
    Actions,
    Back,
    Close,
    Content,
    Entry,
    LandlordsQuestion,
    Open,
    Page,
    Refuse,
    Seen,
    Swap,
    Update,
    leads_to,
)
from engine.view.pictures import Message, TextField

LENGTH = 4
DIGITS = range(1, 8)
SPARE_TILES = (8, 9)  # each stands in for a digit whose own tile is out of service
QUESTION_SECONDS = 60.0


def keypad_tiles(house: House) -> list[int]:
    """The tile of each digit."""
    spares = (tile for tile in SPARE_TILES if tile not in house.broken_tiles)
    return [next(spares) if digit in house.broken_tiles else digit for digit in DIGITS]


def _studs(count: int) -> TextField:
    return TextField("*" * count, LENGTH, secret=True)


class WhoLooksAfterIt(Page):
    """Nothing is marked, so that a player who only presses ROLL answers nothing."""

    ends_at: float

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        is_open = seen.house.lock.unclaimed and not seen.moment.has_reached(self.ends_at)
        return () if is_open else [Close()]

    def content(self, seen: Seen) -> Content:
        choose = Entry(
            tr("Choose a code"),
            [AcceptCode(), Open(ChooseCode(pages_back=2))],
            note=tr("For a pub. It guards settings, rules and records"),
        )
        do_without = Entry(
            tr("No code"),
            [AcceptCode(), SetCode(None), Close()],
            note=tr("For a box at home. Anybody can change anything"),
        )
        return Content(
            tr("Who looks after this box?"),
            (choose, do_without),
            tr("If it is not you, hold ROLL to play"),
            changes_at=[self.ends_at],
        )


class Unclaimed(Page):
    """Stands in for the keypad. It cannot offer a code, or any player could take the box."""

    def content(self, seen: Seen) -> Content:
        why = (
            tr("Settings, rules and records stay as they are until it has one."),
            tr("It asks who looks after it each time that it is switched on."),
        )
        return Content(
            tr("This box has no owner yet"),
            picture=Message(why),
            prompt=tr("Switch the box off and on to choose a code"),
            roll=Entry(tr("Back"), [Back()]),
        )


def way_in(lock: Lock, *then: Action) -> Page:
    """The page for what needs the code. The actions must begin by taking that page away."""
    return Unclaimed() if lock.unclaimed else AskCode(then)


class _Keypad(Page):
    IS_KEYPAD = True

    digits: str = field(default="", kw_only=True)

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Its title and its subtitle."""

    @abstractmethod
    def entered(self, code: str, seen: Seen) -> Actions: ...

    def content(self, seen: Seen) -> Content:
        def pressing(digit: int) -> Actions:
            code = f"{self.digits}{digit}"
            if len(code) < LENGTH:
                return [Update(replace(self, digits=code))]
            return [cleared, *self.entered(code, seen)]

        tiles, cleared = keypad_tiles(seen.house), Update(replace(self, digits=""))
        title, subtitle = self.heading()
        swaps = (
            tr("Drop tile {tile} for {digit}", tile=tile, digit=digit)
            for digit, tile in zip(DIGITS, tiles, strict=True)
            if tile != digit
        )
        prompt = (
            tr("Choose {count} numbers", count=LENGTH)
            if seen.moment.with_mouse
            else tr("Drop {count} tiles, one after another", count=LENGTH)
        )
        return Content(
            title,
            [Entry(str(digit), pressing(digit)) for digit in DIGITS],
            ". ".join((subtitle, *swaps)),
            _studs(len(self.digits)),
            prompt=prompt,
            roll=Entry(tr("Start again"), [cleared]),
            tiles=tiles,
        )


class AskCode(_Keypad):
    then: tuple[Action, ...]

    def heading(self) -> tuple[str, str]:
        return tr("Locked"), tr("Enter the landlord's code")

    def entered(self, code: str, seen: Seen) -> Actions:
        if code != seen.house.lock.code:
            return [NoteWrongCode(seen.moment.now), Refuse(tr("That is not the code"))]
        return [NoteRightCode(), Swap(RaiseTiles((AcceptCode(), *self.then)))]

    def content(self, seen: Seen) -> Content:
        if (ends_at := seen.house.lock.wait_ends_at) is None:
            return super().content(seen)
        # It counts down in long steps, since the caller reads each one out.
        left = ends_at - seen.moment.now - 1e-3
        step = 60 if left > 60 else 10
        steps = math.ceil(left / step)
        prompt = (
            tr_count("Try again in {n} minute", "Try again in {n} minutes", steps)
            if step == 60
            else tr("Try again in {seconds} seconds", seconds=steps * step)
        )
        return Content(
            self.heading()[0],
            subtitle=tr("Too many wrong codes"),
            picture=_studs(0),
            prompt=prompt,
            roll=Entry(tr("Back"), [Back()]),
            changes_at=[ends_at - (steps - 1) * step],
        )


class ChooseCode(_Keypad):
    NEEDS_CODE = True

    pages_back: int = 1  # once it is chosen

    def heading(self) -> tuple[str, str]:
        return tr("Choose a code"), tr("It will guard settings, rules and records")

    def entered(self, code: str, seen: Seen) -> Actions:
        return [Swap(RepeatCode(code, self.pages_back))]


class RepeatCode(_Keypad):
    first: str
    pages_back: int

    def heading(self) -> tuple[str, str]:
        return tr("Once more"), tr("Enter the same code again")

    def entered(self, code: str, seen: Seen) -> Actions:
        if code != self.first:
            again = Swap(ChooseCode(self.pages_back))
            return [again, Refuse(tr("The two codes differ. Start again"))]
        return [SetCode(code), AcceptCode(), Swap(RaiseTiles((Back(self.pages_back),)))]


class RaiseTiles(Page):
    """Follows a code. It wants every digit's tile up, or those left down would narrow it too."""

    IS_KEYPAD = True

    then: tuple[Action, ...]

    def watch(self, seen: Seen, moved: Tiles) -> Actions:
        lying = seen.moment.down - seen.moment.chattering
        tells = seen.house.lock.on_tiles and lying.intersection(keypad_tiles(seen.house))
        return () if tells else self.then

    def content(self, seen: Seen) -> Content:
        return Content(
            tr("Hide the code"),
            subtitle=tr("The tiles that lie down would give it away"),
            picture=_studs(LENGTH),
            prompt=tr("Raise all the tiles"),
            roll=Entry("", None, note=tr("Some tiles still read as down")),
        )


def lock_entry(seen: Seen) -> Entry:
    if not seen.house.lock.code:
        note = tr("A lock for settings, rules and records")
        return leads_to(tr("Choose a code"), ChooseCode(), note=note)
    another = leads_to(
        tr("Choose a code"), ChooseCode(pages_back=2), note=tr("In place of this one")
    )
    sure = LandlordsQuestion(
        tr("Remove the lock?"),
        tr("Anybody will be able to change the records"),
        tr("Keep it"),
        tr("Remove it"),
        (SetCode(None), Back()),
        (another,),
    )
    return leads_to(tr("Lock"), sure, tr("On"), tr("Change the code, or remove it"))
