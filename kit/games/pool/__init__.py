"""Eight-ball, and what an AI of your own needs. docs/pool.md describes the interface."""

from kit.games.pool.app import main, play_against, watch
from kit.games.pool.players import match
from kit.games.pool.rules import Shot
from kit.games.pool.table import POCKETS

__all__ = ["POCKETS", "Shot", "main", "match", "play_against", "watch"]
