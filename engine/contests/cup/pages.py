"""The cup's pages: the draw, the bracket that calls the next heat, and the winner's trophy."""

from collections.abc import Sequence

from engine.contests.cup import bracket as brackets
from engine.contests.cup import commands, pictures
from engine.contests.cup.bracket import Bracket
from engine.contests.cup.cup import FEWEST, MOST
from engine.contests.kind import put_right_entry, star_explained
from engine.house.commands import NewGame
from engine.language import tr, words
from engine.language.alphabet import alphabetical
from engine.menus.page import (
    Actions,
    Close,
    Content,
    Entry,
    LandlordsQuestion,
    Open,
    Page,
    Question,
    Seen,
    Swap,
    Update,
    leads_to,
    picture_page,
)
from engine.menus.picking import Picking
from engine.menus.starting import instead_of_this_game


def _latest(seen: Seen) -> Bracket:
    bracket = brackets.latest(seen.house.contests)
    assert bracket
    return bracket


def cup_entry(seen: Seen) -> Entry:
    if bracket := brackets.running(seen.house.contests):
        return leads_to(tr("The cup"), CupPage(), note=pictures.call(bracket))
    if len(seen.house.regulars) < FEWEST:
        return Entry(
            # Translators: To draw the players' names by lot for a knockout tournament.
            tr("Draw a cup"),
            None,
            note=tr("It needs {fewest} regulars or more", fewest=FEWEST),
        )
    return leads_to(
        tr("Draw a cup"), Entrants(), note=tr("Heats of up to four, and the winners go on")
    )


class Entrants(Picking):
    NEEDS_CODE = True

    def heading(self, seen: Seen) -> tuple[str, str]:
        return tr("Who is in the cup?"), ""

    def choices(self, seen: Seen) -> Sequence[tuple[str, str]]:
        return [(name, "") for name in seen.house.listed]

    def most(self) -> int:
        return MOST

    def leading(self, seen: Seen) -> Sequence[Entry]:
        regulars = seen.house.regulars
        label = tr("Everybody") if len(regulars) <= MOST else tr("The latest {count}", count=MOST)
        return [Entry(label, [Update(Entrants(picked=regulars[:MOST]))])]

    def done(self, seen: Seen) -> Entry:
        if len(self.picked) < FEWEST:
            return Entry(
                tr("Draw"), None, note=tr("A cup needs {fewest} players or more", fewest=FEWEST)
            )
        count, rules = len(self.picked), seen.house.options.shut_rules.describe()
        draw = (commands.DrawCup(self.picked), Close(), Open(CupPage()))
        sure = Question(
            tr("Draw {count} players?", count=count),
            tr("The rules: {rules}", rules=rules),
            tr("Not yet"),
            tr("Draw"),
            draw,
        )
        return Entry(
            tr("Draw"), [Open(sure)], note=tr("Press ROLL to draw {count} players", count=count)
        )


class CupPage(Page):
    def content(self, seen: Seen) -> Content:
        house, bracket = seen.house, _latest(seen)
        cup, on_table = bracket.cup, commands.seating_on_table(house.contests)
        # A heat that has not begun, or is over, makes way. Any other game stays.
        friendly: Actions = [Close(), NewGame()] if on_table else [Close()]
        if not bracket.is_running:
            return _after_the_final(bracket, Entry(tr("Play on"), friendly), seen)
        heat = bracket.to_play[0]
        if cup.rules.tiles > house.options.hardware.fitted_tiles:
            play = Entry(
                tr("Play"), None, note=tr("This cup needs {count} tiles", count=cup.rules.tiles)
            )
        elif on_table and on_table == heat.begun and not house.game.over:
            play = Entry(tr("Play"), [Close()])
        else:
            play = Entry(tr("Play"), instead_of_this_game(house, Close(), commands.PlayHeat()))
        # Translators: Play this heat later.
        put_off = Entry(tr("Put it off"), [commands.PutOffHeat(), Swap(CupPage())])
        entries = [put_off] if len(bracket.to_play) > 1 else []
        entries += (
            leads_to(tr("Withdraw"), WhoWithdraws()),
            Entry(tr("Another game"), friendly),
            put_right_entry(),
        )
        begun = heat.begun and house.contests.put_off_game(heat.begun.game)
        about = tr("This heat goes on where it stopped") if begun else cup.rules.describe()
        return Content(
            tr("The cup"),
            entries,
            words.joined(about, star_explained(bool(bracket.book.corrections))),
            pictures.tree(bracket),
            prompt=pictures.call(bracket),
            roll=play,
        )


def _after_the_final(bracket: Bracket, play_on: Entry, seen: Seen) -> Content:
    prompt = tr("Press ROLL to play on")
    if bracket.champion is None:
        return Content(
            tr("The cup has no winner"), picture=pictures.tree(bracket), prompt=prompt, roll=play_on
        )
    return Content(
        tr("We have a champion"),
        [leads_to(tr("The bracket"), LastBracket()), put_right_entry()],
        picture=pictures.trophy(bracket),
        prompt=prompt,
        roll=play_on,
        cheered_at=seen.opened_at,
    )


class LastBracket(Page):
    def content(self, seen: Seen) -> Content:
        return picture_page(tr("The cup"), pictures.tree(_latest(seen)))


class WhoWithdraws(Page):
    NEEDS_CODE = True

    def content(self, seen: Seen) -> Content:
        bracket = _latest(seen)

        def entry(entrant: int) -> Entry:
            name, then = bracket.names[entrant], tr("A score that they have finished still stands")
            withdraw = (commands.Withdraw(entrant), Close(), Open(CupPage()))
            return leads_to(
                name,
                Question(
                    tr("Withdraw {name}?", name=name), then, tr("Stay"), tr("Withdraw"), withdraw
                ),
            )

        give_up = LandlordsQuestion(
            tr("Call off the cup?"),
            tr("It will have no winner, and cannot be taken up again"),
            tr("Play on"),
            tr("Call it off"),
            (commands.AbandonCup(), Close()),
        )
        entries = map(
            entry, sorted(bracket.still_in, key=lambda one: alphabetical(bracket.names[one]))
        )
        return Content(tr("Who withdraws?"), [*entries, leads_to(tr("Call off the cup"), give_up)])
