"""Flappy: steer a bird through the gaps in oncoming pipes."""

from kit.games.flappy.app import main

__all__ = ["main"]
