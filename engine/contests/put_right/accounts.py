"""The pages that correct a whole night or contest, or all of one player's turns in it."""

from itertools import islice

from engine.contests.put_right.asking import Sure, shown
from engine.contests.put_right.commands import of_turns
from engine.contests.registry import CONTESTS
from engine.language import tr, tr_count, words
from engine.language.alphabet import alphabetical
from engine.ledger.contests import Contests
from engine.ledger.entries import Account, Act, Correction, Scope
from engine.menus.page import Content, Entry, Page, Seen, Swap, leads_to

LISTED_AT_ONCE = 23  # with one more entry, three sheets


def title(contests: Contests, account: Account) -> str:
    return CONTESTS[account.kind].title(contests, account)


def _of_player(act: Act, contests: Contests, account: Account, name: str) -> Correction:
    turns = contests.book(account).turns_of(name)
    return of_turns(act, Scope.PLAYER, [(account, turn) for turn in turns])


def giving_all(contests: Contests, account: Account, old: str, new: str, pages_back: int) -> Sure:
    return Sure(
        tr(
            "Give {old}'s turns to {new}?",
            old=shown(contests, account, old),
            new=shown(contests, account, new),
        ),
        tr("Give them"),
        _of_player(Act.GIVE, contests, account, old)._replace(player=new),
        pages_back,
    )


class Accounts(Page):
    skipped: int = 0  # how many newer ones are not listed

    def content(self, seen: Seen) -> Content:
        contests, end = seen.house.contests, self.skipped + LISTED_AT_ONCE
        played = [(own, book) for own, book in contests.ledger.books.items() if book.counted]
        played.sort(key=lambda one: one[1].turns[-1].number, reverse=True)
        entries = [
            leads_to(title(contests, own), OneAccount(own), note=words.players(len(book.by_player)))
            for own, book in islice(played, self.skipped, end)
        ]
        if len(played) > end:
            entries.append(Entry(tr("Earlier ones"), [Swap(Accounts(end))]))
        return Content(tr("Nights and contests"), entries, tr("Newest first"))


class OneAccount(Page):
    account: Account

    def content(self, seen: Seen) -> Content:
        contests, account = seen.house.contests, self.account
        names = [turns[-1].player for turns in contests.book(account).by_player.values()]
        entries = [
            leads_to(
                shown(contests, account, name),
                PlayersTurns(account, name),
                words.turns(len(contests.book(account).turns_of(name))),
            )
            for name in sorted(names, key=alphabetical)
        ]
        own = (
            leads_to(label, Sure(question, yes, correction, pages_back=2))
            for label, question, yes, correction in CONTESTS[account.kind].remedies(
                contests, account
            )
        )
        return Content(title(contests, account), [*own, *entries])


class PlayersTurns(Page):
    account: Account
    name: str

    def content(self, seen: Seen) -> Content:
        contests, account, name = seen.house.contests, self.account, self.name
        turns, whose = contests.book(account).turns_of(name), shown(contests, account, name)
        cancel = Sure(
            tr_count(
                "Cancel {name}'s {n} turn?", "Cancel {name}'s {n} turns?", len(turns), name=whose
            ),
            tr("Cancel them"),
            _of_player(Act.CANCEL, contests, account, name),
            pages_back=2,
        )
        entries = [
            leads_to(tr("Cancel them"), cancel, note=tr("They did not take part")),
            leads_to(
                tr("Give them to"), GiveAll(account, name), note=tr("Another player had them")
            ),
        ]
        scores = words.some_of([str(turn.score) for turn in turns], 7)
        return Content(whose, entries, words.joined(title(contests, account), scores))


class GiveAll(Page):
    account: Account
    name: str

    def content(self, seen: Seen) -> Content:
        house, account = seen.house, self.account
        entries = [
            leads_to(
                shown(house.contests, account, name),
                giving_all(house.contests, account, self.name, name, pages_back=3),
            )
            for name in CONTESTS[account.kind].takers(house, account, None)
            if name != self.name
        ]
        subtitle = "" if entries else tr("Add their name first, under Regulars")
        return Content(tr("Whose turns were they?"), entries, subtitle)
