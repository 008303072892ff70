"""What a game of Turtle Dice shows and says in each phase."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.frozen import replace
from engine.games.turtle import card as cards
from engine.games.turtle import hand, words
from engine.games.turtle.card import BOXES, UPPER, Keep, Score
from engine.games.turtle.position import ALL_DICE
from engine.games.turtle.referee import (
    BACK_PLACE,
    CARDS_PLACE,
    COLUMN_PLACE,
    GLANCE_PLACE,
    HINT_PLACE,
    LOWER_PLACE,
    UNDO_PLACE,
    UPPER_PLACE,
    TurtleReferee,
)
from engine.games.turtle.scorecard import scorecard
from engine.games.turtle.steps import Roll
from engine.input.events import Moment
from engine.language import tr, tr_count
from engine.language import words as shared
from engine.play import computers
from engine.play.present import last_word, tidy_for_new_turn, with_arrows
from engine.view.view import (
    TUMBLE_SECONDS,
    ButtonView,
    DiceView,
    DieView,
    EntryView,
    Mark,
    MenuView,
    Mood,
    Phase,
    SeatView,
    Tap,
    Tidy,
    TileView,
    View,
)


class _Role(NamedTuple):
    """What a tile does now."""

    label: str = ""
    mark: Mark = Mark.PLAIN
    tap: Tap = Tap.TOUCH


_FREE = _Role(tap=Tap.FLIP)
_DEAD = _Role(mark=Mark.DIM, tap=Tap.REFUSE)


def present(referee: TurtleReferee, moment: Moment) -> View:
    return _Presenter(referee, moment).view()


class _Presenter:
    def __init__(self, referee: TurtleReferee, moment: Moment) -> None:
        self.referee, self.moment = referee, moment
        self.game, self.position, self.names = referee.game, referee.position, referee.game.names
        self.phase, self.picked = referee.phase(moment), referee.picked(moment)
        self.advice = referee.advice(moment)
        self.scene = scorecard(referee, self.advice, moment)
        # What the tiles do while no person has dice on the table.
        may_undo = referee.may_undo(moment) and referee.tile_at(UNDO_PLACE) not in moment.down
        self.idle_roles = {UNDO_PLACE: _Role(tr("Undo"))} if may_undo else {}
        if referee.has_cards_to_show:
            # Translators: Beside a tile, as are Hint, Undo and Column: it shows the scorecards.
            self.idle_roles[CARDS_PLACE] = _Role(tr("Cards"))

    def view(self) -> View:
        referee, view = self.referee, self._in_phase()
        if (seat := referee.card_asked_for) is not None:
            total = cards.total(self.position.cards[seat])
            whose = tr("{name}'s card: {total}", name=self.names[seat], total=total)
            view = replace(view, tip=whose)
            if referee.viewing is None:
                tile = referee.tile_at(GLANCE_PLACE)
                go_on = tr("Flip tile {tile} again to go on", tile=tile)
                view = replace(view, scene=self.scene, prompt=whose, tip=go_on, hint="")
            elif referee.reads_tiles:
                back = tr("Press ROLL to go back to the dice")
                button = ButtonView(tr("Back"), shared.HOLD_TO_GO_BACK)
                view = replace(view, scene=self.scene, prompt=back, button=button, own_list=None)
        if referee.ignored and referee.reads_tiles and not referee.was_tidying:
            return replace(view, scene=self.scene, prompt=referee.ignored, tip=view.prompt)
        return replace(view, tip=referee.ignored or view.tip)

    def _in_phase(self) -> View:
        referee, phase, shown = self.referee, self.phase, self.referee.shown
        turns = len(BOXES) * len(shown.card)
        turn = min(turns, turns - len(cards.empty_boxes(shown.card)) + 1)
        view = View(
            game=self.game.setup.game,
            title=tr(words.TITLE),
            phase=phase,
            prompt=tr("Rolling…"),
            scene=self.scene,
            tiles=self._tiles(self.idle_roles, _FREE),
            dice=self._dice(),
            seats=self._seats(),
            player=shown.player,
            caption=tr("Turn {turn} of {turns}", turn=turn, turns=turns),
            nudged_at=referee.refused_at,
            controls=referee.enabled_controls(self.moment),
            wanted=referee.wanted(self.moment),
        )
        if phase is Phase.GAME_OVER:
            return self._result(view)
        if phase is Phase.CHOOSE and len(set(shown.dice)) == 1:
            view = replace(view, mood=Mood.CHEER, mood_at=referee.thrown_at + TUMBLE_SECONDS)
        if referee.computer_level:
            return self._watching(view, referee.computer_level)
        if phase in (Phase.ROLL, Phase.SET_TILES):
            return self._between_turns(view)
        if phase is Phase.ROLLING:
            return replace(view, tiles=self._tiles({}, _DEAD))
        view = self._listing(view) if referee.listing else self._choosing(view)
        if referee.marked:
            view = self._ready_to_score(view, referee.marked)
        return replace(view, hint=self._hint()) if referee.wants_hint else view

    def _tiles(self, roles: Mapping[int, _Role], others: _Role) -> tuple[TileView, ...]:
        """The tiles as shown. `roles` is keyed by a tile's place among those that work."""
        numbers = range(1, self.game.tile_count + 1)
        tiles = {n: TileView(n, True, Mark.BROKEN, tap=Tap.REFUSE) for n in numbers}
        for place, tile in enumerate(self.referee.tiles):
            label, mark, tap = roles.get(place, others)
            tiles[tile] = TileView(tile, tile in self.moment.down, mark, label, tap, right=None)
        return tuple(tiles.values())

    def _dice(self) -> DiceView:
        referee = self.referee
        faces = dict(enumerate(referee.shown.dice, 1))
        if referee.tumbling:
            roll = next(step for step in reversed(self.game.steps) if isinstance(step, Roll))
            dice = (
                DieView(tumbling=True) if n in roll.dice else DieView(faces[n]) for n in ALL_DICE
            )
            return DiceView(tuple(dice), referee.thrown_at)
        advice, by_person = self.advice, not referee.computer_level
        hinted = referee.dice_to_pick_up(advice) if isinstance(advice, Keep) else ()
        labelled = self.phase is Phase.CHOOSE and referee.may_throw and by_person
        dice = (
            DieView(faces.get(n), False, n in self.picked, n in hinted, tile if labelled else None)
            for n, tile in zip(ALL_DICE, referee.tiles, strict=False)
        )
        return DiceView(tuple(dice), referee.thrown_at, self.phase is Phase.ROLL and by_person)

    def _seats(self) -> tuple[SeatView, ...]:
        position, winners = self.position, self.position.winners
        return tuple(
            SeatView(
                name,
                cards.total(card),
                playing=seat == position.player and not winners,
                winner=seat in winners,
                computer=self.game.computer_level(seat) or "",
                status=shared.status(left=seat not in position.order),
                has_played=card != cards.empty_card(len(card)),
            )
            for seat, (name, card) in enumerate(zip(self.names, position.cards, strict=True))
        )

    def _last_score(self) -> str:
        if self.position.last_score is None:
            return ""
        before, score = self.position.last_score
        return words.scored(
            self.names[before.player] if len(self.names) > 1 else None,
            cards.points(score.box, before.dice),
            score.box,
            cards.BONUS * cards.earns_bonus(before.card, score, before.dice),
        )

    def _between_turns(self, view: View) -> View:
        lying, name = self.referee.lying(self.moment), self.names[self.position.player]
        company = len(self.names) > 1
        tip = self._last_score() or tr("Three rolls a turn, then score in one row")
        view = replace(view, tip=tip, tidy=tidy_for_new_turn(self.referee))
        if not lying:
            prompt = tr("{name}: press ROLL", name=name) if company else tr("Press ROLL")
            return replace(view, prompt=prompt, button=ButtonView(tr("Throw the dice")))
        return replace(
            view,
            prompt=shared.put_right_for(name, lying, view.wanted)
            if company
            else shared.put_right(lying, view.wanted),
            tiles=with_arrows(view.tiles, view.wanted),
            notice=shared.waiting_for(lying, view.wanted) if self.referee.refused else None,
        )

    def _die_role(self, place: int, die: DieView) -> _Role:
        # A standing tile that is clicked stays up, so that its die is put back after a roll.
        lies = self.referee.tiles[place] in self.moment.down
        mark = Mark.SELECTED if die.picked else Mark.HINTED if die.hinted else Mark.PLAIN
        return _Role("", mark, Tap.FLIP if lies else Tap.TOUCH)

    def _choosing(self, view: View) -> View:
        referee = self.referee
        roles = {UPPER_PLACE: _Role(), LOWER_PLACE: _Role()}
        if referee.preferences.hints:
            # Translators: Beside a tile, and just above the advice, which it must not seem to head.
            roles[HINT_PLACE] = _Role(tr("Get a hint"))
        if referee.stopping:  # one Back is enough, and until a row is marked it is ROLL
            roles[BACK_PLACE] = _Role(tr("Back")) if referee.marked else _Role(mark=Mark.DIM)
        if referee.cards_to_glance_at:
            roles[GLANCE_PLACE] = _Role(tr("Cards"))
        if referee.may_throw:
            roles |= {place: self._die_role(place, die) for place, die in enumerate(view.dice.dice)}
        for place, score in enumerate(referee.shortcuts.values()):
            roles[place] = _Role("", Mark.SELECTED if score == referee.marked else Mark.PLAIN)
        made = self._as_hinted(hand.read(self.position.card, self.position.dice, self.picked))
        view = self._with_a_roll_left(view, made) if referee.may_throw else self._offering(view)
        heading = made.name if referee.may_throw or made.is_complete else ""
        if heading := tr("Score taken back") if referee.just_undone else heading:
            prompt = f"{heading}{'' if heading.endswith('!') else '.'} {view.prompt}"
            view = replace(view, prompt=prompt, scene=replace(self.scene, hand=heading))
        tidy = Tidy.NEVER if view.wanted == self.moment.down else Tidy.NOW
        return replace(view, tiles=self._tiles(roles, _DEAD), tidy=tidy)

    def _as_hinted(self, made: hand.Hand) -> hand.Hand:
        """A hint takes the place of the hand's own advice, so that the two never disagree."""
        if self.advice is None:
            return made
        thrown = self.referee.dice_to_pick_up(self.advice) if isinstance(self.advice, Keep) else ()
        kept = frozenset(ALL_DICE).difference(thrown)
        return made if kept == made.dice else hand.Hand("", kept)

    def _offering(self, view: View) -> View:
        """The shortcuts: after the last roll, or because the player has stopped."""
        referee, with_mouse = self.referee, self.moment.with_mouse
        view = replace(view, prompt=self._choose_a_row)
        if referee.stopping:
            return replace(view, button=ButtonView(tr("Back"), shared.HOLD_TO_GO_BACK))
        why = (
            tr("That was the last roll") if with_mouse else tr("No rolls left: choose a row first")
        )
        return replace(view, notice=why if referee.refused else None)

    def _with_a_roll_left(self, view: View, made: hand.Hand) -> View:
        if self.picked:
            count = len(self.picked)
            throw = tr_count("Press ROLL to throw {n} die", "Press ROLL to throw {n} dice", count)
            button = ButtonView(tr("Throw"))
            still_lie = self.position.rolls_left == 1 and not self.moment.with_mouse
            stop = tr("To stop: tiles up, then ROLL") if still_lie else ""
            return replace(view, prompt=self._to_keep(made) or throw, example=stop, button=button)
        rest = [self.referee.tiles[die - 1] for die in ALL_DICE if die not in made.dice]
        if made.is_complete:
            by_tiles = tr("Press ROLL, then choose its row")
            prompt = self._choose_a_row if self.moment.with_mouse else by_tiles
        elif self.moment.with_mouse:
            prompt = tr("Choose the dice to throw again")
        elif made.dice:
            prompt = tr_count(
                "To throw the rest, flip tile {tiles}",
                "To throw the rest, flip tiles {tiles}",
                len(rest),
                tiles=shared.numbers(rest),
            )
        else:
            prompt = tr("Flip a die's tile to throw it again")
        return replace(
            view,
            prompt=prompt,
            example="" if made.is_complete else tr("Or press ROLL to stop here"),
            notice=tr("Press ROLL again to stop here") if self.referee.refused else None,
            # Translators: Beside the ROLL button: keep these dice, and choose where to score them.
            button=ButtonView(tr("Stop here")),
        )

    def _to_keep(self, made: hand.Hand) -> str:
        """Dice stay picked up after a throw. This names those that have just joined the hand."""
        last = next(step for step in reversed(self.game.steps) if isinstance(step, Roll))
        if self.position.rolls_left == cards.ROLLS - 1:
            return ""
        won = (
            self.referee.tiles[die - 1] for die in self.picked if die in made.dice & {*last.dice}
        )
        if not (tiles := [tile for tile in won if tile in self.moment.down]):
            return ""
        return tr_count(
            "Raise tile {tiles} to keep that die",
            "Raise tiles {tiles} to keep those dice",
            len(tiles),
            tiles=shared.numbers(tiles),
        )

    def _listing(self, view: View) -> View:
        referee, choices = self.referee, self.scene.choices
        roles = {BACK_PLACE: _Role(tr("Back"))}
        for place, choice in enumerate(choices):
            mark = Mark.SELECTED if choice.marked else Mark.PLAIN
            roles[place] = _Role("", Mark.DIM if choice.points is None else mark)
        if referee.marked and len(referee.empty_columns(referee.marked.box)) > 1:
            roles[COLUMN_PLACE] = _Role(tr("Column"))
        is_used_up = all(choice.points is None for choice in choices)
        entries = (
            EntryView(one.tile, one.label, marked=one.marked, enabled=one.points is not None)
            for one in choices
        )
        return replace(
            view,
            prompt=self._way_back if is_used_up else self._choose_a_row,
            tip=tr("These rows are all used") if is_used_up else "",
            notice=tr("No row is chosen yet") if referee.refused else None,
            button=ButtonView("", shared.HOLD_TO_GO_BACK),
            tiles=self._tiles(roles, _DEAD),
            own_list=MenuView(
                tr(words.UPPER_ROWS if referee.listing == UPPER else words.LOWER_ROWS),
                tuple(entries),
            ),
        )

    @property
    def _choose_a_row(self) -> str:
        if self.moment.with_mouse:
            return tr("Choose the points that you want")
        return tr("Choose a row: flip its tile, up or down")

    @property
    def _way_back(self) -> str:
        if self.moment.with_mouse:
            return tr("Press Esc to go back to the dice")
        if (tile := self.referee.tile_at(BACK_PLACE)) is None:
            return tr("Hold ROLL to go back to the dice")
        return tr("Flip {tile} to go back to the dice", tile=tile)

    def _ready_to_score(self, view: View, marked: Score) -> View:
        referee, box = self.referee, marked.box
        points, tip, notice = cards.points(box, self.position.dice), "", None
        if len(self.position.card) > 1:
            tip = tr("Column {number}", number=marked.column + 1)
        if not points and self.position.rolls_left:
            notice = tr("That scores 0, and you can still roll")
            by_arrow = referee.may_throw and not referee.listing
            tip = tr("Or choose dice to throw again") if by_arrow else self._way_back
        return replace(
            view,
            scene=self.scene,
            prompt=tr("Press ROLL: {points} in {row}", points=points, row=words.label(box)),
            tip=tip,
            example=words.what_it_needs(box),
            notice=notice,
            # Translators: A verb: write the points in that box.
            button=replace(view.button, tap=tr("Score")),
        )

    def _hint(self) -> str:
        advice, columns = self.advice, len(self.position.card)
        if advice is None:
            return tr(shared.THINKING)
        if isinstance(advice, Score):
            return words.hint_to_score(advice, columns)
        return words.hint_to_throw(len(self.referee.dice_to_pick_up(advice)), columns)

    def _watching(self, view: View, level: str) -> View:
        name, marked = self.names[self.position.player], self.referee.marked
        if self.referee.tumbling:
            prompt = tr("{name} is rolling…", name=name)
        elif not self.position.dice:
            prompt = tr("{name} is up", name=name)
        elif marked:
            prompt = tr("{name} takes {row}", name=name, row=words.label(marked.box))
        else:
            count = len(self.picked)
            prompt = (
                tr("{name} throws {count} again", name=name, count=count)
                if count
                else tr("{name} is thinking…", name=name)
            )
        tiles = self._tiles(self.idle_roles, _DEAD)
        motto = tr(computers.CHARACTERS[level].motto)
        return replace(view, prompt=prompt, tip=self._last_score() or motto, tiles=tiles)

    def _result(self, view: View) -> View:
        stayed = self.referee.result_has_stayed(self.moment)
        remark = last_word(view.seats)
        if len(self.names) > 1:
            headline = shared.who_won(self.names, self.position.winners)
        else:
            headline = tr("You scored {score}", score=view.seats[0].total)
        return replace(
            view,
            headline=headline,
            prompt=tr("Press ROLL to play again") if stayed else remark or tr("The card is full"),
            tip=words.how_it_adds_up(self.position.cards[self.referee.seat_on_screen(self.moment)]),
            button=ButtonView(tr("Play again") if stayed else ""),
            mood=Mood.WON if len(self.names) > 1 else Mood.OVER,
            mood_at=self.referee.shown_at,
        )
