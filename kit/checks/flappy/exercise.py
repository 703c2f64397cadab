"""The public checks of the Flappy exercise: fixed cases and invariants, and no answers."""

from collections.abc import Iterator
from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.boxes import boxes
from kit.checks.helpers.shapes import ball_at, block_at, centre, drawn, pair, sky
from kit.graphics import Circle, GraphWin

trail = Step("flappy.trail", "A trail of coins", takes=["trail"])
coin = Step(
    "flappy.coin", "The Coin class", ["Coin"], methods=["__init__", "move", "touching", "hide"]
)
collect = Step("flappy.collect", "Collecting", takes=["collect"])
autopilot = Step("flappy.autopilot", "An autopilot", takes=["should_flap"])


@trail.part("spaces the heights evenly")
def runs_from_first_to_last(trail: Any) -> None:
    short = "The trail stops short. How many spaces are there between 5 coins?"
    mistakes = {"fence-post": ([100, 140, 180, 220, 260], short)}
    expect(trail, 100, 300, 5, returns=[100, 150, 200, 250, 300], mistakes=mistakes)
    expect(trail, 400, 340, 3, returns=[400, 370, 340], advice="A trail can climb, too.")
    expect(trail, 90, 90, 2, returns=[90, 90], advice="A trail can be level, too.")


@trail.part("does not round", needs=["spaces the heights evenly"])
def keeps_fractions(trail: Any) -> None:
    mistakes = {"rounded": ([100, 133, 166, 199], "// drops the fraction, and / keeps it.")}
    heights = [100, 400 / 3, 500 / 3, 200]
    expect(trail, 100, 200, 4, returns=heights, advice="Keep the fractions.", mistakes=mistakes)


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
    circle = max(drawn(win, Circle, "a Circle"), key=Circle.getRadius)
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
    place = centre(max(drawn(win, Circle, "a Circle"), key=Circle.getRadius))
    if place != (170, 120):
        message = f"move(-30) took the coin from (200, 120) to {pair(place)}. Expected (170, 120)."
        raise NotYet(message, picture=win, mistake="wrong-step")


@coin.part("touching", needs=["__init__"])
def touches_a_nearby_bird(Coin: Any) -> None:
    for x, y, radius, right, mistake, advice in (
        (200, 120, 15, True, "never-touches", "The bird is right on top of the coin."),
        (200, 190, 15, False, "always-touches", "The bird is well below the coin."),
        (178, 120, 15, True, "one-radius", "The bird and the coin each have a radius."),
        (180, 100, 15, False, "square-coin", "Both are round. How far apart are their centres?"),
        (175, 120, 15, True, "just-touching", "They just touch, and that counts."),
        (174.5, 120, 15, False, "reaches-too-far", "There is half a pixel between them."),
        (200, 165, 38, True, "fixed-radius", "Birds come in all sizes. Use radius."),
        (220, 120, 6, False, "fixed-radius", "Birds come in all sizes. Use radius."),
    ):
        win = sky(400, 240)
        ball_at(win, x, y, radius, "tomato")
        made, mistakes = call(Coin, win, 200, 120), {mistake: (not right, advice)}
        expect(made.touching, x, y, radius, returns=right, picture=win, mistakes=mistakes)


@coin.part("touching, after a move", needs=["move", "touching"])
def touches_where_it_is_now(Coin: Any, win: GraphWin) -> None:
    made = call(Coin, win, 260, 330)
    for dx in -120, 20:
        call(made.move, dx)
    advice = "The coin was made at (260, 330), and has moved to (160, 330). Ask where it is now."
    for x, right in (160, True), (260, False):
        mistakes = {"stale-position": (not right, advice)}
        expect(made.touching, x, 330, 15, returns=right, picture=win, mistakes=mistakes)


@coin.part("hide", needs=["__init__"])
def disappears(Coin: Any, win: GraphWin) -> None:
    call(call(Coin, win, 200, 120).hide)
    if win.items:
        advice = "Undraw everything that the coin drew."
        raise NotYet("After hide() the coin is still drawn.", advice, win, mistake="still-drawn")


@coin.part("many coins at once", needs=["move", "hide"])
def keeps_coins_apart(Coin: Any, win: GraphWin) -> None:
    advice = "Each coin needs shapes and a place of its own. Keep them in self."
    first = call(Coin, win, 120, 80)
    its_shapes = len(win.items)
    second = call(Coin, win, 280, 220)
    others = boxes(win)[its_shapes:]
    call(first.move, 40)
    mistakes = {"shared-coin": (False, f"There are two coins, and the first has moved. {advice}")}
    for made, x, y in (first, 160, 80), (second, 280, 220):
        expect(made.touching, x, y, 15, returns=True, picture=win, mistakes=mistakes)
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
            raise NotYet(
                f"collect asked a coin about {(x, y, radius)}, but the bird is {self.bird}.",
                advice="Pass on the x, y and radius that you were given, in that order.",
                mistake="wrong-bird",
            )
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
            advice = "" if given == coins else "Removing from a list in a loop skips items."
            message = f"{story} Expected {wanted} back, but got {left!r}."
            raise NotYet(message, advice, mistake="wrong-coins")


@collect.part("hides the coins that were touched")
def hides_the_touched(collect: Any) -> None:
    for coins, bird, story in scenes():
        call(collect, list(coins), *bird)
        hidden = [each for each in coins if each.hidden]
        if hidden != (wanted := [each for each in coins if each.touches]):
            message = f"{story} Expected {wanted} hidden, but got {hidden}."
            advice = "Call hide(), with its parentheses, on each coin that is touched."
            raise NotYet(message, advice, mistake="wrong-hidden")


@collect.part("leaves the old list alone")
def builds_a_new_list(collect: Any) -> None:
    advice = "Build a new list, and return that."
    for coins, bird, story in scenes():
        given = list(coins)
        left = call(collect, given, *bird)
        if given != coins:
            message = f"{story} collect changed the list that it was given to {given}."
            raise NotYet(message, advice, mistake="list-changed")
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
    if should_flap(target - 100, target) and not should_flap(target + 100, target):
        advice = "It flaps when it is above the target, and not when below. y grows downward."
        mistake = "upside-down"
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
