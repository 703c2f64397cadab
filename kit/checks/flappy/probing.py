"""Tools that let one method of a class be judged while another is broken."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from math import hypot
from typing import Any

from kit.checks import NotYet, expect
from kit.checks.helpers.boxes import box_of, boxes, shifted
from kit.checks.helpers.sketch import Sketch
from kit.graphics import Circle, GraphWin, Oval, Polygon
from kit.screens.headless import TimeUp
from kit.source.ownership import is_learners

MOST_INSTRUCTIONS = 200_000


class _TooLong(BaseException):
    """Raised into a method that seems never to finish."""


def works(action: Callable[[], object]) -> bool:
    """Run something that has a checklist line of its own, where any trouble will be reported."""
    budget = MOST_INSTRUCTIONS

    def count(frame: Any, event: str, argument: Any) -> Any:
        nonlocal budget
        if not is_learners(frame.f_code.co_filename):  # A first import, say, may take long.
            return None
        frame.f_trace_opcodes = True  # `while True: pass` never reaches a new line.
        budget -= 1
        if budget < 0:
            raise _TooLong
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        with redirect_stdout(StringIO()):
            action()
    except TimeUp:  # A SystemExit, but the clock's: nothing can be judged after it.
        raise
    except (Exception, SystemExit, _TooLong):
        return False
    finally:
        sys.settrace(previous)
    return True


def build(kind: Any, *args: Any) -> Any:
    """Make an object for a line after __init__, which is where a failure to make one belongs."""
    made: list[Any] = []

    def make() -> None:
        try:
            made.append(kind(*args))
        except NotImplementedError as error:
            made.append(error)

    if not works(make):
        raise waiting_for("__init__")
    if isinstance(made[0], NotImplementedError):
        raise made[0]
    return made[0]


def window(width: int = 400, height: int = 600) -> GraphWin:
    """A fresh window to try something in."""
    return GraphWin("Check", width, height, autoflush=False)


def place(thing: Any, win: GraphWin, dx: float = 0, dy: float = 0) -> bool:
    """Move a pipe or a bird with its own move(); if that is broken, move its shapes instead.

    Returns whether its own move() did the job.
    """
    before, shapes = boxes(win), list(win.items)
    if works(lambda: thing.move(dx or dy)) and shifted(before, boxes(win), dx, dy):
        return True
    for shape, old, new in zip(shapes, before, boxes(win), strict=False):
        shape.move(old.left + dx - new.left, old.top + dy - new.top)
    return False


def hidden_part(win: GraphWin) -> NotYet | None:
    """The complaint, if the largest circle is painted over the whole of an earlier shape."""
    circles = [shape for shape in win.items if isinstance(shape, Circle)]
    body = max(circles, key=Circle.getRadius, default=None)
    if body is None or not body.config["fill"]:
        return None
    cover = box_of(body, win)

    def reach(shape: Any) -> float:
        box = box_of(shape, win)
        if isinstance(shape, Oval):
            return hypot(box.x - cover.x, box.y - cover.y) + max(box.width, box.height) / 2
        corners = [(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        if isinstance(shape, Polygon):
            corners = [(point.getX(), point.getY()) for point in shape.getPoints()]
        return max(hypot(x - cover.x, y - cover.y) for x, y in corners)

    if all(reach(shape) >= cover.width / 2 for shape in win.items[: win.items.index(body)]):
        return None
    return NotYet(
        "The body is painted over another shape, and hides all of it.",
        advice="Shapes drawn later cover those drawn earlier. Draw the body before the eye.",
        picture=win,
        mistake="part-hidden",
    )


def waiting_for(method: str) -> NotYet:
    """The failure of a line that cannot be judged until another passes."""
    return NotYet(f"This can be checked once {method} works.")


def reject(
    method: Any, *args: Any, got: Any, wanted: Any, mistake: str, advice: str, sketch: Sketch
) -> None:
    """Report that a method gave `got`, in the engine's words and with a named mistake."""
    try:
        expect(method, *args, returns=wanted, advice=advice, picture=sketch.win)
    except NotYet as failure:
        if mistake and not failure.mistake:
            failure.mistake, failure.advice = mistake, advice
        raise
    raise NotYet(
        f"{method.__name__}() gave {got!r} and then {wanted!r}, although nothing had moved.",
        advice="A method that answers a question should not change anything.",
        picture=sketch.win,
    )
