"""The rack, the pockets and the cue."""

import math
import re
from itertools import combinations
from typing import Any

import numpy as np

from kit.checks import NotYet, Step, advise, call, expect, expect_answer
from kit.checks.helpers.values import describe, same
from kit.checks.pool.exercise import expect_vectors
from kit.games.layer import Layer
from kit.games.pool.table import DIAMETER, FOOT_SPOT, HEAD_SPOT, POCKETS, XY, kind
from kit.graphics import GraphWin, Line, Text

triangle = Step("pool.triangle", "The triangle", takes=["triangle"])
rack = Step("pool.rack", "The rack", takes=["create_balls"])
pockets = Step("pool.pockets", "The pockets", takes=["check_pockets"])
launch = Step("pool.launch", "Aim and power", takes=["launch_velocity"])
cue = Step(
    "pool.cue", "The Cue class", takes=["Cue"], methods=["__init__", "aim", "hide", "strike"]
)

SPACING = 20.5


class Ball:
    """Stands in for the learner's Ball, with the same public names and no picture."""

    def __init__(self, number: int, place: XY) -> None:
        self.number, self.alive, self.drops = number, True, 0
        self.position, self.velocity = np.array(place, float), np.zeros(2)

    def __repr__(self) -> str:
        return f"<ball {self.number} at {describe(tuple(self.position))}>"

    def show(self) -> None:
        """There is nothing to show."""

    def is_moving(self) -> bool:
        return bool(self.velocity.any())

    def drop(self) -> None:
        self.alive, self.velocity, self.drops = False, np.zeros(2), self.drops + 1


def _cloth() -> GraphWin:
    win = GraphWin("Pool", 800, 400)
    win.setBackground("#1f9460")
    return win


def _places(apex: XY, spacing: float, across: float = math.sqrt(3) / 2) -> list[XY]:
    return [
        (apex[0] + row * spacing * across, apex[1] + (seat - row / 2) * spacing)
        for row in range(5)
        for seat in range(row + 1)
    ]


def _expect_triangle(triangle: Any, apex: XY, spacing: float) -> None:
    got, wanted = expect_answer(triangle, np.array(apex, float), spacing), _places(apex, spacing)
    if same(got, wanted, 0.1):
        return
    text = f"triangle({describe(apex)}, {spacing})"
    if not isinstance(got, list | tuple | np.ndarray) or any(np.shape(p) != (2,) for p in got):
        raise NotYet(f"{text} returned {describe(got)}.", "Return a list of (x, y) positions.")
    if len(got) != len(wanted):
        advice = "Rows 0 to 4 have 1 to 5 seats: range(row + 1)."
        raise NotYet(f"{text} gave {len(got)} places, not 15.", advice, mistake="wrong-count")
    layer = Layer(GraphWin("Triangle", 440, 300))
    layer.text(220, 16, "Discs: your places. Rings: the right ones.", 14, "black")
    for places, fill, outline in (got, "#f5c211", ""), (wanted, "", "black"):
        for place in places:
            x, y = (np.array(place, float) - apex) * 40 / spacing + (140, 160)
            layer.circle(x, y, 20, fill, outline=outline)
    index = next(i for i in range(15) if not same(got[i], wanted[i], 0.1))
    advice, slug = "Go row by row from the apex, and down each row from its top.", ""
    if same(got, _places(apex, spacing, 1), 0.1):
        advice, slug = "The rows nest, so they are only spacing * √3 / 2 apart.", "rows-apart"
    elif len({id(place) for place in got}) == 1:
        slug = "one-array"
        advice = (
            "Every place is the very same array: p = apex makes a second name, not a copy. "
            "Make a new array for each, as in apex + np.array([right, down])."
        )
    elif same([np.add(place, apex) for place in got], wanted, 0.1):
        advice, slug = "The shape is right. Now add apex to each place.", "apex-left-out"
    message = f"In {text}, place {index} is {describe(got[index])}, not {describe(wanted[index])}."
    raise NotYet(message, advice, layer.win, slug)


@triangle.part("fifteen places, row by row")
def lays_out_any_triangle(triangle: Any) -> None:
    _expect_triangle(triangle, FOOT_SPOT, 20)
    _expect_triangle(triangle, (150, 120), 31)


def _racked(create_balls: Any) -> tuple[GraphWin, Any]:
    win = _cloth()
    balls = expect_answer(create_balls, win)
    if not isinstance(balls, list | tuple) or not all(hasattr(b, "position") for b in balls):
        raise NotYet(f"create_balls(win) returned {describe(balls)}.", "Return a list of Balls.")
    return win, balls


@rack.part("sixteen balls, the cue ball first", seconds=3)
def has_every_ball(create_balls: Any) -> None:
    win, balls = _racked(create_balls)
    numbers = [int(ball.number) for ball in balls]
    if sorted(numbers) != list(range(16)):
        message = f"The balls are numbered {sorted(numbers)}. Expected 0 to 15, once each."
        raise NotYet(message, picture=win, mistake="wrong-numbers")
    if numbers[0] != 0 or not same(balls[0].position, HEAD_SPOT, 1e-6):
        message = f"The list starts with ball {numbers[0]}, at {describe(balls[0].position)}."
        raise NotYet(message, "Start with ball 0, at (200, 200).", win, "cue-ball-misplaced")


@rack.part("a proper rack", needs=["sixteen balls, the cue ball first"], seconds=5)
def racks_by_the_rules(create_balls: Any) -> None:
    for _ in range(12):  # A shuffled rack could be right once by luck.
        win, balls = _racked(create_balls)
        numbers = []
        for place in _places(FOOT_SPOT, SPACING):
            numbers += [ball.number for ball in balls if same(ball.position, place, 0.1)]
        if len(numbers) != 15:
            pairs = combinations(balls, 2)
            crowded = any(math.dist(a.position, b.position) < DIAMETER - 0.1 for a, b in pairs)
            message = "Some balls overlap." if crowded else "The balls are not in their places."
            advice = "Give each ball one place from triangle(np.array([600, 200]), 20.5)."
            raise NotYet(message, advice, win, "off-the-triangle")
        if numbers[4] != 8:
            message = f"Ball {numbers[4]} is in the middle of the third row. Expected the 8."
            raise NotYet(message, "That is the place with index 4.", win, "eight-misplaced")
        if kind(numbers[10]) == kind(numbers[14]):
            message = f"The back corners, {numbers[10]} and {numbers[14]}, are of the same group."
            raise NotYet(
                message, "Places 10 and 14 need a solid and a stripe.", win, "same-corners"
            )


def _expect_pots(check_pockets: Any, balls: list[Ball], fall: list[Ball], **options: Any) -> None:
    layer = Layer(_cloth())
    for x, y in POCKETS:
        layer.circle(x, y, 22, "black")
    for ball in balls:
        x, y = ball.position
        layer.circle(x, y, 10, "white")
        layer.text(x, y, ball.number, 12, "black")
    given, kinds = list(balls), [kind(ball.number) for ball in fall]
    expect(check_pockets, given, returns=kinds, picture=layer.win, **options)
    if given != balls:
        advice = "Leave it in the list: alive says whether it is in play."
        raise NotYet("check_pockets took a ball out of the list.", advice, mistake="removed")
    for ball in balls:
        if ball in fall and not ball.drops:
            message = f"Ball {ball.number} is in a pocket, but was not dropped."
            raise NotYet(message, "Call ball.drop().", layer.win, "not-dropped")
        if ball.drops and ball not in fall:
            raise NotYet(f"Ball {ball.number} was dropped, but should not be.", picture=layer.win)


@pockets.part("drops a ball in any pocket")
def uses_all_six(check_pockets: Any) -> None:
    for place in (12, 12), (400, 15), (788, 12), (12, 388), (400, 378.1), (788, 388):
        balls = [Ball(0, HEAD_SPOT), Ball(3, place)]
        _expect_pots(check_pockets, balls, balls[1:], advice="Its centre is less than 22 from one.")


@pockets.part("leaves the others")
def leaves_near_misses(check_pockets: Any) -> None:
    advice = "A centre must be less than 22 from a pocket's, in a straight line."
    for place in (300, 200), (400, 22), (17, 17):
        _expect_pots(check_pockets, [Ball(3, place)], [], advice=advice)


@pockets.part("names each ball that drops", needs=["drops a ball in any pocket"])
def names_the_kinds(check_pockets: Any) -> None:
    for number in 0, 1, 7, 8, 9, 15:
        ball = Ball(number, (400, 15))
        _expect_pots(check_pockets, [ball], [ball])
    balls = [Ball(0, (788, 388)), Ball(9, (12, 12)), Ball(2, (400, 15)), Ball(5, (788, 12))]
    mistakes = {"first-only": (["cue"], "Return after the loop, when every ball has been tried.")}
    _expect_pots(check_pockets, balls, balls, mistakes=mistakes)


@pockets.part("counts a ball only once")
def skips_dropped_balls(check_pockets: Any) -> None:
    ball = Ball(3, (12, 12))
    ball.alive = False
    mistakes = {"potted-again": (["solid"], "This ball had already dropped. Look at ball.alive.")}
    _expect_pots(check_pockets, [ball], [], mistakes=mistakes)


@launch.part("further is harder")
def grows_with_distance(launch_velocity: Any) -> None:
    mistakes = {"backwards": ((-6, -8), "The way to the pointer is pointer - position.")}
    expect_vectors(launch_velocity, [(200, 200), (260, 280)], (6, 8), mistakes=mistakes)
    expect_vectors(launch_velocity, [(300, 100), (51, 100)], (-24.9, 0))
    expect_vectors(launch_velocity, [(300, 100), (300, 100.5)], (0, 0.05))


@launch.part("never faster than 25")
def stops_at_full_power(launch_velocity: Any) -> None:
    mistakes = {
        "no-limit": ((40, -30), "Power stops at 1, however far away the pointer is."),
        "limit-each-part": ((25, -25), "Limit the length. Limiting x and y changes the direction."),
    }
    expect_vectors(launch_velocity, [(100, 350), (500, 50)], (20, -15), mistakes=mistakes)
    expect_vectors(launch_velocity, [(300, 100), (49, 100)], (-25, 0))


@launch.part("the pointer on the ball")
def is_zero_on_the_ball(launch_velocity: Any) -> None:
    advice = "The distance is 0 here, and nothing can be divided by 0."
    expect_vectors(launch_velocity, [(200, 200), (200, 200)], (0, 0), advice)


def _aim(made: Any, position: XY, pointer: XY) -> None:
    call(made.aim, np.array(position, float), np.array(pointer, float))


def _showing(win: GraphWin) -> list[Any]:
    return [item for item in win.items if not isinstance(item, Text) or item.getText()]


@cue.part("__init__")
def starts_unseen(Cue: Any) -> None:
    call(Cue, win := _cloth())
    if _showing(win):
        raise NotYet("Cue(win) drew something.", "Leave the drawing to aim.", win)


@cue.part("aim", needs=["__init__"])
def draws_one_stick_and_its_power(Cue: Any) -> None:
    made, first = Cue(win := _cloth()), 0
    # Whole-pixel ends may be 1 out, except straight to the right, where nothing is rounded.
    aims = ((300, 250), (360, 330), 40, 1), ((500, 200), (100, 200), 100, 1)
    for at, to, percent, within in *aims, ((300, 250), (305, 250), 2, 0.5):
        _aim(made, at, to)
        first = first or len(win.items)
        if len(win.items) > first:
            advice = "Start aim with self.hide()."
            raise NotYet("Aiming again left the old shapes behind.", advice, win, "old-stick")
        way = (np.array(to) - at) / math.dist(at, to)
        wanted = sorted(tuple((at - way * back).tolist()) for back in (15, 215))
        lines = [item for item in win.items if isinstance(item, Line)]
        if not lines:
            advice = "Making a Line does not show it. Call its .draw(self.win) as well."
            raise NotYet("After aim there is no Line in the window.", advice, win, "not-drawn")
        ends = [sorted((p.getX(), p.getY()) for p in (s.getP1(), s.getP2())) for s in lines]
        if not any(same(each, wanted, within) for each in ends):
            layer = Layer(win)
            layer.circle(*at, 10, "white")
            layer.text(*to, "+ pointer", 14)
            for x, y in wanted:
                layer.circle(x, y, 6, "", outline="white", width=2)
            raise NotYet(
                f"Aiming from {at} at {to} should draw a Line between the rings, "
                f"{describe(wanted[0])} and {describe(wanted[1])}.",
                "Its ends are 15 and 215 behind the ball, on the side away from the pointer.",
                win,
                "stick-misplaced",
            )
        words = " ".join(str(item.getText()) for item in win.items if isinstance(item, Text))
        if not re.search(rf"(?<![\d.]){percent}(\.0+)? ?%", words):
            message = f'Aiming from {at} at {to} shows "{words}". Expected "Power: {percent}%".'
            raise NotYet(message, "A speed of 25 is 100%.", win, "wrong-power")
    _aim(made, (300, 250), (375, 255))
    for item in win.items:
        if isinstance(item, Text) and re.search(r"\.\d{4}", words := str(item.getText())):
            advise(f'The label can read "{words}". Put round(...) around the percentage.')


@cue.part("aim")
def copes_with_no_direction(Cue: Any) -> None:
    made = Cue(win := _cloth())
    advice = "There is no direction then. Draw the stick only if the speed is more than 0."
    fault = NotYet(
        "With the pointer on the ball, aim divides by 0.", advice, mistake="no-direction"
    )
    try:
        with np.errstate(invalid="raise", divide="raise"):
            _aim(made, (200, 200), (200, 200))
    except (FloatingPointError, ZeroDivisionError):
        raise fault from None
    win.close()


@cue.part("hide", needs=["aim"])
def clears_the_table(Cue: Any) -> None:
    made = Cue(win := _cloth())
    _aim(made, (300, 250), (360, 330))
    for _ in range(2):
        call(made.hide)
        if _showing(win):
            raise NotYet("hide() left something showing.", "Undraw each shape.", win, "not-hidden")


@cue.part("strike", needs=["aim", "hide"])
def launches_the_last_aim(Cue: Any) -> None:
    made, ball = Cue(win := _cloth()), Ball(0, (300, 250))
    _aim(made, (300, 250), (100, 100))
    _aim(made, (300, 250), (360, 330))
    call(made.strike, ball)
    if not same(ball.velocity, (6, 8), 1e-6):
        message = f"After strike(ball), its velocity is {describe(ball.velocity)}, not [6, 8]."
        raise NotYet(message, "Give it the velocity from the latest aim.", mistake="not-launched")
    if _showing(win):
        raise NotYet("The cue still shows after strike.", "Call self.hide().", win, "not-hidden")
