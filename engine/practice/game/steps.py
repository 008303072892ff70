"""The steps that practice adds to those of Shut the Box."""

from engine.play.steps import Step


class _Aside(Step):
    seeds_computers = False


class Missed(_Aside):
    """A wrong answer. With no tiles, the child said that none would do."""

    word = "miss"
    tiles: tuple[int, ...]


class NoMove(_Aside):
    """The child has seen that no tiles answer the roll."""

    word = "no_move"


class ScoreSaid(_Aside):
    """The child's choice of the final score, right or wrong, or 0 if ROLL came with none."""

    word = "my_score"
    score: int


class Practise(_Aside):
    """In mid-game, the player in turn starts to practise adding, or with no level stops."""

    word = "practise"
    level: str


STEPS = (Missed, NoMove, ScoreSaid, Practise)
