"""The first lines of the check of main(): a window, a loop, gravity and the flap."""

from itertools import accumulate, pairwise
from math import isclose
from statistics import median
from typing import Any

from kit.checks import NotYet
from kit.checks.flappy import flight_plans
from kit.checks.flappy.flight import Flight
from kit.checks.flappy.flight_failures import fault, refuse_a_flood, run
from kit.checks.flappy.run_main import fly


def opens_with_a_bird_and_a_pipe(main: Any) -> None:
    flight = fly(main, flight_plans.look_for_a_pipe)
    if flight.win is None:
        advice = 'Start main() with win = GraphWin("Flappy", 400, 600).'
        raise fault(flight, "no-window", "main() did not open a window.", advice)
    if not any(frame.circles for frame in flight.frames):
        advice = "The game needs a Bird in its window, with a Circle for a body."
        raise fault(flight, "no-bird", "No bird was drawn.", advice, "No bird")
    if not any(frame.gaps for frame in flight.frames):
        advice = "The game needs a Pipe in its window, which starts just out of sight."
        raise fault(flight, "no-pipe", "No pipe was drawn.", advice, "No pipe")


def pauses_each_tick(main: Any) -> None:
    flight = fly(main, flight_plans.drop, until_crash=True)
    if flight.ending == "blocked":
        message = "The game stops and waits for the player on every tick."
        advice = "getKey() and getMouse() wait. Inside the loop use win.checkKey(), which does not."
        raise fault(flight, "getkey-in-loop", message, advice)
    steps = list(pairwise(flight.frames))
    moves = [b for a, b in steps if (a.circles, a.gaps) != (b.circles, b.gaps)]
    ticks = [b.time - a.time for a, b in steps if a.slept]
    rushed = sum(not frame.slept for frame in moves) > max(2, len(moves) / 2)
    bird = max(
        (c[-1] for c in flight.frames[-1].circles.values()), key=lambda box: box.width, default=None
    )
    fell = bird and not 5 < bird.top < bird.bottom < flight.height - 5
    if rushed or (fell and len(moves) < 3) or (not ticks and flight.ending == "stopped"):
        advice = "Every tick of the loop should pause, as time.sleep(0.01) does."
        message = "The loop never pauses, so the game is over before anyone can see it."
        raise fault(flight, "no-sleep", message, advice)
    if flight.ending in ("finished", "waiting") and len(ticks) < 5:
        raise fault(
            flight,
            "no-loop",
            f"main() ended after {len(ticks)} pause(s), with the bird still in the air.",
            "The game should go on, with a pause in each tick, until the bird has crashed.",
        )
    if flight.start is not None and len(moves) > 4:
        tick = median(b.time - a.time for a, b in pairwise(moves))
        if not 0.0008 < tick < 0.3:
            message = f"A tick lasts {tick:.2g} seconds, which nobody could play."
            advice = "time.sleep takes seconds. Try time.sleep(0.01)."
            raise fault(flight, "too-slow" if tick > 0.1 else "too-fast", message, advice)


def longest_fall(flight: Flight) -> list[float]:
    """The steps of the longest unbroken fall."""
    falls: list[list[float]] = [[]]
    for above, below in pairwise(flight.heights()):
        if below > above:
            falls[-1].append(below - above)
        else:
            falls.append([])
    return max(falls, key=sum)


def falls_faster_and_faster(main: Any) -> None:
    flight = fly(main, flight_plans.drop, until_crash=True)
    fall = longest_fall(flight)
    if sum(fall) < 20:
        refuse_a_flood(flight)
        ys = flight.heights()
        if len(ys) > 4 and ys == sorted(ys, reverse=True) and flight.start is not None:
            advice = "With no key it should fall, and y grows downward."
            message = "With no key pressed, the bird goes up."
            raise fault(flight, "falls-upward", message, advice, "No key was pressed")
        advice = "In each tick with no flap, dy should grow a little, and the bird move by dy."
        message = "With no key pressed, the bird does not fall."
        raise fault(flight, "no-gravity", message, advice, "No key was pressed")
    if len({round(fastest, 4) for fastest in accumulate(fall, max)}) < 3:
        raise fault(
            flight,
            "constant-fall",
            f"The bird falls {median(fall):.3g} on every tick. It should fall faster and faster.",
            "dy should carry over from each tick to the next, and grow a little in each.",
            "No key was pressed",
        )


def starts_unasked(main: Any) -> bool:
    """Whether the bird falls before the player has pressed or clicked anything."""
    flight = fly(main, flight_plans.drop, starts=False, until_crash=True)
    return flight.start is not None and sum(longest_fall(flight)) > 100


def around_the_flap(flight: Flight) -> tuple[float, list[float]]:
    """The bird's last step before the key, and its steps since."""
    if not flight.flaps:
        return 0, []
    ys = flight.heights(flight.flaps[0])
    steps = [b - a for a, b in pairwise(flight.heights())]
    at = len(steps) - (len(ys) - 1)
    return steps[at - 1], steps[at:]


def rises(flight: Flight) -> bool:
    """Whether the key sent the bird up."""
    return min(around_the_flap(flight)[1][:6], default=0) < 0


def up_flaps(main: Any) -> None:
    flight = run(main, flight_plans.flap_once("Up"))
    before, steps = around_the_flap(flight)
    polls = range(1, flight.polls_per_tick + 1)
    # A press can arrive just before any of a tick's calls to checkKey().
    heard = [rises(fly(main, flight_plans.flap_once("Up", range(n, n + 1)))) for n in polls[1:4]]
    if len({rises(flight), *heard}) > 1:
        message = "Presses of Up get lost, because checkKey() is called more than once in a tick."
        advice = "Each call uses up the key. Call it once, key = win.checkKey(), and then test key."
        raise fault(flight, "checkkey-twice", message, advice)
    if not rises(flight):
        raise why_no_flap(main, flight)
    top = max(n for n, step in enumerate(steps) if step < 0)
    if steps[top + 1 :] and steps[top + 1] >= before > 0 and len(set(steps[top + 1 :])) > 1:
        raise fault(
            flight,
            "dy-not-reset",
            f"The bird was falling {before:.2g} a tick before the flap, and "
            f"{steps[top + 1]:.2g} straight after it. Soon no flap will hold it up.",
            "A flap should start the fall afresh, with dy at 0 in the next tick.",
            "Up was pressed once",
        )


def why_no_flap(main: Any, flight: Flight) -> NotYet:
    """The failure for a bird that did not rise."""
    before, steps = around_the_flap(flight)
    ys, untouched = flight.heights(), fly(main, flight_plans.drop, until_crash=True).heights()
    # Loosely, because a game that reads the clock never repeats itself exactly.
    changed = [
        n
        for n, pair in enumerate(zip(ys, untouched, strict=False))
        if not isclose(*pair, abs_tol=0.2)
    ]
    if steps and changed and changed[0] >= len(ys) - len(steps):
        down = max(steps[:2]) > before / 2
        message = "Up sends the bird down." if down else "Up slows the fall, but gives no lift."
        advice = "y grows downward, so up is negative: bird.move(-30)."
        return fault(flight, "flap-reversed" if down else "no-lift", message, advice, "Up, once")
    for key in ("up", "UP", "space", "w"):
        if rises(fly(main, flight_plans.flap_once(key))):
            message = f'The bird flaps for the key "{key}", but not for the up arrow.'
            advice = 'The up arrow is called "Up", with a capital U and a small p.'
            return fault(flight, "key-name", message, advice)
    advice = 'In each tick, the bird should rise if the key that was read is "Up".'
    return fault(flight, "no-flap", "Pressing Up did not lift the bird.", advice, "Up, once")
