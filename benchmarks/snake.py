"""Snake's AIs against the time of a frame, and the leaderboard against its size.

python -m benchmarks.snake
"""

import json
import tempfile
from functools import partial

from benchmarks.report import row, seconds
from kit import scores
from kit.games.snake.grid import neighbours
from kit.games.snake.pieces import Obstacle, Snake
from kit.games.snake.rules import Game, Options

FRAME = 1 / 120


def crowded() -> Game:
    """Five rivals 50 cells long and the autopilot, whose food is walled in: every search fails."""
    game = Game(Options(120, "mixed", rivals=5, autopilot=True), seed=1)
    game.food = (2, 2)
    game.obstacles += [Obstacle(cell) for cell in neighbours()[game.food]]
    for number in range(1, 6):
        y = 6 * number - 1
        body = [(x, y) for x in range(4, 29)] + [(x, y + 1) for x in range(28, 3, -1)]
        game.snakes[number] = Snake(number, *body)
    return game


def adding(size: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        board = scores.Leaderboard(folder, "game")
        entry = board.add("Ada Lovelace", 1, speed=60, obstacles="mixed")
        rows = [[entry.name, -n, entry.time, entry.details] for n in range(size)]
        board.path.write_bytes(scores._seal(json.dumps(rows).encode(), board._key()))
        return seconds(partial(board.add, "Bo", -size / 2), repeats=9)


def main() -> None:
    games = [crowded() for _ in range(9)]
    step = seconds(lambda: games.pop().step(), repeats=9)
    figures = f"{1000 * step:.1f} ms, {step / FRAME:.2f} of a frame at 120 a second"
    row("A step in which all six snakes search the whole board", figures, "1", step <= FRAME)
    small, medium, large = map(adding, (100, 1000, 10_000))
    figures = ", ".join(f"{1000 * each:.1f} ms" for each in (small, medium, large))
    figures += f"; {large / medium:.1f}× for the last tenfold"
    row("Adding to 100, 1,000 and 10,000 scores", figures, "10×", large <= 10 * medium)


if __name__ == "__main__":
    main()
