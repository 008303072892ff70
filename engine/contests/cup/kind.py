"""The cup as the rest of the engine knows it."""

from collections.abc import Iterator, Sequence

from engine.contests.cup import bracket as brackets
from engine.contests.cup import pages, pictures
from engine.contests.cup.bracket import Bracket, bracket_of
from engine.contests.cup.commands import CupOrganiser, can_resume, put_off_game, seating_on_table
from engine.contests.cup.cup import Cup, Seating
from engine.contests.cup.heats import Heat
from engine.contests.kind import ContestKind, Honour, Table, asked_for
from engine.frozen import replace
from engine.house.house import House
from engine.input.events import Moment
from engine.language import listed, tr, tr_count, words
from engine.ledger.contests import Contests
from engine.ledger.entries import Account, Correction, Turn
from engine.menus.page import Actions, Entry, Open, Seen
from engine.play import players
from engine.view.pictures import Leaderboard
from engine.view.view import ButtonView, Phase, Picture, SeatView, View


def _behind(contests: Contests, account: Account) -> Bracket:
    return bracket_of(contests.numbered(Cup, account.contest), contests)


def _goes_on(was: Heat, now: Heat, bracket: Bracket, contests: Contests) -> bool:
    if not now.begun or now.begun != was.begun:
        return False
    return set(now.still_in) <= set(was.still_in) or can_resume(bracket, now.begun, contests)


def _as_corrected(view: View, bracket: Bracket, seating: Seating) -> View:
    """The game on the table knows nothing of corrections, so its result comes from the cup."""
    book, heat = bracket.book, bracket.heat_of(seating.bout)
    stands = heat and (seating.game in heat.games or heat.winner is not None)
    touched = (turn for turn in book.turns if turn.number in book.corrected_turns)
    if stands and not any(turn.game == seating.game for turn in touched):
        return view
    through = heat.still_in if heat and stands else ()
    names = [pictures.entrant(bracket, one) for one in through]
    counted = [turn for turn in book.counted.values() if turn.game == seating.game]

    def corrected(seat: SeatView, entrant: int) -> SeatView:
        name = bracket.names[entrant]
        turns = tuple(turn.score for turn in counted if players.same(turn.player, name))
        return seat._replace(
            total=sum(turns), turns=turns, has_played=bool(turns), winner=entrant in through
        )

    return replace(
        view,
        headline=words.who_won(names, range(len(names))) if names else tr("It is played again"),
        seats=tuple(map(corrected, view.seats, seating.entrants)),
    )


class CupKind(ContestKind):
    organiser = CupOrganiser()

    def entry(self, seen: Seen) -> Entry:
        return pages.cup_entry(seen)

    def entry_while_running(self, seen: Seen) -> Entry | None:
        return pages.cup_entry(seen) if brackets.running(seen.house.contests) else None

    def after_game(self, house: House) -> Actions:
        return [Open(pages.CupPage())]

    def dressed(self, view: View, house: House, moment: Moment) -> View:
        seating = seating_on_table(house.contests)
        if not (seating and (bracket := brackets.latest(house.contests))):
            return view
        ribbon = tr("Cup: {heat}", heat=pictures.bout_title(bracket, seating.bout))
        view = replace(view, ribbon=ribbon, caption=view.ribbon or view.caption)
        if view.phase is not Phase.GAME_OVER or view.idle:
            return view
        offer = tr("Next, {heat}", heat=pictures.call(bracket)) if bracket.is_running else ""
        view = replace(_as_corrected(view, bracket, seating), tonight=(), offer=offer)
        if champion := bracket.champion:
            headline = tr("{name} wins the cup!", name=players.in_records(champion))
            view = replace(view, headline=headline)
        if not view.button.tap:  # the result is still having its time on the screen
            return view
        prompt = tr("Press ROLL for the cup") if champion else tr("Press ROLL to go on")
        return replace(view, prompt=prompt, button=ButtonView(tr("Go on")))

    def label(self) -> str:
        return tr("Cup")

    def pictures(self, contests: Contests) -> Sequence[Picture]:
        bracket = brackets.running(contests)
        return [pictures.tree(bracket)] if bracket else []

    def honours(self, contests: Contests) -> Iterator[Honour]:
        for cup in contests.of(Cup):
            if champion := bracket_of(cup, contests).champion:
                yield Honour(cup.date, cup.number, pictures.title(cup), champion)

    def table(self, contests: Contests, number: int | None, part: int | None) -> Table:
        cups = contests.of(Cup)
        missing = tr_count(
            "there is no cup {number}: the box has had {n} cup",
            "there is no cup {number}: the box has had {n} cups",
            len(cups),
            number=number,
        )
        if cup := asked_for(cups, number, missing):
            return pictures.table(bracket_of(cup, contests))
        empty = Leaderboard(tr("The cup"), "", (), (), tr("No cup has been drawn yet"))
        return Table({"number": 0, "winner": None}, pictures.COLUMNS, [], empty)

    def title(self, contests: Contests, account: Account) -> str:
        return pictures.title(contests.of(Cup)[account.contest - 1])

    def describe(self, contests: Contests, account: Account, turn: Turn) -> str:
        bracket = _behind(contests, account)
        seating = bracket.cup.seating_of(turn.game)
        return pictures.bout_title(bracket, seating.bout) if seating else ""

    def takers(self, house: House, account: Account, turn: Turn | None) -> Sequence[str]:
        """One turn can go to another player of its heat, and a whole seat to an outsider."""
        bracket = _behind(house.contests, account)
        if seating := turn and bracket.cup.seating_of(turn.game):
            seated = (bracket.names[one] for one in seating.entrants)
            return [name for name in seated if not players.is_removed(name)]
        entered = set(map(players.identity, bracket.names))
        return [name for name in house.listed if players.identity(name) not in entered]

    def consequences(self, before: Contests, one: Correction, account: Account) -> Iterator[str]:
        old, new = _behind(before, account), _behind(before.with_correction(one), account)
        for entrant, name in enumerate(old.names):
            if name != new.names[entrant] or entrant in new.withdrawn - old.withdrawn:
                yield tr("{name} will not have taken part", name=players.in_records(name))
        fallen = []
        for was in (heat for heats in old.rounds for heat in heats):
            if not (now := new.heat_of(was.bout)):
                continue
            heat = pictures.bout_title(new, now.bout._replace(play_off=0))
            has_begun = was.begun and was.begun.game in old.book.games
            if now.winner is not None:
                if now.winner != was.winner or new.names[now.winner] != old.names[now.winner]:
                    name = pictures.entrant(new, now.winner)
                    yield tr("{heat} goes to {name}", heat=heat, name=name)
            elif has_begun and _goes_on(was, now, new, before):
                continue  # its game goes on
            elif now.games == was.games and now.still_in != was.still_in:
                fallen += [pictures.bout_title(new, now.bout)] * bool(now.games or has_begun)
            elif now.games != was.games or (has_begun and not now.begun):
                fallen.append(heat)
        if fallen and new.is_running:
            yield tr("To be played again: {heats}", heats=listed(fallen))
        elif old.champion and not new.champion:
            yield tr("The cup will have no champion")

    def is_in_running(self, contests: Contests, names: tuple[str, str]) -> bool:
        bracket = brackets.running(contests)
        entered = set(map(players.identity, bracket.names)) if bracket else set()
        return set(map(players.identity, names)) <= entered

    def check(self, contests: Contests) -> None:
        for cup in contests.of(Cup):
            bracket = bracket_of(cup, contests)
            pictures.table(bracket)
            for seating in cup.seatings:
                pictures.bout_title(bracket, seating.bout)
                put_off_game(bracket, seating, contests)
