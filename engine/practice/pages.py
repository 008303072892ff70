"""The pages of practice: whose turn it is, each child's level, and the teacher's report."""

from engine.frozen import replace
from engine.games.shut.kind import SHUT_THE_BOX
from engine.house.commands import ChangeSettings, NewGame
from engine.house.house import House
from engine.house.leaderboard import ROWS, one_screen
from engine.language import tr, words
from engine.menus.page import (
    Action,
    Actions,
    Back,
    Close,
    Content,
    Entry,
    Open,
    Page,
    Seen,
    Swap,
    leads_to,
    leads_to_any,
    picture_page,
)
from engine.menus.starting import instead_of_this_game
from engine.play import players
from engine.practice import report
from engine.practice.game.levels import LEVELS
from engine.practice.game.words import TITLE
from engine.practice.record import Pupil
from engine.practice.teacher import MoveUp, SetLevel, pupil, waiting
from engine.view.pictures import Figure, Figures, Leaderboard, RankRow

TEACHERS_PATIENCE = 300.0  # seconds, to read a report or copy from it


def practice_entry(seen: Seen) -> Entry | None:
    """For the main menu. A box that is not in practice has none."""
    if not seen.house.preferences.practice:
        return None
    note = tr("The next child, levels and the report")
    return Entry(tr(TITLE), [Open(Practice())], note=note)


def _level_label(house: House, name: str) -> str:
    return tr(LEVELS[pupil(house, name).level].label)


def _play(house: House, names: tuple[str, ...], *first: Action) -> Actions:
    seating = ChangeSettings({"game": SHUT_THE_BOX.name, "players": names})
    return instead_of_this_game(house, *first, seating, Close(), NewGame())


class Practice(Page):
    def content(self, seen: Seen) -> Content:
        house, entries = seen.house, []
        for name in filter(players.is_regular, house.game.setup.players):
            if level := pupil(house, name).ready_for:
                label = tr("Move {name} up", name=name)
                actions = _play(house, house.options.players, MoveUp(name))
                entries.append(Entry(label, actions, tr(level.label), tr(level.note)))
        # The regulars are listed by when they last played, so going on like this visits them all.
        if queue := waiting(house):
            name, note = queue[-1], tr("They have waited the longest")
            label = tr("Next up: {name}", name=name)
            entries.append(Entry(label, _play(house, (name,)), _level_label(house, name), note))
        entries += (
            leads_to(tr("Choose a child"), Children(), note=tr("Anybody on the list, or a guest")),
            leads_to(tr("Levels"), Levels(), note=tr("Each child keeps their own")),
            leads_to_any(tr("Report"), ClassReport(), len(house.records.pupils)),
            Entry(tr("Stop practice"), [ChangeSettings({"practice": False}), Close()]),
        )
        return Content(tr(TITLE), [entries[0]._replace(default=True), *entries[1:]])


class Children(Page):
    def content(self, seen: Seen) -> Content:
        house, guest = seen.house, players.guests(1)
        entries = [
            Entry(name, _play(house, (name,)), _level_label(house, name)) for name in house.listed
        ]
        note = tr("No name, and no record")
        entries.append(Entry(tr("Guest"), _play(house, guest), _level_label(house, *guest), note))
        how = "" if house.regulars else tr("Add names under Players, or from a USB stick")
        return Content(tr("Whose turn is it?"), entries, how)


class Levels(Page):
    NEEDS_CODE = True

    def content(self, seen: Seen) -> Content:
        house = seen.house
        usual = tr(LEVELS[house.preferences.level].label)
        entries = [leads_to(tr("Guests and newcomers"), ChooseLevel(()), usual)]
        if len(house.regulars) > 1:
            note = tr("One level for all the names")
            entries.append(leads_to(tr("Everybody"), ChooseLevel(house.regulars), note=note))
        entries += (
            leads_to(name, ChooseLevel((name,)), _level_label(house, name)) for name in house.listed
        )
        later = tr("A new level starts with the next game") if house.game.under_way else ""
        return Content(tr("Levels"), entries, later)


class ChooseLevel(Page):
    names: tuple[str, ...]  # with none, it is the setting

    def content(self, seen: Seen) -> Content:
        house, names = seen.house, self.names
        now = {pupil(house, name).level for name in names} or {house.preferences.level}
        entries = [
            Entry(
                tr(level.label),
                [SetLevel(names, key) if names else ChangeSettings({"level": key}), Back()],
                note=tr(level.note),
                chosen=now == {key},
                default=now == {key},
            )
            for key, level in LEVELS.items()
        ]
        who = words.some_of(names, 2) if names else tr("Guests and newcomers")
        return Content(tr("Level"), entries, who)


def _pupils(house: House) -> list[Pupil]:
    return report.by_name(pupil(house, one.name) for one in house.records.pupils)


class _ReportPage(Page):
    NEEDS_CODE = True

    @property
    def patience(self) -> float:
        return TEACHERS_PATIENCE


class ClassReport(_ReportPage):
    skipped: int = 0

    def content(self, seen: Seen) -> Content:
        rows = tuple(
            RankRow("", one.name, (one.level, one.questions, one.share, one.change, missed))
            for one in map(report.row_of, _pupils(seen.house))
            for missed in [report.some_missed(one, 2)]
        )
        table = Leaderboard("", "", report.headings(), rows, tr("None yet"))
        entries = [leads_to(tr("One child"), WhoseReport()), Entry(tr("Done"), [Back()])]
        if len(rows) > ROWS:
            following = self.skipped + ROWS if self.skipped + ROWS < len(rows) else 0
            entries.insert(0, Entry(tr("More"), [Swap(replace(self, skipped=following))]))
        entries[0] = entries[0]._replace(default=True)
        page, pages = self.skipped // ROWS + 1, -(-len(rows) // ROWS)
        where = tr("Page {page} of {pages}", page=page, pages=pages) if pages > 1 else ""
        return Content(tr("Report"), entries, where, one_screen(table, self.skipped))


class WhoseReport(_ReportPage):
    def content(self, seen: Seen) -> Content:
        entries = [leads_to(one.name, ChildReport(one.name)) for one in _pupils(seen.house)]
        return Content(tr("Report"), entries)


class ChildReport(_ReportPage):
    name: str

    def content(self, seen: Seen) -> Content:
        child = pupil(seen.house, self.name)
        row, progress = report.row_of(child), child.progress
        level, questions, right, change, missed = report.headings()
        ready = tr("Ready for the next level: {level}", level=row.ready_for)
        scores = report.share(progress.scores_right_first_time, progress.scores)
        figures = Figures(
            (
                Figure(level, row.level, ready if row.ready_for else ""),
                Figure(questions, row.questions),
                Figure(right, row.share, tr("Adding up the score: {share}", share=scores)),
            ),
            (
                Figure(change, row.change, row.level),
                Figure(missed, ", ".join(row.missed[:3]) or report.NOTHING, _rest(row.missed)),
            ),
        )
        return picture_page(self.name, figures)


def _rest(missed: tuple[str, ...]) -> str:
    return words.some_of(missed[3:], 10) if missed[3:] else ""
