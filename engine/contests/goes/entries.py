"""The entries that the pages of these contests share."""

from engine.contests.goes.commands import GiveUpGo, PlayGo, given_up
from engine.contests.goes.contest import ContestOfGoes, Go
from engine.house.commands import NewGame
from engine.house.house import House
from engine.language import tr
from engine.menus.page import Actions, Close, Entry, Open, Page, Question, leads_to
from engine.menus.starting import instead_of_this_game


def play_entry(house: House, contest: ContestOfGoes, go: Go) -> Entry:
    """What ROLL does on the contest's page."""
    if contest.rules.tiles > house.options.hardware.fitted_tiles:
        return Entry(tr("Play"), None, note=tr("It needs {count} tiles", count=contest.rules.tiles))
    if contest.on_table(house.contests) == go and not house.game.over:
        return Entry(tr("Play"), [Close()])
    return Entry(tr("Play"), instead_of_this_game(house, Close(), PlayGo(contest.account(), go)))


def another_game(house: House, contest: ContestOfGoes) -> Actions:
    """A go makes way, and any other game stays."""
    return [Close(), NewGame()] if contest.on_table(house.contests) else [Close()]


def pause_entry(house: House, contest: ContestOfGoes) -> Entry:
    note = tr("Play other games, and come back later")
    # Translators: A verb. The contest waits while other games are played.
    return Entry(tr("Pause"), another_game(house, contest), note=note)


def giving_up(house: House, contest: ContestOfGoes, page: Page) -> list[Entry]:
    """The entry that ends a go whose player has walked off, if one has begun."""
    if not (begun := contest.begun(house.contests)):
        return []
    on_table = contest.on_table(house.contests)
    go = on_table if on_table and on_table in begun else next(iter(begun))
    book = given_up(house, contest, go).book(contest.account(go.stage))
    score = book.counted[begun[go].number].score
    sure = Question(
        tr("Does {name} give up?", name=contest.name_of(go.entrant)),
        tr("This turn still counts, and scores {score}", score=score),
        tr("Play on"),
        tr("Give up"),
        (GiveUpGo(contest.account(), go), Close(), Open(page)),
    )
    return [leads_to(tr("Give up this turn"), sure)]
