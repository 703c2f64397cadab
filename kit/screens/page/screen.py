"""Windows, sounds and printed text, as messages to a page."""

from __future__ import annotations

import itertools
import math
from collections import deque
from collections.abc import Iterable
from types import FrameType
from typing import Any, ClassVar, Protocol, Self

from kit.screens import clock, keys
from kit.screens.base import Screen, Source, Surface, TooManyWindows, Wants
from kit.screens.clock import real_clock
from kit.screens.css import field_state
from kit.screens.events import Key, Pointer, Typed
from kit.screens.frame import Frame
from kit.screens.live.speaker import Speaker
from kit.screens.page.marks import Encoder
from kit.screens.sounds import Sound
from kit.source.ownership import is_learners

MOST_OPEN = 10
MOST_PRINTED = 20_000  # characters in one message
_FRAME = 1 / 60
_BETWEEN_POLLS = 0.004  # A turn for the browser costs more than an input call.


class Page(Protocol):
    """The other end of the messages."""

    def send(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        """Pass on what JSON can hold, and some bytes."""

    def receive(self, seconds: float) -> list[dict[str, Any]]:
        """The messages that have come, after waiting at most `seconds` for one."""


class _Surface(Surface):
    def __init__(self, screen: PageScreen, owner: Any, source: Source, title: str) -> None:
        super().__init__(owner, source, title)
        self.number = next(screen.numbers)
        self._screen = screen
        self._encoder = Encoder()
        self._wants: set[Wants] = set()
        self._touch_keys: tuple[str, ...] = keys.FOR_TOUCH
        self._latest = source.frame()
        self._sent: Frame | None = None
        self._stale = True  # whether the page lacks something other than a frame
        self._due = self._tick_ended_at = -math.inf

    def take(self) -> None:
        """The picture is whole now."""
        self._latest = self.source.frame()

    def end_tick(self, seconds: float = 0) -> None:
        """The program ends a tick here, and will be back in `seconds`."""
        self.take()
        self._tick_ended_at = real_clock() + seconds

    def polled(self) -> None:
        """An input call ends a tick only in a loop that has no other end to it."""
        now = real_clock()
        if now - self._tick_ended_at > 0.1 and now >= self._due:
            self.take()

    def send_due(self, resting: float) -> None:
        """Send about 60 frames a second, and any that would otherwise wait out a rest."""
        now, frame = real_clock(), self._latest
        if not (self._stale or (frame is not self._sent and now + resting >= self._due)):
            return
        self._due = min(max(self._due + _FRAME, now), now + 2 * _FRAME)
        self._sent, self._stale = frame, False
        state = {
            "title": self.title,
            "width": frame.width,
            "height": frame.height,
            "running": not self.closed,
            "tracking": "pointer" in self._wants,
            "touchKeys": [keys.to_browser(n) for n in self._touch_keys if "keys" in self._wants],
            "fields": [] if self.closed else [field_state(field) for field in frame.fields],
        }
        drawing, pixels = self._encoder.encode(frame)
        self._screen.page.send({"window": self.number, "state": state, "frame": drawing}, pixels)

    def listen(self, wants: Wants) -> None:
        self._stale |= wants not in self._wants
        self._wants.add(wants)

    def flush(self) -> None:
        self.end_tick()
        self.send_due(0)

    def retitle(self, title: str) -> None:
        self._stale |= title != self.title
        super().retitle(title)

    def offer_keys(self, names: Iterable[str]) -> None:
        self._touch_keys, self._stale = tuple(names), True

    def close(self) -> None:
        super().close()
        del self._screen.open_windows[self.number]
        self._stale = True
        self.flush()


class PageScreen(Screen):
    """Shows the windows that are opened inside a `with` block."""

    running: ClassVar[PageScreen | None] = None

    def __init__(self, page: Page) -> None:
        self.page = page
        self.numbers = itertools.count()
        self.open_windows: dict[int, _Surface] = {}
        self._speaker = Speaker(page.send)
        self._speaker.greet()
        self._printed = ""
        self._lines: deque[str] = deque()
        self._heard_at = self._printed_at = -math.inf

    def __enter__(self) -> Self:
        PageScreen.running = self
        clock.install(self, virtual=False)
        return self

    def __exit__(self, *error: object) -> None:
        PageScreen.running = None
        clock.uninstall(self)
        for surface in self.surfaces():
            surface.owner.close()
        self._speaker.end_game()
        self._send_due(math.inf)

    # What a window asks of its screen

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        if len(self.open_windows) >= MOST_OPEN:
            raise TooManyWindows(f"{MOST_OPEN} windows are open, which is the limit.")
        clock.rebind()
        surface = _Surface(self, owner, source, title)
        self.open_windows[surface.number] = surface
        return surface

    def surfaces(self) -> list[Surface]:
        return list(self.open_windows.values())

    def poll(self, surface: Surface, wants: Wants) -> None:
        surface.listen(wants)
        if real_clock() - self._heard_at > _BETWEEN_POLLS:
            for each in self.open_windows.values():
                each.polled()
            self._pause(0)

    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        surface.listen(wants)
        for each in self.open_windows.values():
            each.take()
        self._pause(until - real_clock())

    def sleep(self, seconds: float) -> None:
        end = real_clock() + seconds
        for surface in self.open_windows.values():
            if surface.source.autoflush:
                surface.end_tick(seconds)
        self.serve()
        self._pause(end - real_clock())
        while (left := end - real_clock()) > 0:
            self._pause(left)

    def play(self, sound: Sound) -> None:
        if self._speaker.add(sound, real_clock(), windowless=False):
            self._speaker.send_due(real_clock())

    def clock(self) -> float:
        return real_clock()

    def governs(self, caller: FrameType) -> bool:
        return is_learners(caller.f_code.co_filename)

    # For print and input

    def write(self, text: str) -> None:
        """Show text under the windows."""
        self._printed = (self._printed + text)[-MOST_PRINTED:]
        if text.endswith("\n") and real_clock() - self._printed_at > _FRAME:
            self._send_printed()

    def read_line(self) -> str:
        """Wait for the player to type a line."""
        for surface in self.open_windows.values():
            surface.take()
        self._send_due(math.inf)
        self.page.send({"ask": True}, [])
        while not self._lines:
            self._pause(math.inf)
        return self._lines.popleft() + "\n"

    def _send_printed(self) -> None:
        if self._printed:
            self.page.send({"printed": self._printed}, [])
            self._printed, self._printed_at = "", real_clock()

    def _send_due(self, resting: float) -> None:
        self._send_printed()
        self._speaker.send_due(real_clock())
        for surface in self.open_windows.values():
            surface.send_due(resting)

    def _pause(self, most: float) -> None:
        most = max(0, min(most, 1))
        self._send_due(most)
        for message in self.page.receive(most):
            self._hear(message)
        self._heard_at = real_clock()

    def _hear(self, message: dict[str, Any]) -> None:
        surface = self.open_windows.get(message.get("window", -1))
        match message:
            case {"key": key, "code": code, "down": down} if self.open_windows:
                name = keys.from_browser(key, code)
                event = Key(name, code or name.lower(), down, bool(message.get("repeat")))
                self.surfaces()[-1].receive(event)  # As on the desktop, the newest window gets it.
            case {"pointer": action, "x": x, "y": y} if surface:
                surface.receive(Pointer(action, float(x), float(y)))
            case {"typed": text, "field": field, "revision": revision} if surface:
                surface.receive(Typed(str(text), field, revision))
            case {"line": line}:
                self._lines.append(str(line))
