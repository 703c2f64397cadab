"""Flights that report the faults which any line of the checklist might meet."""

from typing import Any

from kit.checks import NotYet
from kit.checks.flappy import flight_plans
from kit.checks.flappy.flight import Flight
from kit.checks.flappy.pilot import Plan
from kit.checks.flappy.run_main import fly
from kit.checks.helpers.calls import blame


def fault(flight: Flight, mistake: str, message: str, advice: str, note: str = "") -> NotYet:
    """A failure, with a picture of the flight if there is a note to put on it."""
    blame(flight.win)
    picture = flight.picture(note) if note else None
    return NotYet(message, advice=advice, picture=picture, mistake=mistake)


def refuse_a_flood(flight: Flight) -> Flight:
    """The flight, unless it was cut short by a new pipe on every tick."""
    if flight.ending == "flooded":
        advice = "A new pipe should come only when one is due, and then move with the game."
        raise fault(flight, "pipe-every-tick", "A new pipe is made on every tick.", advice)
    return flight


def run(main: Any, plan: Plan) -> Flight:
    """One flight."""
    return refuse_a_flood(fly(main, plan))


def complete(main: Any, plan: Plan, first: int = 0) -> Flight:
    """A flight through pipes, which must not run out."""
    flight = refuse_a_flood(flight_plans.complete(main, plan, first))
    if flight.ending == "starved":
        raise fault(
            flight,
            "no-new-pipe",
            f"The bird passed {flight.passed} pipe(s), and then no more came.",
            "Pipes should keep coming, and each new one should move across the window in its turn.",
            "Waiting for a pipe",
        )
    return flight
