"""The list of corrections, each of which can be undone."""

from engine.contests.put_right.asking import Sure, shown
from engine.contests.registry import CONTESTS
from engine.house.house import House
from engine.language import tr, words
from engine.ledger.contests import Contests
from engine.ledger.entries import Act, Correction, Scope
from engine.menus.page import Content, Entry, Open, Page, Seen, Swap
from engine.play import players

LISTED_AT_ONCE = 23  # with one more entry, three sheets


def _in_words(contests: Contests, one: Correction) -> str:
    to = players.in_records(one.player)
    if one.act is Act.MERGE and one.old_name:
        return tr("{old} merged with {new}", old=one.old_name, new=to)
    if one.act is Act.MERGE:
        return tr("A name merged with {new}", new=to)
    if one.scope is Scope.ACCOUNT:
        return tr("Night reopened") if one.act is Act.REOPEN else tr("Night cancelled")
    if one.scope is Scope.GAME:
        return tr("Game {number} struck out", number=one.struck_game)
    turn = next(t for t in contests.book(one.accounts[0]).turns if t.number in one.entries)
    name = shown(contests, one.accounts[0], turn.player)
    to = one.player and shown(contests, one.accounts[0], one.player)
    if one.act is Act.SET_SCORE:
        return tr("{name}'s {old} changed to {new}", name=name, old=turn.score, new=one.score)
    if one.scope is Scope.TURN:
        if one.act is Act.GIVE:
            return tr("{old}'s {score} given to {new}", old=name, score=turn.score, new=to)
        return tr("{name}'s {score} cancelled", name=name, score=turn.score)
    if one.act is Act.GIVE:
        return tr("{old}'s turns given to {new}", old=name, new=to)
    return tr("{name}'s turns cancelled", name=name)


def _why_it_stays(house: House, one: Correction) -> str:
    """Why it cannot be undone now, if it cannot."""
    if one.act is not Act.MERGE:
        return ""
    if not one.old_name:
        return tr("The name has been removed")
    later = (other for other in house.contests.ledger.corrections if other.number > one.number)
    merges = (other for other in later if other.act is Act.MERGE and not other.undone)
    if any(one.number in other.entries for other in merges):
        return tr("Undo the later merge first")
    known = (*house.regulars, *house.contests.ledger.names())
    if any(players.same(name, one.old_name) for name in known):
        return tr("Somebody else is now called {name}", name=one.old_name)
    return ""


class History(Page):
    skipped: int = 0  # how many newer ones are not listed

    def content(self, seen: Seen) -> Content:
        contests, end = seen.house.contests, self.skipped + LISTED_AT_ONCE

        def entry(one: Correction) -> Entry:
            label = _in_words(contests, one)
            if one.undone:
                return Entry(label, None, tr("Undone"), tr("It has been undone"))
            if why := _why_it_stays(seen.house, one):
                return Entry(label, None, note=why)
            sure = Sure(tr("Undo this?"), tr("Undo it"), one._replace(undone=True), 1, label)
            accounts = () if one.act is Act.MERGE else one.accounts
            where = (CONTESTS[own.kind].title(contests, own) for own in accounts)
            return Entry(label, [Open(sure)], note=words.joined(*where))

        newest_first = contests.ledger.corrections[::-1]
        entries = list(map(entry, newest_first[self.skipped : end]))
        if len(newest_first) > end:
            entries.append(Entry(tr("Earlier ones"), [Swap(History(end))]))
        return Content(tr("Corrections"), entries, tr("Choose one to undo it"))
