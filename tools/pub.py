"""A pub's regulars, who play league nights and cup heats for the gallery and the benchmarks."""

from engine.contests.cup.bracket import running
from engine.contests.league.tonight import waiting
from shutbox.replay.playback import Playback
from tools.player import Player, choose

NAMES = (
    *("Ann", "Bob", "Zoë", "Dimitri", "Siobhán", "Old Tom", "Priya", "Wilhelmina", "Jo", "Marek"),
    *("Fatima", "Gus", "Hilde", "Ivor", "Kofi", "Lena", "Mo", "Nell", "Oskar", "Pat", "Quentin"),
    *("Rosa", "Stan", "Tilly", "Uma", "Vic", "Wendy", "Xavier", "Yusuf", "Zed", "Abe", "Bea"),
)
WEEK_SECONDS = 7 * 24 * 3600


class Pub:
    def __init__(self, box: Playback, player: Player) -> None:
        self.box, self.player = box, player

    def _leave_menu(self) -> None:
        while self.box.view.menu:
            self.box.hold(2)
        self.box.up()

    def regulars(self, count: int) -> None:
        """Types in the first `count` of NAMES, less any that the box already knows."""
        self.box.hold(2)
        choose(self.box, "Landlord", "Regulars")
        known = self.box.loop.house.regulars
        for name in reversed([name for name in NAMES[:count] if name not in known]):
            choose(self.box, "New name")
            self.box.type(name)
            self.box.wait(0.1)
            self.box.press()
        self._leave_menu()

    def nights(self, count: int) -> None:
        """Plays weekly league nights, on which everybody has all their turns."""
        box = self.box
        for _ in range(count):
            self._contests("League night", "Open the night")
            while waiting(box.loop.house):
                box.press()
                self.player.finish()
                box.hold(2)
                choose(box, "League night", "Next players")
            self._leave_menu()
            box.wait(WEEK_SECONDS)
            box.press()  # it wakes the screen

    def heats(self, count: int) -> None:
        """Plays heats, starting and ending on the cup's page. It stops early if the cup is won."""
        for _ in range(count):
            if running(self.box.loop.house.contests):
                self.box.press()
                self.player.finish()
                self.box.wait(3)
                self.box.press()

    def goes(self, count: int) -> None:
        """Plays that many turns of the team match or the open contest on the table."""
        for _ in range(count):
            while self.box.view.phase.is_result:
                self.player.act()
            while not self.box.view.phase.is_result:
                self.player.act()
        self.box.wait(3)

    def history(self) -> None:
        """Gives the box an open night, a cup under way or just won, and perhaps an old season."""
        box, rng = self.box, self.player.rng
        self._leave_menu()
        self.regulars(rng.randint(3, 6))
        self._contests("League night", "Open the night")
        box.press()
        self.player.finish()
        if rng.random() < 0.5:
            self._contests("New season", "Start it")
            self._contests("League night", "Open the night")
        self.draw_a_cup()
        self.heats(rng.randint(0, 2))

    def draw_a_cup(self) -> None:
        """Draws a cup among all the regulars, and ends on the cup's page."""
        self._contests("Draw a cup", "Everybody")
        self.box.press()
        choose(self.box, "Draw")

    def _contests(self, *labels: str) -> None:
        self._leave_menu()
        self.box.hold(2)
        choose(self.box, "Contests", *labels)
