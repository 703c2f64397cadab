"""Thousands of dots as one shape, from NumPy arrays."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Any

from kit.graphics.base import XY, GraphicsObject
from kit.graphics.colors import parse
from kit.graphics.errors import BadArgument, show
from kit.graphics.transform import Transform
from kit.screens.frame import Color, Dots, Mark

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_DOTS = 200_000


def _numbers(values: Any, what: str) -> NDArray[Any]:
    import numpy as np

    try:
        numbers = np.array(values, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise BadArgument(f"A Swarm's {what} are numbers, but got {show(values)}.") from None
    if not (np.abs(numbers) < 1e30).all():
        raise BadArgument(f"A Swarm's {what} must be finite, but some are nan, inf or over 1e30.")
    return numbers


class Swarm(GraphicsObject):
    """Many circles, or with `square` many squares, drawn in the order given.

    `centers` has a row of x and y for each. `radii` (in pixels) and `colors` are one for all, or
    one for each; a colour is a string or a row of red, green, blue and perhaps alpha, 0 to 255.
    """

    def __init__(
        self, centers: Any, radii: Any = 2, colors: Any = "black", square: bool = False
    ) -> None:
        super().__init__(())
        self._square_ = bool(square)
        self.setDots(centers, radii, colors)

    def __repr__(self) -> str:
        return f"Swarm({len(self._dots_[0])} dots)"

    def getCenters(self) -> NDArray[Any]:
        """A copy of the centres."""
        return self._dots_[0].copy()

    def setDots(self, centers: Any = None, radii: Any = None, colors: Any = None) -> None:
        """Replace the centres, the radii, the colours, or several at once."""
        old = getattr(self, "_dots_", (None, None, None))
        dots: Any = (
            old[0] if centers is None else self._as_centers_(centers),
            old[1] if radii is None else abs(_numbers(radii, "radii")).reshape(-1),
            old[2] if colors is None else self._as_colors_(colors),
        )
        if any(part is None for part in dots):
            raise BadArgument("A Swarm needs centres, radii and colours, but one of them is None.")
        for what, values in (("radii", dots[1]), ("colours", dots[2])):
            if len(values) not in (1, len(dots[0])):
                raise BadArgument(
                    f"This Swarm has {len(dots[0])} centres but {len(values)} {what}.\n"
                    "Give one for all of them, or one for each."
                )
        self._dots_: tuple[NDArray[Any], NDArray[Any], NDArray[Any]] = dots
        self._changed_()

    def setFill(self, color: str) -> None:
        """Give every dot one colour."""
        self.setDots(colors=color)

    def setRotation(self, degrees: float, about: Any = None) -> None:
        """A Swarm does not turn: give it turned centres."""
        raise self._unsupported_("rotation")

    @staticmethod
    def _as_centers_(centers: Any) -> NDArray[Any]:
        rows = _numbers(centers, "centres")
        if rows.size == 0:
            return rows.reshape(0, 2)
        if rows.ndim != 2 or rows.shape[1] != 2 or len(rows) > MOST_DOTS:
            raise BadArgument(
                f"A Swarm's centres are up to {MOST_DOTS:,} rows of x and y, but got the shape "
                f"{rows.shape}.\nTry: np.column_stack([xs, ys])"
            )
        return rows

    @staticmethod
    def _as_colors_(colors: Any) -> NDArray[Any]:
        import numpy as np

        names = [colors] if isinstance(colors, str) else colors
        if isinstance(names, list | tuple | np.ndarray) and all(
            isinstance(name, str) for name in names
        ):
            return np.array([parse(name) or (0, 0, 0, 0) for name in names], "uint8").reshape(-1, 4)
        rows = np.atleast_2d(_numbers(colors, "colours"))
        if rows.ndim != 2 or rows.shape[1] not in (3, 4):
            raise BadArgument(
                f"A Swarm's colours are rows of red, green, blue, but got the shape {rows.shape}."
            )
        if rows.max(initial=0) <= 1 and (rows % 1).any():
            raise BadArgument(
                "A Swarm's colours go from 0 to 255, but these go from 0 to 1.\nTry: 255 * colors"
            )
        solid = np.full((len(rows), 4), 255, "uint8")
        solid[:, : rows.shape[1]] = rows.clip(0, 255)
        return solid

    def _move(self, dx: float, dy: float) -> None:
        self._dots_ = (self._dots_[0] + (dx, dy), *self._dots_[1:])

    def _center_(self) -> XY:
        x, y = self._dots_[0].mean(axis=0) if len(self._dots_[0]) else (0, 0)
        return float(x), float(y)

    def _copy_(self) -> Swarm:
        return Swarm(*self._dots_, square=self._square_)

    def _mark_(self, trans: Transform | None) -> Mark:
        import numpy as np

        centers, radii, colors = self._dots_
        if trans:
            centers = (centers - (trans.xbase, trans.ybase)) / (trans.xscale, -trans.yscale)
        if self._opacity_ < 1:
            colors = (colors * (1, 1, 1, self._opacity_)).round().astype("uint8")
        count = len(centers)
        return Dots(
            self._square_,
            centers,
            np.broadcast_to(radii, count),
            np.broadcast_to(colors, (count, 4)),
        )


class Plot:
    """A run of pixels from `GraphWin.plot`, kept together to make a windowful cheap."""

    SIZE = 2048

    def __init__(self) -> None:
        self.rows = array("f")

    def add(self, x: float, y: float, color: Color) -> None:
        """Colour one more pixel."""
        self.rows.extend((x + 0.5, y + 0.5, *color))

    def is_full(self) -> bool:
        """Whether the next pixel should start a new run."""
        return len(self.rows) >= 6 * self.SIZE

    def _mark_(self, trans: Transform | None) -> Mark:
        import numpy as np

        rows = np.frombuffer(self.rows.tobytes(), "float32")
        rows = rows[: len(rows) // 6 * 6].reshape(-1, 6)
        return Dots(True, rows[:, :2], np.broadcast_to(0.5, len(rows)), rows[:, 2:].astype("uint8"))
