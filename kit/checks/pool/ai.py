"""An AI that pots, and beats Easy."""

from collections.abc import Iterable
from typing import Any

from kit.checks import NotYet, Step, advise, expect_answer
from kit.checks.helpers.values import describe, plain, same
from kit.checks.pool.aiming import table_of
from kit.checks.pool.arrays import as_arrays
from kit.demos import pool_aiming as drawing
from kit.games.guard import BadAnswer
from kit.games.menus import GOLD
from kit.games.pool import aim, match
from kit.games.pool.physics import strike
from kit.games.pool.rules import legal_targets
from kit.games.pool.table import CUE, POCKETS, XY, Balls
from kit.graphics.errors import is_number

shot = Step("pool.shot", "Your own AI", takes=["get_ai_shot"], saves="my_shot", in_order=True)

GAMES, WINS = 20, 14
ANSWERS, POTS = "returns an angle and a power", "pots an easy ball"


# In each, one ball is an easy pot. Any other legal ball is a thin cut into every pocket.
EASY_POTS: list[tuple[Balls, str | None]] = [
    ({0: (560, 250), 3: (730, 340), 8: (200, 200), 11: (300, 80)}, "solid"),
    ({0: (230, 130), 3: (600, 300), 8: (500, 100), 11: (70, 60)}, "stripe"),
    ({0: (230, 260), 8: (65, 340), 11: (600, 100)}, "solid"),
    ({0: (580, 140), 8: (300, 300), 14: (735, 60)}, None),
    ({0: (360, 210), 1: (600, 215), 4: (400, 345), 7: (170, 200), 8: (700, 60)}, "solid"),
]


def angle_and_power(answer: Any, balls: Balls, group: str | None) -> tuple[float, float]:
    got = plain(expect_answer(answer, as_arrays(balls), group))
    said = f"get_ai_shot returned {describe(got)}."
    if not (isinstance(got, list | tuple) and len(got) == 2 and all(map(is_number, got))):
        raise NotYet(said, "End with two numbers: return angle, power", mistake="not-a-pair")
    if not 0 < got[1] <= 1:
        advice = "The second number is the power, which is above 0 and at most 1."
        raise NotYet(said, advice, mistake="bad-power")
    return float(got[0]), float(got[1])


@shot.part(ANSWERS, seconds=10)
def answers_on_any_table(answer: Any) -> None:
    awkward = ({0: (760, 360), 3: (700, 300), 8: (100, 100)}, "solid")
    for balls, group in [*EASY_POTS, awkward]:
        angle_and_power(answer, balls, group)


def _aims_at(balls: Balls, direction: float, spots: Iterable[XY]) -> bool:
    return any(same(direction, aim.angle_to(balls[CUE], spot)) for spot in spots)


@shot.part(POTS, seconds=10)
def pots_an_easy_ball(answer: Any) -> None:
    shots = [(balls, group, *angle_and_power(answer, balls, group)) for balls, group in EASY_POTS]
    for balls, group, direction, power in shots:
        roll, legal = strike(balls, direction, power), legal_targets(balls, group)
        if roll.first_hit in legal and set(roll.potted) & set(legal):
            continue
        slug, advice = "", "One legal ball here is an easy pot. The picture shows your shot."
        illegal = [balls[n] for n in balls if n not in (CUE, *legal)]
        ghosts = [aim.ghost_ball(place, pocket) for place in illegal for pocket in POCKETS]
        if _aims_at(balls, direction, illegal + ghosts):
            slug, advice = "illegal-target", "Only a legal target may be chosen."
        elif all(_aims_at(at, way, (at[n] for n in at if n != CUE)) for at, _, way, _ in shots):
            slug, advice = "no-ghost", "You aim at the target's centre. Aim at its ghost ball."
        layer = table_of(balls)
        drawing.draw_path(layer, roll, CUE, "white", 2)
        if roll.first_hit:
            drawing.draw_path(layer, roll, roll.first_hit, GOLD)
        hit = "nothing" if roll.first_hit is None else f"the {roll.first_hit} first"
        message = f"The legal targets were {legal}. Your shot hit {hit}, and made no fair pot."
        raise NotYet(message, advice, layer.win, slug)


@shot.part(f"beats Easy in {WINS} of {GAMES} games", seconds=60)
def wins_by_more_than_luck(answer: Any) -> None:
    try:
        wins, _ = match(answer, "Easy", GAMES)
    except BadAnswer as error:
        advice = 'To see it happen, run pool.match(get_ai_shot, "Easy").'
        raise NotYet(str(error), advice, mistake="fails-in-a-game") from None
    score = f"Your AI won {wins} of {GAMES} games against Easy."
    if wins < WINS:
        advice = 'See what goes wrong with play(pool.watch, get_ai_shot, "Easy").'
        raise NotYet(score, advice, mistake="too-few-wins")
    advise(score)
