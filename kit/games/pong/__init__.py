"""Pong, and what an AI of your own needs. docs/pong.md describes the interface."""

from kit.games.pong.ai import chasing, predictive
from kit.games.pong.app import main
from kit.games.pong.matches import Report, match
from kit.games.pong.playing import play_against, watch
from kit.games.pong.results import read_scores
from kit.games.pong.rules import View

__all__ = [
    "Report",
    "View",
    "chasing",
    "main",
    "match",
    "play_against",
    "predictive",
    "read_scores",
    "watch",
]
