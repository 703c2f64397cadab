"""What happens at the ends of the court: a crossing, a return or a point."""

from dataclasses import astuple, dataclass, replace

from kit.checks import Case, Mistake, Step
from kit.checks.helpers.shapes import ball_at, block_at
from kit.checks.helpers.values import same
from kit.demos.pong_court import court
from kit.graphics import GraphWin

crossing = Step("pong.crossing", "Stuck in a paddle", takes=["crossed"])
hit = Step("pong.hit", "The return", takes=["return_ball"], saves="my_return")
point = Step("pong.point", "Whose point?", takes=["scorer"], saves="my_scorer")

WRONG_SIDE = "A ball that goes out on the left is a point for the right player, and vice versa."
REACH = "It is a hit if abs(y - paddle_y) <= 50, for the paddle that it is heading to."
RETURN = "Reverse vx and mirror x in the line. Keep y and vy."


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


AT_THE_RIGHT = [(764, 8), (760, 8), (759.5, 8), (767.5, 8), (768, 8), (772, 8), (764, -8)]
AT_THE_RIGHT += [(760, -8), (756, -8), (775, 20), (764, 3), (400, 8)]

crossing.cases(
    "is true only on the frame of the crossing",
    [case for x, vx in AT_THE_RIGHT for case in [(x, vx), (800 - x, -vx)]],
    like=crosses,
    advice="A frame ago, at x - vx, it was short of the line. Now it is on the line or past it.",
    picture=lambda x, vx: scene(x, 250, vx),
    mistakes=[
        Mistake(
            "stuck-in-paddle",
            "That is True on every frame past the line, so the ball would turn again and again, "
            "stuck in the paddle. A frame ago, at x - vx, it had not crossed.",
            lambda x, vx: not 40 < x < 760,
        ),
        Mistake(
            "late-save",
            "This ball was at or past the line a frame ago, at x - vx. It is too late to save.",
            lambda x, vx: x >= 760 if vx > 0 else x <= 40,
        ),
        Mistake(
            "radius-forgotten",
            "The paddles' faces are at 30 and 770, but the ball's centre stops a radius short.",
            lambda x, vx: crosses(x, vx, 30, 770),
        ),
        Mistake("one-side", "The left line, at 40, counts too.", lambda x, vx: x - vx < 760 <= x),
    ],
)


@dataclass
class Ball:
    """Stands in for the learner's ball, as far as a return needs it."""

    x: float
    y: float
    vx: float
    vy: float

    def launch(self, x: float, y: float, vx: float, vy: float) -> None:
        self.x, self.y, self.vx, self.vy = x, y, vx, vy

    def get_position(self) -> tuple[float, float]:
        return self.x, self.y

    def get_velocity(self) -> tuple[float, float]:
        return self.vx, self.vy


def bounce(ball: Ball, left_y: float, right_y: float, reach: float = 50, **wrong: float) -> Ball:
    """Returns a hit, in place. `wrong` replaces some of the numbers that it is launched with."""
    line, paddle_y = (760, right_y) if ball.vx > 0 else (40, left_y)
    if crosses(ball.x, ball.vx) and abs(ball.y - paddle_y) <= reach:
        vars(ball).update({"x": 2 * line - ball.x, "vx": -ball.vx} | wrong)
    return ball


def at_both_ends(*balls: tuple[float, float, float], blame: Mistake | None = None) -> list[Case]:
    """Each ball is x, vx, and how far it is below the centre of the right paddle."""
    advice, wrong = (blame.advice, {blame: ...}) if blame else ("", {})
    return [
        Case(ball, *paddles, leaves=bounce(replace(ball), *paddles), advice=advice, wrong=wrong)
        for x, vx, below in balls
        for ball, paddles in [
            (Ball(x, 300 + below, vx, 6), (120, 300)),
            (Ball(800 - x, 300 + below, -vx, 6), (300, 120)),
        ]
    ]


hit.share(
    matches=lambda got, right: same(astuple(got), astuple(right)),
    picture=lambda ball, left_y, right_y: scene(ball.x, ball.y, ball.vx, left_y, right_y),
)
hit.cases(
    "returns a ball that meets a paddle",
    at_both_ends((764, 8, 0), (760, 8, 30), (767, 8, -50), (761, 8, 50), (760.5, 1, 9)),
    advice=f"{REACH} {RETURN}",
    mistakes=[
        Mistake(
            "clamped",
            "That loses the overshoot. 4 past becomes 4 short.",
            lambda ball, *paddles: bounce(ball, *paddles, x=760 if ball.vx > 0 else 40),
        ),
        Mistake(
            "wrong-reach",
            REACH,
            [
                lambda ball, left_y, right_y: bounce(ball, left_y, left_y),
                lambda ball, left_y, right_y: bounce(ball, right_y, right_y),
                lambda ball, left_y, right_y: bounce(ball, left_y, right_y, reach=49),
            ],
        ),
        Mistake(
            "wrong-return",
            RETURN,
            [
                lambda ball, *paddles: bounce(ball, *paddles, x=ball.x),
                lambda ball, *paddles: bounce(ball, *paddles, vx=ball.vx),
                lambda ball, *paddles: bounce(ball, *paddles, vy=-ball.vy),
            ],
        ),
    ],
)

TOO_FAR = Mistake("wrong-reach", REACH)
NOT_CROSSING = Mistake(
    "stuck-in-paddle", "It did not cross a paddle's line in this frame, so it should be left alone."
)
hit.cases(
    "leaves any other ball alone",
    at_both_ends((764, 8, 50.5), (764, 8, -50.5), (764, 8, -180), blame=TOO_FAR)
    + at_both_ends((772, 8, 0), (764, -8, 0), (600, 8, 0), blame=NOT_CROSSING),
)


def scorer(x: float, edge: float = 10) -> str:
    return "right" if x <= edge else "left" if x >= 800 - edge else ""


point.cases(
    "names the side that scores",
    [(x,) for x in (8, 792, 400, 10, 790, 10.5, 789.5, -5, 805)],
    like=scorer,
    advice='Return "right" at 10 or less, "left" at 790 or more, and "" in between.',
    picture=lambda x: scene(x, 100, 0),
    mistakes=[
        Mistake("wrong-side", WRONG_SIDE, lambda x: scorer(800 - x)),
        Mistake(
            "radius-forgotten",
            "x is the ball's centre. With radius 10, it meets the ends at 10 and 790.",
            lambda x: scorer(x, 0),
        ),
    ],
)
