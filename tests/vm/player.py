"""Plays Shut the Box on the virtual Pi, knowing only what the screen and the dice board show."""

from contextlib import suppress
from itertools import combinations

from tests.vm.eyes import TILES, Eyes

# Not the default wiring, so that play proves what the wizard learned.
PINS = dict(zip(sorted(TILES), (6, 5, 25, 24, 23, 22, 27, 17, 4), strict=True))
ROLL_PIN = 21
# Then a press counts as unheard, and is made again. Too soon, and it would dismiss a slow result.
ANSWER_SECONDS = 30
RESULT_SECONDS = 3  # until then, a result ignores ROLL


class Player:
    def __init__(self, box, random):
        """Sits down at a new game."""
        self._box, self._random = box, random
        self._eyes = box.until(self._learn, "a new game on the screen")
        self.shut, self.dice = frozenset(), ()  # the last roll that was shown
        self.committing = None  # the tiles that will be shut, once a press is heard
        self.scores = []

    def _learn(self):
        with suppress(ValueError):
            return Eyes(self._box.screen())
        return None

    def expect_another_version(self):
        """It may round a die's edge differently."""
        self._eyes.slack = 3

    def glance(self):
        return self._eyes.read(self._box.screen())

    def look(self):
        """The table, if the dice are at rest and the board shows the same faces."""
        table = self.glance()
        lit = tuple(face for face in self._box.board.faces if face)
        return table if table and table.dice in ((), lit) else None

    def _see(self, wanted, what, **patience):
        return self._box.until(lambda: (t := self.look()) and wanted(t) and t, what, **patience)

    def _lay(self, down):
        for tile, pin in PINS.items():
            if (pin in self._box.closed) != (tile in down):
                self._box.set_switch(pin, tile in down)

    def _press_until(self, wanted, what):
        for _ in range(10):
            self._box.tap(ROLL_PIN)
            with suppress(TimeoutError):
                return self._see(wanted, what, seconds=ANSWER_SECONDS)
        raise TimeoutError(f"ROLL never brought {what}: {self.glance()}, {self._box.board.faces}")

    def _moves(self):
        left = sorted(TILES - self.shut)
        sets = (tiles for size in range(1, 5) for tiles in combinations(left, size))
        return [frozenset(tiles) for tiles in sets if sum(tiles) == sum(self.dice)]

    @property
    def over(self):
        return bool(self.dice) and not self._moves()

    def _is_next_roll(self, table):
        return bool(table.dice) and table.shut == self.committing

    def _adopt(self, table):
        self.shut, self.dice, self.committing = table.shut, table.dice, None

    def step(self):
        """One roll, or the rematch after a result."""
        if self.over:
            self._lay(())
            self._box.wait(RESULT_SECONDS)
            self._adopt(self._press_until(lambda table: not table.dice, "a rematch"))
            return
        move = self._random.choice(self._moves()) if self.dice else frozenset()
        down = self.shut | move
        self._lay(down)
        if down == TILES:
            self.committing = down
            self._adopt(self._see(self._is_next_roll, "a shut box"))
        else:
            self._see(lambda table: table.selected == move, f"tiles {sorted(move)} selected")
            self.committing = down
            self._adopt(self._press_until(self._is_next_roll, "a roll"))
        if self.over:
            self.scores.append(sum(TILES - self.shut))

    def roll_afresh(self):
        self.step()
        if not self.dice:
            self.step()

    def play_to_the_end(self):
        self.step()
        while not self.over:
            self.step()

    def note_last_picture(self):
        """At a power cut: a roll that has reached the screen counts as shown."""
        table = self.glance()
        if table and self._is_next_roll(table):
            self._adopt(table)

    def come_back(self):
        """After a restart, the last roll shown must be there. Returns what was found."""
        table = self._see(lambda table: True, "the game to come back")
        if self._is_next_roll(table):
            found = "a roll that was saved but not yet shown"
        elif self.over and not table.dice and not self._box.closed:
            found = "the rematch"
        else:
            assert table.dice == self.dice, f"{self.dice} was shown, and {table.dice} came back"
            # A result shows the tiles as they lie, and they may have been raised.
            assert self.over or table.shut == self.shut, f"{self.shut} were shut, but see {table}"
            self.committing = None
            return "the same roll" if table.dice else "the same new game"
        self._adopt(table)
        return found
