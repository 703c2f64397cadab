"""The steps of "The whole game" that lead up to main() and tune it."""

from typing import Any

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.shapes import sky
from kit.checks.helpers.values import same
from kit.screens.headless import Headless
from kit.screens.script import press

gravity = Step("flappy.gravity", "Gravity", takes=["fall"])
flap = Step("flappy.flap", "The flap", takes=["flap_or_fall"])
crashed = Step("flappy.crashed", "Crashing", takes=["crashed"])
ready = Step("flappy.ready", "Get ready", takes=["wait_for_up"])
feel = Step("flappy.feel", "Tuning the feel", takes=["ticks_to_fall"])


class Bird:
    """Stands in for the learner's bird, so that a fault in theirs cannot fail these steps."""

    def __init__(self, showing: bool = True, hit: bool = False) -> None:
        self.moved = 0.0
        self.showing, self.hit = showing, hit

    def __repr__(self) -> str:
        return "bird"

    def move(self, dy: float) -> None:
        self.moved += dy

    def onScreen(self) -> bool:
        return self.showing

    def touching(self, pipe: object) -> bool:
        return self.hit


class Pipe:
    """Something to hand to the stand-in bird."""

    def __repr__(self) -> str:
        return "pipe"


@gravity.part("returns the new speed")
def speeds_up(fall: Any) -> None:
    for dy in 2, 0:
        mistakes = {
            "constant-speed": (dy, "The speed has not changed. Add 0.05 to dy, and return that."),
            "upside-down": (dy - 0.05, "y grows downward, so gravity adds to dy."),
            "speed-forgotten": (0.05, "Add 0.05 to the dy that you were given."),
        }
        expect(fall, Bird(), dy, returns=dy + 0.05, mistakes=mistakes)


@gravity.part("moves the bird by it", needs=["returns the new speed"])
def moves_by_the_new_speed(fall: Any) -> None:
    for dy in 2, 0:
        bird = Bird()
        call(fall, bird, dy)
        if not same(bird.moved, dy + 0.05):
            early = same(bird.moved, dy)
            raise NotYet(
                f"fall(bird, {dy}) moved the bird by {bird.moved:g}. Expected {dy + 0.05:g}.",
                advice="Add gravity first, then move." if early else "Call bird.move(dy) once.",
                mistake="moved-first" if early else "wrong-step",
            )


@flap.part("flaps on Up")
def lifts_and_forgets_the_fall(flap_or_fall: Any) -> None:
    bird, lowercase = Bird(), Bird()
    call(flap_or_fall, bird, 3, "Up")
    if not same(bird.moved, -30):
        call(flap_or_fall, lowercase, 3, "up")
        advice, mistake = "On Up, move the bird by -30 and do not fall as well.", "wrong-step"
        if same(bird.moved, 30):
            advice, mistake = "y grows downward, so going up takes a minus.", "upside-down"
        elif same(lowercase.moved, -30):
            advice, mistake = 'The key is called "Up", with a capital.', "lowercase-key"
        message = f'flap_or_fall(bird, 3, "Up") moved the bird by {bird.moved:g}. Expected -30.'
        raise NotYet(message, advice, mistake=mistake)
    kept = "The bird is still falling as fast as before. A flap sets the speed back to 0."
    expect(flap_or_fall, Bird(), 3, "Up", returns=0, mistakes={"never-reset": (3, kept)})


@flap.part("falls otherwise")
def falls_on_any_other_key(flap_or_fall: Any) -> None:
    lost = "That is the old speed. fall returns the new one: return fall(bird, dy)."
    for key in "", "x":
        bird = Bird()
        expect(flap_or_fall, bird, 3, key, returns=3.05, mistakes={"speed-dropped": (3, lost)})
        if not same(bird.moved, 3.05):
            raise NotYet(
                f'flap_or_fall(bird, 3, "{key}") moved the bird by {bird.moved:g}. Expected 3.05.',
                advice="Call fall(bird, dy) once. It does the moving.",
                mistake="wrong-fall",
            )


@crashed.part("knows both ways to crash")
def either_way_ends_the_game(crashed: Any) -> None:
    for showing, hit, story, mistake in (
        (True, False, "is on screen and clear of the pipe", "safe-bird-crashes"),
        (True, True, "is on screen and touches the pipe", "pipe-ignored"),
        (False, False, "has left the screen without touching the pipe", "edge-ignored"),
        (False, True, "has left the screen and touches the pipe", "both-ignored"),
    ):
        right = hit or not showing
        advice = f"This bird {story}. It crashes if it is not on screen, or if it touches the pipe."
        mistakes = {mistake: (not right, advice)}
        expect(crashed, Bird(showing, hit), Pipe(), returns=right, advice=advice, mistakes=mistakes)


@ready.part("waits for Up, and only Up")
def returns_at_the_first_up(wait_for_up: Any) -> None:
    for keys in ["Up"], ["space", "x", "Down", "Up"]:
        script = [press(second, key) for second, key in enumerate(keys, start=1)]
        with Headless(script=script, seconds=len(keys) + 1) as screen:
            call(wait_for_up, sky(400, 600))
        if screen.timed_out:
            raise NotYet(
                f"After the keys {', '.join(keys)}, wait_for_up(win) was still waiting.",
                advice='Read one new key each time round the loop, and compare it with "Up".',
                mistake="never-ends",
            )
        if screen.now < len(keys):
            raise NotYet(
                "wait_for_up(win) returned before Up was pressed.",
                advice='Use a while loop that keeps calling win.getKey() until it gives "Up".',
                mistake="too-soon",
            )


@feel.part("counts the ticks")
def counts_a_fall_from_rest(ticks_to_fall: Any) -> None:
    cases = {(285, 0.05): 107, (9, 1): 4, (10, 1): 4, (100, 0.2): 32, (1, 5): 1}
    mistakes = {
        "off-by-one": (
            lambda *case: cases[case] + 1,
            "One too many. Count from 0, and in each tick add gravity before you move.",
        ),
        "goes-past": (
            lambda *case: cases[case] + (case == (10, 1)),
            "Falling exactly the distance is far enough. Loop while fallen < distance, not <=.",
        ),
    }
    advice = "Each tick, add gravity to dy and dy to the distance fallen, until that is far enough."
    expect_cases(ticks_to_fall, cases, advice, mistakes)
