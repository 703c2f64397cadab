"""The steps that open a window, and draw a ball and the ground in it."""

from typing import Any

from kit.checks import NotYet, Step, call, expect_answer
from kit.checks.helpers.shapes import box, centre, drawn, drawn_ball, pair, sky
from kit.graphics import Circle, GraphWin, Rectangle

window = Step("flappy.window", "A window", takes=["make_window"], in_order=True)
ball = Step("flappy.ball", "A ball", takes=["draw_ball"], in_order=True)
ground = Step("flappy.ground", "The ground", takes=["draw_ground"], in_order=True)


@window.part("returns a window, 400 by 600")
def opens_a_tall_window(make_window: Any) -> None:
    made = expect_answer(make_window)
    if not isinstance(made, GraphWin):
        message = f"make_window() returned {made!r}, which is not a window."
        advice = "It should return the GraphWin that it made."
        raise NotYet(message, advice, mistake="not-a-window")
    size = made.getWidth(), made.getHeight()
    if size != (400, 600):
        raise NotYet(
            f"The window is {size[0]} wide and {size[1]} high. Expected 400 wide and 600 high.",
            advice="GraphWin takes a title, then the width, then the height.",
            picture=made,
            mistake="wrong-size",
        )


@window.part("has a background colour")
def colours_the_sky(make_window: Any) -> None:
    made = call(make_window)
    if made.toImage().tobytes() == GraphWin("Plain", 400, 600).toImage().tobytes():
        advice = 'The window that is returned needs a background colour, such as "sky blue".'
        raise NotYet("The window is still plain grey.", advice, mistake="no-colour")


@ball.part("draws a ball at (x, y)")
def draws_where_it_is_told(draw_ball: Any) -> None:
    for x, y in (100, 300), (250, 80):
        win = sky(400, 600)
        call(draw_ball, win, x, y)
        circle = drawn_ball(win)
        if centre(circle) != (x, y):
            message = f"draw_ball(win, {x}, {y}) put the ball at {pair(centre(circle))}."
            advice = "Make its centre from the parameters, x first: Point(x, y)."
            raise NotYet(message, advice, win, "wrong-place")
        if circle.getRadius() != 15:
            message = f"The ball's radius is {circle.getRadius():g}. Expected 15."
            raise NotYet(message, picture=win, mistake="wrong-size")
        if not circle.config["fill"]:
            advice = 'It should be filled with a colour, such as "gold".'
            raise NotYet("The ball is an empty ring.", advice, picture=win, mistake="no-colour")


@ball.part("returns the ball")
def returns_the_drawn_ball(draw_ball: Any, win: GraphWin) -> None:
    made = expect_answer(draw_ball, win, 100, 300)
    if not isinstance(made, Circle) or made not in win.items:
        message = f"draw_ball(win, 100, 300) returned {made!r}, not the Circle that it drew."
        advice = "Return the variable that holds your Circle, so that the game can move it."
        raise NotYet(message, advice, mistake="not-the-ball")


def expect_ground(draw_ground: Any, width: int, height: int, advice: str, mistake: str) -> None:
    """Fail unless the ground fills the bottom 40 pixels of a window of this size."""
    win = sky(width, height)
    call(draw_ground, win)
    boxes = [box(shape) for shape in drawn(win, Rectangle, "a Rectangle")]
    if (0, height - 40, width, height) in boxes:
        return
    if boxes[0] == (0, 0, width, 40):
        advice, mistake = "y grows downward: 0 is the top, not the bottom.", "upside-down"
    raise NotYet(
        f"In a window {width} wide and {height} high, the ground runs from {pair(boxes[0][:2])} "
        f"to {pair(boxes[0][2:])}. Expected (0, {height - 40}) to ({width}, {height}).",
        advice=advice,
        picture=win,
        mistake=mistake,
    )


@ground.part("fits a 400 by 600 window")
def covers_the_bottom(draw_ground: Any) -> None:
    advice = "The ground is as wide as the window, and fills its bottom 40 pixels."
    expect_ground(draw_ground, 400, 600, advice, "wrong-corners")


@ground.part("fits any window")
def asks_the_window_its_size(draw_ground: Any) -> None:
    advice = "It fitted a window 400 by 600. It should fit any win.getWidth() and win.getHeight()."
    expect_ground(draw_ground, 500, 700, advice, "fixed-size")
