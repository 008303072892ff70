"""A walk to the pages that lie too deep for random play to find them."""

from collections.abc import Iterator

from shutbox.replay.playback import Playback
from tools.player import choose

SETTINGS = {"game": "shut_the_box", "players": ("Ann",), "language": "en"}


def _menu(box: Playback, *labels: str) -> None:
    while box.view.menu:
        box.hold(2)
    box.up()
    box.hold(2)
    choose(box, *labels)


def _score_43(box: Playback) -> None:
    box.up()
    box.wait(3)
    box.dice(1, 1, 1, 1)
    box.press()
    box.down(2)
    box.press()
    box.wait(3)


def tour(box: Playback) -> Iterator[None]:
    """Pauses on each of those pages. The box needs `SETTINGS`."""
    _menu(box, "Landlord", "Date and time", "Time zone")
    assert box.view.menu
    while ranges := [one.label for one in box.view.menu.entries if "–" in one.label]:
        choose(box, max(one for one in ranges if one < "United States"))
    choose(box, "United States")
    yield
    _menu(box, "Contests", "League night", "Open the night")
    box.press()
    _score_43(box)
    _menu(box, "Contests", "New season", "Start it")
    _menu(box, "Contests", "Results", "Past seasons")
    yield
    _menu(box, "Contests", "Team match", "Teams of 2", "Names", "Home")
    box.type("Crown")
    box.wait(0.1)
    for _ in ("the name", "the names", "the card"):
        box.press()
    for _ in range(4):
        _score_43(box)
    box.press()
    box.press()
    yield  # the teams are level, so one picks a player
    _menu(box, "Contests", "Team match", "Somebody has gone", "Call off the match", "Call it off")
    _menu(box, "Contests", "Results", "Teams")
    yield
    _menu(box, "Contests", "Team match", "Teams of 2", "Names", "Away")
    yield
