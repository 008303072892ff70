"""The question before a correction, which says what will come of it."""

from engine.contests.put_right.commands import Correct, Entries
from engine.contests.registry import CONTESTS
from engine.frozen import replace
from engine.house.house import House
from engine.house.stakes import score_if_abandoned
from engine.house.steward import Steward
from engine.language import tr
from engine.ledger import counting
from engine.ledger.contests import Contests
from engine.ledger.entries import ABANDONED, OPEN, Account, Act, Correction
from engine.menus.page import Back, Content, Entry, Page, Seen
from engine.view.pictures import Message

_MOST_SENTENCES = 5


def shown(contests: Contests, account: Account, player: str) -> str:
    return CONTESTS[account.kind].name_of(contests, account, player)


def _cut_short(house: House, correction: Correction) -> Entries:
    """The turn in play as it would be scored, if the correction would end it."""
    if not (game := house.contests.on_table) or score_if_abandoned(house) is None:
        return ()
    trial = Steward(house)
    trial.apply(Correct(correction), lambda _: (), code_given=True)
    before, after = house.contests.ledger.turns_in(game.number), trial.house.contests
    ended = ((own, after.book(own).counted.get(t.number)) for own, t in before if t.ending == OPEN)
    return [(own, turn) for own, turn in ended if turn and turn.ending == ABANDONED]


def _changes_a_table(before: Contests, correction: Correction) -> bool:
    def rows(contests: Contests, account: Account) -> list[object]:
        table = CONTESTS[account.kind].table(contests, account.contest, None)
        return [{**record, "corrected": None} for record in table.records]

    after = before.with_correction(correction)
    return any(rows(before, own) != rows(after, own) for own in correction.accounts)


def consequences(house: House, correction: Correction) -> list[str]:
    if correction.act is Act.MERGE:
        return [tr("Each gets back the games and turns that they had")]
    contests = counting.with_game_put_off(house.contests, house.game, house.tiles_before_menu)
    scored = []
    for own, turn in _cut_short(house, correction):
        as_played = contests.book(own).find(turn.game, turn.seat, turn.place) or turn
        ledger = contests.ledger.with_turn(own, as_played._replace(score=turn.score))
        contests, name = replace(contests, ledger=ledger), shown(contests, own, turn.player)
        scored.append(tr("{name} scores {score}", name=name, score=turn.score))
    said = [
        sentence
        for account in correction.accounts
        for sentence in CONTESTS[account.kind].consequences(contests, correction, account)
    ]
    if said or scored or _changes_a_table(contests, correction):
        return [*said, *scored]
    return [tr("No table changes")]


class Sure(Page):
    NEEDS_CODE = True

    title: str
    yes: str
    correction: Correction
    pages_back: int  # how many pages close once it is made, this one included
    first: str = ""  # a sentence to come before the consequences
    other_answers: tuple[Entry, ...] = ()

    def content(self, seen: Seen) -> Content:
        said = [*filter(None, [self.first]), *consequences(seen.house, self.correction)]
        if len(said) > _MOST_SENTENCES:
            said[_MOST_SENTENCES - 1 : -1] = ["…"]
        answers = (
            Entry(tr("Leave it"), [Back()], default=True),
            Entry(self.yes, [Correct(self.correction), Back(self.pages_back)]),
            *self.other_answers,
        )
        return Content(self.title, answers, picture=Message(tuple(said)))
