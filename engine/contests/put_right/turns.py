"""Put right's first page, which lists the turns, and the pages that correct one of them."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from engine.contests.kind import starred
from engine.contests.put_right.accounts import Accounts, PlayersTurns, giving_all, title
from engine.contests.put_right.asking import Sure, shown
from engine.contests.put_right.commands import Entries, of_turns
from engine.contests.put_right.history import History
from engine.contests.registry import CONTESTS
from engine.games.shut.turn import TurnRules
from engine.language import tr, tr_count
from engine.ledger.contests import Contests
from engine.ledger.entries import Account, Act, Scope, Turn
from engine.menus.navigator import menu_tiles
from engine.menus.page import Content, Entry, Open, Page, Seen, Swap, leads_to, leads_to_any

LISTED_AT_ONCE = 61  # with the three other entries, eight sheets
_MOST_SCORES = 81  # if the rules allow more, they are not listed one by one


def _as_it_counts(contests: Contests, account: Account, turn: Turn) -> Turn:
    return contests.book(account).counted.get(turn.number, turn)


def _same_turn(contests: Contests, turn: Turn) -> Entries:
    """Its entry in each account that it counts for, as corrected. The newest comes first."""
    played = (turn.player, turn.place)
    twins = [
        one
        for one in contests.ledger.turns_in(turn.game)
        if played == (one[1].player, one[1].place)
    ]
    if len(twins) > len(dict(twins)):  # two players of that game have been merged
        twins = [(own, one) for own, one in twins if one.seat == turn.seat]
    counted = ((own, contests.book(own).counted.get(one.number)) for own, one in twins)
    return sorted(((own, one) for own, one in counted if one), key=lambda one: -one[1].number)


def _label(contests: Contests, account: Account, turn: Turn) -> str:
    name = shown(contests, account, turn.player)
    return f"{name}: {turn.score}" if name[-1].isdigit() else f"{name} {turn.score}"


def _state(contests: Contests, account: Account, played: Turn) -> str:
    book = contests.book(account)
    if (turn := book.counted.get(played.number)) is None:
        return tr("Cancelled")
    if CONTESTS[account.kind].is_spare(contests, account, turn):
        # Translators: A turn beyond the player's allowance, which does not count.
        return tr("Extra")
    where = CONTESTS[account.kind].describe(contests, account, turn)
    return starred(where if turn.is_finished else tr("Unfinished"), turn != played)


class PutRight(Page):
    NEEDS_CODE = True

    skipped: int = 0  # how many newer entries of the ledger are not listed

    def content(self, seen: Seen) -> Content:
        contests, ledger = seen.house.contests, seen.house.contests.ledger
        end = self.skipped + LISTED_AT_ONCE
        listed = list(islice(ledger.newest_first(), self.skipped, end + 1))
        turns: dict[object, Entry] = {}
        met = Counter[object]()
        for account, played in listed[:LISTED_AT_ONCE]:
            turn = _as_it_counts(contests, account, played)
            note = title(contests, account)
            entry = leads_to(
                _label(contests, account, turn),
                OneTurn(played),
                _state(contests, account, played),
                note,
            )
            # Its entry in another account is left out, but not the turn of a merged namesake.
            key = (played.game, played.player, played.place)
            met[account, key] += 1
            turns.setdefault((key, met[account, key]), entry)
        entries = [
            leads_to_any(tr("Nights and contests"), Accounts(), len(ledger.books)),
            leads_to_any(tr("Corrections"), History(), len(ledger.corrections)),
            *turns.values(),
        ]
        if len(listed) > LISTED_AT_ONCE:
            entries.append(Entry(tr("Earlier turns"), [Swap(PutRight(end))]))
        subtitle = (
            tr("Each counted turn, newest first") if listed else tr("No turn has counted yet")
        )
        return Content(tr("Put right"), entries, subtitle)


class OneTurn(Page):
    played: Turn

    def content(self, seen: Seen) -> Content:
        contests = seen.house.contests
        if not (entries := _same_turn(contests, self.played)):
            undo = leads_to(tr("Corrections"), History(), note=tr("Undo the one that cancelled it"))
            return Content(tr("Cancelled"), [undo])
        account, turn = entries[0]
        name = shown(contests, account, turn.player)
        cancel = Sure(
            tr("Cancel {name}'s {score}?", name=name, score=turn.score),
            tr("Cancel it"),
            of_turns(Act.CANCEL, Scope.TURN, entries),
            pages_back=2,
        )
        choices = [
            leads_to(tr("Cancel it"), cancel, note=tr("As if it had never been played")),
            leads_to(tr("Give it to"), GiveTurn(self.played), note=tr("Another player had it")),
            leads_to(tr("Set the score"), SetScore(self.played)),
            Entry(tr("All their turns"), [Swap(PlayersTurns(account, turn.player))]),
        ]
        return Content(_label(contests, account, turn), choices, title(contests, account))


class GiveTurn(Page):
    played: Turn

    def content(self, seen: Seen) -> Content:
        house, entries = seen.house, _same_turn(seen.house.contests, self.played)
        account, turn = entries[0]
        kind, own = CONTESTS[account.kind], house.contests.book(account).turns_of(turn.player)
        for_all = kind.takers(house, account, None) if len(own) > 1 else ()

        def entry(name: str) -> Entry:
            taker = shown(house.contests, account, name)
            every = giving_all(house.contests, account, turn.player, name, pages_back=3)
            label = tr_count("Give all {n} turn", "Give all {n} turns", len(own))
            sure = Sure(
                tr("Give the {score} to {name}?", score=turn.score, name=taker),
                tr("Give it"),
                of_turns(Act.GIVE, Scope.TURN, entries)._replace(player=name),
                pages_back=3,
                other_answers=(Entry(label, [Swap(every)]),) * (name in for_all),
            )
            return leads_to(taker, sure)

        others = (one for one in kind.takers(house, account, turn) if one != turn.player)
        choices = list(map(entry, others))
        subtitle = (
            _label(house.contests, account, turn)
            if choices
            else tr("Add their name first, under Regulars")
        )
        return Content(tr("Whose turn was it?"), choices, subtitle)


class SetScore(Page):
    """Lists the scores one by one. ROLL offers them in ranges, which is quicker than More."""

    played: Turn
    among: tuple[int, ...] = ()  # the range that has been chosen, if any
    by_range: bool = False

    def content(self, seen: Seen) -> Content:
        contests = seen.house.contests
        entries = _same_turn(contests, self.played)
        account, turn = entries[0]
        rules = TurnRules.of(contests.owner_of(account).rules)
        name, scores = shown(contests, account, turn.player), self.among or rules.possible_scores

        def entry(score: int, label: str, unit: str = "") -> Entry:
            sure = Sure(
                tr("Change {name}'s {old} to {new}?", name=name, old=turn.score, new=score),
                tr("Change it"),
                of_turns(Act.SET_SCORE, Scope.TURN, entries)._replace(score=score),
                pages_back=3,
            )
            return Entry(label, [Open(sure)], unit, chosen=score == turn.score)

        full = entry(rules.full_box, tr("A full box: {score}", score=rules.full_box))
        first = [] if self.among or self.by_range else [full]
        room, roll = len(menu_tiles(seen)) - len(first), None
        if self.by_range or len(scores) > (room if self.among else _MOST_SCORES):
            choices = self._ranges(scores, room)
        elif self.among:
            choices = [entry(n, tr("Score {score}", score=n)) for n in scores]
        else:
            # Translators: It follows a score, which could otherwise pass for a tile's number.
            choices = [entry(n, str(n), tr_count("point", "points", n)) for n in scores]
            if len(scores) > room:
                quicker = Swap(SetScore(self.played, by_range=True))
                roll = Entry(tr("Jump to a higher score"), [quicker])
        subtitle = _label(contests, account, turn)
        return Content(tr("Set the score"), [*first, *choices], subtitle, roll=roll)

    def _ranges(self, scores: Sequence[int], most: int) -> list[Entry]:
        size = -(-len(scores) // most)
        return [
            Entry(
                tr("Scores {low} to {high}", low=own[0], high=own[-1])
                if len(own) > 1
                else tr("Score {score}", score=own[0]),
                [Swap(SetScore(self.played, own))],
            )
            for own in (tuple(scores[at : at + size]) for at in range(0, len(scores), size))
        ]
