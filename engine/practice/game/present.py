"""What a child's turn shows and says. Before ROLL, none of it depends on the answer being right."""

from itertools import chain

from engine.frozen import replace
from engine.games.shut import present as usual
from engine.games.shut.position import Stage
from engine.input.events import Faces, Moment
from engine.language import tr
from engine.language import words as shared
from engine.practice.game import pictures, words
from engine.practice.game.levels import COUNT, Level
from engine.practice.game.position import PracticePosition, as_sum
from engine.practice.game.referee import PracticeReferee
from engine.practice.game.scene import PracticeScene, Recap, TenFrames, Term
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
    TileView,
    View,
)

RECAP_WAYS, TOLD_WAYS = 4, 6


def present(referee: PracticeReferee, moment: Moment) -> View:
    position = referee.shown
    assert isinstance(position, PracticePosition)
    view = usual.present(referee, moment)
    if not position.is_a_match:
        view = replace(view, seats=tuple(map(_without_rank, view.seats)))
    if position.over and not position.is_a_match and len(view.seats) > 1:
        view = replace(view, headline=tr("Well done, everybody!"))
    if position.level is None:
        return view
    return _Presenter(referee, position, position.level, moment).view(view)


def _without_rank(seat: SeatView) -> SeatView:
    return seat._replace(turns=(), has_played=False)


class _Presenter:
    def __init__(
        self, referee: PracticeReferee, position: PracticePosition, level: Level, moment: Moment
    ) -> None:
        self.referee, self.position, self.level, self.moment = referee, position, level, moment
        stars = tuple(answer.attempt == 1 for answer in position.answers if answer.right)
        self.scene = PracticeScene(tr(level.label), stars, praise=self._praise())

    def view(self, usual: View) -> View:
        """The usual view has the tiles, the dice and whatever is not a question."""
        view = replace(
            usual,
            title=tr(words.TITLE),
            scene=self.scene,
            tiles=tuple(map(self._dimmed_if_unused, usual.tiles)),
            caption=usual.caption if self.position.is_ranked else "",
        )
        if self.position.asks_score and view.phase is Phase.MENU:
            return self._asking_score(view)
        if view.phase is Phase.CHOOSE:
            return self._asking(view)
        if view.phase.is_result:
            return self._result(view)
        if self.position.stage is Stage.START and view.phase is not Phase.ROLLING:
            return self._before_first_roll(view)
        view = replace(view, scene=self._with_roll(view.dice))
        if view.phase is Phase.ROLLING and self.position.solved:
            return replace(view, prompt=words.praise(self.position.answers))
        return view

    def _dimmed_if_unused(self, tile: TileView) -> TileView:
        if tile.mark is Mark.BROKEN or tile.number in self.referee.in_play:
            return tile
        return TileView(tile.number, tile.number in self.moment.down, Mark.DIM, tap=Tap.REFUSE)

    def _praise(self) -> str:
        answers, solved = self.position.answers, self.position.solved
        if not (solved and answers[-1].right):
            return ""
        total = sum(self.position.open) if answers[-1].is_score else self.level.answer(solved.faces)
        return f"{words.praise(answers)} {words.spoken_answer(total)}"

    def _question(self, dice: tuple[DieView, ...], answer: str) -> tuple[Term, ...]:
        others = self.level.terms((0,) * len(dice))[: -len(dice)]
        terms: list[Term] = [*map(str, others), *dice]
        signed = (part for term in terms[1:] for part in (words.shown_sign(self.level), term))
        return (terms[0], *signed, "=", answer)

    def _with_roll(self, dice: DiceView) -> PracticeScene:
        return replace(self.scene, question=self._question(dice.dice, "?"), recap=self._recap())

    def _recap(self) -> Recap | None:
        if not (solved := self.position.solved):
            return None
        total, faces = self.level.answer(solved.faces), self.position.dice
        if self.position.stage is Stage.CHOOSE and sorted(faces) == sorted(solved.faces):
            return Recap(tr("Yes! Same roll again"), None)  # the fact would answer it
        ways = pictures.ways(total, solved.moves, solved.move, RECAP_WAYS)
        return Recap(words.fact(self.level, solved.faces), None if self.level == COUNT else ways)

    def _before_first_roll(self, view: View) -> View:
        level, faces = self.level, self.level.example
        ways = pictures.ways(level.answer(faces), level.moves(faces), frozenset(), RECAP_WAYS)
        scene = replace(
            self.scene,
            heading=tr("Like this:"),
            question=self._question(tuple(map(DieView, faces)), str(level.answer(faces))),
            picture=pictures.explaining(level, faces, tells_answer=True),
            ways=None if level == COUNT else ways,
        )
        if view.phase is not Phase.ROLL:
            return replace(view, scene=scene)
        return replace(view, scene=scene, tip=tr("Can you flip all the tiles down?"))

    def _asking(self, view: View) -> View:
        position, level, referee = self.position, self.level, self.referee
        selected, faces = referee.selected(self.moment), position.dice
        order = [tile for tile in referee.flipped if tile in selected]
        scene = replace(
            self._with_roll(view.dice),
            # Translators: The tiles that a child has flipped, as in "Your tiles: 5 + 2".
            flipped=tr("Your tiles: {tiles}", tiles=" + ".join(map(str, order))) if order else "",
            asks=words.spoken_question(level, faces),
        )
        tip = tr("Tiles can add up. If none fit, just press ROLL")
        if selected:
            tip = tr("To change it, raise a tile")
        elif position.faces_wanted.issuperset(faces):
            tip = tr("Then press ROLL")
        view = replace(
            view,
            prompt=tr("Ready? Press ROLL") if selected else words.task(level, faces),
            tip=tip,
            example="",
            notice=words.after_miss(position.misses) if referee.refused else None,
            calm=True,
            tiles=tuple(_unjudged(tile, position) for tile in view.tiles),
            # Translators: Beside the ROLL button: what a press does. Keep all such labels short.
            button=ButtonView(tr("Check")),
        )
        if position.tells_answer:
            return self._telling(view, scene, faces)
        if referee.refused and referee.breaks_only_a_house_rule(self.moment):
            rule = tr(position.rules.variant.note)
            view = replace(view, notice=tr("The sum is right, but not these tiles"), tip=rule)
        elif referee.refused and position.misses:
            view, scene = self._just_missed(view, scene, order)
        if position.misses:
            picture = pictures.explaining(level, faces, tells_answer=False)
            scene = replace(scene, picture=picture, recap=None)
            view = replace(view, prompt=tr(level.help)) if referee.refused or not selected else view
        return replace(view, scene=scene)

    def _just_missed(
        self, view: View, scene: PracticeScene, order: list[int]
    ) -> tuple[View, PracticeScene]:
        """The tiles still lie as they did at ROLL, so the box may speak of them."""
        if not order:
            adds = self.level != COUNT
            return replace(view, notice=tr("Not yet. Tiles can add up")) if adds else view, scene
        if len(order) > 1:
            scene = replace(scene, flipped=f"{scene.flipped} = {sum(order)}")
        tiles = tuple(replace(t, mark=Mark.RAISE) if t.number in order else t for t in view.tiles)
        return replace(view, tiles=tiles), scene

    def _telling(self, view: View, scene: PracticeScene, faces: Faces) -> View:
        """After two misses the box gives the answer, and leads the child to it."""
        position, selected = self.position, self.referee.selected(self.moment)
        total = self.level.answer(faces)
        # The child's tiles may stay, unless that would make a long way of it.
        short = (move for move in position.moves if len(move) <= len(position.moves[0]) + 1)
        begun = (move for move in short if selected < move)
        move = (
            selected if selected in position.moves else next(chain(begun, position.moves), selected)
        )
        ways = pictures.ways(total, position.moves, move, TOLD_WAYS)
        scene = replace(
            scene,
            question=(*scene.question[:-1], str(total)),
            picture=pictures.explaining(self.level, faces, tells_answer=True),
            ways=None if self.level == COUNT else ways,
            recap=None,
            tells=words.spoken_answer(total),
        )
        view = replace(view, scene=scene, tip="", button=ButtonView(tr("Go on")))
        if not position.moves:
            return replace(view, prompt=tr("No tiles make it. Press ROLL"), notice=None)
        if selected in position.moves:
            return replace(view, prompt=tr("Now press ROLL"))
        marks = dict.fromkeys(move - selected, Mark.LOWER)
        marks |= dict.fromkeys(selected - move, Mark.RAISE)
        prompt = (
            shared.raise_tiles(selected - move)
            if selected - move
            else words.flip_these(move - selected)
        )
        tiles = tuple(replace(t, mark=marks.get(t.number, t.mark)) for t in view.tiles)
        return replace(view, prompt=prompt, tiles=tiles, button=ButtonView())

    def _asking_score(self, view: View) -> View:
        position, referee = self.position, self.referee
        choices, score = referee.scores_by_tile, sum(position.open)
        entries = tuple(
            EntryView(tile, str(choice), marked=choice == referee.marked_score)
            for tile, choice in choices.items()
        )
        if referee.marked_score:
            prompt = tr("Is it {score}? Press ROLL", score=referee.marked_score)
        elif self.moment.with_mouse:
            prompt = tr("Choose your score")
        else:
            prompt = tr("Move the tile next to your score")
        # Translators: The tiles that still stand are the score.
        subtitle = tr("No tiles fit. Now add up your score")
        if position.misses:
            subtitle = words.after_miss(position.misses)
        else:
            subtitle = f"{words.praise(position.answers)} {subtitle}"
        tiles = (
            replace(t, tap=Tap.TOUCH if t.number in choices else Tap.REFUSE) for t in view.tiles
        )
        return replace(
            view,
            prompt=prompt,
            tip="",
            scene=replace(self.scene, praise=""),
            menu=MenuView(
                f"{as_sum(position.open)} = {score if position.tells_answer else '?'}",
                entries,
                subtitle,
                picture=TenFrames(tuple(sorted(position.open, reverse=True)))
                if position.misses
                else None,
                over_game=True,
            ),
            tiles=tuple(tiles),
            button=ButtonView(tr("Check") if referee.marked_score else ""),
        )

    def _result(self, view: View) -> View:
        """A turn's end is always cheered: a roll that no tiles fit is no fault of the child's."""
        position = self.position
        scene = replace(
            self.scene,
            tally=words.tally(self.scene.stars),
            has_scores=position.is_a_match and len(view.seats) > 1,
        )
        mood = Mood.CHEER if position.is_perfect else Mood.WON
        tip = tr("Left open: {tiles}", tiles=shared.numbers(position.open))
        if position.over and not view.button.tap:
            view = replace(view, prompt=tr("Well played!"))
        return replace(view, scene=scene, mood=mood, tip=tip if position.open else "")


def _unjudged(tile: TileView, position: PracticePosition) -> TileView:
    """The tile, with nothing that the filter or the usual check of a move has put on it."""
    if tile.number not in position.open:
        return replace(tile, right=None)
    return TileView(tile.number, tile.down, Mark.SELECTED if tile.down else Mark.PLAIN, right=None)
