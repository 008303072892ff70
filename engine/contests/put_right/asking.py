"""The question before a correction, which says what will come of it."""

from engine.contests.put_right.commands import Correct
from engine.contests.registry import CONTESTS
from engine.language import tr
from engine.ledger.contests import Contests
from engine.ledger.entries import Account, Act, Correction
from engine.menus.page import Back, Content, Entry, Page, Seen
from engine.view.pictures import Message

_MOST_SENTENCES = 5


def shown(contests: Contests, account: Account, player: str) -> str:
    return CONTESTS[account.kind].name_of(contests, account, player)


def consequences(contests: Contests, correction: Correction) -> list[str]:
    if correction.act is Act.MERGE:
        return [tr("Each gets back the games and turns that they had")]
    said = [
        sentence
        for account in correction.accounts
        for sentence in CONTESTS[account.kind].consequences(contests, correction, account)
    ]
    return said or [tr("No table changes")]


class Sure(Page):
    NEEDS_CODE = True

    title: str
    yes: str
    correction: Correction
    pages_back: int  # how many pages close once it is made, this one included
    first: str = ""  # a sentence to come before the consequences
    other_answers: tuple[Entry, ...] = ()

    def content(self, seen: Seen) -> Content:
        said = [*filter(None, [self.first]), *consequences(seen.house.contests, self.correction)]
        if len(said) > _MOST_SENTENCES:
            said[_MOST_SENTENCES - 1 : -1] = ["…"]
        answers = (
            Entry(tr("Leave it"), [Back()], default=True),
            Entry(self.yes, [Correct(self.correction), Back(self.pages_back)]),
            *self.other_answers,
        )
        return Content(self.title, answers, picture=Message(tuple(said)))
