"""The `@cached` decorator: one cache for all finished images, with a limit in bytes.

The screen finds what changed by comparing images by identity, so anything that stays still must
come from this cache. Never draw on an image that a cached function returned.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SCREENS_KEPT = 6  # a game of Shut the Box needs over five, so with less it would redraw its dice
_SMALLEST_LIMIT = 12_000_000
_ENTRY_OVERHEAD_BYTES = 400


class Cache:
    def __init__(self) -> None:
        self.limit = _SMALLEST_LIMIT
        self.used = 0
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()

    def set_limit_for(self, size: tuple[int, int]) -> None:
        """Sets the limit to what the images for a screen of that size need."""
        self.limit = max(_SMALLEST_LIMIT, size[0] * size[1] * 4 * _SCREENS_KEPT)

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            image = self._images.get(key)
            if image is None:
                image = self._keep(key, draw(*args, **kwargs))
            else:
                self._images.move_to_end(key)
            return image

        return remembered

    def _keep(self, key: Hashable, image: Surface) -> Surface:
        self._images[key] = image
        self.used += _size_in_bytes(image)
        while self.used > self.limit:
            self.used -= _size_in_bytes(self._images.popitem(last=False)[1])
        return image


def _size_in_bytes(image: Surface) -> int:
    pixels = 0 if image.get_parent() else image.get_pitch() * image.get_height()
    return pixels + _ENTRY_OVERHEAD_BYTES


cached = Cache()
