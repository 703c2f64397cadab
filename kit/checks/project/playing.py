"""Plays a game of which nothing is known, and notes what it showed."""

from __future__ import annotations

import builtins
import contextlib
import functools
import io
import random
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from kit.checks.helpers.calls import call
from kit.graphics import Text
from kit.isolation.pickling import pickled, unpickle
from kit.screens.base import Surface, Wants
from kit.screens.frame import Bitmap
from kit.screens.headless import Headless, TimeUp

LOOK_SECONDS = 0.25
LOOKS_UNTIL = 20  # seconds of the game, after which only its words are read
MOST_QUESTIONS = 1500  # waits for a key, a click or a line


class Player:
    """This one never does anything. `is_patient` is whether it answers a game that waits."""

    is_patient = False

    def act(self, game: Playing, wants: Wants, waiting: bool) -> None:
        """Press, click or type, if it is time to."""

    def answer(self, game: Playing) -> str:
        """A line for `input`."""
        return ""


class Playing(Headless):
    """One game, for at most `seconds` of its own time and `effort` seconds of the processor's."""

    def __init__(self, player: Player, seconds: float, effort: float) -> None:
        super().__init__(seconds=seconds)
        self.player = player
        self.ended = False
        self.has_paused = False
        self.was_cut_short = False  # for want of effort
        self.error: Exception | None = None
        self.pictures: list[int] = []  # a fingerprint of each one that differs from the last
        self.first_words: list[str] | None = None
        self.words: dict[str, None] = {}  # every text that was in a window, in order
        self.output = io.StringIO()
        self._effort = effort
        self._next_look = 0.0
        self._questions = 0

    def run(self, main: Callable[[], object]) -> Playing:
        """Play a fresh copy of `main`, so that one game's globals never reach the next."""
        [main] = unpickle(pickled(main))
        random.seed(0)  # so that two games differ only by what the player does
        np.random.seed(0)
        self._give_up_at = time.process_time() + self._effort
        real_input, builtins.input = builtins.input, self._input
        try:
            with contextlib.redirect_stdout(self.output), self:
                try:
                    call(main)
                except SystemExit as leaving:
                    if isinstance(leaving, TimeUp):
                        raise
                self.ended = not self.timed_out
        except NotImplementedError:
            raise
        except Exception as error:
            self.error = error
        finally:
            builtins.input = real_input
        self._look()
        return self

    def shown(self) -> tuple[Sequence[object], ...]:
        """All that a person would have seen and heard."""
        return self.pictures, self.output.getvalue(), self.sounds

    def texts(self) -> list[str]:
        """The words in the newest window now."""
        items = self.windows[-1].items if self.windows else []
        return [str(item.getText()) for item in items if isinstance(item, Text)]

    def poll(self, surface: Surface, wants: Wants) -> None:
        if wants != "nothing":
            self.player.act(self, wants, False)
        self._tick()
        super().poll(surface, wants)

    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        self.has_paused = True
        if wants == "nothing":  # mainloop
            self.player.act(self, wants, False)
            until = min(until, self.now + LOOK_SECONDS)
        elif first:
            self._ask()
            self.player.act(self, wants, True)
        self._tick()
        super().wait(surface, wants, first, until)

    def sleep(self, seconds: float) -> None:
        self.has_paused = True
        if any(each.owner._bindings_ or each.owner._mouse_handler_ for each in self.surfaces()):
            self.player.act(self, "nothing", False)
        if seconds >= LOOK_SECONDS:
            self._look()
        self._tick()
        super().sleep(seconds)

    def _input(self, prompt: object = "", /) -> str:
        self.output.write(f"{prompt}\n")
        self._ask()
        return self.player.answer(self)

    def _ask(self) -> None:
        self._look()
        self._questions += 1
        if not self.player.is_patient or self._questions > MOST_QUESTIONS or self._is_tired():
            self.stop()

    def _tick(self) -> None:
        if self.now >= self._next_look:
            self._next_look = self.now + LOOK_SECONDS
            self._look()
            if self._is_tired():
                self.stop()

    def _is_tired(self) -> bool:
        self.was_cut_short = time.process_time() > self._give_up_at
        return self.was_cut_short

    def _look(self) -> None:
        texts = self.texts()
        self.words |= dict.fromkeys(texts)
        if self.first_words is None:
            self.first_words = [*texts, *self.output.getvalue().splitlines()]
        if self.windows and self.now < LOOKS_UNTIL:
            frames = [each.source.frame() for each in self.surfaces() or self._last_surface()]
            picture = _fingerprint([(f.background, sum(f.still, ()) + f.moving) for f in frames])
            if self.pictures[-1:] != [picture]:
                self.pictures.append(picture)

    def _last_surface(self) -> list[Surface]:
        return [self.windows[-1]._surface_]


def _fingerprint(value: Any) -> int:
    if isinstance(value, tuple | list):
        return hash(tuple(map(_fingerprint, value)))
    if isinstance(value, Bitmap):
        return _pixels(value)
    return hash(value.tobytes() if isinstance(value, np.ndarray) else value)


@functools.lru_cache(maxsize=64)
def _pixels(bitmap: Bitmap) -> int:
    return hash(bitmap.image.tobytes())
