"""The public checks of the Flappy exercise: fixed cases and invariants, and no answers."""

from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.flappy.lesson_tools import ball_at, block_at, centre, drawn, pair, sky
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
    for x, y, right, mistake, advice in (
        (200, 120, True, "never-touches", "The bird is right on top of the coin."),
        (200, 190, False, "always-touches", "The bird is well below the coin."),
        (178, 120, True, "one-radius", "The bird and the coin each have a radius."),
        (180, 100, False, "square-coin", "Both are round. How far apart are their centres?"),
    ):
        win = sky(400, 240)
        ball_at(win, x, y, 15, "tomato")
        made, mistakes = call(Coin, win, 200, 120), {mistake: (not right, advice)}
        expect(made.touching, x, y, 15, returns=right, picture=win, mistakes=mistakes)


@coin.part("hide", needs=["__init__"])
def disappears(Coin: Any, win: GraphWin) -> None:
    call(call(Coin, win, 200, 120).hide)
    if win.items:
        advice = "Undraw everything that the coin drew."
        raise NotYet("After hide() the coin is still drawn.", advice, win, mistake="still-drawn")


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


def three_coins() -> list[ScriptedCoin]:
    """Coins a, b and c, of which the bird touches b."""
    return [ScriptedCoin(name, name == "b") for name in "abc"]


@collect.part("returns the coins that are left")
def keeps_the_untouched(collect: Any) -> None:
    a, b, c = three_coins()
    left = expect_answer(collect, [a, b, c], 100, 300, 15)
    if left != [a, c]:
        message = f"Of coins [a, b, c] the bird touches b. Expected [a, c] back, but got {left!r}."
        raise NotYet(message, mistake="wrong-coins")


@collect.part("hides the coins that were touched")
def hides_the_touched(collect: Any) -> None:
    coins = three_coins()
    call(collect, list(coins), 100, 300, 15)
    if (hidden := [each for each in coins if each.hidden]) != [coins[1]]:
        message = f"Of coins [a, b, c] the bird touches b. Expected [b] hidden, but got {hidden}."
        raise NotYet(message, "Call hide(), with its parentheses.", mistake="wrong-hidden")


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
    raise NotYet(
        f"Starting at y = {start:g} with a target of {target:g}, the bird reached y = {worst:.0f}. "
        f"It should settle between {target - 25:g} and {target + 25:g}, the green band.",
        advice="It flaps too soon. Where does a flap leave it?" if high else "It flaps too late.",
        picture=win,
        mistake="too-high" if high else "too-low",
    )


@autopilot.part("hovers near the target")
def holds_its_height(should_flap: Any) -> None:
    expect_hover(should_flap, 300, 300)
    expect_hover(should_flap, 300, 180)
