"""What a screen is given to play: plain data, as a frame is."""

from typing import NamedTuple

# Each has a recipe in live/static/synth.js.
NAMES = (
    *("coin", "flap", "jump", "hit", "bounce", "click", "pot"),
    *("eat", "shoot", "explosion", "powerup", "win", "lose"),
)


class Sound(NamedTuple):
    """One of `NAMES`, or a tone if it has `hz`, or a file if it has `data`."""

    name: str
    volume: float = 1
    hz: float = 0
    seconds: float = 0
    data: bytes = b""
