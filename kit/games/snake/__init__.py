"""Snake, with rivals that find their way by A*. docs/snake.md describes these."""

from kit.games.snake.app import main, play_against, scenario, tour, watch
from kit.games.snake.scenarios import add_scenario

__all__ = ["add_scenario", "main", "play_against", "scenario", "tour", "watch"]
