"""The window and the fixed-step clock that every finished game runs on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from kit import screens
from kit.graphics import GraphicsError, GraphWin, update

FRAMES_A_SECOND = 60
MOST_FRAMES_OWED = 6  # after a longer stall the game slows down, rather than leaping ahead

Function = TypeVar("Function", bound=Callable[..., object])


def titled(title: str) -> Callable[[Function], Function]:
    """Give a `main` the title that `play` shows on its start screen."""

    def decorate(main: Function) -> Function:
        main.title = title  # type: ignore[attr-defined]
        return main

    return decorate


@contextmanager
def window(title: str, width: int, height: int, *touch_keys: str) -> Iterator[GraphWin]:
    """A window that shows only finished frames. Its close button ends the block quietly."""
    win = GraphWin(title, width, height, autoflush=False)
    win.setTouchKeys(*touch_keys)
    try:
        yield win
    except GraphicsError:
        if win.isOpen():
            raise
    finally:
        win.close()


class Ticker:
    """Runs rules at `rate` steps a second, whatever the rate of drawing. `rate` may be changed."""

    def __init__(self, rate: float = FRAMES_A_SECOND) -> None:
        self.rate = rate
        self.fraction = 0.0  # how far the next step has got, for drawing between steps
        self._clock = screens.current().clock
        self._last = self._clock()

    def wait(self) -> int:
        """Show this frame, wait for the next, and give the number of steps that are due."""
        update(FRAMES_A_SECOND)
        before, self._last = self._last, self._clock()
        # Whole frames, so that the clock's jitter never turns one step a frame into none and two.
        frames = min(max(1, round((self._last - before) * FRAMES_A_SECOND)), MOST_FRAMES_OWED)
        steps, self.fraction = divmod(
            self.fraction + frames * self.rate / FRAMES_A_SECOND + 1e-9, 1
        )
        return int(steps)
