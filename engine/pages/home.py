"""The main menu. Each entry keeps its tile, so that a regular can learn them.

Whatever is pressing at the moment has no tile of its own. It is what ROLL does.
"""

from engine.contests.registry import CONTESTS
from engine.games import GAMES
from engine.house.bests import guest_to_name, named_and_not_staying
from engine.house.commands import ChangeSettings
from engine.house.house import House
from engine.input.controls import HINT, UNDO
from engine.language import tr
from engine.menus.page import AskGame, Close, Content, Entry, Page, Seen, leads_to
from engine.pages import learn, records, seats, settings
from engine.pages.contests import contests_entry
from engine.pages.landlord import Landlord
from engine.pages.naming_guest import page_for_naming
from engine.pages.new_game import GameAndPlayers, play_the_computer
from engine.pages.volume_and_language import volume_and_language_entry
from engine.play import players
from engine.practice.pages import practice_entry
from engine.stick.pages import stick_entry


def _about_this_game(seen: Seen) -> Entry:
    """A hint comes before a score, Undo after it, and the review at the end."""
    house = seen.house
    if house.has_coach and house.game.over:
        # Translators: The coach's review of the game.
        review = leads_to(
            tr("Review"), learn.GameReview(), note=tr("Was it luck, or was it skill?")
        )
        return review._replace(default=True)
    if UNDO in seen.game_controls:
        # With wooden dice it is marked, since flipping its tile would change the score.
        marked = house.game.setup.rules.dice_source == "hand"
        note = tr("Take back the last score")
        return Entry(tr("Undo"), [Close(), AskGame(UNDO)], note=note, default=marked)
    if HINT in seen.game_controls:
        note = tr("The best move. The game is marked as hinted")
        return Entry(tr("Hint"), [Close(), AskGame(HINT)], note=note)
    return Entry(tr("Hint"), None, note=tr("There is no hint just now"))


def _new_game(house: House) -> Entry:
    """It names another game, for whoever has been told to look for that here."""
    other = next(kind for kind in GAMES.values() if kind.name != house.options.game)
    # Translators: It follows "New game", and names the game that is not being played.
    instead = tr("or {game}", game=tr(other.title))
    return leads_to(
        tr("New game"), GameAndPlayers(), instead, tr("Two games, and a computer to beat")
    )


def _players(seen: Seen) -> Entry:
    """While a guest's result is on the screen, it leads straight to their name."""
    house, game, best = seen.house, seen.house.game, seen.best
    is_fresh = best is not None and best.steps == len(game.steps)
    is_shown = (game.over or is_fresh) and game.position.is_ranked
    if is_shown and (seat := guest_to_name(house, best)) is not None:
        note = tr("{name}'s score goes on the leaderboard", name=game.names[seat])
        entry = leads_to(tr("Put a name to it"), page_for_naming(house, seat), note=note)
        return entry._replace(default=best is not None and best.seat == seat)
    count = str(len(house.options.players))
    return leads_to(tr("Players"), seats.Players(), count, tr("How many, and who"))


def _pressing(seen: Seen) -> Entry | None:
    """What the game's screen has just told the player to hold ROLL for."""
    house, game, stick = seen.house, seen.house.game, seen.stick
    if stick and not stick.folder and not seen.moment.has_reached(stick.notice_ends_at):
        return stick_entry(seen)
    seat = seen.named_guest
    if game.over and seat is not None and (name := named_and_not_staying(house, seat)):
        seated = players.renamed(house.options.players, house.name_in_next_game(seat), name)
        stay = (ChangeSettings({"players": seated}), Close())
        return Entry(tr("Stay as {name}", name=name), stay, note=tr("The next game is theirs too"))
    if game.over and (practice := practice_entry(seen)):
        return practice
    return None if game.under_way else _running_contest(seen)


def _running_contest(seen: Seen) -> Entry | None:
    running = (kind.entry_while_running(seen) for kind in CONTESTS.values())
    return next(filter(None, running), None)


def is_alone(house: House) -> bool:
    """Whether one person is about to play with nobody, and could have a computer."""
    seated = house.options.players
    by_themselves = len(seated) == 1 and not players.level_of(seated[0])
    return by_themselves and house.kind.has_computers and not house.game.under_way


class MainMenu(Page):
    def content(self, seen: Seen) -> Content:
        house = seen.house
        entries = [
            _about_this_game(seen),
            _new_game(house),
            _players(seen),
            volume_and_language_entry(),
            leads_to(
                tr("Make it easier"),
                settings.Helps(),
                note=tr("Hints, odds, and maths for children"),
            ),
            leads_to(
                tr("How to play"),
                learn.HowToPlay(),
                note=tr("{game} in a minute", game=tr(house.kind.title)),
            ),
            leads_to(tr("Leaderboard"), records.Standings(), note=tr("Tonight, and all time")),
            # Translators: The person who runs the pub.
            leads_to(tr("Landlord"), Landlord(), note=tr("House rules, records, lock and backup")),
            contests_entry(),
        ]
        pressing = _pressing(seen)
        marked = None if pressing else next((entry for entry in entries if entry.default), None)
        roll = (
            pressing
            or practice_entry(seen)
            or seats.leave_entry(house)
            or _running_contest(seen)
            or (play_the_computer(house) if is_alone(house) else None)
            or (stick_entry(seen) if seen.stick and not seen.stick.folder else None)
            or Entry(tr("Back to the game"), [Close()])
        )
        entries = [entry._replace(default=entry is marked) for entry in entries]
        return Content(tr("Menu"), entries, roll=roll)
