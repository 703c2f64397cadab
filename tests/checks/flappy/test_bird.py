"""flappy.bird and flappy.corners accept every right Bird, and name what is wrong with the rest."""

import pytest

from tests.checks.flappy.programs import BIRD, run, unpassed

MOVE = "shape.move(0, dy)"
INSIDE = "return y - r >= 0 and y + r <= self.height"
TOUCH = "return beside and (high or low)"
EXACT = {
    TOUCH: """dx = max(pipe.getLeftX() - x, 0, x - pipe.getRightX())
        dy = max(0, min(y - pipe.getTopY(), pipe.getBottomY() - y))
        return dx * dx + dy * dy <= r * r"""
}

RIGHT = {
    "box around the body": {},
    "true circle": EXACT,
    "other names": {"self.body": "self.tum", "dy": "amount", "pipe": "p", "size": "big"},
    "starts in a corner": {"100, self.height / 2": "20, 0"},
    "size as diameter": {"Point(x, y), size)": "Point(x, y), size / 2)"},
    "body drawn last": {"[self.body, eye, beak]": "[eye, beak, self.body]"},
    "beak collides": {"x + r >= pipe": "x + r + 9 >= pipe"},
    "hat and tail": {"eye, beak]": "eye, beak, Line(Point(x - 60, y - 50), Point(x, y))]"},
    "strict edges": {">=": ">", "<=": "<"},
    "numpy": {
        "class": "import numpy\nclass",
        TOUCH: "return numpy.bool_(beside and (high or low))",
    },
    "none for no": {TOUCH: "if beside and (high or low): return True"},
    "keeps its own y": {
        "self.body =": "self.y = y\n        self.body =",
        "dy):": "dy):\n        self.y += dy",
        "self.body.getCenter().getY()": "self.y",
        "centre.getY()": "self.y",
    },
}

WRONG = [
    ("parts-left-behind", {MOVE: "if shape is self.body: " + MOVE}, "move"),
    ("dy-as-dx", {MOVE: "shape.move(dy, 0)"}, "move"),
    ("dy-negated", {MOVE: "shape.move(0, -dy)"}, "move"),
    ("moved-a-copy", {MOVE: "self.body.getCenter().move(0, dy)"}, "move"),
    ("size-ignored", {"Point(x, y), size)": "Point(x, y), 15)"}, "__init__"),
    ("not-drawn", {"shape.draw(win)": "pass"}, None),
    ("hard-coded-height", {"<= self.height": "<= 600"}, "onScreen"),
    ("hard-coded-height", {"<= self.height": "<= 500"}, "onScreen"),
    ("no-ceiling", {"y - r >= 0 and ": ""}, "onScreen"),
    ("no-floor", {" and y + r <= self.height": ""}, "onScreen"),
    ("inverted", {INSIDE: "return y - r < 0 or y + r > self.height"}, "onScreen"),
    ("always-on-screen", {"0 and y": "0 or y"}, "onScreen"),
    ("centre-only", {INSIDE: "return 0 <= y <= self.height"}, "onScreen"),
    (
        "centre-only",
        {"centre, r = self.body.getCenter(), ": "centre, r = self.body.getCenter(), 0 * "},
        "touching",
    ),
    ("centre-only", {"high = y - r": "high = y", "low = y + r": "low = y"}, "touching"),
    ("front-edge-only", {"x - r <= pipe": "x + r <= pipe"}, "touching"),
    ("gap-is-solid", {"high = y - r <=": "high = y - r >="}, "touching"),
    ("inverted", {TOUCH: "return not (beside and (high or low))"}, "touching"),
    ("reach-too-long", {"x + r >= pipe": "x + 3 * r >= pipe"}, "touching"),
    ("dy-ignored", {MOVE: "shape.move(0, 5)"}, "move"),
    ("never-past", {" and x - r <= pipe.getRightX()": ""}, "touching"),
    ("no-horizontal-test", {TOUCH: "return high or low"}, "touching"),
    ("one-rectangle", {TOUCH: "return beside and high"}, "touching"),
    ("one-rectangle", {TOUCH: "return beside and low"}, "touching"),
    ("and-for-or", {"high or low": "high and low"}, "touching"),
    ("missing-brackets", {"(high or low)": "high or low"}, "touching"),
    ("stale-position", {"centre.getY()": "self.height / 2"}, "touching"),
    ("hard-coded-radius", {"getCenter(), self.body.getRadius()": "getCenter(), 15"}, "touching"),
    ("missing-self", {"onScreen(self)": "onScreen()"}, "onScreen"),
    ("misspelt-init", {"__init__": "__int__"}, None),
    ("method-not-called", {"pipe.getTopY()": "pipe.getTopY"}, "touching"),
    ("print-not-return", {TOUCH: "print(beside and (high or low))"}, "touching"),
    ("print-not-return", {INSIDE: "print(0 <= y - r <= self.height - 2 * r)"}, "onScreen"),
    ("global-win", {"class": "win = GraphWin('', 400, 600)\nclass", "f, win,": "f, w,"}, None),
    ("drawn-twice", {MOVE: "shape.draw(shape.canvas)"}, "move"),
]


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_bird_passes(style):
    result = run("flappy.bird", "Bird", BIRD, RIGHT[style])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("mistake", "edits", "line"), WRONG, ids=[case[0] for case in WRONG])
def test_a_mistake_is_named_and_costs_only_its_own_line(mistake, edits, line):
    result = run("flappy.bird", "Bird", BIRD, edits)
    assert result.status == "failed"
    assert mistake in result.mistakes, result.message
    if line:
        assert unpassed(result) == [line], result.message


@pytest.mark.parametrize(
    "edits",
    [
        {INSIDE: "return False"},
        {TOUCH: "return True"},
        {"def touching(self, pipe):": "def touching(self, pipe): return False\n    def f(self):"},
    ],
)
def test_a_method_that_gives_one_answer_is_accused_of_nothing(edits):
    result = run("flappy.bird", "Bird", BIRD, edits)
    assert result.status == "failed"
    assert not result.mistakes, result.message


def test_reaching_into_the_pipe_is_sent_to_the_getters():
    result = run("flappy.bird", "Bird", BIRD, {"pipe.getLeftX()": "pipe.parts[0].getP1().getX()"})
    assert "use only getLeftX()" in result.message


@pytest.mark.parametrize("edits", [{}, {"<= r * r": "- r**2 <= 0"}, RIGHT["size as diameter"]])
def test_exact_corners_pass(edits):
    result = run("flappy.corners", "Bird", BIRD, EXACT | edits)
    assert result.status == "passed", result.message


def test_a_square_bird_fails_only_at_the_corners_with_a_picture():
    result = run("flappy.corners", "Bird", BIRD, {})
    assert unpassed(result) == ["touching, at the corners"]
    assert "square-bird" in result.mistakes
    assert result.parts[-1].picture.startswith(b"\x89PNG")


def test_a_diamond_misses_the_corners():
    diamond = EXACT | {"dx * dx + dy * dy <= r * r": "dx + dy <= r * 1.01"}
    assert "corner-missed" in run("flappy.corners", "Bird", BIRD, diamond).mistakes


def test_exact_corners_do_not_excuse_another_method():
    result = run("flappy.corners", "Bird", BIRD, EXACT | {"y - r >= 0 and ": ""})
    assert result.status == "failed"
    assert unpassed(result) == ["onScreen"]
