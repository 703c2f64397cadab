"""Shows the points that an AI lost."""

from __future__ import annotations

from kit.games.layer import Layer
from kit.games.loop import Ticker, window
from kit.games.menus import GOLD, Button
from kit.games.pong.miss import Miss
from kit.games.pong.rules import HEIGHT, RADIUS, RIGHT, WIDTH
from kit.games.pong.view import Court
from kit.graphics import GraphWin

PAUSE_FRAMES = 60


def replay(misses: list[Miss], names: tuple[str, str], scores: tuple[int, int]) -> None:
    """Play the right side's lost points one after another. Left and Right skip; Esc ends."""
    if not misses:
        print(f"{names[RIGHT]} did not lose a point, so there is nothing to replay.")
        return
    with window("Lost points", WIDTH, HEIGHT, "Left", "Right") as win:
        court, number = Court(win, names), 0
        for shown, score in zip(court.scores, scores, strict=True):
            shown.show(score)
        marks = Layer(win)
        while 0 <= number < len(misses):
            marks.clear()
            heading = f"Lost point {number + 1} of {len(misses)}"
            marks.text(WIDTH / 2, HEIGHT - 62, heading, 20, GOLD, shadow=True)
            if (step := _show(win, court, marks, misses[number])) is None:
                return
            number = max(0, number + step)


def _show(win: GraphWin, court: Court, marks: Layer, miss: Miss) -> int | None:
    """Show one point, and give how many points to go on by, or None to stop."""
    marks.text(WIDTH / 2, HEIGHT - 32, miss, 16, shadow=True)
    back = Button(marks, 100, HEIGHT - 62, "Previous", 100, 28)
    onward = Button(marks, WIDTH - 100, HEIGHT - 62, "Next", 100, 28)
    for view in miss.views[::2]:
        marks.circle(view.x, view.y, 1.5, "#ffe9a3")
    marks.circle(miss.crossing.x, miss.crossing.y, RADIUS + 4, "", outline=GOLD, width=2)
    slow = [view for view in miss.views for _ in range(1 if view.x < 600 else 3)]
    ticker = Ticker()
    for view in slow + [miss.crossing] * PAUSE_FRAMES:
        court.place(view.x, view.y, (view.rival_y, view.paddle_y))
        ticker.wait()
        keys, click = win.checkKeys(), win.checkMouse()
        if "Escape" in keys:
            return None
        if "Left" in keys or back.contains(click):
            return -1
        if "Right" in keys or onward.contains(click):
            break
    return 1
