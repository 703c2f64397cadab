"""The Paddle class, and the keys that move it."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any

from kit.checks import Mistake, NotYet, Step, call, expect
from kit.checks.helpers.boxes import Box, box_of
from kit.checks.helpers.calls import Call, blame_call, make_call, wrong_answer
from kit.checks.helpers.cases import likeliest
from kit.checks.helpers.shapes import drawn, pair
from kit.checks.helpers.values import same
from kit.demos.pong_court import court
from kit.graphics import GraphWin, Point, Rectangle
from kit.screens.headless import Headless
from kit.screens.script import hold

paddle = Step(
    "pong.paddle",
    "A paddle",
    takes=["Paddle"],
    methods=["__init__", "get_y", "move"],
    saves="my_paddle",
)
held = Step("pong.held", "Held keys", takes=["direction"], saves="my_direction")
controls = Step("pong.controls", "Two players at once", takes=["steer"], saves="my_steer")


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
                "It is 10 wide and 100 high, with (x, 250) as its centre.",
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
            advice, mistake = "The rectangle should move by dy.", "wrong-step"
            if y != was + dy:
                advice = "A paddle reaches 50 each way, so its centre stops at exactly 50 and 450."
                mistake = "wrong-limit"
                if same(made.get_y(), y):
                    advice = (
                        "get_y is right, but the rectangle is elsewhere. "
                        "At a wall, it moves by less than dy."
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


def holding(screen: Headless, keys: Sequence[str]) -> GraphWin:
    """A window in which these keys went down a while ago, and are still down."""
    win = court()
    for key in keys:
        screen.schedule(hold(screen.now, key, 1000))
    win.checkKey()
    win.checkKeys()
    return win


def spoken(keys: Sequence[str]) -> str:
    """Which keys are held, for a message."""
    return f"With {' and '.join(keys) or 'no key'} held"


def way(keys: Sequence[str], up: str, down: str) -> int:
    return (down in keys) - (up in keys)


ASK_FOR_KEYS = "It is -1 while up_key is held, 1 for down_key, and 0 for both or neither."
KEY_MISTAKES = [
    Mistake("upside-down", "y grows downward, so up is -1.", lambda *case: -way(*case)),
    Mistake(
        "no-cancel",
        "Opposite keys cancel: with both held, the answer is 0.",
        [
            lambda keys, up, down: -1 if up in keys else int(down in keys),
            lambda keys, up, down: 1 if down in keys else -(up in keys),
        ],
    ),
    *(
        Mistake(
            "hold-missed",
            f"{ASK_FOR_KEYS} {method} tells of a press only once, however long it is held.",
            [
                lambda keys, up, down: 0,
                lambda keys, up, down: way(keys, "", down),
                lambda keys, up, down: way(keys, up, ""),
            ],
            written_with=method,
        )
        for method in ("checkKey", "checkKeys")
    ),
]


def call_holding(direction: Any, keys: Sequence[str], up: str, down: str) -> Call:
    try:
        with Headless() as screen:
            return make_call(direction, (holding(screen, keys), up, down))
    except Exception as error:
        if not (quoted := re.search(r"a key called '(\w+_key)'", str(error))):
            raise
        message = f'There is no key called "{quoted[1]}". In quotes it is text, not your parameter.'
        advice = f"Remove the quotes: win.isKeyDown({quoted[1]})."
        raise NotYet(message, advice, mistake="quoted-parameter") from None
    advice = "It answers for one frame, so it must not wait or loop."
    raise NotYet("direction did not return.", advice)


@held.part("follows the keys that are held")
def reads_held_keys(direction: Any) -> None:
    calls = {
        (keys, up, down): call_holding(direction, keys, up, down)
        for up, down in (("w", "s"), ("Up", "Down"))
        for keys in ((up,), (down,), (), ("x",), (up, down))
    }
    answers = {case: made.value for case, made in calls.items()}
    for case, made in calls.items():
        if not same(made.value, way(*case)):
            mistake = likeliest(KEY_MISTAKES, answers, direction)
            problem = wrong_answer(made, way(*case), mistake, ASK_FOR_KEYS, None)
            message = f"{spoken(case[0])}, {problem.message}"
            raise NotYet(message, problem.advice, mistake=problem.mistake)


class Paddle:
    """Stands in for the learner's paddle, so that a fault in theirs costs only its own step."""

    def __init__(self, win: GraphWin | None = None, x: float = 25, y: float = 250.0) -> None:
        self.y, self.moves = y, 0
        self.shape = Rectangle(Point(x - 5, y - 50), Point(x + 5, y + 50))
        self.shape.setFill("navy")
        if win is not None:
            self.shape.draw(win)

    def get_y(self) -> float:
        return self.y

    def move(self, dy: float) -> None:
        self.y += dy
        self.moves += 1
        self.shape.move(0, dy)


def steered(steer: Any, keys: Sequence[str]) -> tuple[float, float]:
    """How far each paddle moves while these keys are held."""
    with Headless() as screen:
        win = holding(screen, keys)
        left, right = Paddle(win, 25), Paddle(win, 775)
        call(steer, win, left, right)
    moved = left.y - 250, right.y - 250
    if (moves := max(left.moves, right.moves)) > 100 and any(moved):
        message = f"{spoken(keys)}, one call of steer moved a paddle {moves} times."
        advice = "steer makes one frame's moves, so it needs no loop. The game has the loop."
        raise NotYet(message, advice, mistake="own-loop")
    return moved


@controls.part("moves each paddle by its own keys")
def lets_both_players_move(steer: Any) -> None:
    lefts, rights = [(), ("w",), ("s",), ("w", "s")], [(), ("Up",), ("Down",), ("Up", "Down")]
    cases = sorted((a + b for a, b in product(lefts, rights)), key=len)
    wanted = {keys: (5 * way(keys, "w", "s"), 5 * way(keys, "Up", "Down")) for keys in cases}
    moved = {keys: steered(steer, keys) for keys in cases}
    for keys, (left, right) in moved.items():
        if (left, right) == wanted[keys]:
            continue
        advice, mistake = "Each paddle moves 5, by its own keys.", "wrong-step"
        blame_call("steer", cases.index(keys))
        if all(wanted[keys]) and not any(map(all, moved.values())):
            advice = "One player blocks the other. An if with elif runs only one of its branches."
            mistake = "one-at-a-time"
        elif all(moved[each] == wanted[each][::-1] for each in cases):
            advice, mistake = "W and S are for left. Up and Down are for right.", "swapped"
        raise NotYet(
            f"{spoken(keys)}, steer moved left by {left:g} and right by {right:g}. "
            f"Expected {wanted[keys][0]} and {wanted[keys][1]}.",
            advice,
            mistake=mistake,
        )
