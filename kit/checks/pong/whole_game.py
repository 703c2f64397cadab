"""Plays the learner's finished Pong to its end, against AIs that the check brings."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from kit.checks import NotYet, Step, call
from kit.checks.helpers.boxes import writing
from kit.checks.helpers.values import same
from kit.checks.pong.paddles import spoken
from kit.checks.pong.two_player import Plan, WatchedGame, follow, looking, opening
from kit.demos.pong_court import court
from kit.games import pong
from kit.games.pong.rules import predict_y
from kit.graphics import GraphWin

announce = Step("pong.announce", "The last word", takes=["announce"])
whole = Step(
    "pong.game", "The whole game", takes=["play_pong", "main"], saves="my_pong_game", in_order=True
)

TARGET = 5
UNTIL_FIVE = "Play goes on until one player has 5 points, and then stops."


def expect_verdict(win: GraphWin, texts: list[str], mine: int, theirs: int) -> None:
    """The first verdict counts, so that "You lose. Can you win next time?" is a loss."""
    wanted = "win" if mine > theirs else "lose"
    said = re.search(r"you\s+(win|lose)", " ".join(texts).lower())
    if not said or said[1] != wanted:
        raise NotYet(
            f"With {mine} for you and {theirs} for the AI, the window's texts are {texts[:6]}.",
            f'One of them should say "You {wanted}".',
            win.toImage(),
            "wrong-verdict" if said else "no-verdict",
        )


def texts_in(win: GraphWin) -> list[str]:
    return [text for text, box in writing(win) if 0 <= box.x <= 800 and 0 <= box.y <= 500]


@announce.part("says who won")
def says_who_won(announce: Any) -> None:
    for mine, theirs in (5, 2), (2, 5), (5, 4), (4, 5), (0, 5), (11, 9), (3, 0):
        win = court()
        call(announce, win, mine, theirs)
        expect_verdict(win, texts_in(win), mine, theirs)


def watch(start: Callable[[], object], plan: Plan) -> bool:
    return follow(start, plan, seconds=240)[0]


def watch_briefly(
    start: Callable[[], object], plan: Callable[[WatchedGame], Iterator[None]]
) -> None:
    """Follow a plan that is over long before the game should be."""
    if not watch(start, looking(plan)):
        advice = "The ball should be served, and move in each frame of a loop that calls update."
        raise NotYet("No rally got going.", advice, mistake="stalled")


@whole.part("sets up and serves", seconds=3)
def serves(play_pong: Any, main: Any) -> None:
    watch_briefly(lambda: call(play_pong, pong.chasing, 4), opening)


@whole.part("W and S move your paddle", seconds=3)
def obeys_the_keys(play_pong: Any, main: Any) -> None:
    def plan(game: WatchedGame) -> Iterator[None]:
        while game.x == 400:
            yield
        for keys, wanted in (["w"], -5), (["s"], 5), ([], 0):
            game.hold(keys)
            yield
            before = game.paddles[0]
            yield
            if not same(moved := game.paddles[0] - before, wanted):
                message = f"{spoken(keys)}, a frame moved the left paddle by {moved:g}."
                raise game.fault(f"{message} Expected {wanted}.", "", "keys-missed")

    watch_briefly(lambda: call(play_pong, pong.chasing, 4), plan)


@whole.part("the AI moves the right paddle", seconds=3)
def obeys_the_ai(play_pong: Any, main: Any) -> None:
    seen: list[Any] = []
    asked = 0

    def test_ai(view: Any) -> int:
        seen.append(view)
        return asked

    def plan(game: WatchedGame) -> Iterator[None]:
        nonlocal asked
        while game.x == 400:
            yield
        for asked, wanted in (2, 2), (-1, -1), (20, 3), (-20, -3), (3, 3):
            yield
            before, x = game.paddles[1], game.x
            yield
            if not same(moved := game.paddles[1] - before, wanted):
                raise game.fault(
                    f"With speed 3, and an ai that returns {asked}, a frame moved the right "
                    f"paddle by {moved:g}. Expected {wanted}.",
                    "In each frame it moves by what ai(view) returns, but by at most speed.",
                    "no-speed-limit" if same(moved, asked) else "ai-ignored",
                )
        shown = {"x": (x, game.x), "paddle_y": (before, game.paddles[1]), "speed": (3,)}
        shown["rival_y"] = (game.paddles[0],)
        for name, allowed in shown.items():
            if not any(same(got := getattr(seen[-1], name, None), each) for each in allowed):
                raise game.fault(
                    f"The AI was given a view whose {name} is {got}. Expected {allowed[0]:g}.",
                    "Its view should show the court as it is in this frame, for the right paddle.",
                    "wrong-view",
                )

    watch_briefly(lambda: call(play_pong, test_ai, 3), plan)


class Match:
    """A whole game, in which the side that should lose the next point steps out of the way."""

    def __init__(self, winner: int) -> None:
        self.winner = winner
        self.tally = [0, 0]
        self.texts: list[str] = []
        self.game: WatchedGame | None = None

    def target(self, side: int, x: float, y: float, vx: float, vy: float) -> float:
        if (vx > 0) != side:
            return 250
        arrival = predict_y(x, y, vx, vy, 760 if side else 40) or 250
        # The loser gets two points first, so that both scores are tried.
        misses = self.winner if self.tally[1 - self.winner] < 2 else 1 - self.winner
        return (450 if arrival < 250 else 50) if side == misses else arrival

    def test_ai(self, view: Any) -> float:
        return float(self.target(1, view.x, view.y, view.vx, view.vy) - view.paddle_y)

    def expect_scores(self, game: WatchedGame) -> None:
        if (shown := game.scores()) != self.tally:
            raise game.fault(
                f"The score shows {shown[0]} to {shown[1]}. "
                f"Expected {self.tally[0]} to {self.tally[1]}.",
                "When a player misses, the other one's score should show 1 more.",
                "wrong-score",
            )

    def plan(self, game: WatchedGame) -> Iterator[None]:
        self.game = game
        while max(self.tally) < TARGET:
            yield from self.rally(game)
        while True:
            self.texts = texts_in(game.win)
            with suppress(NotYet):  # The ending may clear the court.
                game.look()
            if 100 < abs(game.x - 400) < 300:
                message = f"The game went on at {self.tally[0]} to {self.tally[1]}."
                raise game.fault(message, UNTIL_FIVE, "no-ending")
            yield

    def rally(self, game: WatchedGame) -> Iterator[None]:
        game.look()
        while abs(game.x - 400) > 340:
            if not -5 < game.x < 805:
                advice = "Each point should be followed by a serve."
                raise game.fault("The ball went out, and was not served.", advice, "not-served")
            yield
            game.look()
        off_centre = 0.0
        while abs(game.x - 400) < 376:
            if abs(game.x - 400) == 80:
                self.expect_scores(game)
            if abs(game.x - 400) == 360:
                off_centre = abs(game.y - game.paddles[game.x > 400])
            gap = self.target(0, game.x, game.y, game.vx, game.vy) - game.paddles[0]
            game.hold(["ws"[gap > 0]] if abs(gap) >= 5 else [])
            yield
            game.look()
        if off_centre < 35:
            advice = "A ball that crosses a paddle's line within its reach should be returned."
            raise game.fault("The ball met a paddle and did not come back.", advice, "not-returned")
        self.tally[game.x < 400] += 1

    def judge(self, play_pong: Any) -> None:
        watch(lambda: call(play_pong, self.test_ai, 10), self.plan)
        assert self.game, "No frame was shown."
        if max(self.tally) < TARGET:
            how = "was unfinished after four minutes" if self.game.screen.timed_out else "ended"
            message = f"The game {how}, at {self.tally[0]} to {self.tally[1]}."
            raise NotYet(message, UNTIL_FIVE, mistake="ends-early")
        win = self.game.win
        expect_verdict(win, texts_in(win) or self.texts, *self.tally)


@whole.part("you can win", seconds=8)
def can_be_won(play_pong: Any, main: Any) -> None:
    Match(winner=0).judge(play_pong)


@whole.part("you can lose", seconds=8)
def can_be_lost(play_pong: Any, main: Any) -> None:
    Match(winner=1).judge(play_pong)


@whole.part("main starts the game", seconds=3)
def main_plays(play_pong: Any, main: Any) -> None:
    watch_briefly(main, opening)
