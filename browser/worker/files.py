"""What stands in for a stick: the box's own files as downloads, and one file that is picked."""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.house.news import BackedUp
from engine.language import tr, words
from engine.stick.errands import (
    NoteNamesTaken,
    NoteNamesTakenBack,
    SaveToStick,
    StickErrand,
    TakingsErrand,
)
from engine.stick.state import Find, Report
from engine.view.pictures import Download
from shutbox.start.startup import Start
from shutbox.stick import layout, saving
from shutbox.stick.offers import CheckedOffer, OfferFinder
from shutbox.stick.ports import FolderPort, Port
from shutbox.stick.visit import Answer, Visit
from shutbox.store.keeper import Keeper
from shutbox.system.dates import local_date

Offering = Callable[[str, bytes], str]  # takes a file's name and content, and gives its address


class Picker(FolderPort):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, folder_name=folder.name)
        self.folder = folder

    def put(self, name: str, content: bytes) -> None:
        """It takes the place of the last file that was picked."""
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        (self.folder / Path(name).name).write_bytes(content)


class FilesVisit(Visit):
    def __init__(
        self, port: Port, keeper: Keeper, doctor: Callable[[], str], *, offer: Offering
    ) -> None:
        super().__init__(port, keeper, doctor)
        self._offer = offer
        self._downloads: tuple[Download, ...] = ()
        self._report: Report | None = None  # the last one, which the page shows
        self._is_stale = False  # the downloads are from before something was taken

    def answer(
        self, errand: StickErrand | TakingsErrand, start: Start, calendar: float | None
    ) -> Answer:
        answer = super().answer(errand, start, calendar)
        self._is_stale |= isinstance(errand, NoteNamesTaken | NoteNamesTakenBack)
        if self._is_stale and not answer.report:
            answer = self._with_fresh_downloads(answer, start, calendar)
        # Only the next errand, which lists what can be taken back, has the new theme in its start.
        self._is_stale |= answer.took is Find.THEME
        report = answer.report and answer.report._replace(downloads=self._downloads)
        self._report = report or self._report
        return answer._replace(report=report)

    def _with_fresh_downloads(self, answer: Answer, start: Start, calendar: float | None) -> Answer:
        saved = super().answer(SaveToStick(), start, calendar)
        return Answer(self._report if saved.news else saved.report, (*answer.news, *saved.news))

    def _done(self, headline: str) -> Report:
        return Report(headline, "", True)

    def _offers(self, root: Path, start: Start) -> list[CheckedOffer]:
        finder = OfferFinder(root, dict, at_top=False, zone=start.settings.zone)
        return [finder.picked_by_hand(file) for file in root.iterdir()]

    def _save(self, root: Path, start: Start, calendar: float | None) -> Answer:
        today = local_date(calendar, start.settings.zone)
        self._downloads, self._is_stale = (), False
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            if (games := saving.save_records(self._keeper.store, folder)) is None:
                return Answer(Report(tr("The records cannot be read"), "", False))
            papers = saving.save_pages(folder, start.theme)
            saving.save_report(folder, start.theme, today)
            labels = {
                layout.BACKUP: words.joined(tr("Backup"), words.games(games)),
                layout.GAMES: tr("The games, for a spreadsheet"),
                **{f"{name}.html": table.picture.heading for name, table in papers.items()},
                layout.REPORT_PAGE: tr("The practice report, to print"),
                layout.REPORT_TABLE: tr("The practice report, for a spreadsheet"),
            }
            self._downloads = tuple(
                Download(label, f"shutbox-{today}-{name}", self._offer(name, file.read_bytes()))
                for name, label in labels.items()
                if (file := folder / name).exists()
            )
        return Answer(self._done(tr("Backup and files")), (BackedUp(games),))
