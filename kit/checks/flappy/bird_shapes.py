"""The step that draws a bird's body, eye and beak."""

from math import hypot
from typing import Any

from kit.checks import NotYet, Step, call, expect_answer
from kit.checks.helpers.boxes import box_of
from kit.checks.helpers.shapes import centre, drawn_ball, pair, sky
from kit.graphics import Circle, GraphWin, Line, Oval, Polygon, Rectangle

bird_shapes = Step(
    "flappy.bird_shapes",
    "Body, eye and beak",
    takes=["draw_bird"],
    in_order=True,
    saves="my_bird_shapes",
)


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
    message = "The body is painted over another shape, and hides all of it."
    advice = "Shapes drawn later cover those drawn earlier. Draw the body before the eye."
    return NotYet(message, advice, win, "part-hidden")


@bird_shapes.part("draws the body")
def draws_a_body_of_any_size(draw_bird: Any) -> None:
    for x, y, size in (100, 150, 40), (280, 70, 15):
        win = sky(400, 300)
        call(draw_bird, win, x, y, size)
        body = drawn_ball(win)
        if (centre(body), body.getRadius()) != ((x, y), size):
            raise NotYet(
                f"After draw_bird(win, {x}, {y}, {size}) the largest circle is at "
                f"{pair(centre(body))}, with radius {body.getRadius():g}.",
                advice="The body is Circle(Point(x, y), size), and the eye is smaller.",
                picture=win,
                mistake="wrong-body",
            )


@bird_shapes.part("adds an eye and a beak")
def keeps_its_face_on(draw_bird: Any) -> None:
    for x, y, size in (100, 150, 40), (280, 70, 15):
        win = sky(400, 300)
        call(draw_bird, win, x, y, size)
        if len(win.items) < 3:
            message = f"Only {len(win.items)} of the bird's three shapes are in the window."
            advice = "Draw each of the body, the eye and the beak."
            raise NotYet(message, advice, win, "part-missing")
        for shape in win.items:
            if not isinstance(shape, Oval | Polygon | Rectangle | Line):
                continue
            across, down = centre(shape)
            if hypot(across - x, down - y) > 2 * size:
                raise NotYet(
                    f"draw_bird(win, {x}, {y}, {size}) left a shape at {pair((across, down))}, "
                    "away from the body.",
                    advice="The eye and the beak should stay on the body, for any x, y and size.",
                    picture=win,
                    mistake="part-adrift",
                )
        if hidden := hidden_part(win):
            raise hidden


@bird_shapes.part("returns them, body first")
def returns_every_shape(draw_bird: Any, win: GraphWin) -> None:
    made = expect_answer(draw_bird, win, 100, 150, 40)
    body = drawn_ball(win)
    complete = isinstance(made, list | tuple) and all(shape in made for shape in win.items)
    if not complete or made[0] is not body:
        message = f"draw_bird(win, 100, 150, 40) returned {made!r}."
        advice = "Return a list of every shape that you drew, body first: [body, eye, beak]."
        raise NotYet(message, advice, mistake="wrong-list")
