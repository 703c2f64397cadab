"""The check of the last lesson's main(): the plain game, and what makes it fit to show."""

from itertools import combinations
from statistics import median
from typing import Any

from kit.checks import NotYet, Step
from kit.checks.flappy import flight_plans, game_basics, plain_game, score_reading
from kit.checks.flappy.flight_failures import complete, fault, run

deluxe = Step("flappy.deluxe", "Your finished game", takes=["main"], saves="my_flappy_game")
plain_game.add_lines(deluxe)


@deluxe.part("Waits for a key to start", needs=[plain_game.GRAVITY], seconds=plain_game.SECONDS)
def waits_for_the_player(main: Any) -> None:
    if game_basics.starts_unasked(main):
        advice = "The game should wait for a key before its loop, as win.getKey() does."
        raise NotYet("The bird fell before any key was pressed.", advice, mistake="no-wait")


@deluxe.part("The score is in the window", needs=[plain_game.SCORE], seconds=plain_game.SECONDS)
def draws_the_score_during_play(main: Any) -> None:
    flight = plain_game.long_flight(main)
    # Up to where the pilot let go, so that a score shown only at the end does not count.
    during = score_reading.drawn(flight, until=flight.arrived)
    # "Level 1" is not a score, however well it matches.
    opening = score_reading.drawn(flight, until=(flight.start or 0) + 1)
    changed = [slot for slot, series in during.items() if series != opening.get(slot)]
    if not any(score_reading.counts(during[slot], range(1, flight.passed + 1)) for slot in changed):
        message = f"The bird passed {flight.passed} pipes, but the window did not keep count."
        advice = "A Text in the window should show the score as it changes, during the game."
        raise fault(flight, "score-not-drawn", message, advice, "No running score")
    texts = flight.frames[flight.arrived or -1].texts
    for (old, here), (new, there) in combinations(texts, 2):
        if here == there and old != new:
            message = f'"{new}" is drawn on top of "{old}", so neither can be read.'
            advice = "Make the Text once, before the loop, and change it with setText."
            raise fault(flight, "score-overprinted", message, advice, "Old scores are still there")


@deluxe.part("The score is in the window", needs=[plain_game.SCORE], seconds=plain_game.SECONDS)
def starts_from_nothing(main: Any) -> None:
    flight = plain_game.long_flight(main)
    reached = next(
        (
            index
            for index in range(len(flight.frames))
            if (bird := flight.bird(index))
            and (gap := flight.ahead(index))
            and gap.left < bird.right + 10
        ),
        0,
    )
    early = score_reading.drawn(flight, until=reached)
    starts = [
        early.get(slot, [0])[-1]
        for slot, series in score_reading.drawn(flight, until=flight.arrived).items()
        if series != early.get(slot)
    ]
    if starts and all(starts):
        message = f"The score was already {starts[0]:g} before the bird reached the first pipe."
        raise fault(flight, "head-start", message, "The score starts at 0.")


@deluxe.part("GAME OVER", needs=[plain_game.ENDS], seconds=plain_game.SECONDS)
def says_game_over_at_the_end(main: Any) -> None:
    for plan, how in (
        (flight_plans.drop, "fell"),
        (flight_plans.after(0, flight_plans.crash), "hit a pipe"),
    ):
        flight = run(main, plan)
        said = [frame.says_game_over for frame in flight.frames[flight.start :]]
        if said[0]:
            message = "GAME OVER is showing while the game is still going."
            advice = "It should appear only once the bird has crashed."
            raise fault(flight, "game-over-early", message, advice, "Too early")
        if not any(said):
            message = f"The bird {how} and the game ended, but the window did not say GAME OVER."
            advice = 'However the game ends, a Text that says "GAME OVER" should then be drawn.'
            raise fault(flight, "no-game-over", message, advice, "The end of the game")
        if flight.win:
            score_reading.expect_clear_of_game_over(flight.win)


@deluxe.part("Several pipes at once", needs=[plain_game.NEW_PIPES], seconds=plain_game.SECONDS)
def shows_several_pipes(main: Any) -> None:
    flight = complete(main, flight_plans.after(2, lambda pilot: pilot.stop()))
    width = flight.win.width if flight.win else 0
    if not any(sum(0 < gap.x < width for gap in frame.gaps) > 1 for frame in flight.frames):
        message = "There was never more than one pipe in the window."
        advice = "A pipe should join the others whenever the newest has travelled 280."
        raise fault(flight, "one-pipe", message, advice, "One pipe at a time")
    travelled = max(width - frame.gaps[-1].left for frame in flight.frames if frame.gaps)
    if travelled > 320:  # Room for a late tick, or for measuring to another part of the pipe.
        raise fault(
            flight,
            "pipes-far-apart",
            f"The newest pipe got {travelled:.0f} from the right edge before another was added. "
            "Expected 280.",
            "A pipe is due as soon as the newest has travelled 280 from the right edge.",
            "Too far apart",
        )


@deluxe.part("Levels", needs=[plain_game.SCORE], seconds=3 * plain_game.SECONDS)
def speeds_up_by_the_second_level(main: Any) -> None:
    # Once the sixth pipe is behind the bird, the fifth has scored however the game counts.
    flight = complete(main, flight_plans.after(6, lambda pilot: pilot.stop()))
    steps = [abs(step) for step in map(flight.pipe_step, range(len(flight.frames))) if step]
    first, last = median(steps[:15]), median(steps[-15:])
    if last < 1.01 * first:
        raise fault(
            flight,
            "no-levels",
            f"The pipes moved {first:.3g} a tick at the start, and {last:.3g} after the bird had "
            f"passed {flight.passed}. From a score of 5 they should be faster.",
            "In each tick, the speed should follow the score as it is then: "
            "speed_for(level_for(score)).",
        )
    if len({round(step, 3) for step in steps}) > 3:
        raise fault(
            flight,
            "speeds-up-within-a-level",
            f"The pipes changed speed more than twice while the bird passed {flight.passed} of "
            "them. The speed should change only with the level, once in every 5 points.",
            "Each pipe scores 1, and speed_for takes a level: speed_for(level_for(score)).",
        )
