"""A team match in words and pictures: its result, its card, its table and the teams' records."""

from engine.contests.goes.contest import Go
from engine.contests.kind import Table, star_explained, starred
from engine.contests.teams.match import SIDES, Score, TeamMatch, team_records
from engine.house.leaderboard import NOTHING
from engine.language import tr, words
from engine.language.alphabet import alphabetical
from engine.ledger.contests import Contests
from engine.play import players
from engine.view.pictures import CardLine, CardSide, Leaderboard, MatchCard, RankRow

COLUMNS = ("place", "team", "total", "players", "corrected")


def title(match: TeamMatch) -> str:
    return tr("{home} v {away}", home=match.team(0), away=match.team(1))


def result(match: TeamMatch, contests: Contests) -> str:
    """It is empty while the match is running."""
    if (winner := match.winner(contests)) is not None:
        if match.score(contests).play_offs:
            return tr("{team} win the play-off!", team=match.team(winner))
        # Translators: {team} is the name of a team.
        return tr("{team} win the match!", team=match.team(winner))
    if match.called_off:
        return tr("The match was called off")
    return "" if match.is_running(contests) else tr("The match was drawn")


def challenge(match: TeamMatch, contests: Contests) -> str:
    """It is empty unless just one side has had its turn in a play-off."""
    score = match.score(contests)
    if (side := score.side_to_pick) is None or not (other := score.play_offs[-1][1 - side]):
        return ""
    return tr("{team} must beat {score}", team=match.team(side), score=other.score)


def _about(match: TeamMatch, contests: Contests) -> str:
    return words.joined(
        tr("Match {number}", number=match.number),
        words.dated(match.date),
        match.rules.describe(),
        star_explained(match.any_corrected(contests)),
    )


def _play_off(match: TeamMatch, score: Score, side: int) -> str:
    turns = filter(None, (own[side] for own in score.play_offs))
    played = [f"{match.name_of(players.entrant_number(t.player))} ({t.score})" for t in turns]
    return tr("Play-off: {turns}", turns=", ".join(played)) if played else ""


def card(match: TeamMatch, contests: Contests) -> MatchCard:
    score, following, winner = (
        match.score(contests),
        match.next_go(contests),
        match.winner(contests),
    )

    def line(entrant: int) -> CardLine:
        turns = score.turns[entrant]
        return CardLine(
            match.name_of(entrant),
            " + ".join(map(str, turns)) if len(turns) > 1 else "",
            starred(sum(turns) if turns else NOTHING, match.is_corrected(entrant, contests)),
            is_next=following == Go(entrant),
        )

    sides = (
        CardSide(
            match.team(side),
            str(score.total(side)),
            tuple(map(line, range(side, len(match.line_up), 2))),
            won=side == winner,
            play_off=_play_off(match, score, side),
        )
        for side in SIDES
    )
    return MatchCard(result(match, contests) or title(match), _about(match, contests), tuple(sides))


def table(match: TeamMatch, contests: Contests) -> Table:
    score, winner = match.score(contests), match.winner(contests)
    ranks = [(side != winner, score.total(side)) for side in SIDES]
    shown, rows, lines = card(match, contests), [], []
    for side in sorted(SIDES, key=ranks.__getitem__):
        place, own = sorted(ranks).index(ranks[side]) + 1, range(side, len(match.line_up), 2)
        marks = {entrant: match.is_corrected(entrant, contests) for entrant in own}
        team = [{"player": match.own_name(one), "total": sum(score.turns[one])} for one in own]
        rows.append((place, match.team(side), score.total(side), team, any(marks.values())))
        lines.append(RankRow(str(place), match.team(side), (str(score.total(side)),)))
        lines += (RankRow("", line.name, (line.total,)) for line in shown.sides[side].lines)
    facts = {"number": match.number, "winner": None if winner is None else match.team(winner)}
    picture = Leaderboard(shown.heading, shown.about, (tr("Total"),), tuple(lines))
    return Table(facts, COLUMNS, rows, picture, shown)


def records(contests: Contests) -> Leaderboard:
    teams = sorted(
        team_records(contests), key=lambda one: (-one.won, one.lost, alphabetical(one.team))
    )
    ranks = [one[1:] for one in teams]
    rows = (
        RankRow(str(ranks.index(one[1:]) + 1), one.team, (str(one.won), str(one.lost)))
        for one in teams
    )
    # Translators: The heads of two columns: a team's matches that it has won, and lost.
    columns = (tr("Wins"), tr("Losses"))
    return Leaderboard(tr("Teams"), "", columns, tuple(rows), tr("No team has been named yet"))
