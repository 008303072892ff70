"""What a game of Shut the Box shows and says in each phase."""

from dataclasses import replace

from engine import words
from engine.controls import HINT, Control, Kind
from engine.game import THINKING, waiting_notice, with_arrows
from engine.inputs import Moment, Tiles
from engine.shut import coach, phrases
from engine.shut.position import Stage
from engine.shut.referee import AUTO_ROLL_SECONDS, Referee
from engine.shut.scene import ShutScene, Ways
from engine.view import (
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

TITLE = "Shut the Box"


class ShutTheBox(Referee):
    def view(self, at: Moment) -> View:
        phase, shown = self.phase(at), self.shown
        scene = ShutScene(rounds=phrases.score_columns(shown.match))
        if at.options.odds and not at.options.practice and phase not in _RESULTS:
            scene = replace(scene, chance=coach.chance(shown, at))
        view = View(
            game=self.setup.game,
            title=TITLE,
            phase=phase,
            prompt="Rolling…",
            scene=scene,
            tiles=self._tiles(at),
            dice=self._dice(phase),
            seats=self._seats(),
            player=shown.player,
            caption=phrases.caption(shown),
            nudged_at=self.nudged_at,
            wanted=self.lying(at) | self.committed,
        )
        if phase is Phase.ROLL:
            view = self._inviting(view)
        elif phase is Phase.SET_TILES:
            view = self._setting_tiles(view, at)
        elif phase is Phase.CHOOSE:
            view = self._choosing(view, scene, at)
        elif phase is Phase.MENU:
            view = self._asking(view, at)
        elif phase in _RESULTS:
            view = self._result(view, scene, at)
        if self.level_of_player:
            tiles = tuple(replace(tile, tap=Tap.REFUSE) for tile in view.tiles)
            view = replace(view, tiles=tiles, wanted=at.down, tidy=Tidy.NEVER)
            if not (view.tip or at.helped) and (lie := at.down & self.working) != self.starting:
                view = replace(
                    view, tip=f"Meanwhile: {words.put_right(lie, self.starting).lower()}"
                )
        return view

    def _tiles(self, at: Moment) -> tuple[TileView, ...]:
        lying, committed = self.lying(at), self.committed

        def tile(number: int) -> TileView:
            down = number in lying
            if number in self.broken:
                return TileView(number, True, Mark.BROKEN, tap=Tap.REFUSE)
            if number in committed and down:
                return TileView(number, True, Mark.SHUT, tap=Tap.REFUSE)
            return TileView(number, down)

        return tuple(map(tile, range(1, self.tile_count + 1)))

    def _dice(self, phase: Phase) -> DiceView:
        if self.tumbling:
            return DiceView((DieView(tumbling=True),) * len(self.position.dice), self.thrown_at)
        dice = tuple(map(DieView, self.position.dice)) or (DieView(),) * 2
        inviting = phase is Phase.ROLL and not self.level_of_player
        return DiceView(dice, self.thrown_at, inviting)

    def _seats(self) -> tuple[SeatView, ...]:
        match = self.shown.match
        out = match.out - set(match.winners)
        return tuple(
            SeatView(
                name,
                sum(match.scores[seat]),
                match.scores[seat],
                playing=seat == self.shown.player and not match.winners,
                winner=seat in match.winners,
                computer=bool(self.level_of(seat)),
                status="left" if seat in match.left else "out" if seat in out else "",
            )
            for seat, name in enumerate(self.names)
        )

    def _inviting(self, view: View) -> View:
        name = self.names[self.player]
        if self.level_of_player:
            return replace(view, prompt=f"{name} is up")
        return replace(
            view,
            prompt="Press ROLL" if len(self.names) == 1 else f"{name}: press ROLL",
            tip=phrases.aim(self.position),
            button=ButtonView("Throw the dice"),
            tidy=self.starting_tidy(in_place=True),
        )

    def _setting_tiles(self, view: View, at: Moment) -> View:
        lying, stage = self.lying(at), self.position.stage
        wanted = view.wanted if stage is Stage.CHOOSE else self.committed
        view = replace(
            view,
            prompt=words.put_right(lying, wanted),
            tiles=with_arrows(view.tiles, wanted),
            wanted=wanted,
            notice=waiting_notice(lying, wanted) if self.refused else None,
        )
        if stage is Stage.START:
            tip = "Then press ROLL to throw the dice"
            view = replace(view, tip=tip, tidy=self.starting_tidy(in_place=False))
        elif stage is Stage.THROW:
            tip = f"Then the box throws {coach.dice_named(self.position.dice_count)}"
            view = replace(view, tip=tip, tidy=Tidy.NOW)
        else:
            raised = wanted - lying
            named = words.sentence(words.tiles_named(raised))
            view = replace(
                view, notice=f"{named} {'was' if len(raised) == 1 else 'were'} already shut"
            )
        if self.under_way and not lying:
            tip = "Or press ROLL for a new game"
            view = replace(view, tip=tip, button=ButtonView("New game?"))
        return view

    def _choosing(self, view: View, scene: ShutScene, at: Moment) -> View:
        position, options, selected = self.position, at.options, self.selected(at)
        order = [tile for tile in self.flipped if tile in selected]
        order += sorted(selected - set(order), reverse=True)
        right = selected in position.moves
        usable = position.rules.usable(position.open, position.dice, selected)
        # In practice the sum is the child's to find, until it is right or missed twice.
        practising = options.practice and not self.level_of_player
        secret = practising and not right and self.wrong_tries < 2
        marks = dict.fromkeys(selected, Mark.SELECTED)
        notice = phrases.how_far_off(position, selected, secret) if self.refused else None
        if options.filter and not secret:
            strays = phrases.strays(position, order)
            lit = position.rules.usable(position.open, position.dice, selected - strays)
            marks |= {t: Mark.LIT if t in lit else Mark.DIM for t in position.open - selected}
            if strays:
                marks |= dict.fromkeys(strays, Mark.RAISE)
                notice = f"{words.sentence(words.tiles_named(strays))} cannot be part of this move"
        tip = "" if secret or selected else phrases.example(position, len(self.steps), at.helped)
        if self.wants_hint:
            best, tip = self._advice(at)
            marks |= dict.fromkeys(best - selected, Mark.HINTED)
        start = self.countdown_start(at)
        view = replace(
            view,
            prompt=phrases.next_flip(position, selected, secret),
            tip=tip,
            notice=notice,
            scene=replace(
                scene,
                sum_line=phrases.sum_line(position, order, secret),
                sum_right=True if right else False if selected and not (usable or secret) else None,
                ways=self._ways(selected) if practising and not secret else None,
            ),
            tiles=tuple(_marked(tile, marks.get(tile.number)) for tile in view.tiles),
            button=ButtonView(
                "Roll again" if right else "",
                countdown=None if start is None else (start, start + AUTO_ROLL_SECONDS),
            ),
            controls=frozenset({HINT} if options.hints else ()),
        )
        if self.level_of_player:
            doing = f"shuts {coach.move_named(selected)}" if selected else "is thinking…"
            prompt = f"{self.names[self.player]} {doing}"
            return replace(view, prompt=prompt, tip="", button=ButtonView(), controls=frozenset())
        return view

    def _advice(self, at: Moment) -> tuple[Tiles, str]:
        odds = coach.score_odds(self.position, at)
        if odds is None:
            return frozenset(), THINKING
        if self.position.stage is Stage.ASK:
            count = odds.dice_counts(self.position.open)[0][0]
            return frozenset(), f"Hint: throw {coach.dice_named(count)}"
        best = odds.moves(self.position.open, self.position.dice)[0][0]
        return best, f"Hint: {coach.move_named(best)} is the best move"

    def _ways(self, selected: Tiles) -> Ways:
        moves = self.position.moves
        ways = tuple(tuple(sorted(move, reverse=True)) for move in moves)
        return Ways(
            self.position.dice, ways, ways[moves.index(selected)] if selected in moves else ()
        )

    def _asking(self, view: View, at: Moment) -> View:
        entries = tuple(
            EntryView(tile, words.sentence(coach.dice_named(count)), marked=count == self.marked)
            for count, tile in enumerate(self.answers, 1)
        )
        still_open = f"Still open: {words.listed(sorted(self.position.open))}"
        controls = {Control(Kind.ENTRY, tile) for tile in self.answers}
        tiles = (
            replace(tile, tap=Tap.DROP if tile.number in self.answers else Tap.REFUSE)
            for tile in view.tiles
        )
        other = 3 - self.marked
        key = self.answers[other - 1]
        how = "lift and drop" if key in at.down and not at.helped else "flip"
        change = f"For {coach.dice_named(other)}, {how} tile {key} first"
        return replace(
            view,
            prompt=f"Press ROLL to throw {coach.dice_named(self.marked)}",
            tip=self._advice(at)[1] if self.wants_hint else change,
            menu=MenuView("One die or two?", entries, still_open, over_game=True),
            tiles=tuple(tiles),
            button=ButtonView("Confirm"),
            controls=frozenset(controls | ({HINT} if at.options.hints else set())),
            wanted=self.committed,
        )

    def _result(self, view: View, scene: ShutScene, at: Moment) -> View:
        position, stayed = self.position, self.result_has_stayed(at)
        if at.options.practice and position.open and position.dice:
            scene = replace(scene, ways=self._ways(frozenset()))
        calm = Mood.WON if self.over and len(self.names) > 1 else Mood.BUST
        view = replace(
            view,
            scene=scene,
            headline=phrases.headline(position, self.names),
            tip=phrases.why_it_ended(position, self.names),
            mood=calm if position.open else Mood.CHEER,
            mood_at=self.shown_at,
        )
        if self.over:
            # The ending stays on the table, however the tiles lie by now.
            return replace(
                view,
                prompt="Press ROLL to play again" if stayed else "Game over",
                button=ButtonView("Play again" if stayed else ""),
                wanted=self.committed,
            )
        following = self.names[position.match.due[0]]
        whose = "the next turn" if len(self.names) == 1 else following
        view = replace(view, prompt=f"Next up: {following}", wanted=self.starting)
        if not self.waits_for_tiles(at):
            return view
        view = replace(view, tidy=Tidy.AT_ROLL if stayed else Tidy.NEVER)
        if at.helped:
            ready = replace(view, prompt=f"Press ROLL for {whose}", button=ButtonView("Next turn"))
            return ready if stayed else view
        tiles = (replace(t, tap=Tap.FLIP) if t.number in self.working else t for t in view.tiles)
        return replace(
            view,
            prompt=f"{words.put_right(self.lying(at), self.starting)} for {whose}",
            tiles=with_arrows(tuple(tiles), self.starting) if stayed else view.tiles,
        )


_RESULTS = (Phase.TURN_OVER, Phase.GAME_OVER)


def _marked(tile: TileView, mark: Mark | None) -> TileView:
    if mark is None:
        return tile
    return replace(tile, mark=mark, tap=Tap.REFUSE if mark is Mark.DIM else Tap.FLIP)
