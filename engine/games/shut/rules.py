"""The house rules of Shut the Box: the choices, and which of them go together."""

from functools import cached_property
from typing import ClassVar

from engine.frozen import replace
from engine.games.shut.variant import SHUT_BOX
from engine.games.shut.variants import STANDARD, VARIANTS
from engine.language import later, tr, tr_count
from engine.play.rules import Choice, GameRules, Rule, WayToPlay

MAX_ROUNDS = 99

TILES = Rule(
    "tiles",
    later("Tiles"),
    (
        Choice(9, later("9 tiles"), later("The classic box")),
        Choice(10, later("10 tiles"), later("A little harder to shut")),
        Choice(12, later("12 tiles"), later("The long game: a shut box is rare")),
    ),
)
DICE = Rule(
    "dice",
    later("Dice"),
    (
        Choice(
            "one_at_six",
            later("One die at six"),
            later("One die once the open tiles add up to 6 or less"),
        ),
        Choice("always_two", later("Always two"), later("Two dice to the very end")),
        Choice(
            "choice",
            later("Your choice"),
            later("Pick one die or two once no tile above 6 is open"),
        ),
    ),
)
SCORING = Rule(
    "scoring",
    later("Scoring"),
    (
        Choice(
            "traditional", later("Traditional"), later("Add up the open tiles: 3, 6 and 7 score 16")
        ),
        Choice(
            "digital",
            later("Digital"),
            later("Read the open tiles as a number: 3, 6 and 7 score 367"),
        ),
        # Translators: A way of scoring, by the number of open tiles.
        Choice("count", later("Count"), later("Count the open tiles: 3, 6 and 7 score 3")),
    ),
)
MATCH = Rule(
    "match",
    # Translators: The kind of match: by rounds, knockout and so on.
    later("Match"),
    (
        Choice(
            "rounds", later("Rounds"), later("The same number of turns each: the lowest total wins")
        ),
        Choice("pub", later("Pub"), later("One turn each, but a shut box wins on the spot")),
        Choice(
            "to_100", later("To 100"), later("Ends with the round in which a total reaches 100")
        ),
        Choice(
            "knockout",
            later("Knockout"),
            later("Reach 45 and you are out: the last player in wins"),
        ),
    ),
)


class _Rounds(Rule):
    def choice(self, value: int) -> Choice:
        note = tr("How many turns each player has")
        return Choice(value, tr_count("{n} round", "{n} rounds", value), note)


ROUNDS = _Rounds(
    "rounds",
    later("Rounds"),
    tuple(map(Choice, (1, 2, 3, 4, 5, 6, 7, 10))),
    highest=MAX_ROUNDS,
    unused_note=later("Only for a match of rounds"),
)


class _Variants(Rule):
    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(one.name, one.label, one.note) for one in VARIANTS.values())


VARIANT = _Variants("variant", later("Variant"), ())
THROW = Rule(
    "throw",
    later("Who throws"),
    (
        Choice(
            "box", later("The box's dice"), later("ROLL throws them, and the box checks every move")
        ),
        Choice(
            "hand", later("Wooden dice"), later("Throw your own, and the box only keeps the score")
        ),
    ),
)


class ShutRules(GameRules):
    RULES: ClassVar = (TILES, DICE, SCORING, MATCH, ROUNDS, VARIANT, THROW)
    GIVE_WAY: ClassVar = ("match", "scoring", "dice", "variant", "tiles")

    tiles: int = 9
    dice: str = "one_at_six"
    scoring: str = "traditional"
    match: str = "rounds"
    rounds: int = 1
    variant: str = STANDARD.name
    throw: str = "box"

    @property
    def tile_count(self) -> int:
        return self.tiles

    @property
    def fewest_players(self) -> int:
        return 2 if self.match == "knockout" else 1

    @property
    def dice_source(self) -> str:
        return self.throw

    @property
    def perfect_heading(self) -> str:
        return tr(VARIANTS[self.variant].perfect.heading)

    def ways_to_play(self) -> tuple[WayToPlay, ...]:
        return (
            WayToPlay(
                tr("Shut the Box"), tr("Flip tiles that add up to the dice"), {"throw": "box"}
            ),
            WayToPlay(
                tr("Shut the Box: wooden dice"),
                tr("You throw, and the box keeps the score"),
                {"throw": "hand"},
            ),
        )

    def unused(self) -> frozenset[str]:
        unused = {"dice": VARIANTS[self.variant].always_two_dice, "rounds": self.match != "rounds"}
        return frozenset(key for key in unused if unused[key])

    @cached_property
    def of_one_turn(self) -> "ShutRules":
        """These rules without those of the match, or any other that makes no difference."""
        dice = ShutRules.dice if "dice" in self.unused() else self.dice
        return replace(self, dice=dice, match=ShutRules.match, rounds=ShutRules.rounds)

    def clash(self, players: int | None) -> str | None:
        if self.match in ("to_100", "knockout") and self.scoring != "traditional":
            return (
                f"match {self.match} needs traditional scoring, because its limit is a sum of "
                f"tiles, but scoring is {self.scoring}"
            )
        if players is not None and players < self.fewest_players:
            return "match knockout needs two players or more, but there is one"
        if VARIANTS[self.variant].always_two_dice and self.dice == "choice":
            return f"variant {self.variant} always throws two dice, so dice cannot be choice"
        return None

    def describe(self) -> str:
        """The number of tiles, and whatever else is out of the ordinary."""
        values, usual = self.values, ShutRules().values
        unusual = (
            rule
            for rule in (THROW, VARIANT, DICE, SCORING, MATCH, ROUNDS)
            if values[rule.key] != usual[rule.key] and rule.key not in self.unused()
        )
        return " · ".join(rule.label_of(values[rule.key]) for rule in (TILES, *unusual))


def counts_shut_boxes(rules: GameRules | None) -> bool:
    """Whether the perfect scores of a game under those rules are shut boxes."""
    return isinstance(rules, ShutRules) and VARIANTS[rules.variant].perfect == SHUT_BOX
