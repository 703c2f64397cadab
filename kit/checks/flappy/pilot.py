"""Play a learner's main(): get it started, follow a plan, and notice how it ends."""

from collections.abc import Callable
from itertools import cycle

from kit.checks.flappy.flight import Ending, Flight, Frame, read_frame
from kit.checks.helpers.boxes import Box, writing
from kit.screens.headless import Headless

# What might start a game. None is a click; "up" lets a game with that slip get far enough to
# be told about it.
STARTERS = ("Up", "space", "Return", None, "up", "s", "1")
NUDGE_SECONDS = 0.5
POLLS_PER_LOOK = 20  # A loop that never sleeps spins too fast to look at every time round.
LONGEST_START = 12  # Seconds: enough for a countdown.
MOST_FRAMES = 12_000

Plan = Callable[["Pilot"], None]


class Pilot:
    """Watches one run through the headless screen, and lets a plan choose when to flap."""

    def __init__(self, plan: Plan, attempt: int = 0, starts: bool = True) -> None:
        self.plan = plan
        self.starts = starts  # Whether it presses anything to get the game going.
        self.attempt = attempt
        self.flight = Flight()
        self.screen = Headless(script=[], seconds=180, pilot=self)
        self.lift = 40.0  # How high one flap carries the bird: a guess until one is measured.
        self.on_poll: Callable[[int], None] | None = None
        self._starters = cycle(STARTERS)
        self._polls = self._waits = self._frames_at_wait = 0
        self._nudged = self._changed = self._grew = 0
        self._inside: Box | None = None

    def __call__(self, screen: Headless, moment: str) -> None:
        if self.flight.ending:  # A bare `except:` swallowed the first request to stop.
            screen.stop()
        if moment == "poll":
            self._polls += 1
            if self.on_poll:
                self.on_poll(self._polls)
            if self._polls % POLLS_PER_LOOK:
                return
        elif moment == "sleep":
            if self._polls:
                self.flight.polls_per_tick = self._polls
            self._polls = 0
        if not self.look(slept=moment == "sleep"):
            return
        if moment.startswith("wait"):
            self._answer_wait(moment)
            return
        self._notice_the_end()
        if self.flight.start is None:
            self._get_started()
        self.plan(self)

    def stop(self, ending: Ending = "stopped") -> None:
        """End the flight here."""
        self.flight.ending = ending
        self.screen.stop()

    def flap(self, key: str = "Up") -> None:
        """Press a key, and note when."""
        self.flight.flaps.append(len(self.flight.frames) - 1)
        self.screen.press(key)

    def steer(self, target: float, room: float = 1000) -> None:
        """Flap so as to bob around the height `target`, sinking at most `room` below it."""
        flight = self.flight
        bird, before = flight.bird(), flight.bird(-2)
        if bird is None or before is None or bird.y == before.y:
            return
        speed = bird.y - before.y
        if flight.flaps:
            if len(flight.frames) - flight.flaps[-1] < 3:  # It may not have been read yet.
                return
            earlier = flight.bird(-3)
            if speed > 0 and earlier and earlier.y >= before.y:
                self.lift = max(0, flight.heights(flight.flaps[-1])[0] - before.y)
        # Where a flap adds to the speed, a second one on the way up overshoots, and a fast fall
        # must be caught early. Later attempts allow for that.
        if speed < 0 and self.attempt % 3:
            return
        lead = max(speed, 0) * (1, 1, 4, 1, 2, 8)[self.attempt % 6]
        if bird.y + lead > target + min(self.lift / 2, room - max(speed, 0)):
            self.flap()

    def fly_through(self) -> None:
        """Head for the next gap."""
        bird, gap = self.flight.bird(), self.flight.ahead()
        if bird and gap:
            self.steer(gap.y, room=(gap.height - bird.height) / 2 - 3)
        elif bird:
            self.steer(self.flight.height / 2)

    def look(self, slept: bool) -> bool:
        """Add a frame to the flight, if there is a window to look at."""
        flight, windows = self.flight, self.screen.windows
        if not windows:
            return False
        if flight.start is None:
            flight.win = next((win for win in reversed(windows) if win.isOpen()), windows[-1])
        assert flight.win is not None
        flight.frames.append(read_frame(flight.win, self.screen.now, slept))
        self._find_the_bird()
        return True

    def _find_the_bird(self) -> None:
        flight = self.flight
        if len(flight.frames) < 3:
            return
        first, before, now = (frame.circles for frame in flight.frames[-3:])
        size = flight.column[1] - flight.column[0] if flight.column else 0
        for column, circles in now.items():
            steady = column in first and len(before.get(column, ())) == len(circles)
            if column[1] - column[0] > size and steady and before[column] != circles:
                flight.column, size = column, column[1] - column[0]

    def _get_started(self) -> None:
        flight = self.flight
        index, now = len(flight.frames) - 1, flight.frames[-1].time
        ys = flight.heights(self._nudged) if flight.column else []
        # A bird may bob on a start screen, so a little movement alone is not play.
        if len(ys) > 1 and (flight.pipe_step() or max(ys) - min(ys) > 40):
            flight.start = self._changed = index
        elif now > LONGEST_START or index > MOST_FRAMES / 4:
            self.stop()
        elif now - flight.frames[self._nudged].time > NUDGE_SECONDS:
            self._nudged = index
            if self.starts and (len(ys) < 2 or ys != sorted(ys)):
                self._press_or_click(next(self._starters))

    def _answer_wait(self, moment: str) -> None:
        flight = self.flight
        played = len(flight.frames) - self._frames_at_wait > 4
        self._frames_at_wait = len(flight.frames)
        if not self.starts or (flight.start is not None and played):
            self.stop("waiting")
        self._waits += 1
        if self._waits > 3 * len(STARTERS):
            self.stop("blocked")
        if moment == "wait_mouse":
            self._press_or_click(None)
        else:
            self._press_or_click(next(self._starters) or "Up")

    def _press_or_click(self, key: str | None) -> None:
        win = self.flight.win
        assert win is not None
        if key:
            self.screen.press(key)
            return
        # A start button is most likely under some writing.
        places = [(at.x, at.y) for _, at in writing(win)] or [(win.width / 2, win.height / 2)]
        x, y = places[(self._waits + self._nudged) % len(places)]
        self.screen.click(round(x), round(y))

    def _notice_the_end(self) -> None:
        flight = self.flight
        if len(flight.frames) < 2:
            return
        before, now = flight.frames[-2:]
        index = len(flight.frames) - 1
        if now.pipe_count > before.pipe_count or _gap_jumped(before, now):
            self._grew += 1
        elif now.circles != before.circles:
            self._grew = 0
        if self._grew > 8:
            self.stop("flooded")
        if flight.start is None:
            return
        if index > MOST_FRAMES:
            self.stop()
        if flight.bird() != flight.bird(-2) or now.gaps != before.gaps:
            self._changed = index
        # Frames as well as seconds, because one long pause may only announce a new level.
        elif index - self._changed > 10 and now.time - flight.frames[self._changed + 1].time > 3:
            self.stop("frozen")
        if self._restarted():
            flight.frames.pop()
            self.stop("restarted")
        self._count_pipes()

    def _restarted(self) -> bool:
        flight = self.flight
        if flight.win and flight.win.isClosed() and self.screen.windows[-1].isOpen():
            return True
        bird, before, gap = flight.bird(), flight.bird(-2), flight.ahead(-2)
        if bird is None or before is None:
            return before is not None
        flapped = flight.flaps and len(flight.frames) - flight.flaps[-1] < 6
        if abs(bird.y - before.y) > flight.height / 4 and not flapped:
            return True
        return gap is not None and self._gone(gap) and gap.right > bird.right and gap.left > 20

    def _gone(self, gap: Box) -> bool:
        ahead = self.flight.ahead()
        return ahead is None or ahead.left > gap.left + max(gap.width, 40)

    def _count_pipes(self) -> None:
        flight = self.flight
        bird, gap = flight.bird(-2), flight.ahead(-2)
        if bird is None or gap is None:
            return
        if gap.left < bird.x < gap.right and not gap.top < bird.y < gap.bottom:
            self._inside = gap
        if self._gone(gap):
            flight.passed += 1
            flight.through = flight.through or self._inside


def _gap_jumped(before: Frame, now: Frame) -> bool:
    """Whether the newest pipe has been swapped for another in the same place."""
    if not before.gaps or not now.gaps:
        return False
    old, new = before.gaps[-1], now.gaps[-1]
    return old.left == new.left and abs(old.top - new.top) > 5
