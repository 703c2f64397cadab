"""The check of main(): play it, with one line for each thing that a learner adds in turn."""

from itertools import dropwhile
from operator import not_
from statistics import median
from typing import Any

from kit.checks import Step, advise
from kit.checks.flappy import flight_plans, game_basics, score_reading
from kit.checks.flappy.flight import Flight
from kit.checks.flappy.flight_failures import complete, fault, refuse_a_flood, run
from kit.checks.flappy.run_main import fly

WINDOW = "A window, a bird and a pipe"
PAUSE = "A loop that pauses each tick"
GRAVITY = "Gravity"
FLAP = "Up flaps"
PIPES = "The pipe moves"
ENDS = "A crash ends the game"
NEW_PIPES = "New pipes keep coming"
SCORE = "The score"
SECONDS = 6.0  # Of processor time for a line, which may need many flights.

main_step = Step("flappy.main", "The game", takes=["main"])


def keeps_its_speed(main: Any) -> None:
    """A bird that only ever gets one tick's gravity seems to hang, so say what is happening."""
    flight = fly(main, flight_plans.drop, until_crash=True)
    fall = game_basics.longest_fall(flight)
    if len(fall) > 10 and max(fall) < 0.5 and max(fall) - min(fall) < 1e-6:
        raise fault(
            flight,
            "speed-dropped",
            f"The bird sinks only {fall[0]:.3g} on every tick, so dy never grows.",
            "Each tick should start from the speed that the last one ended with, "
            "which is what flap_or_fall returns.",
            "No key was pressed",
        )


def pipes_move_left(main: Any) -> None:
    flight = run(main, flight_plans.watch_the_pipes)
    # From the first movement on, because the first pipe may be late.
    ticks = list(dropwhile(not_, map(flight.pipe_step, range(len(flight.frames)))))
    steps = [step for step in ticks if step]
    if len(steps) < max(3, len(ticks) / 4):
        message = "The pipe does not move on every tick." if steps else "The pipe does not move."
        advice = "Every pipe should move left in every tick, whatever the keys."
        raise fault(flight, "pipe-still", message, advice)
    if median(steps) > 0:
        message = "The pipe moves right, away from the bird."
        raise fault(flight, "pipe-reversed", message, "Negative is left: pipe.move(-2).")


def played_on(flight: Flight) -> bool:
    """Whether the pipes were still moving when the pilot gave up."""
    moving = any(flight.pipe_step(-n) for n in range(1, min(5, len(flight.frames))))
    over = flight.ended_itself or flight.frames[-1].says_game_over
    return not over and (moving or not flight.ahead())


def ends_at_the_edges(main: Any) -> None:
    falling = run(main, flight_plans.drop)
    bird, gap = falling.bird(), falling.ahead()
    met_a_pipe = bird and gap and gap.left <= bird.right and bird.top < falling.height + 60
    if met_a_pipe and falling.ended_itself:  # That says nothing about the floor, so try later.
        falling = refuse_a_flood(
            flight_plans.complete(main, flight_plans.after(1, flight_plans.let_go))
        )
    for flight, edge in ((falling, "bottom"), (run(main, flight_plans.climb), "top")):
        # A bird that is held at the ceiling is a fair rule; one that rests on the floor is not.
        if played_on(flight) and (edge == "bottom" or flight_plans.left_the_window(flight)):
            message = f"The bird reached the {edge} of the window, and the game went on."
            advice = "The game should end as soon as the bird is not on the screen."
            raise fault(flight, "no-end-at-edge", message, advice, "Still playing")


def hits(main: Any, passed: int) -> None:
    """Fly into the pipe after this many, which must end the game."""
    for attempt in range(6):
        flight = complete(main, flight_plans.after(passed, flight_plans.crash), first=attempt)
        bird, gap = flight.bird(), flight.ahead()
        # Hitting the floor or the ceiling on the way there shows nothing.
        if flight.through or (bird and gap and gap.left < bird.right + 25):
            break
    if flight.through and not flight.frames[-1].says_game_over:
        raise fault(
            flight,
            "no-end-on-pipe",
            f"The bird flew straight through the {('first', 'second')[passed]} pipe.",
            "The game should end as soon as the bird touches any pipe.",
            "The bird's path",
        )


def long_flight(main: Any) -> Flight:
    """See two pipes out of the window, and then fall."""
    return complete(main, flight_plans.after(2, flight_plans.let_go, count=flight_plans.pipes_gone))


def new_pipes_come_and_are_solid(main: Any) -> None:
    complete(main, flight_plans.after(2, lambda pilot: pilot.stop()))
    hits(main, 1)


def fair_scores(flight: Flight) -> range:
    """A pipe may be counted as the bird reaches it, as it is passed, or as it leaves."""
    bird, gap = flight.bird(), flight.ahead()
    return range(2, flight.passed + 1 + bool(bird and gap and gap.left < bird.right))


def counts_the_pipes(main: Any) -> None:
    flight, idle = long_flight(main), fly(main, flight_plans.drop)
    shown = [
        series
        for numbers in (score_reading.drawn, score_reading.printed)
        for slot, series in numbers(flight).items()
        # A countdown or a line of instructions is the same however the game goes.
        if series != numbers(idle).get(slot)
    ]
    if any(score_reading.counts(series, fair_scores(flight)) for series in shown):
        if len(flight.printed) > len(flight.frames) / 10 > 20:
            advise("Something is printed on every tick. Print the score once, after the loop.")
        return
    highest = max(map(score_reading.last, shown), default=0)
    passed = f"The bird passed {flight.passed} pipes"
    if highest > flight.passed + 3:
        advice = "Each pipe should score just once, as it leaves the window."
        raise fault(flight, "score-every-tick", f"{passed}, and scored {highest:g}.", advice)
    if shown or any(
        "score" in words.lower()
        for words, _ in (*score_reading.drawn(flight), *score_reading.printed(flight))
    ):
        advice = "The score that is shown should be the number of pipes that have gone."
        raise fault(flight, "wrong-score", f"{passed}, but the score was {highest:g}.", advice)
    advice = "When the game ends, it should print the number of pipes that have gone."
    raise fault(flight, "no-score", f"{passed}, but no score was printed or drawn.", advice)


def add_lines(step: Step) -> None:
    """Give a step every line of the plain game."""
    for label, needs, part in (
        (WINDOW, [], game_basics.opens_with_a_bird_and_a_pipe),
        (PAUSE, [WINDOW], game_basics.pauses_each_tick),
        (GRAVITY, [PAUSE], keeps_its_speed),
        (GRAVITY, [PAUSE], game_basics.falls_faster_and_faster),
        (FLAP, [GRAVITY], game_basics.up_flaps),
        (PIPES, [PAUSE], pipes_move_left),
        (ENDS, [FLAP, PIPES], ends_at_the_edges),
        (ENDS, [FLAP, PIPES], lambda main: hits(main, passed=0)),
        (NEW_PIPES, [ENDS], new_pipes_come_and_are_solid),
        (SCORE, [NEW_PIPES], counts_the_pipes),
    ):
        # The first two lines meet any endless loop, and should not keep the learner waiting.
        step.part(label, needs=needs, seconds=1.5 if label in (WINDOW, PAUSE) else SECONDS)(part)


add_lines(main_step)


@main_step.part(SCORE, seconds=SECONDS)
def notes_a_game_that_does_not_wait(main: Any) -> None:
    """Only a note, because this step also flies games that were not written for the lesson."""
    if game_basics.starts_unasked(main):
        advise("The bird falls before any key is pressed. The lesson's game waits for Up first.")
