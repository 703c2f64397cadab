"""What the pilot tries to do on each flight."""

from collections.abc import Callable
from itertools import pairwise

from kit.checks import NotYet
from kit.checks.flappy.flight import Flight
from kit.checks.flappy.pilot import Pilot, Plan
from kit.checks.flappy.run_main import fly

ATTEMPTS = 30  # A flap nearly as high as the gap gets through only with lucky timing.
PATIENCE = 12  # Seconds to wait for a pipe.


def played(pilot: Pilot) -> float:
    """Seconds since play began."""
    flight = pilot.flight
    return 0 if flight.start is None else pilot.screen.now - flight.frames[flight.start].time


def left_the_window(flight: Flight) -> bool:
    """Whether the bird is so far out that any test of the edges would have noticed."""
    bird, before = flight.bird(), flight.bird(-2) if len(flight.frames) > 1 else None
    if bird is None or before is None:
        return False
    slack = 60 + 3 * abs(bird.y - before.y)
    return bird.top > flight.height + slack or bird.bottom < -slack


def drop(pilot: Pilot) -> None:
    """Touch nothing."""
    if left_the_window(pilot.flight) or played(pilot) > PATIENCE:
        pilot.stop()


def climb(pilot: Pilot) -> None:
    """Flap without rest."""
    if pilot.flight.start is not None:
        pilot.flap()
    drop(pilot)


def look_for_a_pipe(pilot: Pilot) -> None:
    """Stay up until a bird and a pipe have both been drawn."""
    frame = pilot.flight.frames[-1]
    if (frame.circles and frame.gaps) or played(pilot) > PATIENCE:
        pilot.stop()
    pilot.fly_through()


def watch_the_pipes(pilot: Pilot) -> None:
    """Stay up until the pipes have moved for a while, or plainly will not."""
    flight = pilot.flight
    moving = len(flight.frames) > 30 and sum(bool(flight.pipe_step(-n)) for n in range(1, 25)) > 10
    if (moving and flight.start is not None) or played(pilot) > 6:
        pilot.stop()
    if flight.start is not None:
        pilot.fly_through()


def flap_once(key: str, polls: range | None = None) -> Plan:
    """Let the bird gather speed, then press a key: during a pause, or just before these polls."""

    def plan(pilot: Pilot) -> None:
        flight = pilot.flight
        if flight.start is None:
            return
        if not flight.flaps:
            ys = flight.heights(flight.start)
            fall = next((n for n, (a, b) in enumerate(pairwise(ys[::-1])) if a < b), len(ys) - 1)
            if fall < 3 or ys[-1] - ys[-1 - fall] < 40:
                drop(pilot)
            elif polls is None:
                pilot.flap(key)
            else:
                flight.flaps.append(len(flight.frames) - 1)
                pilot.on_poll = lambda poll: pilot.screen.press(key) if poll in polls else None
            return
        if len(flight.frames) - flight.flaps[0] > 3:
            pilot.on_poll = None
        ys = flight.heights(flight.flaps[0])
        if len(ys) > 6 and ys[-4] < ys[-3] < ys[-2] < ys[-1]:
            pilot.stop()
        drop(pilot)

    return plan


def pipes_gone(flight: Flight) -> int:
    """How many of the pipes that the bird has passed have left the window too."""
    bird = flight.bird()
    behind = [gap for gap in flight.frames[-1].gaps if bird and gap.right <= bird.left]
    return flight.passed - len(behind)


def crash(pilot: Pilot) -> None:
    """Fly into the taller rectangle of the next pipe."""
    flight = pilot.flight
    gap, bird = flight.ahead(), flight.bird()
    if flight.through:
        pilot.stop()
    if gap and bird:
        high = gap.y > flight.height / 2
        edge, far = (gap.top, 0) if high else (gap.bottom, flight.height)
        pilot.steer((edge + far) / 2 if high else edge + (far - edge) / 3)
    else:
        pilot.fly_through()


def after(pipes: int, then: Plan, count: Callable[[Flight], int] = lambda f: f.passed) -> Plan:
    """Fly through this many pipes and then change plan. Give up if no pipe is coming."""

    def plan(pilot: Pilot) -> None:
        flight = pilot.flight
        if flight.start is None:
            return
        if flight.arrived is None and count(flight) >= pipes:
            flight.arrived = len(flight.frames) - 1
        if flight.arrived is not None:
            since = pilot.screen.now - flight.frames[flight.arrived].time
            if since > 2 * PATIENCE or left_the_window(flight):
                pilot.stop()
            then(pilot)
            return
        if flight.ahead() != flight.ahead(-2) and flight.ahead():
            flight.last_approach = played(pilot)
        if played(pilot) - flight.last_approach > PATIENCE:
            pilot.stop("starved")
        pilot.fly_through()

    return plan


def let_go(pilot: Pilot) -> None:
    """Stop flapping, as the second half of a plan."""


def complete(main: Callable[[], object], plan: Plan, first: int = 0) -> Flight:
    """A flight that got as far as the second half of an `after` plan, or ran out of pipes."""
    flights = []
    for attempt in range(first, first + ATTEMPTS):
        flights.append(flight := fly(main, plan, attempt))
        if flight.arrived is not None or flight.ending in ("starved", "flooded"):
            return flight
    best = max(flights, key=lambda flight: (flight.passed, len(flight.frames)))
    bird, gap = best.bird(), best.ahead()
    near = gap and bird and gap.left < bird.right + 25
    if bird and not near and 25 < bird.top < bird.bottom < 0.8 * best.height:
        raise NotYet(
            f"The game ended in open air, after the bird had passed {best.passed} pipe(s).",
            advice="It should go on until the bird touches a pipe or leaves the window. "
            "Look at each way out of your loop.",
            picture=best.picture("The game ended here"),
            mistake="ends-too-soon",
        )
    raise NotYet(
        f"The check played your game {ATTEMPTS} times, and at best passed {best.passed} pipe(s).",
        advice="Play it yourself, to see what ends the game.",
        picture=best.picture("The best flight"),
        mistake="cannot-be-flown",
    )
