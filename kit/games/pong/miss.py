"""A point that an AI lost, as its report quotes it and its replay shows it."""

from typing import NamedTuple

from kit.games.pong.rules import LINES, RIGHT, View


class Miss(NamedTuple):
    """A point that was lost: when, and what the loser saw in its last frames."""

    frame: int
    views: tuple[View, ...]

    @property
    def crossing(self) -> View:
        """The first moment at which the ball was past the paddle."""
        return next((view for view in self.views if view.x >= LINES[RIGHT]), self.views[-1])

    def __str__(self) -> str:
        view, seconds = self.crossing, self.frame // 60
        return (
            f"At {seconds // 60}:{seconds % 60:02}, the ball went by at y = {view.y:.0f} "
            f"and the paddle was at {view.paddle_y:.0f}."
        )
