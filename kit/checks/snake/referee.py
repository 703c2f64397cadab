"""Plays the learner's Snake: presses its keys, and compares each step with the rules."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from kit.checks import NotYet
from kit.checks.helpers.pilots import run_piloted
from kit.checks.snake.movement import ahead, is_neck, moved
from kit.demos.snake_grid import SIZE, Board, Scene
from kit.games.snake.grid import DIRECTIONS, UP, Cell, find_path
from kit.games.snake.pieces import Obstacle, meet
from kit.screens.headless import Headless

KEYS = dict(zip(("Up", "Right", "Down", "Left"), DIRECTIONS, strict=True))
START = [(10, 10), (10, 11), (10, 12)]


class Referee:
    """The game as it should be. Only the food's place is taken from the learner's."""

    def __init__(self, walls: Iterable[Cell] = (), movers: Iterable[tuple[Cell, Cell]] = ()):
        self.walls = set(walls)
        self.movers = [Obstacle(*each) for each in movers]
        self.cells, self.way, self.steps = START, UP, 0
        self.food: Cell | None = None
        self.keys: list[str] = []
        self.death = ""

    def step(self, keys: list[str]) -> None:
        """Work out what these presses should lead to."""
        self.keys = keys
        for key in keys:
            if key in KEYS and not is_neck(self.cells, KEYS[key]):
                self.way = KEYS[key]
        was, self.cells = self.cells[0], moved(self.cells, self.way, self.food)
        head, self.steps = self.cells[0], self.steps + 1
        for mover in self.movers:
            mover.move(self.steps)
            if mover.cell != mover.was:  # the finished game's board is larger
                mover.cell = ahead(mover.was, mover.direction)
            if meet(was, head, mover.was, mover.cell):
                self.death = "met a moving obstacle"
        if head in self.walls or head in self.cells[1:]:
            self.death = "hit a wall" if head in self.walls else "ran into itself"

    def objection(self, seen: Scene) -> tuple[str, str, str] | None:
        """A message, advice and a slug, if the learner's picture breaks a rule."""
        if seen.cells != self.cells:
            after = f"After pressing {' then '.join(self.keys)}, the" if self.keys else "The"
            message = f"{after} snake is at {seen.cells[:4]}. Expected {self.cells[:4]}."
            if seen.cells[:1] == self.cells[:1] and len(seen.cells) != len(self.cells):
                message = f"The snake is {len(seen.cells)} long. Expected {len(self.cells)}."
                return message, "It grows by one for each meal.", "wrong-length"
            if self.keys:
                return (
                    message,
                    "Each arrow key should turn the snake before its next move.",
                    "keys-missed",
                )
            return (
                message,
                f"It starts at {START}, heading UP, and moves once a step.",
                "wrong-step",
            )
        if seen.walls != self.walls or seen.movers != {each.cell for each in self.movers}:
            message = "The walls or the moving obstacles are not where they should be."
            advice = "The walls stay put, and each obstacle advances on every second step."
            return message, advice, "wrong-obstacles"
        if seen.food is None or seen.food in self.walls or seen.food in self.cells:
            advice = "At the start and after each meal, the food should go to a free cell."
            return f"The food is at {seen.food}, which is not a free cell.", advice, "food-not-free"
        if self.food not in (None, self.cells[0], seen.food):
            advice = "Place new food only when the snake has eaten."
            return "The food moved without being eaten.", advice, "food-jumps"
        score = len(self.cells) - len(START)
        if [word for word in str(seen.score).split() if word.isdecimal()][:1] != [str(score)]:
            advice = "The score that is shown should be the number of meals so far."
            return f"The score shows {seen.score!r}. Expected {score}.", advice, "wrong-score"
        self.food = seen.food
        return None


Plan = Callable[[Referee], Iterable[list[str]]]


class _Player:
    """A headless screen's pilot, which acts whenever the snake on the board has moved."""

    def __init__(self, referee: Referee, plan: Plan) -> None:
        self.referee, self.presses = referee, iter(plan(referee))
        self.last: list[Cell] | None = None
        self.since, self.done = 0.0, False

    def __call__(self, screen: Headless, moment: str) -> None:
        boards = [win for win in screen.windows if isinstance(win, Board)]
        seen, referee = boards[-1].showing if boards else None, self.referee
        if seen is None or seen.cells == self.last:
            if screen.now - self.since > 10:
                screen.stop()
            return
        if self.last is None and seen.cells != START:  # it moved before it first drew
            referee.food = seen.cells[0] if len(seen.cells) > len(START) else None
            next(self.presses)  # too late for the first step's keys, so scripts have none
            referee.step([])
        pause, self.last, self.since = screen.now - self.since, seen.cells, screen.now
        if referee.death:
            if seen.cells[1:2] == referee.cells[:1]:
                message = f"The snake {referee.death}, and the game carried on."
                advice = "The game should end when the snake dies."
                raise NotYet(message, advice, boards[-1].toImage(), "never-dies")
            return
        if fault := referee.objection(seen):
            raise NotYet(fault[0], fault[1], boards[-1].toImage(), fault[2])
        if referee.steps == 4 and not 0.115 <= pause <= 0.16:
            message = f"A step took {pause:.2f} seconds. Expected 8 steps a second."
            raise NotYet(message, "End each turn of the loop with update(8).", mistake="wrong-rate")
        if (keys := next(self.presses, None)) is None:
            self.done = True
            screen.stop()
            return
        for key in keys:
            screen.press(key)
        referee.step(keys)


@contextmanager
def unlucky_food(main: Any, occupied: Callable[[], list[Cell]]) -> Iterator[None]:
    """Make the game's `place_food` choose an occupied cell whenever it is allowed to.

    It does so once for each position, so a game that asks again until the cell is free is right.
    """
    names = getattr(main, "__globals__", {})
    if (fair := names.get("place_food")) is None:
        yield
        return
    tried: list[list[Cell]] = []

    def place_food(taken: Any, *more: Any, **named: Any) -> Any:
        cell = fair(taken, *more, **named)
        if more or named or not isinstance(taken, list | set) or (cells := occupied()) in tried:
            return cell
        tried.append(cells)
        return next((each for each in cells if each not in taken), cell)

    names["place_food"] = place_food
    try:
        yield
    finally:
        names["place_food"] = fair


def play(main: Any, plan: Plan, referee: Referee | None = None) -> None:
    """Run the game, with the presses that `plan` gives for each step."""
    player = _Player(referee or Referee(), plan)
    run_piloted(main, Headless(seconds=600, pilot=player))
    if player.done or player.referee.death:
        return
    if player.last is None:
        advice = "A Board should show the snake after every step."
        raise NotYet("main() showed no snake in play.", advice, mistake="nothing-shown")
    message = f"The game stopped at step {player.referee.steps}, with the snake alive."
    raise NotYet(message, "The game should go on until the snake dies.", mistake="ends-early")


def script(words: str) -> Plan:
    """One word for each step: keys joined by +, or a dot for none."""
    return lambda _: [word.split("+") if word != "." else [] for word in words.split()]


def seek_food(referee: Referee, meals: int = 45) -> Iterator[list[str]]:
    """Head for the food by the shortest way, again and again."""
    while len(referee.cells) < len(START) + meals and referee.steps < 1200:
        head, blocked = referee.cells[0], referee.walls.union(referee.cells)
        for mover in referee.movers:
            blocked |= {mover.cell, ahead(mover.cell, mover.direction)}
        path = find_path(head, referee.food or head, blocked, SIZE)
        safe = path[:1] if path else {ahead(head, way) for way in DIRECTIONS} - blocked
        yield [key for key, way in KEYS.items() if ahead(head, way) in safe][:1]


def bite_itself(referee: Referee) -> Iterator[list[str]]:
    """Grow to five cells, and then turn right until the head meets the body."""
    yield from seek_food(referee, 2)
    for _ in range(8):
        yield [list(KEYS)[(DIRECTIONS.index(referee.way) + 1) % 4]]
