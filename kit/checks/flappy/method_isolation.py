"""Tools that let one method of a class be judged while another is broken."""

from collections.abc import Callable, Iterable, Set
from contextlib import redirect_stdout
from io import StringIO
from typing import Any, NamedTuple

from kit.checks import Mistake, NotYet, expect
from kit.checks.helpers.boxes import Box, boxes, shifted
from kit.checks.helpers.calls import current_log
from kit.checks.helpers.sketch import Sketch
from kit.graphics import GraphWin
from kit.isolation import runner
from kit.isolation.platforms import own_runner
from kit.screens.headless import TimeUp

_SECONDS = 0.2  # Well above a pause for garbage collection, and well below the part's own time.


def works(action: Callable[[], object]) -> bool:
    """Run something that has a checklist line of its own, where any trouble will be reported."""
    endless = current_log().endless
    if action.__code__ in endless:
        return False
    try:
        with redirect_stdout(StringIO()), own_runner().time_limit(_SECONDS, 60) as limit:
            limit.call(action)
    except TimeUp:  # A SystemExit, but the clock's: nothing can be judged after it.
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, runner.TimedOut):
            endless.add(action.__code__)
        return False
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


def expect_unmoved(other: GraphWin, before: list[Box], noun: str, step: float) -> None:
    """Fail if moving one pipe or bird has moved the one in the `other` window."""
    if not shifted(before, boxes(other), 0, 0):
        advice = f"Each {noun} needs a list of its own. Make the list inside __init__."
        message = f"{noun}.move({step}) moved another {noun} as well."
        raise NotYet(message, advice, mistake="shared-list")


def waiting_for(method: str) -> NotYet:
    """The failure of a line that cannot be judged until another passes."""
    return NotYet(f"This can be checked once {method} works.")


class WrongCases(NamedTuple):
    """The named cases that a mistake always gets wrong, and the others that it may."""

    mistake: Mistake
    always: set[str]
    maybe: Set[str] = frozenset()


def mistake_behind(wrong: list[str], known: Iterable[WrongCases], method: Any) -> Mistake | None:
    """The first mistake that explains every wrong answer of `method`, and every right one."""
    function = getattr(method, "__func__", method)
    for mistake, always, maybe in known:
        explained = always <= set(wrong) <= always | maybe
        if explained and mistake.fits_the_code_of(function, does_nothing=False):
            return mistake
    return None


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
    message = f"{method.__name__}() gave {got!r} and then {wanted!r}, although nothing had moved."
    advice = "A method that answers a question should not change anything."
    raise NotYet(message, advice, sketch.win)
