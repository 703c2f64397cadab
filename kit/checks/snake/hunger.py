"""Find the bug: a snake that starves although it has just eaten."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from kit.checks import NotYet, Step
from kit.checks.snake.movement import ahead
from kit.checks.snake.referee import KEYS, Referee, play, seek_food

bug = Step("snake.bug", "Find the bug", takes=["hungry_snake"], in_order=True)

STARVES_AFTER = 40


class _HungryReferee(Referee):
    hunger = 0

    def step(self, keys: list[str]) -> None:
        super().step(keys)
        self.hunger = 0 if self.cells[0] == self.food else self.hunger + 1
        if self.hunger >= STARVES_AFTER:
            self.death = f"went {STARVES_AFTER} steps without a meal"


def _eat_then_fast(referee: Referee) -> Iterator[list[str]]:
    yield from seek_food(referee, 2)
    for _ in range(STARVES_AFTER + 5):
        avoid = [referee.food, *referee.cells]
        yield [key for key, way in KEYS.items() if ahead(referee.cells[0], way) not in avoid][:1]


def _play(hungry_snake: Any, plan: Any) -> None:
    referee = _HungryReferee()
    try:
        play(hungry_snake, plan, referee)
    except NotYet as fault:
        if fault.mistake == "nothing-shown":
            raise NotYet("hungry_snake() showed no snake in play.", fault.advice) from None
        if fault.mistake != "ends-early":
            raise
        meals = len(referee.cells) - 3
        raise NotYet(
            f"The game ended too soon, for a snake that had found {meals} meals "
            f"in {referee.steps} steps.",
            f"A snake starves only after {STARVES_AFTER} steps in a row without a meal.",
        ) from None


bug.part("a well-fed snake lives", seconds=3)(partial(_play, plan=partial(seek_food, meals=12)))
bug.part("a hungry snake starves", seconds=3)(partial(_play, plan=_eat_then_fast))
