"""The steps of "The game loop", and the warm-up before it."""

from itertools import pairwise
from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.shapes import ball_at, box, centre, drawn, pair, sky
from kit.graphics import Circle, GraphWin, Rectangle
from kit.screens.headless import Headless

warm_up = Step("flappy.warm_up", "Your first check", takes=["double"])
window = Step("flappy.window", "A window", takes=["make_window"])
ball = Step("flappy.ball", "A ball", takes=["draw_ball"])
ground = Step("flappy.ground", "The ground", takes=["draw_ground"])
glide = Step("flappy.glide", "Motion", takes=["glide"])
steer = Step("flappy.steer", "Keys", takes=["steer"])
loop = Step("flappy.loop", "The game loop", takes=["fly"])


@warm_up.part("returns twice the number")
def doubles_any_number(double: Any) -> None:
    squared = "That is the number times itself. Multiply it by 2."
    expect(double, 5, returns=10, mistakes={"squared": (25, squared)})
    expect(double, 21, returns=42, advice="Use the parameter, so that it works for any number.")


@window.part("returns a window, 400 by 600")
def opens_a_tall_window(make_window: Any) -> None:
    made = expect_answer(make_window)
    if not isinstance(made, GraphWin):
        raise NotYet(
            f"make_window() returned {made!r}, which is not a window.",
            advice="Keep the GraphWin in a variable, and return that variable.",
            mistake="not-a-window",
        )
    size = made.getWidth(), made.getHeight()
    if size != (400, 600):
        raise NotYet(
            f"The window is {size[0]} wide and {size[1]} high. Expected 400 wide and 600 high.",
            advice="GraphWin takes a title, then the width, then the height.",
            picture=made,
            mistake="wrong-size",
        )


@window.part("has a background colour", needs=["returns a window, 400 by 600"])
def colours_the_sky(make_window: Any) -> None:
    made = call(make_window)
    if made.toImage().tobytes() == GraphWin("Plain", 400, 600).toImage().tobytes():
        raise NotYet(
            "The window is still plain grey.",
            advice='Call win.setBackground("sky blue"), or another colour, before the return.',
            mistake="no-colour",
        )


@ball.part("draws a ball at (x, y)")
def draws_where_it_is_told(draw_ball: Any) -> None:
    for x, y in (100, 300), (250, 80):
        win = sky(400, 600)
        call(draw_ball, win, x, y)
        circle = max(drawn(win, Circle, "a Circle"), key=Circle.getRadius)
        if centre(circle) != (x, y):
            raise NotYet(
                f"draw_ball(win, {x}, {y}) put the ball at {pair(centre(circle))}.",
                advice="Make its centre from the parameters, x first: Point(x, y).",
                picture=win,
                mistake="wrong-place",
            )
        if circle.getRadius() != 15:
            message = f"The ball's radius is {circle.getRadius():g}. Expected 15."
            raise NotYet(message, picture=win, mistake="wrong-size")
        if not circle.config["fill"]:
            advice = 'Give it a colour, as in ball.setFill("gold").'
            raise NotYet("The ball is an empty ring.", advice, picture=win, mistake="no-colour")


@ball.part("returns the ball", needs=["draws a ball at (x, y)"])
def returns_the_drawn_ball(draw_ball: Any, win: GraphWin) -> None:
    made = expect_answer(draw_ball, win, 100, 300)
    if not isinstance(made, Circle) or made not in win.items:
        raise NotYet(
            f"draw_ball(win, 100, 300) returned {made!r}, not the Circle that it drew.",
            advice="Return the variable that holds your Circle, so that the game can move it.",
            mistake="not-the-ball",
        )


def expect_ground(draw_ground: Any, width: int, height: int, advice: str, mistake: str) -> None:
    """Fail unless the ground fills the bottom 40 pixels of a window of this size."""
    win = sky(width, height)
    call(draw_ground, win)
    boxes = [box(shape) for shape in drawn(win, Rectangle, "a Rectangle")]
    if (0, height - 40, width, height) in boxes:
        return
    if boxes[0] == (0, 0, width, 40):
        advice, mistake = "y grows downward: 0 is the top, not the bottom.", "upside-down"
    raise NotYet(
        f"In a window {width} wide and {height} high, the ground runs from {pair(boxes[0][:2])} "
        f"to {pair(boxes[0][2:])}. Expected (0, {height - 40}) to ({width}, {height}).",
        advice=advice,
        picture=win,
        mistake=mistake,
    )


@ground.part("fits a 400 by 600 window")
def covers_the_bottom(draw_ground: Any) -> None:
    advice = "A Rectangle takes two opposite corners, not a corner and a size."
    expect_ground(draw_ground, 400, 600, advice, "wrong-corners")


@ground.part("fits any window", needs=["fits a 400 by 600 window"])
def asks_the_window_its_size(draw_ground: Any) -> None:
    advice = "Use win.getWidth() and win.getHeight() in place of 400 and 600."
    expect_ground(draw_ground, 500, 700, advice, "fixed-size")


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
                advice="It moved only once. Indent the move, so that it is inside the loop."
                if once
                else "Repeat `frames` times. move(dx, dy) takes the step to make, not a position.",
                picture=win,
                mistake="moved-once" if once else "wrong-distance",
            )


def expect_pauses(pauses: list[float], frames: int) -> None:
    """Fail unless there was a pause of about a hundredth of a second for each frame."""
    if len(pauses) < frames - 1:
        raise NotYet(
            f"The loop ran {frames} frames and paused in {len(pauses)} of them: too fast to see.",
            advice="Put time.sleep(0.01) inside the loop, so that it runs in every frame.",
            mistake="no-sleep",
        )
    if not 0.009 <= sum(pauses) / frames <= 0.011:
        raise NotYet(
            f"Each frame pauses for {sum(pauses) / frames:.3g} seconds. Expected 0.01.",
            advice="time.sleep counts in seconds, so a hundredth of a second is 0.01.",
            mistake="wrong-sleep",
        )


@glide.part("pauses each frame", needs=["moves 2 to the right each frame"])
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
    for key, dy in ("Up", -20), ("Down", 20):
        moved = steered(steer, key)
        if moved == (0, dy):
            continue
        advice, mistake = "move takes dx, then dy. Only dy should change, by 20.", "wrong-step"
        if moved == (0, -dy):
            advice, mistake = "y grows downward, so going up takes a negative dy.", "upside-down"
        elif steered(steer, key.lower()) == (0, dy):
            advice, mistake = f'The key is called "{key}", with a capital.', "lowercase-key"
        message = f'steer(ball, "{key}") moved the ball by {pair(moved)}. Expected (0, {dy}).'
        raise NotYet(message, advice, mistake=mistake)


@steer.part("stays still otherwise", needs=["Up and Down"])
def ignores_other_keys(steer: Any) -> None:
    for key in "", "x":
        if (moved := steered(steer, key)) != (0, 0):
            raise NotYet(
                f'steer(ball, "{key}") moved the ball by {pair(moved)}. It should stay still.',
                advice='An else also catches "", which means no key. Test for "Down" with elif.',
                mistake="else-moves",
            )


def flight(fly: Any, width: int, keys: dict[int, str]) -> tuple[Circle, GraphWin, list[float]]:
    """Fly from (20, 300), pressing each key at its x. Gives the ball, its window and the pauses."""
    pauses: list[float] = []
    xs: list[float] = []

    def pilot(screen: Headless, moment: str) -> None:
        x = centre(ball)[0]
        if moment == "wait_key":
            raise NotYet(
                "The game stands still until a key is pressed.",
                advice="getKey() waits for a key. In a game loop use checkKey(), which does not.",
                mistake="get-key",
            )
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
            raise NotYet(message, "Each frame: ball.move(1, 0), then sleep.", mistake="too-fast")
        return ball, win, pauses
    raise NotYet(
        f"The loop was still going after {screen.now:.0f} seconds, with the ball at "
        f"{pair(centre(ball))} in a window {width} wide.",
        advice="Move the ball in every frame, and have the while ask for its x afresh each time. "
        "Compare that with win.getWidth().",
        mistake="never-ends",
    )


@loop.part("crosses the window, then stops")
def crosses_any_window(fly: Any) -> None:
    for width in 400, 250:
        ball, win, pauses = flight(fly, width, {})
        x = centre(ball)[0]
        if x != width:
            raise NotYet(
                f"fly(win, ball) ended with the ball at x = {x:g}, in a window {width} wide.",
                advice="Keep going while the ball's x is less than win.getWidth(), so that it "
                "stops exactly there: use <, not <=.",
                picture=win,
                mistake="wrong-end",
            )
        expect_pauses(pauses, round(x) - 20)


@loop.part("obeys the keys", needs=["crosses the window, then stops"])
def steers_on_the_way(fly: Any) -> None:
    presses = {50: "Up", 101: "Up", 150: "Down", 201: "Up", 250: "Up"}
    ball, win, _ = flight(fly, 400, presses)
    if (y := centre(ball)[1]) != 240:
        raise NotYet(
            f"After Up, Up, Down, Up, Up the ball went from y = 300 to {y:g}. Expected 240.",
            advice="Inside the loop, call win.checkKey() exactly once and give that key to steer.",
            picture=win,
            mistake="keys-missed",
        )
