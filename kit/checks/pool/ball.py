"""The Ball class, judged by the four attributes that the task names and by what it draws."""

from typing import Any

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.values import describe, same
from kit.checks.pool.arrays import describe_rounded
from kit.checks.pool.arrows import cloth, side_by_side
from kit.checks.pool.vectors import expect_floats
from kit.demos.pool_vectors import floats
from kit.graphics import GraphWin

ball = Step(
    "pool.ball",
    "The Ball class",
    takes=["Ball"],
    methods=["__init__", "show", "move", "is_moving", "drop"],
    saves="my_ball",
)

# Position and velocity before a frame, both after it, and what to say if they are not.
FRAMES = [
    (
        (200, 100),
        (10, -4),
        (210, 96),
        (9.85, -3.94),
        "The ball moves by its velocity, and then friction slows it.",
    ),
    ((785, 100), (10, 4), (790, 104), (-9.85, 3.94), "This move ends in a cushion."),
    ((12, 388), (-4, 10), (10, 390), (3.94, -9.85), "This move ends in a cushion."),
    ((200, 100), (0.03, 0), (200.03, 100), (0, 0), "Friction stops a very slow ball."),
]


def new_ball(Ball: Any, x: float = 200, y: float = 100) -> tuple[Any, GraphWin]:
    """Ball 3, in a window with nothing else in it."""
    win = cloth()
    return call(Ball, win, 3, x, y), win


def expect_picture(win: GraphWin, at: tuple[float, float], after: str, advice: str) -> None:
    """Fail unless the ball is drawn here, and nowhere else."""
    anchors = [item.anchor for item in win.items if type(item).__name__ == "Sprite"]  # type: ignore[attr-defined]
    if not anchors:
        advice = "A ball is shown by a BallPicture(win, number, x, y)."
        raise NotYet(f"After {after} there is no BallPicture.", advice, win, "not-drawn")
    for anchor in anchors:
        if not same(found := (anchor.x, anchor.y), at):
            place, right = describe_rounded(found), describe_rounded(at)
            message = f"After {after} the picture is at {place}. Expected {right}."
            raise NotYet(message, advice, win, "wrong-place")


@ball.part("__init__", seconds=3)
def starts_at_rest(Ball: Any) -> None:
    made, win = new_ball(Ball)
    for name in "number", "position", "velocity", "alive":
        if not hasattr(made, name):
            advice = f"Later lessons use self.{name}, by exactly that name."
            raise NotYet(f"A new ball has no {name}.", advice, mistake="missing-attribute")
    for name, wanted in ("number", 3), ("alive", True):
        if not same(found := getattr(made, name), wanted):
            message = f"After Ball(win, 3, 200, 100), {name} is {describe(found)}, not {wanted}."
            raise NotYet(message)
    expect_floats(made.position, "The position of Ball(win, 3, 200, 100)", (200, 100))
    expect_floats(made.velocity, "A new ball's velocity", (0, 0))
    expect_picture(win, (200, 100), "Ball(win, 3, 200, 100)", "It starts at (x, y).")


@ball.part("show", needs=["__init__"], seconds=3)
def shows_its_position(Ball: Any) -> None:
    made, win = new_ball(Ball)
    made.position = floats((350, 275))
    call(made.show)
    advice = "The ball's one picture should be at self.position."
    expect_picture(win, (350, 275), "setting position and calling show(),", advice)


@ball.part("move", needs=["show"], seconds=3)
def rolls(Ball: Any) -> None:
    for start, launch, position, velocity, advice in FRAMES:
        made, win = new_ball(Ball, *start)
        made.velocity = floats(launch)
        call(made.move)
        if not same((made.position, made.velocity), (position, velocity)):
            if same((made.position, made.velocity), (position, launch)):
                advice = "Its velocity has not changed. A move should keep what slow returns."
            raise NotYet(
                f"From {start} with velocity {launch}, move() left the ball at "
                f"{describe(made.position)} with velocity {describe(made.velocity)}. "
                f"Expected {position} and {velocity}.",
                advice,
                side_by_side(([made.position], [made.velocity]), ([position], [velocity])),
                "wrong-step",
            )
        expect_floats(made.position, "After move(), the position", position)
        expect_floats(made.velocity, "After move(), the velocity", velocity)
        expect_picture(win, position, "move()", "The numbers are right. The picture lags.")


@ball.part("is_moving", needs=["__init__"], seconds=3)
def knows_whether_it_moves(Ball: Any) -> None:
    made, _ = new_ball(Ball)
    for velocity in (0, 0), (3, 0), (0, -0.06), (2, -2):
        made.velocity = floats(velocity)
        advice = f"Its velocity was {velocity}. Any speed above 0 is moving."
        expect(made.is_moving, returns=any(velocity), advice=advice)


@ball.part("drop", needs=["__init__"], seconds=3)
def leaves_the_table(Ball: Any) -> None:
    made, win = new_ball(Ball)
    made.velocity = floats((3, 4))
    call(made.drop)
    if made.alive:
        message = "After drop(), the ball is still alive."
        raise NotYet(message, "Its alive should be False.", mistake="still-alive")
    expect_floats(made.velocity, "After drop(), the velocity", (0, 0))
    if win.items:
        message = "After drop(), the ball is still drawn."
        raise NotYet(message, "Its picture should be gone.", win, "still-drawn")
