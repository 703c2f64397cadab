"""Input for a headless game, written down in advance. Times are seconds on the virtual clock."""

from collections.abc import Iterable
from itertools import cycle

from kit.screens import keys
from kit.screens.events import Event, Key, Pointer, Typed

Action = list[tuple[float, Event]]
Script = Iterable[Action]


def hold(at: float, key: str, seconds: float) -> Action:
    """Hold a key down for a while."""
    code = key.lower()
    return [(at, Key(key, code, down=True)), (at + seconds, Key(key, code, down=False))]


def press(at: float, key: str) -> Action:
    """Press a key and let it go."""
    return hold(at, key, 0)


def point(at: float, x: float, y: float) -> Action:
    """Move the pointer to a pixel."""
    return [(at, Pointer("move", x, y))]


def click(at: float, x: float, y: float) -> Action:
    """Click on a pixel."""
    return [(at, Pointer("down", x, y)), (at, Pointer("up", x, y))]


def drag(at: float, start: tuple[float, float], end: tuple[float, float], seconds: float) -> Action:
    """Press the mouse button at `start`, move to `end`, and let go."""
    return [
        (at, Pointer("down", *start)),
        (at + seconds / 2, Pointer("move", *end)),
        (at + seconds, Pointer("up", *end)),
    ]


def write(at: float, text: str) -> Action:
    """Type `text` into the newest Entry, in place of what it holds."""
    presses = [event for letter in text for event in press(at, keys.from_browser(letter))]
    return [(at, Typed(text)), *presses]


def default_script(seconds: float) -> list[Action]:
    """A key four times a second, mostly Up: enough to get most games moving."""
    names = cycle(["Return", "Up", "Up", "Right", "Up", "space", "Up", "Left", "Up", "Down"])
    return [hold((beat + 1) / 4, next(names), 0.2) for beat in range(int(seconds * 4))]
