"""Pages about past play: the leaderboard, the dice chart, and striking out a result."""

from functools import partial

from engine import fairness, players
from engine.games import GAMES
from engine.house import ranking_key
from engine.leaderboard import ROWS, leaderboard, tables_in
from engine.menus.lock import guarded
from engine.menus.navigator import Entry, Navigator, Page, confirm
from engine.records import GameStruck, PastGame


def leaderboard_page(
    menu: Navigator, table: tuple[str, str] | None = None, tonight: bool = True, start: int = 0
) -> Page:
    house = menu.house
    in_play = (house.kind.name, ranking_key(house.kind, house.game.setup.options))
    shown = table or in_play
    tables = sorted({in_play, shown, *tables_in(house.records)})
    following = tables[(tables.index(shown) + 1) % len(tables)]
    board = partial(leaderboard, house.records, *shown, house.night if tonight else None)

    def show(table: tuple[str, str], tonight: bool, start: int = 0) -> None:
        menu.swap(partial(leaderboard_page, table=table, tonight=tonight, start=start))

    other = "All time" if tonight else "Tonight"
    entries = [Entry(other, partial(show, shown, not tonight), first=True)]
    if len(tables) > 1:
        entries.append(Entry("Other rules", partial(show, following, tonight)))
    if board(start + ROWS).rows:
        entries.append(Entry("Lower places", partial(show, shown, tonight, start + ROWS)))
    return Page("Leaderboard", entries, picture=board(start))


def fair_dice(menu: Navigator) -> Page:
    return Page(
        "Are the dice fair?",
        picture=fairness.chart(menu.house.faces),
        prompt="Press ROLL when you are done",
        roll=("Done", menu.back),
    )


def past_games(menu: Navigator) -> Page:
    def strike(game: PastGame) -> None:
        menu.house.changes.append(GameStruck(game.id, not game.struck))
        menu.back()

    def entry(game: PastGame) -> Entry:
        names = players.shown_names(tuple(name for name, _ in game.totals))
        totals = ", ".join(f"{n} {total}" for n, (_, total) in zip(names, game.totals, strict=True))
        title = f"Count game {game.id} again?" if game.struck else f"Strike out game {game.id}?"
        yes = "Count it" if game.struck else "Strike it out"
        sure = confirm(title, totals, "Leave it", yes, partial(strike, game))
        kind = GAMES[game.game].title if game.game in GAMES else game.game
        value = "Struck out" if game.struck else "Hinted" if game.hinted else ""
        return Entry(totals, guarded(menu, sure), value, f"Game {game.id}, {kind}")

    entries = [entry(game) for game in menu.house.records.recent]
    return Page(
        "Past games",
        entries or [Entry("No games yet", menu.back, first=True)],
        "Newest first. Choose one to strike it out",
    )
