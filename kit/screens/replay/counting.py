"""Counts a program's ticks and polls. Taping and replaying must count them in the same way."""

from __future__ import annotations

import builtins
import linecache
import math
import re
import textwrap
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any

from kit.screens import clock
from kit.screens.base import Screen, Source, Surface, Wants
from kit.screens.events import Close, Event, Key, Pointer
from kit.screens.recording.printing import PrintTap
from kit.screens.replay.tape import Ending, Frames, Pause

POLLS_A_PICTURE = 50  # in a loop with no sleep
MOST_PRINTED = 200_000
_READERS: dict[type, tuple[Wants, ...]] = {Key: ("keys",), Pointer: ("mouse", "pointer")}


class CountingScreen(Screen):
    """Stands between a program and `inner`, the screen that it would otherwise be on."""

    def __init__(self, inner: Screen) -> None:
        self.inner = inner
        self.tick = self.polls = self.printed_length = 0
        self.printed: list[str] = []
        self.windows: dict[int, Surface] = {}  # those open at any time in this tick
        self._opened = 0
        self._counts: dict[str, int] = {}  # of each kind of poll and pause, in this tick
        self._close_clicked = False

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        """Take the windows, clocks, prints and input() of the code in the block."""
        with ExitStack() as stack:
            stack.callback(setattr, self.inner, "stand_in", None)
            self.inner.stand_in = self
            stack.callback(clock.uninstall, self)
            clock.install(self, virtual=True)
            stack.callback(PrintTap(self._note_printed).remove)
            stack.callback(setattr, builtins, "input", builtins.input)
            self._real_input, builtins.input = builtins.input, self._input
            yield

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        surface = self.windows[self._opened] = self.inner.open(owner, source, title)
        self._opened += 1
        return surface

    def surfaces(self) -> list[Surface]:
        return self.inner.surfaces()

    def governs(self, caller: FrameType) -> bool:
        return self.inner.governs(caller)

    def clock(self) -> float:
        return self._read("screen", "")

    def reading(self, name: str, offset: float, caller: FrameType) -> float:
        # By its line, so that an edit which looks at the clock once more moves no other reading.
        return self._read(name, linecache.getline(caller.f_code.co_filename, caller.f_lineno))

    def ending_for(self, error: BaseException | None) -> Ending:
        """How a run that raised this, or nothing, ended by itself."""
        closed = self._close_clicked and "closed window" in str(error)
        if error is None or isinstance(error, SystemExit) or closed:
            return Ending("finished")
        # An address or a line's number can change while the error stays the same.
        return Ending("failed", _words(error), re.sub(r"0x\w+|Line \d+", "", str(error)))

    def _frames(self) -> Frames:
        return {number: surface.source.frame() for number, surface in self.windows.items()}

    def _count(self, kind: str) -> int:
        count = self._counts[kind] = self._counts.get(kind, 0) + 1
        return count

    def _begin_poll(self, wants: Wants) -> None:
        self.polls += 1
        if (count := self._count(wants)) % POLLS_A_PICTURE == 0:
            self._pause((self.tick, wants, count))

    def _begin_wait(self, wants: Wants, first: bool, until: float) -> None:
        self.polls += 1
        self._count(wants)
        if first or until < math.inf:  # a window's timers draw while it waits
            kind = "wait" if first else "timer"
            self._pause((self.tick, kind, self._count(kind)))

    def _next_tick(self) -> None:
        self.tick, self.polls, self._counts = self.tick + 1, 0, {}
        for surface in self.windows.values():
            if surface.closed:
                self.windows = {n: each for n, each in self.windows.items() if not each.closed}
                break

    def _missed_by(self, event: Event, wants: Wants) -> tuple[int, bool]:
        """How many earlier polls of this tick read such events, and whether this one does."""
        readers = _READERS.get(type(event), ())
        reads = wants in readers
        return sum(self._counts.get(each, 0) for each in readers) - reads, reads

    def _note_event(self, event: Event) -> None:
        self._close_clicked |= isinstance(event, Close)

    def _note_printed(self, text: str) -> None:
        if self.printed_length < MOST_PRINTED:
            self.printed.append(text[: MOST_PRINTED - self.printed_length])
            self.printed_length += len(self.printed[-1])

    @abstractmethod
    def _pause(self, pause: Pause) -> None:
        """The picture is whole."""

    @abstractmethod
    def _read(self, name: str, line: str) -> float:
        """The time by the clock of this name."""

    @abstractmethod
    def _input(self, prompt: object = "", /) -> str:
        """In place of input()."""


def _words(error: BaseException) -> str:
    first = re.sub(r"\(.{40,}\)", "(…)", str(error).partition("\n")[0]).removesuffix(".")
    first = textwrap.shorten(re.sub(r" at 0x\w+", "", first), 100, placeholder="…")
    is_kits = type(error).__module__.startswith("kit.")  # whose message says it all
    return first if is_kits else f"{type(error).__name__}: {first}".removesuffix(": ")
