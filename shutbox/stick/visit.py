"""One stick, from plugging in to pulling out. Its methods are slow, and run away from the loop.

The stick is mounted only while one of them runs, so between them it can always be pulled.
"""

import base64
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.advance import News
from engine.house.news import BackedUp
from engine.house.options import Values
from engine.language import later, tr
from engine.stick.errands import (
    AlwaysBackUp,
    DeleteRecords,
    KeepWiring,
    NoteNamesTaken,
    NoteNamesTakenBack,
    SaveIfChosen,
    SaveToStick,
    StickChosen,
    StickErrand,
    TakeBack,
    TakeFromStick,
    TakingsErrand,
    TakingsListed,
)
from engine.stick.state import Find, Offer, Report
from shutbox.messages.bad_input import BadInput
from shutbox.settings.keys import OWN_THEME
from shutbox.start.startup import Start
from shutbox.stick import layout, saving, takings, tokens, troubles
from shutbox.stick.offers import CheckedOffer, OfferFinder
from shutbox.stick.ports import Port
from shutbox.store import restoring
from shutbox.store.keeper import Keeper
from shutbox.system.caretaker import Refused
from shutbox.system.dates import local_date

# What the screen says once each kind is taken, and once it is taken back.
_TAKEN = {
    Find.BACKUP: (later("The backup is restored"), later("The earlier records are back")),
    Find.SETTINGS: (later("The settings are taken"), later("The earlier settings are back")),
    Find.THEME: (later("The theme is taken"), later("The earlier theme is back")),
    Find.LOGO: (later("The logo is changed"), later("The logo is changed")),
}


class Answer(NamedTuple):
    report: Report | None
    news: tuple[News, ...] = ()
    took: Find | None = None  # the store has changed, and the engine must start again from it


def _changes(found: CheckedOffer, start: Start) -> Values:
    if found.offer.kind is Find.SETTINGS:
        return takings.with_clashes_forgotten(found.values, start)
    theme = {takings.THEME: found.values, "theme": OWN_THEME}
    logo = {} if found.logo is None else {takings.LOGO: base64.b64encode(found.logo).decode()}
    return {**theme, **logo} if found.offer.kind is Find.THEME else logo


class Visit:
    """The time between two sticks is a visit too, in which things can only be taken back.

    Where files come and go in another way, a subclass has its own `_offers`, `_save` and `_done`.
    """

    def __init__(self, port: Port, keeper: Keeper, doctor: Callable[[], str]) -> None:
        self._port, self._keeper, self._doctor = port, keeper, doctor
        self._takings = takings.Takings(keeper)
        self.is_welcome = False  # the box was told to use this stick, or has found its token there
        self._found: list[CheckedOffer] = []
        self._token: str | None = None  # the digest of the one on this stick
        self._headline = ""  # of the last restore

    def answer(
        self, errand: StickErrand | TakingsErrand, start: Start, calendar: float | None
    ) -> Answer:
        try:
            answer = self._carry_out(errand, start, calendar)
        except Exception as error:  # whatever a stick does, play goes on
            answer = Answer(self._explained(errand, error))
        if answer.report is None:
            return answer
        offers = tuple(found.offer for found in self._found)
        self._headline = answer.report.headline if answer.took else self._headline
        return answer._replace(
            report=answer.report._replace(offers=offers, chosen=bool(self._token))
        )

    def _carry_out(
        self, errand: StickErrand | TakingsErrand, start: Start, calendar: float | None
    ) -> Answer:
        match errand:
            case SaveToStick(after_restore=True):
                with self._port.opened() as stick:
                    saved = self._save(stick.root, start, calendar)
                return saved._replace(report=self._done(self._headline)) if saved.news else saved
            case SaveToStick(if_changed=if_changed):
                return self._look_and_save(start, calendar, told=True, if_changed=if_changed)
            case SaveIfChosen():
                return self._look_and_save(start, calendar, told=False, if_changed=True)
            case AlwaysBackUp(is_so):
                return self._choose() if is_so else self._unchoose()
            case TakeFromStick(offer):
                return self._take(offer, start)
            case TakeBack(taking):
                wiring = self._takings.take_back(taking, start)
                self._mark(taking.kind, None)
                report = self._done(tr(_TAKEN[taking.kind][1]))
                return Answer(report, (wiring,) if wiring else (), taking.kind)
            case KeepWiring(values):
                self._takings.keep_wiring(values, start)
                return Answer(self._done(tr("The new wiring is kept")), took=Find.SETTINGS)
            case NoteNamesTaken(names):
                self._takings.note_names(names, start)
            case NoteNamesTakenBack(names):
                self._takings.forget_names(names, start)
            case DeleteRecords(taking):
                self._takings.delete(taking)
        return Answer(None, (TakingsListed(self._takings.listed(start)),))

    def _explained(self, errand: StickErrand | TakingsErrand, error: Exception) -> Report | None:
        report = troubles.explained(error)
        if isinstance(errand, SaveIfChosen) and not self.is_welcome:
            return None  # it is a stranger's until it proves otherwise
        if isinstance(errand, SaveToStick) and errand.after_restore:
            return Report(self._headline, report.headline, False)
        if isinstance(errand, SaveToStick) and self._port.folder_name:
            advice = tr("{folder} takes no writes", folder=self._port.folder_name)
            return Report(tr("Nothing was saved"), advice, False)
        if isinstance(errand, TakeBack | KeepWiring):
            return troubles.explained(troubles.CardIsFailing(error))
        return None if isinstance(errand, TakingsErrand) else report

    def _done(self, headline: str) -> Report:
        if self._port.folder_name:
            return Report(headline, tr("Press ROLL to play on"), True)
        return Report(headline, tr("You can pull the stick out"), True)

    def _look_and_save(
        self, start: Start, calendar: float | None, *, told: bool, if_changed: bool
    ) -> Answer:
        """Finds the stick's offers and then saves to it, so a read-only stick has offers too."""
        self._found, self.is_welcome = [], told
        with self._port.opened() as stick:
            self._token = tokens.find_one(stick.root, start.memory.lock.sticks)
            self.is_welcome |= self._token is not None
            if not self.is_welcome:
                return Answer(None)
            no_logo = CheckedOffer(Offer(Find.LOGO, "", tr("Remove the logo")), logo=b"")
            self._found = [*self._offers(stick.root, start), *[no_logo] * bool(start.look.logo)]
            self._keeper.catch_up()
            if (
                if_changed
                and (games := saving.saved_already(stick.root, self._keeper.store)) is not None
            ):
                return Answer(self._done(tr("The stick is up to date")), (BackedUp(games),))
            return self._save(stick.root, start, calendar)

    def _offers(self, root: Path, start: Start) -> list[CheckedOffer]:
        check = partial(takings.with_clashes_forgotten, start=start)
        at_top = not self._port.folder_name
        return OfferFinder(root, check, at_top=at_top, zone=start.settings.zone).everything()

    def _save(self, root: Path, start: Start, calendar: float | None) -> Answer:
        today = local_date(calendar, start.settings.zone)
        games = saving.save(root, self._keeper.store, start.theme, today, self._doctor)
        if games is None:
            advice = tr("Only the doctor's report was saved")
            return Answer(Report(tr("The records cannot be read"), advice, False))
        report = self._done(tr("Saved"))
        if self._port.folder_name:
            report = report._replace(advice=tr("Look in {folder}", folder=self._port.folder_name))
        return Answer(report, (BackedUp(games),))

    def _choose(self) -> Answer:
        with self._port.opened() as stick:
            digest = tokens.leave_one(stick.root)
        self._token = digest
        return Answer(self._done(tr("The box knows this stick")), (StickChosen(digest, True),))

    def _unchoose(self) -> Answer:
        digest, self._token = self._token or "", None
        return Answer(self._done(tr("The box forgets this stick")), (StickChosen(digest, False),))

    def _take(self, offer: Offer, start: Start) -> Answer:
        if offer.kind is Find.UPDATE:
            return Answer(self._update(offer))
        place = next(n for n, found in enumerate(self._found) if found.offer == offer)
        found, wiring = self._found[place], None
        try:
            if offer.kind is Find.BACKUP:
                self._restore(offer)
            else:
                wiring = self._takings.take(offer.kind, _changes(found, start), start)
        except BadInput as mistake:
            self._found[place] = found._replace(offer=offer._replace(problem=str(mistake)))
            return Answer(self._done(tr("Nothing has changed"))._replace(went_well=False))
        self._mark(offer.kind, None if wiring else offer)
        report = self._done(tr(_TAKEN[offer.kind][0]))
        return Answer(report, (wiring,) if wiring else (), offer.kind)

    def _mark(self, changed: Find, taken: Offer | None) -> None:
        """Marks what the box has now. A change displaces its own kind; a restore, every kind."""
        for place, found in enumerate(self._found):
            offer = found.offer
            of_logo = () if found.logo is None else (Find.THEME, Find.LOGO)  # either brings one
            if offer.kind is not Find.UPDATE and changed in (offer.kind, Find.BACKUP, *of_logo):
                self._found[place] = found._replace(offer=offer._replace(taken=offer == taken))

    def _restore(self, offer: Offer) -> None:
        with ExitStack() as stack:
            with self._port.opened() as stick:
                file = stick.root / offer.file
                if file not in layout.files(file.parent):
                    raise BadInput(tr("{file} is no longer on the stick", file=offer.file))
                try:
                    backup = stack.enter_context(self._takings.checked(file))
                except BadInput as mistake:
                    raise BadInput(str(mistake).replace(str(file), offer.file)) from None
            restoring.note_backed_up(backup)
            self._takings.restore(backup)

    def _update(self, offer: Offer) -> Report:
        with self._port.opened() as stick:
            if stick.caretaker is None:
                return Report(
                    tr("Only a real box takes an update"), tr("Nothing has changed"), False
                )
            try:
                version = stick.caretaker.ask(f"update {offer.file}")
            except Refused as refusal:
                return troubles.update_refused(refusal)
        self._found = []  # the box is about to restart, so nothing else is offered
        return self._done(tr("Installing version {version}", version=version))
