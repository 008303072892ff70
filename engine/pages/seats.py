"""Who is playing, and who is leaving."""

from engine.games import GAMES
from engine.house.commands import ChangeSettings, SendHome
from engine.house.house import House
from engine.house.naming import Welcome
from engine.house.stakes import score_if_abandoned
from engine.language import listed, tr, words
from engine.menus.name_pad import NamePad
from engine.menus.page import (
    Actions,
    Back,
    Close,
    Content,
    Entry,
    Page,
    Question,
    Seen,
    Swap,
    leads_to,
)
from engine.menus.starting import start_game
from engine.play import players
from engine.play.computers import CHARACTERS


def _seating(seen: Seen, seat: int, name: str | None) -> ChangeSettings:
    """Puts that name in that seat. With no name, the seat is taken away."""
    seated = seen.house.options.players
    return ChangeSettings({"players": (*seated[:seat], *filter(None, [name]), *seated[seat + 1 :])})


def leave_entry(house: House) -> Entry | None:
    # A player leaves a contest's own game by withdrawing from the contest instead.
    if not (house.game.under_way and house.game.position.may_leave) or house.contests.called_by:
        return None
    note = tr("One player leaves, and the others play on")
    return leads_to(tr("Leave the game"), WhoIsLeaving(), note=note)


class Players(Page):
    """Each tile is that many guests, so four friends can start without a name."""

    asked_by: Page | None = None  # the page below, which starts the game. With none, this one does

    def content(self, seen: Seen) -> Content:
        def seating(count: int) -> Actions:
            if self.asked_by is None:
                return start_game(house, players=players.guests(count))
            return [ChangeSettings({"players": players.guests(count)}), Back(), Swap(self.asked_by)]

        house, options = seen.house, seen.house.options
        fewest = options.game_rules.fewest_players
        entries = [
            Entry(
                words.players(count),
                seating(count) if count >= fewest else None,
                note=""
                if count >= fewest
                else tr("These house rules need {fewest} players", fewest=fewest),
                chosen=count == len(options.players),
            )
            for count in range(1, players.MAX_PLAYERS + 1)
        ]
        seated = listed(players.shown_names(options.players))
        entries.append(
            leads_to(tr("Names and computers"), Seats(), note=tr("Choose who sits where"))
        )
        now = tr("Now: {names}", names=seated) if len(seated) < 50 else ""
        return Content(tr("Players"), entries, now, roll=leave_entry(house))


class Seats(Page):
    before_the_game: bool = False  # it was opened from the page that chooses the game

    def content(self, seen: Seen) -> Content:
        house, seated = seen.house, seen.house.options.players
        sits_out = "" if GAMES[house.options.game].has_computers else tr("Sits this game out")
        entries = [
            leads_to(name, Seat(seat), sits_out if players.level_of(seated[seat]) else "")
            for seat, name in enumerate(players.shown_names(seated))
        ]
        if len(seated) < players.MAX_PLAYERS:
            note = tr("A regular, a guest or a computer")
            entries.append(leads_to(tr("Add a player"), Seat(len(seated)), note=note))
        if self.before_the_game:
            entries.append(Entry(tr("Choose the game"), [Back()]))
        else:
            game, note = GAMES[house.options.game], tr("Start a game with these players")
            entries.append(Entry(tr("Play"), start_game(house), tr(game.title), note))
        if house.game.under_way:
            return Content(tr("Seats"), entries, tr("The game under way keeps its players"))
        return Content(tr("Seats"), entries, tr("Choose a seat to name or change it"))


class Seat(Page):
    seat: int

    def content(self, seen: Seen) -> Content:
        def sitting(name: str | None) -> Actions:
            return [_seating(seen, seat, name), Back()]

        seat, options = self.seat, seen.house.options
        others = (*options.players[:seat], *options.players[seat + 1 :])
        entries = [
            Entry(tr("Guest"), sitting(players.guest_for(seat, others)), note=tr("No name needed")),
            leads_to(tr("New name"), NameForSeat(seat), note=tr("Be a regular")),
        ]
        if GAMES[options.game].has_computers:
            entries.append(
                leads_to(tr("Computer"), ComputerLevel(seat), note=tr("Easy, medium or hard"))
            )
        if seat < len(options.players) and len(others) >= options.game_rules.fewest_players:
            entries.append(Entry(tr("Nobody"), sitting(None), note=tr("Take this seat away")))
        taken = set(map(players.identity, others))
        free = (name for name in seen.house.listed if players.identity(name) not in taken)
        entries += [Entry(name, sitting(name)) for name in free]
        return Content(tr("Who is in seat {number}?", number=seat + 1), entries)


class NameForSeat(NamePad):
    seat: int

    def named(self, name: str, seen: Seen) -> Actions:
        return [Welcome(name), _seating(seen, self.seat, name), Back(2)]


class ComputerLevel(Page):
    seat: int

    def content(self, seen: Seen) -> Content:
        entries = [
            Entry(
                tr(character.name),
                [_seating(seen, self.seat, players.computer(level)), Back(2)],
                tr(character.strength),
                tr(character.motto),
                face=level,
            )
            for level, character in CHARACTERS.items()
        ]
        return Content(tr("How good a computer?"), entries, tr("It throws the same fair dice"))


def _in_a_contest(house: House, seat: int) -> str:
    """What leaving does to that player's counted turns, if this game has any."""
    score = score_if_abandoned(house) if seat == house.game.position.player else None
    if score is not None:
        return tr("This turn still counts, and scores {score}", score=score)
    counted, game = house.contests.on_table, house.game
    turns = house.contests.ledger.turns_in(counted.number) if counted else ()
    if any(turn.seat == seat for _, turn in turns) and not game.position.has_had_all_turns(seat):
        return tr("They are out of this game, but their counted turns stand")
    return ""


class WhoIsLeaving(Page):
    def content(self, seen: Seen) -> Content:
        game = seen.house.game

        def entry(seat: int) -> Entry:
            name, finished = game.names[seat], game.position.has_had_all_turns(seat)
            total = game.position.results()[seat].total
            lost = (
                tr("Their {total} so far is thrown away", total=total)
                if total
                else tr("Their turns are thrown away")
            )
            then = tr("Their {total} still counts", total=total) if finished else lost
            then = _in_a_contest(seen.house, seat) or then
            leave = (Close(), SendHome(seat))
            return leads_to(
                name,
                Question(tr("Is {name} leaving?", name=name), then, tr("Stay"), tr("Leave"), leave),
            )

        entries = list(map(entry, game.position.may_leave))
        return Content(tr("Who is leaving?"), entries, tr("The others play on"))
