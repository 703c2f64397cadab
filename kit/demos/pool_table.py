"""The finished game's table and balls, for the lessons' own physics to move."""

from __future__ import annotations

from kit.games.layer import Layer
from kit.games.pool import scenery
from kit.games.pool.table import HEIGHT, WIDTH
from kit.graphics import GraphWin
from kit.graphics.errors import bad_call, is_number

RAIL = 44
BANNER = 36  # room for a line of words above the table, at y = -60


def open_table(title: str = "Pool") -> GraphWin:
    """A window with an empty table, where (0, 0) is the cloth's top left, for clicks as well."""
    win = GraphWin(title, WIDTH + 2 * RAIL, HEIGHT + 2 * RAIL + BANNER)
    win.setBackground("#12162b")
    win.setCoords(-RAIL, HEIGHT + RAIL - 1, WIDTH + RAIL - 1, -RAIL - BANNER)
    scenery.draw_table(Layer(win), (0, 0))
    return win


class BallPicture:
    """A numbered, shaded ball drawn at (x, y). Number 0 is the cue ball."""

    def __init__(self, win: GraphWin, number: int, x: float, y: float) -> None:
        if not (is_number(number) and number in range(16)):
            example = "BallPicture(win, 8, 600, 200)"
            raise bad_call("BallPicture", "a number from 0 to 15", (win, number, x, y), example)
        self._sprites = [scenery.ball(int(number)).clone(), scenery.shading().clone()]
        self.moveTo(x, y)
        for sprite in self._sprites:
            sprite.draw(win)

    def moveTo(self, x: float, y: float) -> None:
        """Put its centre at (x, y)."""
        for sprite in self._sprites:
            sprite.moveTo(x, y)

    def undraw(self) -> None:
        """Take it out of the window."""
        for sprite in self._sprites:
            sprite.undraw()
