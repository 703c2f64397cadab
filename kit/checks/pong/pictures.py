"""Pictures of where a ball really goes, and of where the learner sent the paddle."""

from kit.checks.helpers.shapes import backdrop
from kit.checks.helpers.values import plain
from kit.demos.pong_paths import GOLD, NIGHT, PINK, Plan, flight
from kit.games.layer import Layer
from kit.games.pong.matches import Miss
from kit.games.pong.rules import HEIGHT, LINES, View
from kit.graphics import GraphWin


def prediction(x: float, y: float, vx: float, vy: float, line_x: float, *, got: object) -> GraphWin:
    """The true path to `line_x`, and a paddle at the height that was predicted."""
    path, said = flight(x, y, vx, vy, line_x), plain(got)
    plan = _court(f"Line: the true path, which arrives at y = {path[-1][1]:g}")
    plan.path(path, GOLD)
    plan.ball(x, y)
    plan.ball(*path[-1], GOLD)
    plan.layer.text(*plan.at(x + 6 * vx, y + (35 if vy < 0 else -35)), "start", 12)
    if isinstance(said, int | float) and abs(said) < 1e9:
        height = float(said)
        plan.paddle(line_x, max(-20, min(height, HEIGHT + 20)))
        outside = "" if 0 <= height <= HEIGHT else ", outside the court"
        _caption(plan, f"Paddle: you sent it to y = {height:g}{outside}")
    return plan.layer.win


def moment(view: View, move: float) -> GraphWin:
    """A ball, a paddle, and the way that the paddle went."""
    plan = _court(f"The ball is at y = {view.y:g}, and the paddle at {view.paddle_y:g}")
    plan.ball(view.x, view.y)
    plan.paddle(LINES[1], view.paddle_y)
    if move:
        x, y = plan.at(745, view.paddle_y)
        plan.layer.line(x, y, x, y + (30 if move > 0 else -30), PINK, 2).setArrow("last")
    way = "down" if move > 0 else "up"
    _caption(plan, f"Your paddle moved {abs(move):g} {way}" if move else "Your paddle stayed still")
    return plan.layer.win


def lost_point(miss: Miss) -> GraphWin:
    """The ball's last approach, and where the paddle was as it went by."""
    coming = [view for view in miss.views if view.vx > 0 and view.x <= miss.crossing.x]
    plan = _court(f"Line: a ball that you missed, at y = {miss.crossing.y:.0f}")
    plan.path([(view.x, view.y) for view in coming], GOLD)
    plan.ball(miss.crossing.x, miss.crossing.y, GOLD)
    plan.paddle(LINES[1], miss.crossing.paddle_y)
    _caption(plan, f"Paddle: it was at y = {miss.crossing.paddle_y:.0f}")
    return plan.layer.win


def _court(heading: str) -> Plan:
    plan = Plan(Layer(backdrop(420, 350, NIGHT)), 10, 50, 0.5)
    plan.court()
    plan.layer.text(210, 16, heading, 14, GOLD)
    return plan


def _caption(plan: Plan, words: str) -> None:
    plan.layer.text(210, 336, words, 14, PINK)
