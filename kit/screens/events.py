"""What a screen gives back: plain events, in window pixels and Tk's key names."""

from typing import NamedTuple


class Key(NamedTuple):
    """A key went down or up. `code` names the physical key, whatever Shift does to `name`."""

    name: str
    code: str
    down: bool
    repeat: bool = False


class Pointer(NamedTuple):
    """The mouse or a finger did something: "down", "up" or "move"."""

    action: str
    x: float
    y: float


class Typed(NamedTuple):
    """A field now holds `text`. None stands for the newest field, or its current revision."""

    text: str
    field: int | None = None
    revision: int | None = None


class Close(NamedTuple):
    """The window's close button was pressed."""


Event = Key | Pointer | Typed | Close
