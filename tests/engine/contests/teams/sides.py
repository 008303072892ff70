"""A team match on the box."""

from tests.engine.contests.club import Club


def started(size, data=None, turns=1, **settings):
    box = Club(data, odds=False, **settings).contests("Team match")
    return box.choose(*["Turns each"] * (turns - 1), f"Teams of {size}")


def playing(size, data=None, **settings):
    return started(size, data, **settings).play("press").put_right()
