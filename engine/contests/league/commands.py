"""Opening and ending nights and seasons, and seating the next players."""

from engine.contests.league import tonight
from engine.contests.league.seasons import Season, rules_of_a_turn
from engine.frozen import replace
from engine.house.changes import NightNoted
from engine.house.house import House
from engine.house.options import Values
from engine.house.organiser import Organiser
from engine.house.steward import Command, OpenCommand, Steward
from engine.input.events import Dice
from engine.ledger.entries import Account, Act, Correction
from engine.play import players


def _keep(steward: Steward, season: Season) -> None:
    """The box's own night is saved too, so that after a power cut the two still agree."""
    steward.keep_contest(season)
    steward.update(NightNoted(season.house_night))


def _open_season(house: House) -> Season | None:
    """The season, if it has an open night that is on record."""
    season = house.contests.latest(Season)
    return season if season and season.tonight else None


def _end_night(steward: Steward, house_night: int | None = None) -> None:
    """Without `house_night` it ended on an earlier day, so today may still have its own."""
    if account := tonight.account(steward.house):  # even a cancelled turn, since that can be undone
        steward.abandon_turn_in(account)
    if (season := tonight.season_now(steward.house)) and season.tonight:
        steward.keep_contest(season.with_night_ended(house_night))
        if house_night:  # the note is dated, so an earlier day's would pass for recent play
            steward.update(NightNoted(house_night))


def _go_on(steward: Steward, season: Season) -> None:
    steward.keep_contest(replace(season, in_doubt=False))
    steward.update(night=season.house_night)


def _seat(steward: Steward, names: tuple[str, ...]) -> None:
    if names != steward.house.options.players:
        steward.change_settings({"players": names})


class LeagueOrganiser(Organiser):
    CONTEST = Season

    def account(self, house: House) -> Account | None:
        return tonight.account(house)

    def is_at_stake(self, house: House) -> bool:
        return tonight.counted_turn(house) is not None

    def settle(self, steward: Steward) -> None:
        house = steward.house
        if _open_season(house) or not (season := tonight.season_now(house)):
            return
        if season.tonight and house.contests.book(season.tonight).turns:
            _keep(steward, season)  # a night that opened by itself has had its first turn

    def game_ended(self, steward: Steward) -> None:
        """A knockout ends in the middle of a turn if the last rival leaves."""
        steward.abandon_turn()

    def player_left(self, steward: Steward, name: str) -> None:
        season = tonight.season_now(steward.house)
        if season and season.tonight and players.is_regular(name):
            names = season.names if name in season.names else (*season.names, name)
            _keep(steward, replace(season, names=names, gone=(*season.gone, names.index(name))))

    def powered_on(self, steward: Steward, *, night_is_over: bool | None) -> None:
        if not (season := _open_season(steward.house)):
            return
        if night_is_over is None:
            steward.keep_contest(replace(season, in_doubt=True))
        elif night_is_over:
            _end_night(steward)
        else:
            _go_on(steward, season)

    def night_ended(self, steward: Steward) -> None:
        if _open_season(steward.house):
            _end_night(steward)

    def night_began(self, steward: Steward) -> None:
        """Where every night is a league night, last night's players must not be charged for it."""
        house = steward.house
        if house.options.league.league and not _open_season(house):
            _seat(steward, house.options.usual_players)

    def corrected(self, steward: Steward, correction: Correction) -> None:
        (account,), season = correction.accounts, steward.house.contests.latest(Season)
        reopens = correction.act is Act.REOPEN
        if season and reopens and not correction.undone:
            _keep(steward, replace(season, open_part=account.part, house_night=steward.house.night))
            steward.count_turns(just_begun=False)  # a heat's turn may still be in play
        elif season and season.tonight == account and (reopens or not correction.undone):
            _end_night(steward, steward.house.night)


class StartSeason(Command):
    """Start a season under the present house rules. That ends any night that is open."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if _open_season(steward.house):
            _end_night(steward)
        steward.keep_contest(tonight.next_season(steward.house))


class OpenNight(Command):
    """Open a league night, with nobody seated. If there is no season yet, this starts the first."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        _keep(steward, tonight.with_night_opened(steward.house))
        if any(map(players.is_regular, steward.house.options.players)):
            _seat(steward, players.guests(1))


class CloseNight(Command):
    def carry_out(self, steward: Steward, dice: Dice) -> None:
        _end_night(steward, steward.house.night)


class LeaveNightBehind(Command):
    """The night that was open when the power went is over, and this is a new one."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        LeagueOrganiser().night_ended(steward)
        LeagueOrganiser().night_began(steward)


class GoOnWithNight(OpenCommand):
    """Keep the league night open, since the power was off only for a while."""

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        if season := _open_season(steward.house):
            _go_on(steward, season)


class SeatForLeague(OpenCommand):
    """Start a game for those regulars. It restores the season's rules, which needs no code."""

    names: tuple[str, ...]

    def carry_out(self, steward: Steward, dice: Dice) -> None:
        options, season = steward.house.options, tonight.season_now(steward.house)
        values: Values = {"game": "shut_the_box", "players": self.names}
        if season and season.rules != rules_of_a_turn(options.shut_rules):
            fits = season.rules.tiles <= options.hardware.fitted_tiles
            values = {**values, **season.rules.values} if fits else values
        steward.set_table()
        steward.change_settings(values)
        if season := _open_season(steward.house):
            gone = (one for one in season.gone if season.names[one] not in self.names)
            steward.keep_contest(replace(season, gone=tuple(gone)))
