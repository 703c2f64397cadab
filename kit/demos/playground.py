"""A picture with points to drag, drawn afresh by the learner's code whenever one moves."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kit.games.layer import Layer
from kit.games.loop import Ticker, window
from kit.graphics import Point

XY = tuple[float, float]
GRAB = 40  # how near a press must be to a handle


def arrow(
    layer: Layer, start: Sequence[Any], vector: Sequence[Any], color: str, label: str
) -> None:
    """An arrow from `start`, with its label past the tip."""
    x, y, dx, dy = map(float, (*start, *vector))
    if length := math.hypot(dx, dy):
        layer.line(x, y, x + dx, y + dy, color, 3).setArrow("last")
    beyond = 1 + 20 / length if length else 0
    layer.text(x + dx * beyond, y + dy * beyond, label, 14, color, shadow=True)


def playground(
    title: str,
    handles: Mapping[str, XY],
    draw: Callable[[Layer, dict[str, XY]], object],
    size: tuple[int, int] = (640, 360),
) -> None:
    """Call `draw(layer, points)` whenever a handle is dragged. It may change `points` to suit.

    Space picks the next handle and the arrow keys move it. Esc or the close button ends it.
    """
    points, names, chosen = dict(handles), list(handles), 0
    with window(title, *size) as win:
        win.setBackground("#17663f")
        advice = "Drag a ring. Or pick one with Space, and use the arrow keys."
        Layer(win).text(size[0] / 2, size[1] - 12, advice, 12, "#cfe9da", bold=False)
        layer, ticker, dragging = Layer(win), Ticker(), False
        shown: object = None
        while True:
            if shown != (points, chosen):
                layer.clear()
                draw(layer, points)
                for number, name in enumerate(names):
                    layer.circle(
                        *points[name], 8, "", outline="white", width=1 + 2 * (number == chosen)
                    )
                shown = (dict(points), chosen)
            ticker.wait()
            keys, pointer = win.checkKeys(), win.getPointer()
            if "Escape" in keys:
                return
            chosen = (chosen + keys.count("space")) % len(names)
            if not (pointer and win.isMouseDown()):
                dragging = False
            elif not dragging:
                gap, nearest = min((_gap(points[name], pointer), n) for n, name in enumerate(names))
                dragging, chosen = gap <= GRAB, nearest if gap <= GRAB else chosen
            x, y = (pointer.x, pointer.y) if pointer and dragging else points[names[chosen]]
            x += 2 * (win.isKeyDown("Right") - win.isKeyDown("Left"))
            y += 2 * (win.isKeyDown("Down") - win.isKeyDown("Up"))
            points[names[chosen]] = (min(max(x, 0), size[0]), min(max(y, 0), size[1]))


def _gap(place: XY, pointer: Point) -> float:
    return math.dist(place, (pointer.x, pointer.y))
