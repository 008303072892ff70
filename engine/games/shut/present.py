"""What a game of Shut the Box shows and says in each phase."""

from engine.frozen import replace
from engine.games.shut import coach, words
from engine.games.shut.position import Stage
from engine.games.shut.referee import AUTO_ROLL_SECONDS, ShutReferee
from engine.games.shut.scene import ShutScene
from engine.games.shut.wooden_dice import WoodenDiceReferee
from engine.input.controls import UNDO
from engine.input.events import Moment, Tiles
from engine.language import tr
from engine.language import words as shared
from engine.play.computers import CHARACTERS
from engine.play.present import last_word, tidy_for_new_turn, with_arrows
from engine.view.view import (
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


def present(referee: ShutReferee, moment: Moment) -> View:
    return _Presenter(referee, moment).view()


class _Presenter:
    def __init__(self, referee: ShutReferee, moment: Moment) -> None:
        self.referee, self.moment = referee, moment
        self.game, self.names = referee.game, referee.game.names
        self.position = referee.shown  # so nothing here can give a roll away
        # The referee, if it only keeps the score in this turn.
        self.scorer = (
            referee if isinstance(referee, WoodenDiceReferee) and referee.by_hand else None
        )
        self.preferences = referee.preferences
        self.phase, self.lying = referee.phase(moment), referee.lying(moment)
        position, match = self.position, self.position.match
        self.perfect = position.rules.variant.perfect
        to_beat = None if position.over else match.to_beat
        is_level = to_beat == match.totals[position.player] and not self.phase.is_result
        self.scene = ShutScene(
            chance=self._chance(),
            # Translators: It stands under a percentage.
            chance_of=tr(self.perfect.chance) if position.target is None else tr("chance to win"),
            to_beat=to_beat,
            rounds=words.score_columns(match),
            perfect_words=self.perfect,
            perfect_turns=match.perfect_turns,
            needs_perfect_turn=is_level and position.rules.is_perfect_score(0),
        )

    def view(self) -> View:
        referee, phase = self.referee, self.phase
        view = View(
            game=self.game.setup.game,
            title=tr(words.TITLE),
            phase=phase,
            prompt=tr("Rolling…"),
            scene=self.scene,
            tiles=tuple(map(self._tile, range(1, self.game.tile_count + 1))),
            dice=self._dice(),
            seats=self._seats(),
            player=referee.shown.player,
            caption=words.caption(referee.shown),
            nudged_at=referee.refused_at,
            controls=referee.enabled_controls(self.moment),
            wanted=referee.wanted(self.moment),
        )
        if self.scorer and phase in (Phase.ROLL, Phase.CHOOSE):
            view = self._keeping_score(view, self.scorer)
        elif phase is Phase.ROLL:
            view = self._inviting(view)
        elif phase is Phase.SET_TILES:
            view = self._setting_tiles(view)
        elif phase is Phase.CHOOSE:
            view = self._choosing(view)
        elif phase is Phase.MENU:
            view = self._asking(view)
        elif phase.is_result:
            view = self._result(view)
        return self._watching(view) if referee.computer_level else view

    def _chance(self) -> float | None:
        if not self.referee.shows_odds or self.phase.is_result:
            return None
        if self.position.rules.scored_as_open and self.position.target is None:
            return None  # the box cannot be shut
        odds = self.moment.solutions.get(coach.chance_job(self.position))
        if odds and self.scorer and self.scorer.in_turn:
            return odds.before_roll(self.scorer.standing(self.moment))
        return coach.worth(odds, self.position) if odds else None

    def _tile(self, number: int) -> TileView:
        down = number in self.lying
        if number in self.game.broken:
            return TileView(number, True, Mark.BROKEN, tap=Tap.REFUSE)
        if down and number not in self.referee.shown.open:
            return TileView(number, True, Mark.SHUT, tap=Tap.REFUSE)
        return TileView(number, down)

    def _dice(self) -> DiceView:
        faces, thrown_at = self.referee.position.dice, self.referee.thrown_at
        if self.scorer:
            return DiceView()
        if self.referee.tumbling:
            return DiceView((DieView(tumbling=True),) * len(faces), thrown_at)
        inviting = self.phase is Phase.ROLL and not self.referee.computer_level
        return DiceView(tuple(map(DieView, faces)) or (DieView(),) * 2, thrown_at, inviting)

    def _seats(self) -> tuple[SeatView, ...]:
        shown = self.referee.shown
        match = shown.match
        out = match.out - set(match.winners)
        return tuple(
            SeatView(
                name,
                sum(match.scores[seat]),
                match.scores[seat],
                playing=seat == shown.player and not match.winners,
                winner=seat in match.winners,
                computer=self.game.computer_level(seat) or "",
                status=shared.status(left=seat in match.left_early, out=seat in out),
                has_played=bool(match.scores[seat]),
            )
            for seat, name in enumerate(self.names)
        )

    def _watching(self, view: View) -> View:
        """In a computer's turn the real tiles mean nothing, and can be set for the next person."""
        tiles = tuple(replace(tile, tap=Tap.REFUSE) for tile in view.tiles)
        view = replace(view, tiles=tiles, tidy=Tidy.NEVER)
        down, starting = self.moment.down & self.game.working, self.referee.starting
        if view.tip or self.moment.with_mouse or down == starting:
            return view
        return replace(
            view,
            tip=tr(
                "Meanwhile: {instruction}",
                instruction=shared.after_colon(shared.put_right(down, starting)),
            ),
        )

    def _inviting(self, view: View) -> View:
        name = self.names[self.position.player]
        if level := self.referee.computer_level:
            # Translators: It is that computer's turn.
            prompt = tr("{name} is up", name=name)
            return replace(view, prompt=prompt, tip=tr(CHARACTERS[level].motto))
        rotated = self.game.setup.first and not self.game.steps
        return replace(
            view,
            prompt=tr("Press ROLL")
            if len(self.names) == 1
            else tr("{name}: press ROLL", name=name),
            tip=tr("{name} goes first this time", name=name)
            if rotated
            else words.aim(self.position),
            button=ButtonView(tr("Throw the dice")),
            tidy=Tidy.AT_ROLL,
        )

    def _keeping_score(self, view: View, referee: WoodenDiceReferee) -> View:
        """With wooden dice, the screen follows the tiles."""
        position, selected = self.position, referee.selected(self.moment)
        standing, name = referee.standing(self.moment), self.names[position.player]
        if not selected:
            prompt = (
                tr("Throw your own dice")
                if len(self.names) == 1
                else tr("{name}: throw your dice", name=name)
            )
            tip = words.scored_as_open(position) or tr(
                "Flip tiles that add up to them, and throw again"
            )
        elif not position.rules.ends_turn(standing):
            prompt, tip = (
                tr("Keep throwing and flipping"),
                tr("Can't match your dice? Press ROLL to end your turn"),
            )
        elif position.rules.is_perfect(standing):
            prompt, tip = tr(self.perfect.reached), ""
        else:
            prompt, tip = tr("Now press ROLL"), words.scored_as_open(position)
        if (before_raising := referee.stood_before_raising(self.moment)) is not None:
            score = position.rules.score(before_raising)
            prompt = tr("Was that {score} for {name}? Press ROLL", score=score, name=name)
            tip = tr("Or flip the tiles down again, and play on")
        elif referee.just_undone:
            prompt, tip = tr("Score taken back"), tr("Set the tiles right, then press ROLL")
        elif position.before_score:
            before = position.before_score
            name, score = self.names[before.player], position.match.scores[before.player][-1]
            tip = (
                tr("{name} scored {score}. Undo is still open", name=name, score=score)
                if self.moment.with_mouse
                else tr("{name} scored {score}. To undo that, hold ROLL", name=name, score=score)
            )
        return replace(
            view,
            prompt=prompt,
            tip=tip,
            scene=replace(self.scene, score_now=position.rules.score(standing)),
            tiles=tuple(
                replace(t, mark=Mark.SHUT) if t.number in selected else t for t in view.tiles
            ),
            button=ButtonView(tr("End turn") if selected or before_raising is not None else ""),
            last_flipped=self._last_flipped(selected),
        )

    def _last_flipped(self, selected: Tiles) -> int | None:
        order = [tile for tile in self.referee.flipped if tile in selected]
        return order[-1] if order else None

    def _setting_tiles(self, view: View) -> View:
        referee, lying, wanted = self.referee, self.lying, view.wanted
        view = replace(
            view,
            prompt=shared.put_right(lying, wanted),
            tiles=with_arrows(view.tiles, wanted),
            notice=shared.waiting_for(lying, wanted) if referee.refused else None,
        )
        if self.position.stage is Stage.START:
            tip = (
                tr("Then throw your own dice")
                if self.scorer
                else tr("Then press ROLL to throw the dice")
            )
            view = replace(view, tip=tip, tidy=tidy_for_new_turn(referee))
        elif self.position.stage is Stage.THROW:
            tip = words.then_throws(self.position.dice_count)
            view = replace(view, tip=tip, tidy=Tidy.NOW)
        else:
            view = replace(view, notice=words.already_shut(wanted - lying))
        if referee.under_way and not lying and not self.scorer:
            view = replace(
                view, tip=tr("Or press ROLL for a new game"), button=ButtonView(tr("New game?"))
            )
        return view

    def _choosing(self, view: View) -> View:
        referee, position, moment = self.referee, self.position, self.moment
        selected = referee.selected(moment)
        order = [tile for tile in referee.flipped if tile in selected]
        order += sorted(selected - set(order), reverse=True)
        right = selected in position.moves
        usable = position.rules.usable(position.open, position.dice, selected)
        marks = dict.fromkeys(selected, Mark.SELECTED)
        notice = words.why_refused(position, selected) if referee.refused else None
        if self.preferences.filter:
            strays = position.rules.strays(position.open, position.dice, order)
            lit = position.rules.usable(position.open, position.dice, selected - strays)
            marks |= {t: Mark.LIT if t in lit else Mark.DIM for t in position.open - selected}
            marks |= dict.fromkeys(strays, Mark.RAISE)
            notice = words.not_part_of_move(strays) if strays else notice
        tip, hint, example = words.why_one_die(position, selected), "", ""
        if not selected and position.moves:
            example = words.example(position, len(self.game.steps), moment.with_mouse)
        if referee.wants_hint:
            best, hint = self._advice()
            marks |= dict.fromkeys(best - selected, Mark.HINTED)
        start = referee.countdown_start(moment)
        verdict = True if right else False if selected and not usable else None
        view = replace(
            view,
            prompt=words.next_flip(position, selected),
            tip=tip,
            hint=hint,
            example=example,
            notice=notice,
            scene=replace(self.scene, sum_line=words.sum_line(position, order), sum_right=verdict),
            tiles=tuple(_marked(tile, marks.get(tile.number), verdict) for tile in view.tiles),
            button=ButtonView(
                tr("Roll again") if right else "",
                countdown=None if start is None else (start, start + AUTO_ROLL_SECONDS),
            ),
            last_flipped=self._last_flipped(selected),
        )
        if referee.computer_level:
            name, tiles_shut = self.names[position.player], words.move(selected)
            doing = (
                tr("{name} shuts {tiles}", name=name, tiles=tiles_shut)
                if selected
                else tr("{name} is thinking…", name=name)
            )
            return replace(view, prompt=doing, example="", last_flipped=None, button=ButtonView())
        return view

    def _advice(self) -> tuple[Tiles, str]:
        position = self.position
        odds = self.moment.solutions.get(coach.best_score_job(position))
        if odds is None:
            return frozenset(), tr(shared.THINKING)
        if position.stage is Stage.ASK:
            count = odds.dice_counts(position.open)[0][0]
            return frozenset(), words.hint_to_throw(count)
        best = odds.moves(position.open, position.dice)[0][0]
        return best, tr("Hint: {tiles} is the best move", tiles=words.move(best))

    def _asking(self, view: View) -> View:
        answers, marked = self.referee.answer_tiles, self.referee.marked_dice
        entries = tuple(
            EntryView(tile, words.dice(count), marked=count == marked)
            for count, tile in enumerate(answers, 1)
        )
        still_open = tr("Still open: {tiles}", tiles=shared.numbers(self.position.open))
        tiles = (
            replace(t, tap=Tap.TOUCH if t.number in answers else Tap.REFUSE) for t in view.tiles
        )
        other = 3 - marked
        tile = answers[other - 1]
        how = "flip"
        if self.moment.with_mouse:
            how = "click"
        elif tile in self.moment.down:
            how = "lift" if self.referee.marked_by in self.moment.down else "raise"
        return replace(
            view,
            prompt=words.press_to_throw(marked),
            tip=words.to_choose_dice(other, how, tile),
            hint=self._advice()[1] if self.referee.wants_hint else "",
            menu=MenuView(tr("One die or two?"), entries, still_open, over_game=True),
            tiles=tuple(tiles),
            button=ButtonView(tr("Confirm")),
        )

    def _result(self, view: View) -> View:
        position, stayed = self.position, self.referee.result_has_stayed(self.moment)
        ending = words.ending(position, self.names)
        unless_perfect = Mood.WON if position.over and len(self.names) > 1 else Mood.BUST
        view = replace(
            view,
            headline=words.headline(position, self.names),
            scene=replace(self.scene, ending=ending),
            mood=Mood.CHEER if position.is_perfect else unless_perfect,
            mood_at=self.referee.shown_at,
        )
        if UNDO in view.controls and not self.moment.with_mouse:
            view = replace(view, tip=tr("Wrong score? Hold ROLL to undo it"))
        if not position.over:
            return self._passing_on(view, stayed)
        at_first = last_word(view.seats) or (*ending, tr("Game over"))[0]
        return replace(
            view,
            prompt=tr("Press ROLL to play again") if stayed else at_first,
            button=ButtonView(tr("Play again") if stayed else ""),
        )

    def _passing_on(self, view: View, stayed: bool) -> View:
        name, starting = self.names[self.position.match.due[0]], self.referee.starting
        alone = len(self.names) == 1
        view = replace(view, prompt=tr("Next up: {name}", name=name))
        if not self.referee.waits_for_tiles(self.moment):
            return view
        view = replace(view, tidy=Tidy.AT_ROLL if stayed else Tidy.NEVER)
        if self.moment.with_mouse and self.scorer:
            return replace(view, tidy=Tidy.NOW if stayed else Tidy.NEVER)
        if self.moment.with_mouse:
            prompt = (
                tr("Press ROLL for the next turn")
                if alone
                else tr("Press ROLL for {name}", name=name)
            )
            return (
                replace(view, prompt=prompt, button=ButtonView(tr("Next turn"))) if stayed else view
            )
        working = self.game.working
        tiles = (replace(t, tap=Tap.FLIP) if t.number in working else t for t in view.tiles)
        put_right = shared.put_right(self.lying, starting)
        return replace(
            view,
            prompt=tr("{instruction} for the next turn", instruction=put_right)
            if alone
            else shared.put_right_for(name, self.lying, starting),
            tiles=with_arrows(tuple(tiles), starting) if stayed or self.scorer else view.tiles,
        )


def _marked(tile: TileView, mark: Mark | None, right: bool | None) -> TileView:
    tap = tile.tap if mark is None else Tap.REFUSE if mark is Mark.DIM else Tap.FLIP
    return TileView(tile.number, tile.down, mark or tile.mark, tap=tap, right=right)
