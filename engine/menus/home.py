"""The main menu, and starting a new game from it."""

from dataclasses import replace
from functools import partial
from typing import Any

from engine import players, words
from engine.controls import HINT, UNDO, Control
from engine.games import GAMES
from engine.inputs import Tiles
from engine.menus import learn, records, seats, service, settings
from engine.menus.lock import guarded
from engine.menus.navigator import Entry, Navigator, Page, confirm


def main(menu: Navigator) -> Page:
    house, game = menu.house, menu.house.game
    options = house.options
    offered = game.view(menu.at).controls
    others = [kind for kind in GAMES.values() if kind is not house.kind]
    entries = [
        _first_entry(menu, HINT in offered),
        Entry("New game", partial(start, menu), note="Start again, with the same players"),
        Entry(
            "Players",
            menu.to(how_many),
            str(len(options.players)),
            "How many are playing? No names needed",
            first=not game.under_way,
        ),
        Entry("How to play", menu.to(learn.how_to_play), note=f"{house.kind.title} in a minute"),
        *(Entry(k.title, partial(start, menu, game=k.name), note=k.note) for k in others),
        Entry("Who is playing", menu.to(_seats), note="Regulars, names and computer players"),
        Entry("House rules", guarded(menu, _rules), note=GAMES[options.game].describe(options)),
        Entry("Leaderboard", menu.to(records.leaderboard_page), note="Tonight, and all time"),
        Entry("Settings", guarded(menu, settings.comfort), note="Sound, theme, help and lock"),
        Entry(
            "Leave the game",
            menu.to(leave) if game.under_way and len(game.still_in) > 1 else None,
            note="One player leaves a game, and the others play on",
        ),
        Entry("Fair dice?", menu.to(records.fair_dice), note="Every face ever thrown"),
        Entry("Past games", menu.to(records.past_games), note="Strike out a wrong result"),
        Entry("Regulars", menu.to(seats.regulars), note="Add, change or remove a name"),
        Entry("Service", guarded(menu, service.service), note="Switches, wiring and dice board"),
    ]
    if UNDO in offered:
        entries.append(Entry("Undo", partial(_ask_game, menu, UNDO), note="Take back a score"))
    return Page("Menu", entries)


def _first_entry(menu: Navigator, can_hint: bool) -> Entry:
    game, hints = menu.house.game, menu.house.options.hints
    if game.under_way and hints:
        note = "The best move. The game is marked as hinted" if can_hint else "Roll the dice first"
        return Entry("Hint", partial(_ask_game, menu, HINT) if can_hint else None, note=note)
    if game.over and hints:
        return Entry("Review", menu.to(learn.review()), note="Was it luck, or was it skill?")
    return Entry("Back to the game", menu.close)


def _ask_game(menu: Navigator, control: Control) -> None:
    menu.close()
    menu.house.game.touch(control, menu.at)


def _seats(menu: Navigator) -> Page:
    return seats.who_is_playing(menu, partial(start, menu))


def _rules(menu: Navigator) -> Page:
    return settings.house_rules(menu, partial(start, menu))


def _begin(menu: Navigator, **changes: Any) -> None:
    house = menu.house
    if changes:
        house.change(**changes)
    menu.close()
    house.begin(rematch=house.game.over and not changes)


def _question(menu: Navigator, **changes: Any) -> Page:
    return Page(
        "Start a new game?",
        (
            Entry("Keep this game", menu.close, note="Go on where it stopped", first=True),
            Entry("New game", partial(_begin, menu, **changes), note="This one is thrown away"),
        ),
        subtitle=f"A game of {menu.house.kind.title} is under way",
    )


def keep_or_new(menu: Navigator, put_back: Tiles | None = None) -> Page:
    """Putting the shut tiles back answers it too, unless that is how one asks for a new game."""
    ambiguous = put_back == frozenset(menu.keys[1:2])
    return replace(_question(menu), closes_at=None if ambiguous else put_back)


def start(menu: Navigator, **changes: Any) -> None:
    """Start a game with these settings, but never over an unfinished one without asking."""
    if menu.house.game.under_way:
        menu.open(partial(_question, **changes))
    else:
        _begin(menu, **changes)


def how_many(menu: Navigator) -> Page:
    seated, fewest = len(menu.house.options.players), menu.house.options.fewest_players
    entries = [
        Entry(
            words.counted(count, "player"),
            partial(start, menu, players=players.guests(count)) if count >= fewest else None,
            note="" if count >= fewest else "Knockout needs two. See House rules",
            chosen=count == seated,
        )
        for count in range(1, players.MAX_PLAYERS + 1)
    ]
    return Page("How many players?", entries, "For names or computers, see Who is playing")


def leave(menu: Navigator) -> Page:
    house, game = menu.house, menu.house.game

    def go(seat: int) -> None:
        menu.close()
        game.record(("leave", seat), menu.at)
        staying = list(house.options.players)
        if game.setup.players[seat] in staying and len(staying) > house.options.fewest_players:
            staying.remove(game.setup.players[seat])
            house.change(players=tuple(staying))

    def ask(seat: int) -> Entry:
        name = game.names[seat]
        sure = confirm(
            f"Is {name} leaving?", "There is no way back in", "Stay", "Leave", partial(go, seat)
        )
        return Entry(name, menu.to(sure))

    return Page("Who is leaving?", [ask(seat) for seat in game.still_in], "The others play on")
