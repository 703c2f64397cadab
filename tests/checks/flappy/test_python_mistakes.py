"""Everyday mistakes get advice about their cause, in a check and in a running game."""

import pytest

from kit.checks import check
from kit.checks.flappy.method_isolation import works
from kit.explain import explain
from kit.screens.headless import Headless
from tests.checks.flappy.programs import BIRD, PIPE, run
from tests.checks.support import define

MOVE = "for part in self.parts:\n            part.move(dx, 0)"
LEFT = "self.parts[0].getP1().getX()"
KEEP = "self.parts = [upper, lower]"
TOUCH = "return beside and (high or low)"
APPEND = "self.parts = [upper]\n        self.parts = self.parts.append(lower)"

IN_A_PIPE = [
    ("init-returns", {"part.draw(win)": "part.draw(win)\n        return self.parts"}, "Delete"),
    ("calls-itself", {MOVE: "self.move(dx)"}, "shape's move"),
    ("calls-itself", {MOVE: "self.move(dx, 0)"}, "shape's move"),
    ("called-on-class", {LEFT: "Circle.getX()"}, "getCenter().getX()"),
    ("called-on-class", {LEFT: "Rectangle.getP1().getX()"}, "Rectangle is the class"),
    ("called-on-class", {"self.getRightX()": "Pipe.getRightX()"}, "self.getRightX("),
    (
        "not-a-method",
        {"class": "def move_all(shapes, dx, dy): pass\nclass", MOVE: "self.move_all([], dx, 0)"},
        "move_all(...)",
    ),
    ("text-plus-number", {KEEP: KEEP + "; print('Gap ' + top)"}, "str("),
    ("text-plus-number", {KEEP: KEEP + "; print(top + ' high')"}, "str("),
    ("assigned-none", {KEEP: APPEND}, "self.parts.append(lower) on a line"),
]


def explained(source):
    with Headless(), pytest.raises(Exception) as caught:
        define(source, "game")()
    return explain(caught.value)


@pytest.mark.parametrize(("mistake", "edits", "advice"), IN_A_PIPE)
def test_a_check_names_the_mistake(mistake, edits, advice):
    result = run("flappy.pipe", "Pipe", PIPE, edits)
    assert mistake in result.mistakes, result.message
    assert advice in result.message


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("Pipe.getLeftX()", "Pipe is the class"),
        ("Pipe.move(-2)", "Pipe is the class"),
        ("Circle(Point(1, 2), 3).getY()", "getCenter().getY()"),
        ("Rectangle(Point(1, 2), Point(3, 4)).getX()", "().getX()"),
        ("Text(Point(1, 2), 'a').getX()", "getAnchor().getX()"),
        ("score = 1; 'Score ' + score", "str("),
        ("items = []; items = items.append(1); len(items)", "items.append(1) on a line"),
        ("move_all([], 1, 0)", "No function or class called"),
        ("bird = 1; Bird(bird)", "No function or class called"),
        ("pipes = []; pipes.game()", "game is a plain function"),
    ],
)
def test_a_game_that_crashes_gets_the_same_advice(body, advice):
    assert advice in explained(f"{PIPE}\ndef game(): {body}")


def test_recursion_that_is_meant_is_told_to_stop_somewhere():
    source = "class A:\n    def down(self, n): self.down(n - 1)\ndef game(): A().down(1)"
    assert "a case in which it stops" in explained(source)


def test_a_missing_method_is_not_mistaken_for_an_imported_function():
    result = run("flappy.pipe", "Pipe", PIPE, {MOVE: "self.update()"})
    assert result.status == "failed"
    assert "not-a-method" not in result.mistakes


def test_a_list_lost_to_append_is_named_when_nothing_crashes():
    source = """
        def draw_pipe(win, x, top):
            parts = [Rectangle(Point(x, 0), Point(x + 60, top)).draw(win)]
            lower = Rectangle(Point(x, top + 150), Point(x + 60, win.getHeight())).draw(win)
            parts = parts.append(lower)
            return parts"""
    assert "assigned-none" in check("flappy.rectangles", define(source, "draw_pipe")).mistakes


@pytest.mark.parametrize(
    ("step", "name", "source", "advice"),
    [
        ("ball", "draw_ball", "(win, x, y): Circle(Point(x, y), 15).draw(sketch)", "Write win"),
        ("window", "make_window", "(): sketch.setBackground('red'); return sketch", "GraphWin("),
    ],
)
def test_the_notebooks_window_is_explained_without_classes(step, name, source, advice):
    with Headless():
        answer = define(f"sketch = GraphWin('A sketch', 300, 100)\ndef {name}{source}", name)
        result = check(f"flappy.{step}", answer)
    assert "global-win" in result.mistakes
    assert advice in result.message
    assert "self" not in result.message and "main" not in result.message


@pytest.mark.parametrize("line", ["steer(ball, win.checkKey)", "k = win.checkKey; steer(ball, k)"])
def test_check_key_without_parentheses_is_named(line):
    source = f"""
        def steer(ball, key): ball.move(0, 20 * ((key == "Down") - (key == "Up")))
        def fly(win, ball):
            while ball.getCenter().getX() < win.getWidth():
                {line}
                ball.move(1, 0)
                time.sleep(0.01)"""
    assert "method-not-called" in check("flappy.loop", define(source, "fly")).mistakes


@pytest.mark.parametrize("test", ["to_upper or to_lower <= r", "(to_upper or to_lower) <= r"])
def test_one_comparison_shared_by_two_distances_is_named(test):
    body = f"""dx = max(pipe.getLeftX() - x, 0, x - pipe.getRightX())
        to_upper = math.hypot(dx, max(0, y - pipe.getTopY()))
        to_lower = math.hypot(dx, max(0, pipe.getBottomY() - y))
        return {test}"""
    result = run("flappy.corners", "Bird", "import math" + BIRD, {TOUCH: body})
    assert "half-comparison" in result.mistakes
    assert "to_upper <= r or to_lower <= r" in result.message


def test_a_truth_value_beside_a_comparison_is_not_blamed():
    result = run("flappy.bird", "Bird", BIRD, {TOUCH: "return high or y >= pipe.getBottomY()"})
    assert result.status == "failed"
    assert "half-comparison" not in result.mistakes


@pytest.mark.parametrize(
    ("order", "fill", "mistakes"),
    [
        ("eye, beak, body", "gold", ["part-hidden"]),
        ("beak, body, eye", "gold", []),
        ("eye, beak, body", "", []),
    ],
)
def test_the_body_must_not_hide_the_eye(order, fill, mistakes):
    source = f"""
        def draw_bird(win, x, y, size):
            body, eye = Circle(Point(x, y), size), Circle(Point(x + 4, y - 4), size / 6)
            beak = Polygon(Point(x, y - 5), Point(x + 1.5 * size, y), Point(x, y + 5))
            body.setFill("{fill}")
            for shape in {order}:
                shape.draw(win)
            return [body, eye, beak]"""
    result = check("flappy.bird_shapes", define(source, "draw_bird"))
    assert list(result.mistakes) == mistakes
    assert (result.status == "passed") == (not mistakes)


def test_a_bird_with_a_hidden_eye_flies_and_is_told():
    edits = {"[self.body, eye, beak]": "[eye, beak, self.body]; self.body.setFill('gold')"}
    result = run("flappy.bird", "Bird", BIRD, edits)
    assert result.status == "passed"
    assert "Draw the body before" in result.parts[0].notes[0]


def test_a_probe_lets_the_clock_run_out():
    carried_on = False
    with Headless(seconds=1) as screen:
        works(define("def wait(): time.sleep(5)", "wait"))
        carried_on = True
    assert screen.timed_out
    assert not carried_on


@pytest.mark.parametrize("test", ["upper < r or lower <= r", "upper <= r or lower < r"])
def test_exactly_one_radius_matters_only_to_the_exact_step(test):
    body = f"""dx = max(pipe.getLeftX() - x, 0, x - pipe.getRightX())
        upper = math.hypot(dx, max(0, y - pipe.getTopY()))
        lower = math.hypot(dx, max(0, pipe.getBottomY() - y))
        return {test}"""
    source, edits = "import math" + BIRD, {TOUCH: body}
    assert run("flappy.bird", "Bird", source, edits).status == "passed"
    assert "touching-left-out" in run("flappy.corners", "Bird", source, edits).mistakes


def test_a_bird_that_starts_out_of_sight_is_told():
    result = run("flappy.bird", "Bird", BIRD, {"self.height / 2": "self.height * 2"})
    assert "out of sight" in result.parts[0].notes[0]
