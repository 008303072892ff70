"""The settings that the games and menus act on, and the line that explains each choice."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.players import guests

MAX_TILES = 12
MAX_ROUNDS = 99
MAX_COLUMNS = 6
MAX_VOLUME = 5
MAX_BROKEN = 2  # Turtle Dice needs seven working tiles


@dataclass(frozen=True, slots=True)
class Options:
    game: str = "shut_the_box"
    players: tuple[str, ...] = guests(1)
    tiles: int = 9
    fitted_tiles: int = 9
    dice: str = "one_at_six"
    scoring: str = "traditional"
    match: str = "rounds"
    rounds: int = 1
    variant: str = "standard"
    columns: int = 3
    filter: bool = False
    auto_roll: bool = False
    hints: bool = True
    odds: bool = True
    practice: bool = False
    sound: bool = True
    volume: int = 4
    theme: str = "baize"
    broken_tiles: tuple[int, ...] = ()

    @property
    def fewest_players(self) -> int:
        return 2 if self.match == "knockout" else 1

    def conflict(self) -> str | None:
        """Why these settings cannot be played together, if they cannot."""
        if self.match in ("to_100", "knockout") and self.scoring != "traditional":
            return (
                f"match {self.match} needs traditional scoring, because its limit is a sum of "
                f"tiles, but scoring is {self.scoring}"
            )
        if len(self.players) < self.fewest_players:
            return "match knockout needs two players or more, but there is one"
        if self.variant == "jackpot" and self.dice == "choice":
            return "variant jackpot always throws two dice, so dice cannot be choice"
        if self.tiles > self.fitted_tiles:
            return f"tiles is {self.tiles}, but fitted_tiles says the box has {self.fitted_tiles}"
        return None


class Choice(NamedTuple):
    value: str | int
    label: str
    note: str = ""


CHOICES: dict[str, tuple[Choice, ...]] = {
    "tiles": (
        Choice(9, "9 tiles", "The classic box"),
        Choice(10, "10 tiles", "A little harder to shut"),
        Choice(12, "12 tiles", "The long game: a shut box is rare"),
    ),
    "dice": (
        Choice("one_at_six", "One die at six", "One die once the open tiles add up to 6 or less"),
        Choice("always_two", "Always two", "Two dice to the very end"),
        Choice("choice", "Your choice", "Pick one die or two once no tile above 6 is open"),
    ),
    "scoring": (
        Choice("traditional", "Traditional", "Add up the open tiles: 3, 6 and 7 score 16"),
        Choice("digital", "Digital", "Read the open tiles as a number: 3, 6 and 7 score 367"),
        Choice("count", "Count", "Count the open tiles: 3, 6 and 7 score 3"),
    ),
    "match": (
        Choice("rounds", "Rounds", "The same number of turns each: the lowest total wins"),
        Choice("pub", "Pub", "One turn each, but a shut box wins on the spot"),
        Choice("to_100", "To 100", "Ends with the round in which a total reaches 100"),
        Choice("knockout", "Knockout", "Reach 45 and you are out: the last player in wins"),
    ),
    "rounds": tuple(
        Choice(count, f"{count} round{'s' * (count > 1)}", "How many turns each player has")
        for count in (1, 2, 3, 4, 5, 6, 7, 10)
    ),
    "variant": (
        Choice("standard", "Standard", "Any tiles that add up to the dice"),
        Choice("two_to_go", "Two to go", "A turn's first move must include tile 2"),
        Choice("three_to_go", "Three to go", "A turn's first move must include tile 3"),
        Choice("three_down", "Three down", "A turn starts with 1, 2 and 3 down"),
        Choice("unlucky_seven", "Unlucky seven", "Roll a 7 and your turn is over"),
        Choice("jackpot", "Jackpot", "One tile a roll: either die, or their sum"),
    ),
    "columns": tuple(
        Choice(count, f"{count} column{'s' * (count > 1)}", f"{13 * count} turns each")
        for count in range(1, MAX_COLUMNS + 1)
    ),
    "volume": tuple(
        Choice(step, label)
        for step, label in enumerate(("Whisper", "Quiet", "Medium", "Loud", "Friday night"), 1)
    ),
}


def label_of(key: str, value: object) -> str:
    labels = (choice.label for choice in CHOICES.get(key, ()) if choice.value == value)
    return next(labels, f"{value} {key}")
