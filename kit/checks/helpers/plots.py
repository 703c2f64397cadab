"""Reads what a learner's code put on matplotlib's axes, whichever calls put it there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

from kit.checks.helpers.calls import call
from kit.checks.helpers.mistakes import NotYet
from kit.checks.helpers.values import describe_call, same

Series = list[tuple[float, float]]
_PICTURE_DPI = 65


@dataclass
class Plot:
    """One pair of axes. A series is a line, a set of dots, or the tops of a set of bars."""

    series: list[Series]
    x_label: str
    y_label: str
    figure: Any

    def shows(self, points: Iterable[tuple[float, float]], within: float = 1e-6) -> bool:
        """Whether a series has just these points. They may have been drawn one at a time."""
        wanted = sorted(points)
        singles = [each[0] for each in self.series if len(each) == 1]
        return any(same(sorted(each), wanted, within) for each in [*self.series, singles])

    def picture(self) -> Any:
        """The whole figure, for a NotYet."""
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from PIL import Image

        self.figure.set_dpi(_PICTURE_DPI)
        pixels, size = FigureCanvasAgg(self.figure).print_to_buffer()  # type: ignore[no-untyped-call]
        return Image.frombytes("RGBA", size, pixels).convert("RGB")


def plotted(function: Callable[..., Any], *args: Any) -> list[Plot]:
    """Call `function`, and give each pair of axes with data on it, of which there must be some."""
    from matplotlib import pyplot
    from matplotlib.figure import Figure

    pyplot.close("all")  # The worker is reused, and so would the last check's figure be.
    figures: list[Figure] = []
    make = Figure.__init__

    def remember(figure: Figure, *args: Any, **options: Any) -> None:
        # pyplot forgets a figure that is closed, and never hears of one that is made directly.
        make(figure, *args, **options)
        figures.append(figure)

    def show(*args: Any, **options: Any) -> None:
        pyplot.close("all")  # As in a notebook, whatever comes after show() is a new figure.

    text = describe_call(function, args)
    try:
        with patch.object(Figure, "__init__", remember), patch.object(pyplot, "show", show):
            call(function, *args)
    finally:
        pyplot.close("all")
    plots = [
        Plot(series, axes.get_xlabel().strip(), axes.get_ylabel().strip(), figure)
        for figure in figures
        for axes in figure.axes
        if (series := _series(axes))
    ]
    if not plots:
        advice = (
            "Call plt.plot once, with two lists: the values across, and the values up. "
            "One point by itself makes no line."
        )
        raise NotYet(f"{text} plotted nothing.", advice, mistake="nothing-plotted")
    return plots


def _shows_data(line: Any) -> bool:
    invisible = len(line.get_xydata()) == 1 and line.get_marker() in ("None", "none", "", " ")
    return line.get_transform() is line.axes.transData and not invisible


def _series(axes: Any) -> list[Series]:
    from matplotlib.container import BarContainer

    found = [
        *(line.get_xydata() for line in axes.lines if _shows_data(line)),
        *(dots.get_offsets() for dots in axes.collections if hasattr(dots, "get_sizes")),
        *(
            [(bar.get_center()[0], bar.get_y() + bar.get_height()) for bar in bars]
            for bars in axes.containers
            if isinstance(bars, BarContainer)
        ),
    ]
    across, up = _reader(axes.xaxis), _reader(axes.yaxis)
    return [[(across(x), up(y)) for x, y in points] for points in found if len(points)]


def _reader(axis: Any) -> Callable[[float], float]:
    """Text is plotted at 0, 1, 2 and so on. Where it spells a number, a reader sees that number."""
    from matplotlib.category import UnitData

    def read(position: float) -> float:
        if isinstance(axis.get_units(), UnitData):
            try:
                return float(axis.get_major_formatter()(position))
            except ValueError:
                pass
        return float(position)

    return read
