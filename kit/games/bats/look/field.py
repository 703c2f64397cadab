"""Where lanes and rows are in the window."""

from __future__ import annotations

from kit.games.bats.config.settings import Config

HEADER, FOOTER = 50, 86
SMALLEST = (760, 480)  # the words around the field need this much


class Field:
    """A cell is 17 pixels, or less where the field would be too large."""

    def __init__(self, config: Config) -> None:
        layout = config.layout
        cell = min(17, 900 / layout.width, 560 / layout.height)
        self.width = max(SMALLEST[0], round(cell * layout.width))
        self.height = max(SMALLEST[1], round(cell * layout.height))
        self.size = (self.width, HEADER + self.height + FOOTER)
        self.bottom = HEADER + self.height
        self.row_height = self.height / layout.height
        self.lane_width = cell * layout.width / layout.num_balls
        self.scale = min(1, self.lane_width / 56)  # of the sprites
        self._left = (self.width - cell * layout.width) / 2

    def x(self, lane: float) -> float:
        return self._left + (lane + 0.5) * self.lane_width

    def y(self, row: float) -> float:
        return HEADER + (row + 0.2) * self.row_height
