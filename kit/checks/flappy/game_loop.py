"""The steps that move a ball, steer it, and do both in a loop."""

import ast
from itertools import pairwise
from typing import Any

from kit.checks import Mistake, NotYet, Step, call
from kit.checks.helpers.shapes import ball_at, centre, pair, sky
from kit.graphics import Circle, GraphWin
from kit.screens.headless import Headless

glide = Step("flappy.glide", "Motion", takes=["glide"], in_order=True)
steer = Step("flappy.steer", "Keys", takes=["steer"], in_order=True)
loop = Step("flappy.loop", "The game loop", takes=["fly"], in_order=True)


@glide.part("moves 2 to the right each frame")
def travels_the_distance(glide: Any) -> None:
    for frames in 100, 30:
        win = sky(400, 200)
        ball = ball_at(win, 50, 100)
        call(glide, ball, frames)
        if centre(ball) != (50 + 2 * frames, 100):
            once = centre(ball) == (52, 100)
            raise NotYet(
                f"glide(ball, {frames}) took the ball from (50, 100) to {pair(centre(ball))}. "
                f"Expected ({50 + 2 * frames}, 100).",
                advice="It moved only once. It should move in every frame."
                if once
                else "It should make `frames` steps, each of 2 across and 0 down.",
                picture=win,
                mistake="moved-once" if once else "wrong-distance",
            )


def expect_pauses(pauses: list[float], frames: int) -> None:
    """Fail unless there was a pause of about a hundredth of a second for each frame."""
    if len(pauses) < frames - 1:
        raise NotYet(
            f"The loop ran {frames} frames and paused in {len(pauses)} of them: too fast to see.",
            advice="Every frame should pause, as time.sleep(0.01) does.",
            mistake="no-sleep",
        )
    if not 0.009 <= sum(pauses) / frames <= 0.011:
        message = f"Each frame pauses for {sum(pauses) / frames:.3g} seconds. Expected 0.01."
        advice = "time.sleep counts in seconds, so a hundredth of a second is 0.01."
        raise NotYet(message, advice, mistake="wrong-sleep")


@glide.part("pauses each frame")
def can_be_watched(glide: Any) -> None:
    pauses: list[float] = []

    def listen(screen: Headless, moment: str) -> None:
        if moment == "sleep":
            pauses.append(screen.last_sleep)

    with Headless(seconds=10_000, pilot=listen):
        call(glide, ball_at(sky(400, 200), 50, 100), 50)
    expect_pauses(pauses, 50)


def steered(steer: Any, key: str) -> tuple[float, float]:
    """How far one key moves the ball."""
    ball = ball_at(sky(400, 600), 200, 300)
    call(steer, ball, key)
    x, y = centre(ball)
    return x - 200, y - 300


@steer.part("Up and Down")
def follows_the_arrows(steer: Any) -> None:
    right = {"Up": (0, -20), "Down": (0, 20)}
    moves = {key: steered(steer, key) for key in right}
    wrong = [key for key in right if moves[key] != right[key]]
    if not wrong:
        return
    key = wrong[0]
    advice, mistake = "Up moves the ball 20 up, and Down moves it 20 down.", "wrong-step"
    if all(steered(steer, each.lower()) == right[each] for each in wrong):
        advice, mistake = f'The key is called "{key}", with a capital.', "lowercase-key"
    elif moves["Up"] == (0, 20) and moves["Down"] in right.values():
        advice, mistake = "y grows downward, so going up takes a negative dy.", "upside-down"
    message = f'steer(ball, "{key}") moved the ball by {pair(moves[key])}. Expected {right[key]}.'
    raise NotYet(message, advice, mistake=mistake)


@steer.part("stays still otherwise")
def ignores_other_keys(steer: Any) -> None:
    for key in "", "x":
        if (moved := steered(steer, key)) != (0, 0):
            message = f'steer(ball, "{key}") moved the ball by {pair(moved)}. It should stay still.'
            advice = 'Only "Up" and "Down" move the ball. "" means that no key was pressed.'
            raise NotYet(message, advice, mistake="else-moves")


def cross_window(
    fly: Any, width: int, keys: dict[int, str]
) -> tuple[Circle, GraphWin, list[float]]:
    """Fly from (20, 300), pressing each key at its x. Gives the ball, its window and the pauses."""
    pauses: list[float] = []
    xs: list[float] = []

    def pilot(screen: Headless, moment: str) -> None:
        x = centre(ball)[0]
        if moment == "wait_key":
            advice = "getKey() waits for a key. In a game loop use checkKey(), which does not."
            raise NotYet("The game stands still until a key is pressed.", advice, mistake="get-key")
        if moment == "sleep":
            pauses.append(screen.last_sleep)
            xs.append(x)
        if moment == "poll" and keys and x >= min(keys):
            screen.press(keys.pop(min(keys)))
        if x > width + 100 or len(pauses) > 3 * width:
            screen.stop()

    with Headless(seconds=10_000, pilot=pilot) as screen:
        win = sky(width, 600)
        ball = ball_at(win, 20, 300)
        call(fly, win, ball)
        if any(abs(after - before) > 1.001 for before, after in pairwise(xs)):
            message = "The ball moves more than 1 pixel between one pause and the next."
            raise NotYet(message, "Each frame is one step of 1 and a pause.", mistake="too-fast")
        return ball, win, pauses
    raise NotYet(
        f"The loop was still going after {screen.now:.0f} seconds, with the ball at "
        f"{pair(centre(ball))} in a window {width} wide.",
        advice="The ball should move 1 across in every frame, and the loop end "
        "once its x has reached win.getWidth().",
        mistake="never-ends",
    )


ONE_TOO_FAR = Mistake("wrong-end", "To stop exactly there, use <, not <=.", written_with=ast.LtE)


@loop.part("crosses the window, then stops")
def crosses_any_window(fly: Any) -> None:
    for width in 400, 250:
        ball, win, pauses = cross_window(fly, width, {})
        x = centre(ball)[0]
        if x != width:
            advice = "The loop should end just as the ball's x reaches win.getWidth()."
            if x == width + 1 and ONE_TOO_FAR.fits_the_code_of(fly, False):
                advice = f"{advice} {ONE_TOO_FAR.advice}"
            raise NotYet(
                f"fly(win, ball) ended with the ball at x = {x:g}, in a window {width} wide.",
                advice=advice,
                picture=win,
                mistake="wrong-end",
            )
        expect_pauses(pauses, round(x) - 20)


@loop.part("obeys the keys")
def steers_on_the_way(fly: Any) -> None:
    presses = {50: "Up", 101: "Up", 150: "Down", 201: "Up", 250: "Up"}
    ball, win, _ = cross_window(fly, 400, presses)
    if (y := centre(ball)[1]) != 240:
        message = f"After Up, Up, Down, Up, Up the ball went from y = 300 to {y:g}. Expected 240."
        advice = "Every press should steer the ball once: Up by -20, and Down by 20."
        raise NotYet(message, advice, win, "keys-missed")
