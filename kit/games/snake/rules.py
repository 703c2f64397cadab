"""The rules of Snake. Everything steps together every tenth frame."""

from __future__ import annotations

import random
from dataclasses import dataclass
from itertools import islice

from kit.games.snake.grid import Cell, ahead, distance, find_path, neighbours
from kit.games.snake.pieces import Snake, meet
from kit.games.snake.scenarios import START, ScenarioError, is_clear_of, obstacles_for
from kit.games.snake.steering import Keys, Pilot, Search

FRAMES_A_STEP = 10
TAIL_BITE = 1000
DANGEROUS_LEAD = 10
FUSE_SECONDS = 10


@dataclass(frozen=True)
class Options:
    """The start screen's settings. `speed` is frames a second."""

    speed: int = 60
    obstacles: str = "none"
    scenario: str = "scatter"
    rivals: int = 0
    autopilot: bool = False
    chase: bool = False
    rivalry: bool = False


class Game:
    """The same seed and presses give the same game. `ending` is "dead", "won" or "outscored"."""

    def __init__(
        self, options: Options | None = None, seed: int | None = None, search: Search = find_path
    ) -> None:
        self.options = options = options or Options()
        self._chance = chance = random.Random(seed)
        self.obstacles = obstacles_for(options.scenario, options.obstacles, chance)
        self.player = Snake(0, START)
        self.snakes = [self.player]  # those alive, in order of number
        for number in range(1, options.rivals + 1):
            self.snakes.append(Snake(number, self._place_for_a_rival()))
        self.keys = Keys()
        self.pilots = [Pilot(search) for _ in self.snakes]
        self.food: Cell | None = None
        self.frames = self.steps = self.rivals_score = 0
        self.fuse: int | None = None  # frames left, while it burns
        self.ending = ""
        self._serve_food()

    def frame(self) -> None:
        """One frame."""
        if self.ending:
            return
        self.frames += 1
        if self.frames % FRAMES_A_STEP == 0:
            self.step()
        if not self.options.rivalry or self.rivals_score - self.player.score < DANGEROUS_LEAD:
            self.fuse = None
        else:
            self.fuse = FUSE_SECONDS * self.options.speed if self.fuse is None else self.fuse - 1
            if self.fuse == 0 and not self.ending:
                self.ending = "outscored"

    def step(self) -> None:
        """Everyone chooses, everyone moves, and only then are collisions judged."""
        self.steps += 1
        blocked = self._occupied()
        if self.steps % 2 == 0:  # where the moving obstacles are about to be
            blocked.update(ahead(each.cell, each.direction) for each in self.obstacles)
        directions = []
        for snake in self.snakes:
            directions.append(self._steer(snake, blocked))
            # Or they would all race to the food, and die there together. A person's turn is secret.
            if snake is not self.player or self.options.autopilot:
                blocked.add(ahead(snake.head, directions[-1]))
            elif not self.options.chase:
                blocked.add(ahead(snake.head, snake.direction))
        for snake, direction in zip(self.snakes, directions, strict=True):
            snake.move(direction, self.food)
        for obstacle in self.obstacles:
            obstacle.move(self.steps)
        bitten = [snake for snake in self.snakes if self._is_bitten(snake)]
        self.player.score += TAIL_BITE * len(bitten)
        self.snakes = [snake for snake in self.snakes if snake not in bitten]
        self.snakes = [snake for snake in self.snakes if not self._crashes(snake)]
        for snake in self.snakes:
            if snake.vacated is None:
                self._feed(snake)
        if self.player not in self.snakes:
            self.ending = "dead"

    def _steer(self, snake: Snake, blocked: set[Cell]) -> Cell:
        if snake is self.player and not self.options.autopilot:
            return self.keys.steer(snake)
        target = self.food or snake.head
        if self.options.chase and snake is not self.player:
            ambush = ahead(self.player.head, self.player.direction)
            if distance(snake.head, ambush) < distance(snake.head, target):
                target = ambush
        return self.pilots[snake.number].steer(snake, target, blocked)

    def _is_bitten(self, snake: Snake) -> bool:
        player = self.player
        on_its_tail = snake is not player and len(snake.body) > 1 and snake.body[-1] == player.head
        return on_its_tail and not meet(player.was, player.head, snake.was, snake.head)

    def _crashes(self, snake: Snake) -> bool:
        if any(meet(snake.was, snake.head, each.was, each.cell) for each in self.obstacles):
            return True
        for other in self.snakes:
            if other is not snake and meet(snake.was, snake.head, other.was, other.head):
                if not 0 < snake.number < other.number:  # between rivals, the lowest survives
                    return True
            elif snake.head in islice(other.body, 1, None):
                return True
        return False

    def _feed(self, snake: Snake) -> None:
        snake.score += 1
        if snake is not self.player:
            self.rivals_score += 1
            self.player.score -= self.options.rivalry
        self._serve_food()

    def _occupied(self) -> set[Cell]:
        return {each.cell for each in self.obstacles}.union(*(snake.body for snake in self.snakes))

    def _free(self) -> list[Cell]:
        occupied = self._occupied()
        return [cell for cell in neighbours() if cell not in occupied]

    def _serve_food(self) -> None:
        free = self._free()
        self.food = self._chance.choice(free) if free else None
        if not free:
            self.ending = "won"

    def _place_for_a_rival(self) -> Cell:
        free, others = self._free(), [START, *(each.cell for each in self.obstacles)]
        self._chance.shuffle(free)
        for cell in free:
            if all(is_clear_of(other, cell) for other in others):
                return cell
        raise ScenarioError(f"The layout {self.options.scenario} leaves no room for AI snakes.")
