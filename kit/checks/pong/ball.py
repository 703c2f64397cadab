"""The Ball class, judged by the circle that it draws and by what its methods return."""

import ast
from typing import Any

from kit.checks import Mistake, NotYet, Step, call, expect
from kit.checks.helpers.shapes import centre, drawn, pair
from kit.checks.helpers.values import same
from kit.checks.pong.motion import (
    CLAMPED,
    RADIUS_FORGOTTEN,
    expect_directions,
    expect_speeds,
    two_numbers,
)
from kit.demos.pong_court import court
from kit.games.pong import rules
from kit.graphics import Circle, GraphWin

ball = Step(
    "pong.ball",
    "The Ball class",
    takes=["Ball"],
    methods=["__init__", "launch", "get_position", "get_velocity", "move", "serve"],
    saves="my_ball",
)


def circle_in(win: GraphWin) -> Circle:
    """The ball, among any decorations: the frontmost circle whose radius is nearest to 10."""
    circles = reversed(drawn(win, Circle, "a Circle"))
    return min(circles, key=lambda circle: abs(circle.getRadius() - 10))


def expect_circle(win: GraphWin, at: tuple[float, float], after: str, advice: str) -> None:
    """Fail unless the ball is drawn here."""
    found = centre(circle_in(win))
    if not same(found, at):
        message = f"After {after} the circle is at {pair(found)}. Expected {pair(at)}."
        raise NotYet(message, advice, win, "wrong-place")


def launched(Ball: Any, *start: float) -> tuple[Any, GraphWin]:
    """A ball with this position and velocity, and its window."""
    win = court()
    made = call(Ball, win)
    call(made.launch, *start)
    return made, win


@ball.part("__init__")
def draws_a_ball_in_the_middle(Ball: Any) -> None:
    win = court()
    call(Ball, win)
    expect_circle(win, (400, 250), "Ball(win)", "A new ball is in the middle of the court.")
    if (radius := circle_in(win).getRadius()) != 10:
        raise NotYet(f"The radius is {radius:g}. Expected 10.", picture=win, mistake="wrong-size")


@ball.part("launch", needs=["__init__"])
def goes_where_it_is_put(Ball: Any) -> None:
    made, win = launched(Ball, 100, 300, 8, -6)
    advice = "launch should put the circle at the x and y that it is given."
    expect_circle(win, (100, 300), "launch(100, 300, 8, -6)", advice)
    call(made.launch, 650, 80, -8, 5)
    expect_circle(win, (650, 80), "a second launch, launch(650, 80, -8, 5),", advice)


@ball.part("get_position", needs=["launch"])
def knows_its_place(Ball: Any) -> None:
    expect(Ball(court()).get_position, returns=(400, 250), advice="Return x, then y.")
    made, _ = launched(Ball, 100, 300, 8, -6)
    advice = "This was after launch(100, 300, 8, -6)."
    expect(made.get_position, returns=(100, 300), advice=advice)


@ball.part("get_velocity", needs=["launch"])
def knows_its_velocity(Ball: Any) -> None:
    expect(Ball(court()).get_velocity, returns=(0, 0), advice="A new ball is still.")
    made, _ = launched(Ball, 100, 300, 8, -6)
    advice = "This was after launch(100, 300, 8, -6)."
    expect(made.get_velocity, returns=(8, -6), advice=advice)


TURN_DISCARDED = Mistake(
    "stuck-in-wall",
    "Keep what turn returns, in self.vy.",
    written_with=lambda node: isinstance(node, ast.Expr) and ast.unparse(node).startswith("turn("),
)


def bad_bounce(y: float, vy: float, wanted: rules.Ball) -> tuple[str, str]:
    """The advice and the mistake, for a ball that should have just bounced."""
    line = 490 if wanted.vy < 0 else 10
    unmirrored = 2 * line - wanted.y
    if y == line:
        return CLAMPED, "clamped"
    if same((y, vy), (wanted.y, -wanted.vy)):
        return (
            "It still heads into the wall, so it will stick there. A bounce reverses vy.",
            "stuck-in-wall",
        )
    if same((y, vy), (unmirrored, wanted.vy)):
        return "It turned, but is left in the wall. Its y should be mirrored.", "not-mirrored"
    if same((y, vy), (unmirrored, -wanted.vy)):
        return f"It did not bounce. {RADIUS_FORGOTTEN}", "no-bounce"
    return "In a bounce, turn gives the new vy and mirror the new y. Keep x and vx.", ""


@ball.part("move", needs=["get_position", "get_velocity"])
def flies_and_bounces(Ball: Any) -> None:
    for start in (200, 250, 8, 6), (300, 480, 8, 7), (500, 21, -8, -7.5), (780, 99, 8, 5):
        made, win = launched(Ball, *start)
        wanted = rules.Ball(*start)
        for frame in range(1, 6):
            was = wanted.vy
            wanted.fly()
            call(made.move)
            at = two_numbers(made.get_position, "get_position")
            speed = two_numbers(made.get_velocity, "get_velocity")
            after = f"launch{start} and {frame} {'move' if frame == 1 else 'moves'},"
            if not same((*at, *speed), (wanted.x, wanted.y, wanted.vx, wanted.vy)):
                advice, mistake = "A move adds vx to x, and vy to y.", "wrong-step"
                if same(at, start[:2]):
                    advice = "It has not moved. Each move should add the velocity to its position."
                    mistake = "not-moved"
                elif was != wanted.vy:
                    advice, mistake = bad_bounce(at[1], speed[1], wanted)
                    if TURN_DISCARDED.fits_the_code_of(Ball, False):
                        advice = f"{advice} {TURN_DISCARDED.advice}"
                raise NotYet(
                    f"After {after} the ball is at {pair(at)} with velocity {pair(speed)}. "
                    f"Expected {pair((wanted.x, wanted.y))} and {pair((wanted.vx, wanted.vy))}.",
                    advice,
                    win,
                    mistake,
                )
            expect_circle(win, at, after, "The numbers are right, but not the circle.")


@ball.part("serve", needs=["get_position", "get_velocity"], seconds=2)
def serves_from_the_middle(Ball: Any) -> None:
    made, win = launched(Ball, 100, 300, 0, 0)
    call(made.serve)
    advice = "A serve starts from the middle of the court, with a new velocity."
    expect_circle(win, (400, 250), "serve()", advice)
    expect(made.get_position, returns=(400, 250), advice=advice)
    serves = []
    for _ in range(1000):
        call(made.serve)
        serves.append(two_numbers(made.get_velocity, "get_velocity"))
    expect_speeds(serves)
    expect_directions(serves)
