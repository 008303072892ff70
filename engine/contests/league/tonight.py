"""What the league makes of the table: which night is open, which turns count, and who is next."""

from engine.contests.league.points import PlayedNight, night_of
from engine.contests.league.seasons import Night, Season, rules_of_a_turn
from engine.house.house import House
from engine.ledger import counting
from engine.ledger.entries import Account
from engine.play import players


def next_season(house: House) -> Season:
    """A new season under the house rules. It replaces the last one if nobody has played in that."""
    rules, seasons = house.options.shut_rules.of_one_turn, house.contests.of(Season)
    return Season(sum(one.is_played_in(house.contests) for one in seasons) + 1, rules)


def with_night_opened(house: House) -> Season:
    season, options = house.contests.latest(Season) or next_season(house), house.options.league
    night = Night(options.league_turns, options.league_best, house.today)
    return season.with_night_opened(night, house.night, house.contests)


def season_now(house: House) -> Season | None:
    """The latest season, as the players should see it.

    With `league = true` it has an open night, unless the landlord has ended today's. That night is
    stored only with its first turn, so that an idle box writes nothing.
    """
    season = house.contests.latest(Season)
    has_had_todays = season and season.nights and season.house_night == house.night
    opens = house.options.league.league and not has_had_todays
    return with_night_opened(house) if opens else season


def tonight(house: House) -> PlayedNight | None:
    season = season_now(house)
    return night_of(season, season.open_part, house.contests) if season and season.tonight else None


def has_its_rules(season: Season, house: House) -> bool:
    game = house.game
    return game.position.is_ranked and rules_of_a_turn(game.setup.rules) == season.rules


def account(house: House) -> Account | None:
    """Tonight's, in a regular's turn under the season's rules, even one beyond their allowance."""
    season, game = season_now(house), house.game
    if not (season and season.tonight and has_its_rules(season, house)):
        return None
    if (other := house.contests.called_by) and not house.contests.owner_of(other).SHARES_TURNS:
        return None
    return season.tonight if players.is_regular(game.setup.players[game.position.player]) else None


def counted_turn(house: House) -> tuple[int, int] | None:
    """The number of the league turn on the table, and how many each player has.

    It is None unless that turn counts, or will count once it begins.
    """
    game, season = house.game, season_now(house)
    if not (season and (own := account(house))):
        return None
    book, allowed = house.contests.book(own), season.nights[own.part - 1].allowed
    if counting.turn_in_play(game):
        entry = counting.entry_in_play(house.contests, own, game)
        if not (turn := entry and book.counted.get(entry.number)):
            return None
        earlier = book.turns_of(turn.player).index(turn)
    elif game.over:
        return None
    else:
        earlier = len(book.turns_of(game.setup.players[game.position.player]))
    return (earlier + 1, allowed) if earlier < allowed else None


def has_left(house: House, name: str) -> bool:
    season = house.contests.latest(Season)
    return bool(season and any(players.same(season.names[one], name) for one in season.gone))


def waiting(house: House, *, expected: bool = False) -> list[tuple[str, int]]:
    """The regulars who have turns left, with how many.

    First come those who have begun tonight, and then those who played most lately in this season.
    Those who have left come last. With `expected` they are not listed, and nor are those who have
    never played in this season, unless they are seated.
    """
    season, night = season_now(house), tonight(house)
    if not (season and night):
        return []
    listed = {players.identity(name): name for name in house.listed}
    parts = (night.part, *range(len(season.nights), 0, -1))
    of_season = (
        who for part in parts for who in house.contests.book(season.account(part)).by_player
    )
    others = map(players.identity, house.game.setup.players) if expected else listed
    names = [listed[who] for who in dict.fromkeys((*of_season, *others)) if who in listed]
    gone = [name for name in names if has_left(house, name)]
    in_order = [name for name in names if name not in gone] + ([] if expected else gone)
    return [(name, night.turns_left(name)) for name in in_order if night.turns_left(name)]
