"""From a program's own coordinates to pixels, and back."""

import math


class Transform:
    """Maps (xlow, ylow) to the lower-left pixel and (xhigh, yhigh) to the upper-right."""

    def __init__(
        self, w: int, h: int, xlow: float, ylow: float, xhigh: float, yhigh: float
    ) -> None:
        self.xbase, self.ybase = xlow, yhigh
        self.xscale = (xhigh - xlow) / max(w - 1, 1)
        self.yscale = (yhigh - ylow) / max(h - 1, 1)

    def screen(self, x: float, y: float) -> tuple[int, int]:
        """The pixel nearest to a place."""
        across, down = (x - self.xbase) / self.xscale, (self.ybase - y) / self.yscale
        return math.floor(across + 0.5), math.floor(down + 0.5)

    def world(self, xs: float, ys: float) -> tuple[float, float]:
        """The place at a pixel."""
        return self.xbase + xs * self.xscale, self.ybase - ys * self.yscale


def to_pixel(trans: Transform | None, x: float, y: float) -> tuple[float, float]:
    """Where a place is in a window, whether or not it has coordinates of its own."""
    return trans.screen(x, y) if trans else (x, y)
