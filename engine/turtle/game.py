"""What a game of Turtle Dice shows and says in each phase."""

from collections.abc import Mapping
from dataclasses import replace

from engine import words
from engine.controls import HINT, UNDO, Control, Kind
from engine.game import THINKING, waiting_notice, with_arrows
from engine.inputs import Moment
from engine.turtle import rules
from engine.turtle.kind import TURTLE_DICE
from engine.turtle.phrases import NEEDS, move_named
from engine.turtle.position import ALL_DICE
from engine.turtle.referee import (
    BACK_KEY,
    COLUMN_KEY,
    HINT_KEY,
    LOWER_KEY,
    TILES,
    UNDO_KEY,
    UPPER_KEY,
    Referee,
)
from engine.turtle.rules import BOXES, DICE, LABELS, LOWER, UPPER, Keep, Score
from engine.turtle.scene import Cell, ColumnSum, Row, TurtleScene
from engine.view import (
    TUMBLE_SECONDS,
    ButtonView,
    DiceView,
    DieView,
    Mark,
    Mood,
    Phase,
    SeatView,
    Tap,
    Tidy,
    TileView,
    View,
)

_Role = tuple[str, Mark, Tap]
_IDLE: _Role = ("", Mark.PLAIN, Tap.FLIP)
_DEAD: _Role = ("", Mark.DIM, Tap.REFUSE)


def _action(label: str) -> _Role:
    return label, Mark.PLAIN, Tap.DROP


class TurtleDice(Referee):
    def view(self, at: Moment) -> View:
        phase, shown = self.phase(at), self.shown
        turns = len(BOXES) * len(shown.card)
        turn = min(turns, turns - len(rules.empty_boxes(shown.card)) + 1)
        view = View(
            game=self.setup.game,
            title=TURTLE_DICE.title,
            phase=phase,
            prompt="Rolling…",
            scene=self._scene(phase, at),
            tiles=self._tiles(at, {UNDO_KEY: _action("Undo")} if self.may_undo else {}, _IDLE),
            dice=self._dice(phase, at),
            seats=self._seats(),
            player=shown.player,
            caption=f"Turn {turn} of {turns}",
            nudged_at=self.nudged_at,
            controls=frozenset({UNDO} if self.may_undo else ()),
            wanted=at.down,
        )
        if phase is Phase.GAME_OVER:
            return self._result(view, at)
        if phase is Phase.CHOOSE and len(set(shown.dice)) == 1:
            view = replace(view, mood=Mood.CHEER, mood_at=self.thrown_at + TUMBLE_SECONDS)
        if self.level_of_player:
            return self._watching(view, at)
        if phase in (Phase.ROLL, Phase.SET_TILES):
            return self._between_turns(view, at)
        if phase is Phase.ROLLING:
            return replace(view, tiles=self._tiles(at, {}, _DEAD))
        boxes = rules.empty_boxes(shown.card)
        controls = {Control(Kind.BOX, column + 1, box) for box, column in boxes}
        view = replace(view, controls=frozenset(controls | ({HINT} if at.options.hints else set())))
        view = self._listing(view, at) if self.listing else self._choosing(view, at)
        return replace(view, tip=self._hint()) if self.wants_hint else view

    def _tiles(self, at: Moment, roles: Mapping[int, _Role], rest: _Role) -> tuple[TileView, ...]:
        """`roles` go by a tile's place among those that work."""
        tiles = {n: TileView(n, True, Mark.BROKEN, tap=Tap.REFUSE) for n in range(1, TILES + 1)}
        for place, tile in enumerate(self.keys):
            label, mark, tap = roles.get(place, rest)
            tiles[tile] = TileView(tile, tile in at.down, mark, label, tap)
        return tuple(tiles.values())

    def _dice(self, phase: Phase, at: Moment) -> DiceView:
        faces = dict(enumerate(self.shown.dice, 1))
        if self.tumbling:
            dice = (
                DieView(tumbling=True) if n in self.thrown else DieView(faces[n]) for n in ALL_DICE
            )
            return DiceView(tuple(dice), self.thrown_at)
        picked = self.picked(at)
        hinted = self.to_pick_up(self.advice) if isinstance(self.advice, Keep) else ()
        labelled = phase is Phase.CHOOSE and self.shown.rolls_left and not self.level_of_player
        dice = (
            DieView(faces.get(n), False, n in picked, n in hinted, tile if labelled else None)
            for n, tile in zip(ALL_DICE, self.keys, strict=False)
        )
        inviting = phase is Phase.ROLL and not self.level_of_player
        return DiceView(tuple(dice), self.thrown_at, inviting)

    def _seats(self) -> tuple[SeatView, ...]:
        position, winners = self.position, self.position.winners
        return tuple(
            SeatView(
                name,
                rules.total(position.cards[seat]),
                playing=seat == position.player and not winners,
                winner=seat in winners,
                computer=bool(self.level_of(seat)),
                status="left" if seat in self.left else "",
            )
            for seat, name in enumerate(self.names)
        )

    def _scene(self, phase: Phase, at: Moment) -> TurtleScene:
        position = self.position
        scorer, fresh = (
            (position.undo[0].player, position.undo[1]) if position.undo else (None, None)
        )
        # A player sees the score go on their own card, before the next card comes up.
        owner = position.winners[0] if self.over else position.player
        if scorer is not None and not self.result_has_stayed(at):
            owner = scorer
        card = position.cards[owner]
        offering = phase in (Phase.CHOOSE, Phase.MENU)

        def row(box: str) -> Row:
            offer = rules.points(box, position.dice) if offering else None
            cells = tuple(
                Cell(
                    points,
                    offer if points is None else None,
                    marked=Score(box, n) == self.marked,
                    hinted=Score(box, n) == self.advice,
                    fresh=owner == scorer and Score(box, n) == fresh,
                )
                for n, points in enumerate(column[BOXES.index(box)] for column in card)
            )
            tile = self.key(self.listing.index(box)) if box in self.listing else None
            return Row(box, LABELS[box], cells, tile)

        opens = phase is Phase.CHOOSE and not self.level_of_player
        return TurtleScene(
            self.names[owner],
            tuple(map(row, UPPER)),
            tuple(map(row, LOWER)),
            tuple(
                ColumnSum(rules.upper_sum(c), rules.bonus(c), rules.column_total(c)) for c in card
            ),
            position.rolls_left,
            self.key(UPPER_KEY) if opens else None,
            self.key(LOWER_KEY) if opens else None,
            listing=bool(self.listing),
        )

    def _last_score(self, at: Moment) -> str:
        if self.position.undo is None:
            return "Three rolls a turn, then score the dice in one box"
        before, score = self.position.undo
        who = self.names[before.player] if len(self.names) > 1 else "You"
        said = f"{who} scored {rules.points(score.box, before.dice)} in {LABELS[score.box]}"
        tile = self.key(UNDO_KEY)
        return (
            f"{said}. Tile {tile} undoes it" if self.may_undo and tile and not at.helped else said
        )

    def _between_turns(self, view: View, at: Moment) -> View:
        lying, name = self.lying(at), self.names[self.player]
        company = len(self.names) > 1
        view = replace(
            view, tip=self._last_score(at), wanted=frozenset(), tidy=self.starting_tidy(not lying)
        )
        if not lying:
            prompt = f"{name}: press ROLL" if company else "Press ROLL"
            return replace(view, prompt=prompt, button=ButtonView("Throw the dice"))
        return replace(
            view,
            prompt=words.put_right(lying, frozenset()) + (f" for {name}" if company else ""),
            tiles=with_arrows(view.tiles, frozenset()),
            notice=waiting_notice(lying, frozenset()) if self.refused else None,
        )

    def _choosing(self, view: View, at: Moment) -> View:
        rolls, picked, in_the_way = self.position.rolls_left, self.picked(at), self.in_the_way(at)
        roles = {UPPER_KEY: _action("Upper"), LOWER_KEY: _action("Lower")}
        if at.options.hints:
            roles[HINT_KEY] = _action("Hint")
        for place, die in enumerate(view.dice.dice if rolls else ()):
            roles[place] = (
                ("Raise", Mark.RAISE, Tap.FLIP)
                if self.keys[place] in in_the_way
                else ("Picked", Mark.SELECTED, Tap.FLIP)
                if die.picked
                else ("Pick up", Mark.HINTED if die.hinted else Mark.PLAIN, Tap.FLIP)
            )
        lists = f"{self.key(UPPER_KEY)} or {self.key(LOWER_KEY)}"
        score = "click a box" if at.helped else f"flip {lists}"
        lifts = f"{self.keys[0]} to {self.keys[DICE - 1]}"
        notice, tip, button = None, f"Or {score} to score", ButtonView()
        if not rolls:
            prompt, tip = words.sentence(f"{score} to score"), "No rolls left"
            notice = "That was the last roll" if self.refused else None
        elif in_the_way and not at.helped:
            # It happens after every reroll, so it becomes a warning only once it holds one up.
            named = words.tiles_named(in_the_way)
            prompt, tip = f"Raise {named}", f"Or {score} to score"
            if picked or self.refused:
                notice, tip = f"{words.sentence(named)} must come up before a roll", ""
        elif not picked and len(set(self.position.dice)) == 1:
            prompt, tip = words.sentence(f"{score} to score"), ""
        elif picked:
            prompt = f"Press ROLL to throw {len(picked)} {'die' if len(picked) == 1 else 'dice'}"
            tip, button = (
                "The other dice stay as they are" * (len(picked) < DICE),
                ButtonView("Throw"),
            )
        else:
            prompt = "Click dice to pick them up" if at.helped else f"Flip {lifts} to pick up dice"
            notice = "Pick up the dice to throw first" if self.refused else None
        leftovers = self.stale & at.down
        return replace(
            view,
            prompt=prompt,
            tip=tip,
            notice=notice,
            button=button,
            tiles=self._tiles(at, roles, _DEAD),
            controls=view.controls | {Control(Kind.DIE, die) for die in ALL_DICE if rolls},
            wanted=at.down - leftovers,
            tidy=Tidy.NOW if leftovers else Tidy.NEVER,
        )

    def _listing(self, view: View, at: Moment) -> View:
        roles, entries = {BACK_KEY: _action("Back")}, set()
        for place, box in enumerate(self.listing):
            if self.empty_columns(box):
                marked = self.marked is not None and self.marked.box == box
                roles[place] = (LABELS[box], Mark.SELECTED if marked else Mark.PLAIN, Tap.DROP)
                entries.add(Control(Kind.ENTRY, self.keys[place]))
            else:
                roles[place] = ("Full", Mark.DIM, Tap.DROP)
        back = f"Flip {self.key(BACK_KEY)}" if self.key(BACK_KEY) else "Hold ROLL"
        prompt, tip, tap = "Flip the number of a box", f"{back} to go back to the dice", ""
        if not entries:
            prompt, tip = f"{back} to go back", "These boxes are all full"
        elif self.marked:
            box, tap = self.marked.box, "Score"
            prompt = f"Press ROLL: {rules.points(box, self.position.dice)} in {LABELS[box]}"
            tip = f"{LABELS[box]}: {NEEDS[box]}"
            if len(self.empty_columns(box)) > 1 and self.key(COLUMN_KEY):
                roles[COLUMN_KEY] = _action("Column")
                tip = f"Column {self.marked.column + 1}. Flip {self.key(COLUMN_KEY)} for the next"
        elif not at.helped and any(entry.number in at.down for entry in entries):
            tip = "If its tile is down, lift it and drop it again"
        return replace(
            view,
            prompt=prompt,
            tip=tip,
            notice="No box is marked yet" if self.refused else None,
            button=ButtonView(tap, "Hold to go back"),
            tiles=self._tiles(at, roles, _DEAD),
            controls=view.controls | entries,
        )

    def _hint(self) -> str:
        if self.advice is None:
            return THINKING
        columns = len(self.position.card)
        if isinstance(self.advice, Score):
            advice = f"score {move_named(self.advice, columns)}"
        else:  # by their tiles: naming the faces to keep would invite flipping those numbers
            dice = sorted(self.to_pick_up(self.advice))
            advice = f"pick up {words.listed(self.keys[die - 1] for die in dice)}"
        return f"Hint{' (an estimate)' * (columns > 1)}: {advice}"

    def _watching(self, view: View, at: Moment) -> View:
        position, picked = self.position, self.picked(at)
        if self.tumbling:
            doing = "is rolling…"
        elif not position.dice:
            doing = "is up"
        elif self.marked:
            doing = f"takes {LABELS[self.marked.box]}"
        else:
            doing = f"picks up {len(picked)}" if picked else "is thinking…"
        return replace(
            view,
            prompt=f"{self.names[self.player]} {doing}",
            tip=self._last_score(at) if position.undo else "",
            tiles=self._tiles(at, {UNDO_KEY: _action("Undo")} if self.may_undo else {}, _DEAD),
        )

    def _result(self, view: View, at: Moment) -> View:
        stayed = self.result_has_stayed(at)
        alone = f"You scored {view.seats[0].total}"
        return replace(
            view,
            headline=words.who_won(self.names, self.position.winners)
            if len(self.names) > 1
            else alone,
            prompt="Press ROLL to play again" if stayed else "Every box is full",
            tip=self._last_score(at) if self.position.undo else "",
            button=ButtonView("Play again" if stayed else ""),
            mood=Mood.WON,
            mood_at=self.shown_at,
        )
