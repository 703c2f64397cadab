"""The Cloud class, which is the learner's first."""

from typing import Any

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.shapes import centre, drawn, pair
from kit.graphics import Circle, GraphWin

cloud = Step("flappy.cloud", "A first class", ["Cloud"], methods=["__init__", "move", "getX"])


@cloud.part("__init__")
def draws_a_circle(Cloud: Any, win: GraphWin) -> None:
    call(Cloud, win, 250, 80)
    places = [centre(circle) for circle in drawn(win, Circle, "a Circle")]
    if (250, 80) not in places:
        message = f"Cloud(win, 250, 80) drew its circle at {pair(places[0])}."
        raise NotYet(message, "Centre it on Point(x, y).", picture=win, mistake="wrong-place")


@cloud.part("move", needs=["__init__"])
def moves_only_its_own_circle(Cloud: Any, win: GraphWin) -> None:
    first = call(Cloud, win, 250, 80)
    circle = next(each for each in drawn(win, Circle, "a Circle") if centre(each) == (250, 80))
    call(Cloud, win, 100, 200)
    call(first.move, -30)
    if centre(circle) != (220, 80):
        raise NotYet(
            f"With two clouds in the window, move(-30) took the first from (250, 80) to "
            f"{pair(centre(circle))}. Expected (220, 80).",
            advice="Each cloud moves its own circle, by dx across and 0 down.",
            picture=win,
            mistake="wrong-step",
        )


@cloud.part("getX", needs=["move"])
def knows_where_it_is_now(Cloud: Any, win: GraphWin) -> None:
    made = call(Cloud, win, 250, 80)
    expect(made.getX, returns=250, advice="A circle's x is circle.getCenter().getX().")
    call(made.move, -30)
    stale = "That is where the cloud was before move(-30). Ask the circle where it is now."
    expect(made.getX, returns=220, mistakes={"stale-position": (250, stale)})
