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
    round_robin: Annotated[
        bool, Option("--round-robin", help="Play every pair, even in a large class.")
    ] = False,
) -> None:
    """Play the class's Pong AIs against each other, for the projector."""
    from kit.classroom.handins.files import listing
    from kit.classroom.tournament import standings
    from kit.classroom.tournament.entries import register
    from kit.classroom.tournament.heat import Umpire
    from kit.classroom.tournament.league import League
    from kit.classroom.tournament.progress import Progress

    with refusals("Stopped. Run the same command again to carry on from here."):
        progress = Progress(out)
        with listing(handins, out.resolve()) as files:
            students = students_in(files, handins, "pong")
            if len(students) < 2:
                raise Refused(f"A tournament needs two hand-ins, and {handins} has one.")
            out.mkdir(parents=True, exist_ok=True)  # now, so that the sandbox hides it
            limits = limits_for(180, 1024, sandbox, handins, out)
            with progress_bar("Reading", len(students)) as tick:
                entries = register(students, function, limits, progress, cores(), tick)
        league = League(entries, Umpire(seed, serves, limits, progress))
        league.play(progress_bar, round_robin)
        rows = standings.write(league, out, seed, hide_names)
        progress.tidy(keep_personal=not hide_names)
    for row in rows:
        result = f"{row.points} points" + f" ({row.stage})" * bool(league.group_stages)
        if row.forfeit:
            result = "forfeits" if hide_names else f"forfeits: {' '.join(row.forfeit.split())}"
        say(f"{row.place:>3}. {row.player}: {result}")
    say(standings.winners(rows))
    if unsure := [row.player for row in rows if row.unsure]:
        say(
            f"The standings are provisional, because a busy machine may have caused the forfeit of "
            f"{'; '.join(unsure)}. Run the same command again to give them another try.",
            err=True,
        )
    say(f"For the projector: {out / 'standings.html'}")
