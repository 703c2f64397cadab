"""What a game of Flappy looks like from outside: frames read from the shapes in its window."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from kit.checks.helpers.boxes import Box, boxes, writing
from kit.checks.helpers.calls import blame
from kit.graphics import GraphWin, Oval, Rectangle

if TYPE_CHECKING:
    from PIL.Image import Image

Column = tuple[float, float]  # A circle's left and right, which for a bird never change.
Ending = Literal[
    "finished", "waiting", "frozen", "restarted", "stopped", "flooded", "blocked", "starved"
]
GAME_OVER = re.compile(r"game\W*over", re.IGNORECASE)


class Frame(NamedTuple):
    """One look at the window."""

    time: float
    slept: bool
    circles: dict[Column, list[Box]]
    gaps: list[Box]  # One for each pipe, left to right: the opening between its rectangles.
    pipe_count: int  # Unlike `gaps`, this counts pipes that lie on top of each other.
    texts: list[tuple[str, Box]]

    @property
    def says_game_over(self) -> bool:
        return bool(GAME_OVER.search(" ".join(text for text, _ in self.texts)))


def read_frame(win: GraphWin, time: float, slept: bool) -> Frame:
    """Look at the window."""
    circles = defaultdict(list)
    for box in boxes(win, Oval):
        circles[round(box.left, 3), round(box.right, 3)].append(box)
    return Frame(time, slept, circles, *read_pipes(win), writing(win))


def read_pipes(win: GraphWin) -> tuple[list[Box], int]:
    """The gap in each pipe, and how many pairs of rectangles make those pipes."""
    rectangles = [box for box in boxes(win, Rectangle) if box.width < 0.6 * win.width]
    columns = defaultdict(list)
    for box in rectangles:
        if box.right > 0:
            columns[round(box.left), round(box.right)].append(box)
    gaps: list[Box] = []
    count = 0
    for _, column in sorted(columns.items()):
        # Not 0 and the height: a pipe may hang from a score bar and stand on the ground.
        hanging = [box for box in column if box.top <= 0.2 * win.height]
        upper = min(hanging, key=lambda box: box.top, default=None)
        lower = max(column, key=lambda box: box.bottom)
        if upper is None or lower.top <= upper.bottom or lower.bottom < 0.75 * win.height:
            continue
        count += len(column) // 2
        gap = Box(upper.left, upper.bottom, upper.right, lower.top)
        if gaps and gap.left < gaps[-1].right:  # A stripe or a shadow on the same pipe.
            gap = max(gaps.pop(), gap, key=lambda box: (round(box.height), round(box.width)))
        gaps.append(gap)
    return [_between_caps(gap, rectangles) for gap in gaps], count


def _between_caps(gap: Box, rectangles: list[Box]) -> Box:
    """The gap, less any caps that reach into it."""
    top, bottom = gap.top, gap.bottom
    for box in rectangles:
        if abs(box.x - gap.x) < 1 and box.height < gap.height / 2:
            if box.top <= gap.top + 1:
                top = max(top, box.bottom)
            elif box.bottom >= gap.bottom - 1:
                bottom = min(bottom, box.top)
    return Box(gap.left, top, gap.right, bottom)


@dataclass
class Flight:
    """The record of one run of main()."""

    win: GraphWin | None = None
    frames: list[Frame] = field(default_factory=list)
    column: Column | None = None
    flaps: list[int] = field(default_factory=list)  # The frames at which the pilot flapped.
    start: int | None = None  # The frame by which play had begun.
    arrived: int | None = None  # The frame at which the pilot had passed all the pipes it meant to.
    last_approach: float = 0  # Seconds into play at which a pipe was last on its way.
    passed: int = 0
    through: Box | None = None  # A pipe that the bird was well inside, and then got past.
    polls_per_tick: int = 0
    ending: Ending | None = None
    printed: list[str] = field(default_factory=list)

    @property
    def ended_itself(self) -> bool:
        return self.ending in ("finished", "waiting", "frozen", "restarted")

    @property
    def height(self) -> float:
        return self.win.height if self.win else 0

    def bird(self, index: int = -1) -> Box | None:
        """The bird's body in a frame: the largest circle that has moved straight up or down."""
        found = self.frames[index].circles.get(self.column) if self.column else None
        return found[-1] if found else None

    def heights(self, since: int = 0) -> list[float]:
        """The bird's y from a frame on, each time that it changed."""
        ys = [bird.y for i in range(since, len(self.frames)) if (bird := self.bird(i))]
        return ys[:1] + [now for then, now in pairwise(ys) if now != then]

    def ahead(self, index: int = -1) -> Box | None:
        """The gap of the first pipe that the bird has not left behind."""
        bird = self.bird(index)
        tail = bird.left if bird else 0
        return next((gap for gap in self.frames[index].gaps if gap.right > tail), None)

    def pipe_step(self, index: int = -1) -> float:
        """How far the pipes moved to reach this frame; negative is left."""
        if index == 0 or len(self.frames) < 2:
            return 0
        before, after = self.frames[index - 1].gaps, self.frames[index].gaps
        steps = [new.left - old.left for old in before for new in after]
        reach = before[0].width if before else 0
        return min((s for s in steps if 0 < abs(s) < max(reach, 40)), key=abs, default=0)

    def picture(self, note: str) -> Image | None:
        """The window as the flight left it, with the bird's path through the pipes and a note."""
        from PIL import ImageDraw, ImageFont

        blame(self.win)

        if self.win is None:
            return None
        image = self.win.toImage().convert("RGB")
        pen = ImageDraw.Draw(image)
        behind = 0.0
        for index in range(len(self.frames) - 1, 0, -1)[:400]:
            if bird := self.bird(index):
                x, y = bird.x + behind, bird.y
                pen.ellipse((x - 1.5, y - 1.5, x + 1.5, y + 1.5), fill="#c62828")
            behind += self.pipe_step(index)
        pen.rectangle((0, 0, image.width, 24), fill="white")
        pen.text((6, 4), note, fill="#c62828", font=ImageFont.load_default(14))
        return image
