import random
from collections import deque
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.games.snake import scenarios
from kit.games.snake.grid import DOWN, LEFT, RIGHT, UP, distance, find_path, neighbours
from kit.games.snake.pieces import Obstacle, Snake
from kit.games.snake.rules import Game, Options
from kit.games.snake.steering import Pilot


class Straight:
    def steer(self, snake, target, blocked):
        return snake.direction


def staged(*snakes, food=(0, 31), obstacles=(), **options):
    """Snakes that go straight on, each given as its direction and then its cells."""
    game = Game(Options(**options), seed=1)
    game.snakes = [Snake(n, *body, direction=way) for n, (way, *body) in enumerate(snakes)]
    game.player, game.food, game.obstacles = game.snakes[0], food, list(obstacles)
    game.pilots = [Straight()] * len(snakes)
    return game


def alive(game):
    game.step()
    return [snake.number for snake in game.snakes]


AWAY = (UP, (30, 30))


def test_the_player_starts_in_the_middle_steps_every_tenth_frame_and_wraps():
    game, heads = Game(seed=1), []
    game.food = (0, 0)
    for _ in range(170):
        game.frame()
        heads.append(game.player.head)
    assert heads[8:11] == [(16, 16), (16, 15), (16, 15)]
    assert list(game.player.body) == [(16, 31)]


@pytest.mark.parametrize(("body", "head"), [([(5, 5)], (5, 6)), ([(5, 5), (5, 6)], (5, 4))])
def test_only_a_snake_of_one_cell_can_reverse(body, head):
    game = staged((UP, *body))
    game.keys.press(DOWN)
    assert alive(game) and game.player.head == head


def test_two_quick_presses_both_count():
    game = staged((UP, (5, 5), (5, 6), (5, 7)))
    for way in (UP, RIGHT, DOWN):
        game.keys.press(way)
    assert alive(game) and alive(game)
    assert list(game.player.body) == [(6, 6), (6, 5), (5, 5)]


def test_food_gives_a_cell_and_a_point_and_moves_to_a_free_cell():
    game = staged((UP, (5, 5)), food=(5, 4))
    game.step()
    assert (list(game.player.body), game.player.score) == ([(5, 4), (5, 5)], 1)
    assert game.food not in game.player.body


def test_filling_the_board_wins():
    walls = [Obstacle(cell) for cell in neighbours() if cell not in ((5, 5), (5, 4))]
    game = staged((UP, (5, 5)), food=(5, 4), obstacles=walls)
    game.step()
    assert game.ending == "won"


LOOP = [(5, 5), (6, 5), (6, 4), (5, 4)]


@pytest.mark.parametrize(
    ("snakes", "survivors", "score"),
    [
        ([(UP, *LOOP)], [0], 0),
        ([(UP, *LOOP, (4, 4))], [], 0),
        ([(UP, (5, 5)), (RIGHT, (6, 4), (5, 4), (4, 4), (3, 4))], [1], 0),
        ([(UP, (5, 5)), (RIGHT, (6, 4), (5, 4), (4, 4))], [0], 1000),
        ([(UP, (5, 5)), (RIGHT, (6, 4), (5, 4))], [0, 1], 0),
        ([(RIGHT, (6, 4), (5, 4), (4, 4)), (UP, (5, 5))], [0], 0),
        ([(UP, (5, 5)), (DOWN, (5, 3))], [], 0),
        ([(UP, (5, 5)), (DOWN, (5, 4), (5, 3))], [], 0),
        ([AWAY, (UP, (5, 5)), (DOWN, (5, 3)), (RIGHT, (4, 4))], [0, 1], 0),
        ([AWAY, (UP, (5, 5), (5, 6)), (DOWN, (5, 4), (5, 3))], [0, 1], 0),
    ],
    ids=[
        "own vacated cell",
        "own body",
        "a rival's body",
        "the tail bite",
        "a rival's vacated cell",
        "a rival cannot bite",
        "heads meet",
        "heads swap",
        "rivals meet",
        "rivals swap",
    ],
)
def test_collisions(snakes, survivors, score):
    game = staged(*snakes)
    assert (alive(game), game.player.score) == (survivors, score)
    assert game.ending == ("" if 0 in survivors else "dead")


def test_the_lowest_rival_takes_the_food_that_both_reach():
    game = staged(AWAY, (UP, (5, 5)), (DOWN, (5, 3)), food=(5, 4))
    assert (alive(game), game.snakes[1].score, game.rivals_score) == ([0, 1], 1, 1)


@pytest.mark.parametrize(
    ("obstacle", "survivors"),
    [(((5, 4),), []), (((4, 4), RIGHT), []), (((5, 4), DOWN), []), (((4, 5), RIGHT), [0])],
    ids=["still", "shares", "swaps", "crosses the body"],
)
def test_obstacles_kill_only_heads(obstacle, survivors):
    game = staged((UP, (5, 5), (5, 6)), obstacles=[Obstacle(*obstacle)])
    game.steps = 1
    assert alive(game) == survivors


def test_a_moving_obstacle_advances_every_second_step_and_wraps():
    obstacle, seen = Obstacle((0, 3), LEFT), []
    for step in range(1, 5):
        obstacle.move(step)
        seen.append(obstacle.cell[0])
    assert seen == [0, 31, 31, 30]


@pytest.mark.parametrize(
    ("mode", "counts"),
    [("none", (0, 0, 0)), ("stationary", (12, 0, 0)), ("moving", (0, 2, 2)), ("mixed", (12, 2, 2))],
)
def test_obstacle_modes(mode, counts):
    ways = [tuple(map(abs, each.direction)) for each in Game(Options(obstacles=mode)).obstacles]
    assert tuple(map(ways.count, [(0, 0), (1, 0), (0, 1)])) == counts


@pytest.mark.parametrize("name", list(scenarios.SCENARIOS))
def test_no_obstacle_starts_near_a_head_and_other_modes_are_refused(name):
    for mode in scenarios.MODES:
        options = Options(obstacles=mode, scenario=name, rivals=5)
        if mode not in scenarios.find(name).modes:
            with pytest.raises(scenarios.ScenarioError, match="needs its obstacles"):
                Game(options)
            continue
        for game in (Game(options, seed) for seed in range(5)):
            assert len({snake.head for snake in game.snakes}) == 6
            assert all(distance(o.cell, s.head) > 3 for o in game.obstacles for s in game.snakes)


@pytest.mark.parametrize(
    ("start", "goal", "blocked", "steps"),
    [
        ((2, 2), (7, 6), [], 9),
        ((1, 5), (30, 5), [], 3),
        ((5, 5), (9, 5), [(7, y) for y in range(3, 8)], 10),
        ((1, 1), (9, 5), neighbours()[9, 5], None),
        ((1, 1), (1, 1), [], 0),
    ],
)
def test_path_lengths(start, goal, blocked, steps):
    path = find_path(start, goal, set(blocked))
    assert (path if path is None else len(path)) == steps


@settings(max_examples=200)
@given(st.integers(), st.integers(2, 14), st.floats(0, 0.5))
def test_a_star_is_as_short_as_breadth_first_search(seed, size, density):
    chance, around = random.Random(seed), neighbours(size)
    start, goal = chance.choices(list(around), k=2)
    blocked = {cell for cell in around if chance.random() < density} - {start}
    steps, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        fresh = set(around[cell]) - blocked - steps.keys()
        steps |= dict.fromkeys(fresh, steps[cell] + 1)
        queue += fresh
    path = find_path(start, goal, blocked, size)
    assert (path if path is None else len(path)) == steps.get(goal)
    assert all(b in around[a] and b not in blocked for a, b in pairwise([start, *(path or [])]))


def test_a_pilot_plans_again_only_when_it_must():
    searches, snake = [], Snake(1, (0, 0))
    pilot = Pilot(lambda *args: searches.append(args[0]) or find_path(*args))
    for target, blocked in [((9, 0), ()), ((9, 0), ()), ((8, 0), ()), ((8, 0), [(4, 0)])]:
        snake.move(pilot.steer(snake, target, set(blocked)), None)
    assert searches == [(0, 0), (2, 0), (3, 0)]


@pytest.mark.parametrize(("walls", "way"), [(0, UP), (1, RIGHT), (2, DOWN), (3, LEFT), (4, DOWN)])
def test_with_no_path_a_pilot_takes_the_first_safe_way(walls, way):
    blocked = {*neighbours()[20, 20], *neighbours()[5, 5][:walls]}
    assert Pilot().steer(Snake(1, (5, 5), direction=DOWN), (20, 20), blocked) == way


@pytest.mark.parametrize(("chase", "food", "head"), [(0, 25, 11), (1, 25, 9), (1, 12, 11)])
def test_chasers_go_for_the_cell_ahead_of_the_player_when_it_is_nearer(chase, food, head):
    game = staged((UP, (5, 6)), (UP, (10, 5)), food=(food, 5), chase=chase)
    game.pilots = [Pilot(), Pilot()]
    game.step()
    assert game.snakes[1].head == (head, 5)


@pytest.mark.parametrize("speed", [30, 120])
def test_rivalry_costs_points_and_burns_a_ten_second_fuse(speed):
    game = staged(AWAY, (UP, (5, 5)), food=(5, 4), rivalry=True, speed=speed)
    game.rivals_score = 8
    game.step()
    game.food = (0, 0)

    def wait(frames):
        for _ in range(frames):
            game.frame()
        return game.fuse, game.ending

    assert (game.player.score, wait(1 + speed)) == (-1, (9 * speed, ""))
    game.player.score = 0
    assert wait(1) == (None, "")
    game.player.score = -1
    assert (wait(10 * speed), wait(1)) == ((1, ""), (0, "outscored"))


def test_autopilot_eats_rivals_last_and_the_same_seed_replays():
    def played():
        game = Game(Options(obstacles="mixed", rivals=5, autopilot=True), seed=2)
        for _ in range(2000):
            game.frame()
        return [(snake.score, snake.body) for snake in game.snakes]

    assert played() == played()
    assert played()[0][0] > 0 and len(played()) >= 4
