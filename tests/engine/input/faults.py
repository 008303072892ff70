"""Switches that misbehave."""


def chatter(box, tile):
    """For eight seconds. The tile is left as it lay."""
    for _ in range(80):
        box.contact(tile, tile not in box.box.down)
        box.wait(0.1)
    return box
