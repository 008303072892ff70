"""Pages about past play: the leaderboard, the dice chart, past games, and striking one out."""

from collections.abc import Sequence
from itertools import starmap

from engine.contests.put_right.asking import Sure
from engine.contests.put_right.commands import StrikeGame, going_with
from engine.frozen import replace
from engine.games import GAMES
from engine.house import fairness
from engine.house.leaderboard import NOTHING, ROWS, described, leaderboard, rankings_in
from engine.house.records import PastGame
from engine.language import tr, words
from engine.menus.page import (
    Back,
    Content,
    Entry,
    LandlordsQuestion,
    Page,
    Seen,
    Swap,
    leads_to,
    picture_page,
)
from engine.menus.table_page import TablePage
from engine.play import players
from engine.play.game import Ranking
from engine.view.pictures import Leaderboard, RankRow

_TURNS_SHOWN = 7


class Standings(Page):
    ranking: Ranking | None = None  # None: that of the game on the table
    tonight: bool = True
    skipped: int = 0  # how many rows lie above those shown

    def content(self, seen: Seen) -> Content:
        house = seen.house
        shown, night = (
            self.ranking or house.game.setup.ranking,
            house.night if self.tonight else None,
        )
        rankings = sorted({house.game.setup.ranking, shown, *rankings_in(house.records)})
        following = rankings[(rankings.index(shown) + 1) % len(rankings)]
        other = tr("All time") if self.tonight else tr("Tonight")
        entries = [Entry(other, [Swap(Standings(shown, not self.tonight))], default=True)]
        if len(rankings) > 1:
            entries.append(Entry(tr("Other rules"), [Swap(Standings(following, self.tonight))]))
        lower = replace(self, skipped=self.skipped + ROWS)
        if leaderboard(house.records, shown, night, lower.skipped).rows:
            entries.append(Entry(tr("Lower places"), [Swap(lower)]))
        picture = leaderboard(house.records, shown, night, self.skipped)
        return Content(tr("Leaderboard"), entries, picture=picture)


class FairDicePage(Page):
    def content(self, seen: Seen) -> Content:
        return picture_page(tr("Are the dice fair?"), fairness.chart(seen.house.faces))


def _names(game: PastGame) -> tuple[str, ...]:
    return players.shown_names(tuple(seat.name or tr(words.REMOVED) for seat in game.seats))


def _totals(game: PastGame) -> str:
    totals = (NOTHING if seat.total is None else seat.total for seat in game.seats)
    return ", ".join(f"{name} {total}" for name, total in zip(_names(game), totals, strict=True))


def _state_of(game: PastGame) -> str:
    # Translators: A game that no longer counts, and one in which a hint was used.
    return tr("Struck out") if game.struck else tr("Hinted") if game.hinted else ""


class PastGames(Page):
    def content(self, seen: Seen) -> Content:
        def entry(game: PastGame) -> Entry:
            kind = tr(GAMES[game.game].title) if game.game in GAMES else game.game
            note = tr("Game {number}, {title}", number=game.number, title=kind)
            return leads_to(_totals(game), OnePastGame(game), _state_of(game), note)

        entries = list(map(entry, seen.house.records.recent))
        return Content(
            tr("Past games"),
            entries or [Entry(tr("No games yet"), [Back()], default=True)],
            tr("Newest first"),
        )


class OnePastGame(TablePage):
    game: PastGame

    def table(self, seen: Seen) -> tuple[str, Leaderboard]:
        game, with_turns = self.game, any(len(own) > 1 for own in self.game.scores)

        def row(seat: int, name: str) -> RankRow:
            own, total = game.scores[seat], game.seats[seat].total
            turns = " ".join(map(str, own[:_TURNS_SHOWN])) + " …" * (len(own) > _TURNS_SHOWN)
            cells = (*[turns or NOTHING] * with_turns, NOTHING if total is None else str(total))
            return RankRow("1" if seat in game.winners else "", name, cells)

        return tr("Game {number}", number=game.number), Leaderboard(
            _state_of(game) or tr("Result"),
            words.joined(words.dated(game.date), described(game.ranking) or ""),
            (*[tr("Turns")] * with_turns, tr("Total")),
            tuple(starmap(row, enumerate(_names(game)))),
        )

    def entries(self, seen: Seen) -> Sequence[Entry]:
        game, done = self.game, Entry(tr("Done"), [Back()])
        label, yes = (
            (tr("Count again"), tr("Count it"))
            if game.struck
            else (tr("Strike out"), tr("Strike it out"))
        )
        title = (
            tr("Count game {number} again?", number=game.number)
            if game.struck
            else tr("Strike out game {number}?", number=game.number)
        )
        if correction := going_with(game, seen.house.contests):
            first = "" if game.struck else tr("Its counted turns are cancelled")
            return [done, leads_to(label, Sure(title, yes, correction, 2, first))]
        strike = (StrikeGame(game.number, not game.struck), Back(2))
        sure = LandlordsQuestion(title, _totals(game), tr("Leave it"), yes, strike)
        return [done, leads_to(label, sure)]
