"""The public checks of the Flappy exercise: fixed cases and invariants, and no answers."""

import ast
from collections.abc import Iterator
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call, expect, expect_answer, expect_cases
from kit.checks.helpers.boxes import boxes
from kit.checks.helpers.shapes import ball_at, block_at, centre, drawn_ball, pair, sky
from kit.graphics import GraphWin

trail = Step("flappy.trail", "A trail of coins", takes=["trail"])
coin = Step(
    "flappy.coin", "The Coin class", ["Coin"], methods=["__init__", "move", "touching", "hide"]
)
collect = Step("flappy.collect", "Collecting", takes=["collect"])
autopilot = Step("flappy.autopilot", "An autopilot", takes=["should_flap"])

FENCE_POST = Mistake(
    "fence-post", "The trail stops short. How many spaces are there between 5 coins?"
)
ROUNDED = Mistake("rounded", "// drops the fraction, and / keeps it.", written_with=ast.FloorDiv)

trail.cases(
    "spaces the heights evenly",
    [
        Case(
            100,
            300,
            5,
            returns=[100, 150, 200, 250, 300],
            wrong={FENCE_POST: [100, 140, 180, 220, 260]},
        ),
        Case(
            400,
            340,
            3,
            returns=[400, 370, 340],
            wrong={FENCE_POST: [400, 380, 360]},
            advice="A trail can climb, too.",
        ),
        Case(90, 90, 2, returns=[90, 90], advice="A trail can be level, too."),
    ],
)

trail.cases(
    "does not round",
    [
        Case(
            100, 200, 4, returns=[100, 400 / 3, 500 / 3, 200], wrong={ROUNDED: [100, 133, 166, 199]}
        )
    ],
    needs=["spaces the heights evenly"],
    advice="Keep the fractions.",
)


@trail.part("makes a trail of one coin")
def allows_a_single_coin(trail: Any) -> None:
    advice = "A trail of one coin has no spaces. It is a list that holds just first_y."
    try:
        expect(trail, 200, 350, 1, returns=[200], advice=advice)
    except ZeroDivisionError:
        raise NotYet("trail(200, 350, 1) divided by zero.", advice, mistake="one-coin") from None


@coin.part("__init__")
def draws_a_coin(Coin: Any, win: GraphWin) -> None:
    call(Coin, win, 200, 120)
    circle = drawn_ball(win)
    if (centre(circle), circle.getRadius()) != ((200, 120), 10):
        raise NotYet(
            f"Coin(win, 200, 120) drew a circle at {pair(centre(circle))} with radius "
            f"{circle.getRadius():g}. Expected (200, 120) and 10.",
            picture=win,
            mistake="wrong-circle",
        )


@coin.part("move", needs=["__init__"])
def slides_sideways(Coin: Any, win: GraphWin) -> None:
    made = call(Coin, win, 200, 120)
    call(made.move, -30)
    place = centre(drawn_ball(win))
    if place != (170, 120):
        message = f"move(-30) took the coin from (200, 120) to {pair(place)}. Expected (170, 120)."
        raise NotYet(message, picture=win, mistake="wrong-step")


def bird_and_coin(x: float, y: float, radius: float) -> GraphWin:
    win = sky(400, 240)
    ball_at(win, x, y, radius, "tomato")
    ball_at(win, 200, 120, 10)
    return win


@coin.part("touching", needs=["__init__"])
def touches_a_nearby_bird(Coin: Any) -> None:
    def touching(x: float, y: float, radius: float) -> Any:
        return call(call(Coin, sky(400, 240), 200, 120).touching, x, y, radius)

    never = Mistake("never-touches", "The bird is right on top of the coin.", true_of_a_stub=True)
    always = Mistake("always-touches", "The bird is well below the coin.", true_of_a_stub=True)
    one_radius = Mistake("one-radius", "The bird and the coin each have a radius.")
    square = Mistake("square-coin", "Both are round. How far apart are their centres?")
    strict = Mistake("just-touching", "They just touch, and that counts.")
    too_far = Mistake("reaches-too-far", "There is half a pixel between them.")
    fixed = Mistake("fixed-radius", "Birds come in all sizes. Use radius.")
    # Each bird, whether it touches, and the mistakes that say otherwise. The advice of the first
    # describes the scene, so it holds for any wrong answer.
    birds = [
        ((200, 120, 15), True, [never]),
        ((200, 190, 15), False, [always]),
        ((178, 120, 15), True, [one_radius, never]),
        ((180, 100, 15), False, [square, always]),
        ((175, 120, 15), True, [strict, one_radius, never]),
        ((174.5, 120, 15), False, [too_far, always]),
        ((200, 165, 38), True, [fixed, one_radius, never]),
        ((220, 120, 6), False, [fixed, always]),
    ]
    cases = [
        Case(*bird, returns=right, advice=wrong[0].advice, wrong=dict.fromkeys(wrong, not right))
        for bird, right, wrong in birds
    ]
    expect_cases(touching, cases, picture=bird_and_coin)


@coin.part("touching, after a move", needs=["move", "touching"])
def touches_where_it_is_now(Coin: Any, win: GraphWin) -> None:
    made = call(Coin, win, 260, 330)
    for dx in -120, 20:
        call(made.move, dx)
    advice = "The coin was made at (260, 330), and has moved to (160, 330)."
    stale = Mistake("stale-position", advice, true_of_a_stub=True)
    cases = [
        Case(160, 330, 15, returns=True, wrong={stale: False}),
        # The place that it remembers need not be where this coin was made.
        Case(260, 330, 15, returns=False, wrong={stale: ...}),
    ]
    expect_cases(made.touching, cases, advice, picture=lambda *bird: win)


@coin.part("hide", needs=["__init__"])
def disappears(Coin: Any, win: GraphWin) -> None:
    call(call(Coin, win, 200, 120).hide)
    if win.items:
        advice = "Nothing that the coin drew should be left in the window."
        raise NotYet("After hide() the coin is still drawn.", advice, win, mistake="still-drawn")


def in_one_place(first: Any, second: Any) -> bool:
    """Whether two coins both touch birds at the same one of the places where either might be."""
    places = (120, 80), (160, 80), (280, 220), (320, 220)
    one, other = ([at for at in places if call(c.touching, *at, 15)] for c in (first, second))
    return len(one) == 1 and one == other


@coin.part("many coins at once", needs=["move", "hide"])
def keeps_coins_apart(Coin: Any, win: GraphWin) -> None:
    advice = "Each coin needs shapes and a place of its own. Keep them in self."
    first = call(Coin, win, 120, 80)
    its_shapes = len(win.items)
    second = call(Coin, win, 280, 220)
    others = boxes(win)[its_shapes:]
    call(first.move, 40)
    story = "There are two coins, and the first has moved."
    try:
        for made, x, y in (first, 160, 80), (second, 280, 220):
            expect(made.touching, x, y, 15, returns=True, advice=story, picture=win)
    except NotYet as failure:
        if not failure.mistake and in_one_place(first, second):
            failure.advice, failure.mistake = f"{story} {advice}", "shared-coin"
        raise
    call(first.hide)
    if boxes(win) != others:
        message = "Moving and hiding the first of two coins should leave the second as it was."
        raise NotYet(message, advice, win, mistake="shared-coin")


class ScriptedCoin:
    """A coin that is told whether it touches the bird, so that the learner's is not needed."""

    def __init__(self, name: str, touches: bool, bird: tuple[float, ...] = (100, 300, 15)) -> None:
        self.name, self.touches, self.bird = name, touches, bird
        self.hidden = False

    def __repr__(self) -> str:
        return self.name

    def touching(self, x: float, y: float, radius: float) -> bool:
        if (x, y, radius) != self.bird:
            message = f"collect asked a coin about {(x, y, radius)}, but the bird is {self.bird}."
            advice = "Pass on the x, y and radius that you were given, in that order."
            raise NotYet(message, advice, mistake="wrong-bird")
        return self.touches

    def hide(self) -> None:
        self.hidden = True


def scenes() -> Iterator[tuple[list[ScriptedCoin], tuple[float, ...], str]]:
    """Lists of coins, each with its bird and a sentence that says which are touched."""
    for names, touched, bird in (
        ("abc", "b", (100, 300, 15)),
        ("abcd", "ab", (140, 90, 30)),
        ("ab", "ab", (100, 300, 15)),
        ("abc", "", (100, 300, 15)),
        ("", "", (100, 300, 15)),
    ):
        coins = [ScriptedCoin(name, name in touched, bird) for name in names]
        yield coins, bird, f"Of coins {coins} the bird touches {' and '.join(touched) or 'none'}."


@collect.part("returns the coins that are left")
def keeps_the_untouched(collect: Any) -> None:
    for coins, bird, story in scenes():
        given = list(coins)
        left = expect_answer(collect, given, *bird)
        if left != (wanted := [each for each in coins if not each.touches]):
            skipped = left == given != coins and all(each in given for each in wanted)
            advice = "Removing from a list in a loop skips items." if skipped else ""
            message = f"{story} Expected {wanted} back, but got {left!r}."
            raise NotYet(message, advice, mistake="wrong-coins")


@collect.part("hides the coins that were touched")
def hides_the_touched(collect: Any) -> None:
    for coins, bird, story in scenes():
        call(collect, list(coins), *bird)
        hidden = [each for each in coins if each.hidden]
        if hidden != (wanted := [each for each in coins if each.touches]):
            message = f"{story} Expected {wanted} hidden, but got {hidden}."
            advice = "Every coin that is touched should be hidden, and no other."
            raise NotYet(message, advice, mistake="wrong-hidden")


@collect.part("leaves the old list alone")
def builds_a_new_list(collect: Any) -> None:
    advice = "Build a new list, and return that."
    for coins, bird, story in scenes():
        given = list(coins)
        left = call(collect, given, *bird)
        if given != coins:
            message = f"{story} collect changed the list that it was given to {given}."
            raise NotYet(message, advice, mistake="changed-argument")
        if left is given:
            message = f"{story} collect returned the very list that it was given."
            raise NotYet(message, advice, mistake="same-list")


def expect_hover(should_flap: Any, start: float, target: float) -> None:
    """Fly for 600 ticks, and fail unless the bird is within 25 of the target after 200."""
    y, dy, heights = start, 0.0, []
    for _ in range(600):
        if call(should_flap, y, target):
            y, dy = y - 30, 0
        else:
            dy += 0.05
            y += dy
        heights.append(y)
    worst = max(heights[200:], key=lambda height: abs(height - target))
    if abs(worst - target) <= 25:
        return
    win = sky(600, 600)
    block_at(win, (200, target - 25, 600, target + 25), "pale green")
    for tick in range(0, 600, 4):
        ball_at(win, tick, max(0, min(heights[tick], 600)), 2, "black")
    high = worst < target
    advice = "It flaps too soon. Where does a flap leave it?" if high else "It flaps too late."
    mistake = "too-high" if high else "too-low"
    above, below = ([should_flap(target + way * d, target) for d in (40, 100)] for way in (-1, 1))
    if all(above) and not any(below):
        advice = "It flaps when it is above the target, and not when below. y grows downward."
        mistake = "upside-down"
    elif heights == sorted(heights) and not any(below):
        advice = "It never flapped: should_flap did not give True, even far below the target."
    raise NotYet(
        f"Starting at y = {start:g} with a target of {target:g}, the bird reached y = {worst:.0f}. "
        f"It should settle between {target - 25:g} and {target + 25:g}, the green band.",
        advice=advice,
        picture=win,
        mistake=mistake,
    )


@autopilot.part("hovers near the target")
def holds_its_height(should_flap: Any) -> None:
    for start, target in (300, 300), (300, 180), (110, 500), (490, 100), (200, 415):
        expect_hover(should_flap, start, target)
