"""The helps and comforts. Unlike a game's rules, they change at once and do not affect ranking."""

from engine.frozen import Frozen
from engine.input.button import SHORTEST_HOLD_SECONDS

MAX_VOLUME = 5
SYSTEM_ZONE = "system"
CALLERS = ("off", "calls", "all")


class Preferences(Frozen):
    """Each field is the setting of that name. `config.example.toml` explains them."""

    filter: bool = False
    auto_roll: bool = False
    hints: bool = True
    odds: bool = True
    practice: bool = False
    level: str = "add"
    sound: bool = True
    volume: int = 4
    theme: str = "baize"
    hold_seconds: float = SHORTEST_HOLD_SECONDS
    web: bool = False
    language: str = "en"
    caller: str = "off"
    time_zone: str = SYSTEM_ZONE
