"""Plays the learner's two-player game: holds its keys, and watches what it draws."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from kit.checks import NotYet, Step
from kit.checks.helpers.boxes import boxes, writing
from kit.checks.helpers.pilots import run_piloted
from kit.checks.pong.hits import WRONG_SIDE
from kit.checks.pong.paddles import spoken
from kit.games.pong.rules import LINES, predict_y
from kit.graphics import GraphWin, Oval, Rectangle
from kit.screens.events import Key
from kit.screens.headless import Headless

two_player = Step("pong.two_player", "The game", takes=["main"], in_order=True)

SIDES = "left", "right"
KEYS = ("w", "s"), ("Up", "Down")


class WatchedGame:
    """What two players would see of the game, and the keys that they hold."""

    def __init__(self, screen: Headless) -> None:
        self.screen = screen
        self.held: list[str] = []
        self.x, self.y, self.vx, self.vy = 400.0, 250.0, 0.0, 0.0
        self.paddles: list[float] = []
        self.circles = 0

    @property
    def win(self) -> GraphWin:
        win: GraphWin = self.screen.windows[-1]
        return win

    def fault(self, message: str, advice: str, mistake: str) -> NotYet:
        return NotYet(message, advice, self.win.toImage(), mistake)

    def look(self) -> None:
        """Find the ball and the paddles. The velocity is the change since the last look."""
        if (size := (self.win.getWidth(), self.win.getHeight())) != (800, 500):
            message = f"The window is {size[0]} by {size[1]}. Expected 800 by 500."
            raise NotYet(message, mistake="wrong-size")
        balls = [box for box in boxes(self.win, Oval) if round(box.width) == 20]
        bats = [b for b in boxes(self.win, Rectangle) if round(b.height) == 100]
        at = {round(box.x): box.y for box in bats}
        if not balls or 25 not in at or 775 not in at:
            advice = "The window should hold a ball, and paddles at x = 25 and x = 775."
            raise self.fault("The ball or a paddle is not in its place.", advice, "part-missing")
        if len(balls) > self.circles > 0 and any(abs(box.x - 400) > 380 for box in balls):
            message = "After a point there is a new ball, and the old one is still there."
            raise self.fault(message, "Make one Ball, and serve() it again.", "second-ball")
        self.circles = len(balls)
        # Any other circle of the ball's size is likely to be a spot on the centre line.
        ball = max(balls, key=lambda box: abs(box.x - 400))
        x = round(ball.x, 6)
        self.x, self.y, self.vx, self.vy = x, ball.y, x - self.x, ball.y - self.y
        self.paddles = [at[25], at[775]]

    def scores(self) -> list[int]:
        """The two numbers on show, left first. Bare numbers are preferred to those among words."""
        texts = [text for text, _ in sorted(writing(self.win), key=lambda found: found[1].x)]
        bare = [text for text in texts if re.fullmatch(r"-?\d+", text.strip())]
        # Among words, a dash is more likely to part the scores than to be a minus sign.
        for numbers in bare, re.findall(r"\d+", " ".join(texts)):
            if len(numbers) == 2:
                return [int(number) for number in numbers]
        raise self.fault(
            f"Expected two scores, but the window's texts are {texts[:6]}.",
            "The window should show two Texts, each with only one player's score.",
            "scores-unreadable",
        )

    def hold(self, keys: list[str]) -> None:
        """Hold these keys, and let go of the rest."""
        for key in sorted(set(keys) ^ set(self.held)):
            self.screen.schedule([(self.screen.now, Key(key, key.lower(), down=key in keys))])
        self.held = keys


Plan = Callable[[WatchedGame], Iterator[None]]


def follow(start: Callable[[], object], plan: Plan, seconds: float) -> tuple[bool, WatchedGame]:
    """Run the game, with a step of `plan` in each frame. Says if the plan got to its end."""
    done = False
    polls = 0

    def pilot(screen: Headless, moment: str) -> None:
        nonlocal done, polls
        polls = polls + 1 if moment == "poll" else 0
        if polls > 100:
            advice = "Every frame should pause, as update(60) does."
            raise NotYet("The loop never pauses: too fast to see.", advice, mistake="no-pause")
        if moment == "sleep" and screen.windows and (done := next(frames, True) is True):
            screen.stop()

    screen = Headless(seconds=seconds, pilot=pilot)
    game = WatchedGame(screen)
    frames = plan(game)
    run_piloted(start, screen)
    return done, game


def looking(plan: Plan) -> Plan:
    """`plan`, with a look at the picture before each of its steps."""

    def steps(game: WatchedGame) -> Iterator[None]:
        game.look()
        for _ in plan(game):
            yield
            game.look()

    return steps


def play(main: Any, plan: Plan) -> None:
    """Run the game until `plan`, which yields to wait for a frame, has seen enough."""
    done, game = follow(main, looking(plan), seconds=180)
    screen = game.screen
    if done:
        return
    if screen.timed_out:
        advice = "The ball should be served at the start and after a point, and move each frame."
        raise NotYet("Three minutes went by without a proper game.", advice, mistake="stalled")
    advice = "The game should go on until the player closes its window."
    how = "closed its window" if screen.windows and game.win.isClosed() else "ended"
    raise NotYet(f"main() {how} after {screen.now:.1f} seconds.", advice, mistake="ends-early")


def opening(game: WatchedGame) -> Iterator[None]:
    """Wait for the serve, and time the ball."""
    while game.x == 400:
        yield
    if (scores := game.scores()) != [0, 0]:
        message = f"The game starts at {scores[0]} to {scores[1]}. Expected 0 to 0."
        raise game.fault(message, "", "wrong-score")
    began = game.screen.now
    for _ in range(20):
        yield
        if abs(game.vx) != 8 or not 0 < abs(game.x - 400) < 200:
            raise game.fault(
                f"The ball is at x = {game.x:g}, and moved {game.vx:g} across in that frame. "
                "It should fly steadily from the middle, 8 at a time.",
                "The ball moves once in each frame, and is served again only after a point.",
                "wrong-step",
            )
    if not 45 <= (rate := 20 / (game.screen.now - began)) <= 75:
        message = f"The game runs at {rate:.0f} frames a second. Expected 60."
        raise NotYet(message, "End each frame with update(60).", mistake="wrong-rate")


def steering(game: WatchedGame) -> Iterator[None]:
    """Try each player alone, and then both together."""
    while game.x == 400:
        yield
    trials = {"w": (-5, 0), "Down": (0, 5), "s Up": (5, -5), "w Up": (-5, -5), "": (0, 0)}
    for keys, wanted in trials.items():
        game.hold(keys.split())
        yield
        before = game.paddles
        yield
        moved = tuple(round(now - was, 6) for was, now in zip(before, game.paddles, strict=True))
        if moved != wanted:
            raise game.fault(
                f"{spoken(game.held)}, a frame moved the left paddle by {moved[0]:g} and the "
                f"right by {moved[1]:g}. Expected {wanted[0]} and {wanted[1]}.",
                "In each frame, W and S move the left paddle by 5, and Up and Down the right.",
                "one-at-a-time" if all(wanted) and not all(moved) else "keys-missed",
            )


def approach(game: WatchedGame, dodge: bool) -> Iterator[None]:
    """Move a paddle to meet the ball, or to miss it, until the ball gets to its line."""
    while 40 < game.x < 760:
        side = int(game.vx > 0)
        target = predict_y(game.x, game.y, game.vx, game.vy, LINES[side]) or 250
        if dodge:
            target = 450 if target < 250 else 50
        gap = target - game.paddles[side]
        game.hold([KEYS[side][gap > 0]] if abs(gap) >= 5 else [])
        yield
    game.hold([])


def rallies(game: WatchedGame) -> Iterator[None]:
    """Play until each side has returned the ball twice."""
    returns = [0, 0]
    while min(returns) < 2:
        yield from approach(game, dodge=False)
        side = int(game.x > 400)
        # A margin, because the paddle may move before the ball or after it.
        met = abs(game.y - game.paddles[side]) < 44
        for _ in range(3):
            yield
        if met and not 320 <= abs(game.x - 400) < 360:
            message = f"The ball met the {SIDES[side]} paddle, and did not come back."
            advice = "A ball that crosses a paddle's line within its reach should be returned."
            raise game.fault(message, advice, "not-returned")
        returns[side] += met
        while not 40 < game.x < 760:
            yield


def points(game: WatchedGame) -> Iterator[None]:
    """Miss on purpose, taking turns, until each side has two points."""
    tally = [0, 0]
    while min(tally) < 2:
        while not 20 < abs(game.x - 400) < 340:
            yield
        loser = int(game.vx > 0)
        yield from approach(game, dodge=tally[1 - loser] <= tally[loser])
        missed = abs(game.y - game.paddles[loser]) > 56
        while abs(game.x - 400) > 340:
            if not -30 < game.x < 830:
                advice = "Each point should be followed by a serve."
                raise game.fault("The ball went out, and was not served.", advice, "not-served")
            yield
        if abs(game.x - 400) > 100:
            if missed:
                message = f"The {SIDES[loser]} paddle missed, but the ball came back."
                advice = "Only the paddle on the ball's own side can return it."
                raise game.fault(message, advice, "miss-returned")
            continue
        while abs(game.x - 400) <= 20:
            yield
        backwards = [tally[side] + (side == loser) for side in (0, 1)]
        tally[1 - loser] += 1
        if (shown := game.scores()) != tally:
            advice = "After each point, the scorer's number should show 1 more."
            raise game.fault(
                f"The {SIDES[loser]} player missed, and the score shows {shown[0]} to {shown[1]}. "
                f"Expected {tally[0]} to {tally[1]}.",
                WRONG_SIDE if shown == backwards else advice,
                "wrong-side" if shown == backwards else "wrong-score",
            )


for label, plan in (
    ("sets up and serves", opening),
    ("both players can move", steering),
    ("both paddles return the ball", rallies),
    ("keeps the score", points),
):
    two_player.part(label, seconds=3)(partial(play, plan=plan))
