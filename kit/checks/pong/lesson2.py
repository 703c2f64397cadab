"""The steps of "Paddles" that lead up to the game."""

import re
from itertools import product
from typing import Any

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.boxes import Box, box_of
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.shapes import ball_at, block_at, drawn, pair
from kit.checks.helpers.values import same
from kit.demos.pong_court import court
from kit.graphics import GraphWin, Rectangle
from kit.screens.headless import Headless
from kit.screens.script import hold

paddle = Step("pong.paddle", "A paddle", takes=["Paddle"], methods=["__init__", "get_y", "move"])
held = Step("pong.held", "Held keys", takes=["direction"])
controls = Step("pong.controls", "Two players at once", takes=["steer"])
crossing = Step("pong.crossing", "Stuck in a paddle", takes=["crossed"])
hit = Step("pong.hit", "The return", takes=["return_ball"])
point = Step("pong.point", "Whose point?", takes=["scorer"])

WRONG_SIDE = "A ball that goes out on the left is a point for the right player, and vice versa."


def paddle_box(win: GraphWin) -> Box:
    """The paddle, among any decorations: the rectangle that is nearest to its size."""
    found = [box_of(shape, win) for shape in drawn(win, Rectangle, "a Rectangle")]
    return min(found, key=lambda box: abs(box.width - 10) + abs(box.height - 100))


@paddle.part("__init__")
def draws_a_centred_paddle(Paddle: Any) -> None:
    for x in 25, 775:
        win = court()
        call(Paddle, win, x)
        if not (box := paddle_box(win)).matches(Box(x - 5, 200, x + 5, 300)):
            raise NotYet(
                f"Paddle(win, {x}) drew from {pair(box[:2])} to {pair(box[2:])}. "
                f"Expected ({x - 5}, 200) to ({x + 5}, 300).",
                "(x, 250) is its centre, so go half the width and half the height each way.",
                win,
                "wrong-corners",
            )


@paddle.part("get_y", needs=["__init__"])
def gives_its_centre(Paddle: Any) -> None:
    expect(Paddle(court(), 25).get_y, returns=250, advice="Return the y of its centre.")


@paddle.part("move", needs=["get_y"])
def moves_within_the_court(Paddle: Any) -> None:
    win = court()
    made, y = Paddle(win, 775), 250
    for dy in 5, -20, 0, 212, 5, 5, -5, -392, -5, -5, 5:
        call(made.move, dy)
        was, y, box = y, max(50, min(y + dy, 450)), paddle_box(win)
        if not box.matches(Box(770, y - 50, 780, y + 50)):
            advice, mistake = "Add dy to y, and move the rectangle there.", "wrong-step"
            if y != was + dy:
                advice = "A paddle reaches 50 each way, so its centre stops at exactly 50 and 450."
                mistake = "wrong-limit"
                if same(made.get_y(), y):
                    advice = (
                        "get_y is right, but the rectangle is elsewhere. "
                        "Move it by the change in y, which at a wall is less than dy."
                    )
                    mistake = "rectangle-adrift"
            raise NotYet(
                f"From y = {was}, move({dy}) put the paddle's centre at {pair((box.x, box.y))}. "
                f"Expected (775, {y}).",
                advice,
                win,
                mistake,
            )
        expect(made.get_y, returns=y, advice="The rectangle moved, so get_y must change too.")


def holding(screen: Headless, keys: list[str]) -> GraphWin:
    """A window in which these keys went down a while ago, and are still down."""
    win = court()
    for key in keys:
        screen.schedule(hold(screen.now, key, 1000))
    win.checkKey()
    win.checkKeys()
    return win


def spoken(keys: list[str]) -> str:
    """Which keys are held, for a message."""
    return f"With {' and '.join(keys) or 'no key'} held"


@held.part("follows the keys that are held")
def asks_about_the_keys_it_is_given(direction: Any) -> None:
    for keys in [], ["w"], ["s"]:
        try:
            with Headless() as screen:
                call(direction, holding(screen, keys), "w", "s")
        except Exception as error:
            if not (quoted := re.search(r"a key called '(\w+_key)'", str(error))):
                raise
            raise NotYet(
                f'There is no key called "{quoted[1]}". In quotes it is text, not your parameter.',
                f"Remove the quotes: win.isKeyDown({quoted[1]}).",
                mistake="quoted-parameter",
            ) from None


@held.part("follows the keys that are held")
def reads_held_keys(direction: Any) -> None:
    for up, down in ("w", "s"), ("Up", "Down"):
        for keys, wanted in ([up], -1), ([down], 1), ([], 0), (["x"], 0), ([up, down], 0):
            with Headless() as screen:
                win = holding(screen, keys)
                mistakes = {
                    "upside-down": (-wanted, "y grows downward, so up is -1."),
                    "hold-missed": (
                        0,
                        "Ask win.isKeyDown(up_key) and win.isKeyDown(down_key), with no quotes. "
                        "checkKey tells of a press only once, however long it is held.",
                    ),
                }
                if len(keys) == 2:
                    advice = (
                        "Opposite keys cancel, so test both before you return. Start at 0, and "
                        "let two separate ifs take 1 away and add 1."
                    )
                    mistakes = {"no-cancel": (call(direction, win, up, down), advice)}
                try:
                    expect(direction, win, up, down, returns=wanted, mistakes=mistakes)
                except NotYet as problem:
                    message = f"{spoken(keys)}, {problem.message}"
                    raise NotYet(message, problem.advice, mistake=problem.mistake) from None


class Paddle:
    """Stands in for the learner's paddle, so that a fault in theirs costs only its own step."""

    def __init__(self) -> None:
        self.y = 250.0

    def get_y(self) -> float:
        return self.y

    def move(self, dy: float) -> None:
        self.y += dy


@controls.part("moves each paddle by its own keys")
def lets_both_players_move(steer: Any) -> None:
    lefts, rights = [[], ["w"], ["s"], ["w", "s"]], [[], ["Up"], ["Down"], ["Up", "Down"]]
    for keys in sorted((a + b for a, b in product(lefts, rights)), key=len):
        left, right = Paddle(), Paddle()
        with Headless() as screen:
            call(steer, holding(screen, keys), left, right)
        moved = left.y - 250, right.y - 250
        wanted = 5 * (("s" in keys) - ("w" in keys)), 5 * (("Down" in keys) - ("Up" in keys))
        if moved == wanted:
            continue
        advice, mistake = "Move each paddle by 5 times its direction.", "wrong-step"
        if max(map(abs, moved)) > 500:
            advice = "steer makes one frame's moves, so it needs no loop. The game has the loop."
            mistake = "own-loop"
        elif all(wanted) and not all(moved):
            advice = "One player blocks the other. An if with elif runs only one of its branches."
            mistake = "one-at-a-time"
        elif moved == wanted[::-1]:
            advice, mistake = "W and S are for left. Up and Down are for right.", "swapped"
        raise NotYet(
            f"{spoken(keys)}, steer moved left by {moved[0]:g} and right by {moved[1]:g}. "
            f"Expected {wanted[0]} and {wanted[1]}.",
            advice,
            mistake=mistake,
        )


def scene(x: float, y: float, vx: float, left_y: float = 250, right_y: float = 250) -> GraphWin:
    """Two paddles and the ball, with a ring where it was a frame ago."""
    win = court()
    block_at(win, (20, left_y - 50, 30, left_y + 50))
    block_at(win, (770, right_y - 50, 780, right_y + 50))
    ball_at(win, x - vx, y, 10, "")
    ball_at(win, x, y, 10)
    return win


def crosses(x: float, vx: float, left: float = 40, right: float = 760) -> bool:
    """Whether the last frame took the ball outward to one of these lines, or over it."""
    return x - vx < right <= x or x <= left < x - vx


@crossing.part("is true only on the frame of the crossing")
def crosses_once(crossed: Any) -> None:
    right = [(764, 8), (760, 8), (759.5, 8), (767.5, 8), (768, 8), (772, 8), (764, -8), (760, -8)]
    right += [(756, -8), (775, 20), (764, 3), (400, 8)]
    cases = {case: crosses(*case) for x, vx in right for case in [(x, vx), (800 - x, -vx)]}
    mistakes = {
        "stuck-in-paddle": (
            lambda x, vx: not 40 < x < 760,
            "That is True on every frame past the line, so the ball would turn again and again, "
            "stuck in the paddle. Test where it was as well: x - vx.",
        ),
        "late-save": (
            lambda x, vx: x >= 760 if vx > 0 else x <= 40,
            "This ball was at or past the line a frame ago, at x - vx. It is too late to save.",
        ),
        "radius-forgotten": (
            lambda x, vx: crosses(x, vx, 30, 770),
            "The paddles' faces are at 30 and 770, but the ball's centre stops a radius short.",
        ),
        "one-side": (lambda x, vx: x - vx < 760 <= x, "Test the left line too, at 40."),
    }
    advice = "A frame ago, at x - vx, it was short of the line. Now it is on the line or past it."
    expect_cases(crossed, cases, advice, mistakes, lambda x, vx: scene(x, 250, vx))


class Ball:
    """Stands in for the learner's ball, as far as a return needs it."""

    def __init__(self, x: float, y: float, vx: float, vy: float) -> None:
        self.launch(x, y, vx, vy)

    def launch(self, x: float, y: float, vx: float, vy: float) -> None:
        self.x, self.y, self.vx, self.vy = x, y, vx, vy

    def get_position(self) -> tuple[float, float]:
        return self.x, self.y

    def get_velocity(self) -> tuple[float, float]:
        return self.vx, self.vy


def tried(return_ball: Any, x: float, vx: float, below: float, returned: bool) -> None:
    """Offer a ball to the right paddle, `below` its centre, and then the same to the left one."""
    for at, speed, line, paddles in (x, vx, 760, (120, 300)), (800 - x, -vx, 40, (300, 120)):
        start = at, 300 + below, speed, 6
        ball = Ball(*start)
        call(return_ball, ball, *paddles)
        got = ball.x, ball.y, ball.vx, ball.vy
        wanted = (2 * line - at, start[1], -speed, 6) if returned else start
        if same(got, wanted):
            continue
        advice, mistake = "Reverse vx and mirror x in the line. Keep y and vy.", "wrong-return"
        if not returned and not crosses(at, speed):
            advice = "It did not cross in this frame. Ask crossed, or it can stick in the paddle."
            mistake = "stuck-in-paddle"
        elif not returned or got == start:
            advice = "It is a hit if abs(y - paddle_y) <= 50, for the paddle that it is heading to."
            mistake = "wrong-reach"
        elif ball.x == line != at:
            advice, mistake = "That loses the overshoot. 4 past becomes 4 short.", "clamped"
        raise NotYet(
            f"With left_y = {paddles[0]} and right_y = {paddles[1]}, a ball at {pair(start[:2])} "
            f"with velocity {pair(start[2:])} was left at {pair(got[:2])} with {pair(got[2:])}. "
            f"Expected {pair(wanted[:2])} with {pair(wanted[2:])}.",
            advice,
            scene(*start[:3], *paddles),
            mistake,
        )


@hit.part("returns a ball that meets a paddle")
def returns_a_hit(return_ball: Any) -> None:
    for x, vx, below in (764, 8, 0), (760, 8, 30), (767, 8, -50), (761, 8, 50), (760.5, 1, 9):
        tried(return_ball, x, vx, below, returned=True)


@hit.part("leaves any other ball alone")
def leaves_a_miss(return_ball: Any) -> None:
    misses = (764, 8, 50.5), (764, 8, -50.5), (764, 8, -180)
    for x, vx, below in *misses, (772, 8, 0), (764, -8, 0), (600, 8, 0):
        tried(return_ball, x, vx, below, returned=False)


@point.part("names the side that scores")
def gives_the_point_to_the_other_side(scorer: Any) -> None:
    def side(x: float, edge: float = 10) -> str:
        return "right" if x <= edge else "left" if x >= 800 - edge else ""

    cases = {(x,): side(x) for x in (8, 792, 400, 10, 790, 10.5, 789.5, -5, 805)}
    mistakes = {
        "wrong-side": (lambda x: side(800 - x), WRONG_SIDE),
        "radius-forgotten": (
            lambda x: side(x, 0),
            "x is the ball's centre. With radius 10, it meets the ends at 10 and 790.",
        ),
    }
    advice = 'Return "right" at 10 or less, "left" at 790 or more, and "" in between.'
    expect_cases(scorer, cases, advice, mistakes, lambda x: scene(x, 100, 0))
