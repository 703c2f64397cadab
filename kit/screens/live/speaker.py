"""Carries sounds to the page: each file once, and no more of a flood than an ear can tell apart."""

from collections import deque
from collections.abc import Callable
from typing import Any

from kit.screens.sounds import Sound

SAME_SOUND_SECONDS = 0.05
MOST_IN_A_SECOND = 40  # of tones, which can all be different
MOST_WAITING = 32
STALE_SECONDS = 3  # allows for the page loading its script, before the first sound

Send = Callable[[dict[str, Any], list[bytes]], object]


class Speaker:
    """The running code calls `add` and `end_game`, and the sender calls `send_due`."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: deque[tuple[float, Sound, bool]] = deque(maxlen=MOST_WAITING)
        self._recent: dict[str, float] = {}
        self._tones: deque[float] = deque(maxlen=MOST_IN_A_SECOND)
        self._files: dict[str, bytes] | None = None  # what the page has, once it has said hello
        self._ended = False

    def add(self, sound: Sound, now: float, windowless: bool) -> bool:
        """Queue a sound, unless it is part of a flood. Gives whether it was queued."""
        recent = {name: at for name, at in self._recent.items() if now - at < SAME_SOUND_SECONDS}
        if sound.name in recent or not sound.volume:
            return False
        if sound.hz:
            full = len(self._tones) == MOST_IN_A_SECOND and now - self._tones[0] < 1
            if full or not sound.seconds:
                return False
            self._tones.append(now)
        self._recent = recent | {sound.name: now}
        self._waiting.append((now, sound, windowless))
        return True

    def end_game(self) -> None:
        """Have long sounds stop soon, or a tune would outlast its game."""
        self._ended = True

    def greet(self) -> None:
        """A page is ready, and has no files yet."""
        self._files = {}

    def send_due(self, now: float) -> None:
        """Send what is waiting, as one message. Sounds that waited together keep their rhythm."""
        if (known := self._files) is None:
            return
        ended, self._ended = self._ended, False
        waiting = [self._waiting.popleft() for _ in range(len(self._waiting))]
        fresh = [each for each in waiting if now - each[0] < STALE_SECONDS]
        files = {s.name: s.data for _, s, _ in fresh if s.data and known.get(s.name) != s.data}
        known.update(files)
        sounds = [
            {"name": s.name, "volume": s.volume, "hz": s.hz, "seconds": s.seconds}
            | {"after": at - fresh[0][0], "windowless": windowless}
            for at, s, windowless in fresh
        ]
        if sounds or ended:
            self._send({"files": list(files), "sounds": sounds, "ended": ended}, [*files.values()])
