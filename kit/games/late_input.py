"""Tells input that was meant for this screen from input that was meant for the one before."""

from __future__ import annotations

import math
from collections.abc import Collection
from weakref import WeakKeyDictionary

from kit import screens
from kit.graphics import GraphWin, Point

ENTER = ("Return", "KP_Enter")
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.5, 12
QUIET_SECONDS = 0.7  # with nothing pressed, which shows that the player has seen the end
LONGEST_LULL = 2.5

_spent: WeakKeyDictionary[GraphWin, tuple[float, Point]] = WeakKeyDictionary()


def spend(win: GraphWin, click: Point | None) -> None:
    """Note that a click, if there was one, has changed what is under the pointer."""
    if click:
        _spent[win] = (screens.current().clock(), click)


def fresh_click(win: GraphWin) -> Point | None:
    """`checkMouse`, without the second half of a double click whose first half was spent."""
    click = win.checkMouse()
    if click and win in _spent:
        when, first = _spent[win]
        near = math.dist((click.x, click.y), (first.x, first.y)) <= DOUBLE_CLICK_PIXELS
        if near and screens.current().clock() - when < DOUBLE_CLICK_SECONDS:
            return None
    return click


class Lull:
    """The moment after a game ends, when the player may still be playing it.

    Only Enter counts until they have stopped, and not even that if it is one of `game_keys`.
    """

    def __init__(self, game_keys: Collection[str] = ()) -> None:
        self._heard = set(ENTER) - set(game_keys)
        self._clock = screens.current().clock
        self._began = self._last_input = self._clock()
        self.over = False

    def sift(self, keys: list[str], click: Point | None) -> tuple[list[str], Point | None]:
        """What counts of one frame's input. Call it every frame."""
        now = self._clock()
        self.over |= now >= min(self._last_input + QUIET_SECONDS, self._began + LONGEST_LULL)
        if self.over:
            return keys, click
        if keys or click:
            self._last_input = now
        return [key for key in keys if key in self._heard], None
