"""What the live and the headless screen have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from types import FrameType
from typing import Any, Literal, Protocol

from kit.screens.events import Event, Key
from kit.screens.frame import Frame
from kit.screens.history import History
from kit.screens.recording.model import Origin
from kit.screens.sounds import Sound

Wants = Literal["keys", "mouse", "pointer", "nothing"]


class TooManyWindows(RuntimeError):
    """A program opened more windows than a screen takes."""


class Source(Protocol):
    """A picture that changes. The screen decides when to ask for a frame of it."""

    width: int
    height: int
    autoflush: bool
    # If set, called before every change: with the shape's key for a move, otherwise with None.
    watcher: Callable[[int | None], object] | None

    @property
    def moved(self) -> Mapping[int, object]:
        """Keys of the shapes moved since the last frame, in the order that they first moved."""

    def changed(self) -> bool:
        """Whether the picture may differ from the last frame."""

    def frame(self) -> Frame:
        """The picture as it is now."""

    def trace(self) -> None:
        """Note from now on which line draws or moves each shape."""

    def traced_frame(self) -> tuple[Frame, tuple[Origin, ...]]:
        """The picture, and the line behind each of its shapes if those are being noted."""


class Surface:
    """One window's place on a screen. `owner` is the window."""

    def __init__(self, owner: Any, source: Source, title: str) -> None:
        self.owner = owner
        self.source = source
        self.title = title
        self.closed = False
        self.events: deque[Event] = deque(maxlen=1000)
        self.history: History | None = None

    def receive(self, event: Event) -> None:
        """Queue an event for the window's next input call."""
        self.events.append(event)
        if self.history is not None and isinstance(event, Key):
            self.history.note(event)

    def listen(self, wants: Wants) -> None:
        """Note a kind of input that the program reads."""

    def flush(self) -> None:
        """Show the picture as it is now."""

    def record(self) -> None:
        """Bring the history up to date."""

    def retitle(self, title: str) -> None:
        """Change the window's title."""
        self.title = title

    def offer_keys(self, names: Iterable[str]) -> None:
        """Choose the keys that a touch screen shows as buttons."""

    def close(self) -> None:
        """Stop taking input. The last picture stays."""
        self.closed = True


class Screen(ABC):
    """Shows frames, gives back events and keeps the time."""

    last_update = float("-inf")  # when `update(rate)` last returned
    stand_in: Screen | None = None  # what new windows are given in its place, to tape or replay

    @abstractmethod
    def open(self, owner: Any, source: Source, title: str) -> Surface:
        """Make a place for a new window."""

    @abstractmethod
    def surfaces(self) -> list[Surface]:
        """The open windows that the running program uses, oldest first."""

    @abstractmethod
    def poll(self, surface: Surface, wants: Wants) -> None:
        """Let events arrive, without waiting."""

    @abstractmethod
    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        """Wait a little for an event, but not past `until`. `first` starts a blocking call."""

    @abstractmethod
    def sleep(self, seconds: float) -> None:
        """End a tick of the game: show the picture and let time pass."""

    @abstractmethod
    def clock(self) -> float:
        """Seconds since some fixed moment."""

    @abstractmethod
    def governs(self, caller: FrameType) -> bool:
        """Whether `time.sleep` in the code at `caller` belongs to this screen."""

    def play(self, sound: Sound) -> None:  # noqa: B027
        """Start a sound, without waiting for it. A screen with no listener does nothing."""

    def serve(self) -> None:
        """Let the windows that show their own changes run their handlers."""
        for surface in self.surfaces():
            if surface.source.autoflush and not surface.closed:
                surface.owner._serve_()

    def read_clock(self) -> None:  # noqa: B027
        """Note that the program looked at the time."""

    def reading(self, name: str, offset: float, caller: FrameType) -> float:
        """What the function of this name in `time` gives to the code at `caller`."""
        self.read_clock()
        return offset + self.clock()
