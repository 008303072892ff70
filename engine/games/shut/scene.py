"""What the screen knows about a game of Shut the Box."""

from engine.frozen import replace
from engine.games.shut.variant import SHUT_BOX, PerfectWords
from engine.view.view import Scene


class ShutScene(Scene):
    sum_line: str = ""  # "9 + ? = 11"
    sum_right: bool | None = None  # None while it is still short
    chance: float | None = None  # under best play
    chance_of: str = ""
    to_beat: int | None = None
    score_now: int | None = None  # with wooden dice, it stands where the box's dice would
    rounds: int = 1  # score columns to leave room for
    ending: tuple[str, ...] = ()  # why the turn ended, and how its score adds up
    perfect_words: PerfectWords = SHUT_BOX
    perfect_turns: tuple[int, ...] = ()  # the seat that had each
    needs_perfect_turn: bool = False  # nothing less will draw level with `to_beat`

    def paused(self) -> "ShutScene":
        return replace(self, sum_line="", sum_right=None)
