"""An open contest on the box."""

from tests.engine.contests.club import Club

CLOSING = ("Open contest", "Close or pause", "Close the contest")


def started(data=None, **settings):
    box = Club(data, odds=False, **settings).contests("Open contest", "Start it")
    return box.play("press").put_right()


def playing_off(*scores):
    """Those goes have been played, and the play-off's first is on the table."""
    return started().turns(*scores).contests(*CLOSING, "A play-off").play("press").put_right()
