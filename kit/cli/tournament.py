"""The command that plays the class's Pong AIs against each other."""

from typing import Annotated

from typer import Option

from kit.cli.console import progress_bar, refusals, say
from kit.cli.handins import Handins, Out, Sandboxed, cores, limits_for, students_in
from kit.errors import Refused


def tournament(
    handins: Handins,
    out: Out,
    function: Annotated[str, Option(help="The AI's name in each hand-in.")] = "champion",
    seed: Annotated[int, Option(help="The same seed gives the same tournament.")] = 0,
    serves: Annotated[int, Option(min=1, max=100, help="Games from each end in a match.")] = 5,
    hide_names: Annotated[bool, Option("--hide-names", help="Show numbers for names.")] = False,
    sandbox: Sandboxed = True,
) -> None:
    """Play the class's Pong AIs against each other, for the projector."""
    from concurrent.futures import ThreadPoolExecutor

    from kit.classroom.handins.files import listing
    from kit.classroom.tournament import league, standings
    from kit.classroom.tournament.entrants import enter

    with refusals():
        with listing(handins, out.resolve()) as files:
            students = students_in(files, handins, "pong")
            if len(students) < 2:
                raise Refused(f"A tournament needs two hand-ins, and {handins} has one.")
            limits, entrants = limits_for(180, 1024, sandbox, handins, out), []
            with (
                ThreadPoolExecutor(cores()) as pool,
                progress_bar("Reading", len(students)) as tick,
            ):
                for entrant in pool.map(lambda each: enter(each, function, limits), students):
                    entrants.append(entrant)
                    tick()
        with progress_bar("Playing", len(league.heats(entrants))) as tick:
            matches = league.play(entrants, seed, serves, limits, tick)
        rows = standings.write(entrants, matches, out, seed, hide_names)
    for row in rows:
        result = (
            f"forfeits: {' '.join(row.forfeit.split())}" if row.forfeit else f"{row.points} points"
        )
        say(f"{row.place:>3}. {row.player}: {result.removesuffix(': yes')}")
    say(f"For the projector: {out / 'standings.html'}")
