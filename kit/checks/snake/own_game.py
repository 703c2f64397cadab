"""The learner's whole game: a race against their search, judged by what it draws."""

import re
from collections.abc import Iterator
from typing import Any

from kit.checks import NotYet, Step
from kit.checks.helpers.boxes import writing
from kit.checks.helpers.pilots import run_piloted
from kit.checks.snake.drawing import painted
from kit.checks.snake.movement import ahead
from kit.checks.snake.referee import START, Plan, Referee, script, seek_food, unlucky_food
from kit.checks.snake.rival import outcome
from kit.games.snake.grid import DIRECTIONS, Cell
from kit.graphics import GraphWin
from kit.screens.headless import Headless

whole_game = Step(
    "snake.main", "The whole game", takes=["main"], saves="my_snake_game", in_order=True
)

WALLS = {(x, y) for x in (4, 15) for y in range(5, 15)}
RIVAL = [(1, 10), (1, 9), (1, 8)]


class _Race:
    """A headless screen's pilot. It steers the player, and follows the rival in the picture."""

    def __init__(self, plan: Plan) -> None:
        self.player, self.rival = Referee(WALLS), RIVAL
        self.presses = iter(plan(self.player))
        self.colours: list[str] = []
        self.last: list[set[Cell]] = []
        self.result, self.done, self.since = "", False, 0.0

    def __call__(self, screen: Headless, moment: str) -> None:
        if moment == "poll" and screen.now - self.since <= 10:
            return
        if not (screen.windows and self.look(screen.windows[-1], screen.now)):
            if screen.now - self.since > 10:
                screen.stop()
        elif not self.result:
            self.player.walls = WALLS | set(self.rival)  # for a plan to steer round
            if (keys := next(self.presses, None)) is None:
                self.done = True
                screen.stop()
                return
            for key in keys:
                screen.press(key)
            self.player.step(keys)

    def look(self, win: GraphWin, now: float) -> bool:
        """Judge the picture if the snakes have moved, and say whether they have."""
        found = painted(win)
        if not self.colours and not self._find_snakes(found):
            return False
        seen = [found.get(colour, set()) for colour in self.colours]
        if seen == self.last:
            return False
        if self.result:
            message = f"The verdict was {self.result!r}, and the game carried on."
            raise NotYet(message, "The loop should end as soon as there is a result.", win)
        pause, self.last, self.since = now - self.since, seen, now
        if seen[0] != set(self.player.cells):
            after = f"After pressing {' then '.join(self.player.keys)}, your"
            raise NotYet(
                f"{after if self.player.keys else 'Your'} snake covers {sorted(seen[0])}. "
                f"Expected {sorted(self.player.cells)}.",
                "In each step it turns for the arrow keys, moves once, and grows if it eats.",
                win,
            )
        if self.player.steps:
            self._follow_rival(seen[1], win)
        self.result = outcome(self.player.cells, self.rival, WALLS)
        if not self.result:
            self._judge_food(found, win)
            self._judge_words(win)
            if self.player.steps == 4 and not 0.115 <= pause <= 0.16:
                message = f"A step took {pause:.2f} seconds. Expected 8 steps a second."
                raise NotYet(message, "End each turn of the loop with update(8).")
        return True

    def _find_snakes(self, found: dict[str, set[Cell]]) -> bool:
        colours = [
            next(
                (c for c, cells in found.items() if {*start[:2]} <= cells and len(cells) < 5), None
            )
            for start in (START, RIVAL)
        ]
        if None in colours:
            return False
        self.colours = [str(colour) for colour in colours]
        player, rival = (found[colour] for colour in self.colours)
        if player != set(START):  # It moved before it first drew, and may even have eaten.
            for cells, start in (player, START), (rival, RIVAL):
                if len(cells) > len(start):
                    self.player.food = min(cells - set(start))
            self.player.step([])
        return True

    def _follow_rival(self, seen: set[Cell], win: GraphWin) -> None:
        heads = [ahead(self.rival[0], way) for way in DIRECTIONS]
        moves = [[h, *(self.rival if h == self.player.food else self.rival[:-1])] for h in heads]
        if not (fits := [cells for cells in moves if set(cells) == seen]):
            message = f"The rival was on {self.rival}, and now covers {sorted(seen)}."
            raise NotYet(message, "It should move once in every step, and grow if it eats.", win)
        self.rival = fits[0]

    def _judge_food(self, found: dict[str, set[Cell]], win: GraphWin) -> None:
        if not any(cells == WALLS for cells in found.values()):
            raise NotYet("The two walls are not in the picture.", "Show them in every step.", win)
        taken = WALLS.union(self.player.cells, self.rival)
        free = [min(cells) for cells in found.values() if len(cells) == 1 and not cells & taken]
        if not free:
            advice = "At the start, and whenever either snake eats, the food goes to a free cell."
            raise NotYet("There is no food on a free cell.", advice, win)
        if self.player.food not in (None, self.player.cells[0], self.rival[0], *free):
            advice = "Place new food only when a snake has eaten."
            raise NotYet("The food moved without being eaten.", advice, win)
        self.player.food = free[0]

    def _judge_words(self, win: GraphWin) -> None:
        lengths, words = [len(self.player.cells), len(self.rival)], _words(win)
        numbers = iter(map(int, re.findall(r"\d+", words)))
        if self.player.steps and not all(length in numbers for length in lengths):
            message = f"The lengths are {lengths[0]} and {lengths[1]}, but the words are {words!r}."
            raise NotYet(message, "Say both lengths in every step, yours first.", win)


def _words(win: GraphWin) -> str:
    return " ".join(text for text, _ in writing(win))


def _race(main: Any, plan: Plan) -> _Race:
    race = _Race(plan)
    screen = Headless(seconds=600, pilot=race)
    with unlucky_food(main, lambda: [*race.player.cells, *race.rival[:2], *sorted(WALLS)]):
        run_piloted(main, screen)
    if race.done:
        return race
    if not race.colours:
        advice = "Each turn of the loop should show both snakes, and then call update(8)."
        raise NotYet("main() did not show the two snakes in play.", advice)
    win = screen.windows[-1]
    race.look(win, screen.now)
    if not race.result:
        message = f"The game stopped at step {race.player.steps}, with no result in the picture."
        raise NotYet(message, "Move and show the snakes until there is a verdict.", win)
    if race.result not in _words(win):
        message = f"The game ended with the words {_words(win)!r}. Expected {race.result!r}."
        raise NotYet(message, "After the loop, say the result.", win)
    return race


def _keep_going(player: Referee) -> Iterator[list[str]]:
    return iter([[]] * 80)


@whole_game.part("obeys the keys", seconds=3)
def obeys_the_keys(main: Any) -> None:
    _race(main, script("Right . Left Down Left . Up space Down Left+Down Down Right Up ."))


@whole_game.part("the rival hunts for food", seconds=6)
def rival_hunts(main: Any) -> None:
    # A rival can be cut off, or dither behind the circling player, but not in every game.
    if not any(len(_race(main, _keep_going).rival) >= len(RIVAL) + 3 for _ in range(12)):
        advice = "In every step, the rival should turn the way that choose_way gives."
        raise NotYet("In 12 games, the rival never ate three times.", advice)


@whole_game.part("plays to the end", seconds=8)
def plays_to_the_end(main: Any) -> None:
    _race(main, script("Left" + " ." * 8))
    for _ in range(3):
        _race(main, seek_food)
