"""Shows what a learner's Pong AI does, and where their functions say that the ball will go."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, pairwise
from numbers import Real
from typing import NamedTuple

from kit.games.guard import BadAnswer, Guard, quoted
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.pong import rules
from kit.games.pong.ai import AI
from kit.games.pong.matches import ask, vet
from kit.games.pong.rules import BOTTOM, HEIGHT, LINES, MIDDLE, RADIUS, REACH, TOP, WIDTH, View
from kit.graphics import GraphWin
from kit.graphics.errors import bad_call, show

Spot = tuple[float, float]
Formula = Callable[..., float]

NIGHT, FLOOR, MIRRORED, FAINT = "#0b1030", "#242a66", "#141942", "#9aa7dd"
GOLD, BLUE, PINK = "#ffd23f", "#38e1ff", "#ff6ac1"
SPAN = BOTTOM - TOP
SPEED = 4
STEEPEST = 12  # the largest vy whose straight line stays inside five courts
SERVES = (
    (400, 250, 8, 6),
    (760, 120, -8, 7),
    (40, 460, 8, 6),
    (400, 250, -8, -9),
    (40, 60, 8, -9),
)


class Plan(NamedTuple):
    """Draws in the court's coordinates, shrunk by `scale`, with (0, 0) at `left`, `top`."""

    layer: Layer
    left: float = 0
    top: float = 0
    scale: float = 1

    def at(self, x: float, y: float) -> Spot:
        """The pixel for a place in the court. A wild y stays near enough to draw."""
        return self.left + x * self.scale, self.top + max(-9999, min(y, 9999)) * self.scale

    def court(self, copy: int = 0) -> None:
        """The space that the ball's centre can reach, or a mirrored copy above or below it."""
        top, fill = TOP + copy * SPAN, MIRRORED if copy else FLOOR
        self.layer.box(*self.at(0, top), *self.at(WIDTH, top + SPAN), fill, outline=FAINT)

    def path(self, spots: Iterable[Spot], color: str, width: float = 2) -> None:
        """Join up places."""
        for start, end in pairwise(spots):
            self.layer.line(*self.at(*start), *self.at(*end), color, width)

    def ball(self, x: float, y: float, color: str = "white") -> None:
        """A ball, never too small to see."""
        self.layer.circle(*self.at(x, y), max(4, RADIUS * self.scale), color)

    def paddle(self, line_x: float, y: float) -> None:
        """The paddle that meets the ball at `line_x`."""
        x = line_x + (RADIUS if line_x > WIDTH / 2 else -2 * RADIUS)
        self.layer.box(*self.at(x, y - REACH), *self.at(x + 10, y + REACH), PINK)


def flight(x: float, y: float, vx: float, vy: float, line_x: float) -> list[Spot]:
    """The corners of a ball's path: its start, each bounce, and its arrival at `line_x`."""
    end = y + vy * (line_x - x) / vx
    low, high = sorted((y, end))
    walls = (TOP + SPAN * n for n in range(int(low // SPAN) - 1, int(high // SPAN) + 1))
    met = sorted((wall for wall in walls if low < wall < high), reverse=vy < 0)
    bounces = [(x + vx * (wall - y) / vy, rules.fold(wall)) for wall in met]
    return [(x, y), *bounces, (line_x, rules.fold(end))]


@titled("Hold the ball still")
def trace(ai: AI) -> None:
    """Graph the paddle's height while `ai` follows a ball that the learner places."""
    vet("trace", [ai], [])
    ball_y, paddle_y = 332.0, MIDDLE
    heights = deque([paddle_y], maxlen=60)
    with window("Hold the ball still", WIDTH, HEIGHT, "Up", "Down") as win, Guard() as guard:
        _backdrop(
            win, "Click, or hold Up or Down, to move the ball. The line is the paddle's past."
        )
        plan, ticker = Plan(Layer(win)), Ticker(20)
        while "Escape" not in win.checkKeys():
            for _ in range(ticker.wait()):
                wanted = pressed[1] if (pressed := _pressed(win)) else ball_y + 3 * _arrows(win)
                ball_y = max(TOP, min(wanted, BOTTOM))
                move = ask(guard, ai, View(720, ball_y, 8, 0, paddle_y, MIDDLE, SPEED))
                paddle_y += max(-SPEED, min(move, SPEED))
                paddle_y = max(REACH, min(paddle_y, HEIGHT - REACH))
                heights.appendleft(paddle_y)
                plan.layer.clear()
                plan.path(((770 - 12 * age, y) for age, y in enumerate(heights)), PINK)
                plan.ball(720, ball_y)
                plan.paddle(LINES[1], paddle_y)
                plan.layer.text(WIDTH / 2, 65, f"ball at {ball_y:g}, paddle at {paddle_y:g}", 22)


@titled("How far can the paddle get?")
def countdown(frames_to: Formula) -> None:
    """Count down to each arrival, and show the heights that a paddle can still move to."""
    _vet("countdown", frames_to)
    with window("How far can the paddle get?", WIDTH, HEIGHT) as win, Guard() as guard:
        _backdrop(win, "The blue bar shows how far the paddle's centre can get in the time left.")
        for plan, ball, line_x in _rallies(win):
            frames = _number(guard, frames_to, ball.x, ball.vx, line_x)
            plan.path([(line_x, MIDDLE + way * SPEED * frames) for way in (-1, 1)], BLUE, 6)
            plan.paddle(line_x, MIDDLE)
            plan.layer.text(WIDTH / 2, 65, f"{frames:.0f} frames to go", 22)


@titled("Where will it land?")
def landing(predict_y: Formula) -> None:
    """Serve balls at a paddle that stands wherever `predict_y` says."""
    _vet("landing", predict_y)
    with window("Where will it land?", WIDTH, HEIGHT) as win, Guard() as guard:
        _backdrop(win, "The paddle stands wherever your function says that the ball will arrive.")
        for plan, ball, line_x in _rallies(win):
            y = _number(guard, predict_y, ball.x, ball.y, ball.vx, ball.vy, line_x)
            plan.paddle(line_x, y)
            plan.layer.text(WIDTH / 2, 65, f"You predict y = {y:.0f}", 22)


@titled("Through the mirrors")
def mirrors(unfolded_y: Formula, fold: Formula | None = None) -> None:
    """Aim a ball, and see the straight line of `unfolded_y` and what `fold` makes of it."""
    _vet("mirrors", unfolded_y, *([] if fold is None else [fold]))
    with window("Through the mirrors", 800, 620, "Up", "Down") as win, Guard() as guard:
        win.setBackground(NIGHT)
        scenery, layer = Layer(win), Layer(win)
        tower, court = Plan(scenery, 15, 247, 0.25), Plan(scenery, 260, 147, 0.65)
        court.court()
        for copy in range(-2, 3):
            tower.court(copy)
            name = ("real court", "mirrored", "mirrored twice")[abs(copy)]
            scenery.text(*tower.at(20, 55 + copy * SPAN), name, 12, FAINT, align="left")
        scenery.text(520, 60, "Drag to aim the ball, or hold Up or Down.", 20)
        scenery.text(520, 132, "The real court. The thin line is the ball's true path.", 14, FAINT)
        tower, court = tower._replace(layer=layer), court._replace(layer=layer)
        vy, shown, ticker = 5.0, None, Ticker()
        while "Escape" not in win.checkKeys():
            if pressed := _pressed(win):
                plan = tower if pressed[0] < court.left - 20 else court
                x, y = plan.at(LINES[0], MIDDLE)
                vy = 8 * (pressed[1] - y) / max(pressed[0] - x, 1)
            vy = round(max(-STEEPEST, min(vy + 0.1 * _arrows(win), STEEPEST)), 1)
            if vy != shown:
                shown = vy
                layer.clear()
                _draw_aim(guard, tower, court, vy, unfolded_y, fold)
            ticker.wait()


def _draw_aim(
    guard: Guard, tower: Plan, court: Plan, vy: float, unfolded_y: Formula, fold: Formula | None
) -> None:
    ball, say = (LINES[0], MIDDLE, 8, vy), court.layer.text
    xs = range(LINES[0] + 12, LINES[1] + 1, 12)
    straight = [(x, _number(guard, unfolded_y, *ball, x)) for x in xs]
    say(520, 505, f"vx = 8, vy = {vy:g}", 18)
    say(520, 540, f"Straight line: unfolded_y gives {straight[-1][1]:.0f}", 18, GOLD)
    for plan in tower, court:
        plan.path(flight(*ball, LINES[1]), FAINT, 1)
    tower.path([ball[:2], *straight], GOLD)
    tower.ball(*straight[-1], GOLD)
    if fold is None:
        court.path([ball[:2], *(spot for spot in straight if -30 < spot[1] < 530)], GOLD, 3)
    else:
        folded = [(x, _number(guard, fold, y)) for x, y in straight]
        for spot in folded:
            court.layer.circle(*court.at(*spot), 3, BLUE)
            tower.layer.circle(*tower.at(*spot), 1.5, BLUE)
        court.paddle(*folded[-1])
        say(520, 575, f"Dots: fold turns that into {folded[-1][1]:.0f}", 18, BLUE)
    for plan in tower, court:
        plan.ball(*ball[:2])


def _rallies(win: GraphWin) -> Iterator[tuple[Plan, rules.Ball, float]]:
    """Fly ball after ball to a paddle until Esc, giving each frame to be drawn on."""
    plan, ticker = Plan(Layer(win)), Ticker(30)
    for serve in cycle(SERVES):
        ball, line_x = rules.Ball(*serve), LINES[serve[2] > 0]
        while ball.x != line_x:
            plan.layer.clear()
            plan.path(flight(*serve, ball.x), FAINT)
            plan.ball(ball.x, ball.y)
            yield plan, ball, line_x
            while not ticker.wait():
                pass
            if "Escape" in win.checkKeys():
                return
            ball.fly()


def _backdrop(win: GraphWin, caption: str) -> None:
    win.setBackground(NIGHT)
    plan = Plan(Layer(win))
    plan.court()
    plan.layer.text(WIDTH / 2, 32, caption, 15, FAINT)


def _pressed(win: GraphWin) -> Spot | None:
    """Where the mouse is held, or was clicked too briefly to be seen held."""
    click = win.checkMouse()
    point = win.getPointer() if win.isMouseDown() else click
    return (point.getX(), point.getY()) if point else None


def _arrows(win: GraphWin) -> int:
    return win.isKeyDown("Down") - win.isKeyDown("Up")


def _vet(demo: str, *functions: object) -> None:
    for function in functions:
        if not callable(function):
            example = f"play(pong_paths.{demo}, your_function)"
            raise bad_call(demo, "a function, with no () after its name", (function,), example)


def _number(guard: Guard, function: Formula, *args: float) -> float:
    value: object = guard.call(function, *args)
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's arrays of one number
    if isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value):
        return float(value)
    raise BadAnswer(
        f"{quoted(function, args)} returned {show(value)}, which cannot be drawn.\n"
        "It should return a number. Its check will tell you more."
    )
